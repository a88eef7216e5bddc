{# A student's marks alone. Nothing here may tell what a question was, or its answer. #}
{% from "standing.typ" import enlarge, head with context %}
{% include "style.typ" %}

#set text(10pt)

{% macro score(question, part) %}
  {% if not part.out_of %}
    emph({{ words("Not counted") }})
  {% else %}
    {{ ("?" if part.blanks | selectattr("is_pending") | list else part.score | marks_text) ~ " / " ~ part.out_of | marks_text }}
    {%- if question.is_attempted and not question.is_counted %} + text(0.8em, emph(" " + {{ words("Not counted") }})){% endif %}
  {% endif %}
{% endmacro %}

{% for paper in batch %}
{% set large = feedback_layout(exam, large_print, paper.student.id, paper.student.name) %}
#{
{{ enlarge(large) | code }}
booklet({{ loop.index }}, {{ words("Feedback") ~ " · " ~ paper.student.title }}, padded: {{ duplex }}, spare: "", {
  {{ head(paper, standings.of(paper)) | code }}
  table(
    columns: (8.5em, 14em),
    stroke: (_, y) => (bottom: if y == 0 { rule } else { 0.4pt + luma(170) }),
    inset: (x: 5pt, y: 4pt),
    table.header(strong({{ words("Question") }}), strong({{ words("Marks") }})),
  {% for question in paper.taken %}
    {% for part in question.parts %}
    {{ question.number ~ part.letter }}, { {{ score(question, part) | code }} },
    {% endfor %}
  {% endfor %}
  )
})
}
{% endfor %}
