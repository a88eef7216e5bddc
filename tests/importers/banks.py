"""Writing small banks, and reading the items that they become."""

from html import escape

import quizgen
from quizgen.items import plain


def rights(item):
    return sorted(plain.inlines(o.text) for o in item.blanks[0].options if o.right)


def options(item):
    return sorted(plain.inlines(option.text) for option in item.blanks[0].options)


def score(item, *replies):
    return quizgen.mark(item, replies).score


def moodle(type, text, rest="", format="html"):
    return (
        f'<question type="{type}"><name><text>q</text></name><questiontext format="{format}">'
        f"<text>{escape(text)}</text></questiontext>{rest}</question>"
    )


def quiz(*questions):
    return "<quiz>\n" + "\n".join(questions) + "\n</quiz>"
