// The worked example that goes with a kind's rule. Its words are not in the set's alphabet.

function drawExample({ rows, solution, working }) {
  const rungs = solution.map((word, row) => {
    const [printed, changed] = [lettersOf(rows[row]), stepInto(solution, row)];
    const boxes = lettersOf(word).map((letter, position) => {
      const box = element("span", { class: "sample" }, capitals(letter, false));
      box.classList.toggle("printed", printed[position] !== BLANK);
      box.classList.toggle("changed", changed.includes(position));
      return box;
    });
    return element("div", { role: "img", "aria-label": word, dir: directionOf(word) }, ...boxes);
  });
  byId("example-ladder").replaceChildren(...rungs);
  byId("working").replaceChildren(...working.map((line) => element("p", {}, line)));
}
