import re

from quizgen.items import plain
from tests.importers.banks import rights


def test_aiken(imported):
    lines = ["Unit test", "", "1. E. coli is a", "kind of what?", "a) Virus", "b) Bacterium,"]
    lines += ["a rod", "Answer: b", "Explanation: It is a cell.", "Even?", "A. 1", "B. 2", "C. 4"]
    lines += [
        "ANSWER: B, C",
        "Gap?",
        "A. x",
        "C. y",
        "ANSWER: B",
        "Far?",
        "A. x",
        "B. y",
        "ANSWER: D",
    ]
    (coli, even), said = imported("bank.txt", "\r\n".join(lines))
    assert plain.blocks(coli.text) == "E. coli is a\nkind of what?"
    assert rights(coli) == ["Bacterium, a rod"] and coli.parts[0].solution
    assert rights(even) == ["2", "4"]
    assert re.findall(r":(\d+):1: left out", said) == ["1", "15", "19"]
