// The puzzles that the tests play, and what a player does and sees.

export const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const EASY_SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
// Arto Inkala's "AI Escargot", which needs chains and, without the nested ones, trial and error.
export const HARD = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
export const HARD_SOLUTION = "162857493534129678789643521475312986913586742628794135356478219241935867897261354";

// The first step here is an XY-Chain, which removes the 4 from r1c6 and leaves a single in r1c1.
export const CHAIN = ".9.58.1..521739684.8..1..59269.715.887592..61134.5..9.612.9...5947165823358247916";

// The solution of this one has chains of dozens of links.
export const LONG_CHAINS = "........8..3...4...9..2..6.....79.......612...6.5.2.7...8...5...1.....2.4.5.....3";

// The first steps of this one include an ALS-XZ and strong links.
export const LONG_SENTENCES = "5.1...8..7....54.6..47...........6.4.8...1..59.5.7..3....4.....82.9.........3.7.2";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, index) => page.locator("td").nth(index);
export const label = (page, index) => cell(page, index).getAttribute("aria-label");
export const count = (page, selector) => page.locator(selector).count();
export const texts = (page, selector) => page.locator(selector).allTextContents();

export async function board(page) {
  const labels = await page.locator("td").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.map((label) => label.match(/^r\dc\d, (\d)/)?.[1] ?? ".").join("");
}

export async function click(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function paste(page, text) {
  await click(page, "New game");
  await page.getByRole("textbox").fill(text);
  await click(page, "Play");
  if (await page.getByText("The puzzle that you pasted").isVisible()) await click(page, "Discard");
}

/** Fills the first blanks of a game of EASY, and returns the board. */
export async function enterRightDigits(page, number) {
  const blanks = [...(await board(page)).matchAll(/\./g)].slice(0, number);
  for (const { index } of blanks) {
    await cell(page, index).click();
    await press(page, EASY_SOLUTION[index]);
  }
  return board(page);
}

export async function seconds(page) {
  const [minutes, rest] = (await page.innerText("#clock")).split(":").map(Number);
  return 60 * minutes + rest;
}
