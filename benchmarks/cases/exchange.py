"""Export beside text2qti, which is used if it is on PATH, and import."""

import random
import shutil

import docx
from docx.document import Document

from benchmarks.timing import HERE, Bench

_ITEMS = 3000


def _canvas(bench: Bench, name: str, source: str, versions: int, same: str) -> None:
    """`same` is the same kind and number of questions, as text2qti reads them."""
    command = bench.quizgen("export", source, "--to", "canvas", "--versions", versions)
    command += ["--seed", "1", "-o", "out/quiz.zip"]
    if not (rival := shutil.which("text2qti")):
        bench.time(name, command, target="text2qti is not on PATH", runs=3)
        return
    (bench.folder / "rival.txt").write_text(same, encoding="utf-8")
    rounds = [(bench.once(command), bench.once([rival, "rival.txt"])) for _ in range(5)]
    own, other = (sorted(timings)[2] for timings in zip(*rounds, strict=True))
    ratio = f"{own.seconds / other.seconds:.2f} × text2qti ({other.seconds:.2f} s)"
    bench.report(name, f"{own.seconds:.2f} s", f"{own.megabytes:.0f} MB", ratio, "0.5 ×")


def _drawn_for_text2qti(versions: int) -> str:
    """text2qti cannot draw, so it is handed what quizgen draws: text, keys and working."""
    import quizgen
    from quizgen.items import plain
    from quizgen.items.document import Grid, Paragraph

    def markdown(blocks: tuple[object, ...]) -> str:
        pieces = []
        for block in blocks:
            if isinstance(block, Grid):
                head = ["", *(f"{block.column_title} {label}" for label in block.column_labels)]
                rows = zip(block.row_labels, block.cells, strict=True)
                lines = [head, ["---"] * len(head)]
                lines += [[f"{block.row_title} {label}", *cells] for label, cells in rows]
                pieces.append("\n".join(f"| {' | '.join(line)} |" for line in lines))
            elif not isinstance(block, Paragraph):
                pieces.append(plain.blocks((block,)))
            else:
                nodes = block.content
                pieces.append(
                    "".join(
                        f"${n.tex}$" if hasattr(n, "tex") else plain.inlines((n,)) for n in nodes
                    )
                )
        return "\n\n".join(pieces).replace("\n", "\n    ")

    groups: dict[str, dict[str, str]] = {}
    for template in quizgen.load(HERE / "ten.yaml").values():
        for version in range(1, versions + 1):
            item = template.draw("1", version=version)
            for letter, part in item.lettered_parts():
                blank, stem = part.blanks[0], markdown(item.text + part.text)
                lines = [f"1.  {stem}"] + [f"... {markdown(part.solution)}"] * bool(part.solution)
                if blank.kind == "number":
                    lines.append(f"=   {blank.key} +- 0.0005")
                else:
                    lines += [f"{'*' * o.right}a) {plain.inlines(o.text)}" for o in blank.options]
                groups.setdefault(template.id + letter, {})[stem] = "\n".join(lines)
    joined = ("\n\n".join(group.values()) for group in groups.values())
    return "".join(f"GROUP\npick: 1\n\n{questions}\n\nEND_GROUP\n\n" for questions in joined)


def _plain_bank(count: int) -> list[tuple[str, list[int]]]:
    """Multiple-choice questions, of which the first option is right."""
    numbers = random.Random(count)
    pairs = ((n, numbers.randint(11, 99)) for n in range(2, count + 2))
    return [
        (
            f"A shop sells {a} boxes of {b} pens. How many pens is that?",
            [a * b + n for n in range(4)],
        )
        for a, b in pairs
    ]


def _as_gift(count: int) -> str:
    return "".join(
        f"[html]<p>{text}</p>{{={' ~'.join(map(str, options))}}}\n\n"
        for text, options in _plain_bank(count)
    )


def as_word(count: int) -> Document:
    """With automatic numbers, options on one line, and a key at the end."""
    paper = docx.Document()
    for text, options in _plain_bank(count):
        paper.add_paragraph(f"{text} [2]", style="List Number")
        paper.add_paragraph("\t".join(map("({}) {}".format, "abcd", options)))
    paper.add_paragraph("Answer key")
    paper.add_paragraph(", ".join(f"{n + 1}-a" for n in range(count)))
    return paper


def measure(bench: Bench) -> None:
    ten = HERE / "ten.yaml"
    for versions in (30, 300):
        moodle = ("export", ten, "--to", "moodle", "--versions", versions, "-o", "out/quiz.xml")
        name = f"`export` to Moodle, 10 questions, {versions} versions"
        bench.time(name, bench.quizgen(*moodle), runs=3)

    # Eight of the ten vary, and one of those has three parts: ten Canvas items a version.
    name = f"`export` to Canvas, {_ITEMS:,} drawn items"
    _canvas(bench, name, str(ten), _ITEMS // 10, _drawn_for_text2qti(_ITEMS // 10))

    bank = _plain_bank(_ITEMS)
    (bench.folder / "fixed.yaml").write_text(
        "".join(
            f"- id: q{n}\n  text: {text}\n  options: {options}\n  answer: {options[0]}\n"
            for n, (text, options) in enumerate(bank)
        ),
        encoding="utf-8",
    )
    same = "".join(
        f"1.  {text}\n*a) {a}\nb) {b}\nc) {c}\nd) {d}\n\n" for text, (a, b, c, d) in bank
    )
    _canvas(bench, f"`export` to Canvas, {_ITEMS:,} fixed questions", "fixed.yaml", 1, same)

    for count in (300, _ITEMS):
        (bench.folder / "bank.gift").write_text(_as_gift(count), encoding="utf-8")
        command = bench.quizgen("import", "bank.gift", "-o", "out/bank.yaml")
        bench.time(f"`import`, {count:,} GIFT questions", command, runs=3)

    for count in (40, 2_000):
        as_word(count).save(bench.folder / "paper.docx")
        command = bench.quizgen("import", "paper.docx", "-o", "out/paper.yaml")
        bench.time(f"`import`, a Word paper of {count:,} questions", command, runs=3)
