import { setTimeout as sleep } from "node:timers/promises";
import type { StandIn } from "../../src/playground/stand-in/index.js";
import { sameBoard } from "../../src/puzzle/board.js";
import { legalMoves } from "../../src/puzzle/moves.js";
import { Outbox } from "../../src/web/page/outbox.js";
import { BATCH_MS } from "../../src/web/protocol.js";
import { seededRandom } from "../../test/support/random.js";
import { linkIn, visit } from "../../test/support/web.js";
import type { Rig } from "./rig.js";

const random = seededRandom(23);

/** Wanders on a 4x4 web board. It has the page's own outbox, and sends batches as the page does. */
export class PagePlayer {
  /** Milliseconds from each key to its confirmation. */
  readonly waits: number[] = [];
  /** Whatever the server said, other than that moves are saved. */
  readonly refusals: string[] = [];
  private readonly pressedAt: number[] = [];
  private timer?: NodeJS.Timeout;

  private constructor(
    private readonly address: string,
    private readonly page: Awaited<ReturnType<typeof visit>>,
    private readonly outbox: Outbox,
  ) {
    page.socket.removeAllListeners("message").on("message", (data) => {
      const message = JSON.parse(String(data));
      if (message.type === "saved") this.confirm(message.version);
      else if (message.type !== "caption") this.refusals.push(message.type);
    });
  }

  /** `port` is where the bot listens. */
  static async open(discord: StandIn, port: number): Promise<PagePlayer> {
    const user = discord.user();
    await user.type("/puzzle new size:4 difficulty:hard").answered;
    const link = linkIn(await user.type("/puzzle web").answered);
    const page = await visit(link, { port });
    const { game, serial } = await page.next("game");
    return new PagePlayer(link, page, new Outbox(game, serial));
  }

  get pressed(): number {
    return this.pressedAt.length;
  }

  /** `due` is when the key was meant to go down, so a late benchmark counts against the bot. */
  press(due: number): void {
    const choices = legalMoves(this.outbox.board);
    this.outbox.slide([choices[random(choices.length)]], due - (this.pressedAt.at(-1) ?? due));
    this.pressedAt.push(due);
    if (!this.timer) this.flush();
  }

  /** Opens the game afresh, and gives how many moves it lacks or has too many. A wrong position counts as all. */
  async audit(port: number): Promise<number> {
    const again = await visit(this.address, { port, secret: this.page.secret });
    const { game } = await again.next("game");
    for (const { socket } of [again, this.page]) socket.close();
    return sameBoard(game.board, this.outbox.board) ? Math.abs(game.moveCount - this.pressed) : this.pressed;
  }

  private flush(): void {
    const batch = this.outbox.takeBatch();
    if (batch) this.page.send({ type: "moves", ...batch });
    this.timer = batch && setTimeout(() => this.flush(), BATCH_MS);
  }

  private confirm(version: number): void {
    this.outbox.confirm(version);
    while (this.waits.length < version) this.waits.push(performance.now() - this.pressedAt[this.waits.length]);
    if (!this.timer) this.flush();
  }
}

/** Each presses keys by the clock, confirmed or not, so that a slow bot cannot lighten its own load. */
export async function keepPressing(players: readonly PagePlayer[], perSecond: number, ms: number): Promise<void> {
  const everyMs = 1000 / perSecond / players.length;
  const began = performance.now();
  for (let pressed = 0; pressed * everyMs < ms; await sleep(2)) {
    for (; pressed * everyMs < Math.min(ms, performance.now() - began); pressed++) {
      players[pressed % players.length].press(began + pressed * everyMs);
    }
  }
}

/** A first game of a size may have the solver's tables built or read, which is no part of this load. */
export async function tablesBuilt(rig: Rig): Promise<void> {
  for (let last = -Infinity, now = 0; now - last > 200; await sleep(1000))
    [last, now] = [now, (await rig.usage()).cpuMs];
}
