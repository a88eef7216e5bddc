"""What `quizgen check` found, as a table for a person and as JSON for a program."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence

from quizgen.authoring.checks.findings import Keys
from quizgen.authoring.checks.report import Report
from quizgen.errors import Fault, Place, brief
from quizgen.messages import counted

FORMAT = 1
_CAUSES_SHOWN = 2


def table(reports: Sequence[Report]) -> Iterator[str]:
    sound = [report for report in reports if not report.faults]
    width = max((min(40, len(report.template.id)) for report in sound), default=0)
    row = f"{{:{max(width, 8)}}}  {{:>8}}  {{:>7}}  {{}}".format
    if sound:
        yield row("Question", "Variants", "Redrawn", "Keys")
    for report in sound:
        variants = f"{report.variants}+" if report.variants == report.draws > 1 else report.variants
        keys = "; ".join(map(_keys, report.keys))
        yield row(report.template.id, variants, f"{report.redraw_rate:.0%}", keys).rstrip()
        for (cause, place), count in report.causes.most_common(_CAUSES_SHOWN):
            share = count / (report.draws + report.causes.total())
            if share >= 0.005:
                yield f"    {share:.0%} of tries: {brief(cause)} (line {place.line})"


def _keys(keys: Keys) -> str:
    said = "fixed" if keys.different == 1 else f"{keys.different} different"
    if keys.lowest:
        said = keys.lowest if keys.lowest == keys.highest else f"{keys.lowest} to {keys.highest}"
    return f"({keys.part}) {said}" if keys.part else said


def warnings(reports: Sequence[Report]) -> list[Fault]:
    found = (finding for report in reports for finding in report.findings)
    return [Fault(f"warning: {finding.message}", finding.place) for finding in found]


def notes(reports: Sequence[Report]) -> list[Fault]:
    return [Fault(note.message, note.place) for report in reports for note in report.notes]


def summary(reports: Sequence[Report], faults: Sequence[Fault], seeds: int, lessons: int) -> str:
    """Of the reports, so many are of `lessons`."""
    found = counted(len(faults), "fault") if faults else "no faults"
    if not reports:
        return f"Found {found}."
    doubts = warnings(reports)
    warned = counted(len(doubts), "warning") if doubts else "no warnings"
    counts = {"question": len(reports) - lessons, "lesson": lessons}
    drawn = " and ".join(counted(count, kind) for kind, count in counts.items() if count)
    return f"Drew {drawn} on {counted(seeds, 'seed')}: {found}, {warned}."


def as_json(
    reports: Sequence[Report], faults: Sequence[Fault], notes: Sequence[Fault], seeds: int, ok: bool
) -> str:
    document = {
        "format": FORMAT,
        "ok": ok,
        "seeds": seeds,
        "faults": [
            {**_place(fault.place), "message": fault.message, "corrected": fault.corrected or None}
            for fault in faults
        ],
        "notes": [{**_place(note.place), "message": note.message} for note in notes],
        "questions": [_question(report) for report in reports],
    }
    return json.dumps(document, indent=2)


def _place(place: Place | None) -> dict[str, object]:
    return place._asdict() if place else dict.fromkeys(Place._fields)


def _question(report: Report) -> dict[str, object]:
    return {
        "id": report.template.id,
        **_place(report.template.where.place),
        "draws": report.draws,
        "variants": report.variants,
        "redraw_rate": round(report.redraw_rate, 4),
        "redraws": [
            {"cause": cause, **_place(place), "count": count}
            for (cause, place), count in report.causes.most_common()
        ],
        "keys": [keys._asdict() for keys in report.keys],
        "warnings": [
            {"kind": finding.kind, **_place(finding.place), "message": finding.message}
            for finding in report.findings
        ],
    }
