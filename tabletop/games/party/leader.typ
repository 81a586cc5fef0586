// The words and the odds, the vote tally, the score sheet. Longer wording is set smaller, or runs on.
#import "style.typ": *
#import "fitting.typ": *
#show: book
#show: few-hyphens

#let words = data.words
#let aside(body) = text(size: 0.88em, fill: grey, body)
#let fine = 0.15 * u + hairline
#let heavy = 0.35 * u + gold

#let said(it) = block(spacing: 2.1 * u, {
  show data.blank: box(width: 7 * u, height: 0.6em, stroke: (bottom: 0.2 * u + ink))
  if it.when not in (none, "") { text(fill: gold, it.when + ": ") }
  if it.spoken { strong(it.text) } else { emph(it.text) }
})

#let passage(it, number: none) = block(breakable: it.lines.len() > 16, above: 3.6 * u, {
  block(below: 1.7 * u, {
    let sign = if number == none { box(baseline: -0.7 * u, gem()) } else { text(fill: gold)[#number] }
    caps(4.3 * u, fill: ink)[#sign #h(0.6 * u) #it.title]
    if it.when not in (none, "") { h(1fr) + text(fill: gold, it.when) }
  })
  it.lines.map(said).join()
})

#let band(name) = block(
  width: 100%, above: 4 * u, below: 2.6 * u, fill: wash, stroke: (top: heavy, bottom: fine),
  inset: 1.5 * u, sticky: true, align(center, one-line(caps(4.8 * u, words.at(name)))),
)
#let part(name) = band(name) + data.script.at(name).map(passage).join()

// The night order. Up to two calls stand in the night's column, and more get a band of their own.
#let calls = data.script.calls.enumerate(start: 1).map(((n, it)) => passage(it, number: n))
#let has-band = calls.len() > 2
#let night = {
  let (dusk, ..dawn) = data.script.by_night.map(passage)
  let order = data.script.calls.enumerate(start: 1).map(((n, it)) => box[#text(fill: gold)[#n] #it.title])
  band("by_night") + dusk
  if has-band { block(spacing: 2.1 * u)[#emph(words.night_order): #order.join(h(0.8em, weak: true))] } else {
    calls.join()
  }
  dawn.join()
}

#let choice(it, is-first) = if it == none { text(fill: grey)[–] } else {
  block(width: 100%, height: 8.4 * u, stroke: if is-first { heavy } else { fine }, {
    place(bottom, rect(width: it.share * 100%, height: 3.4 * u, fill: hairline.lighten(62%)))
    place(top + center, dy: 1.1 * u, text(4.4 * u, strong[#it.mafia]))
    place(bottom + center, dy: -0.75 * u, text(2.9 * u, it.label))
  })
}

#let chart(it) = block(breakable: false, above: 3.6 * u, {
  let head(body) = one-line(caps(3.8 * u, body))
  let rows = (
    (head(words.players), ..it.players.map(n => caps(4.6 * u, fill: ink)[#n])),
    ..it.rows.enumerate().map(((y, row)) => (head(words.at(row.name)), ..row.cells.map(cell => choice(cell, y == 0)))),
  )
  let table = grid.with(gutter: 1.2 * u, align: center + horizon)
  block(below: 2 * u, text(size: 3.1 * u, par(leading: 0.45em)[#strong(it.roles) #it.shortage]))
  if it.players.len() == 1 { // One table's choices lie side by side.
    table(columns: (1fr,) * rows.len(), ..rows.map(row => row.first()), ..rows.map(row => row.last()))
  } else {
    table(columns: (27 * u, ..it.players.map(_ => 1fr)), align: (x, _) => horizon + if x == 0 { start } else { center }, ..rows.flatten())
  }
  block(above: 2 * u, text(size: 3 * u, fill: grey, par(leading: 0.45em, it.model)))
})

#let sets = grid(
  columns: (1fr,) * calc.max(1, data.sets.len()), column-gutter: 4 * u,
  ..data.sets.map(it => {
    block(width: 100%, below: 1.6 * u, stroke: (bottom: fine), inset: (bottom: 1 * u), one-line(caps(3.8 * u, it.players)))
    set text(size: 0.86em)
    list(marker: box(baseline: -0.2em, gem(size: 1.3 * u)), spacing: 0.75em, body-indent: 0.4em, ..it.sets)
  }),
)

#let label(body) = one-line(caps(3.5 * u, body))
#let seat(number) = text(size: 2.8 * u, fill: grey)[#number]
#let player(n) = table.cell(align: start + horizon, one-line(text(size: 0.92em, data.names.at(n, default: ""))))

// Rows to write in, which share out the height of their block.
#let form(columns, heads, feet, rule-before, tinted) = table(
  columns: columns, rows: (..heads.map(_ => 5 * u), 1fr), inset: (x: 1 * u, y: 0mm),
  align: center + horizon,
  fill: (x, _) => if tinted(x) { wash },
  stroke: (x, y) => (
    left: if x == 0 or rule-before(x) { heavy } else { fine },
    top: if y in (0, heads.len(), heads.len() + data.seats) { heavy } else { fine },
    right: heavy, bottom: heavy,
  ),
  ..heads.flatten(),
  ..range(data.seats).map(n => (seat(n + 1), player(n), ..columns.slice(2).map(_ => none))).flatten(),
  ..feet.flatten(),
)

#let tally(days: 7) = {
  let foot(name) = (
    table.cell(colspan: 3, align: end + horizon, label(name)), ..range(2 * days).map(_ => none),
  )
  let small(body) = one-line(caps(2.8 * u, text(tracking: 0em, body)))
  form(
    (6 * u, 1fr, 15 * u, ..(10 * u, 8.5 * u) * days),
    (
      (
        table.cell(colspan: 3, align: start + horizon, label[#words.round #box(width: 12 * u, stroke: (bottom: heavy))]),
        ..range(days).map(n => table.cell(colspan: 2, caps(4 * u, fill: ink)[#(n + 1)])),
      ),
      (none, label(words.name), label(words.role), ..(small(data.day), small(data.night)) * days),
    ),
    (foot(words.out), foot(words.revealed)),
    x => x >= 3 and calc.odd(x),
    x => x > 3 and calc.even(x),
  )
}

#let scores = form(
  (6 * u, 1fr, ..(12 * u,) * data.rounds, 16 * u),
  (
    (
      table.cell(colspan: 2, rowspan: 2, label(words.name)),
      table.cell(colspan: data.rounds, label(words.round)),
      table.cell(rowspan: 2, label(words.total)),
    ),
    range(data.rounds).map(n => caps(4 * u, fill: ink)[#(n + 1)]),
  ),
  ((table.cell(colspan: 2, align: end + horizon, label(words.winner)),),),
  x => x in (2, data.rounds + 2),
  x => x == data.rounds + 2,
)

#let thirds = grid.with(columns: (1fr,) * 3, column-gutter: 5 * u, row-gutter: 3.6 * u)
#let script(body) = block(above: 3 * u, {
  set text(size: 0.972em)
  set par(leading: 0.48em)
  body
})
#let across(name, columns, passages) = band(name) + block(above: 2.6 * u, thirds(columns: columns, ..passages))
#let after = across("after", if data.is_long { (3fr, 4fr, 7fr) } else { (1fr,) * 3 }, data.script.after.map(passage))
#let opening = [
  = #words.title
  #block(above: 0mm, aside(words.key))
]
#let odds = block(breakable: false, above: 4 * u)[
  == #words.odds
  #block(below: 0mm, text(size: 3.1 * u, par(leading: 0.45em)[#words.odds_key #words.odds_note]))
  #data.odds.map(chart).join()
]
#let to-try = if data.sets.len() > 0 [
  == #words.sets
  #sets
]

// With many roles, one page sets the game up and another plays it.
#if data.is_long {
  let filled = one-page.with(sizes: (1.15, 1.08, 1, 0.95, 0.9, 0.85))
  let before = across("before", (3fr, 4fr, 6fr), data.script.before.map(passage))
  filled(opening + script(before) + v(4 * u) + odds + v(4 * u) + to-try)
  pagebreak()
  filled(script({
    thirds(columns: (1fr, 1fr), part("by_day"), night)
    if has-band { across("night_order", (1fr,) * if calls.len() == 4 { 2 } else { 3 }, calls.map(grid.cell.with(breakable: false))) }
    after
  }))
} else {
  let steps = script(thirds(part("before"), part("by_day"), night) + after)
  one-page(sizes: (1.1, 1.05, 1, 0.95, 0.9, 0.85), opening + steps + v(1fr) + odds)
}

#pagebreak()
= #words.tally
#aside(words.tally_note)
#for _ in range(if data.seats > 18 { 1 } else { 2 }) { block(height: 1fr, above: 4 * u, tally()) }

#pagebreak()
= #words.score
#aside(words.score_note)
#block(height: 1fr, above: 4 * u, scores)
#v(2 * u)
#if not data.is_long { to-try }
== #words.advice
#grid(columns: words.tips.map(_ => 1fr), column-gutter: 5 * u, ..words.tips.map(tip => text(size: 0.92em, tip)))
