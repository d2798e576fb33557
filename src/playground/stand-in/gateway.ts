import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { APPLICATION_ID, BOT_USER, shardOf } from "./ids.js";
import type { Journal } from "./journal.js";
import type { Settings } from "./types.js";

const Op = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, reconnect: 7, invalid: 9, hello: 10, ack: 11 } as const;
/** Presence, voice and member requests: allowed, and of no effect here. */
const IGNORED_OPS = [3, 4, 8, 31];
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const DAILY_IDENTIFIES = 1000;
const REPLAYED_EVENTS = 2048;
const CLOSE_REASONS: Readonly<Record<number, string>> = {
  4001: "Unknown opcode.",
  4002: "Error while decoding payload.",
  4003: "Not authenticated.",
  4004: "Authentication failed.",
  4005: "Already authenticated.",
  4007: "Invalid seq.",
  4010: "Invalid shard.",
  4011: "Sharding required.",
  4012: "Invalid API version.",
  4013: "Invalid intent(s).",
  4014: "Disallowed intent(s).",
};

const frame = z.object({ op: z.int(), d: z.unknown().optional() });
const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

class Session {
  readonly id = randomUUID();
  sequence = 0;
  /** A ring of the latest frames, by sequence number. */
  readonly sent: string[] = [];

  constructor(
    readonly shard: readonly [id: number, count: number],
    public socket: WebSocket | undefined,
  ) {}

  dispatch(event: string, json: string): void {
    const text = `{"op":${Op.dispatch},"t":"${event}","s":${++this.sequence},"d":${json}}`;
    this.sent[this.sequence % REPLAYED_EVENTS] = text;
    this.socket?.send(text);
  }
}

export class Gateway {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  private readonly sessions = new Map<string, Session>();
  private identifies = 0;

  constructor(
    private readonly url: string,
    private readonly settings: Pick<Settings, "token" | "guilds">,
    private readonly journal: Journal,
  ) {}

  /** The answer to `GET /gateway/bot`. */
  describe(shards: number): object {
    const remaining = DAILY_IDENTIFIES - this.identifies;
    const limit = { total: DAILY_IDENTIFIES, remaining, reset_after: 86_400_000, max_concurrency: 16 };
    return { url: this.url, shards, session_start_limit: limit };
  }

  /** False if the shard is not connected. The event then waits for a resume or, with no session, is lost. */
  dispatch(guildId: string | null, event: string, json: string): boolean {
    let connected = false;
    for (const session of this.sessions.values()) {
      if (shardOf(guildId, session.shard[1]) !== session.shard[0]) continue;
      session.dispatch(event, json);
      connected ||= session.socket !== undefined;
    }
    return connected;
  }

  /** Ends every connection. With no code the line just goes dead. */
  disconnect(code?: number): void {
    for (const session of this.sessions.values()) session.socket = undefined;
    if (code !== undefined && (code === 4004 || code === 4007 || code >= 4009)) this.sessions.clear();
    for (const socket of this.server.clients) {
      if (code === undefined) socket.terminate();
      else socket.close(code, CLOSE_REASONS[code]);
    }
  }

  requestReconnect(): void {
    this.broadcast({ op: Op.reconnect, d: null });
  }

  invalidateSessions(): void {
    this.sessions.clear();
    this.broadcast({ op: Op.invalid, d: false });
  }

  upgrade(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, connection, head, (socket) => {
      socket.on("error", () => socket.terminate());
      if (!/[?&]v=10(&|$)/.test(request.url ?? "")) return this.refuse(socket, 4012);
      socket.on("message", (data) => {
        const code = this.receive(socket, String(data));
        if (code) this.refuse(socket, code);
      });
      socket.on("close", (code) => {
        const session = this.sessionOn(socket);
        if (session) session.socket = undefined;
        if (session && (code === 1000 || code === 1001)) this.sessions.delete(session.id);
      });
      socket.send(JSON.stringify({ op: Op.hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  private broadcast(payload: object): void {
    for (const socket of this.server.clients) socket.send(JSON.stringify(payload));
  }

  private sessionOn(socket: WebSocket): Session | undefined {
    return [...this.sessions.values()].find((session) => session.socket === socket);
  }

  private refuse(socket: WebSocket, code: number): void {
    this.journal.refused({ method: "GATEWAY", path: "/", status: code, code, message: CLOSE_REASONS[code] });
    socket.close(code, CLOSE_REASONS[code]);
  }

  /** Gives a close code if the frame is refused, as do `identify` and `resume`. */
  private receive(socket: WebSocket, text: string): number | undefined {
    try {
      const { op, d } = frame.parse(JSON.parse(text));
      if (op === Op.heartbeat) return void socket.send(JSON.stringify({ op: Op.ack }));
      const session = this.sessionOn(socket);
      if (op === Op.identify) return session ? 4005 : this.identify(socket, identify.parse(d));
      if (op === Op.resume) return session ? 4005 : this.resume(socket, resume.parse(d));
      if (!IGNORED_OPS.includes(op)) return 4001;
      return session ? undefined : 4003;
    } catch {
      return 4002;
    }
  }

  private identify(socket: WebSocket, { token, intents, shard }: z.infer<typeof identify>): number | undefined {
    if (token !== this.settings.token || this.identifies >= DAILY_IDENTIFIES) return 4004;
    if (shard[0] < 0 || shard[0] >= shard[1]) return 4010;
    if (intents < 0 || intents >= 2 ** 26) return 4013;
    if (intents & PRIVILEGED_INTENTS) return 4014;
    this.identifies++;
    this.journal.served({ method: "GATEWAY", path: "/identify", status: 200 });
    // The session that a killed process left behind will never be resumed.
    for (const old of this.sessions.values())
      if (!old.socket && old.shard[0] === shard[0]) this.sessions.delete(old.id);
    const session = new Session(shard, socket);
    this.sessions.set(session.id, session);
    const guilds = this.settings.guilds
      .filter((id) => shardOf(id, shard[1]) === shard[0])
      .map((id) => ({ id, unavailable: true }));
    const ready = { v: 10, user: BOT_USER, application: { id: APPLICATION_ID, flags: 0 }, guilds, shard };
    session.dispatch("READY", JSON.stringify({ ...ready, session_id: session.id, resume_gateway_url: this.url }));
  }

  private resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): number | undefined {
    if (token !== this.settings.token) return 4004;
    const session = this.sessions.get(session_id);
    if (!session || session.sequence - seq > REPLAYED_EVENTS) {
      return void socket.send(JSON.stringify({ op: Op.invalid, d: false }));
    }
    if (seq < 0 || seq > session.sequence) return 4007;
    this.journal.served({ method: "GATEWAY", path: "/resume", status: 200 });
    session.socket = socket;
    for (let next = seq + 1; next <= session.sequence; next++) socket.send(session.sent[next % REPLAYED_EVENTS]);
    session.dispatch("RESUMED", "{}");
  }
}
