// Keeps the game in localStorage, which all tabs share.
//
// Only a move writes the game, and the clock has a key of its own. A tab hears of another's move a
// moment late, so a clock that wrote the whole game could save over that move.

import { Sudoku } from "./pkg/ninefold_web.js";

const GAME = "ninefold";
/** Its value is a save, a space, and the seconds that the game in that save has reached. */
const CLOCK = "ninefold-clock";

/** The value of each key when this tab last took it up or wrote it. */
const known = {};

/** Whether another tab has saved a game since this one last loaded or saved. */
export function hasNewerGame() {
  return hasChanged(GAME);
}

/** The saved game, if there is one. A save that cannot be opened throws, and still counts as newer. */
export function loadGame() {
  const save = read(GAME);
  if (!save) return undefined;
  const game = Sudoku.load(Uint8Array.from(atob(save), (byte) => byte.charCodeAt(0)));
  known[GAME] = save;
  loadClock(game);
  return game;
}

export function saveGame(game) {
  write(GAME, btoa(String.fromCharCode(...game.save())));
  saveClock(game);
}

/** Adds a second, unless another window is counting, in which case this one follows it. */
export function advanceClock(game) {
  if (hasChanged(CLOCK)) return loadClock(game);
  game.seconds += 1;
  saveClock(game);
}

function loadClock(game) {
  known[CLOCK] = read(CLOCK);
  const [save, seconds] = known[CLOCK]?.split(" ") ?? [];
  if (save === known[GAME]) game.seconds = Number(seconds);
}

function saveClock(game) {
  write(CLOCK, `${known[GAME]} ${game.seconds}`);
}

function hasChanged(key) {
  const value = read(key);
  return Boolean(value) && value !== known[key];
}

// Where storage is blocked or full, the game goes on without it.

function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(key, value);
    known[key] = value;
  } catch {
    known[key] = read(key);
    document.getElementById("unsaved").hidden = false;
  }
}
