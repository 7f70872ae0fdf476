// Draws a scene from src/scene.rs. A table takes the clicks, the focus and the cells' colours, and
// speaks to screen readers. An SVG above it has the digits and the arrows.

const CELL_SIZE = 100;
const MARK_SPACING = 30;
const MARK_RADIUS = 14;

const table = document.getElementById("grid");
const ink = document.getElementById("ink");

/** The table's 81 cells, row by row. */
export const cells = Array.from({ length: 9 }, () => table.insertRow()).flatMap((row) =>
  Array.from({ length: 9 }, () => row.insertCell()),
);

export function draw({ squares, drawing }, selected) {
  const twin = drawing ? null : squares[selected].digit;
  squares.forEach((square, index) => {
    const cell = cells[index];
    const shades = ["base", "cover", "cells", "keyCells", "wrongCells"];
    cell.className = shades.filter((shade) => drawing?.[shade].includes(index)).join(" ");
    cell.classList.toggle("twin", twin !== null && square.digit === twin);
    cell.tabIndex = index === selected ? 0 : -1;
    cell.setAttribute("aria-selected", index === selected);
    cell.setAttribute("aria-readonly", square.isGiven);
    cell.setAttribute("aria-label", describe(square, index));
  });
  const marks = collectMarks(squares, drawing);
  ink.replaceChildren(
    ...(drawing?.arrows ?? []).flatMap(drawArrow),
    ...squares.flatMap(drawDigit),
    ...marks.map(drawMark),
  );
}

function describe({ digit, isGiven, isConflict, notes }, index) {
  const name = `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
  const content = digit ?? (notes.length ? `notes ${notes.join(" ")}` : "empty");
  return [name, content, isGiven && "given", isConflict && "conflict"].filter(Boolean).join(", ");
}

/** Every small digit with the part that it plays. A later part replaces an earlier one. */
function collectMarks(squares, drawing) {
  const parts = {
    note: squares.flatMap(({ notes }, cell) => notes.map((digit) => [cell, digit])),
    "ruled-out": drawing?.ruledOut,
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

function drawMark({ cell, digit, part }) {
  const { x, y } = markCenter(cell, digit);
  const shapes = [svg("text", {}, digit)];
  if (part !== "note" && part !== "ruled-out") shapes.unshift(svg("circle", { r: MARK_RADIUS }));
  if (part === "removal" || part === "ruled-out") shapes.push(svg("path", { d: "M-10-10 10 10" }));
  return svg("g", { class: `mark ${part}`, transform: `translate(${x} ${y})` }, ...shapes);
}

/** A curve, so that it misses the marks between its ends and shows even inside one cell. */
function drawArrow({ from, to, is_strong }) {
  const [a, b] = [from, to].map(groupMiddle);
  const length = distance(a, b);
  const bend = Math.max(0.12, 34 / length);
  const control = { x: (a.x + b.x) / 2 + (b.y - a.y) * bend, y: (a.y + b.y) / 2 - (b.x - a.x) * bend };
  const [start, end] = [a, b].map((point) => towards(point, control, MARK_RADIUS + 1));
  const d = `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
  return [drawGroup(from), drawGroup(to), svg("path", { d, class: is_strong ? "arrow" : "arrow weak" })];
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
