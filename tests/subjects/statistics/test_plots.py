"""Plots, read back from their text forms and their pictures, against NumPy and SciPy."""

import re
from html import unescape
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from quizgen.errors import QuizError
from quizgen.items import plain
from quizgen.items.document import figures
from quizgen.subjects import FUNCTIONS

WHOLE_NUMBERS = st.lists(st.integers(-40, 90), min_size=1, max_size=30)


def plotted(name, *arguments, **options):
    [figure] = figures(FUNCTIONS[name].call(*arguments, **options).blocks())
    return figure


def rows(figure):
    return [[plain.inlines(cell) for cell in row] for row in figure.table.rows]


def numbers(text):
    return [float(each) for each in re.findall(r"-?[\d.]*\d", text.replace("−", "-"))]


def shapes(figure, kind):
    return [shape for shape in figure.plot.shapes if shape.kind == kind]


@pytest.fixture
def drawn(template):
    def drawn(call):
        variables = {"many": "[uniform(0, 50) for n in integers(1, 1000)]"}
        question = {"variables": variables, "text": f"{{{{ {call} }}}}", "answer": 1}
        return figures(template(question).draw(1).text)[0]

    return drawn


@given(WHOLE_NUMBERS)
def test_a_box_has_numpys_quartiles_and_tukeys_whiskers(values):
    figure = plotted("boxplot", tuple(values))
    lower, middle, upper = np.quantile(values, [0.25, 0.5, 0.75])
    outside = [v for v in values if max(lower - v, v - upper) > 1.5 * (upper - lower)]
    inside = [lower, upper, *(v for v in values if v not in outside)]
    expected = [min(inside), lower, middle, upper, max(inside)]
    assert [numbers(row[1])[0] for row in rows(figure)[:5]] == pytest.approx(expected, abs=0.051)
    [box], [cloud] = shapes(figure, "box"), shapes(figure, "cloud")
    assert (box.start[0], box.end[0]) == (lower, upper)
    assert [x for x, _ in cloud.points] == sorted(outside)


@given(WHOLE_NUMBERS, st.sampled_from([None, 5, 7]))
def test_a_histogram_has_numpys_counts(values, width):
    figure = plotted("histogram", tuple(values), width=width)
    spans = [numbers(span) for span, _ in rows(figure)]
    assert max(values) < spans[-1][1]
    counts, _ = np.histogram(values, [spans[0][0], *(right for _, right in spans)])
    assert [int(count) for _, count in rows(figure)] == list(counts)
    assert [box.end[1] for box in shapes(figure, "box")] == [n for n in counts if n]
    assert sum(counts) == len(values)


@pytest.mark.parametrize(
    ("curve", "oracle", "edge"),
    [
        ('"normal", 170, 7.5', stats.norm(170, 7.5), 180),
        ('"t", 4', stats.t(4), 1.5),
        ('"chi2", 6', stats.chi2(6), 10.6),
        ('"f", 5, 20', stats.f(5, 20), 2.2),
    ],
)
def test_a_curve_has_scipys_shape_and_is_shaded_from_its_edge(drawn, curve, oracle, edge):
    figure = drawn(f"density_curve({curve}, above={edge})")
    xs, heights = np.array(shapes(figure, "line")[-1].points[1:]).T
    assert heights == pytest.approx(oracle.pdf(xs) / oracle.pdf(xs).max(), abs=1e-3)
    [area] = shapes(figure, "area")
    assert (area.points[0][0], area.points[-1][0]) == (edge, figure.plot.across.high)
    assert figure.alt.endswith(f"to the right of {edge}.")


def test_a_fitted_line_is_numpys_and_stays_in_the_frame(drawn):
    x, y = [1, 2, 4, 7], [30, 22, 19, 3]
    figure = drawn(f"scatter({x}, {y}, line=fit_line({x}, {y}))")
    [line], up = shapes(figure, "line"), figure.plot.up
    for across, height in line.points:
        assert height == pytest.approx(np.polyval(np.polyfit(x, y, 1), across))
        assert up.low <= height <= up.high


def test_the_words_for_a_line_tell_no_more_than_the_eye_sees(drawn):
    call = "scatter([1], [45], slope=4.71, intercept=40.33, x_limits=[0, 7], y_limits=[40, 75])"
    assert drawn(call).alt.endswith("from about (0, 40.5) to about (7, 73.5).")


def test_paths_and_a_line_have_their_own_dashes_and_are_told_in_words(drawn):
    paths = "[[[1, 1], [4, 1], [4, 5]], [[n, n^2] for n in integers(-6, 6)]]"
    figure = drawn(f'scatter([1], [1], slope=1, intercept=0, paths={paths}, path_names=["L", ""])')
    lines = ElementTree.fromstring(figure.picture.data).findall("{*}polyline")[:3]
    assert [len(line.get("points").split()) for line in lines] == [2, 3, 13]
    assert len({line.get("stroke-dasharray") for line in lines}) == 3
    assert figure.plot.across.low < -6 and figure.plot.up.high > 36
    assert "of 1 point." in figure.alt
    assert "A dashed line (L) joins (1, 1), (4, 1), (4, 5)." in figure.alt
    assert re.search(r"A dotted line passes through \(−6, 36\), .*, \(6, 36\)\.$", figure.alt)


def test_limits_set_the_axes_and_the_line_ends_at_them(drawn):
    call = "scatter([1, 7], [2, 3], slope=10, intercept=0, x_limits=[0, 8], y_limits=[0, 20])"
    plot = drawn(call).plot
    assert (plot.across.low, plot.across.high, plot.up.low, plot.up.high) == (0, 8, 0, 20)
    assert plot.shapes[0].points == ((0, 0), (2, 20))


def test_the_order_of_the_points_tells_nothing():
    one = plotted("scatter", (5, 1, 3), (2, 2, 9), labels=("P", "Q", "R"), classes=("b", "a", ""))
    other = plotted("scatter", (3, 1, 5), (9, 2, 2), labels=("R", "Q", "P"), classes=("", "a", "b"))
    assert one == other
    assert rows(one) == [["Q", "1", "2", "a"], ["R", "3", "9", ""], ["P", "5", "2", "b"]]


def test_a_thousand_points_are_counted_in_squares_and_drawn_as_one_element(drawn):
    figure = drawn("scatter(many, many[::-1])")
    assert len(figure.table.rows) < 100
    assert sum(int(row[2]) for row in rows(figure)) == 1000
    assert len(ElementTree.fromstring(figure.picture.data)) < 30


@pytest.mark.parametrize(
    "data",
    ["[0]", "[5, 5, 5]", "[-2.5]", "[1e20, 7e20]", "[1e-9, 4e-9]", "[1e9 + 1, 1e9 + 2]", "many"],
)
@pytest.mark.parametrize("call", ["scatter(#, #)", "boxplot(#)", "histogram(#)"])
def test_awkward_data_lie_inside_an_axis_with_distinct_numbers(drawn, call, data):
    figure = drawn(call.replace("#", data))
    across = figure.plot.across
    labels = [label for _, label in across.ticks]
    assert len(set(labels)) == len(labels) > 0
    points = [p for s in figure.plot.shapes for p in getattr(s, "points", None) or corners(s)]
    assert points and all(across.low <= x <= across.high for x, _ in points)
    assert not re.search("median|quartile|mean|correlat|slope", plain.spoken(figure), re.I)


def corners(shape):
    return (shape.start, shape.end) if shape.kind == "box" else ()


def test_bars_with_long_labels_lie_down_and_keep_their_text():
    labels = ("<b>Walk & run</b>", "Bus, tram and train", "Car as a passenger", "Other")
    figure = plotted("bar_chart", labels, (12, -3, 0, 7))
    assert [box.end[0] for box in shapes(figure, "box")] == [12, -3, 0, 7]
    assert set(labels) <= set(ElementTree.fromstring(figure.picture.data).itertext())
    assert rows(figure)[1] == ["Bus, tram and train", "−3"]


@pytest.mark.parametrize(
    ("call", "told"),
    [
        ("scatter([1, 2], [1])", "equally long"),
        ("scatter([1], [1], slope=2)", "both slope and intercept"),
        ("scatter([1], [1], line=[1, 2])", "fit_line"),
        ('scatter([1, 2], [1, 2], labels=["A"])', "one entry for each point"),
        ("scatter(many, many, classes=many)", "too many classes"),
        ("scatter([1e15, 1e15 + 0.001], [1, 2])", "too close together"),
        ("scatter([1], [1], paths=[[0, 0], [1, 1]])", "must be two numbers"),
        ("scatter([1], [1], paths=[[[0, 0]]])", "two points or more"),
        ("scatter([1], [1], paths=[[[0, 0], [1, n]] for n in integers(1, 5)])", "too many paths"),
        ("scatter([1], [1], paths=[[[0, 0], [9, 1]]], x_limits=[0, 5])", "outside x_limits"),
        ("scatter([1], [1], y_limits=[5, 0])", "lower end first"),
        ("scatter([1], [1], slope=0, intercept=9, y_limits=[0, 5])", "line lies outside"),
        ("boxplot([])", "empty list"),
        ("boxplot(1, 2, 3)", "a list"),
        ("boxplot([10^120])", "too large or too small"),
        ("histogram(many, width=0.0001)", "too many bars"),
        ("histogram(many, width=0)", "above 0"),
        ('density_curve("chisq", 3)', "chi2"),
        ('density_curve("f", 3)', "df1, df2"),
        ('density_curve("t", 3, between=[2, 1])', "lower end"),
    ],
)
def test_a_mistake_is_named_with_its_line(drawn, call, told):
    with pytest.raises(QuizError, match=rf"q\.yaml:\d+.*{told}"):
        drawn(call)


def test_word_and_the_lmss_get_the_text_form(write, run):
    text = '{{ bar_chart(["Red", "Blue"], [3, 8], axes=["Colour", "Cars"]) }}\nHow many are red?'
    write("q.yaml", {"text": text, "answer": 3})
    run("build", "q.yaml", "--format", "docx", "-o", "out")
    run("export", "q.yaml", "--to", "moodle", "-o", "bank.xml")
    run("export", "q.yaml", "--to", "canvas", "-o", "bank.zip")
    written = [Path("bank.xml").read_bytes()]
    for archive in map(ZipFile, ("out/papers/exam.docx", "bank.zip")):
        written.append(b"".join(archive.read(n) for n in archive.namelist() if n.endswith(".xml")))
    assert all("Colour, Cars. Red, 3. Blue, 8." in unescape(each.decode()) for each in written)


def test_long_titles_and_labels_stay_in_the_picture(browser):
    title = "Mean concentration of dissolved oxygen (mg per litre)"
    one = plotted("scatter", (1, 9), (1, 9), labels=("", "Upper reservoir"), axes=(title, title))
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        for figure in one, plotted("boxplot", (-2000000, 3000000), axis=title):
            page.set_content(figure.picture.data.decode())
            frame = page.locator("svg").bounding_box()
            for box in (text.bounding_box() for text in page.locator("text").all()):
                for start, size in ("x", "width"), ("y", "height"):
                    assert -2 < box[start] - frame[start] < frame[size] - box[size] + 2
