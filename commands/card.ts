import type { Done } from "../src/app/problems.js";
import type { App } from "../src/app/request.js";
import type { Dealing, Venue } from "../src/app/rounds/rounds.js";
import { isOpen, type Round } from "../src/modes/round.js";
import { fail, ok } from "../src/puzzle/result.js";
import type { Screen } from "../src/view/screen.js";
import { problemScreen } from "../src/view/screens/problem.js";
import { preferencesOf, type Viewer } from "../src/view/viewer.js";
import { type Card, type Context, type Handled, withReply } from "./command.js";

/** How one kind of round is read and drawn. */
export interface CardKind<Model> {
  read(app: App, id: string, now: number): Promise<Model | undefined>;
  roundOf(model: Model): Pick<Round, "openerId" | "choices" | "closesAt" | "ending">;
  screen(viewer: Viewer, model: Model): Promise<Screen>;
}

export function venueOf({ sender, viewer: { convention, language, theme } }: Context): Venue {
  const unseen = sender.isForcedPrivate || sender.inOwnDm;
  return { channelId: sender.channelId, unseen, choices: { convention, language, theme } };
}

/** It looks the same whoever presses it. */
export function cardOf<Model>({ tx: { session }, viewer }: Context, kind: CardKind<Model>, id: string): Card {
  const read: Card["read"] = async (now) => {
    const model = await kind.read(session, id, now);
    if (!model) return undefined;
    const round = kind.roundOf(model);
    return {
      key: JSON.stringify(model),
      openUntil: isOpen(round, now) ? round.closesAt : undefined,
      // An open card's picture changes only when its opener's theme is deleted, and sending it again makes it flicker.
      keepsFiles: isOpen(round, now) && round.openerId !== undefined,
      draw: () => {
        const choices = viewer.picturesRefused ? { ...round.choices, theme: "text" } : round.choices;
        return kind.screen({ ...viewer, ...preferencesOf(choices), now }, model);
      },
    };
  };
  return { id, read };
}

/** Deals the round, and answers with its card. */
export function postCard<Model>(context: Context, kind: CardKind<Model>, opening: Done<Dealing<Round>>): Handled {
  if (!opening.ok) return opening;
  const finish = async (): Promise<Handled> => {
    const round = await opening.value();
    if (!round.ok) return round;
    const card = cardOf(context, kind, round.value.id);
    const state = await card.read(round.value.openedAt);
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
