"""Program output against the programs themselves, and figures against their own numbers."""

import json
from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import classification_report, confusion_matrix

from quizgen.items import plain

FROM_R = json.loads(Path(__file__).with_name("r_output.json").read_bytes())["tables"]
ROW = st.lists(st.integers(1, 8) | st.integers(1, 300), min_size=3, max_size=3)


def lines(display):
    return plain.blocks(display.blocks()).splitlines()


def figure(display):
    return display.blocks()[0].content[0]


def drawn(display, tag):
    return fromstring(figure(display).picture.data).findall(f"{{*}}{tag}")


@pytest.mark.parametrize("printed", FROM_R, ids=lambda printed: str(printed["counts"]))
def test_r_and_caret_output_is_as_they_print_it(value, printed):
    (tp, fn), (fp, tn) = printed["counts"]
    call = f"matrix({tp}, {fp}, {fn}, {tn}, labels={printed['labels']}, rows='predicted')"
    assert lines(value(f"{call}.caret")) == printed["caret"]
    assert lines(value(f"{call}.r_table")) == ["> table(predicted, actual)", *printed["table"]]


@given(st.lists(ROW, min_size=3, max_size=3))
def test_scikit_learn_output_is_as_it_prints_it(value, counts):
    labels = ["Van", "A rather long name", "Car"]
    actual, predicted = zip(
        *(
            (labels[a], labels[p])
            for a, row in enumerate(counts)
            for p, count in enumerate(row)
            for _ in range(count)
        ),
        strict=True,
    )
    call = f"multiclass(labels={labels}, counts={counts})"
    report = classification_report(actual, predicted)
    array = repr(confusion_matrix(actual, predicted, labels=labels))
    assert lines(value(f"{call}.sklearn_report"))[1:] == report.splitlines()
    assert lines(value(f"{call}.sklearn"))[2:] == array.splitlines()


def test_a_two_class_array_has_the_negative_class_first(value):
    shown = lines(value("matrix(tp=4, fp=3, fn=2, tn=1, labels=['Yes', 'No']).sklearn"))
    assert [shown[0], *shown[2:]] == [
        ">>> classes = ['No', 'Yes']",
        "array([[1, 3],",
        "       [2, 4]])",
    ]


def test_the_list_of_cases_tallies_to_the_table(value):
    rows = lines(value("matrix(tp=4, fp=3, fn=2, tn=1, labels=['Y', 'N']).cases"))[1:]
    assert Counter("".join(row.split()[1:]) for row in rows) == {"YY": 4, "NY": 3, "YN": 2, "NN": 1}


def test_a_normalised_table_has_actual_classes_in_its_rows(value):
    [grid] = value("matrix(tp=3, fn=1, fp=2, tn=8, rows='predicted').normalised").blocks()
    assert (grid.row_title, grid.cells) == ("Actual", (("0.75", "0.25"), ("0.20", "0.80")))


def test_a_table_is_plotted_at_its_two_rates(value):
    plot = value("roc([0, 0], [1, 1], matrix(tp=8, fn=2, fp=3, tn=7))")
    (x0, y0), (x1, y1), (x, y) = (
        (float(dot.get("cx")), float(dot.get("cy"))) for dot in drawn(plot, "circle")
    )
    assert (x1 > x0, y1 < y0) == (True, True)
    assert ((x - x0) / (x1 - x0), (y - y0) / (y1 - y0)) == pytest.approx((0.3, 0.8))
    assert lines(plot)[-1].split() == ["Point", "R", "0.30", "0.80"]


def test_the_order_of_the_arguments_leaves_no_trace(value):
    good, poor = (
        "scores(positives=[3, 4], negatives=[1, 2])",
        "scores(positives=[1], negatives=[1])",
    )
    one = value(f"roc({good}, {poor}, [0, 1], [1, 0], names=['Q', 'P', 'S', 'R'])")
    other = value(f"roc([1, 0], {poor}, {good}, [0, 1], names=['R', 'P', 'Q', 'S'])")
    assert figure(one) == figure(other)


def test_curves_differ_by_more_than_colour(value):
    plot = value("roc(scores(), scores(total=50), scores(total=70))")
    curves = [line for line in drawn(plot, "polyline") if line.get("stroke-width") == "1.7"]
    assert {line.get("stroke") for line in curves} == {"#000"}
    assert len({line.get("stroke-dasharray") for line in curves}) == 3


def test_the_shaded_tails_are_described_but_not_named(value):
    plot = value("overlap([40, 100], [10, 70], 52, ['Ill', 'Well'])")
    assert len(drawn(plot, "polygon")) == 2
    assert [" ".join(line.split()) for line in lines(plot)[-2:]] == [
        'Shaded P 40 to 52, the tail of "Ill"',
        'Shaded Q 52 to 70, the tail of "Well"',
    ]


def test_a_label_stays_text_in_a_figure(value):
    texts = drawn(value("overlap(labels=['<b>&', 'x'])"), "text")
    assert "<b>&" in [text.text for text in texts]


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (
            "outcome('fn', story('flu-test')).cases",
            "patients who test negative and in fact have flu",
        ),
        ("outcome('fp').other_class.title", "false negative"),
        ("metric('precision', story('spam')).among", "emails that go to the spam folder"),
        ("metric('sensitivity').reverse.title", "precision"),
        ("metric('sensitivity').other_class.title", "specificity"),
        ("metric('specificity').complement.title", "false positive rate"),
    ],
)
def test_terms_are_put_in_a_story_s_words(value, asked, said):
    assert value(asked) == said


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("actual", ["Actual Ill [TP 40] [FN 10]", "Actual Well FP 20 TN 30"]),
        ("predicted", ["Predicted Ill [TP 40] FP 20", "Predicted Well [FN 10] TN 30"]),
    ],
)
def test_the_working_names_the_cells_and_the_question_does_not(value, rows, expected):
    call = f"matrix(tp=40, fp=20, fn=10, tn=30, labels=['Ill', 'Well'], rows='{rows}')"
    assert [
        " ".join(line.split()) for line in lines(value(f"{call}.recall.working"))[1:3]
    ] == expected
    assert "FP 20" in "".join(lines(value(f"{call}.labelled")))
    assert "FP" not in "".join(lines(value(call)))
