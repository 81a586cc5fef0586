// Room for longer words, such as a translation's.

// One line, made smaller if it would not fit.
#let one-line(body) = layout(room => {
  let width = measure(body).width
  if width <= room.width { body } else {
    box(scale(room.width / width * 99.9%, reflow: true, box(width: width + 0.01mm, body)))
  }
})

// One page, its text at the first of these sizes that fits. If none does, it runs on.
#let one-page(body, sizes: (1, 0.95, 0.9, 0.85)) = context {
  let width = page.width - page.margin.left - page.margin.right
  let height = page.height - page.margin.top - page.margin.bottom
  let sized(share) = text(size: share * 1em, body)
  let fits(share) = measure(sized(share), width: width.length).height <= height.length
  let share = sizes.find(fits)
  sized(if share == none { 1 } else { share })
}

// Use as `#show: few-hyphens`. A word is split only where a line would otherwise be very short.
#let few-hyphens(body) = context {
  set par(linebreaks: "optimized") if text.hyphenate == true
  set text(costs: (hyphenation: 2000%))
  body
}
