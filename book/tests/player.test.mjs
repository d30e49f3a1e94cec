// The checker's page for a run that has only steps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCRIPT, STYLE, bare, ending, step } from "./replays.mjs";
import { PHONE, assertAccessible, assertFits, drawn, press, status, visit } from "./site.mjs";

/** Steps with a moment for each, of which none is a mistake. @param {Step[]} steps */
function told(...steps) {
  /** @type {Moment[]} */
  const moments = steps.map(({ line, problem }, index) => {
    return { kind: "step", call: null, file: null, line, caption: problem ?? `Step ${index + 1}.`, mistake: false };
  });
  return { steps, moments };
}

/** @type {Replay} */
const SOLVED = {
  exercise: "towers_recursive",
  pegs: ["A", "B", "C"],
  start: [[2, 1], [], []],
  target: 2,
  fewest: 3,
  ...told(
    step(0, 1, { disk: 1, depth: 2, line: 9 }),
    step(0, 2, { disk: 2, depth: 1, line: 14 }),
    step(1, 2, { disk: 1, depth: 2, line: 9 }),
  ),
  ending: ending(true, "All on C."),
  files: [],
  calls: [],
  notes: [],
};

/** @param {import("./site.mjs").Page} page */
const facts = (page) => page.locator(".hanoi-facts div").allTextContents();

test("the files are safe to inline", () => {
  assert.doesNotMatch(SCRIPT, /<\/?script|<!--/i);
  assert.doesNotMatch(STYLE, /<\/style/i);
});

test("step, back, slider and restart show the move, its depth and its line", () =>
  visit(bare(SOLVED), {}, async (page) => {
    await press(page, "Step");
    await press(page, "Step");
    assert.deepEqual(await drawn(page), [[], [1], [2]]);
    assert.equal(await status(page), "Step 2.");
    assert.deepEqual(await facts(page), ["Moves2", "Fewest possible3", "Call depth1", "Source line14"]);
    await press(page, "Back");
    assert.equal(
      await page.getByRole("img").getAttribute("aria-label"),
      "Pegs, bottom disk first. A: 2. B: 1. C: empty.",
    );
    await page.getByRole("slider").fill("3");
    assert.ok(await page.getByText("✓ All on C.").isVisible());
    await press(page, "Restart");
    assert.deepEqual(await drawn(page), SOLVED.start);
    assert.equal(await page.getByText("✓ All on C.").count(), 0);
  }));

test("play runs at the chosen speed, and pause stops it", () =>
  visit(bare(SOLVED), {}, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await press(page, "Play");
    await page.clock.runFor(1000);
    await press(page, "Pause");
    await page.clock.runFor(10_000);
    assert.equal(await status(page), "Step 2.");
    await press(page, "Restart");
    await page.getByLabel("Speed").selectOption("4");
    await press(page, "Play");
    await page.clock.runFor(500);
    assert.equal(await status(page), "Step 3.");
    assert.ok(await page.getByRole("button", { name: "Play" }).isVisible());
  }));

test("a refused move is no mistake unless the data says so, even in a run that fails", () => {
  const steps = told(step(0, 1), step(0, 1, { problem: "Disk 1 is in the way." }), step(0, 2));
  return visit(bare({ ...SOLVED, ...steps, ending: ending(false, "No.") }), {}, async (page) => {
    await page.getByLabel("Speed").selectOption("64");
    await press(page, "Play");
    await page.getByText("✗ No.").waitFor();
    await press(page, "Back");
    assert.deepEqual(await drawn(page), [[2], [1], []]);
    assert.deepEqual(await facts(page), ["Moves1", "Fewest possible3"]);
    assert.equal(await page.locator(".hanoi-mistake, .hanoi-bad").count(), 0);
    assert.equal(await page.getByRole("button", { name: "Next mistake" }).count(), 0);
  });
});

test("a step with only one of the pegs gets a cross, and no arrow", () =>
  visit(bare({ ...SOLVED, ...told(step(0, 0, { problem: "Another peg." })) }), {}, async (page) => {
    await press(page, "Step");
    assert.equal(await page.locator(".hanoi-refusal path").count(), 1);
  }));

test("a run with no disks and no moves shows its ending", () =>
  visit(bare({ ...SOLVED, start: [[], [], []], ...told() }), {}, async (page) => {
    await press(page, "Play");
    assert.equal(await status(page), "The start. 0 steps to replay.");
    assert.ok(await page.getByText("✓ All on C.").isVisible());
  }));

test("every string is shown as text", () => {
  const text = "<i>x</i>";
  const steps = told(step(0, 1, { problem: `No: ${text}` }));
  const replay = {
    ...SOLVED,
    exercise: text,
    pegs: [text, "B", "C"],
    ...steps,
    ending: { ...ending(false, text), preface: text },
  };
  return visit(bare(replay), {}, async (page) => {
    await press(page, "Step");
    assert.equal(await page.locator("i").count(), 0);
    assert.equal(await page.getByText(text).count(), 5);
  });
});

test("damaged data is reported on the page", () =>
  visit(bare('{"pegs":'), {}, async (page) => {
    assert.match(await page.getByRole("alert").innerText(), /cannot be shown/);
  }));

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`twelve disks on four pegs fit a phone, in ${colorScheme} colours`, () => {
    const disks = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2];
    const replay = { ...SOLVED, pegs: [..."ABCD"], start: [[...disks, 1], [], [], []], target: 3, ...told(step(0, 3)) };
    return visit(bare(replay), { ...PHONE, colorScheme }, async (page) => {
      await press(page, "Step");
      assert.deepEqual(await drawn(page), [disks, [], [], [1]]);
      const ink = await page.locator(".hanoi-card").evaluate((card) => getComputedStyle(card).color);
      assert.equal(Number(ink.match(/\d+/)) > 128, colorScheme === "dark");
      await assertFits(page);
      await assertAccessible(page);
    });
  });
}

for (const reducedMotion of /** @type {const} */ (["reduce", "no-preference"])) {
  test(`a disk glides only if motion is welcome: ${reducedMotion}`, () =>
    visit(bare(SOLVED), { reducedMotion }, async (page) => {
      const gliding = await page.getByRole("button", { name: "Step" }).evaluate((button) => {
        button.dispatchEvent(new Event("click"));
        return document.getAnimations().length;
      });
      assert.equal(gliding, reducedMotion === "reduce" ? 0 : 1);
    }));
}
