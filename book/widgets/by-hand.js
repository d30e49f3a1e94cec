// The puzzle, to be solved with mouse, touch or keyboard.
/* global HanoiPlayer, Parts, Puzzle, createDragging */
/* exported createByHand */

function createByHand() {
  "use strict";
  const { html, button, dim, counted, createBoard, positionAfter } = HanoiPlayer;
  const { LABELS } = Puzzle;

  let n = 3;
  let board = createBoard(LABELS, n, 2);
  /** @type {Move[]} */
  let history = [];
  /** The peg whose top disk is in hand. @type {number | null} */
  let held = null;
  const position = () => positionAfter(Puzzle.start(n), history, history.length).position;

  const pegs = LABELS.map((label) => html("button", { type: "button", "aria-label": `Peg ${label}` }));
  const grips = html("div", { class: "hanoi-grips" }, ...pegs);
  const table = html("div", { class: "hanoi-table" }, board.element, grips);
  const dragging = createDragging(table, pegs, {
    choose,
    lift(peg) {
      held = null;
      lift(peg);
      return held === null ? null : (position()[peg].at(-1) ?? null);
    },
    drop(peg) {
      if (held !== null) drop(held, peg);
    },
  });
  const status = html("p", { role: "status" });
  const count = html("span");
  const undo = button("Undo", () => {
    const move = history.pop();
    held = null;
    if (move) show(`Took back ${Puzzle.describe(move)}.`);
    else restart(n);
  });

  /** @param {string} message @param {"" | "hanoi-good" | "hanoi-bad"} tone @param {Look["refused"]} refused */
  function show(message, tone = "", refused = null) {
    board.draw(position(), { glide: 220, lifted: held, refused });
    dragging.offer(position().map((stack, peg) => (held === null || held === peg ? stack.at(-1) : undefined)));
    status.className = `hanoi-status ${tone}`;
    status.textContent = message;
    count.textContent = `Moves: ${history.length}. Fewest possible: ${Puzzle.fewest(n)}.`;
    pegs.forEach((peg, index) => peg.setAttribute("aria-pressed", `${index === held}`));
    dim(undo, history.length === 0);
  }

  /** @param {number} disks */
  function restart(disks) {
    [n, history, held] = [disks, [], null];
    board = createBoard(LABELS, n, 2);
    table.firstElementChild?.replaceWith(board.element);
    show("Move the tower to C.");
  }

  /** @param {number} from */
  function lift(from) {
    const problem = Puzzle.objection(position(), from, from);
    if (problem) return show(`✗ ${problem}`, "hanoi-bad");
    held = from;
    show(`Disk ${position()[from].at(-1)} is in your hand. Choose its peg.`);
  }

  /** @param {number} from @param {number} to */
  function drop(from, to) {
    held = null;
    const [disk] = position()[from].slice(-1);
    if (from === to) return show(`Disk ${disk} is back on ${LABELS[from]}.`);
    const problem = Puzzle.objection(position(), from, to);
    if (problem) return show(`✗ ${problem}`, "hanoi-bad", { from, to });
    history.push({ disk, from, to });
    if (position()[1].length === n) return show("A whole tower, but on the spare peg. The target is C.");
    if (position()[2].length < n) return show(`Moved ${Puzzle.describe({ disk, from, to })}.`);
    const extra = history.length - Number(Puzzle.fewest(n));
    const verdict = extra === 0 ? "Nobody can do better." : `It can be done in ${extra} fewer.`;
    show(`✓ Solved in ${counted(history.length, "move")}. ${verdict}`, "hanoi-good");
  }

  /** @param {number} peg */
  function choose(peg) {
    if (held === null) lift(peg);
    else drop(held, peg);
  }

  grips.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const peg = LABELS.indexOf(event.key.toUpperCase());
    if (peg >= 0) choose(peg);
    else if (event.key === "Escape" && held !== null) drop(held, held);
  });

  restart(n);
  return [
    Parts.heading("Solve it by hand", Parts.diskChoice(8, n, restart)),
    table,
    status,
    html(
      "div",
      { class: "hanoi-row" },
      count,
      html(
        "div",
        { class: "hanoi-row" },
        undo,
        button("Restart", () => restart(n)),
      ),
    ),
    Parts.hint("Drag a disk, or choose one peg and then another. With a keyboard, tab to a peg and type A, B or C."),
  ];
}
