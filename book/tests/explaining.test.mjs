// How the checker's page explains a wrong answer, and how a student finds their way round it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bare, ending, lossySort, numbered, recorder, runaway, towers } from "./replays.mjs";
import { PHONE, assertAccessible, assertFits, press, status, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

const LAPTOP = { viewport: { width: 1366, height: 768 } };
/** Its culprit is the call for `[1, 2]`, which returns at step 17 of 20. */
const WRONG = lossySort([4, 3, 1, 2]);

/** @param {Page} page @param {string} selector */
const texts = (page, selector) => page.locator(selector).allTextContents();
/** @param {Page} page @param {number} at */
const seek = (page, at) => page.getByRole("slider").fill(`${at}`);
/** @param {Page} page */
const counter = (page) => page.locator(".hanoi-counter").innerText();

/** Whether the middle of a part is on the screen, with nothing over it. @param {Page} page @param {string} selector */
function isInSight(page, selector) {
  return page.locator(selector).evaluate((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

test("a call is marked once it has returned, with a sign and in words, and a helper is not", () =>
  visit(bare(WRONG), LAPTOP, async (page) => {
    await seek(page, 16);
    assert.equal(await page.locator(".hanoi-broken").count(), 0);
    assert.deepEqual(await texts(page, ".hanoi-frames strong"), []);
    await press(page, "Step");
    assert.deepEqual(await texts(page, ".hanoi-frames .hanoi-culprit"), [
      "merge_sort(items: [1, 2]) → [1] ✗ the first to break its promise line 16",
    ]);
    await seek(page, 20);
    assert.deepEqual(await texts(page, ".hanoi-frames strong"), ["✗ broke its promise"]);
    assert.deepEqual(await texts(page, "g.hanoi-broken text:last-child"), ["✗", "✗"]);
    assert.deepEqual(await texts(page, "g.hanoi-kept text:last-child"), Array(5).fill("✓"));
    assert.deepEqual(await texts(page, "g.hanoi-culprit title"), [
      "merge_sort(items: [1, 2]) → [1], the first to break its promise",
    ]);
  }));

test("a call that never returns is marked when the run ends", () => {
  const replay = runaway(3);
  for (const call of replay.calls) call.promise = "broken";
  return visit(bare({ ...replay, culprit: 2 }), LAPTOP, async (page) => {
    await seek(page, 3);
    assert.equal(await page.locator(".hanoi-broken").count(), 0);
    await press(page, "Step");
    assert.equal(await page.locator("li.hanoi-broken").count(), 3);
    assert.deepEqual(await texts(page, "g.hanoi-broken text:last-child"), ["✗", "✗", "✗"]);
  });
});

for (const [name, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    test(`play stops with the faulty line and the explanation in sight: ${colorScheme} ${name}`, () =>
      visit(bare(WRONG), { ...screen, colorScheme }, async (page) => {
        const play = page.getByRole("button", { name: "Play" });
        await page.getByLabel("Speed").selectOption("64");
        const before = await play.boundingBox();
        await play.click();
        await page.locator(".hanoi-mistake").waitFor();
        assert.equal(await counter(page), "Step 17 of 20");
        for (const part of [".hanoi-fault", ".hanoi-blame", ".hanoi-verdict", ".hanoi-status"]) {
          assert.ok(await isInSight(page, part), part);
        }
        assert.deepEqual(await play.boundingBox(), before);
        assert.deepEqual(await texts(page, ".hanoi-blame"), [
          "The faulty line is 50: // src/lib.rs 50\nIt leaves right behind.",
        ]);
        await assertFits(page);
        await assertAccessible(page);
        await press(page, "Back");
        assert.deepEqual(await texts(page, ".hanoi-explanation"), [""]);
      }));
  }
}

test("the running line looks the same at a mistake, and unlike the faulty one", () =>
  visit(bare(WRONG), LAPTOP, async (page) => {
    const colour = (/** @type {string} */ line) =>
      page.locator(line).evaluate((it) => getComputedStyle(it).backgroundColor);
    await seek(page, 16);
    const plain = await colour("[aria-current]");
    await press(page, "Step");
    assert.equal(await colour("[aria-current]"), plain);
    assert.notEqual(await colour(".hanoi-fault"), plain);
  }));

test("the lines of the step are marked only if no line is at fault, in whichever file they are", async () => {
  const files = [...WRONG.files, numbered("src/more.rs", 80)];
  const step_lines = [70, 71].map((line) => ({ file: 1, line }));
  await visit(bare({ ...WRONG, files, step_lines, fault: null }), LAPTOP, async (page) => {
    await press(page, "Next mistake");
    assert.deepEqual(await texts(page, ".hanoi-suspect"), ["    // src/more.rs 70", "    // src/more.rs 71"]);
    assert.deepEqual(await texts(page, ".hanoi-blame"), [
      "The faulty step is on lines 70 of src/more.rs, 71 of src/more.rs.",
    ]);
  });
  await visit(bare({ ...WRONG, step_lines: [{ file: 0, line: 3 }] }), LAPTOP, async (page) => {
    assert.deepEqual(await texts(page, ".hanoi-suspect, .hanoi-fault"), ["    // src/lib.rs 50"]);
  });
});

test("a call in the tree leads to its beginning and its return, by pointer and by keyboard", () =>
  visit(bare(WRONG), LAPTOP, async (page) => {
    await page.getByRole("button", { name: "merge_sort(items: [1, 2])" }).click();
    assert.deepEqual(await texts(page, ".hanoi-frames li:first-child"), ["merge_sort(items: [1, 2]) line 11"]);
    for (const [key, at] of /** @type {const} */ ([
      ["Enter", 17],
      ["Space", 10],
    ])) {
      await page.keyboard.press(key);
      assert.equal(await counter(page), `Step ${at} of 20`);
    }
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.deepEqual(await texts(page, "g.hanoi-running title"), ["merge_sort(items: [1])"]);
  }));

test("flat lists are cells, even when cut, and other values are text", () => {
  const { replay, call } = recorder("lists");
  const given = {
    a: "[2A, _, -1]",
    b: "[7, 12...",
    c: "[8,...",
    d: "[]",
    e: "[[1], [2]]",
    f: '["a, b"]',
    g: "[(1, 2)]",
  };
  call("lists", given, null, () => "[5, 6]");
  return visit(bare(replay), LAPTOP, async (page) => {
    await seek(page, 2);
    assert.deepEqual(await texts(page, ".hanoi-cell + text"), ["2A", "_", "-1", "7", "12...", "8", "...", "5", "6"]);
    const plain = await texts(page, ".hanoi-tree text:not(.hanoi-cell + text)");
    assert.deepEqual(plain, ["lists", given.d, given.e, given.f, given.g, "→"]);
  });
});

test("on a phone the running call is in view at every step, with all of its values", async () => {
  for (const replay of [lossySort([80, 70, 60, 50, 40, 30, 20, 10]), towers(3)]) {
    await visit(bare(replay), PHONE, async (page) => {
      const seen = await page.getByRole("button", { name: "Step" }).evaluate(
        (button, length) =>
          Array.from({ length }, () => {
            button.dispatchEvent(new Event("click"));
            const [pane, box] = [".hanoi-pane", "g.hanoi-running"].map((part) => document.querySelector(part));
            const [outer, inner] = [pane, box].map((part) => part?.getBoundingClientRect() ?? new DOMRect());
            const words = [...(box?.querySelectorAll("text") ?? [])].map((text) => text.textContent).join(" ");
            return { words, inView: inner.left >= outer.left - 1 && inner.right <= outer.right + 1 };
          }),
        replay.moments.length,
      );
      const values = (/** @type {string} */ text) => text.match(/\b(\d+|[ABC])\b/g) ?? [];
      replay.moments.forEach(({ call }, index) => {
        const given = replay.calls[call ?? 0].arguments.flatMap(({ value }) => values(value));
        assert.deepEqual(values(seen[index].words).slice(0, given.length), given);
        assert.ok(seen[index].inView, `step ${index + 1}`);
      });
    });
  }
});

test("the arrow keys take one step from anywhere, and leave the list of speeds alone", () =>
  visit(bare(towers(3)), LAPTOP, async (page) => {
    assert.equal(await counter(page), "Step 0 of 37");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "Shift+ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await counter(page), "Step 1 of 37");
    await page.getByRole("button", { name: "Play" }).press("ArrowRight");
    await page.getByRole("slider").press("ArrowRight");
    await page.getByLabel("Speed").press("ArrowRight");
    assert.equal(await counter(page), "Step 3 of 37");
  }));

test("backticks mark code, except in a print, in a listing and where they do not pair up", () => {
  const { replay, moment } = recorder("sum");
  moment("print", 1, "Prints: `x`");
  moment("panic", 1, "`f('`')` fails.");
  moment("panic", 1, "`<i>x</i>` fails.");
  const end = { ...ending(false, "Use `b`.\n\n    // `c`"), preface: "`a` is fine." };
  return visit(bare({ ...replay, ending: end, notes: ["No `n`."] }), LAPTOP, async (page) => {
    for (const caption of ["Prints: `x`", "`f('`')` fails.", "<i>x</i> fails."]) {
      await press(page, "Step");
      assert.equal(await status(page), caption);
    }
    assert.deepEqual(await texts(page, "code"), ["n", "a", "b", "<i>x</i>"]);
    assert.deepEqual(await texts(page, "pre"), ["// `c`"]);
  });
});
