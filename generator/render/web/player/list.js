// The list of puzzles, with the level and progress of each.

/** A level in words, and as so many pips out of all the levels. */
function levelBadge(level, levels) {
  if (!level) return "";
  const pips = levels.map((_, n) =>
    element("i", n <= levels.indexOf(level) ? { class: "on" } : {}),
  );
  const meter = element("span", { class: "pips", "aria-hidden": true }, ...pips);
  return element("span", { class: "level" }, meter, level);
}

function standing(game) {
  if (game.isSolved) return ["solved", "Solved"];
  if (!game.isStarted) return ["new", "Not started"];
  return ["started", `${game.goodRows().length} of ${counted(game.rowsToFill.length, "row")}`];
}

function listCard({ game, number, link }, levels) {
  const { rows, level } = game.puzzle;
  const [first, last] = [rows[0], rows.at(-1)].map((row) =>
    element("bdi", {}, isWhole(row) ? capitals(row) : "?"),
  );
  const arrow = element("span", { class: "arrow", role: "img", "aria-label": "to" }, " → ");
  const [state, status] = standing(game);
  const card = element(
    "a",
    { class: "card", href: link, "data-state": state },
    element("span", { class: "number" }, spoken("Puzzle "), number),
    element("span", { class: "ends" }, first, arrow, last),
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
  const solved = entries.length - unsolved.length;
  const next = unsolved.find(({ game }) => game.isStarted) ?? unsolved[0];
  byId("list").replaceChildren(...entries.map((entry) => listCard(entry, levels)));
  byId("tally").textContent = `${numeral(solved)} of ${numeral(entries.length)} solved`;
  Object.assign(byId("meter"), { max: entries.length, value: solved });
  byId("resume").hidden = !next;
  if (next) {
    byId("resume").href = next.link;
    byId("resume").textContent =
      `${next.game.isStarted ? "Continue" : "Start"} puzzle ${next.number}`;
  }
}
