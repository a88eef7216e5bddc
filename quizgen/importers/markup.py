"""Another program's text, with its formulas and pictures, as the Markdown of a question file."""

from __future__ import annotations

import binascii
import re
from base64 import b64decode
from functools import cache
from html import escape, unescape
from typing import TYPE_CHECKING
from urllib.parse import unquote

from quizgen.authoring.markup.images import LARGEST_IMAGE
from quizgen.errors import QuizError
from quizgen.importers.escaping import escaped, finished
from quizgen.importers.imported_question import Found, Text
from quizgen.items.mathml import mathml
from quizgen.items.pictures import MEDIA_TYPES, Picture

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ue000\ue001\ufdd0-\ufdef\ufffe\uffff]")
_STASHED = re.compile("([0-9]?)\ufde8([0-9]+)\ufde9(?=([0-9]?))")
_TAG = re.compile(
    r"""<(?:!--|/?([a-zA-Z][\w:-]*+)(?:\s++(?:[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>]++)"""
    r"|controls|allowfullscreen|hidden|nowrap|alt))*+\s*+/?>|)"
)
_UNCLOSED = {
    "moodle": {"br", "hr", "img"},
    "html": {"br", "hr", "img", "p", "li", "td", "th", "tr"},
}
_IN_FORMULA = r"(?:(?!\\[(\[])(?>\\\\|[^<]|<br ?/?>)){1,4000}?"
_FORMULA = re.compile(
    rf"<(pre|code)\b.{{0,20000}}?</\1>|<[^<>]*>"
    rf"|\\\((?P<inline>{_IN_FORMULA})\\\)|\\\[(?P<a>{_IN_FORMULA})\\\]|\$\$(?P<b>{_IN_FORMULA})\$\$",
    re.DOTALL,
)
_MARKDOWN_CODE = re.compile(r"(```.*?```|`[^`\n]+`)", re.DOTALL)
_DATA = re.compile(r"data:image/(\w+)[^,]*;base64,(.*)", re.DOTALL)


@cache
def _markdown() -> MarkdownIt:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table")


def printable(text: str, found: Found) -> str:
    text = re.sub("\r\n?|[\x0b\x85\u2028\u2029]", "\n", text)
    if _UNPRINTABLE.search(text):
        found.change("characters that cannot be printed are left out")
    return _UNPRINTABLE.sub("", text)


class Markup:
    """Converts the texts of one question. `pictures` gathers the files that go in `folder`."""

    def __init__(self, found: Found, folder: str) -> None:
        self._found, self._folder = found, folder
        self.pictures: set[Picture] = set()
        self._formulas: list[tuple[str, bool]] = []

    def blocks(self, text: Text) -> str:
        return self._converted(text, in_line=False)

    def line(self, text: Text) -> str:
        return self._converted(text, in_line=True)

    def _converted(self, text: Text, in_line: bool) -> str:
        if not text.source:
            return ""
        html = self._html(printable(text.source, self._found), text)
        if "<" in html:
            from quizgen.importers.html_markdown import Converter

            def image(source: str, alt: str) -> str:
                return self._image(source, alt, text)

            converter = Converter(in_line, self._stash, image, self._found.change)
            marked = converter.convert_soup(_soup(html))
        else:
            marked = escaped(re.sub(r"[ \t\n]+", " ", unescape(html)).strip())
        marked = "\n".join(map(self._with_formulas, _tidied(marked, in_line).split("\n")))
        return printable(finished(marked, in_line), self._found)

    def _html(self, source: str, text: Text) -> str:
        """HTML in which each formula has been stashed."""
        if text.format in ("plain", "text"):
            html = escape(source.expandtabs(4), quote=False)
            html = re.sub(r"(?m)^ +", lambda indent: "\xa0" * len(indent[0]), html)
            html = self._without_formulas(html) if text.format == "plain" else html
            return html.replace("\n", "<br>")
        closed = {name.lower() for name in re.findall(r"</([\w:-]+)", source)}
        tags = closed | _UNCLOSED["html" if text.format == "html" else "moodle"]

        def stashed(piece: str) -> str:
            # In P(X<k) and List<int>, the < opens no tag.
            piece = _TAG.sub(
                lambda tag: (
                    tag[0]
                    if tag[0] == "<!--" or (tag[1] or "").lower() in tags
                    else f"&lt;{tag[0][1:]}"
                ),
                piece,
            )
            return self._without_formulas(piece)

        if text.format == "markdown":
            pieces = _MARKDOWN_CODE.split(source)
            pieces[::2] = map(stashed, pieces[::2])
            return str(_markdown().render("".join(pieces)))
        html = stashed(source)
        return re.sub(r"(?<![>\n])\n|\n(?!\s*<)", "<br>", html) if text.format == "moodle" else html

    def _without_formulas(self, html: str) -> str:
        def swap(match: re.Match[str]) -> str:
            tex = match["inline"] or match["a"] or match["b"]
            if not tex or not tex.strip():
                return match[0]
            return self._stash(unescape(re.sub("<br ?/?>", " ", tex)), not match["inline"])

        return _FORMULA.sub(swap, html) if "\\" in html or "$$" in html else html

    def _stash(self, tex: str, display: bool = False) -> str:
        self._formulas.append((tex, display))
        return f"\ufde8{len(self._formulas) - 1}\ufde9"

    def _with_formulas(self, line: str) -> str:
        def formula(match: re.Match[str]) -> str:
            tex, display = self._formulas[int(match[2])]
            tex = re.sub(r"\\require\{\w+\}", "", tex)  # It loads a part of MathJax.
            tex = re.sub(r"\\color\{#(?=[0-9A-Fa-f]{6}\})", r"\\color[HTML]{", tex)
            tex = re.sub(r"(?<!\\)([%$])", r"\\\1", " ".join(tex.split()))
            tex = re.sub(r"\{(?=\{)", "{ ", tex)
            if "\\" not in tex:  # The loader would take $a and b$ for two prices.
                tex = re.sub(" ([a-z]{2,}) ", r"\\text{ \1 }", tex)
            if line.startswith("|"):
                tex = tex.replace(r"\|", r"\Vert ").replace("|", r"\vert ").strip()
            try:
                mathml(tex)
            except QuizError as error:
                self._found.change(f"{error}; it is kept as code")
                return f"{match[1]}`{tex}`"
            if display and match[0] == line:  # Moodle's TeX filter shows $$ within a line too.
                return f"$${tex}$$"
            # A dollar sign beside a digit is a price, and two dollar signs open a display.
            touches = match[3] or line.startswith("\ufde8", match.end())
            return f"{match[1] and match[1] + ' '}${tex}${' ' if touches else ''}"

        return _STASHED.sub(formula, line)

    def _image(self, source: str, alt: str, text: Text) -> str:
        name, data = unquote(source.removeprefix("@@PLUGINFILE@@").partition("?")[0]), None
        if embedded := _DATA.fullmatch(source):
            name, data = f"embedded.{embedded[1]}", embedded[2]
        elif source.startswith("@@PLUGINFILE@@"):
            name, data = name[1:], text.files.get(name)
        ending = name.rpartition(".")[2].lower()
        try:
            content = b64decode(data or "")
        except (binascii.Error, ValueError):
            content = b""
        if not content:
            why = "is not fetched" if "//" in source and not embedded else "is not in the file"
        elif ending not in MEDIA_TYPES or len(content) > LARGEST_IMAGE:
            why = f"is not one of {', '.join(MEDIA_TYPES)}, of at most {LARGEST_IMAGE >> 20} MB"
        else:
            self.pictures.add(picture := Picture(content, ending))
            alt = re.sub(r"[][\\`$|{}]", "", alt)
            return f"![{alt}]({self._folder}/{picture.name})"
        self._found.change(f'the picture "{name}" {why}; its place is marked, so add it there')
        return escaped(f"[Picture: {alt or name}]")


def _soup(html: str) -> object:
    from bs4 import BeautifulSoup

    return BeautifulSoup(html, "html.parser")


def _tidied(marked: str, in_line: bool) -> str:
    """Without the spaces and empty lines that editors leave. Code keeps its own."""
    pieces = re.split(r"(?ms)(^```+\n.*?\n```+$)", marked)
    for n in range(0, len(pieces), 2):
        piece = re.sub("(?m)(^\xa0{2,})|[ \xa0]*\xa0[ \xa0]*", lambda gap: gap[1] or " ", pieces[n])
        piece = "\n".join(re.sub(r"^ (?! )", "", line.rstrip()) for line in piece.split("\n"))
        pieces[n] = re.sub(r"\n{2,}", "\n" if in_line else "\n\n", piece)
    return "".join(pieces).strip()
