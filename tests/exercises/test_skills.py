import re
from statistics import mean

import pytest

from kit import exercises
from tests.plain_maths import groups, solve

SEEDS = range(40)
every_skill = pytest.mark.parametrize("skill", exercises.skills())
every_level = pytest.mark.parametrize("level", [1, 2, 3])


def test_the_skills():
    assert {"area.count", "area.fine", "area.regions", "sum.next", "sum.running"} <= set(exercises.skills())


@every_skill
@every_level
def test_the_solution_agrees_with_a_plain_calculation_and_each_mistake_is_named(skill, level):
    for seed in SEEDS:
        exercise = exercises.make(skill, level, seed)
        assert exercise.solution == str(solve(exercise.prompt, exercise.picture.description))
        assert exercise.check(exercise.solution).verdict == "correct"
        assert exercise.solution in exercise.steps[-1].text
        for mistake in exercise.mistakes:
            result = exercise.check(str(mistake.value))
            assert (result.verdict, result.mistake) == ("wrong", mistake.name)
            assert result.picture != exercise.picture


@every_skill
@every_level
def test_neither_the_question_nor_a_hint_states_the_answer(skill, level):
    for seed in SEEDS:
        exercise = exercises.make(skill, level, seed)
        words = " ".join([exercise.prompt, *(hint.text for hint in exercise.hints)])
        assert not re.search(rf"\b{exercise.solution}\b", words)
        # Every board has its row numbers, once each.
        shown = re.findall(r">(\d+)</text>", exercise.picture.to_svg())
        assert shown == list("1234567") or exercise.solution not in shown


@pytest.mark.parametrize("skill", ["area.count", "area.fine"])
def test_area_mistakes_are_what_such_a_child_would_count(skill):
    named = set()
    for seed in SEEDS:
        exercise = exercises.make(skill, 2, seed)
        words = exercise.prompt, exercise.picture.description
        loose = exercise.check(solve(*words, corners=True))
        assert loose.mistake == "joined-corners"
        assert re.fullmatch(r"You counted [A-G][1-7] too. It touches only at a corner.", loose.message)
        named |= {exercise.check(sum(map(len, groups(*words)))).mistake, exercise.check(3).mistake}
    assert named >= {"whole-colour", "neighbours-only", "counted-rugs"}


@pytest.mark.parametrize("skill", ["sum.next", "sum.running"])
def test_adding_mistakes_are_what_such_a_child_would_say(skill):
    for seed in SEEDS:
        exercise = exercises.make(skill, 2, seed)
        numbers = list(map(int, re.findall(r"\d+", exercise.prompt)))
        answers = [sum(numbers) - 1, sum(numbers) - 10, sum(numbers[:-1]), 500]
        assert [exercise.check(answer).mistake for answer in answers] == [
            "off-by-one",
            "lost-carry",
            "last-card-left-out",
            None,
        ]


@every_skill
def test_a_seed_fixes_the_question_and_levels_climb(skill):
    assert exercises.make(skill, 2, 5) == exercises.make(skill, 2, 5)
    levels = [[exercises.make(skill, level, seed) for seed in range(12)] for level in (1, 2, 3)]
    assert all(len({exercise.picture for exercise in level}) >= 8 for level in levels)
    easy, middle, hard = (mean(int(exercise.solution) for exercise in level) for level in levels)
    assert easy < middle < hard


def test_reading_is_not_marking():
    exercise = exercises.make("area.count", level=1, seed=3)
    area = int(exercise.solution)
    for typed in (f"{area} squares", f" {area}.0 ", f"{area}칸", f"{area}個"):
        assert exercise.check(typed).verdict == "correct"
    for typed, word in [
        (f"{area} dirhams", "unit"),
        (f"{area + 1}-1", "Work it out"),
        (f"{2 * area}/2", "Work it out"),
        ("", "Type"),
    ]:
        result = exercise.check(typed)
        assert result.verdict == "unreadable"
        assert word in result.message
    assert exercise.check("1/3").verdict == exercise.check(f"-{area}").verdict == "wrong"


@pytest.mark.parametrize(("arguments", "cause"), [(("area",), "area.count"), (("area.count", 4), "1 to 3")])
def test_an_unknown_skill_or_level_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        exercises.make(*arguments)
