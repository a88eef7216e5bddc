import pytest

from quizgen import QuizError
from quizgen.exams.sources import find_blueprint


@pytest.fixture
def exam(write):
    bank = [
        {"id": f"q{n}", "topic": "odd" if n % 2 else "even", "text": "Q", "answer": str(n)}
        for n in range(8)
    ]
    bank.append({"id": "two", "text": "Q", "parts": [{"answer": "1"}, {"answer": "2", "marks": 3}]})
    write("bank.yaml", bank)

    def exam(**keys):
        write("exam.yaml", {"title": "T", "bank": ["bank.yaml"], **keys})
        return find_blueprint(["exam.yaml"], 1, None)

    return exam


def ids(version):
    return [question.item.id for question in version.questions]


def test_marks_rescale_the_parts(exam):
    [question] = exam(questions=[{"id": "two", "marks": 2}]).version(1, 1).questions
    assert [part.marks for part in question.item.parts] == [0.5, 1.5]


def test_a_pick_leaves_out_what_is_named_elsewhere(exam):
    version = exam(questions=[{"topic": "odd", "count": 3}, "q3"]).version(1, 1)
    assert ids(version) == ["q1", "q5", "q7", "q3"]


def test_shuffled_versions_hold_the_same_templates(exam):
    shuffled = exam(questions=[{"topic": "even", "count": 3}, "q1"], shuffle=True)
    orders = [ids(shuffled.version(1, number)) for number in range(1, 9)]
    assert len(set(map(tuple, orders))) > 1
    assert len(set(map(frozenset, orders))) == 1


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"questions": ["twoo"]}, 'did you mean "two"'),
        ({"questions": [{"topic": "oddd"}]}, 'did you mean "odd"'),
        ({"questions": [{"topic": "odd", "count": 5}]}, "only 4"),
        ({"questions": [{"either": ["q1", "two"]}]}, "equal marks"),
        ({"sections": [{"answer_any": 1, "questions": ["q1", "two"]}]}, "equal marks"),
        ({"questions": ["q1"], "words": {"Nmae": "Navn"}}, 'did you mean "Name"'),
        ({}, '"questions" or "sections"'),
    ],
)
def test_faults_name_their_cause(exam, keys, said):
    with pytest.raises(QuizError, match=rf"exam.yaml:\d+:\d+: .*{said}"):
        exam(**keys)


def test_a_pick_that_some_seed_would_make_unequal_is_always_refused(write):
    bank = [{"id": f"q{n}", "topic": "t", "text": "Q", "answer": "1"} for n in range(20)]
    write("bank.yaml", [*bank, {**bank[0], "id": "heavy", "marks": 3}])
    section = {"answer_any": 1, "questions": [{"topic": "t", "count": 2}]}
    write("exam.yaml", {"title": "T", "bank": "bank.yaml", "sections": [section]})
    for seed in range(5):
        with pytest.raises(QuizError, match=r"equal marks .*heavy has 3"):
            find_blueprint(["exam.yaml"], seed, None)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"questions": ["bank.yaml"]}, r"is a file; write \{count: 9\} here"),
        ({"questions": ["bank.yaml"], "bank": []}, 'name it under "bank", and write'),
        ({"questions": ["q1"], "words": {"Roll no": "Nr."}}, 'in "fields"; docs/words.yaml'),
        ({"questions": ["q1"], "total_marks": 25}, "the total is added up"),
    ],
)
def test_a_likely_mistake_gets_its_remedy(exam, keys, said):
    with pytest.raises(QuizError, match=said):
        exam(**keys)


def test_a_count_alone_asks_the_whole_bank(exam):
    asked = ids(exam(questions=[{"count": 9}]).version(1, 1))
    assert asked == [*(f"q{n}" for n in range(8)), "two"]


def test_building_over_an_exam_gives_the_command_for_another_format(run, write):
    write("q.yaml", {"text": "Q", "answer": "1"})
    run("build", "q.yaml", "--format", "html", "-o", "out")
    said = run("build", "q.yaml", "--format", "docx", "-o", "out", exit_code=1)
    assert "exam.docx" in run(*said.partition("run quizgen ")[2].split())
