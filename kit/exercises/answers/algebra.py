"""What SymPy can tell about trees with letters in them.

Importing SymPy doubles the time that a kernel takes to start, so each function fetches it only when it is needed.
"""

from fractions import Fraction
from typing import Any

from kit.exercises.answers.notation import UNKNOWN
from kit.exercises.answers.parsing import parse
from kit.exercises.answers.tree import Operation, Tree, letters_in, value_of


def as_sympy(tree: Tree) -> Any:
    import sympy

    value = value_of(tree, {name: sympy.Symbol(name) for name in letters_in(tree)})
    return sympy.Rational(value) if isinstance(value, Fraction) else value


def equivalent(one: Tree, other: Tree) -> bool:
    """Whether the two are equal whatever their letters stand for."""
    difference = Operation("-", one, other)
    return bool((as_sympy(difference).expand() if letters_in(difference) else value_of(difference)) == 0)


def expanded(tree: Tree) -> Tree:
    """`tree` with its brackets multiplied out: 2 × (s − p) gives 2 × s − 2 × p."""
    terms = as_sympy(tree).expand().as_ordered_terms()
    ordered = sorted(terms, key=lambda term: (term.could_extract_minus_sign(), term.is_number, str(term)))
    return parse(" + ".join(f"{term}" for term in ordered).replace("+ -", "- "), "".join(letters_in(tree)))


def only_root(left: Tree, right: Tree) -> Fraction | None:
    """The hidden card that makes both sides equal, if the equation is linear and has just one."""
    import sympy

    difference = sympy.Poly(as_sympy(Operation("-", left, right)), sympy.Symbol(UNKNOWN))
    if difference.degree() != 1:
        return None
    (root,) = sympy.roots(difference)
    return Fraction(root.p, root.q)
