// The class report that the real grader writes: on paper, on a phone, and where its links lead.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { BOOK } from "../tools/browser.mjs";
import { assertFits, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */
/** @typedef {import("./site.mjs").Locator} Locator */

const ROOT = join(BOOK, "..");
const SAMPLE = join(ROOT, "checker/grader/sample");
const course = mkdtempSync(join(tmpdir(), "hanoi-report-"));
after(() => rmSync(course, { recursive: true }));

/** @param {string} path @param {string} text */
function handIn(path, text) {
  const file = join(course, "class", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const WRONG = readFileSync(join(SAMPLE, "class/Lou Loosefiles/part3.rs"), "utf8");
cpSync(join(SAMPLE, "class"), join(course, "class"), { recursive: true });
handIn("Cy Compileerror/a.rs", WRONG.replace("?;", `? // ${"far too long ".repeat(20)}`));
handIn("Wanda Wordy/a.rs", `${"// A thought.\n".repeat(150)}${WRONG}`);
handIn(`Nat ${"Neverending".repeat(5)}/${"essay".repeat(20)}.pdf`, "%PDF");
// These need no compiler, and make the class as large as a real one.
for (let number = 100; number < 392; number += 1) handIn(`Pupil ${number}/essay.pdf`, "%PDF");

const options = ["--out", join(course, "marks"), "--overrides", join(SAMPLE, "overrides.csv")];
if (process.platform !== "linux") options.push("--no-sandbox");
execFileSync("cargo", ["run", "--quiet", "-p", "grader", "--", "grade", join(course, "class"), ...options], {
  cwd: ROOT,
  stdio: "pipe",
});
const REPORT = join(course, "marks/report.html");

const DESKTOP = { viewport: { width: 1280, height: 768 } };
const NARROW = { viewport: { width: 320, height: 740 } };

/** @param {Page} page @param {string} name */
const entry = (page, name) => page.locator("#students details", { has: page.locator("summary", { hasText: name }) });

/** @param {Page} page */
const unfold = (page) => page.locator("details").evaluateAll((all) => all.forEach((it) => it.setAttribute("open", "")));

/** Waits until the start of `part` is on the screen with nothing over it. @param {Locator} part */
async function assertInSight(part) {
  const isInSight = (/** @type {Element} */ it) => {
    const { x, y } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + 8, y + 8));
  };
  await part.page().waitForFunction(isInSight, /** @type {any} */ (await part.elementHandle()));
}

/**
 * Applies the rules for paper in place of those for a screen. Firefox cannot be told to emulate either.
 * @param {Page} page
 */
const printFromDarkScreen = (page) =>
  page.evaluate(() => {
    for (const rule of document.styleSheets[0].cssRules) {
      if (!(rule instanceof CSSMediaRule)) continue;
      rule.media.mediaText = rule.media.mediaText
        .replace(/screen|print/, (medium) => (medium === "print" ? "screen" : "print"))
        .replace("prefers-color-scheme: dark", "min-width: 0");
    }
  });

test("print unfolds every entry, with the reasons for overrides, and cuts nothing off", () =>
  visit(REPORT, { viewport: { width: 700, height: 1000 } }, async (page) => {
    const hidden = () =>
      page
        .locator("details > :not(summary), .reasons")
        .evaluateAll((parts) => parts.filter((it) => !it.checkVisibility()).length);
    assert.ok((await hidden()) > 300);
    await printFromDarkScreen(page);
    assert.equal(await hidden(), 0);
    assert.match(await entry(page, "Lou Loosefiles").innerText(), /Right for every odd number of disks/);
    const cutOff = await page
      .locator("pre, .table-wrapper")
      .evaluateAll((parts) => parts.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent));
    assert.deepEqual(cutOff, []);
    assert.equal(await page.locator("body").evaluate((it) => getComputedStyle(it).color), "rgb(28, 33, 40)");
  }));

test("a verdict's backticks are shown as code", () =>
  visit(REPORT, DESKTOP, async (page) => {
    const sentences = page.locator(".verdict p");
    assert.ok(await sentences.locator("code").count());
    assert.deepEqual(await sentences.filter({ hasText: "`" }).allTextContents(), []);
  }));

for (const width of [320, 360]) {
  test(`at ${width} px the page fits, sentences flow, and code, drawings and carets keep their lines`, () =>
    visit(REPORT, { viewport: { width, height: 740 } }, async (page) => {
      await unfold(page);
      await assertFits(page);
      assert.ok(await page.locator("html").evaluate((it) => it.scrollWidth <= it.clientWidth));
      const aligned = page.locator(".verdict pre, .code > *");
      for (const hasText of ["----A----", "^ help", "4095"]) assert.ok(await aligned.filter({ hasText }).count());
      const wrapped = await aligned.evaluateAll((parts) =>
        parts
          .filter((it) => {
            const lines = Math.round(it.clientHeight / parseFloat(getComputedStyle(it).lineHeight));
            return lines !== (it.textContent ?? "").split("\n").length;
          })
          .map((it) => it.textContent),
      );
      assert.deepEqual(wrapped, []);
      const hint = entry(page, "Sam Slipup").locator(".verdict p", { hasText: "Hint:" });
      assert.ok(await hint.evaluate((it) => it.scrollWidth <= it.clientWidth));
    }));
}

for (const screen of [DESKTOP, NARROW]) {
  const at = `at ${screen.viewport.width} px`;

  test(`${at} a "Made by" link unfolds the student, and lands on the faulty line under their name`, () =>
    visit(REPORT, screen, async (page) => {
      for (const name of ["Wanda Wordy", "Olly Onefile"]) {
        await page.locator(".names a", { hasText: name }).click();
        const line = entry(page, name).locator("mark");
        await assertInSight(line);
        assert.match(await line.innerText(), /towers_recursive\(n - 1, from, to, aux\)/);
        await assertInSight(entry(page, name).locator("summary"));
        if (screen === DESKTOP) await assertInSight(entry(page, name).locator(".verdict").last());
      }
    }));

  test(`${at} the index leads to one student in 300`, () =>
    visit(REPORT, screen, async (page) => {
      await page.locator("header a", { hasText: "Find a student" }).click();
      const stretches = page.locator(".index a");
      await assertInSight(stretches.first());
      const ends = (await stretches.allInnerTexts()).map((text) => text.split(" – "));
      assert.ok(ends.length <= 20);
      const name = "Pupil 250";
      await stretches.nth(ends.findIndex(([first, last]) => first <= name && name <= last)).click();
      await assertInSight(entry(page, name).locator("summary"));
      assert.equal(await page.locator("#students details[open]").count(), 0);
    }));
}

test("a saved link opens its student in a fresh window", () =>
  visit(REPORT, DESKTOP, async (page) => {
    const link = await page.locator(".settle a", { hasText: "Pupil 250" }).getAttribute("href");
    const address = page.url() + link;
    await page.goto("about:blank");
    await page.goto(address);
    await assertInSight(entry(page, "Pupil 250").locator("strong"));
    assert.equal(await page.locator("#students details[open]").count(), 1);
  }));
