"""How two printings of an exam differ in what they mark."""

from dataclasses import replace
from typing import assert_never

from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.paper import Exam


def differences(old: Exam, new: Exam) -> tuple[tuple[str, ...], bool]:
    """The ids that mark a reply otherwise than they did, and whether marks or numbers differ."""
    mended, otherwise = {}, old.cover.negative_marks != new.cover.negative_marks
    for was, now in zip(old.versions, new.versions, strict=False):
        otherwise |= [s.answer_any for s in was.sections] != [s.answer_any for s in now.sections]
        for before, after in zip(was.questions, now.questions, strict=False):
            one, other = before.item, after.item
            if list(map(_marking, one.blanks)) != list(map(_marking, other.blanks)):
                mended[one.id] = True
            otherwise |= [p.marks for p in one.parts] != [p.marks for p in other.parts]
            otherwise |= one.variables != other.variables
    return tuple(mended), otherwise


def _marking(blank: Blank) -> object:
    """All of a blank that bears on a mark, and none of its wording."""
    match blank:
        case ChoiceBlank():
            return blank.multiple, blank.partial, [option.right for option in blank.options]
        case NumberBlank():
            earning = tuple(replace(r, slip=None, feedback=()) for r in blank.table if r.credit)
            return replace(blank, label=(), table=earning)
        case WordBlank():
            return replace(blank, label=(), wrong_words=())
        case WrittenBlank():
            return None
    assert_never(blank)
