{% from "working.typ" import working %}
{% include "style.typ" %}

#set text(10pt)

#let key-head(version, marks) = block(width: 100%, stroke: (bottom: 0.9pt), inset: (bottom: 6pt), {
  text(16pt, strong({{ words("Answer key") }} + ": " + {{ cover.title }}))
  h(1fr)
  box(strong({{ words("Version") }} + " " + version) + " · " + marks)
})

// Read down the columns, as a paper is read.
#let answer-list(..entries) = {
  let entries = entries.pos()
  let rows = calc.ceil(entries.len() / 3)
  table(
    columns: (4em, 1fr) * 3,
    stroke: (x, _) => if calc.even(x) { (left: rule, y: rule) } else { (right: rule, y: rule) },
    ..for row in range(rows) {
      for column in range(3) {
        let (number, answer) = entries.at(column * rows + row, default: ("", ""))
        // A long word cannot wrap, and would run over the next answer.
        let is-long = type(answer) == str and answer.len() > 18 and answer.split().any(word => word.len() > 18)
        (strong(number), if is-long { shrunk(answer) } else { answer })
      }
    },
  )
}

#let verdict(answer, slips) = par({
  strong({{ words("Answer") }} + ": ") + answer
  if slips != "" { h(1.5em) + text(9pt, emph({{ words("Likely slips") }} + ": ") + slips) }
})

{% macro solved(part, text) %}
  numbered(none, marks: {{ marks(part.marks, words) }}, {{ (text + text_for_key(part)) | show }})
  {{ working(part.solution) | code }}
  {% set answers = answers_for_key(part) %}
  {% if answers | length == 1 %}
    verdict({{ answers[0] | show }}, {{ likely_slips(part) }})
  {% elif answers %}
    verdict("", "")
    list({% for line in answers %}{{ line | show }}, {% endfor %})
  {% endif %}
{% endmacro %}

{% for version in batch %}
#booklet({{ loop.index }}, {{ words("Answer key") ~ " · " ~ words("Version") ~ " " ~ version.number }}, {
  key-head({{ version.number | string }}, {{ marks(version.marks, words) }})
  {% if sat_by(exam, version) %}
  par({{ sat_by(exam, version) }})
  {% endif %}
  answer-list({% for label, text in short_answers(version, words) %}({{ label }}, {{ text | show }}), {% endfor %})
  block(above: 1.5em, sticky: true, text(12.5pt, strong({{ words("Worked solutions") }})))
  {% for question in version.questions %}
    {% set item = question.item %}
  v(1.6em, weak: true)
    {% for letter, part in item.lettered_parts() %}
      {% set stem = stem_for_key(item) if loop.first else () %}
      {% set closing = item.solution if loop.last else () %}
  unsplit(may-be-long: {{ may_be_long(stem + closing, [part], solved=true) }}, numbered({{ question.number ~ "." if loop.first else "" }}, {
      {% if letter %}
    {{ stem | show }}
    numbered({{ "(" ~ letter ~ ")" }}, { {{ solved(part, ()) | code }} })
      {% else %}
    {{ solved(part, stem) | code }}
      {% endif %}
    {{ working(closing) | code }}
  }))
  v(1.1em, weak: true)
    {% endfor %}
  {% endfor %}
})
{% endfor %}
