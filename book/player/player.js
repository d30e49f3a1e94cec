// Draws pegs, and the controls that move through a sequence, for the book and for the checker's page.
// That page holds this folder's files inline, so they need nothing else, and no closing script tag
// may appear in them. Strings reach the page as text nodes only.
/* exported HanoiPlayer */

/** @typedef {number[][]} Position The disks of each peg, bottom first. */

/**
 * @typedef {object} Look How to draw a position.
 * @property {number} [glide] Milliseconds that a disk takes to its new place.
 * @property {number | null} [lifted] The peg whose top disk is in hand.
 * @property {{from: number, to: number} | null} [refused] A move to cross out.
 */

const HanoiPlayer = (() => {
  "use strict";

  /** @typedef {Record<string, string | number>} Attributes */

  /**
   * @template {Element} E
   * @param {E} element @param {Attributes} attributes @param {(Node | string)[]} children
   */
  function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    element.append(...children);
    return element;
  }

  /**
   * @template {keyof HTMLElementTagNameMap} T
   * @param {T} tag @param {Attributes} attributes @param {(Node | string)[]} children
   */
  function html(tag, attributes = {}, ...children) {
    // After Back, Chromium would put the old value in a control whose picture starts afresh.
    const forgetful = tag === "input" || tag === "select";
    return fill(document.createElement(tag), forgetful ? { autocomplete: "off", ...attributes } : attributes, children);
  }

  /**
   * @template {keyof SVGElementTagNameMap} T
   * @param {T} tag @param {Attributes} attributes @param {(Node | string)[]} children
   */
  function svg(tag, attributes = {}, ...children) {
    return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
  }

  /**
   * Text in which a pair of backticks marks code. A line whose backticks do not pair up stays as typed.
   * @param {string} text
   */
  function prose(text) {
    return text.split(/(\n)/).flatMap((line) => {
      const pieces = line.split("`");
      if (pieces.length % 2 === 0) return [line];
      return pieces.map((piece, index) => (index % 2 === 0 ? piece : piece ? html("code", {}, piece) : "``"));
    });
  }

  /** @param {string} label @param {() => void} action */
  function button(label, action) {
    const element = html("button", { type: "button" }, label);
    element.addEventListener("click", action);
    return element;
  }

  /**
   * Unlike `disabled`, this leaves the keyboard's focus on the button.
   * @param {HTMLElement} control @param {boolean} idle
   */
  function dim(control, idle) {
    control.setAttribute("aria-disabled", `${idle}`);
  }

  /**
   * A labelled drop-down list of numbers.
   * @param {string} label @param {[number, string][]} options
   * @param {number} chosen @param {(value: number) => void} onChoose
   */
  function choice(label, options, chosen, onChoose) {
    const list = html("select", {}, ...options.map(([value, text]) => html("option", { value }, text)));
    list.value = `${chosen}`;
    list.addEventListener("change", () => onChoose(Number(list.value)));
    return html("label", {}, `${label} `, list);
  }

  /** @param {number} count @param {string} noun */
  function counted(count, noun) {
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
  }

  /**
   * A picture of the pegs, for disks of sizes 1 to `disks`.
   * @param {string[]} labels @param {number} disks @param {number | null} target
   */
  function createBoard(labels, disks, target) {
    const width = 420;
    const column = width / labels.length;
    const thickness = Math.min(20, 176 / Math.max(disks, 1));
    const hover = 18;
    const floor = 44 + Math.max(disks, 3) * thickness;
    const centre = (/** @type {number} */ peg) => column * (peg + 0.5);

    const element = svg("svg", { class: "hanoi-board", viewBox: `0 0 ${width} ${floor + 30}`, role: "img" });
    labels.forEach((label, peg) => {
      const x = centre(peg);
      element.append(
        svg("rect", { class: "hanoi-wood", x: x - 3, y: 32, width: 6, height: floor - 30, rx: 3 }),
        svg("text", { class: "hanoi-label", x, y: floor + 19 }, peg === target ? `${label} (target)` : label),
      );
    });
    element.append(svg("rect", { class: "hanoi-wood", x: 2, y: floor, width: width - 4, height: 6, rx: 3 }));

    const shapes = Array.from({ length: disks }, (_, index) => {
      const span = 28 + ((column - 40) * (index + 1)) / Math.max(disks, 3);
      const height = thickness * 0.92;
      const group = svg("g", { class: "hanoi-disk", "data-disk": index + 1 });
      const box = { x: -span / 2, y: -height / 2, width: span, height, rx: height / 2 };
      group.append(svg("rect", { class: `hanoi-tint-${index % 6}`, ...box }));
      if (thickness > 12) group.append(svg("text", {}, `${index + 1}`));
      element.append(group);
      return { group, x: NaN, y: NaN };
    });
    const refusal = svg("g", { class: "hanoi-refusal" });
    element.append(refusal);

    // The picture shrinks to fit, and the style sheet keeps its text from shrinking with it.
    new ResizeObserver(([{ contentRect: box }]) => {
      const scale = Math.min(box.width / width, box.height / (floor + 30));
      if (scale === 0) return;
      element.style.setProperty("--scale", `${scale}`);
      element.classList.toggle("hanoi-thin", thickness * scale < 10);
    }).observe(element);

    /** @param {number} disk @param {number} x @param {number} y @param {number} glide */
    function place(disk, x, y, glide) {
      const shape = shapes[disk - 1];
      if (shape.x === x && shape.y === y) return;
      const overTheTop =
        shape.x === x
          ? []
          : [
              [shape.x, hover],
              [x, hover],
            ];
      const route = [[shape.x, shape.y], ...overTheTop, [x, y]];
      for (const animation of shape.group.getAnimations()) animation.cancel();
      shape.group.setAttribute("transform", `translate(${x} ${y})`);
      if (glide > 0 && !Number.isNaN(shape.x) && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
        const frames = route.map(([left, top]) => ({ transform: `translate(${left}px, ${top}px)` }));
        shape.group.animate(frames, { duration: glide, easing: "ease-in-out" });
      }
      Object.assign(shape, { x, y });
    }

    /** @param {{from: number, to: number}} move */
    function crossOut({ from, to }) {
      const [start, end] = [centre(from), centre(to)];
      const middle = (start + end) / 2;
      refusal.append(svg("path", { d: `M${middle - 8} 6l16 16m0 -16l-16 16` }));
      if (from === to) return;
      refusal.append(
        svg("path", { d: `M${start} 28V14H${end}V28`, "stroke-dasharray": "5 5" }),
        svg("path", { d: `M${end - 6} 21l6 7l6 -7` }),
      );
    }

    /** @param {Position} position @param {Look} look */
    function draw(position, { glide = 0, lifted = null, refused = null } = {}) {
      position.forEach((stack, peg) =>
        stack.forEach((disk, level) => {
          const inHand = peg === lifted && level === stack.length - 1;
          place(disk, centre(peg), inHand ? hover : floor - (level + 0.5) * thickness, glide);
        }),
      );
      refusal.replaceChildren();
      if (refused) crossOut(refused);
      const contents = position.map((stack, peg) => `${labels[peg]}: ${stack.join(", ") || "empty"}.`);
      element.setAttribute("aria-label", `Pegs, bottom disk first. ${contents.join(" ")}`);
    }

    return { element, draw };
  }

  /**
   * The controls that move through a sequence, and the line that tells of the present step.
   * `show` draws a step, counted from 0 for the start, and returns that line.
   * @param {(step: number, glide: number) => Node | string} show
   * @param {(step: number) => boolean} pausesAt
   */
  function createTransport(show, pausesAt = () => false) {
    let [at, last, speed] = [0, 0, 1];
    /** @type {number | null} */
    let timer = null;
    const beat = () => 900 / speed;

    const status = html("p", { class: "hanoi-status", role: "status" });
    const slider = html("input", { type: "range", min: 0, "aria-label": "Position in the sequence" });
    const restart = button("Restart", () => seek(0));
    const back = button("Back", () => seek(at - 1));
    const forward = button("Step", () => seek(at + 1));
    const toggle = button("Play", () => (timer === null ? play() : pause()));
    toggle.className = "hanoi-primary";
    /** @type {[number, string][]} */
    const speeds = [0.5, 1, 2, 4, 16, 64].map((factor) => [factor, `${factor}×`]);
    const pace = choice("Speed", speeds, speed, (factor) => (speed = factor));
    slider.addEventListener("input", () => seek(slider.valueAsNumber));

    /** @param {number} step */
    function go(step) {
      const next = Math.max(0, Math.min(last, step));
      const glide = Math.abs(next - at) === 1 && speed < 16 ? Math.min(450, beat() * 0.7) : 0;
      at = next;
      status.replaceChildren(show(at, glide));
      slider.value = `${at}`;
      slider.setAttribute("aria-valuetext", `${at} of ${last}`);
      for (const control of [restart, back]) dim(control, at === 0);
      dim(forward, at === last);
      dim(toggle, last === 0);
    }

    function pause() {
      if (timer !== null) window.clearTimeout(timer);
      timer = null;
      toggle.textContent = "Play";
      status.setAttribute("aria-live", "polite");
    }

    function tick() {
      go(at + 1);
      if (at === last || pausesAt(at)) pause();
      else timer = window.setTimeout(tick, beat());
    }

    function play() {
      if (at === last) go(0);
      toggle.textContent = "Pause";
      // A screen reader cannot keep up with a running replay.
      status.setAttribute("aria-live", "off");
      tick();
    }

    /** @param {number} step */
    function seek(step) {
      pause();
      go(step);
    }

    /** Starts a sequence of `steps` steps. @param {number} steps */
    function load(steps) {
      [at, last] = [0, steps];
      slider.max = `${last}`;
      seek(0);
    }

    const controls = html("div", { class: "hanoi-row" }, restart, back, toggle, forward, pace);
    return {
      element: html("div", { class: "hanoi-transport" }, status, slider, controls),
      status,
      slider,
      load,
      seek,
      at: () => at,
    };
  }

  /**
   * The position after the first `count` steps, and how many of those were moves.
   * @param {Position} start @param {{from: number, to: number, problem?: string | null}[]} steps
   * @param {number} count
   */
  function positionAfter(start, steps, count) {
    const position = start.map((stack) => [...stack]);
    let moves = 0;
    for (const step of steps.slice(0, count)) {
      const disk = step.problem ? undefined : position[step.from].pop();
      if (disk === undefined) continue;
      position[step.to].push(disk);
      moves += 1;
    }
    return { position, moves };
  }

  return { html, svg, prose, button, dim, choice, counted, createBoard, createTransport, positionAfter };
})();
