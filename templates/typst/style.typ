// The look of every PDF. quizgen/render/typst.py calls the functions under "Document nodes".
// Lengths are in em, so that they grow in large print.
#set document(title: {{ cover.title }}, date: none)
#set page(paper: {{ "us-letter" if cover.paper == "letter" else "a4" }}, margin: (x: 2cm, top: 1.8cm, bottom: 2.2cm))
#set text(font: "Libertinus Serif", size: 11pt)
#set par(leading: 0.55em, spacing: 0.85em)
#set block(spacing: 0.85em)
#set list(spacing: 0.6em)
#set enum(spacing: 0.6em)
#show raw: set text(font: "DejaVu Sans Mono")

#let rule = 0.6pt + black
#let faint = (paint: luma(90), thickness: 0.5pt, dash: "dotted")

// Document nodes

#let centred(body) = align(center, block(body))
// A fraction in a line of text keeps its full size, as a small one is lost in a copier.
#let tall(body) = box(inset: (y: 0.25em), math.equation(math.display(body)))
#let formula(body) = block(inset: (left: 0.4em, y: 0.3em), par(leading: 1.1em, body))
#let quotation(body) = block(inset: (left: 1em, y: 0.3em), stroke: (left: 1pt), body)
#let listing(code) = block(inset: 0.55em, stroke: rule, raw(code, block: true))
#let gap(number) = box(width: 4em, height: 1.3em, baseline: 0.1em, stroke: (bottom: faint), {
  place(bottom + start, dy: -0.4em, text(0.82em, str(number)))
})

// Made smaller if it is wider than the room that it has.
#let shrunk(body) = box(layout(area => {
  let width = measure(body).width
  if width <= area.width { body } else { scale(area.width / width * 100%, reflow: true, box(width: width, body)) }
}))

// A picture keeps its own size unless that is too large for a question, an option or a cell.
// With a `width`, which may be a share of the room that it has, only the page limits it.
#let picture(file, alt, width: auto) = box(layout(area => {
  let size = measure(image(file))
  let (room, growth) = (calc.min(18.4cm, area.width), text.size / 11pt)
  let (wanted, tallest) = if width == auto { (calc.min(size.width, 13cm) * growth, calc.min(9cm * growth, 18cm)) } else {
    (if type(width) == ratio { room * width } else { width * calc.max(1, growth) }, 21cm)
  }
  image(file, alt: alt, width: calc.min(wanted, room, tallest * (size.width / size.height)))
}))

// With `widths`, the columns have no room to spare, and the type is made small enough for them.
#let data-table(sides, head, cells, widths) = {
  let body = table(
    columns: if widths == none { sides.len() } else { widths },
    align: sides.map(side => side + horizon),
    inset: (x: if widths == none { 0.73em } else { 0.4em }, y: 0.45em),
    stroke: if head != () { rule },
    ..if head != () { (table.header(..head.map(bold-label)),) },
    ..cells,
  )
  if widths == none { body } else {
    layout(area => text(calc.min(1, area.width / widths.sum().to-absolute()) * 1em, body))
  }
}

// Bold, shaded and heavily ruled, so that one of the three survives any copier.
#let used(count) = table.cell(fill: luma(225), stroke: 1.4pt, bold-label(count))

// `widths` has one entry a column, or is `none` for a table whose labels may have to wrap. Typst
// lays out each cell of an automatic column or row several times, which is most of a build's time.
// With `beside`, the working stands next to the table if there is room, or else below it.
#let matrix(row-title, column-title, row-labels, column-labels, widths, rows, beside: none) = {
  let fixed = widths != none
  let has-gaps = rows.flatten().any(cell => type(cell) == content and cell.func() == box)
  let labelled(column-labels, side: row-title) = table(
    columns: if fixed { widths } else { column-labels.len() + 2 },
    rows: if fixed { (1.55em, 1.55em, if has-gaps { 2.4em } else { 1.55em }) } else { auto },
    align: center + horizon,
    inset: if fixed { 0pt } else if rows.len() > 4 { (x: 0.3em, y: 0.4em) } else { (x: 0.45em, y: 0.5em) },
    stroke: rule,
    table.header(
      repeat: false,
      table.cell(colspan: 2, rowspan: 2, stroke: (top: none, left: none), none),
      table.cell(colspan: column-labels.len(), bold-label(column-title)),
      ..column-labels,
    ),
    table.cell(rowspan: row-labels.len(), bold-label(side)),
    ..row-labels.zip(rows).flatten(),
  )
  let body = if fixed { labelled(column-labels) } else {
    layout(area => {
      let words = (row-labels + column-labels).map(label => label.split()).flatten()
      let cell = calc.max(0pt, ..(words + rows.flatten()).map(word => measure(word).width)) + text.size
      // With wrapped labels it may fit, if need be with the rows' title turned.
      let spare = area.width - (column-labels.len() + 1) * cell
      let turn = rotate.with(-90deg, reflow: true)
      if rows.len() <= 4 and spare > measure(bold-label(row-title)).width + text.size { return labelled(column-labels) }
      if rows.len() <= 4 and spare > 1.8 * text.size { return labelled(column-labels, side: turn(row-title)) }
      let upright = text(0.75em, labelled(column-labels))
      let turned = text(0.75em, labelled(column-labels.map(turn)))
      shrunk(if has-gaps or measure(upright).width < 1.15 * area.width { upright } else { turned })
    })
  }
  if fixed and beside != none and widths.sum() < 25em {
    stack(dir: page-direction, spacing: 0.8em, body, block(width: 100% - widths.sum() - 0.8em, inset: (top: 1em), beside))
  } else {
    body
    beside
  }
}

// Page furniture

// It looks up whose page it is on. Typst reuses what it has set only under the very same styles,
// so a footer that held each booklet's own caption would have every cell of every table set afresh.
#let booklet-footer = context {
  let first = query(selector(<booklet>).before(here())).last(default: none)
  if first == none { return }
  let (last, caption, padded, spare) = first.value
  let start = first.location().page()
  let filled = locate(last).page() - start + 1
  let pages = if padded { filled + calc.rem(filled, 2) } else { filled }
  let current = here().page() - start + 1
  if current > filled { place(top + center, dy: 3.6cm - page.height, aside(spare)) }
  set text(calc.max(8pt, 0.82 * text.size))
  caption
  h(1fr)
  " " + box({{ words("page {page} of {pages}") }}.replace("{pages}", str(pages)).replace("{page}", str(current)))
}

// One paper or key, with pages numbered on their own. With `padded` it has an even number of
// them, so that in a duplex print run each starts on a fresh sheet.
#let booklet(index, caption, body, padded: false, spare: none) = {
  let last = label("last" + str(index))
  set text(dir: page-direction)
  set page(footer: booklet-footer)
  [#metadata((last, caption, padded, spare))<booklet>]
  body
  [#metadata(none)#last]
  pagebreak(weak: true, to: if padded { "odd" })
}

// Kept on one page. Measuring is slow, so it is done only for what `may-be-long`.
#let unsplit(body, may-be-long: false) = if may-be-long {
  layout(area => block(
    width: 100%,
    breakable: measure(body, width: area.width).height > area.height - 5em.to-absolute(),
    body,
  ))
} else {
  block(width: 100%, breakable: false, body)
}

// A question or a part: its number hangs before it, and its marks stand in the far margin.
#let numbered = hanging.with(2.06em, 4.9em)
