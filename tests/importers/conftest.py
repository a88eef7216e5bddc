from pathlib import Path

import pytest

import quizgen


@pytest.fixture
def imported(run):
    """Import a file, and give its drawn items and what was printed."""

    def imported(name, content, exit_code=0):
        if content is not None:
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        said = run("import", name, "-o", "out.yaml", "--force", exit_code=exit_code)
        return [] if exit_code else [t.draw(1) for t in quizgen.load("out.yaml").values()], said

    return imported
