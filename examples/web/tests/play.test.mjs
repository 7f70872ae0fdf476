// Plays the page as a person would, and reads the grid as a screen reader would.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, open, reload } from "./browser.mjs";
import { CHAIN, EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, LONG_CHAINS } from "./player.mjs";
import { board, button, cell, click, count, label, paste, press } from "./player.mjs";

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

test("a game is won by keyboard", async (t) => {
  const page = await open(t, DESKTOP);
  await press(page, "Tab", "Enter", "Tab", "Tab");
  await page.keyboard.type(EASY);
  await press(page, "Tab", "Enter", "1");
  assert.match(await page.innerText("#status"), /r1c1 is a given/);

  await press(page, "ArrowRight", "ArrowRight", "Shift+Digit1", "n", "2", "n");
  assert.equal(await label(page, 2), "r1c3, notes 1 2");
  await press(page, "5");
  assert.equal(await label(page, 2), "r1c3, 5, conflict");
  await press(page, "Control+z");
  assert.equal(await label(page, 2), "r1c3, notes 1 2");
  await press(page, "Control+y", "h");
  assert.equal(await page.innerText("#sentence"), "The 5 in r1c3 is wrong.");
  await press(page, "Enter");
  assert.equal(await page.getAttribute(":focus", "aria-label"), "r1c3, notes 1 2");

  await press(page, "ArrowLeft", "ArrowLeft");
  for (const [index, given] of [...EASY].entries()) {
    if (given === ".") await press(page, EASY_SOLUTION[index]);
    await press(page, "ArrowRight");
    if (index % 9 === 8) await press(page, "ArrowDown");
  }
  assert.equal(await board(page), EASY_SOLUTION);
  assert.match(await page.innerText("#status"), /You solved it/);
});

test("the keys work on a keyboard that is not Latin", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, EASY);
  await cell(page, 2).click();
  for (const [event, content] of [
    [{ key: "۴", code: "Digit4" }, "4"],
    [{ key: "я", code: "KeyZ", ctrlKey: true }, "empty"],
    [{ key: "Ζ", code: "KeyZ", ctrlKey: true, shiftKey: true }, "4"],
    // On a German keyboard, Y and Z have changed places.
    [{ key: "z", code: "KeyY", ctrlKey: true }, "empty"],
    [{ key: "ט", code: "KeyY", ctrlKey: true }, "4"],
  ]) {
    await cell(page, 2).dispatchEvent("keydown", event);
    assert.equal(await label(page, 2), `r1c3, ${content}`, event.key);
  }
  await cell(page, 2).dispatchEvent("keydown", { key: "р", code: "KeyH" });
  assert(await page.isVisible("#apply"));
});

test("Shift with the number pad makes a note, however the system reports it", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, EASY);
  await cell(page, 2).click();
  for (const [event, content] of [
    [{ key: "1", code: "Numpad1", shiftKey: true }, "notes 1"],
    [{ key: "ArrowDown", code: "Numpad2", shiftKey: true, modifierNumLock: true }, "notes 1 2"],
    [{ key: "ArrowLeft", code: "Numpad4", modifierNumLock: true }, "notes 1 2 4"],
    [{ key: "4", code: "Numpad4", modifierNumLock: true }, "4"],
    [{ key: "ArrowRight", code: "Numpad6" }, "4"],
  ]) {
    await cell(page, 2).dispatchEvent("keydown", event);
    assert.equal(await label(page, 2), `r1c3, ${content}`, event.key);
  }
  assert.equal(await page.getAttribute(":focus", "aria-label"), "r1c4, empty");
});

test("a paste replaces the one before, and a pasted puzzle is not lost without a question", async (t) => {
  const page = await open(t, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const pasteFromClipboard = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.getByRole("textbox").press("Control+v");
    await click(page, "Play");
  };
  await click(page, "New game");
  for (const text of [EASY.replace(".", "5"), EASY]) await pasteFromClipboard(text);
  await click(page, "Restart", "New game");
  assert.equal(await page.inputValue("#text"), "");
  await reload(page);
  await click(page, "New game");
  await pasteFromClipboard(HARD);
  await click(page, "Keep playing");
  assert.equal(await board(page), EASY);
});

test("a won game stays won, at the time that it took", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, EASY_SOLUTION.replace("5", "."));
  await press(page, "5");
  const verdict = await page.innerText("#status");
  assert.match(verdict, /You solved it/);
  assert.match(await page.innerText("#win:visible"), /^Solved in/);
  for (const key of ["1", "Backspace", "Control+z"]) {
    await press(page, key);
    await page.clock.runFor(5000);
    assert.equal(await board(page), EASY_SOLUTION, key);
  }
  await reload(page);
  assert.equal(await page.innerText("#status"), verdict);
});

test("a phone plays by touch, and finds the game again after a reload", async (t) => {
  const page = await open(t, PHONE);
  await paste(page, EASY);
  for (const target of [2, "4", "Fill notes", 3, "Notes", "6", "9", "Check"]) {
    await (typeof target === "number" ? cell(page, target) : button(page, target)).tap();
  }
  assert.match(await page.innerText("#sentence"), /notes leave it out, in r1c4\.$/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const flash = await cell(page, 2).evaluate((cell) => getComputedStyle(cell).webkitTapHighlightColor);
  assert.equal(flash, "rgba(0, 0, 0, 0)");

  await page.clock.runFor(120_000);
  await reload(page);
  assert.equal(await board(page), EASY.replace(".", "4"));
  assert.equal(await label(page, 3), "r1c4, notes 2 9");
  assert.match(await page.innerText("#clock"), /^2:\d\d$/);
  for (const name of ["Restart", "Discard"]) await button(page, name).tap();
  assert.equal(await board(page), EASY);
});

test("each tier makes a puzzle, and hints win the last", async (t) => {
  const page = await open(t, DESKTOP);
  const first = await board(page);
  for (const tier of ["easy", "medium", "hard", "extreme", "expert"]) {
    await click(page, "New game");
    await page.getByRole("combobox").selectOption(tier);
    await click(page, "Make");
    assert.equal(await page.innerText("#tier"), tier);
    assert.notEqual(await board(page), first);
  }
  // Without notes, each hint places a digit.
  for (const _ of (await board(page)).match(/\./g)) {
    await press(page, "h");
    while (await page.isVisible("#apply")) await press(page, "Enter");
  }
  assert.match(await page.innerText("#status"), /You solved it/);
});

test("the solution can be stepped through, and leaves the game alone", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, HARD);
  await click(page, "Solution");
  const first = await page.innerText("#sentence");
  await click(page, "Next");
  assert.notEqual(await page.innerText("#sentence"), first);
  await click(page, "Back");
  assert.equal(await page.innerText("#sentence"), first);

  const steps = Number((await page.innerText("#status")).match(/^Step 1 of (\d+)$/)[1]);
  for (let step = 0; step < steps; step += 1) await page.getByRole("slider").press("ArrowRight");
  assert.equal(await board(page), HARD_SOLUTION);
  await click(page, "Close");
  assert.equal(await board(page), HARD);
});

test("while the solution is shown, nothing edits the game and the arrow keys step", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, EASY);
  await cell(page, 2).click();
  await press(page, "4");
  await click(page, "Solution");
  await press(page, "1", "Backspace", "Shift+Digit2", "Control+z");
  for (const name of ["1", "Erase", "Fill notes", "Undo"]) {
    assert(await button(page, name).isDisabled(), name);
    await button(page, name).click({ force: true });
  }

  for (const [key, step] of Object.entries({ ArrowRight: 2, ArrowDown: 3, ArrowLeft: 2, ArrowUp: 1 })) {
    await press(page, key);
    assert.match(await page.innerText("#status"), new RegExp(`^Step ${step} of`));
  }
  await press(page, "Escape");
  assert.equal(await board(page), EASY.replace(".", "4"));
  assert.equal(await count(page, ".note"), 0);
  await press(page, "Backspace");
  assert.equal(await board(page), EASY);
});

test("a bad paste says what is wrong, as text, and keeps the game", async (t) => {
  const page = await open(t, DESKTOP);
  const before = await board(page);
  for (const [text, message] of [
    [EASY.slice(1), /\b80\b/],
    [" \n", /^Paste a puzzle into the box first\.$/],
    [EASY.replace(".", "5"), /invalid: 5 appears twice in row 1, at r1c1 and r1c3\.$/],
    [EASY.replace("3", "1"), /unsolvable: removing the clue at r1c2 would make it solvable\.$/],
    ["12345678.........9".padEnd(81, "."), /unsolvable: no digit fits in r1c9; removing .* r1c6 or r2c9 would/],
    [".".repeat(81), /ambiguous: the board has at least 1000 solutions; a clue may be missing\.$/],
    [EASY_SOLUTION.replace("1423426853791", ".42.42685.79."), /2 solutions, which differ at r4c6, .* and r5c9;/],
  ]) {
    await paste(page, text);
    assert.match(await page.innerText("#refusal"), message);
    await click(page, "Cancel");
  }
  assert.equal(await board(page), before);

  // A message may quote what was pasted, so make one that surely does.
  await page.evaluate(async () => {
    const { Sudoku } = await import("./pkg/ninefold_web.js");
    Sudoku.parse = (text) => {
      throw new Error(text);
    };
  });
  await paste(page, "<b>bold</b>");
  assert.match(await page.innerText("#refusal"), /<b>bold<\/b>/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no fault in the ${colorScheme} page`, async (t) => {
    const page = await open(t, { ...DESKTOP, colorScheme });
    await paste(page, CHAIN);
    await click(page, "Hint");
    await assertAccessible(page);
    await paste(page, LONG_CHAINS);
    await click(page, "Notes", "Solution");
    while (await page.isHidden("#chain")) await click(page, "Next");
    await page.getByText("Follow the chain").click();
    await assertAccessible(page);
    await paste(page, "");
    await assertAccessible(page);
    await click(page, "Cancel", "Close", "Fill notes", "Restart");
    await assertAccessible(page);
  });
}
