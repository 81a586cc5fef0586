// The page that opens `everything`. With very many parts it runs on, and their numbers follow it.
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

#set document(title: data.title, date: none)
#set page(
  width: paper.width * 1mm, height: paper.height * 1mm, margin: (x: 18 * u, y: 17 * u),
  background: pad(10 * u, rect(width: 100%, height: 100%, inset: 1.3 * u, stroke: 0.6 * u + gold, {
    rect(width: 100%, height: 100%, stroke: 0.2 * u + gold)
    for x in (left, right) { for y in (top, bottom) { place(x + y, pad(1.2 * u, gem(2.4 * u))) } }
  })),
)
#set text(font: fonts.body, weight: writing.weights.body, size: 3.4 * u, fill: ink, ligatures: false)
#set text(..writing.locale, dir: if writing.dir == "rtl" { rtl } else { ltr })
#set par(leading: if writing.joined == none { 0.5em } else { 0.7em })
#set block(spacing: 0mm)

// The pages of a run of rows, after the opening's own.
#let span(start, end) = context {
  let before(n) = counter(page).final().first() + data.rows.slice(0, n).map(r => r.pages).sum(default: 0)
  let (first, last) = (before(start) + 1, before(end))
  box(text(dir: ltr, if first > last [–] else if first == last [#first] else [#first–#last]))
}
#let needed = data.rows.filter(row => not row.is_optional).len()

#let framed(picture) = box(stroke: 0.2 * u + hairline, inset: 0.35 * u, picture)

#let section(name, start, end, height, wide) = if start < end {
  let columns = (18 * u, wide * 1.3, 1fr, 27 * u)
  block(sticky: true, below: 2.2 * u, grid(
    columns: (auto, 1fr, auto), column-gutter: (3 * u, 1 * u), align: horizon,
    display(5.6, name), double-rule, gem(2.4 * u),
  ))
  grid(
    columns: columns, align: (center + horizon, center + horizon, std.start + horizon, center + horizon),
    inset: (x: 1.5 * u, y: 0.9 * u), stroke: (_, y) => if y > 1 { (top: 0.15 * u + hairline) },
    caps(2.9, words.pages), [], [], caps(2.9, words.stock),
    ..range(start, end).map(n => {
      let row = data.rows.at(n)
      let name = "row-" + str(n) + ".jpg"
      let side = height - 1.8 * u
      (
        shrunk(display(5, span(n, n + 1))),
        context {
          let size = measure(image(name, height: side))
          framed(image(name, width: calc.min(size.width, wide * 1.3 - 4 * u)))
        },
        [#caps(4.2, fill: ink, row.name) \ #row.how],
        shrunk(strong(row.stock)),
      )
    }).flatten(),
  )
}

#let look(n, look) = grid(
  columns: (auto, 1fr), column-gutter: 2.4 * u, align: horizon,
  framed(image("ink-" + str(n) + ".jpg", width: 20 * u, height: 18.5 * u, fit: "contain")),
  stack(
    spacing: 1.8 * u, shrunk(caps(3.4, look.name)), display(7, look.figure),
    box(width: 100%, stroke: 0.15 * u + ink, rect(width: look.share * 100%, height: 1.3 * u, fill: ink)),
  ),
)

#let whole(height) = {
  let gap = { v(3.4 * u); v(1fr) }
  align(center, stack(
    spacing: 4 * u,
    grid(
      columns: (22 * u, auto, 22 * u), column-gutter: 3 * u, align: horizon,
      double-rule, caps(4.6, words.kicker + " · " + paper.label), double-rule,
    ),
    pad(top: 1 * u, bottom: 3 * u, shrunk(display(16, data.title))),
    par[
      #text(size: 1.25em, words.lead.split("{pages}").intersperse(strong(span(0, needed))).join()) \
      #strong(words.scale) #words.sides
    ],
  ))
  gap
  if data.inks != () {
    block(width: 100%, fill: wash, stroke: (y: 0.3 * u + gold), inset: 2.6 * u, grid(
      columns: (1fr, ..data.inks.map(_ => 47 * u)), column-gutter: 4 * u, align: horizon,
      data.advice, ..data.inks.enumerate().map(pair => look(..pair)),
    ))
    gap
  }
  section(words.needed, 0, needed, height, height)
  if needed < data.rows.len() {
    gap
    section(words.optional, needed, data.rows.len(), height * 0.8, height)
  } else { v(4fr) }
  gap
  align(center, pad(x: 6 * u, text(size: 0.82em, style: "italic", fill: grey, data.credit)))
}

// The pictures are as large as still leaves one page.
#layout(room => {
  let fits(height) = measure(whole(height * u), width: room.width).height <= room.height
  let heights = (36, 30, 26, 23, 21, 19, 17, 15, 13).filter(each => each * data.rows.len() < 190)
  let height = heights.find(fits)
  if height == none { whole(17 * u) } else { block(height: room.height, whole(height * u)) }
})
