"""The picture with which a game, or a part of one, shows itself in a notebook. None has a face-down card in it."""

from kit.games import amart, marrakech
from kit.games.amart.cards import Card, Face, Hand, Stack
from kit.games.amart.till import Receipt
from kit.games.marrakech.board import Board, Fine
from kit.games.marrakech.events import Paid
from kit.locales import _
from kit.pictures.amart.counter import as_a_strip
from kit.pictures.amart.receipts import receipt
from kit.pictures.amart.supermarket import Supermarket
from kit.pictures.drawing.captions import captioned
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import number
from kit.pictures.marrakech.market import FULL_MARKET


def picture_of(thing: object) -> Picture:
    match thing:
        case amart.Game():
            return Supermarket(thing.track.at(thing.level)).picture(thing.positions)
        case marrakech.Game():
            return FULL_MARKET.picture(thing.board, thing.assam)
        case Board():
            return FULL_MARKET.picture(thing)
        case Fine(amount, squares, board) | Paid(amount=amount, region=squares, board=board):
            return captioned(FULL_MARKET.counted(board, squares), _("The fine is {amount}.").format(amount=amount))
        case Receipt():
            return receipt(thing, score=number(thing.score))
        case Hand() | Stack():
            cards: list[Card | Face] = [*thing]
            return as_a_strip(cards)
    raise TypeError(thing)
