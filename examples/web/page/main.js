// Turns clicks and keys into calls on the game, and shows the result. The rules are all in Rust.

import init, { Sudoku } from "./pkg/ninefold_web.js";
import { cells, draw } from "./grid.js";
import { commandOf } from "./keys.js";
import { advanceClock, hasNewerGame, loadGame, saveGame } from "./storage.js";

const $ = (id) => document.getElementById(id);

let game;
/** The scenes that the player can step through, and the index of the one that is shown. */
let scenes;
let shown;
/** What the scenes are of: "game", "check", "hint" or "solution". */
let subject;
let selected = 0;
let isTakingNotes = false;

// Showing

function show(newSubject, json) {
  subject = newSubject;
  scenes = JSON.parse(json);
  $("step").max = scenes.length - 1;
  showScene(0);
}

function showScene(wanted) {
  const focused = document.activeElement;
  const last = scenes.length - 1;
  $("step").value = shown = Math.max(0, Math.min(wanted, last));
  draw(scenes[shown], selected);

  const { drawing, progress, action, hasCandidates } = scenes[shown];
  const { title, sentence, links = [] } = drawing ?? {};
  $("panel").classList.toggle("open", Boolean(drawing));
  $("panel-buttons").hidden = $("explanation").hidden = !drawing;
  $("messages").scrollTop = 0;
  $("stepper").hidden = last === 0;
  $("step").hidden = subject !== "solution";
  $("apply").hidden = !action;
  $("title").textContent = title;
  $("sentence").textContent = sentence;
  const isWorkedOut = action && hasCandidates && drawing.removals.length > 0;
  $("advice").textContent = [isWorkedOut && "Do this in your head, as these are not your notes.", action].filter(Boolean).join(" ");
  $("chain").hidden = links.length === 0;
  $("links").replaceChildren(
    ...links.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );

  // Unlike `disabled`, this lets a button keep the focus.
  for (const button of [...$("digits").children, $("fill"), $("erase")]) button.ariaDisabled = !canPlay();
  $("undo").ariaDisabled = !canPlay() || !game.canUndo;
  $("redo").ariaDisabled = !canPlay() || !game.canRedo;
  $("back").ariaDisabled = shown === 0;
  $("next").ariaDisabled = shown === last;
  $("board").classList.toggle("won", game.isWon);
  $("win").hidden = !game.isWon || Boolean(drawing);
  $("win").textContent = `Solved in ${timePlayed()}!`;
  $("new").classList.toggle("primary", game.isWon);
  say(progress ?? (game.isWon ? `You solved it in ${timePlayed()}.` : ""));
  if (!focused.checkVisibility({ visibilityProperty: true })) focus(cells[selected]);
  // Enter goes through a hint, and then applies it.
  if (action && shown === last) focus($("apply"));
}

/** In a window so small that the page scrolls, a plain `focus()` would move the controls. */
function focus(element) {
  element.focus({ preventScroll: true });
}

function showGame() {
  show("game", game.scene());
}

function showHint(withNudges) {
  show("hint", game.hint(withNudges));
  if (scenes.length > 1) focus($("next"));
}

function showCheck() {
  show("check", game.check());
  focus($("close"));
}

function showSolution() {
  show("solution", game.solution());
  focus($("next"));
}

function say(message) {
  $("status").textContent = message;
}

/** The crate's errors are clauses, such as "r1c1 is a given, which cannot be changed". */
function asSentence(lead, error) {
  return `${lead}: ${error.message}.`;
}

function timePlayed() {
  return `${Math.floor(game.seconds / 60)}:${String(game.seconds % 60).padStart(2, "0")}`;
}

// Playing

/** A won game is final, and the solution hides the game. */
function canPlay() {
  return !game.isWon && subject !== "solution";
}

function play(move) {
  // The player has not seen a newer game yet, so the move was not meant for it.
  if (catchUp() || !canPlay()) return;
  try {
    move();
    showGame();
    saveGame(game);
  } catch (error) {
    showGame();
    say(asSentence("Not possible", error));
  }
}

function write(digit, isNote = isTakingNotes) {
  play(() => (isNote ? game.toggleNote(selected, digit) : game.enter(selected, digit)));
}

function select(index) {
  selected = index;
  draw(scenes[shown], selected);
  cells[selected].focus();
}

function followArrow(rows, columns) {
  if (subject === "solution") return showScene(shown + rows + columns);
  const wrap = (position) => (position + 9) % 9;
  select(wrap(Math.floor(selected / 9) + rows) * 9 + wrap((selected % 9) + columns));
}

function switchNotes() {
  isTakingNotes = !isTakingNotes;
  $("notes").setAttribute("aria-pressed", isTakingNotes);
  $("digits").classList.toggle("notes", isTakingNotes);
}

function tick() {
  if (document.hidden || catchUp() || game.isWon) return;
  advanceClock(game);
  $("clock").textContent = timePlayed();
}

// Starting and saving

function generate(tier) {
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  return Sudoku.generate(tier, seed);
}

function takeUp(newGame) {
  game?.free();
  game = newGame;
  // An open question was about the game that has just gone.
  $("question").close();
  $("tier").textContent = $("choice").value = game.tier();
  $("clock").textContent = timePlayed();
  showGame();
}

function start(newGame) {
  takeUp(newGame);
  saveGame(game);
}

/** Starts a game in place of the present one, but asks first if that would lose any work. */
function replaceGame(newGame, losesPastedPuzzle) {
  const replace = () => {
    if (catchUp()) return;
    start(newGame);
    focus(cells[selected]);
  };
  $("dialog").close();
  if (!game.isInProgress && !losesPastedPuzzle) return replace();
  const lost = game.isInProgress ? "Your digits, notes and time" : "The puzzle that you pasted";
  $("question-words").textContent = `${lost} will be lost.`;
  $("discard").onclick = replace;
  $("question").showModal();
}

function startFromDialog(event, makeGame) {
  event.preventDefault();
  try {
    replaceGame(makeGame(), game.isPasted);
  } catch (error) {
    $("refusal").textContent = error.message;
  }
}

function resume() {
  try {
    const saved = loadGame();
    if (saved) takeUp(saved);
    else start(generate("easy"));
  } catch (error) {
    start(generate("easy"));
    say(asSentence("The last game could not be opened", error));
  }
}

/** Takes up the game that another tab has saved, and tells whether there was one. */
function catchUp() {
  if (!hasNewerGame()) return false;
  try {
    takeUp(loadGame());
  } catch (error) {
    say(asSentence("Reload this page, as it cannot open the game that another tab saved", error));
  }
  return true;
}

// Input

const actions = {
  notes: switchNotes,
  fill: () => play(() => game.fillNotes()),
  erase: () => play(() => game.erase(selected)),
  undo: () => play(() => game.undo()),
  redo: () => play(() => game.redo()),
  restart: () => replaceGame(game.restarted(), false),
  apply: () => play(() => game.applyHint()),
  nudge: () => showHint(true),
  hint: () => showHint(false),
  check: showCheck,
  solution: showSolution,
  back: () => showScene(shown - 1),
  next: () => showScene(shown + 1),
  close: showGame,
  new: () => {
    $("text").value = $("refusal").textContent = "";
    $("dialog").showModal();
  },
};

const commands = { ...actions, arrow: followArrow, digit: write, note: (digit) => write(digit, true) };

function listen() {
  for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
  for (const button of $("digits").children) button.onclick = () => write(Number(button.textContent));
  cells.forEach((cell, index) => (cell.onclick = () => select(index)));
  $("step").oninput = () => showScene($("step").valueAsNumber);
  $("generate").onsubmit = (event) => startFromDialog(event, () => generate($("choice").value));
  $("paste").onsubmit = (event) => startFromDialog(event, () => Sudoku.parse($("text").value));
  // A whole puzzle takes the place of one that was refused.
  $("text").onpaste = ({ clipboardData }) => {
    if (clipboardData.getData("text").length >= cells.length) $("text").select();
  };
  document.onkeydown = (event) => {
    const [name, ...values] = commandOf(event) ?? [];
    if (!name || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    commands[name](...values);
  };
  // A page that the Back button brings back has missed the storage events.
  window.onstorage = window.onpageshow = catchUp;
  setInterval(tick, 1000);
}

try {
  await init();
  resume();
  listen();
} catch (error) {
  say(asSentence("The game could not start", error));
}
