// Draws the still pictures. Run as a program, it writes them to src/pictures.
/* global drawScenes */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BOOK, launchChromium } from "./browser.mjs";

const STYLES = ["player/player.css", "widgets/widgets.css"];
const SCRIPTS = [
  "player/player.js",
  "player/calls.js",
  "widgets/puzzle.js",
  "widgets/parts.js",
  "widgets/stepper.js",
  "widgets/plot.js",
  "widgets/master.js",
  "tools/diagrams.js",
  "tools/scenes.js",
];

/** @param {import("playwright-core").Browser} browser */
export async function drawPictures(browser) {
  const page = await browser.newPage();
  for (const file of STYLES) await page.addStyleTag({ path: join(BOOK, file) });
  for (const file of SCRIPTS) await page.addScriptTag({ path: join(BOOK, file) });
  const pictures = await page.evaluate(() => drawScenes());
  await page.close();
  return Object.entries(pictures).map(([name, text]) => ({ path: join(BOOK, "src/pictures", `${name}.svg`), text }));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await launchChromium();
  for (const { path, text } of await drawPictures(browser)) writeFileSync(path, text);
  await browser.close();
}
