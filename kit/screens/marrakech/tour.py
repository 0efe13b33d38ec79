"""The tour of Marrakech: three rugs each."""

from kit.games.marrakech import Game
from kit.games.marrakech.game import ROLLS
from kit.games.marrakech.grid import ARCS, path
from kit.games.marrakech.risk import fines
from kit.locales import _
from kit.screens.table.tour import Tour

_RUGS = 3
# Whichever way Assam first goes, a 2 stops him on a rival's region that touches another square at a corner.
_BOARD = """
    .  .  .  b1 b1 .  .
    .  .  b5 .  b2 .  .
    .  b3 .  .  .  b4 .
    .  b3 .  .  .  b4 r2
    .  .  r1 r1 .  .  r2
    .  .  .  y1 y1 .  .
    .  .  .  .  .  .  .
"""


class MarrakechTour(Tour[Game]):
    def __init__(self) -> None:
        self.game = Game(2, 1, board=_BOARD, assam=("D3", "N"), rugs=_RUGS)

    @property
    def _round(self) -> int:
        return _RUGS - len(self.game.state.rugs[0])

    def roll(self) -> int:
        """The learner pays a fine, then follows an arc. The computer pays whenever it can."""
        game = self.game
        if not game.state.rolls:
            return 2
        costs = fines(game.board, game.assam, game.view().free)
        if game.current:
            return max(ROLLS, key=lambda roll: costs[roll - 1])
        return max(ROLLS, key=lambda roll: (bool(ARCS.keys() & path(game.assam, roll - 1)), -costs[roll - 1], roll))

    def tip(self, moment: str) -> str:
        if moment == "fine":
            return _("On a rival's rug you pay 1 dirham for each square joined to it. Edges join. Corners don't.")
        if moment == "over":
            return _("When the rugs run out, add your dirhams and your squares. That is the whole game!")
        if self.game.current:
            return _("Now it is the computer's turn. If Assam stops on red or yellow, it pays you.")
        tips = {
            "turn": (
                _("Everyone moves Assam, the man in the red hat. Turn him left or right, or keep straight on."),
                _("Try to keep him off blue and purple. He can never turn right round."),
                _("Not sure which way? Tap Coach to see what each way may cost."),
            ),
            "roll": (
                _("The die shows 1 to 4 slippers. He walks that many squares."),
                _("If he walks off the edge, the white curve brings him back on."),
                _("The die has two 2s and two 3s, so those come up most."),
            ),
            "lay": (
                _("You are red and yellow. Lay a rug on two squares, starting beside Assam."),
                _("You may cover other rugs, but never both halves of one."),
                _("Your last rug! Each of your squares that shows is a point."),
            ),
        }
        return tips[moment][self._round]
