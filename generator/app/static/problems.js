// A refusal or a note, with its ways out as buttons.

import { h } from "./dom.js";

/** `after` runs once a way out has been taken. */
export function problemView({ text, ways = [] }, store, after, style = "problem") {
  async function take(values) {
    for (const [key, value] of Object.entries(values)) store.set(key, value);
    await store.save();
    store.emit("replaced");
    after?.();
  }
  return h(
    `.${style}`,
    {},
    text.split("\n").map((line) => h("p", {}, line)),
    ways.length > 0 &&
      h(
        ".row",
        {},
        ways.map(({ label, values }) => h("button", { onclick: () => take(values) }, label)),
      ),
  );
}
