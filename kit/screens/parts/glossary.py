"""The games' words that a young child can't know, each with a picture. `words.js` finds and shows them."""

from typing import NamedTuple

from kit.locales import _
from kit.pictures import words
from kit.pictures.drawing.picture import icon
from kit.pictures.drawing.shapes import Shapes


class _Word(NamedTuple):
    picture: Shapes
    entry: str
    """The word, a colon, and what it means."""
    spellings: str
    """As it stands in sentences, with | between. A ! begins a phrase in which it means something else."""


def _words() -> dict[str, _Word]:
    """A device remembers the words that it has met by these keys."""
    return {
        "assam": _Word(words.ASSAM, _("Assam: the man in the red hat"), _("Assam|Assam's")),
        "rival": _Word(words.RIVAL, _("rival: someone you play against"), _("rival|rivals|rival's")),
        "fine": _Word(
            words.FINE,
            _("fine: coins you pay on another player's rug"),
            _("fine|fines|!is fine|!are fine|!that's fine|!just fine"),
        ),
        "dirham": _Word(words.DIRHAM, _("dirham: the money in this market"), _("dirham|dirhams")),
        "arc": _Word(words.ARC, _("arc: a bend that leads back onto the board"), _("arc|arcs")),
        "region": _Word(words.REGION, _("region: squares of one colour, joined up"), _("region|regions")),
        "stack": _Word(words.STACK, _("stack: your cards, one on another"), _("stack|stacks")),
        "top card": _Word(words.TOP_CARD, _("top card: the last card you got"), _("top card|top cards")),
        "double": _Word(
            words.DOUBLE,
            _("Double: a card that makes a score twice as big"),
            _("Double|Doubles|!Double it|!Double the|!Double a|!Double each"),
        ),
        "till": _Word(words.TILL, _("till: the checkout, where cards are added up"), _("till|checkout|!wait till")),
        "receipt": _Word(words.RECEIPT, _("receipt: the paper that shows your score"), _("receipt|receipts")),
        "penalty": _Word(words.PENALTY, _("penalty: points you lose for a wrong total"), _("penalty|penalties")),
        "bonus": _Word(words.BONUS, _("bonus: extra points for the right total"), _("bonus|bonuses")),
    }


def glossary() -> list[list[str]]:
    """Each word as [key, title, meaning, spellings, SVG], in the present language."""
    entries = []
    for key, word in _words().items():
        title, _colon, meaning = word.entry.replace("：", ":").partition(":")
        entries.append([key, title.strip(), meaning.strip(), word.spellings, icon(word.picture, *words.SIZE).to_svg()])
    return entries
