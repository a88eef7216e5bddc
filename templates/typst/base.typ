{# quizgen puts this before every layout, so that a copy of an older style.typ lacks nothing. #}
{% set tags = cover.language.split("-") %}
#set text(lang: {{ tags[0] }}, dir: ltr, region: {{ tags[1] if tags[1:] else none }})
#set heading(bookmarked: false)
#let page-direction = {{ ("rtl" if is_right_to_left(cover.language) else "ltr") | code }}

// Beside Hebrew or Arabic, a sum or a signed number still runs from left to right, and so does code.
#let left-to-right-numbers(body) = {
  show regex({{ sum_pattern }}): it => "\u{2066}" + it + "\u{2069}"
  show raw: set text(dir: ltr)
  body
}

// On a mirrored page, a label and its value stay together, whatever their scripts.
#let together(body) = if page-direction == ltr { body } else { "\u{2068}" + body + "\u{2069}" }
#let near-side = if page-direction == ltr { "left" } else { "right" }

// The same look as `strong` and `emph`, for labels. It adds no tag, and is quicker.
#let bold-label = text.with(weight: "bold")
#let aside = text.with(style: "italic")

// A heading whose size is a multiple of the text's.
#let titled(level, size, body) = heading(level: level, text(size / (1.4, 1.2, 1).at(level - 1) * 1em, body))

// A question or a part. Its number hangs before it, and its marks stand in the gutter after it,
// or below it if there is no gutter.
#let hanging(hang, gutter, number, body, marks: none) = {
  let (hang, gutter) = (if number == none { 0em } else { hang }, if marks == none { 0em } else { gutter })
  let (sign, inset) = if page-direction == ltr { (1, (left: hang, right: gutter)) } else { (-1, (right: hang, left: gutter)) }
  block(width: 100%, inset: inset, {
    if number not in (none, "") { place(start, dx: -sign * hang, bold-label(number)) }
    if gutter != 0em { place(end, dx: sign * gutter, text(0.91em, "[" + marks + "]")) }
    body
    if gutter == 0em and marks != none { block(width: 100%, above: 0.45em, align(end, "[" + marks + "]")) }
  })
}

// Some `marks` at the far end of a line that may wrap.
#let with-marks(body, marks) = grid(columns: (1fr, auto), column-gutter: 1em, align: (start, end + bottom), body, marks)
