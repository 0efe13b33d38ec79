"""Plays by what the page shows, as a child would."""

from tests.plain_maths import solve

BLUE_RUG, YELLOW_RUG, PURPLE_RUG = (0x24, 0x69, 0xC9), (0xF5, 0xB8, 0x1C), (0x85, 0x47, 0xB8)
BANANA = (0xFF, 0xDF, 0x3D)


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
    return solve(visit.says, picture_words(visit))
