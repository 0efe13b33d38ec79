"""A typed calculation as a tree, and its exact value by SymPy."""

from dataclasses import dataclass

import sympy


@dataclass(frozen=True)
class Number:
    numerator: int
    denominator: int = 1


@dataclass(frozen=True)
class Negated:
    operand: "Tree"


@dataclass(frozen=True)
class Operation:
    sign: str
    left: "Tree"
    right: "Tree"


Tree = Number | Negated | Operation


def value_of(tree: Tree) -> sympy.Rational:
    """Raises ZeroDivisionError, where SymPy would carry on with an infinity."""
    match tree:
        case Number(numerator, denominator):
            return sympy.Rational(numerator, denominator)
        case Negated(operand):
            return -value_of(operand)
        case Operation("+", left, right):
            return value_of(left) + value_of(right)
        case Operation("-", left, right):
            return value_of(left) - value_of(right)
        case Operation("*", left, right):
            return value_of(left) * value_of(right)
        case Operation(_, left, right):
            if (divisor := value_of(right)) == 0:
                raise ZeroDivisionError
            return value_of(left) / divisor


def is_one_number(tree: Tree) -> bool:
    """Whether nothing is left to work out: true of −3 and 2/6, but not of 38 − 15 or 24/2."""
    match tree:
        case Number() | Negated(Number()):
            return True
        case Operation("/", Number(_, 1) | Negated(Number(_, 1)), Number(_, 1)):
            return not value_of(tree).is_Integer
    return False
