import { type ChatMessage, type Outcome, SHOWN_MESSAGES } from "../common/chat.js";
import { ComponentType } from "../common/protocol.js";
import { openMenu } from "./dialog.js";
import { byId, morph, onClick } from "./dom.js";
import { reveal } from "./inline.js";
import { failureNote, renderAttempt, renderMessage } from "./message.js";
import { Scroller } from "./scroller.js";

/** Sends a press, or with `values` a pick from a menu. */
type Use = (messageId: string, customId: string, values?: readonly string[]) => Promise<Outcome>;

/** Edits a message. If the focus was on a button, it stays with that button, or failing that in the message. */
function update(old: HTMLElement, fresh: HTMLElement): void {
  const focused = old.querySelector(".rows :focus");
  const text = focused?.textContent;
  morph(old, fresh);
  if (!focused || (focused.isConnected && focused.textContent === text)) return;
  const moved = [...old.querySelectorAll<HTMLElement>(".button")].find((button) => button.textContent === text);
  if (moved || !focused.isConnected) (moved ?? old).focus({ preventScroll: true });
}

/** The list of messages. */
export class Log {
  private readonly list = byId("log");
  private readonly scroller = new Scroller(this.list);
  private readonly shown = new WeakMap<Element, ChatMessage>();
  private readonly dismissed = new Set<string>();
  /** A command shows as on its way until the bot's first message for it takes its place. */
  private readonly attempts = new Map<HTMLElement, string>();

  private messageCommands: readonly string[] = [];

  constructor(
    private readonly send: Use,
    private readonly useOn: (messageId: string, command: string) => void,
  ) {
    onClick(this.list, "[data-apps]", (button) => this.openApps(button));
    onClick(this.list, "[data-custom-id]", (control) => this.activate(control));
    onClick(this.list, "[data-dismiss]", (button) => this.dismiss(button));
    onClick(this.list, ".spoiler[role]", reveal);
    this.list.addEventListener("keydown", (event) => {
      const target = event.target as HTMLElement;
      if (!target.matches(".spoiler[role]") || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      reveal(target);
    });
  }

  offer(messageCommands: readonly string[]): void {
    this.messageCommands = messageCommands;
    this.list.classList.toggle("has-apps", messageCommands.length > 0);
  }

  reset(messages: readonly ChatMessage[]): void {
    this.list.replaceChildren(...messages.filter(({ id }) => !this.dismissed.has(id)).map((each) => this.draw(each)));
    this.scroller.follow(this.list.lastElementChild);
  }

  show(message: ChatMessage): void {
    const old = this.list.querySelector<HTMLElement>(`[data-id="${message.id}"]`);
    if (message.deleted || this.dismissed.has(message.id)) old?.remove();
    else if (old) {
      this.shown.set(old, message);
      update(old, renderMessage(message));
    } else if (!message.edited) {
      const [attempt] = [...this.attempts].find(([, key]) => key === `${message.userName}${message.command}`) ?? [];
      if (attempt) this.forget(attempt);
      this.append(this.draw(message), message.askedByReader || this.scroller.atEnd);
    }
  }

  async follow(userName: string, command: string, outcome: Promise<Outcome>): Promise<void> {
    const heading = { userName, command, createdAt: Date.now() };
    const attempt = renderAttempt(heading);
    this.attempts.set(attempt, userName + command);
    this.append(attempt, true);
    const { error } = await outcome;
    if (error) attempt.after(renderAttempt(heading, error));
    this.forget(attempt);
  }

  private draw(message: ChatMessage): HTMLElement {
    const element = renderMessage(message);
    this.shown.set(element, message);
    return element;
  }

  private forget(attempt: HTMLElement): void {
    this.attempts.delete(attempt);
    attempt.remove();
  }

  private append(element: HTMLElement, bringIntoView: boolean): void {
    this.list.append(element);
    if (this.list.childElementCount > SHOWN_MESSAGES) this.list.firstElementChild?.remove();
    if (bringIntoView) this.scroller.follow(element);
  }

  private dismiss(button: HTMLElement): void {
    const message = button.closest("article");
    this.dismissed.add(message?.dataset.id ?? "");
    message?.remove();
  }

  private openApps(button: HTMLElement): void {
    const id = button.closest("article")?.dataset.id ?? "";
    const options = this.messageCommands.map((name) => ({ label: name, value: name }));
    openMenu({ type: ComponentType.select, placeholder: "Apps", options }, ([name]) => this.useOn(id, name));
  }

  private activate(control: HTMLElement): void {
    const article = control.closest("article");
    const message = article && this.shown.get(article);
    if (!message) return;
    const { customId = "" } = control.dataset;
    const use = async (values?: readonly string[]): Promise<void> => {
      article.querySelector(".failure")?.remove();
      // A pick tends to bring a new text, which is read from its start. Buttons stay under the finger.
      if (values) this.scroller.follow(article);
      control.ariaBusy = "true";
      const { error } = await this.send(message.id, customId, values);
      control.ariaBusy = null;
      if (error) article.querySelector(".rows")?.append(failureNote(`This interaction failed. ${error}`));
    };
    const component = message.components.flatMap((row) => row.components).find((each) => each.custom_id === customId);
    if (component?.type === ComponentType.select) openMenu(component, use);
    else use();
  }
}
