"""A format is one module and one row."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import quizgen
from quizgen import formats


@pytest.fixture
def add_format(monkeypatch):
    def write(job):
        for version in job.record.exam.versions:
            yield job.folder.papers / "text" / "sets" / f"{version.number}.txt", ["é", "\n"]

    def add_format(**row):
        format = formats.Format("text", "text", "versions", **row)
        monkeypatch.setitem(sys.modules, "quizgen.formats.text", SimpleNamespace(write=write))
        monkeypatch.setattr(formats, "FORMATS", (*formats.FORMATS, format))
        monkeypatch.setitem(formats.BUILD_FORMATS, "text", format)

    return add_format


@pytest.mark.parametrize("format", formats.FORMATS, ids=lambda format: format.name)
def test_each_row_has_a_writer_and_a_place_in_the_help(format, run):
    assert callable(format.writer().write)
    is_export = format.needs == "pools"
    assert bool(format.ending) == is_export
    if format.is_listed:
        assert format.name in run("export" if is_export else "build", "--help")


def test_a_new_format_may_write_subfolders_and_its_files_are_listed(add_format, run):
    add_format()
    output = run("build", "--format", "text", "--versions", 2, "-o", "out")
    second = Path("out/papers/text/sets/2.txt")
    assert output.index("To hand out") < output.index(str(second)) < output.index("To keep")
    assert second.read_bytes() == "é\n".encode()


@pytest.mark.parametrize("row", [{}, {"is_sat": True}])
def test_a_new_format_is_sat_only_if_its_row_says_so(add_format, row):
    add_format(**row)
    assert bool(quizgen.build(format="text").to_fill_in) == bool(row)
