// The screens that start a project, by asking for the few things that are worth asking first.

import { get, post, upload } from "./api.js";
import { counted, fill, h, pause, redraw } from "./dom.js";
import { field } from "./fields.js";
import { linkTo, masthead } from "./home.js";
import { forget, keep, recall } from "./kept.js";

const PAUSE_IN_TYPING = 300;

/** A project that starts from one of its product's starters. */
export function startScreen(forms, id) {
  const create = (starter, values) => post("new", {}, { product: id, starter, values });
  return askingScreen(forms, forms.products[id], `new ${id}`, create);
}

/** The next project of a series, which needs a new value for one field. */
export async function nextScreen(forms, id) {
  const { product: productId, values, nextAsks: needs } = await get("project", { id });
  const product = forms.products[productId];
  const own = product.starters.find((each) => each.needs === needs);
  // A topic is chosen from a menu, which the starter's box for pasting does not have.
  const earlier = values[keyOf(needs ?? "")];
  const wasChosen = product.fields[needs]?.choices.some(({ value }) => value === earlier);
  const starter = {
    first: needs ? [needs] : [],
    needs,
    lacking: own?.lacking ?? "Fill this in first.",
    words: wasChosen ? {} : own?.words,
    // A class keeps the letters that it has been taught.
    values: product.fields[needs]?.control === "spellings" ? { [keyOf(needs)]: earlier } : {},
  };
  const question = product.next_asks[needs] ?? product.next;
  const create = (_, values) => post("next", { id }, { values });
  const asking = { ...product, question, first: [], starters: [starter] };
  return askingScreen(forms, asking, `next ${id}`, create);
}

const keyOf = (name) => name.replace(/^section\./, "0.");

/** `create` is given the starter's id and the values, and resolves to the new project. */
function askingScreen(forms, product, keptAs, create) {
  document.title = `${product.name} · Word Ladder Maker`;
  const kept = recall(keptAs) ?? { typed: {}, place: 0 };
  const starter = () => product.starters[kept.place];
  const asked = () => [...(starter().first ?? []), ...product.first];
  const form = {
    product,
    value: (key) => (key in kept.typed ? kept.typed[key] : (starter().values[key] ?? null)),
    uploadLimit: forms.uploadLimit,
    // There is no project yet to keep a file in, so its entries go in the box.
    readFile: (file) => upload("read-words", {}, [file], forms.uploadLimit),
    async read(key) {
      await pause(PAUSE_IN_TYPING);
      const file = new File([form.value(key)?.pasted ?? ""], "your list");
      return file.size > 0 && (await form.readFile(file)).read;
    },
    set(key, value) {
      kept.typed[key] = value;
      fill(trouble);
      fill(placeFor(key));
      keep(keptAs, kept);
    },
  };
  const fields = h(".start-fields");
  const trouble = h("div", { role: "alert" });
  const placeFor = (key) => document.getElementById(`field-${key}-trouble`) ?? trouble;

  function drawFields() {
    const words = (name) =>
      name === "project.title" ? { blank: starter().title } : starter().words?.[name];
    redraw(
      fields,
      asked().map((name) => field(form, keyOf(name), words(name))),
    );
  }

  async function start() {
    const { needs, asks, title } = starter();
    const keys = asked().flatMap((name) => [keyOf(name), product.fields[name]?.confirm]);
    const values = Object.fromEntries(
      Object.entries(kept.typed).filter(([key]) => keys.includes(key)),
    );
    if (needs && !form.value(keyOf(needs))) {
      fill(trouble, h("p.problem", {}, starter().lacking));
      return fields.querySelector("select, textarea, input").focus();
    }
    // Only a preset has a count. Given a theme, it makes a title from that.
    const usual = starter().count && values["project.theme"] ? undefined : title;
    if (title) values["project.title"] = values["project.title"]?.trim() || usual;
    go.disabled = true;
    try {
      const made = await create(starter().id, values);
      forget(keptAs);
      location.replace(linkTo(made.id, asks ? { ask: asks } : { make: 1 }));
    } catch (problem) {
      fill(placeFor(problem.field), h("p.problem", {}, problem.message));
      go.disabled = false;
    }
  }

  const card = (each, place) =>
    h(
      "label.card",
      {},
      h("input", {
        type: "radio",
        name: "starter",
        checked: place === kept.place,
        onchange() {
          kept.place = place;
          keep(keptAs, kept);
          fill(trouble);
          drawFields();
        },
      }),
      h("strong", {}, each.label),
      h("span", {}, each.help),
      each.count && h("small", {}, counted(each.count, "puzzle")),
    );
  const go = h("button.primary.large", { type: "submit" }, product.go);
  drawFields();
  return [
    masthead(),
    h(
      "main.page.start",
      {},
      h(
        "form",
        { onsubmit: start, novalidate: true },
        h("h1", { id: "question" }, product.question),
        product.starters.length > 1 &&
          h(
            ".cards.across",
            { role: "radiogroup", "aria-labelledby": "question" },
            product.starters.map(card),
          ),
        fields,
        trouble,
        h(
          ".row",
          {},
          go,
          h("a.button.quiet", { href: "#" }, "Back"),
          h("span.help", {}, "You can change all of this later."),
        ),
      ),
    ),
  ];
}
