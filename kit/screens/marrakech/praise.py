"""Something true that a player did well in a finished game of Marrakech."""

from kit.games.marrakech import Game
from kit.games.marrakech.events import Laid, Paid, Walked
from kit.locales import _, ngettext
from kit.screens.marrakech import words

_LARGE = 4
"""More squares than any one rug, or than luck would join."""


def praise(game: Game, seat: int) -> str:
    state, fines = game.state, [event for event in game.events if isinstance(event, Paid)]
    shown = [len(state.visible(other)) for other in state.seats]
    largest = max((len(state.board.region(square)) for square in state.visible(seat)), default=0)
    if all(shown[seat] > shown[other] for other in state.seats if other != seat):
        return _("Had the most squares showing!")
    if largest >= _LARGE:
        return _("Joined {count} squares into one region!").format(count=largest)
    if earned := sum(fine.amount for fine in fines if fine.owner == seat):
        return _("Earned {dirhams} in fines!").format(dirhams=words.dirhams(earned))
    walks, rugs = (sum(isinstance(it, kind) and it.seat == seat for it in game.events) for kind in (Walked, Laid))
    if walks and not any(fine.seat == seat for fine in fines):
        return _("Never had to pay a fine!")
    if rugs:
        return ngettext("Laid {count} rug!", "Laid {count} rugs!", rugs).format(count=rugs)
    return _("Played to the very end!")
