"""One try at one item."""

from __future__ import annotations

from dataclasses import dataclass, field

from quizgen.grading.marking import Result, mark
from quizgen.items.item import Item


@dataclass
class Attempt:
    """The replies to one item so far, one a blank. `essays` has written answers by blank."""

    item: Item
    replies: list[str] = field(default_factory=list)
    essays: dict[int, str] = field(default_factory=dict)
    hinted: bool = False

    @property
    def all_replies(self) -> list[str]:
        """Blanks that have not been reached are empty."""
        return self.replies + [""] * (len(self.item.blanks) - len(self.replies))

    def reply_to(self, index: int) -> str:
        """What was typed for a blank: its reply, or its written answer."""
        return self.essays.get(index) or self.all_replies[index]

    def put(self, index: int, reply: str) -> None:
        """Add the next reply, or change an earlier one."""
        self.replies[index : index + 1] = [reply]

    @property
    def result(self) -> Result:
        return mark(self.item, self.all_replies)

    @property
    def is_complete(self) -> bool:
        return len(self.replies) == len(self.item.blanks)

    @property
    def awaiting_marks(self) -> list[int]:
        """The blanks that have a written answer and no mark yet."""
        marked = {n for n, reply in enumerate(self.replies) if reply}
        return [n for n in self.essays if n not in marked]

    @property
    def is_empty(self) -> bool:
        return not any(self.replies) and not self.essays
