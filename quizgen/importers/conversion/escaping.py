"""Keeping text from being read as Markdown or as a hole, with as few backslashes as will do."""

from __future__ import annotations

import re

from quizgen.authoring.markup.markdown import Markdown
from quizgen.authoring.schema import QuestionSpec
from quizgen.errors import QuizError
from quizgen.items import plain
from quizgen.items.document import Blocks, Paragraph

# Stand-ins for a backslash, a star of emphasis and a brace. Imported text cannot hold them.
_SLASH, STAR, _BRACE = "\ufde0", "\ufde1", "\ufde2"

_MAY_BE_MARKUP = re.compile(
    r"(?=[\\`*$\[|]|&#?\w+;)|(?<![^\W_])(?=_)|(?=_(?![^\W_]))"
    r"|(?:^|(?<=^ ))(?=[-+>]|#+(?: |$)|~~~)",
    re.MULTILINE,
)
_NUMBERED = re.compile(r"^( ?[0-9]+)(?=[.)](?: |$))", re.MULTILINE)
_LIKE_A_KEY = re.compile(r"(?m)^( *[a-z]+):(?!\S)")
_MARKDOWN = Markdown(lambda name, alt: f"{name} {alt}")


def escaped(text: str) -> str:
    """The text with a mark wherever a backslash may be needed. `resolve_marks` settles them."""
    return _NUMBERED.sub(rf"\1{_SLASH}", _MAY_BE_MARKUP.sub(_SLASH, text)).replace("{", _BRACE)


def without_holes(text: str) -> str:
    """For code, in which a backslash is no escape: {{ is written as a hole that prints it."""
    if "{{" not in text:
        return text
    return re.sub(r"\{\{+|\}\}+", lambda braces: f'{{{{ "{braces[0]}" }}}}', text)


def resolve_marks(marked: str, in_line: bool) -> str:
    """The Markdown itself. The real parser decides which marks are needed."""

    def parsed(text: str) -> Blocks:
        try:
            return (Paragraph(_MARKDOWN.inlines(text)),) if in_line else _MARKDOWN.blocks(text)
        except QuizError:  # If no spelling can be read, loading the question will say why.
            return (Paragraph(("?", text)),)

    has_hole = _BRACE * 2 in marked.replace(STAR, "")
    marked = marked.replace(_BRACE, r"\{" if has_hole else "{")
    if STAR in marked:
        # Markdown has no way to write some emphasis, such as **"a"**b, and would print its stars.
        safe = marked.replace(_SLASH, "\\")
        starred, bare = (plain.blocks(parsed(safe.replace(STAR, star))) for star in ("*", ""))
        marked = marked.replace(STAR, "*" if starred == bare else "")
    if "\n" in marked and "```" not in marked:  # The loader would suspect a key indented too far.
        marked = _LIKE_A_KEY.sub(
            lambda key: f"{key[1]}\\:" if key[1].strip() in QuestionSpec.model_fields else key[0],
            marked,
        )
    safe, bare = marked.replace(_SLASH, "\\"), marked.replace(_SLASH, "")
    return bare if safe == bare or (not has_hole and parsed(bare) == parsed(safe)) else safe
