// Solving the puzzle by hand, with each kind of input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, drawn, press, status, touch, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

const THREE_DISKS = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];

/** @param {Page} page @param {string} label */
const peg = (page, label) => page.getByRole("button", { name: `Peg ${label}` });

/** @param {Page} page @param {string} keys */
async function type(page, keys) {
  await peg(page, "A").focus();
  await page.keyboard.type(keys.replaceAll(" ", "").toLowerCase());
}

/** @param {Page} page @param {string} from @param {string} to */
async function swipe(page, from, to) {
  await peg(page, from).scrollIntoViewIfNeeded();
  const [start, end] = [await peg(page, from).boundingBox(), await peg(page, to).boundingBox()];
  assert.ok(start && end);
  const finger = (/** @type {number} */ part) => ({ x: start.x + 40 + (end.x - start.x) * part, y: start.y + 50 });
  await touch(page, [0, 0.25, 0.5, 0.75, 1].map(finger));
}

/** @type {[string, import("./site.mjs").Options, (page: Page, from: string, to: string) => Promise<void>][]} */
const WAYS = [
  [
    "clicks",
    {},
    (page, from, to) =>
      peg(page, from)
        .click()
        .then(() => peg(page, to).click()),
  ],
  ["dragging", {}, (page, from, to) => peg(page, from).dragTo(peg(page, to))],
  [
    "taps",
    PHONE,
    (page, from, to) =>
      peg(page, from)
        .tap()
        .then(() => peg(page, to).tap()),
  ],
  ["swipes", PHONE, swipe],
  ["letter keys", {}, (page, from, to) => type(page, from + to)],
  [
    "Enter and Space",
    {},
    (page, from, to) =>
      peg(page, from)
        .press("Enter")
        .then(() => peg(page, to).press("Space")),
  ],
];

for (const [way, options, move] of WAYS) {
  test(`three disks are solved by ${way}`, () =>
    visit("rules.html", options, async (page) => {
      for (const [from, to] of THREE_DISKS) await move(page, from, to);
      assert.deepEqual(await drawn(page), [[], [], [3, 2, 1]]);
      assert.equal(await status(page), "✓ Solved in 7 moves. Nobody can do better.");
    }));
}

test("an illegal move is refused with the reason, and not counted", () =>
  visit("rules.html", {}, async (page) => {
    await type(page, "B");
    assert.equal(await status(page), "✗ B is empty, so there is no disk to take.");
    await type(page, "AC AC");
    assert.equal(await status(page), "✗ Disk 2 cannot go on disk 1, which is smaller.");
    assert.deepEqual(await drawn(page), [[3, 2], [], [1]]);
    assert.ok(await page.getByText("Moves: 1.").isVisible());
    await assertAccessible(page);
  }));

test("a disk can be put back, a move undone, and the game restarted", () =>
  visit("rules.html", {}, async (page) => {
    await type(page, "AC AB A");
    await page.keyboard.press("Escape");
    assert.equal(await status(page), "Disk 3 is back on A.");
    await press(page, "Undo");
    assert.deepEqual(await drawn(page), [[3, 2], [], [1]]);
    await press(page, "Restart");
    await press(page, "Undo");
    assert.deepEqual(await drawn(page), [[3, 2, 1], [], []]);
  }));

test("a tower on the spare peg is no solution, and a detour is counted", () =>
  visit("rules.html", {}, async (page) => {
    await page.getByLabel("Disks").selectOption("1");
    await type(page, "AB");
    assert.match(await status(page), /on the spare peg/);
    await type(page, "BC");
    assert.equal(await status(page), "✓ Solved in 2 moves. It can be done in 1 fewer.");
  }));

test("arrow keys and swipes inside the game are kept from mdBook, which would act on them", () =>
  visit("rules.html", PHONE, async (page) => {
    await page.evaluate(() => {
      for (const kind of ["keydown", "touchstart"]) document.addEventListener(kind, () => (document.title = kind));
    });
    await peg(page, "A").press("ArrowRight");
    await swipe(page, "A", "C");
    assert.match(await page.title(), /^The rules/);
  }));
