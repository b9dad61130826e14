// The one drawing of a ladder. Every size comes from drawing.py, in inches.
#import "base.typ": rule, tint

#let ink = (line: black, blank: none, shown: tint, marked: luma(78%), letter: black, on-mark: black)

// A box's style is s for a shown word, g a given, a an answer, b a blank, or m marked.
#let cell(letter, style, side, size, edge, stroke, colors) = rect(
  width: side, height: side, inset: 0pt, stroke: stroke,
  fill: if style == "s" { colors.shown } else if style == "m" { colors.marked } else { colors.blank },
  if letter != "" {
    align(center + horizon, text(
      size: size * 1pt, top-edge: edge * 1em,
      // Serifs on I tell it from l, and a single-storey a is the one that children write.
      features: (calt: 0, cv05: 1, cv08: 1, cv11: 1),
      weight: if style == "a" { "regular" } else { "bold" },
      fill: if style == "m" { colors.on-mark } else { colors.letter },
      letter,
    ))
  },
)

// Typst reuses the result of a call that it has seen, so like rungs and boxes share their memory.
#let boxes(letters, styles, ..look) = stack(
  dir: ltr, ..letters.zip(styles.clusters()).map(((letter, style)) => cell(letter, style, ..look)),
)

#let ladder(d, colors: ink) = {
  let (side, gap) = (d.box * 1in, d.gap * 1in)
  let across = calc.max(..d.rungs.map(rung => rung.styles.len())) * side
  let stroke = calc.max(rule, side / 45) + colors.line
  box(width: d.width * 1in, height: d.height * 1in, {
    set align(left + top)
    let y = gap
    for rung in d.rungs {
      let tall = rung.height * 1in
      place(dy: y + (tall - side) / 2,
        boxes(rung.letters, rung.styles, side, d.letter, d.edge, stroke, colors))
      if rung.clue.len() > 0 {
        set text(size: d.clue * 1pt)
        set par(leading: 0.45em)
        place(dx: across + d.indent * 1in, dy: y,
          box(height: tall, align(horizon, rung.clue.map(box).join(linebreak()))))
      }
      y += tall + gap
    }
    for x in (0pt, across) {
      place(dx: x, line(angle: 90deg, length: y,
        stroke: (thickness: 2 * stroke.thickness, paint: colors.line, cap: "round")))
    }
  })
}

// A ladder under its number and level.
#let puzzle(p, sizes) = box(width: p.width * 1in, align(left, stack(
  box(width: p.label_width * 1in, height: p.label_height * 1in, {
    text(size: sizes.number * 1pt, weight: "bold", str(p.number))
    [ ]
    h(1fr)
    text(size: sizes.small * 1pt, p.level)
  }),
  ladder(p.ladder),
  ..if p.bank.len() > 0 {
    (0.12in, text(size: p.ladder.clue * 1pt, p.bank.map(box).join(linebreak())))
  },
)))

// One page's puzzles, in the columns that layout.py chose.
#let puzzle-grid(sheet, sizes) = grid(
  columns: (1fr,) * sheet.columns,
  row-gutter: sheet.gutter * 1in,
  align: if sheet.flush { left } else { center },
  ..sheet.puzzles.map(p => puzzle(p, sizes)),
)

// Answers as running words. Each word is three pieces, of which the second is the changed letter.
#let running(words) = text(spacing: 170%, words.map(((before, changed, after)) => box({
  before
  if changed != "" { underline(stroke: rule, offset: 0.2em, evade: false, strong(changed)) }
  after
})).join([ ]))

#let numbered(number, indent, body) = block(breakable: false, spacing: 0.95em, grid(
  columns: (indent * 1in, 1fr), column-gutter: 0.5em,
  align(right, strong(str(number) + ".")), body,
))
