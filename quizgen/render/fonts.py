"""Fonts for characters that Typst's own cannot set.

Typst says nothing of a missing glyph: Chinese comes out as boxes, and Hindi is taken unshaped from
the math font. So each such character is given an installed font by name, or the build stops.
"""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from functools import cache, partial

import typst

from quizgen.errors import Advice, Fault, QuizError
from quizgen.render.typst_math import literal

# Latin, Greek, Cyrillic, Hebrew, punctuation, mathematics and common symbols.
BUNDLED = (
    "\t\n\r -~\xa0-\u0377\u037a-\u037f\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u04ff\u05b0-\u05c3"
    "\u05d0-\u05ea\u1d00-\u1f15\u2000-\u2027\u202f-\u2040\u2044-\u2052\u2054-\u2064\u2070-\u209c"
    "\u20ac\u20b9\u2100-\u211e\u2122\u2124\u2126-\u2151\u2153-\u2184\u2190-\u23ff\u2460-\u25ff"
    "\u2605\u2610-\u2612\u2713\u2714\u2717\u2718\u27c0-\u2aff\U0001d400-\U0001d7ff"
)
_OTHER = re.compile(f"[^{BUNDLED}]")
_UNSHAPED = {"Hani", "Hira", "Kana", "Hang", "Latn", "Grek", "Cyrl", "Zyyy", "Zinh"}
_EAST_ASIAN = {"Hani": "SC", "Hira": "JP", "Kana": "JP", "Hang": "KR"}
# These have a glyph for everything, and most of those are no use to a reader.
_UNFIT = re.compile("unifont|last ?resort|blank|math", re.IGNORECASE)
installed = cache(typst.Fonts)
bundled = cache(partial(typst.Fonts, include_system_fonts=False))


def font_rules(text: str) -> str:
    """Typst rules that name an installed font for each character that needs one."""
    wanted = {char for char in _OTHER.findall(text) if not _is_invisible(char)}
    if not wanted:
        return ""
    from fontTools.unicodedata import script

    by_script: defaultdict[str, set[str]] = defaultdict(set)
    for char in wanted:
        by_script[script(char)].add(char)
    # Han characters are drawn a little differently in Japan and Korea.
    region = next((_EAST_ASIAN[s] for s in ("Hira", "Kana", "Hang") if s in by_script), "SC")
    by_family: defaultdict[str, set[str]] = defaultdict(set)
    # Marks and punctuation belong to no script, and go with a font already chosen if they can.
    for code in sorted(by_script, key=lambda code: (code.startswith("Z"), code)):
        left = by_script[code]
        while left:
            family, covered = _best_font(left, code, region, list(by_family))
            by_family[family] |= covered
            left -= covered
    # The joiners must stay inside the word that they shape.
    runs = {f: "".join(sorted(chars)) for f, chars in by_family.items()}
    return "".join(
        f'#show regex("[{run}][{run}\u200c\u200d]*"): '
        f"set text(font: {literal(family)}, top-edge: 0.66em)\n"
        for family, run in runs.items()
    )


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "VARIATION" in unicodedata.name(char, "")


def _best_font(chars: set[str], code: str, region: str, chosen: list[str]) -> tuple[str, set[str]]:
    from fontTools.unicodedata import script_name

    name = f"CJK {region}" if code in _EAST_ASIAN else script_name(code)

    def preference(font: typst.FontInfo) -> tuple[object, ...]:
        suits = font.family in chosen if code.startswith("Z") else name in font.family
        is_plain = any(style in font.family for style in ("Serif", "Naskh"))
        return not suits, not is_plain, abs(font.weight - 400), len(font.family), font.family

    best: tuple[str, set[str]] = "", set()
    for font in sorted(installed().fonts(), key=preference):
        if font.path and font.style == "normal" and not _UNFIT.search(font.family):
            glyphs = _glyphs(font.path, font.index, needs_shaping=code not in _UNSHAPED)
            covered = {char for char in chars if ord(char) in glyphs}
            if covered == chars:
                return font.family, covered
            best = max(best, (font.family, covered), key=lambda found: len(found[1]))
    if best[1]:
        return best
    char = min(chars)
    is_symbol = code.startswith("Z")
    font_name = "Noto Sans Symbols 2 or Noto Color Emoji" if is_symbol else f"Noto Sans {name}"
    label = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    problem = f'no installed font can print "{char}" ({label})'
    message = f"{problem}; install the font {font_name}, or build with --format html"
    raise QuizError(Fault(message, advice=Advice(problem, "install font", (font_name,))))


@cache
def _glyphs(path: str, index: int, needs_shaping: bool) -> frozenset[int]:
    from fontTools.ttLib import TTFont, TTLibError

    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            if needs_shaping and not ("GSUB" in font or "morx" in font):
                return frozenset()
            # Naming the glyphs of a large font takes half a second, and only the codes matter.
            font.setGlyphOrder([str(n) for n in range(font["maxp"].numGlyphs)])
            return frozenset(font.getBestCmap() or ())
    except (TTLibError, OSError):
        return frozenset()
