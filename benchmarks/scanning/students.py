"""A simulated student, who fills a sheet and knows what they meant."""

from typing import NamedTuple

from benchmarks.scanning.pens import TOOLS, Hand, Sheet

EVENTS = {
    "clean": 0.68,
    "left empty": 0.07,
    "partial fill": 0.03,
    "faint": 0.03,
    "double": 0.02,
    "crossed out": 0.04,
    "struck through": 0.04,
    "circled": 0.02,
    "half erased": 0.04,
    "erased": 0.03,
}


class Meant(NamedTuple):
    """`reply` is None when no reading is right, as with a double mark."""

    reply: str | None
    event: str


def fill(sheet: Sheet, fields) -> dict[str, Meant]:
    random = sheet.random
    tool = str(random.choice(list(TOOLS), p=[0.4, 0.4, 0.2]))
    style = str(random.choice(["fill", "tick", "cross"], p=[0.7, 0.15, 0.15]))
    student = Hand(style, random.uniform(*TOOLS[tool]), 0.05 if tool == "pen" else 0.25)
    teacher, writes = Hand("fill", random.uniform(0.55, 0.9)), random.random() < 0.8
    meant = {}
    for field in fields:
        kind = sheet.geometry.shapes[field.shape].kind
        event = str(random.choice(list(EVENTS), p=list(EVENTS.values())))
        if (kind, event) in (("several", "double"), ("id", "left empty")):
            event = "clean"  # A tick-all cannot have a double, and an empty id is always a doubt.
        is_teachers = kind == "mark"
        reply = _answer(sheet, field, teacher if is_teachers else student, event, writes)
        if event == "clean" and is_teachers:
            event = "clean fill"
        elif event == "clean":
            event = f"clean {style}" + (", light pencil" if tool == "light pencil" else "")
        meant[field.label] = Meant(reply, event)
    return meant


def _reply(shape, random) -> str:
    symbols = [bubble.symbol for bubble in shape.groups[0]]
    if shape.kind == "several":
        return ",".join(sorted(random.choice(symbols, random.integers(1, 4), replace=False)))
    if shape.kind == "id":
        return str(random.integers(10**2, 10**7))
    if shape.kind == "number":
        number = f"{random.uniform(0, 10 ** random.integers(3)):.{random.integers(4)}f}"
        return "-" * int(random.random() < 0.15) + number
    if shape.kind == "mark":
        return str(random.choice(symbols[:-1])) + ".5" * int(random.integers(2))
    return str(random.choice(symbols))


def _answer(sheet, field, hand, event, writes) -> str | None:
    """Mark one field. The event befalls one of its bubbles."""
    if event == "left empty":
        return ""
    shape, places, random = sheet.geometry.shapes[field.shape], sheet.places(field), sheet.random
    reply = _reply(shape, random)
    spare = len(shape.boxes) - len(reply.removeprefix("-"))
    bubbles = sheet.spell(field, reply, int(random.choice([0, max(spare, 0)])))
    # A withdrawn mark is not always replaced. In a number it is the last digit that goes.
    withdrawn = event in ("crossed out", "struck through", "half erased") and random.random() < 0.4
    # The minus sign has no other bubble to be mistaken for.
    first = int(reply.startswith("-") and event not in ("partial fill", "faint", "circled"))
    group, symbol = bubbles.pop(-1 if withdrawn else int(random.integers(first, len(bubbles))))
    taken = {s for g, s in bubbles if g == group} | {symbol}
    others = [at for s, at in places[group].items() if s not in taken]
    own = places[group][symbol]
    other = own if withdrawn or not others else others[random.integers(len(others))]
    if withdrawn:
        reply = ("," if shape.kind == "several" else "").join(s for _, s in bubbles)
    if event == "partial fill":
        sheet.partial(own, hand)
    elif event == "faint":
        sheet.mark(own, hand._replace(darkness=random.uniform(0.17, 0.3)))
    elif event == "circled":
        sheet.circle(own, hand)
    elif not withdrawn:
        sheet.mark(own, hand)
    _mishap(sheet, other, hand, event)
    for g, s in bubbles:
        sheet.mark(places[g][s], hand)
    if writes and shape.boxes:
        _write(sheet, field, bubbles if withdrawn else [*bubbles, (group, symbol)], hand)
    return None if event == "double" else reply


def _mishap(sheet, at, hand, event) -> None:
    if event == "double":
        sheet.mark(at, hand)
    elif event == "crossed out":
        sheet.cross_out(at, hand)
    elif event == "struck through":
        sheet.strike(at, hand)
    elif event == "half erased":
        sheet.erased(at, hand, sheet.random.uniform(0.3, 0.55))
    elif event == "erased":
        sheet.erased(at, hand, sheet.random.uniform(0.03, 0.15))


def _write(sheet, field, bubbles, hand) -> None:
    shape = sheet.geometry.shapes[field.shape]
    first = len(shape.groups) - len(shape.boxes)
    for group, symbol in bubbles:
        if group >= first:
            box = shape.boxes[group - first]
            centre = field.x + box.x + box.width / 2, field.y + box.y + box.height / 2
            sheet.write(centre, symbol, hand)
