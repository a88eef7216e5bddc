"""Markdown as a document tree. Raw HTML is text, and line breaks are kept."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cache
from typing import Any, Literal, cast

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from quizgen.authoring.markup import code_blocks, holes, images, lint
from quizgen.items.document import (
    Align,
    Block,
    Blocks,
    Code,
    Figure,
    Inline,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Quote,
    Styled,
    Table,
    equation,
    paragraph,
)

_ADDRESS = re.compile(r"\w+://|www\.|mailto:")
_STYLES: dict[str, Literal["emphasis", "strong"]] = {"em_open": "emphasis", "strong_open": "strong"}


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # These would drop text, or restyle it by accident: "[1]: a source", an indent, "____".
    parser.disable(["reference", "code", "hr", "lheading", "autolink"])
    parser.normalizeLink = str  # type: ignore[method-assign, assignment]
    # Without the first two, "$5 and $10" is math.
    parser.use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        allow_labels=False,
        double_inline=True,
    )
    parser.use(lint.plugin)
    parser.inline.ruler.at("backticks", code_blocks.read_as_typed)
    parser.inline.ruler.before("strays", "image_size", images.read_width)
    return parser


class Markdown:
    """`image` turns a file name and its alt text into a node. `names` are the variables."""

    def __init__(self, image: Callable[[str, str], Inline], names: Collection[str] = ()) -> None:
        self._image, self._names = image, names

    def blocks(self, text: str) -> Blocks:
        if "\n" in text.strip():
            source = code_blocks.fenced(text.strip("\n"))
            return self._blocks(iter(_parser().parse(source, {"names": self._names})))
        # One line is never a list or a heading: "- 5 + 3" and "# of cases" keep their signs.
        content = self.inlines(text)
        return (Paragraph(content),) if content else ()

    def inlines(self, text: str) -> Inlines:
        """Where no block can stand, as in an option, a block of code is code on its own lines."""
        if not text:  # as most hints and most feedback are
            return ()
        nodes: list[Inline] = []
        for piece, is_code in code_blocks.pieces(code_blocks.fenced(text.strip("\n"))):
            content = (Styled("code", (piece,)),) if is_code else self._running_text(piece)
            if nodes and content:
                nodes.append("\n")
            nodes += content
        return tuple(nodes)

    def _running_text(self, text: str) -> Inlines:
        return self._line(_parser().parseInline(text.strip(), {"names": self._names})[0])

    def _blocks(self, tokens: Iterator[Token]) -> Blocks:
        return tuple(self._block(token, tokens) for token in _children(tokens))

    def _block(self, token: Token, rest: Iterator[Token]) -> Block:
        match token.type:
            case "paragraph_open":
                return Paragraph(self._enclosed(rest))
            case "heading_open":
                return paragraph(Styled("strong", self._enclosed(rest)))
            case "bullet_list_open" | "ordered_list_open":
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                return Listing(tuple(self._blocks(rest) for _ in _children(rest)), start)
            case "blockquote_open":
                return Quote(self._blocks(rest))
            case "table_open":
                return self._table(rest)
            case "math_block":
                return equation(_formula(token))
        return Code(token.content.rstrip("\n"))

    def _enclosed(self, tokens: Iterator[Token]) -> Inlines:
        return tuple(node for token in _children(tokens) for node in self._line(token))

    def _table(self, tokens: Iterator[Token]) -> Table:
        rows: list[list[Any]] = [
            [(cell.attrs.get("style"), self._enclosed(tokens)) for cell in _children(tokens)]
            for _section in _children(tokens)
            for _row in _children(tokens)
        ]
        head, *body = (tuple(content for _, content in row) for row in rows)
        sides = (str(style or "left").rpartition(":")[2] for style, _ in rows[0])
        return Table(head if any(head) else (), tuple(body), cast(tuple[Align, ...], tuple(sides)))

    def _line(self, token: Token) -> Inlines:
        return self._inlines(iter(token.children or ()))

    def _inlines(self, tokens: Iterator[Token]) -> Inlines:
        nodes: list[Inline] = []
        for token in _children(tokens):
            for node in self._inline(token, tokens):
                if isinstance(node, str) and nodes and isinstance(nodes[-1], str):
                    nodes[-1] += node
                elif node:
                    nodes.append(node)
        return tuple(nodes)

    def _inline(self, token: Token, rest: Iterator[Token]) -> Inlines:
        match token.type:
            case "softbreak" | "hardbreak":
                return ("\n",)
            case "em_open" | "strong_open":
                return (Styled(_STYLES[token.type], self._inlines(rest)),)
            case "code_inline":
                return (Styled("code", (token.content,)),)
            case "math_inline" | "math_inline_double":
                return (Math(_formula(token), display=token.type != "math_inline"),)
            case "link_open":  # Paper cannot be clicked, so the address is printed.
                label, address = self._inlines(rest), str(token.attrs["href"])
                if _ADDRESS.match(address):
                    return (*label, f" ({address})")
                return ("[", *label, f"]({address})")  # as in f[1](x)
            case "image":
                image = self._image(str(token.attrs["src"]), token.content)
                width = str(token.attrs.get("width", ""))
                return (replace(image, width=width) if isinstance(image, Figure) else image,)
        return (token.content,)


def _formula(token: Token) -> str:
    return holes.with_plain_commands(token.content.strip())


def _children(tokens: Iterator[Token]) -> Iterator[Token]:
    """The tokens up to the one that closes the present element. The caller consumes nested ones."""
    for token in tokens:
        if token.nesting < 0:
            return
        yield token
