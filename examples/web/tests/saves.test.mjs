// Checks that no tab, button or reload loses a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, open, openTab, reload } from "./browser.mjs";
import { EASY, HARD, board, cell, click, count, enterRightDigits, label, paste, press, seconds } from "./player.mjs";

// What the page of ninefold 0.1.1 stored for EASY, with a 4 in r1c3 and two notes in r1c4, at 2:00.
const RELEASED_SAVE =
  "OWZsZAIBBYADgARAAgEHgAAAAAAAAAAABoAAAAAAAYAJgAWAAAAAAAAAAAAJgAiAAAAAAAAAAAAGgAAACIAAAAAA" +
  "AAAGgAAAAAAAAAOABIAAAAAACIAAAAOAAAAAAAGAB4AAAAAAAAACgAAAAAAAAAaAAAAGgAAAAAAAAAAAAoAIgAAA" +
  "AAAAAAAABIABgAmAAAAAAAWAAAAAAAAAAAAIgAAAAAAHgAmAeAAAAAAAAAAAAAAAAAAAAAAAAACFSdcX";

const storedGame = (page) => page.evaluate(() => localStorage.ninefold);

test("a tab takes up the progress that another has made", async (t) => {
  const first = await open(t, DESKTOP);
  await paste(first, EASY);
  await enterRightDigits(first, 3);
  const second = await openTab(first.context());
  const progress = await enterRightDigits(second, 20);
  await second.close();

  await first.clock.runFor(3000);
  assert.equal(await board(first), progress);
  await reload(first);
  assert.equal(await board(first), progress);
});

test("the Back button brings back the newer game", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, EASY);
  await page.evaluate(() => (window.isFirstVisit = true));
  await page.goto(`${page.url()}?again`);
  await page.locator(".given").first().waitFor();
  const progress = await enterRightDigits(page, 3);

  await page.goBack({ waitUntil: "commit" });
  assert(await page.evaluate(() => window.isFirstVisit), "the browser did not keep the page alive");
  assert.equal(await board(page), progress);
});

test("a tab that has not heard of a newer game does not save over it", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, EASY);
  await cell(page, 5).click();
  // A tab gets no storage event for what it writes itself.
  const storeAndPlay = (save) => {
    localStorage.ninefold = save;
    document.querySelector("#digits button").click();
  };
  await page.evaluate(storeAndPlay, RELEASED_SAVE);
  assert.equal(await storedGame(page), RELEASED_SAVE);
  assert.equal(await board(page), EASY.replace(".", "4"));

  const unreadable = btoa("from a later release");
  await page.evaluate(storeAndPlay, unreadable);
  await press(page, "8");
  await page.clock.runFor(3000);
  assert.equal(await storedGame(page), unreadable);
  assert.match(await page.innerText("#status"), /^Reload this page/);
});

test("another window's clock leaves the game, a hint and Undo alone", async (t) => {
  const first = await open(t, DESKTOP);
  await paste(first, EASY);
  await enterRightDigits(first, 1);
  await click(first, "Hint");
  const save = await storedGame(first);
  const second = await openTab(first.context());
  await first.clock.runFor(60_000);

  assert((await seconds(second)) > 30);
  assert.equal(await storedGame(first), save);
  assert(await first.isVisible("#apply"));
  await click(first, "Undo");
  assert.equal(await board(first), EASY);
});

test("New game and Restart ask before they discard any work", async (t) => {
  const page = await open(t, DESKTOP);
  await paste(page, EASY);
  await cell(page, 2).click();
  await press(page, "Shift+Digit1");
  await reload(page);
  const save = await storedGame(page);
  const attempts = [() => click(page, "Restart"), () => click(page, "New game", "Make"), () => paste(page, HARD)];
  for (const attempt of attempts) {
    await attempt();
    assert.equal(await storedGame(page), save);
    assert(await page.getByRole("alertdialog").isVisible());
    await press(page, "5", "Enter");
    assert.equal(await count(page, "dialog[open]"), 0);
    assert.equal(await storedGame(page), save);
  }

  await page.clock.runFor(120_000);
  await click(page, "Restart", "Discard");
  await reload(page);
  assert.equal(await label(page, 2), "r1c3, empty");
  assert((await seconds(page)) < 60);

  await enterRightDigits(page, 1);
  await paste(page, HARD);
  await click(page, "Discard");
  assert.equal(await board(page), HARD);
});

test("a move in another tab withdraws the question", async (t) => {
  const first = await open(t, DESKTOP);
  await paste(first, EASY);
  await enterRightDigits(first, 1);
  await click(first, "Restart");
  assert(await first.getByRole("alertdialog").isVisible());
  const progress = await enterRightDigits(await openTab(first.context()), 1);
  await first.getByRole("alertdialog").waitFor({ state: "hidden" });
  assert.equal(await board(first), progress);
});

test("a save of the released page opens whole, and is not rewritten", async (t) => {
  const page = await open(t, DESKTOP);
  await page.addInitScript((save) => (localStorage.ninefold = save), RELEASED_SAVE);
  await reload(page);
  assert.equal(await board(page), EASY.replace(".", "4"));
  assert.equal(await label(page, 3), "r1c4, notes 2 9");
  assert.match(await page.innerText("#clock"), /^2:0\d$/);
  await page.clock.runFor(3000);
  assert.equal(await storedGame(page), RELEASED_SAVE);
});

test("a damaged save is reported, and blocked storage does not stop the game", async (t) => {
  const page = await open(t, DESKTOP);
  await page.addInitScript(() => {
    localStorage.ninefold = btoa("too short");
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await reload(page);
  assert.match(await page.innerText("#status"), /the save has 9 bytes/);
  assert(await page.isVisible("#unsaved"));
  assert.match(await board(page), /\d/);
});
