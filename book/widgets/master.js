// The recursion tree of T(n) = aT(n/b) + n^d, with the work of each level and the bound.
/* global HanoiPlayer, Parts */
/* exported Master */

/** @typedef {{a: number, b: number, d: number}} Split A call makes `a` calls on n/`b`, and does n^`d` steps itself. */

const Master = (() => {
  "use strict";
  const { html, svg, choice, counted } = HanoiPlayer;

  /** @type {Split} */
  const START = { a: 3, b: 6, d: 1 };
  /**
   * A logarithm is left out: in so short a tree its bars can shrink, although the leaves dominate for a large n.
   * @type {[number, string][]}
   */
  const WORKS = [
    [0, "1"],
    [0.5, "√n"],
    [1, "n"],
    [2, "n squared"],
    [3, "n cubed"],
  ];
  const LEAF_LEVEL = 4;
  const MOST_DRAWN = 36;
  const [TOP, ROW] = [24, 48];
  const HEIGHT = TOP + ROW * (LEAF_LEVEL + 1);
  /** The columns, in percent of the width. With no viewBox, the text keeps its size on a phone. */
  const [TREE_LEFT, TREE_WIDTH, BAR_LEFT, BAR_WIDTH] = [7, 37, 47, 52];

  /** @param {number} value @param {number} decimals */
  function rounded(value, decimals) {
    const isExact = Math.abs(value - Number(value.toFixed(decimals))) < 1e-9;
    return { isExact, text: value.toLocaleString("en", { maximumFractionDigits: decimals }) };
  }

  /** @param {number} value @param {number} decimals */
  function about(value, decimals) {
    const { isExact, text } = rounded(value, decimals);
    return isExact ? text : `about ${text}`;
  }

  /** Compares a with b^d. Their squares are whole numbers, even for a square root. @param {Split} split */
  function dominant({ a, b, d }) {
    const excess = a * a - Math.round(b ** (2 * d));
    return excess < 0 ? "root" : excess > 0 ? "leaves" : "every";
  }

  /** @param {Split} split */
  function levels(split) {
    const part = dominant(split);
    return Array.from({ length: LEAF_LEVEL + 1 }, (_, level) => {
      const [calls, size] = [split.a ** level, split.b ** (LEAF_LEVEL - level)];
      const work = calls * size ** split.d;
      return {
        calls,
        work,
        dominates: part === "every" || level === (part === "root" ? 0 : LEAF_LEVEL),
        callsText: `${counted(calls, "call")} of size ${size.toLocaleString("en")}`,
        workText: `${about(work, 1)} ${work === 1 ? "step" : "steps"}`,
      };
    });
  }

  /** @param {number} share */
  const percent = (share) => `${Number(share.toFixed(2))}%`;
  /** The middle of a level's bar and of its calls. @param {number} level */
  const down = (level) => TOP + ROW * level + 32;

  /** One level of the tree, with the lines up to its callers. @param {number} a @param {number} level */
  function drawCalls(a, level) {
    const [calls, y] = [a ** level, down(level)];
    const box = { y: y - 8, height: 16, rx: 2 };
    if (calls > MOST_DRAWN) {
      return [
        svg("rect", { class: "hanoi-crowd", x: percent(TREE_LEFT), width: percent(TREE_WIDTH), ...box }),
        svg("text", { x: percent(TREE_LEFT + TREE_WIDTH / 2), y }, "too many to draw"),
      ];
    }
    /** @param {number} place @param {number} count */
    const across = (place, count) => TREE_LEFT + (TREE_WIDTH * (place + 0.5)) / count;
    const width = Math.min(5, (0.6 * TREE_WIDTH) / calls);
    return Array.from({ length: calls }, (_, place) => {
      const x = across(place, calls);
      const call = svg("rect", { class: "hanoi-call", x: percent(x - width / 2), width: percent(width), ...box });
      if (level === 0) return [call];
      const caller = { x2: percent(across(Math.floor(place / a), calls / a)), y2: down(level - 1) + 8 };
      return [svg("line", { x1: percent(x), y1: y - 8, ...caller }), call];
    }).flat();
  }

  /** @param {Split} split */
  function draw(split) {
    const all = levels(split);
    const most = Math.max(...all.map(({ work }) => work));
    const label = { class: "hanoi-start", x: percent(BAR_LEFT), dx: 4 };
    const rows = all.map(({ work, dominates, callsText, workText }, level) => {
      const y = down(level);
      const width = percent(Math.max(0.2, (BAR_WIDTH * work) / most));
      return svg(
        "g",
        { class: dominates ? "hanoi-level hanoi-dominant" : "hanoi-level" },
        svg("text", { class: "hanoi-start", x: 0, y }, `${level}`),
        ...drawCalls(split.a, level),
        svg("text", { ...label, y: y - 20 }, callsText),
        svg("rect", { class: "hanoi-bar", x: percent(BAR_LEFT), y: y - 10, width, height: 20 }),
        svg("text", { ...label, class: "hanoi-start hanoi-steps", y }, workText),
      );
    });
    const spoken = all.map(({ callsText, workText }, level) => `Level ${level}: ${callsText}, ${workText}.`);
    return svg(
      "svg",
      { class: "hanoi-master", height: HEIGHT, role: "img", "aria-label": spoken.join(" ") },
      svg("text", { class: "hanoi-start hanoi-column", x: 0, y: 10 }, "Level"),
      svg("text", { ...label, class: "hanoi-start hanoi-column", y: 10 }, "Work of the level"),
      ...rows,
    );
  }

  /** n to a power, in its usual form. @param {number} exponent @returns {(Node | string)[]} */
  function power(exponent) {
    const { isExact, text } = rounded(exponent, 2);
    // 1.30 would pass for an exact 1.3, so it gets a third decimal.
    if (!isExact) return ["n", html("sup", {}, exponent.toFixed(exponent.toFixed(2).endsWith("0") ? 3 : 2))];
    const plain = { 0: "1", 0.5: "√n", 1: "n" }[text];
    return plain ? [plain] : ["n", html("sup", {}, text)];
  }

  /** @param {Split} split */
  function bound(split) {
    const { a, b, d } = split;
    const part = dominant(split);
    if (part === "root") return ["Θ(", ...power(d), ")"];
    if (part === "every") return d === 0 ? ["Θ(log n)"] : ["Θ(", ...power(d), " log n)"];
    const exponent = Math.log(a) / Math.log(b);
    if (rounded(exponent, 2).isExact) return ["Θ(", ...power(exponent), ")"];
    return ["Θ(n", html("sup", {}, "log", html("sub", {}, `${b}`), ` ${a}`), "), about Θ(", ...power(exponent), ")"];
  }

  /** @param {Split} split */
  function reason(split) {
    const part = dominant(split);
    if (part === "every") return "Each level does the same work, so every level counts.";
    const ratio = about(split.a / split.b ** split.d, 3);
    const verdict = part === "root" ? "the root dominates" : "the leaves dominate";
    return `Each level does ${ratio} times the work of the one above, so ${verdict}.`;
  }

  function create() {
    const split = { ...START };
    const equation = html("p", { class: "hanoi-equation" });
    const picture = html("div");
    const status = html("p", { class: "hanoi-status", role: "status" });

    function show() {
      const { a, b, d } = split;
      const n = (b ** LEAF_LEVEL).toLocaleString("en");
      equation.replaceChildren(`T(n) = ${a === 1 ? "" : a}T(n/${b}) + `, ...power(d), `, for n = ${n}`);
      picture.replaceChildren(draw(split));
      status.replaceChildren(html("span", {}, `${reason(split)} `), html("strong", {}, "T(n) = ", ...bound(split)));
    }

    /** @param {string} label @param {keyof Split} key @param {[number, string][]} options */
    const control = (label, key, options) =>
      choice(label, options, split[key], (value) => {
        split[key] = value;
        show();
      });
    /** @param {number} least @param {number} most @returns {[number, string][]} */
    const range = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => [least + at, `${least + at}`]);

    show();
    return [
      Parts.heading(
        "Level by level",
        control("Calls, a", "a", range(1, 27)),
        control("Divisor, b", "b", range(2, 10)),
        control("Work", "d", WORKS),
      ),
      equation,
      picture,
      status,
      Parts.hint("The longest bar always fills its row. The bars that set the bound are gold, with bold numbers."),
    ];
  }

  return { START, HEIGHT, draw, create };
})();
