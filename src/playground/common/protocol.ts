// The parts of Discord's protocol that both the stand-in and the page read. Nothing in this folder needs Node or a DOM.

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  role: 8,
  number: 10,
  attachment: 11,
} as const;

/** A command, a group of subcommands or a subcommand. */
export interface CommandNode {
  readonly name: string;
  readonly description: string;
  readonly options?: readonly CommandOption[];
}

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

export interface CommandOption extends CommandNode {
  readonly type: number;
  readonly required?: boolean;
  readonly choices?: readonly Choice[];
  readonly autocomplete?: boolean;
  readonly min_value?: number;
  readonly max_value?: number;
  readonly min_length?: number;
  readonly max_length?: number;
  readonly file_types?: readonly string[];
}

export function isBranch(option: { readonly type: number }): boolean {
  return option.type === OptionType.subcommand || option.type === OptionType.group;
}

export const ComponentType = { row: 1, button: 2, select: 3, textInput: 4, label: 18 } as const;

export interface Emoji {
  readonly id?: string | null;
  readonly name?: string | null;
}

export interface SelectOption {
  readonly label: string;
  readonly value: string;
  readonly description?: string | null;
  readonly emoji?: Emoji | null;
  readonly default?: boolean | null;
}

export interface Component {
  readonly type: number;
  readonly id?: number | null;
  readonly custom_id?: string | null;
  readonly style?: number;
  readonly label?: string | null;
  readonly emoji?: Emoji | null;
  readonly url?: string | null;
  readonly disabled?: boolean | null;
  readonly options?: readonly SelectOption[];
  readonly placeholder?: string | null;
  readonly min_values?: number | null;
  readonly max_values?: number | null;
  readonly content?: string;
  readonly components?: readonly Component[];
  readonly accessory?: Component;
  readonly file?: Media;
  readonly media?: Media;
  readonly items?: readonly { readonly media: Media }[];
}

/** What a message holds at its top level: in a legacy message, a row of buttons or one select menu. */
export interface Row extends Component {
  readonly components: readonly Component[];
}

export interface TextInput {
  readonly custom_id: string;
  /** 1 is a line, 2 a paragraph. */
  readonly style: number;
  readonly min_length?: number | null;
  readonly max_length?: number | null;
  readonly required?: boolean | null;
  readonly value?: string | null;
  readonly placeholder?: string | null;
}

/** A form that the bot has opened. */
export interface Modal {
  /** That of the interaction which opened it. */
  readonly id: string;
  readonly custom_id: string;
  readonly title: string;
  readonly components: readonly {
    readonly label: string;
    readonly description?: string | null;
    readonly component: TextInput;
  }[];
}

export interface Media {
  readonly url: string;
}

export interface Embed {
  readonly title?: string | null;
  readonly description?: string | null;
  readonly url?: string | null;
  readonly color?: number | null;
  readonly author?: { readonly name: string } | null;
  readonly footer?: { readonly text: string } | null;
  readonly fields?:
    | readonly { readonly name: string; readonly value: string; readonly inline?: boolean | null }[]
    | null;
  readonly image?: Media | null;
  readonly thumbnail?: Media | null;
}
