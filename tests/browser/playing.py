"""Plays by what the page shows, as a child would."""

import re

from kit.games.marrakech import Board


def step_marrakech(visit, chance):
    """Press one of the controls that carry the game on."""
    controls = visit.root.locator(".mm-controls :is(.mm-tile, .mm-main), .mm-open")
    visit.press(controls.nth(chance.randrange(controls.count())))


def finish_marrakech(visit, chance):
    while not visit.has("Play again"):
        step_marrakech(visit, chance)


def step_amart(visit):
    visit.press(visit.root.locator(".mm-controls button, .mm-cover button").first)


def shop(visit):
    """Play A-Mart as far as the checkout."""
    while "what is your total" not in visit.says:
        step_amart(visit)


def picture_words(visit):
    return visit.root.locator(".mm-canvas").get_attribute("aria-label")


def work_out(visit):
    """The answer to the question on screen, from its words and the description of its picture."""
    prompt, picture = visit.says, picture_words(visit)
    if "total" in prompt:
        return sum(map(int, re.findall(r"\d+", prompt)))
    colour = re.search("red|blue|yellow", prompt)[0]
    squares = re.search(rf"The {colour} rugs show on ([^.]+)", picture)[1].split(", ")
    board = Board.from_text(
        "\n".join(
            " ".join(f"r{squares.index(c + r)}" if c + r in squares else "." for c in "ABCDEFG")
            for r in "1234567"
        )
    )
    if start := re.search(r"(?:star|Assam) is on (\w\d)", picture):
        return len(board.region(start[1]))
    return len({frozenset(board.region(square)) for square in squares})
