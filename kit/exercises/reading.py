"""Reads what a child typed into an exact value. Nothing typed is ever run as code."""

import re
import unicodedata
from dataclasses import dataclass
from numbers import Real

import sympy

from kit.exercises.tree import Letter, Negated, Number, Operation, Tree, is_one_number, letters_in, value_of
from kit.exercises.units import Unit, unit_named
from kit.games.errors import quoted
from kit.games.inputs import plain
from kit.locales import _

MAX_LENGTH = 100
MAX_NESTING = 8
MAX_LETTERS = 6
MAX_PICKED_LENGTH = 400
UNKNOWN = "?"

_SIGNS = str.maketrans("×✕✖·⋅∗÷⁄∕[]{}ー", "******///()()-")
_TOKEN = re.compile(
    r"""\s*(?:
        (?P<whole>\d+) \s+ (?P<above>\d+) \s*/\s* (?P<below>\d+) (?![\d.,])
      | (?P<number>[\d.,]*\d)
      | (?P<sign>[-+*/()])
      | (?P<other>[^\W\d_]+|\S)
    )""",
    re.VERBOSE,
)


class UnreadableAnswer(ValueError):
    """What was typed is no answer yet. The message tells a child what to change."""


@dataclass(frozen=True)
class Answer:
    value: sympy.Rational
    unit: Unit | None
    is_one_number: bool


def read_answer(typed: object) -> Answer:
    """The exact value of a number or calculation, with the unit written after it."""
    text, unit = _split_unit(_tidied(typed))
    tree = _tree(text)
    return Answer(value_of(tree), unit, is_one_number(tree))


def read_value(calculation: str) -> sympy.Rational:
    return read_answer(calculation).value


def read_expression(typed: object, letters: str = "") -> Tree:
    """A calculation as it was written, in which each of `letters` stands for a number."""
    text = _tidied(typed, letters)
    if "=" in text:
        raise UnreadableAnswer(_("Write just the calculation, with no = sign."))
    return _tree(text if letters else _split_unit(text)[0], letters)


def read_equation(typed: object) -> tuple[Tree, Tree]:
    """The two sides of an equation in which a question mark stands for the hidden card."""
    sides = _tidied(typed, UNKNOWN).split("=")
    if len(sides) != 2:
        raise UnreadableAnswer(_("An equation has one = sign, with something on each side."))
    left, right = (_tree(side, UNKNOWN) for side in sides)
    if not letters_in(left) + letters_in(right):
        raise UnreadableAnswer(_("Write ? for the hidden card."))
    return left, right


def read_words(typed: object) -> list[str]:
    """The lower-case words of an answer that names squares, cards, coins or an option."""
    return re.findall(r"[^\s,;、]+", plain(_within(typed, MAX_PICKED_LENGTH)).lower())


def _tree(text: str, letters: str = "") -> Tree:
    tree = _Parser(_tokens(text, letters)).whole()
    if len(letters_in(tree)) > MAX_LETTERS:
        # Multiplying out a long product of brackets would take SymPy seconds.
        raise UnreadableAnswer(_("That is too many letters. Use {limit} or fewer.").format(limit=MAX_LETTERS))
    try:
        value_of(tree)
    except ZeroDivisionError:
        raise UnreadableAnswer(_("We can't divide by zero.")) from None
    return tree


def read_number(typed: object, unit: Unit) -> sympy.Rational:
    """The value of an answer that has to be one finished number of `unit`."""
    answer = read_answer(typed)
    if not answer.is_one_number:
        raise UnreadableAnswer(_("Work it out, then type just one number."))
    if unit is not Unit.ANY and answer.unit not in (None, Unit.ANY, unit):
        asked = {
            Unit.SQUARES: _("Check your unit. We are counting squares."),
            Unit.DIRHAMS: _("Check your unit. We are counting dirhams."),
            Unit.REGIONS: _("Check your unit. We are counting regions."),
            Unit.LENGTH: _("Check your unit. We are counting edges."),
        }
        raise UnreadableAnswer(asked.get(unit, _("Check your unit. Just the number will do.")))
    return answer.value


def _within(typed: object, limit: int) -> str:
    too_long = UnreadableAnswer(_("That is too long. Use {limit} characters or fewer.").format(limit=limit))
    try:
        text = str(typed) if isinstance(typed, str | Real) else ""
    except ValueError:  # A number of thousands of digits.
        raise too_long from None
    if len(text) > limit:
        raise too_long
    return text


def _tidied(typed: object, letters: str = "") -> str:
    text = _within(typed, MAX_LENGTH)
    # Folding to plain characters would turn 2² into 22 and 2½ into 21/2.
    kinds = [unicodedata.decomposition(letter).partition(" ")[0] for letter in text]
    if "**" in text or "^" in text or "<super>" in kinds:
        raise UnreadableAnswer(_("Powers can't be used here. Use +, −, × and ÷."))
    spaced = (
        f" {letter}" if kind in ("<fraction>", "<sub>", "<circle>") else letter
        for letter, kind in zip(text, kinds, strict=True)
    )
    text = plain("".join(spaced)).lower().translate(_SIGNS)
    if UNKNOWN in letters:
        text = re.sub(r"[□☐▢]|_+", UNKNOWN, text)
    text = re.sub(rf"(?<=[\d){letters}])\s*x(?=\s*[-+.\d({letters}])", "*", text)
    text = re.sub(rf"^\s*=|[=.。!\s{'' if UNKNOWN in letters else '?'}]+$", "", text).strip()
    if not text:
        raise UnreadableAnswer(_("Type your answer first."))
    return text


def _split_unit(text: str) -> tuple[str, Unit | None]:
    found = re.fullmatch(r"(.*[\d)])\s*([^\W\d_]+(?:\s+[^\W\d_]+)?)", text)
    unit = unit_named(found[2]) if found else None
    return (found[1], unit) if found and unit else (text, None)


def _tokens(text: str, letters: str) -> list[Number | Letter | str]:
    tokens: list[Number | Letter | str] = []
    for found in _TOKEN.finditer(text):
        if found["other"]:
            if not set(found["other"]) <= set(letters):
                raise UnreadableAnswer(_about_stray(found["other"], text, letters))
            tokens += map(Letter, found["other"])
        elif found["whole"]:
            whole, above, below = (int(found[part]) for part in ("whole", "above", "below"))
            mixed = above < below
            tokens += [Number(whole * below + above, below)] if mixed else [Number(whole), Number(above)]
        else:
            tokens.append(found["sign"] or _number(found["number"]))
    return tokens


def _about_stray(stray: str, text: str, letters: str) -> str:
    if set(stray) == {"o"}:
        return _("That is the letter O. Use the digit 0.")
    if stray in ("l", "i") and re.search(r"\d", text):
        return _("That is a letter. Use the digit 1.")
    if stray in ("or", "and", "또는", "或", ",", ";"):
        return _("Type just one answer.")
    if stray == "%":
        return _("Give a number or a fraction, with no % sign.")
    if stray == "=":
        return _("Type just the answer, with no = sign.")
    if letters:
        text = _("I can't read {typed}. Use digits, signs and {letters}.")
        return text.format(typed=quoted(stray), letters=", ".join(letters))
    return _("I can't read {typed}. Type a number with digits.").format(typed=quoted(text))


def _number(digits: str) -> Number:
    if re.fullmatch(r"(?!0)\d{1,3},\d{3}", digits):
        raise UnreadableAnswer(_("That comma could mean two things. Leave it out, or use a point."))
    if re.fullmatch(r"(?!0)\d{1,3}(,\d{3})+(\.\d+)?", digits):
        digits = digits.replace(",", "")
    whole, *decimals = re.split(r"[.,]", digits)
    if len(decimals) > 1:
        raise UnreadableAnswer(_("A number has only one point or comma."))
    places = "".join(decimals)
    return Number(int(whole + places), 10 ** len(places))


class _Parser:
    """sum = product {(+|-) product};  product = factor {[*|/] factor};
    factor = [+|-] (number | letter | "(" sum ")")
    """

    def __init__(self, tokens: list[Number | Letter | str]) -> None:
        self._waiting = tokens[::-1]
        self._depth = 0

    def whole(self) -> Tree:
        tree = self._sum()
        if self._waiting:
            raise UnreadableAnswer(_("A bracket closes that was never opened."))
        return tree

    def _take(self, *signs: str) -> str | None:
        return str(self._waiting.pop()) if self._waiting and self._waiting[-1] in signs else None

    def _sum(self) -> Tree:
        tree = self._product()
        while sign := self._take("+", "-"):
            tree = Operation(sign, tree, self._product())
        return tree

    def _product(self) -> Tree:
        tree, sign = self._factor(), None
        while self._waiting and self._waiting[-1] not in ("+", "-", ")"):
            if isinstance(self._waiting[-1], Number):
                raise UnreadableAnswer(_("I see two numbers. Type just one."))
            if self._waiting[-1] == Letter(UNKNOWN):
                raise UnreadableAnswer(_("Put a sign before the question mark."))
            if self._waiting[-1] not in ("*", "/") and sign == "/":
                # People disagree about 6/2(1+2), so don't guess.
                raise UnreadableAnswer(_("Put a sign before the bracket."))
            sign = self._take("*", "/") or "*"
            tree = Operation(sign, tree, self._factor())
            if sign == "/" and letters_in(tree.right):
                raise UnreadableAnswer(_("Divide only by a number."))
        return tree

    def _factor(self) -> Tree:
        sign = self._take("+", "-")
        token = self._waiting.pop() if self._waiting else None
        if token == "(":
            tree = self._bracket()
        elif isinstance(token, Number | Letter):
            tree = token
        else:
            raise UnreadableAnswer(_("A number is missing next to a sign or a bracket."))
        return Negated(tree) if sign == "-" else tree

    def _bracket(self) -> Tree:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise UnreadableAnswer(_("That is too many brackets. Use {limit} or fewer.").format(limit=MAX_NESTING))
        tree = self._sum()
        if not self._take(")"):
            raise UnreadableAnswer(_("A bracket is still open. Close it with )."))
        self._depth -= 1
        return tree
