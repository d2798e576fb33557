import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import sharp from "sharp";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { Semaphore } from "../../src/runtime/semaphore.js";
import { download, isTrustedSource } from "../../src/uploads/download.js";
import { fetchPhoto, removeLeftoverUploads } from "../../src/uploads/index.js";
import { LIMITS } from "../../src/uploads/limits.js";
import { colourDistance, decode, patchColour, patchwork } from "../support/pixels.js";
import { fullRun, inFullRun } from "../support/requirements.js";

const SQUARE = { width: 3, height: 3 };
const FORMATS = ["jpeg", "png", "webp", "gif"];

beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "slidewise-test-"));
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, folder);
  return () => {
    vi.unstubAllEnvs();
    const left = readdirSync(folder);
    rmSync(folder, { recursive: true });
    expect(left).toEqual([]);
  };
});

async function serve(answer) {
  const handler = vi.fn(answer);
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const fetchFrom = (more = {}, board = SQUARE, options = {}) =>
    fetchPhoto({ url: `${origin}/cat.png?hm=1`, size: 1, ...more }, board, { apiUrl: `${origin}/api`, ...options });
  return { origin, handler, fetchFrom };
}

async function upload(bytes, board = SQUARE, options = {}) {
  const { fetchFrom } = await serve((_, response) => response.setHeader("content-type", "image/png").end(bytes));
  return fetchFrom({ size: bytes.length }, board, options);
}

/** Which patch lies in the middle of each cell. */
async function patchesOf(bytes, { width, height }) {
  const pixels = await decode(bytes);
  return Array.from({ length: width * height }, (_, cell) => {
    const colour = pixels.at(
      (((cell % width) + 0.5) * pixels.width) / width,
      ((Math.floor(cell / width) + 0.5) * pixels.height) / height,
    );
    return [...Array(18).keys()].find((patch) => colourDistance(colour, patchColour(patch)) < 16);
  });
}

const noise = (width, height) => sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
const flat = (width, height, background) => sharp({ create: { width, height, channels: 4, background } });

describe("a photo", () => {
  it.each(FORMATS)("in %s is taken by its bytes and cropped to the board's shape", async (format) => {
    const bytes = await patchwork({ width: 5, height: 3 }, 300).toFormat(format).toBuffer();
    expect(await patchesOf((await upload(bytes)).value, SQUARE)).toEqual([1, 2, 3, 6, 7, 8, 11, 12, 13]);
    const strip = (await upload(bytes, { width: 10, height: 2 })).value;
    expect(await sharp(strip).metadata()).toMatchObject({ width: 640, height: 128 });
    expect(await patchesOf(strip, { width: 5, height: 1 })).toEqual([5, 6, 7, 8, 9]);
  });

  it.each([
    [3, [2, 3], [5, 4, 3, 2, 1, 0]],
    [6, [3, 2], [3, 0, 4, 1, 5, 2]],
    [8, [3, 2], [2, 5, 1, 4, 0, 3]],
  ])("with orientation %i is turned upright, and loses its metadata", async (orientation, [width, height], patches) => {
    const tagged = patchwork({ width, height }, 400)
      .withExif({ IFD0: { Artist: "Player 1" } })
      .withMetadata({ orientation });
    const { value } = await upload(await tagged.jpeg().toBuffer(), { width: 2, height: 3 });
    const { exif, icc, xmp } = await sharp(value).metadata();
    expect(await patchesOf(value, { width: 2, height: 3 })).toEqual(patches);
    expect([exif, icc, xmp, value.includes("Player 1")]).toEqual([undefined, undefined, undefined, false]);
  });

  it.each([
    ["one pixel", () => flat(1, 1, "#808080").png(), 128],
    ["a thread", () => flat(1, 60_000, "#808080").png(), 128],
    ["grey", () => flat(50, 50, "#808080").toColourspace("b-w").png(), 128],
    ["16 bits deep", () => flat(50, 50, "#808080").toColourspace("rgb16").png(), 128],
    ["CMYK", () => flat(50, 50, "#ffffff").toColourspace("cmyk").jpeg(), 255],
    ["a 12-million-pixel progressive JPEG", () => flat(4032, 3024, "#808080").jpeg({ progressive: true }), 128],
    ...inFullRun(["a phone's panorama", () => flat(16382, 3628, "#808080").jpeg({ optimiseCoding: false }), 128]),
    ["a long screenshot", () => flat(1080, 20_000, "#808080").png({ compressionLevel: 1 }), 128],
    ["transparent", () => flat(50, 50, "#00000000").png(), 255],
    ["from a 50-million-pixel camera", () => flat(8160, 6144, "#808080").jpeg({ optimiseCoding: false }), 128],
  ])("that is %s is taken", async (_, make, grey) => {
    const pixels = await decode((await upload(await make().toBuffer())).value);
    expect(colourDistance(pixels.at(300, 300), [grey, grey, grey])).toBeLessThan(8);
  });

  it.each(["gif", "webp"])("that is an animated %s gives its first frame", async (format) => {
    const frames = [await patchwork(SQUARE).png().toBuffer(), await flat(300, 300, "#000000").png().toBuffer()];
    const bytes = await sharp(frames, { join: { animated: true } })
      .toFormat(format)
      .toBuffer();
    expect(await patchesOf((await upload(bytes)).value, SQUARE)).toEqual([...Array(9).keys()]);
  });

  it("is stored in under 100 KB even if it is pure noise", async () => {
    expect((await upload(await noise(639, 639).png().toBuffer())).value.length).toBeLessThan(100_000);
  });
});

describe("a bad file", () => {
  it.each(FORMATS)("in %s that is cut short is called damaged, wherever the cut", async (format) => {
    const bytes = await noise(200, 900).toFormat(format).toBuffer();
    for (const length of [20, bytes.length >> 1, Math.floor(bytes.length * 0.97)]) {
      expect((await upload(bytes.subarray(0, length))).problem).toEqual({ code: "upload-damaged" });
    }
  });

  it.each([
    ["HEIC", async () => Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic")],
    ["AVIF", () => flat(16, 16, "#ff0000").avif().toBuffer()],
    ["TIFF", () => flat(16, 16, "#ff0000").tiff().toBuffer()],
    ["SVG", async () => Buffer.from('<?xml version="1.0"?>\n<svg width="9" height="9"></svg>')],
    ["BMP", async () => Buffer.from("BM:\0\0\0\0\0\0\x006\0\0\0")],
    ["JPEG XL", async () => Buffer.from("ff0afa7f", "hex")],
    ["PSD", async () => Buffer.from("8BPS\0\x01")],
    ["PDF", async () => Buffer.from("%PDF-1.7\n")],
  ])("in %s is named", async (format, make) => {
    expect((await upload(await make())).problem).toEqual({ code: "upload-unsupported-format", format });
  });

  it.each(["", "BMW parts list", "<html></html>", "\0\0\0\x18ftypmp42"])("holding %j is no picture", async (text) => {
    expect((await upload(Buffer.from(text))).problem).toEqual({ code: "upload-not-a-picture" });
  });

  it("with too many pixels is refused from its header", async () => {
    const png = await flat(8, 8, "#ff0000").png().toBuffer();
    for (const at of [16, 20]) png.writeUInt32BE(30_000, at);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    expect((await upload(png)).problem).toEqual({ code: "upload-too-many-pixels", maxPixels: LIMITS.otherPixels });

    const jpeg = await flat(8, 8, "#ff0000").jpeg().toBuffer();
    for (const at of [5, 7]) jpeg.writeUInt16BE(30_000, jpeg.indexOf("ffc0", 0, "hex") + at);
    expect((await upload(jpeg)).problem).toEqual({ code: "upload-too-many-pixels", maxPixels: LIMITS.jpegPixels });
  });
});

describe("memory", () => {
  async function claiming(picture, width, height) {
    const bytes = await picture.toBuffer();
    if (bytes[0] === 0xff) {
      const at = Math.max(bytes.indexOf("ffc0", 0, "hex"), bytes.indexOf("ffc2", 0, "hex"));
      bytes.writeUInt16BE(height, at + 5);
      bytes.writeUInt16BE(width, at + 7);
    } else {
      bytes.writeUInt32BE(width, 16);
      bytes.writeUInt32BE(height, 20);
      bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
    }
    return bytes;
  }
  const red = () => flat(8, 8, "#ff0000");

  it.each([
    ["a progressive JPEG", () => red().jpeg({ progressive: true }), 8160, 6144],
    ["a 16-bit PNG", () => red().toColourspace("rgb16").png(), 8160, 6144],
    ["an interlaced 16-bit PNG", () => red().toColourspace("rgb16").png({ progressive: true }), 4032, 3024],
    ["a ribbon", () => red().png(), 50_000, 1000],
  ])("refuses %s that would take too much, and names a size that would pass", async (_, make, width, height) => {
    const { problem } = await upload(await claiming(make(), width, height));
    expect(problem.code).toBe("upload-too-many-pixels");
    expect(problem.maxPixels).toBeGreaterThan(4_000_000);
    const scale = Math.sqrt(problem.maxPixels / (width * height));
    const smaller = await claiming(make(), Math.floor(width * scale), Math.floor(height * scale));
    // Its header passes, and only then is it found to be a fake.
    expect((await upload(smaller)).problem?.code).not.toBe("upload-too-many-pixels");
  });

  it.runIf(fullRun)("is borrowed for decoding, and a 200-million-pixel photo needs little", async () => {
    const memory = new Semaphore(32 * 2 ** 20);
    const lend = vi.spyOn(memory, "lend");
    const photo = await flat(16320, 12240, "#808080").jpeg({ optimiseCoding: false }).toBuffer();
    expect((await upload(photo, SQUARE, { memory })).ok).toBe(true);
    expect([lend.mock.calls.at(-1)[0] > 2 ** 24, memory.used]).toEqual([true, 0]);
  });

  it("refuses no picture just because the solver's tables have taken most of it", async () => {
    const photo = await flat(4032, 3024, "#808080").jpeg({ progressive: true }).toBuffer();
    expect((await upload(photo, SQUARE, { memory: new Semaphore(32 * 2 ** 20) })).ok).toBe(true);
  });
});

describe("the download", () => {
  it.each([
    ["https://cdn.discordapp.com/ephemeral-attachments/1/2/cat.png?ex=1", undefined, true],
    ["https://media.discordapp.net/attachments/1/2/cat.png", "http://127.0.0.1:8080/api", true],
    ["http://127.0.0.1:8080/files/cat.png", "http://127.0.0.1:8080/api", true],
    ["http://127.0.0.1:8081/files/cat.png", "http://127.0.0.1:8080/api", false],
    ["http://127.0.0.1:8080/files/cat.png", undefined, false],
    ["http://cdn.discordapp.com/cat.png", undefined, false],
    ["https://cdn.discordapp.com:444/cat.png", undefined, false],
    ["https://cdn.discordapp.com.example.com/cat.png", undefined, false],
    ["https://cdn.discordapp.com@example.com/cat.png", undefined, false],
    ["blob:https://cdn.discordapp.com/1", undefined, false],
    ["file:///cat.png", "file:///api", false],
    ["cat.png", undefined, false],
  ])("of %s, with the API at %s, is allowed: %s", (url, apiUrl, allowed) => {
    expect(isTrustedSource(url, apiUrl)).toBe(allowed);
  });

  it("reaches no other origin, directly or by a redirect", async () => {
    const other = await serve((_, response) => response.end());
    const { fetchFrom, handler } = await serve((_, response) =>
      response.writeHead(302, { location: other.origin }).end(),
    );
    expect((await fetchFrom({ url: other.origin })).problem).toEqual({ code: "upload-foreign-host" });
    expect((await fetchFrom()).problem).toEqual({ code: "upload-unavailable" });
    expect(handler.mock.calls.map(([request]) => request.url)).toEqual(["/cat.png?hm=1"]);
    expect(other.handler).not.toHaveBeenCalled();
  });

  it.each([
    ["an expired link", (_, response) => response.writeHead(404).end(), "upload-unavailable"],
    ["a dropped connection", (request) => request.destroy(), "upload-unavailable"],
    [
      "a broken transfer",
      (_, response) => response.writeHead(200, { "content-length": 99 }).write("GIF", () => response.socket.end()),
      "upload-damaged",
    ],
  ])("names %s", async (_, answer, code) => {
    expect((await (await serve(answer)).fetchFrom()).problem).toEqual({ code });
  });

  it("refuses a large file, whether Discord, the host or only its length says so", async () => {
    const tooLarge = { code: "upload-too-large", maxBytes: LIMITS.bytes };
    const announcing = await serve((_, response) =>
      response.writeHead(200, { "content-length": LIMITS.bytes + 1 }).flushHeaders(),
    );
    expect((await announcing.fetchFrom({ size: LIMITS.bytes + 1 })).problem).toEqual(tooLarge);
    expect(announcing.handler).not.toHaveBeenCalled();
    expect((await announcing.fetchFrom()).problem).toEqual(tooLarge);
    const endless = await serve((_, response) => response.write(Buffer.alloc(LIMITS.bytes + 1)));
    expect((await endless.fetchFrom()).problem).toEqual(tooLarge);
  });

  it("gives up on a host that stalls", async () => {
    const { origin } = await serve((_, response) => response.write("GIF89a"));
    const path = join(tmpdir(), "stalled");
    expect((await download(origin, path, { ...LIMITS, downloadSeconds: 0.05 })).problem).toEqual({
      code: "upload-too-slow",
      seconds: 0.05,
    });
    rmSync(path);
  });

  it("that hangs holds up nobody else, and only a second of one player's or a crowd is turned away", async () => {
    const held = [];
    const { fetchFrom } = await serve((_, response) => held.push(response));
    const by = (owner) => fetchFrom({}, SQUARE, { owner: String(owner) });
    const hanging = Array.from({ length: LIMITS.atOnce - 1 }, (_, owner) => by(owner));
    expect((await by(0)).problem).toEqual({ code: "upload-busy" });
    expect((await upload(await patchwork(SQUARE).png().toBuffer())).ok).toBe(true);
    hanging.push(by("last"));
    expect((await by("too many")).problem).toEqual({ code: "upload-busy" });
    await expect.poll(() => held.length, { timeout: 30_000 }).toBe(LIMITS.atOnce);
    for (const response of held) response.end("text");
    for (const { problem } of await Promise.all(hanging)) expect(problem.code).toBe("upload-not-a-picture");
  });

  it("that a killed process left is deleted", async () => {
    const path = join(tmpdir(), "slidewise-upload-1");
    writeFileSync(path, "");
    utimesSync(path, 0, 0);
    await removeLeftoverUploads();
    expect(readdirSync(tmpdir())).toEqual([]);
  });
});
