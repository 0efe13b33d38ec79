import re

import pytest

from kit import exercises


@pytest.mark.parametrize("skill", exercises.skills())
def test_generated_chinese_has_chinese_stops_and_commas(skill):
    for level in (1, 2, 3):
        exercise = exercises.make(skill, level, 1, language="zh-Hant")
        remarks = *exercise.hints, *exercise.steps, *exercise.mistakes
        texts = exercise.prompt, exercise.picture.description, *(remark.text for remark in remarks)
        assert [text for text in texts if re.search(r"[.,]( |$)", text)] == []
