"""Write pools of variants as the file that an LMS imports."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from quizgen import actions, files, formats
from quizgen.actions import AnyPath, Progress, no_progress
from quizgen.authoring.drawing.template import Seed
from quizgen.exams.blueprint import worksheet
from quizgen.exams.sources import find_blueprint, find_templates, seed_or_random
from quizgen.formats.lms.differences import Differences
from quizgen.formats.lms.pools import Pool, export_seed, pools
from quizgen.formats.writer import ExportJob, chunks


class ExportResult(NamedTuple):
    """`variants` has the number that each template gave, by its id.

    `differences` say where the LMS will not behave as quizgen does.
    """

    file: Path
    variants: dict[str, int]
    differences: list[str]
    seed: str
    set_aside: Path | None


@actions.os_errors_as_faults()
def export(
    *sources: AnyPath,
    to: str,
    output: AnyPath,
    versions: int = actions.DEFAULT_VARIANTS,
    seed: Seed | None = None,
    title: str | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> ExportResult:
    """Write questions for an LMS into a new file, as `quizgen export` does."""
    format = formats.find(to, formats.EXPORT_FORMATS)
    actions.check_range("versions", versions, actions.MOST_VERSIONS)
    output, names = Path(output), [os.fspath(source) for source in sources]
    aside = files.file_aside_name(output, (format.ending,), force)
    seed = seed_or_random(seed)
    if names:
        blueprint = find_blueprint(names, export_seed(seed), None)
    else:
        blueprint = worksheet("Question bank", find_templates((), seed))
    if title:
        blueprint = blueprint._replace(cover=replace(blueprint.cover, title=title))
    differences, variants = Differences(format.name.title()), {}
    differences.of_exam(blueprint)

    def noted_pools() -> Iterator[Pool]:
        """One at a time, as a whole bank's variants would fill the memory."""
        with progress("Drawing", len(blueprint.templates)) as advance:
            for pool in pools(blueprint, seed, versions):
                variants[pool.id] = len(pool.variants)
                differences.of_pool(pool)
                advance(1)
                yield pool

    quiz_name = "/".join([blueprint.cover.title, *sorted(Path(n).resolve().stem for n in names)])
    job = ExportJob(blueprint, noted_pools(), quiz_name, differences, output)
    [(path, content)] = format.writer().write(job)
    files.write_whole(path, chunks(content), aside)
    return ExportResult(path, variants, list(differences.lines()), seed, aside)
