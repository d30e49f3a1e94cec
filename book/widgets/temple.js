// The 64 disks of the legend, after any number of moves.
/* global HanoiPlayer, Parts, Puzzle */
/* exported createTemple */

function createTemple() {
  "use strict";
  const { html, button, dim, choice, createBoard } = HanoiPlayer;
  const { DAY, YEAR, duration } = Parts;

  const DISKS = 64;
  const LAST = Puzzle.fewest(DISKS);
  let count = 0n;
  // No slider has 2^64 stops. This one sets one base-256 digit of the count, and `digit` says which.
  let digit = 7;
  const unit = () => 256n ** BigInt(digit);

  const board = createBoard(Puzzle.LABELS, DISKS, 2);
  board.element.classList.add("hanoi-gold");
  const status = html("p", { class: "hanoi-status", role: "status" });
  const slider = html("input", { type: "range", min: 0, max: 255, "aria-label": "Time gone by" });
  const exact = html("input", { type: "text", inputmode: "numeric", class: "hanoi-exact" });
  const back = button("Back", () => show(count - 1n));
  const forward = button("Step", () => show(count + 1n));

  /** @param {bigint} wanted */
  function show(wanted) {
    if (wanted < 0n || wanted > LAST) return;
    count = wanted;
    board.draw(Puzzle.positionAt(DISKS, count));
    slider.value = `${(count / unit()) % 256n}`;
    slider.setAttribute("aria-valuetext", duration(count));
    exact.value = count.toLocaleString("en");
    exact.setAttribute("aria-invalid", "false");
    dim(back, count === 0n);
    dim(forward, count === LAST);
    const latest =
      count === 0n ? "All 64 disks are on A." : `This move: ${Puzzle.describe(Puzzle.moveAt(DISKS, count))}.`;
    status.textContent = `${duration(count)} gone, ${duration(LAST - count)} to go. ${latest}`;
  }

  slider.addEventListener("input", () => {
    // The lower digits copy this one, so that the slider's ends are the very ends of its span.
    const span = unit() * 256n;
    show(count - (count % span) + (BigInt(slider.value) * (span - 1n)) / 255n);
  });

  /** @param {string} advice */
  function refuse(advice) {
    exact.setAttribute("aria-invalid", "true");
    status.textContent = advice;
  }

  // Read only when it is finished: the beginning of a text can be a number though the whole is not.
  exact.addEventListener("change", () => {
    const text = exact.value.trim();
    const digits = text.replace(/[,\s_]/g, "");
    if (!/^\d+$/.test(digits) || BigInt(digits) > LAST) {
      refuse(`Type a whole number from 0 to ${LAST.toLocaleString("en")}, in digits.`);
    } else if (text !== digits && !/^\d{1,3}([,\s_]\d{3})+$/.test(text)) {
      refuse("Type a whole number, with its digits all together or in groups of three.");
    } else show(BigInt(digits));
  });

  /** @type {[number, string][]} */
  const spans = [7, 6, 5, 4, 3, 2, 1, 0].map((place) => [place, duration(256n ** BigInt(place + 1))]);
  const zoom = choice("Slider spans", spans, digit, (place) => {
    digit = place;
    show(count);
  });
  /** @type {[string, bigint][]} */
  const sights = [
    ["A day", DAY],
    ["A lifetime", 80n * YEAR],
    ["Age of the universe", 13_800_000_000n * YEAR],
    ["Halfway", LAST / 2n + 1n],
  ];

  show(count);
  return [
    Parts.heading("The 64 disks", zoom),
    board.element,
    slider,
    status,
    html(
      "div",
      { class: "hanoi-row" },
      html("label", {}, "Move ", exact),
      html("div", { class: "hanoi-row" }, back, forward),
    ),
    html("div", { class: "hanoi-row hanoi-sights" }, ...sights.map(([name, when]) => button(name, () => show(when)))),
    Parts.hint(
      "One move a second. Drag, shorten the slider's span, and drag again to reach any move. Or enter its number.",
    ),
  ];
}
