"""The keys of a lesson file. Their descriptions are what an editor shows beside them."""

from __future__ import annotations

from quizgen.authoring.schema import Tags, Text
from quizgen.authoring.yaml.validation import Spec, about


class OutlineSpec(Spec):
    """What places a lesson in a course."""

    title: Text = about("The lesson's title.")
    after: Tags = about("The ids of the lessons that it builds on.", [])
    ready_for: str = about("The exam for which it is the last lesson.", "")
