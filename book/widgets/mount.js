// Brings a page to life: each still picture gets its widget, and each question its buttons.
/* global HanoiPlayer, Master, askQuestion, createByHand, createPattern, createPlot, createStepper, createTemple */

(() => {
  "use strict";

  /** @type {Record<string, () => Element[]>} */
  const widgets = {
    "by-hand": createByHand,
    master: Master.create,
    pattern: createPattern,
    plot: createPlot,
    stepper: createStepper,
    temple: createTemple,
  };

  for (const figure of document.querySelectorAll("figure[data-widget]")) {
    const parts = widgets[figure.getAttribute("data-widget") ?? ""]();
    const title = parts[0].querySelector("strong")?.textContent ?? "";
    const card = HanoiPlayer.html("div", { class: "hanoi hanoi-card", role: "group", "aria-label": title }, ...parts);
    figure.prepend(card);
    figure.classList.add("live");
  }
  document.querySelectorAll(".question").forEach(askQuestion);

  /**
   * mdBook opens its sidebar on a swipe, and turns the page on an arrow key. This keeps both for `part`.
   * @param {Element} part @param {() => boolean} needsThem
   */
  function keepGestures(part, needsThem) {
    part.addEventListener("touchstart", (event) => needsThem() && event.stopPropagation(), { passive: true });
    part.addEventListener("keydown", (event) => {
      if (event instanceof KeyboardEvent && event.key.startsWith("Arrow") && needsThem()) event.stopPropagation();
    });
  }

  for (const card of document.querySelectorAll("div.hanoi-card")) keepGestures(card, () => true);

  // A listing or a table that is too wide takes the focus, so that the arrow keys can scroll it.
  for (const box of document.querySelectorAll("main pre > code, main .table-wrapper")) {
    const isWide = () => box.scrollWidth > box.clientWidth;
    const markIfWide = () => (isWide() ? box.setAttribute("tabindex", "0") : box.removeAttribute("tabindex"));
    new ResizeObserver(markIfWide).observe(box);
    document.fonts.ready.then(markIfWide);
    keepGestures(box.closest("pre") ?? box, isWide);
  }
})();
