// The web board's page carries these words itself, since it needs them with no server. They must load nothing of Node's.
import { page as en } from "./en/page.js";
import { page as fa } from "./fa/page.js";

export const PAGE_WORDS = { en, fa };
export type PageLanguage = keyof typeof PAGE_WORDS;
export type PageWords = typeof en;
