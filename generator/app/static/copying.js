// The form that copies a setter's puzzle into one of their books.

import { get, post } from "./api.js";
import { fill, h } from "./dom.js";
import { linkTo } from "./home.js";
import { problemView } from "./problems.js";

/** `numberOf` gives the open puzzle's number. */
export function copyForm(editor, numberOf) {
  const { store } = editor;
  const outcome = h("div", { role: "status" });
  const element = h(".field");
  let places = [];

  async function copy(event) {
    const { book, section } = places[event.target.querySelector("select").selectedIndex];
    const { id, arrangement } = store.project;
    const puzzle = store.project.puzzles[numberOf() - 1];
    if (!(await editor.hasSaved((key) => key.startsWith(`${puzzle.id}.`)))) return;
    try {
      const body = { number: numberOf(), book: book.id, section };
      const { number, notes } = await post("copy", { id, arrangement }, body);
      const link = h("a", { href: linkTo(book.id) }, nameOf(book));
      fill(
        outcome,
        h("p.good", {}, `It is puzzle ${number} of `, link, "."),
        notes.map(({ text }) => problemView({ text }, store, null, "caution")),
      );
    } catch ({ text }) {
      fill(outcome, problemView({ text }, store));
    }
  }

  const nameOf = ({ title, id, inSeries }) => [title || id, inSeries].filter(Boolean).join(", ");

  /** Lists the books as they now are. */
  async function load() {
    fill(outcome);
    const { books } = await get("books").catch(() => ({ books: [] }));
    places = books.flatMap((book) =>
      [...book.sections, { id: null, name: "A new section" }].map(({ id, name }) => ({
        book,
        section: id,
        label: `${nameOf(book)}: ${name}`,
      })),
    );
    const options = places.map(({ label }) => h("option", {}, label));
    fill(
      element,
      places.length > 0 && [
        h("label", { for: "puzzle-book" }, "Add to a book"),
        h(
          "form.inline",
          { onsubmit: copy },
          h("select", { id: "puzzle-book" }, options),
          h("button", { type: "submit" }, "Add it"),
        ),
        outcome,
      ],
    );
  }
  return { element, load };
}
