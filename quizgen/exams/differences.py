"""How two printings of an exam differ in what they mark."""

from dataclasses import replace
from typing import assert_never

from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank, WordBlank, WrittenBlank
from quizgen.items.paper import Exam


def differences(old: Exam, new: Exam, by_old_rules: bool = False) -> tuple[tuple[str, ...], bool]:
    """The ids that mark a reply otherwise than they did, and whether marks or numbers differ.

    If only `old` was built `by_old_rules`, what quizgen derives from a key is no sign of an edit.
    """
    marking = _as_written if by_old_rules else _marking
    mended, otherwise = {}, old.cover.negative_marks != new.cover.negative_marks
    for was, now in zip(old.versions, new.versions, strict=False):
        otherwise |= [s.answer_any for s in was.sections] != [s.answer_any for s in now.sections]
        for before, after in zip(was.questions, now.questions, strict=False):
            one, other = before.item, after.item
            if list(map(marking, one.blanks)) != list(map(marking, other.blanks)):
                mended[one.id] = True
            otherwise |= [p.marks for p in one.parts] != [p.marks for p in other.parts]
            otherwise |= one.variables != other.variables
    return tuple(mended), otherwise


def _as_written(blank: Blank) -> object:
    if isinstance(blank, NumberBlank):
        return blank.form, blank.key, blank.precision, blank.unit, blank.also, blank.strict
    return _marking(blank)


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
