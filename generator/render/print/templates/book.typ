// A book's interior, or its answer key alone.
#import "base.typ": base, data, fitted, flowing, rule
#import "ladder.typ": ladder, numbered, puzzle-grid, running

#let sizes = data.sizes
#let small = sizes.small * 1pt
#show: base.with(sizes.body)

#let outer(body) = context align(if calc.odd(here().page()) { right } else { left }, text(size: small, body))
#set page(
  width: data.width * 1in, height: data.height * 1in,
  margin: data.margins.pairs().map(((side, inches)) => (side, inches * 1in)).to-dict(),
  header-ascent: 0.3in, footer-descent: 0.2in,
  footer: outer(context str(here().page())),
)

#let running-head(part) = context outer(if calc.odd(here().page()) { part } else { data.running })

// Marks the place that the contents page points to.
#let entry(title) = [#metadata(title) <entry>]
#let heading(title) = block(below: 1.5em, sticky: true, width: 100%, stroke: (bottom: 1.5pt),
  inset: (bottom: 0.7em), text(size: sizes.heading * 1pt, weight: "bold", title))
#let paragraphs(words) = for each in words.split("\n\n") { par(flowing(each.trim())) }

#let title-page() = page(footer: none, align(center, {
  v(0.7fr)
  fitted(data.title, 36pt, calc.max(12pt, small), 2.2in, weight: "bold")
  fitted(data.subtitle, calc.max(15pt, small), small, 1.1in)
  v(0.6fr)
  ladder(data.ornament)
  v(0.6fr)
  fitted(data.author, calc.max(16pt, small), small, 0.7in)
  v(0.5fr)
}))

#let front-matter() = {
  title-page()
  page(footer: none, align(bottom, text(size: small, data.copyright.map(paragraphs).join())))
  if data.dedication != "" {
    page(footer: none, align(center + horizon, paragraphs(data.dedication)))
  }
  page({
    heading(data.text.contents)
    context for mark in query(<entry>) {
      par[#flowing(mark.value) #box(width: 1fr, repeat(gap: 0.3em)[.]) #mark.location().page()]
    }
  })
  if data.introduction != "" {
    page({ entry(data.text.introduction); heading(data.text.introduction); paragraphs(data.introduction) })
  }
  for (i, lesson) in data.lessons.enumerate() {
    page({
      if i == 0 { entry(data.text.how_to_play); heading(data.text.how_to_play) }
      block(sticky: true, text(size: sizes.number * 1pt, weight: "bold", lesson.name))
      par(lesson.rule)
      block(breakable: false, above: 1.6em, below: 1.6em, if lesson.is_wide {
        stack(spacing: 0.9em, strong(data.text.example), ladder(lesson.answer))
      } else {
        grid(
          columns: (1fr, 1fr), align: center, row-gutter: 0.9em,
          strong(data.text.example), strong(data.text.solved),
          ladder(lesson.puzzle), ladder(lesson.answer),
        )
      })
      lesson.steps.map(par).join()
    })
  }
}

#let section(s) = {
  page(footer: none, align(center + horizon, {
    entry(s.title)
    fitted(s.title, 32pt, calc.max(12pt, small), 2in, weight: "bold")
    line(length: 1in, stroke: 2pt)
    par(strong(s.span))
    v(0.6em)
    block(width: if sizes.body > 14 { 100% } else { 3.6in }, s.rules.map(par).join())
    v(15%)
  }))
  for sheet in s.pages { page(header: running-head(s.running), puzzle-grid(sheet, sizes)) }
}

#let listing(title, note, columns, items) = page(columns: columns, header: context {
  // The first page has the heading instead.
  if query(<entry>).all(mark => mark.location().page() != here().page()) { outer(title) }
}, {
  set text(size: sizes.key * 1pt)
  place(top, scope: "parent", float: true, clearance: 1.6em, {
    entry(title)
    heading(title)
    note
  })
  for (i, item) in items.enumerate() { numbered(i + 1, data.indent, item) }
})

#if data.sections.len() > 0 { front-matter() } else { title-page() }
#for s in data.sections { section(s) }
#if data.hints.len() > 0 {
  listing(data.text.hints, data.text.hints_note, data.hint_columns, data.hints)
}
#if data.key.len() > 0 {
  listing(data.text.answers, data.text.answers_note, data.key_columns, data.key.map(running))
}
