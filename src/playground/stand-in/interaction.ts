import type { Choice, CommandOption, Modal } from "../common/protocol.js";
import type { Acknowledgement, Cause, Clock, Exchange, Message, Place } from "./types.js";

const ACKNOWLEDGE_MS = 3000;
const TOKEN_MS = 15 * 60_000;
/** How long plain text put over a public loading state must stay, before it counts as the answer. */
const PLACEHOLDER_MS = 500;

export class Pending<Value> {
  resolve!: (value: Value) => void;
  reject!: (error: Error) => void;
  readonly promise = new Promise<Value>((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });

  constructor() {
    // A caller need not wait for every promise of an exchange.
    this.promise.catch(() => {});
  }
}

export interface Origin extends Omit<Cause, "id"> {
  readonly place: Place;
  /** Every answer is ephemeral, whatever the bot asks for. */
  readonly forcedPrivate: boolean;
  readonly appPermissions: bigint;
  /** The message whose component was used, also where that opened the form now submitted. */
  readonly message?: Message;
  /** For a submit, the interaction that opened the form. */
  readonly opener?: Interaction;
  /** For an autocomplete, the option being typed. */
  readonly focused?: CommandOption;
}

/** The life of one interaction: its deadlines, and what has come of it. */
export class Interaction {
  readonly acknowledged = new Pending<Acknowledgement>();
  readonly answered = new Pending<Message>();
  readonly messages: Message[] = [];
  state: "waiting" | "acknowledged" | "missed" | "expired" = "waiting";
  /** The message that `@original` names. */
  original: Message | undefined;
  followUps = 0;
  /** The form that it opened, which is closed again once a submit has been acknowledged. */
  form: Modal | undefined;
  formClosed = false;
  choices: readonly Choice[] | undefined;
  /** A fault has touched it, so the bot cannot be blamed for mistaking its state. */
  disturbed = false;

  private readonly createdAt: number;
  private readonly started = performance.now();
  private timer: NodeJS.Timeout | undefined;
  /** Undefined once it is answered. */
  private candidates: { live: Message; snapshot: Message }[] | undefined = [];

  constructor(
    readonly id: string,
    readonly origin: Origin,
    private readonly now: Clock,
  ) {
    this.createdAt = now();
    this.watchDeadline();
  }

  /** The user's side of it. */
  exchange(deliver: () => void): Exchange {
    const response = async <Value>(what: string, read: () => Value | undefined): Promise<Value> => {
      const { type } = await this.acknowledged.promise;
      return read() ?? Promise.reject(new Error(`The bot sent no ${what}, but a response of type ${type}`));
    };
    return {
      id: this.id,
      acknowledged: this.acknowledged.promise,
      answered: this.answered.promise,
      messages: this.messages,
      form: () => response("form", () => this.form),
      choices: () => response("suggestions", () => this.choices),
      redeliver: () => {
        this.disturbed = true;
        deliver();
      },
    };
  }

  /** Brings `state` up to date with the clock. */
  age(): void {
    const age = this.now() - this.createdAt;
    if (this.state === "waiting" && age >= ACKNOWLEDGE_MS) this.end("The application did not respond within 3 s");
    if (this.state === "acknowledged" && age >= TOKEN_MS) this.end("The interaction's token expired");
  }

  acknowledge(type: number): void {
    this.stopTimer();
    this.state = "acknowledged";
    this.acknowledged.resolve({ type, ms: performance.now() - this.started });
    if (this.origin.opener) this.origin.opener.formClosed = true;
    if (this.form || this.choices) this.answered.reject(new Error("The bot sent a form or suggestions, not a message"));
  }

  end(reason: string): void {
    this.stopTimer();
    this.pickAnswer();
    if (this.state === "waiting" || this.candidates) {
      const error = new Error(reason);
      this.acknowledged.reject(error);
      this.answered.reject(error);
    }
    this.candidates = undefined;
    this.state = this.state === "waiting" || this.state === "missed" ? "missed" : "expired";
  }

  /** Notes a message that it has just made or edited. */
  touched(message: Message, wasLoading: boolean): void {
    if (!this.messages.includes(message)) this.messages.push(message);
    if (message.loading || !this.candidates) return;
    this.candidates.push({ live: message, snapshot: { ...message } });
    const plain = message.components.length + message.attachments.length + message.embeds.length === 0;
    if (wasLoading && plain && !message.ephemeral) this.timer = setTimeout(() => this.pickAnswer(), PLACEHOLDER_MS);
    else if (!this.timer) this.pickAnswer();
  }

  /** Settles `answered` on the first message with content that still stands, if there is one. */
  pickAnswer(): void {
    this.stopTimer();
    const first = this.candidates?.find(({ live }) => !live.deleted);
    if (!first) return;
    this.answered.resolve(first.snapshot);
    this.candidates = undefined;
  }

  /** The timer only prompts a look at the clock, which may be an injected one. */
  private watchDeadline(): void {
    const left = this.createdAt + ACKNOWLEDGE_MS - this.now();
    this.timer = setTimeout(
      () => {
        this.age();
        if (this.state === "waiting") this.watchDeadline();
      },
      Math.min(left, ACKNOWLEDGE_MS),
    );
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
