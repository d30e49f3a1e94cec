// The still pictures, composed in the browser from the widgets' own drawing code.
/* global HanoiPlayer, Master, Parts, Puzzle, createRecursion, drawDiagrams, drawPlot */
/* exported drawScenes */

/** @returns {Record<string, string>} The text of each picture, by name. */
function drawScenes() {
  "use strict";
  const { svg, createBoard } = HanoiPlayer;

  /** @param {Position} position @param {string[]} labels @param {number | null} target */
  function pegs(position, labels = Puzzle.LABELS, target = 2) {
    const disks = position.flat().length;
    const board = createBoard(labels, disks, target);
    board.element.classList.toggle("hanoi-gold", disks === 64);
    board.draw(position);
    return board.element;
  }

  /** @param {number} x @param {number} y @param {string} text */
  const caption = (x, y, text, size = 14) => svg("text", { x, y, "font-size": size }, text);

  /** @param {SVGSVGElement} part @param {number} x @param {number} y @param {number} width */
  function put(part, x, y, width) {
    const transform = `translate(${x} ${y}) scale(${width / part.viewBox.baseVal.width})`;
    return svg("g", { class: part.getAttribute("class") ?? "", transform }, ...part.childNodes);
  }

  /** A picture on its own paper, with the style rules that apply to it. @param {number} height @param {Node[]} parts */
  function picture(height, ...parts) {
    const paper = svg("rect", { x: -10, y: -10, width: 440, height: height + 20, rx: 8, fill: "var(--hanoi-paper)" });
    const viewBox = `-10 -10 440 ${height + 20}`;
    const root = svg("svg", { class: "hanoi", viewBox, "font-family": "system-ui, sans-serif" }, paper, ...parts);
    const rules = [...document.querySelectorAll("style")]
      .flatMap((style) => [...style.textContent.replace(/\/\*.*?\*\//gs, "").matchAll(/([^{}]+)\{[^{}]*\}/g)])
      .filter(([, selector]) => root.matches(selector) || root.querySelector(selector))
      .map(([rule]) => rule.trim().replace(/\s+/g, " "));
    root.prepend(svg("style", {}, `\n:root { color-scheme: light dark; }\n${rules.join("\n")}\n`));
    return `${new XMLSerializer().serializeToString(root)}\n`;
  }

  /** @param {SVGSVGElement} part */
  const alone = (part) => picture(part.viewBox.baseVal.height, put(part, 0, 0, 420));

  /** The tree at the moment of a move. @param {number} n @param {number} move */
  function treeAt(n, move) {
    const { moments, run, tree, name, spare } = createRecursion(n);
    const at = moments.findIndex((moment) => moment.moves === move) + 1;
    tree.draw(at, 420);
    return { tree: tree.element, stack: run.stackAt(at).map((call) => name(call) + spare(call)) };
  }

  function pattern() {
    const cells = Puzzle.iterate(3, 2).flatMap((move, index) => {
      const [x, y] = [140 * (index % 3), 36 * Math.floor(index / 3)];
      const box = { x: x + 2, y: y + 2, width: 136, height: 32, rx: 4, fill: "none", stroke: "var(--hanoi-rule)" };
      return [
        svg("rect", { class: move.disk === 1 ? "hanoi-smallest" : "", ...box }),
        caption(x + 70, y + 18, `disk ${move.disk}: ${Puzzle.arrow(move)}`, 16),
      ];
    });
    return picture(108, ...cells);
  }

  function threeSteps() {
    /** @type {[string, bigint][]} */
    const stages = [
      ["The start", 0n],
      ["After step 1", 7n],
      ["After step 2", 8n],
      ["After step 3", 15n],
    ];
    const panels = stages.flatMap(([title, moves], index) => {
      const [x, y] = [220 * (index % 2), 108 * Math.floor(index / 2)];
      return [
        put(pegs(Puzzle.positionAt(4, moves), ["source", "spare", "target"], null), x, y + 14, 200),
        caption(x + 100, y + 10, title),
      ];
    });
    const enlarge = svg("style", {}, "text.hanoi-label { font-size: 24px; transform: translateY(4px); }");
    return picture(204, enlarge, ...panels);
  }

  function stepper() {
    const { tree, stack } = treeAt(3, 3);
    const frames = stack.map((text, place) => {
      const box = svg("rect", { x: 285, y: 26 * place + 24, width: 134, height: 22, rx: 5 });
      const state = place === 0 ? "hanoi-running" : "hanoi-waiting";
      return svg("g", { class: state }, box, caption(352, 26 * place + 35, text, 12));
    });
    const titles = [caption(135, 8, "Pegs"), caption(352, 8, "Call stack"), caption(210, 126, "Recursion tree")];
    return picture(250, ...titles, put(pegs(Puzzle.positionAt(3, 3n)), 0, 22, 270), ...frames, put(tree, 0, 136, 420));
  }

  function levels() {
    const widths = [1, 2, 4, 8].map((calls, level) => caption(404, 35 + 34.4 * level, `${calls}`));
    return picture(156, put(treeAt(4, 5).tree, 0, 18, 380), caption(404, 8, "calls"), ...widths);
  }

  /**
   * The tree of a recurrence for N = 8, with the steps of each level beside it.
   * @param {number} calls How many smaller calls each call makes.
   * @param {(size: number) => number} smaller The size of each.
   * @param {(size: number) => number} steps The work that a call does by itself.
   * @param {number} base The size of the base case.
   */
  function recurrence(calls, smaller, steps, base = 1) {
    const sizes = [8];
    for (let size = 8; size > base; size = smaller(size)) sizes.push(smaller(size));
    /** @param {number} level @param {number} place */
    const across = (level, place) => (360 * (place + 0.5)) / calls ** level;
    /** @param {number} level */
    const down = (level) => 32 + 28 * level;

    const [edges, boxes] = [svg("g", { stroke: "var(--hanoi-muted)" }), svg("g", { stroke: "var(--hanoi-accent)" })];
    const labels = sizes.flatMap((size, level) => {
      const [y, width] = [down(level), Math.min(26, 270 / calls ** level)];
      const places = Array.from({ length: calls ** level }, (_, place) => across(level, place));
      places.forEach((x, place) => {
        const caller = { x2: across(level - 1, Math.floor(place / calls)), y2: down(level - 1) + 9 };
        if (level > 0) edges.append(svg("line", { x1: x, y1: y - 9, ...caller }));
        boxes.append(svg("rect", { x: x - width / 2, y: y - 9, width, height: 18, rx: 3, fill: "var(--hanoi-wash)" }));
      });
      return width < 14 ? [] : places.map((x) => caption(x, y, `${size}`));
    });

    const work = sizes.map((size, level) => calls ** level * steps(size));
    const total = work.reduce((sum, part) => sum + part);
    const column = ["steps", ...work, `= ${total}`].map((text, row) => caption(396, down(row - 1), `${text}`));
    return picture(down(sizes.length) + 6, edges, boxes, ...labels, ...column);
  }

  /** @param {number} size */
  const less = (size) => size - 1;
  /** @param {number} size */
  const half = (size) => size / 2;

  return {
    ...drawDiagrams(picture),
    "by-hand": alone(pegs(Puzzle.start(3))),
    legend: alone(pegs(Puzzle.start(64), ["", "", ""], null)),
    levels: levels(),
    master: picture(Master.HEIGHT, svg("svg", { width: 420, height: Master.HEIGHT }, Master.draw(Master.START))),
    "one-half": recurrence(1, half, () => 1),
    "one-less": recurrence(1, less, () => 1, 0),
    pattern: pattern(),
    plot: alone(drawPlot(8, false)),
    stepper: stepper(),
    temple: alone(pegs(Puzzle.positionAt(64, 13_800_000_000n * Parts.YEAR))),
    "three-steps": threeSteps(),
    "two-halves": recurrence(2, half, (size) => (size > 1 ? size : 0)),
    "two-less": recurrence(2, less, () => 1),
  };
}
