// The page that opens `everything`. With very many parts it runs on, and their numbers follow it.
#import "frame.typ": *
#show: in-frame

// The pages of a run of rows, after the opening's own.
#let span(start, end) = context {
  let before(n) = counter(page).final().first() + data.rows.slice(0, n).map(r => r.pages).sum(default: 0)
  let (first, last) = (before(start) + 1, before(end))
  box(text(dir: ltr, if first > last [–] else if first == last [#first] else [#first–#last]))
}
#let needed = data.rows.filter(row => not row.is_optional).len()

#let section(name, start, end, height, wide) = if start < end {
  let columns = (18 * u, wide * 1.3, 1fr, 27 * u)
  block(sticky: true, below: 2.2 * u, heading-of(name))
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
  stack(spacing: 1.8 * u, shrunk(caps(3.4, look.name)), display(7, look.figure), ink-bar(look.share)),
)

#let whole(height) = {
  let gap = { v(3.4 * u); v(1fr) }
  align(center, stack(
    spacing: 4 * u,
    masthead(words.kicker + " · " + paper.label),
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
  credit
}

// The pictures are as large as still leaves one page.
#layout(room => {
  let fits(height) = measure(whole(height * u), width: room.width).height <= room.height
  let heights = (36, 30, 26, 23, 21, 19, 17, 15, 13).filter(each => each * data.rows.len() < 190)
  let height = heights.find(fits)
  if height == none { whole(17 * u) } else { block(height: room.height, whole(height * u)) }
})
