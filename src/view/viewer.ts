import type { Choices } from "../app/players/account.js";
import type { Game } from "../modes/mode.js";
import { CONVENTIONS } from "../puzzle/moves.js";
import { PICTURE_THEMES } from "./pictures/themes.js";
import { LANGUAGES, type Language, type Words } from "./words/index.js";

/** A player's settings and their values. The first of each is the default. */
export const PREFERENCES = {
  convention: CONVENTIONS,
  language: Object.keys(LANGUAGES) as Language[],
  controls: ["arrows", "tiles"],
  theme: [...PICTURE_THEMES, "text"],
} as const;

export type PreferenceName = keyof typeof PREFERENCES;
export type Preferences = { readonly [Name in PreferenceName]: (typeof PREFERENCES)[Name][number] };

export const PREFERENCE_NAMES = Object.keys(PREFERENCES) as PreferenceName[];

/** Who a reply is for, and all that a screen may know of the world. */
export interface Viewer extends Preferences {
  readonly playerId: string;
  /** As they wrote it. `shownName` makes it safe to show. */
  readonly name: string;
  readonly words: Words;
  readonly now: number;
  readonly maxFileBytes: number;
  /** The server keeps photo boards out. */
  readonly photosBarred: boolean;
  /** True once Discord has refused a file of this reply. `theme` is then `text`. */
  readonly picturesRefused?: boolean;
  /** True if the host has turned the web board on. */
  readonly hasWeb?: boolean;
  loadPhoto(id: string): Promise<Buffer | undefined>;
  /** Of a solved game, if it has a replay link that may be passed on. */
  loadLink(game: Game): Promise<string | undefined>;
}

export function preferencesOf(choices: Choices): Preferences & { words: Words } {
  const chosen = PREFERENCE_NAMES.map((name) => {
    const values: readonly string[] = PREFERENCES[name];
    return [name, values.includes(choices[name]) ? choices[name] : values[0]];
  });
  const preferences = Object.fromEntries(chosen) as Preferences;
  return { ...preferences, words: LANGUAGES[preferences.language] };
}
