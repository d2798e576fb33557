import { menuId } from "../buttons.js";
import { lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";
import { LANGUAGES } from "../words/index.js";

/** The same in every language. A test runs each, and finds every command among them. */
const EXAMPLES = [
  ["/puzzle new size:4 difficulty:easy"],
  ["/puzzle show", "/puzzle undo", "/puzzle restart", "/puzzle resume", "/puzzle web", "/puzzle quit"],
  ["/move up", "/move down", "/move left", "/move right times:2"],
  ["/move tile number:5", "/move path moves:RDLU"],
  ["/hint level:method"],
  ["/solve board:413726058 animate:true"],
  ["/check board:413726058 moves:UURDDR"],
  ["/review board:413726058 moves:UDUURDDR"],
  ["/explain board:283164705 goal:spiral"],
  ["/compare board:413726058 order:LRUD"],
  ["/learn"],
  ["/daily size:4"],
  ["/race rules:fewest minutes:10"],
  ["/quiz size:3"],
  ["/leaderboard period:week", "/stats"],
  ["/server photos allowed:false"],
  ["/server daily at:09:00 timezone:Europe/Paris"],
  ["/settings theme:light", "/help"],
  ["/mydata export", "/mydata delete"],
];

/** The first page has what everyone must be able to find: their language, their data and whom to ask. */
export function helpScreen(
  { words, convention }: Viewer,
  host: { idleDays: number; contactUrl?: string },
  topic?: string,
): Screen {
  const topics = Object.entries(words.help.topics);
  const [shown, { title, body }] = topics.find(([name]) => name === topic) ?? topics[0];
  const firstPage = [
    ...Object.values(LANGUAGES).flatMap((other) => (other === words ? [] : other.invitation)),
    words.help.privacy(host.idleDays),
    // The angle brackets keep Discord from adding a preview.
    host.contactUrl ? words.help.contact(words.plain(`<${host.contactUrl}>`)) : words.help.noContact,
  ];
  const choices = topics.map(([value, { title }]) => ({ value, label: title, isChosen: value === shown }));
  return {
    text: lines(
      `### ${title}`,
      ...body,
      ["start", "moving"].includes(shown) && `- ${words.convention[convention]}`,
      ...(shown === "examples" ? EXAMPLES.map((line) => `- ${line.map(words.literal).join(" ")}`) : []),
      ...(shown === "start" ? firstPage : []),
    ),
    rows: [{ id: menuId("topic"), choices }],
  };
}
