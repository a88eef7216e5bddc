"""Every key of the built-in banks, worked out again from what the student sees.

For a longer search, set KEY_SEEDS to the number of variants to draw of each template.
"""

import os
import re
from decimal import Decimal
from fractions import Fraction
from importlib import import_module
from math import floor
from pathlib import Path
from string import ascii_uppercase

import pytest

import quizgen
from quizgen.items import plain
from tests.banks import BANK, draw
from tests.questions.keys.answers import DERIVATIONS
from tests.questions.keys.counts import METRICS, SAMPLE
from tests.questions.keys.page import Page, look_up, number, numbers_in
from tests.questions.keys.stories import COSTLIER_MISTAKES, STORIES

for module in Path(__file__).parent.glob("[!_]*.py"):
    if not module.name.startswith("test_"):
        import_module(f"tests.questions.keys.{module.stem}")

SEEDS = range(int(os.environ.get("KEY_SEEDS", "40")))


def written(value, places, percent):
    """The value as a student writes it, with a half rounded up."""
    scaled = abs(Fraction(value)) * (100 if percent else 1)
    digits = Decimal(floor(scaled * 10**places + Fraction(1, 2))).scaleb(-places)
    sign = "-" if value < 0 else ""
    return f"{sign}{digits:f}%" if percent else f"{sign}{digits:f}"


def is_rounding_of(option, value):
    places = len(option.removesuffix("%").partition(".")[2])
    return number(option) == number(written(value, places, option.endswith("%")))


def folded(text):
    return text.casefold().removesuffix(".")


def check_number(slot, answer):
    instruction = slot.part.instruction
    asked = re.search(r"(\d+) decimal place", instruction)
    percent = "percentage" in instruction
    if not asked and not percent and "nearest whole number" not in instruction:
        assert Fraction(answer).denominator == 1
    reply = written(answer, int(asked[1]) if asked else 0, percent)
    assert slot.key == reply
    assert not slot.blank.also
    return reply


def check_choice(slot, answer):
    options = [plain.inlines(option.text) for option in slot.blank.options]
    assert len(set(map(folded, options))) == len(options)
    if isinstance(answer, str):
        answer = {option for option in options if folded(option) == folded(answer)}
    elif not isinstance(answer, set):
        answer = {option for option in options if is_rounding_of(option, answer)}
    assert {plain.inlines(option.text) for option in slot.blank.options if option.right} == answer
    assert len(answer) == 1 or (answer and slot.blank.multiple)
    reply = ",".join(ascii_uppercase[n] for n, option in enumerate(options) if option in answer)
    assert slot.key == reply
    return reply


def check_word(slot, answer):
    assert folded(slot.key) == answer.key
    assert set(map(folded, slot.blank.accept)) <= {answer.key, *answer.others}
    return answer.key


def check_written(slot, answer):
    for point, phrases in zip(slot.blank.rubric, answer.points, strict=True):
        text = plain.inlines(point)
        for phrase in phrases:
            assert phrase.casefold() in text.casefold()
        assert numbers_in(text) == numbers_in(" ".join(phrases))
    return str(slot.marks)


# Each compares a blank's key with the derived answer, and returns that answer as a reply.
CHECKS = {
    "number": check_number,
    "choice": check_choice,
    "word": check_word,
    "written": check_written,
}


def check_item(item, derivation):
    answers = zip(item.slots(), derivation(Page(item)), strict=True)
    replies = [CHECKS[slot.blank.kind](slot, answer) for slot, answer in answers]
    assert quizgen.mark(item, replies).earned == item.marks


@pytest.mark.parametrize("template_id", sorted(DERIVATIONS))
def test_key_is_the_derived_answer(template_id):
    for seed in SEEDS:
        item = draw(template_id, seed)
        try:
            check_item(item, DERIVATIONS[template_id])
        except Exception as error:
            error.add_note(f"{template_id}, seed {seed}, keyed {item.key}:\n\n{item.as_text()}")
            raise


def test_every_template_has_a_derivation():
    assert set(BANK) == set(DERIVATIONS)


def test_stories_are_tagged_with_the_mistake_that_their_stakes_call_costlier():
    tags = {"fn": "costly-miss", "fp": "costly-alarm"}
    for fields in (story.fields for story in STORIES if "stakes" in story.fields):
        costlier = look_up(COSTLIER_MISTAKES, fields["stakes"])
        assert set(fields["tags"]) & set(tags.values()) == {tags[costlier]}, fields["stakes"]


def test_the_sample_table_tells_all_metrics_apart():
    assert len({SAMPLE.metric(name) for name in METRICS}) == len(METRICS)
