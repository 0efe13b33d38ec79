"""The questions that a game asks. They have any numbers, so only their answers are worked out."""

from tests.plain_maths import work_out
from tests.plain_maths.cards import checkout_score
from tests.plain_maths.worked import numbers


def answer_in_game(skill, prompt, picture):
    if prompt.startswith("Add up your "):
        return str(sum(numbers(picture.replace("×2", ""))))
    if prompt.startswith("You have"):
        total, *card = numbers(prompt)
        return str(total - sum(card) if "lose" in prompt else total + sum(card))
    if skill == "checkout.score" and "Penalty" not in picture:  # As in the lesson on doubling.
        return checkout_score(prompt, picture.replace("−", "-"), penalties=[0]).answer
    return work_out(skill, prompt, picture).answer
