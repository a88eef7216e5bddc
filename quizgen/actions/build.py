"""Draw an exam's versions, and write its folder."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from quizgen import actions, files, formats
from quizgen.actions import AnyPath, Progress, no_progress
from quizgen.authoring.drawing.template import Seed
from quizgen.classroom.roster import read_roster
from quizgen.errors import QuizError, file_error
from quizgen.exams import printings, rebuild
from quizgen.exams.blueprint import Blueprint
from quizgen.exams.distinct_items import GiveAway
from quizgen.exams.folder import ExamFolder
from quizgen.exams.origins import Origins, with_files_located
from quizgen.exams.record import Record, Request
from quizgen.exams.sources import SAMPLE, anchored, find_blueprint, seed_or_random
from quizgen.exams.versions import LazyVersions
from quizgen.formats.writer import BuildJob, Content, chunks
from quizgen.items.paper import Exam, Paper
from quizgen.messages import command_line, first_few
from quizgen.subjects import is_built_in

MOST_ITEMS = 200_000


class BuildResult(NamedTuple):
    """`set_aside` is where the old folder went. `changes` are what `again` found to differ."""

    folder: Path
    papers: list[Path]
    keys: list[Path]
    to_fill_in: list[Path]
    seed: str
    set_aside: Path | None = None
    changes: Sequence[str] = ()
    notes: Sequence[str] = ()

    @property
    def files(self) -> list[Path]:
        return [*self.papers, *self.keys, *self.to_fill_in]


@actions.os_errors_as_faults()
def build(
    *sources: AnyPath,
    count: int | None = None,
    versions: int | None = None,
    seed: Seed | None = None,
    format: str | Iterable[str] | None = None,
    roster: AnyPath | None = None,
    bubbles: bool = False,
    layouts: AnyPath | None = None,
    again: AnyPath | None = None,
    output: AnyPath | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> BuildResult:
    """Write papers and answer keys into a new folder, as `quizgen build` does."""
    actions.check_range("count", count, actions.MOST_PICKED)
    actions.check_range("versions", versions, actions.MOST_VERSIONS)
    if again and (sources or count or versions or roster or seed not in (None, "")):
        raise actions.OptionError("--again keeps the sources, count, versions, seed and roster")
    names = [os.fspath(source) for source in sources]
    folder = ExamFolder(Path(output) if output else files.unused(_default_folder(names, again)))
    reprint = f"quizgen build {command_line('--again', folder.path, '--format', 'docx')}"
    is_built = not again and os.path.exists(folder.record)  # noqa: PTH110
    hint = f"; for the same papers in another format, run {reprint}" if is_built else ""
    aside = files.folder_aside_name(folder.path, force, hint)

    changes: list[str] = []
    if again:
        record, blueprint, changes = _draw_again(ExamFolder(Path(again)), layouts)
    else:
        record, blueprint, drawn = _plan(names, count, versions, seed, roster, layouts)

    if format:
        wanted = format.split(",") if isinstance(format, str) else list(format)
    else:
        wanted = list(record.request.formats if again else formats.DEFAULT_FORMATS)
    if bubbles:
        wanted.append("bubbles")
    if not (again or any(each.overlaps_drawing for each in formats.for_build(wanted))):
        with progress("Drawing", len(drawn)) as advance:
            for _ in drawn:
                advance(1)
    with progress("Writing", len(record.exam.papers) + len(record.exam.versions)) as advance:
        result = write_folder(BuildJob(record, blueprint, folder, advance), wanted, aside)
    if not again:
        return result._replace(notes=[*map(str, blueprint.notes), *_notes_on(drawn.give_aways)])
    source = aside if aside and Path(again).resolve() == folder.path.resolve() else Path(again)
    notes = [*printings.add_printing(ExamFolder(source), folder, record)]
    if own := [name for name in record.request.sources if Path(name).is_absolute()]:
        notes.insert(0, f"The questions were read from {first_few(own, 3)}.")
    return result._replace(changes=changes, notes=notes)


def _default_folder(names: Sequence[str], again: AnyPath | None) -> Path:
    if again:
        return Path(again).resolve()
    return Path(f"quiz-{Path(names[0]).resolve().stem if names else SAMPLE}")


def _plan(
    names: Sequence[str],
    count: int | None,
    versions: int | None,
    seed: Seed | None,
    roster: AnyPath | None,
    layouts: AnyPath | None,
) -> tuple[Record, Blueprint, LazyVersions]:
    seed = seed_or_random(seed)
    blueprint = find_blueprint(names, seed, count)
    drawn, papers = deal(blueprint, seed, versions, roster)
    homes = {template.id: template.where.file for template in blueprint.templates}
    request = Request(
        sources=tuple(map(anchored, names)),
        count=count,
        homes=tuple((id, str(f.resolve())) for id, f in homes.items() if not is_built_in(f)),
        layouts=_checked_layouts(layouts),
        settings=blueprint.chosen_settings,
    )
    return Record(seed, request, Exam(blueprint.cover, drawn, papers)), blueprint, drawn


def deal(
    blueprint: Blueprint, seed: str, versions: int | None, roster: AnyPath | None
) -> tuple[LazyVersions, tuple[Paper, ...]]:
    """Each student gets a version of their own, or `versions` go round the class in turn."""
    versions = versions or blueprint.sets
    students = read_roster(Path(roster), blueprint.cover.fields) if roster else []
    students = students or [Paper(1)] * (versions or 1)
    versions = min(versions or len(students), len(students))
    if versions * len(blueprint.picks) > MOST_ITEMS:
        raise QuizError(f"this is too large; questions times versions is at most {MOST_ITEMS:,}")
    papers = tuple(replace(paper, version=n % versions + 1) for n, paper in enumerate(students))
    return LazyVersions(blueprint, seed, versions), papers


def _notes_on(give_aways: set[GiveAway]) -> list[str]:
    notes = []
    for teller, own in groupby(sorted(give_aways), attrgetter("teller")):
        helped = first_few((f'"{each.asker}" ({each.thing})' for each in own), 3)
        notes.append(f'"{teller}" prints what is asked for in {helped}; consider replacing it.')
    return notes


def _draw_again(folder: ExamFolder, layouts: AnyPath | None) -> tuple[Record, Blueprint, list[str]]:
    """The same exam from its sources as they are now, and what changed."""
    old = with_files_located(folder.read_record(), folder)
    origins = Origins(old, folder)
    blueprint = rebuild.blueprint_now(old, origins)
    exam = rebuild.redraw(old, blueprint, origins)
    layouts = _checked_layouts(layouts or old.request.layouts)
    request = replace(old.request, layouts=layouts, settings=blueprint.chosen_settings)
    changes = list(rebuild.changes(old.exam, exam, blueprint))
    return Record(old.seed, request, exam), blueprint, changes


def _checked_layouts(layouts: AnyPath | None) -> str | None:
    if layouts and not Path(layouts).is_dir():
        raise file_error(Path(layouts), "is not a folder; name one that holds layouts")
    return str(Path(layouts).resolve()) if layouts else None


def write_folder(job: BuildJob, format_names: Iterable[str], aside: Path | None) -> BuildResult:
    """Write each format and the record. The folder appears whole, or not at all."""
    wanted, folder = formats.for_build(format_names), job.folder
    request = replace(job.record.request, formats=tuple(format.name for format in wanted))
    request = request.placed_in(folder.parent)
    job = job._replace(record=replace(job.record, request=request))
    writers = [format.writer() for format in wanted]
    for writer in writers:
        if hasattr(writer, "prepare"):
            job = writer.prepare(job)

    paths, unfinished = [], []  # Typst is waited for last.
    with files.whole_folder(folder.path, aside) as draft:

        def save(path: Path, content: Content) -> None:
            target = draft / path.relative_to(folder.path)
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("wb") as file:
                file.writelines(chunks(content))

        for writer in writers:
            for path, content in writer.write(job):
                paths.append(path)
                if isinstance(content, Future):
                    unfinished.append((path, content))
                else:
                    save(path, content)
        paths.append(folder.record)
        save(folder.record, job.record.to_json())
        for path, content in unfinished:
            save(path, content)

    papers = [path for path in paths if path.is_relative_to(folder.papers)]
    keys = [path for path in paths if path.is_relative_to(folder.keys)]
    others = sorted(set(paths).difference(papers, keys))
    return BuildResult(folder.path, papers, keys, others, job.record.seed, aside)
