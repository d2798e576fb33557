export { drawBoard, drawWholePhoto } from "./board/board.js";
export { drawComparison } from "./charts/comparison.js";
export { drawEfficiency } from "./charts/efficiency.js";
export { drawReview } from "./charts/review.js";
export { drawReplay } from "./replay/replay.js";
export { drawSearch } from "./search/search.js";
export { drawTree, treeThatFits } from "./search/tree.js";
export { PICTURE_THEMES, type PictureTheme } from "./themes.js";
export type * from "./types.js";
