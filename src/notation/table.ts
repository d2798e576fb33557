/** With commas between thousands. */
export function figure(value: number, decimals = 0): string {
  return value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** Lines for a fixed-width font. The first column is set left, and the figures right. */
export function table(rows: readonly (readonly string[])[], gap = "  "): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const aligned = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(aligned).join(gap));
}

/** Each column gets a header of its own, so that no cell hides another. */
export function distinctHeaders(headers: readonly string[], taken: Iterable<string> = []): string[] {
  const used = new Set(taken);
  return headers.map((header, place) => {
    const stem = header || `column ${place + 1}`;
    let name = stem;
    for (let copy = 2; used.has(name); copy++) name = `${stem} (${copy})`;
    used.add(name);
    return name;
  });
}
