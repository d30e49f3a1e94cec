// Shows the calls of a run: as a stack, as a tree, and as a line of the source.
// The book's stepper and the checker's page both draw with this. See player.js for what may not appear in it.
/* global HanoiPlayer */
/* exported HanoiCalls */

/**
 * @typedef {object} Run The calls, each known by its index. A position `at` is the number of moments gone by.
 * @property {RunCall[]} calls
 * @property {number[]} roots The calls that have no parent.
 * @property {number} levels The greatest depth of the stack.
 * @property {(at: number) => number[]} stackAt The running call, then its parent, and so on.
 */

/**
 * @typedef {object} RunCall
 * @property {number[]} children
 * @property {number} level 0 for a call that has no parent.
 * @property {number} leaves How many columns it takes to draw it with everything under it.
 * @property {number} begins The position at which it has been called.
 * @property {number} ends The position at which it has returned, or Infinity.
 */

/**
 * @typedef {object} Branch A part of the tree that is drawn.
 * @property {number} call
 * @property {Branch[]} branches
 * @property {number} columns
 * @property {number} [skipped] It stands for this many calls in a row, of which `call` is the last.
 */

/**
 * @typedef {object} Label What the tree says of a call. Each list gives wordings, the longest first.
 * @property {string[]} names
 * @property {string[]} [results] Shown once the call has returned.
 * @property {string} [tip] Shown under the pointer.
 */

/**
 * @typedef {object} TreeStyle
 * @property {number} rows The most levels that are drawn at once.
 * @property {number} row The height of a level.
 * @property {number} box The height of a call.
 * @property {number} column The least width of a column.
 * @property {number[]} fonts The sizes of text, the largest first.
 */

const HanoiCalls = (() => {
  "use strict";
  const { html, svg, counted } = HanoiPlayer;

  /**
   * @param {{parent: number | null}[]} made The calls, in the order in which they began.
   * @param {{kind: string, call: number | null}[]} moments
   * @returns {Run}
   */
  function createRun(made, moments) {
    /** @type {RunCall[]} */
    const calls = made.map(() => ({ children: [], level: 0, leaves: 1, begins: Infinity, ends: Infinity }));
    /** @type {number[]} */
    const roots = [];
    made.forEach(({ parent }, index) => {
      (parent === null ? roots : calls[parent].children).push(index);
      if (parent !== null) calls[index].level = calls[parent].level + 1;
    });
    for (const call of calls.toReversed()) call.leaves = sum(call.children, (child) => calls[child].leaves) || 1;
    moments.forEach(({ kind, call }, index) => {
      if (call !== null && kind === "call") calls[call].begins = index + 1;
      if (call !== null && kind === "return") calls[call].ends = index + 1;
    });

    /** @param {number} at */
    function stackAt(at) {
      const stack = [];
      const now = moments[at - 1];
      for (let call = now?.call ?? null; call !== null; call = made[call].parent) stack.push(call);
      return now?.kind === "return" ? stack.slice(1) : stack;
    }

    return { calls, roots, levels: calls.reduce((most, { level }) => Math.max(most, level + 1), 0), stackAt };
  }

  /** @template T @param {T[]} items @param {(item: T) => number} amount */
  function sum(items, amount) {
    return items.reduce((total, item) => total + amount(item), 0);
  }

  /** A picture with its title under it. @param {Node | string} title @param {Node} content */
  function panel(title, content) {
    return html("div", { class: "hanoi-panel" }, content, html("p", { class: "hanoi-caption" }, title));
  }

  /**
   * The call stack. `describe` gives what a call was asked to do, and how far it has got.
   * @param {Run} run
   * @param {(call: number, at: number, callee: number | undefined) => [(Node | string)[], string]} describe
   */
  function createStack(run, describe) {
    const MOST = 50;
    const element = html("ol", { class: "hanoi-frames", "aria-label": "Call stack, newest call first" });
    element.style.setProperty("--frames", `${run.levels}`);

    /** Returns how many calls are on the stack. @param {number} at */
    function draw(at) {
      const stack = run.stackAt(at);
      const frames = stack.slice(0, MOST).map((call, place) => {
        const [task, progress] = describe(call, at, stack[place - 1]);
        return html("li", {}, html("span", {}, ...task), " ", html("span", {}, progress));
      });
      if (stack.length > MOST) frames.push(html("li", {}, `… and ${counted(stack.length - MOST, "older call")}`));
      element.replaceChildren(...frames);
      element.scrollTop = 0;
      return stack.length;
    }

    return { element, draw };
  }

  /**
   * The tree, or if it is too large, the part around the running call that fills so many columns and rows.
   * @param {Run} run @param {number} at @param {number} columns @param {number} rows
   */
  function choosePart({ calls, roots, levels, stackAt }, at, columns, rows) {
    const path = stackAt(at).reverse();

    /** @param {number[]} siblings @param {number} room In columns. @param {number} level @returns {Branch[]} */
    function choose(siblings, room, level) {
      if (sum(siblings, (call) => calls[call].leaves) <= room) {
        return siblings.map((call) => branch(call, calls[call].leaves));
      }
      // The siblings are shown a page at a time, and the one at work gets the spare room.
      const latest = siblings.findLastIndex((call) => calls[call].begins <= at);
      const current = siblings.includes(path[level]) ? siblings.indexOf(path[level]) : Math.max(latest, 0);
      const size = Math.max(2, Math.floor(room / 3));
      const first = current - (current % size);
      const page = siblings.slice(first, first + size);
      const [before, after] = [skip(siblings.slice(0, first)), skip(siblings.slice(first + size))];
      const spare = Math.max(1, room - (page.length - 1) - before.length - after.length);
      return [...before, ...page.map((call) => branch(call, call === siblings[current] ? spare : 0)), ...after];
    }

    /** @param {number[]} row @returns {Branch[]} */
    function skip(row) {
      return row.slice(-1).map((call) => ({ call, branches: [], columns: 1, skipped: row.length }));
    }

    /** @param {number} call @param {number} room @returns {Branch} */
    function branch(call, room) {
      const { children, level } = calls[call];
      const branches = room > 0 && level + 1 < top + rows ? choose(children, room, level + 1) : [];
      return { call, branches, columns: sum(branches, (part) => part.columns) || 1 };
    }

    // The levels too are shown a page at a time, with a row to spare under the running call.
    const running = Math.max(path.length - 1, 0);
    const top = Math.max(0, Math.min(running - (running % Math.max(rows - 1, 1)), levels - rows));
    return choose(top === 0 ? roots : [path[top]], columns, top);
  }

  /**
   * The longest wording that fits in `room`, or else the beginning of the shortest, or else none.
   * @param {string[]} wordings @param {number[]} fonts @param {number} room
   */
  function fit(wordings, fonts, room) {
    // Text is not measured: a letter is about this wide, for a font of size 1.
    const LETTER = 0.6;
    const most = (/** @type {number} */ font) => Math.floor((room - 7) / (font * LETTER));
    const options = wordings.flatMap((text) => fonts.map((font) => ({ text, font })));
    const font = Math.min(...fonts);
    const cut = most(font) > 1 ? `${[...(wordings.at(-1) ?? "")].slice(0, most(font) - 1).join("")}…` : "";
    const best = options.find((option) => option.text.length <= most(option.font)) ?? { text: cut, font };
    return { ...best, width: best.text.length * best.font * LETTER };
  }

  /**
   * The box of one call, which says as much as it has room for.
   * @param {Label} label @param {boolean} returned @param {number} room @param {TreeStyle} style
   */
  function drawCall({ names, results, tip }, returned, room, { box, fonts }) {
    const [name, result] = [fit(names, fonts, room), results && fit(results, fonts, room)];
    const widest = Math.max(name.width, result?.width ?? 0);
    const dot = Math.min(10, room - 2);
    const [width, height] = name.text ? [Math.min(room - 3, widest + 24), box] : [dot, dot];
    const lines = (result && returned ? [name, result] : [name]).filter(({ text }) => text);
    return [
      ...(tip ? [svg("title", {}, tip)] : []),
      svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 5 }),
      ...lines.map(({ text, font }, index) =>
        svg("text", { y: (index - (lines.length - 1) / 2) * (font + 2), "font-size": font }, text),
      ),
    ];
  }

  /**
   * The tree of calls, each above those that it makes.
   * @param {string} title @param {Run} run @param {(call: number, returned: boolean) => Label} label
   * @param {TreeStyle} style
   */
  function createTree(title, run, label, style) {
    const rows = Math.min(run.levels, style.rows);
    const element = svg("svg", { class: "hanoi-tree", role: "img" });

    /** Returns how many calls it has drawn. @param {number} at @param {number} width */
    function draw(at, width) {
      const [running] = run.stackAt(at);
      const part = choosePart(run, at, Math.floor(width / style.column), rows);
      const column = width / sum(part, (branch) => branch.columns);
      const [edges, boxes] = /** @type {SVGElement[][]} */ ([[], []]);
      let shown = 0;

      /** @param {Branch[]} siblings @param {number} left @param {number} y @param {number | null} parentX */
      function place(siblings, left, y, parentX) {
        for (const { call, branches, columns, skipped } of siblings) {
          const { begins, ends, children, level } = run.calls[call];
          const [room, x] = [columns * column, left + (columns * column) / 2];
          let state = call === running ? "hanoi-running" : "hanoi-waiting";
          if (at < begins) state = "hanoi-future";
          if (at >= ends) state = "hanoi-finished";
          if (skipped) state = "hanoi-skipped";
          else shown += 1;

          const more = skipped?.toLocaleString("en");
          const words = skipped ? { names: [`${more} more`, `+${skipped}`, "…"] } : label(call, at >= ends);
          const parts = drawCall(words, at >= ends, room, style);
          boxes.push(svg("g", { class: state, transform: `translate(${x} ${y})` }, ...parts));
          if (level > 0) edges.push(svg("line", { class: state, x1: parentX ?? x, y1: y - style.row, x2: x, y2: y }));
          if (!skipped && children.length > 0 && branches.length === 0) {
            edges.push(svg("path", { d: `M${x - 6} ${y + style.box / 2 + 4}h13` }));
          }
          place(branches, left, y + style.row, x);
          left += room;
        }
      }

      place(part, 0, style.row / 2, null);
      element.replaceChildren(...edges, ...boxes);
      element.setAttribute("viewBox", `0 0 ${width} ${style.row * rows}`);
      const size = `${counted(run.calls.length, "call")} on ${counted(run.levels, "level")}`;
      const finished = run.calls.filter(({ ends }) => at >= ends).length;
      element.setAttribute("aria-label", `${title}: ${size}, ${finished.toLocaleString("en")} finished.`);
      return shown;
    }

    return { element, draw };
  }

  /** The source, one file at a time. @param {{path: string, text: string}[]} files */
  function createSource(files) {
    const listings = files.map(({ text }) => {
      const listing = html("ol");
      for (const line of text.trimEnd().split(/\r?\n/)) listing.append(html("li", {}, line));
      return listing;
    });
    const path = html("span", {}, files[0].path);
    const box = html(
      "div",
      { class: "hanoi-source", role: "region", "aria-label": "Source", tabindex: 0 },
      listings[0],
    );
    /** @type {HTMLElement | undefined} */
    let marked;

    /** Shows a file, and gives one of its lines. @param {number} file @param {number} line */
    function open(file, line) {
      if (box.firstChild !== listings[file]) box.replaceChildren(listings[file]);
      path.textContent = files[file].path;
      return /** @type {HTMLElement | undefined} */ (listings[file].children[line - 1]);
    }

    /** Puts a line near the top, to leave room for the function under it. @param {number} file @param {number} line */
    function startAt(file, line) {
      box.scrollTop = open(file, line - 1)?.offsetTop ?? 0;
    }

    /** Marks a line, and scrolls only if it is out of sight. @param {number | null} file @param {number | null} line */
    function mark(file, line) {
      marked?.removeAttribute("aria-current");
      marked = file === null || line === null ? undefined : open(file, line);
      if (!marked) return;
      marked.setAttribute("aria-current", "true");
      const above = marked.offsetTop - box.scrollTop;
      const below = box.clientHeight - above - marked.offsetHeight;
      if (above < 0 || below < 0) box.scrollTop = marked.offsetTop - box.clientHeight / 3;
    }

    return { element: panel(path, box), startAt, mark };
  }

  return { createRun, panel, createStack, createTree, createSource };
})();
