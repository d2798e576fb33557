// Joins the page's controls to the state of play.
import { MAX_SIDE, MIN_SIDE } from "../../puzzle/board.js";
import type { GoalName } from "../../puzzle/goals.js";
import { type Move, translate } from "../../puzzle/moves.js";
import { HINT_LEVELS } from "../../puzzle/plan.js";
import { PAGE_DIFFICULTIES, type Question } from "../protocol.js";
import { part } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { Play } from "./play.js";
import { listenToPointers } from "./pointer.js";
import { Screen } from "./screen.js";
import { Settings } from "./settings.js";
import { paragraphs } from "./text.js";
import { say, sayBoard, sayMove } from "./voice.js";

const play = new Play({
  changed: () => screen.draw(),
  asked: putQuestion,
  preferred: (preferences) => settings.adopt(preferences),
});
const settings = new Settings((preferences) => play.ask({ type: "prefer", preferences }));
const screen = new Screen(play, settings);

function tell(moves: readonly Move[] | undefined): void {
  const last = moves?.at(-1);
  if (last && play.outbox) sayMove(settings.words, play.outbox.board, last);
  else if (play.canMove) say(settings.words.blocked);
}

/** In a replay, the arrows step through it. */
function steer(direction: Move): void {
  const { playback } = play;
  if (playback) playback.seek(playback.done + (direction === "R" || direction === "D" ? 1 : -1));
  else tell(play.slide([translate(direction, settings.preferences.convention)]));
}

function open(id: string): void {
  part<HTMLDialogElement>(id).showModal();
}

function putQuestion({ text, label, ask }: Question): void {
  part("question-text").replaceChildren(...paragraphs(text));
  part("agree").textContent = label;
  part("agree").onclick = () => play.ask(ask);
  open("question");
}

function offerDeal(): void {
  const { width = 3, height = 3 } = play.outbox?.board ?? {};
  const form = part<HTMLFormElement>("deal-form");
  form.columns.value = width;
  form.rows.value = height;
  open("deal");
}

function deal(): void {
  const { columns, rows, goal, difficulty } = Object.fromEntries(new FormData(part<HTMLFormElement>("deal-form")));
  play.ask({
    type: "deal",
    width: Number(columns),
    height: Number(rows),
    goal: goal as GoalName,
    difficulty: PAGE_DIFFICULTIES.find((name) => name === difficulty),
  });
}

const CLICKS: Readonly<Record<string, (button: HTMLButtonElement) => void>> = {
  undo: () => tell(play.undo()),
  restart: () => play.ask({ type: "restart" }),
  "play-hint": () => play.playHint(),
  ...Object.fromEntries(HINT_LEVELS.map((level) => [`hint-${level}`, () => play.askForHint(level)])),
  offers: ({ value }) => play.ask({ type: "choose", offer: value }),
  sizes: ({ value }) => play.ask({ type: "deal", width: Number(value), height: Number(value), goal: "standard" }),
  "new-game": offerDeal,
  "other-game": offerDeal,
  "first-game": offerDeal,
  "confirm-deal": deal,
  "show-goal": () => {
    screen.drawGoal();
    open("goal");
  },
  "show-settings": () => open("settings"),
  replay: () => play.ask({ type: "replay" }),
  pause: () => (play.playback?.isPlaying ? play.playback.seek() : play.playback?.play()),
  "close-replay": () => play.closeReplay(),
};

for (const [id, click] of Object.entries(CLICKS)) {
  part(id).addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    if (button) click(button);
  });
}
part("position").addEventListener("input", () => play.playback?.seek(part<HTMLInputElement>("position").valueAsNumber));
for (const select of document.querySelectorAll("[name=columns], [name=rows]")) {
  for (let side = MIN_SIDE; side <= MAX_SIDE; side++) select.append(new Option(String(side)));
}
listenToKeys(steer, () => screen.board.board && sayBoard(settings.words, screen.board.board));
listenToPointers(screen.board, { slide: (moves) => tell(play.slide(moves)), hovers: () => settings.hovers });
screen.draw();
play.start();
