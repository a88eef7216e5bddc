"""Marking one printed paper from answers typed in the terminal."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from quizgen.classroom.gradebook import Gradebook
from quizgen.classroom.marked_paper import MarkedPaper, MarkedQuestion
from quizgen.classroom.marking import mark_paper
from quizgen.classroom.reply_store import Reply, Student
from quizgen.classroom.responses import LEFT_BLANK
from quizgen.exams.folder import ExamFolder
from quizgen.items.decimals import marks_text
from quizgen.items.paper import Exam
from quizgen.practice.asking import Rules, ask
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import CardName
from quizgen.practice.feedback import feedback
from quizgen.practice.history import open_history
from quizgen.practice.screen import Quit, Screen


def mark_one_paper(folder: Path, profile: str | None) -> None:
    book = Gradebook(ExamFolder(folder))
    screen, exam, corrections = Screen(), book.record.exam, book.corrections
    screen.say(exam.cover.title, "bold")
    screen.say("Type each answer as you wrote it, or press Enter if you gave none.")
    student = Student("", "", 1)
    attempts: dict[str, Attempt] = {}
    with suppress(Quit):
        student.version = _ask_version(screen, exam)
        for question in exam.versions[student.version - 1].questions:
            corrected = corrections.get((student.version, question.number))
            attempt = attempts[question.number] = Attempt((corrected or question).item)
            ask(screen, attempt, Rules(on_paper=True, number=question.number))
    for number, attempt in attempts.items():
        for slot, text in zip(attempt.item.slots(), attempt.replies, strict=False):
            # Here an empty line means no answer, for a written blank too.
            student.replies[f"{number}{slot.label}"] = [Reply(text or LEFT_BLANK)]
    if not student.replies:
        screen.say("Nothing was marked. To mark a class, name its responses file too.")
        return
    paper = mark_paper(exam, student, corrections)
    _show(screen, paper, attempts)
    with suppress(Quit):
        if screen.read("Add this to your drill history? [y/N]").lower() in ("y", "yes"):
            homes = dict(book.record.request.homes)  # each question's file, unless it is built in
            with open_history(profile) as history:
                for marked in paper.taken:
                    if marked.number in attempts and not _was_corrected(marked, attempts):
                        card = CardName(homes.get(marked.item.id, ""), marked.item.id)
                        history.add(card, attempts[marked.number])
            screen.say(f"Added. `{history.command('drill')}` will bring back what you missed.")


def _ask_version(screen: Screen, exam: Exam) -> int:
    while len(exam.versions) > 1:
        reply = screen.read(f"Version ({exam.version_range})")
        if reply.lower() in (":q", ":quit", "quit"):
            raise Quit
        if number := exam.find_version(reply):
            return number
        screen.say("The version is printed at the top of the paper.", "yellow")
    return 1


def _was_corrected(question: MarkedQuestion, attempts: Mapping[str, Attempt]) -> bool:
    """Whether a correction gives it other marks than its key alone would."""
    verdicts = attempts[question.number].result.blanks
    pairs = zip(question.blanks, verdicts, strict=True)
    return any(blank.waived or blank.verdict.credit != own.credit for blank, own in pairs)


def _show(screen: Screen, paper: MarkedPaper, attempts: Mapping[str, Attempt]) -> None:
    for question in paper.taken:
        attempt = attempts.get(question.number)
        if not attempt or not attempt.replies:
            continue
        screen.heading(f"Question {question.number}")
        screen.show(feedback(attempt))
        out_of = marks_text(sum(part.out_of for part in question.parts))
        if out_of == "0":
            screen.say("Your teacher dropped this question, so it is not counted.")
        elif _was_corrected(question, attempts):
            screen.say(f"Your teacher corrected this: {marks_text(question.score)}/{out_of}.")
        elif question.score != attempt.result.earned:
            screen.say(f"With negative marks: {marks_text(question.score)}.")
        if question.is_attempted and not question.is_counted:
            screen.say("This is not counted: you answered more than the paper asks for.")
    screen.print()
    score = f"Score: {marks_text(paper.total)} out of {marks_text(paper.out_of)}"
    screen.say(score + (" (provisional: you stopped early)" if paper.pending else ""), "bold")
