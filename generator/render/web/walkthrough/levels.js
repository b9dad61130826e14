// Draws one level of the search as a row of words.

const FOLD_OVER = 40;
const KEPT_WHEN_FOLDED = 6;

const ROLE_NAMES = {
  current: "being expanded",
  fresh: "just queued",
  reached: "end word",
  traced: "on the ladder",
};

class LevelRow {
  constructor(replay, level) {
    Object.assign(this, { replay, level }, replay.levels[level]);
    this.isUnfolded = false;
    this.size = element("span", { class: "size" });
    this.words = element("ul", { class: "words" });
    this.toggle = element("button", { class: "fold", type: "button" });
    this.toggle.addEventListener("click", () => {
      this.isUnfolded = !this.isUnfolded;
      this.draw(this.state);
    });
    const heading = element("h2", {}, `Level ${level}`);
    const label = element("div", { class: "label" }, heading, this.size, this.toggle);
    this.item = element("li", { class: "level" }, label, this.words);
  }

  roleOf(place, state) {
    if (place === this.replay.end && state.isReached) return "reached";
    if (place === this.replay.ladder[this.level] && this.isTraced(state)) return "traced";
    if (place === state.current) return "current";
    if (place >= state.firstFresh) return "fresh";
    return place < state.expanded ? "done" : "waiting";
  }

  isTraced(state) {
    return this.level >= this.replay.ladder.length - state.traced.length;
  }

  draw(state) {
    this.state = state;
    const within = (place) => Math.min(Math.max(place, this.from), this.to);
    const count = within(state.seen) - this.from;
    const bounds = [state.expanded, state.current ?? state.expanded, state.firstFresh].map(within);
    // A step changes two or three rows, and the others may hold thousands of words.
    const look = [count, bounds, state.isReached, this.isTraced(state), this.isUnfolded].join();
    if (look === this.look) return;
    this.look = look;
    this.item.hidden = count === 0;
    this.item.classList.toggle("on-ladder", state.traced.length > 0 && this.isTraced(state));
    this.size.textContent = counted(count, "word");
    this.toggle.hidden = count <= FOLD_OVER;
    this.toggle.replaceChildren(
      this.isUnfolded ? "Fold" : "Show all",
      spoken(` level ${this.level}`),
    );
    this.toggle.setAttribute("aria-expanded", this.isUnfolded);
    this.words.replaceChildren(this.chips(state, count));
  }

  /** A folded level keeps its first words and those that matter now, and counts the rest. */
  chips(state, count) {
    const isFolded = count > FOLD_OVER && !this.isUnfolded;
    const chips = document.createDocumentFragment();
    let skipped = 0;
    const closeGap = () => {
      if (skipped) chips.append(element("li", { class: "gap" }, `${numeral(skipped)} more`));
      skipped = 0;
    };
    for (let n = 0; n < count; n++) {
      const role = this.roleOf(this.from + n, state);
      if (isFolded && n >= KEPT_WHEN_FOLDED && !(role in ROLE_NAMES)) {
        skipped++;
        continue;
      }
      closeGap();
      const word = element("bdi", {}, capitals(this.replay.words[this.from + n]));
      const name = role in ROLE_NAMES ? spoken(`, ${ROLE_NAMES[role]}`) : "";
      chips.append(element("li", { class: `word ${role}` }, word, name));
    }
    closeGap();
    return chips;
  }
}
