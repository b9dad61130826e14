// What the player is told. Rows and letters are numbered from 1, as they are on the page.

const HINT_BUTTON = {
  [Stage.POSITION]: "Hint: position",
  [Stage.LETTER]: "Hint: letter",
  [Stage.WORD]: "Hint: word",
};

const UNSAVED = {
  blocked: "This browser is not saving your progress, so it will be lost when you leave the page.",
  newer:
    "A newer version of this page has saved progress on this puzzle." +
    " That is kept, and what you type here is not saved.",
};

function faultMessage(fault, ladder) {
  const word = capitals(ladder[fault.row]);
  if (fault.code === "not-a-word") return `${word} is not in the word list.`;
  if (fault.code === "repeat") return `${word} is used twice.`;
  const step = `${capitals(ladder[fault.row - 1])} to ${word}`;
  if (fault.code === "many-changes") return `${step} changes ${fault.count} letters, not one.`;
  return `${step} changes position ${fault.position + 1}, which has already changed.`;
}

/** What the hints on a row have said, for as long as the row still needs them. */
function hintMessage(game, row) {
  const [stage, answer] = [game.hints[row], game.puzzle.solution[row]];
  if (stage === Stage.NONE || game.rows[row] === answer) return "";
  if (stage === Stage.WORD) return `The word is ${capitals(answer)}.`;
  const position = game.hintedPosition(row);
  const letter = capitals(lettersOf(answer)[position]);
  const lead = isWhole(game.rows[row]) ? `The word is not ${capitals(game.rows[row])}. ` : "";
  if (stage === Stage.LETTER) return `${lead}The letter in position ${position + 1} is ${letter}.`;
  return `${lead}Position ${position + 1} changes${row ? "" : " in the next row"}.`;
}

function successMessage(game) {
  const hinted = game.hints.filter(Boolean).length;
  return hinted ? `Solved, with hints on ${counted(hinted, "row")}.` : "Solved, with no hints!";
}

/** A row as it is read aloud. Capitals would be taken for an abbreviation. */
function readAloud(text) {
  if (isWhole(text)) return text;
  return lettersOf(text)
    .map((letter) => (letter === BLANK ? "blank" : letter))
    .join(" ");
}
