"""The register of derivations, and the forms of answer that they give.

A derivation takes a Page and returns one answer a blank:

- a number, for a number blank or for options that are numbers;
- an option's text, or the set of all the right options' texts;
- Words, for a typed word;
- a Rubric, for a written answer.
"""

from dataclasses import dataclass

DERIVATIONS = {}


def derives(*template_ids):
    def register(derivation):
        for template_id in template_ids:
            assert template_id not in DERIVATIONS, f"{template_id} has two derivations"
            DERIVATIONS[template_id] = derivation
        return derivation

    return register


@dataclass(frozen=True)
class Words:
    """The key, and the only other replies that may be accepted."""

    key: str
    others: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rubric:
    """For each point of the rubric, the phrases that it must hold."""

    points: list[list[str]]


def only_best(scores):
    """The key with the highest score. A tie would make the question ambiguous."""
    best = [key for key, score in scores.items() if score == max(scores.values())]
    assert len(best) == 1, f"{best} are tied"
    return best[0]


def direction(before, after):
    if before == after:
        return "stays the same"
    return "rises" if after > before else "falls"
