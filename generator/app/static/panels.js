// The tabs of choices, as labels.toml groups them.

import { counted, fill, h, redraw, toast } from "./dom.js";
import { field } from "./fields.js";
import { problemView } from "./problems.js";
import { verdictPane } from "./verdict.js";

export function panelsOf(editor) {
  const { store } = editor;
  const { panels } = store.product;
  const openFolds = new Set();
  const bodies = panels.map((_, place) =>
    h(".panel", { role: "tabpanel", id: `panel-${place}`, "aria-labelledby": `tab-${place}` }),
  );
  const tabs = panels.map(({ name }, place) =>
    h(
      "button",
      {
        role: "tab",
        id: `tab-${place}`,
        "aria-controls": `panel-${place}`,
        onclick: () => choose(place),
      },
      name,
    ),
  );
  const [foot, notes, lists] = [h(".foot"), h(".notes", { role: "status" }), h("div")];
  const verdict = panels.some((panel) => panel.judges) && verdictPane(editor);
  const banned = h("div");
  let current = 0;

  function select(place) {
    current = place;
    tabs.forEach((tab, n) => {
      tab.setAttribute("aria-selected", n === place);
      tab.tabIndex = n === place ? 0 : -1;
      bodies[n].hidden = n !== place;
    });
    drawFoot();
  }

  function choose(place) {
    select(place);
    editor.preview.turnTo(panels[place].shows);
  }

  function fold(id, summary, ...content) {
    const ontoggle = ({ target }) => openFolds[target.open ? "add" : "delete"](id);
    return h(
      "details",
      { open: openFolds.has(id), ontoggle },
      h("summary", { id: `fold-${id}` }, summary),
      content,
    );
  }

  const fieldsOf = (names, part = 0) =>
    names.map((name) => field(store, name.replace(/^part\./, `${part}.`)));
  const foldsOf = (folds = [], id, part) =>
    folds.map((each, n) => fold(`${id}-${n}`, each.name, fieldsOf(each.fields, part)));

  function section(panel, part, total) {
    const move = (to) => async () => {
      openFolds.clear();
      if (to !== null) openFolds.add(`section-${to}`);
      await store.act("edit/move-section", { part, to }).catch(editor.report);
      if (to === null) toast("The section was removed.", editor.undo);
    };
    const element = fold(
      `section-${part}`,
      h("span", { "data-section": part }),
      fieldsOf(panel.section, part),
      foldsOf(panel.section_folds, `section-${part}`, part),
      h(
        ".row",
        {},
        h("button", { onclick: () => editor.make([part]) }, "Different puzzles"),
        part > 0 &&
          h("button.quiet", { onclick: move(part - 1), "aria-label": "Move this section up" }, "↑"),
        part < total - 1 &&
          h(
            "button.quiet",
            { onclick: move(part + 1), "aria-label": "Move this section down" },
            "↓",
          ),
        total > 1 && h("button.quiet", { onclick: move(null) }, "Remove"),
      ),
    );
    element.classList.add("section");
    element.firstChild.addEventListener("click", () => {
      const first = store.project.puzzles.findIndex((puzzle) => puzzle.part === part) + 1;
      if (first && !element.open) editor.preview.showPuzzle(first, false);
    });
    return element;
  }

  function sections(panel) {
    const { parts } = store.project;
    const add = () => {
      openFolds.add(`section-${parts.length}`);
      store
        .act("edit/add-section")
        .then(() => reveal(`${parts.length}.heading`)?.focus(), editor.report);
    };
    return [
      parts.map((_, part) => section(panel, part, parts.length)),
      h("button.add", { onclick: add }, "+ Add a section"),
    ];
  }

  function draw() {
    panels.forEach((panel, place) =>
      redraw(
        bodies[place],
        panel.section && sections(panel),
        fieldsOf(panel.fields ?? []),
        panel.judges && verdict,
        panel.lists && lists,
        foldsOf(panel.folds, place),
        panel === panels.findLast((each) => each.makes) && banned,
      ),
    );
    drawState();
  }

  /** What follows the project, apart from its fields. */
  function drawState() {
    const { parts, puzzles, banned: words } = store.project;
    for (const summary of element.querySelectorAll("[data-section]")) {
      const part = Number(summary.dataset.section);
      if (!parts[part]) continue;
      const state = parts[part].isStale ? "Not made yet" : counted(parts[part].count, "puzzle");
      fill(
        summary,
        h("span", {}, store.value(`${part}.heading`) || `Section ${part + 1}`),
        h("small", {}, parts[part].isStale && parts[part].count ? "Changed" : state),
      );
    }
    const allow = (word) => () => store.act("edit/allow", { word }).catch(editor.report);
    fill(
      banned,
      words.length > 0 && [
        h("h2", {}, "Banned words"),
        words.map((word) =>
          h(
            "p.chip",
            {},
            h("span", {}, word),
            h("button.quiet", { onclick: allow(word), "aria-label": `Allow ${word}` }, "Allow"),
          ),
        ),
      ],
    );
    if (panels.some((panel) => panel.lists)) {
      redraw(
        lists,
        h(
          "ol.puzzles",
          {},
          puzzles.map(({ title, solution, grade }, place) =>
            h(
              "li",
              {},
              h(
                "button",
                { id: `listed-${place}`, onclick: () => editor.openPuzzle(place + 1) },
                h("span", {}, `${place + 1}. ${title ?? `${solution[0]} → ${solution.at(-1)}`}`),
                h("small", {}, grade),
              ),
            ),
          ),
        ),
      );
    }
    drawFoot();
  }

  let drawnFoot;
  function drawFoot() {
    const hasPuzzles = store.project.puzzles.length > 0;
    const offersAgain = panels[current].makes && !panels[current].section;
    const state = store.isStale ? (hasPuzzles ? "changed" : "empty") : offersAgain && "again";
    if (state !== drawnFoot) {
      const button = (style, label, again) =>
        h(`button${style}`, { id: "make", onclick: () => editor.make(again) }, label);
      redraw(
        foot,
        {
          changed: [
            h("p.help", {}, "The preview still has your earlier puzzles."),
            button(".primary", "Make new puzzles with these choices"),
          ],
          empty: button(".primary", "Make the puzzles"),
          again: button("", "Give me different puzzles", [0]),
        }[state],
      );
    }
    drawnFoot = state;
    for (const button of foot.querySelectorAll("button")) button.disabled = Boolean(store.task);
  }

  const fieldAt = (key) => element.querySelector(`[data-key="${CSS.escape(key)}"]`);

  /** Opens a field's tab and folds, and gives its control. */
  function reveal(key) {
    const found = fieldAt(key);
    if (!found) return null;
    select(bodies.findIndex((body) => body.contains(found)));
    for (let each = found; (each = each.parentElement.closest("details"));) each.open = true;
    return found.querySelector("textarea, select, input:not([hidden]), button");
  }

  function clearProblem(within, source) {
    for (const shown of within.querySelectorAll(
      source ? `[data-source=${source}]` : "[data-source]",
    )) {
      shown.closest(".field").querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
      shown.remove();
    }
  }

  /** Beside its field. A problem in making is also brought into view; one in the preview is not. */
  function showProblem(problem, isFromMaking) {
    const found = problem.field && fieldAt(problem.field);
    const view = problemView(problem, store, () => isFromMaking && store.isStale && editor.make());
    if (!found) return isFromMaking && Boolean(fill(notes, view, dismiss()));
    clearProblem(found);
    view.dataset.source = isFromMaking ? "making" : "preview";
    found.lastChild.append(view);
    found.querySelector("textarea, select, input")?.setAttribute("aria-invalid", "true");
    if (isFromMaking) {
      reveal(problem.field)?.focus({ preventScroll: true });
      found.scrollIntoView({ block: "center" });
    }
    return true;
  }

  const dismiss = () =>
    h("button.quiet", { onclick: () => fill(notes), "aria-label": "Dismiss" }, "×");

  function showNotes(said) {
    const remake = () => store.isStale && editor.make();
    fill(
      notes,
      said.length > 0 && [
        h(
          ".said",
          { tabindex: 0, role: "group", "aria-label": "Notes on these puzzles" },
          said.map((note) => problemView(note, store, remake, note.isWarning ? "caution" : "note")),
        ),
        dismiss(),
      ],
    );
  }

  function onkeydown({ key }) {
    const place = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[key];
    if (place === undefined) return;
    choose((place + tabs.length) % tabs.length);
    tabs[current].focus();
  }

  const element = h(
    ".panels",
    {},
    h(".tabs", { role: "tablist", "aria-label": "Choices", onkeydown }, tabs),
    bodies,
    notes,
    foot,
  );
  store.on("changed", drawState);
  store.on("replaced", draw);
  store.on("typed", (key) => fieldAt(key) && clearProblem(fieldAt(key), "making"));
  store.on("task", () => {
    if (store.task?.name === "make") (clearProblem(element, "making"), fill(notes));
    drawFoot();
  });
  draw();
  select(0);
  return {
    element,
    reveal,
    showProblem,
    showNotes,
    shows: () => panels[current].shows,
    clearPreviewProblem: () => clearProblem(element, "preview"),
  };
}
