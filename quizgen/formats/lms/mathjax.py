"""A formula as MathJax 2.7 can read it. Moodle 4 and Canvas both draw with that version."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from quizgen.formats.lms.mathjax_commands import COMMANDS
from quizgen.formats.lms.mathml_tex import plain_tex
from quizgen.items.mathml import tree

_ZEROS = str.maketrans("123456789", "0" * 9)  # Variants that differ in digits are checked once.
_COMMAND = re.compile(r"\\(?:([a-zA-Z]+)|[ ,:;!>|{}%&#_$\\])")
# MathJax reads no command inside text, and prints its braces and tildes.
_PLAIN_TEXT = re.compile(r"\\text(?:bf|it|rm|sf|tt)?\{[^{}\\~$%]*\}")
_ENVIRONMENT = re.compile(
    r"\\begin\{((?:aligned|gathered|cases|[pbBvV]?matrix)|array(?=\}\{[lcr| ]+\}))\}"
    r"((?:(?!\\begin).)*?)\\end\{\1\}",
    re.DOTALL,
)
_DELIMITER = r"[][()|./]|\\[{}|]|\\(?:[lr](?:angle|floor|ceil|brace|[vV]ert)|[vV]ert)\b"
_READ_OTHERWISE = re.compile(
    rf"""
    \\\\[][()]      # Moodle would take it for the start or end of a formula.
    | (?<!\\)[%$]   # A comment would swallow the end.
    | \\(?:left|right|middle|[Bb]igg?[lmr]?)(?![a-z])\s*+(?!{_DELIMITER})
    | [_^]\s*\\(?:ar[cg]|co[st]|csc|deg|dim|dots|exp|hom|ker|l[gn]|log|not|sec|sin|tan)
    | (?<!\\sum)(?<!\\int)(?<!\\lim)(?<!\\prod)\\(?:no)?limits
    """,
    re.VERBOSE,
)
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|\S")
_OPTIONAL_ARGUMENT = re.compile(r"(?:(?<=sqrt)|(?<=arrow))\[[^]\\]*\]")
_TAKES_TWO = re.compile(r"\\(?:[dt]?frac|[dt]?binom|overset|underset|stackrel)")
_TAKES_ONE = re.compile(
    r"\\(?:sqrt|(?:math|over|under)[a-z]+|text(?!style)[a-z]*|x[a-z]+arrow|[hv]?phantom|Bbb|frak"
    r"|boldsymbol|boxed|operatorname|p?mod|pod|[hm]space|(?:wide)?hat|bar|vec|tilde|d+ot|acute"
    r"|grave|breve|check)"
)


def for_mathjax(tex: str) -> str:
    """The author's own LaTeX where that will do, or else the same formula in plainer commands."""
    return tex if _is_read_alike(tex.translate(_ZEROS)) else plain_tex(tree(tex))


@lru_cache(maxsize=4096)
def _is_read_alike(tex: str) -> bool:
    tex = _PLAIN_TEXT.sub(r"\\mathrm{}", tex)
    if _READ_OTHERWISE.search(tex) or _has_bare_argument(tex):
        return False
    if "\\middle" in tex and "\\left" not in tex:
        return False
    if "\\begin" in tex:
        tex = _ENVIRONMENT.sub(lambda found: found[2].replace("\\\\", " "), tex)
    if "\\begin" in tex or "\\\\" in tex:
        return False
    names = _COMMAND.findall(tex)
    return len(names) == tex.count("\\") and COMMANDS.issuperset(filter(None, names))


@cache
def _arguments(token: str) -> int:
    return 2 if _TAKES_TWO.fullmatch(token) else 1 if _TAKES_ONE.fullmatch(token) else 0


def _has_bare_argument(tex: str) -> bool:
    """As in \\hat\\mathbf{x}, where MathJax gives \\hat the command without its own argument."""
    owed = [0]  # For each open group, the arguments that its last command still needs.
    for token in _TOKEN.findall(_OPTIONAL_ARGUMENT.sub(" ", tex)):
        if token == "}":
            owed = owed[:-1] or [0]
        elif not owed[-1]:
            owed[-1] = 1 if token in "_^" else _arguments(token)
        elif _arguments(token):
            return True
        else:
            owed[-1] -= 1
        if token == "{":
            owed.append(0)
    return False
