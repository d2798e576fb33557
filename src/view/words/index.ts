import { en } from "./en/index.js";
import { fa } from "./fa/index.js";

/** English sets the shape, so the type checker refuses a language that lacks a string. */
export type Words = typeof en;

/** A new language is one folder beside this file, named here. The first is the default. */
export const LANGUAGES = { en, fa } satisfies Record<string, Words>;
export type Language = keyof typeof LANGUAGES;
