import { callOff, joinRace, openRace, openRematch } from "../src/app/races.js";
import { findRound } from "../src/app/rounds.js";
import { type RaceModel, raceModel } from "../src/app/standings.js";
import { RACE_MINUTES, RACE_RULES, type Race } from "../src/modes/race.js";
import { readSize } from "../src/notation/read/index.js";
import { fail } from "../src/puzzle/result.js";
import { DIFFICULTIES } from "../src/solver/types.js";
import type { Fields } from "../src/view/buttons.js";
import { raceCard, standingsScreen } from "../src/view/screens/race.js";
import { newBoard } from "./board.js";
import { besideCard, type CardKind, cardOf, onlyCard, postCard, venueOf } from "./card.js";
import { type Card, type Command, type Context, type Handled, showing } from "./command.js";
import { choiceOption, integerOption, SIZE, userOption } from "./options.js";

const CARD: CardKind<RaceModel> = { read: raceModel, screen: raceCard };

export const race: Command = {
  definition: {
    name: "race",
    description: "Race the channel, or one opponent, on the same board",
    options: [
      SIZE,
      choiceOption("difficulty", "How far the board is from its goal; medium unless you say", DIFFICULTIES),
      choiceOption("rules", "What wins: the fastest time (unless you say), or the fewest moves", RACE_RULES),
      integerOption(
        "minutes",
        `How long it stays open; ${RACE_MINUTES.usual} unless you say, and up to a week`,
        RACE_MINUTES.most,
      ),
      userOption("opponent", "Challenge one person to a duel"),
    ],
  },
  usuallyPublic: true,
  costly: ({ press }) => press === undefined || press.name === "rematch",
  run,
  buttons: { join: onRace(join), standings: onRace(standings), "call-off": onRace(withdraw), rematch: onRace(rematch) },
  once: ["rematch"],
};

async function run(context: Context): Promise<Handled> {
  const { options } = context.request;
  const size = readSize(options.text("size") ?? "3");
  if (!size.ok) return size;
  const opponent = options.person("opponent");
  if (opponent?.isBot) return fail({ code: "bad-opponent" });
  const opening = await openRace(context.turn, venueOf(context), {
    size: size.value,
    difficulty: options.choice("difficulty", DIFFICULTIES) ?? "medium",
    rules: options.choice("rules", RACE_RULES) ?? "fastest",
    minutes: options.integer("minutes") ?? RACE_MINUTES.usual,
    opponentId: opponent?.id,
  });
  return postCard(context, CARD, opening);
}

type RaceHandler = (context: Context, race: Race, card: Card, page?: number) => Promise<Handled>;

function onRace(handle: RaceHandler): (context: Context, fields: Fields<"standings">) => Promise<Handled> {
  return async (context, { raceId, page }) => {
    const found = await findRound(context.turn, "race", raceId);
    return found.ok ? handle(context, found.value, cardOf(context, CARD, found.value), page) : found;
  };
}

async function join(context: Context, race: Race, card: Card): Promise<Handled> {
  return besideCard(context, card, newBoard(context, await joinRace(context.turn, race)));
}

/** With a `page`, the press is on the standings themselves. */
async function standings(context: Context, race: Race, card: Card, page?: number): Promise<Handled> {
  const model = await raceModel(context.turn, race.id, card.now());
  if (!model) return fail({ code: "round-gone" });
  const audience = page === undefined ? "private" : "in-place";
  return besideCard(
    context,
    card,
    showing(audience, () => standingsScreen(context.viewer, model, page)),
  );
}

async function withdraw(context: Context, race: Race, card: Card): Promise<Handled> {
  const ruling = await callOff(context.turn, race);
  return ruling.ok ? onlyCard(card) : besideCard(context, card, ruling);
}

async function rematch(context: Context, race: Race, card: Card): Promise<Handled> {
  const opening = await openRematch(context.turn, venueOf(context), race);
  return opening.ok ? postCard(context, CARD, opening) : besideCard(context, card, opening);
}
