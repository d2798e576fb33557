import type { Move } from "../../puzzle/moves.js";

/** By place on the keyboard, so that WASD is where the hand expects it in any layout. */
const DIRECTIONS: Readonly<Record<string, Move>> = {
  ...{ ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" },
  ...{ KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R" },
};

/** The letter typed, or on a layout with no Latin letters, the one in that place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, "");
}

/** Every other key presses the button in sight that names it in `aria-keyshortcuts`. */
export function listenToKeys(steer: (direction: Move) => void, readBoard: () => void): void {
  document.addEventListener("keydown", (event) => {
    const isForControl = document.querySelector("dialog[open]") || (event.target as Element).matches("input, select");
    const isChord = event.ctrlKey || event.metaKey;
    const letter = letterOf(event);
    // On a button or a link, Enter presses that one.
    if (event.key === "Enter" && (event.target as Element).matches("button, a")) return;
    if (isForControl || event.altKey || (isChord && letter !== "Z")) return;
    const direction = isChord ? undefined : (DIRECTIONS[event.key] ?? DIRECTIONS[event.code]);
    const buttons = document.querySelectorAll<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(letter)}"]`);
    const button = direction ? undefined : [...buttons].find((each) => each.offsetParent !== null);
    if (direction) steer(direction);
    else if (letter === "B") readBoard();
    else if (!button) return;
    // A key that is held down undoes again and again, but deals no game after game.
    else if (!event.repeat || button.id === "undo") button.click();
    event.preventDefault();
  });
}
