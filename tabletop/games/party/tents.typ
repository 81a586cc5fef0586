// Four tent cards to a page. Each reads the same from both sides of the table.
#import "style.typ": *
#import "fitting.typ": one-line
#show: book

#let (width, height) = (93 * u, 60 * u) // Of one side.

#let stepped(inset, step, pen) = {
  let stair = ((0, 2), (1, 2), (1, 1), (2, 1), (2, 0))
  let corner(x, y, across, down) = (if across == down { stair } else { stair.rev() }).map(
    ((a, b)) => (x + across * a * step, y + down * b * step),
  )
  let (right, foot) = (width - inset, height - inset)
  place(top + left, polygon(
    stroke: pen,
    ..corner(inset, inset, 1, 1), ..corner(right, inset, -1, 1),
    ..corner(right, foot, -1, -1), ..corner(inset, foot, 1, -1),
  ))
}

#let badge(seat) = box(width: 29 * u, height: 29 * u, {
  place(center + horizon, gem(size: 29 * u))
  place(center + horizon, gem(size: 27.8 * u, fill: white))
  place(center + horizon, gem(size: 26 * u, fill: ink))
  place(center + horizon, display(if seat < 10 { 15 * u } else { 12 * u }, text(fill: white)[#seat]))
})

#let rule = stack(spacing: 0.8 * u, ..(0.4, 0.15).map(w => line(length: 23 * u, stroke: w * u + gold)))

#let side(tent) = block(width: width, height: height, {
  place(center + horizon, rect(width: width - 8 * u, height: height - 8 * u, stroke: 0.6 * u + gold))
  stepped(5.4 * u, 1.5 * u, 0.2 * u + gold)
  place(top + center, dy: 7 * u, grid(columns: 3, gutter: 2 * u, align: horizon, rule, badge(tent.seat), rule))
  place(top + center, dy: 37 * u, block(width: width - 20 * u, height: 14 * u, if tent.name == none {
    align(bottom, line(length: 100%, stroke: 0.2 * u + grey))
  } else { align(center + horizon, one-line(display(12 * u, tent.name))) }))
})

#let tent(it) = block(stroke: 0.15 * u + grey, {
  stack(rotate(180deg, side(it)), side(it))
  place(horizon, line(length: width, stroke: (paint: grey, thickness: 0.2 * u, dash: "loosely-dotted")))
})

#data.tents.chunks(4).map(four => grid(columns: 2, ..four.map(tent))).join(pagebreak())
