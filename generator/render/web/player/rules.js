// What is wrong with a ladder. The codes and their order are those of models/validator.py, and
// tests/data/validator-cases.json holds the two to the same results.

const BLANK = ".";

function isWhole(row) {
  return !row.includes(BLANK);
}

function changedPositions(before, after) {
  const old = lettersOf(before);
  return lettersOf(after).flatMap((letter, position) =>
    letter === old[position] ? [] : [position],
  );
}

function fits(word, row) {
  const [letters, shown] = [lettersOf(word), lettersOf(row)];
  return (
    letters.length === shown.length &&
    shown.every((letter, position) => letter === BLANK || letter === letters[position])
  );
}

/** The positions that the step into a row changes; none while either word is unfinished. */
function stepInto(ladder, row) {
  const isMade = row > 0 && isWhole(ladder[row - 1]) && isWhole(ladder[row]);
  return isMade ? changedPositions(ladder[row - 1], ladder[row]) : [];
}

/**
 * What is wrong with one finished row, given the rows above it, which need not be finished.
 * `earlier` is the row that had the same word, or that changed the same position.
 */
function faultAt(ladder, row, rule, words) {
  const word = ladder[row];
  if (words && !words.has(word)) return { row, code: "not-a-word" };
  if (ladder.indexOf(word) < row) return { row, code: "repeat", earlier: ladder.indexOf(word) };
  const positions = stepInto(ladder, row);
  if (positions.length > 1) return { row, code: "many-changes", count: positions.length };
  if (rule !== "full-change" || positions.length === 0) return null;
  const [position] = positions;
  for (let earlier = 1; earlier < row; earlier++) {
    const step = stepInto(ladder, earlier);
    if (step.length === 1 && step[0] === position) {
      return { row, code: "changed-again", position, earlier };
    }
  }
  return null;
}

/** The first fault from the top of a filled ladder, or null for an answer. */
function firstFault(ladder, rule, words, rows) {
  if (rows && rows.length !== ladder.length) return { row: 0, code: "row-count" };
  const length = lettersOf(ladder[0]).length;
  for (const [row, word] of ladder.entries()) {
    if (lettersOf(word).length !== length) return { row, code: "length" };
    if (rows && !fits(word, rows[row])) return { row, code: "misfit" };
    const fault = faultAt(ladder, row, rule, words);
    if (fault) return fault;
  }
  const changed = new Set(ladder.flatMap((_, row) => stepInto(ladder, row)));
  return rule === "full-change" && changed.size < length ? { row: 0, code: "unchanged" } : null;
}
