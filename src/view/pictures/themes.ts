// Settings and the store read the names here, so this file must not load canvas.

export const PICTURE_THEMES = ["dark", "light", "contrast", "rows"] as const;
export type PictureTheme = (typeof PICTURE_THEMES)[number];

/** `#rrggbb` */
export type Colour = string;

export interface TileColours {
  readonly face: Colour;
  /** The lip under a raised tile, or the rim of one at home. */
  readonly edge: Colour;
  readonly ink: Colour;
}

export interface Theme {
  readonly name: PictureTheme;
  /** Behind the tiles, and behind charts. */
  readonly tray: Colour;
  /** The hollow of the blank. */
  readonly well: Colour;
  readonly text: Colour;
  readonly quietText: Colour;
  readonly rule: Colour;
  /** Hints, and whatever else should catch the eye. */
  readonly accent: Colour;
  readonly good: Colour;
  readonly bad: Colour;
  /** By the row that a tile belongs in. A shorter list repeats. */
  readonly away: readonly TileColours[];
  readonly home: readonly TileColours[];
  /** A tile that a guide counts as finished. */
  readonly dimmed: TileColours;
}

const NIGHT = {
  tray: "#151824",
  well: "#232839",
  text: "#f2f4fb",
  quietText: "#a6aec8",
  rule: "#3c435c",
  accent: "#ffc53d",
  good: "#7fe6d0",
  bad: "#f2643c",
  dimmed: { face: "#1e2231", edge: "#2c3246", ink: "#8790ad" },
};

/** Neighbouring rows differ in lightness as well as hue, which survives every kind of colour blindness. */
const ROWS = [
  ["#f47c64", "#a8483a"],
  ["#fbe76f", "#b09d35"],
  ["#56a8f5", "#2f68a8"],
  ["#b5f2d8", "#63a88c"],
  ["#cf7fc4", "#8a4a83"],
  ["#ffc98a", "#b3803f"],
  ["#23a899", "#14675e"],
  ["#dcd6ff", "#8f87c4"],
  ["#a3a838", "#676b1d"],
  ["#f6f1ea", "#a39d94"],
].map(([face, edge]) => ({ face, edge, ink: NIGHT.tray }));

export const THEMES: Readonly<Record<PictureTheme, Theme>> = {
  dark: {
    name: "dark",
    ...NIGHT,
    away: [{ face: "#4f5be0", edge: "#323a9e", ink: "#ffffff" }],
    home: [{ face: "#7fe6d0", edge: "#7fe6d0", ink: "#0b2f2c" }],
  },
  light: {
    name: "light",
    tray: "#e4e8f2",
    well: "#cbd2e4",
    text: "#1b2140",
    quietText: "#454e6b",
    rule: "#bcc4d8",
    accent: "#964006",
    good: "#2455c4",
    bad: "#b8400f",
    dimmed: { face: "#dce1ed", edge: "#c6cde0", ink: "#586180" },
    away: [{ face: "#ffffff", edge: "#aab3cc", ink: "#1b2140" }],
    home: [{ face: "#2b5fd3", edge: "#2b5fd3", ink: "#ffffff" }],
  },
  contrast: {
    name: "contrast",
    tray: "#000000",
    well: "#000000",
    text: "#ffffff",
    quietText: "#e0e0e0",
    rule: "#707070",
    accent: "#ffe600",
    good: "#66e0ff",
    bad: "#ff7a33",
    dimmed: { face: "#1c1c1c", edge: "#4a4a4a", ink: "#b4b4b4" },
    away: [{ face: "#ffffff", edge: "#8c8c8c", ink: "#000000" }],
    home: [{ face: "#002a8f", edge: "#ffffff", ink: "#ffffff" }],
  },
  rows: { name: "rows", ...NIGHT, away: ROWS, home: ROWS.map((row) => ({ ...row, edge: row.face })) },
};

export function tileColours(theme: Theme, homeRow: number, atHome: boolean): TileColours {
  const choices = atHome ? theme.home : theme.away;
  return choices[homeRow % choices.length];
}
