const TOKEN_LENGTH = 16;
const DIGIT_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "keycap_ten"];

/** Signs that mean what an ASCII sign means, and that Unicode's own folding leaves alone. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  // What is left of a code page's own signs, of which only a non-breaking space is likely between tiles.
  [/\ufffd/g, " "],
  [/[،٬、]/g, ","],
  [/؛/g, ";"],
  [/[٫。]/g, "."],
  [/[‐-―−]/g, "-"],
  [/[“”„«»‘’]/g, '"'],
  [/[⁄∕]/g, "/"],
  [/[×✕]/g, "x"],
  [/ي/g, "ی"],
  [/[⎡⎢⎣⎛⎜⎝【]/g, "["],
  [/[⎤⎥⎦⎞⎟⎠】]/g, "]"],
];

/** Folds scripts, emoji digits and line ends to ASCII, and drops what cannot be seen. */
export function plainText(text: string): string {
  if (/^[ -9;-~\n\t]*$/.test(text)) return text;
  const folded = text
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes begin with ESC
    .replace(/\u001b\[[\d;]{0,20}m/g, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS ends a file with Ctrl-Z
    .replace(/[\0\x1a]|\p{Cf}|\p{Variation_Selector}|\p{Emoji_Modifier}|\u20e3/gu, "")
    .replace(/[①-⑳]/g, " $& ")
    .replace(/[❶-❿]/g, (sign) => ` ${sign.charCodeAt(0) - "❶".charCodeAt(0) + 1} `)
    .replace(/🔟/gu, " 10 ")
    .replace(/<a?:(\w{1,32}):\d{15,22}>/g, customEmoji)
    .replace(/:([a-z_]{3,30}|x):/g, emojiByName)
    .normalize("NFKC")
    .replace(/(?![0-9])\p{Nd}/gu, digitValue);
  return LOOKALIKES.reduce((result, [signs, plain]) => result.replace(signs, plain), folded);
}

/** A piece of someone's text that is safe to quote back: short, visible, and unable to close a code span. */
export function shownToken(text: string): string {
  const visible = text.slice(0, 200).replace(/\s+/g, " ");
  const signs = [...visible.replace(/[\p{C}\p{M}`]/gu, "").trim()];
  return signs.length > TOKEN_LENGTH ? `${signs.slice(0, TOKEN_LENGTH).join("")}…` : signs.join("") || "?";
}

/** Copying from Discord gives `:four:` for 4️⃣. */
function emojiByName(whole: string, name: string): string {
  if (DIGIT_NAMES.includes(name)) return String(DIGIT_NAMES.indexOf(name));
  const arrow = /^arrow_(up|down|left|right)$/.exec(name);
  if (arrow) return ` ${arrow[1]} `;
  return /^x$|_(?:square|circle)(?:_button)?$|^(?:blank|empty)$/.test(name) ? "□" : whole;
}

/** A server's own emoji is a tile if its name has a number, such as `tile_12`. */
function customEmoji(_: string, name: string): string {
  const word = DIGIT_NAMES.indexOf(name.toLowerCase());
  return ` ${/\d+/.exec(name)?.[0] ?? (word < 0 ? "□" : word)} `;
}

/** Unicode keeps each script's digits together and in order, and some sets of ten follow one another. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}
