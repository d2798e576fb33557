import type { Done } from "../src/app/problems.js";
import type { Dealing, Venue } from "../src/app/rounds.js";
import type { Session } from "../src/app/turn.js";
import { askedAt, type Round } from "../src/modes/round.js";
import { fail, ok } from "../src/puzzle/result.js";
import type { Screen } from "../src/view/screen.js";
import { problemScreen } from "../src/view/screens/problem.js";
import { preferencesOf, type Viewer } from "../src/view/viewer.js";
import { type Card, type Context, type Handled, withReply } from "./command.js";

/** How one kind of round is read and drawn. */
export interface CardKind<Model extends { readonly isOpen: boolean }> {
  read(session: Session, id: string, now: number): Promise<Model | undefined>;
  screen(viewer: Viewer, model: Model): Promise<Screen>;
}

export function venueOf({ turn: { actor }, viewer: { convention, language, theme } }: Context): Venue {
  const unseen = actor.isForcedPrivate || actor.inOwnDm;
  return { channelId: actor.channelId, unseen, choices: { convention, language, theme } };
}

/** It looks the same whoever presses it. */
export function cardOf<Model extends { isOpen: boolean }>(
  { turn, viewer }: Context,
  kind: CardKind<Model>,
  round: Round,
): Card {
  const { session } = turn;
  const everyone = { ...viewer, ...preferencesOf(round.choices) };
  return {
    id: round.id,
    // We only measure the time since Discord's clock was read. That errs early, so no card closes before its time.
    now: () => askedAt(session.actor) + session.elapsedMs(),
    read: async (now) => {
      const model = await kind.read(session, round.id, now);
      if (!model) return undefined;
      const openUntil = model.isOpen ? round.closesAt : undefined;
      return { key: JSON.stringify(model), openUntil, draw: () => kind.screen(everyone, model) };
    },
  };
}

/** Deals the round, and answers with its card. */
export function postCard<Model extends { isOpen: boolean }>(
  context: Context,
  kind: CardKind<Model>,
  opening: Done<Dealing<Round>>,
): Handled {
  if (!opening.ok) return opening;
  const finish = async (): Promise<Handled> => {
    const round = await opening.value();
    if (!round.ok) return round;
    const card = cardOf(context, kind, round.value);
    const state = await card.read(card.now());
    if (!state) return fail({ code: "round-gone" });
    return ok({ audience: "channel", content: state, card: { ...card, postedKey: state.key } });
  };
  return ok({ audience: "channel", finish });
}

/** For a press that has nothing to say but the card itself. */
export function onlyCard(card: Card): Handled {
  return ok({ audience: "in-place", content: { draw: () => ({ text: "" }) }, card });
}

/** Any press brings the card up to date, also one that is refused. */
export function besideCard({ viewer }: Context, card: Card, handled: Handled): Handled {
  if (handled.ok) return withReply(handled, { card });
  return ok({ audience: "private", content: { draw: () => problemScreen(viewer.words, handled.problem) }, card });
}
