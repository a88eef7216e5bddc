"""The templates that the ids and picks of an exam file stand for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from quizgen import files
from quizgen.authoring.bank import Bank, bank_with, built_in_bank, matching
from quizgen.authoring.drawing.template import Template
from quizgen.authoring.yaml.documents import Where
from quizgen.errors import Fault, Faults, QuizError, brief, unknown
from quizgen.exams.blueprint import Pick, choose
from quizgen.exams.schema import MOST_QUESTIONS, EntrySpec, ExamSpec
from quizgen.expressions.stream import Stream
from quizgen.messages import first_few


class Picked(NamedTuple):
    """`possible` are the templates that the entry could give, with any seed."""

    picks: list[Pick]
    fitting: list[Template]
    possible: list[Template]


def own_bank(spec: ExamSpec, where: Where, load: Callable[..., Bank]) -> Bank:
    faults, paths = Faults(), []
    for n, name in enumerate(spec.bank):
        paths.append(path := where.file.parent / name)
        files.note_use(path)
        is_bank = path.is_dir() or (path.suffix.lower() in (".yaml", ".yml") and path.is_file())
        if Path(name).anchor or not is_bank:
            advice = "give a .yaml file or a folder, by its path from this file's folder"
            faults.add(f'there is no bank "{name}"; {advice}', (where / "bank" / n).place)
    faults.raise_any()
    return load(*paths) if paths else {}


def leaves(entries: Iterable[EntrySpec]) -> Iterator[EntrySpec]:
    for entry in entries:
        inner = entry.either or entry.questions
        yield from leaves(inner) if inner and not entry.id else [entry]


class Picker:
    """Ids come first, then picks in their order, and the picks that vary share what is left.

    So no version has a template twice while there are enough. `notes` says where there are not.
    """

    def __init__(
        self, entries: Iterable[EntrySpec], own: Bank, stream: Stream, where: Where
    ) -> None:
        asked = list(leaves(entries))
        if sum(leaf.count for leaf in asked) > MOST_QUESTIONS:
            raise where.error(f"this exam is too large; the limit is {MOST_QUESTIONS:,} questions")
        self._own, self._named = own, {leaf.id for leaf in asked if leaf.id}
        picks = [leaf for leaf in asked if not leaf.id]
        # Each is by the identity of its entry, as two entries may be equal.
        self._streams = {id(spec): stream.branch(n) for n, spec in enumerate(picks, 1)}
        self._fitting = {id(spec): self._matching(spec) for spec in picks}
        self._fresh: dict[int, list[Template]] = {}
        self.notes: list[Fault] = []
        used = set(self._named)
        for spec in (spec for spec in picks if not spec.vary):
            fresh = [template for template in self._fitting[id(spec)] if template.id not in used]
            chosen = choose(fresh, min(spec.count, len(fresh)), self._streams[id(spec)])
            self._fresh[id(spec)] = chosen
            used.update(template.id for template in chosen)
        self._share_out([spec for spec in picks if spec.vary], used, stream)

    def _matching(self, spec: EntrySpec) -> list[Template]:
        """From the exam's own bank if anything there fits, or else from the built-in one."""
        filters = spec.topic, spec.tags, spec.level
        return matching(self._own.values(), *filters) or matching(
            bank_with(spec.topic).values(), *filters
        )

    def _share_out(self, specs: Sequence[EntrySpec], used: set[str], stream: Stream) -> None:
        """A template that fits several goes to the one whose pool is smallest for its count."""
        takers: dict[str, list[EntrySpec]] = {}
        for spec in specs:
            for template in self._fitting[id(spec)]:
                if template.id not in used:
                    takers.setdefault(template.id, []).append(spec)
        pools: dict[int, set[str]] = {id(spec): set() for spec in specs}
        for name in sorted(takers, key=lambda name: (len(takers[name]), stream.lot(name))):
            neediest = min(takers[name], key=lambda spec: len(pools[id(spec)]) / spec.count)
            pools[id(neediest)].add(name)
        for key, names in pools.items():
            self._fresh[key] = [template for template in self._fitting[key] if template.id in names]

    def picked(self, spec: EntrySpec, marks: Fraction | None, where: Where) -> Picked:
        if spec.id:
            template = self._by_id(spec.id, where)
            picks = [Pick((template,), marks or template.marks)] * spec.count
            return Picked(picks, [template], [template])
        fitting, fresh = self._fitting[id(spec)], self._fresh[id(spec)]
        if not fitting:
            raise self._no_match_error(spec, where)
        if len(fresh) > spec.count:
            pool, worth = tuple(fresh), marks or fresh[0].marks
            picks = [Pick(pool, worth, place, spec.count) for place in range(spec.count)]
        else:
            fresh = fresh + self._used_again(spec, where)
            picks = [Pick((template,), marks or template.marks) for template in fresh]
        return Picked(picks, fitting, [t for t in fitting if t.id not in self._named] + fresh)

    def _used_again(self, spec: EntrySpec, where: Where) -> list[Template]:
        found = len(self._fresh[id(spec)])
        if found == spec.count:
            return []
        varying = [template for template in self._fitting[id(spec)] if template.has_variants]
        if not varying:
            problem = f"{spec.count} questions are wanted, and only {found} more fit"
            raise (where / "count").error(f"{problem}; ask for fewer, or add some")
        again = choose(varying, spec.count - found, self._streams[id(spec)])
        names = first_few(dict.fromkeys(f'"{template.id}"' for template in again), 3)
        problem = f"too few questions fit, so each paper repeats {names} with other numbers"
        advice = "ask for fewer, or add some"
        if again[0].id in self._own:
            advice += ' to your "bank" (`quizgen new --from ID` copies one)'
            advice += ": a pick takes no built-in question if one of yours fits"
        self.notes.append(Fault(f"{problem}; {advice}", where.place))
        return again

    def _by_id(self, id: str, where: Where) -> Template:
        if template := self._own.get(id) or bank_with(id).get(id):
            return template
        if id.lower().endswith((".yaml", ".yml")):
            count = len(self._own.keys() - self._named)
            advice = f"write {{count: {count or 'N'}}} here to ask all the bank's questions"
            lead = "" if self._own else 'name it under "bank", and '
            raise where.error(f'"{brief(id)}" is a file; {lead}{advice}')
        if matching([*self._own.values(), *built_in_bank().values()], id):
            raise where.error(f'"{id}" is a topic; write {{topic: {id}, count: 2}} or the like')
        known = [*self._own, *built_in_bank()]
        raise (where / "id").error(unknown(id, known, 'name its file under "bank"'))

    def _no_match_error(self, spec: EntrySpec, where: Where) -> QuizError:
        templates = [*self._own.values(), *bank_with(spec.topic).values()]
        if not matching(templates, spec.topic):
            topics = sorted({t.topic for t in (*templates, *built_in_bank().values())} - {""})
            return (where / "topic").error(f"the topic {unknown(spec.topic, topics)}")
        for n, tag in enumerate(spec.tags):
            if not matching(templates, tags=[tag]):
                tags = sorted({each for template in templates for each in template.tags})
                return (where / "tags" / n).error(f"the tag {unknown(tag, tags)}")
        return where.error("no question has this topic, tags and level together; ask for less")
