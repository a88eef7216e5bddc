"""The words before an author's own feedback on a slip."""

import pytest

import quizgen
from quizgen.grading.tables import without_lead


def test_advice_follows_a_whole_sentence(template):
    slips = [{"value": "3", "say": "Add the fee as well."}]
    item = template({"text": "Q", "answer": "8", "slips": slips}).draw(1)
    said = quizgen.mark(item, ["3"]).blanks[0].feedback
    assert said == "Your answer matches a known slip. Add the fee as well."


@pytest.mark.parametrize(
    "lead", ["Your answer matches a known slip.", "You may have made this slip:"]
)
def test_a_teacher_s_pages_leave_out_the_lead_of_any_release(lead):
    assert without_lead(f"{lead} Add the fee.") == "Add the fee."
