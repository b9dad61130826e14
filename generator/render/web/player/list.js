// The list of puzzles, with the level and progress of each.

/** A level in words, and as so many pips out of all the levels. */
function levelBadge(level, levels) {
  if (!level) return "";
  const pips = levels.map((_, n) =>
    element("i", n <= levels.indexOf(level) ? { class: "on" } : {}),
  );
  const meter = element("span", { class: "pips", "aria-hidden": true }, ...pips);
  return element("span", { class: "level" }, meter, say(`level.${level}`));
}

function standing(game) {
  if (game.isSolved) return game.hintedRows ? "helped" : "solved";
  return game.isStarted ? "started" : "new";
}

function listCard({ game, number, link }, levels) {
  const { rows, level } = game.puzzle;
  const [first, last] = [rows[0], rows.at(-1)].map((row) => (isWhole(row) ? shownWord(row) : "?"));
  const state = standing(game);
  const done = game.goodRows().length;
  const status = say(`play.list.${state}`, { done, count: game.rowsToFill.length });
  const card = element(
    "a",
    { class: "card", href: link, "data-state": state },
    spoken(say("play.puzzle", { number })),
    element("span", { class: "number", "aria-hidden": true }, number),
    spoken(say("play.list.ends", { first, last })),
    element(
      "span",
      { class: "ends", "aria-hidden": true },
      first,
      element("span", { class: "arrow" }, say("web.arrow")),
      last,
    ),
    element(
      "span",
      { class: "facts" },
      levelBadge(level, levels),
      element("span", { class: "status" }, status),
    ),
  );
  return element("li", {}, card);
}

function drawList(entries, levels) {
  const unsolved = entries.filter(({ game }) => !game.isSolved);
  const [count, solved] = [entries.length, entries.length - unsolved.length];
  const next = unsolved.find(({ game }) => game.isStarted) ?? unsolved[0];
  byId("list").replaceChildren(...entries.map((entry) => listCard(entry, levels)));
  byId("tally").textContent = say("play.list.tally", { solved: numeral(solved), count });
  Object.assign(byId("meter"), { max: count, value: solved });
  byId("resume").hidden = !next;
  if (next) {
    byId("resume").href = next.link;
    const key = next.game.isStarted ? "play.list.continue" : "play.list.start";
    byId("resume").textContent = say(key, { number: next.number });
  }
}
