"""The pages for questions. Each module adds its own to `pages`."""

from quizgen.web.questions import editor, importing, listing
from quizgen.web.questions.blueprint import pages

__all__ = ["editor", "importing", "listing", "pages"]
