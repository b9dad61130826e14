// Draws a game as a ladder of boxes, and moves the cursor through it.

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

class Board {
  /**
   * `on.edit(row)` follows each change to the game, and must draw the board. `on.hint()` asks for
   * a hint, and `on.leave()` to go on from a solved puzzle.
   */
  constructor(list, game, waitsForCommit, on) {
    this.game = game;
    this.on = on;
    this.waitsForCommit = waitsForCommit;
    this.isRightToLeft = RIGHT_TO_LEFT.test(game.puzzle.solution[0]);
    this.cursor = this.firstBlank();
    this.lastTyped = null;
    this.rungs = game.rows.map((_, row) => this.buildRung(row));
    list.style.setProperty("--letters", game.length);
    list.classList.toggle("clued", game.puzzle.clues.some(Boolean));
    list.classList.toggle("tall", game.rows.length > 8);
    list.replaceChildren(...this.rungs.map((rung) => rung.item));
  }

  buildRung(row) {
    const { game } = this;
    const isToFill = game.rowsToFill.includes(row);
    const boxes = lettersOf(game.rows[row]).map((letter, position) =>
      isToFill
        ? this.buildInput(row, position)
        : element("span", { class: "box printed" }, capitals(letter)),
    );
    const group = element(
      "div",
      { class: "boxes", role: isToFill ? "group" : "img", dir: this.isRightToLeft ? "rtl" : "ltr" },
      ...boxes,
    );
    const number = element("span", { class: "number", "aria-hidden": true }, row + 1);
    const mark = element("span", { class: "mark", "aria-hidden": true });
    const clue = element("p", { class: "clue", dir: "auto" }, game.puzzle.clues[row] ?? "");
    const fault = element("p", { class: "fault" });
    const hint = element("p", { class: "hint" });
    const notes = element("div", { class: "notes", id: `notes-${row}` }, clue, fault, hint);
    if (isToFill) group.setAttribute("aria-describedby", notes.id);
    const item = element("li", { class: "rung" }, number, group, mark, notes);
    return { item, group, boxes, mark, fault, hint, isToFill };
  }

  buildInput(row, position) {
    const isGiven = this.game.isPrinted(row, position);
    // A given is not `readonly`, because a phone would put its keyboard away on reaching one.
    const input = element("input", {
      class: isGiven ? "box printed" : "box",
      type: "text",
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: false,
      enterkeyhint: "next",
      "aria-label": `Row ${row + 1}, letter ${position + 1}${isGiven ? ", printed" : ""}`,
    });
    input.addEventListener("focus", () => {
      this.cursor = { row, position };
      this.drawCursor();
    });
    listenToBox(input, this.waitsForCommit, {
      text: (text) => this.type(text),
      erase: () => this.erase(),
      key: (name) => this.press(name),
    });
    return input;
  }

  draw() {
    const { game } = this;
    const [faults, good, isSolved] = [game.faults(), game.goodRows(), game.isSolved];
    for (const [row, rung] of this.rungs.entries()) {
      const [fault, isGood] = [faults[row], good.includes(row)];
      const step = stepInto(game.rows, row);
      const changed = step.length === 1 && !fault && !faults[row - 1] ? step[0] : null;
      const hinted = game.hints[row] && !isSolved ? game.hintedPosition(row) : null;
      rung.item.dataset.state = fault ? "wrong" : isGood ? "good" : "";
      rung.mark.textContent = fault ? "✕" : isGood ? "✓" : "";
      rung.fault.textContent = fault ? faultMessage(fault, game.rows) : "";
      rung.hint.textContent = isSolved ? "" : hintMessage(game, row);
      rung.group.setAttribute("aria-label", this.label(row));
      for (const [position, box] of rung.boxes.entries()) {
        box.classList.toggle("changed", position === changed);
        box.classList.toggle("hinted", position === hinted);
        if (!rung.isToFill) continue;
        box.value = capitals(game.letterAt(row, position)).replace(BLANK, "");
        box.setAttribute("aria-invalid", Boolean(fault));
      }
    }
    this.drawCursor();
  }

  /** The cursor never visits a printed word, so a row's label tells of the words next to it. */
  label(row) {
    const { rows } = this.game;
    const own = `Row ${row + 1} of ${rows.length}: ${readAloud(rows[row])}`;
    if (!this.rungs[row].isToFill) return own;
    const neighbours = [
      ["after", rows[row - 1]],
      ["before", rows[row + 1]],
    ]
      .filter(([, word]) => word && isWhole(word))
      .map((pair) => pair.join(" "));
    return [own, ...neighbours].join(", ");
  }

  /** The ladder is one stop for the Tab key, so that the buttons are one key from any box. */
  drawCursor() {
    for (const row of this.game.rowsToFill) {
      for (const [position, box] of this.rungs[row].boxes.entries()) {
        box.tabIndex = row === this.cursor.row && position === this.cursor.position ? 0 : -1;
      }
    }
  }

  /** The start of the first unfinished row. */
  firstBlank() {
    const { rowsToFill, rows } = this.game;
    return { row: rowsToFill.find((row) => !isWhole(rows[row])) ?? rowsToFill[0], position: 0 };
  }

  /** Moves the cursor, if there is a box there. */
  focus({ row, position } = this.cursor) {
    const box = this.rungs[row]?.boxes[position];
    if (!box) return;
    this.cursor = { row, position };
    box.focus({ preventScroll: true });
    this.reveal(row);
  }

  /** Moves the cursor without taking the focus from anything outside the ladder. */
  place(box) {
    this.cursor = box;
    this.drawCursor();
    if (document.activeElement.matches("input.box")) this.focus();
  }

  reveal(row) {
    this.rungs[row].item.scrollIntoView({ block: "nearest" });
  }

  /** The next row to fill, below (1) or above (-1). */
  rowBeside(row, direction) {
    const { rowsToFill } = this.game;
    return rowsToFill[rowsToFill.indexOf(row) + direction];
  }

  /** The next box in reading order, forward (1) or back (-1); null at either end. */
  boxBeside({ row, position }, direction) {
    const { length } = this.game;
    const next = position + direction;
    if (next >= 0 && next < length) return { row, position: next };
    const other = this.rowBeside(row, direction);
    return other === undefined ? null : { row: other, position: (next + length) % length };
  }

  /** Like `boxBeside`, but the cursor stays in a wrong row, where Backspace can mend it. */
  boxAfterTyping(box) {
    const next = this.boxBeside(box, 1);
    return next?.row !== box.row && this.game.faults()[box.row] ? null : next;
  }

  type(text) {
    const letters = typedLetters(text);
    for (const letter of letters) {
      // Someone who goes on to type the printed last word should not spoil a solved ladder.
      if (!this.addAccent(letter) && !this.game.isSolved) this.typeLetter(letter);
    }
    this.finishEdit(letters.length ? this.lastTyped?.row : undefined);
    if (text === "?") this.on.hint();
  }

  /** A given may be typed or left out: any other letter goes on to the next box. */
  typeLetter(letter) {
    const { game } = this;
    const refuses = ({ row, position }) =>
      game.isPrinted(row, position) &&
      game.letterAt(row, position) !== game.spelledAt(position, letter);
    let box = this.cursor;
    while (box && refuses(box)) box = this.boxAfterTyping(box);
    if (!box) return;
    game.put(box.row, box.position, letter);
    this.lastTyped = box;
    this.cursor = this.boxAfterTyping(box) ?? box;
  }

  /** Some keyboards send an accent after its letter. Returns whether this was one. */
  addAccent(mark) {
    if (!this.lastTyped || !/\p{M}/u.test(mark)) return false;
    const { row, position } = this.lastTyped;
    const accented = (this.game.letterAt(row, position) + mark).normalize("NFC");
    if (lettersOf(accented).length > 1) return false;
    this.cursor = this.lastTyped;
    this.typeLetter(accented);
    return true;
  }

  /** Blanks this box or, if there is nothing in it to blank, the one before. */
  erase() {
    const { game } = this;
    let box = this.cursor;
    if (game.letterAt(box.row, box.position) === BLANK) box = this.boxBeside(box, -1);
    while (box && game.isPrinted(box.row, box.position)) box = this.boxBeside(box, -1);
    if (box) {
      game.put(box.row, box.position, BLANK);
      this.cursor = box;
    }
    this.finishEdit(box?.row);
  }

  /** `row` is the one that was edited, if any was. */
  finishEdit(row) {
    if (row === undefined) this.draw();
    else this.on.edit(row);
    this.place(this.cursor);
  }

  /** Returns whether the key means anything here. */
  press(key) {
    const { row, position } = this.cursor;
    const rightward = this.isRightToLeft ? -1 : 1;
    const moves = {
      ArrowLeft: this.boxBeside(this.cursor, -rightward),
      ArrowRight: this.boxBeside(this.cursor, rightward),
      ArrowUp: { row: this.rowBeside(row, -1), position },
      ArrowDown: { row: this.rowBeside(row, 1), position },
      Home: { row, position: 0 },
      End: { row, position: this.game.length - 1 },
    };
    if (key in moves) {
      this.focus(moves[key] ?? this.cursor);
    } else if (key === "Enter") {
      const next = { row: this.rowBeside(row, 1) ?? this.firstBlank().row, position: 0 };
      if (this.game.isSolved) this.on.leave();
      else this.focus(next);
    } else if (key === "Backspace") {
      this.erase();
    } else if (key === "Delete") {
      this.game.put(row, position, BLANK);
      this.finishEdit(row);
    } else {
      return false;
    }
    return true;
  }
}
