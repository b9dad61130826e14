// The card on which one puzzle is swapped, removed, moved or reworded.

import { copyForm } from "./copying.js";
import { counted, fill, h, redraw, toast, troublePlace } from "./dom.js";
import { rowOf } from "./ladder.js";
import { problemView } from "./problems.js";
import { showTroubles } from "./troubles.js";

export function puzzleCard(editor) {
  const { store, preview, panels } = editor;
  const element = h("section.puzzle", { hidden: true, "aria-labelledby": "puzzle-name" });
  const isOwn = !store.product.makesPuzzles;
  const trouble = h("div", { role: "alert" });
  const caution = h("div", { role: "status" });
  let number = null; // of the open puzzle
  let drawn = null; // its id, and how many puzzles there were
  let opener = null; // the id of the control that opened it
  const puzzle = () => store.project.puzzles[number - 1];
  const copying = isOwn && copyForm(editor, () => number);
  const ownLadder = h("input", {
    id: "puzzle-own",
    placeholder: "cold cord card ward warm",
    autocomplete: "off",
  });
  const input = (name) => document.getElementById(`puzzle-${name}`);

  function showProblem(problem) {
    if (!number) return editor.report(problem);
    fill(trouble, problemView({ text: problem.text }, store));
    element.querySelector(problem.at ?? ".actions").after(trouble);
  }

  /** The box for the title or a clue, and the place for its trouble. */
  function textBox(tag, name, attributes) {
    const [id, key] = [`puzzle-${name}`, `${puzzle().id}.${name}`];
    const oninput = () => store.set(key, box.value, true);
    const box = h(tag, { id, "aria-describedby": `${id}-trouble`, oninput, ...attributes });
    box.value = store.value(key) ?? "";
    return [box, troublePlace(id, key)];
  }

  const attempt = (work) => () => work().catch(showProblem);

  async function swap(name, body, done) {
    const { problem, isCancelled, notes } = await store.run("swap", `swap/${name}`, body);
    if (problem) throw problem;
    if (!isCancelled) toast(done, editor.undo);
    return notes;
  }

  async function useOwn() {
    const body = { number, ladder: ownLadder.value };
    const notes = await swap("own", body, "Your ladder is in its place.").catch((problem) => {
      throw { ...problem, at: ".own-ladder" };
    });
    if (!notes) return;
    ownLadder.value = "";
    const lines = notes.map(({ text }) => text);
    warn(lines, "Undo the change");
  }

  function ownForm() {
    const onsubmit = attempt(useOwn);
    return h(
      ".field.own-ladder",
      {},
      h("label", { for: "puzzle-own" }, "Or put your own ladder here"),
      h("form.inline", { onsubmit }, ownLadder, h("button", { type: "submit" }, "Use my ladder")),
    );
  }

  function ban(word) {
    const having = store.project.puzzles.filter((each) => each.solution.includes(word)).length;
    const had = `${counted(having, "puzzle")} had it and ${having > 1 ? "were" : "was"}`;
    return swap("ban", { word }, `“${word}” is banned. ${had} swapped.`);
  }

  async function remove() {
    await store.act("edit/remove", { number });
    toast("The puzzle was removed.", editor.undo);
  }

  async function move(to) {
    if (!Number.isInteger(to) || to < 1) {
      throw { text: "Type the number that this puzzle should have.", at: ".moving" };
    }
    await store.act("edit/move", { number, to }).catch((problem) => {
      throw { ...problem, at: ".moving" };
    });
    warn(store.project.warnings ?? [], "Undo the move");
  }

  function warn(lines, undoing) {
    if (!lines.length) return;
    const view = problemView({ text: lines.join("\n") }, store, null, "caution");
    view.append(h("button", { onclick: editor.undo.run }, undoing));
    fill(caution, view).scrollIntoView({ block: "nearest" });
  }

  function rung(row, place) {
    const word = puzzle().solution[place];
    const named = { rows: 1, "aria-label": `Clue for ${word}`, placeholder: "No clue" };
    const [clue, held] = row.includes(".") ? textBox("textarea", `clue.${place}`, named) : [];
    const banning =
      !isOwn &&
      h(
        "button.quiet",
        {
          onclick: attempt(() => ban(word)),
          "aria-label": `Ban ${word}`,
          title: `Never use “${word}”`,
        },
        "Ban",
      );
    const boxes = rowOf(row, word);
    boxes.children[puzzle().secret?.boxes[place]]?.classList.add("circled");
    return [h(".rung", {}, boxes, clue ?? h("span"), banning), held];
  }

  /** The card stays with its puzzle if that moves, and shows any that has taken its place. */
  function follow() {
    if (!number) return;
    const { puzzles } = store.project;
    const found = puzzles.findIndex(({ id }) => id === drawn.id) + 1;
    if (!found && puzzles.length !== drawn.count) return close();
    // The next keystrokes are not meant for another puzzle.
    if (!found && element.querySelector(":focus:is(input, textarea)")) input("name").focus();
    number = found || number;
    draw();
  }

  function draw() {
    const { id, rows, grade, date, section, secret } = puzzle();
    drawn = { id, count: store.project.puzzles.length };
    const isNear = (by) => store.project.puzzles[number - 1 + by]?.section === section;
    const day =
      date &&
      new Date(`${date}T12:00`).toLocaleDateString("en", {
        weekday: "short",
        month: "short",
        day: "numeric",
      });
    const to = h("input", {
      id: "puzzle-to",
      inputmode: "numeric",
      autocomplete: "off",
      value: number,
    });
    const onsubmit = attempt(() => move(Number(to.value)));
    fill(trouble);
    redraw(
      element,
      h(
        ".head",
        {},
        h("h2", { id: "puzzle-name", tabindex: -1 }, day || `Puzzle ${number}`),
        h("span.help", {}, grade),
        h("button", { id: "puzzle-done", onclick: done }, "Done"),
      ),
      h(
        ".row.actions",
        {},
        !isOwn &&
          h(
            "button.primary",
            {
              id: "puzzle-swap",
              onclick: attempt(() => swap("swap", { number }, "Swapped for another puzzle.")),
            },
            "Swap for another",
          ),
        h("button", { onclick: attempt(remove) }, "Remove"),
      ),
      !isOwn && ownForm(),
      store.product.titles !== false &&
        h(
          ".field",
          {},
          h("label", { for: "puzzle-title" }, "Title"),
          textBox("input", "title", { placeholder: "No title", autocomplete: "off" }),
        ),
      secret &&
        h(
          ".field",
          {},
          h("label", { for: "puzzle-secret" }, `Clue for the secret, ${secret.text.toUpperCase()}`),
          textBox("textarea", "secret", { rows: 2, placeholder: "No clue" }),
        ),
      h("h3", {}, "Answer and clues"),
      h(".rungs", {}, rows.map(rung)),
      isOwn && copying.element,
      h("h3", {}, "Move"),
      h(
        "form.row.moving",
        { onsubmit },
        h(
          "button",
          { id: "puzzle-earlier", disabled: !isNear(-1), onclick: attempt(() => move(number - 1)) },
          "Earlier",
        ),
        h(
          "button",
          { id: "puzzle-later", disabled: !isNear(1), onclick: attempt(() => move(number + 1)) },
          "Later",
        ),
        !date && [
          h("label", { for: "puzzle-to" }, "To number"),
          to,
          h("button", { type: "submit" }, "Go"),
        ],
      ),
      fill(caution),
    );
    if (document.activeElement === document.body) input("name").focus();
    preview.showPuzzle(number);
    showTroubles(element, store);
  }

  /** The card takes the place of the panels, and null gives it back. */
  function show(wanted) {
    number = wanted;
    element.hidden = !wanted;
    panels.element.hidden = Boolean(wanted);
  }

  /** `key` is that of the field to put the keyboard in. */
  function open(wanted, key = "") {
    opener = document.activeElement.id;
    show(wanted);
    if (isOwn) copying.load();
    draw();
    element.scrollTop = 0;
    (input(key.slice(drawn.id.length + 1)) ?? input("name")).focus();
  }

  /** The card stays open if something typed on it is refused. */
  async function done() {
    const { id } = drawn;
    if ((await editor.hasSaved((key) => key.startsWith(`${id}.`))) && id === drawn.id) close();
  }

  function close() {
    if (!number) return;
    const back = [`spot-${number}`, opener]
      .map((id) => id && document.getElementById(id))
      .find(Boolean);
    show(null);
    preview.showPuzzle(null);
    (back ?? panels.element.querySelector("[aria-selected=true]")).focus();
  }

  element.addEventListener("keydown", (event) => event.key === "Escape" && close());
  store.on("replaced", follow);
  store.on("puzzlesReplaced", follow);
  store.on("changed", () => fill(caution)); // its Undo would now undo something else
  return { element, open, close };
}
