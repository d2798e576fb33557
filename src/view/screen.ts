export interface Button {
  readonly id: string;
  /** It opens this address, and its id is not used. */
  readonly url?: string;
  readonly label?: string;
  readonly emoji?: string;
  readonly style?: "primary" | "success" | "danger";
  readonly disabled?: boolean;
}

/** It takes a row of its own. A choice arrives as a press, with its value as the id's last field. */
export interface Menu {
  readonly id: string;
  readonly placeholder?: string;
  readonly choices: readonly { value: string; label: string; description?: string; isChosen?: boolean }[];
}

/** One text field. Sending it arrives as a press, with the text as the option that `field` names. */
export interface Form {
  readonly id: string;
  readonly title: string;
  readonly field: string;
  readonly label: string;
  readonly description: string;
  readonly placeholder: string;
  readonly value?: string;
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
  readonly rows?: readonly (readonly Button[] | Menu)[];
  /** The one player whom it mentions, and pings when it is posted. */
  readonly pings?: string;
  /** For an edit: the message keeps the files that it has. */
  readonly keepsFiles?: boolean;
  /** Opens in place of the message, unless the request has had to be acknowledged already. */
  readonly form?: Form;
}

export const MAX_ROWS = 5;
export const MAX_CHOICES = 25;
const BUTTONS_IN_A_ROW = 5;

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

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** The buttons that are present: in one row if they fit, and in no row if there are none. */
export function row(...buttons: readonly (Button | Absent)[]): Button[][] {
  return chunks(present(...buttons), BUTTONS_IN_A_ROW);
}
