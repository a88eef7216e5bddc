"""A corrections file in the wrong place, or under the wrong name."""

from pathlib import Path

import pytest

REPLIES = "id,1,2,3,4\n1,C,0.8,recall,2\n"
ENTRY = "- {id: choice, accept: Two}"


@pytest.mark.parametrize(
    "name",
    [
        "out/results/corrections.yaml",
        "out/keys/corrections.yml",
        "out/correction.yaml",
        "out/corections.yaml",
        "out/corrections.txt",
        "out/corrections",
        "out/corrections (1).yaml",
        "out/corrections.yaml.yaml",
        "out/corrections.yaml.rtf",
        "corrections.yaml",
        "out-corrections.yaml",
        "typed/Corrections.yaml.txt",
    ],
)
def test_it_stops_the_marking(folder, write, name):
    folder.build()
    write(name, ENTRY)
    said = folder.grade(REPLIES, name="typed/r.csv", exit_code=1)
    assert f"{Path(name)}: this is not read as corrections" in said
    Path(name).rename("out/corrections.yaml")
    folder.grade(None, name="typed/r.csv")
    assert folder.totals == {"1": 5}


@pytest.mark.parametrize("name", ["corrections.yml", "Corrections.yaml.txt"])
def test_the_usual_other_endings_are_read_and_named(folder, write, name):
    folder.build()
    write(f"out/{name}", ENTRY)
    assert f"{name} is read as corrections.yaml" in folder.grade(REPLIES)
    assert folder.totals == {"1": 5}


def test_a_second_file_is_named(folder, write):
    folder.build().grade(REPLIES)
    write("out/results/corrections.yaml", ENTRY)
    assert f"{Path('out/results/corrections.yaml')} is not read" in folder.correct("# None.")


@pytest.mark.parametrize(
    "name",
    ["error-correction.yaml", "connections.yaml", "corrections.pdf", "out/corrections.yaml.bak"],
)
def test_other_files_are_left_in_peace(folder, write, name):
    folder.build()
    write(name, ENTRY)
    assert "correction" not in folder.grade(REPLIES)


def test_a_follow_up_does_not_take_its_exams_corrections_for_its_own(folder, run, write):
    folder.build().grade("id,1,2,3,4\n1,A,0.8,recall,2\n")
    folder.correct(ENTRY)
    run("grade", "out", "--follow-up", "--no-feedback")
    run("grade", "out/follow-up", write("later.csv", "id,1\n1,B\n"), "--no-feedback")
