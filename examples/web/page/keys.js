// Says what each key means, on any keyboard layout.

const COMMANDS = {
  arrowup: ["arrow", -1, 0],
  arrowdown: ["arrow", 1, 0],
  arrowleft: ["arrow", 0, -1],
  arrowright: ["arrow", 0, 1],
  backspace: ["erase"],
  delete: ["erase"],
  0: ["erase"],
  escape: ["close"],
  n: ["notes"],
  h: ["hint"],
};

const NON_LATIN = /(?![\p{ASCII}\p{Script=Latin}])[\p{Letter}\p{Mark}\p{Decimal_Number}]/u;

/** The name of the command that a key event stands for, followed by its arguments, if there is one. */
export function commandOf(event) {
  const { key, code, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  // A letter or digit of another script, such as я, counts as the Latin one on the same key.
  const name = (NON_LATIN.test(key) ? code.replace(/^(Key|Digit|Numpad)/, "") : key).toLowerCase();
  if (altKey || (target.type === "range" && name.startsWith("arrow"))) return undefined;
  if (ctrlKey || metaKey) return { z: [shiftKey ? "redo" : "undo"], y: ["redo"] }[name];
  // Windows does not report Shift on the number pad, but turns the digit into an arrow or the like.
  const isShifted = shiftKey || (event.getModifierState("NumLock") && !/^\d$/.test(name));
  if (/^Numpad[1-9]$/.test(code) && isShifted) return ["note", Number(code.at(-1))];
  // Going by the character first also suits keyboards on which a digit needs Shift.
  if (/^[1-9]$/.test(name)) return ["digit", Number(name)];
  if (/^Digit[1-9]$/.test(code)) return ["note", Number(code.at(-1))];
  return COMMANDS[name];
}
