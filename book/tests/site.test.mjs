// What the other tests take on trust: that the browser does as it is told, and that faults are noticed.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { PHONE, visit } from "./site.mjs";

/** @param {import("./site.mjs").Page} page @param {string} query */
const matches = (page, query) => page.evaluate((text) => matchMedia(text).matches, query);

test("a page gets the width, the colours and the motion that were asked for", async () => {
  await visit("index.html", {}, async (page) => {
    assert.ok(await matches(page, "(width: 1024px) and (prefers-color-scheme: light) and (prefers-reduced-motion)"));
  });
  await visit("index.html", { ...PHONE, colorScheme: "dark", reducedMotion: "no-preference" }, async (page) => {
    assert.ok(await matches(page, "(width: 360px) and (prefers-color-scheme: dark)"));
    assert.equal(await matches(page, "(prefers-reduced-motion)"), false);
  });
});

test("a page can be styled for paper, and for the screen again", () =>
  visit("rules.html", {}, async (page) => {
    const shown = () => Promise.all(["#mdbook-menu-bar", ".live > img"].map((part) => page.isVisible(part)));
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await shown(), [false, true]);
    await page.emulateMedia({ media: "screen" });
    assert.deepEqual(await shown(), [true, false]);
  }));

test("a logged error, an uncaught one and an outside request each fail a visit", async (t) => {
  const server = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const visiting = visit("index.html", {}, async (page) => {
    await page.addScriptTag({ content: 'console.error("logged"); throw new Error("thrown");' });
    await page.evaluate((url) => fetch(url).catch(() => {}), `http://127.0.0.1:${port}/`);
  });
  await assert.rejects(visiting, /console: logged.*uncaught: thrown.*outside request/s);
});
