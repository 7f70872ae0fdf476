// Draws a scene from src/scene.rs. A table takes the clicks, the focus and the cells' colours, and
// speaks to screen readers. An SVG above it has the digits and the arrows.

const CELL_SIZE = 100;
const MARK_SPACING = 30;
const MARK_RADIUS = 14;

/** The colours of cells. A later one covers an earlier one. */
const SHADES = ["base", "cover", "cells", "keyCells", "wrongCells"];

const board = document.getElementById("board");
const legend = document.getElementById("legend");
const table = document.getElementById("grid");
const ink = document.getElementById("ink");

/** The table's 81 cells, row by row. */
export const cells = Array.from({ length: 9 }, () => table.insertRow()).flatMap((row) =>
  Array.from({ length: 9 }, () => row.insertCell()),
);

for (let index = 0; index < 9; index += 1) {
  const [along, outside] = [(index + 0.5) * CELL_SIZE, -0.22 * CELL_SIZE];
  const number = (x, y) => svg("text", { x, y }, index + 1);
  document.getElementById("numbers").append(number(along, outside), number(outside, along));
}

export function draw({ squares, drawing, hasCandidates }, selected) {
  const smallDigit = hasCandidates ? "candidate" : "note";
  const twin = drawing ? null : squares[selected].digit;
  squares.forEach((square, index) => {
    const cell = cells[index];
    cell.className = SHADES.findLast((shade) => drawing?.[shade].includes(index)) ?? "";
    cell.classList.toggle("twin", twin !== null && square.digit === twin);
    cell.tabIndex = index === selected ? 0 : -1;
    cell.setAttribute("aria-selected", index === selected);
    cell.setAttribute("aria-readonly", square.isGiven);
    cell.setAttribute("aria-label", describe(square, index, smallDigit));
  });
  const marks = collectMarks(squares, drawing, smallDigit);
  ink.replaceChildren(
    ...(drawing?.arrows ?? []).flatMap(drawArrow),
    ...squares.flatMap(drawDigit),
    ...marks.map(({ cell, digit, part }) => drawMark(markCenter(cell, digit), digit, part)),
  );
  legend.replaceChildren(...(drawing ? drawLegend(drawing, hasCandidates) : []));
}

/** A sample and the meaning of each colour and line that is on the board now. */
function drawLegend({ sentence, cellNames: [keyCells, otherCells] }, hasCandidates) {
  const shade = (name) => svg("rect", { x: -18, y: -18, width: 36, height: 36, class: name });
  const mark = (name) => drawMark({ x: 0, y: 0 }, "n", name);
  const line = (name) => svg("path", { d: "M-22 0H20", class: name === "group" ? name : `arrow ${name}` });
  const entries = [
    ["base", shade, "Where to look"],
    ["cover", shade, "Where it leads"],
    ["keyCells", shade, keyCells],
    ["cells", shade, otherCells],
    ["wrongCells", shade, "Mistake"],
    ["reason", mark, "Reason"],
    ["candidate", mark, "Candidate, not your note"],
    ["removal", mark, hasCandidates ? "Ruled out" : "Remove"],
    ["placement", mark, "Enter"],
    ["group", line, "Act as one"],
    ["strong", line, "If the start is wrong, the end is right"],
    ["conditional", line, "If the start is wrong, the end is right, but only under the supposition"],
    ["weak", line, "If the start is right, the end is wrong"],
  ];
  const items = entries
    .filter(([name]) => board.querySelector(`.${name}`))
    .map(([name, sample, meaning]) => [svg("svg", { viewBox: "-24 -20 48 40", "aria-hidden": true }, sample(name)), meaning]);
  const [name, row, column] = sentence.match(/r(\d)c(\d)/) ?? [];
  if (name) items.unshift([`${name} means row ${row}, column ${column}`]);
  return items.map((parts) => {
    const item = document.createElement("li");
    item.append(...parts);
    return item;
  });
}

function describe({ digit, isGiven, isConflict, notes }, index, smallDigit) {
  const name = `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
  const content = digit ?? (notes.length ? `${smallDigit}s ${notes.join(" ")}` : "empty");
  return [name, content, isGiven && "given", isConflict && "conflict"].filter(Boolean).join(", ");
}

/** Every small digit with the part that it plays. A later part replaces an earlier one. */
function collectMarks(squares, drawing, smallDigit) {
  const parts = {
    [smallDigit]: squares.flatMap(({ notes }, cell) => notes.map((digit) => [cell, digit])),
    reason: drawing?.marks,
    removal: drawing?.removals,
    placement: drawing?.placement && [drawing.placement],
  };
  const marks = new Map();
  for (const [part, list] of Object.entries(parts)) {
    for (const [cell, digit] of list ?? []) marks.set(`${cell} ${digit}`, { cell, digit, part });
  }
  return [...marks.values()];
}

function drawDigit({ digit, isGiven, isConflict }, cell) {
  const classes = `digit ${isGiven ? "given" : "entry"} ${isConflict ? "conflict" : ""}`;
  return digit ? svg("text", { ...cellCenter(cell), class: classes }, digit) : [];
}

function drawMark({ x, y }, digit, part) {
  const shapes = [svg("text", {}, digit)];
  if (part !== "note" && part !== "candidate") shapes.unshift(svg("circle", { r: MARK_RADIUS }));
  if (part === "removal") shapes.push(svg("path", { d: "M-10-10 10 10" }));
  return svg("g", { class: `mark ${part}`, transform: `translate(${x} ${y})` }, ...shapes);
}

/** A curve, so that it misses the marks between its ends and shows even inside one cell. */
function drawArrow([{ from, to, is_strong }, isConditional]) {
  const [a, b] = [from, to].map(groupMiddle);
  const length = distance(a, b);
  const bend = Math.max(0.12, 34 / length);
  const control = { x: (a.x + b.x) / 2 + (b.y - a.y) * bend, y: (a.y + b.y) / 2 - (b.x - a.x) * bend };
  const [start, end] = [a, b].map((point) => towards(point, control, MARK_RADIUS + 1));
  const d = `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
  const groups = [from, to].filter(({ cells }) => cells.length > 1).map(drawGroup);
  const kind = isConditional ? "conditional" : is_strong ? "strong" : "weak";
  return [...groups, svg("path", { d, class: `arrow ${kind}` })];
}

/** A band that joins the marks at an end of an arrow, when several act as one. */
function drawGroup({ cells, digit }) {
  const points = cells.map((cell) => markCenter(cell, digit)).map(({ x, y }) => `${x},${y}`);
  return svg("polyline", { points: points.join(" "), class: "group" });
}

function cellCenter(cell) {
  return { x: ((cell % 9) + 0.5) * CELL_SIZE, y: (Math.floor(cell / 9) + 0.5) * CELL_SIZE };
}

function markCenter(cell, digit) {
  const { x, y } = cellCenter(cell);
  const [column, row] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)];
  return { x: x + (column - 1) * MARK_SPACING, y: y + (row - 1) * MARK_SPACING };
}

function groupMiddle({ cells, digit }) {
  return markCenter(cells[Math.floor(cells.length / 2)], digit);
}

function distance(a, b) {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

function towards(from, to, length) {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}
