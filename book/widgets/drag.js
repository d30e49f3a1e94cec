// Lets a mouse or a finger choose pegs, and carry their top disks. It knows nothing of the rules.
/* global HanoiPlayer */
/* exported createDragging */

/**
 * @typedef {object} DraggedGame
 * @property {(peg: number) => void} choose A click or a tap.
 * @property {(peg: number) => number | null} lift A drag begins. Returns the disk in hand, if there is one.
 * @property {(peg: number) => void} drop A drag ends.
 */

/** @param {HTMLElement} table Holds the board. @param {HTMLElement[]} pegs The buttons over it. @param {DraggedGame} game */
function createDragging(table, pegs, game) {
  "use strict";

  /** The pixels that a press may stray and still be a click. */
  const SLACK = 10;

  /** One lies over each disk that can move. Only there does a finger not scroll the page. */
  const handles = pegs.map((peg) => peg.appendChild(HanoiPlayer.html("span", { class: "hanoi-handle" })));
  /** A press that may yet become a drag. @type {PointerEvent | null} */
  let press = null;
  /** @type {{shape: SVGGElement, from: number} | null} */
  let carried = null;
  let dragged = false;

  const board = () => /** @type {SVGSVGElement} */ (table.querySelector(".hanoi-board"));
  /** @param {number} disk */
  const shapeOf = (disk) => /** @type {SVGGElement} */ (table.querySelector(`[data-disk="${disk}"]`));

  /** Where the board has put a disk, in the board's units. @param {SVGGElement} shape */
  function placeOf(shape) {
    const { e, f } = shape.transform.baseVal.getItem(0).matrix;
    return { x: e, y: f };
  }

  /** @param {(number | undefined)[]} disks The disk that can be taken from each peg. */
  function offer(disks) {
    const { width, height } = board().viewBox.baseVal;
    disks.forEach((disk, peg) => {
      handles[peg].hidden = disk === undefined;
      if (disk === undefined) return;
      const { x, y } = placeOf(shapeOf(disk));
      const outline = /** @type {SVGRectElement} */ (shapeOf(disk).firstElementChild);
      Object.assign(handles[peg].style, {
        left: `${(100 * x) / width}%`,
        top: `${(100 * y) / height}%`,
        width: `${(100 * outline.width.baseVal.value) / width}%`,
        height: `${(100 * outline.height.baseVal.value) / height}%`,
      });
    });
  }

  /** The pointer in the board's units, kept between its sides. @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width } = board().getBoundingClientRect();
    const scale = board().viewBox.baseVal.width / width;
    const x = Math.max(0, Math.min(width - 1, clientX - left));
    return { x: x * scale, y: (clientY - top) * scale, peg: Math.floor((pegs.length * x) / width) };
  }

  /** Draws a disk away from its place. @param {SVGGElement} shape @param {{x: number, y: number}} point */
  function displace(shape, point) {
    for (const glide of shape.getAnimations()) glide.cancel();
    const { x, y } = placeOf(shape);
    shape.style.translate = `${point.x - x}px ${point.y - y}px`;
  }

  /** Ends a drag, over a peg or else where it began. @param {PointerEvent} [event] */
  function release(event) {
    press = null;
    if (!carried) return;
    const { shape, from } = carried;
    carried = null;
    const point = event && pointOf(event);
    game.drop(point?.peg ?? from);
    // If the board glides the disk, it does so from above the peg. Start from the pointer instead.
    if (point && shape.getAnimations().length > 0) {
      displace(shape, point);
      shape.animate({ translate: [shape.style.translate, "0px 0px"] }, { duration: 150, easing: "ease-out" });
    }
    shape.style.translate = "";
  }

  pegs.forEach((element, peg) => {
    element.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      [press, dragged] = [event, false];
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      if (press) {
        const strayed = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
        // A press beside the disk becomes a drag only once it reaches another peg.
        if (!strayed || (press.target !== handles[peg] && pointOf(event).peg === peg)) return;
        [press, dragged] = [null, true];
        const disk = game.lift(peg);
        // Last in the picture, it passes in front of the other disks.
        if (disk !== null) carried = { shape: board().appendChild(shapeOf(disk)), from: peg };
      }
      if (carried) displace(carried.shape, pointOf(event));
    });
    element.addEventListener("pointerup", (event) => event.isPrimary && release(event));
    element.addEventListener("pointercancel", (event) => event.isPrimary && release());
    element.addEventListener("click", (event) => {
      // A drag may end in a click. One from the keyboard has no `detail`.
      if (!dragged || event.detail === 0) game.choose(peg);
      dragged = false;
    });
    element.addEventListener("keydown", (event) => {
      if (!carried) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.key === "Escape") release();
    });
  });

  return { offer };
}
