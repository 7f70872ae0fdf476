// Checks that the controls stay where the pointer is, in windows of each shape.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, open } from "./browser.mjs";
import { CHAIN, EASY, LONG_CHAINS, LONG_SENTENCES, board, button, cell, click, count, paste, press } from "./player.mjs";

const DEVICES = {
  "an upright phone": { ...PHONE, viewport: { width: 390, height: 844 } },
  "a short phone": { ...PHONE, viewport: { width: 390, height: 720 } },
  "a small phone": { ...PHONE, viewport: { width: 375, height: 553 } },
  "a phone held sideways": { ...PHONE, viewport: { width: 844, height: 390 } },
  "a small phone held sideways": { ...PHONE, viewport: { width: 568, height: 320 } },
  "a desktop": DESKTOP,
};

/** Returns a check that the grid and each button are inside the window, at the place where it first saw them. */
function watchControls(page) {
  const places = new Map();
  const { width, height } = page.viewportSize();
  return async () => {
    const controls = await page
      .locator("#board, button:visible")
      .evaluateAll((all) => all.map((one) => [one.id || one.textContent, one.getBoundingClientRect().toJSON()]));
    for (const [name, place] of controls) {
      if (!places.has(name)) places.set(name, place);
      assert.deepEqual(place, places.get(name), `${name} has moved`);
      assert(place.left >= 0 && place.top >= 0 && place.right <= width && place.bottom <= height, `${name} is cut off`);
    }
  };
}

async function clickTwice(page, name) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
}

for (const [name, device] of Object.entries(DEVICES)) {
  test(`no panel or chain moves a control on ${name}`, async (t) => {
    const page = await open(t, device);
    await paste(page, CHAIN);
    const assertStill = watchControls(page);
    await assertStill();
    for (const name of ["Nudge", "Next", "Next", "Next", "Back", "Close"]) {
      await click(page, name);
      await assertStill();
    }

    await paste(page, LONG_CHAINS);
    for (const name of ["1", "Check", "Close", "Hint", "Apply", "Solution"]) {
      await click(page, name);
      await assertStill();
    }

    await page.locator("#chain").evaluate((chain) => (chain.open = true));
    const lengths = [];
    while (lengths.length < 20) {
      lengths.push(await count(page, "#links li"));
      if (lengths.at(-1) > 0) await page.locator("#links li").last().scrollIntoViewIfNeeded();
      await assertStill();
      await click(page, "Next");
    }
    assert(Math.max(...lengths) > 15 && Math.min(...lengths) === 0, `the chains have ${lengths} links`);
  });

  test(`each sentence can be read beside the grid on ${name}`, async (t) => {
    const page = await open(t, device);
    const assertReadable = async () => {
      const [board, box, words] = await Promise.all(["#board", "#messages", "#sentence"].map((it) => page.locator(it).boundingBox()));
      assert(board.y >= 0 && Math.max(board.y + board.height, box.y + box.height) <= device.viewport.height);
      assert(words.y >= box.y && words.y + words.height <= box.y + box.height, await page.innerText("#sentence"));
    };
    await paste(page, LONG_SENTENCES);
    for (const name of ["Check", "Hint"]) {
      await click(page, name);
      await assertReadable();
      await click(page, "Close");
    }
    await click(page, "Solution");
    for (let step = 0; step < 30; step += 1) {
      await assertReadable();
      await press(page, "Enter");
    }
  });

  test(`each row and column has its number on ${name}`, async (t) => {
    const page = await open(t, device);
    const corner = await cell(page, 0).boundingBox();
    for (let index = 0; index < 9; index += 1) {
      const { x, y, width, height } = await cell(page, index * 10).boundingBox();
      const numbers = page.locator("#numbers").getByText(String(index + 1));
      const [above, beside] = await numbers.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      assert(x < above.left && above.right < x + width && above.top >= 0 && above.bottom <= corner.y, "column");
      assert(y < beside.top && beside.bottom < y + height && beside.left >= 0 && beside.right <= corner.x, "row");
    }
  });

  test(`a second tap changes nothing on ${name}`, async (t) => {
    const page = await open(t, device);
    await click(page, "New game");
    await page.getByRole("textbox").fill(EASY);
    await cell(page, 2).dispatchEvent("click");
    await clickTwice(page, "Play");
    assert.equal(await board(page), EASY);

    await cell(page, 2).click();
    await press(page, "4");
    await cell(page, 3).click();
    const names = ["Check", "Close", "Solution", "Close", "Restart", "Keep playing", "New game", "Cancel"];
    for (const name of [...names, "New game", "Make"]) {
      await clickTwice(page, name);
      assert.equal(await board(page), EASY.replace(".", "4"), name);
    }
    await press(page, "Escape");
    await clickTwice(page, "Hint");
    await clickTwice(page, "Apply");
    assert.equal(await count(page, ".entry"), 2);
  });
}

test("a refused paste moves no button of the dialog", async (t) => {
  const page = await open(t, DESKTOP);
  await click(page, "New game");
  const assertStill = watchControls(page);
  await assertStill();
  await click(page, "Play");
  assert.notEqual(await page.innerText("#refusal"), "");
  await assertStill();
});
