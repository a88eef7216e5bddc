import pytest

from quizgen.items.plain_math import plain_math


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\frac{TP}{TP + FN}", "TP/(TP + FN)"),
        (r"F_1 = \frac{2 \cdot P}{P+R} \approx 0.5", "F₁ = (2 ⋅ P)/(P + R) ≈ 0.5"),
        (r"\frac{\frac{1}{2}}{3}", "(1/2)/3"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"\frac{1}{2x}", "1/(2x)"),
        (r"\frac{1}{ab}", "1/(ab)"),
        (r"\sqrt{x^2 + 1}", "√(x² + 1)"),
        (r"e^{-x} - 3", "e^(−x) − 3"),
        (r"P(A \mid B) < 95\%", "P(A ∣ B) < 95%"),
    ],
)
def test_a_formula_keeps_its_meaning_on_one_line(tex, text):
    assert plain_math(tex) == text
