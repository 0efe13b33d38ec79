"""Questions that a teacher writes in a few lines."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from kit.core.arguments import listed
from kit.core.errors import quoted
from kit.exercises.answers.kinds import AnswerKind, Choice, Number, Option
from kit.exercises.answers.reading import UnreadableAnswer
from kit.exercises.answers.units import Unit
from kit.exercises.exercise import Exercise, Mistake, Remark
from kit.exercises.topics.area.builders import counting_starred
from kit.exercises.topics.boards import MARKET
from kit.games.amart.cards import Face, read_faces
from kit.games.marrakech.board import Board
from kit.games.marrakech.grid import Square
from kit.locales import _
from kit.pictures.amart.counter import laid_out
from kit.pictures.drawing.picture import Picture
from kit.pictures.maths.diagram import blank_page

MAX_TEXT = 300
MAX_CARDS = 10


def region_question(board: Board | str, star: str) -> Exercise:
    """How many squares are in the region of `star`? It has the hints and mistakes of "area.count"."""
    board, start = Board.given(board), Square(star)
    if not board.colour(start):
        raise ValueError(_("There is no rug on {square}. Put the star on a rug.").format(square=start))
    return _told_apart(counting_starred(board, start))


def question(
    prompt: str,
    answer: object,
    *,
    cards: Sequence[Face] | None = None,
    board: Board | str | None = None,
    choices: Sequence[object] | None = None,
    hints: Sequence[str] = (),
    mistakes: Mapping[object, str] | None = None,
    why: str | None = None,
) -> Exercise:
    """A question whose `answer` is a number, or one of `choices`. `mistakes` has a reply for each wrong answer."""
    if not isinstance(mistakes, Mapping | None):
        raise ValueError(_("Mistakes are written in curly brackets, each wrong answer with its reply."))
    answer_kind: AnswerKind[Any] = Number(Unit.ANY, "−" + "".join(sign for sign in "/." if sign in _meant(answer)))
    if choices is not None:
        answer_kind = Choice(
            tuple(Option(short_text(_meant(label))) for label in listed(choices, 2, 4, _("The choices")))
        )
    value, picture = _read(answer_kind, answer), _picture(cards, board)
    nudges = listed([hints] if isinstance(hints, str) else hints, 0, 3, _("The hints"))
    ending = _("The answer is {answer}.").format(answer=answer_kind.write(value)) if why is None else short_text(why)
    replies = enumerate((mistakes or {}).items(), start=1)
    exercise = Exercise(
        short_text(prompt),
        picture,
        # Only a child's unit has to suit the prompt. The teacher's answers are read in any.
        replace(answer_kind, wording=prompt) if isinstance(answer_kind, Number) else answer_kind,
        value,
        hints=[Remark(short_text(hint), picture) for hint in nudges or [_("Read the question again, slowly.")]],
        steps=[Remark(ending, picture)],
        mistakes=[
            Mistake(f"mistake-{n}", _read(answer_kind, slip), short_text(reply), picture)
            for n, (slip, reply) in replies
        ],
    )
    return _told_apart(exercise)


def short_text(text: object) -> str:
    if not isinstance(text, str) or not 0 < len(text.strip()) <= MAX_TEXT:
        trouble = _("Text of 1 to {limit} characters is needed here, not {value}.")
        raise ValueError(trouble.format(limit=MAX_TEXT, value=quoted(text)))
    return text.strip()


def _meant(answer: object) -> str:
    """Python's 0.1 + 0.2 and 1 / 3 are not quite the numbers that their author had in mind."""
    if not isinstance(answer, float) or not math.isfinite(answer):
        return str(answer)
    rounded = round(answer, 6)
    if math.isclose(answer, rounded, rel_tol=1e-12, abs_tol=1e-12):
        return f"{rounded:f}".rstrip("0").rstrip(".")
    return str(Fraction(answer).limit_denominator(10_000))


def _read(answer_kind: AnswerKind[Any], answer: object) -> object:
    try:
        return answer_kind.read(_meant(answer))
    except UnreadableAnswer as error:
        trouble = _("A child could not give the answer {answer}. {reason}")
        if isinstance(answer_kind, Number) and str(answer)[:1].isalpha():
            trouble = _("The answer {answer} is not a number. For an answer in words, give choices too.")
        raise ValueError(trouble.format(answer=quoted(answer), reason=error)) from None


def _picture(cards: Sequence[Face] | None, board: Board | str | None) -> Picture:
    if cards is not None and board is not None:
        raise ValueError(_("A question shows cards or a board, but not both."))
    if cards is not None:
        return laid_out(read_faces(cards, 1, MAX_CARDS))
    if board is not None:
        return MARKET.picture(Board.given(board))
    return blank_page().picture()


def _told_apart(exercise: Exercise) -> Exercise:
    """Without the mistakes that give the right answer, or the same one as an earlier mistake."""
    kept: list[Mistake] = []
    for mistake in exercise.mistakes:
        if replace(exercise, mistakes=[*kept, mistake]).tells_mistakes_apart():
            kept.append(mistake)
    return replace(exercise, mistakes=kept)
