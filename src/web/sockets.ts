import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type RawData, WebSocket, WebSocketServer } from "ws";
import { Buckets } from "../runtime/buckets.js";
import type { Limits } from "./limits.js";
import { readMessage, weightOf } from "./messages.js";
import { type Ask, type Batch, type Hello, PROTOCOL, type Refusal, type ServerMessage } from "./protocol.js";

/** The code of the closing frame, and the reason for a program's author. The page has words of its own. */
const REFUSALS: Readonly<Record<Refusal, readonly [code: number, message: string]>> = {
  "bad-link": [1008, "This link has been used or is too old. /puzzle web gives a new one."],
  "no-session": [1008, "There is no such session, or it has expired. /puzzle web gives a new link."],
  deleted: [1008, "The player has deleted their data."],
  outdated: [1008, `This server speaks protocol ${PROTOCOL}. Load the page again.`],
  malformed: [1008, "That is no message of this protocol, or it came out of turn."],
  "too-fast": [1008, "That passes a rate limit. Connect again in a moment."],
  "too-many-tabs": [1008, "The player has opened too many pages, and this was the oldest."],
  silent: [1008, "No hello came in time."],
  full: [1013, "The server has no room for another connection. Try again later."],
  trouble: [1011, "Something failed on the server. Connect again."],
};

/** A page, as the one who serves it sees it. */
export interface Page {
  send(message: ServerMessage): void;
  sendPhoto(bytes: Uint8Array): void;
  refuse(refusal: Refusal): void;
}

/** Serves one page that has been let in. */
export interface Visit {
  readonly playerId: string;
  begin(): void;
  move(batch: Batch): void;
  ask(ask: Ask): void;
  /** Resolves once the moves that it has received are saved. */
  end(): Promise<void>;
}

export interface SocketOptions {
  readonly limits: Limits;
  readonly limitsRates: boolean;
  admit(hello: Hello, page: Page): Promise<Visit | Refusal>;
  failed(error: unknown): void;
}

class Connection implements Page {
  visit: Visit | undefined;
  hasGreeted = false;
  isAlive = true;

  constructor(
    readonly socket: WebSocket,
    private readonly backlogBytes: number,
    /** Called at once on a refusal: the other side may take its time to close. */
    private readonly release: () => void,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  send(message: ServerMessage): void {
    this.write(JSON.stringify(message));
  }

  sendPhoto(bytes: Uint8Array): void {
    this.write(bytes);
  }

  refuse(refusal: Refusal): void {
    const [code, message] = REFUSALS[refusal];
    this.send({ type: "refused", refusal, message });
    this.close(code, refusal);
  }

  close(code: number, reason: string): void {
    this.socket.close(code, reason);
    this.release();
  }

  private write(data: string | Uint8Array): void {
    if (this.socket.bufferedAmount > this.backlogBytes) this.socket.terminate();
    else if (this.isOpen) this.socket.send(data);
  }
}

/** The WebSockets: who is let in, and the limits that keep one of them from troubling the rest. It knows no game. */
export class Sockets {
  private readonly server: WebSocketServer;
  /** Each of these is oldest first. */
  private readonly strangers = new Set<Connection>();
  private readonly pages = new Set<Connection>();
  private readonly byPlayer = new Map<string, Set<Connection>>();
  private readonly endings = new Set<Promise<void>>();
  private readonly rates: Record<"messages" | "moves" | "asks", Buckets>;
  private readonly heartbeat: NodeJS.Timeout;

  constructor(private readonly options: SocketOptions) {
    const { messageBytes, messages, moves, asks, heartbeatMs } = options.limits;
    this.server = new WebSocketServer({ noServer: true, maxPayload: messageBytes, allowSynchronousEvents: false });
    this.rates = { messages: new Buckets(messages), moves: new Buckets(moves), asks: new Buckets(asks) };
    this.heartbeat = setInterval(() => this.sweep(), heartbeatMs).unref();
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, stream, head, (socket) => this.accept(socket));
  }

  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    for (const connection of [...this.strangers, ...this.pages]) connection.close(1012, "restarting");
    this.server.close();
    await Promise.all(this.endings);
    for (const socket of this.server.clients) socket.terminate();
  }

  private accept(socket: WebSocket): void {
    const { strangers, helloMs, backlogBytes } = this.options.limits;
    const timer = setTimeout(() => connection.hasGreeted || connection.refuse("silent"), helloMs).unref();
    const release = (): void => {
      clearTimeout(timer);
      this.release(connection);
    };
    const connection = new Connection(socket, backlogBytes, release);
    this.strangers.add(connection);
    if (this.strangers.size > strangers) oldestOf(this.strangers).refuse("full");
    socket.on("message", (data, isBinary) => connection.isOpen && this.receive(connection, data, isBinary));
    socket.on("pong", () => {
      connection.isAlive = true;
    });
    // `ws` answers these itself, but they must not come for free.
    socket.on("ping", () => this.charge(connection, "messages"));
    // `ws` has closed it already, with the code that says why, such as 1009 for a message that is too large.
    socket.on("error", release);
    socket.on("close", release);
  }

  private receive(connection: Connection, data: RawData, isBinary: boolean): void {
    const message = isBinary ? undefined : readMessage(data.toString());
    const { visit, hasGreeted } = connection;
    if (message?.type === "hello" && !hasGreeted) {
      this.greet(connection, message).catch((error) => {
        this.options.failed(error);
        connection.refuse("trouble");
      });
    } else if (message?.type === "ping" && hasGreeted) {
      if (this.charge(connection, "messages")) connection.send({ type: "pong" });
    } else if (!message || !visit || message.type === "hello" || message.type === "ping") {
      connection.refuse("malformed");
    } else if (message.type === "moves") {
      const weight = weightOf(message.commands);
      if (this.charge(connection, "messages") && this.charge(connection, "moves", weight)) visit.move(message);
    } else if (this.charge(connection, "asks")) {
      visit.ask(message);
    }
  }

  private async greet(connection: Connection, hello: Hello): Promise<void> {
    const { admit, limits } = this.options;
    connection.hasGreeted = true;
    if (hello.protocol !== PROTOCOL) return connection.refuse("outdated");
    // Before a link is used up.
    if (this.pages.size >= limits.pages) return connection.refuse("full");
    const visit = await admit(hello, connection);
    if (typeof visit === "string") return connection.refuse(visit);
    if (!this.strangers.delete(connection)) return;
    const own = this.byPlayer.get(visit.playerId) ?? new Set();
    this.byPlayer.set(visit.playerId, own.add(connection));
    this.pages.add(connection);
    connection.visit = visit;
    if (this.pages.size > limits.pages) return connection.refuse("full");
    if (!this.charge(connection, "asks")) return;
    if (own.size > limits.pagesPerPlayer) oldestOf(own).refuse("too-many-tabs");
    visit.begin();
  }

  /** False if that was too much, in which case the connection is refused. Strangers share one allowance. */
  private charge(connection: Connection, rate: keyof Sockets["rates"], amount = 1): boolean {
    const isAllowed =
      !this.options.limitsRates || this.rates[rate].take(connection.visit?.playerId ?? "", performance.now(), amount);
    if (!isAllowed) connection.refuse("too-fast");
    return isAllowed;
  }

  private release(connection: Connection): void {
    const { visit } = connection;
    this.strangers.delete(connection);
    if (!visit || !this.pages.delete(connection)) return;
    const own = this.byPlayer.get(visit.playerId);
    own?.delete(connection);
    if (own?.size === 0) this.byPlayer.delete(visit.playerId);
    const ending = visit.end().finally(() => this.endings.delete(ending));
    this.endings.add(ending);
  }

  private sweep(): void {
    for (const connection of this.pages) {
      if (connection.isAlive) connection.socket.ping();
      else connection.socket.terminate();
      connection.isAlive = false;
    }
  }
}

function oldestOf(connections: ReadonlySet<Connection>): Connection {
  const [oldest] = connections;
  return oldest;
}
