// Follows hints as a player would, and checks what is drawn for them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, open } from "./browser.mjs";
import { CHAIN, EASY, LONG_CHAINS, board, button, cell, click, count, label, paste, press, texts } from "./player.mjs";

// The solution of each of these takes the technique.
const PUZZLES = {
  "W-Wing": "8...1...72..9.......6.......3..5.9...7.8...1......64.5..179.2.....4....3.2...5.6.",
  "Finned X-Wing": "......6.8.7.3.14..4.5..9.....9......15.9.4.7..4.1..3............2.5...8.....635.2",
  "Finned Swordfish": "..12.57..2.......9..364...83......1.....783.4..9.2....4...9...6.928..5...1.......",
  "Finned Jellyfish": ".6......8.......7...5.3...9..1.43.6..8..1...4..67.2..3..4.9.....9......2.2.1.6...",
  "XY-Chain": CHAIN,
  "Simple Colouring": "1.487.6236371.2.8482.63417.463781....71.2.84628.4.67317.6.18....18.4..67..2967.18",
  "ALS-XZ": "5.1...8..7....54.6..47...........6.4.8...1..59.5.7..3....4.....82.9.........3.7.2",
};

const heading = (page) => texts(page, "#status, #title");
const legend = (page) => page.locator("#legend li").evaluateAll((all) => all.map((one) => one.lastChild.data));

test("a hint is stepped through, each step among its own candidates", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, CHAIN);
  await click(page, "Hint", "Next");
  assert.deepEqual(await heading(page), ["Step 2 of 2", "Hidden Single"]);
  assert.equal(await page.innerText("#sentence"), "In row 1, the digit 4 fits only in r1c1.");
  assert.equal(await label(page, 5), "r1c6, candidates 2 6");
  assert(await button(page, "Next").isDisabled());

  await click(page, "Back");
  assert.deepEqual(await heading(page), ["Step 1 of 2", "XY-Chain"]);
  assert.equal(await label(page, 5), "r1c6, candidates 2 4 6");
  const advice = "Do this in your head, as these are not your notes. Apply enters 4 in r1c1, from step 2.";
  assert.equal(await page.innerText("#advice"), advice);
  const parts = { "#ink .note": 0, "#ink .weak": 4, "#ink .strong": 5, "#ink .removal": 1, "td.keyCells": 2, "td.cells": 3 };
  for (const [part, number] of Object.entries(parts)) assert.equal(await count(page, part), number, part);

  await click(page, "Apply");
  assert.equal(await board(page), CHAIN.replace(".", "4"));
  assert.equal(await count(page, ".note"), 0);
});

test("with notes, a removal is a whole hint", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, CHAIN);
  await click(page, "Fill notes", "Hint");
  assert.deepEqual(await heading(page), ["", "XY-Chain"]);
  assert(await page.isHidden("#next"));
  assert.equal(await page.innerText("#advice"), "Apply takes that out of your notes.");
  assert.equal(await count(page, ".candidate"), 0);
  await click(page, "Apply");
  assert.equal(await label(page, 5), "r1c6, notes 2 6");
});

test("nudges give nothing away, and Enter leads on to the hint", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, CHAIN);
  await click(page, "Nudge");
  for (const sentence of ["Look at box 1 and box 5.", "The technique to use is XY-Chain."]) {
    assert.equal(await page.innerText("#sentence"), sentence);
    assert.equal(await count(page, "td.base"), 18);
    assert.equal(await count(page, "#ink .mark"), 0);
    assert(await page.isHidden("#apply"));
    await press(page, "Enter");
  }
  assert.deepEqual(await heading(page), ["Step 1 of 2", "XY-Chain"]);
  await press(page, "Enter", "Enter");
  assert.equal(await board(page), CHAIN.replace(".", "4"));
});

test("notes that have lost their digit are shown as a mistake", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, EASY);
  await click(page, "Fill notes");
  await cell(page, 2).click();
  await press(page, "Shift+Digit2", "Shift+Digit4", "h");
  assert.match(await page.innerText("#sentence"), /notes in r1c3 have lost/);
  assert.equal(await page.getAttribute("td.wrongCells", "aria-label"), "r1c3, notes 1");
  assert.deepEqual(await legend(page), ["r1c3 means row 1, column 3", "Mistake"]);
  await click(page, "Apply");
  assert.equal(await label(page, 2), "r1c3, notes 1 4");
});

test("the key lists only what is drawn", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, CHAIN);
  await click(page, "Hint");
  const arrows = ["If the start is wrong, the end is right", "If the start is right, the end is wrong"];
  const marks = ["Reason", "Candidate, not your note", "Ruled out"];
  assert.deepEqual((await legend(page)).slice(1), ["Key cell", "Cell of the pattern", ...marks, ...arrows]);
  await click(page, "Next");
  assert.deepEqual((await legend(page)).slice(1), ["Where to look", "Cell of the pattern", marks[1], "Enter"]);
  await click(page, "Check");
  assert.deepEqual(await legend(page), []);
});

test("the solution uses the techniques that players learn, and the key names their cells", async (t) => {
  const page = await open(t, DESKTOP);
  const names = { "Simple Colouring": /One colour,The other colour/, "ALS-XZ": /One set,The other set/ };
  for (const [technique, puzzle] of Object.entries(PUZZLES)) {
    await paste(page, puzzle);
    await click(page, "Solution");
    while (![technique, "Solved"].includes(await page.innerText("#title"))) await press(page, "Enter");
    assert.equal(await page.innerText("#title"), technique);
    assert.match((await legend(page)).join(), names[technique] ?? /Key cell,Cell of the pattern/);
  }
});

test("a link that holds only under the supposition is drawn differently", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, LONG_CHAINS);
  await click(page, "Solution");
  while (!/Dynamic|Solved/.test(await page.innerText("#title"))) await press(page, "Enter");
  assert((await count(page, "#ink .conditional")) > 0);
  assert.match((await legend(page)).join(), /only under the supposition/);
});
