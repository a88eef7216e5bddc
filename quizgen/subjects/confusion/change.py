"""change(): does a value rise, fall or stay the same?"""

from __future__ import annotations

from functools import partial

from quizgen.expressions.arguments import number
from quizgen.expressions.scope import Scope
from quizgen.expressions.values import Choice, Explanation, Quantity, call_source, worked
from quizgen.items import decimals
from quizgen.items.blanks import Option
from quizgen.items.document import Blocks, paragraph

CHANGES = ("It rises", "It falls", "It stays the same")


def change(scope: Scope, before: object, after: object) -> Choice:
    old, new = number(before, "before"), number(after, "after")
    places = 0 if type(old) is int and type(new) is int else 3
    while old != new and decimals.rounded(old, places) == decimals.rounded(new, places):
        places += 1
    solution: Blocks = ()
    for given, value in ((before, old), (after, new)):
        explanation = given.explain() if isinstance(given, Quantity) else Explanation()
        exact = decimals.rounded(value, places) == value
        # The two tables are in the question already, and would crowd out the comparison.
        solution += worked(explanation._replace(before=()), decimals.fixed(value, places), exact)
    said = f"It goes from {decimals.fixed(old, places)} to {decimals.fixed(new, places)}."
    words = scope.settings.words
    outcomes = zip(CHANGES, (new > old, new < old, new == old), strict=True)
    relation = "higher than" if new > old else "lower than" if new < old else "the same as"
    why = (f"The value afterwards is {relation} the value before.",)
    options = (Option((words(text),), holds, () if holds else why) for text, holds in outcomes)
    source = partial(call_source, "change", before=old, after=new)
    return Choice(options, (*solution, paragraph(said)), shuffle=False, source=source)
