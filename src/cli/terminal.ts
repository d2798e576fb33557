import { HostError } from "../runtime/errors.js";

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const GATHER_MS = 10;
const CLEAR_LINE = "\r\u001b[K";

export interface Progress {
  readonly label: string;
  /** From 0 to 1, where the end is known. */
  readonly done?: number;
}

/** Results go to standard output. Notes go to standard error, under which a terminal also gets a progress bar. */
export class Terminal {
  /** The reader of the results has gone, as `head` does. */
  isClosed = false;
  private readonly hasBar = process.stderr.isTTY && process.env.TERM !== "dumb";
  private timer: NodeJS.Timeout | undefined;
  private progress: (() => Progress) | undefined;
  private tablesDone = 1;
  private isDrawn = false;
  private drawnAt = performance.now();
  private gathered = "";
  private writtenAt = -Infinity;
  private writing: Promise<void> | undefined;
  private failure: HostError | undefined;

  constructor() {
    // A failed write also reaches its callback, and is dealt with there.
    for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  }

  /** Resolves once the text has been taken, so a slow reader slows the solving down. */
  print(text: string): Promise<void> {
    this.gathered += `${text}\n`;
    return this.flush();
  }

  /**
   * For one of many results, where a write for each would cost more than finding it. Those that follow each other
   * closely go out together, and always before the program waits for anything. Call `flush` after the last.
   */
  async printSoon(text: string): Promise<void> {
    if (performance.now() - this.writtenAt > GATHER_MS) return this.print(text);
    if (this.gathered === "") setImmediate(() => this.write());
    this.gathered += `${text}\n`;
  }

  async flush(): Promise<void> {
    this.write();
    await this.writing;
    if (this.failure) throw this.failure;
    // Small boards are solved without a pause in which the timer could fire.
    if (performance.now() - this.drawnAt > REDRAW_MS) this.draw();
  }

  printAside(text: string): void {
    this.write();
    this.clear();
    process.stderr.write(`${text}\n`);
  }

  note(text: string): void {
    this.printAside(`slidewise: ${text}`);
  }

  follow(progress: () => Progress): void {
    this.progress = progress;
    if (this.hasBar) this.timer = setInterval(() => this.draw(), REDRAW_MS).unref();
  }

  showTables(done: number): void {
    this.tablesDone = done;
  }

  close(): void {
    clearInterval(this.timer);
    this.progress = undefined;
    this.clear();
  }

  private write(): void {
    const text = this.gathered;
    this.gathered = "";
    if (text === "" || this.isClosed) return;
    if (process.stdout.isTTY) this.clear();
    this.writing = new Promise((resolve) => {
      process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
        // The writes that were queued behind a failed one fail too.
        if (error && !this.isClosed && error.code !== "EPIPE") {
          this.failure = new HostError(`Cannot write the results: ${error.message}`);
        }
        this.isClosed ||= Boolean(error);
        resolve();
      });
    });
    this.writtenAt = performance.now();
  }

  private draw(): void {
    if (!this.hasBar || !this.progress) return;
    const { label, done } =
      this.tablesDone < 1 ? { label: "Building tables (first use only)", done: this.tablesDone } : this.progress();
    const bar = done === undefined ? "" : `[${"#".repeat(Math.min(1, done) * BAR_WIDTH).padEnd(BAR_WIDTH, "-")}] `;
    process.stderr.write(CLEAR_LINE + (bar + label).slice(0, (process.stderr.columns || 80) - 1));
    this.isDrawn = true;
    this.drawnAt = performance.now();
  }

  private clear(): void {
    if (this.isDrawn) process.stderr.write(CLEAR_LINE);
    this.isDrawn = false;
  }
}
