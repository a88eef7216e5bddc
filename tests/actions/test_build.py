import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import quizgen
from quizgen.exams.folder import ExamFolder
from quizgen.formats import html

KILLED_AT_THE_KEY = """
import os, sys
from quizgen.cli import main
def die(event, said):
    if event == "open" and ".out." in str(said[0]) and str(said[0]).endswith("key.html"):
        os._exit(9)
sys.addaudithook(die)
main()
"""


def contents(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_with_no_arguments_it_builds_the_sample_in_a_fresh_folder_each_time(run):
    assert str(Path("quiz-sample/papers/exam.pdf")) in run("build")
    assert "quiz-sample-2" in run("build")
    assert set(contents("quiz-sample")) >= {
        "papers/exam.pdf", "papers/exam.html", "keys/key.pdf", "keys/key.html", "keys/record.json"
    }  # fmt: skip
    seeds = {ExamFolder(Path(name)).read_record().seed for name in ("quiz-sample", "quiz-sample-2")}
    assert [len(seed) for seed in seeds] == [32, 32]


@pytest.mark.parametrize("name", ["card", "exam", "forms", "ten"])
def test_every_example_builds_with_numbered_pages(run, examples, pdf_pages, name):
    run("build", examples / f"{name}.yaml", "--versions", 2, "--seed", 1, "-o", "out")
    for file in ("papers/exam.pdf", "keys/key.pdf"):
        feet = [
            re.search(r"Version (\d) page (\d+) of (\d+)$", p) for p in pdf_pages(f"out/{file}")
        ]
        numbers = [tuple(map(int, foot.groups())) for foot in feet]
        lengths = {version: pages for version, _, pages in numbers}
        assert numbers == [(v, n + 1, lengths[v]) for v in (1, 2) for n in range(lengths[v])]
        assert file.startswith("keys") or lengths[1] % 2 == 0


def test_the_same_seed_gives_the_same_bytes_under_any_hash_seed(examples):
    """Twelve versions of the paper, and of the key, are typeset in several batches."""
    build = ["build", examples / "exam.yaml", "--seed", "9", "--versions", "12"]
    for hash_seed in ("1", "2"):
        command = [sys.executable, "-m", "quizgen", *build, "-o", hash_seed]
        subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": hash_seed}, check=True)
    assert contents("1") == contents("2")


def test_the_numbers_for_a_seed_are_pinned(examples):
    bank = quizgen.load(examples)
    ids = ["example-area", "example-sensitivity", "example-cutoffs", "example-case-study"]
    assert [bank[id].draw(7).key for id in ids] == [
        ["48"],
        ["0.751"],
        ["0.9960", "B"],
        ["47", "11", "23", "123", "0.671", "0.810", "0.734"],
    ]


def test_a_paper_holds_no_answer_seed_or_hint(run, write, pdf_pages):
    question = {
        "id": "secret-id", "text": "Q", "answer": "31337 + 1", "hint": "secret hint",
        "solution": "secret working", "slips": [{"value": "4242", "say": "secret slip"}],
    }  # fmt: skip
    run("build", write("secret-file.yaml", question), "--seed", "secret-seed", "-o", "out")
    files = contents("out/papers")
    seen = files["exam.html"].decode() + " ".join(pdf_pages("out/papers/exam.pdf"))
    assert not re.search("secret|31338|4242", seen)
    assert b"secret" not in files["exam.pdf"]
    assert [name for name, data in contents("out").items() if b"secret-seed" in data] == [
        "keys/record.json"
    ]


def test_the_right_option_leaves_no_trace_in_the_paper(run, write):
    for answer in ("x", "y"):
        question = {"text": "Q", "options": ["x", "y"], "answer": answer}
        run("build", write("q.yaml", question), "--seed", 1, "-o", answer)
    assert contents("x/papers") == contents("y/papers")


def test_the_record_holds_each_item_whole(run, examples):
    run("build", examples / "forms.yaml", "--seed", 3, "--format", "html", "-o", "out")
    bank = quizgen.load(examples / "forms.yaml")
    [version] = ExamFolder(Path("out")).read_record().exam.versions
    assert [q.item for q in version.questions] == [template.draw(3) for template in bank.values()]
    assert [name for name, _ in version.questions[0].item.variables] == ["h", "w"]


@pytest.mark.parametrize(("change", "said"), [({"format": 99}, "newer"), ({"exam": 1}, "damaged")])
def test_a_newer_or_damaged_record_is_refused(run, change, said):
    run("build", "--format", "html", "-o", "out")
    path = Path("out/keys/record.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(quizgen.QuizError, match=said):
        ExamFolder(Path("out")).read_record()


def test_a_used_folder_is_refused_or_set_aside(run, write):
    write("out/mine.txt", "keep")
    assert "--force" in run("build", "-o", "out", exit_code=1)
    assert contents("out") == {"mine.txt": b"keep"}
    run("build", "-o", "out", "--force", "--format", "html")
    assert contents("out.old") == {"mine.txt": b"keep"}
    assert "folder you are in" in run("build", "-o", ".", "--force", exit_code=1)


def test_a_build_that_fails_leaves_things_as_they_were(run, write, monkeypatch):
    def full_disk(job):
        yield job.folder.papers / "exam.html", b"half"
        raise OSError(28, "No space left on device", "exam.html")

    write("out/mine.txt", "keep")
    monkeypatch.setattr(html, "write", full_disk)
    assert "No space" in run("build", "-o", "out", "--force", "--format", "html", exit_code=1)
    assert contents(".") == {"out/mine.txt": b"keep"}


@pytest.mark.parametrize("cited", ["../outside.svg", "link.svg", "https://example.org/a.png"])
def test_a_question_reads_no_image_outside_its_folder(run, write, cited):
    outside = write("outside.svg", "<svg/>")
    path = write("in/q.yaml", {"text": f"![x]({cited})", "answer": "1"})
    Path("in/link.svg").symlink_to(outside)
    assert re.search("q.yaml:1:.*(outside this|not fetched)", run("build", path, exit_code=1))


def test_a_build_killed_halfway_leaves_the_earlier_files_whole(write):
    write("out/mine.txt", "keep")
    build = ["build", "--format", "html", "-o", "out", "--force"]
    assert subprocess.run([sys.executable, "-c", KILLED_AT_THE_KEY, *build]).returncode == 9
    assert list(Path().glob(".out.*/papers/exam.html"))
    assert contents("out") == {"mine.txt": b"keep"}


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_looped_link_as_the_folder_is_a_fault(run):
    Path("loop").symlink_to("loop")
    assert "leads nowhere" in run("build", "--format", "html", "-o", "loop", exit_code=1)
    run("build", "--format", "html", "-o", "loop/inside", exit_code=1)


def test_an_empty_seed_is_no_seed(run):
    run("build", "--seed", "", "--format", "html", "-o", "out")
    assert len(ExamFolder(Path("out")).read_record().seed) == 32
