"""Each game to print, cut out and play."""

from kit.games import catalogue
from kit.paper.document import document


def game_set(game: str, toolbar: str = "") -> str:
    rules, pages = catalogue.part_of(game, __name__).rules_and_pages()
    return document("game.html", catalogue.games()[game], toolbar, rules=rules, pages=pages)
