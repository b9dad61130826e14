// Says in words what each frame shows.

const MOST_NAMED = 6;

function narrate(data, replay, state) {
  const named = (place) => capitals(replay.words[place]);
  if (state.frame === 0) return `The queue starts with one word, ${named(0)}.`;
  if (state.isOver) return data.ladder.length ? success(data) : failure(data);
  if (state.current === null) {
    const [from, to] = state.traced.map(named);
    return `Tracing back: ${to} was queued by ${from}.`;
  }
  const fresh = replay.words.slice(state.firstFresh, state.seen).map(capitals);
  const expanding = `Expanding ${named(state.current)}`;
  if (state.isReached) return `${expanding} reaches ${named(replay.end)}, so the search stops.`;
  const waiting = `The queue holds ${counted(state.seen - state.expanded, "word")}.`;
  if (fresh.length === 0) return `${expanding} finds no new word. ${waiting}`;
  const list = fresh.length > MOST_NAMED ? counted(fresh.length, "word") : fresh.join(", ");
  return `${expanding} queues ${list}. ${waiting}`;
}

function success({ ladder, count }) {
  if (ladder.length === 1) return "The start is the end, so the ladder is one word and no steps.";
  const which = count === "1" ? "The only shortest ladder" : `One of ${count} shortest ladders`;
  const size = `${counted(ladder.length, "word")}, ${counted(ladder.length - 1, "step")}`;
  const shown = ladder.length > 12 ? [...ladder.slice(0, 3), "…", ...ladder.slice(-3)] : ladder;
  return `${which} (${size}): ${shown.map(capitals).join(" → ")}.`;
}

function failure({ begin, end, list, unlisted, words }) {
  const cause = unlisted.includes(end)
    ? `${capitals(end)} is not in “${list}”`
    : `the queue ran out after ${counted(words.length, "word")}`;
  return `No ladder from ${capitals(begin)} to ${capitals(end)}: ${cause}.`;
}

/** What to know beforehand about an end that the list lacks. */
function caveat({ begin, end, list, unlisted }) {
  if (unlisted.includes(end))
    return `${capitals(end)} is not in “${list}”, so no ladder ends there.`;
  return unlisted.length ? `${capitals(begin)} is not in “${list}”, but a start need not be.` : "";
}
