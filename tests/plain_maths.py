"""Answers a question from its words alone, with none of the kit's code."""

import re


def groups(prompt, picture, *, corners=False):
    """The regions of the colour that `prompt` names."""
    colour = re.search("red|blue|yellow", prompt)[0]

    def touch(one, other):
        across, down = (abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))
        return max(across, down) == 1 if corners else across + down == 1

    found = []
    for square in re.search(rf"The {colour} rugs show on ([^.]+)", picture)[1].split(", "):
        joined = [group for group in found if any(touch(square, other) for other in group)]
        found = [group for group in found if group not in joined] + [{square}.union(*joined)]
    return found


def solve(prompt, picture, *, corners=False):
    if "total" in prompt:
        return sum(map(int, re.findall(r"\d+", prompt)))
    regions = groups(prompt, picture, corners=corners)
    if start := re.search(r"(?:star|Assam) is on (\w\d)", picture):
        return next(len(region) for region in regions if start[1] in region)
    return len(regions)
