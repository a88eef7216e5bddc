import csv
from pathlib import Path

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from benchmarks.scanning import pens
from quizgen.cli import main
from quizgen.exams.folder import ExamFolder
from quizgen.scanning.geometry import geometry_of


class Printed:
    """A built exam, whose pages can be filled in."""

    def __init__(self, folder):
        self.folder, self.record = folder, ExamFolder(folder).read_record()
        self.geometry = geometry_of(self.record, ExamFolder(folder))
        self._pdf, self._blanks = (folder / "papers/sheets.pdf").read_bytes(), {}

    def sheet(self, replies, paper=1, page=1, hand=pens.Hand(), seed=0):  # noqa: B008
        """The page, with those of the replies that belong on it. `fields` are by label."""
        layouts = [self.geometry.pages(each.version) for each in self.record.exam.papers]
        index = sum(map(len, layouts[: paper - 1])) + page - 1
        if index not in self._blanks:
            self._blanks[index] = pens.printed(self._pdf, index)
        sheet = pens.Sheet(self._blanks[index], self.geometry, np.random.default_rng(seed))
        fields = filter(None, (self.geometry.id_field, *layouts[paper - 1][page - 1]))
        sheet.fields = {field.label: field for field in fields}
        for label, field in sheet.fields.items():
            if label in replies:
                sheet.answer(field, replies[label], hand)
        return sheet

    def scan(self, name, replies, **how):
        return self.save(name, self.sheet(replies, **how).image)

    def save(self, name, image):
        """At 150 dpi."""
        cv2.imwrite(name, cv2.resize(image, None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA))
        return name

    def copy(self):
        """A folder, "exam", in which nothing has been scanned yet."""
        Path("exam/keys").mkdir(parents=True)
        Path("exam/keys/record.json").write_bytes((self.folder / "keys/record.json").read_bytes())
        return self


@pytest.fixture(scope="session")
def printed(tmp_path_factory):
    def printed(source, *options):
        folder = tmp_path_factory.mktemp("sheets") / "exam"
        arguments = ["build", source, "--format", "bubbles", "--seed", 1, "-o", folder, *options]
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return Printed(folder)

    return printed


@pytest.fixture(scope="session")
def one_page(printed):
    """No roster. 1a to 1n are choices, 2 is tick-all, 3a to 3e are numbers and 4 is written."""
    return printed(Path(pens.__file__).with_name("questions.yaml"), "--versions", 4)


@pytest.fixture(scope="session", params=["today", "format 1"])
def any_release(request, one_page):
    """The same exam, also as it was printed with symbols beside the bubbles. Never rebuild that."""
    return one_page if request.param == "today" else Printed(Path(__file__).with_name("format-1"))


@pytest.fixture
def scanned():
    """The rows of scanned.csv."""

    def scanned():
        with Path("exam/results/scanned.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return scanned
