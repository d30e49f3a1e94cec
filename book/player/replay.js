// The page that `checker play --html` and `checker trace --html` write: a student's run, one moment at a time.
// See player.js for what may not appear in this file.
/* global HanoiPlayer, HanoiCalls */

/**
 * @typedef {object} Step A move, or an attempt at one.
 * @property {number} from
 * @property {number} to The same as `from` if only one of the puzzle's pegs has a part in it.
 * @property {number | null} disk
 * @property {number | null} depth
 * @property {number | null} line
 * @property {string | null} problem Why the move was not made.
 */

/**
 * @typedef {object} Call
 * @property {number | null} parent
 * @property {string} function
 * @property {number | null} line The line that made the call.
 * @property {{name: string, value: string}[]} arguments
 * @property {string | null} returned Null if it never returned.
 */

/**
 * @typedef {object} Moment
 * @property {"call" | "return" | "step" | "print" | "panic"} kind The k-th "step" is `steps[k]`.
 * @property {number | null} call The call that begins, that returns, or in which this happens.
 * @property {number | null} file
 * @property {number | null} line
 * @property {string} caption
 * @property {boolean} mistake Play pauses here, and it is shown as an error.
 */

/**
 * @typedef {object} Ending
 * @property {string | null} preface It comes first, and gets neither a tick nor a cross.
 * @property {boolean} solved
 * @property {string} message Lines indented by four spaces are listings.
 */

/**
 * @typedef {object} Replay Every judgement in it is the checker's. The page makes none.
 * @property {string} exercise
 * @property {string[]} pegs Empty if the exercise has none.
 * @property {Position} start
 * @property {number | null} target
 * @property {number | null} fewest
 * @property {Step[]} steps
 * @property {Ending} ending
 * @property {{path: string, text: string}[]} files
 * @property {Call[]} calls In the order in which they began.
 * @property {Moment[]} moments
 * @property {string[]} notes Always shown.
 */

(() => {
  "use strict";
  const { html, button, counted, createBoard, createTransport, positionAfter } = HanoiPlayer;
  const { createRun, panel, createStack, createTree, createSource } = HanoiCalls;

  /** @typedef {{element: HTMLElement, draw: (at: number, glide: number) => void}} View */

  /** @param {Call} call */
  const bindings = (call) => call.arguments.map(({ name, value }) => `${name}: ${value}`).join(", ");

  /**
   * The pegs, and the figures that no other view gives.
   * @param {Replay} replay @param {(at: number) => Step | null} stepAt
   * @returns {View}
   */
  function viewPegs({ pegs, start, target, fewest, steps, calls, files, moments }, stepAt) {
    const board = createBoard(pegs, Math.max(0, ...start.flat()), target);
    const facts = html("dl", { class: "hanoi-facts" });
    const hasDepth = calls.length === 0 && steps.some((step) => typeof step.depth === "number");
    const hasLine = files.length === 0 && steps.some((step) => typeof step.line === "number");
    /** @param {string} name @param {number | null | undefined} value */
    const fact = (name, value) => html("div", {}, html("dt", {}, name), html("dd", {}, `${value ?? "–"}`));

    return {
      element: html("div", { class: "hanoi-pegs" }, board.element, facts),
      draw(at, glide) {
        const step = stepAt(at);
        const taken = moments.slice(0, at).filter(({ kind }) => kind === "step").length;
        const { position, moves } = positionAfter(start, steps, taken);
        board.draw(position, { glide, refused: step?.problem ? step : null });
        facts.replaceChildren(fact("Moves", moves));
        if (fewest !== null) facts.append(fact("Fewest possible", fewest));
        if (hasDepth) facts.append(fact("Call depth", step?.depth));
        if (hasLine) facts.append(fact("Source line", step?.line));
      },
    };
  }

  /** @param {{path: string, text: string}[]} files @param {Moment[]} moments @returns {View} */
  function viewSource(files, moments) {
    const source = createSource(files);
    const first = moments.find(({ file, line }) => file !== null && line !== null);
    return {
      element: source.element,
      draw(at) {
        if (at === 0) source.startAt(first?.file ?? 0, first?.line ?? 1);
        source.mark(moments[at - 1]?.file ?? null, moments[at - 1]?.line ?? null);
      },
    };
  }

  /** @param {Run} run @param {Call[]} calls @param {Moment[]} moments @returns {View} */
  function viewStack(run, calls, moments) {
    const title = html("span");
    const stack = createStack(run, (index, at, callee) => {
      const now = moments[at - 1];
      // A call stands at the line of the call that it waits for, or that has just returned to it.
      const awaited = callee ?? (now.kind === "return" ? now.call : null);
      const { line } = awaited === null ? now : calls[awaited];
      const task = [`${calls[index].function}(`, html("b", {}, bindings(calls[index])), ")"];
      return [task, line === null ? "" : `line ${line}`];
    });
    stack.element.tabIndex = 0;
    return {
      element: panel(title, stack.element),
      draw: (at) => (title.textContent = `Call stack, newest on top: ${counted(stack.draw(at), "call")}`),
    };
  }

  /** @param {Run} run @param {Call[]} calls @returns {View} */
  function viewTree(run, calls) {
    /** @param {number} index @param {boolean} hasReturned @returns {Label} */
    function label(index, hasReturned) {
      const { parent, function: name, returned } = calls[index];
      const values = calls[index].arguments.map(({ value }) => value);
      const whole = `${name}(${bindings(calls[index])})`;
      // A call goes without its name only under a call of the same function.
      const recurses = parent !== null && calls[parent].function === name && values.length > 0;
      const brief = recurses ? [values.join(", "), values[0]] : [name];
      return {
        names: [whole, `${name}(${values.join(", ")})`, ...brief],
        results: returned === null ? undefined : [`→ ${returned}`, returned],
        tip: hasReturned && returned !== null ? `${whole} → ${returned}` : whole,
      };
    }

    const title = html("span");
    const style = { rows: 6, row: run.levels > 4 ? 44 : 56, box: 32, column: 36, fonts: [12] };
    const tree = createTree("Call tree", run, label, style);
    const element = panel(title, tree.element);
    return {
      element,
      draw(at) {
        const shown = tree.draw(at, element.clientWidth || 420);
        const part = `, in part: ${shown} of ${counted(calls.length, "call")}`;
        title.textContent = `Call tree${shown < calls.length ? part : " (grey: returned, dashed: to come)"}`;
      },
    };
  }

  /** The paragraphs and listings of the ending. @param {Ending} ending */
  function drawEnding({ preface, solved, message }) {
    /** @type {HTMLElement[]} */
    const parts = [];
    // Splitting at a captured pattern gives prose and listings by turns.
    message.split(/((?:^ {4}.*\n?)+)/m).forEach((text, index) => {
      if (index % 2 === 1) parts.push(html("pre", {}, text.replace(/^ {4}/gm, "").trimEnd()));
      else parts.push(...text.split("\n\n").flatMap((prose) => (prose.trim() ? html("p", {}, prose.trim()) : [])));
    });
    parts[0]?.prepend(solved ? "✓ " : "✗ ");
    parts[0]?.classList.add(solved ? "hanoi-good" : "hanoi-bad");
    return preface ? [html("p", {}, preface), ...parts] : parts;
  }

  /** Puts the views that this replay has data for in their places. @param {Record<string, View | null>} views */
  function arrange({ source, pegs, stack, tree }) {
    /** @param {string} name @param {(HTMLElement | undefined)[]} parts */
    function group(name, ...parts) {
      const present = parts.filter((part) => part !== undefined);
      return present.length > 0 ? html("div", { class: name }, ...present) : undefined;
    }
    const state = group("hanoi-state", group("hanoi-now", pegs?.element, stack?.element), tree?.element);
    return group("hanoi-views", source?.element, state) ?? "";
  }

  /** @param {Element} host @param {Replay} replay */
  function mount(host, replay) {
    const { exercise, steps, ending, files, calls, notes, moments } = replay;
    const run = createRun(calls, moments);
    /** @param {(moment: Moment) => boolean} test */
    const positions = (test) => moments.flatMap((moment, index) => (test(moment) ? index + 1 : []));
    const stepsByPosition = new Map(positions(({ kind }) => kind === "step").map((at, index) => [at, steps[index]]));
    const stepAt = (/** @type {number} */ at) => stepsByPosition.get(at) ?? null;
    const mistakes = positions(({ mistake }) => mistake);

    const views = {
      source: files.length > 0 ? viewSource(files, moments) : null,
      pegs: replay.pegs.length > 0 ? viewPegs(replay, stepAt) : null,
      stack: calls.length > 0 ? viewStack(run, calls, moments) : null,
      tree: calls.length > 0 ? viewTree(run, calls) : null,
    };
    const verdict = html("div", { class: "hanoi-verdict", role: "status" });
    const card = html("div", { class: "hanoi hanoi-card", role: "group", "aria-label": `Replay of ${exercise}` });

    /** @param {number} at @param {number} glide */
    function drawViews(at, glide) {
      for (const view of Object.values(views)) view?.draw(at, glide);
    }

    /** @param {number} at @param {number} glide */
    function show(at, glide) {
      const start = { caption: `The start. ${counted(moments.length, "step")} to replay.`, mistake: false };
      const { caption, mistake } = moments[at - 1] ?? start;
      drawViews(at, glide);
      card.classList.toggle("hanoi-mistake", mistake);
      verdict.replaceChildren(...(at === moments.length ? drawEnding(ending) : []));
      return caption;
    }

    const transport = createTransport(show, (at) => moments[at - 1].mistake);
    const heading = html("div", { class: "hanoi-row hanoi-heading" }, html("strong", {}, exercise));
    if (mistakes.length > 0) {
      const next = () => transport.seek(mistakes.find((at) => at > transport.at()) ?? mistakes[0]);
      heading.append(button("Next mistake", next));
    }

    if (views.source || views.tree) {
      card.classList.add("hanoi-trace");
      // A long caption scrolls here, so the keyboard has to reach it.
      transport.status.tabIndex = 0;
    }
    const remarks = notes.map((note) => html("p", { class: "hanoi-note" }, note));
    card.append(heading, ...remarks, arrange(views), transport.element, verdict);
    // The source and the tree measure themselves, so they must be on the page first.
    host.append(card);
    transport.load(moments.length);
    new ResizeObserver(() => views.tree?.draw(transport.at(), 0)).observe(heading);
  }

  function mountAll() {
    for (const host of document.querySelectorAll("[data-hanoi-replay]")) {
      try {
        mount(host, JSON.parse(host.querySelector('script[type="application/json"]')?.textContent ?? ""));
      } catch (error) {
        host.querySelector(".hanoi-card")?.remove();
        host.append(html("p", { role: "alert" }, `This replay cannot be shown. Its data is damaged: ${error}`));
      }
    }
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mountAll);
  else mountAll();
})();
