// Connects the controls to the replay.

// Playing gives a level about this long, so that a large search does not take an hour.
const LEVEL_MS = 5000;
const SLOWEST_MS = 900;
const FASTEST_MS = 80;

const data = pageData();
const replay = new Replay(data);
const rows = replay.levels.map((_, level) => new LevelRow(replay, level));

let frame = 0;
let timer = null;

function show(wanted) {
  frame = Math.min(Math.max(wanted, 0), replay.lastFrame);
  const state = replay.at(frame);
  if (state.isOver) pause();
  for (const row of rows) row.draw(state);
  const counter = `${numeral(frame)} of ${numeral(replay.lastFrame)}`;
  byId("counter").textContent = counter;
  byId("slider").value = frame;
  byId("slider").setAttribute("aria-valuetext", counter);
  byId("narration").textContent = narrate(data, replay, state);
  byId("narration").className = !state.isOver ? "" : data.ladder.length ? "found" : "failed";
  for (const id of ["reset", "back"]) setAvailable(byId(id), frame > 0);
  for (const id of ["step", "skip"]) setAvailable(byId(id), !state.isOver);
  if (frame > 0) follow(state);
}

/** Scrolls the words that this frame is about into the space below the controls. */
function follow(state) {
  document.documentElement.style.scrollPaddingTop = `${byId("console").offsetHeight}px`;
  const roles = state.traced.length ? [".traced"] : [".fresh", ".reached", ".current"];
  for (const role of roles)
    byId("levels").querySelector(role)?.scrollIntoView({ block: "nearest" });
}

function goTo(wanted) {
  pause();
  show(wanted);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = "Play";
  byId("narration").setAttribute("aria-live", "polite");
}

function play() {
  if (frame === replay.lastFrame) show(0);
  byId("play").textContent = "Pause";
  // A screen reader could not keep up, so it hears only where playing stops.
  byId("narration").setAttribute("aria-live", "off");
  tick();
}

function tick() {
  const level = replay.levels[replay.levelOf(frame)];
  const frames = frame < replay.turns ? level.to - level.from : replay.lastFrame - replay.turns;
  const delay = Math.min(Math.max(LEVEL_MS / frames, FASTEST_MS), SLOWEST_MS);
  const stride = Math.max(Math.round((frames * delay) / LEVEL_MS), 1);
  const next = Math.min(frame + stride, replay.endOfLevel(frame));
  timer = setTimeout(tick, next === replay.turns ? SLOWEST_MS : delay);
  show(next);
}

byId("title").textContent = `${capitals(data.begin)} to ${capitals(data.end)}`;
byId("source").textContent = `The words are from the list “${data.list}”.`;
byId("unlisted").textContent = caveat(data);
byId("unlisted").hidden = data.unlisted.length === 0;
for (const row of rows) byId("levels").append(row.item);
byId("slider").max = replay.lastFrame;
byId("slider").addEventListener("input", (event) => goTo(event.target.valueAsNumber));
byId("reset").addEventListener("click", () => goTo(0));
byId("back").addEventListener("click", () => goTo(frame - 1));
byId("step").addEventListener("click", () => goTo(frame + 1));
byId("skip").addEventListener("click", () => goTo(replay.endOfLevel(frame)));
byId("play").addEventListener("click", () => (timer === null ? play() : pause()));
addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(frame + move);
});
show(0);
