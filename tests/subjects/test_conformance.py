"""What the engine needs of every subject. It is tried through the subject's own bank."""

from pathlib import Path

import pytest

import quizgen
from quizgen.authoring.schema import QuestionSpec
from quizgen.expressions.values import Function
from quizgen.subjects import SLIPS, SUBJECTS
from quizgen.subjects.subject import joined
from tests.banks import bank_of, draw

SEEDS = range(8)

each_subject = pytest.mark.parametrize("subject", SUBJECTS, ids=lambda subject: subject.name)


@each_subject
def test_its_bank_is_built_in_and_lies_where_the_wheel_takes_it_from(subject):
    assert quizgen.load(subject.bank).keys() == bank_of(subject).keys()
    root = Path(__file__).parents[2]
    assert any(subject.bank.is_relative_to(root / top) for top in ("quizgen", "questions"))


@each_subject
def test_its_bank_calls_each_of_its_functions(subject):
    templates = bank_of(subject).values()
    called = {name for t in templates for each in t.plan.expressions for name in each.calls}
    assert set(subject.functions) <= called


@each_subject
def test_a_seed_gives_one_item_whose_key_earns_full_marks(subject):
    for template in bank_of(subject).values():
        item = draw(template.id, 1)
        assert item == template.draw(1), "draw only from scope.stream"
        assert quizgen.mark(item, item.key).earned == item.marks


@each_subject
def test_questions_that_differ_are_recorded_as_different(subject):
    for template in bank_of(subject).values():
        texts = {}
        for item in (draw(template.id, seed) for seed in SEEDS):
            words = sorted(item.as_text().replace("Actual", "Predicted").split())
            numbers = [word for word in words if word.isdigit()]
            assert texts.setdefault(item.variables, numbers) == numbers, template.id


@each_subject
def test_it_declares_the_slips_that_its_functions_give(subject):
    for template in bank_of(subject).values():
        specs = template.spec.parts or [template.spec]
        own = {slip.shown_name for spec in specs for slip in spec.slips}
        rows = (row for b in draw(template.id, 1).blanks for row in getattr(b, "table", ()))
        assert {row.slip for row in rows} - own <= {None, "rounding", *SLIPS}, template.id


@each_subject
def test_each_choice_of_a_setting_is_a_key_of_an_exam(subject, write, run):
    ids = list(bank_of(subject))[::10]
    for setting in subject.settings:
        assert QuestionSpec.model_fields[setting.name].description == setting.about, "name taken"
        assert setting.default in setting.choices
        for choice in setting.choices:
            exam = write("exam.yaml", {"title": "T", setting.name: choice, "questions": ids})
            assert "no faults" in run("check", exam, "--seeds", 2)


@each_subject
def test_its_bank_can_be_printed_and_exported(subject, run):
    run("build", subject.bank, "-o", "paper")
    run("export", subject.bank, "--to", "moodle", "--versions", 1, "-o", "bank.xml")
    assert Path("paper/keys/key.pdf").stat().st_size
    assert "<question" in Path("bank.xml").read_text(encoding="utf-8")


def test_clashing_names_are_refused():
    with pytest.raises(ValueError, match='a and b both have a function "f"'):
        joined("function", {"a": {"f": Function(abs)}, "b": {"f": Function(min)}})
