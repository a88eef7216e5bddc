"""What the history says: mastery by topic, the commonest slips, what is due, and every answer."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from rich.console import Group

from quizgen.authoring.drawing.template import Template
from quizgen.messages import first_few
from quizgen.practice.advice import show_advice
from quizgen.practice.cards import Card, CardName, card_name
from quizgen.practice.history import History
from quizgen.practice.screen import Screen
from quizgen.practice.slips import slip_title
from quizgen.practice.syllabus import covered
from quizgen.practice.trend import trend
from quizgen.render import terminal
from quizgen.render.terminal_tables import FittedTable
from quizgen.subjects import SLIPS

_LISTED = 5
_SLIPS_LISTED = 3
_KEY = (
    "Right is your share of the marks that you tried for. Mastery is of the whole topic: "
    "a question counts as 0 until you try it, and fades until you review it."
)
_COLUMNS = "time topic question blank reply status earned marks hinted slip file"


class Topic(NamedTuple):
    """`right` is the share of all marks tried for. `mastery` counts an untried question as 0."""

    name: str
    tried: int
    questions: int
    right: float | None
    mastery: float
    due: int


def _topic_name(name: CardName, topic: str) -> str:
    return topic or Path(name.file).name or "other"


def topics(history: History, built_in: Iterable[Template]) -> list[Topic]:
    """Each topic that has been answered in, and each of the built-in bank; the weakest first."""
    cards, now = history.cards(), history.now()
    members: defaultdict[str, set[CardName]] = defaultdict(set)
    earned: defaultdict[str, float] = defaultdict(float)
    marks: defaultdict[str, float] = defaultdict(float)
    current = {card_name(template): template.topic for template in built_in}
    with history.database.transaction(write=False) as connection:
        for file, template, topic, gained, possible in connection.execute(
            "SELECT file, template, topic, total(earned), total(marks)"
            " FROM answers JOIN cards ON cards.id = card WHERE status != 'unmarked' GROUP BY card"
        ):
            name = CardName(file, template)
            topic = _topic_name(name, current.setdefault(name, topic))
            earned[topic] += gained
            marks[topic] += possible
    for name, topic in current.items():
        members[_topic_name(name, topic)].add(name)
    found = []
    for topic, names in members.items():
        tried = [cards[name] for name in names if name in cards]
        right = earned[topic] / marks[topic] if marks[topic] else None
        mastery = sum(card.share * card.recall(now) for card in tried) / len(names)
        due = sum(card.schedule.due <= now for card in tried)
        found.append(Topic(topic, len(tried), len(names), right, mastery, due))
    return sorted(found, key=lambda topic: (topic.right is None, topic.mastery, topic.name))


def show(history: History, built_in: Sequence[Template]) -> None:
    """A terminal waits before anything scrolls away. The advice comes last, where it stays."""
    screen, found = Screen(), topics(history, covered(built_in, history))
    if all(topic.right is None for topic in found):
        learn, drill = history.command("learn"), history.command("drill")
        screen.say("No answers yet.")
        screen.say(f"`{learn}` teaches, and `{drill}` asks ten questions.")
        return
    head = [terminal.text(title) for title in ("Topic", "Tried", "Right", "Mastery", "Due")]
    rows = [list(map(terminal.text, _row(topic))) for topic in found]
    screen.print(FittedTable(head, rows, ["left", "right", "right", "right", "right"]))
    screen.say(_KEY, "dim")
    screen.show(_slips(history), _due(history.cards(), history.now()), trend(history))
    show_advice(screen, history, built_in)


def _row(topic: Topic) -> tuple[str, ...]:
    right = "-" if topic.right is None else f"{topic.right:.0%}"
    tried = f"{topic.tried}/{topic.questions}"
    return topic.name, tried, right, f"{topic.mastery:.0%}", str(topic.due)


def _slips(history: History) -> Group:
    with history.database.transaction(write=False) as connection:
        rows = connection.execute(
            "SELECT name, count(*) AS times, example FROM answers JOIN slips ON name = slip"
            " GROUP BY name ORDER BY name"
        ).fetchall()
    made: Counter[tuple[str, str]] = Counter()  # Several questions may word a slip alike.
    for name, times, example in rows:
        if title := slip_title(name, example):
            made[title, SLIPS[name].cause if name in SLIPS else ""] += times
    lines = []
    for (title, cause), times in made.most_common(_SLIPS_LISTED):
        line = terminal.text(f"{title} ({times})")
        if cause:
            line.append_text(terminal.text(f": you may have {cause}", "dim"))
        lines.append(terminal.Hanging("- ", line))
    return Group(terminal.text("Commonest slips", "bold"), *lines) if lines else Group()


def _due(cards: Mapping[CardName, Card], now: datetime) -> Group:
    by_date = sorted(cards, key=lambda name: cards[name].schedule.due)
    due = [name for name in by_date if cards[name].schedule.due <= now]
    named = (n.template + (f" ({Path(n.file).name})" if n.file else "") for n in due)
    lines = [f"Due now: {len(due)} ({first_few(named, _LISTED)})"] if due else []
    later = Counter(cards[name].schedule.due.astimezone().date() for name in by_date[len(due) :])
    for day, count in list(later.items())[:3]:
        when = "later today" if day == now.astimezone().date() else f"on {day:%a %d %b %Y}"
        lines.append(f"Due {when}: {count}")
    return Group(*map(terminal.text, lines))


def answers(history: History) -> Iterator[list[object]]:
    """A header, and then every answer in the order given. Times are in UTC."""
    yield list(_COLUMNS.split())
    with history.database.transaction(write=False) as connection:
        rows = connection.execute(
            "SELECT time, topic, template, blank, reply, status, round(earned, 4), round(marks, 4),"
            " hinted, coalesce(slip, ''), file FROM answers JOIN cards ON cards.id = card"
            " ORDER BY answers.id"
        ).fetchall()
    for time, *rest in rows:
        yield [f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M:%S}", *rest]
