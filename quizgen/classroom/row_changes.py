"""Taking back one change to the replies, whatever has been entered for other students since."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeAlias

from quizgen.classroom import merging
from quizgen.classroom.reply_store import LeftOut, ReplyStore
from quizgen.classroom.source_rows import SourceRow

_Rows: TypeAlias = dict[Hashable, list[SourceRow]]  # by source and owner


class RowChanges(NamedTuple):
    """Only the rows that differ, as they were before and after."""

    before: _Rows
    after: _Rows
    left_out_before: list[LeftOut]
    left_out_after: list[LeftOut]
    removed_before: list[SourceRow]
    removed_after: list[SourceRow]

    def still_stand(self, store: ReplyStore) -> bool:
        now = _grouped(store.rows)
        rows = (_said(now.get(key, [])) == _said(rows) for key, rows in self.after.items())
        return all(rows) and all(row in store.left_out for row in self.left_out_after)

    def take_back(self, store: ReplyStore) -> bool:
        """False if what has been added since would then change which rows are held back."""
        earlier = ReplyStore(store.exam, [row for rows in self.before.values() for row in rows])
        rows = _grouped(store.rows) | dict.fromkeys(self.after, ()) | _grouped(earlier.copy().rows)
        store.rows = [row for group in rows.values() for row in group]
        kept = [row for row in store.left_out if row not in self.left_out_after]
        store.left_out = kept + [row for row in self.left_out_before if row not in kept]
        removed = [row for row in store.removed if row not in self.removed_after]
        store.removed = removed + [row for row in self.removed_before if row not in removed]
        held = {id(row) for row in store.rows if row.is_held}
        merging.settle(store)
        return held == {id(row) for row in store.rows if row.is_held}

    def then(self, later: "RowChanges") -> "RowChanges":
        """Both as one. The later leaves out no row."""
        return self._replace(before=later.before | self.before, after=self.after | later.after)


def changes_between(old: ReplyStore, new: ReplyStore) -> RowChanges:
    before, after = _grouped(old.rows), _grouped(new.rows)
    keys = [key for key in before | after if before.get(key) != after.get(key)]
    return RowChanges(
        {key: before.get(key, []) for key in keys},
        {key: after.get(key, []) for key in keys},
        [row for row in old.left_out if row not in new.left_out],
        [row for row in new.left_out if row not in old.left_out],
        [row for row in old.removed if row not in new.removed],
        [row for row in new.removed if row not in old.removed],
    )


def say_the_same(one: ReplyStore, other: ReplyStore) -> bool:
    """Wherever in their files the rows stand."""
    ours, theirs = (
        {key: _said(rows) for key, rows in _grouped(store.rows).items()} for store in (one, other)
    )
    return ours == theirs and len(one.left_out) == len(other.left_out)


def _grouped(rows: Iterable[SourceRow]) -> _Rows:
    groups: _Rows = {}
    for row in rows:
        groups.setdefault((row.source, row.owner), []).append(row)
    return groups


def _said(rows: Iterable[SourceRow]) -> object:
    return [
        (row.name, row.version, row.has_left, {k: reply.text for k, reply in row.replies.items()})
        for row in rows
    ]
