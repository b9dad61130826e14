// The card on which one puzzle is swapped, removed, moved or reworded.

import { RETRY, UNREACHABLE } from "./api.js";
import { counted, fill, h, redraw, toast } from "./dom.js";
import { rowOf } from "./ladder.js";
import { problemView } from "./problems.js";

const PAUSE_IN_TYPING = 400;

export function puzzleCard(editor) {
  const { store, preview, panels } = editor;
  const element = h("section.puzzle", { hidden: true, "aria-labelledby": "puzzle-name" });
  const isOwn = store.project.product === "ladders";
  const trouble = h("div", { role: "alert" });
  let [number, timer, isEdited, opener] = [null, null, false, null];
  const puzzle = () => store.project.puzzles[number - 1];
  const input = (name) => document.getElementById(`puzzle-${name}`);

  function showProblem(problem) {
    const beside = problem.about && input(problem.about);
    fill(trouble, problemView({ text: problem.text }, store));
    if (beside) beside.closest(".rung, .field, form").after(trouble);
    else element.querySelector(".actions").after(trouble);
  }

  /** Resolves to whether what was typed has been taken. */
  async function save() {
    clearTimeout(timer);
    if (!isEdited) return true;
    isEdited = false;
    const clues = puzzle().rows.map((_, row) => input(`clue.${row}`)?.value ?? "");
    try {
      await store.act("edit/reword", {
        number,
        title: input("title")?.value ?? puzzle().title ?? "",
        clues,
      });
      fill(trouble);
      return true;
    } catch (problem) {
      isEdited = true;
      if (problem.status === UNREACHABLE) timer = setTimeout(save, RETRY);
      showProblem(problem);
      return false;
    }
  }

  function oninput() {
    isEdited = true;
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_IN_TYPING);
  }

  const attempt = (work) => async () => {
    await save();
    await work().catch(showProblem);
  };

  async function swap(name, body, done) {
    const { problem, isCancelled } = await store.run("swap", `swap/${name}`, body);
    if (problem) throw problem;
    if (isCancelled) return;
    refresh();
    toast(done, editor.undo);
  }

  function ban(word) {
    const having = store.project.puzzles.filter((each) => each.solution.includes(word)).length;
    return swap(
      "ban",
      { word },
      `“${word}” is banned. ${counted(having, "puzzle")} had it and ${having > 1 ? "were" : "was"} swapped.`,
    );
  }

  async function remove() {
    await store.act("edit/remove", { number });
    close();
    toast("The puzzle was removed.", editor.undo);
  }

  async function move(to) {
    if (!Number.isInteger(to) || to < 1) {
      throw { text: "Type the number that this puzzle should have.", about: "to" };
    }
    await store.act("edit/move", { number, to }).catch((problem) => {
      throw { ...problem, about: input("to") && "to" };
    });
    number = to;
    refresh();
  }

  function rung(row, place) {
    const { solution, clues } = puzzle();
    const word = solution[place];
    const clue =
      row.includes(".") &&
      h(
        "textarea",
        {
          id: `puzzle-clue.${place}`,
          rows: 1,
          "aria-label": `Clue for ${word}`,
          placeholder: "No clue",
          oninput,
        },
        clues?.[place],
      );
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
    return h(".rung", {}, rowOf(row, word), clue || h("span"), banning);
  }

  function refresh() {
    if (!number) return;
    if (!puzzle()) return close();
    const { rows, title, grade, date, part } = puzzle();
    const isNear = (by) => store.project.puzzles[number - 1 + by]?.part === part;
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
    const moveTo = attempt(() => move(Number(to.value)));
    isEdited = false;
    fill(trouble);
    redraw(
      element,
      h(
        ".head",
        {},
        h("h2", { id: "puzzle-name", tabindex: -1 }, day || `Puzzle ${number}`),
        h("span.help", {}, grade),
        h("button", { id: "puzzle-done", onclick: async () => (await save()) && close() }, "Done"),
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
      store.product.titles !== false &&
        h(
          ".field",
          {},
          h("label", { for: "puzzle-title" }, "Title"),
          h("input", {
            id: "puzzle-title",
            value: title,
            placeholder: "No title",
            autocomplete: "off",
            oninput,
          }),
        ),
      h("h3", {}, "Answer and clues"),
      h(".rungs", {}, rows.map(rung)),
      h("h3", {}, "Move"),
      h(
        "form.row",
        { onsubmit: (event) => (event.preventDefault(), moveTo()) },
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
    );
    if (document.activeElement === document.body) input("name").focus();
    preview.showPuzzle(number);
  }

  async function open(wanted) {
    await save();
    [number, opener] = [wanted, document.activeElement.id];
    [element.hidden, panels.element.hidden] = [false, true];
    refresh();
    element.scrollTop = 0;
    input("name").focus();
  }

  function close() {
    if (!number) return;
    const back = [`spot-${number}`, opener]
      .map((id) => id && document.getElementById(id))
      .find(Boolean);
    [number, isEdited, element.hidden, panels.element.hidden] = [null, false, true, false];
    preview.showPuzzle(null);
    (back ?? panels.element.querySelector("[aria-selected=true]")).focus();
  }

  element.addEventListener("keydown", (event) => event.key === "Escape" && save().then(close));
  store.on("replaced", refresh);
  store.signal.addEventListener("abort", save);
  return { element, open, close, save, refresh };
}
