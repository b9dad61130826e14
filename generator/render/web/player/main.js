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
  const isBroken = location.hash !== "";
  byId("broken-link").hidden = !isBroken;
  drawList(entries, data.levels);
  if (left && !isBroken) byId("list").children[left.number - 1].firstChild.focus();
}

function showPuzzle() {
  const { game, number } = current;
  const kind = data.kinds[game.puzzle.kind];
  document.title = say("play.puzzle_title", { number, title: isolated(data.title) });
  byId("heading").textContent = say("play.puzzle", { number });
  byId("kind").textContent = kind.name;
  byId("level").replaceChildren(levelBadge(game.puzzle.level, data.levels));
  byId("instructions").textContent = kind.instructions;
  drawExample(kind.example);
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
  if (entry) link.href = entry.link;
  else link.removeAttribute("href");
}

function drawPuzzle() {
  const { game, number } = current;
  const { isSolved } = game;
  board.draw();
  byId("puzzle").classList.toggle("solved", isSolved);
  byId("outcome").hidden = !isSolved;
  byId("cleared").hidden = !cleared;
  byId("hint").textContent = say(HINT_BUTTON[isSolved ? Stage.NONE : game.nextHint().stage]);
  setAvailable(byId("hint"), !isSolved);
  setAvailable(byId("clear"), game.isStarted);
  if (isSolved) {
    const onward = [...entries.slice(number), ...entries.slice(0, number)];
    const next = onward.find((entry) => !entry.game.isSolved);
    byId("success").textContent = successMessage(game);
    byId("next").href = next?.link ?? "#";
    byId("next").textContent = say(next ? "play.next" : "play.back_to_list");
  }
}

function saveAndDraw() {
  const problem = saveProgress(current.game.puzzle, current.game.progress);
  const notice = byId("unsaved");
  notice.hidden = !problem;
  const message = problem ? say(`play.unsaved.${problem}`) : "";
  // Setting the same text again would have it read aloud at every key.
  if (notice.textContent !== message) notice.textContent = message;
  drawPuzzle();
}

function announce(text) {
  byId("announcer").textContent = text;
}

function afterEdit(row) {
  const [{ game }, { refusal }] = [current, board.pen];
  cleared = null;
  saveAndDraw();
  announce(refusal ? aboutRow(row, refusalMessage(refusal, game)) : verdictOn(game, row));
}

function giveHint() {
  const { game } = current;
  if (game.isSolved) return;
  const hint = game.nextHint();
  const { row } = hint;
  game.takeHint(hint);
  cleared = null;
  saveAndDraw();
  const said = hintMessage(game, row) || say("play.hint.word", { word: game.rows[row] });
  announce(sentences(aboutRow(row, said), game.isSolved && successMessage(game)));
  board.place(cursorAfterHint(game, row));
  if (game.isSolved) byId("next").focus();
  board.reveal(row);
}

/** Someone halfway through the hinted row goes on from where they were. */
function cursorAfterHint(game, row) {
  const { pen } = board;
  if (game.rows[row] === game.puzzle.solution[row]) return pen.firstToDo();
  const isHalfway = pen.box.row === row && game.hasOwnLetters(row) && !isWhole(game.rows[row]);
  return isHalfway ? pen.box : { row, position: 0 };
}

function startAgain() {
  const { game } = current;
  if (!game.isStarted) return;
  cleared = game.progress;
  game.clear();
  saveAndDraw();
  board.place(board.pen.firstToDo());
  announce(say("play.cleared"));
}

function undo() {
  catchUp();
  if (!cleared) return;
  const hadFocus = document.activeElement === byId("undo");
  current.game.restore(cleared);
  cleared = null;
  saveAndDraw();
  board.place(board.pen.firstToDo());
  if (hadFocus) board.focus();
  announce(say("play.undone"));
}

/** Takes in what other tabs have saved. That ends the chance to undo, which would overwrite it. */
function catchUp() {
  const changed = [...gamesById.values()].filter((game) => isChangedElsewhere(game.puzzle));
  if (changed.length === 0) return;
  for (const game of changed) game.restore(loadProgress(game.puzzle));
  if (changed.includes(current?.game)) {
    cleared = null;
    board.pen.moveTo(board.pen.box);
  }
  if (current) drawPuzzle();
  else drawList(entries, data.levels);
}

/** A key that is pressed outside the ladder, and means nothing there, goes to the cursor's box. */
function catchStrayKey(event) {
  const { key, target } = event;
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // both together are AltGr
  if (!current || isShortcut || target.matches("input.box")) return;
  if (key === "Enter" && !target.matches("a, button, summary")) {
    event.preventDefault();
    if (current.game.isSolved) byId("next").focus();
    else board.focus();
  } else if (current.game.isSolved) {
    return;
  } else if (/^(\S|Dead|Process)$/u.test(key)) {
    board.focus(); // the browser then gives the letter to that box
  } else if (/^(Arrow|Backspace|Delete)/.test(key) && !event.altKey && !target.closest("footer")) {
    event.preventDefault();
    board.focus();
    board.press(key);
  }
}

/** The first tap may have changed what is under the finger, so the second of a pair is dropped. */
function dropSecondTap(event) {
  if (event.detail < 2 || !event.target.closest("a:not(.turn), button")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** For a phone that is turned, or whose keyboard comes up. */
function keepCursorInView() {
  if (current && board.hasFocus) board.reveal();
}

byId("title").textContent = byId("running-title").textContent = data.title;
byId("referee").textContent = say("play.referee", { list: isolated(data.referee) });
for (const [id, action] of Object.entries({ hint: giveHint, clear: startAgain, undo })) {
  byId(id).addEventListener("click", action);
  // A click leaves the focus in its box, so typing goes on and a phone's keyboard stays up.
  byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}
addEventListener("click", dropSecondTap, { capture: true });
addEventListener("keydown", catchStrayKey);
addEventListener("resize", keepCursorInView);
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp); // a page that Back returns to has heard no storage events
addEventListener("hashchange", route);
route();
