"""quizgen grade"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import options
from quizgen.cli.output import say

if TYPE_CHECKING:
    from quizgen.classroom.gradebook import Gradebook
    from quizgen.classroom.marked_paper import MarkedPaper


@click.command("grade", short_help="Mark a class, or one paper.")
@click.argument("folder", type=Path, metavar="DIR")
@click.argument("responses", nargs=-1, type=Path)
@click.option(
    "--again", is_flag=True, help="Mark the replies that are kept, as after a correction."
)
@click.option("--follow-up", is_flag=True, help="Write each student a worksheet on their mistakes.")
@click.option("--forget", multiple=True, metavar="ID", help="Remove a student's kept replies.")
@click.option("--no-feedback", is_flag=True, help="Skip feedback.pdf, which takes the longest.")
@options.profile
def command(
    folder: Path,
    responses: tuple[Path, ...],
    again: bool,
    follow_up: bool,
    forget: tuple[str, ...],
    no_feedback: bool,
    profile: str | None,
) -> None:
    """Mark the papers that `quizgen build` wrote in DIR.

    RESPONSES are xlsx, CSV or TSV files, such as DIR/responses.xlsx. Their replies are added to
    those already kept, and DIR/results gets the marks, a report and feedback sheets. With no
    file, the answers to one paper are asked for.

    \b
    Example:
      quizgen grade quiz-sample quiz-sample/responses.xlsx
    """
    from quizgen.classroom.gradebook import Gradebook
    from quizgen.cli.faults import report
    from quizgen.library import LIBRARY

    book = Gradebook(folder, LIBRARY)
    if not (responses or again or follow_up or forget or no_feedback):
        from quizgen.classroom.one_paper import mark_one_paper

        mark_one_paper(book, profile)
        return
    for who in forget:
        book.forget(who)
    book.add(responses)
    try:
        papers = _mark_class(book, is_emptied=bool(forget))
        if papers:
            _write_feedback(book, papers, no_feedback)
        if papers and follow_up:
            _write_follow_up(book, papers)
    finally:
        if book.left_out.found:
            say("", "These rows were not marked:", report(book.left_out.found), err=True)
    if book.left_out.found:
        raise click.exceptions.Exit(1)


def _mark_class(book: Gradebook, is_emptied: bool) -> list[MarkedPaper]:
    from quizgen.classroom import results as writing
    from quizgen.classroom.summary import summary
    from quizgen.errors import QuizError

    folder, results = book.folder, book.results()
    if not (results.papers or is_emptied or book.left_out.found):
        raise QuizError(*book.notes or ["no replies are kept yet; name a responses file"])
    say(*book.notes, *[""] * bool(book.notes))
    if not (results.papers or is_emptied):
        return []
    if aside := writing.write_marks(folder, book.kept, results.papers):
        say(f"marks.csv had been edited, so that copy is now {aside}")
    if not results.papers:
        for stale in (writing.REPORT, writing.FEEDBACK):
            (folder / stale).unlink(missing_ok=True)
    else:
        writing.write_report(folder, book.record, results)
        say(*summary(results), f"  {folder / writing.MARKS}", f"  {folder / writing.REPORT}")
    return results.papers


def _write_feedback(book: Gradebook, papers: list[MarkedPaper], skip: bool) -> None:
    from quizgen.classroom.results import FEEDBACK, write_feedback
    from quizgen.cli.progress_bar import progress_bar

    if not skip:
        with progress_bar("Writing feedback", len(papers)) as advance:
            write_feedback(book.folder, book.record, papers, advance)
        say(f"  {book.folder / FEEDBACK}")
    elif (book.folder / FEEDBACK).exists():
        say(f"{book.folder / FEEDBACK} is from an earlier marking.")


def _write_follow_up(book: Gradebook, papers: list[MarkedPaper]) -> None:
    from quizgen import files
    from quizgen import formats as outputs
    from quizgen.classroom.follow_up import follow_up
    from quizgen.cli.progress_bar import progress_bar
    from quizgen.exams.build import write_folder
    from quizgen.exams.jobs import with_formats

    job = follow_up(book.record, papers, book.origins, book.mends)
    if job is None:
        say("Nobody lost a mark, so there are no follow-up worksheets.")
        return
    folder, formats = files.unused(book.folder / "follow-up"), outputs.in_order(["pdf", "html"])
    with progress_bar("Writing worksheets", 2 * len(job.record.exam.papers)) as advance:
        job = with_formats(job, formats)._replace(advance=advance)
        write_folder(job, list(map(outputs.output, formats)), folder, None)
    say("Follow-up worksheets, and their keys:")
    say(f"  {folder / 'papers' / 'exam.pdf'}", f"  {folder / 'keys' / 'key.pdf'}")
