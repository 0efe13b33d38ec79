"""The skills of Marrakech that are about rugs, walks and coins."""

import re

from tests.plain_maths.worked import Worked, numbers

SQUARES = [column + row for row in "1234567" for column in "ABCDEFG"]
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
ARCS = {
    "up": "A1B1 C1D1 E1F1",
    "down": "B7C7 D7E7 F7G7",
    "left": "A1A2 A3A4 A5A6",
    "right": "G2G3 G4G5 G6G7",
}
CORNERS = {("G1", "up"): "left", ("G1", "right"): "down", ("A7", "down"): "right", ("A7", "left"): "up"}


def named(text):
    return re.findall(r"\b[A-G][1-7]\b", text)


def colour_in(text):
    return re.search("red|blue|yellow|purple", text)[0]


def moved(square, right, down):
    return chr(ord(square[0]) + right) + str(int(square[1]) + down)


def beside(square):
    return [near for step in STEPS.values() if (near := moved(square, *step)) in SQUARES]


def groups(squares, *, corners=False):
    left, found = set(squares), []
    steps = [*STEPS.values(), *[(1, 1), (1, -1), (-1, 1), (-1, -1)] * corners]
    while left:
        group = {left.pop()}
        while more := {moved(square, *step) for square in group for step in steps} & left:
            group, left = group | more, left - more
        found.append(group)
    return found


def showing(picture, colour):
    found = re.search(rf"The {colour} rugs show on ([^.]+)", picture)
    return set(named(found[1])) if found else set()


def region(squares, start, **options):
    return next((group for group in groups(squares, **options) if start in group), set())


def whole_rugs(picture):
    return [set(pair) for pair in re.findall(r"([A-G][1-7])-([A-G][1-7])", picture)]


def rugs_in(picture, squares):
    return len(squares) - sum(rug <= squares for rug in whole_rugs(picture))


def _about_region(prompt, picture, answer):
    squares, start = showing(picture, colour_in(prompt)), re.search(r"(?:star|Assam) is on (\w\d)", picture)[1]
    return Worked(
        answer(region(squares, start)),
        joined_corners=answer(region(squares, start, corners=True)),
        whole_colour=answer(squares),
        neighbours_only=answer(squares & {start, *beside(start)}),
        counted_rugs=rugs_in(picture, region(squares, start)),
    )


def area_count(prompt, picture):
    return _about_region(prompt, picture, len)


area_fine = area_count


def area_mark(prompt, picture):
    return _about_region(prompt, picture, lambda squares: " ".join(sorted(squares)))


def area_regions(prompt, picture):
    squares = showing(picture, colour_in(prompt))
    loose = groups(squares, corners=True)
    return Worked(
        len(groups(squares)),
        joined_corners=len(loose),
        counted_rugs=rugs_in(picture, squares),
        counted_squares=len(squares),
    )


def area_visible(prompt, picture):
    squares = showing(picture, colour_in(prompt))
    return Worked(len(squares), counted_rugs=rugs_in(picture, squares), counted_covered=2 * rugs_in(picture, squares))


def area_show(prompt, picture):
    (count, goal), red = numbers(prompt), showing(picture, "red")

    def accepts(answer):
        return len(red - set(named(answer)) if "blue" in prompt else red | set(named(answer))) == goal

    places, wholes = [{one, other} for one in SQUARES for other in beside(one) if one < other], whole_rugs(picture)
    firsts = [(place,) for place in places if place not in wholes]
    # Once a rug is half covered, both of its squares may be.
    pairs = (
        (one, other) for (one,) in firsts for other in places if other != one and (other not in wholes or other & one)
    )
    answers = (", ".join("-".join(sorted(place)) for place in rugs) for rugs in (firsts if count == 1 else pairs))
    return Worked(next(filter(accepts, answers)), accepts)


def turned(way, turn):
    return list(STEPS)[(list(STEPS).index(way) + {"left": -1, "right": 1, "back": 2}[turn]) % 4]


def walk(square, way, steps):
    for _step in range(steps):
        if moved(square, *STEPS[way]) in SQUARES:
            square = moved(square, *STEPS[way])
        elif (square, way) in CORNERS:
            way = CORNERS[square, way]
        else:
            [pair] = [pair for pair in ARCS[way].split() if square in pair]
            square, way = pair.replace(square, ""), turned(way, "back")
    return square


def assam(picture):
    return re.search(r"Assam is on (\w\d), facing (\w+)", picture).groups()


def _swapped(square):
    return "ABCDEFG"[int(square[1]) - 1] + str("ABCDEFG".index(square[0]) + 1)


def walk_name(prompt, picture):
    if "star" in prompt:
        across, down = numbers(picture)
        square = moved("A1", across - 1, down - 1)
        return Worked(square, swapped_letter_and_number=_swapped(square), rows_from_the_bottom=f"{square[0]}{8 - down}")
    if "rectangle" in prompt:
        corners = named(prompt)
        square = "".join(min(marks, key=marks.count) for marks in zip(*corners, strict=True))
        return Worked(square, swapped_letter_and_number=_swapped(square))
    start, steps, way = re.search(r"on (\w\d) and go (\d) (\w+)", prompt).groups()
    return Worked(
        walk(start, way, int(steps)),
        counted_start=walk(start, way, int(steps) - 1),
        swapped_letter_and_number=walk(_swapped(start), way, int(steps)),
    )


def walk_turn(prompt, picture):
    way, turns = assam(picture)[1], re.findall(r"his (\w+)", prompt)
    for turn in turns:
        before, way = way, turned(way, turn)
    return Worked(way.title(), own_left=turns[-1].title(), last_turn_left_out=before.title())


def walk_stop(prompt, picture):
    (square, way), [steps], turn = assam(picture), numbers(prompt), re.search(r"his (\w+)", prompt)
    way = turned(way, turn[1]) if turn else way
    short = walk(square, way, steps - 1)
    return Worked(
        walk(square, way, steps), counted_start=short, counted_arc=short, own_left=turn and walk(square, turn[1], steps)
    )


def bridge_join(prompt, picture):
    squares, rug = showing(picture, colour_in(prompt)), named(picture.partition("A new rug")[2])
    joined = region(squares | set(rug), rug[0])
    return Worked(
        len(joined), left_out_bridge=len(joined) - 2, one_side_only=2 + max(map(len, groups(joined - set(rug))))
    )


def bridge_cut(prompt, picture):
    [square] = named(prompt)
    whole = region(showing(picture, colour_in(prompt)), square)
    return Worked(len(groups(whole - {square})), loop_splits=len(whole & set(beside(square))), left_out_bridge=1)


def bridge_rug(prompt, picture):
    framed, stand, [goal] = set(named(picture.partition("Framed")[2])), assam(picture)[0], numbers(prompt)

    def accepts(answer):
        return max(map(len, groups(framed - set(named(answer))))) <= goal

    places = [
        (one, other)
        for one in beside(stand)
        for other in beside(one)
        if other != stand and {one, other} not in whole_rugs(picture)
    ]
    return Worked(next(filter(accepts, map("-".join, places))), accepts)


def _coins(picture):
    return map(int, re.search(r"Coins of 5: (\d+)\. Coins of 1: (\d+)", picture).groups())


def pay_coins(prompt, picture):
    (fives, ones), [fine] = _coins(picture), numbers(prompt)
    handfuls = [[5] * five + [1] * one for five in range(fives + 1) for one in range(ones + 1)]
    # Change is allowed unless the prompt itself rules it out.
    is_exact = re.match(r"Pay (a fine of )?exactly", prompt)
    allowed = [coins for coins in handfuls if sum(coins) == fine or (sum(coins) > fine and not is_exact)]
    measure = len if "few coins" in prompt else sum
    best = min(allowed, key=measure)

    def accepts(answer):
        coins = sorted(numbers(answer), reverse=True)
        return coins in allowed and measure(coins) == measure(best)

    return Worked("+".join(map(str, best)), accepts)


def pay_change(prompt, picture):
    (fives, ones), [fine] = _coins(picture), numbers(prompt)
    return Worked(5 * fives + ones - fine, fine_left_out=5 * fives + ones, counted_coins=abs(fives + ones - fine))


def pay_score(prompt, picture):
    fives, ones = _coins(picture)
    squares = set().union(*(showing(picture, colour) for colour in re.findall("red|blue|yellow|purple", prompt)))
    money = 5 * fives + ones
    return Worked(
        money + len(squares),
        counted_coins=fives + ones + len(squares),
        left_out_rugs=money,
        counted_rugs=money + rugs_in(picture, squares),
    )
