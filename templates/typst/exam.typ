{% include "style.typ" %}


#let field(name, value) = {
  name + ": "
  if value == "" { box(width: 1fr, stroke: (bottom: rule), outset: (bottom: 2pt)) } else { box(strong(value)) }
}

#let title-block(version, marks, name, id) = {
  align(center, {
    {% if cover.logo %}
    block(image({{ cover.logo | picture }}, height: 1.6cm, width: 6cm, fit: "contain"))
    {% endif %}
    {% if cover.institution %}
    block(text(12pt, {{ cover.institution }}))
    {% endif %}
    block(text(19pt, weight: "bold", {{ cover.title }}))
  })
  block(above: 1.2em, stroke: 0.9pt, inset: (x: 10pt, top: 15pt, bottom: 9pt), {
    grid(
      columns: if id == "" { (3fr, 1.4fr) } else { (3fr, auto, 1.4fr) },
      column-gutter: 1.5em,
      field({{ words("Name") }}, name),
      ..if id != "" { (field({{ words("ID") }}, id),) },
      field({{ words("Date") }}, ""),
    )
    v(0.3em)
    {% if cover.duration %}
    field({{ words("Time") }}, {{ cover.duration }})
    h(1fr)
    {% endif %}
    field({{ words("Total marks") }}, marks)
    h(1fr)
    field({{ words("Version") }}, version)
  })
  {{ cover.instructions | show }}
  {% if cover.negative_marks %}
  par({{ penalty_note(cover, words) }})
  {% endif %}
}

#let section-head(title, marks, instructions, note) = block(above: 1.5em, sticky: true, {
  if title != "" {
    block(width: 100%, stroke: (bottom: 0.9pt), inset: (bottom: 4pt), text(12.5pt, strong(title)) + h(1fr) + marks)
  }
  set text(style: "italic")
  instructions
  if note != "" { par(note) }
})

#let options(columns, tick, ..texts) = block(above: 1em, grid(
  columns: (if tick { 3em } else { 1.9em }, 1fr) * columns,
  row-gutter: 0.8em,
  column-gutter: (0pt, 0.5em) * columns,
  ..texts.pos().enumerate().map(((n, body)) => {
    let letter = numbering("(A)", n + 1)
    (if tick { box(width: 0.75em, height: 0.75em, stroke: rule) + h(0.4em) + letter } else { letter }, body)
  }).flatten(),
))

#let working-space(lines) = if lines > 0 { block(height: lines * 0.65cm, spacing: 0pt) }
#let ruled(lines) = for _ in range(lines) { block(width: 100%, height: 0.8cm, spacing: 0pt, stroke: (bottom: faint)) }
#let answer-line(sign, unit) = block(above: 1.2em, width: 100%, align(right, {
  {{ words("Answer") }} + ": " + sign + box(width: 4.2cm, stroke: (bottom: rule), outset: (bottom: 2pt)) + " " + unit
}))

{% macro answer_area(part) %}
  {% set area = answer_area_of(part) %}
  {% if part.instruction %}
    par(emph({{ part.instruction }}))
  {% endif %}
  {% if area.options %}
    {% set blank = area.options %}
    options({{ option_columns(blank) }}, {{ blank.multiple }}{% for option in blank.options %}, {{ option.text | show }}{% endfor %})
  {% endif %}
  {% if area.is_ruled %}
    ruled({{ part.lines }})
  {% else %}
    working-space({{ part.lines }})
  {% endif %}
  {% if area.line %}
    {% set sign, unit = units(area.line) %}
    answer-line({{ sign }}, {{ unit }})
  {% endif %}
{% endmacro %}

{% for paper in batch %}
{% set version = exam.version_of(paper) %}
#booklet({{ loop.index }}, {{ caption(cover, paper, words) }}, padded: {{ exam.papers | length > 1 }}, spare: {{ words("Extra space for working") }}, {
  title-block({{ version.number | string }}, {{ version.marks | marks_text }}, {{ paper.name }}, {{ paper.id }})
  {% for section in version.sections %}
    {% if section.title or section.instructions or section.answer_any %}
  section-head({{ section.title }}, {{ marks(section.marks, words) }}, {{ section.instructions | show }}, {{ section_note(section, words) }})
    {% endif %}
    {% for entry in section.entries %}
      {% for question in entry %}
        {% set item = question.item %}
  v(1.7em, weak: true)
  unsplit(may-be-long: {{ may_be_long(item.text, item.parts) }}, {
        {% if not loop.first %}
    centred(strong({{ words("OR") }}))
        {% elif not loop.last %}
    par(emph({{ either_note(entry, words) }}))
        {% endif %}
        {% if item.parts | length == 1 %}
    numbered({{ question.number ~ "." }}, marks: {{ marks(item.marks, words) }}, {
      {{ item.text | show }}
      {{ item.parts[0].text | show }}
      {{ answer_area(item.parts[0]) | code }}
    })
        {% else %}
    numbered({{ question.number ~ "." }}, {
          {% if item.text %}
      {{ item.text | show }}
          {% endif %}
          {% for letter, part in item.lettered_parts() %}
      v(1.2em, weak: true)
      unsplit(may-be-long: {{ may_be_long((), [part]) }}, numbered({{ "(" ~ letter ~ ")" }}, marks: {{ marks(part.marks, words) }}, {
        {{ part.text | show }}
        {{ answer_area(part) | code }}
      }))
          {% endfor %}
    })
        {% endif %}
        {% if question is sameas version.sections[-1].entries[-1][-1] %}
    block(above: 1.6em, width: 100%, align(center, smallcaps({{ words("End of paper") }})))
        {% endif %}
  })
      {% endfor %}
    {% endfor %}
  {% endfor %}
})
{% endfor %}
