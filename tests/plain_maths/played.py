"""The questions that a game asks. They have any numbers, so only their answers are worked out."""

from tests.plain_maths import work_out
from tests.plain_maths.worked import numbers


def answer_in_game(skill, prompt, picture):
    if prompt.startswith("Add up your "):
        return str(sum(numbers(picture.replace("×2", ""))))
    if prompt.startswith("You have"):
        total, *card = numbers(prompt)
        return str(total - sum(card) if "lose" in prompt else total + sum(card))
    return work_out(skill, prompt, picture).answer
