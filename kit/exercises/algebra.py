"""What SymPy can tell about trees: equivalence, form, roots, expansion and means."""

from collections.abc import Sequence

import sympy

from kit.exercises.reading import UNKNOWN, read_expression
from kit.exercises.tree import Negated, Operation, Tree, is_sum, letters_in, parts, value_of


def equivalent(one: Tree, other: Tree) -> bool:
    """Whether the two are equal whatever their letters stand for."""
    return bool(sympy.expand(value_of(one) - value_of(other)) == 0)


def _multiplies_a_sum(tree: Tree) -> bool:
    match tree:
        case Operation("*", left, right):
            return is_sum(left) or is_sum(right)
        case Operation("/", operand) | Negated(operand):
            return is_sum(operand)
    return False


def is_factored(tree: Tree) -> bool:
    """True of 2 × (38 − 15) + 5, but not of 76 − 30 or 1 × (76 − 30)."""
    return any(
        is_sum(bracket) and value_of(factor) != 1
        for part in parts(tree)
        if isinstance(part, Operation) and part.sign == "*"
        for factor, bracket in ((part.left, part.right), (part.right, part.left))
    )


def is_expanded(tree: Tree) -> bool:
    """True of 76 − 30 and 2 × 38 − 2 × 15, but not of 2 × (38 − 15) or 2 × 23."""
    return is_sum(tree) and not any(map(_multiplies_a_sum, parts(tree)))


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
