import type { ScheduleModel } from "../../app/daily/schedule.js";
import type { Schedule } from "../../modes/schedule.js";
import { formatTimeOfDay } from "../../notation/write.js";
import { buttonId } from "../buttons.js";
import { channelMention, roleMention, small, timestamp } from "../markup.js";
import { lines, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";

/** What a card needs of the bot in its channel. `member` is being in the server at all. */
export type Need = "member" | "view" | "send" | "send-in-threads";

/** What the card will have to do without. */
export type Lack = "attach" | "history" | "ping";

export interface Shortfall<Kind> {
  readonly missing: readonly Kind[];
  /** It gives the bot what it is missing, throughout the server. */
  readonly grantUrl: string;
}

export function cannotPostScreen({ words }: Viewer, { missing, grantUrl }: Shortfall<Need>): Screen {
  const { schedule } = words.daily;
  const permissions = missing.filter((need) => need !== "member");
  const text = missing.includes("member") ? schedule.notMember(grantUrl) : schedule.cannotPost(permissions, grantUrl);
  return { text };
}

export function scheduleScreen(viewer: Viewer, model: ScheduleModel, lacks?: Shortfall<Lack>): Screen {
  const { plain, daily } = viewer.words;
  const words = daily.schedule;
  const { schedule } = model;
  if (!schedule) return { text: words.unset };
  const { halt, roleId, serverId, zone, minute } = schedule;
  const channel = plain(channelMention(schedule.channelId));
  const text = lines(
    halt ? words.halted[halt](channel) : nextCard(viewer, schedule),
    words.terms(channel, plain(formatTimeOfDay(minute)), plain(zone)),
    roleId ? words.pings(plain(roleMention(roleId, serverId))) : words.pingsNobody,
    model.isTodayClosed && words.todayClosed,
    ...(lacks?.missing ?? []).map((lack) => `⚠️ ${words.lacks[lack]}`),
    lacks && lacks.missing.length > 0 && words.grant(lacks.grantUrl),
    small(words.change),
  );
  const rows = row(
    model.mayPostNow && { id: buttonId("post-now", {}), label: daily.buttons.postNow, style: "primary" },
    roleId !== undefined && { id: buttonId("no-ping", {}), label: daily.buttons.noPing },
  );
  return { text, rows };
}

function nextCard({ words, now }: Viewer, { dueAt }: Schedule): string {
  const { schedule } = words.daily;
  return dueAt <= now
    ? schedule.onItsWay(timestamp(now, "f"))
    : schedule.next(timestamp(dueAt, "f"), timestamp(dueAt, "R"));
}
