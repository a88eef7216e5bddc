from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizgen.files import read_text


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
