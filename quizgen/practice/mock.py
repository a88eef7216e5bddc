"""A mock exam: the whole paper against the clock, and only then the marks and the working."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction

from quizgen.authoring.drawing.template import Seed
from quizgen.exams.blueprint import Blueprint
from quizgen.grading import totals
from quizgen.items.decimals import marks_text
from quizgen.items.document import Blocks
from quizgen.items.paper import Question, Section
from quizgen.practice.asking import Back, Rules, ask, self_mark
from quizgen.practice.attempt import Attempt
from quizgen.practice.cards import card_name
from quizgen.practice.clock import Clock, TimeUp, minutes_in
from quizgen.practice.commands import Command, read_command
from quizgen.practice.history import History
from quizgen.practice.question_view import QuestionView
from quizgen.practice.review import review
from quizgen.practice.screen import Quit, Screen
from quizgen.render import terminal, views
from quizgen.render.key_views import stem_for_key

_SKIPPED_NOTE = "You left this one. Skip it again, or answer."
_PAPER_NOTE = "Here you type only your answers. The printed paper says:"
_BACK_NOTE = "You came back to this one."
_LAST_LOOK = "That was the last question. To change an answer, type :back, or :back and its number."


class Mock:
    def __init__(self, blueprint: Blueprint, history: History, seed: Seed) -> None:
        self._screen, self._cover = Screen(), blueprint.cover
        self._version, self._words = blueprint.version(seed, 1), blueprint.settings.words
        self._cards = cards = {template.id: card_name(template) for template in blueprint.templates}
        questions = self._version.questions
        self._attempts = {q.number: Attempt(q.item) for q in questions}
        self._recorders = {q.number: history.recorder(cards[q.item.id]) for q in questions}
        self._reached: dict[str, tuple[Question, Section]] = {}
        self._history, self._templates = history, blueprint.templates

    def sit(self, minutes: float | None) -> None:
        minutes = minutes or minutes_in(self._cover.duration)
        self._show_cover(minutes)
        if self._cover.instructions:
            try:
                self._screen.pause("Press Enter to start the clock")
            except Quit:
                return
        clock = Clock(minutes)
        try:
            self._answer_all(Rules(exam=True, clock=clock))
        except TimeUp:
            self._screen.show(terminal.text("Time is up. A late reply does not count.", "bold"))
        except (Quit, KeyboardInterrupt):
            pass
        taken = round(clock.elapsed / 60)
        with suppress(Quit):
            self._mark_written()
        for number, attempt in self._attempts.items():  # Only now is every reply final.
            self._recorders[number](attempt)
        scores = self._scores()
        total = totals.total(self._version, scores)
        self._review(scores, total)
        self._screen.say(f"Time taken: {taken} min")
        if self._screen.waits:
            from quizgen.practice.advice import show_advice  # The first question need not wait.

            missed = (q for q in self._version.questions if scores.get(q.number) != q.item.marks)
            lost = [self._cards[q.item.id] for q in missed if q.number in total.counted]
            show_advice(self._screen, self._history, self._templates, lost)

    def _show_cover(self, minutes: float | None) -> None:
        screen, cover = self._screen, self._cover
        screen.say(cover.title, "bold")
        limit = f"{minutes:g} min" if minutes else "no time limit (--minutes sets one)"
        screen.say(f"{views.marks(self._version.marks, self._words)}, {limit}")
        penalty = views.penalty_note(cover, self._words) if cover.negative_marks else ""
        asked = len(self._attempts)
        needed = sum(len(each.entries[: each.answer_any]) for each in self._version.sections)
        if needed < asked:
            screen.say(f"There are {asked} items, and full marks need only {needed} of them.")
        if cover.instructions:
            screen.show(terminal.text(_PAPER_NOTE, "dim"))
            screen.print(terminal.blocks(cover.instructions))
        screen.show(terminal.text(penalty))
        back = " :back returns;" if screen.is_interactive else ""
        screen.say(f"Marks come at the end. :skip leaves a question;{back} :quit hands in.", "dim")

    def _answer_all(self, rules: Rules) -> None:
        for section in self._version.sections:
            self._show_section(section)
            for entry in section.entries:
                for question in entry:
                    self._reached[question.number] = question, section
                    self._answer(question, self._notes(section, entry), rules)
        if not self._screen.is_interactive:  # Piped replies are one line a blank, and no more.
            return
        for section in self._version.sections:
            for entry in section.entries:
                for question in entry:
                    # Even where enough are answered, as this one may turn out among the best.
                    if not self._is_tried(entry):
                        self._answer(question, [_SKIPPED_NOTE, *self._notes(section, entry)], rules)
        self._offer_last_look(rules)

    def _show_section(self, section: Section) -> None:
        screen = self._screen
        if section.title:
            worth = views.marks(views.titled_marks(self._version, section), self._words)
            screen.heading(f"{section.title} [{worth}]")
        note = terminal.text(views.section_note(section, self._words), "italic")
        screen.show(terminal.blocks(section.instructions))
        if section.number:
            worth = views.marks(section.marks, self._words)
            screen.say(f"Question {section.number} [{worth}]", "bold")
        screen.show(note, terminal.blocks(() if screen.waits else section.lead))

    def _lead(self, number: str) -> Blocks:
        """What a question shares with others. A terminal shows it with each of them."""
        if number not in self._reached or not self._screen.waits:
            return ()
        section = self._reached[number][1]
        return (*filter(terminal.is_exhibit, section.instructions), *section.lead)

    def _offer_last_look(self, rules: Rules) -> None:
        while self._screen.waits:
            self._screen.show(terminal.text(_LAST_LOOK))
            line = self._screen.read(f"{rules.clock()}Press Enter to hand in")
            command = read_command(line)
            if not line or command == Command("quit"):
                return
            rules.clock()
            if command and command.name == "back":
                self._go_back(command.argument or list(self._reached)[-1], None, rules)

    def _is_tried(self, entry: Sequence[Question]) -> bool:
        return any(not self._attempts[question.number].is_empty for question in entry)

    def _has_enough(self, section: Section) -> bool:
        tried = sum(map(self._is_tried, section.entries))
        return tried >= (section.answer_any or len(section.entries))

    def _notes(self, section: Section, entry: tuple[Question, ...]) -> list[str]:
        notes = [views.either_note(entry, self._words)] if len(entry) > 1 else []
        if len(entry) > 1 and self._is_tried(entry):
            notes.append("You may :skip this one. Only the best of these answers is marked.")
        elif section.answer_any and self._has_enough(section):
            best = "answer is" if section.answer_any == 1 else f"{section.answer_any} answers are"
            notes.append(f"You may :skip this one. Only your best {best} marked.")
        return notes

    def _answer(self, question: Question, notes: Sequence[str], rules: Rules) -> None:
        """After a look at an earlier question, the student comes back to this one."""
        while back := self._ask(question, notes, rules):
            self._go_back(back.number, question, rules)

    def _go_back(self, number: str, start: Question | None, rules: Rules) -> None:
        current = start
        while (question := self._earlier(number, start)) and question is not current:
            if not (back := self._ask(question, [_BACK_NOTE], rules)):
                return
            number, start = back.number, question

    def _earlier(self, number: str, start: Question | None) -> Question | None:
        """The question of this number, or else the one before `start`."""
        numbers = list(self._reached)
        if not number and start:
            number = numbers[max(numbers.index(start.number) - 1, 0)]
        for own, (question, section) in self._reached.items():
            if number.casefold() in (own.casefold(), section.number):
                return question
        self._screen.say(f"So far, the questions run from {numbers[0]} to {numbers[-1]}.", "yellow")
        return None

    def _ask(self, question: Question, notes: Sequence[str], rules: Rules) -> Back | None:
        number, worth = question.number, views.marks(question.item.marks, self._words)
        place, count = list(self._attempts).index(number) + 1, len(self._attempts)
        is_plain = next(reversed(self._attempts)) == str(count)
        among = f" of {count}" if is_plain else f", item {place} of {count}"
        self._screen.heading(f"Question {number}{among} [{worth}]")
        for note in notes:
            self._screen.say(note, "italic")
        rules = rules._replace(lead=self._lead(number))
        try:
            ask(self._screen, self._attempts[number], rules, self._recorders[number].save)
        except Back as back:
            return back
        return None

    def _mark_written(self) -> None:
        for number, attempt in self._attempts.items():
            for index in attempt.awaiting_marks:
                label = list(attempt.item.slots())[index].label
                self._screen.heading(f"Mark your answer to question {number}{label}")
                view = QuestionView(self._screen, attempt, self._lead(number))
                attempt.replies[index] = self_mark(self._screen, attempt, index, view)
                self._recorders[number].save(attempt)

    def _scores(self) -> dict[str, Fraction]:
        """Those of the questions that were answered."""
        return {
            q.number: totals.question_score(q, attempt.result, self._cover.negative_marks)
            for q in self._version.questions
            if not (attempt := self._attempts[q.number]).is_empty
        }

    def _review(self, scores: Mapping[str, Fraction], total: totals.Total) -> None:
        questions = [q for q in self._version.questions if q.number in {*scores, *total.counted}]
        if self._screen.waits:
            self._show_result(scores, total)
            questions = self._chosen_for_review(questions, scores)
            if not questions:
                return
        with suppress(Quit, KeyboardInterrupt):
            for question in questions:
                self._review_question(question, scores.get(question.number), total)
        self._show_result(scores, total)

    def _chosen_for_review(
        self, questions: list[Question], scores: Mapping[str, Fraction]
    ) -> list[Question]:
        """Those without full marks, unless the student asks for all or for none."""
        missed = [q for q in questions if scores.get(q.number) != q.item.marks]
        words = "Press Enter to finish, or type :all to go over your answers"
        if missed:
            words = (
                f"Press Enter to go over the {len(missed)} that you missed, or type :all or :quit"
            )
        try:
            return questions if self._screen.pause(words).lower() in (":all", "all") else missed
        except Quit:
            return []

    def _show_result(self, scores: Mapping[str, Fraction], total: totals.Total) -> None:
        screen, version = self._screen, self._version
        screen.heading("Result")
        for section in (section for section in version.sections if section.title):
            entries = (entry for piece in version.pieces_of(section) for entry in piece.entries)
            numbers = {q.number for entry in entries for q in entry} & total.counted
            earned = sum(scores.get(number, 0) for number in numbers)
            out_of = views.titled_marks(version, section)
            screen.say(f"{section.title}: {marks_text(earned)}/{marks_text(out_of)}")
        screen.say(f"Score: {marks_text(total.score)} out of {marks_text(version.marks)}", "bold")

    def _review_question(
        self, question: Question, score: Fraction | None, total: totals.Total
    ) -> None:
        item, attempt = question.item, self._attempts[question.number]
        counts = question.number in total.counted
        mark = f"{marks_text(score or 0)}/{marks_text(item.marks)}"
        note = "" if counts else ", not counted"
        self._screen.heading(f"Review of question {question.number} [{mark}{note}]")
        if score != item.marks:
            self._screen.show(terminal.blocks(stem_for_key(item)))
        review(self._screen, Attempt(item, attempt.all_replies))
