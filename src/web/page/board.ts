import { formatBoard } from "../../notation/write.js";
import { BLANK, type Board, columnOf, placesOf, rowOf, sameBoard } from "../../puzzle/board.js";
import { movesForTile } from "../../puzzle/moves.js";
import { THEMES, tileColours } from "../../view/pictures/themes.js";
import type { PageWords } from "../../view/words/page.js";
import type { Marks, Preferences } from "../protocol.js";
import { make, setVariables } from "./dom.js";
import { drawMarks } from "./marks.js";

/** All that stays the same from move to move. */
export interface Scenery {
  readonly goal: Board;
  readonly theme: Preferences["theme"];
  readonly words: PageWords;
  /** The address of the whole picture. */
  readonly photo?: string;
}

/** A board on the screen. It has no rules and no network: positions come in, and `pointer.ts` reads moves off it. */
export class BoardView {
  board: Board | undefined;
  private scenery: Scenery | undefined;
  /** By number. The blank is one too. */
  private tiles: HTMLElement[] = [];
  private readonly marks = make("div", "marks");

  constructor(
    readonly element: HTMLElement,
    /** Goes before the position in the board's label. */
    private readonly prefix: (words: PageWords) => string = () => "",
  ) {
    this.marks.ariaHidden = "true";
  }

  /** Makes the tiles anew, so the next position appears with no sliding. */
  dress(scenery: Scenery): void {
    const { goal, theme, photo } = scenery;
    this.scenery = scenery;
    this.board = undefined;
    this.tiles = placesOf(goal).map((home, tile) => {
      const element = tile === BLANK ? make("div", "cell blank", make("span", "face")) : tileElement(tile);
      const [row, column] = [rowOf(goal, home), columnOf(goal, home)];
      const [away, placed] = [false, true].map((isHome) => tileColours(themeOf(theme), row, isHome));
      setVariables(element, { row, column, face: away.face, edge: away.edge, ink: away.ink });
      setVariables(element, { "home-face": placed.face, "home-edge": placed.edge, "home-ink": placed.ink });
      return element;
    });
    setVariables(this.element, { columns: goal.width, rows: goal.height, photo: photo ? `url("${photo}")` : "none" });
    this.element.classList.toggle("photo", photo !== undefined);
    this.element.replaceChildren(...this.tiles, this.marks);
  }

  /** The browser slides each tile from wherever it has got to, so no animation holds back the next move. */
  show(board: Board, marks: Marks = {}): void {
    if (!this.scenery) return;
    const { goal, words } = this.scenery;
    for (const [cell, tile] of board.cells.entries()) {
      const element = this.tiles[tile];
      const [row, column] = [rowOf(board, cell), columnOf(board, cell)];
      const isHome = goal.cells[cell] === tile;
      if (this.board?.cells[cell] !== tile) element.style.transform = `translate(${column * 100}%, ${row * 100}%)`;
      if (tile === BLANK) continue;
      if (this.board?.cells[cell] !== tile) element.setAttribute("aria-label", words.tileAt(tile, row + 1, column + 1));
      element.classList.toggle("home", isHome);
      element.classList.toggle("free", movesForTile(board, tile).ok);
      element.classList.toggle("dimmed", isHome && (marks.finished?.includes(tile) ?? false));
      element.classList.toggle("chosen", marks.tiles?.includes(tile) ?? marks.next === tile);
    }
    this.board = board;
    this.element.classList.toggle("whole", sameBoard(board, goal));
    this.element.setAttribute("aria-label", `${this.prefix(words)}${formatBoard(board)} — ${words.boardKey}`);
    this.marks.replaceChildren(...drawMarks({ board, goal }, marks));
  }
}

/** The text theme has only the dark one's background and ink. */
export function themeOf(name: Preferences["theme"]): (typeof THEMES)["dark"] {
  return THEMES[name === "text" ? "dark" : name];
}

/** A button, so that a screen reader on a phone can find and press it. Keyboards have the arrows. */
function tileElement(tile: number): HTMLElement {
  const button = make("button", "cell tile", make("span", "face", make("span", "number", String(tile))));
  button.tabIndex = -1;
  button.value = String(tile);
  return button;
}
