// The tree of the master theorem, through its controls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, assertFits, status, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

const CHAPTER = "master-theorem.html";

/** @param {Page} page */
const widget = (page) => page.locator("[data-widget=master] .hanoi-card");

/** @param {Page} page @param {number} a @param {number} b @param {string} work */
async function choose(page, a, b, work) {
  for (const [at, label] of [`${a}`, `${b}`, work].entries()) {
    await widget(page).getByRole("combobox").nth(at).selectOption({ label });
  }
}

/** The bars as they are drawn, each in 80ths of the longest. @param {Page} page */
async function bars(page) {
  const widths = await page
    .locator(".hanoi-bar")
    .evaluateAll((all) => all.map((bar) => (bar instanceof SVGRectElement ? bar.getBBox().width : NaN)));
  return widths.map((width) => Math.round((80 * width) / Math.max(...widths)));
}

/** The levels that are marked as dominating. @param {Page} page */
const marked = (page) => page.locator(".hanoi-dominant > text:first-child").allTextContents();

/** The bound, with ^ before a power and _ before a base. @param {Page} page */
async function bound(page) {
  const markup = await widget(page).locator(".hanoi-status strong").innerHTML();
  return markup.replace(/<\/?su[pb]>/g, (tag) => ({ "<sup>": "^", "<sub>": "_" })[tag] ?? "");
}

test("more calls move the work from the root, through every level, to the leaves", () =>
  visit(CHAPTER, {}, async (page) => {
    assert.deepEqual(await bars(page), [80, 40, 20, 10, 5]);
    assert.deepEqual(await marked(page), ["0"]);
    assert.match(await status(widget(page)), /does 0\.5 times the work of the one above, so the root dominates/);

    await choose(page, 6, 6, "n");
    assert.deepEqual(await bars(page), [80, 80, 80, 80, 80]);
    assert.deepEqual(await marked(page), ["0", "1", "2", "3", "4"]);
    assert.match(await status(widget(page)), /every level counts/);

    await choose(page, 12, 6, "n");
    assert.deepEqual(await bars(page), [5, 10, 20, 40, 80]);
    assert.deepEqual(await marked(page), ["4"]);
    assert.match(await status(widget(page)), /does 2 times the work of the one above, so the leaves dominate/);
  }));

test("each bound is written in its usual form, and a rounded power says so", () =>
  visit(CHAPTER, {}, async (page) => {
    /** @type {[number, number, string, string][]} */
    const cases = [
      [1, 2, "1", "Θ(log n)"],
      [1, 2, "√n", "Θ(√n)"],
      [2, 2, "1", "Θ(n)"],
      [2, 4, "1", "Θ(√n)"],
      [3, 9, "√n", "Θ(√n log n)"],
      [3, 10, "√n", "Θ(√n)"],
      [8, 4, "n", "Θ(n^1.5)"],
      [20, 10, "n", "Θ(n^log_10 20), about Θ(n^1.301)"],
      [3, 2, "n", "Θ(n^log_2 3), about Θ(n^1.58)"],
      [26, 3, "n cubed", "Θ(n^3)"],
      [27, 3, "n cubed", "Θ(n^3 log n)"],
      [27, 3, "n squared", "Θ(n^3)"],
    ];
    for (const [a, b, work, expected] of cases) {
      await choose(page, a, b, work);
      assert.equal(await bound(page), `T(n) = ${expected}`, `${a}T(n/${b}) + ${work}`);
    }
  }));

test("the tree has a box for each call that fits, and a screen reader hears every level", () =>
  visit(CHAPTER, {}, async (page) => {
    const boxes = await page
      .locator(".hanoi-level")
      .evaluateAll((levels) => levels.map((level) => level.querySelectorAll(".hanoi-call").length));
    assert.deepEqual(boxes, [1, 3, 9, 27, 0]);
    assert.equal(await page.locator(".hanoi-crowd").count(), 1);

    await choose(page, 1, 2, "√n");
    assert.equal(await page.locator(".hanoi-equation").innerText(), "T(n) = T(n/2) + √n, for n = 16");
    assert.equal(
      await widget(page).getByRole("img").getAttribute("aria-label"),
      "Level 0: 1 call of size 16, 4 steps. Level 1: 1 call of size 8, about 2.8 steps. " +
        "Level 2: 1 call of size 4, 2 steps. Level 3: 1 call of size 2, about 1.4 steps. " +
        "Level 4: 1 call of size 1, 1 step.",
    );
  }));

test("the keyboard reaches each list, and an arrow key does not turn the page", () =>
  visit(CHAPTER, {}, async (page) => {
    await widget(page).getByLabel("Calls, a").focus();
    for (const key of ["ArrowDown", "Tab", "ArrowUp", "Tab", "ArrowUp"]) await page.keyboard.press(key);
    assert.equal(await page.locator(".hanoi-equation").innerText(), "T(n) = 4T(n/5) + √n, for n = 625");
    await page.keyboard.press("ArrowRight");
    await assertAccessible(page);
    assert.ok(page.url().endsWith(CHAPTER));
  }));

test("on a phone the longest numbers fit, at a size that can be read", () =>
  visit(CHAPTER, { ...PHONE, colorScheme: "dark" }, async (page) => {
    for (const work of ["n cubed", "√n"]) {
      await choose(page, 27, 10, work);
      const faults = await page.locator(".hanoi-master").evaluate((picture) =>
        [...picture.querySelectorAll("text")]
          .filter((text) => {
            const pixels = parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0);
            return pixels < 11.9 || text.getBoundingClientRect().right > picture.getBoundingClientRect().right;
          })
          .map((text) => text.textContent),
      );
      assert.deepEqual(faults, []);
      await assertFits(page);
    }
    await assertAccessible(page);
  }));
