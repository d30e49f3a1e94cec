// Opens pages of the built book from file://, and fails a test if one logs an error or calls out.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { BOOK } from "../tools/browser.mjs";
import { BROWSER, startDriver } from "./drivers.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

export const SITE = join(BOOK, "book");

/** Every page but mdBook's sidebar frame, and its 404 page, which works only from a server. */
export const PAGES = readdirSync(SITE, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".html") && !["toc.html", "404.html"].includes(name))
  .sort();

/** @type {Options} */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const driver = await startDriver();
after(() => driver.close());
export const { browser, touch } = driver;

/** The options of a test that Firefox cannot run. @param {string} reason */
export const notInFirefox = (reason) => ({ skip: BROWSER === "firefox" && reason });

/** @param {string} name A page of the book, or the absolute path of another. */
export const address = (name) =>
  new URL(name.startsWith("/") ? pathToFileURL(name) : name, pathToFileURL(`${SITE}/`)).href;

/** @param {string} name @param {Options} options @param {(page: Page) => Promise<void>} use */
export async function visit(name, options, use) {
  const page = await driver.open({ viewport: { width: 1024, height: 768 }, reducedMotion: "reduce", ...options });
  page.setDefaultTimeout(15_000);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(`uncaught: ${error.message}`));
  page.on("console", (message) => message.type() === "error" && faults.push(`console: ${message.text()}`));
  await page.route(
    (url) => url.protocol !== "file:",
    (route) => {
      faults.push(`outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  try {
    await page.goto(address(name));
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/** Presses a button, even a dimmed one. @param {Page | Locator} within @param {string} name */
export function press(within, name) {
  return within.getByRole("button", { name, exact: true }).click({ force: true });
}

/** @param {Page | Locator} within */
export const status = (within) => within.locator(".hanoi-status").innerText();

/** The disks of each peg, bottom first, judged by where they are drawn. @param {Page | Locator} within */
export function drawn(within) {
  return within.locator(".hanoi-board").evaluate((board) => {
    const middle = (/** @type {Element} */ part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const disks = [...board.querySelectorAll(".hanoi-disk")].sort((a, b) => middle(b).y - middle(a).y);
    return [...board.querySelectorAll(".hanoi-label")].map((label) =>
      disks
        .filter((disk) => Math.abs(middle(disk).x - middle(label).x) < 3)
        .map((disk) => Number(disk.getAttribute("data-disk"))),
    );
  });
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Checks the labels, roles and contrast of the widgets and questions. @param {Page} page */
export async function assertAccessible(page) {
  if ((await page.locator(".hanoi-card").count()) === 0) return;
  await page.evaluate(AXE);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate('axe.run(".hanoi-card", { preload: false })');
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    [],
  );
}

/** Checks that nothing is cut off at the side, except inside a box that scrolls. @param {Page} page */
export async function assertFits(page) {
  const width = page.viewportSize()?.width ?? 0;
  const cutOff = await page.locator("main *, .hanoi-card *").evaluateAll(
    (parts, edge) =>
      parts
        .filter((part) => !part.parentElement?.closest("pre, .table-wrapper, .hanoi-pane"))
        .filter((part) => part.getBoundingClientRect().right > edge + 1)
        .map((part) => part.outerHTML.slice(0, 100)),
    width,
  );
  assert.deepEqual(cutOff, []);
}
