// Drawings as pages. Each is a pile of pictures, with live text between them.
#import "lettering.typ": lettering
#let data = json("data.json")
#set document(title: data.title, date: none)
#set text(..data.locale)

#let layer(it, width, height) = if "setting" not in it {
  let source = if "file" in it { it.file } else { bytes(it.svg) }
  place(top + left, image(source, format: "svg", width: width, height: height))
} else {
  let letters = text(fill: rgb(it.fill), lettering(data.settings.at(it.setting), it.size * 1mm))
  if it.mirror or it.turn != 0 {
    let flipped = scale(x: if it.mirror { -100% } else { 100% }, origin: top + left, letters)
    letters = rotate(it.turn * 1deg, origin: top + left, flipped)
  }
  place(top + left, dx: it.x * 1mm, dy: it.y * 1mm, letters)
}

#for (size, pile) in data.sizes.zip(data.piles) {
  let (width, height) = size.map(side => side * 1mm)
  page(width: width, height: height, margin: 0mm, for it in pile { layer(it, width, height) })
}
