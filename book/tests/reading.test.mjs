// Reading the book on a phone, by keyboard, through a search, in a dark theme and with a screen reader.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, address, touch, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

/** @param {Page} page @param {string} theme */
async function chooseTheme(page, theme) {
  await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
  await page.waitForFunction((name) => document.documentElement.classList.contains(name), theme);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("link")].every((link) => link.rel !== "stylesheet" || link.disabled || link.sheet),
  );
}

/** The contrast of each part with what is behind it, as WCAG defines it. @param {Page} page @param {string} parts */
function contrasts(page, parts) {
  return page.locator(parts).evaluateAll((all) => {
    /** @param {string} colour */
    function luminance(colour) {
      const [r, g, b] = (colour.match(/[\d.]+/g) ?? [])
        .map((part) => Number(part) / 255)
        .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }
    /** @param {Element} part @returns {string} */
    function behind(part) {
      const own = getComputedStyle(part).backgroundColor;
      return own.startsWith("rgba") && part.parentElement ? behind(part.parentElement) : own;
    }
    return all.map((part) => {
      const ratio = luminance(getComputedStyle(part).color) / luminance(behind(part));
      return Math.max(ratio, 1 / ratio);
    });
  });
}

for (const width of [320, 360, 600]) {
  test(`no code and no comment is out of view, at a width of ${width}`, () =>
    visit("print.html", { ...PHONE, viewport: { width, height: 740 } }, async (page) => {
      assert.ok((await page.locator("pre .hljs-comment").count()) > 10);
      const cutOff = await page
        .locator("main pre > code:is(:not(.language-text), :has(.hljs-comment))")
        .evaluateAll((all) =>
          all.filter((code) => code.scrollWidth > code.clientWidth).map((code) => code.textContent),
        );
      assert.deepEqual(cutOff, []);
    }));
}

for (const [name, selector] of [
  ["recursion.html", "main pre > code[tabindex]"],
  ["beyond/nth-move.html", "main .table-wrapper[tabindex]"],
]) {
  test(`an arrow key scrolls ${selector}, and a swipe there leaves the sidebar shut`, () =>
    visit(name, { ...PHONE, viewport: { width: 260, height: 740 } }, async (page) => {
      const box = page.locator(selector).first();
      await box.click({ position: { x: 8, y: 8 } });
      await page.keyboard.press("ArrowRight");
      await page.waitForFunction((part) => (document.querySelector(part)?.scrollLeft ?? 0) > 0, selector);
      await page.keyboard.press("ArrowLeft");
      await page.waitForFunction((part) => document.querySelector(part)?.scrollLeft === 0, selector);

      // With nothing left to scroll, the browser would take the swipe for its Back button.
      await box.evaluate((part) => part.scrollTo(part.scrollWidth, 0));
      const y = Math.max((await box.boundingBox())?.y ?? 0, 60) + 8;
      await touch(page, [
        { x: 40, y },
        { x: 220, y },
      ]);
      assert.equal(await page.locator("html.sidebar-visible").count(), 0);
      assert.equal(page.url(), address(name));
    }));
}

test("every listing and table that scrolls can take the focus, and no other", () =>
  visit("print.html", PHONE, (page) =>
    page
      .waitForFunction(() =>
        [...document.querySelectorAll("main pre > code, main .table-wrapper")].every(
          (box) => box.hasAttribute("tabindex") === box.scrollWidth > box.clientWidth,
        ),
      )
      .then(() => {}),
  ));

test("elsewhere an arrow key still turns the page", () =>
  visit("stacks.html", {}, async (page) => {
    await page.locator("main pre > code").first().click();
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(address("iteration.html"));
  }));

test("a search quotes the notes, and no answer", () =>
  visit("index.html?search=toy", {}, async (page) => {
    const results = page.locator("#mdbook-searchresults");
    await results.getByText("Check yourself").first().waitFor();
    assert.match((await results.textContent()) ?? "", /helped to sell/);
    assert.doesNotMatch(await results.innerText(), /helped to sell|\b(Yes|No)\. /);
    assert.ok((await results.locator(".teaser:visible").count()) > 0);
  }));

test('whatever is folded is under "Check yourself", which a search does not quote', () =>
  visit("print.html", { javaScriptEnabled: false }, async (page) => {
    const parts = await page.locator("main :is(h1, h2, h3, summary)").allTextContents();
    const folded = await page.locator("main summary").allTextContents();
    const headings = parts.flatMap((text, at) =>
      folded.includes(text) ? [parts.slice(0, at).findLast((earlier) => !folded.includes(earlier))] : [],
    );
    assert.deepEqual([...new Set(headings)], ["Check yourself"]);
  }));

test("the current chapter stands out, and links and comments are legible, in every theme", () =>
  visit("stacks.html", { viewport: { width: 1280, height: 768 } }, async (page) => {
    for (const theme of ["coal", "navy", "ayu", "rust", "light"]) {
      await chooseTheme(page, theme);
      const current = page.locator(".chapter a.active");
      assert.equal(await current.evaluate((link) => getComputedStyle(link).fontWeight), "700");
      const [own] = await contrasts(page, ".chapter a.active");
      const others = await contrasts(page, ".chapter a:not(.active, .current-header)");
      // In the light theme the others are black, which nothing can outdo.
      assert.ok(own >= (theme === "light" ? 7 : Math.max(...others)), `${theme}: ${own}`);
      for (const parts of [".chapter a", "main p a", "main .hljs-comment", ".searchresults-header"]) {
        const least = Math.min(...(await contrasts(page, parts)));
        assert.ok(least >= 4.5, `${theme}: ${parts} has ${least}`);
      }
    }
  }));

test("a screen reader hears where a power begins and ends, and a logarithm's base", () =>
  visit("recurrences.html", {}, async (page) => {
    const heard = (await page.locator("main").ariaSnapshot()).replace(/\s+/g, " ");
    assert.match(heard, /button "O\(N to the power 2 ?, end of power, \)"/);
    assert.match(heard, /log.{0,20} base 2 of/);
    assert.doesNotMatch(await page.locator("main").innerText(), /end of power/);
  }));

test("every power is a <sup>, and every <sub> is a logarithm's base", () =>
  visit("print.html", {}, async (page) => {
    const faults = await page.locator("main").evaluate((main) => {
      main.querySelectorAll("code").forEach((code) => code.remove());
      const strays = [...main.querySelectorAll("sub")].filter(
        (sub) => !sub.previousSibling?.textContent?.endsWith("log"),
      );
      const raised = main.textContent.match(/.{0,20}[¹²³\u2070-\u207f].{0,20}/g) ?? [];
      return [...raised, ...strays.map((sub) => sub.parentElement?.textContent)];
    });
    assert.deepEqual(faults, []);
  }));
