// One puzzle in play: its letters, its hints and how they stand. Nothing here touches the page.

const Stage = { NONE: 0, POSITION: 1, LETTER: 2, WORD: 3 };

class Game {
  constructor(puzzle, words, progress) {
    this.puzzle = puzzle;
    this.words = words;
    this.length = lettersOf(puzzle.rows[0]).length;
    this.rowsToFill = [...puzzle.rows.keys()].filter((row) => !isWhole(puzzle.rows[row]));
    this.restore(progress);
  }

  get progress() {
    return { rows: [...this.rows], hints: [...this.hints] };
  }

  restore({ rows, hints }) {
    this.rows = [...rows];
    this.hints = [...hints];
  }

  clear() {
    this.restore({ rows: this.puzzle.rows, hints: this.hints.map(() => Stage.NONE) });
  }

  get isStarted() {
    return (
      this.hints.some(Boolean) || this.rows.some((text, row) => text !== this.puzzle.rows[row])
    );
  }

  get isSolved() {
    const { rule, rows } = this.puzzle;
    return this.rows.every(isWhole) && !firstFault(this.rows, rule, this.words, rows);
  }

  isPrinted(row, position) {
    return lettersOf(this.puzzle.rows[row])[position] !== BLANK;
  }

  letterAt(row, position) {
    return lettersOf(this.rows[row])[position];
  }

  /** Fills or blanks a box, unless its letter is printed. */
  put(row, position, letter) {
    if (this.isPrinted(row, position)) return;
    const letters = lettersOf(this.rows[row]);
    letters[position] = this.spelledAt(position, letter);
    this.rows[row] = letters.join("");
  }

  /** Word lists spell a sigma by its place in the word, whichever was typed. */
  spelledAt(position, letter) {
    if (letter !== "σ" && letter !== "ς") return letter;
    return position === this.length - 1 ? "ς" : "σ";
  }

  /** Each row's fault, or null. One found in a printed row goes to the row that can mend it. */
  faults() {
    const blamed = this.rows.map(() => null);
    for (const [row, word] of this.rows.entries()) {
      const fault = isWhole(word) && faultAt(this.rows, row, this.puzzle.rule, this.words);
      if (!fault) continue;
      const { code, earlier } = fault;
      const involved = code === "repeat" ? [row, earlier] : [row, row - 1, earlier, earlier - 1];
      const mendable = involved.find((each) => this.rowsToFill.includes(each));
      if (mendable !== undefined) blamed[mendable] ??= fault;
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
    this.hints[row] = stage;
    if (stage === Stage.LETTER) this.put(row, position, letter);
    if (stage === Stage.WORD) this.rows[row] = this.puzzle.solution[row];
  }
}
