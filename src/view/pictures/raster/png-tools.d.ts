/** The package ships no types. These are the parts that we use. */
declare module "png-tools" {
  export const ChunkType: Record<"IHDR" | "PLTE" | "IDAT" | "IEND", number>;
  export const ColorType: Record<"INDEXED", number>;
  export function encode_IHDR(header: { width: number; height: number; colorType: number }): Uint8Array;
  export function writeChunks(chunks: { type: number; data?: Uint8Array }[]): Uint8Array;
}
