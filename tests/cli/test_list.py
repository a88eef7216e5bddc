import pytest


def ids(listing):
    return {line.split()[0] for line in listing.split("\n\n")[0].splitlines()[1:]}


def test_it_lists_questions_topics_and_exams(run):
    listing = run("list")
    assert len(ids(listing)) >= 100
    assert "Topics: clinical, cutoffs" in listing
    assert "school-test" in listing.partition("Exams:")[2]


def test_filters_narrow_the_list(run, write):
    question = {"text": "Q", "answer": "1", "topic": "t", "level": "easy", "tags": ["x", "y"]}
    changes = {"a": {}, "b": {"topic": "u"}, "c": {"level": "hard"}, "d": {"tags": ["x"]}}
    path = write("q.yaml", [{"id": id, **question, **change} for id, change in changes.items()])
    assert ids(run("list", path, "--topic", "T")) == {"a", "c", "d"}
    assert ids(run("list", path, "--level", "easy", "--tag", "x", "--tag", "y")) == {"a", "b"}
    assert ids(run("list", path, "--tag", "x,y")) == {"a", "b", "c"}
    assert "No question fits" in run("list", path, "--topic", "u", "--level", "hard")


@pytest.mark.parametrize(("option", "typed"), [("--topic", "metric"), ("--tag", "shool")])
def test_a_misspelt_filter_gets_a_suggestion(run, option, typed):
    assert "did you mean" in run("list", option, typed, exit_code=1)


def test_it_lists_stories(run):
    found = ids(run("list", "--stories", "--tag", "rare"))
    assert ("card-fraud" in found, "spam" in found) == (True, False)
