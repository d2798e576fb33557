import { type APIAllowedMentions, type Client, DiscordAPIError, RESTJSONErrorCodes as Errors } from "discord.js";
import pLimit from "p-limit";
import { type CardModel, readCard, readWinner, type WinnerModel } from "../app/daily/card.js";
import { leaveServer, nextChoreAt, reportChore } from "../app/daily/chores.js";
import type { App } from "../app/request.js";
import { DAILY_SIZES } from "../modes/daily.js";
import type { Chore, DayCard, Report, Schedule } from "../modes/schedule.js";
import { roleMention } from "../view/markup.js";
import { dayCard, playButtonId, replayFiles } from "../view/screens/day-card.js";
import { preferencesOf, type Viewer } from "../view/viewer.js";
import { DEFAULT_FILE_BYTES, isRefusedUpload } from "./attachments.js";
import { Channels, refusalIn } from "./channels.js";
import type { Logger } from "./log.js";
import { hasCode } from "./responder.js";

/** Discord knows a nonce again for "a few minutes". Past this we do not count on that. */
const NONCE_MS = 90_000;
/** Our clock may be this far ahead of Discord's. */
const SKEW_MS = 60_000;
const RETRY_MS = { outage: 15_000, barred: 10 * 60_000 };
/** With more cards than this waiting, replays would take the processor from players, so each gets a button instead. */
const RUSH = 20;
const NOBODY: APIAllowedMentions = { parse: [] };

type Post = Chore & { kind: "post" };
type Edit = Chore & { kind: "edit" };

/** Does one chore for a server's card of the day, and says how that went. */
export class DayCards {
  private readonly drawing = pLimit(1);
  private unfinished = 0;

  constructor(
    private readonly app: App,
    private readonly client: Client,
    private readonly log: Logger,
    private readonly hasWeb: boolean,
  ) {}

  /** It gives nothing if the bot has left the server, whose schedule is then gone. */
  async do(chore: Chore): Promise<Report | undefined> {
    const channels = new Channels(this.client.rest);
    const { serverId } = chore.schedule;
    this.unfinished++;
    try {
      if (chore.kind === "post") return await this.post(channels, chore);
      if (chore.kind === "edit") return await this.edit(channels, chore);
      if (await channels.isInServer(serverId)) return { kind: "still-there" };
    } catch (error) {
      const report = this.reportOf(chore, error);
      const mayHaveLeft = hasCode(error, Errors.MissingAccess, Errors.UnknownChannel, Errors.UnknownGuild);
      if (!mayHaveLeft || (await channels.isInServer(serverId).catch(() => true))) return report;
    } finally {
      this.unfinished--;
    }
    await leaveServer(this.app, serverId);
    return undefined;
  }

  private reportOf({ kind }: Chore, error: unknown): Report {
    const refusal = refusalIn(error);
    if (!refusal) {
      // Each 401 and 403 counts toward a block of the machine's address.
      const isBarred = error instanceof DiscordAPIError && [401, 403].includes(error.status);
      const waitMs = isBarred ? RETRY_MS.barred : RETRY_MS.outage;
      this.log.warn({ err: error, kind }, `A card of the day failed; trying again in ${waitMs / 1000} s`);
      return { kind: "failed", waitMs };
    }
    if (kind === "check") return { kind: "still-there" };
    // A thread that has fallen asleep takes no edit, but tomorrow's post wakes it.
    const isOnlyThisCard = refusal === "refused" || hasCode(error, Errors.InvalidActionOnArchivedThread);
    if (kind === "edit" && isOnlyThisCard) return { kind: "card-gone" };
    if (refusal === "refused") this.log.warn({ err: error }, "Discord refused a card of the day");
    return { kind: "refused", refusal };
  }

  private async post(channels: Channels, chore: Post): Promise<Report> {
    const { day, channelId, triedAt = 0 } = chore.card;
    const isRecent = this.app.now() - triedAt < NONCE_MS && channelId === chore.schedule.channelId;
    if (!chore.isRepeat || isRecent) return { kind: "posted", card: await this.send(channels, chore, true) };
    const botId = this.client.user?.id ?? "";
    const earlier = await channels.find(channelId, botId, playButtonId(DAILY_SIZES[0], day), triedAt - SKEW_MS);
    if (typeof earlier === "object") return { kind: "posted", card: { day, channelId, messageId: earlier.id } };
    await reportChore(this.app, chore, { kind: "trying-again" });
    // Where nothing can tell, a second card is better than none, but nobody is pinged twice.
    return { kind: "posted", card: await this.send(channels, chore, earlier === "absent") };
  }

  private async send(channels: Channels, chore: Post, mayPing: boolean): Promise<DayCard> {
    const { schedule, isRepeat } = chore;
    const { day } = chore.card;
    const { serverId, channelId } = schedule;
    const viewer = this.viewerOf(schedule);
    const model = await readCard(this.app, schedule, day);
    const nonce = `${BigInt(serverId).toString(36)}-${day}`;
    const pings = mayPing && !model.idleDays ? pingsOf(schedule) : NOBODY;
    const ping = pingIn(schedule);
    // A repeat may be answered with the first try's message, and we could not tell whose replay that holds.
    const winner =
      schedule.mayAttach && !isRepeat && !(await this.isRush()) ? await this.winnerOn(schedule, model) : undefined;
    const files = winner ? await this.drawing(() => replayFiles(viewer, winner)) : [];
    let mayLackPermission = false;
    if (winner && files.length > 0) {
      const screen = { ...dayCard(viewer, model, { ping, replayed: winner.board }), files };
      try {
        return {
          day,
          channelId,
          messageId: await channels.post(channelId, screen, nonce, pings),
          replayId: winner.gameId,
        };
      } catch (error) {
        mayLackPermission = hasCode(error, Errors.MissingPermissions);
        if (!mayLackPermission && !isRefusedUpload(error)) throw error;
      }
    }
    const messageId = await channels.post(channelId, dayCard(viewer, model, { ping }), nonce, pings);
    if (mayLackPermission) await reportChore(this.app, chore, { kind: "may-not-attach" });
    return { day, channelId, messageId };
  }

  private async edit(channels: Channels, { schedule, card, messageId }: Edit): Promise<Report> {
    const model = await readCard(this.app, schedule, card.day);
    const winner = card.replayId === undefined ? undefined : await this.winnerOn(schedule, model);
    // The replay goes if its player has deleted their data, or a new zone has opened its day again.
    const kept = winner?.gameId === card.replayId ? winner : undefined;
    const screen = dayCard(this.viewerOf(schedule), model, { ping: pingIn(schedule), replayed: kept?.board });
    await channels.edit(card.channelId, messageId, { ...screen, keepsFiles: kept !== undefined });
    return { kind: "edited", replayId: kept?.gameId };
  }

  private async isRush(): Promise<boolean> {
    return this.unfinished > RUSH || (await nextChoreAt(this.app, RUSH - this.unfinished)) <= this.app.now();
  }

  /** Yesterday's, of the first size that had one, if their replay spoils nothing. */
  private async winnerOn({ serverId }: Schedule, { day, sizes }: CardModel): Promise<WinnerModel | undefined> {
    const won = sizes.find(({ yesterday }) => yesterday.length > 0);
    const winner = won && (await readWinner(this.app, serverId, day - 1, won.size, this.app.now()));
    return winner?.ok ? winner.value : undefined;
  }

  private viewerOf({ choices }: Schedule): Viewer {
    const nothing = async (): Promise<undefined> => undefined;
    const anyone = { playerId: "cards", name: "", photosBarred: true, loadPhoto: nothing, loadLink: nothing };
    const world = { now: this.app.now(), maxFileBytes: DEFAULT_FILE_BYTES, hasWeb: this.hasWeb };
    return { ...anyone, ...world, ...preferencesOf(choices) };
  }
}

function pingIn({ roleId, serverId }: Schedule): string | undefined {
  return roleId && roleMention(roleId, serverId);
}

function pingsOf({ roleId, serverId }: Schedule): APIAllowedMentions {
  if (roleId === undefined) return NOBODY;
  return roleId === serverId ? ({ parse: ["everyone"] } as APIAllowedMentions) : { parse: [], roles: [roleId] };
}
