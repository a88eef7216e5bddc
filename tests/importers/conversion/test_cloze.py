import pytest

import quizgen
from tests.importers.banks import moodle, quiz, score


def test_cloze(imported):
    text = r"""<p>Stem</p><p>Half is {2:NM:=0,5:0.01~%0%2#Upside down} or {:NM:=50}%.</p>
        <p>Pick {1:MCV:=\(\frac{1\}{2\}\)~C\# &amp;amp; F#No} and {:SA:=it&#39;s~%50%its}.</p>"""
    (item,), said = imported("bank.xml", quiz(moodle("cloze", text)))
    assert score(item, "0.51", "50%", "A", "It's") == item.marks == 5
    assert quizgen.mark(item, ["2", "", "C# & F", ""]).blanks[0].feedback.endswith("Upside down")
    assert quizgen.mark(item, ["", "", "C# & F", ""]).blanks[2].feedback == "No"
    assert "Half is [1] or [2]%." in item.as_text() and "0,5" not in item.as_text()
    assert "part marks" in said


@pytest.mark.parametrize(
    ("gap", "partial"),
    [
        ("{1:MR:=a1~=b1~c1~d1}", True),
        ("{1:MR:=a1~=b1~%-33.333%c1~%-33.333%d1~%-33.333%e1}", True),
        ("{1:MR:%50%a1~%50%b1~%-100%c1}", True),
        ("{1:MR:=a1~=b1~c1}", False),  # A wrong tick costs a half, where ours would cost all.
        ("{1:MR:%70%a1~%30%b1~%-100%c1}", False),
        ("{1:MR:%100%a1~%0%b1}", False),
    ],
)
def test_part_marks_for_ticks_are_kept_where_the_rule_is_ours(imported, gap, partial):
    (item,), said = imported("bank.xml", quiz(moodle("cloze", f"Tick. {gap}")))
    assert item.blanks[0].partial == partial
    assert ("all or nothing" in said) != partial
