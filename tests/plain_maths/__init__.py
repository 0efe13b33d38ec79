"""Answers every question from its words and its picture's description alone, with none of the kit's code.

A function is named after its skill. It also works out what a child who made each named mistake would answer.
"""

from tests.plain_maths import arithmetic, boards, cards, chance, paper, shapes

_MODULES = arithmetic, boards, cards, chance, paper, shapes


def work_out(skill, prompt, picture):
    name = skill.replace(".", "_")
    [solver] = [getattr(module, name) for module in _MODULES if hasattr(module, name)]
    return solver(prompt.replace("−", "-"), picture.replace("−", "-"))
