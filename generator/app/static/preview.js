// The real pages, a spread at a time, with a button over each puzzle.

import { address, get, getPicture } from "./api.js";
import { counted, fill, h, latestOnly, redraw } from "./dom.js";
import { specOf } from "./fields.js";
import { problemView } from "./problems.js";

const SIDE_BY_SIDE = { day: 3, puzzle: 3, sheet: 2, key: 2 };

const isCover = ([leaf]) => ["front", "wrap"].includes(leaf?.kind);
const hasPuzzles = (spread) => spread.some((leaf) => leaf.puzzles.length > 0);

/** Pages face each other as they will in the book. */
function spreadsOf(leaves) {
  const spreads = [];
  let page = 0;
  leaves.forEach((each, place) => {
    const [leaf, last] = [{ ...each, place }, spreads.at(-1)];
    const hasRoom = leaf.kind === "page" ? ++page % 2 : last?.length < SIDE_BY_SIDE[leaf.kind];
    if (hasRoom && last?.[0].kind === leaf.kind) last.push(leaf);
    else spreads.push([leaf]);
  });
  return spreads;
}

function nameOf(spread) {
  const [first, last] = [spread[0], spread.at(-1)];
  const headings = spread.map((leaf) => leaf.heading).filter(Boolean);
  const span =
    first === last
      ? first.label
      : `${first.label} – ${last.label}`.replace(/^(\w+) (\d+) – \1 /, "$1s $2–");
  return first.kind === "page" && headings.length ? `${span}: ${headings.join(", ")}` : span;
}

export function previewOf(editor) {
  const { store } = editor;
  const isWebPage = store.project.product === "play";
  const stage = h(".stage", { tabindex: 0, role: "group", "aria-label": "Pages" });
  const trouble = h(".trouble", { role: "alert" });
  const hint = h("span.help");
  const pages = h("select", { "aria-label": "Go to", onchange: () => turn(pages.selectedIndex) });
  const step = (by, label, arrow) =>
    h(
      "button",
      { onclick: () => turn(place + by), "aria-label": label, "data-repeats": true },
      arrow,
    );
  const zoom = h("button.quiet", { "aria-pressed": "false", onclick: toggleZoom }, "Zoom");
  const pager = h(
    ".pager",
    { hidden: true },
    hint,
    step(-1, "Previous page", "‹"),
    pages,
    step(1, "Next page", "›"),
    zoom,
  );
  const element = h("section.preview", { "aria-label": "Preview" }, trouble, stage, pager);
  let spreads = [];
  let revision = null; // of the project that `spreads` are from
  let place = 0; // among the spreads
  let wanted = null; // a test for the spread to turn to next
  let selected = null; // the number of the puzzle whose card is open
  let drawn = null; // what the stage shows, so that it is not fetched again
  let urls = [];

  function toggleZoom() {
    zoom.setAttribute("aria-pressed", stage.classList.toggle("is-zoomed"));
  }

  function turn(to) {
    place = Math.max(0, Math.min(to, spreads.length - 1));
    pages.selectedIndex = place;
    refresh();
  }

  /** Resolves to whether there is anything to show. */
  async function layOut() {
    const found = await get("preview", { id: store.id });
    if (found.unsound) return showUnsound(found.unsound);
    ({ revision } = found);
    spreads = spreadsOf(found.leaves);
    fill(
      pages,
      spreads.map((spread) => h("option", {}, nameOf(spread))),
    );
    return true;
  }

  async function drawSpread() {
    const found = wanted && !wanted(spreads[place] ?? []) ? spreads.findIndex(wanted) : -1;
    wanted = null;
    pages.selectedIndex = place = found >= 0 ? found : Math.min(place, spreads.length - 1);
    const [spread, key] = [spreads[place], `${revision} ${place}`];
    if (drawn !== key) {
      const blobs = await Promise.all(
        spread.map((leaf) => getPicture({ id: store.id, revision, leaf: leaf.place })),
      );
      const old = urls;
      urls = blobs.map((blob) => URL.createObjectURL(blob));
      const figures = await Promise.all(spread.map((leaf, n) => figure(leaf, urls[n])));
      stage.style.setProperty(
        "--across",
        Math.max(spread.length, spread[0].kind === "puzzle" ? 3 : 1),
      );
      stage.dataset.kind = spread[0].kind;
      redraw(stage, figures);
      old.forEach(URL.revokeObjectURL);
      drawn = key;
    }
    fill(hint, hintFor(spread));
    pager.hidden = false;
    mark();
  }

  function hintFor(spread) {
    if (hasPuzzles(spread)) return "Click a puzzle to change it";
    if (!isCover(spread)) return null;
    const pageCount = spreads.flat().filter((leaf) => leaf.kind === "page").length;
    return `${counted(store.project.puzzles.length, "puzzle")}, ${counted(pageCount, "page")}`;
  }

  async function figure(leaf, src) {
    const image = h("img", { src, alt: leaf.label });
    await image.decode();
    const buttons = leaf.puzzles.map(({ number, box }) => {
      const onclick = () => editor.openPuzzle(number);
      const button = h(
        "button.spot",
        { id: `spot-${number}`, "aria-label": `Change puzzle ${number}`, onclick },
        h("span", {}, "Change"),
      );
      ["left", "top", "width", "height"].forEach(
        (side, n) => (button.style[side] = `${100 * box[n]}%`),
      );
      return button;
    });
    const caption =
      leaf.kind === "puzzle" &&
      h("figcaption", {}, `${leaf.label}${leaf.heading && `: ${leaf.heading}`}`);
    const made = h("figure", {}, image, buttons, caption);
    made.style.setProperty("--shape", image.naturalWidth / image.naturalHeight);
    return made;
  }

  function mark() {
    for (const spot of stage.querySelectorAll(".spot"))
      spot.classList.toggle("is-open", spot.id === `spot-${selected}`);
  }

  function showUnsound(numbers) {
    const mend = async () => {
      const { problem } = await store.run("swap", "swap/mend");
      if (problem) editor.report(problem);
    };
    showMessage(
      `${counted(numbers.length, "puzzle")} did not pass the check (${numbers.slice(0, 12).join(", ")}), so nothing can be printed. The puzzle file may have been edited by hand.`,
      h("button.primary", { onclick: mend }, "Swap for sound puzzles"),
    );
  }

  function showMessage(...content) {
    drawn = revision = null;
    pager.hidden = true;
    fill(
      stage,
      h(
        ".blank",
        {},
        h("img", { src: `/static/${store.project.product}.svg`, alt: "" }),
        content.map((each) => h("p", {}, each)),
      ),
    );
  }

  function showProblem(problem) {
    if (!editor.panels.showPreviewProblem(problem))
      return fill(trouble, problemView(problem, store));
    const { label } = specOf(store.product, problem.field);
    fill(
      trouble,
      h(
        "p.problem.row",
        {},
        `The pages cannot be made until you change “${label}”.`,
        h("button", { onclick: () => editor.showField(problem.field) }, "Show me why"),
      ),
    );
  }

  const refresh = latestOnly(async () => {
    if (!store.project.puzzles.length) {
      return showMessage(
        store.task
          ? "Your puzzles are on their way."
          : (store.product.empty ?? "Your puzzles will appear here once they are made."),
      );
    }
    element.setAttribute("aria-busy", "true");
    try {
      if (revision === store.project.revision || (await layOut())) {
        if (!isWebPage) await drawSpread();
        else if (drawn !== revision) {
          drawn = revision;
          fill(
            stage,
            h("iframe", { title: "Your page", src: address("play", { id: store.id, revision }) }),
          );
        }
      }
      fill(trouble);
      editor.panels.clearPreviewProblem();
    } catch (problem) {
      if (!store.trouble) showProblem(problem);
    } finally {
      element.setAttribute("aria-busy", "false");
    }
  });

  function seek(test) {
    wanted = test;
    refresh();
  }

  element.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target === stage && !stage.classList.contains("is-zoomed")) turn(place + by);
  });
  store.on("changed", refresh);
  store.on("task", () => store.project.puzzles.length || refresh());
  queueMicrotask(refresh);

  const turnTo = (what) => what && seek(what === "cover" ? isCover : hasPuzzles);
  store.on("typed", (key) => {
    const page = store.product.fields[key]?.shows;
    if (page) wanted = (spread) => spread.some((leaf) => leaf.kind === page || leaf.role === page);
  });
  return {
    element,
    turnTo,
    showPuzzle(number, isOpen = true) {
      selected = isOpen ? number : null;
      const isOn = (leaf) => leaf.puzzles.some((puzzle) => puzzle.number === number);
      if (number) seek((spread) => spread.some(isOn));
      else mark();
    },
  };
}
