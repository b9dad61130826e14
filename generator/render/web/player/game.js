// One puzzle in play: its letters, its hints and how they stand. Nothing here touches the page.

const Stage = { NONE: 0, POSITION: 1, LETTER: 2, WORD: 3 };

class Game {
  constructor(puzzle, words, progress) {
    this.puzzle = puzzle;
    this.words = words;
    this.rowsToFill = [...puzzle.rows.keys()].filter((row) => !isWhole(puzzle.rows[row]));
    this.restore(progress);
  }

  get progress() {
    return { rows: [...this.rows], hints: [...this.hints], earlierHints: [...this.earlierHints] };
  }

  restore({ rows, hints, earlierHints }) {
    this.rows = [...rows];
    this.hints = [...hints];
    this.earlierHints = [...earlierHints];
  }

  /** Hints start again from their first stage, but what they showed cannot be unseen. */
  clear() {
    this.restore({
      rows: this.puzzle.rows,
      hints: this.hints.map(() => Stage.NONE),
      earlierHints: this.hints.map((stage, row) => Math.max(stage, this.earlierHints[row])),
    });
  }

  /** How many rows have ever had a hint. */
  get hintedRows() {
    return this.hints.filter((stage, row) => stage || this.earlierHints[row]).length;
  }

  get isStarted() {
    return (
      this.hints.some(Boolean) || this.rows.some((text, row) => text !== this.puzzle.rows[row])
    );
  }

  get isSolved() {
    const { rule, rows, solution } = this.puzzle;
    if (this.rows.every((word, row) => word === solution[row])) return true;
    if (!this.rows.every(isWhole) || this.rows.some((_, row) => this.missesClue(row))) return false;
    return !firstFault(this.rows, rule, this.words, rows);
  }

  /** Whether a finished row has a clue, and a word that is not its answer. */
  missesClue(row) {
    const [{ clues, solution }, word] = [this.puzzle, this.rows[row]];
    return Boolean(clues[row]) && isWhole(word) && word !== solution[row];
  }

  isPrinted(row, position) {
    return lettersOf(this.puzzle.rows[row])[position] !== BLANK;
  }

  letterAt(row, position) {
    return lettersOf(this.rows[row])[position];
  }

  lengthOf(row) {
    return lettersOf(this.rows[row]).length;
  }

  /** Whether a box holds a letter that is printed, or that a hint gave. */
  isFixed(row, position) {
    if (this.isPrinted(row, position)) return true;
    const stage = this.hints[row];
    const isHinted =
      stage === Stage.WORD || (stage === Stage.LETTER && position === this.hintedPosition(row));
    const answer = lettersOf(this.puzzle.solution[row])[position];
    return isHinted && this.letterAt(row, position) === answer;
  }

  refuses(row, position, letter) {
    const spelled = this.spelledAt(row, position, letter);
    return this.isFixed(row, position) && this.letterAt(row, position) !== spelled;
  }

  /** Whether some listed word begins with these letters and suits the row's fixed ones. */
  canBegin(row, letters) {
    const start = letters.join("");
    const fixed = lettersOf(this.rows[row]).map((each, n) => (this.isFixed(row, n) ? each : BLANK));
    return [...this.words].some((word) => word.startsWith(start) && fits(word, fixed.join("")));
  }

  hasOwnLetters(row) {
    return lettersOf(this.rows[row]).some((letter, n) => letter !== BLANK && !this.isFixed(row, n));
  }

  /** Fills or blanks a box, unless its letter is fixed. */
  put(row, position, letter) {
    if (this.isFixed(row, position)) return;
    const letters = lettersOf(this.rows[row]);
    letters[position] = this.spelledAt(row, position, letter);
    this.rows[row] = letters.join("");
  }

  /**
   * Puts letters along a row, each passing over the boxes that refuse it. Returns the position
   * after the last, or null if they ran out of boxes.
   */
  putLetters(row, from, letters) {
    const length = this.lengthOf(row);
    let position = from;
    for (const letter of letters) {
      while (position < length && this.refuses(row, position, letter)) position++;
      if (position === length) return null;
      this.put(row, position++, letter);
    }
    return position;
  }

  /** Word lists spell a sigma by its place in the word, whichever was typed. */
  spelledAt(row, position, letter) {
    if (letter !== "σ" && letter !== "ς") return letter;
    return position === this.lengthOf(row) - 1 ? "ς" : "σ";
  }

  /**
   * Each row's fault, or null. A fault between rows goes to the lowest of them that differs from
   * the solution, so a right row never has the cross.
   */
  faults() {
    const { rule, solution } = this.puzzle;
    const blamed = this.rows.map(() => null);
    if (this.isSolved) return blamed;
    const differs = (row) => row >= 0 && this.rows[row] !== solution[row];
    for (const [row, word] of this.rows.entries()) {
      const fault = isWhole(word) && faultAt(this.rows, row, rule, this.words);
      if (!fault) continue;
      const { code, earlier } = fault;
      const involved = code === "repeat" ? [row, earlier] : [row, row - 1, earlier, earlier - 1];
      blamed[involved.find(differs) ?? row] ??= fault;
    }
    for (const row of this.rowsToFill) {
      if (this.missesClue(row)) blamed[row] ??= { row, code: "not-the-clue" };
    }
    return blamed;
  }

  /** The finished rows with nothing wrong so far. */
  goodRows() {
    const faults = this.faults();
    return this.rowsToFill.filter((row) => isWhole(this.rows[row]) && !faults[row]);
  }

  /** Where a row of the solution differs from the row above, or for the top row, the one below. */
  hintedPosition(row) {
    return stepInto(this.puzzle.solution, row || 1)[0];
  }

  /**
   * The next hint, for the first row that differs from the solution: "this letter changes" would
   * mislead below a wrong word. A letter that is already in its box is not worth a stage.
   */
  nextHint() {
    const { solution } = this.puzzle;
    const row = this.rowsToFill.find((each) => this.rows[each] !== solution[each]);
    if (row === undefined) return null;
    const position = this.hintedPosition(row);
    const letter = lettersOf(solution[row])[position];
    let stage = Math.min(this.hints[row] + 1, Stage.WORD);
    if (stage === Stage.LETTER && this.letterAt(row, position) === letter) stage = Stage.WORD;
    return { row, position, letter, stage };
  }

  takeHint({ row, position, letter, stage }) {
    const answer = this.puzzle.solution[row];
    this.hints[row] = stage;
    if (stage === Stage.WORD) this.rows[row] = answer;
    if (stage !== Stage.LETTER) return;
    this.put(row, position, letter);
    // With the player's wrong letters it would spell a word that nobody meant, so those go.
    if (isWhole(this.rows[row]) && this.rows[row] !== answer) {
      this.rows[row] = this.puzzle.rows[row];
      this.put(row, position, letter);
    }
  }
}
