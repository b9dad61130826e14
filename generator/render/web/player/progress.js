// Saved progress, in the format that docs/web.md describes and every later release must open.
// Each puzzle has a record of its own, so that two sets or two tabs cannot undo each other's work.

const PROGRESS_PREFIX = "word-ladder-progress:";
const PROGRESS_VERSION = 1;

/** Whatever record is stored, of any version; an empty one if none can be read. */
function storedRecord(id) {
  try {
    const record = JSON.parse(localStorage.getItem(PROGRESS_PREFIX + id));
    return record?.constructor === Object ? record : {};
  } catch {
    return {};
  }
}

/** A puzzle's saved rows and hints. Entries that do not suit the puzzle are passed over. */
function loadProgress(puzzle) {
  const stored = storedRecord(puzzle.id);
  const record = stored.version === PROGRESS_VERSION ? stored : {};
  return {
    rows: puzzle.rows.map((printed, row) => {
      const saved = record.rows?.[row];
      const isRow = typeof saved === "string" && /^[\p{L}\p{M}.]+$/u.test(saved);
      return isRow && fits(saved, printed) ? saved : printed;
    }),
    hints: puzzle.rows.map((_, row) => {
      const stage = record.hints?.[row];
      return [1, 2, 3].includes(stage) ? stage : 0;
    }),
  };
}

/** Returns why it could not be saved, "newer" or "blocked", or null if it was. */
function saveProgress(puzzle, { rows, hints }) {
  const stored = storedRecord(puzzle.id);
  if (stored.version > PROGRESS_VERSION) return "newer";
  try {
    const record = { ...stored, version: PROGRESS_VERSION, rows, hints };
    localStorage.setItem(PROGRESS_PREFIX + puzzle.id, JSON.stringify(record));
    return null;
  } catch {
    return "blocked";
  }
}

/** Calls back with a puzzle's id when another tab saves it. */
function onProgressElsewhere(callback) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PROGRESS_PREFIX)) callback(key.slice(PROGRESS_PREFIX.length));
  });
}
