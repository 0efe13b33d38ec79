"""Answers that are typed: a number, an expression or an equation."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

import sympy

from kit.exercises import algebra
from kit.exercises.reading import UnreadableAnswer, read_equation, read_expression, read_number
from kit.exercises.tree import Tree, is_one_number, numbers_in, written
from kit.exercises.units import Unit
from kit.exercises.ways.way import Way
from kit.locales import _
from kit.pictures.shapes import number


@dataclass(frozen=True)
class Number(Way[sympy.Rational]):
    """One finished number. The keypad has `signs` beside its digits; with a point, it is written as a decimal."""

    unit: Unit = Unit.POINTS
    signs: str = "−"

    def read(self, typed: object) -> sympy.Rational:
        return read_number(typed, self.unit)

    def write(self, value: sympy.Rational) -> str:
        return number(f"{float(value):.10g}" if "." in self.signs and "/" not in self.signs else value)

    def on_paper(self) -> str:
        return _("Answer:")

    def objection(self, value: sympy.Rational, right: sympy.Rational) -> str | None:
        # A decimal that has been rounded or cut short, for a fraction that never ends.
        for scale in (10, 100, 1000, 10_000):
            if (value * scale).is_Integer:
                is_rounded = not value.is_Integer and right * 10**6 % 1 != 0 and abs(value - right) * scale < 1
                return _("Very close! Give it exactly, as a fraction.") if is_rounded else None
        return None

    def about_miss(self, value: sympy.Rational, right: sympy.Rational) -> str | None:
        return _("Think again: is it above zero, or below?") if value == -right else None


class Form(Enum):
    ANY = "any"
    FACTORED = "factored"
    """A number times a bracket."""
    EXPANDED = "expanded"
    """A sum or a difference, with no bracket multiplied."""


@dataclass(frozen=True)
class Expression(Way[Tree]):
    """A calculation in `form`. It has every number of `uses`, and any other must be one of `spare`."""

    form: Form = Form.ANY
    uses: tuple[int, ...] = ()
    spare: tuple[int, ...] = ()
    letters: str = ""

    def read(self, typed: object) -> Tree:
        tree = read_expression(typed, self.letters)
        if is_one_number(tree):
            raise UnreadableAnswer(_("Write the calculation, not just its answer."))
        return tree

    def write(self, value: Tree) -> str:
        return written(value)

    def on_paper(self) -> str:
        return _("Calculation:")

    def same(self, one: Tree, other: Tree) -> bool:
        return algebra.equivalent(one, other)

    def objection(self, value: Tree, right: Tree) -> str | None:
        if not self.same(value, right):
            return None
        if self.form is Form.FACTORED and not algebra.is_factored(value):
            return _("That is equal. Now keep a calculation in brackets, and multiply it.")
        if self.form is Form.EXPANDED and not algebra.is_expanded(value):
            return _("That is equal. Now write it as parts that add or subtract, with no bracket.")
        return _about_numbers(numbers_in(value), self.uses, self.spare)


@dataclass(frozen=True)
class Equation(Way[tuple[Tree, Tree]]):
    """An equation for the hidden card, made from the numbers of `uses` and any of `spare`."""

    uses: tuple[int, ...] = ()
    spare: tuple[int, ...] = ()

    def read(self, typed: object) -> tuple[Tree, Tree]:
        return read_equation(typed)

    def write(self, value: tuple[Tree, Tree]) -> str:
        return " = ".join(map(written, value))

    def on_paper(self) -> str:
        return _("Equation:")

    def same(self, one: tuple[Tree, Tree], other: tuple[Tree, Tree]) -> bool:
        root = algebra.only_root(*one)
        return root is not None and root == algebra.only_root(*other)

    def objection(self, value: tuple[Tree, Tree], right: tuple[Tree, Tree]) -> str | None:
        if not self.same(value, right):
            return None
        return _about_numbers([found for side in value for found in numbers_in(side)], self.uses, self.spare)


def _about_numbers(found: Sequence[sympy.Rational], uses: Sequence[int], spare: Sequence[int]) -> str | None:
    if not uses and not spare:
        return None
    # A minus card is written as a subtraction, so signs are left to the value.
    wanted = Counter(sympy.Integer(abs(card)) for card in uses)
    if missing := wanted - Counter(found):
        return _("That comes out right. Now show the {number} in it too.").format(number=next(iter(missing)))
    if strangers := [value for value in found if value not in (*wanted, *spare)]:
        return _("That comes out right, but where does {number} come from? Use the numbers given.").format(
            number=strangers[0]
        )
    return None
