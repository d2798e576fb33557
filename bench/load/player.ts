import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";
import { formatBoard, restoreBoard } from "../../src/notation/write.js";
import type { Exchange, Message, StandIn, User } from "../../src/playground/stand-in/index.js";
import type { Board } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { after, legalMoves } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { problemScreen } from "../../src/view/screens/problem.js";
import { preferencesOf } from "../../src/view/viewer.js";
import { ARROWS, boardIn, buttonOn } from "../../test/support/chat.js";
import { seededRandom } from "../../test/support/random.js";

const GOAL = namedGoal("standard", { width: 4, height: 4 });
const DIRECTIONS = { U: "up", D: "down", L: "left", R: "right" } as const;
const EVERY_MS = 2_000;
/** A press gets no answer of its own if a newer board has taken its place. */
const PATIENCE_MS = 8_000;
const AT_ONCE = 16;
const { words } = preferencesOf({});
/** These follow a move that was saved. The offer is all that a press gets if its message has just been replaced. */
const NO_REFUSALS = [problemScreen(words, { code: "not-shown" }).text, words.course.offer];
const random = seededRandom(11);

function shows({ attachments, content }: Message, board: Board): boolean {
  const position = formatBoard(board);
  return attachments[0]?.description?.startsWith(`${position} `) ?? content.includes(`${words.position(position)}\n`);
}

function isRefusal({ ephemeral, content }: Message): boolean {
  return ephemeral && !NO_REFUSALS.includes(content);
}

interface Losses {
  readonly lostSent: number;
  readonly lostConfirmed: number;
  /** Games with a move more, or less, than their players think. */
  readonly differing: number;
}

/** Wanders on a random 4x4 board, typing and pressing by turns, and keeps a record of its own to check the bot by. */
export class Player {
  readonly user: User;
  /** The start, and the position after each move sent. */
  private positions = [scramble(GOAL, random)];
  /** How many moves the player has seen on a board. */
  private confirmed = 0;
  /** Where the last move led, if it was never acknowledged. A bot that was killed may have saved it all the same. */
  private inDoubt?: Board;
  private message?: Message;
  private unanswered = 0;

  constructor(discord: StandIn, index: number) {
    this.user = discord.user({ guildId: String(10n ** 17n + BigInt(index)) });
  }

  get sent(): number {
    return this.positions.length - 1;
  }

  async begin(): Promise<Message> {
    this.message = await this.user.type(`/puzzle new board:${formatBoard(this.positions[0])}`).answered;
    return this.message;
  }

  move(): Exchange {
    const board = this.positions[this.sent];
    const choices = legalMoves(board);
    const move = choices[random(choices.length)];
    const next = after(board, [move]);
    const count = this.positions.push(next) - 1;
    const { message: shown, positions } = this;
    const arrow = count % 2 === 0 && shown && buttonOn(shown, ARROWS[DIRECTIONS[move]]);
    const exchange = arrow
      ? this.user.press(shown, arrow.custom_id, { stale: true })
      : this.user.type(`/move ${DIRECTIONS[move]}`);
    // A typed move deletes the old message, so until its own has come there is nothing to press.
    this.message = undefined;
    const takeBack = (inDoubt?: Board): void => {
      // An audit since then has settled this move's fate, and begun a new record.
      if (this.positions !== positions) return;
      positions.length = count;
      this.inDoubt = inDoubt;
      this.message = shown;
    };
    this.unanswered++;
    const answered = exchange.answered
      .finally(() => this.unanswered--)
      .then((message) => {
        if (isRefusal(message)) takeBack();
        else if (count === this.sent && !message.ephemeral) this.message = message;
        if (shows(message, next)) this.confirmed = Math.max(this.confirmed, count);
        return message;
      });
    answered.catch(() => {});
    // A move that was never acknowledged should not have been played.
    exchange.acknowledged.catch(() => takeBack(next));
    return { ...exchange, answered };
  }

  /** A move or, while the last one's fate is unknown, a request that costs the bot as much and changes nothing. */
  act(): Exchange {
    if (this.unanswered === 0) return this.move();
    this.message = undefined;
    return this.user.type("/puzzle show");
  }

  /** Asks the bot where the game stands, and goes on from there. A wrong position counts as every move lost. */
  async audit(): Promise<Losses> {
    this.message = await this.user.type("/puzzle show").answered;
    const count = Number(/([\d,]+) moves?/.exec(this.message.content)?.[1].replace(",", ""));
    const expected = [...this.positions, this.inDoubt][count];
    const kept = expected && shows(this.message, expected) ? count : 0;
    const differing = Number(count !== this.sent || kept !== count);
    const losses = {
      differing,
      lostSent: Math.max(0, this.sent - kept),
      lostConfirmed: Math.max(0, this.confirmed - kept),
    };
    this.positions = [];
    this.positions[count] = restoreBoard(boardIn(this.message));
    this.inDoubt = undefined;
    this.confirmed = count;
    return losses;
  }
}

export async function gather(discord: StandIn, count: number): Promise<Player[]> {
  const players = Array.from({ length: count }, (_, index) => new Player(discord, index));
  await pMap(players, (player) => player.begin(), { concurrency: AT_ONCE });
  return players;
}

export async function auditAll(players: readonly Player[]): Promise<Losses> {
  const total = { lostSent: 0, lostConfirmed: 0, differing: 0 };
  for (const { lostSent, lostConfirmed, differing } of await pMap(players, (player) => player.audit(), {
    concurrency: AT_ONCE,
  })) {
    total.differing += differing;
    total.lostSent += lostSent;
    total.lostConfirmed += lostConfirmed;
  }
  return total;
}

export interface Tally {
  /** Milliseconds to each acknowledgement, and Infinity for one that came too late. */
  readonly waits: number[];
  late: number;
  served: number;
  /** Those of the served that came without their picture. */
  inText: number;
  refused: number;
}

function note(tally: Tally, answer: Message): void {
  tally[isRefusal(answer) ? "refused" : "served"]++;
  if (answer.content.includes(words.tooBusyToDraw)) tally.inText++;
}

/** Each player moves again as soon as it is answered, until `stopped` resolves. Gives the tally as it stands then. */
export async function rush(players: readonly Player[], stopped: Promise<unknown>): Promise<Tally> {
  const tally: Tally = { waits: [], late: 0, served: 0, inText: 0, refused: 0 };
  let running = true;
  const loops = players.map(async (player) => {
    while (running) {
      const { acknowledged, answered } = player.move();
      const { ms } = await acknowledged.catch(() => ({ ms: Infinity }));
      tally.waits.push(ms);
      if (ms === Infinity) tally.late++;
      else note(tally, await answered);
    }
  });
  // A killed bot leaves its last moves unanswered.
  for (const loop of loops) loop.catch(() => {});
  await stopped;
  running = false;
  return { ...tally, waits: [...tally.waits] };
}

/** Each player acts every 2 s by the clock, answered or not, so that a slow bot cannot lighten its own load. */
export async function keepMoving(
  players: readonly Player[],
  stopped: Promise<unknown>,
): Promise<Tally & { msToLastAnswer: number }> {
  const tally = { waits: [] as number[], late: 0, served: 0, inText: 0, refused: 0, msToLastAnswer: 0 };
  const began = performance.now();
  const pending = new Set<Promise<unknown>>();
  const follow = async ({ acknowledged, answered }: Exchange): Promise<void> => {
    const { ms } = await acknowledged.catch(() => ({ ms: Infinity }));
    tally.waits.push(ms);
    const answer = ms < Infinity && (await Promise.race([answered, sleep(PATIENCE_MS, undefined, { ref: false })]));
    if (ms === Infinity) tally.late++;
    if (!answer) return;
    note(tally, answer);
    tally.msToLastAnswer = performance.now() - began;
  };
  let running = true;
  const stopping = stopped.finally(() => {
    running = false;
  });
  for (let sent = 0; running; await sleep(2)) {
    for (; sent < ((performance.now() - began) * players.length) / EVERY_MS; sent++) {
      const following = follow(players[sent % players.length].act()).then(() => pending.delete(following));
      pending.add(following);
    }
  }
  await Promise.all([stopping, ...pending]);
  return tally;
}
