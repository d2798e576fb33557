import type { DailyProblem } from "../../../app/problems.js";
import type { Halt } from "../../../modes/schedule.js";
import type { ClockProblem } from "../../../notation/read/clock.js";
import { timestamp } from "../../markup.js";
import type { ProblemWords } from "../../problems.js";
import { count, number } from "./phrases.js";

/** As Discord's settings name them. */
export const PERMISSIONS = {
  view: "View Channel",
  send: "Send Messages",
  "send-in-threads": "Send Messages in Threads",
};

const AGAIN = "`/server daily enabled:true`";

export const daily = {
  par: (moves: number): string => `Par: ${number(moves)}`,
  againstPar: (moves: number, par: number): string =>
    moves === par
      ? `Level with par (${number(par)})`
      : `${number(Math.abs(moves - par))} ${moves < par ? "under" : "over"} par (${number(par)})`,
  late: "Its day is over, so it is not ranked.",
  onCard: "Your result will show on this server's card.",
  anotherTry: "another try",
  triesUntil: (time: string): string => `You may try again for fewer moves until ${time}. A review ends that.`,
  helpedTry: "You have had help with this board, so this try is not ranked.",
  best: (moves: number): string => `Your best: ${count(moves, "move")}`,
  shortest: "No solution is shorter.",
  bestTries: (size: string): string => `Best tries, ${size}`,
  midnight: (zone: string): string => `Days end at midnight ${zone}.`,
  buttons: {
    tryAgain: "Try again",
    play: (size: string): string => `Play ${size}`,
    winner: (size: string): string => `Yesterday's winning ${size}`,
    postNow: "Post today's card now",
    noPing: "Ping nobody",
  },
  card: {
    title: (day: string): string => `The daily, ${day}`,
    streak: (days: number): string => `This server's streak: ${count(days, "day")}`,
    yesterday: (size: string): string => `Yesterday's ${size}`,
    lastWeek: (size: string, name: string): string => `Last week's ${size} winner: ${name}`,
    today: (size: string): string => `Today's ${size}`,
    others: (names: readonly string[]): string => `Then ${names.join(", ")}`,
    more: (players: number): string => `And ${number(players)} more`,
    helped: (players: number): string => `${number(players)} finished with help`,
    tries: (bests: readonly [name: string, moves: number][]): string =>
      `Best tries: ${bests.map(([name, moves]) => `${name} (${number(moves)})`).join(", ")}`,
    nobodyYet: "Nobody has finished today's board yet.",
    rules: (time: string, wait: string): string =>
      `You play in private. Your result shows here, and the winner's moves tomorrow. Fewest moves, then time. Final at ${time}, ${wait}.`,
    replay: (size: string): string => `The replay is of yesterday's winning ${size}.`,
    pausing: (days: number): string =>
      `Nobody here has played the daily for ${days} days, so its cards pause. They come back as soon as someone plays.`,
  },
  schedule: {
    unset:
      "No card of the day is set, and this server's day turns at midnight UTC. To have one here every day: `/server daily at:09:00 timezone:Europe/London`",
    next: (time: string, wait: string): string => `📅 The next card comes on ${time}, ${wait}.`,
    onItsWay: (time: string): string => `📅 Today's card comes now, on ${time}.`,
    terms: (channel: string, at: string, zone: string): string =>
      `Set for ${channel} at ${at} ${zone}. This server's day turns at midnight there.`,
    pings: (role: string): string => `It pings ${role}.`,
    pingsNobody: "It pings nobody.",
    todayClosed: "Today's date had already ended here in the earlier zone, so its rankings stay as they were.",
    halted: {
      off: () => `The cards are off. ${AGAIN} turns them on.`,
      paused: () =>
        `The cards are paused, since nobody has played. They come back when someone does, or with ${AGAIN}.`,
      "channel-gone": () => `⚠️ The cards have stopped, since their channel was deleted. Run ${AGAIN} in another.`,
      "channel-shut": (channel) =>
        `⚠️ The cards have stopped, since ${channel} is shut to me: I lost the permission to view it or to post there, or it is a closed thread. Mend that, and run ${AGAIN} there or in another channel.`,
      refused: (channel) =>
        `⚠️ The cards have stopped, since Discord refused one in ${channel}. Look at the server's AutoMod rules, then run ${AGAIN}.`,
    } as Record<Halt, (channel: string) => string>,
    change: "`/server daily` with any option changes that, and moves the cards to the channel where you run it.",
    cannotPost: (missing: readonly (keyof typeof PERMISSIONS)[], url: string): string =>
      `I cannot post in this channel without ${missing.map((each) => `**${PERMISSIONS[each]}**`).join(" and ")}, so nothing was changed. [Grant it](<${url}>), then run this again. If this channel has permissions of its own, allow me there too.`,
    notMember: (url: string): string =>
      `I am installed to your account but not to this server, so I lack **View Channel** and **Send Messages** here, and nothing was changed. [Add me to the server](<${url}>), then run this again.`,
    lacks: {
      attach: "Without **Attach Files**, a card has a button for the winner's replay in place of the animation.",
      history: "Without **Read Message History**, I may post a card twice after a crash.",
      ping: "That role is not notified unless it may be mentioned by anyone, or I have **Mention Everyone**.",
    },
    grant: (url: string): string => `[Grant what is missing](<${url}>), then run ${AGAIN}.`,
  },
};

const TIME_FAULTS = {
  form: "is not a time of day",
  hour: "is no time of day: hours run from 0 to 23, or from 1 to 12 with am or pm",
  minute: "is no time of day: minutes run from 00 to 59",
};

export const dailyProblems: Pick<ProblemWords, (ClockProblem | DailyProblem)["code"]> = {
  "bad-time": ({ token, why }, literal) =>
    `${literal(token)} ${TIME_FAULTS[why]}. Write it as \`HH:MM\`, such as \`at:09:00\` or \`at:18:30\`.`,
  "bad-zone": ({ token, isAmbiguous, like = "America/New_York" }, literal) =>
    `${literal(token)} ${isAmbiguous ? "does not say where you are, or when your clocks change" : "is not a time zone that I know"}. Type a large city near you and pick its zone from the list, such as \`timezone:${like}\`.`,
  "replay-sealed": ({ until }) =>
    `That board can still be played for a rank in another time zone. Its replay opens at ${timestamp(until, "t")}, ${timestamp(until, "R")}.`,
  "winner-gone": () => "That day's winning game is no longer stored. `/daily` deals today's board.",
};
