// The page that opens the zip. The photograph takes whatever room the words leave.
#import "frame.typ": *
#show: in-frame

#let path(name) = text(weight: writing.weights.bold, dir: ltr, name)
#let step(n, name) = block(above: 4.6 * u, below: 2.8 * u, heading-of[#text(fill: gold, str(n))#h(2.4 * u)#name])

#let look(n, look) = {
  let folders = grid(
    columns: (auto, 1fr), column-gutter: 2 * u, row-gutter: 1.7 * u,
    ..look.folders.map(((paper, name)) => (text(fill: grey, paper), shrunk(path(name)))).flatten(),
  )
  let named = if look.name != "" { shrunk(caps(3.8, look.name)) }
  if n >= data.inks.len() { return stack(spacing: 2 * u, ..(named, folders).filter(each => each != none)) }
  let (share, figure) = data.inks.at(n)
  grid(
    columns: (auto, 1fr), column-gutter: 2.6 * u, align: horizon,
    framed(image("ink-" + str(n) + ".jpg", width: 23 * u, height: 21.3 * u, fit: "contain")),
    stack(
      spacing: 2 * u, named,
      grid(columns: (auto, 1fr), column-gutter: 2 * u, align: horizon, display(5, figure), ink-bar(share)),
      folders,
    ),
  )
}

#let files(rows) = grid(
  columns: 1fr, inset: (y: 1.6 * u), stroke: (top: 0.15 * u + hairline),
  ..rows.map(((name, about)) => text(size: 0.9em)[#path(name)#h(2.4 * u)#about]),
)

#let game(game) = stack(
  spacing: 2.2 * u,
  ..if game.folder != "" { (shrunk[#caps(4.6, fill: ink, game.name) #h(1.5 * u) #text(fill: gold, path(game.folder))],) },
  ..if game.summary != "" { (text(size: 0.9em, style: "italic", game.summary),) },
  files(game.rows),
)

#align(center, masthead(words.kicker))
#v(2 * u)
#block(height: 1fr, width: 100%, layout(room => if room.height > 20 * u {
  // The table lies in the middle of its picture, which can lose a little above and below.
  let width = calc.min(room.width, room.height * 1.78) - 0.7 * u
  let height = calc.min(room.height - 0.7 * u, width / 1.5)
  let photo = framed(image("table.jpg", width: width, height: height, fit: "cover"))
  block(width: 100%, height: room.height, align(center + horizon, photo))
}))

#step(1, words.choose)
#data.advice
#v(2.6 * u)
#block(width: 100%, fill: wash, stroke: (y: 0.3 * u + gold), inset: 2.6 * u, grid(
  columns: data.looks.map(_ => 1fr), column-gutter: 8 * u,
  ..data.looks.enumerate().map(pair => look(..pair)),
))

#step(2, words.print)
#strong(words.scale)
#v(3.4 * u)
#grid(columns: data.games.map(_ => 1fr), column-gutter: 8 * u, ..data.games.map(game))
#files(data.boxes)
#v(3 * u)
#credit
