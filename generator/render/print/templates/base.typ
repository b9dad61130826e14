// What every template shares. All content arrives as JSON, so a user's text is never markup.
#let data = json(bytes(sys.inputs.data))

// Printers want lines of 0.75 pt or more, greys of 10% or more and no transparency.
#let rule = 0.8pt
#let tint = luma(86%)

#let base(size, body) = {
  // Ligatures and contextual forms would turn "->" into an arrow. cv05 gives l a tail, unlike I.
  set text(font: "Inter", fallback: false, size: size * 1pt, hyphenate: false, ligatures: false,
    features: (calt: 0, cv05: 1))
  set par(leading: 0.6em, spacing: 1.1em)
  body
}

// Text at the largest size, from `most` down to `least`, at which it fits the width and height.
#let fitted(words, most, least, height, ..style) = layout(region => {
  let size = most
  let at(size, words) = par(leading: (if size > 24pt { 0.32 } else { 0.65 }) * size, text(size: size, ..style, words))
  let fits(size) = (
    words.split().all(word => measure(text(size: size, ..style, word)).width <= region.width)
      and measure(at(size, words), width: region.width).height <= height
  )
  while size > least and not fits(size) { size = calc.max(least, size - 1pt) }
  if not fits(size) { panic("too long to fit: " + words) }
  at(size, words)
})
