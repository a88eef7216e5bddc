"""Reads and marks Moodle XML by Moodle's rules. It shares no code with quizgen."""

import base64
import html
import re
from dataclasses import dataclass, field
from xml.etree import ElementTree

ALLOWED = [0, 100, 90, 83.33333, 80, 75, 70, 66.66667, 60, 50, 40, 33.33333, 30, 25, 20]
ALLOWED += [16.66667, 14.28571, 12.5, 11.11111, 10, 5]
GAP = re.compile(r"\{(\d*):(NUMERICAL|SHORTANSWER(?:_C)?|MCV?S?|MRS?):(.+?)(?<!\\)\}", re.DOTALL)
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
GAP_TYPES = {"NU": "numerical", "SH": "shortanswer", "MC": "single", "MR": "multiple"}


def stored(number):
    """As PHP writes the number that Moodle has read: 0.8 for 0.800, and 1.0E-19."""
    if re.fullmatch(r"-?\d{1,18}", number):
        return number
    return re.sub(r"^(-?\d)E", r"\1.0E", f"{float(number):.14G}").replace("E-0", "E-")


def exported_again(xml):
    """The file as Moodle would write it back. Gaps keep their text."""
    row = r'(format="plain_text">\s*<text>)([^<]*)(</text>\s*<tolerance>)([^<]*)'
    return re.sub(row, lambda m: m[1] + stored(m[2]) + m[3] + stored(m[4]), xml)


@dataclass
class Row:
    text: str
    fraction: float
    feedback: str
    tolerance: float = 0


@dataclass
class Input:
    type: str
    rows: list
    weight: float
    shuffled: bool = False
    match_case: bool = False

    def met(self, reply):
        """The rows that a reply meets. A choice is given by letters."""
        if self.type in ("single", "multiple"):
            return [self.rows[ord(letter) - ord("A")] for letter in reply.split(",")]
        return [row for row in self.rows if self._matches(row, reply.strip())][:1]

    def _matches(self, row, reply):
        if self.type == "shortanswer":
            bits = (bit.replace(r"\*", "*") for bit in re.split(r"(?<!\\)\*+", row.text))
            flags = 0 if self.match_case else re.IGNORECASE
            return re.fullmatch(".*".join(map(re.escape, bits)), reply, flags)
        value, centre = float(re.match(NUMBER, reply)[0]), float(stored(row.text))
        return abs(value - centre) <= row.tolerance + 1e-14 * max(abs(centre), row.tolerance, 1e-14)

    def credit(self, reply):
        return round(min(1, max(0, sum(row.fraction for row in self.met(reply)))), 5)


@dataclass
class Question:
    type: str
    name: str
    text: str
    solution: str
    inputs: list = field(default_factory=list)
    files: dict = field(default_factory=dict)


def read(path):
    """Each category's questions."""
    categories = {}
    for node in ElementTree.parse(path).getroot():
        if node.get("type") == "category":
            questions = categories.setdefault(node.findtext("category/text"), [])
        else:
            questions.append(_question(node))
    return categories


def _question(node):
    texts = (node.findtext(f"{tag}/text") for tag in ("name", "questiontext", "generalfeedback"))
    question = Question(node.get("type"), *texts)
    assert question.name
    for owner in node.iter():
        held = {file.get("name"): base64.b64decode(file.text) for file in owner.findall("file")}
        assert set(re.findall(r'@@PLUGINFILE@@/([^"]+)', owner.findtext("text", ""))) == set(held)
        question.files |= held
    if question.type == "cloze":
        assert not re.search(r"\{#\d", GAP.sub("", question.text))
        question.inputs = [_gap(*gap.groups()) for gap in GAP.finditer(question.text)]
        assert question.inputs
        return question
    rows = [
        Row(
            answer.findtext("text"),
            float(answer.get("fraction")) / 100,
            answer.findtext("feedback/text"),
            float(answer.findtext("tolerance", "0")),
        )
        for answer in node.findall("answer")
    ]
    assert all(any(abs(abs(r.fraction) * 100 - a) < 0.001 for a in ALLOWED) for r in rows)
    kind = question.type
    if kind == "multichoice":
        kind = "multiple" if node.findtext("single") in ("false", "0", "") else "single"
    shuffled = node.findtext("shuffleanswers", "") not in ("false", "0", "")
    marks, match_case = float(node.findtext("defaultgrade")), node.findtext("usecase") == "1"
    question.inputs = [Input(kind, rows, marks, shuffled, match_case)]
    return question


def _gap(weight, name, body):
    kind, rows = GAP_TYPES[name[:2]], []
    for alternative in re.split(r"(?<!\\)~", body):
        lead = re.match(r"=|%(-?[\d.]+)%|", alternative)
        # The strictest version splits at the # of a numeric entity too.
        text, *feedback = map(
            _decoded, re.split(r"(?<!\\)#", alternative[lead.end() :], maxsplit=1)
        )
        row = Row(text, 1 if lead[0] == "=" else float(lead[1] or 0) / 100, "".join(feedback))
        if kind == "numerical":
            number = re.fullmatch(f"({NUMBER})(?::({NUMBER}))?", text)
            row.text, row.tolerance = number[1], float(number[2] or 0)
        rows.append(row)
    assert any(row.fraction == 1 for row in rows)
    if kind == "multiple":
        total = sum(row.fraction for row in rows if row.fraction > 0)
        for row in rows:
            row.fraction /= total if row.fraction > 0 else 1
    return Input(kind, rows, int(weight or 1), name.endswith("S"), name.endswith("_C"))


def _decoded(text):
    return html.unescape(text).replace(r"\}", "}").replace(r"\#", "#")
