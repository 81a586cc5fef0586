// Pages that show the board's PDF through a window, with marks on top.
#let data = json("data.json")
#set document(title: data.title, date: none)
#let mm(lengths) = lengths.map(length => length * 1mm)
#let (width, height) = mm(data.page)
#let (board-width, board-height) = mm(data.board)
#set page(width: width, height: height, margin: 0mm)

#for (n, sheet) in data.sheets.enumerate() {
  let (x, y, across, down) = mm(sheet.window)
  let (dx, dy) = mm(sheet.at)
  let board = block(width: board-width, height: board-height, image("board.pdf", width: 100%))
  page({
    place(dx: dx, dy: dy, block(width: across, height: down, clip: true, place(dx: -x, dy: -y, board)))
    place(image(str(n) + ".svg", width: width, height: height))
  })
}
