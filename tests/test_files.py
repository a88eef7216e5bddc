from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.errors import QuizError
from quizgen.files import decode, read_text


def read_back(text, encoding):
    Path("file").write_bytes(text.encode(encoding))
    return read_text(Path("file"), 1 << 20)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@given(st.text(st.characters(categories="LNPS"), min_size=1))
def test_unicode_of_any_script_is_read_as_it_was_saved(encoding, text):
    assert read_back(f"text: {text}\n", encoding) == f"text: {text}\n"


@pytest.mark.parametrize("text", ["é", "Blåbær, 5 €", "name\nÅ", "“5” × 3 – ½"])
def test_a_western_windows_file_is_read(text):
    assert read_back(text, "cp1252") == text


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["राम"]),
        ("utf-16", ["राम", "Иван"]),
        ("cp1252", ["José Muñoz", "Zoë Müller"]),
        ("cp1251", ["Иван Петров"]),
        ("cp1250", ["Łukasz Wójcik", "Michał Dąbrowski", "Małgorzata Wiśniewska"]),
        ("cp1250", ["Jiří Dvořák", "Tomáš Černý", "Růžena Němcová"]),
        ("gbk", ["王伟", "李娜", "张敏", "刘洋", "陈静", "杨磊"]),
    ],
)
def test_a_class_list_keeps_its_names(encoding, names):
    text = "id,name\r\n" + "".join(f"{n},{name}\r\n" for n, name in enumerate(names, 1))
    Path("file").write_bytes(text.encode(encoding))
    assert decode(Path("file"), 1 << 20).text == text


@pytest.mark.parametrize("text", ["It costs £5.", "In cm³", "½ of 8 ± 1", "5 µm", "Größe in m³"])
def test_a_western_file_that_looks_like_another_is_refused_at_its_line(text):
    with pytest.raises(QuizError, match="save it as UTF-8") as refusal:
        read_back(f"id: a\r\ntext: {text}\r\n", "cp1252")
    assert refusal.value.faults[0].place.line == 2


def test_bytes_that_are_not_what_their_mark_says_are_refused():
    Path("file").write_bytes(b"\xef\xbb\xbfname\nJos\xe9\n")
    with pytest.raises(QuizError, match="save it as UTF-8"):
        read_text(Path("file"), 1 << 20)
