import pytest

import quizgen
from tests.importers.banks import moodle, quiz, score


@pytest.mark.parametrize(
    ("rows", "right", "wrong"),
    [
        ("=2 =-2", ["2", "-2.0", "4/2"], ["0", "2.1"]),
        ("=2 =0.25", ["2", "0.25", "1/4"], ["0.3", "2.01"]),
        ("=1:0.1 =5:0.1", ["0.9", "5.1"], ["3", "5.2"]),
        ("=10:1 =-200:20", ["9", "-219"], ["12", "-221"]),
        ("=1:0.5 =2:0.5 =9:1", ["0.5", "2.5", "8"], ["0.4", "2.6"]),
        ("=1.6E-19:1.0E-21", ["1.6e-19", "1.61e-19"], ["0", "1.62e-19"]),
    ],
)
def test_every_right_number_is_still_a_number(imported, rows, right, wrong):
    (item,), said = imported("bank.gift", f"Solve it. {{#{rows}}}")
    assert [score(item, reply) for reply in right + wrong] == [1] * len(right) + [0] * len(wrong)
    assert "changed: 0" in said


def test_a_number_that_was_exported_as_strict_is_strict_again(imported):
    text = '<p>Round it.</p><p class="quizgen-instruction" data-quizgen="places=2 strict=1">.</p>'
    row = '<answer fraction="100"><text>2.3</text><tolerance>0</tolerance></answer>'
    (item,), _ = imported("bank.xml", quiz(moodle("numerical", text, row)))
    assert (item.key, quizgen.load("out.yaml")["q"].spec.strict) == (["2.30"], True)


def test_a_percentage_may_pass_a_hundred(imported):
    (item,), _ = imported("bank.xml", quiz(moodle("cloze", "It grew by {1:NM:=150:1}%.")))
    assert [score(item, reply) for reply in ("150", "149%", "1.5")] == [1, 1, 0]
