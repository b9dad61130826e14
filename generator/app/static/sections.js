// A book's sections, each in a fold of its own with its fields and its buttons.

import { counted, fill, h, toast } from "./dom.js";

/** `layout` has the panels' ways to draw fields and folds, and the ids of the open folds. */
export function sectionsOf(editor, panel, layout) {
  const { store } = editor;
  const { fold, fieldsOf, foldsOf, openFolds } = layout;
  const total = store.project.parts.length;

  async function move(part, to) {
    openFolds.clear();
    if (to !== null) openFolds.add(`section-${to}`);
    try {
      await store.act("edit/move-section", { part, to });
      if (to === null) toast("The section was removed.", editor.undo);
    } catch (problem) {
      editor.report(problem);
    }
  }

  function add() {
    openFolds.add(`section-${total}`);
    store.act("edit/add-section").then(() => editor.showField(`${total}.heading`), editor.report);
  }

  function section(part) {
    const mover = (to, text, label) =>
      h("button.quiet", { onclick: () => move(part, to), "aria-label": label }, text);
    const element = fold(
      `section-${part}`,
      h("span", { "data-section": part }),
      fieldsOf(panel.section, part),
      foldsOf(panel.section_folds, `section-${part}`, part),
      h(
        ".row",
        {},
        h("button", { onclick: () => editor.make([part]) }, "Different puzzles"),
        part > 0 && mover(part - 1, "↑", "Move this section up"),
        part < total - 1 && mover(part + 1, "↓", "Move this section down"),
        total > 1 && mover(null, "Remove"),
      ),
    );
    element.classList.add("section");
    element.firstChild.addEventListener("click", () => {
      const first = store.firstOf(part);
      if (first && !element.open) editor.preview.showPuzzle(first, false);
    });
    return element;
  }

  return [
    store.project.parts.map((_, part) => section(part)),
    h("button.add", { onclick: add }, "+ Add a section"),
  ];
}

/** Gives each section `within` an element its title and its state. */
export function nameSections(within, store) {
  for (const summary of within.querySelectorAll("[data-section]")) {
    const place = Number(summary.dataset.section);
    const part = store.project.parts[place];
    if (!part) continue;
    const title = store.value(`${place}.heading`) || `Section ${place + 1}`;
    fill(summary, h("span", {}, title), h("small", {}, stateOf(part)));
  }
}

function stateOf({ isStale, count }) {
  if (!isStale) return counted(count, "puzzle");
  return count ? "Changed" : "Not made yet";
}
