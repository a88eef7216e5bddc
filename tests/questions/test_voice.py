"""Rules for what the confusion bank says to a student who is wrong."""

import re
from fractions import Fraction

import pytest

from quizgen.items import plain
from quizgen.subjects.confusion import SUBJECT
from tests.banks import BANK, bank_of, draw
from tests.questions.keys.page import Page, numbers_in
from tests.questions.test_feedback import drawn, feedback_in

CONFUSION = bank_of(SUBJECT)
# Set at school, but taught after the path to school-test.
SCHOOL_EXTRAS = {
    "change-positive-class", "most-confused-pair", "multiclass-accuracy", "read-multiclass-cell",
    "why-a-pair-is-confused",
}  # fmt: skip
SCHOOL_PATH = {
    *("four-outcomes", "the-table", "rows-and-columns", "accuracy", "precision", "recall", "f1"),
    *("costly-errors", "rare-classes", "working-back", "overfitting"),
}
# These ask for one name of a metric, given the other.
ABOUT_NAMES = {"metric-synonym", "synonym-in-one-word"}
SYNONYMS = [("precision", "ppv|positive predictive value"), ("recall", "sensitivity")]


def items():
    return (item for id in CONFUSION for item in drawn(id))


def working_in(item):
    return "\n".join(plain.blocks(part.solution) for part in (item, *item.parts))


def all_said(item):
    return "\n".join([*feedback_in(item), working_in(item), plain.blocks(item.hint)])


def sentences(text):
    return [each for each in re.split(r"(?<=[.?])\s+|\n", text) if each.endswith(".")]


def test_three_quarters_of_the_wrong_numbers_come_from_a_slip():
    asked = [item for item in items() if BANK[item.id].spec.distractors]
    wrong = [option for item in asked for option in item.blanks[0].options if not option.right]
    assert len(wrong) > 300
    assert sum(bool(option.slip) for option in wrong) >= 0.75 * len(wrong)


def test_a_positive_screen_always_offers_the_sensitivity():
    for item in drawn("positive-screen-vignette"):
        sensitivity = numbers_in(Page(item).text)[1]
        assert [sensitivity] in [numbers_in(option.text[0]) for option in item.blanks[0].options]


def test_no_sentence_comes_twice_in_what_follows_a_reply():
    for item in items():
        for part in item.parts:
            working = sentences(plain.blocks(item.solution + part.solution))
            rubric = map(plain.inlines, getattr(part.answer, "rubric", ()))
            for said in ("", *feedback_in(part), *rubric):
                shown = working + sentences(said)
                assert len(set(shown)) == len(shown), (item.id, shown)


def test_no_line_of_working_equates_a_count_with_its_own_name():
    for item in items():
        assert not re.search(r"(?im)^(\w)\w+ (\w)\w+ = \1\2 =|^(.+) = \3 =", working_in(item))


def test_feedback_and_working_keep_to_the_questions_own_name_for_a_metric():
    for item in (item for item in items() if item.id not in ABOUT_NAMES):
        asked, said = item.as_text().lower(), all_said(item).lower()
        for names in SYNONYMS:
            for used, other in (names, names[::-1]):
                if re.search(used, asked) and not re.search(other, asked):
                    # The report of caret has no F1, which is defined by the other names.
                    assert not re.search(other, said) or item.id == "caret-report", item.id


def test_a_school_question_needs_nothing_past_the_school_lessons():
    for template in (each for each in CONFUSION.values() if "school" in each.tags):
        assert template.lesson in SCHOOL_PATH or template.id in SCHOOL_EXTRAS, template.id
        for item in drawn(template.id):
            later = "specificity|sensitivity|[NP]PV|discovery|omission|(positive|negative) rate"
            assert not re.search(later, all_said(item)), template.id


def test_every_slip_that_a_student_can_make_has_a_plain_name():
    for blank in (blank for item in items() for blank in item.blanks):
        rows = (*getattr(blank, "table", ()), *getattr(blank, "options", ()))
        assert {row.slip for row in rows} <= {None, "rounding", *SUBJECT.slips}


@pytest.mark.parametrize(
    "id", ["tests-in-series", "tests-in-parallel", "ppv-in-two-settings", "cohort-table"]
)
def test_no_test_has_its_specificity_for_its_sensitivity(id):
    for seed in range(30):
        text = draw(id, seed).as_text()
        pairs = re.findall(r"sensitivity \w+ ([\d.]+)% and \w+ specificity\D+([\d.]+)%", text)
        assert pairs and all(one != other for one, other in pairs)


def test_the_weaker_class_is_sought_among_classes_of_unlike_size():
    for item in drawn("weaker-class"):
        page = Page(item)
        counts = page.matrices()[0].against_rest(page.positive)
        assert abs(Fraction(counts.tp + counts.fn, counts.total) - Fraction(1, 2)) >= 0.099


def test_an_own_slip_is_told_in_a_whole_sentence():
    for template in CONFUSION.values():
        says = [slip.say for part in template.plan.parts for slip in part.spec.slips]
        assert all(say[0].isupper() and say.endswith(".") for say in says), template.id
