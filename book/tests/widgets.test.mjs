// The pattern, the stepper, the plot and the 64 disks, through their controls.
/* global Puzzle */
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, assertFits, drawn, press, status, touch, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

/** @param {Page} page @param {string} name */
const widget = (page, name) => page.locator(`[data-widget=${name}]`);
/** @param {number} n */
const tower = (n) => Array.from({ length: n }, (_, level) => n - level);

test("the pattern ends on C, or on B when it is started the other way", () =>
  visit("iteration.html", PHONE, async (page) => {
    await page.getByLabel("Disks").first().selectOption("6");
    await page.getByRole("slider").press("End");
    assert.deepEqual(await drawn(page), [[], [], tower(6)]);
    assert.equal(await page.locator(".hanoi-moves [aria-current=true]").innerText(), "1 B→C");
    await page.getByLabel("First move").selectOption("to C");
    await page.getByRole("slider").press("End");
    assert.deepEqual(await drawn(page), [[], tower(6), []]);
    assert.match(await status(page), /the wrong peg/);
    await assertFits(page);
  }));

test("the stepper keeps pegs, stack and tree together, forward and back", () =>
  visit("recursion.html", {}, async (page) => {
    const view = async () => ({
      pegs: await drawn(page),
      stack: await page.locator(".hanoi-frames li").allTextContents(),
      running: await page.locator(".hanoi-tree g.hanoi-running").allTextContents(),
      waiting: await page.locator(".hanoi-tree g.hanoi-waiting").allTextContents(),
      finished: await page.locator(".hanoi-tree g.hanoi-finished").count(),
    });
    const views = [await view()];
    for (let step = 0; step < 21; step += 1) {
      await press(page, "Step");
      views.push(await view());
    }
    assert.deepEqual(views[8], {
      pegs: [[3], [2, 1], []],
      stack: ["1: C→B, spare A base case", "2: A→B, spare C step 3", "3: A→C, spare B step 1"],
      running: ["1: C→B"],
      waiting: ["3: A→C", "2: A→B"],
      finished: 1,
    });
    assert.deepEqual(views[11].stack, ["3: A→C, spare B step 2"]);
    assert.deepEqual(views[21], { pegs: [[], [], [3, 2, 1]], stack: [], running: [], waiting: [], finished: 7 });
    for (const earlier of views.slice(0, -1).reverse()) {
      await press(page, "Back");
      assert.deepEqual(await view(), earlier);
    }
  }));

test("the stepper with six disks fits a 1024×768 screen, and holds still", () =>
  visit("recursion.html", {}, async (page) => {
    await widget(page, "stepper").getByRole("combobox", { name: "Disks" }).selectOption("6");
    const height = async () => (await widget(page, "stepper").boundingBox())?.height ?? Infinity;
    const empty = await height();
    await page.getByRole("slider").fill("7");
    assert.equal(await page.locator(".hanoi-frames li").count(), 6);
    assert.equal(await page.locator(".hanoi-tree g").count(), 63);
    assert.equal(await height(), empty);
    assert.ok(empty <= 768, `${empty} pixels`);
    await assertAccessible(page);
  }));

test("the plot follows its slider, on both scales", () =>
  visit("complexity.html", PHONE, async (page) => {
    const plot = widget(page, "plot");
    /** How far up its whole height a curve is, halfway along. @param {string} name */
    async function midway(name) {
      const points = (await plot.locator(`.hanoi-curve-${name} polyline`).getAttribute("points")) ?? "";
      const heights = points.split(" ").map((point) => Number(point.split(",")[1]));
      return ((heights[0] - heights[31]) / (heights[0] - heights[63])).toFixed(1);
    }
    await plot.getByRole("slider").fill("4");
    assert.equal(await status(plot), "N = 4: depth 4, and 15 moves. At one a second, that is 15 seconds.");
    await plot.getByRole("slider").press("End");
    assert.match(await status(plot), /depth 64, and 18,446,744,073,709,551,615 moves.* 585 billion years/);
    assert.equal(await midway("moves"), "0.0");
    await plot.getByLabel("Logarithmic scale").check();
    assert.equal(await midway("moves"), "0.5");
    assert.equal(await midway("depth"), "0.8");
    await assertFits(page);
  }));

test("the position after move 12 of 7 disks", () =>
  visit("complexity.html", {}, async (page) => {
    assert.deepEqual(await page.evaluate(() => Puzzle.positionAt(7, 12n)), [[7, 6, 5, 2, 1], [4, 3], []]);
  }));

test("the 64 disks are exact at the start, the middle and the end", () =>
  visit("complexity.html", {}, async (page) => {
    const temple = widget(page, "temple");
    await press(temple, "Back");
    assert.deepEqual(await drawn(temple), [tower(64), [], []]);
    await press(temple, "Halfway");
    assert.deepEqual(await drawn(temple), [[], tower(63), [64]]);
    assert.equal(
      await status(temple),
      "292 billion years gone, 292 billion years to go. This move: disk 64 from A to C.",
    );
    await press(temple, "Back");
    assert.deepEqual(await drawn(temple), [[64], tower(63), []]);
    await press(temple, "Age of the universe");
    assert.deepEqual(
      (await drawn(temple))[0].filter((disk) => disk >= 59),
      [64, 63, 62, 61, 60],
    );
    await temple.getByRole("slider").press("End");
    await press(temple, "Step");
    assert.deepEqual(await drawn(temple), [[], [], tower(64)]);
    assert.equal(await temple.getByRole("textbox").inputValue(), "18,446,744,073,709,551,615");
  }));

test("the slider alone reaches any move of the 64 disks", () =>
  visit("complexity.html", {}, async (page) => {
    const temple = widget(page, "temple");
    const wanted = 12_345_678_901_234_567_891n;
    for (let digit = 7n; digit >= 0n; digit -= 1n) {
      await temple.getByLabel("Slider spans").selectOption(`${digit}`);
      await temple.getByRole("slider").fill(`${(wanted >> (8n * digit)) & 255n}`);
    }
    assert.equal(await temple.getByRole("textbox").inputValue(), "12,345,678,901,234,567,891");
  }));

/** Types over the temple's move, a key at a time. @param {Page} page @param {string} text @param {string} last */
async function typeMove(page, text, last) {
  await widget(page, "temple").getByRole("textbox").selectText();
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
  await page.keyboard.press(last);
}

test("a typed move is shown, with its digits in threes or not", () =>
  visit("complexity.html", {}, async (page) => {
    const temple = widget(page, "temple");
    for (const text of ["1023", "1,023", " 1 023 ", "1_023"]) {
      await press(temple, "Halfway");
      await typeMove(page, text, "Enter");
      assert.deepEqual(await drawn(temple), [tower(64).slice(0, 54), [], tower(10)]);
    }
  }));

test("any other text is explained, stays in the box, and moves nothing", () =>
  visit("complexity.html", {}, async (page) => {
    const temple = widget(page, "temple");
    await press(temple, "Halfway");
    for (const text of ["2^63", "1,5", "1 5", "1,0234", ",100", "-1", "2.5", "1e3", "", "18446744073709551616"]) {
      await typeMove(page, text, "Tab");
      assert.deepEqual(await drawn(temple), [[], tower(63), [64]], text);
      assert.match(await status(temple), text.match(/[, ]/) ? /groups of three/ : /^Type a whole number/);
      assert.equal(await temple.getByRole("textbox").inputValue(), text);
      assert.equal(await temple.getByRole("textbox").getAttribute("aria-invalid"), "true");
    }
    await press(temple, "Step");
    assert.equal(await temple.getByRole("textbox").inputValue(), "9,223,372,036,854,775,809");
    assert.equal(await temple.getByRole("textbox").getAttribute("aria-invalid"), "false");
  }));

test("the box follows a finger on the slider, which leaves the focus in the box", () =>
  visit("complexity.html", PHONE, async (page) => {
    const temple = widget(page, "temple");
    await typeMove(page, "12", "Enter");
    await temple.getByRole("slider").scrollIntoViewIfNeeded();
    const box = await temple.getByRole("slider").boundingBox();
    assert.ok(box);
    await touch(
      page,
      [8, 60, 150, box.width + 5].map((x) => ({ x: box.x + x, y: box.y + box.height / 2 })),
    );
    assert.deepEqual(await drawn(temple), [[], [], tower(64)]);
    assert.equal(await temple.getByRole("textbox").inputValue(), "18,446,744,073,709,551,615");
  }));
