import { count } from "./phrases.js";

export const web = {
  button: "Browser",
  open: "Open the board",
  invitation: "Play in your browser, where tiles move at once. It is the same game as here.",
  once: (minutes: number): string =>
    `The link lets one browser in, within ${count(minutes, "minute")}. Keep it to yourself: whoever opens it plays as you.`,
  inChat: (buttons: readonly string[]): string => `In the chat, under this board: ${buttons.join(", ")}`,
  off: "This bot has no web board. Its host turns it on by setting `WEB_URL`. Everything works here in the chat without it.",
};
