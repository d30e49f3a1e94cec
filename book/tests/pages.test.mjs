// What must hold for every page of the book.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { drawPictures } from "../tools/pictures.mjs";
import { PAGES, PHONE, SITE, assertAccessible, assertFits, browser, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

/** @param {string} href */
function isBroken(href) {
  const url = new URL(href);
  if (url.protocol !== "file:") return false;
  const path = fileURLToPath(url);
  if (!path.startsWith(SITE) || !existsSync(path)) return true;
  return url.hash !== "" && !readFileSync(path, "utf8").includes(` id="${decodeURIComponent(url.hash.slice(1))}"`);
}

/** @param {Page} page */
async function assertStillsShown(page) {
  for (const figure of await page.locator("figure").all()) {
    const picture = figure.locator("img");
    assert.ok(await picture.isVisible());
    assert.ok(await picture.getAttribute("alt"));
    assert.ok(await picture.evaluate((image) => image instanceof HTMLImageElement && image.naturalWidth > 0));
    assert.equal(await figure.locator(".hanoi-card:visible").count(), 0);
  }
  const shown = await page.locator(".question").allInnerTexts();
  assert.deepEqual(
    shown.filter((text) => /\b(Yes|No)\. /.test(text)),
    [],
  );
}

/** @param {Page} page */
async function answerQuestions(page) {
  for (const question of await page.locator(".question").all()) {
    const verdicts = [];
    for (const choice of await question.locator("li").all()) {
      const explanation = choice.locator("div p");
      assert.equal(await explanation.isVisible(), false);
      // The verdict is a "Yes." or a "No.", which would seem to contradict such a choice.
      assert.doesNotMatch(await choice.getByRole("button").innerText(), /^(Yes|No)\s*($|[,.:])/);
      await choice.getByRole("button").click();
      assert.ok(await explanation.isVisible());
      const text = await explanation.innerText();
      assert.match(text, /^(Yes|No)\. \S/);
      verdicts.push(text.startsWith("Yes"));
    }
    assert.equal(verdicts.filter(Boolean).length, 1, `one right choice in: ${await question.innerText()}`);
  }
}

for (const name of PAGES) {
  test(`${name} has its listings, and no broken link`, () =>
    visit(name, {}, async (page) => {
      const links = await page.evaluate(() => [...document.links].map((link) => link.href));
      assert.deepEqual(links.filter(isBroken), []);
      // A snapshot's header would show if it grew past the line at which the quotation starts.
      const listings = await page.locator("main pre > code").allTextContents();
      assert.deepEqual(
        listings.filter((text) => text.trim() === "" || /^(---|source:|expression:)/.test(text)),
        [],
      );
      await page.emulateMedia({ media: "print" });
      await assertStillsShown(page);
    }));

  // The printable page is all the others over again.
  if (name === "print.html") continue;

  test(`${name} works in the dark theme`, () =>
    visit(name, { colorScheme: "dark" }, async (page) => {
      await answerQuestions(page);
      await assertFits(page);
      await assertAccessible(page);
    }));

  test(`${name} works on a phone, in the light theme`, () =>
    visit(name, PHONE, async (page) => {
      await answerQuestions(page);
      await assertFits(page);
      await assertAccessible(page);
    }));
}

test("without JavaScript the whole book shows its pictures, and unfolds an answer only when asked", () =>
  visit("print.html", { javaScriptEnabled: false }, async (page) => {
    assert.ok((await page.locator("figure[data-widget]").count()) >= 5);
    await assertStillsShown(page);
    const question = page.locator(".question").first();
    // A click would wait for an animation frame, and in Firefox none comes without JavaScript.
    await question.getByText("Answers").press("Enter");
    assert.match(await question.innerText(), /Yes\. /);
  }));

test("widgets follow the theme chosen in the book, whatever the system prefers", () =>
  visit("rules.html", { colorScheme: "dark" }, async (page) => {
    for (const [theme, dark] of Object.entries({ light: false, rust: false, coal: true, navy: true, ayu: true })) {
      await page.locator("#mdbook-theme-toggle").click();
      await page.locator(`#mdbook-theme-${theme}`).click();
      const paper = await page.locator("figure .hanoi-card").evaluate((card) => getComputedStyle(card).backgroundColor);
      assert.equal(Number(paper.match(/\d+/)) < 128, dark, theme);
      await page.keyboard.press("Escape");
    }
  }));

test("the sidebar of Common mistakes leads to every section", () =>
  visit("mistakes.html", {}, async (page) => {
    const listed = await page
      .locator(".on-this-page a")
      .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
    const sections = await page.locator("main h2").evaluateAll((headings) => headings.map(({ id }) => `#${id}`));
    assert.ok(sections.includes("#first-call"));
    assert.deepEqual(listed, sections);
  }));

test("the still pictures are what the widgets' code draws", async () => {
  for (const { path, text } of await drawPictures(browser)) {
    assert.ok(readFileSync(path, "utf8") === text, `${path} is out of date. Run: npm run pictures`);
  }
});
