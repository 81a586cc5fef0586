// Three pages: the words and the odds, the vote tally, the score sheet. Longer wording is set smaller.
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
  if it.when != none { text(fill: gold, it.when + ": ") }
  if it.spoken { strong(it.text) } else { emph(it.text) }
})

#let passage(it) = block(breakable: false, above: 3.6 * u, {
  block(below: 1.7 * u, {
    caps(4.3 * u, fill: ink)[#box(baseline: -0.7 * u, gem()) #h(0.6 * u) #it.title]
    if it.when != none { h(1fr) + text(fill: gold, it.when) }
  })
  it.lines.map(said).join()
})

#let band(name) = block(
  width: 100%, above: 4 * u, below: 2.6 * u, fill: wash, stroke: (top: heavy, bottom: fine),
  inset: 1.5 * u, sticky: true, align(center, one-line(caps(4.8 * u, words.at(name)))),
)
#let part(name) = band(name) + data.script.at(name).map(passage).join()

#let bar(choice) = block(
  width: 100%, height: 4.2 * u, stroke: if choice.advised { 0.6 * u + ink } else { fine },
  {
    let shade = if choice.advised { hairline } else { hairline.lighten(50%) }
    place(rect(width: choice.share * 100%, height: 100%, fill: shade))
    place(right + horizon, dx: -0.8 * u, text(
      size: 2.9 * u, weight: if choice.advised { 700 } else { 400 }, choice.label,
    ))
  },
)

#let odds = {
  let most = data.odds.last().choices.len()
  grid(
    columns: (auto, ..data.odds.map(_ => 1fr)), gutter: 0.9 * u, align: center + horizon,
    grid.cell(inset: (bottom: 0.6 * u), align: end, caps(3.8 * u)[#words.players~]),
    ..data.odds.map(it => grid.cell(inset: (bottom: 0.6 * u), caps(4.2 * u, fill: ink)[#it.players])),
    ..range(1, most + 1).map(y => grid.cell(
      x: 0, y: y, align: end + horizon, caps(3.8 * u)[#text(fill: ink)[#y] #words.mafia~],
    )),
    ..data.odds.enumerate(start: 1).map(((x, it)) => {
      it.choices.enumerate(start: 1).map(((y, choice)) => grid.cell(x: x, y: y, bar(choice)))
    }).flatten(),
    // Small tables have few choices, which leaves this corner free.
    grid.cell(
      x: 1, y: most - 2, colspan: 6, rowspan: 3, align: start + bottom, inset: (x: 2 * u),
      text(size: 3.1 * u, par(leading: 0.45em, words.odds_note)),
    ),
  )
}

#let label(body) = one-line(caps(3.5 * u, body))
#let seat(number) = text(size: 2.8 * u, fill: grey)[#number]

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
  ..range(data.seats).map(n => (seat(n + 1), ..columns.slice(1).map(_ => none))).flatten(),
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

#one-page[
= #words.title
#block(above: 0mm, aside(words.key))
#block(above: 3 * u, {
  set text(size: 0.972em)
  set par(leading: 0.48em)
  let thirds = grid.with(columns: (1fr,) * 3, column-gutter: 5 * u)
  thirds(part("before"), part("by_day"), part("by_night"))
  band("after")
  block(above: 2.6 * u, thirds(..data.script.after.map(passage)))
})
#v(1fr)
#block(breakable: false)[
  == #words.odds #h(1fr) #if data.exact != none {
    let (players, mafia, label) = data.exact
    caps(4 * u)[#words.this_deck: #words.players #players · #words.mafia #mafia · #label]
  }
  #block(odds)
]
]

#pagebreak()
= #words.tally
#aside(words.tally_note)
#for _ in range(if data.seats > 18 { 1 } else { 2 }) { block(height: 1fr, above: 4 * u, tally()) }

#pagebreak()
= #words.score
#aside(words.score_note)
#block(height: 1fr, above: 4 * u, scores)
#v(2 * u)
== #words.advice
#grid(columns: words.tips.map(_ => 1fr), column-gutter: 5 * u, ..words.tips.map(tip => text(size: 0.92em, tip)))
