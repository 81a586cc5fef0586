// Sheets of role cards. Each card is a window on one page of `cards.pdf`, which is stored once.
#let data = json("data.json")
#let mm(lengths) = lengths.map(length => length * 1mm)
#let (width, height) = mm(data.page)
#let (art-width, art-height) = mm(data.art)
#set document(title: data.title, date: none)
#set page(width: width, height: height, margin: 0mm)
#set text(font: data.fonts.body, size: 3mm, fill: rgb(data.ink))

#let card(window: (), centre: (), turn: 0, page: 0) = {
  let (x, y, across, down) = mm(window)
  let (u, v) = mm(centre)
  let art = block(width: art-width, height: art-height, image("cards.pdf", page: page + 1, width: 100%))
  place(dx: x, dy: y, block(width: across, height: down, clip: true, place(
    dx: u - x, dy: v - y,
    rotate(turn * 1deg, origin: top + left, place(dx: -art-width / 2, dy: -art-height / 2, art)),
  )))
}

#for sheet in data.sheets {
  page({
    for placed in sheet.cards { card(..placed) }
    for (start, end) in sheet.marks {
      place(line(start: mm(start), end: mm(end), stroke: 0.2mm + rgb(data.ink)))
    }
    if sheet.foot != none { place(image(sheet.foot, width: width, height: height)) }
    let (y, turn) = sheet.caption_at
    place(dx: data.margin * 1mm, dy: y * 1mm, rotate(turn * 1deg, block(
      width: width - 2 * data.margin * 1mm,
      align(if sheet.foot == none { center } else { right }, strong(sheet.caption)),
    )))
  })
}
