"""What the skills about Assam's walk have in common: his turns, in words and pictures."""

from kit.exercises.answers.kinds import Option
from kit.exercises.exercise import Remark
from kit.games.marrakech import Board
from kit.games.marrakech.game import QUARTERS
from kit.games.marrakech.grid import Facing, Pose
from kit.locales import _
from kit.pictures.amart.counter import writing
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import INK, PAPER, Path, Shape, at, box
from kit.pictures.marrakech.market import Market, way_name
from kit.pictures.tokens import arrow

ON_THE_PAGE = {"left": Facing.W, "right": Facing.E}
"""Where a child sends Assam who takes their own left for his."""


def facing_option(facing: Facing) -> Option:
    labels = {Facing.N: _("Up"), Facing.E: _("Right"), Facing.S: _("Down"), Facing.W: _("Left")}
    return Option(labels[facing], arrow(90 * facing.quarters))


def turned(pose: Pose, turn: str) -> Pose:
    return Pose(pose.square, pose.facing.turned(QUARTERS[turn]))


def turn_name(turn: str) -> str:
    return _("his left") if turn == "left" else _("his right")


def hand_signs(market: Market, pose: Pose) -> list[Shape]:
    """A sign at each of Assam's hands."""
    return [
        at(
            [Path(box(-62, -26, 124, 52, 16), PAPER, INK), writing(turn_name(turn), 0, 28, x=0, room=116)],
            *market.centre(pose.square, turned(pose, turn).facing, 1.15 if pose.facing in "NS" else 0.8),
        )
        for turn in ON_THE_PAGE
    ]


def with_hands(market: Market, pose: Pose) -> Picture:
    return market.picture(Board(), pose).plus(*hand_signs(market, pose))


def turning(market: Market, pose: Pose, turn: str) -> Remark:
    after = turned(pose, turn)
    text = _("He turns to {turn}, and faces {way}.").format(turn=turn_name(turn), way=way_name(after.facing))
    return Remark(text, with_hands(market, after))


def own_left(turn: str) -> str:
    if turn == "left":
        return _("That is left on the page. Face as he does, then lift your left hand.")
    return _("That is right on the page. Face as he does, then lift your right hand.")
