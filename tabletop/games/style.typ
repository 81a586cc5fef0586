// The shared look of our documents: white paper, deco headings. `styled.py` supplies the data.
#let data = json("data.json")
#let (fonts, writing) = data

#let ink = rgb(data.look.ink)
#let gold = rgb(data.look.gold) // Dark enough for text on white.
#let hairline = rgb(data.look.hairline)
#let wash = rgb(data.look.wash) // Behind a note.
#let grey = rgb(data.look.grey)

// A millimetre on A4 and Letter. Larger paper enlarges the whole page.
#let u = data.look.zoom * 1mm

#let gem(size: 1.6 * u, fill: gold) = box(polygon(
  fill: fill, (0mm, size / 2), (size / 2, 0mm), (size, size / 2), (size / 2, size),
))

#let caps(size, fill: gold, body) = text(
  font: fonts.heading, size: size, weight: writing.weights.heading, tracking: 0.06em, fill: fill, body,
)

#let display(size, body) = text(font: fonts.title, size: size, weight: writing.weights.title, body)

#let number-plate(number) = box(width: 7.4 * u, height: 7.4 * u, {
  place(gem(size: 7.4 * u, fill: ink))
  place(center + horizon, caps(4.3 * u, fill: white, text(tracking: 0em, str(number))))
})

#let start-side = if writing.dir == "rtl" { "right" } else { "left" }
#let onward(arrow) = if writing.dir == "rtl" { scale(x: -100%, arrow) } else { arrow }

#let note(label, body) = block(
  width: 100%, fill: wash, stroke: ((start-side): 0.5 * u + gold), inset: (x: 2.4 * u, y: 1.9 * u),
  text(size: 0.92em, [#caps(1.12em, label) #h(0.25em) #body]),
)

#let _footer = context caps(3.1 * u, grid(
  columns: (auto, 1fr, auto), column-gutter: 3 * u, align: horizon,
  data.title, line(length: 100%, stroke: 0.15 * u + hairline), counter(page).display(),
))

#let _chapter(it) = block(sticky: true, above: 6 * u, below: 4.4 * u, grid(
  columns: (auto, 1fr, auto), column-gutter: (3 * u, 1 * u), align: horizon,
  display(7.2 * u, it.body),
  stack(spacing: 0.8 * u, ..(0.4, 0.15).map(w => line(length: 100%, stroke: w * u + gold))),
  gem(size: 2.4 * u),
))

// Use as `#show: book`. Text and footer stay 10 mm from the paper's edge.
#let book(body) = {
  set document(title: data.title, date: none)
  set page(
    width: data.look.width * 1mm, height: data.look.height * 1mm,
    margin: (x: data.look.side * 1mm, top: 11 * u, bottom: 19 * u),
    footer: align(bottom, pad(bottom: 10.8 * u, _footer)), footer-descent: 0mm,
  )
  set text(font: fonts.body, weight: writing.weights.body, size: 3.55 * u, fill: ink, ligatures: false)
  set text(..writing.locale, dir: if writing.dir == "rtl" { rtl } else { ltr })
  // Other languages have longer words than our narrow columns were made for.
  let hyphenate = writing.locale.lang != "en"
  set text(hyphenate: hyphenate, costs: (hyphenation: 300%))
  set par(linebreaks: if hyphenate { "optimized" } else { "simple" })
  // The joined scripts reach further above and below the line.
  set par(leading: if writing.joined == none { 0.58em } else { 0.72em }, spacing: 0.85em)
  show heading.where(level: 1): _chapter
  show heading.where(level: 2): it => block(sticky: true, above: 4 * u, below: 2 * u, caps(
    5.6 * u, fill: ink, it.body,
  ))
  if writing.joined == none { body } else {
    show regex(writing.joined + "+"): set text(tracking: 0em)
    body
  }
}
