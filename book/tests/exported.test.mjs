// Pages that the real checker exports, for a right answer and for wrong ones.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { BOOK } from "../tools/browser.mjs";
import { assertLegible } from "./legible.mjs";
import { PHONE, assertAccessible, assertFits, drawn, press, status, visit } from "./site.mjs";

const ROOT = join(BOOK, "..");

/** @param {string} exercise */
function mainFile(exercise) {
  const folder = readdirSync(join(ROOT, "solutions")).find((name) => name.endsWith(`_${exercise}`));
  return `${folder}/src/lib.rs`;
}
/** @param {string} exercise */
const model = (exercise) => readFileSync(join(ROOT, "solutions", mainFile(exercise)), "utf8");
/** @param {string} exercise @param {string} name */
const sample = (exercise, name) => readFileSync(join(ROOT, "checker/tests/answers", exercise, `${name}.rs`), "utf8");

const [ITERATIVE, RECURSIVE] = ["towers_iterative", "towers_recursive"];
const MODEL = model(RECURSIVE);

// A workbook whose exercises are the model answers, so that a student's work is never read.
const workbook = mkdtempSync(join(tmpdir(), "hanoi-exported-"));
after(() => rmSync(workbook, { recursive: true }));
cpSync(join(ROOT, "solutions"), join(workbook, "exercises"), { recursive: true });
for (const part of ["exercises/.skeletons", "exercises/hanoi", "exercises/workbook.toml", "solutions", "book/player"]) {
  cpSync(join(ROOT, part), join(workbook, part), { recursive: true });
}

/** @param {string[]} words */
function checker(...words) {
  const cargo = ["run", "--quiet", "-p", "checker", "--", "--workbook", workbook];
  return execFileSync("cargo", [...cargo, ...words], { cwd: ROOT, encoding: "utf8" });
}

/**
 * Exports the page of this answer to the exercise that the command names, and gives its path.
 * @param {string} answer @param {string[]} command
 */
function exported(answer, command = ["play", "towers_recursive", "--disks", "3"]) {
  const page = join(workbook, "replay.html");
  writeFileSync(join(workbook, "exercises", mainFile(command[1])), answer);
  checker(...command, "--html", page);
  return page;
}

/** @param {import("./site.mjs").Page} page */
const markedLine = (page) => page.locator(".hanoi-source [aria-current]").innerText();

/** @param {import("./site.mjs").Page} page */
const toTheEnd = (page) => page.getByRole("slider").press("End");

test("a right answer's page makes the moves that `run` prints", () =>
  visit(exported(MODEL), PHONE, async (page) => {
    const printed = checker("run", "towers_recursive", "--solutions").trim().split("\n");
    assert.equal(printed.pop(), "7 moves");
    const told = [];
    // Fifteen calls, their returns, and the moves.
    for (let step = 0; step < 37; step += 1) {
      await press(page, "Step");
      told.push(await status(page));
    }
    assert.deepEqual(
      told.filter((caption) => caption.includes(" moves ")),
      printed.map((line) => `${line.replace("Move", "Line 21 moves")}.`),
    );
    assert.deepEqual(await drawn(page), [[], [], [3, 2, 1]]);
    assert.ok(await page.getByText("✓ Solved in 7 moves, the fewest possible.").isVisible());
    await assertFits(page);
    await assertAccessible(page);
  }));

test("a wrong answer's trace stops at its illegal move, with source, stack and pegs in step", () =>
  visit(
    exported(MODEL.replace("from, aux, to)", "from, to, aux)"), ["trace", "towers_recursive"]),
    {},
    async (page) => {
      await press(page, "Next mistake");
      assert.equal(await status(page), "Line 21 asks to move disk 2 from A to C, but disk 1 is in the way.");
      assert.match(await markedLine(page), /move_disk\(from, to\)/);
      assert.deepEqual(await drawn(page), [[2], [], [1]]);
      assert.match(
        await page.locator(".hanoi-frames li").innerText(),
        /towers_recursive\(n: 2, from: A, to: C, aux: B\)/,
      );

      for (let step = 0; step < 5; step += 1) await press(page, "Back");
      assert.deepEqual(await drawn(page), [[2, 1], [], []]);
      await toTheEnd(page);
      assert.match(await page.locator(".hanoi-verdict").innerText(), /Your first recursive call put/);
    },
  ));

// checker/tests/suite/play.rs holds the terminal to the same data.
for (const [name, exercise, answer, stop, mark] of /** @type {const} */ ([
  ["the model loop", ITERATIVE, model(ITERATIVE), "returns Ok", "✓ Solved"],
  ["one round too many", ITERATIVE, model(ITERATIVE).replace("1..2u64", "1..=2u64"), "from B to A, but both", "✗ Line"],
  ["a recursion for a loop", ITERATIVE, sample(ITERATIVE, "not_iterative"), "returns Ok", "✗ The check"],
  ["extra moves", RECURSIVE, sample(RECURSIVE, "extra_moves"), "returns Ok", "✗ The puzzle is solved, but"],
  ["a fourth peg", RECURSIVE, sample(RECURSIVE, "borrows_a_fourth_peg"), "no part of this puzzle", "✗ Line"],
])) {
  test(`the page shows the checker's word on every step, and stops where it says: ${name}`, () =>
    visit(exported(answer, ["play", exercise]), {}, async (page) => {
      /** @type {Replay} */
      const { moments, steps, ending } = JSON.parse(
        (await page.locator("[data-hanoi-replay] script").textContent()) ?? "",
      );
      await page.getByLabel("Speed").selectOption("64");
      await press(page, "Play");
      await page.getByRole("button", { name: "Play" }).waitFor();
      const stopped = moments.findIndex(({ mistake }) => mistake) + 1 || moments.length;
      assert.equal(await page.getByRole("slider").inputValue(), `${stopped}`);
      assert.ok((await status(page)).includes(stop), await status(page));

      await press(page, "Restart");
      const seen = await page.getByRole("button", { name: "Step" }).evaluate(
        (button, length) =>
          Array.from({ length }, () => {
            button.dispatchEvent(new Event("click"));
            const [caption, moves] = [".hanoi-status", "dd"].map((part) => document.querySelector(part)?.textContent);
            return { caption, moves, mistake: document.querySelector(".hanoi-mistake") !== null };
          }),
        moments.length,
      );
      let moves = 0;
      const said = moments.map(({ kind, caption, mistake }) => {
        if (kind === "step" && steps.shift()?.problem === null) moves += 1;
        return { caption: caption.replaceAll("`", ""), moves: `${moves}`, mistake };
      });
      assert.deepEqual(seen, said);

      const marked = await page.locator(".hanoi-good, .hanoi-bad").innerText();
      assert.ok(marked.startsWith(mark), marked);
      assert.ok(
        (await page.locator(".hanoi-verdict").innerText()).startsWith(ending.preface?.replaceAll("`", "") ?? mark),
      );
    }));
}

for (const [exercise, size] of [
  [RECURSIVE, "3"],
  ["four_pegs", "5"],
  ["four_pegs", "12"],
]) {
  test(`the labels can be read on a phone and on a laptop: ${exercise} with ${size} disks`, async () => {
    const path = exported(model(exercise), ["play", exercise, "--size", size]);
    for (const screen of [PHONE, { viewport: { width: 1366, height: 768 } }]) {
      await visit(path, screen, async (page) => {
        await page.getByRole("slider").fill("10");
        await assertLegible(page.locator(".hanoi-card"));
        await assertFits(page);
      });
    }
  });
}

test("an exercise without pegs shows its calls and what they return", () =>
  visit(exported(model("nth_move"), ["trace", "nth_move", "--input", "3, 5"]), {}, async (page) => {
    assert.equal(await page.locator(".hanoi-board").count(), 0);
    await toTheEnd(page);
    assert.match(await page.locator(".hanoi-verdict").innerText(), /nth_move\(n: 3, k: 5\) returns \(1, B, A\)/);
    await assertAccessible(page);
  }));

test("a student's source, values, prints and panic stay text", () => {
  const text = "</script><i>x</i><!--";
  const code = `fn same(text: &str) -> &str { text } println!("{}", same("${text}")); panic!("${text}")`;
  return visit(exported(MODEL.replace("move_disk(from, to)?", code)), {}, async (page) => {
    const told = [];
    for (let step = 0; step < 9; step += 1) {
      await press(page, "Step");
      told.push(await status(page));
      assert.equal(await page.locator("i").count(), 0);
    }
    assert.equal(told.filter((caption) => caption.includes(text)).length, 4);
    assert.ok((await page.locator(".hanoi-verdict").innerText()).includes(text));
  });
});
