import type { TogetherProblem } from "../../../app/problems.js";
import type { Convention } from "../../../puzzle/moves.js";
import type { ProblemWords } from "../../problems.js";
import { count, number } from "./phrases.js";

const KINDS = { race: "races", quiz: "quizzes" };

export const race = {
  title: (size: string): string => `Race ${size}`,
  duel: (size: string): string => `Duel ${size}`,
  challenge: (opener: string, opponent: string): string =>
    `${opener} challenges ${opponent}. Each presses 🏁 when ready.`,
  versus: (opener: string, opponent: string): string => `${opener} against ${opponent}`,
  rules: {
    fastest: "**Fastest wins.** 🏁 gives you the board in private, and your own clock starts when it appears.",
    fewest: "**Fewest moves wins.** 🏁 gives you the board in private. You may try again, and your best counts.",
  },
  wonBy: { fastest: "Fastest wins", fewest: "Fewest moves wins" },
  closes: (time: string, wait: string): string => `Closes at ${time}, ${wait}.`,
  closesEarly: "It closes sooner if both are done.",
  noHelp: "Everyone gets the same board. A hint or the solver's help with it leaves you unranked.",
  unseen: "Nobody else can see this card. Play in a server that has added the bot, or that allows external apps.",
  tooEasy: "This board is too easy for a win to count on `/leaderboard`.",
  alone: "Only one saw the board, so this win does not count on `/leaderboard`.",
  nobody: "Nobody has joined.",
  count: {
    ranked: (racers: number): string => `${number(racers)} finished`,
    racing: (racers: number): string => `${number(racers)} racing`,
    helped: (racers: number): string => `${number(racers)} had help`,
    gaveUp: (racers: number): string => `${number(racers)} gave up`,
    unfinished: (racers: number): string => `${number(racers)} ran out of time`,
  },
  you: {
    racing: "You have no finish yet, and can still get one.",
    helped: "You had help, so you get no new rank in this race.",
    gaveUp: "You gave up, so you have no place in this race.",
    unfinished: "You did not finish before the close.",
    void: "The duel did not take place, so you neither won nor lost.",
  },
  soFar: "so far",
  closed: "closed",
  off: {
    declined: (name = "The opponent"): string => `${name} declined this duel, so it is off.`,
    withdrawn: (name = "The challenger"): string => `${name} withdrew this challenge.`,
    unanswered: "The challenge was not accepted in time, so there was no duel.",
    calledOff: "This duel is off: it was declined or withdrawn.",
    cancelled: "Its opener cancelled this race.",
  },
  winnerLeft: "The winner has since deleted their data. The win passes to nobody.",
  onPage: "🎮 was played on the web board.",
  afterReplay:
    "No solution is shorter, but the winner's moves were public by then, so it does not count as an optimal game.",
  playingOnOff: "The duel is off. You can still finish the board, unranked.",
  ended: "You ended this attempt.",
  noWinner: "There was no unhelped finish before the close, so nobody won.",
  bound: (moves: number): string => `No solution is shorter than ${count(moves, "move")}. The optimum is not proven.`,
  overOptimal: (extra: number): string => (extra === 0 ? "optimal" : `${number(extra)} over`),
  overBound: (extra: number): string => `${number(extra)} over the bound`,
  replay: "The winner's replay:",
  winningMoves: (letters?: string): string =>
    letters ? `The winner's moves: ${letters}` : "The winner's moves are attached.",
  playingOn: "The race has closed. You can still finish the board, unranked.",
  late: "That came after the close, so it is not ranked.",
  mayRetry: "You gave up this attempt. 🏁 begins another, until the race closes.",
  placeSoFar: (place: number): string => `You are in place ${number(place)} so far.`,
  place: (place: number): string => `You took place ${number(place)}.`,
  reviewLater: "Review and replay open then.",
  buttons: {
    join: "Join",
    accept: "Accept",
    play: "Play",
    again: "Try again",
    standings: "Standings",
    decline: "Decline",
    challengerPlays: "Challenger: play",
    withdraw: "Challenger: withdraw",
    cancel: "Cancel",
    rematch: "Rematch",
  },
  leaderboard: {
    title: (days: number): string => `Race wins, the last ${count(days, "day")}`,
    wins: (wins: number): string => count(wins, "win"),
    empty: "No wins yet. `/race` opens a race.",
    rule: "A win takes an unhelped finish, on a board no easier than a medium 3x3, in a race where at least two saw the board.",
  },
};

export const quiz = {
  question: (size: string): string => `Quiz ${size}: which move starts a shortest path?`,
  arrows: {
    blank: "For everyone here, an arrow moves the blank, and names the tile that it swaps with.",
    tile: "For everyone here, an arrow moves the tile that it names into the blank.",
  } as Record<Convention, string>,
  answers: (answers: number): string => (answers === 0 ? "No answers yet." : `${count(answers, "answer")} so far.`),
  reveals: (time: string, wait: string, opener?: string): string =>
    `You get one try. Revealed at ${time}, ${wait}${opener ? `, or when ${opener} presses 📊` : ""}.`,
  right: (tile: number): string => `Right! Tile ${tile} starts a shortest path.`,
  wrong: (tile: number): string => `Not this time: tile ${tile} leads away from the goal.`,
  noHelp: "Asking the solver about this board voids your answer, also one given already.",
  void: "You asked the solver about this board, or one next to it, so your answer is void.",
  answeredAlready: "You have answered already, and your first answer stands.",
  after: (tile: number, distance: number): string => `Tile ${tile} leaves ${count(distance, "move")}`,
  yours: "your answer",
  votes: (answers: number): string => count(answers, "answer"),
  trap: (tile: number): string =>
    `Tile ${tile} looks good, since it goes toward its home. Yet it costs two extra moves.`,
  score: (right: number, all: number, names: readonly string[], more: number): string => {
    if (all === 0) return "No answers counted.";
    const who = [...names, ...(more > 0 ? [`and ${number(more)} more`] : [])].join(", ");
    return `**${number(right)} of ${number(all)} right**${who && `: ${who}`}`;
  },
  voided: (answers: number): string => `${count(answers, "answer")} void, for asking the solver.`,
  next: "Next quiz",
};

export const server = {
  photosAllowed: "Photo boards may be shown in this server.",
  photosBarred:
    "Photo boards are now kept out of this server: new photos are refused, and games begun elsewhere show numbers. Messages already posted stay as they are.",
  photoHidden: "This server does not allow photos, so the tiles show numbers.",
  removePhoto: "Remove photo",
};

export const togetherProblems: Pick<ProblemWords, TogetherProblem["code"]> = {
  "too-many-opened": ({ kind, limit }) =>
    `You have ${limit} ${KINDS[kind]} open, which is the limit. Open another when one of them has closed.`,
  "channel-full": ({ kind, limit }) =>
    `This channel has ${limit} ${KINDS[kind]} open, which is the limit. Join one of those, or use another channel.`,
  "round-gone": () => "That card is too old, and is no longer stored. `/race` or `/quiz` opens a new one.",
  "next-is-open": () => "Someone has opened the next one already. Its card is further down the channel.",
  "race-closed": () => "That race has closed. `/race` opens another.",
  "race-still-open": () => "Reviews and replays of a race's board open when the race closes. Ask again then.",
  "not-your-duel": () => "That duel is between two other people. `/race` opens a race of your own.",
  "one-attempt": () => "You have had this race's one attempt. 📊 shows the standings, and `/race` opens another.",
  "no-attempts-left": ({ limit }) => `You have had this race's ${count(limit, "attempt")}. Your best one stands.`,
  "cannot-call-off": () =>
    "Its opener can call it off until anyone has seen the board, and an opponent until they have accepted. A racer gives up with `/puzzle quit`.",
  "bad-opponent": () => "A duel takes another person: not you, and not a bot. Name one in `/race opponent`.",
  "opponent-left": () =>
    "The other player has deleted their data, so I no longer know who it was. Name them in `/race opponent`.",
  "duel-unseen": () =>
    "Nobody else can see a card here, so your opponent could not accept. Challenge them in a server that has added the bot, or that allows external apps.",
  "quiz-size": () => "A quiz takes a board of up to 4x4, where every distance can be proven. Give a smaller `size`.",
  "quiz-closed": () => "That quiz has closed, so your answer did not count. `/quiz` asks another.",
  "not-an-option": () => "No tile can move that way. Answer with an arrow that has a number.",
  "photos-barred": () =>
    "This server does not allow photo boards. Leave out `picture`, or play it in a DM with the bot.",
  "needs-manage-server": () =>
    "That takes the Manage Server permission, in the server that it is for. Ask one of its admins.",
  "not-your-photo": () => "Only the board's player, or a member with Manage Messages, can take its photo off.",
};
