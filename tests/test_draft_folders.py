import subprocess
import sys
from pathlib import Path

HALF_BUILT = """
from pathlib import Path
from quizgen.files import whole_folder

with whole_folder(Path("friday"), None) as draft:
    (draft / "keys.pdf").write_text("B")
    print(flush=True)
    input()
"""


def test_a_build_clears_away_the_keys_of_a_killed_one_but_not_of_a_running_one(run):
    Path(".notes.part").mkdir()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HALF_BUILT], **pipes) as other:
        other.stdout.readline()
        run("build", "sample", "--format", "html", "-o", "a")
        assert len(list(Path().glob(".friday*/keys.pdf"))) == 1
        other.kill()
    run("build", "sample", "--format", "html", "-o", "b")
    assert {path.name for path in Path().iterdir()} - {".home"} == {".notes.part", "a", "b"}
