// Measures text as it is on the screen, where a picture's scale changes its size.
import assert from "node:assert/strict";

/** Checks that no text in sight is under 12 pixels. @param {import("./site.mjs").Locator} card */
export async function assertLegible(card) {
  const texts = await card.evaluate(async (root) => {
    // A picture adapts to its size in the course of a frame.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return [...root.querySelectorAll("text, p, li, dt, dd, button")]
      .filter((part) => part.textContent && getComputedStyle(part).display !== "none")
      .map((part) => {
        const scale = part instanceof SVGTextElement ? (part.getScreenCTM()?.a ?? 0) : 1;
        return { text: part.textContent, pixels: parseFloat(getComputedStyle(part).fontSize) * scale };
      });
  });
  assert.ok(texts.some(({ text }) => text === "A"));
  assert.deepEqual(
    texts.filter(({ pixels }) => pixels < 11.9),
    [],
  );
}
