import type { ReadingWords } from "../../problems.js";

export const readingProblems: ReadingWords = {
  "picture-no-board": (_, literal) =>
    `I found no sliding puzzle in that picture. It should show one whole board, upright and sharp. If the tiles show a picture, also give the finished image as ${literal("whole")}. Or type the board.`,
  "picture-several-boards": () => "That picture shows more than one board. Crop it to the one that you mean.",
  "picture-needs-whole": (_, literal) =>
    `Those look like picture tiles, so I need the finished image too. Give it as ${literal("whole")}.`,
  "picture-not-of-whole": (_, literal) =>
    `I found no board made of pieces of ${literal("whole")}. It should be this puzzle's finished image, and the other picture should show all of the board.`,
  "picture-cut-off": () => "Part of that board is cut off or covered. Take a picture that shows all of it.",
  "picture-may-be-cut-off": () => "That board may go on past the edge of the picture.",
  "picture-unsure": () => "I could not read that board with certainty.",
};
