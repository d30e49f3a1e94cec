// The still pictures of lists, trees and points. Each is 420 wide, and its text can be read on a phone.
/* global HanoiPlayer */
/* exported drawDiagrams */

/**
 * @param {(height: number, ...parts: Node[]) => string} picture Puts the parts on their paper.
 * @returns {Record<string, string>} The text of each picture, by name.
 */
function drawDiagrams(picture) {
  "use strict";
  const { svg } = HanoiPlayer;

  const PLAIN = { fill: "var(--hanoi-raised)", stroke: "var(--hanoi-muted)" };
  const TINTED = { fill: "var(--hanoi-wash)", stroke: "var(--hanoi-accent)", "stroke-width": 2 };
  const THIN = { stroke: "var(--hanoi-muted)", "stroke-width": 1.5 };
  const THICK = { stroke: "var(--hanoi-accent)", "stroke-width": 3 };
  const DASHED = { ...THIN, "stroke-dasharray": "6 4" };

  /** @typedef {Record<string, string | number>} Look */

  /** @param {number} x @param {number} y @param {string | number} words */
  const text = (x, y, words) => svg("text", { x, y, "font-size": 17 }, `${words}`.replace("-", "−"));

  /** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 @param {Look} look */
  const line = (x1, y1, x2, y2, look = THIN) => svg("line", { x1, y1, x2, y2, ...look });

  /** A box around its middle. @param {number} x @param {number} y @param {number} width @param {number} height */
  function box(x, y, width, height, tinted = false) {
    return svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 4, ...(tinted ? TINTED : PLAIN) });
  }

  /**
   * A row of items, 44 apart.
   * @param {number} x The middle of the first. @param {number} y @param {(string | number)[]} items
   * @param {(index: number) => boolean} isTinted
   */
  function row(x, y, items, isTinted = () => false) {
    return items.flatMap((item, at) => [box(x + 44 * at, y, 38, 32, isTinted(at)), text(x + 44 * at, y, item)]);
  }

  /** @param {number} count */
  const upTo = (count) => [...Array(count).keys()];

  function cans() {
    const stack = upTo(4).flatMap((level) =>
      upTo(level + 1).map((place) => box(110 + 40 * place - 20 * level, 22 + 44 * level, 34, 40, level < 3)),
    );
    const labels = [text(310, 66, "three rows: 6 cans"), text(310, 154, "one more row: 4")];
    return picture(176, ...stack, line(10, 132, 410, 132, DASHED), ...labels);
  }

  function fib() {
    /** Each call's n, result, x, level and caller. */
    const calls = [
      [4, 3, 235, 0, 0],
      [3, 2, 150, 1, 0],
      [2, 1, 320, 1, 0],
      [2, 1, 80, 2, 1],
      [1, 1, 180, 2, 1],
      [1, 1, 280, 2, 2],
      [0, 0, 375, 2, 2],
      [1, 1, 45, 3, 3],
      [0, 0, 145, 3, 3],
    ];
    /** @param {number} level */
    const down = (level) => 16 + 54 * level;
    const edges = calls
      .slice(1)
      .map(([, , x, level, caller]) => line(x, down(level) - 15, calls[caller][2], down(level - 1) + 15));
    const boxes = calls.flatMap(([n, result, x, level]) => [
      box(x, down(level), 90, 30, n < 2),
      text(x, down(level), `fib(${n})→${result}`),
    ]);
    return picture(194, ...edges, ...boxes, text(310, down(3), "base cases are tinted"));
  }

  function square() {
    const tiles = upTo(16).map((at) => {
      const [across, down] = [at % 4, Math.floor(at / 4)];
      return box(40 + 40 * across, 20 + 40 * down, 35, 35, across < 3 && down < 3);
    });
    return picture(160, ...tiles, text(305, 60, "promised: 3 × 3 = 9"), text(305, 140, "new: 4 + 4 − 1 = 7"));
  }

  function inversions() {
    const list = [4, 1, 5, 2, 6, 3];
    /** @param {number} place */
    const across = (place) => 50 + 64 * place;
    const parts = list.flatMap((item, place) => [
      line(across(place), 34, across(item - 1), 136, THICK),
      ...row(across(place), 18, [item]),
      ...row(across(item - 1), 152, [item]),
    ]);
    return picture(170, ...parts);
  }

  function partition() {
    return picture(
      150,
      text(342, 8, "pivot"),
      ...row(78, 40, [5, 8, 2, 7, 1, 6, 4], (at) => at === 6),
      line(342, 56, 166, 94, THICK),
      ...row(58, 110, [2, 1]),
      ...row(166, 110, [4], () => true),
      ...row(230, 110, [7, 8, 6, 5]),
      text(80, 142, "smaller"),
      text(296, 142, "the others"),
    );
  }

  function heaps() {
    /** @type {[string, string, number, number[]][]} */
    const dealt = [
      ["smaller", "ranks 0 to 2", 66, [2, 1, 4]],
      ["equal", "ranks 3, 4", 210, [6, 6]],
      ["larger", "ranks 5 to 7", 354, [8, 9, 7]],
    ];
    const parts = dealt.flatMap(([name, ranks, x, items]) => [
      line(210, 40, x, 72),
      text(x, 84, name),
      ...row(x - 22 * (items.length - 1), 116, items, () => name === "equal"),
      text(x, 150, ranks),
    ]);
    return picture(160, ...row(56, 18, [6, 8, 2, 6, 9, 1, 7, 4], (at) => at === 0), ...parts);
  }

  function runs() {
    const numbers = [3, -5, 4, -1, 2, 3, -6, 4];
    /** @type {[string, number, number][]} */
    const kinds = [
      ["left", 2, 2],
      ["right", 4, 5],
      ["across", 2, 5],
    ];
    const parts = kinds.flatMap(([name, first, last], kind) => {
      const [y, total] = [48 + 70 * kind, numbers.slice(first, last + 1).reduce((sum, part) => sum + part)];
      const label = text([140, 280, 140][kind], y - 30, `${name}: ${total}`);
      return [label, ...row(56, y, numbers, (at) => first <= at && at <= last)];
    });
    return picture(212, line(210, 0, 210, 212, DASHED), ...parts);
  }

  function products() {
    return picture(
      190,
      ...[text(120, 10, 4), text(300, 10, 5), text(20, 58, 2), text(20, 138, 3)],
      ...[box(120, 58, 156, 60), text(120, 58, "low: 2 × 4")],
      ...[box(300, 58, 196, 60, true), text(300, 58, "2 × 5")],
      ...[box(120, 138, 156, 92, true), text(120, 138, "3 × 4")],
      ...[box(300, 138, 196, 92), text(300, 138, "high: 3 × 5")],
    );
  }

  function strip() {
    const points = { A: [1, 2], B: [4, 6], C: [8, 1], D: [9, 8], E: [11, 6], F: [13, 0], G: [18, 9], H: [20, 2] };
    /** @param {number[]} point @returns {[number, number]} */
    const place = ([x, y]) => [10 + 19 * x, 216 - 19 * y];
    const dots = Object.entries(points).flatMap(([name, point]) => {
      const [x, y] = place(point);
      return [svg("circle", { cx: x, cy: y, r: 5, fill: "var(--hanoi-ink)" }), text(x, y - 17, name)];
    });
    return picture(
      232,
      svg("rect", { x: 105, y: 22, width: 190, height: 210, fill: "var(--hanoi-wash)" }),
      line(200, 22, 200, 232, DASHED),
      text(200, 8, "d on each side of the cut"),
      line(...place(points.A), ...place(points.B)),
      text(70, 148, "d"),
      line(...place(points.D), ...place(points.E), THICK),
      ...dots,
    );
  }

  function peaks() {
    const bars = [1, 4, 2, 2, 2, 5, 3, 6].flatMap((height, at, all) => {
      const isPeak = all.slice(Math.max(at - 1, 0), at + 2).every((other) => other <= height);
      const [x, top] = [35 + 50 * at, 156 - 22 * height];
      const label = isPeak ? [text(x, top - 14, "peak")] : [];
      return [box(x, (top + 156) / 2, 42, 22 * height, isPeak), text(x, 172, height), ...label];
    });
    return picture(182, ...bars);
  }

  function votes() {
    /** @param {number} y @param {string} cast @param {string} verdict */
    const ballot = (y, cast, verdict) => [
      ...row(210 - 22 * (cast.length - 1), y, [...cast], (at) => cast[at] === "A"),
      text(210, y + 32, verdict),
    ];
    return picture(
      144,
      ...ballot(18, "ABACAAB", "4 of 7: a majority"),
      ...ballot(102, "BAACABCA", "4 of 8: no majority"),
    );
  }

  const diagrams = { cans, fib, heaps, inversions, partition, peaks, products, runs, square, strip, votes };
  return Object.fromEntries(Object.entries(diagrams).map(([name, draw]) => [name, draw()]));
}
