"""An imported paper as an exam file.

A question that was left out keeps its place, so that no number and no choice changes unseen: the
exam does not build until that question is finished.
"""

from __future__ import annotations

from fractions import Fraction
from pathlib import Path
from textwrap import indent

from quizgen.authoring.yaml import writing
from quizgen.errors import Fault, Place
from quizgen.importers.conversion.question import UNFINISHED, Keys, without_empty
from quizgen.importers.conversion.text import TextConverter, without_unprintable
from quizgen.importers.imported_paper import Group, ImportedPaper, Member
from quizgen.importers.imported_question import ImportedQuestion
from quizgen.items.decimals import natural


class ExamWriter:
    """`unclear` gathers all that the file's comments leave to the teacher."""

    def __init__(self, source: Path, folder: str) -> None:
        self._source, self._place = source, Place(str(source))
        self.texts = TextConverter(ImportedQuestion(self._place), folder)
        self.unclear: list[Fault] = []

    def text(self, paper: ImportedPaper, bank: list[str]) -> str:
        self.unclear += paper.unclear
        if "title" not in paper.settings:
            self._note("no title was found, so the exam has the file's name", self._place)
        whole = Group(list(paper.sections))
        is_whole = not any(each.left_out for each in whole.questions())
        if paper.total and is_whole and (total := _marks(whole)) != paper.total:
            message = f"it states {paper.total} marks, but its questions add up to {natural(total)}"
            self._note(message, self._place)
        head = {"title": self._source.stem, **paper.settings}
        head |= {"instructions": self.texts.blocks(paper.instructions), "bank": bank}
        text = writing.document(without_empty(head), [each.message for each in self.unclear])
        sections = "".join(map(self._section, paper.sections))
        self.unclear += (Fault(change, self._place) for change in self.texts.question.changes)
        text += f"sections:\n{indent(sections, '  ').rstrip()}\n"
        return without_unprintable(text, self.texts.question)

    def _note(self, message: str, place: Place) -> None:
        self.unclear.append(Fault(message, place))

    def _section(self, section: Group) -> str:
        start = len(self.unclear)
        keys = self._group(section, may_nest=not section.answer_any)
        comments = [each.message for each in self.unclear[start:]]
        # One with an id is finished in another file, which gives the reason until then.
        comments += (
            f"The import left out {each.place.file}, since {each.left_out}"
            for each in section.questions()
            if each.left_out and not each.id
        )
        return writing.entry(keys, comments)

    def _group(self, group: Group, may_nest: bool) -> Keys:
        self.unclear += group.unclear
        entries = [self._entry(member, may_nest) for member in group.members]
        marks = {_marks(each) for each in group.questions() if not each.left_out}
        if (group.is_either or group.answer_any) and len(marks) > 1:
            key = "marks" if group.is_either else "marks_each"
            advice = f'give them equal marks, or write "{key}" in the exam file'
            self._note(f"the questions to choose among differ; {advice}", _place_of(group))
        keys: Keys = {
            "title": group.title,
            "instructions": self.texts.blocks(group.instructions),
            "answer_any": group.answer_any,
            "either" if group.is_either else "questions": entries,
        }
        return without_empty(keys)

    def _entry(self, member: Member, may_nest: bool) -> object:
        if isinstance(member, ImportedQuestion):
            return member.id or UNFINISHED
        if member.is_either or may_nest:
            return self._group(member, may_nest=False)
        ids = ", ".join(each.id for each in member.questions())
        problem = "an exam file cannot hold a group within a choice or another group"
        self._note(f"{problem}; in place of {UNFINISHED}, arrange {ids}", _place_of(member))
        return UNFINISHED


def _place_of(group: Group) -> Place:
    return next(group.questions()).place


def _marks(member: Member) -> Fraction:
    if isinstance(member, Group):
        count = int(member.answer_any) if member.answer_any.isdecimal() else None
        return sum(map(_marks, member.members[: 1 if member.is_either else count]), Fraction(0))
    return Fraction(member.marks or sum(map(_marks, member.parts)) or 1)
