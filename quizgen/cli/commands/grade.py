"""quizgen grade"""

from __future__ import annotations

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
@click.option("--forget", multiple=True, metavar="ID", help="Remove a student's kept replies.")
@click.option("--replace", is_flag=True, help="Where files disagree, let these ones stand.")
@click.option("--no-feedback", is_flag=True, help="Skip feedback.pdf, which takes the longest.")
@options.profile
def command(
    folder: Path,
    responses: tuple[Path, ...],
    again: bool,
    follow_up: bool,
    forget: tuple[str, ...],
    replace: bool,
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
    # Each of the two has slow libraries that the other does not need.
    if responses or again or follow_up or forget or replace or no_feedback:
        from quizgen.cli.class_marks import mark_class
        from quizgen.exams.folder import ExamFolder

        exam_folder = ExamFolder(folder)
        with exam_folder.locked():
            mark_class(exam_folder, responses, forget, replace, no_feedback, follow_up)
    else:
        from quizgen.cli.one_paper import mark_one_paper

        mark_one_paper(folder, profile)
