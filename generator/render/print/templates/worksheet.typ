// Classroom sheets, and the teacher's key on pages of its own.
#import "base.typ": base, data, fitted, flowing, rule
#import "ladder.typ": numbered, puzzle-grid, running

#show: base.with(data.sizes.body)
#set page(width: data.width * 1in, height: data.height * 1in, margin: data.margin * 1in)

#let blank = box(width: 1fr, stroke: (bottom: rule), height: 1em)
#let title(words) = fitted(words, 24pt, 10pt, 0.34in, weight: "bold")

#for sheet in data.pages {
  page(footer: align(right, text(size: 9pt, sheet.name)), footer-descent: 0.1in, {
    block(height: data.top * 1in, spacing: 0pt, {
      grid(columns: (5fr, 3fr), column-gutter: 0.3in, [#data.text.name #blank], [#data.text.date #blank])
      v(0.3in, weak: true)
      title(data.title)
      v(0.18in, weak: true)
      fitted(sheet.instructions, data.sizes.body * 1pt, 9pt, 0.62in)
    })
    puzzle-grid(sheet, data.sizes)
  })
}

#if data.key.len() > 0 {
  page({
    title(data.text.key)
    par(flowing(data.text.key_note))
    set text(size: 15pt)
    v(0.5em)
    for (i, words) in data.key.enumerate() { numbered(i + 1, data.indent, running(words)) }
  })
}
