"""What the phrases of each story mean, read from the stories file as plain data."""

import re
from pathlib import Path

import yaml

from tests.questions.keys.counts import cell

MEANINGS = {
    "says_yes": "PREDICTED_YES",
    "flagged": "PREDICTED_YES",
    "says_no": "PREDICTED_NO",
    "cleared": "PREDICTED_NO",
    "is_yes": "ACTUAL_YES",
    "are_yes": "ACTUAL_YES",
    "is_no": "ACTUAL_NO",
    "are_no": "ACTUAL_NO",
}
# "Of those that are the first, the share that are the second."
SHARES = {
    ("ACTUAL_YES", "PREDICTED_YES"): "recall",
    ("ACTUAL_NO", "PREDICTED_NO"): "specificity",
    ("PREDICTED_YES", "ACTUAL_YES"): "precision",
    ("PREDICTED_NO", "ACTUAL_NO"): "negative predictive value",
}
# The stakes decide which mistake is worse. The tags, which the bank goes by, are not read.
COSTLIER_MISTAKES = {
    "A fire with no warning can cost lives": "fn",
    "A genuine email lost in the spam folder can cost": "fp",
    "A fraud that goes through costs the bank a large sum": "fn",
    "Blight that goes unnoticed can ruin": "fn",
    "wrongly expected to pass gets no help": "fp",
    "Failing to brake for a pedestrian can kill": "fn",
    "Unexpected rain spoils a whole crop": "fn",
    "A flood with no warning can cost lives": "fn",
    "An ambulance caught in a jam loses half an hour": "fn",
    "runs dry with no warning has nothing to drink": "fn",
    "A stranger who gets in can empty": "fp",
    "One unsuitable video can badly frighten": "fp",
    "Eating a poisonous mushroom can kill": "fp",
    "A crop plant that is pulled up is lost": "fp",
    "wrongly accused may be expelled": "fp",
    "picked unripe must be thrown away": "fp",
    "A cracked disc that is fitted to a car can cause a crash": "fn",
    "Recording a private conversation by mistake is a serious": "fp",
    "A default that is not foreseen loses the whole sum": "fn",
    "leaves without getting a call costs years of fees": "fn",
    "An attack that goes unnoticed can expose": "fn",
    "Closing a real account destroys": "fp",
    "whose flu is missed may pass it on": "fn",
    "Untreated malaria can kill": "fn",
    "A cancer that is missed may spread": "fn",
    "whose TB is missed grows worse": "fn",
    "sent home during a heart attack may die": "fn",
    "missed can lead to blindness": "fn",
    "A clot that is missed can travel": "fn",
    "a needless antibiotic is the greater harm": "fp",
    "A needless operation means medication for life": "fp",
}
GUARDS_AGAINST = {"fn": "recall", "fp": "precision"}


class Story:
    def __init__(self, fields):
        self.fields = fields
        self._meanings = {fields[name]: MEANINGS[name] for name in MEANINGS if name in fields}
        longest_first = sorted(self._meanings, key=len, reverse=True)
        self._phrase = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")

    def coded(self, text):
        """The text with each of the story's phrases replaced by its meaning."""
        return self._phrase.sub(lambda found: self._meanings[found[0]], text)

    def meanings(self, text):
        phrases = self._phrase.findall(text[0].lower() + text[1:])
        return tuple(self._meanings[phrase] for phrase in phrases)

    def outcome(self, text):
        """The cell of a case that is described by its prediction and its actual class."""
        actual, predicted = sorted(self.meanings(text))
        assert actual.startswith("ACTUAL") and predicted.startswith("PREDICTED")
        return cell(predicted == "PREDICTED_YES", actual == "ACTUAL_YES")

    def share(self, text):
        """The metric that "of those that ..., so many ..." describes."""
        return SHARES[self.meanings(text)]

    def event(self, outcome):
        says = "says_yes" if outcome in ("tp", "fp") else "says_no"
        holds = "is_yes" if outcome in ("tp", "fn") else "is_no"
        return f"{self.fields[says]}, and {self.fields[holds]}"


NO_STORY = Story(
    {
        "intro": "",
        "says_yes": "the prediction is positive",
        "says_no": "the prediction is negative",
        "is_yes": "the case is actually positive",
        "is_no": "the case is actually negative",
    }
)
STORIES_FILE = Path(__file__).parents[3] / "questions" / "stories.yaml"
STORIES = [
    Story(fields)
    for fields in yaml.load(STORIES_FILE.read_text(encoding="utf-8"), yaml.BaseLoader).values()
]


def story_of(text):
    return next((story for story in STORIES if story.fields["intro"] in text), NO_STORY)
