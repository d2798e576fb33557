/** Characters in one board, and so in one line of a file. A drawn 10x10 takes about 1,100. */
export const MAX_BOARD_TEXT = 20_000;

/** Brackets open at once. A board in a list in a call in an object takes five. */
export const MAX_NESTING = 32;

export const MAX_MOVES = 20_000;

/** Leaves room for every move to be a numbered, quoted word. */
export const MAX_MOVES_TEXT = 500_000;
