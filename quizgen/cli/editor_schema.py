"""A JSON Schema of the files that users write, with which an editor completes and explains keys."""

from __future__ import annotations

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from quizgen.authoring.schema import QuestionSpec
from quizgen.exams.schema import ExamSpec
from quizgen.lessons.schema import LessonSpec

# An editor reads 4 as a number and true as a boolean, where we read every scalar as text.
_SCALAR = ["string", "number", "boolean"]
_WITH_SHORTHAND = ("OptionSpec", "EntrySpec", "LayoutSpec", "StepSpec")


class _ForEditors(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": _SCALAR}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": [True, False, "yes", "no"]}

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def editor_schema() -> dict[str, Any]:
    models = [(spec, "validation") for spec in (QuestionSpec, ExamSpec, LessonSpec)]
    _, schema = models_json_schema(models, schema_generator=_ForEditors)  # type: ignore[arg-type]
    for name in _WITH_SHORTHAND:
        schema["$defs"][name]["type"] = ["object", *_SCALAR]
    question, exam, lesson = ({"$ref": f"#/$defs/{spec.__name__}"} for spec, _ in models)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "quizgen question, exam or lesson file",
        "anyOf": [
            {"type": "array", "items": {"allOf": [question, {"required": ["id"]}]}},
            question,
            exam,
            lesson,
        ],
        **schema,
    }
