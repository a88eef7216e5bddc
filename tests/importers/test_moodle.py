import pytest

from tests.importers.banks import moodle, quiz


def test_capitals_still_matter(imported):
    rows = "".join(f'<answer fraction="100"><text>{w}</text></answer>' for w in ("Co", "CO"))
    word = moodle("shortanswer", "Symbol?", f"<usecase>1</usecase>{rows}")
    gaps = moodle("cloze", "<p>One {1:SAC:=Co}</p><p>Two {1:SA:=Co}</p>")
    (first, second), said = imported("bank.xml", quiz(word, gaps))
    assert first.blanks[0].accept == ("Co", "CO")
    assert [blank.match_case for blank in first.blanks + second.blanks] == [True, True, False]
    assert "changed: 0" in said


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<!DOCTYPE quiz [<!ENTITY a "b">]>\n<quiz>&a;</quiz>', "bank.xml:1:1: entities are not"),
        ("<quiz>\n<question>\n</quiz>", "bank.xml:3:3: this is not valid XML"),
        ("<html/>", "Moodle XML"),
        ("<quiz/>", "no questions"),
        (quiz(moodle("essay", "<b>" * 2000 + "</b>")), "nested too deeply"),
    ],
)
def test_a_file_that_cannot_be_read_gives_its_fault(imported, content, message):
    assert message in imported("bank.xml", content, exit_code=1)[1]
