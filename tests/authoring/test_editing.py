import re
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.authoring.yaml import documents
from quizgen.authoring.yaml.editing import rewritten

EXAM = """\
# c1 Unit 3
title: "Unit test"   # c2
sections:
- title: A  # c3
  questions:
    # c4 an easy start
    - first
    - {id: second, marks: 2}  # c5
    - id: third
      # c6
      text: |  # c7
        # of cases
        is 3
      options: [No, 010]

- title: B
  questions: [x, y]  # c8
# c9 the end
"""


def edited(text, change):
    data = yaml.load(text, yaml.BaseLoader)
    change(data)
    result = rewritten(documents.parse(text, Path("f.yaml"))[1], data)
    assert yaml.load(result, yaml.BaseLoader) == data
    return result


def test_only_the_changed_line_changes():
    assert edited(EXAM, lambda exam: None) == EXAM
    result = edited(EXAM, lambda exam: exam["sections"][0].update(title="One: easy"))
    assert result == EXAM.replace("- title: A ", "- title: 'One: easy' ")


def test_an_entry_that_moves_takes_its_comment_along():
    result = edited(EXAM, lambda exam: exam["sections"][0]["questions"].reverse())
    assert "# c5\n    # c4 an easy start\n    - first\n\n- title: B" in result
    assert "  questions:\n    - id: third\n      # c6\n      text: |  # c7\n" in result


def test_a_new_question_joins_a_spaced_list_after_an_empty_line():
    bank = "# Mine\n- id: a\n  text: A\n\n# Hard\n- id: b\n  text: B\n"
    result = edited(bank, lambda questions: questions.append({"id": "c", "text": "{{ x }}"}))
    assert result == f"{bank}\n- id: c\n  text: '{{{{ x }}}}'\n"


def test_a_file_with_aliases_keeps_its_comments():
    bank = "- id: a  # first\n  options: &both [p, q]\n- id: b\n  options: *both  # second\n"
    data = [{"id": "a", "options": ["p"]}, {"id": "b", "options": ["p", "q"]}]
    result = rewritten(documents.parse(bank, Path("f.yaml"))[1], data)
    assert yaml.safe_load(result) == data and "# first" in result and "# second" in result


def collections_in(data):
    if not isinstance(data, str):
        yield data
        for each in data.values() if isinstance(data, dict) else data:
            yield from collections_in(each)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_no_edit_loses_or_repeats_a_comment(choices):
    values = st.sampled_from(["new", "a # b", "two\nlines\n", "{{ x }}", ["p"], {"k": "v"}])

    def change(exam):
        for _ in range(choices.draw(st.integers(1, 3))):
            own = choices.draw(st.sampled_from(list(collections_in(exam))))
            keys = list(own) if isinstance(own, dict) else list(range(len(own)))
            key, action = choices.draw(st.sampled_from(keys)), choices.draw(st.integers(0, 3))
            value = yaml.safe_load(yaml.dump(choices.draw(values)))
            if action == 0 and len(own) > 1:
                del own[key]
            elif action == 1 and isinstance(own, list):
                own.insert(key, value)
            elif action == 2 and isinstance(own, list):
                own.append(own.pop(key))
            else:
                own[key if action == 3 or isinstance(own, list) else "added"] = value

    result = edited(EXAM, change)
    assert sorted(re.findall(r"# c\d", result)) == [f"# c{n}" for n in range(1, 10)]
    assert not result.startswith("# c1 Unit 3\n# c2\n# c3\n# c4"), "it was written anew"
