import time

import openpyxl

import quizgen


def test_the_workbook_is_laid_out_for_typing(write):
    questions = [
        {"id": "one", "text": "Q", "answer": "1"},
        {"id": "two", "text": "Q", "parts": [{"text": "P", "answer": "1"}] * 2},
    ]
    write("bank.yaml", questions)
    exam = {"title": "T", "bank": "bank.yaml", "shuffle": True, "questions": ["one", "two"]}
    roster = write("class.csv", "id,name\n" + "".join(f"{n},<r>A & B</r>\n" for n in range(1, 9)))
    built = quizgen.build(write("exam.yaml", exam), roster=roster, seed=1, format="responses")
    sheet = openpyxl.load_workbook(built.to_fill_in[0])["Responses"]
    assert sheet.freeze_panes == "D2"
    columns = [sheet.column_dimensions[letter] for letter in "ABC"]
    assert [(c.width, c.number_format) for c in columns] == [(13, "@"), (28, "@"), (9, "@")]
    assert all(cell.font.bold for cell in sheet[1])
    assert sheet["B2"].value.strip() == "<r>A & B</r>"
    for row in sheet.iter_rows(min_row=2, min_col=4):
        greyed = [cell for cell in row if cell.fill.fgColor.rgb == "FFD0D0D0"]
        assert (len(row), len(greyed)) == (6, 3)


def test_a_seed_gives_the_same_workbook_at_any_time():
    first = quizgen.build(seed=1, format="responses").to_fill_in[0]
    time.sleep(2)  # A zip file's clock moves in steps of two seconds.
    assert (
        quizgen.build(seed=1, format="responses").to_fill_in[0].read_bytes() == first.read_bytes()
    )
