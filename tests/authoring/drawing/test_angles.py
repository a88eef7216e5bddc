import math
from pathlib import Path

import pytest

import quizgen

VARIABLES = {"a": "30", "x": "0.5", "b": "90 - a", "r": "radians(a)", "k": "pi / 180"}


def question(text, answer, **keys):
    return {"variables": VARIABLES, "text": text, "answer": answer} | keys


@pytest.mark.parametrize(
    "text",
    [
        "Find sin {{ a }}°.",
        "Find sin {{ a }}º.",
        "Find sin {{ b }} °, and not in radians.",
        r"Find $\sin {{ a }}^\circ$.",
        r"Find $\sin({{{ a }}}^{\circ})$.",
        r"Find $\sin {{ a }}\degree$.",
        r"Find $\sin({{ a }} + 0)^\circ$.",
        "Find the sine of {{ a }} degrees.",
        "Find sin {{ a }}⁰.",
        "A = {{ a }}° C = 90",
        "A {{ a }}-degree slope.",
        "Angles are in degrees. Find sin {{ a }}.",
        "Halla el seno de {{ a }} grados.",
        "求{{ a }}度的正弦。",
        "At 20 °C, a ray meets glass at {{ a }}°. Calculate.",
    ],
)
def test_each_way_to_say_degrees_stops_a_build(text, write, run):
    write("q.yaml", question(text, "sin(a)"))
    assert "sin(radians(a))" in run("build", "q.yaml", "-o", "out", exit_code=1)
    assert not Path("out").exists()


@pytest.mark.parametrize(
    "keys",
    [
        {"answer": "2 * cos(b)"},
        {"answer": "tan(a / 2)"},
        {"answer": "sin(30)"},
        {"answer": "sin(degrees(a))"},
        {"answer": "sin(a * 180 / pi)"},
        {"answer": "sin(r + b)"},
        {"answer": "sin(r) + cos(a)"},
        {"answer": "sin(a) > 0"},
        {"answer": "s", "variables": {"a": "randint(1, 89)", "s": "round(sin(a), 2)"}},
        {"answer": "{{ sin(a) }}", "options": ["{{ sin(a) }}", "2"]},
        {"answer": "sin(a)", "options": ["{{ sin(a) }}", "2"]},
        {"answer": "1", "solution": "{{ sin(a) }}"},
    ],
    ids=str,
)
def test_an_angle_is_followed_wherever_it_goes(template, keys):
    with pytest.raises(quizgen.QuizError, match="takes radians"):
        template(question("An angle is {{ a }}°.", **keys))


@pytest.mark.parametrize(
    "asked",
    [
        question("Find the angle.", "asin(x)", unit="°"),
        question("Find the angle.", "2 * acos(x)", unit="degrees"),
        question("Find the angle, in degrees.", "round(atan(x), 1)"),
        question("Find the angle to the nearest degree.", "atan(x)"),
        question("It turns 1 radian. Give the rest in degrees.", "atan(x)"),
        question("A ray meets glass at {{ a }}°. Find the angle.", "asin(sin(r) / 1.5)"),
        question("Find the angle.", "90 - asin(x)", unit="°"),
        question("Find the angle.", "radians(asin(x))", unit="°"),
        question("Which?", "{{ asin(x) }}°", options=["{{ asin(x) }}°", "2°"]),
    ],
    ids=str,
)
def test_an_inverse_that_is_asked_for_in_degrees_stops(template, asked):
    with pytest.raises(quizgen.QuizError, match=r"degrees\(\.\.\.\)"):
        template(asked)


def test_an_earlier_part_in_degrees_is_followed(template):
    first = {"name": "t", "text": "Find the angle.", "answer": "degrees(asin(0.5))", "unit": "°"}
    with pytest.raises(quizgen.QuizError, match=r"cos\(radians\(t\)\)"):
        template({"parts": [first, {"text": "Find its cosine.", "answer": "cos(t)"}]})


@pytest.mark.parametrize(
    ("asked", "value"),
    [
        (question("Find sin {{ a }}°.", "sin(radians(a))"), 0.5),
        (question("Find sin {{ a }}°.", "sin(a * pi / 180)"), 0.5),
        (question("Find sin {{ a }}°.", "sin(a / 180 * 3.14159265)"), 0.5),
        (question("Find sin {{ a }}°.", "sin(a * k)"), 0.5),
        (question("Find sin {{ a }}°.", "cos(pi / 2 - r)"), 0.5),
        (question("Find sin 30°.", "sin(pi / 6)"), 0.5),
        (question("Find sin {{ degrees(x) }}°.", "sin(x)"), math.sin(0.5)),
        (question("{{ a }}°", "sin(r)", slips=[{"value": "sin(a)", "say": "Mode!"}]), 0.5),
        (question("It is {{ a }} °C. Find a sin {{ x }}.", "a * sin(x)"), 30 * math.sin(0.5)),
        (question(r"At ${{ a }}^\circ\text{C}$, find sin {{ x }}.", "sin(x)"), math.sin(0.5)),
        (question(r"At ${{ a }}\,^{\circ}\mathrm{F}$: sin {{ x }}.", "sin(x)"), math.sin(0.5)),
        (question("At {{ a }} degrees Celsius, find sin {{ x }}.", "sin(x)"), math.sin(0.5)),
        (question("Find the temperature.", "a + sin(x)", unit="°C"), 30 + math.sin(0.5)),
        (question("With 3 degrees of freedom, find sin {{ x }}.", "sin(x)"), math.sin(0.5)),
        (question(r"$f \circ g$ has degree 3. Find sin {{ x }}.", "sin(x)"), math.sin(0.5)),
        (question("It swings {{ a }}°, at {{ x }} rad/s.", "a * cos(x)"), 30 * math.cos(0.5)),
        (question("Find the angle.", "degrees(asin(x))", unit="°"), 30),
        (question("Find the angle, in degrees.", "asin(x) * 180 / pi"), 30),
        (question("Find the angle, in degrees.", "90 - acos(x) / k"), 30),
        (question("One is {{ a }}°. Give the other in radians.", "asin(x)"), math.pi / 6),
        (question("It lies at {{ a }}°N. How far?", "6 * asin(x)", unit="km"), math.pi),
        (question("One is {{ a }}°. Find the cosine.", "cos(asin(x))"), math.sqrt(0.75)),
    ],
    ids=str,
)
def test_an_honest_angle_is_left_alone(template, asked, value):
    assert float(template(asked).draw(1).blanks[0].value) == pytest.approx(value)


def test_a_wrong_option_may_be_worked_in_radians(template):
    options = ["{{ sin(r) }}", "{{ sin(a) }}"]
    item = template(question("Find sin {{ a }}°.", options[0], options=options)).draw(1)
    assert quizgen.mark(item, ["0.5"]).score == 1
