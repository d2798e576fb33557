import { STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Answer } from "../http.js";
import type { Channels } from "./channels.js";
import { errorText } from "./errors.js";
import type { Gateway } from "./gateway.js";
import { Pending } from "./interaction.js";
import type { MessageStore } from "./messages.js";
import type { Responses } from "./responses.js";

interface Trap {
  /** Tried on such as `PATCH /webhooks/1/TOKEN/messages/@original`. A delay is tried on `GATEWAY /connect` too. */
  readonly match: RegExp;
  readonly times?: number;
}

interface Failure extends Trap {
  readonly status: number;
  readonly code?: number;
  /** Only a request that uploads a file fails. */
  readonly withFiles?: boolean;
  /** Seconds, for a 429. */
  readonly retryAfter?: number;
  /** The request takes effect, and only its answer is lost. */
  readonly afterApplying?: boolean;
}

interface Delay extends Trap {
  /** Called when the request comes. It goes on once this settles. */
  wait(): Promise<unknown>;
  readonly afterApplying?: boolean;
}

export interface Hold {
  /** Settles once the request has come and is waiting. */
  readonly arrived: Promise<void>;
  release(): void;
}

class Traps<Kind extends Trap> {
  private readonly armed: { readonly trap: Kind; left: number }[] = [];

  add(trap: Kind): void {
    this.armed.push({ trap, left: trap.times ?? 1 });
  }

  spring(request: string, applies = (_trap: Kind): boolean => true): Kind | undefined {
    const index = this.armed.findIndex(({ trap }) => request.search(trap.match) >= 0 && applies(trap));
    if (index < 0) return undefined;
    const entry = this.armed[index];
    if (--entry.left <= 0) this.armed.splice(index, 1);
    return entry.trap;
  }
}

export function rateLimited(seconds: number, global: boolean): Answer {
  return {
    status: 429,
    body: { message: "You are being rate limited.", retry_after: seconds, global },
    headers: { "Retry-After": String(seconds), ...(global && { "X-RateLimit-Global": "true" }) },
  };
}

export function failureAnswer({ status, code = 0, retryAfter = 0.05 }: Failure): Answer {
  if (status === 429) return rateLimited(retryAfter, false);
  return { status, body: { code, message: (code && errorText(code)) || `${status}: ${STATUS_CODES[status]}` } };
}

/** What can go wrong on Discord's side, on demand. */
export class Faults {
  readonly failures = new Traps<Failure>();
  readonly delays = new Traps<Delay>();

  constructor(
    private readonly gateway: Gateway,
    private readonly responses: Responses,
    private readonly messages: MessageStore,
    private readonly channels: Channels,
  ) {}

  failNext(failure: Failure): void {
    this.failures.add(failure);
  }

  /** Holds a request back before it takes effect. */
  delayNext({ ms, ...trap }: Trap & { readonly ms: number }): void {
    this.delays.add({ ...trap, wait: () => sleep(ms, undefined, { ref: false }) });
  }

  /** Holds a request back until it is released. With `afterApplying` it takes effect, and only its answer waits. */
  holdNext(trap: Omit<Delay, "wait">): Hold {
    const [arrived, released] = [new Pending<void>(), new Pending<void>()];
    const wait = (): Promise<void> => {
      arrived.resolve();
      return released.promise;
    };
    this.delays.add({ ...trap, wait });
    return { arrived: arrived.promise, release: released.resolve };
  }

  expireToken(exchange: { readonly id: string }): void {
    const interaction = this.responses.find(exchange.id);
    if (!interaction) return;
    interaction.disturbed = true;
    interaction.end("The interaction's token expired");
  }

  deleteMessage({ id }: { readonly id: string }): void {
    const message = this.messages.find(id);
    if (message && !message.deleted) this.messages.moderate(message);
  }

  deleteChannel(channelId: string): void {
    this.channels.change(channelId, { isDeleted: true });
  }

  /** Leaves the bot only these permissions there. */
  limitChannel(channelId: string, permissions: bigint): void {
    this.channels.change(channelId, { permissions });
  }

  /** The gateway says nothing of it, as to a bot with no intents. */
  removeFromServer(guildId: string): void {
    this.channels.removeBot(guildId);
  }

  /** Cuts the connections. Sessions can be resumed, and then get the events that they missed. */
  dropGateway(): void {
    this.gateway.disconnect();
  }

  closeGateway(code: number): void {
    this.gateway.disconnect(code);
  }

  /** Sends opcode 7, as Discord does before maintenance. */
  requestReconnect(): void {
    this.gateway.requestReconnect();
  }

  invalidateSession(): void {
    this.gateway.invalidateSessions();
  }
}
