"""The skills of A-Mart."""

import re
from itertools import accumulate, combinations, permutations

from tests.plain_maths.worked import Worked, numbers


def row_of(picture):
    faces = re.search(r"The cards are ([^.]*)", picture)[1].split(", ")
    return [face if face == "×2" else numbers(face)[0] for face in faces]


def sum_next(prompt, _picture):
    *earlier, last = numbers(prompt)
    total = sum(earlier) + last
    return Worked(total, off_by_one=[total - 1, total + 1], lost_carry=total - 10, last_card_left_out=sum(earlier))


sum_running = sum_next


def tens_partner(prompt, _picture):
    *cards, ten = numbers(prompt)
    gap = ten - sum(cards)
    return Worked(gap, off_by_one=[gap - 1, gap + 1], gave_total=ten)


def _most_tens(cards, sizes):
    best = []
    for places in (places for size in sizes for places in combinations(range(len(cards)), size)):
        if sum(cards[place] for place in places) == 10:
            rest = [card for place, card in enumerate(cards) if place not in places]
            best = max(best, [[cards[place] for place in places], *_most_tens(rest, sizes)], key=len)
    return best


def tens_group(prompt, picture):
    cards = row_of(picture)
    assert "no card twice" in prompt
    best = _most_tens(cards, [2] if "pairs" in prompt else range(2, 7))

    def accepts(answer):
        groups, used = [numbers(group) for group in answer.split(",")], numbers(answer)
        once = all(used.count(card) <= cards.count(card) for card in used)
        return once and len(groups) == len(best) and all(sum(group) == 10 for group in groups)

    return Worked(", ".join("+".join(map(str, group)) for group in best), accepts)


def tens_total(prompt, _picture):
    total = sum(numbers(prompt))
    return Worked(total, card_used_twice=total // 10 * 10 + 10, last_card_left_out=total // 10 * 10)


def minus_next(prompt, _picture):
    start, card = numbers(prompt)
    swapped = start // 10 * 10 + abs(start % 10 - abs(card))
    return Worked(start + card, added_instead=start - card, smaller_from_larger=swapped)


def minus_basket(_prompt, picture):
    foods = {}
    for food, face in re.findall(r"(?:are|,) ([A-Za-z ]+) (-?\d+)", picture):
        foods[food] = foods.get(food, 0) + int(face)
    faces = numbers(picture)
    by_food = sum(total for total in foods.values() if total > 0)
    return Worked(sum(faces), added_instead=sum(map(abs, faces)), one_food_only=by_food)


def minus_order(prompt, picture):
    top = max(numbers(prompt)) or 999

    def accepts(answer):
        return all(0 <= total <= top for total in accumulate(numbers(answer)))

    return Worked(next(filter(accepts, (", ".join(map(str, it)) for it in permutations(row_of(picture))))), accepts)


def lose_top(prompt, picture):
    (total, *new), stack = numbers(prompt), numbers(picture)
    assert total == sum(stack)
    lost_wrong = sum(stack) if new else sum(stack[1:])
    return Worked(
        sum(stack[:-1] + new), subtracted_lost_minus=total - abs(stack[-1]) + sum(new), lost_wrong_card=lost_wrong
    )


def lose_rob(prompt, picture):
    mine = numbers(picture)[0]
    rivals = {
        name: (int(total), int(top)) for name, total, top in re.findall(r"(\w+) has (\d+), with (-?\d+)", picture)
    }
    biggest = max(rivals, key=lambda name: rivals[name][1])
    if "gain the most" in prompt:
        richest = max(rivals, key=lambda name: rivals[name][0])
        return Worked(
            biggest, robbed_the_richest=richest, ignored_the_minus=max(rivals, key=lambda name: abs(rivals[name][1]))
        )
    if "would go up" in prompt:
        least_lost = min(rivals, key=lambda name: abs(rivals[name][1]))
        return Worked(min(rivals, key=lambda name: rivals[name][1]), subtracted_lost_minus=least_lost)
    [winner] = [
        robbed
        for robbed, (_total, top) in rivals.items()
        if all(mine + top > total - top * (name == robbed) for name, (total, _top) in rivals.items())
    ]
    return Worked(winner, took_the_biggest_card=biggest)


def _doubling(total, doubles, **slips):
    return Worked(
        total * 2**doubles, plus_two=total + 2 * doubles, times_six=6 * total, doubled_once=2 * total, **slips
    )


def double_times(prompt, _picture):
    return _doubling(*numbers(prompt))


def double_end(_prompt, picture):
    row, running = row_of(picture), 0
    for face in row:
        running += running if face == "×2" else face
    return _doubling(sum(face for face in row if face != "×2"), row.count("×2"), doubled_midway=running)


def double_write(prompt, picture):
    row, worked = row_of(picture), double_end(prompt, picture)
    worked.answer = "+".join(f"{2 ** row.count('×2')}*({face})" for face in row if face != "×2")
    *earlier, last = (face for face in row if face != "×2")
    worked.slips["brackets-left-out"] = [sum(earlier) + last * 2 ** row.count("×2")]
    worked.slips = {name: [f"{value}+0" for value in values] for name, values in worked.slips.items()}
    return worked


def _checkout(picture, penalties=(10, 15, 20, 25, 30)):
    lines = {label: int(value) for label, value in re.findall(r"([A-Z][a-z ]+): (-?\d+)", picture)}
    total, said, times = lines["Cards"], lines["You said"], 2 ** lines.get("Doubles", 0)
    penalty, bonus = lines.get("Penalty", 0), lines.get("Exact bonus", 0) + lines.get("Finish bonus", 0)
    assert penalty == [0, *penalties][min(abs(said - total), len(penalties))]
    slips = {
        "started_from_claim": (said - penalty) * times + bonus,
        "penalty_not_doubled": total * times - penalty + bonus,
        "bonus_doubled": (total - penalty + bonus) * times,
        "bonus_left_out": (total - penalty) * times,
        "doubled_once": (total - penalty) * 2 + bonus,
    }
    return total, penalty, times, bonus, slips


def checkout_score(_prompt, picture, **house_rules):
    total, penalty, times, bonus, slips = _checkout(picture, **house_rules)
    return Worked((total - penalty) * times + bonus, **slips)


def checkout_brackets(_prompt, picture):
    total, penalty, times, bonus, slips = _checkout(picture)
    return Worked(
        f"{bonus}+" * bool(bonus) + f"({total}-{penalty})*{times}", **{name: f"{it}+0" for name, it in slips.items()}
    )


def checkout_expand(prompt, _picture):
    times, total, penalty = re.search(r"(\d+) × \((\w+) - (\w+)\)", prompt).groups()
    whole, cut = (str(int(times) * int(part)) if part.isdigit() else times + part for part in (total, penalty))
    return Worked(f"{whole}-{cut}", penalty_not_doubled=f"{whole}-{penalty}", added_instead=f"{whole}+{cut}")


def _balance(picture):
    left, total = re.search(r"left: \?, (.*)\. On the right: (\d+)", picture).groups()
    return numbers(left.replace("×2", "")), 2 if "×2" in left else 1, int(total)


def hidden_card(_prompt, picture):
    known, times, total = _balance(picture)
    [card] = [card for card in range(-5, 11) if times * (card + sum(known)) == total]
    inverses = [total // times + sum(known), total * 2 - sum(known)]
    return Worked(card, gave_total=total, wrong_inverse=inverses, forgot_the_double=total - sum(known))


def hidden_equation(_prompt, picture):
    known, times, total = _balance(picture)
    plus, minus = ("".join(f"{sign * card:+}" for card in known) for sign in (1, -1))
    outside = "2*" * (times == 2)
    return Worked(
        f"{total}={outside}(?{plus})",
        gave_total=f"?={total}",
        wrong_inverse=f"{outside}(?{minus})={total}",
        brackets_left_out=[f"2*?{plus}={total}", f"?{plus}*2={total}"],
    )
