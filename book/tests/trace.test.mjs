// The checker's page for a run that has a source and calls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bare, countMoves, ending, loop, numbered, recorder, runaway, towers } from "./replays.mjs";
import { PHONE, assertAccessible, assertFits, drawn, press, status, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** @param {Page} page @param {number} at */
const seek = (page, at) => page.getByRole("slider").fill(`${at}`);
/** @param {Page} page */
const frames = (page) => page.locator(".hanoi-frames li").allTextContents();
/** @param {Page} page @param {string} state */
const tips = (page, state) => page.locator(`.hanoi-tree .hanoi-${state} title`).allTextContents();
/** @param {Page} page */
const marked = (page) => page.locator(".hanoi-source [aria-current]").allTextContents();

/** Where each view and the controls are. @param {Page} page */
function places(page) {
  const parts = page.locator(".hanoi-source, .hanoi-board, .hanoi-frames, .hanoi-tree, .hanoi-transport");
  return parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
}

test("source, stack, tree and pegs keep together, forward and back", () =>
  visit(bare(towers(3)), LAPTOP, async (page) => {
    const view = async () => ({
      line: await marked(page),
      stack: await frames(page),
      running: await tips(page, "running"),
      finished: await tips(page, "finished"),
      pegs: await drawn(page),
    });
    const views = [await view()];
    for (let at = 1; at <= 6; at += 1) {
      await press(page, "Step");
      views.push(await view());
    }
    assert.deepEqual(views[0], { line: [], stack: [], running: [], finished: [], pegs: [[3, 2, 1], [], []] });
    assert.deepEqual(views[4].running, ["towers_recursive(n: 0, from: A, to: B, aux: C)"]);
    // A call that returns is still the lit one, since the lit line is its own.
    assert.deepEqual(views[5].line, ["        return Ok(());"]);
    assert.equal(
      views[5].stack[0],
      "towers_recursive(n: 0, from: A, to: B, aux: C) → Ok(()) ✓ kept its promise line 16",
    );
    assert.deepEqual(views[5].running, ["towers_recursive(n: 0, from: A, to: B, aux: C) → Ok(()), kept its promise"]);
    assert.deepEqual(views[6], {
      line: ["    move_disk(from, to)?;"],
      stack: [
        "towers_recursive(n: 1, from: A, to: C, aux: B) line 21",
        "towers_recursive(n: 2, from: A, to: B, aux: C) line 20",
        "towers_recursive(n: 3, from: A, to: C, aux: B) line 20",
      ],
      running: ["towers_recursive(n: 1, from: A, to: C, aux: B)"],
      finished: ["towers_recursive(n: 0, from: A, to: B, aux: C) → Ok(()), kept its promise"],
      pegs: [[3, 2], [], [1]],
    });
    assert.equal(await status(page), "Line 21 moves a disk from A to C.");
    for (const earlier of views.slice(0, -1).reverse()) {
      await press(page, "Back");
      assert.deepEqual(await view(), earlier);
    }
  }));

for (const viewport of [LAPTOP.viewport, { width: 1280, height: 800 }, { width: 1366, height: 650 }]) {
  test(`three disks are all in sight at ${viewport.width}×${viewport.height}, and hold still`, () =>
    visit(bare(towers(3)), { viewport }, async (page) => {
      const first = await places(page);
      assert.equal(first.filter(({ top, bottom }) => top >= 0 && bottom <= viewport.height).length, 5);
      for (const at of [1, 4, 19, 37]) {
        await seek(page, at);
        assert.deepEqual(await places(page), first);
        assert.equal(await page.locator(".hanoi-tree g").count(), 15);
      }
      assert.ok(await page.getByText("✓ That is right.").isVisible());
    }));
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`the page fits a phone and a laptop, in ${colorScheme} colours`, async () => {
    for (const [replay, at, screen] of /** @type {const} */ ([
      [towers(3), 19, PHONE],
      [runaway(200), 201, PHONE],
      [loop(40), 60, LAPTOP],
    ])) {
      await visit(bare(replay), { ...screen, colorScheme }, async (page) => {
        await seek(page, at);
        await assertFits(page);
        await assertAccessible(page);
      });
    }
  });
}

test("the tree is drawn again for a narrower window", () =>
  visit(bare(towers(4)), LAPTOP, async (page) => {
    assert.equal(await page.locator(".hanoi-tree g").count(), 31);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.getByText("Call tree, in part").waitFor();
  }));

test("a runaway shows its newest calls, its note and its diagnosis", () =>
  visit(bare(runaway(200)), LAPTOP, async (page) => {
    const first = await places(page);
    assert.ok(await page.getByText("The trace stops after 200 calls.").isVisible());
    await press(page, "Next mistake");
    assert.equal((await frames(page)).at(-1), "… and 150 older calls");
    assert.equal((await tips(page, "running")).length, 1);
    assert.match(await page.getByText("Call tree, in part").innerText(), /6 of 200 calls/);
    assert.equal(
      await page.locator(".hanoi-verdict pre").innerText(),
      "thread 'main' has overflowed its stack\n  fatal runtime error",
    );
    assert.equal(await page.locator(".hanoi-verdict p").count(), 3);
    assert.deepEqual(await places(page), first);
  }));

test("a loop's 4,095 helpers are shown a few at a time", () =>
  visit(bare(loop(4095)), LAPTOP, async (page) => {
    await seek(page, 2 + 3 * 2000);
    assert.deepEqual(await tips(page, "running"), ["legal_move(turn: 2000)"]);
    const skipped = await page.locator("g.hanoi-skipped").allTextContents();
    const [before, after] = skipped.map((text) => Number(text.replace(/\D/g, "")));
    assert.equal(before + after + (await page.locator(".hanoi-tree title").count()), 4096);
  }));

test("the running call is always drawn, and no two calls overlap", async () => {
  for (const replay of [towers(7), countMoves(12, true)]) {
    await visit(bare(replay), PHONE, async (page) => {
      const faults = await page.getByRole("button", { name: "Step" }).evaluate((button, last) => {
        const found = [];
        for (let at = 1; at < last; at += 1) {
          button.dispatchEvent(new Event("click"));
          const boxes = [...document.querySelectorAll(".hanoi-tree rect")].map((box) => box.getBoundingClientRect());
          const overlap = boxes.some((a) => boxes.some((b) => a.top === b.top && a.x < b.x && b.x < a.right));
          if (overlap || !document.querySelector("g.hanoi-running")) found.push(at);
        }
        return found;
      }, replay.moments.length);
      assert.deepEqual(faults, []);
    });
  }
});

test("stepping stays quick with 20,000 calls and 3,000 lines", () =>
  visit(bare({ ...loop(19_999), files: [numbered("src/lib.rs", 3000)] }), LAPTOP, async (page) => {
    await seek(page, 59_000);
    const each = await page.getByRole("button", { name: "Step" }).evaluate((button) => {
      const start = performance.now();
      for (let count = 0; count < 100; count += 1) button.dispatchEvent(new Event("click"));
      return (performance.now() - start) / 100;
    });
    assert.ok(each < 100, `${each} ms a step`);
  }));

test("without pegs, a value shows once its call has returned", () =>
  visit(bare(countMoves(3)), LAPTOP, async (page) => {
    const results = () => page.locator(".hanoi-tree text:last-child:not(:first-of-type)").allTextContents();
    assert.equal(await page.locator(".hanoi-board, .hanoi-facts").count(), 0);
    await seek(page, 6);
    assert.deepEqual(await results(), ["1", "0"]);
    await seek(page, 8);
    assert.deepEqual(await results(), ["7", "3", "1", "0"]);
  }));

test("helpers and closures keep their names in the tree", () =>
  visit(bare(countMoves(2, true)), LAPTOP, async (page) => {
    const names = await page.locator(".hanoi-tree text").allTextContents();
    assert.equal(names.filter((name) => name.startsWith("is_base")).length, 3);
    assert.equal(names.filter((name) => name.startsWith("{closure}")).length, 2);
  }));

test("with no calls, the marked line follows the files, and only its own box scrolls", () => {
  const { replay, moment } = recorder("count_moves");
  moment("print", 2900, "Prints: one");
  moment("print", 40, "Prints: two\n".repeat(30), { file: 1 });
  moment("print", 3, "Prints: three");
  const files = [numbered("src/lib.rs", 3000), numbered("src/more.rs", 80)];
  return visit(bare({ ...replay, files }), { viewport: { width: 360, height: 400 } }, async (page) => {
    assert.equal(await page.locator(".hanoi-frames, .hanoi-tree").count(), 0);
    const first = await places(page);
    for (const [path, line] of [
      ["src/lib.rs", 2900],
      ["src/more.rs", 40],
      ["src/lib.rs", 3],
    ]) {
      await press(page, "Step");
      assert.deepEqual(await marked(page), [`    // ${path} ${line}`]);
      assert.equal(await page.locator(".hanoi-caption").innerText(), path);
      const row = await page.locator("[aria-current]").boundingBox();
      assert.ok(row && row.y >= first[0].top && row.y + row.height <= first[0].bottom);
      assert.deepEqual(await places(page), first);
    }
  });
});

test("play passes a harmless try, and pauses at each mistake", () => {
  const { replay, move } = recorder("move_disk", 2);
  move(0, 1);
  move(0, 1, "A try.");
  move(0, 1, "One mistake.", true);
  move(2, 1, "Another.", true);
  move(0, 2);
  return visit(bare({ ...replay, target: null, fewest: null }), LAPTOP, async (page) => {
    const cross = () => page.locator(".hanoi-refusal").evaluate((part) => getComputedStyle(part).stroke);
    await seek(page, 2);
    const harmless = await cross();
    assert.equal(await page.locator(".hanoi-refusal path").count(), 3);
    assert.equal(await page.locator(".hanoi-mistake, .hanoi-bad").count(), 0);
    await press(page, "Restart");
    await page.getByLabel("Speed").selectOption("64");
    for (const caption of ["One mistake.", "Another."]) {
      await press(page, "Play");
      await page.getByRole("button", { name: "Play" }).waitFor();
      assert.equal(await status(page), caption);
      assert.notEqual(await cross(), harmless);
    }
    assert.deepEqual(await drawn(page), [[2], [1], []]);
    assert.deepEqual(await page.locator(".hanoi-facts div").allTextContents(), ["Moves1"]);
    await press(page, "Next mistake");
    assert.equal(await status(page), "One mistake.");
  });
});

test("every string of a trace is shown as text", () => {
  const text = "</script><i>x</i><!--";
  const { replay, call, moment } = recorder(text);
  call(text, { [text]: text }, 1, () => call(text, {}, 1, () => text));
  moment("print", 1, text);
  const end = { ...ending(false, `${text}\n\n    ${text}`), preface: text };
  return visit(bare({ ...replay, ending: end, files: [{ path: text, text }], notes: [text] }), LAPTOP, async (page) => {
    for (let at = 1; at <= 5; at += 1) {
      await press(page, "Step");
      assert.equal(await page.locator("i").count(), 0);
    }
    assert.deepEqual(await marked(page), [text]);
    assert.equal(await status(page), text);
  });
});
