// A full wrap: back, spine and front on one page, with bleed all round.
#import "base.typ": base, data, fitted
#import "ladder.typ": ladder

#let (w, h, spine, bleed) = (data.width, data.height, data.spine, data.bleed).map(x => x * 1in)
#let least = data.least * 1pt
#let ground = rgb(data.color)
#let (paper, accent) = (rgb("#fffaf0"), rgb("#ffc233"))
#let is-light = ground.oklab().components().first() > 62%
#let lettering = if is-light { ground.darken(85%) } else { paper }
#let bright = if is-light { lettering } else { accent }
#let dark = ground.darken(if is-light { 85% } else { 35% })
#let colors = (line: dark, blank: paper, shown: paper, marked: accent, letter: dark, on-mark: dark)

#show: base.with(data.body)
#set page(width: 2 * (w + bleed) + spine, height: h + 2 * bleed, margin: 0pt, fill: ground)
#set text(fill: lettering)

#let safe = 0.55in
#let panel(x, height, body) = place(dx: x + safe, dy: bleed + safe,
  block(width: w - 2 * safe, height: height, align(center, body)))
#let front = bleed + w + spine
#let card(d, angle) = rotate(angle, reflow: true,
  box(fill: ground.lighten(if is-light { 50% } else { 22% }), inset: d.box * 0.3in, radius: 0.12in,
    ladder(d, colors: colors)))

// A staircase of empty boxes rises behind the front.
#let tile = w / 9
#for row in range(calc.ceil(h / tile) + 1) {
  for column in range(calc.max(0, row - calc.floor(0.42 * h / tile))) {
    if column < 9 {
      place(dx: front + w + bleed - (column + 1) * tile, dy: row * tile, rect(
        width: 0.88 * tile, height: 0.88 * tile, radius: 0.1 * tile,
        fill: ground.darken(if calc.rem(row + 2 * column, 3) == 0 { 22% } else { 12% })))
    }
  }
}

#panel(front, h - 2 * safe, {
  v(0.3fr)
  fitted(data.title, w / 7, calc.max(14pt, least), 0.23 * h, weight: "bold")
  v(0.3in, weak: true)
  fitted(data.subtitle, calc.max(least, w / 25), least, 0.1 * h, weight: "bold", fill: bright)
  v(1fr)
  card(data.answer, -5deg)
  v(1fr)
  fitted(data.author, calc.max(least, w / 21), least, 0.07 * h, weight: "bold")
})

// The back stops short of the barcode area.
#let back = h - safe - (data.barcode_top + 0.2) * 1in
#panel(bleed, back, {
  v(0.3fr)
  fitted(data.slogan, calc.max(least, w / 16), least, 0.08 * h, weight: "bold", fill: bright)
  v(0.35in, weak: true)
  layout(region => fitted(data.blurb, calc.max(least, w / 31), least, back - 0.08 * h - 0.6in
    - if data.sample == none { 0pt } else { data.sample.height * 1in + 0.6in }))
  v(1fr)
  if data.sample != none { card(data.sample, 0deg) }
  v(0.6fr)
})

// Letters from cap to descender must clear both folds. A spine too thin for that stays plain.
#if data.spine_room > 0 {
  context {
    let length = h - 2 * safe
    let set-in(words, size) = text(size: size, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", words)
    let choices = (data.title + "   •   " + data.author, data.title).slice(if data.author == "" { 1 } else { 0 })
    for words in choices {
      let unit = measure(set-in(words, 10pt))
      let size = calc.min(20pt, 10pt * (data.spine_room * 1in / unit.height), 9.9pt * (length / unit.width))
      if size >= data.spine_least * 1pt {
        place(dx: bleed + w, box(width: spine, height: h + 2 * bleed,
          place(center + horizon, rotate(90deg, box(width: length, align(center, set-in(words, size)))))))
        break
      }
    }
  }
}
