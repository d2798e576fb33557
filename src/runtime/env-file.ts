import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { decodeBuffer } from "encoding-sniffer";
import { messageOf } from "./errors.js";

export interface EnvFile {
  readonly values: Readonly<Record<string, string>>;
  /** Why a setting that the host has written may not be among the values. */
  readonly fault?: string;
}

/** Reads `.env` in the working folder. `names` are the settings that it must not lose in silence. */
export function readEnvFile(names: readonly string[]): EnvFile {
  try {
    const text = decodeBuffer(readFileSync(".env"), { defaultEncoding: "utf-8" });
    return { values: parse(text), fault: faultIn(text, names) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A folder of that name is most likely Python's.
    const isAbsent = code === "ENOENT" || code === "EISDIR";
    return { values: {}, fault: isAbsent ? undefined : `Cannot read .env: ${messageOf(error)}.` };
  }
}

/** Notepad adds the ending unasked, and Windows then hides it. */
export function misnamedEnvFile(): string | undefined {
  return existsSync(".env.txt") ? "The settings are in .env.txt, which is not read. Rename it to .env." : undefined;
}

/** It gives a line's number and never its text, which may hold a secret. */
function faultIn(text: string, names: readonly string[]): string | undefined {
  if (text.includes("\0")) {
    return ".env is not plain text, as happens when PowerShell's >> adds to it. Write it again, and save it as UTF-8.";
  }
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const name = names.find((each) => new RegExp(`^[^#=]*\\b${each}\\b`).test(line));
    // dotenv skips what it cannot read, such as a shell's `set NAME=value` or a whole line in quotes.
    if (name && Object.keys(parse(line)).length === 0) return `Line ${index + 1} of .env must read ${name}=value.`;
  }
  return undefined;
}
