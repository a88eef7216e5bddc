"""The keys of the reading topic."""

from tests.questions.keys.answers import derives
from tests.questions.keys.counts import SAMPLE, Counts, metric_named
from tests.questions.keys.page import look_up
from tests.questions.keys.stories import SHARES


@derives("matrix-from-counts")
def matrix_from_counts(page):
    return page.fill(page.stated_counts())


@derives("matrix-from-named-counts")
def matrix_from_named_counts(page):
    tp = page.number("# true positives")
    fp = page.number("# false positives")
    fn = page.number("# false negatives")
    return page.fill(Counts(tp=tp, fp=fp, fn=fn, tn=page.number("# results") - tp - fp - fn))


@derives("matrix-from-story")
def matrix_from_story(page):
    positives, tp = page.numbers(r"#\D*ACTUAL_YES, # PREDICTED_YES")
    negatives, tn = page.numbers(r"#\D*ACTUAL_NO, # PREDICTED_NO")
    return page.fill(Counts(tp=tp, fp=negatives - tn, fn=positives - tp, tn=tn))


@derives("matrix-from-predictions")
def matrix_from_predictions(page):
    total, flagged, tp = page.numbers(r"of #\D*# PREDICTED_YES, and # of these ACTUAL_YES")
    fn = page.number("PREDICTED_NO, # ACTUAL_YES")
    return page.fill(Counts(tp=tp, fp=flagged - tp, fn=fn, tn=total - flagged - fn))


@derives("matrix-from-totals")
def matrix_from_totals(page):
    total, positives = page.numbers(r"of #\D*# ACTUAL_YES")
    flagged, tn = page.number("# PREDICTED_YES"), page.number("# true negatives")
    fn = total - flagged - tn
    tp = positives - fn
    return page.fill(Counts(tp=tp, fp=flagged - tp, fn=fn, tn=tn))


def listed_cases(page):
    positive = page.positive
    cases = [(row["Predicted"] == positive, row["Actual"] == positive) for row in page.table()]
    return Counts.from_cases(cases)


@derives("matrix-from-cases")
def matrix_from_cases(page):
    return page.fill(listed_cases(page))


@derives("count-in-cases")
def count_in_cases(page):
    return [listed_cases(page).named_in(question) for question in page.questions]


@derives("read-one-cell", "change-positive-class")
def read_the_table(page):
    return [page.counts().named_in(question) for question in page.questions]


def right_or_wrong(counts, question):
    return look_up({"are correct": counts.correct, "are wrong": counts.wrong}, question)


@derives("count-correct")
def count_correct(page):
    return [right_or_wrong(page.counts(), page.question)]


@derives("count-right-or-wrong")
def count_right_or_wrong(page):
    return [right_or_wrong(page.stated_counts(), page.question)]


@derives("count-actual-class")
def count_actual_class(page):
    counts = page.counts()
    [asked] = page.story.meanings(page.question)
    return [{"ACTUAL_YES": counts.tp + counts.fn, "ACTUAL_NO": counts.fp + counts.tn}[asked]]


@derives("count-predicted-class")
def count_predicted_class(page):
    counts = page.matrix().against_rest(page.find(r'the prediction "([^"]+)"'))
    return [counts.tp + counts.fp]


@derives("other-layout")
def other_layout(page):
    given, empty = page.of_kind("grid")
    assert given.row_title != empty.row_title
    assert empty.row_title.lower() == page.find(r"puts the (\w+) classes in the rows")
    return page.fill(page.counts())


@derives("misread-layout")
def misread_layout(page):
    transposed = Counts(tp=SAMPLE.tp, fp=SAMPLE.fn, fn=SAMPLE.fp, tn=SAMPLE.tn)
    found = transposed.named_in(page.find(r'works out the "([^"]+)"'))
    return [page.options_where(lambda option: SAMPLE.named_in(option) == found)]


@derives("metric-after-class-change")
def metric_after_class_change(page):
    first = SAMPLE.named_in(page.question)
    second = Counts(tp=SAMPLE.tn, fp=SAMPLE.fn, fn=SAMPLE.fp, tn=SAMPLE.tp)
    return [page.options_where(lambda option: second.named_in(option) == first)]


@derives("row-or-column")
def row_or_column(page):
    [grid] = page.of_kind("grid")
    [group] = [given for (given, _), name in SHARES.items() if name == metric_named(page.question)]
    axis, side = group.split("_")
    line = "row" if grid.row_title.upper() == axis else "column"
    [negative] = set(grid.row_labels) - {page.positive}
    return [f'The {line} labelled "{page.positive if side == "YES" else negative}"']


@derives("find-the-denominator")
def find_the_denominator(page):
    counts = page.counts()
    denominators = {"recall": counts.tp + counts.fn, "precision": counts.tp + counts.fp}
    return [denominators[metric_named(page.question)]]
