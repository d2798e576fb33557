import type { RestartModel } from "../../app/games/begin.js";
import type { Game } from "../../modes/mode.js";
import { buttonId, type Fields, menuId } from "../buttons.js";
import { dotted, row, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { lookOf } from "./game.js";

// What the bot asks a player about their games.

export function movesForm({ words, convention }: Viewer, fields: Fields<"typed">, value?: string): Screen {
  const { title, label, example, tooLate } = words.game.form;
  const description = words.convention[convention];
  const form = {
    id: buttonId("typed", fields),
    field: "moves",
    title,
    label,
    description,
    placeholder: example,
    value,
  };
  return { text: tooLate, form };
}

export function restartScreen({ words }: Viewer, { game, cost = "work" }: RestartModel): Screen {
  const id = buttonId("restart", { gameId: game.id, version: game.state.version });
  return {
    text: words.game.askRestart[cost](game.moveCount),
    rows: row({ id, emoji: "⏮️", label: words.buttons.restart, style: "danger" }),
  };
}

export function otherGamesScreen(viewer: Viewer, games: readonly Game[]): Screen {
  const { words } = viewer;
  const choices = games.map((game) => ({
    value: game.id,
    // A menu shows Markdown's marks as they are.
    label: dotted(lookOf(game).title(viewer, game).replaceAll("**", ""), words.moves(game.moveCount)),
    description: words.game.begun(Math.floor((viewer.now - game.startedAt) / 60_000)),
  }));
  return { text: words.game.others, rows: [{ id: menuId("resume"), placeholder: words.game.chooseOther, choices }] };
}
