import { expect, it } from "vitest";
import { withDirection } from "../../src/view/markup.js";
import { shownName } from "../../src/view/names.js";
import { LANGUAGES } from "../../src/view/words/index.js";

const { en, fa } = LANGUAGES;

it.each([
  ["Jean-Luc O'Neil Jr.", "Jean-Luc O'Neil Jr."],
  ["👩‍👩‍👧 Zoë", "👩‍👩‍👧 Zoë"],
  ["**a** _b_ ||c|| `d` ~~e~~ \\", "\\*\\*a\\*\\* \\_b\\_ \\|\\|c\\|\\| \\`d\\` \\~\\~e\\~\\~ \\\\"],
  ["[a](https://example.org)", "\\[a\\](https\\:\\/\\/example.org)"],
  ["discord.gg/abc :cat:", "discord.gg\\/abc \\:cat\\:"],
  ["@everyone <@1>", "@\u200beveryone \\<@\u200b1\\>"],
  ["-# small", "\\-\\# small"],
  ["12. item", "12\\. item"],
  ["a\nb\u202ec\u2069", "abc"],
  [`z${"\u0301".repeat(30)}`, "z\u0301\u0301\u0301"],
  ["x".repeat(40), `${"x".repeat(31)}…`],
  ["\u3164\u200b\u2800", "Unnamed player"],
  [null, "Unnamed player"],
])("shows %j as %j", (name, shown) => {
  expect(shownName(en, name)).toBe(shown);
});

it("keeps a name's direction from the line that holds it", () => {
  const english = `1. ${shownName(en, "می‌نا")} · 22 moves`;
  expect(withDirection(english)).toBe("1. \u200e\u2068می‌نا\u2069 · 22 moves");
  expect(withDirection(`۱. ${shownName(fa, "Ann!")}`)).toBe("\u202b۱. \u200f\u2068Ann!\u2069\u202c");
});
