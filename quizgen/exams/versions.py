"""An exam's versions, drawn when first read, so that Typst can start on the early ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import overload

from quizgen.authoring.drawing.template import Seed
from quizgen.exams.blueprint import Blueprint
from quizgen.exams.distinct_items import GiveAway
from quizgen.exams.packed_versions import PackedVersions
from quizgen.items.paper import Version

_MOST_UNPACKED = 7000  # items, of about 7 kB each


class LazyVersions(Sequence[Version]):
    """`give_aways` holds those of the versions that have been read.

    Those of a very large exam are packed, but for the first.
    """

    def __init__(self, blueprint: Blueprint, seed: Seed, count: int) -> None:
        self._blueprint, self._seed, self._numbers = blueprint, seed, range(1, count + 1)
        self._drawn: dict[int, Version] = {}
        self._packed, self._most_unpacked = PackedVersions(), _MOST_UNPACKED / len(blueprint.picks)
        self.give_aways: set[GiveAway] = set()

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Version]:
        return map(self._version, self._numbers)

    @overload
    def __getitem__(self, index: int) -> Version: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Version]: ...
    def __getitem__(self, index: int | slice) -> Version | Sequence[Version]:
        if isinstance(index, slice):
            return tuple(map(self._version, self._numbers[index]))
        return self._version(self._numbers[index])

    def _version(self, number: int) -> Version:
        if number in self._drawn:
            return self._drawn[number]
        if number in self._packed:
            return self._packed[number]
        version = self._blueprint.version(self._seed, number, self.give_aways)
        if number <= self._most_unpacked:
            self._drawn[number] = version
        else:
            self._packed.add(version)
        return version
