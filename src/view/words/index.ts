import { en, type Words } from "./en/index.js";
import { fa } from "./fa/index.js";

export type { Words };

/** A new language is one folder beside this file, named here. The first is the default. */
export const LANGUAGES = { en, fa } satisfies Record<string, Words>;
export type Language = keyof typeof LANGUAGES;
