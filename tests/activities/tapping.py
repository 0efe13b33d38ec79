"""Taps on an activity's stand-in page, and what a challenge then shows."""

import re


def lay(page, rugs):
    for first, second in (rug.split("-") for rug in rugs.split()):
        page.press(f"Start on {first}", f"Lay on {first} and {second}")
    return page


def tap(page, *cells):
    return page.press(*(f"{across} across, {down} down" for across, down in cells))


def ways(page):
    labels = " ".join(node[1].get("aria-label", "") for node in page.nodes)
    return sum(map(int, re.findall(r"You found (\d+) way", labels)))


def tier(page):
    return 3 - len(page.of_class("to-do"))
