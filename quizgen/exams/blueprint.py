"""An exam with its templates chosen, from which any number of versions is drawn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import count
from math import gcd
from typing import NamedTuple

from quizgen.authoring.drawing.template import Seed, Template
from quizgen.errors import Fault, QuizError
from quizgen.exams.distinct_items import DistinctItems, GiveAway
from quizgen.expressions.scope import Settings
from quizgen.expressions.stream import Stream
from quizgen.items import labels
from quizgen.items.document import Blocks
from quizgen.items.paper import Cover, Question, Section, Version
from quizgen.items.words import Words


class Pick(NamedTuple):
    """One question of the paper. Its `pool` holds one template, unless each version picks.

    Then this is the `place`-th of the questions that are dealt from it, `out_of` so many.
    """

    pool: tuple[Template, ...]
    marks: Fraction
    place: int = 0
    out_of: int = 1

    @property
    def varies(self) -> bool:
        return len(self.pool) > 1

    @property
    def share(self) -> tuple[Template, ...]:
        """Its part of the pool, for a page or an LMS that picks each question by itself."""
        return self.pool[self.place :: self.out_of]

    def template(self, seed: Seed, version: int) -> Template:
        hand = _dealt(self.pool, self.out_of, seed, version) if self.varies else self.pool
        return hand[self.place]


@lru_cache(maxsize=1)
def _dealt(pool: tuple[Template, ...], wanted: int, seed: Seed, version: int) -> list[Template]:
    """Versions take their turns round the pool, which is shuffled whenever all have come equally.

    So among the first N versions, no template is asked twice more than another.
    """
    shuffle, turn = divmod(version - 1, len(pool) // gcd(len(pool), wanted))
    stream = Stream(seed, "deal", shuffle)
    ranked = sorted(range(len(pool)), key=lambda n: stream.lot(pool[n].id))
    hand = (ranked[(turn * wanted + n) % len(pool)] for n in range(wanted))
    return [pool[n] for n in sorted(hand)]


class SectionPlan(NamedTuple):
    """Each entry is one pick, or alternatives. See Section for the pieces that groups make."""

    entries: tuple[tuple[Pick, ...], ...]
    title: str = ""
    instructions: Blocks = ()
    answer_any: int | None = None
    is_group: bool = False
    lead: Blocks = ()

    def section(self, entries: tuple[tuple[Question, ...], ...], number: str) -> Section:
        return Section(entries, self.title, self.instructions, self.answer_any, number, self.lead)


def settings_for(cover: Cover, chosen: Mapping[str, str]) -> Settings:
    is_board = cover.numbering == "board"
    return Settings(chosen, Words(cover.words), cover.layout.shuffle_options, is_board)


class Blueprint(NamedTuple):
    """`sets` is how many versions a build makes, unless it is told. `notes` are for the teacher.

    One that `is_worksheet` has no exam file, so nobody chose its title.
    """

    cover: Cover
    sections: tuple[SectionPlan, ...]
    chosen_settings: Mapping[str, str] = {}
    shuffle: bool = False
    sets: int | None = None
    notes: tuple[Fault, ...] = ()
    is_worksheet: bool = False

    @property
    def picks(self) -> list[Pick]:
        return [pick for section in self.sections for entry in section.entries for pick in entry]

    @property
    def templates(self) -> list[Template]:
        """Each that some version may ask, once."""
        return list(dict.fromkeys(template for pick in self.picks for template in pick.share))

    @property
    def settings(self) -> Settings:
        return settings_for(self.cover, self.chosen_settings)

    def version(self, seed: Seed, number: int, give_aways: set[GiveAway] | None = None) -> Version:
        """`give_aways` gathers those that the version has."""
        picks = self.picks
        distinct = DistinctItems(seed, number, self.settings)
        items = distinct.draw([pick.template(seed, number) for pick in picks])
        if give_aways is not None:
            give_aways.update(distinct.give_aways())
        worth = ((item.worth(p.marks), nth) for p, (item, nth) in zip(picks, items, strict=True))
        numbers, sections = map(str, count(1)), []
        for n, plan in enumerate(self.sections):
            drawn = [[next(worth) for _ in entry] for entry in plan.entries]
            if self.shuffle:
                drawn = Stream(seed, number, "order", n).shuffled(drawn)
            group = next(numbers) if plan.is_group else ""
            own = map(partial(labels.in_group, group), count(1)) if group else numbers
            entries = tuple(tuple(Question(next(own), *d) for d in entry) for entry in drawn)
            sections.append(plan.section(entries, group))
        is_set = self.sets or self.cover.numbering == "board"
        return Version(number, tuple(sections), labels.set_letter(number) if is_set else "")


def choose(templates: Sequence[Template], wanted: int, stream: Stream) -> list[Template]:
    """Pick `wanted` templates, in their own order. If they run out, repeat those that vary."""
    # Each id has its own random rank, so adding a question to a file changes few of the picks.
    ranked = sorted(templates, key=lambda template: stream.lot(template.id))
    chosen = {template.id for template in ranked[:wanted]}
    picked = [template for template in templates if template.id in chosen]
    if len(picked) == wanted:
        return picked
    varying = [template for template in ranked if template.has_variants]
    if not varying:
        problem = f"{wanted} questions are wanted, and there are only {len(picked)}"
        raise QuizError(f"{problem}, with nothing random in them; ask for fewer, or add some")
    return picked + [varying[n % len(varying)] for n in range(wanted - len(picked))]


def worksheet(title: str, templates: Sequence[Template]) -> Blueprint:
    entries = tuple((Pick((template,), template.marks),) for template in templates)
    return Blueprint(Cover(title), (SectionPlan(entries),), is_worksheet=True)
