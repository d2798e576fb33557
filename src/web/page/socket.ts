import type { Hello, PageMessage, Refusal, ServerMessage } from "../protocol.js";

const RETRY_MS = { first: 250, most: 4_000 };
/** A connection can die with no word of it. After so long a silence it is asked, and after twice that given up. */
const SILENCE_MS = 4_000;

export interface SocketListener {
  hello(): Hello;
  message(message: ServerMessage): void;
  photo(photo: Blob): void;
  /** Gives whether to try again. */
  lost(refusal: Refusal | undefined): boolean;
}

/** A WebSocket that comes back by itself. */
export class Socket {
  private socket: WebSocket | undefined;
  private refusal: Refusal | undefined;
  private failures = 0;
  private timer: number | undefined;
  private hasEnded = false;

  constructor(private readonly listener: SocketListener) {
    const hurry = (): void => {
      if (!this.socket && !this.hasEnded) this.connect();
    };
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
  }

  connect(): void {
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.refusal = undefined;
    socket.onopen = () => this.send(this.listener.hello());
    socket.onmessage = ({ data }) => this.hear(data);
    socket.onclose = () => this.drop();
    this.watch();
  }

  send(message: PageMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private hear(data: string | Blob): void {
    this.watch();
    if (typeof data !== "string") {
      this.listener.photo(data);
      return;
    }
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "refused") this.refusal = message.refusal;
    // Being let in is not enough: a server that takes no moves must not be tried again at full speed.
    if (message.type === "saved" || message.type === "pong") this.failures = 0;
    this.listener.message(message);
  }

  private watch(): void {
    this.wait(SILENCE_MS, () => {
      this.send({ type: "ping" });
      this.wait(SILENCE_MS, () => this.drop());
    });
  }

  private drop(): void {
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
    clearTimeout(this.timer);
    this.hasEnded = !this.listener.lost(this.refusal);
    if (this.hasEnded) return;
    // At random, so that the pages of a restarted bot do not all come at once.
    const pause = Math.min(RETRY_MS.most, RETRY_MS.first * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.wait(pause, () => this.connect());
  }

  private wait(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
