import { postNow, setSchedule, stopPinging, viewSchedule } from "../src/app/daily/schedule.js";
import type { Transaction } from "../src/app/request.js";
import type { Terms } from "../src/modes/schedule.js";
import { type ClockProblem, readTimeOfDay, readZone } from "../src/notation/read/clock.js";
import { fail, ok, type Result } from "../src/puzzle/result.js";
import { cannotPostScreen, scheduleScreen } from "../src/view/screens/schedule.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
import { flagOption, type Options, roleOption, subcommand, suggestedOption, textOption } from "./options.js";

export const DAILY_SUBCOMMAND = subcommand(
  "daily",
  "Post the day's card in this channel, every day. With no option, show what is set",
  textOption("at", "The time of day, such as 09:00 or 18:30; 09:00 unless you say"),
  suggestedOption("timezone", "Where this server's day turns, such as Asia/Tehran; UTC unless you say"),
  roleOption("role", "A role that each card pings"),
  flagOption("enabled", "False stops the cards, and keeps the rest as it is set"),
);

export async function serverDaily(context: Context, serverId: string): Promise<Handled> {
  const { input, sender, tx, viewer } = context;
  const asked = termsIn(input.options);
  if (!asked.ok) return asked;
  const isOn = !input.options.has("enabled") || input.options.flag("enabled");
  if (Object.keys(asked.value).length === 0 && !input.options.has("enabled"))
    return shown(context, serverId, "private");
  const { channelId } = sender;
  if (!isOn) {
    await setSchedule(tx, { serverId, channelId }, asked.value, false);
    return shown(context, serverId, "private");
  }
  const { needs, lacks } = sender.posting();
  if (needs.missing.length > 0) return showing("private", () => cannotPostScreen(viewer, needs));
  const { convention, language, theme } = viewer;
  const here = { channelId, choices: { convention, language, theme }, mayAttach: !lacks.missing.includes("attach") };
  await setSchedule(tx, { serverId, channelId }, { ...asked.value, ...here }, true);
  const model = await viewSchedule(tx, serverId);
  return showing("private", () => scheduleScreen(viewer, model, lacks));
}

/** Only those that were given. */
function termsIn(options: Options): Result<Partial<Terms>, ClockProblem> {
  const [at, timezone, roleId] = ["at", "timezone", "role"].map((name) => options.text(name));
  const minute = at === undefined ? undefined : readTimeOfDay(at);
  if (minute?.ok === false) return minute;
  const zone = timezone === undefined ? undefined : readZone(timezone);
  if (zone?.ok === false) return zone;
  return ok({ ...(minute && { minute: minute.value }), ...(zone && { zone: zone.value }), ...(roleId && { roleId }) });
}

async function shown({ tx, viewer }: Context, serverId: string, audience: "private" | "in-place"): Promise<Handled> {
  const model = await viewSchedule(tx, serverId);
  return showing(audience, () => scheduleScreen(viewer, model));
}

/** The member may have lost their permission since the button was shown. */
function pressed(change: (tx: Transaction, serverId: string) => Promise<void>): (context: Context) => Promise<Handled> {
  return async (context) => {
    const { serverId } = context.tx.request;
    if (serverId === undefined || !context.sender.may.manageServer) return fail({ code: "needs-manage-server" });
    await change(context.tx, serverId);
    return shown(context, serverId, "in-place");
  };
}

export const DAILY_BUTTONS: Command["buttons"] = { "post-now": pressed(postNow), "no-ping": pressed(stopPinging) };
