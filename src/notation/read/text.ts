const TOKEN_LENGTH = 16;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;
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
    .replace(TERMINAL_COLOUR, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/(?![\n\t])\p{Cc}|\p{Cf}|\p{Variation_Selector}|\p{Emoji_Modifier}|\u20e3/gu, "")
    .replace(/[①-⑳]/g, " $& ")
    .replace(/[❶-❿]/g, (sign) => ` ${sign.charCodeAt(0) - "❶".charCodeAt(0) + 1} `)
    .replace(/🔟/gu, " 10 ")
    .replace(/<a?:(\w{1,32}):\d{15,22}>/g, (_, name) => ` ${/\d+/.exec(name)?.[0] ?? emojiCalled(name) ?? "□"} `)
    .replace(/:([a-z_]{3,30}|x):/g, (whole, name) => emojiCalled(name) ?? whole)
    .normalize("NFKC")
    .replace(/(?![0-9])\p{Nd}/gu, digitValue);
  return LOOKALIKES.reduce((result, [signs, plain]) => result.replace(signs, plain), folded);
}

/** A piece of someone's text that is safe to quote back: short, visible, and unable to close a code span. */
export function shownToken(text: string, length = TOKEN_LENGTH): string {
  const visible = text.slice(0, 200).replace(/\s+/g, " ");
  const signs = [...visible.replace(/[\p{C}\p{M}`]/gu, "").trim()];
  return signs.length > length ? `${signs.slice(0, length).join("")}…` : signs.join("") || "?";
}

/** Copying from Discord gives `:four:` for 4️⃣, and `<:tile_12:id>` for a server's own emoji. */
function emojiCalled(name: string): string | undefined {
  const [digit, arrow] = [DIGIT_NAMES.indexOf(name.toLowerCase()), /^arrow_(up|down|left|right)$/.exec(name)];
  if (digit >= 0) return String(digit);
  if (arrow) return ` ${arrow[1]} `;
  return /^x$|_(?:square|circle)(?:_button)?$|^(?:blank|empty)$/.test(name) ? "□" : undefined;
}

/** Unicode keeps each script's digits together and in order, and some sets of ten follow one another. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}
