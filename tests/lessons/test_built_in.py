"""The keys of the confusion lessons, worked out again from what the student is shown."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations
from statistics import mean

import pytest
from sklearn import metrics

from quizgen.grading.marking import mark
from quizgen.items import plain
from quizgen.items.document import Grid, Table
from quizgen.lessons import built_in_lessons
from quizgen.lessons.drawn import Exercise, Reading
from quizgen.lessons.plan import LessonPlan
from tests.lessons.draws import LESSONS, SEEDS, draws


def guided(id):
    steps = (step for drawn in draws(id) for step in drawn.steps)
    items = [step.item for step in steps if isinstance(step, Exercise) and step.is_guided]
    assert len(items) == len(SEEDS)
    return items


def cells(item):
    """Each cell of its table, by its actual and predicted labels."""
    (grid,) = (block for block in item.text if isinstance(block, Grid))
    found = {}
    for row, line in zip(grid.row_labels, grid.cells, strict=True):
        for column, cell in zip(grid.column_labels, line, strict=True):
            found[(column, row) if grid.row_title == "Predicted" else (row, column)] = Fraction(
                cell
            )
    return found


def counts(item):
    """TP, FP, FN and TN, with the class that the text calls positive against the rest."""
    (positive,) = re.findall(r'"([^"]+)" is the positive class', plain.blocks(item.text))
    sums = Counter()
    for (truth, said), count in cells(item).items():
        sums[said == positive, truth == positive] += int(count)
    return sums[True, True], sums[True, False], sums[False, True], sums[False, False]


def cases(tp, fp, fn, tn):
    """The actual and the predicted classes, as scikit-learn takes them."""
    return [1] * tp + [0] * fp + [1] * fn + [0] * tn, [1] * (tp + fp) + [0] * (fn + tn)


def rows(item):
    """The numbers in each row of its plain table, after the row's label."""
    (table,) = (block for block in item.text if isinstance(block, Table))
    return [numbers_in(" ".join(map(plain.inlines, row[1:]))) for row in table.rows]


def numbers_in(text):
    return [Fraction(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


def numbers(item):
    return numbers_in(plain.blocks(item.text))


def assert_right(item, *answers):
    """An answer is a number, or the text of an option."""
    replies = []
    for blank, answer in zip(item.blanks, answers, strict=True):
        letters = {plain.inlines(text): letter for letter, text in blank.lettered_options}
        replies.append(letters[answer] if letters else f"{float(answer):.6g}")
    assert {verdict.status for verdict in mark(item, replies).blanks} == {"right"}, replies


def test_the_steps_on_the_four_outcomes():
    for item in guided("four-outcomes"):
        said, truth = re.findall(r"is (spam|not spam)\.", plain.blocks(item.text))
        side = "positive" if said == "spam" else "negative"
        verdict, word = ("Right", "True") if said == truth else ("Wrong", "False")
        assert_right(item, side.title(), verdict, f"{word} {side}")


def test_the_steps_from_a_story_to_the_table():
    for item in guided("the-table"):
        spam, tp, others, tn = numbers(item)
        fn, fp = spam - tp, others - tn
        assert item.parts[-1].answer.table.row_title == "Predicted"
        assert_right(item, tp, fn, fp, tp, fp, fn, tn)


def balanced_accuracy(tp, fp, fn, tn):
    return tp / (tp + fn), tn / (tn + fp), metrics.balanced_accuracy_score(*cases(tp, fp, fn, tn))


def kappa(*counts):
    actual, predicted = cases(*counts)
    by_luck = mean(truth == said for truth in actual for said in predicted)
    pair = actual, predicted
    return metrics.accuracy_score(*pair), by_luck, metrics.cohen_kappa_score(*pair)


def mcc(tp, fp, fn, tn):
    totals = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
    return tp * tn - fp * fn, totals, metrics.matthews_corrcoef(*cases(tp, fp, fn, tn))


FROM_A_TABLE = {
    "rows-and-columns": lambda tp, fp, fn, tn: ("In the columns", fp, tp + fp, tp + fn),
    "accuracy": lambda tp, fp, fn, tn: (tp + tn, 200, (tp + tn) / 2, (fp + fn) / 2),
    "precision": lambda tp, fp, fn, tn: (tp + fp, tp, tp / (tp + fp)),
    "recall": lambda tp, fp, fn, tn: (tp + fn, tp, tp / (tp + fn), tp / (tp + fp)),
    "specificity": lambda tp, fp, fn, tn: (tn + fp, tn, tn / (tn + fp)),
    "npv": lambda tp, fp, fn, tn: ('The column "Not spam"', tn + fn, tn / (tn + fn)),
    "false-rates": lambda tp, fp, fn, tn: (tn + fp, fp / (tn + fp), fn / (tp + fn)),
    "positive-class": lambda tp, fp, fn, tn: (tp, fn, tp / (tp + fn)),
    "testing-a-claim": lambda tp, fp, fn, tn: (tp / (tp + fn), tn / (tn + fp), "False"),
    "balanced-accuracy": balanced_accuracy,
    "kappa": kappa,
    "kappa-and-mcc": mcc,
    "conditional-probability": lambda tp, fp, fn, tn: (
        "P(ill | test positive)",
        tp + fp,
        tp / (tp + fp),
    ),
    "one-against-the-rest": lambda tp, fp, fn, tn: (fn, fp, tn, tp / (tp + fp)),
}


@pytest.mark.parametrize("id", FROM_A_TABLE)
def test_the_steps_that_read_a_table(id):
    for item in guided(id):
        assert_right(item, *FROM_A_TABLE[id](*counts(item)))


def test_the_steps_on_f1():
    for item in guided("f1"):
        p, r = numbers(item)
        assert_right(item, 2 * p * r, p + r, 2 / (1 / p + 1 / r))


def test_the_steps_on_costs():
    worse = {
        "Shark": ('It says "No shark", but there is one.', "A false negative", "Recall"),
        "Safe": ('It says "Safe", but the water is bad.', "A false positive", "Precision"),
    }
    stories = {re.search(r'"(\w+)"', item.as_text())[1]: item for item in guided("costly-errors")}
    for positive, answers in worse.items():
        assert_right(stories[positive], *answers)


def test_the_steps_on_a_rare_class():
    for item in guided("rare-classes"):
        phones, broken = numbers(item)
        assert_right(item, phones - broken, 100 - 100 * broken / phones, "0", "Undefined")


def test_the_steps_back_to_a_count():
    for item in guided("working-back"):
        spam, recall = numbers(item)
        assert_right(item, spam * recall / 100, spam * (100 - recall) / 100)


def test_the_steps_on_overfitting():
    for item in guided("overfitting"):
        gaps, tests = zip(*((train - test, test) for train, test in rows(item)), strict=True)
        overfitted, best = (1 + each.index(max(each)) for each in (gaps, tests))
        assert_right(item, gaps[0], f"Model {overfitted}", f"Model {best}")


def test_the_steps_on_the_types_of_error():
    for item in guided("type-errors"):
        null, decided, truth = re.findall(r"is (safe|unsafe)\.", plain.blocks(item.text))
        holds, kept = truth == null, decided == null
        error = {(True, False): "A Type I error", (False, True): "A Type II error"}[holds, kept]
        first = "It is true" if holds else "It is false"
        assert_right(item, first, "She keeps it" if kept else "She rejects it", error)


def test_the_steps_on_f_beta():
    for item in guided("f-beta"):
        p, r, beta = numbers(item)
        weight = beta * beta
        harmonic_mean = (1 + weight) / (1 / p + weight / r)
        assert_right(item, weight, (1 + weight) * p * r, weight * p + r, harmonic_mean)


def test_the_steps_to_a_predictive_value():
    for item in guided("predictive-values"):
        sensitivity, specificity, prevalence, people = numbers(item)
        ill = people * prevalence / 100
        tp, fp = ill * sensitivity / 100, (people - ill) * (100 - specificity) / 100
        assert_right(item, ill, tp, fp, 100 * tp / (tp + fp))


def test_the_steps_on_likelihood_ratios():
    for item in guided("likelihood-ratios"):
        found, cleared = (rate / 100 for rate in numbers(item))
        assert_right(item, 1 - cleared, found / (1 - cleared), 1 - found, (1 - found) / cleared)


def test_the_steps_on_odds():
    for item in guided("odds"):
        ill, ratio = numbers(item)
        well = 100 - ill
        by_bayes = 100 * ill * ratio / (ill * ratio + well)
        assert_right(item, ill / well, ill * ratio / well, by_bayes)


def test_the_steps_on_two_tests():
    for item in guided("two-tests"):
        assert "at least one" in plain.blocks(item.text)
        (finds, clears), (also_finds, also_clears) = rows(item)
        found = finds + also_finds - finds * also_finds
        assert_right(item, 1 - found, found, clears * also_clears)


def test_the_steps_on_a_cutoff():
    def reaching(scores, cutoff):
        return sum(score >= cutoff for score in scores)

    for item in guided("moving-the-cutoff"):
        spam, others = rows(item)
        cutoff, (moved,) = numbers(item)[0], numbers_in(plain.blocks(item.parts[2].prompt))
        assert cutoff in spam
        tp, fp = reaching(spam, cutoff), reaching(others, cutoff)
        gains = reaching(spam, moved) - tp, fp - reaching(others, moved)
        assert all(gains)
        assert_right(item, tp, fp, *("It rises" if gain > 0 else "It falls" for gain in gains))


def test_the_steps_on_two_curves():
    for item in guided("overlapping-curves"):
        shown = item.as_text()
        assert "positive at or below the cutoff" in shown
        (region,) = re.findall(r"Region (\w)", shown)
        (cutoff,) = re.findall(r"Cutoff\W+(\d+)", shown)
        end, curve = re.search(
            rf'Shaded {region}\W+\d+ to (\d+), the tail of "(\w+)"', shown
        ).groups()
        outcome = {("Well", True): "False positives", ("Ill", False): "False negatives"}
        rarer = "False negatives" if "moves to the right" in shown else "False positives"
        assert_right(item, curve, outcome[curve, int(end) <= int(cutoff)], rarer)


def test_the_steps_on_an_roc_point():
    for item in guided("roc"):
        tp, fp, fn, tn = counts(item)
        lowered = "lower" in plain.blocks(item.parts[2].prompt)
        way = "Up and to the right" if lowered else "Down and to the left"
        assert_right(item, fp / (fp + tn), tp / (tp + fn), way)


def test_the_steps_on_the_auc():
    for item in guided("auc"):
        spam, others = rows(item)
        assert set(spam) & set(others)
        actual = [1] * len(spam) + [0] * len(others)
        auc = metrics.roc_auc_score(actual, [float(score) for score in spam + others])
        pairs = len(spam) * len(others)
        assert_right(item, pairs, auc * pairs, auc)


def test_the_steps_on_several_classes():
    for item in guided("several-classes"):
        table, labels = cells(item), ("Bus", "Car", "Van")
        pair = max(combinations(labels, 2), key=lambda pair: table[pair] + table[pair[::-1]])
        largest = max((cell for cell in table if cell[0] != cell[1]), key=table.get)
        assert set(largest) != set(pair)
        correct = sum(table[label, label] for label in labels)
        assert_right(item, table["Bus", "Van"], correct, " and ".join(pair))


def test_the_steps_on_a_table_of_shares():
    for item in guided("normalised-tables"):
        shares = cells(item)
        sizes = dict(zip(("Bus", "Car", "Van"), numbers(item), strict=False))
        correct = sum(shares[label, label] * size for label, size in sizes.items())
        assert_right(item, shares["Van", "Van"], shares["Bus", "Van"] * sizes["Bus"], correct)


def test_the_steps_on_averages():
    for item in guided("class-averages"):
        of_each_case = [f1 for support, f1 in rows(item) for _ in range(int(support))]
        macro = mean(f1 for _, f1 in rows(item))
        assert_right(item, macro, sum(of_each_case), mean(of_each_case))


def test_the_steps_on_an_array():
    for item in guided("software-output"):
        assert "['Not spam', 'Spam']" in plain.blocks(item.text)
        _, fp, _, tp = numbers(item)
        assert_right(item, 'Actual "Not spam"', tp, fp, tp / (tp + fp))


def test_the_steps_on_a_report():
    for item in guided("software-reports"):
        lines = re.findall(r"(Spam|Not spam) +(\d.*)", plain.blocks(item.text))
        report = {label: numbers_in(line) for label, line in lines}
        (_, recall, _, support), (_, specificity, _, _) = report["Spam"], report["Not spam"]
        assert_right(item, recall, specificity, round(recall * support))


@pytest.mark.parametrize("id", list(built_in_lessons())[:11])
def test_a_school_lessons_questions_are_on_that_lesson(id):
    assert {each.lesson for each in LessonPlan(LESSONS[id]).questions.values()} == {id}


@pytest.mark.parametrize("id", ["precision", "recall"])
def test_a_rate_is_shown_in_both_layouts_and_then_asked_for(id):
    for drawn in draws(id):
        blocks = (b for step in drawn.steps if isinstance(step, Reading) for b in step.text)
        assert {b.row_title for b in blocks if isinstance(b, Grid)} == {"Predicted", "Actual"}
        assert f"the {id}" in drawn.exercises[-1].as_text()


def test_the_feedback_on_precision_does_not_name_recall():
    for item in guided("precision"):
        tp, fp, fn, _ = counts(item)
        verdict = mark(item, [str(tp + fp), str(tp), f"{tp}/{tp + fn}"]).blanks[-1]
        assert verdict.slip == "transposed"
        assert "recall" not in verdict.feedback


def test_the_working_for_f1_is_in_decimals_as_in_the_lesson(write, run):
    question = {"text": "{{ m }}", "answer": "m.f1"}
    path = write("q.yaml", {"variables": {"m": "matrix(tp=2, fp=1, fn=6, tn=9)"}, **question})
    assert "(2 × 0.6667 × 0.25)/(0.6667 + 0.25)" in " ".join(
        run("drill", path, input=":skip").split()
    )
