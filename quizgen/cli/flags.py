"""Keys and versions that look wrong, as the terminal shows them before anything else."""

import textwrap
from collections.abc import Iterator, Sequence

from quizgen.classroom.findings import Findings

_WIDTH = 79
_MOST_TOLD = 12


def flag_lines(findings: Findings) -> Iterator[str]:
    keys = [
        (f"{part.number}. {part.name}" if part.number else part.name, part.doubts)
        for part in findings.parts
        if part.doubts
    ]
    yield from _paragraph(
        "Check the key before you hand back marks or feedback:",
        keys,
        "A question may only be hard. If its key is wrong, mend the template, and put\n"
        '"- {id: ITS-ID, rekey: true}" in corrections.yaml in the exam\'s folder.',
    )
    yield from _paragraph(
        "Check the version printed on the paper:",
        [(each.paper.student.title, [each.message]) for each in findings.wrong_versions],
        "If it was entered wrongly, mend it in the responses file and grade again.",
    )


def _paragraph(heading: str, flags: Sequence[tuple[str, list[str]]], advice: str) -> Iterator[str]:
    if not flags:
        return
    yield heading
    for name, messages in flags[:_MOST_TOLD]:
        yield from _wrapped(name, "  ")
        for message in messages:
            yield from _wrapped(message, "    ")
    if flags[_MOST_TOLD:]:
        yield f"  and {len(flags) - _MOST_TOLD} more, which are listed in the report"
    yield from (advice, "")


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
