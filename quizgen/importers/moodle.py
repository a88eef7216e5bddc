"""Reading Moodle XML."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from quizgen.errors import Fault, Place, QuizError
from quizgen.formats.lms import asked_number
from quizgen.importers.imported_question import Answer, Format, Found, Kind, LeftOut, Text, topic_of

_FORMATS: dict[str | None, Format] = {
    "html": "html",
    "moodle_auto_format": "moodle",
    "markdown": "markdown",
    "plain_text": "plain",
}
_OVERALL = ("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback")
_STOCK = re.compile(r"(<p>)?(Your answer is (correct|partially correct|incorrect)\.)?(</p>)?")


def read(text: str, file: str) -> Iterator[Found]:
    topic = ""
    for node in _parse(text, file).findall("question"):
        type = node.get("type", "")
        if type == "category":
            topic = topic_of(_value(node, "category/text"))
            continue
        found = Found(Place(file, int(node.attrib["line"])), topic=topic)
        with found.attempt():
            _question(found, node, type)
        yield found


class _Lines(TreeBuilder):
    """Gives each question the number of its line."""

    expat: Any

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        if tag == "question":
            attrs["line"] = str(self.expat.CurrentLineNumber)
        return super().start(tag, attrs)


def _parse(text: str, file: str) -> Element:
    parser = DefusedXMLParser(target=(builder := _Lines()))
    builder.expat = parser.parser
    try:
        # The text is decoded already, and a blank line before the declaration would be a fault.
        parser.feed(re.sub(r"\A(\s*)<\?xml[^>\n]*>", r"\1", text))
        root: Element = parser.close()
    except DefusedXmlException:
        message = "entities are not expanded; remove the DOCTYPE that declares them"
        raise QuizError(Fault(message, Place(file, builder.expat.CurrentLineNumber))) from None
    except ParseError as error:
        line, column = error.position
        message = f"this is not valid XML ({str(error).partition(':')[0]}); export it again"
        raise QuizError(Fault(message, Place(file, line, column + 1))) from None
    if root.tag != "quiz":
        raise QuizError(Fault('has no <quiz>; export it as "Moodle XML"', Place(file, 1)))
    return root


def _value(node: Element, path: str, usual: str = "") -> str:
    return node.findtext(path, usual).strip()


def _is_on(node: Element, tag: str, usual: str) -> bool:
    return _value(node, tag, usual).lower() not in ("false", "0", "")


def _text(node: Element | None, usual: Format = "html") -> Text:
    if node is None or (inner := node.find("text")) is None:
        return Text()
    source = (inner.text or "") + "".join(tostring(child, "unicode") for child in inner)
    files = {f.get("path", "/") + f.get("name", ""): f.text or "" for f in node.findall("file")}
    return Text(source.strip(), _FORMATS.get(node.get("format"), usual), files)


def _question(found: Found, node: Element, type: str) -> None:
    found.name, found.text = _value(node, "name/text"), _text(node.find("questiontext"))
    if type not in _TYPES:
        raise LeftOut(
            "it is a description, with no answers"
            if type == "description"
            else f'questions of the type "{type}" are not imported'
        )
    usual = found.text.format
    if name := _value(node, "image"):  # The form of Moodle 1.9.
        files = {f"/{name}": data} if (data := _value(node, "image_base64")) else {}
        source = f'{found.text.source}<p><img src="@@PLUGINFILE@@/{name}"></p>'
        found.text = Text(source, "moodle" if usual == "plain" else usual, files)
    found.marks = _value(node, "defaultgrade")
    found.tags = [tag.text.strip() for tag in node.findall("tags/tag/text") if tag.text]
    found.solution = _text(node.find("generalfeedback"), usual)
    found.hints = [_text(hint, usual) for hint in node.findall("hint")]
    found.shuffle = _is_on(node, "shuffleanswers", "false")
    found.answers = [_answer(answer, usual) for answer in node.findall("answer")]
    if not all(_STOCK.fullmatch(_value(node, f"{tag}/text")) for tag in _OVERALL):
        found.change("its feedback for any right or any wrong reply is left out")
    found.kind, finish = _TYPES[type]
    finish(found, node)


def _answer(node: Element, usual: Format) -> Answer:
    try:
        percent = float(node.get("fraction", "0"))
    except ValueError:
        raise LeftOut(f'the fraction "{node.get("fraction")}" is not a number') from None
    feedback = _text(node.find("feedback"), usual)
    return Answer(_text(node, usual), percent, feedback, _value(node, "tolerance"))


def _choice(found: Found, node: Element) -> None:
    found.kind = "single" if _is_on(node, "single", "true") else "multiple"


def _true_or_false(found: Found, node: Element) -> None:
    if len(found.answers) != 2 or [answer.percent for answer in found.answers].count(100) != 1:
        raise LeftOut("it needs one right answer and one wrong")
    true, false = found.answers
    if true.text.source.lower() == "false":
        true, false = false, true
    found.true_or_false(true.percent == 100, true.feedback, false.feedback)


def _word(found: Found, node: Element) -> None:
    found.match_case = _is_on(node, "usecase", "0")


def _number(found: Found, node: Element) -> None:
    units = [_value(unit, "unit_name") for unit in node.findall("units/unit")]
    found.asked_number = asked_number.read(found.text.source)
    found.unit = units[0] if units else ""
    if len(units) > 1:
        found.change(f'the answer must be in "{found.unit}"; its other units are left out')


def _match(found: Found, node: Element) -> None:
    found.answers = [
        Answer(_text(pair, found.text.format), partner=_value(pair, "answer/text"))
        for pair in node.findall("subquestion")
    ]


def _essay(found: Found, node: Element) -> None:
    found.rubric = _text(node.find("graderinfo"))
    if _value(node, "responsetemplate/text"):
        found.change("its response template is left out")


_TYPES: dict[str, tuple[Kind, Callable[[Found, Element], None]]] = {
    "multichoice": ("single", _choice),
    "truefalse": ("single", _true_or_false),
    "shortanswer": ("word", _word),
    "numerical": ("number", _number),
    "matching": ("match", _match),
    "match": ("match", _match),
    "essay": ("essay", _essay),
    "cloze": ("cloze", lambda *_: None),
    "multianswer": ("cloze", lambda *_: None),
}
