{% from "headings.typ" import numbering with context %}
{% from "working.typ" import working %}
{% from "standing.typ" import enlarge, head with context %}
{% include "style.typ" %}

#set text(10pt)

// Each row is whether marks were lost, and its cells. Those to look at are shaded and bold, so that
// they stand out on a photocopy too. Typst sets a row of automatic height twice, so one whose
// cells must fit on a line, as no letter is wider than an em, is given the height of a line.
#let overview(last, ..rows) = layout(area => {
  let share = (area.width / text.size - 5.7 - last / 1em) / 2.3
  let rooms = (5.7, share, 1.3 * share, last / 1em).map(width => width - 10pt / text.size)
  let fits((cell, room)) = type(cell) == str and cell.len() <= room and "\n" not in cell
  let height((_, ..cells)) = if cells.zip(rooms).all(fits) { 0.658em + 8pt } else { auto }
  let shown((is-lost, number, ..cells)) = {
    if is-lost { (bold-label(number), ..cells).map(table.cell.with(fill: luma(235))) } else { (number, ..cells) }
  }
  table(
    columns: (5.7em, 1fr, 1.3fr, last),
    rows: (auto, ..rows.pos().map(height)),
    stroke: (_, y) => (bottom: if y == 0 { rule } else { 0.4pt + luma(170) }),
    inset: (x: 5pt, y: 4pt),
    align: horizon,
    table.header(..({{ words("Question") }}, {{ words("Your answer") }}, {{ words("Right answer") }}, {{ words("Marks") }}).map(bold-label)),
    ..rows.pos().map(shown).flatten(),
  )
})

#let labelled(name, body) = together(bold-label(name + ": ") + body)
#let slip(body) = block(inset: ((near-side): 0.7em, y: 0.25em), stroke: ((near-side): 2pt), emph(body))

{% macro given(marked, space) %}
  {% if marked.is_pending and (marked.is_written or not marked.reply.text) %}
    emph({{ words("Not marked yet") }})
  {% elif not marked.is_answered %}
    emph({{ words("No answer") }})
  {% elif marked.is_written %}
    ""
  {% else %}
    {{ run_together(marked.shown_reply) | show(space) }}
    {% if marked.slot.blank.kind == "number" and marked.verdict.status == "right" and marked.verdict.message %}
    linebreak() + text(0.8em, emph({{ marked.verdict.message | show }}))
    {% endif %}
  {% endif %}
{% endmacro %}

{% macro score(question, marked) %}
  {% if not marked.out_of %}
    emph({{ words("Not counted") }})
  {% elif marked.is_pending %}
    {{ "? / " ~ marked.out_of | marks_text }}
  {% else %}
    {{ marked.score | marks_text ~ " / " ~ marked.out_of | marks_text }}
    {%- if question.is_attempted and not question.is_counted %} + text(0.8em, emph(" " + {{ words("Not counted") }}))
    {%- elif marked.awarded %} + linebreak() + text(0.8em, emph({{ words("Teacher's mark") }}))
    {%- elif marked.waived %} + linebreak() + text(0.8em, emph({{ words("Full marks for everyone") }}))
    {%- endif %}
  {% endif %}
{% endmacro %}

{% macro explained(part, text, space, solving) %}
  {{ (text + text_for_key(part.part)) | show(space) }}
  {% for marked in part.blanks if marked.is_lost %}
    {% set blank = marked.slot.blank %}
    {% if marked.is_written %}
      list({% for point in blank.rubric %}{{ point | show(space) }}, {% endfor %})
    {% else %}
      par({
        {% if blank.label %}{{ blank.label | show }} + " · "{% endif %}

        labelled({{ words("Your answer") }}, { {{ given(marked, space) | code }} })
        h(2em)
        labelled({{ words("Right answer") }}, {{ marked.shown_key | show(space) }})
      })
      {% if marked.verdict.message %}
        slip({{ marked.verdict.message | show }})
      {% endif %}
    {% endif %}
  {% endfor %}
  {{ working(part.part.solution, solving) | code }}
{% endmacro %}

{% for paper in batch %}
{% set title = paper.student.title %}
{% set large = feedback_layout(exam, large_print, paper.student.id, paper.student.name) %}
{% set space, solving = feedback_spaces(large) %}
{% set cell = space.less(0.7 * space.room) %}
#{
{{ enlarge(large) | code }}
booklet({{ loop.index }}, {{ words("Feedback") ~ " · " ~ title }}, padded: {{ duplex }}, spare: "", {
  {{ numbering(space_of(paper.version, cover, words, in_full=true)) | code }}
  {{ head(paper, standings.of(paper)) | code }}
  overview({{ 5 if large else 9.6 }}em,
  {% for question in paper.taken %}
    {% for marked in question.blanks %}
    (
      {{ marked.is_lost }},
      {{ marked.label }},
      { {{ given(marked, cell) | code }} },
      {{ words("See the marking points") if marked.is_written and marked.is_lost else run_together(marked.shown_key) | show(cell) }},
      { {{ score(question, marked) | code }} },
    ),
    {% endfor %}
  {% endfor %}
  )
  {% for label, reason in paper.reasons %}
  slip(labelled({{ words("Question") ~ " " ~ label }}, {{ reason }}))
  {% endfor %}
  {% for question in paper.taken if question.lost_parts %}
    {% set item = question.item %}
    {% if loop.first %}
  block(above: 1.5em, sticky: true, titled(2, 1.25, {{ words("Where marks were lost") }}))
    {% endif %}
  v(1.6em, weak: true)
    {% for part in question.lost_parts %}
      {% set stem = question.stem if loop.first else () %}
      {% set closing = item.solution if loop.last else () %}
  unsplit(may-be-long: {{ large is not none or may_be_long(stem + closing, [part.part], solved=true) or part.blanks | length > 4 }}, numbered({{ (question.number if "(" in question.number else printed_number(question.number, cover, words)) if loop.first else "" }}, {
      {% if part.letter %}
    {{ stem | show(space) }}
    numbered({{ "(" ~ part.letter ~ ")" }}, { {{ explained(part, (), space.less(2) if large else space, solving) | code }} })
      {% else %}
    {{ explained(part, stem, space, solving) | code }}
      {% endif %}
    {{ working(closing, solving) | code }}
  }))
  v(1.1em, weak: true)
    {% endfor %}
  {% endfor %}
})
}
{% endfor %}
