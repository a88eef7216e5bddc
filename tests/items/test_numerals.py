from fractions import Fraction

import pytest

from quizgen.items.numerals import read_number
from quizgen.items.reply_rules import Unreadable


@pytest.mark.parametrize(
    ("reply", "unit", "value"),
    [
        ("1,200,000", "", "1200000"),
        ("1,20,000", "", "120000"),
        ("1,200.5", "", "1200.5"),
        ("1.200,5", "", "1200.5"),
        ("1\u202f200,5", "", "1200.5"),
        ("٠٫٨", "", "0.8"),
        ("½", "", "0.5"),
        ("-1½", "", "-1.5"),
        ("10⁻³", "", "0.001"),
        ("3 × 10^(-2)", "", "0.03"),
        ("33 1/3%", "", "1/3"),
        ("4.7 kohm", "kΩ", "4.7"),
        ("30 degrees", "°", "30"),
        ("5 um", "µm", "5"),
        ("Rs. 40", "₹", "40"),
        ("1 student", "students", "1"),
        ("1.2 × 10⁻³", "", "0.0012"),
        ("1.2x10^3", "", "1200"),
        ("24 cm^2", "cm²", "24"),
        ("24cm2", "cm²", "24"),
        ("3/4 m/s", "m/s", "0.75"),
        ("$5.50", "$", "5.5"),
        ("80%", "%", "80"),
    ],
)
def test_numbers_as_people_write_them(reply, unit, value):
    assert read_number(reply, unit=unit).value == Fraction(value)


@pytest.mark.parametrize(
    "reply",
    ["2³", "1 3/2", "1 200/300", "1,2,3", "5 kg", "1e9999", "inf", ".", "-", "1/2/3", "9" * 999],
)
def test_what_could_be_misread_is_not_read(reply):
    with pytest.raises(Unreadable):
        read_number(reply, unit="m")
