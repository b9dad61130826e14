// What the player is told. Rows and letters are numbered from 1, as they are on the page.

const HINT_BUTTON = {
  [Stage.NONE]: "play.hint.none",
  [Stage.POSITION]: "play.hint.take_position",
  [Stage.LETTER]: "play.hint.take_letter",
  [Stage.WORD]: "play.hint.take_word",
};

/** Why a row is wrong. `blamed` is the row that has the cross. */
function faultMessage(fault, ladder, blamed) {
  const word = shownWord(ladder[fault.row]);
  if (fault.code === "not-a-word") return say("play.fault.not_a_word", { word });
  if (fault.code === "not-the-clue") return say("play.fault.not_the_clue", { word });
  if (fault.code === "repeat") return say("play.fault.repeat", { word });
  const step = (row) => ({ before: shownWord(ladder[row - 1]), after: shownWord(ladder[row]) });
  if (fault.code === "many-changes")
    return say("play.fault.many_changes", { ...step(fault.row), count: fault.count });
  const position = fault.position + 1;
  return blamed < fault.row - 1
    ? say("play.fault.changed_later", { ...step(fault.earlier), position })
    : say("play.fault.changed_again", { ...step(fault.row), position });
}

/** Why typed letters were not taken. */
function refusalMessage({ row, code, word, position }, game) {
  if (code === "no-room") return say("play.fault.no_room");
  const letter = shownWord(game.letterAt(row, position));
  return say("play.fault.misfit", { word: shownWord(word), position: position + 1, letter });
}

/** What the hints on a row have said, for as long as the row still needs them. */
function hintMessage(game, row) {
  const [stage, answer] = [game.hints[row], game.puzzle.solution[row]];
  if (stage === Stage.NONE || game.rows[row] === answer) return "";
  if (stage === Stage.WORD) return say("play.hint.word", { word: shownWord(answer) });
  const place = game.hintedPosition(row);
  const position = place + 1;
  return sentences(
    isWhole(game.rows[row]) && say("play.hint.not_word", { word: shownWord(game.rows[row]) }),
    stage === Stage.LETTER
      ? say("play.hint.letter", { position, letter: shownWord(lettersOf(answer)[place]) })
      : say(row ? "play.hint.position" : "play.hint.position_below", { position }),
  );
}

function successMessage(game) {
  const count = game.hintedRows;
  return count ? say("play.solved_with_hints", { count }) : say("play.solved");
}

function aboutRow(row, message) {
  return say("play.spoken.about_row", { row: row + 1, message });
}

/** How the puzzle stands after a change to a row, which can also show up a fault in another. */
function verdictOn(game, row) {
  if (game.isSolved) return successMessage(game);
  if (!isWhole(game.rows[row])) return "";
  const faults = game.faults();
  const wrong = faults[row] ? row : faults.findIndex(Boolean);
  return sentences(
    !faults[row] && say("play.spoken.fits", { word: game.rows[row] }),
    wrong >= 0 && aboutRow(wrong, faultMessage(faults[wrong], game.rows, wrong)),
  );
}

function boxLabel(game, row, position) {
  const values = { row: row + 1, position: position + 1 };
  if (game.isPrinted(row, position)) return say("play.spoken.printed_box", values);
  return say(game.isFixed(row, position) ? "play.spoken.hinted_box" : "play.spoken.box", values);
}

/** The cursor never visits a printed word, so a row's label tells of the words next to it. */
function rowLabel({ rows, rowsToFill }, row) {
  const [above, below] = [rows[row - 1], rows[row + 1]].map(
    (word) => rowsToFill.includes(row) && word && isWhole(word) && word,
  );
  const values = { row: row + 1, rows: rows.length, letters: readAloud(rows[row]), above, below };
  if (above) return say(below ? "play.spoken.row_between" : "play.spoken.row_after", values);
  return say(below ? "play.spoken.row_before" : "play.spoken.row", values);
}

/** A row as it is read aloud. Capitals would be taken for an abbreviation. */
function readAloud(text) {
  if (isWhole(text)) return text;
  return lettersOf(text)
    .map((letter) => (letter === BLANK ? say("play.spoken.blank") : letter))
    .join(" ");
}
