"""A table as R's table() and scikit-learn print it. `counts` has actual classes in rows."""

from __future__ import annotations

from collections.abc import Sequence

Rows = Sequence[Sequence[int]]


def r_table(labels: Sequence[str], rows: Rows, row_title: str, column_title: str) -> str:
    indent = " " * max(2, len(row_title) - max(map(len, labels)))
    names = [row_title, *(indent + label for label in labels)]
    side = max(map(len, names))
    # R gives all the counts of a table one width, and then fits each column to its label.
    digits = max(len(str(count)) for row in rows for count in row)
    widths = [max(digits, len(label)) for label in labels]
    lines = [f"{'':{side}}{column_title}"]
    for name, row in zip(names, (labels, *rows), strict=True):
        cells = (f" {cell:>{width}}" for cell, width in zip(row, widths, strict=True))
        lines.append(name.ljust(side) + "".join(cells))
    return "\n".join(lines)


def r_call(labels: Sequence[str], counts: Rows, rows: str) -> str:
    """The call and its output. R puts the classes in alphabetical order."""
    order = sorted(range(len(labels)), key=lambda n: labels[n].casefold())
    cells = [[counts[a][b] if rows == "actual" else counts[b][a] for b in order] for a in order]
    columns = "predicted" if rows == "actual" else "actual"
    table = r_table([labels[n] for n in order], cells, rows, columns)
    return f"> table({rows}, {columns})\n{table}"


def sklearn_array(labels: Sequence[str], counts: Rows, order: Sequence[int]) -> str:
    width = max(len(str(count)) for row in counts for count in row)
    rows = (", ".join(f"{counts[a][p]:>{width}}" for p in order) for a in order)
    array = ",\n       ".join(f"[{row}]" for row in rows)
    return (
        f">>> classes = {[labels[n] for n in order]!r}\n"
        f">>> confusion_matrix(y_true, y_pred, labels=classes)\narray([{array}])"
    )


def sklearn_report(labels: Sequence[str], counts: Rows) -> str:
    """In floats, and with 0 for 0/0, because that is what scikit-learn prints."""

    def share(top: float, bottom: float) -> float:
        return top / bottom if bottom else 0.0

    width, total = max(len("weighted avg"), *map(len, labels)), sum(map(sum, counts))

    def line(name: str, cells: Sequence[object]) -> str:
        texts = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
        return f"{name:>{width}} " + "".join(f" {text:>9}" for text in texts)

    lines, scores, sizes = [], [], []
    for n in sorted(range(len(labels)), key=labels.__getitem__):
        right, size, said = counts[n][n], sum(counts[n]), sum(row[n] for row in counts)
        if size or said:  # It cannot know of a class that never occurs.
            scores.append((share(right, said), share(right, size), share(2 * right, size + said)))
            sizes.append(size)
            lines.append(line(labels[n], (*scores[-1], size)))

    def means(weights: Sequence[int]) -> list[float]:
        sums = [0.0, 0.0, 0.0]
        for row, weight in zip(scores, weights, strict=True):
            sums = [so_far + score * weight for so_far, score in zip(sums, row, strict=True)]
        return [share(each, sum(weights)) for each in sums]

    accuracy = share(sum(row[n] for n, row in enumerate(counts)), total)
    return "\n".join(
        (
            ">>> print(classification_report(y_true, y_pred))",
            line("", ("precision", "recall", "f1-score", "support")),
            *("", *lines, ""),
            line("accuracy", ("", "", accuracy, total)),
            line("macro avg", (*means([1] * len(sizes)), total)),
            line("weighted avg", (*means(sizes), total)),
        )
    )
