import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { BoardReply, Content, Draw, Reply, Sender } from "../../commands/command.js";
import type { Request } from "../app/request.js";
import { KeyedMutex } from "../runtime/keyed-mutex.js";
import { lines, type Screen } from "../view/screen.js";
import type { Attachments } from "./attachments.js";
import type { CatchUp } from "./catch-up.js";
import { ignoreMissing, isDeadToken, type Responder, type SentMessage } from "./responder.js";

/** A little under the 15 minutes for which an interaction's token works. */
export const TOKEN_LIFE_MS = 15 * 60_000 - 15_000;
/** A reply waits this long for a search that would improve it, then goes out and is edited later. */
const PATIENCE_MS = 400;
/** Discord allows 2,000 characters, and Persian adds a direction mark to each line. */
const MAX_NOTED_LENGTH = 1_950;

/** One request's way back to Discord. */
export interface Parcel {
  readonly request: Request;
  readonly sender: Sender;
  readonly responder: Responder;
  readonly attachments: Attachments;
  /** Its place among all requests, in the order that they were judged. */
  readonly order: number;
  /** A last line for its reply, where the message has room. */
  footnote(): string | undefined;
  /** Takes work that the player is not waiting for. */
  afterwards(work: Promise<unknown>): void;
}

/** The message that shows a game, the request that it was last drawn for, and until when we can edit it. */
type NewestBoard = SentMessage & { readonly key: string; readonly request: Request; readonly until: number };

type Send = (screen: Screen) => Promise<unknown>;

/** Draws and sends replies, so that an older picture never replaces or follows a newer one. */
export class Delivery {
  private readonly games = new KeyedMutex();
  private readonly messages = new KeyedMutex();
  /** For each message, the order of the latest request that draws in it. */
  private readonly latest = new LRUCache<string, number>({ max: 10_000 });
  /** Each game's newest board in each server or DM. Losing one only leaves a message as it is until its next press. */
  private readonly boards = new LRUCache<string, NewestBoard>({ max: 10_000 });

  /** `catchUp` is undefined where there is no web board. */
  constructor(private readonly catchUp?: CatchUp) {}

  /** A game's boards go out in the order of these calls. */
  deliver(parcel: Parcel, { audience, content, board }: Reply): Promise<void> {
    const { request, sender, responder } = parcel;
    const key = (audience === "in-place" && sender.messageKey) || request.key;
    this.claim(key, parcel);
    const send = async (): Promise<void> => {
      const isDrawn = await this.draw(parcel, key, content, (screen) =>
        responder.show(audience, noted(screen, parcel)),
      );
      if (!isDrawn) await responder.acknowledge(audience);
    };
    if (!board) return send();
    const place = placeOf(parcel, board);
    this.watch(place, board.gameId);
    return this.games.run(board.gameId, async () => {
      const newest = this.newestIn(place, parcel);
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
      if (content === board)
        this.boards.set(place, { key, request, until: request.at + TOKEN_LIFE_MS, ...responder.sent() });
      if (newest && newest.key !== key) parcel.afterwards(newest.delete().catch(ignoreGone));
    });
  }

  /** Brings the game's newest board up to date, for a request that is answered elsewhere. */
  keepUp(parcel: Parcel, board: BoardReply): void {
    parcel.afterwards(this.games.run(board.gameId, () => this.redrawNewest(parcel, board)));
  }

  /** A method of its own, so that what it keeps holds no request's parcel. */
  private watch(place: string, gameId: string): void {
    this.catchUp?.watch(place, gameId, (now, redraw) =>
      this.games.run(gameId, async () => {
        const newest = this.boards.peek(place);
        if (!newest || now >= newest.until) return;
        await this.messages
          .run(newest.key, () => redraw(newest.request, newest.edit))
          .catch((error) => {
            this.boards.delete(place);
            ignoreGone(error);
          });
      }),
    );
  }

  private async redrawNewest(parcel: Parcel, board: BoardReply): Promise<void> {
    const place = placeOf(parcel, board);
    const newest = this.newestIn(place, parcel);
    if (!newest) return;
    this.claim(newest.key, parcel);
    const drawn = this.draw(parcel, newest.key, board, newest.edit);
    // Discord blocks a bot that keeps using a message or a token that is gone.
    await drawn.catch(() => this.boards.delete(place));
    parcel.afterwards(drawn.catch(ignoreGone));
  }

  private newestIn(place: string, { request }: Parcel): NewestBoard | undefined {
    const newest = this.boards.get(place);
    return newest && request.at < newest.until ? newest : undefined;
  }

  private claim(key: string, { order }: Parcel): void {
    this.latest.set(key, Math.max(order, this.latest.get(key) ?? 0));
  }

  /** False if a later request has claimed the message: in a burst each press has counted, and the last is drawn. */
  private draw(parcel: Parcel, key: string, content: Content, send: Send): Promise<boolean> {
    const [{ draw }, later] = [content, content.later?.()];
    // Its failure is reported where it is awaited, which may be after it happens.
    later?.catch(() => {});
    return this.messages.run(key, async () => {
      const isOvertaken = (this.latest.get(key) ?? 0) > parcel.order;
      const better = later && !isOvertaken ? await Promise.race([later, sleep(PATIENCE_MS)]) : undefined;
      if (!isOvertaken) await parcel.attachments.send(better ?? draw, send);
      const edit = (next: Draw): Promise<boolean> => this.draw(parcel, key, { draw: next }, send);
      if (later && !better) parcel.afterwards(later.then(edit).catch(ignoreMissing));
      return !isOvertaken;
    });
  }
}

/** An older board is kept up as a courtesy, and its token may run out on the way. */
function ignoreGone(error: unknown): void {
  if (!isDeadToken(error)) ignoreMissing(error);
}

function noted(screen: Screen, { footnote }: Parcel): Screen {
  const note = footnote();
  return note && screen.text.length + note.length < MAX_NOTED_LENGTH
    ? { ...screen, text: lines(screen.text, note) }
    : screen;
}

function placeOf({ request: { serverId }, sender: { inOwnDm } }: Parcel, { gameId }: BoardReply): string {
  return `${gameId} ${serverId ?? (inOwnDm ? "our DM" : "other DMs")}`;
}
