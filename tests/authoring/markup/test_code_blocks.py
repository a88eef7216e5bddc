import pytest

import quizgen
from quizgen.items import plain
from quizgen.items.document import Code, Listing

LOOP = "for i in range(3):\n    # *each* one\n    print(i * 2 * i)\n\n    total += i\nprint(total)"


def indented(text, spaces=4):
    return "\n".join(" " * spaces + line if line else "" for line in text.split("\n"))


def code_in(blocks):
    for block in blocks:
        if isinstance(block, Code):
            yield block.text
        elif isinstance(block, Listing):
            yield from (code for entry in block.entries for code in code_in(entry))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"What does this print?\n\n{indented(LOOP)}\n\nGive a number.", LOOP),
        (f"Read this:\n{indented(LOOP)}\nWhat does it print?", LOOP),
        (f"What does this print?\n{LOOP}\nGive a number.", LOOP),
        (f"{indented(LOOP)}\n\nWhat does it print?", LOOP),
        (f"Read:\n\n```python\n{LOOP}\n```", LOOP),
        (f"Read:\n\n    ```\n{indented(LOOP)}\n    ```", LOOP),
        (f"1. Read this.\n\n{indented(LOOP, 7)}\n2. Answer.", LOOP),
        ("Read:\n\n\tif x:\n\t\ty()", "if x:\n    y()"),
        ("Read:\n\n    SELECT name FROM pupils", "SELECT name FROM pupils"),
        ("Read:\n\n    x = {{ 1 + 2 }}", "x = 3"),
        ("Read:\n\n    Repeat 4 times\n        Move 10", "Repeat 4 times\n    Move 10"),
        ("Read this\n    if x:\n        y = 1", "if x:\n    y = 1"),
        ("Read:\n\n    class A:\n        'Doc.'", "class A:\n    'Doc.'"),
        ("Read:\nFor i = 1 To 3\n    Print i\nNext", "For i = 1 To 3\n    Print i\nNext"),
        ("Read:\nint f() {\n  return 1;\n}", "int f() {\n  return 1;\n}"),
    ],
)
def test_code_keeps_its_indentation(template, text, code):
    assert list(code_in(template({"text": text, "answer": "1"}).draw(1).text)) == [code]


@pytest.mark.parametrize(
    "text",
    [
        "Read this.\n\n    It was late; the house was *very* dark.\n\nWho speaks?",
        "Read this.\n\n    The fog comes\n    on little cat feet\n\nWho speaks?",
        "    It was late, and the house\nwas dark.",
        "The line has the equation\n    y = 2x + 1 and passes through P",
        "Read this.\n\n    the fog comes in\n    on little cat feet",
        "Read this.\n\n    Let f(x) = 2x be a *linear* function.",
        "It is pi r^2,\nwhere:\n    - r = radius",
        "Solve:\n\n    $x^2 = 4$",
        "Solve:\n\n$$\n\\begin{aligned}\n    x &= 1\n\\end{aligned}\n$$",
        "Answer both:\n    (a) Find f(2)\n    (b) Find f(3)",
        "Steps:\n\n    - x = 1\n    - y = 2",
        "1. First\n\n    then let x = f(2)\n2. Second",
        "- Outer:\n    - inner(x)\n        - deeper(y)",
        "Prices:\n\n    | a | b |\n    |---|---|\n    | 1 | 2 |",
        "Look:\n\n    {{ table([1], [2]) }}",
        "पढ़िए:\n\n    राम घर गया।",
    ],
)
def test_indented_prose_is_not_code(template, text):
    assert list(code_in(template({"text": text, "answer": "1"}).draw(1).text)) == []


@pytest.mark.parametrize("form", ["```\n{}\n```", "```python\n{}\n```\n", "`{}`", "{}\n"])
def test_options_may_differ_in_indentation_alone(template, form):
    programs = ["if x:\n    a()\n    b()", "if x:\n    a()\nb()", "if x:\na()\nb()"]
    options = [form.format(program) for program in programs]
    item = template({"text": "Q", "options": options, "answer": options[1]}).draw(1)
    drawn = item.blanks[0].options
    assert {plain.inlines(o.text): o.right for o in drawn} == {
        p: p == programs[1] for p in programs
    }
    assert all(plain.is_laid_out(option.text[0]) for option in drawn)
    assert quizgen.mark(item, item.key).score == 1


@pytest.mark.parametrize(
    ("options", "printed"),
    [
        (["`  x`", "`x`"], ["  x", "x"]),
        (["`a  b`", "`a b`"], ["a  b", "a b"]),
        (["`hi `", "`hi`", "` hi `"], ["hi␣", "hi", "␣hi␣"]),
        (["`1\t2`", "`1   2`"], ["1→2", "1␣␣␣2"]),
    ],
)
def test_a_difference_in_spaces_shows(template, options, printed):
    question = {"text": "Q", "options": options, "answer": options[0], "shuffle": False}
    drawn = template(question).draw(1).blanks[0].options
    assert [plain.inlines(option.text) for option in drawn] == printed
    assert [option.right for option in drawn][:2] == [True, False]


def test_a_worked_out_answer_finds_its_code(template):
    options = ["`{{ s[0] }}`", "`{{ s[1] }}`"]
    question = {"variables": {"s": ["a b", "a  b"]}, "text": "Q", "options": options}
    drawn = template(question | {"answer": "{{ s[1] }}"}).draw(1).blanks[0].options
    assert [plain.inlines(option.text) for option in drawn if option.right] == ["a  b"]


def test_prose_that_differs_only_in_spaces_is_still_refused(template):
    with pytest.raises(quizgen.QuizError, match="look the same"):
        template({"text": "Q", "options": ["a b", "a  b"], "answer": "a b"}).draw(1)
