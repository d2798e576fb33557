import { dealGame, restartGame, weighRestart } from "../app/games/begin.js";
import { findUnfinishedGame } from "../app/games/perform.js";
import { viewGame } from "../app/games/play.js";
import { timesOf } from "../app/games/replay.js";
import { answerHint, answerStep, askForHint } from "../app/help/hint.js";
import { findSolvedGame } from "../app/help/review.js";
import { choose } from "../app/players/account.js";
import { isWarning } from "../app/problems.js";
import type { Session, Work } from "../app/request.js";
import { namedGoal } from "../puzzle/goals.js";
import { ok, type Result } from "../puzzle/result.js";
import type { Problem } from "../view/problems.js";
import { anywayLabel } from "../view/screens/problem.js";
import type { Caller } from "./caller.js";
import type { Mirror } from "./mirror.js";
import { type Opening, openingOf } from "./offers.js";
import { hintOf, stepOf } from "./present.js";
import type { Ask } from "./protocol.js";
import type { Page } from "./sockets.js";

/** A transaction in which the page's session is checked first. Undefined, and the page refused, if it has ended. */
export type Guarded = <Value>(
  session: Session,
  work: Work<Value, Problem>,
) => Promise<Result<Value, Problem> | undefined>;

/** Answers all that a page asks for, other than moves. */
export class Asks {
  /** The last question put to the player. Their agreement holds for that, and for no other game. */
  private question: { readonly type: Ask["type"]; readonly gameId?: string; readonly version?: number } | undefined;

  constructor(
    private readonly caller: Caller,
    private readonly mirror: Mirror,
    private readonly page: Page,
    private readonly guarded: Guarded,
  ) {}

  async answer(ask: Ask): Promise<unknown> {
    switch (ask.type) {
      case "hint":
        return this.hint(ask);
      case "restart":
        return this.restart(ask);
      case "choose":
        return this.mirror.caption?.offers.some(({ id }) => id === ask.offer)
          ? this.press(ask.offer)
          : this.tell({ code: "moved-on" });
      case "open":
        // It only looks: by now the player may have turned to yet another game in the chat.
        return this.open((tx) => viewGame(tx, ask.game));
      case "deal":
        return this.open((tx) =>
          dealGame(tx, namedGoal(ask.goal, ask), { private: !tx.request.serverId }, ask.difficulty),
        );
      case "replay":
        return this.replay();
      case "prefer":
        return this.prefer(ask);
    }
  }

  /** Does what the chat's button of this id does. */
  async press(id: string): Promise<void> {
    await this.open(await openingOf(id, this.caller.session()));
  }

  private get gameId(): string {
    return this.mirror.model?.game.id ?? "";
  }

  private async open(opening: Opening): Promise<void> {
    const model = await this.attempt(opening);
    if (model) await this.mirror.show(model);
  }

  /** Undefined if it was refused, which the page has then been told. */
  private async attempt<Value>(work: Work<Value, Problem>): Promise<Value | undefined> {
    const done = await this.guarded(this.caller.session(), work);
    if (done?.ok) return done.value;
    if (!done) return undefined;
    // A page that has no board yet needs one, or word that there is none, to show the problem beside.
    if (this.mirror.serial === 0) await this.mirror.show(await this.mirror.load());
    this.tell(done.problem);
  }

  private tell(problem: Problem): void {
    this.page.send({ type: "problem", text: this.mirror.describe(problem) });
  }

  private agreement(ask: Ask & { agreed?: true }): typeof this.question {
    const { question } = this;
    return ask.agreed && question?.type === ask.type && question.gameId === this.gameId ? question : undefined;
  }

  private put(ask: Ask & { type: "hint" | "restart" }, text: string, label: string, version?: number): void {
    this.question = { type: ask.type, gameId: this.gameId, version };
    this.page.send({ type: "question", question: { text, label, ask: { ...ask, agreed: true } } });
  }

  private async hint(ask: Ask & { type: "hint" }): Promise<void> {
    const { caller, mirror } = this;
    const { level } = ask;
    const asked = await this.guarded(caller.session({ consent: this.agreement(ask) && "warned" }), async (tx) => {
      const game = await findUnfinishedGame(tx, this.gameId);
      if (!game.ok) return game;
      const question = await askForHint(tx, game.value);
      return question.ok ? ok({ game: game.value, question: question.value }) : question;
    });
    if (!asked) return;
    if (!asked.ok) {
      if (!isWarning(asked.problem)) return this.tell(asked.problem);
      return this.put(ask, mirror.describe(asked.problem), `⚠️ ${anywayLabel(mirror.viewer.words, asked.problem)}`);
    }
    const { game, question } = asked.value;
    caller.aside(async () => {
      const found = await (level === "method" ? answerStep(question, game) : answerHint(question, game));
      caller.enqueue(async () => {
        if (game.id !== this.gameId) return;
        if (!found.ok) return this.tell(found.problem);
        const { value } = found;
        const hint = "step" in value ? stepOf(mirror.viewer, value) : hintOf(mirror.viewer, level, value);
        this.page.send({ type: "hint", hint });
        await mirror.reload();
      });
    });
  }

  private async restart(ask: Ask & { type: "restart" }): Promise<void> {
    const outcome = await this.attempt(async (tx) => {
      const weighed = await weighRestart(tx, this.gameId, this.agreement(ask)?.version);
      if (!weighed.ok) return weighed;
      const { game, cost } = weighed.value;
      const model = cost ? undefined : await restartGame(tx, game.id);
      return model?.ok === false ? model : ok({ game, cost, model: model?.value });
    });
    if (outcome?.model) await this.mirror.show(outcome.model);
    if (!outcome?.cost) return;
    const { game, buttons } = this.mirror.viewer.words;
    this.put(ask, game.askRestart[outcome.cost](outcome.game.moveCount), buttons.restart, outcome.game.state.version);
  }

  private async replay(): Promise<void> {
    const game = await this.attempt((tx) => findSolvedGame(tx, this.gameId));
    if (!game) return;
    const times = await timesOf(this.caller.app, game);
    this.page.send({ type: "replay", replay: { start: game.start, moves: game.state.path, times } });
  }

  private async prefer({ preferences }: Ask & { type: "prefer" }): Promise<void> {
    const choices = await this.attempt(async (tx) => ok(await choose(tx, preferences)));
    if (choices && this.mirror.adopt(choices)) await this.mirror.reload(true);
  }
}
