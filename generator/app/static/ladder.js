// A ladder's rows as boxes.

import { h } from "./dom.js";

/** One row. A letter that the solver has to find is pale, or left out unless `showsAnswer`. */
export function rowOf(row, word, showsAnswer = true) {
  const printed = [...row];
  const label = showsAnswer
    ? word
    : printed.map((each) => (each === "." ? "blank" : each)).join(" ");
  return h(
    "span.boxes",
    { role: "img", "aria-label": label },
    [...word].map((letter, place) =>
      printed[place] === "." ? h("span", {}, showsAnswer && letter) : h("span.printed", {}, letter),
    ),
  );
}
