// Gives the tests the same page in either browser. BOOK_BROWSER chooses which.
import assert from "node:assert/strict";
import { launchChromium, launchFirefox } from "../tools/browser.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */
/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Driver
 * @property {Browser} browser
 * @property {(options: Options) => Promise<Page>} open
 * @property {(page: Page, route: Point[]) => Promise<void>} touch Draws a finger along a route, and lifts it.
 * @property {() => Promise<unknown>} close
 */

/** @returns {Promise<Driver>} */
async function chromium() {
  const browser = await launchChromium();
  return {
    browser,
    open: (options) => browser.newPage(options),
    async touch(page, [first, ...rest]) {
      const session = await page.context().newCDPSession(page);
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
      for (const point of rest) {
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    close: () => browser.close(),
  };
}

/** Runs in the page. Makes its style sheets take it for paper, or for a screen. @param {boolean} paper */
function retargetStyles(paper) {
  const [always, never] = ["screen and (min-width: 0px)", "print and (min-width: 0px)"];
  /** @param {CSSStyleSheet | CSSMediaRule} sheet */
  function retarget(sheet) {
    const marked = /** @type {{written?: string}} */ (sheet);
    marked.written ??= sheet.media.mediaText;
    sheet.media.mediaText = paper
      ? marked.written.replace(/\b(print|screen)\b/g, (medium) => (medium === "print" ? always : never))
      : marked.written;
    for (const rule of sheet.cssRules) if (rule instanceof CSSMediaRule) retarget(rule);
  }
  [...document.styleSheets].forEach(retarget);
}

/** Runs in the page. @param {Element} part */
function isInSight(part) {
  const { top, bottom, x, width } = part.getBoundingClientRect();
  const uppermost = document.elementFromPoint(x + width / 2, (top + bottom) / 2);
  return top >= 0 && bottom <= innerHeight && part.contains(uppermost);
}

/**
 * Over BiDi, Playwright silently ignores taps, `emulateMedia` and most options of a page.
 * Each is made good here, or refused.
 * @returns {Promise<Driver>}
 */
async function firefox() {
  /** Preferences hold for a whole browser, so there is one for each set. @type {Map<string, Browser>} */
  const browsers = new Map();

  /** @param {Options} options */
  async function browserFor({ colorScheme, reducedMotion, javaScriptEnabled = true }) {
    const preferences = {
      "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
      "ui.prefersReducedMotion": reducedMotion === "reduce" ? 1 : 0,
      "javascript.enabled": javaScriptEnabled,
      // Scroll bars take no room, as in headless Chromium and on a phone.
      "ui.useOverlayScrollbars": 1,
    };
    const key = JSON.stringify(preferences);
    const browser = browsers.get(key) ?? (await launchFirefox(preferences));
    browsers.set(key, browser);
    return browser;
  }

  /** Playwright has no public way to a page's BiDi session. @param {any} page */
  const internals = (page) => page._connection.toImpl(page).delegate;

  /** @type {Driver["touch"]} */
  async function touch(page, route) {
    const [first, ...rest] = route.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    const session = internals(page)._session;
    await session.send("input.performActions", {
      context: session.sessionId,
      actions: [{ type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions }],
    });
  }

  /** @param {object} options @param {string[]} known */
  function refuseOthers(options, known) {
    for (const name of Object.keys(options)) assert.ok(known.includes(name), `${name} is not emulated in Firefox`);
  }

  return {
    browser: await browserFor({ reducedMotion: "reduce" }),
    async open(options) {
      refuseOthers(options, ["viewport", "hasTouch", "isMobile", "colorScheme", "reducedMotion", "javaScriptEnabled"]);
      const page = await (await browserFor(options)).newPage(options);
      /** @type {(progress: unknown, x: number, y: number) => Promise<void>} */
      const tap = (_, x, y) => touch(page, [{ x, y }]);
      internals(page).rawTouchscreen.tap = tap;
      // Playwright centres whatever it is about to click, even when that is in sight already.
      const centre = internals(page).scrollRectIntoViewIfNeeded.bind(internals(page));
      internals(page).scrollRectIntoViewIfNeeded = async (/** @type {any} */ handle) =>
        (await handle.evaluate(isInSight)) ? "done" : centre(handle);
      page.emulateMedia = async (wanted = {}) => {
        refuseOthers(wanted, ["media"]);
        await page.evaluate(retargetStyles, wanted.media === "print");
      };
      return page;
    },
    touch,
    close: () => Promise.all([...browsers.values()].map((browser) => browser.close())),
  };
}

export const BROWSER = process.env.BOOK_BROWSER || "chromium";

/** @type {Record<string, (() => Promise<Driver>) | undefined>} */
const DRIVERS = { chromium, firefox };

export function startDriver() {
  const start = DRIVERS[BROWSER];
  if (!start) throw new Error(`BOOK_BROWSER is "${BROWSER}". Set it to chromium or firefox.`);
  return start();
}
