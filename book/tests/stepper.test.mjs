// The stepper's move counter, and its text on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertLegible } from "./legible.mjs";
import { PHONE, assertFits, press, status, visit } from "./site.mjs";

/** @param {import("./site.mjs").Page} page */
const stepperOf = (page) => page.locator("[data-widget=stepper] .hanoi-card");

test("the counter counts moves, and not calls or returns", () =>
  visit("recursion.html", {}, async (page) => {
    const stepper = stepperOf(page);
    const counter = () => stepper.getByText(/^Moves: /).innerText();
    let moves = 0;
    for (let step = 0; step < 21; step += 1) {
      assert.equal(await counter(), `Moves: ${moves} of 7`);
      await press(stepper, "Step");
      if ((await status(stepper)).includes("That is move")) moves += 1;
    }
    assert.equal(await counter(), "Moves: 7 of 7");
    await stepper.getByRole("slider").fill("8");
    assert.equal(await counter(), "Moves: 3 of 7");
    await stepper.getByRole("combobox", { name: "Disks" }).selectOption("5");
    assert.equal(await counter(), "Moves: 0 of 31");
  }));

test("on a phone, every tower has labels that can be read, and its whole tree", () =>
  visit("recursion.html", PHONE, async (page) => {
    const stepper = stepperOf(page);
    await assertLegible(stepper);
    for (let disks = 1; disks <= 6; disks += 1) {
      await stepper.getByRole("combobox", { name: "Disks" }).selectOption(`${disks}`);
      await stepper.getByRole("slider").fill(`${disks}`);
      await assertLegible(stepper);
      assert.equal(await stepper.locator(".hanoi-tree g:not(.hanoi-skipped)").count(), 2 ** disks - 1);
      assert.ok(await stepper.locator(".hanoi-disk text").first().isVisible());
    }
    await assertFits(page);
  }));

test("the labels keep their size when the window narrows", () =>
  visit("recursion.html", {}, async (page) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await assertLegible(stepperOf(page));
  }));
