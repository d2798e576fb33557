import type { Bookmark, ExportModel } from "../../app/players/export.js";
import { buttonId, menuId } from "../buttons.js";
import { small } from "../markup.js";
import { lines, type Menu, row, type Screen } from "../screen.js";
import { PREFERENCE_NAMES, PREFERENCES, type PreferenceName, type Viewer } from "../viewer.js";
import { LANGUAGES } from "../words/index.js";

export function settingsScreen(viewer: Viewer, saved: boolean): Screen {
  const { settings, literal } = viewer.words;
  const languages = Object.entries(LANGUAGES).map(([name, words]) => [name, words.settings.language]);
  const meanings: Record<PreferenceName, Record<string, string>> = {
    ...settings,
    language: Object.fromEntries(languages),
  };
  const menu = (name: PreferenceName): Menu => ({
    id: menuId("setting", name),
    choices: PREFERENCES[name].map((value) => ({
      value,
      label: `${settings.names[name]}: ${meanings[name][value]}`,
      isChosen: value === viewer[name],
    })),
  });
  return {
    text: lines(
      saved ? settings.saved : `### ${settings.title}`,
      small(settings.how),
      small(PREFERENCE_NAMES.map((name) => literal(`${name}:${viewer[name]}`)).join(" ")),
    ),
    rows: PREFERENCE_NAMES.map(menu),
  };
}

export function confirmDeletionScreen({ words, playerId }: Viewer): Screen {
  return {
    text: words.data.confirm,
    rows: row({ id: buttonId("erase", { playerId }), label: words.buttons.erase, style: "danger" }),
  };
}

/** `after` is where this file takes up from an earlier one. */
export function exportScreen({ words }: Viewer, { bytes, isCompressed, last }: ExportModel, after?: Bookmark): Screen {
  const { first, next, more, button } = words.exportParts;
  const name = `slidewise-data${after ? `-after-${after.id}` : ""}.json${isCompressed ? ".gz" : ""}`;
  return {
    text: after || last ? lines(after ? next : first, last && more) : words.data.exported,
    files: [{ name, bytes }],
    rows: row(last && { id: buttonId("export", last), emoji: "📦", label: button, style: "primary" }),
  };
}
