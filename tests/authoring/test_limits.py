import io
from pathlib import Path

import pytest
from PIL import Image

from quizgen import QuizError
from quizgen.authoring.yaml import documents, loader
from quizgen.expressions import limits

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink">{}</svg>'


def aliases(first, levels):
    lines = [f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, levels)]
    return "\n".join(["text: Q", "answer: 1", "variables:", f"  a0: &a0 [{first}]", *lines])


def chain(first, step):
    variables = {f"v{n}": step.replace("@", f"v{n - 1}") for n in range(1, 45)}
    return {"variables": {"v0": first, **variables}, "text": "{{ v44 }}", "answer": "1"}


PAST_A_LIMIT = {
    "brackets": "a: " + "[" * 100_000,
    "dashes": "- " * 100_000 + "a",
    "aliases": aliases("x", 12),
    "aliases of a long text": aliases("x" * 20_000, 3),
    "nesting through aliases": "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(50)),
    "a list that doubles": chain("[1, 1]", "[@, @]"),
    "a mapping that doubles": chain("1", '{"a": @, "b": @}'),
    "a text that doubles": chain('"ab"', "@ + @"),
    "a number that squares": chain("9", "@ * @"),
    "digits": {"text": "Q", "answer": "1" * 5000},
    "brackets in an expression": {"text": "Q", "answer": "(" * 300 + "1" + ")" * 300},
    "holes": {"variables": {"b": "integers(1, 9999)"}, "text": "{{ b }} " * 30, "answer": "1"},
    "a text": {"text": "a" * 50_001, "answer": "1"},
    "quotations": {"text": "a\n" + ">" * 30 + " b", "answer": "1"},
    "a formula": {"text": "$" + "x^{" * 50 + "x" + "} " * 50 + "y$", "answer": "1"},
    "unclosed brackets": {"text": "$" + r"([\langle " * 6 + "x$", "answer": "1"},
    "brackets closed in a group": {"text": "$" + "({)}" * 18 + "$", "answer": "1"},
    "a table": {"text": "|a|b|\n|-|-|\n" + "|1|2|\n" * 1300, "answer": "1"},
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_past_a_limit_the_refusal_names_it(name, template):
    with pytest.raises(QuizError, match=r"q\.yaml:\d+:\d+: .*; the limits? (is|are) \d"):
        template(PAST_A_LIMIT[name]).draw(1)


def test_a_file_is_limited_in_size_and_in_values(template, monkeypatch):
    monkeypatch.setattr(loader, "MOST_VALUES", 100)
    with pytest.raises(QuizError, match="100 values"):
        template({"text": "Q", "answer": "1", "tags": ["a"] * 100})
    with pytest.raises(QuizError, match="8 MB"):
        template("#" * (documents.LARGEST_FILE + 1))


def test_slow_tries_end_before_they_run_out(template, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_A_DRAW", 0.05)
    variables = {"a": "stdev(integers(1, 1000))"}
    slow = template({"variables": variables, "require": "a < 0", "text": "Q", "answer": "1"})
    with pytest.raises(QuizError, match="the limit of"):
        slow.draw(1)


def picture(kind, **options):
    Image.new("RGB", (30, 20)).save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def figure_in(template, name, data):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(data)
    return template({"text": f"![A plot]({name})", "answer": "1"}).draw(1).text[0].content[0]


@pytest.mark.parametrize(
    ("data", "ending"),
    [
        (picture("PNG"), "png"),
        (picture("JPEG", progressive=True), "jpg"),
        (picture("GIF"), "gif"),
        (picture("WEBP"), "webp"),
        (picture("WEBP", lossless=True), "webp"),
    ],
    ids=["png", "jpeg", "gif", "webp", "lossless"],
)
def test_an_image_goes_by_what_it_holds_and_is_printed(data, ending, template, run):
    figure = figure_in(template, "images/plot.png", data)
    assert (figure.alt, figure.picture.ending) == ("A plot", ending)
    run("build", "q.yaml", "--format", "pdf")


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.png", b"a password", "not an image"),
        ("a.png", picture("PNG")[:40], "damaged"),
        ("a.png", picture("PNG")[:16] + b"\0\1\0\0" * 2 + picture("PNG")[24:], "pixels"),
        ("a.txt", b"", "not an image"),
        ("a.svg", b"<html/>", "not a plain SVG"),
        ("a.svg", SVG.format('<image x:href="../secret.png"/>').encode(), "cites another"),
        ("a.svg", SVG.format("<style>@import 'b.css';</style>").encode(), "cites another"),
        ("a.svg", SVG.format("<script/>").encode(), "script"),
        ("a.svg", b'<!DOCTYPE s [<!ENTITY e SYSTEM "b.txt">]>' + SVG.encode(), "not a plain SVG"),
    ],
    ids=range(9),
)
def test_an_unsafe_or_broken_image_is_refused(name, data, said, template):
    with pytest.raises(QuizError, match=rf"q\.yaml:1:\d+: .*{said}"):
        figure_in(template, name, data)


def test_an_svg_may_cite_its_own_parts(template):
    own = SVG.format('<g id="a" fill="url(#b)"/><use x:href="#a"/>')
    assert figure_in(template, "a.svg", own.encode()).picture.ending == "svg"


def test_images_and_logos_come_only_from_the_files_own_folder(write, run):
    outside = write("outside.svg", SVG.format(""))
    for name in ("../outside.svg", outside.as_posix()):
        write("in/q.yaml", {"text": f"![x]({name})", "answer": "1"})
        write("in/e.yaml", {"title": "T", "logo": name, "questions": ["compute-sensitivity"]})
        assert run("check", "in", exit_code=1).count("outside this file's folder") == 2
