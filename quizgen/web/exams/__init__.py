"""The pages for exams. Each module adds its own to `pages`."""

from quizgen.web.exams import class_lists, editor, listing, printed, printing
from quizgen.web.exams.blueprint import pages

__all__ = ["class_lists", "editor", "listing", "pages", "printed", "printing"]
