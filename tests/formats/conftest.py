import pytest

from tests.formats import canvas_reader, moodle_reader

ENDINGS = {"moodle": "xml", "canvas": "zip"}


@pytest.fixture
def export(run, write):
    """Export YAML text, and give the LMS's reading of it and what was printed."""

    def export(lms, content, *more):
        path = f"out.{ENDINGS[lms]}"
        said = run("export", write("q.yaml", content), "--to", lms, "-o", path, "--force", *more)
        return (moodle_reader if lms == "moodle" else canvas_reader).read(path), said

    return export


@pytest.fixture
def moodle(export):
    return lambda content: next(iter(export("moodle", content)[0].values()))[0]


@pytest.fixture
def canvas(export):
    return lambda content: [g.questions[0] for g in export("canvas", content)[0][1].values()]
