/** Any phone photo passes: the largest sensors give 200 million pixels, in JPEG files of up to about 60 MB. */
export const LIMITS = {
  bytes: 64 * 2 ** 20,
  /** These two bound the time to decode. A baseline JPEG, as phones write, is shrunk as it is read. */
  jpegPixels: 210_000_000,
  otherPixels: 52_000_000,
  /** The memory to decode one picture, which lowers the limit on pixels for some kinds: see cost.ts. */
  decodingBytes: 96 * 2 ** 20,
  atOnce: 32,
  downloadSeconds: 30,
  decodeSeconds: 20,
  /** To find the board in a screenshot. */
  readingSeconds: 30,
} as const;

/** Pictures that we recognise and do not take. */
export type RefusedFormat = "HEIC" | "AVIF" | "JPEG XL" | "TIFF" | "BMP" | "SVG" | "PSD" | "PDF";

export type UploadProblem =
  /** The link is not to one of Discord's attachment hosts. */
  | { readonly code: "upload-foreign-host" }
  /** The host could not be reached, refused the link or redirected it. */
  | { readonly code: "upload-unavailable" }
  | { readonly code: "upload-too-slow"; readonly seconds: number }
  | { readonly code: "upload-too-large"; readonly maxBytes: number }
  | { readonly code: "upload-too-many-pixels"; readonly maxPixels: number }
  | { readonly code: "upload-unsupported-format"; readonly format: RefusedFormat }
  | { readonly code: "upload-not-a-picture" }
  /** Cut short or corrupt. */
  | { readonly code: "upload-damaged" }
  /** This player, or too many others, have an upload under way; try again shortly. */
  | { readonly code: "upload-busy" };
