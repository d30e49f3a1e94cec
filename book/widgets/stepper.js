// The recursive solution one moment at a time: pegs, call stack and recursion tree together.
/* global HanoiPlayer, HanoiCalls, Parts, Puzzle */
/* exported createStepper, createRecursion */

/** The stack, the tree and the commentary of the recursive solution. @param {number} disks */
function createRecursion(disks) {
  "use strict";
  const { html, counted } = HanoiPlayer;
  const { LABELS } = Puzzle;

  const { calls, moves, moments } = Puzzle.recurse(disks);
  const run = HanoiCalls.createRun(calls, moments);

  /** @param {number} call */
  const name = (call) => `${calls[call].n}: ${Puzzle.arrow(calls[call])}`;
  /** @param {number} call */
  const spare = (call) => `, spare ${LABELS[calls[call].aux]}`;

  /** Which of the three steps a call has reached. @param {number} call @param {number} at */
  function progress(call, at) {
    if (calls[call].n === 1) return "base case";
    const now = moments[at - 1];
    if (now.moves < calls[call].move) return "step 1";
    return now.kind === "move" && now.call === call ? "step 2" : "step 3";
  }

  /** @param {number} at */
  function narrate(at) {
    if (at === 0) return "Nothing has been called yet. Press Step.";
    const { kind, call, moves: made } = moments[at - 1];
    const { n, from, to, parent } = calls[call];
    if (kind === "move") {
      const why = n === 1 ? "Base case" : "Step 2";
      return `${why}: move ${Puzzle.describe(moves[made - 1])}. That is move ${made} of ${moves.length}.`;
    }
    const task = `move ${counted(n, "disk")} from ${LABELS[from]} to ${LABELS[to]}`;
    if (parent === null) return kind === "call" ? `The first call: ${task}.` : "The first call returns. Solved.";
    const [caller, step] = [`The call for ${calls[parent].n} disks`, progress(parent, at)];
    if (kind === "call") return `${caller} makes a call, as its ${step}: ${task}.`;
    return `That call returns. ${caller} has finished its ${step}.`;
  }

  const stack = HanoiCalls.createStack(run, (call, at) => [
    [html("b", {}, name(call)), spare(call)],
    progress(call, at),
  ]);
  const label = (/** @type {number} */ call) => ({ names: [name(call), `${calls[call].n}`] });
  // The columns may be as narrow as they like, so that the tree is always whole.
  const style = { rows: disks, row: 38, box: 23, column: 1, fonts: [14, 11] };
  const tree = HanoiCalls.createTree("Recursion tree", run, label, style);
  return { disks, moves, moments, run, stack, tree, name, spare, narrate };
}

function createStepper() {
  "use strict";
  const { html, createBoard, createTransport, positionAfter } = HanoiPlayer;
  const { panel } = HanoiCalls;

  const [pegs, frames, branches] = [html("div"), html("div"), html("div")];
  const counter = html("b");

  /** @param {number} n */
  function prepare(n) {
    const [board, recursion] = [createBoard(Puzzle.LABELS, n, 2), createRecursion(n)];
    pegs.replaceChildren(board.element);
    frames.replaceChildren(recursion.stack.element);
    branches.replaceChildren(recursion.tree.element);
    return { board, ...recursion };
  }
  let shown = prepare(3);

  /** In a narrow space the tree is laid out afresh, since shrinking it would shrink its text. @param {number} at */
  const drawTree = (at) => shown.tree.draw(at, Math.min(branches.clientWidth || Infinity, 420));

  const transport = createTransport((at, glide) => {
    const { disks, moves, moments, board, stack, narrate } = shown;
    const made = moments[at - 1]?.moves ?? 0;
    board.draw(positionAfter(Puzzle.start(disks), moves, made).position, { glide });
    counter.textContent = `Moves: ${made} of ${moves.length}`;
    stack.draw(at);
    drawTree(at);
    return narrate(at);
  });
  transport.load(shown.moments.length);

  const diskChoice = Parts.diskChoice(6, shown.disks, (n) => {
    shown = prepare(n);
    transport.load(shown.moments.length);
  });
  const heading = Parts.heading("Follow the calls", diskChoice);
  new ResizeObserver(() => drawTree(transport.at())).observe(heading);
  return [
    heading,
    html("div", { class: "hanoi-beside" }, panel(counter, pegs), panel("Call stack, newest on top", frames)),
    panel("Recursion tree", branches),
    transport.element,
    Parts.hint(
      "The solid call is running. Bordered calls wait on the stack, grey ones have returned, dashed ones are to come.",
    ),
  ];
}
