"""What SymPy can tell about trees: roots, expansion and means."""

from collections.abc import Sequence

import sympy

from kit.exercises.reading import UNKNOWN, read_expression
from kit.exercises.tree import Tree, letters_in, value_of


def expanded(tree: Tree) -> Tree:
    """`tree` with its brackets multiplied out: 2 × (s − p) gives 2 × s − 2 × p."""
    terms = sympy.Add.make_args(sympy.expand(value_of(tree)))
    ordered = sorted(terms, key=lambda term: (term.could_extract_minus_sign(), term.is_number, str(term)))
    return read_expression(" + ".join(f"{term}" for term in ordered).replace("+ -", "- "), "".join(letters_in(tree)))


def only_root(left: Tree, right: Tree) -> sympy.Rational | None:
    """The hidden card that makes both sides equal, if the equation is linear and has just one."""
    difference = sympy.Poly(value_of(left) - value_of(right), sympy.Symbol(UNKNOWN))
    return next(iter(sympy.roots(difference))) if difference.degree() == 1 else None


def mean(outcomes: Sequence[int]) -> sympy.Rational:
    """What to expect, when each of `outcomes` is as likely as any other."""
    return sympy.Rational(sum(outcomes), len(outcomes))
