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

/** @typedef {string | (string | string[])[]} Wording Text, or pieces in a row. A piece that is a list is drawn as cells. */

/**
 * @typedef {object} Label What the tree says of a call. Each list gives wordings, the longest first.
 * @property {Wording[]} names
 * @property {Wording[]} [results] They have their room from the start.
 * @property {boolean} [over] Whether the result is shown.
 * @property {string} [tip] Shown under the pointer.
 * @property {string} [look] Further classes for its box.
 */

/**
 * @typedef {object} TreeStyle
 * @property {number} rows The most levels that are drawn at once.
 * @property {number} row The height of a level.
 * @property {number} box The height of a call.
 * @property {number} column The least width of a column.
 * @property {number[]} fonts The sizes of text, the largest first.
 * @property {boolean} [whole] The tree grows wider than it is asked to, if a call would have no room for any wording.
 */

const HanoiCalls = (() => {
  "use strict";
  const { html, svg, counted } = HanoiPlayer;

  /**
   * @param {{parent: number | null}[]} made The calls, in the order in which they began.
   * @param {{kind: string, call: number | null}[]} moments
   * @param {boolean} lingers Whether a call is still the running one at the moment of its return.
   * @returns {Run}
   */
  function createRun(made, moments, lingers = false) {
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
      return now?.kind === "return" && !lingers ? stack.slice(1) : stack;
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
   * The call stack. `describe` gives what a call was asked to do, how far it has got, and classes for its frame.
   * @param {Run} run
   * @param {(call: number, at: number, callee: number | undefined) => [(Node | string)[], string, string?]} describe
   */
  function createStack(run, describe) {
    const MOST = 50;
    const element = html("ol", { class: "hanoi-frames", "aria-label": "Call stack, newest call first" });
    element.style.setProperty("--frames", `${run.levels}`);

    /** Returns how many calls are on the stack. @param {number} at */
    function draw(at) {
      const stack = run.stackAt(at);
      const frames = stack.slice(0, MOST).map((call, place) => {
        const [task, progress, look = ""] = describe(call, at, stack[place - 1]);
        return html("li", { class: look }, html("span", {}, ...task), " ", html("span", {}, progress));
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

  /** Measures a wording, at a size of text. @param {Wording} wording @param {number} font */
  function measure(wording, font) {
    // The browser is not asked: a letter is about this wide, for a font of size 1.
    const LETTER = 0.6;
    const [PADDING, GAP] = [5, 4];
    let width = 0;
    const spans = [wording].flat().flatMap((piece, index, pieces) => {
      const isCell = Array.isArray(piece);
      // Two lists need a wider gap, or they look like one.
      if (index > 0) width += isCell && Array.isArray(pieces[index - 1]) ? 2 * GAP : GAP;
      return [piece].flat().map((text) => {
        const span = { text, isCell, left: width, width: text.length * font * LETTER + (isCell ? PADDING : 0) };
        width += span.width;
        return span;
      });
    });
    return { spans, font, width };
  }

  /** The room that a call takes beside its text. */
  const MARGIN = 7;

  /** The longest wording that fits in `room`, if any. @param {Wording[]} wordings @param {number[]} fonts @param {number} room */
  function fit(wordings, fonts, room) {
    const options = wordings.flatMap((wording) => fonts.map((font) => measure(wording, font)));
    return options.find(({ width }) => width + MARGIN <= room);
  }

  /** The room in which a call's shortest wordings fit with ease. @param {Label} label @param {number[]} fonts */
  function leastRoom({ names, results = [] }, fonts) {
    const shortest = [...names.slice(-1), ...results.slice(-1)];
    return Math.max(...shortest.map((wording) => measure(wording, Math.min(...fonts)).width)) + MARGIN + 3;
  }

  /** @param {ReturnType<typeof measure>} line @param {number} y */
  function drawLine({ spans, font, width: whole }, y) {
    return spans.flatMap(({ text, isCell, left, width }) => {
      const x = left - whole / 2;
      const middle = spans.length > 1 ? { x: x + width / 2 } : undefined;
      const words = svg("text", { ...middle, y, "font-size": font }, text);
      const cell = { class: "hanoi-cell", x, y: y - (font + 2) / 2, width, height: font + 2 };
      return isCell ? [svg("rect", cell), words] : [words];
    });
  }

  /**
   * The box of one call, which says as much as it has room for.
   * @param {Label} label @param {number} room @param {TreeStyle} style
   */
  function drawCall({ names, results = [], over, tip }, room, { box, fonts }) {
    const [name, result] = [fit(names, fonts, room), fit(results, fonts, room)];
    const dot = Math.min(10, room - 2);
    const [width, height] = name
      ? [Math.min(room - 3, Math.max(name.width, result?.width ?? 0) + 24), box]
      : [dot, dot];
    const lines = [name, over ? result : undefined].filter((line) => line !== undefined);
    return [
      ...(tip ? [svg("title", {}, tip)] : []),
      svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 5 }),
      ...lines.flatMap((line, index) => drawLine(line, (index - (lines.length - 1) / 2) * (line.font + 4))),
    ];
  }

  /** Makes a call's box a button. @param {SVGElement} box @param {number} call @param {(call: number) => void} choose */
  function offer(box, call, choose) {
    box.setAttribute("role", "button");
    box.tabIndex = 0;
    box.dataset.call = `${call}`;
    box.addEventListener("click", () => choose(call));
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(call);
    });
  }

  /**
   * The tree of calls, each above those that it makes. With `choose`, each call is a button.
   * @param {string} title @param {Run} run @param {(call: number, at: number) => Label} label
   * @param {TreeStyle} style @param {(call: number) => void} [choose]
   */
  function createTree(title, run, label, style, choose) {
    const rows = Math.min(run.levels, style.rows);
    const element = svg("svg", { class: "hanoi-tree", role: choose ? "group" : "img" });

    /** Returns how many calls it has drawn. @param {number} at @param {number} offered The width to fill. */
    function draw(at, offered) {
      const [running] = run.stackAt(at);
      const part = choosePart(run, at, Math.floor(offered / style.column), rows);
      const [edges, boxes] = /** @type {SVGElement[][]} */ ([[], []]);
      let shown = 0;

      /** @param {Branch} branch @returns {Label} */
      const words = ({ call, skipped }) =>
        skipped ? { names: [`${skipped.toLocaleString("en")} more`, `+${skipped}`] } : label(call, at);

      /** The least width of a branch, with all that is under it. @param {Branch} branch @returns {number} */
      const need = (branch) =>
        Math.max(style.whole ? leastRoom(words(branch), style.fonts) : 1, sum(branch.branches, need));

      /**
       * Shares out a width in proportion to need.
       * @param {Branch[]} siblings @param {number} left @param {number} width
       * @param {number} y @param {number | null} parentX
       */
      function place(siblings, left, width, y, parentX) {
        const share = width / sum(siblings, need);
        for (const branch of siblings) {
          const { call, branches, skipped } = branch;
          const { begins, ends, children, level } = run.calls[call];
          const room = need(branch) * share;
          const x = left + room / 2;
          let state = at < begins ? "hanoi-future" : "hanoi-waiting";
          if (at >= ends) state = "hanoi-finished";
          if (call === running) state = "hanoi-running";
          if (skipped) state = "hanoi-skipped";
          else shown += 1;

          const said = words(branch);
          const look = said.look ? `${state} ${said.look}` : state;
          // In a tree that scrolls, no longer wording is chosen than can be seen at once.
          const parts = drawCall(said, Math.min(room, Math.max(offered, leastRoom(said, style.fonts))), style);
          const box = svg("g", { class: look, transform: `translate(${x} ${y})` }, ...parts);
          if (choose) offer(box, call, choose);
          boxes.push(box);
          if (level > 0) edges.push(svg("line", { class: state, x1: parentX ?? x, y1: y - style.row, x2: x, y2: y }));
          if (!skipped && children.length > 0 && branches.length === 0) {
            edges.push(svg("path", { d: `M${x - 6} ${y + style.box / 2 + 4}h13` }));
          }
          place(branches, left, room, y + style.row, x);
          left += room;
        }
      }

      const width = Math.max(offered, sum(part, need));
      place(part, 0, width, style.row / 2, null);
      const focused = element.querySelector(":focus")?.getAttribute("data-call");
      element.replaceChildren(...edges, ...boxes);
      if (focused) boxes.find((box) => box.dataset.call === focused)?.focus({ preventScroll: true });
      if (style.whole) element.style.width = `${width}px`;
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

    /** Gives a line a class for good. @param {number} file @param {number} line @param {string} look */
    function flag(file, line, look) {
      listings[file].children[line - 1]?.classList.add(look);
    }

    /** Shows a line, and scrolls only if it is out of sight. @param {number} file @param {number} line */
    function reveal(file, line) {
      const row = open(file, line);
      if (!row) return undefined;
      const above = row.offsetTop - box.scrollTop;
      const below = box.clientHeight - above - row.offsetHeight;
      if (above < 0 || below < 0) box.scrollTop = row.offsetTop - box.clientHeight / 3;
      return row;
    }

    /** Lights the line that is running. @param {number | null} file @param {number | null} line */
    function mark(file, line) {
      marked?.removeAttribute("aria-current");
      marked = file === null || line === null ? undefined : reveal(file, line);
      marked?.setAttribute("aria-current", "true");
    }

    return { element: panel(path, box), startAt, flag, reveal, mark };
  }

  return { createRun, panel, createStack, createTree, createSource };
})();
