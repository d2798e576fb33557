const SAMPLE_BYTES = 4096;
/** A byte order mark and one character: enough to tell the encodings apart. */
const FEWEST_BYTES = 4;

type Decoder = InstanceType<typeof TextDecoder>;

/** Thrown through the stream of lines, to end it at once. */
export class NotText extends Error {}

/** UTF-8 or UTF-16, with or without a byte order mark. What is neither is read as a single-byte code page. */
export async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  for await (const bytes of withWholeHead(chunks)) {
    decoder ??= decoderFor(bytes.subarray(0, SAMPLE_BYTES));
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: true });
    } catch {
      // Digits are the same in every code page, so it matters little which one this really is.
      decoder = new TextDecoder("windows-1252");
      text = decoder.decode(bytes);
    }
    if (!isText(text)) throw new NotText();
    yield text;
  }
}

/** A pipe may bring the first bytes one at a time. */
async function* withWholeHead(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let head: Uint8Array | undefined = new Uint8Array();
  for await (const chunk of chunks) {
    const bytes: Uint8Array = head?.length ? Uint8Array.from([...head, ...chunk]) : chunk;
    head = head && bytes.length < FEWEST_BYTES ? bytes : undefined;
    if (!head) yield bytes;
  }
  if (head) yield head;
}

function decoderFor(sample: Uint8Array): Decoder {
  const isUtf16 = (encoding: string): boolean => {
    const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(sample);
    // Bytes paired the wrong way, or not meant to be paired, give almost no ASCII and no digits.
    const familiar = text.match(/[\t\n\r -~\p{Nd}\p{Script=Arabic}]/gu)?.length ?? 0;
    return text.startsWith("\ufeff") || familiar * 2 > text.length;
  };
  const encoding = ["utf-16le", "utf-16be"].find(isUtf16);
  return encoding ? new TextDecoder(encoding) : new TextDecoder("utf-8", { fatal: true });
}

/** Text has no NUL, and next to no control characters but white space, colour codes and DOS's end mark. */
function isText(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
  const controls = text.match(/[\u0001-\u0008\u000e-\u0019\u001c-\u001f]/g)?.length ?? 0;
  return !text.includes("\0") && controls * 50 <= text.length;
}
