// What the widgets know about the puzzle. Pegs are numbered from 0, and the tower goes from 0 to 2.
/* exported Puzzle */

/** @typedef {{disk: number, from: number, to: number}} Move */

/**
 * @typedef {object} TowerCall One call of the recursive solution, with N = 1 as the base case.
 * @property {number} n
 * @property {number} from
 * @property {number} to
 * @property {number} aux
 * @property {number | null} parent The index of the call that makes it.
 * @property {number} move The number of the one move that it makes itself, from 1.
 */

/**
 * @typedef {object} TowerMoment Something that a call does.
 * @property {"call" | "move" | "return"} kind
 * @property {number} call The index of that call.
 * @property {number} moves How many moves have been made by then.
 */

const Puzzle = (() => {
  "use strict";

  const LABELS = ["A", "B", "C"];

  /** @param {number} n @returns {Position} */
  function start(n) {
    return [Array.from({ length: n }, (_, level) => n - level), [], []];
  }

  /** @param {number} n */
  function fewest(n) {
    return (1n << BigInt(n)) - 1n;
  }

  /** @param {{from: number, to: number}} move */
  function arrow({ from, to }) {
    return `${LABELS[from]}→${LABELS[to]}`;
  }

  /** @param {Move} move */
  function describe({ disk, from, to }) {
    return `disk ${disk} from ${LABELS[from]} to ${LABELS[to]}`;
  }

  /**
   * Why the rules forbid a move, or null if they allow it.
   * @param {Position} position @param {number} from @param {number} to
   */
  function objection(position, from, to) {
    const [disk, below] = [position[from].at(-1), position[to].at(-1)];
    if (disk === undefined) return `${LABELS[from]} is empty, so there is no disk to take.`;
    if (below !== undefined && below < disk) return `Disk ${disk} cannot go on disk ${below}, which is smaller.`;
    return null;
  }

  /**
   * The moves of the loop that takes three pairs of pegs in turn.
   * @param {number} n @param {number} first The peg to which disk 1 goes first.
   * @returns {Move[]}
   */
  function iterate(n, first) {
    const pairs = [
      [0, first],
      [0, 3 - first],
      [1, 2],
    ];
    const position = start(n);
    return Array.from({ length: Number(fewest(n)) }, (_, index) => {
      const [one, other] = pairs[index % 3];
      const [from, to] = objection(position, one, other) ? [other, one] : [one, other];
      const [disk] = position[from].splice(-1);
      position[to].push(disk);
      return { disk, from, to };
    });
  }

  /** Everything that the recursive solution does, in order. @param {number} disks */
  function recurse(disks) {
    /** @type {{calls: TowerCall[], moves: Move[], moments: TowerMoment[]}} */
    const { calls, moves, moments } = { calls: [], moves: [], moments: [] };
    /** @param {TowerMoment["kind"]} kind @param {number} call */
    const record = (kind, call) => moments.push({ kind, call, moves: moves.length });

    /** @param {number} n @param {number} from @param {number} to @param {number} aux @param {number | null} parent */
    function solve(n, from, to, aux, parent) {
      const call = calls.push({ n, from, to, aux, parent, move: 0 }) - 1;
      record("call", call);
      if (n > 1) solve(n - 1, from, aux, to, call);
      calls[call].move = moves.push({ disk: n, from, to });
      record("move", call);
      if (n > 1) solve(n - 1, aux, to, from, call);
      record("return", call);
    }

    solve(disks, 0, 2, 1, null);
    return { calls, moves, moments };
  }

  /**
   * The position after `count` moves of the shortest solution. Each disk, from the largest down,
   * either has not moved yet or has just made its move, so only one half is ever entered.
   * @param {number} n @param {bigint} count @returns {Position}
   */
  function positionAt(n, count) {
    /** @type {Position} */
    const position = [[], [], []];
    let [from, to, aux] = [0, 2, 1];
    for (let disk = n; disk >= 1; disk -= 1) {
      const moved = (count >> BigInt(disk - 1)) & 1n;
      position[moved ? to : from].push(disk);
      [from, to, aux] = moved ? [aux, to, from] : [from, aux, to];
    }
    return position;
  }

  /** Move `number` of the shortest solution, from 1. @param {number} n @param {bigint} number @returns {Move} */
  function moveAt(n, number) {
    const [before, after] = [positionAt(n, number - 1n), positionAt(n, number)];
    const from = before.findIndex((stack, peg) => stack.length > after[peg].length);
    const to = before.findIndex((stack, peg) => stack.length < after[peg].length);
    return { disk: after[to][after[to].length - 1], from, to };
  }

  return { LABELS, start, fewest, arrow, describe, objection, iterate, recurse, positionAt, moveAt };
})();
