// Shows the screen that the address names: the home page, a start screen or a project.

import { LOCKED, get } from "./api.js";
import { fill, h, toast } from "./dom.js";
import { editorScreen } from "./editor.js";
import { homeScreen, masthead } from "./home.js";
import { settleKey } from "./key.js";
import { nextScreen, startScreen } from "./start.js";
import { hasAnyTyping } from "./typing.js";

const screen = document.getElementById("screen");
let forms;
let leaving = new AbortController();

async function loadForms() {
  try {
    forms = await get("forms");
    settleKey(true);
  } catch (problem) {
    if (problem.status !== LOCKED) throw problem;
    settleKey(false);
    forms = await get("forms");
  }
}

async function show(event) {
  leaving.abort();
  if (event) toast("");
  leaving = new AbortController();
  const { signal } = leaving;
  const route = new URLSearchParams(location.hash.slice(1));
  let parts;
  try {
    if (!forms) await loadForms();
    if (route.has("project")) parts = await editorScreen(forms, route, signal);
    else if (route.has("next")) parts = await nextScreen(forms, route.get("next"));
    else if (Object.hasOwn(forms.products, route.get("new")))
      parts = startScreen(forms, route.get("new"));
    else parts = await homeScreen(forms, show);
  } catch (problem) {
    const back = h("a.button", { href: `/${location.search}` }, "Back to the start");
    const heading = h("h1", {}, "This cannot be opened");
    parts = [masthead(), h("main.page", {}, heading, h("p.problem", {}, problem.message), back)];
  }
  if (signal.aborted) return;
  fill(screen, parts);
  scrollTo(0, 0);
  const first = screen.querySelector("[data-first]") ?? screen.querySelector("h1");
  if (first.tagName === "H1") first.tabIndex = -1;
  first.focus({ preventScroll: true });
}

// A double click does a thing once, even if its first click put another button under the pointer.
addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button, a, summary");
    if (event.detail < 2 || !button || "repeats" in button.dataset) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

// A file that misses its field must not replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (event.defaultPrevented || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop") toast("Drop the file on the box that it is for.");
  });
}

addEventListener("submit", (event) => event.preventDefault()); // each form's own script sends it
addEventListener("beforeunload", (event) => hasAnyTyping() && event.preventDefault());
addEventListener("storage", () => forms || show()); // another tab has been given the key
addEventListener("hashchange", show);
show();
