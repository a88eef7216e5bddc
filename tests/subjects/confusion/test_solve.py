import json

import pytest


def solved(run, *arguments):
    return json.loads(run("solve", *arguments, "--json"))


@pytest.mark.parametrize(
    "arguments",
    [
        ("--matrix", "40,10;20,30", "--rows", "actual"),
        ("--matrix", "40,20;10,30", "--rows", "Predicted"),
        ("--matrix", " 40 10 ; 20 30; ", "--rows", "actual"),
        ("--matrix", "[[40, 10],\r\n [20, 30]]", "--rows", "actual"),
        ("--tp", 40, "--fn", 10, "--fp", 20, "--tn", 30),
        ("--tp", 40, "--fn", 10, "--fp", 20, "--tn", 30, "--rows", "predicted"),
    ],
)
def test_every_way_of_giving_a_table_has_one_result(run, arguments):
    found = solved(run, *arguments, "--beta", 2)
    expected = {"fp": 20, "recall": 0.8, "ppv": 2 / 3, "kappa": 0.4, "lr_plus": 2, "fbeta": 10 / 13}
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_the_working_is_shown(run):
    shown = run("solve", "--matrix", "40,10;20,30", "--rows", "actual", "--labels", "Ill, Well")
    assert 'The positive class is "Ill".' in shown
    assert "Sensitivity = TP/(TP + FN) = 40/(40 + 10) = 40/50 = 0.8\n" in shown


def test_zero_over_zero_is_undefined_with_its_reason(run):
    cells = "--tp", 0, "--fp", 0, "--fn", 3, "--tn", 4
    assert "Precision is undefined: no case is predicted positive." in run("solve", *cells)
    assert [solved(run, *cells)[name] for name in ("precision", "recall")] == [None, 0]


@pytest.mark.parametrize("empty", ["0,0;0,0", "0,0,0;0,0,0;0,0,0"])
def test_an_empty_table_has_no_metrics(run, empty):
    assert set(solved(run, "--matrix", empty, "--rows", "actual").values()) == {0, None}


def test_many_classes(run):
    table = "--matrix", "4,1,1;6,2,2;3,0,6", "--rows", "actual", "--labels", "cat,fish,hen"
    found = solved(run, *table)
    assert (found["cat.precision"], found["macro_f1"]) == pytest.approx((4 / 13, 0.465), abs=5e-4)
    assert "cat and fish: 1 + 6 = 7, the most" in run("solve", *table)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--matrix", "40,10;20,30"), "--rows actual or --rows predicted"),
        (("--matrix", "1,200,10;20,30", "--rows", "actual"), "no separator inside a number"),
        (("--matrix", "0.8,0.2;0.1,0.9", "--rows", "actual"), '"0.8" is not a count'),
        (("--matrix", "1,-2;3,4", "--rows", "actual"), '"-2" is not a count'),
        (("--matrix", "1,2;3,4", "--rows", "actual", "--labels", "a"), "must be 2 names"),
        (("--matrix", "1,2;3,4", "--tp", 1), "give either"),
        (("--tp", 1, "--fp", 2), "add --fn and --tn"),
        ((), "give either"),
    ],
)
def test_a_table_that_is_not_clear_is_refused(run, arguments, said):
    assert said in run("solve", *arguments, exit_code=1)
