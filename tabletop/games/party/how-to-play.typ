// One page. Longer wording is set smaller, and refused if even that does not fit.
#import "style.typ": *
#import "fitting.typ": few-hyphens
#show: book
#show: few-hyphens

#let words = data.words

#let card(page, height) = {
  let scale = height / data.cards.size.at(1)
  block(
    width: data.cards.size.at(0) * scale, height: height, clip: true,
    radius: data.cards.corner * scale, stroke: 0.25 * u + hairline,
    image("cards.pdf", page: page + 1, width: 100%),
  )
}

#let banner = block({
  image("banner.pdf", width: 100%)
  let count = data.cards.count
  for n in range(count).rev() {
    let along = n - (count - 1) / 2
    place(
      center + horizon, dx: (36 + along * (4 + 66 / count)) * u, dy: (along * along * 0.7 - 1.4) * u,
      rotate(along * 4deg, card(n, 39 * u)),
    )
  }
})

#let step(number, it) = grid(
  columns: (auto, 1fr), column-gutter: 2.4 * u, row-gutter: 0.8 * u,
  number-plate(number), align(horizon, caps(5.4 * u, fill: ink, it.title)), none, it.text,
)

#let deal-chart = {
  let (players, ..sides) = data.table
  table(
    columns: (auto, ..players.slice(1).map(_ => 1fr)), inset: (x: 2 * u, y: 1.4 * u),
    align: (x, _) => horizon + if x == 0 { start } else { center },
    stroke: (_, y) => (bottom: if y == 0 { 0.4 * u + gold } else { 0.15 * u + hairline }),
    ..players.map(cell => caps(4.2 * u, [#cell])),
    ..sides.map(((name, ..counts)) => (strong[#name], ..counts.map(str))).flatten(),
  )
}

// One table's cards run on like words, however many roles there are.
#let deal-list() = block(
  width: 100%, stroke: (top: 0.4 * u + gold, bottom: 0.15 * u + hairline), inset: 2 * u,
  {
    let ((players, count), ..cards) = data.table
    caps(4.2 * u)[#players: #count]
    for (name, copies) in cards { h(1.2em, weak: true) + box[#copies × #strong(name)] }
  },
)

#let deal = if data.table.first().len() == 2 { deal-list() } else { deal-chart }

#let tips(side) = grid.cell(fill: wash, stroke: (top: 0.5 * u + gold), inset: 3 * u, {
  caps(5.4 * u, fill: ink, side.title)
  list(marker: box(baseline: -0.2em, gem()), spacing: 0.9em, ..side.tips)
})

#let parts = (
  banner,
  pad(x: 12 * u, align(center)[
    #text(size: 1.25em, style: "italic", words.story)

    #text(fill: grey, words.needs)
  ]),
  grid(
    columns: (1fr, 1fr), column-gutter: 7 * u, row-gutter: 3.6 * u,
    ..words.steps.enumerate(start: 1).map(pair => step(..pair)),
  ),
  deal + if data.roles_note != "" { block(above: 2 * u, text(size: 0.92em, data.roles_note)) },
  grid(columns: words.sides.map(_ => 1fr), column-gutter: 5 * u, ..words.sides.map(tips)),
)

#layout(room => {
  let sized(share) = parts.map(part => block(width: room.width, text(size: share * 1em, part)))
  let fits(share) = measure(stack(spacing: 3.5 * u, ..sized(share))).height <= room.height
  let share = (1.04, 0.97, 0.9, 0.82, 0.76).find(fits)
  assert(share != none, message: data.too_long)
  block(height: room.height, stack(spacing: 1fr, ..sized(share)))
})
