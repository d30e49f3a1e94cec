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
 * @property {"kept" | "broken" | null} [promise] Null if that is not known, as of a helper.
 */

/** @typedef {{file: number, line: number}} Place `file` is an index into `files`. */

/**
 * @typedef {object} Moment
 * @property {"call" | "return" | "step" | "print" | "panic"} kind The k-th "step" is `steps[k]`.
 * @property {number | null} call The call that begins, that returns, or in which this happens.
 * @property {number | null} file
 * @property {number | null} line A line of that call, unless it is only beginning.
 * @property {string} caption Backticks mark code, except in a print.
 * @property {boolean} mistake Play pauses here, and it is shown as an error, with the explanation.
 */

/**
 * @typedef {object} Ending
 * @property {string | null} preface It comes first, and gets neither a tick nor a cross.
 * @property {boolean} solved
 * @property {string} message Backticks mark code. Lines indented by four spaces are listings.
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
 * @property {number | null} [culprit] The first call that broke its promise although its own calls kept theirs.
 * @property {(Place & {reason: string}) | null} [fault] The faulty line, and a sentence on it.
 * @property {Place[]} [step_lines] The lines of the faulty step. Shown only if there is no `fault`.
 * @property {Moment[]} moments
 * @property {string[]} notes Always shown.
 */

(() => {
  "use strict";
  const { html, prose, button, counted, createBoard, createTransport, positionAfter } = HanoiPlayer;
  const { createRun, panel, createStack, createTree, createSource } = HanoiCalls;

  /** @typedef {{element: HTMLElement, draw: (at: number, glide: number) => void}} View */

  /** @param {Call} call */
  const bindings = (call) => call.arguments.map(({ name, value }) => `${name}: ${value}`).join(", ");

  /** The items of a flat list, even of one that the checker has cut. Any other value stays text. @param {string} value */
  function cells(value) {
    const [, whole, cut] = value.match(/^\[(?:([^[\](){}"']+)\]|([^[\](){}"']*\.\.\.))$/) ?? [];
    return (whole ?? cut)?.split(/, ?/) ?? value;
  }

  /** The lines that the checker points at. @param {Replay} replay */
  const suspects = ({ fault, step_lines = [] }) => (fault ? [fault] : step_lines);

  /**
   * Whether the ending is shown: at the end, and at each mistake of an answer that fails.
   * @param {Replay} replay @param {number} at
   */
  const explains = ({ moments, ending }, at) => at === moments.length || (!ending.solved && moments[at - 1]?.mistake);

  const PROMISES = {
    kept: { sign: "✓", words: "kept its promise", look: "hanoi-kept" },
    broken: { sign: "✗", words: "broke its promise", look: "hanoi-broken" },
    culprit: { sign: "✗", words: "the first to break its promise", look: "hanoi-broken hanoi-culprit" },
  };

  /**
   * How a call comes out, and whether that is known yet. A call that never returns is over when the run is.
   * @param {Replay} replay @param {Run} run @param {number} index @param {number} at
   */
  function outcome({ calls, culprit, moments }, run, index, at) {
    const { returned, promise } = calls[index];
    const kind = index === culprit ? "culprit" : promise;
    return {
      over: at >= Math.min(run.calls[index].ends, moments.length),
      returned,
      mark: kind ? PROMISES[kind] : null,
    };
  }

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

  /** @param {Replay} replay @returns {View} */
  function viewSource(replay) {
    const { files, moments, fault } = replay;
    const source = createSource(files);
    const first = moments.find(({ file, line }) => file !== null && line !== null);
    const lines = suspects(replay);
    for (const { file, line } of lines) source.flag(file, line, fault ? "hanoi-fault" : "hanoi-suspect");
    return {
      element: source.element,
      draw(at) {
        if (at === 0) source.startAt(first?.file ?? 0, first?.line ?? 1);
        source.mark(moments[at - 1]?.file ?? null, moments[at - 1]?.line ?? null);
        if (lines.length > 0 && explains(replay, at)) source.reveal(lines[0].file, lines[0].line);
      },
    };
  }

  /** @param {Replay} replay @param {Run} run @returns {View} */
  function viewStack(replay, run) {
    const { calls, moments } = replay;
    const title = html("span");
    const stack = createStack(run, (index, at, callee) => {
      // A call stands at the line of the call that it waits for.
      const { line } = callee === undefined ? moments[at - 1] : calls[callee];
      const { over, returned, mark } = outcome(replay, run, index, at);
      const task = [`${calls[index].function}(`, html("b", {}, bindings(calls[index])), ")"];
      if (over && returned !== null) task.push(" → ", html("b", {}, returned));
      if (over && mark) task.push(" ", html("strong", {}, `${mark.sign} ${mark.words}`));
      return [task, line === null ? "" : `line ${line}`, over ? mark?.look : undefined];
    });
    stack.element.tabIndex = 0;
    return {
      element: panel(title, stack.element),
      draw: (at) => (title.textContent = `Call stack, newest on top: ${counted(stack.draw(at), "call")}`),
    };
  }

  /**
   * What the tree says of a call. Every wording has all of its values.
   * @param {Replay} replay @param {Run} run @param {number} index @param {number} at @returns {Label}
   */
  function label(replay, run, index, at) {
    const call = replay.calls[index];
    const { over, returned, mark } = outcome(replay, run, index, at);
    const values = call.arguments.map(({ value }) => value);
    const whole = `${call.function}(${bindings(call)})`;

    const pieces = values.map(cells);
    const hasList = pieces.some(Array.isArray);
    /** @type {Wording[]} */
    const names = hasList ? [[call.function, ...pieces]] : [whole, `${call.function}(${values.join(", ")})`];
    // A call goes without its name only under a call of the same function.
    const recurses = call.parent !== null && replay.calls[call.parent].function === call.function;
    if (recurses && values.length > 0) names.push(...(hasList ? [pieces] : [values.join(", "), values.join(" ")]));

    const signs = mark ? [mark.sign] : [];
    const result = returned === null ? null : [cells(returned), ...signs];
    const results = result ? [["→", ...result], result] : signs;
    const told = `${returned === null ? "" : ` → ${returned}`}${mark ? `, ${mark.words}` : ""}`;
    return { names, results, over, tip: over ? whole + told : whole, look: over ? mark?.look : undefined };
  }

  /** @param {Replay} replay @param {Run} run @param {(call: number) => void} choose @returns {View} */
  function viewTree(replay, run, choose) {
    const { calls } = replay;
    const title = html("span");
    const style = { rows: 6, row: run.levels > 4 ? 46 : 56, box: 38, column: 36, fonts: [12], whole: true };
    const tree = createTree("Call tree", run, (call, at) => label(replay, run, call, at), style, choose);
    const pane = html("div", { class: "hanoi-pane" }, tree.element);
    const key = calls.some(({ promise }) => promise)
      ? "✓ kept its promise, ✗ broke it"
      : "grey: returned, dashed: to come";

    /** Brings the running call to the middle, if it is out of sight. */
    function follow() {
      const call = tree.element.querySelector("g.hanoi-running")?.getBoundingClientRect();
      const { left, right } = pane.getBoundingClientRect();
      if (call && (call.left < left || call.right > right))
        pane.scrollLeft += (call.left + call.right - left - right) / 2;
    }

    return {
      element: panel(title, pane),
      draw(at) {
        const shown = tree.draw(at, pane.clientWidth || 420);
        const part = shown < calls.length ? `, in part: ${shown} of ${counted(calls.length, "call")}` : "";
        title.textContent = `Call tree${part} (${key}). Click a call to go to it.`;
        follow();
      },
    };
  }

  /** Names the faulty line, or else the lines of the faulty step. @param {Replay} replay */
  function drawBlame({ fault, step_lines = [], files }) {
    /** @param {Place} place */
    const name = ({ file, line }) => (file === 0 ? `${line}` : `${line} of ${files[file].path}`);
    if (fault) {
      const code = html("code", {}, files[fault.file].text.split("\n")[fault.line - 1]?.trim() ?? "");
      const where = html("b", {}, `The faulty line is ${name(fault)}:`);
      return [html("p", { class: "hanoi-blame" }, where, " ", code, "\n", ...prose(fault.reason))];
    }
    if (step_lines.length === 0) return [];
    const where = `line${step_lines.length > 1 ? "s" : ""} ${step_lines.map(name).join(", ")}`;
    return [html("p", { class: "hanoi-blame" }, html("b", {}, `The faulty step is on ${where}.`))];
  }

  /** The paragraphs and listings of the ending. @param {Ending} ending */
  function drawEnding({ preface, solved, message }) {
    const paragraph = (/** @type {string} */ text) => html("p", {}, ...prose(text.trim()));
    /** @type {HTMLElement[]} */
    const parts = [];
    // Splitting at a captured pattern gives prose and listings by turns.
    message.split(/((?:^ {4}.*\n?)+)/m).forEach((text, index) => {
      if (index % 2 === 1) parts.push(html("pre", {}, text.replace(/^ {4}/gm, "").trimEnd()));
      else parts.push(...text.split("\n\n").flatMap((words) => (words.trim() ? paragraph(words) : [])));
    });
    parts[0]?.prepend(solved ? "✓ " : "✗ ");
    parts[0]?.classList.add(solved ? "hanoi-good" : "hanoi-bad");
    return html("div", { class: "hanoi-verdict" }, ...(preface ? [paragraph(preface)] : []), ...parts);
  }

  /**
   * The left and right arrows step, wherever the focus is, unless a control there needs them.
   * @param {Element} card @param {(by: number) => void} step
   */
  function listenForArrows(card, step) {
    document.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const target = /** @type {Element} */ (event.target);
      const addressed = target.closest(".hanoi-card") ?? document.querySelector(".hanoi-card");
      if (addressed !== card || target.matches("input, select")) return;
      event.preventDefault();
      step(by);
    });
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
    const run = createRun(calls, moments, true);
    /** @param {(moment: Moment) => boolean} test */
    const positions = (test) => moments.flatMap((moment, index) => (test(moment) ? index + 1 : []));
    const stepsByPosition = new Map(positions(({ kind }) => kind === "step").map((at, index) => [at, steps[index]]));
    const stepAt = (/** @type {number} */ at) => stepsByPosition.get(at) ?? null;
    const mistakes = positions(({ mistake }) => mistake);

    /**
     * Goes to a call's beginning if that is to come, and otherwise to its return and its beginning by turns.
     * @param {number} call
     */
    function goTo(call) {
      const { begins, ends } = run.calls[call];
      const at = transport.at();
      transport.seek(at < begins || at === ends || ends === Infinity ? begins : ends);
    }

    const views = {
      source: files.length > 0 ? viewSource(replay) : null,
      pegs: replay.pegs.length > 0 ? viewPegs(replay, stepAt) : null,
      stack: calls.length > 0 ? viewStack(replay, run) : null,
      tree: calls.length > 0 ? viewTree(replay, run, goTo) : null,
    };
    const explanation = html("div", { class: "hanoi-explanation", role: "status" });
    const counter = html("span", { class: "hanoi-counter" });
    const card = html("div", { class: "hanoi hanoi-card", role: "group", "aria-label": `Replay of ${exercise}` });

    /** @param {number} at @param {number} glide */
    function drawViews(at, glide) {
      for (const view of Object.values(views)) view?.draw(at, glide);
    }

    /** @param {number} at @param {number} glide */
    function show(at, glide) {
      const start = { kind: null, caption: `The start. ${counted(moments.length, "step")} to replay.`, mistake: false };
      const { kind, caption, mistake } = moments[at - 1] ?? start;
      drawViews(at, glide);
      card.classList.toggle("hanoi-mistake", mistake);
      counter.textContent = `Step ${at.toLocaleString("en")} of ${moments.length.toLocaleString("en")}`;
      explanation.replaceChildren(...(explains(replay, at) ? [...drawBlame(replay), drawEnding(ending)] : []));
      // A long one scrolls, so the keyboard has to reach it.
      explanation.tabIndex = explanation.hasChildNodes() ? 0 : -1;
      return html("span", {}, ...(kind === "print" ? [caption] : prose(caption)));
    }

    const transport = createTransport(show, (at) => moments[at - 1].mistake);
    const progress = html("div", { class: "hanoi-progress" });
    transport.slider.replaceWith(progress);
    progress.append(transport.slider, counter);
    // As wide as it will ever be, so that the slider holds still while it is dragged.
    counter.style.minWidth = `${8 + 2 * moments.length.toLocaleString("en").length}ch`;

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
    const remarks = notes.map((note) => html("p", { class: "hanoi-note" }, ...prose(note)));
    const dock = html("div", { class: "hanoi-dock" }, explanation, transport.element);
    card.append(heading, ...remarks, arrange(views), dock);
    // The source and the tree measure themselves, so they must be on the page first.
    host.append(card);
    transport.load(moments.length);
    listenForArrows(card, (by) => transport.seek(transport.at() + by));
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
