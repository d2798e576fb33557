export interface Button {
  readonly id: string;
  readonly label?: string;
  readonly emoji?: string;
  readonly style?: "primary" | "success" | "danger";
  readonly disabled?: boolean;
}

export interface File {
  readonly name: string;
  readonly bytes: Buffer;
  readonly description?: string;
  readonly spoiler?: boolean;
}

/** One message, free of Discord's types. */
export interface Screen {
  readonly text: string;
  readonly files?: readonly File[];
  readonly rows?: readonly (readonly Button[])[];
}

/** What a condition leaves in a list when it does not hold. */
type Absent = false | undefined;

export function present<Item>(...items: readonly (Item | Absent)[]): Item[] {
  return items.filter((item): item is Item => item !== false && item !== undefined);
}

export function lines(...items: readonly (string | Absent)[]): string {
  return present(...items).join("\n");
}

export function dotted(...items: readonly (string | Absent)[]): string {
  return present(...items).join(" · ");
}

/** One row of the buttons that are present, or no row. */
export function row(...buttons: readonly (Button | Absent)[]): Button[][] {
  const shown = present(...buttons);
  return shown.length > 0 ? [shown] : [];
}
