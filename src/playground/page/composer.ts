import { type Outcome, UPLOAD_BYTES, UPLOAD_TOO_LARGE } from "../common/chat.js";
import { commandName, InputError, parseCommand, readLine } from "../common/command-line.js";
import { type CommandNode, type CommandOption, OptionType } from "../common/protocol.js";
import { type Completion, complete, completeSuggested, leaves, suggestedField } from "./completion.js";
import { byId, h, onClick } from "./dom.js";
import { Menu } from "./menu.js";
import { Uploads } from "./uploads.js";

/** The bot is asked for suggestions once typing has paused for this long. */
const PAUSE_MS = 100;

export interface Draft {
  readonly name: string;
  readonly line: string;
  readonly files: Readonly<Record<string, File>>;
}

function fileOptions(options: readonly CommandOption[] = []): string[] {
  return options.filter(({ type }) => type === OptionType.attachment).map(({ name }) => name);
}

/** The command box, with its starters, completions and files. */
export class Composer {
  private readonly input = byId<HTMLInputElement>("line");
  private readonly mistake = byId("mistake");
  private readonly menu = new Menu(this.input, (completion) => this.accept(completion));
  private readonly uploads = new Uploads((file, option) => this.attach(file, option));
  private commands: readonly CommandNode[] = [];
  private lastSent = "";

  constructor(
    private readonly send: (draft: Draft) => void,
    private readonly suggest: (line: string) => Promise<Outcome>,
    private readonly post: (text: string, files: Draft["files"]) => Promise<Outcome>,
  ) {
    this.input.addEventListener("input", () => this.refresh());
    this.input.addEventListener("click", () => this.refresh());
    this.input.addEventListener("blur", () => this.menu.show([]));
    this.input.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.handleKey(event)) event.preventDefault();
    });
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    onClick(byId("starters"), "button", ({ textContent }) => this.start(textContent ?? ""));
  }

  offer(commands: readonly CommandNode[], starters: readonly string[]): void {
    this.commands = commands;
    byId("starters").replaceChildren(...starters.map((line) => h("button", { type: "button", class: "chip" }, line)));
  }

  write(line: string): void {
    this.input.value = line;
    this.input.focus();
    this.input.scrollLeft = this.input.scrollWidth;
    this.refresh();
  }

  private refresh(): void {
    this.mistake.textContent = "";
    const completions = complete(this.input.value, this.commands, [...this.uploads.files.keys()]);
    this.menu.show(completions);
    if (completions.length === 0) this.askBot(this.input.value);
  }

  /** Whatever has changed the menu meanwhile, such as a key or a blur, makes the answer stale. */
  private async askBot(line: string): Promise<void> {
    const field = suggestedField(line, this.commands);
    if (!field) return;
    const { version } = this.menu;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (this.menu.version !== version) return;
    const { choices = [], error } = await this.suggest(line);
    if (this.menu.version !== version) return;
    if (error) this.complain(`Loading options failed. ${error}`);
    else this.menu.show(completeSuggested(line, field, choices));
  }

  /** True if the key has been dealt with. */
  private handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { current, chosen } = this.menu;
    if (!current) {
      if (key !== "ArrowUp" || this.input.value !== "") return false;
      this.write(this.lastSent);
    } else if (key === "ArrowDown" || key === "ArrowUp") this.menu.step(key === "ArrowDown" ? 1 : -1);
    else if (key === "Escape") this.menu.show([]);
    else if (key === "Tab" && !shiftKey) this.accept(current);
    // Enter sends a line that is ready, and otherwise helps it along.
    else if (key === "Enter" && (chosen || (current.finishes && this.draft() instanceof InputError)))
      this.accept(current);
    else return false;
    return true;
  }

  private accept({ line, upload }: Completion): void {
    this.write(line);
    if (upload) this.uploads.ask(upload);
  }

  private draft(line = this.input.value, files = Object.fromEntries(this.uploads.files)): Draft | InputError {
    try {
      return { name: commandName(parseCommand(line, this.commands, files).path), line, files };
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  /** A starter that needs more options goes into the box to be finished. */
  private start(line: string): void {
    const draft = this.draft(line, {});
    if (draft instanceof InputError) this.write(`${line} `);
    else this.send(draft);
  }

  private submit(): void {
    const line = this.input.value.trim();
    if (line === "" && this.uploads.files.size === 0) this.write("/");
    else if (line.startsWith("/")) this.sendCommand();
    else this.sendMessage(line);
  }

  private async sendMessage(text: string): Promise<void> {
    const { error } = await this.post(text, Object.fromEntries(this.uploads.files));
    if (error) this.complain(error);
    else this.clear();
  }

  private sendCommand(): void {
    const draft = this.draft();
    if (draft instanceof InputError) {
      this.complain(draft.message);
      return;
    }
    this.send(draft);
    this.lastSent = draft.line;
    this.clear();
  }

  private clear(): void {
    this.input.value = "";
    this.uploads.keep(() => false);
    this.refresh();
  }

  private complain(text: string): void {
    this.menu.show([]);
    this.mistake.textContent = text;
  }

  /** A file dropped on an empty box brings up the first command that takes one. */
  private attach(file: File, wanted: string | undefined): void {
    const taker = leaves(this.commands).find((path) => fileOptions(path.at(-1)?.options).length > 0);
    const line = this.input.value.replace(/^\s*\/?\s*$/, "") || (taker ? `${commandName(taker)} ` : "");
    const options = fileOptions(readLine(line, this.commands).options);
    const plain = line.trimStart().startsWith("/") ? undefined : "file";
    const option = wanted ?? plain ?? options.find((name) => !this.uploads.files.has(name)) ?? options[0];
    if (!option)
      this.complain(taker ? `This command takes no file. Try ${commandName(taker)}.` : "No command takes a file.");
    else if (file.size > UPLOAD_BYTES) this.complain(UPLOAD_TOO_LARGE);
    else {
      this.uploads.add(option, file);
      this.write(line);
    }
  }
}
