// Shows the list or the puzzle that the address names, and connects the buttons.

const data = pageData();
const words = new Set(data.words.split(" "));
const waitsForCommit = RESHAPED.test(data.words);
const hasTouchKeyboard = matchMedia("(pointer: coarse)").matches;

const gamesById = new Map();
const entries = data.puzzles.map((puzzle, index) => {
  // A link holds the id, which outlasts reordering. A puzzle that comes twice is one game.
  const isRepeat = gamesById.has(puzzle.id);
  if (!isRepeat) gamesById.set(puzzle.id, new Game(puzzle, words, loadProgress(puzzle)));
  const number = index + 1;
  return { game: gamesById.get(puzzle.id), number, link: `#${isRepeat ? number : puzzle.id}` };
});

let current = null;
let board = null;
let cleared = null; // the progress that "Start again" took away, until the next edit

function route() {
  const left = current;
  current =
    entries.find(({ link }) => link === location.hash) ??
    entries.find(({ number }) => `#${number}` === location.hash);
  byId("contents").hidden = Boolean(current);
  byId("puzzle").hidden = !current;
  announce("");
  scrollTo(0, 0);
  if (current) showPuzzle();
  else showList(left);
}

function showList(left) {
  document.title = data.title;
  drawList(entries, data.levels);
  if (left) byId("list").children[left.number - 1].firstChild.focus();
}

function showPuzzle() {
  const { game, number } = current;
  const kind = data.kinds[game.puzzle.kind];
  document.title = `Puzzle ${number} · ${data.title}`;
  byId("heading").textContent = `Puzzle ${number}`;
  byId("kind").textContent = kind.name;
  byId("level").replaceChildren(levelBadge(game.puzzle.level, data.levels));
  byId("instructions").textContent = kind.instructions;
  byId("unsaved").hidden = true;
  pointTo(byId("previous"), entries[number - 2]);
  pointTo(byId("following"), entries[number]);
  cleared = null;
  board = new Board(byId("ladder"), game, waitsForCommit, {
    edit: afterEdit,
    hint: giveHint,
    leave: () => byId("next").focus(),
  });
  drawPuzzle();
  // On a phone, a keyboard that came up unasked would cover the rule before it was read.
  if (hasTouchKeyboard || game.isSolved) byId("heading").focus({ preventScroll: true });
  else board.focus();
}

function pointTo(link, entry) {
  link.hidden = !entry;
  if (entry) link.href = entry.link;
}

function drawPuzzle() {
  const { game, number } = current;
  const { isSolved } = game;
  board.draw();
  byId("puzzle").classList.toggle("solved", isSolved);
  byId("success").hidden = byId("next").hidden = !isSolved;
  byId("hint").hidden = isSolved;
  byId("clear").textContent = cleared ? "Undo" : "Start again";
  setAvailable(byId("clear"), Boolean(cleared) || game.isStarted);
  if (isSolved) {
    const onward = [...entries.slice(number), ...entries.slice(0, number)];
    const next = onward.find((entry) => !entry.game.isSolved);
    byId("success").textContent = successMessage(game);
    byId("next").href = next?.link ?? "#";
    byId("next").textContent = next ? "Next puzzle" : "Back to the list";
  } else {
    byId("hint").textContent = HINT_BUTTON[game.nextHint().stage];
  }
}

function saveAndDraw() {
  const problem = saveProgress(current.game.puzzle, current.game.progress);
  const notice = byId("unsaved");
  notice.hidden = !problem;
  // Setting the same text again would have it read aloud at every key.
  if (problem && notice.textContent !== UNSAVED[problem]) notice.textContent = UNSAVED[problem];
  drawPuzzle();
}

function announce(text) {
  byId("announcer").textContent = text;
}

/** How the puzzle stands after a change to a row, which can also spoil the row below. */
function verdictOn(row) {
  const { game } = current;
  if (game.isSolved) return successMessage(game);
  if (!isWhole(game.rows[row])) return "";
  const faults = game.faults();
  const wrong = faults[row] ? row : faults.findIndex(Boolean);
  const good = faults[row] ? "" : `${game.rows[row]} fits so far.`;
  if (wrong < 0) return good;
  return `${good} Row ${wrong + 1}: ${faultMessage(faults[wrong], game.rows)}`.trim();
}

function afterEdit(row) {
  cleared = null;
  saveAndDraw();
  announce(verdictOn(row));
}

function giveHint() {
  const { game } = current;
  if (game.isSolved) return;
  const hint = game.nextHint();
  const { row } = hint;
  game.takeHint(hint);
  cleared = null;
  saveAndDraw();
  const said = hintMessage(game, row) || `The word is ${game.rows[row]}.`;
  announce(`Row ${row + 1}: ${said} ${game.isSolved ? successMessage(game) : ""}`.trim());
  const isRight = game.rows[row] === game.puzzle.solution[row];
  board.place(isRight ? board.firstBlank() : { row, position: 0 });
  if (game.isSolved) byId("next").focus();
  board.reveal(row);
}

function clearOrUndo() {
  const { game } = current;
  if (cleared) {
    game.restore(cleared);
    cleared = null;
  } else if (game.isStarted) {
    cleared = game.progress;
    game.clear();
  } else {
    return;
  }
  saveAndDraw();
  board.place(board.firstBlank());
  announce(cleared ? "The ladder is cleared." : "Your letters are back.");
}

byId("title").textContent = byId("running-title").textContent = data.title;
byId("referee").textContent = `Answers are checked against the word list “${data.referee}”.`;
byId("hint").addEventListener("click", giveHint);
byId("clear").addEventListener("click", clearOrUndo);
// A click on a tool leaves the focus in its box, so typing goes on and a phone's keyboard stays up.
for (const tool of [byId("hint"), byId("clear")]) {
  tool.addEventListener("mousedown", (event) => event.preventDefault());
}
onProgressElsewhere((id) => {
  const game = gamesById.get(id);
  if (!game) return;
  game.restore(loadProgress(game.puzzle));
  if (current) drawPuzzle();
  else drawList(entries, data.levels);
});
addEventListener("hashchange", route);
route();
