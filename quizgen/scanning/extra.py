"""The check for the extra "scan": the optional libraries that answer sheets need."""

from importlib.util import find_spec

from quizgen.errors import QuizError


def is_installed() -> bool:
    return all(map(find_spec, ("cv2", "numpy", "PIL", "pillow_heif", "zxingcpp")))


def require() -> None:
    if not is_installed():
        raise QuizError(
            'answer sheets need the extra "scan"; install it from the folder that holds '
            'quizgen\'s pyproject.toml: pip install ".[scan]"'
        )
