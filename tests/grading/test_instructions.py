"""The sentence that asks for a precision and a unit."""

import pytest

from quizgen.expressions.scope import Settings
from quizgen.items.words import Words

PLACES = "Give your answer to {places} decimal places.", "Donnez {places} décimales."
UNIT = "Give your answer in {unit}.", "Répondez en {unit}."


@pytest.mark.parametrize(
    ("keys", "words", "said"),
    [
        ({"decimals": 2}, [], "Give your answer in g, to 2 decimal places."),
        ({"sigfigs": 1}, [], "Give your answer in g, to 1 significant figure."),
        ({"tolerance": 0.1}, [], "Give your answer in g, to within ±0.1."),
        ({"answer": "4"}, [], "Give your answer in g."),
        ({"decimals": 2}, [PLACES, UNIT], "Donnez 2 décimales. Répondez en g."),
        ({"decimals": 2}, [PLACES], "Donnez 2 décimales. Give your answer in g."),
        ({"decimals": 2}, [UNIT], "Give your answer to 2 decimal places. Répondez en g."),
    ],
)
def test_a_unit_joins_the_sentence_unless_a_teacher_worded_either(template, keys, words, said):
    question = template({"text": "Q", "answer": "10 / 3", "unit": "g"} | keys)
    assert question.draw(1, settings=Settings(words=Words(words))).parts[0].instruction == said
