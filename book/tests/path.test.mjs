// The table of contents, the map and each page's "Next" give one order.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { BOOK } from "../tools/browser.mjs";

/** @param {string} page */
const read = (page) => readFileSync(join(BOOK, "src", page), "utf8");

/** The pages that some text links to, in order. @param {string} text @param {string} from */
const links = (text, from = "") =>
  [...text.matchAll(/\]\(([^)#]+\.md)/g)].map(([, page]) => posix.join(posix.dirname(from), page));

const [contents] = read("SUMMARY.md").split("# Studying with it");
const path = links(contents);
const [, ...parts] = contents.split(/^# /m).slice(1);

test("each page's Next leads first to the page after it", () => {
  path.slice(0, -1).forEach((page, at) => {
    const next = links(read(page).split("\n## Next\n")[1] ?? "", page);
    const [ahead] = next.filter((other) => path.indexOf(other) > at);
    assert.equal(ahead, path[at + 1], page);
  });
});

test("the map has the same parts as the table of contents, with the same pages", () => {
  const mapped = read("beyond.md").split(/^## /m).slice(1, -2);
  /** @param {string} part */
  const outline = (part) => [part.split("\n")[0], [...new Set(links(part))].sort()];
  assert.deepEqual(mapped.map(outline), parts.map(outline));
});

test("the first page names the parts in their order", () => {
  const named = [...read("index.md").matchAll(/^- \*\*(.+?)\*\*/gm)].map(([, title]) => title);
  assert.deepEqual(
    named,
    parts.map((part) => part.split("\n")[0]),
  );
});
