// The symbol inside a bubble. It is pale, so that any mark stands out from it. `quizgen build`
// stores its picture with the exam, and `quizgen scan` takes that away from what it sees.
#let bubble-symbol(symbol) = {
  let shown = ("-": "−", ".": "•").at(symbol, default: symbol)
  let size = (7.5pt, 5.8pt, 4.4pt).at(calc.min(symbol.len(), 3) - 1)
  set text(size, font: "DejaVu Sans Mono", weight: "bold", fill: luma(165))
  block(width: 4mm, height: 4mm, align(center + horizon, shown))
}
