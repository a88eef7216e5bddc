import re
from pathlib import Path

import pytest

import quizgen
from quizgen.exams.blueprint import worksheet
from quizgen.formats.lms.pools import pools
from quizgen.items import plain
from quizgen.subjects import SUBJECTS
from tests.banks import BANK
from tests.formats.moodle_reader import exported_again


@pytest.fixture
def there_and_back(run):
    """Each original item, with the items that it came back as after Moodle had stored it."""

    def there_and_back(*sources, edit=str, templates=None):
        run("export", *sources, "--to", "moodle", "--versions", 1, "--seed", 3, "-o", "bank.xml")
        bank = Path("bank.xml")
        bank.write_text(edit(exported_again(bank.read_text("utf-8"))), "utf-8")
        assert "Left out: 0." in run("import", "bank.xml", "-o", "back.yaml")
        back = {}
        for template in quizgen.load("back.yaml").values():
            back.setdefault(template.topic.partition(" (")[0], []).append(template.draw(1))
        blueprint = worksheet("", list((templates or quizgen.load(*sources)).values()))
        return [(p.variants[0], back[p.id]) for p in pools(blueprint, "3", 1)]

    return there_and_back


def keys(item):
    for slot in item.slots():
        if slot.blank.kind == "choice" and not slot.part.in_table:
            yield {plain.inlines(o.text).strip() for o in slot.blank.options if o.right}
        elif slot.blank.kind == "written":
            yield [plain.inlines(point) for point in slot.blank.rubric]
        elif slot.blank.kind == "choice":
            yield {slot.key}
        else:
            yield slot.key


def assert_keys_kept(pairs):
    for item, back in pairs:
        found = [key for each in back for key in keys(each)]
        assert sorted(map(ordered, found)) == sorted(map(ordered, keys(item))), item.id
        assert len(back) > 1 or found == list(keys(item)), item.id


def ordered(key):
    return [key] if isinstance(key, str) else sorted(key)


def test_the_built_in_bank_keeps_every_key(there_and_back):
    assert_keys_kept(there_and_back(*(subject.bank for subject in SUBJECTS), templates=BANK))


def test_every_answer_form_keeps_its_key(there_and_back, examples):
    assert_keys_kept(there_and_back(examples / "card.yaml", examples / "forms.yaml"))


NUMBERS = [
    {"answer": "2/3", "percent": True},
    {"answer": "2/3", "proportion": True, "tolerance": "0.01"},
    {"answer": "-22/7", "decimals": 1, "tolerance": "2%"},
    {"answer": "22/7", "decimals": 0},
    {"answer": "12345.6", "sigfigs": 2},
    {"answer": "6.626e-34", "sigfigs": 3},
    {"answer": "6.022e23", "sigfigs": 3},
    {"answer": "90", "tolerance": "5", "unit": "km"},
    {"answer": "3/80000"},
    {"answer": "0/5", "proportion": True},
    {"answer": "5/5", "percent": True},
    {"answer": "4/5", "proportion": True},
    {"answer": "4/5", "decimals": 2, "tolerance": "0.03"},
    {"answer": "1.6e-19", "sigfigs": 2},
    {"answer": "1.6e-19", "sigfigs": 4},
    {"answer": "9.109e-31", "sigfigs": 4},
    {"answer": "6e23", "sigfigs": 3},
    {"answer": "9.996", "sigfigs": 3},
    {"answer": "2.4996", "decimals": 2, "strict": True},
]


def test_each_way_of_asking_for_a_number_keeps_its_key(there_and_back, write):
    alone = [{"id": f"n{n}", "text": "Find it.", **form} for n, form in enumerate(NUMBERS)]
    together = {"id": "all", "text": "Find them.", "parts": NUMBERS}
    assert_keys_kept(there_and_back(write("q.yaml", [*alone, together])))


@pytest.mark.parametrize(
    ("form", "key", "near"),
    [
        ({"answer": "4/5", "proportion": True}, "0.800", "0.801"),
        ({"answer": "2", "decimals": 2}, "2.00", "2.01"),
        ({"answer": "1/2", "percent": True}, "50.0%", "50.1%"),
        ({"answer": "1.6e-19", "sigfigs": 2}, "1.6e-19", "1.7e-19"),
        ({"answer": "1e-19", "sigfigs": 3}, "1.00e-19", "1.01e-19"),
        ({"answer": "6e23", "sigfigs": 3}, "6.00e23", "6.01e23"),
        ({"answer": "12345.6", "sigfigs": 2}, "12000", "13000"),
    ],
)
def test_the_tolerance_alone_tells_the_precision(there_and_back, write, form, key, near):
    source = write("q.yaml", {"text": "Find it.", **form})
    ((_, (back,)),) = there_and_back(source, edit=lambda x: re.sub("data-quizgen", "data-x", x))
    assert back.key == [key]
    assert [quizgen.mark(back, [reply]).score for reply in (key, near)] == [1, 0]


def test_the_keys_that_change_the_marking_come_back(there_and_back, write):
    forms = [
        {"answer": "sqrt(2)", "also": ["-sqrt(2)"], "decimals": 2},
        {"accept": "Co", "match_case": True},
        {"options": ["a1", "b1", "c1", "d1", "e1"], "answer": ["a1", "b1"], "partial": True},
    ]
    alone = [{"id": f"q{n}", "text": "Find it.", **form} for n, form in enumerate(forms)]
    pairs = there_and_back(write("q.yaml", [*alone, {"id": "all", "text": "Go.", "parts": forms}]))
    blanks = [blank for _, (back,) in pairs for blank in back.blanks]
    for roots, word, ticks in (blanks[:3], blanks[3:]):
        assert [round(float(each), 5) for each in roots.also] == [-1.41421]
        assert word.match_case and ticks.partial


AWKWARD = [
    "P(X<k) and <b>",
    'it\'s "so"',
    "a]]>b",
    "{{ x }} {1:SA:=x} {#1} }",
    "#1 a#b",
    "y ~ x",
    "O(n) {a :) >-)",
    "=1",
    "%50% Q&A &amp;",
    "敏感度 संवेदनशीलता 🙂",
    r"\(x\) $$y$$ *z* $a$ C:\ ",
]


def test_awkward_text_survives(there_and_back, write):
    holes = [f"{{{{ t[{n}] }}}}" for n in range(len(AWKWARD))]
    questions = []
    for n, hole in enumerate(holes):
        options = [{"text": each, "say": each, "right": str(each == hole)} for each in holes]
        forms = [{"options": options}, {"accept": hole}]
        for m, form in enumerate([*forms, {"parts": forms}]):
            text = f"{hole} $P(X<k) = \\frac{{1}}{{2}}$"
            questions.append({"id": f"q{n}-{m}", "variables": {"t": AWKWARD}, "text": text, **form})
    pairs = there_and_back(write("q.yaml", questions))
    for item, back in pairs:
        assert plain.blocks(item.text).replace("  ", " ") in back[0].as_text()
        for old, new in zip(item.blanks, [b for each in back for b in each.blanks], strict=True):
            if old.kind == "word":
                assert new.key == old.key.strip()
                continue
            assert {(plain.inlines(o.text).strip(), o.right) for o in old.options} == {
                (plain.inlines(o.text), o.right) for o in new.options
            }
            assert all(o.feedback == o.text for o in new.options if not o.right)


def test_significant_figures_come_back(there_and_back, write):
    part = {"text": "A seventh of 100?", "answer": "100 / 7", "sigfigs": 3}
    ((_, (back,)),) = there_and_back(write("q.yaml", {"parts": [part, part]}))
    assert [(blank.key, blank.precision.figures) for blank in back.blanks] == [("14.3", 3)] * 2
