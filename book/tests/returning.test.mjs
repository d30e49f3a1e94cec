// Coming back to a page: the browser must not put old values into controls whose pictures start afresh.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bare, towers } from "./replays.mjs";
import { address, visit } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

const CONTROLS = ".hanoi-card :is(input, select)";

/** @param {Page} page */
const values = (page) =>
  page
    .locator(CONTROLS)
    .evaluateAll((controls) =>
      /** @type {HTMLInputElement[]} */ (controls).map(({ type, checked, value }) =>
        type === "checkbox" ? checked : value,
      ),
    );

/** @param {Page} page */
async function changeEveryControl(page) {
  for (const control of await page.locator(CONTROLS).all()) {
    const type = await control.getAttribute("type");
    if (type === "checkbox") await control.check();
    else if (type === "range") await control.press("End");
    else if (type === "text") await control.fill("5");
    else await control.selectOption(await control.locator("option:not(:checked)").last().getAttribute("value"));
  }
}

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const WAYS = {
  Back: (page) => page.goto(address("index.html")).then(() => page.goBack()),
  Reload: (page) => page.reload(),
};

for (const name of ["rules.html", "iteration.html", "recursion.html", "complexity.html", "a replay"]) {
  test(`the controls of ${name} start afresh after Back and Reload`, () =>
    visit(name === "a replay" ? bare(towers(3)) : name, {}, async (page) => {
      const fresh = await values(page);
      for (const [way, comeBack] of Object.entries(WAYS)) {
        await changeEveryControl(page);
        assert.notDeepEqual(await values(page), fresh);
        // A page that listens for this is loaded again, and not kept whole in the back-forward cache.
        await page.evaluate(() => window.addEventListener("unload", () => {}));
        await comeBack(page);
        await page.waitForFunction(() => document.readyState === "complete");
        assert.deepEqual(await values(page), fresh, way);
      }
    }));
}
