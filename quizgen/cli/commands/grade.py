"""quizgen grade"""

from __future__ import annotations

import gc
from pathlib import Path

import click

from quizgen.cli import options


@click.command("grade", short_help="Mark a class, or one paper.")
@click.argument("folder", type=Path, metavar="DIR")
@click.argument("responses", nargs=-1, type=Path)
@click.option(
    "--again", is_flag=True, help="Mark the replies that are kept, as after a correction."
)
@click.option("--follow-up", is_flag=True, help="Write each student a worksheet on their mistakes.")
@click.option(
    "--forget", multiple=True, metavar="ID", help="Remove a student's replies, or a file's."
)
@click.option("--replace", is_flag=True, help="Where files disagree, let these ones stand.")
@click.option("--no-feedback", is_flag=True, help="Skip feedback.pdf, which takes the longest.")
@click.option("--each", is_flag=True, help="Also write a PDF for each student, and a mail merge.")
@click.option("--marks-only", is_flag=True, help="Show no question, key or reply on the sheets.")
@click.option("--roster", type=Path, metavar="FILE", help="Take --each's addresses from this list.")
@click.option(
    "--upload",
    type=Path,
    metavar="FILE",
    help="Put the totals in a copy of this Canvas or Moodle gradebook export.",
)
@click.option("--as-printed", is_flag=True, help="The class sat DIR, and not a rebuild of it.")
@options.profile
def command(
    folder: Path,
    responses: tuple[Path, ...],
    again: bool,
    follow_up: bool,
    forget: tuple[str, ...],
    replace: bool,
    no_feedback: bool,
    each: bool,
    marks_only: bool,
    roster: Path | None,
    upload: Path | None,
    as_printed: bool,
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
    if roster and not each:
        raise click.UsageError("--roster gives the addresses for --each; add that, or leave it out")
    # Each of the two has slow libraries that the other does not need.
    outputs = each, marks_only, roster, upload
    if any((responses, again, follow_up, forget, replace, no_feedback, as_printed, *outputs)):
        from quizgen.actions.grade import Outputs
        from quizgen.cli.class_marks import mark_class
        from quizgen.exams.folder import ExamFolder
        from quizgen.exams.printings import rule_out_later

        gc.set_threshold(5_000_000)  # One needless scan of 1,000 papers costs 6% of the run.
        exam_folder = ExamFolder(folder)
        with exam_folder.locked():
            if as_printed:
                rule_out_later(exam_folder)
            mark_class(
                exam_folder, responses, forget, replace, no_feedback, follow_up, Outputs(*outputs)
            )
    else:
        from quizgen.cli.one_paper import mark_one_paper

        mark_one_paper(folder, profile)
