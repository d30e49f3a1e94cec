// Made-up runs of a student's code, and the page that the checker would write for one.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BOOK } from "../tools/browser.mjs";

const read = (/** @type {string} */ path) => readFileSync(join(BOOK, path), "utf8");
export const STYLE = read("player/player.css");
export const SCRIPT = ["player", "calls", "replay"].map((name) => read(`player/${name}.js`)).join("");

const folder = mkdtempSync(join(tmpdir(), "hanoi-player-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Writes a page that replays `data`, and gives its path. @param {Replay | string} data */
export function bare(data) {
  const json = typeof data === "string" ? data : JSON.stringify(data).replaceAll("<", "\\u003c");
  const path = join(folder, "replay.html");
  writeFileSync(
    path,
    `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
     <div data-hanoi-replay><script type="application/json">${json}</script></div>
     <style>${STYLE}</style><script>${SCRIPT}</script>`,
  );
  return path;
}

/** @param {number} from @param {number} to @param {Partial<Step>} rest @returns {Step} */
export function step(from, to, rest = {}) {
  return { from, to, disk: null, depth: null, line: null, problem: null, ...rest };
}

/** @param {boolean} solved @param {string} message @returns {Ending} */
export const ending = (solved, message) => ({ preface: null, solved, message });

/** A file in which each line gives its own number. @param {string} path @param {number} length */
export function numbered(path, length) {
  return { path, text: Array.from({ length }, (_, index) => `    // ${path} ${index + 1}\n`).join("") };
}

/** Records a run, as the checker does. @param {string} exercise @param {number} disks 0 for no pegs. */
export function recorder(exercise, disks = 0) {
  const pegs = { pegs: [..."ABC"], start: [Array.from({ length: disks }, (_, level) => disks - level), [], []] };
  /** @type {Replay} */
  const replay = {
    exercise,
    ...(disks ? { ...pegs, target: 2, fewest: 2 ** disks - 1 } : { pegs: [], start: [], target: null, fewest: null }),
    steps: [],
    ending: ending(true, "That is right."),
    files: [numbered("src/lib.rs", 60)],
    calls: [],
    culprit: null,
    fault: null,
    step_lines: [],
    moments: [],
    notes: [],
  };
  /** @type {number | null} */
  let running = null;

  /** @param {Moment["kind"]} kind @param {number | null} line @param {string} caption @param {Partial<Moment>} rest */
  function moment(kind, line, caption, rest = {}) {
    replay.moments.push({
      kind,
      call: running,
      file: line === null ? null : 0,
      line,
      caption,
      mistake: false,
      ...rest,
    });
  }

  /**
   * Records a call. If `body` gives null, the call never returns.
   * @param {string} name @param {Record<string, unknown>} given @param {number | null} line
   * @param {() => string | null} body
   */
  function call(name, given, line, body) {
    const values = Object.entries(given).map(([key, value]) => ({ name: key, value: `${value}` }));
    /** @type {Call} */
    const made = { parent: running, function: name, line, arguments: values, returned: null, promise: null };
    running = replay.calls.push(made) - 1;
    moment("call", line ?? 7, `A call of ${name}(${Object.values(given).join(", ")}).`);
    made.returned = body();
    if (made.returned === null) return null;
    moment("return", 16, `${name} returns ${made.returned}.`);
    running = made.parent;
    return made.returned;
  }

  /** @param {number} from @param {number} to @param {string | null} problem */
  function move(from, to, problem = null, mistake = false) {
    replay.steps.push(step(from, to, { problem }));
    moment("step", 21, problem ?? `Line 21 moves a disk from ${"ABC"[from]} to ${"ABC"[to]}.`, { mistake });
  }

  return { replay, moment, call, move };
}

/** The model answer. @param {number} disks */
export function towers(disks) {
  const { replay, call, move } = recorder("towers_recursive", disks);
  /** @param {number} n @param {number} from @param {number} to @param {number} aux @param {number | null} line */
  function solve(n, from, to, aux, line) {
    call("towers_recursive", { n, from: "ABC"[from], to: "ABC"[to], aux: "ABC"[aux] }, line, () => {
      if (n === 0) return "Ok(())";
      solve(n - 1, from, aux, to, 20);
      move(from, to);
      solve(n - 1, aux, to, from, 23);
      return "Ok(())";
    });
  }
  solve(disks, 0, 2, 1, null);
  for (const made of replay.calls) made.promise = "kept";
  replay.files = [{ path: "src/lib.rs", text: read("../solutions/03_towers_recursive/src/lib.rs") }];
  return replay;
}

/** A merge sort whose helper drops what is left of the right half. @param {number[]} list */
export function lossySort(list) {
  const { replay, call } = recorder("merge_sort");
  const text = (/** @type {number[]} */ items) => `[${items.join(", ")}]`;
  /** @param {number[]} items @param {number | null} line */
  function sort(items, line) {
    const index = replay.calls.length;
    let sorted = items;
    call("merge_sort", { items: text(items) }, line, () => {
      if (items.length < 2) return text(items);
      const [left, right] = [sort(items.slice(0, items.length / 2), 10), sort(items.slice(items.length / 2), 11)];
      sorted = [...left, ...right.filter((item) => item < Math.max(...left))].sort((a, b) => a - b);
      return call("merge", { left: text(left), right: text(right) }, 12, () => text(sorted));
    });
    replay.calls[index].promise = sorted.length === items.length ? "kept" : "broken";
    if (sorted.length < items.length && replay.culprit === null) {
      replay.culprit = index;
      Object.assign(replay.moments.at(-1) ?? {}, { mistake: true, caption: `\`${text(sorted)}\` has lost an item.` });
    }
    return sorted;
  }
  sort(list, null);
  replay.fault = { file: 0, line: 50, reason: "It leaves `right` behind." };
  replay.ending = ending(false, "`merge_sort` loses items.\n\nWhat becomes of the rest of a half?");
  return replay;
}

/** A recursion with no base case, and a diagnosis of ten lines. @param {number} depth */
export function runaway(depth) {
  const { replay, call, moment } = recorder("towers_recursive", 3);
  for (let level = 0; level < depth; level += 1) {
    call("towers_recursive", { n: 3, from: "A", to: "BC"[level % 2], aux: "CB"[level % 2] }, 20, () => null);
  }
  moment("panic", 20, "The stack overflows.", { mistake: true });
  const listing = "    thread 'main' has overflowed its stack\n      fatal runtime error";
  const message = `Your function never stops calling itself.\n\n${listing}\n\nEach call has the same n.\nNo call is smaller.\n\nWhich tower needs no call?\nSee the notes.`;
  return { ...replay, ending: ending(false, message), notes: [`The trace stops after ${depth} calls.`] };
}

/** A loop that calls a helper for each of its moves. @param {number} count */
export function loop(count) {
  const { replay, call, move } = recorder("towers_iterative", 12);
  call("towers_iterative", { n: 12 }, null, () => {
    for (let turn = 0; turn < count; turn += 1) {
      call("legal_move", { turn }, 30, () => {
        move(turn % 3, (turn + 1) % 3);
        return "Ok(())";
      });
    }
    return "Ok(())";
  });
  return replay;
}

/** An exercise with no pegs. With `helpers`, each call also uses a closure and another function. @param {number} size */
export function countMoves(size, helpers = false) {
  const { replay, call } = recorder("count_moves");
  /** @param {number} n @param {number | null} line */
  function count(n, line) {
    call("count_moves", { n }, line, () => {
      if (helpers) call("is_base", { n }, 10, () => `${n === 0}`);
      if (n > 0) count(n - 1, 12);
      if (helpers && n > 0) call("{closure}", { moves: 2 ** (n - 1) - 1 }, 55, () => `${2 ** n - 1}`);
      return `${2 ** n - 1}`;
    });
  }
  count(size, null);
  return replay;
}
