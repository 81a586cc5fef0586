// The text of drawings. `lettering.py` says what a setting holds.

// Lines have no height of their own, so the first baseline is at the top.
#let _lines(it, size) = {
  set text(
    font: it.families, weight: it.weight, style: it.style, size: size, fallback: false,
    lang: it.lang, region: it.region, dir: if it.dir == "rtl" { rtl } else { ltr },
    tracking: it.tracking * size, hyphenate: it.hyphenate,
    top-edge: "baseline", bottom-edge: "baseline", overhang: false,
  )
  par(leading: it.leading * size, linebreaks: "simple", it.text)
}

// The text with its anchor, on its first baseline, at the origin.
#let lettering(it, size) = {
  // Text that is not to wrap gets room for the widest letters that there are.
  let width = size * if it.wrap == none { 12 * it.text.len() } else { it.wrap }
  let side = (left: left, center: center, right: right).at(it.side)
  let shift = (left: 0, center: 0.5, right: 1).at(it.side)
  place(top + left, dx: -shift * width, block(width: width, align(side, _lines(it, size))))
}

// What Python asks for: the size of some settings, and a page for each of others.
#let samples(job) = {
  let em = 1000pt
  set page(width: em, height: em, margin: 0pt, fill: none)
  for it in job.measure {
    context {
      let size = measure(_lines(it, em), width: if it.wrap == none { auto } else { it.wrap * em })
      metadata((size.width / em, size.height / em))
    }
  }
  job.draw.map(it => lettering(it, em)).join(pagebreak())
}
