import { play } from "../src/app/games/play.js";
import { type Choices, choose } from "../src/app/players/account.js";
import { fail } from "../src/puzzle/result.js";
import type { Fields } from "../src/view/buttons.js";
import { settingsScreen } from "../src/view/screens/account.js";
import { PREFERENCE_NAMES, PREFERENCES, type PreferenceName, preferencesOf, type Viewer } from "../src/view/viewer.js";
import { redraw } from "./board.js";
import { type Command, type Context, type Handled, showing } from "./command.js";
import { choiceOption } from "./options.js";

const DESCRIPTIONS: Record<PreferenceName, string> = {
  convention: "Whether up means that the blank goes up, or that a tile does",
  language: "The language of replies, buttons and pictures",
  controls: "A cross of arrows, or a grid of tiles to tap",
  theme: "How boards look; text sends no pictures",
};

export const settings: Command = {
  definition: {
    name: "settings",
    description: "Show or change your settings",
    options: PREFERENCE_NAMES.map((name) => choiceOption(name, DESCRIPTIONS[name], PREFERENCES[name])),
  },
  run,
  buttons: { flip, setting },
};

async function viewerAfter({ tx, viewer }: Context, changes: Choices): Promise<Viewer> {
  return { ...viewer, ...preferencesOf(await choose(tx, changes)) };
}

async function run(context: Context): Promise<Handled> {
  const changes = PREFERENCE_NAMES.flatMap((name) => {
    const value = context.input.options.choice<string>(name, PREFERENCES[name]);
    return value ? [[name, value]] : [];
  });
  const viewer = changes.length > 0 ? await viewerAfter(context, Object.fromEntries(changes)) : context.viewer;
  return showing("private", () => settingsScreen(viewer, changes.length > 0));
}

async function setting(context: Context, { name, value }: Fields<"setting">): Promise<Handled> {
  const known = PREFERENCE_NAMES.find((each) => each === name);
  if (!known || !PREFERENCES[known].some((each) => each === value)) return fail({ code: "unknown-request" });
  const viewer = await viewerAfter(context, { [known]: value });
  return showing("in-place", () => settingsScreen(viewer, true));
}

async function flip(context: Context, { gameId, convention }: Fields<"flip">): Promise<Handled> {
  const model = await play(context.tx, gameId, { kind: "show" });
  return model.ok ? redraw({ ...context, viewer: await viewerAfter(context, { convention }) }, model) : model;
}
