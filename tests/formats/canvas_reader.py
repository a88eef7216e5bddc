"""Reads and marks a QTI package by classic Canvas's rules. It shares no code with quizgen."""

import re
import zipfile
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from xml.etree import ElementTree


@dataclass
class Group:
    title: str
    picks: int
    points: float
    questions: list


class Question:
    def __init__(self, node):
        fields = node.iter("qtimetadatafield")
        self.type = {f[0].text: f[1].text for f in fields}["question_type"][: -len("_question")]
        self.ident, self.node = node.get("ident"), node
        self.text = node.findtext("presentation/material/mattext")
        self.feedback = {
            f.get("ident"): f.findtext(".//mattext") for f in node.iter("itemfeedback")
        }
        conditions = node.iter("respcondition")
        self._scoring = [c.find("conditionvar") for c in conditions if c.find("setvar") is not None]
        self._lists = node.findall("presentation/response_lid")

    def credit(self, *replies):
        """One reply a gap. A choice is given by letters."""
        return getattr(self, f"_{self.type}")(*replies)

    def _numerical(self, reply):
        assert len(self.node.findall(".//render_fib")) == 1
        value = Decimal(reply)
        if abs(value) < Decimal("0.0001"):
            value = Decimal(0)
        if value.as_tuple().exponent < -4:
            value = value.quantize(Decimal("0.0001"), ROUND_HALF_UP)
        for condition in self._scoring:
            tags = ("or/varequal", "or/and/vargte", "or/and/varlte")
            exact, low, high = (Fraction(condition.findtext(tag)) for tag in tags)
            assert high - exact == exact - low
            if abs(Fraction(value) - exact) <= high - exact:
                return 1
        return 0

    def _short_answer(self, reply):
        return int(reply.strip().lower() in [each.text.lower() for each in self._scoring[0]])

    def _chosen(self, reply):
        labels = list(self._lists[0].iter("response_label"))
        return {labels[ord(letter) - ord("A")].get("ident") for letter in reply.split(",")}

    def _multiple_choice(self, reply):
        return int(self._chosen(reply) == {self._scoring[0].findtext("varequal")})

    def _multiple_answers(self, reply):
        right, chosen = (
            {e.text for e in self._scoring[0].findall("and/varequal")},
            self._chosen(reply),
        )
        return max(0, len(chosen & right) - len(chosen - right)) / len(right)

    def _gaps(self, replies):
        for listed, reply in zip(self._lists, replies, strict=True):
            assert self.text.count(f"[{listed.get('ident').removeprefix('response_')}]") == 1
            labels = listed.iter("response_label")
            yield {e.findtext(".//mattext").lower(): e.get("ident") for e in labels}.get(
                reply.lower()
            )

    def _fill_in_multiple_blanks(self, *replies):
        return sum(map(bool, self._gaps(replies))) / len(replies)

    def _multiple_dropdowns(self, *replies):
        right = {condition.findtext("varequal") for condition in self._scoring}
        return sum(ident in right for ident in self._gaps(replies)) / len(replies)


def _tree(package, name):
    root = ElementTree.fromstring(package.read(name))
    for node in root.iter():
        node.tag = node.tag.partition("}")[2]
    return root


def read(path):
    """The quiz's settings, and its groups by title."""
    with zipfile.ZipFile(path) as package:
        listed = [file.get("href") for file in _tree(package, "imsmanifest.xml").iter("file")]
        assert sorted([*listed, "imsmanifest.xml"]) == sorted(package.namelist())
        quiz, meta = _tree(package, listed[0]), _tree(package, listed[1])
    for text in quiz.iter("mattext"):
        assert set(re.findall(r'%24IMS-CC-FILEBASE%24/([^"]+)', text.text or "")) <= set(listed)
    idents = [node.get("ident") for tag in ("item", "section") for node in quiz.iter(tag)]
    assert len(set(idents)) == len(idents)
    groups = [
        Group(
            section.get("title"),
            int(section.findtext(".//selection_number")),
            float(section.findtext(".//points_per_item")),
            list(map(Question, section.findall("item"))),
        )
        for section in quiz.findall("assessment/section/section")
    ]
    return {node.tag: node.text for node in meta}, {group.title: group for group in groups}
