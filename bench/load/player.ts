import { formatBoard } from "../../src/notation/write.js";
import type { Exchange, Message, StandIn, User } from "../../src/playground/stand-in/index.js";
import type { Board } from "../../src/puzzle/board.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { after, legalMoves } from "../../src/puzzle/moves.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { MOVE_COMMANDS } from "../../src/view/screens/hint.js";
import { seededRandom } from "../../test/support/random.js";

const GOAL = namedGoal("standard", { width: 4, height: 4 });
const random = seededRandom(11);

export function shows({ attachments }: Message, board: Board): boolean {
  return attachments[0]?.description?.startsWith(`${formatBoard(board)} `) ?? false;
}

/** Wanders on a random 4x4 board, typing and pressing by turns, and keeps a record of its own to check the bot by. */
export class Player {
  readonly user: User;
  /** The start, and the position after each move sent. */
  private positions = [scramble(GOAL, random)];
  /** How many moves the player has seen on a board. */
  private confirmed = 0;
  private message?: Message;
  private gameId = "";

  constructor(discord: StandIn, index: number) {
    this.user = discord.user({ guildId: String(10n ** 17n + BigInt(index)) });
  }

  get sent(): number {
    return this.positions.length - 1;
  }

  async begin(): Promise<Message> {
    const exchange = this.user.type(`/puzzle new board:${formatBoard(this.positions[0])}`);
    this.gameId = exchange.id;
    this.message = await exchange.answered;
    return this.message;
  }

  move(): Exchange {
    const board = this.positions[this.sent];
    const choices = legalMoves(board);
    const move = choices[random(choices.length)];
    const next = after(board, [move]);
    const count = this.positions.push(next) - 1;
    const exchange =
      count % 2 === 0 && this.message
        ? this.user.press(this.message, `arrow:${this.gameId}:${move}`, { stale: true })
        : this.user.type(`/move ${MOVE_COMMANDS[move]}`);
    // A typed move deletes the old message, so until its own has come there is nothing to press.
    this.message = undefined;
    const answered = exchange.answered.then((message) => {
      if (count === this.sent) this.message = message;
      if (shows(message, next)) this.confirmed = Math.max(this.confirmed, count);
      return message;
    });
    answered.catch(() => {});
    return { ...exchange, answered };
  }

  /** Asks the bot where the game stands, and goes on from there. A wrong position counts as every move lost. */
  async audit(): Promise<{ lostSent: number; lostConfirmed: number }> {
    this.message = await this.user.type("/puzzle show").answered;
    const count = Number(/([\d,]+) moves?/.exec(this.message.content)?.[1].replace(",", ""));
    const kept = this.positions[count] && shows(this.message, this.positions[count]) ? count : 0;
    const losses = { lostSent: this.sent - kept, lostConfirmed: Math.max(0, this.confirmed - kept) };
    this.positions = this.positions.slice(0, kept + 1);
    this.confirmed = kept;
    return losses;
  }
}

export async function gather(discord: StandIn, count: number): Promise<Player[]> {
  const players = Array.from({ length: count }, (_, index) => new Player(discord, index));
  for (const player of players) await player.begin();
  return players;
}

export async function auditAll(players: readonly Player[]): Promise<{ lostSent: number; lostConfirmed: number }> {
  const total = { lostSent: 0, lostConfirmed: 0 };
  for (const player of players) {
    const { lostSent, lostConfirmed } = await player.audit();
    total.lostSent += lostSent;
    total.lostConfirmed += lostConfirmed;
  }
  return total;
}

/** Each player moves again as soon as it is answered, until `stopped` resolves. Gives the moves answered by then. */
export async function rush(players: readonly Player[], stopped: Promise<unknown>): Promise<number> {
  let [answered, running] = [0, true];
  const loops = players.map(async (player) => {
    for (; running; answered++) await player.move().answered;
  });
  // A killed bot leaves its last moves unanswered.
  for (const loop of loops) loop.catch(() => {});
  await stopped;
  running = false;
  return answered;
}
