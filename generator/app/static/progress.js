// The bar that shows long work, and cancels it.

import { fill, h } from "./dom.js";

export function progressOf(store) {
  const label = h("span", { id: "progress-label", role: "status" });
  const figure = h("span.help");
  const bar = h("progress", { "aria-labelledby": "progress-label" });
  const cancel = h("button", { onclick: () => store.cancel() }, "Cancel");
  const element = h(".progress", { hidden: true }, label, bar, figure, cancel);

  store.on("task", () => {
    const { task } = store;
    element.hidden = !task;
    if (!task) return;
    if (label.textContent !== `${task.label}…`) fill(label, `${task.label}…`);
    const isCounted = task.total > 1 && task.done > 0;
    if (isCounted) Object.assign(bar, { max: task.total, value: task.done });
    else bar.removeAttribute("value");
    fill(figure, isCounted && `${Math.min(task.done, task.total)} of ${task.total}`);
  });
  return element;
}
