import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { BoardReply, Content, Draw, Reply } from "../../commands/command.js";
import type { Actor } from "../modes/mode.js";
import { KeyedMutex } from "../runtime/keyed-mutex.js";
import { lines, type Screen } from "../view/screen.js";
import { ignoreMissing, type Responder, type SentMessage } from "./responder.js";

/** A little under the 15 minutes for which an interaction's token works. */
const TOKEN_LIFE_MS = 14 * 60_000;
/** A reply waits this long for a search that would improve it, then goes out and is edited later. */
const PATIENCE_MS = 400;
/** Discord allows 2,000 characters, and Persian adds a direction mark to each line. */
const MAX_NOTED_LENGTH = 1_950;

/** One request's way back to Discord. */
export interface Parcel {
  readonly actor: Actor;
  readonly responder: Responder;
  /** Its place among all requests, in the order that they were judged. */
  readonly order: number;
  /** A last line for its reply, where the message has room. */
  footnote(): string | undefined;
  /** Takes work that the player is not waiting for. */
  afterwards(work: Promise<unknown>): void;
}

type Send = (screen: Screen) => Promise<unknown>;

/** Draws and sends replies, so that an older picture never replaces or follows a newer one. */
export class Delivery {
  private readonly games = new KeyedMutex();
  private readonly messages = new KeyedMutex();
  /** For each message, the order of the latest request that draws in it. */
  private readonly latest = new LRUCache<string, number>({ max: 10_000 });
  /** Each game's newest board in each server or DM. Losing one only leaves a message as it is until its next press. */
  private readonly boards = new LRUCache<string, SentMessage & { key: string }>({ max: 10_000, ttl: TOKEN_LIFE_MS });

  /** A game's boards go out in the order of these calls. */
  deliver(parcel: Parcel, { audience, content, board }: Reply): Promise<void> {
    const { actor, responder } = parcel;
    const key = (audience === "in-place" && actor.messageKey) || actor.requestId;
    this.claim(key, parcel);
    const send = async (): Promise<void> => {
      const isDrawn = await this.draw(parcel, key, content, (screen) =>
        responder.show(audience, noted(screen, parcel)),
      );
      if (!isDrawn) await responder.acknowledge(audience);
    };
    if (!board) return send();
    const place = placeOf(actor, board);
    return this.games.run(board.gameId, async () => {
      const newest = this.boards.get(place);
      if (audience === "in-place" && newest && newest.key !== key) {
        // We may have deleted the pressed message ourselves, on posting the newer one.
        const pressed = send().catch((error) => {
          ignoreMissing(error);
          return responder.acknowledge(audience);
        });
        await Promise.all([pressed, this.redrawNewest(parcel, board)]);
        return;
      }
      await send();
      // A press brings a fresh token for its message.
      if (content === board) this.boards.set(place, { key, ...responder.sent() });
      if (newest && newest.key !== key) parcel.afterwards(newest.delete().catch(ignoreMissing));
    });
  }

  /** Brings the game's newest board up to date, for a request that is answered elsewhere. */
  keepUp(parcel: Parcel, board: BoardReply): void {
    parcel.afterwards(this.games.run(board.gameId, () => this.redrawNewest(parcel, board)));
  }

  private async redrawNewest(parcel: Parcel, board: BoardReply): Promise<void> {
    const place = placeOf(parcel.actor, board);
    const newest = this.boards.get(place);
    if (!newest) return;
    this.claim(newest.key, parcel);
    const drawn = this.draw(parcel, newest.key, board, newest.edit);
    // Discord blocks a bot that keeps using a message or a token that is gone.
    await drawn.catch(() => this.boards.delete(place));
    parcel.afterwards(drawn.catch(ignoreMissing));
  }

  private claim(key: string, { order }: Parcel): void {
    this.latest.set(key, Math.max(order, this.latest.get(key) ?? 0));
  }

  /** False if a later request has claimed the message: in a burst each press has counted, and the last is drawn. */
  private draw(parcel: Parcel, key: string, { draw, later }: Content, send: Send): Promise<boolean> {
    return this.messages.run(key, async () => {
      const isOvertaken = (this.latest.get(key) ?? 0) > parcel.order;
      const better = later && !isOvertaken ? await Promise.race([later, sleep(PATIENCE_MS)]) : undefined;
      if (!isOvertaken) await send(await (better ?? draw)());
      const edit = (next: Draw): Promise<boolean> => this.draw(parcel, key, { draw: next }, send);
      if (later && !better) parcel.afterwards(later.then(edit).catch(ignoreMissing));
      return !isOvertaken;
    });
  }
}

function noted(screen: Screen, { footnote }: Parcel): Screen {
  const note = footnote();
  return note && screen.text.length + note.length < MAX_NOTED_LENGTH
    ? { ...screen, text: lines(screen.text, note) }
    : screen;
}

function placeOf({ guildId, inOwnDm }: Actor, { gameId }: BoardReply): string {
  return `${gameId} ${guildId ?? (inOwnDm ? "our DM" : "other DMs")}`;
}
