"""What `quizgen check` found, as a table for a person and as JSON for a program."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence

from quizgen.actions.check import Checked
from quizgen.authoring.checks.findings import Keys
from quizgen.authoring.checks.report import Report
from quizgen.errors import Place, brief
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
                yield f"    {share:.0%} of tries: {brief(cause, 300)} (line {place.line})"


def _keys(keys: Keys) -> str:
    said = "fixed" if keys.different == 1 else f"{keys.different} different"
    if keys.lowest:
        said = keys.lowest if keys.lowest == keys.highest else f"{keys.lowest} to {keys.highest}"
    return f"({keys.part}) {said}" if keys.part else said


def summary(checked: Checked) -> str:
    found = counted(len(checked.faults), "fault") if checked.faults else "no faults"
    if not checked.reports:
        return f"Found {found}."
    warned = counted(len(checked.warnings), "warning") if checked.warnings else "no warnings"
    counts = {"question": len(checked.questions), "lesson": len(checked.lessons)}
    drawn = " and ".join(counted(count, kind) for kind, count in counts.items() if count)
    return f"Drew {drawn} on {counted(checked.seeds, 'seed')}: {found}, {warned}."


def as_json(checked: Checked, ok: bool) -> str:
    document = {
        "format": FORMAT,
        "ok": ok,
        "seeds": checked.seeds,
        "faults": [
            {**_place(fault.place), "message": fault.message, "corrected": fault.corrected or None}
            for fault in checked.faults
        ],
        "notes": [{**_place(note.place), "message": note.message} for note in checked.notes],
        "questions": [_question(report) for report in checked.reports],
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
