// The look of every PDF. quizgen/render/typst.py calls the functions under "Document nodes".
#set document(title: {{ cover.title }}, date: none)
#set page(paper: {{ "us-letter" if cover.paper == "letter" else "a4" }}, margin: (x: 2cm, top: 1.8cm, bottom: 2.2cm))
#set text(font: "Libertinus Serif", size: 11pt)
#set par(leading: 0.55em, spacing: 0.85em)
#set block(spacing: 0.85em)
#set list(spacing: 0.6em)
#set enum(spacing: 0.6em)
#show raw: set text(font: "DejaVu Sans Mono", size: 8.8pt)

#let rule = 0.6pt + black
#let faint = (paint: luma(90), thickness: 0.5pt, dash: "dotted")

// Document nodes

#let centred(body) = align(center, block(body))
// A fraction in a line of text keeps its full size, as a small one is lost in a copier.
#let tall(body) = box(inset: (y: 0.25em), math.equation(math.display(body)))
#let formula(body) = block(inset: (left: 0.4em, y: 0.3em), par(leading: 1.1em, body))
#let quotation(body) = block(inset: (left: 1em, y: 0.3em), stroke: (left: 1pt), body)
// Wrapping would scramble a program's columns, so wide output is set smaller.
#let listing(code) = block(inset: 6pt, stroke: rule, {
  let longest = calc.max(1, ..code.split("\n").map(line => line.clusters().len()))
  show raw: set text(size: calc.max(5.5pt, calc.min(8.8pt, 12.8cm / (0.61 * longest))))
  raw(code, block: true)
})
#let gap(number) = box(width: 1.9cm, height: 1.5em, baseline: 0.4em, stroke: (bottom: faint), {
  place(top + left, text(7pt, str(number)))
})

// Made smaller if it is wider than the room that it has.
#let shrunk(body) = box(layout(area => {
  let width = measure(body).width
  if width <= area.width { body } else { scale(area.width / width * 100%, reflow: true, box(width: width, body)) }
}))

// A picture keeps its own size unless that is too large for a question, an option or a cell.
#let picture(file, alt) = box(layout(area => {
  let size = measure(image(file))
  let scale = calc.min(1, calc.min(13cm, area.width) / size.width, 9cm / size.height)
  image(file, alt: alt, width: size.width * scale)
}))

// With `widths`, the columns have no room to spare, and the type is made small enough for them.
#let data-table(sides, head, cells, widths) = {
  let body = table(
    columns: if widths == none { sides.len() } else { widths },
    align: sides.map(side => side + horizon),
    inset: (x: if widths == none { 8pt } else { 0.3em }, y: 5pt),
    stroke: if head != () { rule },
    ..if head != () { (table.header(..head.map(strong)),) },
    ..cells,
  )
  if widths == none { body } else {
    layout(area => text(calc.min(1, area.width / widths.sum().to-absolute()) * 1em, body))
  }
}

// Bold, shaded and heavily ruled, so that one of the three survives any copier.
#let used(count) = table.cell(fill: luma(225), stroke: 1.4pt, strong(count))

// `widths` has one entry a column, or is `none` for a table whose labels may have to wrap. Typst
// lays out each cell of an automatic column or row several times, which is most of a build's time.
// With `beside`, the working stands next to the table if there is room, or else below it.
#let matrix(row-title, column-title, row-labels, column-labels, widths, rows, beside: none) = {
  let fixed = widths != none
  let has-gaps = rows.flatten().any(cell => type(cell) == content and cell.func() == box)
  let labelled(column-labels) = table(
    columns: if fixed { widths } else { column-labels.len() + 2 },
    rows: if fixed { (1.55em, 1.55em, if has-gaps { 2.4em } else { 1.55em }) } else { auto },
    align: center + horizon,
    inset: if fixed { 0pt } else if rows.len() > 4 { (x: 3pt, y: 4pt) } else { 6pt },
    stroke: rule,
    table.cell(colspan: 2, rowspan: 2, stroke: (top: none, left: none), none),
    table.cell(colspan: column-labels.len(), strong(column-title)),
    ..column-labels,
    table.cell(rowspan: row-labels.len(), strong(row-title)),
    ..row-labels.zip(rows).flatten(),
  )
  let body = if fixed { labelled(column-labels) } else {
    layout(area => {
      let words = (row-labels + column-labels).map(label => label.split()).flatten()
      let cell = calc.max(0pt, ..words.map(word => measure(word).width)) + 12pt
      let wraps = rows.len() <= 4 and (column-labels.len() + 1.6) * cell < area.width
      if wraps { return labelled(column-labels) }
      let upright = text(8pt, labelled(column-labels))
      let turned = text(8pt, labelled(column-labels.map(rotate.with(-90deg, reflow: true))))
      shrunk(if has-gaps or measure(upright).width < 1.15 * area.width { upright } else { turned })
    })
  }
  if fixed and beside != none and widths.sum() < 25em {
    stack(dir: ltr, body, block(width: 100% - widths.sum(), inset: (left: 0.8em, top: 1em), beside))
  } else {
    body
    beside
  }
}

// Tables to compare, each under its caption, share a row as far as they fit.
#let abreast(..tables) = par(leading: 1em, tables.pos().map(box).join(h(1.2em, weak: true)))

// Page furniture

// One paper or key, with pages numbered on their own. With `padded` it has an even number of
// them, so that in a duplex print run each starts on a fresh sheet.
#let booklet(index, caption, body, padded: false, spare: none) = {
  let (first, last) = (label("first" + str(index)), label("last" + str(index)))
  set page(footer: context {
    let start = locate(first).page()
    let filled = locate(last).page() - start + 1
    let pages = if padded { filled + calc.rem(filled, 2) } else { filled }
    let current = here().page() - start + 1
    if current > filled { place(top + center, dy: 3.6cm - page.height, emph(spare)) }
    set text(9pt)
    caption
    h(1fr)
    {{ words("page {page} of {pages}") }}.replace("{pages}", str(pages)).replace("{page}", str(current))
  })
  [#metadata(none)#first]
  body
  [#metadata(none)#last]
  pagebreak(weak: true, to: if padded { "odd" })
}

// Kept on one page. Measuring is slow, so it is done only for what `may-be-long`.
#let unsplit(body, may-be-long: false) = if may-be-long {
  layout(area => block(
    width: 100%,
    breakable: measure(body, width: area.width).height > area.height - 2cm,
    body,
  ))
} else {
  block(width: 100%, breakable: false, body)
}

// A question or a part: its number hangs on the left, and its marks stand in the right margin.
#let numbered(number, body, marks: none) = block(
  width: 100%,
  inset: (left: if number != none { 0.8cm } else { 0cm }, right: if marks != none { 1.9cm } else { 0cm }),
  {
    if number not in (none, "") { place(dx: -0.8cm, strong(number)) }
    if marks != none { place(right, dx: 1.9cm, text(10pt, "[" + marks + "]")) }
    body
  },
)
