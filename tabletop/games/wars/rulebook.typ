// Four pages, one more for terrain, and one more for a board with over three setups.
// Spare height is shared out between the rows, and longer wording is set smaller.
#import "style.typ": *
#import "fitting.typ": *
#show: book
#show: few-hyphens

#let (words, rules, house_rules, ..prose) = data.book
#let gap = { v(2.5 * u); v(1fr) }
#let picture(name, ..size) = image(name + ".svg", ..size)
#let code(body) = box(text(dir: ltr, body)) // Hexes and moves read alike in any script.
#let aside(body) = text(size: 0.92em, style: "italic", fill: grey, body)

#let star = box(baseline: -0.5 * u, gem(size: 2.2 * u)) // Marks a setup as our addition.

#let rule-title(number) = grid(
  columns: (auto, 1fr), column-gutter: 2 * u, align: horizon,
  number-plate(number), heading(level: 2, one-line(rules.at(number - 1).title)),
)
#let rule-text(number) = block(above: 1.8 * u, rules.at(number - 1).text)
#let ruling(number) = if "ruling" in rules.at(number - 1) {
  note(words.ruling, rules.at(number - 1).ruling)
}
#let rule(number) = rule-title(number) + rule-text(number) + ruling(number)

#let whole = block.with(breakable: false)
#let side-by-side(columns: (1fr, 1fr), ..cells) = block(spacing: 0mm, grid(
  columns: columns, column-gutter: 7 * u, ..cells,
))

#let example(name) = whole(grid(
  columns: (1fr, 5 * u, 1fr), row-gutter: 1 * u, align: center + horizon,
  ..("before", "after").map(when => box({
    picture(when + "-" + name, width: 56 * u)
    place(top + left, dx: -2.5 * u, dy: 1.5 * u, caps(3.3 * u, words.at(when)))
  })).intersperse(onward(polygon(fill: gold, (0mm, 0mm), (3 * u, 2.4 * u), (0mm, 4.8 * u)))),
  grid.cell(colspan: 3, aside(data.captions.at(name))),
))

#let illustrated(words, ..names) = side-by-side(
  columns: (1fr, 119 * u), words, stack(spacing: 4 * u, ..names.pos().map(example)),
)

#let key = block(above: 3.5 * u, for mark in ("step", "dot", "cross") {
  box(baseline: 1.3 * u, picture("key-" + mark, height: 4.6 * u))
  h(0.8 * u)
  aside(words.at("key_" + mark))
  if mark != "cross" { h(1fr) }
})

#let panel = data.panel.pairs().map(((job, colour)) => (job, rgb(colour))).to-dict()
#let on-panel(body) = whole(
  spacing: 0mm, width: 100%, inset: 3 * u, fill: panel.ground,
  stroke: 0.3 * u + panel.metal, text(fill: panel.text, body),
)

#let reach(weapon, width) = align(center, {
  block(below: 1.5 * u, one-line(caps(4 * u, fill: panel.metal, data.reach.at(weapon))))
  picture("reach-" + weapon, width: width * u)
})

#let setup(height, setup) = align(center, whole({
  picture("setup-" + str(setup.players), height: height * u)
  let label = caps(4.8 * u, fill: ink, setup.label) + if setup.added { h(1 * u) + star }
  let families = for (family, name) in setup.families {
    h(2.2 * u)
    box[#box(baseline: 0.7 * u, picture("badge-" + family, width: 4 * u)) #name]
  }
  let is-crowded = setup.players > 4 or height < 60
  block(above: 1.5 * u, if is-crowded { label + linebreak() + families } else { one-line(label + families) })
  block(above: 2.2 * u, text(size: 0.92em, {
    setup.guns.map(((gun, hexes)) => [#caps(1.12em, gun) #h(0.6 * u) #hexes.split(" ").map(code).join(" ")]).join(h(4 * u))
  }))
}))
#let setups(row, height) = side-by-side(columns: (1fr,) * row.len(), ..row.map(setup.with(height)))
#let added(setups) = setups.any(setup => setup.added)
#let players-note(setups) = if added(setups) {
  block(above: 3 * u, note([#star #words.addition], words.players_note))
}
#let first-setups = if data.setups.len() > 3 { data.setups.slice(0, 2) } else { data.setups }
#let more-setups = data.setups.slice(first-setups.len())

#let terrain-rule(kind) = {
  let rule = prose.terrain.at(kind)
  grid(
    columns: (auto, 1fr), column-gutter: 2 * u, align: horizon,
    picture("sign-" + kind, height: 11 * u), heading(level: 2, one-line(rule.title)),
  )
  block(above: 1.8 * u, rule.text)
}

#let divided = { gap; line(length: 100%, stroke: 0.15 * u + hairline); gap }
#show line: set block(spacing: 0mm)

#one-page[
#picture("banner", width: 100%)
#v(1fr)
#pad(x: 16 * u, top: 1 * u, align(center, text(size: 1.3em, style: "italic", prose.goal)))
#v(1 * u)
#gap

= #words.box
#grid(
  columns: data.box.map(((kind, ..)) => if kind in ("don", "goon") { 1.6fr } else { 1fr }),
  column-gutter: 3 * u, row-gutter: 2.2 * u, align: center,
  ..data.box.map(((kind, ..)) => picture("box-" + kind, height: 14 * u)),
  ..data.box.map(((_, name, count)) => one-line(caps(4.8 * u, fill: ink)[#name #text(fill: gold)[× #count]])),
  ..data.box.map(((kind, ..)) => pad(x: if kind in ("don", "goon") { 4 * u } else { 0mm }, text(
    size: 0.9em, words.at(kind + "_note"),
  ))),
)
#if data.spares != () {
  block(
    above: 3.5 * u, width: 100%, fill: wash, stroke: (y: 0.15 * u + hairline), inset: (x: 2.4 * u, y: 1.4 * u),
    grid(
      columns: data.spares.map(((kind, _)) => (auto, if kind == "collars" { 1.5fr } else { 1fr })).flatten(),
      column-gutter: 3 * u, align: horizon,
      ..data.spares.map(((kind, count)) => (picture("box-" + kind, height: 12 * u), {
        one-line(caps(4 * u, fill: ink)[#words.at(kind) #text(fill: gold)[× #count]])
        block(above: 1.6 * u, text(size: 0.9em, words.at(kind + "_note")))
      })).flatten(),
    ),
  )
}
#v(1 * u)
#gap

= #words.setup
#side-by-side(columns: (1fr,) * 3, words.setup_families, words.setup_pieces, words.setup_first)
#gap
#setups(first-setups, if first-setups.len() > 2 { 44 } else if added(first-setups) { 48 } else { 60 })
#players-note(first-setups)
]

#if more-setups != () {
  pagebreak()
  one-page[
    = #words.setup
    #for row in more-setups.chunks(more-setups.len() - 1) {
      gap
      setups(row, if more-setups.len() > 2 { 78 } else { 92 })
    }
    #gap
    #players-note(more-setups)
  ]
}

#pagebreak()
#one-page[
= #words.moving
#side-by-side(
  columns: (1.5fr, 1fr),
  text(size: 1.2em, prose.turn), note(words.ruling, prose.passing),
)
#gap
#illustrated(rule(1) + key, "step")
#gap

= #words.weapons
#side-by-side(columns: (1fr, 119 * u), rule(2), rule(3))
#gap
#on-panel(grid(
  columns: (1fr, 1.4fr, 1.8fr), column-gutter: 3 * u, row-gutter: 2 * u,
  reach("dagger", 39), reach("pistol", 53.6), grid.cell(rowspan: 2, reach("sniper", 69)),
  grid.cell(colspan: 2, inset: (x: 1.5 * u), align: horizon)[
    #caps(4 * u, fill: panel.metal, words.sight) #h(1 * u) #words.sight_note
  ],
))
#gap
#illustrated(rule(4), "swap")
]

#pagebreak()
#one-page[
= #words.killing
#side-by-side(columns: (1fr, 119 * u), rule-title(5) + rule-text(5), align(bottom, ruling(5)))
#divided
#illustrated(rule(6), "dagger")
#divided
#illustrated(rule(7), "pistol", "crowded")
#divided
#illustrated(rule(8) + v(6 * u) + rule(9), "sniper")
]

#if data.terrain != none {
  pagebreak()
  let has-both = data.terrain.kinds.len() > 1
  one-page[
    = #words.terrain
    #side-by-side(
      columns: (1fr, 119 * u),
      { note(words.addition, words.terrain_note); block(above: 4 * u, data.terrain.sight) },
      on-panel(align(center, picture("terrain", height: if has-both { 78 } else { 104 } * u))),
    )
    #for (kind, examples) in data.terrain.kinds {
      divided
      illustrated(terrain-rule(kind), ..examples)
    }
    #v(1fr)
  ]
}

#pagebreak()
#one-page[
= #words.winning
#illustrated(rule(10), "recruit")
#divided
#illustrated(rule(11), "countdown")
#gap
#on-panel(align(center, pad(y: 1.5 * u, {
  block(below: 3.4 * u, display(7.2 * u, data.tagline))
  text(style: "italic", size: 1.1em, words.winning_note)
})))
#gap

= #words.house
#words.house_note
#v(4.5 * u)
#side-by-side(
  columns: (1fr,) * house_rules.len(),
  ..house_rules.values().map(house => {
    let tick = box(width: 3 * u, height: 3 * u, stroke: 0.25 * u + gold)
    one-line(tick + h(1.6 * u) + caps(4.4 * u, fill: ink, house.title))
    block(above: 2.4 * u, house.text)
  }),
)
#gap

= #words.notation
#side-by-side(columns: (1fr, 119 * u), align(center, picture("names", height: 26 * u)), {
  words.notation_note
  block(above: 3.6 * u, grid(
    columns: (auto, 1fr), column-gutter: 4 * u, row-gutter: 2.4 * u,
    ..data.notation.map(((move, meaning)) => (strong(code(move)), meaning)).flatten(),
  ))
})
#gap
#align(center, pad(x: 10 * u, aside(prose.credit)))
]
