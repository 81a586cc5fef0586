// The rules that a game file gives as paragraphs.
#import "style.typ": *
#show: book
#set text(size: 4.2 * u)

= #data.title
#if data.summary != "" { block(below: 7 * u, text(size: 1.15em, font: fonts.italic, style: "italic", data.summary)) }
#grid(
  columns: (auto, 1fr), column-gutter: 3.5 * u, row-gutter: 5 * u,
  ..data.rules.enumerate(start: 1).map(((n, rule)) => (number-plate(n), pad(top: 2.2 * u, rule))).flatten(),
)
#if data.credit != "" { block(above: 9 * u, text(size: 0.85em, fill: grey, data.credit)) }
