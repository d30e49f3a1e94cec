// The book on paper, which is white whatever the theme.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./site.mjs";

/** Runs in the page. Lists what would be hard to read, with backgrounds printed or without. */
function findFaint() {
  /** The contrast of a colour with white, as WCAG defines it. @param {string} colour */
  function contrast(colour) {
    const [red, green, blue, alpha = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
    const [r, g, b] = [red, green, blue]
      .map((part) => 1 - alpha + (alpha * part) / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 1.05 / (0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
  }
  const faults = new Set();
  for (const part of document.querySelectorAll("html, body, main, main *")) {
    if (!part.checkVisibility({ visibilityProperty: true })) continue;
    const { color, backgroundColor, colorScheme } = getComputedStyle(part);
    const hasText = [...part.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");
    if (hasText && contrast(color) < 4.5) faults.add(`${part.localName} in ${color}`);
    if (contrast(backgroundColor) > 2) faults.add(`${part.localName} on ${backgroundColor}`);
    // A still picture takes its colours from this.
    if (part.localName === "img" && colorScheme !== "light") faults.add(`img for ${colorScheme}`);
  }
  return [...faults];
}

test("every theme prints dark on light", () =>
  visit("print.html", {}, async (page) => {
    for (const theme of ["coal", "navy", "ayu", "rust", "light"]) {
      await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
      await page.waitForFunction((name) => document.documentElement.classList.contains(name), theme);
      await page.waitForFunction(() =>
        [...document.querySelectorAll("link")].every(
          (link) => link.rel !== "stylesheet" || link.disabled || link.sheet,
        ),
      );
      await page.emulateMedia({ media: "print" });
      assert.deepEqual(await page.evaluate(findFaint), [], theme);
    }
  }));
