"""A new key for a printed question, from its mended template and its recorded numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from itertools import count

from quizgen.authoring.drawing.answer_form import Printed
from quizgen.authoring.drawing.template import DrawKey, Template
from quizgen.classroom.correction_entries import Entry, Target
from quizgen.classroom.key_store import KeyStore, StoredKey
from quizgen.classroom.marking import CorrectedQuestion
from quizgen.errors import Fault, Place, QuizError, advised
from quizgen.exams.origins import Origins
from quizgen.expressions.expression import Redraw, stored
from quizgen.expressions.scope import Scope, Settings
from quizgen.grading.precision import band, is_proportion
from quizgen.grading.tables import FULL
from quizgen.items import plain
from quizgen.items.blanks import Blank, ChoiceBlank, NumberBlank, Option, Outcome
from quizgen.items.decimals import exact_places, natural
from quizgen.items.item import Item
from quizgen.items.paper import Question, Version
from quizgen.messages import first_few
from quizgen.subjects import FUNCTIONS


def rekey(
    entry: Entry,
    targets: Sequence[Target],
    questions: Sequence[CorrectedQuestion],
    origins: Origins,
    store: KeyStore,
) -> list[Fault]:
    """Give each question its stored key, or else the template's. Returns what there is to tell."""
    spec, where = entry
    id, file = targets[0].question.item.id, where.file.parent / spec.file if spec.file else None
    found = [store.find(*target.key, target.blanks, spec.rekey) for target in targets]
    template = None
    try:
        template = origins.template(id, file, is_for_entry=True)
    except QuizError:
        if not all(found):
            raise
    digest, keys = _digest(template) if template else "", []
    for target, question, key in zip(targets, questions, found, strict=True):
        if key is None:
            assert template
            version, number = target.key
            mended = _redraw(
                template, origins.seed, target.version, target.question, origins.settings
            )
            item, void = _rekeyed(target.question.item, mended, target.blanks, template)
            blanks = tuple(sorted(target.blanks))
            key = StoredKey(version, number, blanks, spec.rekey, digest, tuple(sorted(void)), item)
        elif not _is_of(key.item, target.question.item):
            advice = f'write "rekey: {spec.rekey + 1}" to take it from the template'
            problem = "the stored key is of another printing of this question"
            raise QuizError(advised(problem, "rekey again", advice))
        store.keep(key)
        keys.append(key)
        question.item, question.file = _with_key(question.item, key), file
        question.full |= frozenset(key.void)
    return [note._replace(place=where.place) for note in _notes(targets, keys, template, digest)]


def _is_of(stored: Item, printed: Item) -> bool:
    kinds = [[[b.kind for b in part.blanks] for part in i.parts] for i in (stored, printed)]
    return (stored.id, stored.variables, kinds[0]) == (printed.id, printed.variables, kinds[1])


def _digest(template: Template) -> str:
    written = repr(template.spec.model_dump(exclude_unset=True, warnings=False))
    return blake2b(written.encode(), digest_size=8).hexdigest()


def _with_key(item: Item, key: StoredKey) -> Item:
    """Another entry may have rekeyed another part, so only this one's blanks and working move."""
    parts, index = [], count()
    for part, new in zip(item.parts, key.item.parts, strict=True):
        own = {next(index) for _ in part.blanks}
        parts.append(part if own.isdisjoint(key.blanks) else replace(part, solution=new.solution))
    item = replace(item, parts=tuple(parts), solution=key.item.solution)
    return item.with_blanks({n: key.item.blanks[n] for n in key.blanks})


def _notes(
    targets: Sequence[Target], keys: Sequence[StoredKey], template: Template | None, digest: str
) -> Iterator[Fault]:
    if unanswerable := [t.version.name for t, key in zip(targets, keys, strict=True) if key.void]:
        noun = "versions" if len(unanswerable) > 1 else "version"
        versions = f"{noun} {first_few(unanswerable, 20)}"
        lacking = f"the right answer was not among the options on {versions}"
        yield Fault(f"{lacking}, so it has full marks there")
    again = f'write "rekey: {keys[0].revision + 1}"'
    if template and any(key.template != digest for key in keys):
        yield advised(
            f'"{template.id}" has been edited since its new key was stored, and the stored key'
            " stands",
            "rekey again",
            f"to take the key from {template.where.file} again, {again}",
        )
    elif template and all(
        key.item.key == target.question.item.key for key, target in zip(keys, targets, strict=True)
    ):
        file, advice = Place(str(template.where.file)), f"if you mend it now, {again}"
        yield advised(
            f"{file} gives the same key as before", "rekey when mended", advice, None, file
        )


def _cannot_rekey(problem: str) -> QuizError:
    advice = 'mend only its answer, or use "accept" or "full_marks"'
    return QuizError(advised(problem, "correct otherwise", advice))


def _redraw(
    template: Template, seed: str, version: Version, question: Question, settings: Settings
) -> Item:
    """The mended template with the printed numbers. It must still ask the same thing."""
    printed = question.item
    key = DrawKey(seed, version.number, question.occurrence, settings)
    sat = [Printed(part.blanks, was_sat=True) for part in printed.parts]
    # The same stream mostly gives the same values, with spellings (0.10) that are not recorded.
    with suppress(Redraw):
        item = template.attempt(key, printed.attempt, printed=sat)
        if item.variables == printed.variables and _asks_the_same(item, printed):
            return item
    given = {}
    for name, source in printed.variables:
        with suppress(QuizError):  # A value that cannot be written down is drawn again.
            given[name] = stored(source, FUNCTIONS).value(Scope(settings=settings))
    try:
        item = template.attempt(key, printed.attempt, given, sat)
    except Redraw as unsound:
        message = f'"{printed.id}" cannot be drawn with the numbers of version {version.name}'
        raise _cannot_rekey(f"{message}, as {unsound.cause}") from None
    is_drawn_anew = not dict(item.variables).keys() <= dict(printed.variables).keys()
    if is_drawn_anew or not _asks_the_same(item, printed):
        message = f'"{printed.id}" no longer has the numbers and blanks of version {version.name}'
        raise _cannot_rekey(f"{message} as it was printed")
    return item


def _asks_the_same(mended: Item, printed: Item) -> bool:
    """The wording may differ, but not the numbers or the kinds of blank."""
    new, old = ([[b.kind for b in part.blanks] for part in i.parts] for i in (mended, printed))
    return new == old and plain.numbers(mended.prompts) == plain.numbers(printed.prompts)


def _rekeyed(
    printed: Item, mended: Item, wanted: frozenset[int], template: Template
) -> tuple[Item, frozenset[int]]:
    """The printed item with the mended keys, and the blanks that offered no right option."""
    blanks, void, parts, index = {}, set(), [], count()
    for part, new_part, plan in zip(printed.parts, mended.parts, template.plan.parts, strict=True):
        solution, in_order = part.solution, _in_printed_order(part.blanks, new_part.blanks)
        for old, new in zip(part.blanks, in_order, strict=True):
            if (n := next(index)) not in wanted:
                continue
            blanks[n], solution = _as_printed(old, new), new_part.solution
            if plan.spec.show and not _offered(old) <= _offered(new):
                message = f'an option that was printed is no longer in "{printed.id}"'
                raise _cannot_rekey(message)
            if _lacks_a_right_option(old, new):
                if not (plan.spec.distractors or plan.spec.show):
                    message = f'the right option of "{printed.id}" is not one that was printed'
                    raise _cannot_rekey(message)
                void.add(n)
        parts.append(replace(part, solution=solution))
    item = replace(printed, parts=tuple(parts), solution=mended.solution)
    return item.with_blanks(blanks), frozenset(void)


def _in_printed_order(printed: tuple[Blank, ...], mended: tuple[Blank, ...]) -> list[Blank]:
    """A table's gaps are known by their labels, in case its rows have moved."""
    by_label = {blank.label: blank for blank in mended}
    if any(blank.label not in by_label for blank in printed):
        raise _cannot_rekey("the mended table has other labels than the printed one")
    return [by_label[blank.label] for blank in printed]


def _offered(blank: Blank) -> set[str]:
    return {plain.appearance(text) for _, text in blank.lettered_options}


def _lacks_a_right_option(old: Blank, new: Blank) -> bool:
    if not (offered := _offered(old)):
        return False
    return not (new.right_texts and offered.issuperset(map(plain.appearance, new.right_texts)))


def _as_printed(old: Blank, new: Blank) -> Blank:
    if isinstance(old, ChoiceBlank) and isinstance(new, ChoiceBlank):
        # Each letter keeps the option that was printed beside it.
        mended = {plain.appearance(option.text): option for option in new.options}
        options = (mended.get(plain.appearance(o.text), Option(o.text)) for o in old.options)
        return replace(old, options=tuple(options))
    if isinstance(old, NumberBlank) and isinstance(new, NumberBlank):
        if (old.form, old.precision) == (new.form, new.precision):
            return new
        # Whoever gave the right value in the form that the paper asked for is right too.
        form = old.form if is_proportion(old.form) and 0 <= new.value <= 1 else new.form
        precision = replace(old.precision, tolerance=None, relative=False)
        rounds = "number" if new.value.denominator > 1 else old.form
        asked = Outcome((band(new.value, rounds, precision),), FULL)
        either = new.either_form or (form != new.form and old.either_form)
        table = (new.table[0], asked, *new.table[1:])
        return replace(new, form=form, key=_shown_key(old, new), table=table, either_form=either)
    return new


def _shown_key(old: NumberBlank, new: NumberBlank) -> str:
    """A paper that asked for a whole number asked for no places, so 54.000 is shown as 54."""
    places = exact_places(new.value)
    is_padded = places is not None and places < new.precision.places
    if is_padded and (old.form, new.form) == ("count", "number") and not new.strict:
        return natural(new.value)
    return new.key
