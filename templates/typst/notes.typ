{# Lessons to print. `batch` holds one list of them. Exercises are numbered right through. #}
{% from "working.typ" import working %}
{% include "style.typ" %}

#let chapter(title) = block(width: 100%, sticky: true, above: 2.4em, stroke: (bottom: 0.9pt), inset: (bottom: 0.4em), titled(1, 1.5, title))
#let topic(title) = block(sticky: true, above: 1.4em, titled(2, 1.1, title))
#let boxed(body, ..look) = block(width: 100%, above: 1.3em, inset: 0.8em, ..look, body)
#let entries(..cells) = table(columns: (auto, 1fr), align: start + horizon, inset: 0.5em, stroke: (x: none, y: 0.4pt + luma(170)), ..cells)

// Set smaller if it is taller than what is left of the page.
#let one-page(body) = block(height: 1fr, width: 100%, layout(area => {
  let whole = block(width: area.width, body)
  let height = measure(whole).height
  if height <= area.height { whole } else { scale(area.height / height * 99%, origin: top + start, reflow: true, whole) }
}))

{% macro asked(part, space) %}
  {{ part.text | show(space) }}
  {% if part.instruction %}
  block(above: 0.55em, text(0.91em, aside({{ part.instruction | show }})))
  {% endif %}
  {% for letter, text in part.lettered_options %}
  block(spacing: 0.6em, numbered({{ letter ~ "." }}, {{ text | show(space.less(space.hang)) }}))
  {% endfor %}
{% endmacro %}

{% macro answered(part) %}
  {% set answers = answers_for_key(part) %}
  {% if answers | length == 1 %}
  par(bold-label({{ answers[0] | show }}))
  {% elif answers %}
  list({% for line in answers %}{{ line | show }}, {% endfor %})
  {% endif %}
  {{ working(part.solution) | code }}
{% endmacro %}

{% macro told(step) %}
  {% if step.heading %}
  topic({{ step.heading | show }})
  {% endif %}
  {{ (step.text if step.kind == "reading" else ()) | show(space) }}
{% endmacro %}

{% for lessons in batch %}
{% set count = namespace(asked=0, answered=0) %}
#booklet(1, {{ cover.title }}, {
{% if lessons[1:] %}
  block(below: 1.4em, text(2em, bold-label({{ cover.title }})))
  outline(title: none, depth: 1)
{% endif %}
{% for lesson in lessons %}
  chapter({{ lesson.title | show }})
  {% for step in lesson.steps %}
    {% if step.kind == "exercise" %}
      {% set item = step.item %}
      {% set count.asked = count.asked + 1 %}
  {{ told(step) | code }}
  unsplit(may-be-long: true, numbered({{ count.asked ~ "." }}, {
    {{ item.text | show(space) }}
      {% for letter, part in item.lettered_parts() %}
    numbered({{ "(" ~ letter ~ ")" if letter else none }}, { {{ asked(part, space.less(space.hang)) | code }} })
      {% endfor %}
  }))
    {% elif step.is_slip %}
  block(above: 1.3em, unsplit(may-be-long: true, boxed(stroke: rule, { {{ told(step) | code }} })))
    {% else %}
  block(above: {{ 1.4 if step.heading else 0.85 }}em, unsplit(may-be-long: true, { {{ told(step) | code }} }))
    {% endif %}
  {% endfor %}
  {% if lesson.terms or lesson.formulas %}
  block(above: 1.3em, unsplit(may-be-long: true, boxed(fill: luma(238), {
    topic("Remember")
    list({% for term in lesson.terms %}{{ term.line(": ") | show(space) }}, {% endfor %}
      {% for formula in lesson.formulas %}{{ formula.line(" = ") | show(space) }}, {% endfor %})
  })))
  {% endif %}
{% endfor %}

{% for lesson in lessons if lesson.exercises %}
  {% if loop.first %}
  pagebreak(weak: true)
  chapter("Answers")
  {% endif %}
  text(10pt, {
  topic({{ lesson.title | show }})
  {% for item in lesson.exercises %}
    {% set count.answered = count.answered + 1 %}
    {% for letter, part in item.lettered_parts() %}
  unsplit(may-be-long: true, numbered({{ count.answered ~ "." if loop.first else "" }}, numbered({{ "(" ~ letter ~ ")" if letter else none }}, {
    {{ answered(part) | code }}
    {{ working(item.solution if loop.last else ()) | code }}
  })))
    {% endfor %}
  {% endfor %}
  })
{% endfor %}

{% if terms %}
  pagebreak(weak: true)
  chapter("Glossary")
  entries({% for term in terms %}bold-label({{ term.name | show }}), {{ term.text | show(space.less(12)) }}, {% endfor %})
{% endif %}
{% if formulas %}
  pagebreak(weak: true)
  chapter("Formula sheet")
  one-page(entries({% for formula in formulas %}bold-label({{ formula.name | show }}), {{ formula.text | show(space.less(12)) }}, {% endfor %}))
{% endif %}
})
{% endfor %}
