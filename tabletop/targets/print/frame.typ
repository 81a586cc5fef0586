// A page in a gold frame, and its ornament. Begin with `#show: in-frame`.
#let data = json("data.json")
#let (fonts, writing, words, paper) = data
#let (ink, grey, gold, hairline, wash) = data.colours.pairs().map(((k, v)) => (k, rgb(v))).to-dict()
#let u = calc.min(paper.width / 210, paper.height / 279.4) * 1mm

#let gem(size) = box(polygon(
  fill: gold, (0mm, size / 2), (size / 2, 0mm), (size, size / 2), (size / 2, size),
))
#let caps(size, fill: gold, body) = text(
  font: fonts.heading, size: size * u, weight: writing.weights.heading, fill: fill,
  tracking: if writing.joined == none { 0.06em } else { 0em }, body,
)
#let display(size, body) = text(font: fonts.title, size: size * u, weight: writing.weights.title, body)
#let shrunk(body) = layout(room => {
  let width = measure(body).width
  box(scale(calc.min(1, room.width / width) * 99.9%, reflow: true, box(width: width + 0.01mm, body)))
})
#let double-rule = stack(spacing: 0.8 * u, ..(0.4, 0.15).map(w => line(length: 100%, stroke: w * u + gold)))

#let framed(picture) = box(stroke: 0.2 * u + hairline, inset: 0.35 * u, picture)

#let heading-of(body) = grid(
  columns: (auto, 1fr, auto), column-gutter: (3 * u, 1 * u), align: horizon,
  display(5.6, body), double-rule, gem(2.4 * u),
)

#let masthead(kicker) = stack(
  spacing: 4 * u,
  grid(
    columns: (22 * u, auto, 22 * u), column-gutter: 3 * u, align: horizon,
    double-rule, caps(4.6, kicker), double-rule,
  ),
  pad(top: 1 * u, bottom: 3 * u, shrunk(display(16, data.title))),
)

#let ink-bar(share) = box(
  width: 100%, stroke: 0.15 * u + ink, rect(width: share * 100%, height: 1.3 * u, fill: ink),
)

#let credit = align(center, pad(x: 24 * u, text(size: 0.82em, style: "italic", fill: grey, data.credit)))

#let in-frame(body) = {
  set document(title: data.title, date: none)
  set page(
    width: paper.width * 1mm, height: paper.height * 1mm, margin: (x: 18 * u, y: 17 * u),
    background: pad(10 * u, rect(width: 100%, height: 100%, inset: 1.3 * u, stroke: 0.6 * u + gold, {
      rect(width: 100%, height: 100%, stroke: 0.2 * u + gold)
      for x in (left, right) { for y in (top, bottom) { place(x + y, pad(1.2 * u, gem(2.4 * u))) } }
    })),
  )
  set text(font: fonts.body, weight: writing.weights.body, size: 3.4 * u, fill: ink, ligatures: false)
  set text(..writing.locale, dir: if writing.dir == "rtl" { rtl } else { ltr })
  set par(leading: if writing.joined == none { 0.5em } else { 0.7em })
  set block(spacing: 0mm)
  body
}
