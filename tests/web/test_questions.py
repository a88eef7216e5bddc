"""The place for questions, through what its pages send."""

import io
import re
from html import unescape
from pathlib import Path
from time import sleep

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

import quizgen
from quizgen.actions.questions import editor
from quizgen.actions.questions import form as forms
from quizgen.actions.questions.store import Address
from quizgen.authoring.yaml.excerpts import excerpt
from quizgen.subjects import FUNCTIONS
from quizgen.subjects.reference import functions
from tests.importers.word.papers import document

BANK = """\
# Unit 3

# From the old paper.
- id: mammal
  topic: animals
  lesson: recall
  text: |
    Which is a mammal?
  options:
    - Dolphin  # not a fish
    - text: Shark
      slip: gills
      say: It has gills.
  answer: Dolphin
  hint: Think of lungs.

- id: double
  level: hard
  variables:
    n: randint(2, 900)
  text: Double {{ n }}.
  answer: 2 * n
  slips:
    - {name: halved, value: n / 2, say: You halved it.}
"""
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


class Form:
    """A page's form, sent as a browser sends it."""

    def __init__(self, client, address):
        self._client = client
        self.page = html.fromstring(client.get(f"/secret/questions/{address}").text)
        (self._form,) = self.page.xpath("//form[@method='post']")
        self._address = self._form.get("action", f"/secret/questions/{address}")
        self._read(self._form)

    def _read(self, form):
        for template in form.xpath("//template"):
            template.drop_tree()
        self.fields = {}
        for name, value in form.form_values():
            self.fields.setdefault(name, []).append(value.removeprefix("\n"))
        self.source = self.fields.get("source", [""])[0]

    def send(self, to="save", **changes):
        address = self._address.replace("/save", f"/{to}")
        return self._client.post(address, data=self.fields | changes)

    def saves(self, **changes):
        response = self.send(**changes)
        assert response.is_json, response.text
        return response.json["go"]


def faults(response):
    found = html.fragments_fromstring(response.text)
    return [
        (f.get("data-for"), int(f.get("data-row")), int(f.get("data-line", 0)), f.text_content())
        for f in found
        if "fault" in f.classes
    ]


def listed(client, query):
    page = client.get(f"/secret/questions/?{query}").text
    return re.findall(r'data-choose href="[^"]*?id=([\w-]+)', page)


@pytest.fixture
def bank(write):
    return write("bank.yaml", BANK)


@pytest.fixture
def form(client):
    return lambda address: Form(client, address)


def value(name, way, low="", high="", step="", typed=""):
    parts = {"name": name, "way": way, "low": low, "high": high, "step": step, "typed": typed}
    return {f"value_{part}": each for part, each in parts.items()}


def test_the_filters_narrow_the_search(client, bank):
    assert listed(client, "whose=mine") == ["mammal", "double"]
    for query in ("words=WHICH+mammal", "topic=animals", "whose=bank.yaml&form=choice"):
        assert listed(client, query) == ["mammal"]
    assert listed(client, "whose=mine&level=hard") == ["double"]
    assert listed(client, "whose=ready&words=mammal") == []
    first, second = listed(client, ""), listed(client, "page=2")
    assert len(first) == 25 and set(first).isdisjoint(second)
    assert listed(client, f"id={second[3]}") == second


def test_a_preview_has_the_key_the_hint_and_the_feedback(client, bank):
    def shown(query):
        return html.fromstring(client.get(f"/secret/questions/preview?{query}").text)

    choice = shown("file=bank.yaml&id=mammal")
    assert choice.get("id") == "preview"
    assert "Dolphin" in choice.xpath("string(//li[@data-status='right'])")
    assert "Think of lungs." in choice.text_content() and "It has gills." in choice.text_content()
    one, other = (shown(f"file=bank.yaml&id=double&seed={n}").text_content() for n in (1, 2))
    n = int(re.search(r"Double (\d+)", one)[1])
    assert re.search(rf"(?s)Answer\s+{2 * n}\b.*You halved it", one) and f" {n}." not in other
    assert "renamed, moved or deleted" in shown("file=bank.yaml&id=gone").text_content()


@pytest.mark.parametrize(
    ("fields", "keys"),
    [
        (
            {"option_text": ["1,200", "", "No: #2", "x"], "right": "2"},
            {"options": ["1,200", "No: #2", "x"], "answer": "No: #2"},
        ),
        (
            {"kind": "tick-all", "option_text": [*"wxyz"], "right": ["0"], "partial": "true"},
            {"options": [*"wxyz"], "answer": ["w"], "partial": "true"},
        ),
        (
            {"kind": "number", "answer": "7", "unit": "m", "accept": "unseen"},
            {"answer": "7", "unit": "m"},
        ),
        (
            {"kind": "word", "accept": "{{ m }}\r\n\r\nmetal", "text": "Name it {{ m }}"}
            | value("m", "words", typed='iron, "tin"'),
            {"variables": {"m": 'pick(["iron", "\\"tin\\""])'}, "accept": ["{{ m }}", "metal"]},
        ),
        ({"kind": "written", "rubric": "Air\nHeat"}, {"rubric": ["Air", "Heat"]}),
    ],
)
def test_what_the_form_writes_passes_the_command_lines_check(form, run, fields, keys):
    form("new").saves(**{"text": "Name it"} | fields, anyway="1")
    (question,) = yaml.load(Path("my-questions.yaml").read_text(), yaml.BaseLoader)
    assert question == {"id": "name-it", "text": fields.get("text", "Name it"), **keys}
    assert "no faults" in run("check", "my-questions.yaml")


@given(st.text("ab #:-'\"\\[{,\t\n\r\x0b\x85\xa0\u2028😀*&|>%", min_size=1))
def test_any_typing_comes_back_as_it_was_saved(typed):
    text = forms.tidy(f"{typed}x{typed}")
    form = forms.blank_form()
    form = form._replace(fields={**form.fields, "id": "q", "text": text})
    form = form._replace(options=[forms.Row(text, text, "0", True), forms.Row("y", "", "1")])
    assert editor.form_for(editor.as_yaml(editor.Typed(Address("q.yaml"), "", form))) == form


def test_the_form_changes_no_built_in_question_that_it_opens():
    sources = [excerpt(template.where) for template in quizgen.load().values()][::3]
    held = [(source, form) for source in sources if (form := editor.form_for(source))]
    assert 10 < len(held) < len(sources)
    for source, form in held:
        assert editor.as_yaml(editor.Typed(Address("q.yaml"), source, form)) == source


def test_an_edit_keeps_comments_other_keys_and_a_change_to_another_question(form, bank):
    editing = form("edit?file=bank.yaml&id=mammal")
    bank.write_text(theirs := BANK.replace("Double {{ n }}.", "Broken: [ {{"))
    editing.saves(option_text=["Dolphin", "Trout"])
    assert bank.read_text() == theirs.replace("Shark", "Trout")


def test_a_change_to_the_same_question_is_never_overwritten(form, bank):
    editing = form("edit?file=bank.yaml&id=double")
    bank.write_text(theirs := BANK.replace("Double", "Twice"))
    response = editing.send(unit="m")
    assert response.status_code == 409 and "Twice" in response.text and bank.read_text() == theirs
    editing.saves(unit="m", overrule="1")
    assert "unit: m" in bank.read_text() and Path("bank.yaml.old").read_text() == theirs


@pytest.mark.parametrize(
    ("id", "changes", "field", "said"),
    [
        ("double", {"answer": "2 * m"}, ("answer", 0), "add it as a random value"),
        ("double", {"decimals": "two"}, ("decimals", 0), '"Decimal places" must be'),
        ("double", value("n", "formula", typed="2 +"), ("value_typed", 0), "2 +"),
        ("double", {"slip_say": "{{ m }}"}, ("slip_say", 0), '"m"'),
        ("double", {"require": "n < 0"}, ("require", 0), "No usable question"),
        (
            "mammal",
            {"option_text": ["", "A", "$\\frac{1$"], "option_say": [""] * 3, "right": "1"}
            | {"option_was": [""] * 3},
            ("option_text", 2),
            "formula",
        ),
    ],
)
def test_a_fault_stands_by_its_field_and_leaves_the_preview(form, bank, id, changes, field, said):
    editing = form(f"edit?file=bank.yaml&id={id}")
    assert 'id="preview"' in editing.send("try").text
    for response in (editing.send("try", **changes), editing.send(**changes)):
        ((name, row, _, message),) = faults(response)
        assert (name, row) == field and said in message and 'id="preview"' not in response.text
    assert bank.read_text() == BANK


def test_saving_finds_what_one_draw_does_not(form, bank):
    editing = form("edit?file=bank.yaml&id=double")
    rare = {"answer": 'n if n > 1 else n * "x"'} | value("n", "whole", 1, 6)
    assert not faults(editing.send("try", **rare))
    assert faults(editing.send(**rare))[0][0] == "answer"
    hidden = {"text": "Double {{ round(n) }}."} | value("n", "decimal", 20, 90)
    assert "more digits" in editing.send(**hidden).text and bank.read_text() == BANK
    editing.saves(**hidden, anyway="1")
    assert "uniform(20, 90)" in bank.read_text()


def test_what_is_missing_is_a_list_while_typing_and_a_fault_on_saving(form):
    new = form("new")
    typing = new.send("try", text="So *far*")
    assert not faults(typing) and "Tick the right" in typing.text and "<em>far" in typing.text
    assert [fault[0] for fault in faults(new.send(text="Q"))] == ["option_text", "right"]


def test_a_comma_in_a_range_is_not_taken_for_another_argument(form, bank):
    response = form("edit?file=bank.yaml&id=double").send(**value("n", "decimal", "1,5", "30"))
    assert "without commas" in response.text and bank.read_text() == BANK


def test_an_id_that_is_used_twice_is_mended_at_its_line(client, form, write):
    bank = write("bank.yaml", BANK.replace("id: double", "id: mammal"))
    write("test.yaml", {"title": "T", "bank": "bank.yaml", "questions": ["mammal"]})
    link = re.search(r'questions/(edit[^"]*)">Mend', client.get("/secret/questions/").text)
    form(unescape(link[1])).saves(id="double")
    assert bank.read_text() == BANK


def test_variables_that_name_each_other_stop_no_search(client, write):
    write("q.yaml", {"variables": {"a": "b", "b": "a"}, "text": "Q", "answer": "a"})
    assert "round in a circle" in client.get("/secret/questions/?whose=mine").text


def test_another_form_is_edited_as_its_own_yaml(form, write):
    entry = "  # Units\n  - id: pairs\n    text: Match.\n    match: {a: b, c: d}  # two\n"
    bank = write("bank.yaml", "")
    bank.write_bytes(f"{entry}  - {{id: z, text: Z, answer: 1}}\n".replace("\n", "\r\n").encode())
    before, editing = bank.read_bytes(), form("edit?file=bank.yaml&id=pairs")
    assert editing.fields["mode"] == ["yaml"] and editing.source.endswith("# two\n")
    assert "cannot hold" in editing.send("switch").text
    (fault,) = faults(editing.send("try", source=editing.source.replace("Match.", "A {{ x }}")))
    assert fault[:3] == ("source", 0, 3)
    assert "left edge" in editing.send(source="id: pairs\ntext: Q\nanswer: 1").text
    editing.saves(source=editing.source.replace("Match.", "Pair."))
    assert bank.read_bytes() == before.replace(b"Match.", b"Pair.")


def test_questions_that_share_values_are_tried_together(form, write):
    text = "- id: a\n  variables: &v {n: 4}\n  text: A\n  answer: n\n"
    text += "- id: b\n  variables: *v\n  text: B {{ n }}\n  answer: n + 1\n"
    bank, editing = write("bank.yaml", text), form("edit?file=bank.yaml&id=b")
    assert "B 4" in editing.send("try").text
    first = form("edit?file=bank.yaml&id=a")
    assert first.send(source=first.source.replace("&v ", "")).status_code == 422
    assert "shares values" in form("delete?file=bank.yaml&id=a").send().text
    assert bank.read_text() == text


def test_a_file_that_does_not_parse_is_mended_from_the_list(client, form, write):
    bank = write("bank.yaml", BANK.replace("  answer: 2", " answer: 2"))
    link = re.search(r'questions/(edit[^"]*)">Mend', client.get("/secret/questions/").text)
    for address in (unescape(link[1]), "edit?file=bank.yaml"):
        mending = form(address)
        assert faults(mending.send("try"))[0][0] == "source"
        mending.saves(source=mending.source.replace("\n answer", "\n  answer"))
        assert bank.read_text() == BANK
        bank.write_text(BANK.replace("  answer: 2", " answer: 2"))


def test_a_copy_has_its_own_id_and_keeps_its_picture(form, write):
    write("unit/gate.svg", SVG.decode())
    write("unit/gate.yaml", "text: Name ![a gate](gate.svg)\naccept: AND")
    form("new?copy=gate&from=unit/gate.yaml").saves(accept="OR")
    assert quizgen.load("unit")["my-gate"].draw(1).key == ["OR"]
    for _ in range(2):
        form("new?copy=compute-recall").saves()
    assert [*quizgen.load("my-questions.yaml")] == ["my-compute-recall", "my-compute-recall-2"]


def test_an_id_must_be_free_and_an_exam_keeps_its_question(form, bank, write):
    write("test.yaml", {"title": "T", "bank": ".", "questions": ["double", {"topic": "animals"}]})
    editing = form("edit?file=bank.yaml&id=double")
    assert 'is called "mammal"' in faults(editing.send(id="mammal"))[0][3]
    assert "test.yaml asks" in faults(editing.send(id="twice"))[0][3]
    assert "test.yaml asks it" in form("delete?file=bank.yaml&id=double").page.text_content()
    assert "test.yaml may pick" in form("delete?file=bank.yaml&id=mammal").page.text_content()


def test_deleting_takes_one_question_and_the_last_sets_its_file_aside(form, bank):
    form("delete?file=bank.yaml&id=mammal").saves()
    assert bank.read_text() == (left := "# Unit 3\n\n" + BANK[BANK.index("- id: double") :])
    form("delete?file=bank.yaml&id=double").saves()
    assert not bank.exists() and Path("bank.yaml.old").read_text() == left


def test_a_new_question_for_an_exam_leads_back_to_it(form):
    address = form("new?exam=test.yaml").saves(kind="word", text="Say yes", accept="oui")
    assert "/exams/" in address and "add=say-yes" in address and "my-questions.yaml" in address


def test_a_picture_is_kept_only_if_it_is_one(form):
    new = form("new")
    assert new.send("picture", picture=(io.BytesIO(SVG), "My (1).svg")).json == "images/my-1.svg"
    assert "not an image" in new.send("picture", picture=(io.BytesIO(b"x"), "a.png")).text
    assert [path.name for path in Path("images").iterdir()] == ["my-1.svg"]


@pytest.mark.parametrize("name", ["../out.yaml", "link.yaml", "class.csv"])
def test_only_the_folders_question_files_are_opened(client, form, write, monkeypatch, name):
    outside, inside = write("out.yaml", BANK), write("in/class.csv", "Dolphin")
    (inside.parent / "link.yaml").symlink_to(outside)
    monkeypatch.chdir(inside.parent)
    for page in ("edit?id=mammal&file=", "preview?id=mammal&file=", "new?copy=mammal&from="):
        assert "Dolphin" not in client.get(f"/secret/questions/{page}{name}").text
    assert form("new").send(file=name, kind="word", text="Q", accept="a").status_code == 422
    assert (outside.read_text(), inside.read_text()) == (BANK, "Dolphin")


def imported(client, name, content):
    job = client.post("/secret/questions/import", data={"bank": (io.BytesIO(content), name)})
    while "data-poll" in (page := client.get(job.json["go"]).text):
        sleep(0.01)
    page = html.fromstring(page)
    return page.get_element_by_id("job").text_content(), page.get_element_by_id("onward").get(
        "href"
    )


def test_a_word_paper_leads_to_its_unfinished_question_and_its_exam(client, form, run):
    paper = io.BytesIO()
    lines = "Class Test\nSection A\n1. Which is a gas?\n(a) Iron\n(b) Neon\nAnswer: b\n"
    document(lines + "2. Which is a metal?\n(a) Tin\n(b) Salt").save(paper)
    said, onward = imported(client, "paper.docx", paper.getvalue())
    assert "Imported 1 question. Left out: 1" in said and re.search(r"\spaper.docx\[", said)
    page = client.get(onward).text
    assert "the exam paper-exam.yaml" in page
    link = re.search(r'questions/(edit[^"]*)">Give its answer', page)
    finishing = form(unescape(link[1]))
    assert "Note: Section A, question 2: it has no key" in finishing.page.text_content()
    finishing.saves(right="0")
    assert (
        "#" not in Path("paper-unfinished.yaml").read_text() + Path("paper-exam.yaml").read_text()
    )
    assert "no faults" in run("check", "paper-exam.yaml") and not listed(client, "whose=unfinished")


def test_a_question_that_is_mended_from_its_exam_is_not_added_again(form, bank):
    onward = form("edit?exam=e.yaml&file=bank.yaml&id=double").saves(answer="3 * n")
    assert onward == "/secret/exams/edit?name=e.yaml"


def test_an_imports_note_goes_when_it_is_settled_and_a_teachers_stays(client, form):
    paper = io.BytesIO()
    document("Test\n1. State Newton's first law. [2 marks]\n2. Define work. [2 marks]").save(paper)
    assert '"Points to make"' in imported(client, "p.docx", paper.getvalue())[0]
    own = "# Was question 4: keep.\n"
    (file := Path("p.yaml")).write_text(own + file.read_text())
    form("edit?file=p.yaml&id=state-newtons-first-law").saves(rubric="Inertia")
    form("edit?file=p.yaml&id=define-work").saves(marks="3")
    first, second = file.read_text().split("Inertia")
    assert first.startswith(f"{own}- id") and "no marking points" in second


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("=2*n", "only what comes after the = sign"),
        ("s = 2*n", "only what comes after the = sign"),
        ("2*N", "(you have n)"),
        ("0,5*n", "with a point"),
    ],
)
def test_a_formula_typed_as_on_a_board_is_told_what_to_change(form, bank, typed, advice):
    [fault] = faults(form("edit?file=bank.yaml&id=double").send(answer=typed))
    assert fault[0] == "answer" and advice in fault[3]


def test_an_import_replaces_nothing_and_a_failed_one_leaves_nothing(client, bank):
    assert "Imported 1 " in imported(client, "bank.gift", b"Is ice cold? {T}")[0]
    assert "Imported 2 " in imported(client, "bank.yaml", BANK.encode())[0]
    assert "a.pdf: is not of a kind" in imported(client, "a.pdf", b"%PDF")[0]
    assert "holds no questions" in imported(client, "a.yaml", b"port: 80")[0]
    names = sorted(path.name for path in Path().iterdir())
    assert names == ["bank-2.yaml", "bank-3.yaml", "bank.yaml"] and bank.read_text() == BANK


def test_every_function_is_listed_with_an_example_that_works(template):
    described = {each.name: each for group in functions().values() for each in group}
    assert described.keys() == FUNCTIONS.keys()
    assert described["uniform"].signature == "uniform(a, b, step=0.01)"
    for each in described.values():
        if each not in functions().get("Others", ()):
            assert f"{each.name}(" in each.example
            keys = {"text": "Q", "answer": f"len([{each.example}])"}
            assert template(keys).draw(1).key == ["1"]


def test_two_imports_that_start_alike_can_share_an_exam(client):
    for name in ("one.gift", "two.gift"):
        imported(client, name, b"Is ice cold? {T}")
    assert list(quizgen.load(".")) == ["is-ice-cold", "is-ice-cold-2"]
