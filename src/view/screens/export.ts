import type { Bookmark, ExportModel } from "../../app/players/export.js";
import { buttonId } from "../buttons.js";
import { lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";

/** `after` is where this file takes up from an earlier one. */
export function exportScreen({ words }: Viewer, { bytes, isCompressed, last }: ExportModel, after?: Bookmark): Screen {
  const { first, next, more, button } = words.exportParts;
  const name = `slidewise-data${after ? `-after-${after.id}` : ""}.json${isCompressed ? ".gz" : ""}`;
  return {
    text: after || last ? lines(after ? next : first, last && more) : words.data.exported,
    files: [{ name, bytes }],
    rows: row(last && { id: buttonId("export", last), emoji: "📦", label: button, style: "primary" }),
  };
}
