import { callOff, joinRace, openRace, openRematch } from "../src/app/rounds/races.js";
import { type RaceModel, raceModel, standingsOf } from "../src/app/rounds/standings.js";
import { RACE_MINUTES, RACE_RULES } from "../src/modes/race.js";
import { readSize } from "../src/notation/read/index.js";
import { fail } from "../src/puzzle/result.js";
import { DIFFICULTIES } from "../src/solver/types.js";
import type { Fields } from "../src/view/buttons.js";
import { raceCard, standingsScreen } from "../src/view/screens/race.js";
import { newBoard } from "./board.js";
import { besideCard, type CardKind, cardOf, onlyCard, postCard, venueOf } from "./card.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
import { choiceOption, integerOption, SIZE, userOption } from "./options.js";

const CARD: CardKind<RaceModel> = { read: raceModel, roundOf: ({ race }) => race, screen: raceCard };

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
  buttons: { join, standings, "call-off": withdraw, rematch },
};

async function run(context: Context): Promise<Handled> {
  const { options } = context.input;
  const size = readSize(options.text("size") ?? "3");
  if (!size.ok) return size;
  const opponent = options.person("opponent");
  if (opponent?.isBot) return fail({ code: "bad-opponent" });
  const opening = await openRace(context.tx, venueOf(context), {
    size: size.value,
    difficulty: options.choice("difficulty", DIFFICULTIES) ?? "medium",
    rules: options.choice("rules", RACE_RULES) ?? "fastest",
    minutes: options.integer("minutes") ?? RACE_MINUTES.usual,
    opponentId: opponent?.id,
  });
  return postCard(context, CARD, opening);
}

async function join(context: Context, { raceId }: Fields<"join">): Promise<Handled> {
  return besideRace(context, raceId, newBoard(context, await joinRace(context.tx, raceId)));
}

export function besideRace(context: Context, raceId: string, handled: Handled): Handled {
  return besideCard(context, cardOf(context, CARD, raceId), handled);
}

/** With a `page`, the press is on the standings themselves. */
async function standings(context: Context, { raceId, page }: Fields<"standings">): Promise<Handled> {
  const model = await standingsOf(context.tx, raceId, page);
  if (!model) return fail({ code: "round-gone" });
  const reply = showing(page === undefined ? "private" : "in-place", () => standingsScreen(context.viewer, model));
  return besideRace(context, raceId, reply);
}

async function withdraw(context: Context, { raceId }: Fields<"call-off">): Promise<Handled> {
  const [card, ruling] = [cardOf(context, CARD, raceId), await callOff(context.tx, raceId)];
  return ruling.ok ? onlyCard(card) : besideCard(context, card, ruling);
}

/** A double tap needs no guard of its own: a second rematch is refused for as long as the first is open. */
async function rematch(context: Context, { raceId }: Fields<"rematch">): Promise<Handled> {
  const opening = await openRematch(context.tx, venueOf(context), raceId);
  return opening.ok ? postCard(context, CARD, opening) : besideRace(context, raceId, opening);
}
