import type { Size } from "../../../puzzle/board.js";
import type { Conventions } from "../../playback.js";
import type { RemarkProblem } from "../problems.js";
import type { Texts } from "../record.js";
import type { Arrival, Line } from "./lines.js";

/** With `hasGoal`, the goal was given apart from the file. */
export type FileOptions = {
  readonly size?: Size;
  readonly pairs?: boolean;
  readonly hasGoal?: boolean;
  readonly conventions?: Conventions;
};

/** A row of a table keeps its other cells, by their headers. */
export type Row = Texts & { readonly columns?: Readonly<Record<string, string>> };

/** It comes `again` if a pause had it answered before its goal arrived. It has a `role` if only the file's structure shows it. */
export type FileEntry = {
  readonly kind: "entry";
  readonly line: number;
  readonly isAgain?: boolean;
  readonly role?: "goal";
} & Row;
export type FileFault =
  "not-text" | "no-board-column" | "bad-json" | "lone-goal" | "lone-start" | "two-labels" | "blank-place";

/** Every line with something on it ends up in one of these. */
export type FileItem =
  | FileEntry
  | ({ readonly kind: "title" | "comment" } & Line)
  | { readonly kind: "fault"; readonly fault: FileFault | RemarkProblem; readonly line?: number };

/** Takes a file line by line, and passes on a pause if it holds nothing back. It gives `end` when it has had enough. */
export type Layout = (arrival: Arrival) => Iterable<FileItem | "pause" | "end">;
