import { buttonId } from "../buttons.js";
import { small } from "../markup.js";
import { lines, row, type Screen } from "../screen.js";
import { PREFERENCE_NAMES, type PreferenceName, type Viewer } from "../viewer.js";
import { LANGUAGES } from "../words/index.js";

export function helpScreen({ words, convention }: Viewer, idleDays: number, contactUrl?: string): Screen {
  const otherLanguages = Object.values(LANGUAGES).filter((other) => other !== words);
  return {
    text: lines(
      words.help.guide,
      `- ${words.convention[convention]}`,
      ...otherLanguages.map(({ invitation }) => invitation),
      words.help.privacy(idleDays),
      // The angle brackets keep Discord from adding a preview.
      contactUrl ? words.help.contact(words.plain(`<${contactUrl}>`)) : words.help.noContact,
    ),
  };
}

export function settingsScreen(viewer: Viewer, saved: boolean): Screen {
  const { settings, literal } = viewer.words;
  const meanings: Record<PreferenceName, string> = {
    convention: settings.convention[viewer.convention],
    language: settings.language,
    controls: settings.controls[viewer.controls],
    theme: settings.theme[viewer.theme],
  };
  return {
    text: lines(
      saved ? settings.saved : `### ${settings.title}`,
      ...PREFERENCE_NAMES.map((name) => `- ${literal(`${name}:${viewer[name]}`)} ${meanings[name]}`),
      small(settings.how),
    ),
  };
}

export function confirmDeletionScreen({ words, playerId }: Viewer): Screen {
  return {
    text: words.data.confirm,
    rows: row({ id: buttonId("erase", { playerId }), label: words.buttons.erase, style: "danger" }),
  };
}
