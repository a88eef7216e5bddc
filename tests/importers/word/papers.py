"""Typing small papers, and saying briefly what they become."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import docx
import yaml
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls


class Result(NamedTuple):
    questions: list[str]
    unfinished: list[str]
    said: str


def xml(source):
    """An element, with the prefixes that Word uses declared."""
    tag, rest = source.split(">", 1)
    return parse_xml(f"{tag} {nsdecls('w', 'm', 'r')}>{rest}")


@cache
def _blank():
    """python-docx's own, less the unused table styles that take most of the time to read."""
    made, saved = docx.Document(), BytesIO()
    styles = made.styles.element
    for unused in styles.xpath("w:latentStyles | w:style[@w:type='table'][not(@w:default)]"):
        styles.remove(unused)
    for id, relation in list(made.part.rels.items()):
        if relation.reltype.endswith("stylesWithEffects"):
            made.part.drop_rel(id)
    made.save(saved)
    return saved.getvalue()


def document(*blocks):
    """A text is paragraphs, one to a line, or else XML. A list of rows is a table."""
    made = docx.Document(BytesIO(_blank()))
    for block in blocks:
        add(made, block)
    return made


def add(made, block):
    if isinstance(block, list):
        table = made.add_table(len(block), len(block[0]))
        for row, texts in zip(table.rows, block, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text, *others = str(text).split("\n")
                for line in others:
                    cell.add_paragraph(line)
    elif block.startswith("<w:"):
        made.element.body.sectPr.addprevious(xml(block))
    else:
        for line in block.split("\n"):
            made.add_paragraph(line.replace("\v", "\n"))


def run_of(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, properties=""):
    content = "".join(run if run.startswith("<") else run_of(run) for run in runs)
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def briefly(question):
    """As "Text | wrong, *right [marks]", with = before another answer and ~ before a rubric."""
    said, answer = question.get("text", ""), question.get("answer", question.get("accept"))
    if "options" in question:
        rights = answer if isinstance(answer, list) else [answer]
        said += " | " + ", ".join(f"*{o}" if o in rights else o for o in question["options"])
    elif "parts" in question:
        said += " {" + "; ".join(map(briefly, question["parts"])) + "}"
    elif answer:
        said += f" = {answer} {question.get('unit', '')}".rstrip()
    elif question["rubric"] != ["A full and relevant answer."]:
        said += " ~ " + " ".join(question["rubric"])
    return (said + (f" [{question['marks']}]" if "marks" in question else "")).strip()


def written(name="paper.yaml"):
    return yaml.load(Path(name).read_text("utf-8"), yaml.BaseLoader) if Path(name).exists() else []
