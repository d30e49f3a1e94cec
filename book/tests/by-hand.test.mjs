// Solving the puzzle by hand, with each kind of input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, drawn, notInFirefox, press, status, touch, visit } from "./site.mjs";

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

/** @param {import("./site.mjs").Locator} part */
async function middle(part) {
  const box = await part.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {Page} page @param {number} size */
const disk = (page, size) => page.locator(`.hanoi-disk[data-disk="${size}"]`);

/** @param {Page} page */
const centreBoard = (page) =>
  page.locator(".hanoi-board").evaluate((board) => board.scrollIntoView({ block: "center" }));

/** A finger's way straight up, and then across. @param {{x: number, y: number}} start @param {number} across */
const upAndOver = ({ x, y }, across) => [
  ...[0, 20, 40, 60].map((rise) => ({ x, y: y - rise })),
  { x: across, y: y - 60 },
];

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

test("a finger can lift a disk straight up and carry it over, and the page holds still", () =>
  visit("rules.html", PHONE, async (page) => {
    await centreBoard(page);
    const scrolled = await page.evaluate(() => scrollY);
    for (const [size, to] of ["1C", "2B", "1B"]) {
      await touch(page, upAndOver(await middle(disk(page, Number(size))), (await middle(peg(page, to))).x));
    }
    assert.deepEqual(await drawn(page), [[3], [2, 1], []]);
    assert.equal(await page.evaluate(() => scrollY), scrolled);
  }));

test(
  "a finger scrolls the page from a covered disk, a bare peg and the air",
  notInFirefox("its driver's touches never scroll"),
  async () => {
    /** @type {((page: Page) => Promise<{x: number, y: number}>)[]} */
    const starts = [
      (page) => middle(disk(page, 2)),
      (page) => middle(peg(page, "B")),
      (page) => middle(disk(page, 1)).then(({ x, y }) => ({ x, y: y - 30 })),
    ];
    for (const find of starts) {
      await visit("rules.html", PHONE, async (page) => {
        await centreBoard(page);
        const [start, scrolled] = [await find(page), await page.evaluate(() => scrollY)];
        await touch(page, upAndOver(start, start.x));
        await page.waitForFunction((before) => scrollY > before, scrolled);
        assert.equal(await status(page), "Move the tower to C.");
      });
    }
  },
);

test("a dragged disk follows the mouse, and lands on a peg however the drag ends", () =>
  visit("rules.html", {}, async (page) => {
    await centreBoard(page);
    /** @param {number} size @param {string} to */
    async function carry(size, to) {
      const start = await middle(disk(page, size));
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of upAndOver(start, (await middle(peg(page, to))).x - 25).slice(1)) {
        await page.mouse.move(x, y);
        const at = await middle(disk(page, size));
        assert.ok(Math.hypot(at.x - x, at.y - y) < 2, `disk at ${at.x}, ${at.y}; mouse at ${x}, ${y}`);
      }
    }
    await carry(1, "C");
    await page.mouse.up();
    assert.deepEqual(await drawn(page), [[3, 2], [], [1]]);

    await carry(2, "C");
    await page.mouse.up();
    assert.match(await status(page), /^✗ Disk 2 cannot go on disk 1/);
    assert.deepEqual(await drawn(page), [[3, 2], [], [1]]);

    await carry(2, "B");
    await page.keyboard.press("Escape");
    await page.mouse.move(600, 380);
    await page.mouse.up();
    assert.equal(await status(page), "Disk 2 is back on A.");
    assert.deepEqual(await drawn(page), [[3, 2], [], [1]]);

    await peg(page, "A").press("Enter");
    await peg(page, "B").click();
    assert.deepEqual(await drawn(page), [[3], [2], [1]]);
  }));
