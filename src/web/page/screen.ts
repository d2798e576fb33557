import { formatBoard } from "../../notation/write.js";
import { nameOfGoal } from "../../puzzle/goals.js";
import { clock, stopwatch } from "../../view/markup.js";
import type { PageWords } from "../../view/words/page.js";
import type { Caption, Standings } from "../protocol.js";
import { BoardView, type Scenery } from "./board.js";
import { make, part, setText } from "./dom.js";
import type { Outbox } from "./outbox.js";
import type { Play } from "./play.js";
import type { Settings } from "./settings.js";
import { paragraphs, setServerTime, spans, updateCountdowns } from "./text.js";

type Phase = "waiting" | "ended" | "no-game" | "playing" | "over" | "replay";

function phaseOf({ connection, outbox, playback }: Play): Phase {
  if (connection.state === "ended") return "ended";
  if (!outbox) return connection.state === "online" ? "no-game" : "waiting";
  return playback ? "replay" : outbox.isOver ? "over" : "playing";
}

function connectionLine({ connection, outbox }: Play, words: PageWords): string {
  if (connection.state !== "offline") return "";
  if (connection.refusal === "too-fast" || connection.refusal === "full") return words.delayed[connection.refusal];
  return outbox ? words.offline(outbox.unsentMoves) : words.unreachable;
}

/** Puts the state of play on the page. It runs within the event of every key, so it touches only what has changed. */
export class Screen {
  readonly board = new BoardView(part("board"));
  private readonly goal = new BoardView(part("goal-board"), (words) => `${words.labels.goal}: `);
  /** What each part was last drawn from. */
  private readonly drawn = new Map<string, string>();

  constructor(
    private readonly play: Play,
    private readonly settings: Settings,
  ) {
    this.board.element.tabIndex = 0;
    setInterval(() => this.drawClock(), 100);
    setInterval(updateCountdowns, 1000);
  }

  draw(): void {
    const { connection, outbox, caption, notice, standings } = this.play;
    const { words } = this.settings;
    const phase = phaseOf(this.play);
    this.when("phase", phase, () => {
      for (const element of document.querySelectorAll<HTMLElement>("[data-when]")) {
        element.hidden = !element.dataset.when?.split(" ").includes(phase);
      }
    });
    setText(part("connection"), connectionLine(this.play, words));
    this.fill("ending", connection.state === "ended" ? words.ended[connection.refusal] : "");
    this.fill("notice", phase === "ended" ? "" : (notice?.(words) ?? ""));
    const title = (phase !== "ended" && caption?.title) || "**Slidewise**";
    this.when("title", title, () => part("title").replaceChildren(...spans(title)));
    this.when("standings", standings, () => drawStandings(standings));
    this.when("server time", outbox?.game.takenAt, () => outbox && setServerTime(outbox.game.takenAt));
    if (outbox && caption) this.drawGame(outbox, caption);
    // A button that has gone must not leave a keyboard with no place on the page.
    const focused = document.activeElement as HTMLElement;
    if (focused === document.body || focused.closest("[hidden]")) part("board").focus({ preventScroll: true });
  }

  /** Only while it is open, so that the page has one board at other times. */
  drawGoal(): void {
    const scenery = this.scenery();
    if (!scenery) return;
    this.goal.dress(scenery);
    this.goal.show(scenery.goal);
  }

  private scenery(): Scenery | undefined {
    const { outbox, photo } = this.play;
    const { words, preferences } = this.settings;
    return outbox && { goal: outbox.game.goal, words, theme: preferences.theme, photo };
  }

  private drawGame(outbox: Outbox, caption: Caption): void {
    const { hint, playback, photo } = this.play;
    const { words, preferences } = this.settings;
    const { id, goal, status } = outbox.game;
    const board = playback?.board ?? outbox.board;
    const marks = outbox.isOver ? undefined : (hint?.marks ?? caption.marks);
    const scene = [id, photo, preferences, playback !== undefined];
    this.when("scenery", scene, () => this.board.dress(this.scenery() as Scenery));
    this.when("position", [scene, formatBoard(board), marks], () => this.board.show(board, marks));
    part("board").classList.toggle("won", outbox.isOver && status !== "quit" && !playback);
    setText(part("moves"), String(playback?.done ?? outbox.moveCount));
    this.drawClock();
    part("undo").ariaDisabled = String(!outbox.canUndo);
    part("show-goal").hidden = nameOfGoal(goal) === "standard" && !photo;
    part("play-hint").hidden = !hint?.moves.length;
    this.fill("hint", hint?.text ?? "");
    this.fill("notes", hint ? "" : caption.text);
    setText(part("how"), words.howToPlay[preferences.convention]);
    this.drawResult(outbox, caption);
    this.drawPlayback();
  }

  /** The page knows of a finish at once, and the server then says what it was worth. */
  private drawResult({ isOver, game }: Outbox, { result, offers, canReplay, link }: Caption): void {
    const { words } = this.settings;
    const isUnconfirmed = isOver && game.status === "playing";
    this.fill("headline", result?.headline ?? (isUnconfirmed ? words.solved : ""));
    this.fill("verdict", result?.verdict ?? "");
    part("pace-figure").hidden = result?.movesPerSecond === undefined;
    setText(part("pace"), (result?.movesPerSecond ?? 0).toFixed(1));
    part("replay").hidden = !canReplay;
    this.when("slidysim", link, () => Object.assign(part("slidysim"), { hidden: !link, href: link ?? "./" }));
    const shown = isUnconfirmed ? [] : offers;
    this.when("offers", shown, () => {
      const buttons = shown.map(({ id, label, isPrimary }) => {
        const button = make("button", isPrimary ? "primary" : "", label);
        if (isPrimary) button.setAttribute("aria-keyshortcuts", "Enter");
        return Object.assign(button, { value: id });
      });
      part("offers").replaceChildren(...buttons);
    });
  }

  private drawPlayback(): void {
    const { playback } = this.play;
    if (!playback) return;
    const { words } = this.settings;
    Object.assign(part("position"), { max: playback.replay.moves.length, value: playback.done });
    setText(part("pause"), playback.isPlaying ? words.pause : words.play);
  }

  private drawClock(): void {
    const { playback, outbox, elapsedMs } = this.play;
    const ms = Math.round(playback?.elapsedMs ?? elapsedMs);
    const isExact = playback !== undefined || outbox?.game.status === "solved";
    setText(part("clock"), isExact ? stopwatch(ms) : clock(ms - (ms % 1000)));
  }

  private fill(id: string, text: string): void {
    this.when(id, text, () => part(id).replaceChildren(...paragraphs(text)));
  }

  private when(name: string, source: unknown, draw: () => void): void {
    const key = JSON.stringify(source) ?? "";
    if (this.drawn.get(name) === key) return;
    this.drawn.set(name, key);
    draw();
  }
}

function drawStandings(standings: Standings | undefined): void {
  part("standings").hidden = !standings;
  const rows = standings?.places.map(({ place, name, score, isOwn }) =>
    make("li", isOwn ? "own" : "", make("span", "", place), make("bdi", "", name), make("span", "", score)),
  );
  part("places").replaceChildren(...(rows ?? []));
  part("headcount").replaceChildren(...paragraphs(standings?.summary ?? ""));
}
