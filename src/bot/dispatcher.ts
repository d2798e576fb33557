import { LRUCache } from "lru-cache";
import { Bursts } from "../../commands/bursts.js";
import type { Audience, Context, Handled, Input, Pending, Reply, Sender } from "../../commands/command.js";
import { type Route, routeOf } from "../../commands/index.js";
import { linkOf } from "../app/games/replay.js";
import { photoBytes } from "../app/players/account.js";
import { type App, type Request, sessionOf, type Transaction, transact } from "../app/request.js";
import { fail } from "../puzzle/result.js";
import type { Settings } from "../runtime/settings.js";
import { small } from "../view/markup.js";
import type { Problem } from "../view/problems.js";
import { problemScreen } from "../view/screens/problem.js";
import { preferencesOf, type Viewer } from "../view/viewer.js";
import type { Words } from "../view/words/index.js";
import { Admission } from "./admission.js";
import { type Age, type Ages, DEADLINE_MS } from "./ages.js";
import { Attachments, DEFAULT_FILE_BYTES, IN_TEXT, limitedServers } from "./attachments.js";
import { Cards } from "./cards.js";
import { CatchUp } from "./catch-up.js";
import { Delivery, type Parcel } from "./delivery.js";
import { DoubleTaps } from "./double-taps.js";
import type { Logger } from "./log.js";
import type { Metrics } from "./metrics.js";
import { createRateLimit, type RateLimit } from "./rate-limit.js";
import { type Interaction, readInput, readRequest } from "./request.js";
import { isDeadToken, Responder, sendOnly } from "./responder.js";

/** A reply that is ready this soon after its handler is its own acknowledgement, which saves a request. */
const DRAWING_MS = 500;
/** At this age we acknowledge even without knowing who may see the reply. */
const JUDGING_MS = 2_000;
/** If Discord stops answering, even refusals pile up. Past this many requests to it, an interaction gets no reply. */
const MOST_IN_FLIGHT = 2_048;
const PROGRESS_EVERY_MS = 4_000;

/** One interaction on its way through. */
interface Visit {
  readonly interaction: Interaction;
  readonly input: Input;
  readonly request: Request;
  readonly sender: Sender;
  readonly route: Route;
  readonly responder: Responder;
  readonly attachments: Attachments;
  readonly age: Age;
  /** What one of its searches had, if sharing the workers cut that short. */
  cutToSeconds?: number;
}

/** Takes each interaction from arrival to reply. It is the one error boundary: nothing that fails here goes further. */
export class Dispatcher {
  private readonly seen = new LRUCache<string, true>({ max: 10_000 });
  /** So that a refusal or an apology needs no database to be in the player's language. */
  private readonly languages = new LRUCache<string, Words>({ max: 50_000 });
  private readonly doubleTaps = new DoubleTaps();
  private readonly catchUp: CatchUp | undefined;
  private readonly delivery: Delivery;
  private readonly limitedServers = limitedServers();
  private readonly bursts = new Bursts();
  private readonly cards: Cards;
  private readonly inFlight = new Set<Promise<unknown>>();
  private readonly rateLimit: RateLimit;
  private readonly admission: Admission;
  private draining = false;
  private judged = 0;

  constructor(
    private readonly app: App,
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly metrics: Metrics,
    private readonly ages: Ages,
    private readonly monotonic: () => number,
  ) {
    this.rateLimit = createRateLimit(settings.RATE_LIMIT);
    this.admission = new Admission(monotonic);
    const viewerOf = (tx: Transaction): Viewer => this.viewerOf(tx, DEFAULT_FILE_BYTES);
    this.catchUp = settings.WEB_URL
      ? new CatchUp(app, viewerOf, this.limitedServers, (work) => this.track(work))
      : undefined;
    this.delivery = new Delivery(this.catchUp);
    this.cards = new Cards(app, (error) => this.report("background", error));
  }

  receive(interaction: Interaction): void {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    this.track(this.letIn(interaction));
  }

  /** Turns new requests away, and finishes those under way. */
  async drain(): Promise<void> {
    this.draining = true;
    this.catchUp?.stop();
    while (this.inFlight.size > 0) await Promise.all(this.inFlight);
    await this.cards.stop();
  }

  private track(work: Promise<unknown>, route?: Route): void {
    const tracked = work
      .catch((error) => this.report("background", error, route))
      .finally(() => this.inFlight.delete(tracked));
    this.inFlight.add(tracked);
  }

  private async letIn(interaction: Interaction): Promise<void> {
    const age = this.ages.of(interaction.createdTimestamp);
    if (!this.admission.hasRoomFor(interaction.user.id)) return this.turnAway(interaction, age);
    const [input, { request, sender }] = [readInput(interaction), readRequest(interaction)];
    const route = routeOf(input, request.serverId !== undefined);
    const responder = new Responder(interaction, () => this.metrics.lateAcknowledgements.inc());
    const attachments = new Attachments(this.limitedServers, request.serverId);
    const visit = { interaction, input, request, sender, route, responder, attachments, age };
    return this.admission.admit(request.playerId, () => this.serve(visit));
  }

  private async turnAway(interaction: Interaction, age: Age): Promise<void> {
    const { lateAcknowledgements, refusals } = this.metrics;
    if (age.ms() > DEADLINE_MS || this.inFlight.size >= MOST_IN_FLIGHT) return lateAcknowledgements.inc();
    refusals.inc({ code: "overloaded" });
    const { text } = problemScreen(this.wordsFor(interaction), { code: "overloaded" });
    await sendOnly(interaction, text).catch((error) => {
      if (!isDeadToken(error)) throw error;
      lateAcknowledgements.inc();
    });
  }

  private async serve(visit: Visit): Promise<void> {
    const { interaction, request, sender, route, responder, age } = visit;
    const stopClock = this.metrics.latency.startTimer({ command: route.label });
    // If this fails, so will the reply, or the reply will take its place: either way it is reported there.
    const acknowledgeIn = (ms: number, audience: Audience): NodeJS.Timeout =>
      setTimeout(
        () => responder.acknowledge(audience).catch(() => {}),
        Math.max(0, Math.min(ms, JUDGING_MS - age.ms())),
      );

    let timer = acknowledgeIn(JUDGING_MS, route.likelyAudience);
    let stage: "handler" | "reply" = "handler";
    let isSaved = false;
    try {
      let handled = await this.judge(visit);
      // A move may have been saved, and only the hint that follows it be yet to come.
      isSaved = handled.ok && (!isPending(handled.value) || handled.value.board !== undefined);
      const parcel: Parcel = {
        request,
        sender,
        responder,
        attachments: visit.attachments,
        order: ++this.judged,
        footnote: () => this.footnoteOf(visit),
        afterwards: (work) => this.track(work, route),
      };
      if (handled.ok) {
        clearTimeout(timer);
        timer = acknowledgeIn(DRAWING_MS, handled.value.audience);
      }
      while (handled.ok && isPending(handled.value)) {
        if (handled.value.board) this.delivery.keepUp(parcel, handled.value.board);
        handled = await handled.value.finish();
      }
      stage = "reply";
      if (!handled.ok) {
        this.doubleTaps.forget(request);
        return await this.refuse(visit, handled.problem);
      }
      const reply = this.lightened(handled.value as Reply);
      await this.cards.deliver(parcel, reply, () => this.delivery.deliver(parcel, reply));
      if (reply.aside) await this.refuse(visit, reply.aside);
      if (reply.postscript) await responder.tell(reply.postscript);
    } catch (error) {
      this.report(stage, error, route);
      this.doubleTaps.forget(request);
      if (isDeadToken(error)) return;
      const apology = problemScreen(this.wordsFor(interaction), {
        code: isSaved || stage === "reply" ? "not-shown" : "not-done",
      });
      await responder.tell(apology).catch((again) => this.report("reply", again, route));
    } finally {
      clearTimeout(timer);
      stopClock();
    }
  }

  /** The fast part, in one transaction. */
  private async judge(visit: Visit): Promise<Handled> {
    const { input, request, sender, route } = visit;
    if (this.draining) return fail({ code: "restarting" });
    if (this.doubleTaps.repeats(request, sender.messageKey, route.once ? input.press : undefined))
      return fail({ code: "pressed-twice" });
    const seconds = this.rateLimit(request.playerId, route.costly, this.monotonic());
    if (seconds > 0) return fail({ code: "rate-limited", seconds });
    const onCut = (had: number): void => {
      visit.cutToSeconds = Number(had.toFixed(1));
    };
    const session = sessionOf(
      this.app,
      { ...request, consent: route.consent },
      { onTables: this.progressOf(visit), onCut },
    );
    // A request may grow old behind the player's earlier ones, and no transaction may wait for Discord.
    return this.admission.queue(request.playerId, async () => {
      await acknowledgeIfOld(visit);
      return transact(session, async (tx) => route.run(this.contextFor(visit, tx)));
    });
  }

  private contextFor({ interaction, input, sender, attachments }: Visit, tx: Transaction): Context {
    const viewer = this.viewerOf(tx, interaction.attachmentSizeLimit ?? DEFAULT_FILE_BYTES);
    attachments.onRefusal = () => Object.assign(viewer, IN_TEXT);
    return { input, sender, bursts: this.bursts, settings: this.settings, tx, viewer };
  }

  private viewerOf(tx: Transaction, maxFileBytes: number): Viewer {
    const preferences = preferencesOf(tx.player.choices);
    this.languages.set(tx.player.id, preferences.words);
    return {
      ...preferences,
      playerId: tx.player.id,
      name: tx.request.name,
      now: tx.request.at,
      maxFileBytes,
      hasWeb: this.settings.WEB_URL !== undefined,
      photosBarred: tx.photosBarred,
      loadPhoto: (id: string) => photoBytes(tx.session, id),
      loadLink: (game) => linkOf(tx.session, game),
    };
  }

  /** Near capacity, a board in text is better than a refusal for somebody else. */
  private lightened(reply: Reply): Reply {
    const { content, board } = reply;
    if (content !== board || !board.drawLightly || !this.admission.isStrained()) return reply;
    this.metrics.boardsInText.inc();
    const light = { ...board, draw: board.drawLightly };
    return { ...reply, content: light, board: light };
  }

  private progressOf({ interaction, responder }: Visit): (done: number) => void {
    let shownAt = performance.now();
    return (done) => {
      if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = performance.now();
      const text = this.wordsFor(interaction).buildingTables(Math.floor(done * 100));
      responder.showProgress({ text }).catch((error) => this.report("background", error));
    };
  }

  private footnoteOf({ interaction, attachments, cutToSeconds }: Visit): string | undefined {
    if (attachments.areRefused) return small(this.wordsFor(interaction).filesRefused);
    return cutToSeconds === undefined ? undefined : small(this.wordsFor(interaction).searchCut(cutToSeconds));
  }

  private wordsFor(interaction: Interaction): Words {
    return this.languages.get(interaction.user.id) ?? preferencesOf({}).words;
  }

  private refuse({ interaction, responder, route }: Visit, problem: Problem): Promise<void> {
    this.metrics.refusals.inc({ code: problem.code });
    if (problem.code === "solver-died") this.report("solver", new Error("A worker died, and was replaced"), route);
    return responder.tell(problemScreen(this.wordsFor(interaction), problem));
  }

  private report(stage: "handler" | "reply" | "solver" | "background", error: unknown, route?: Route): void {
    this.metrics.errors.inc({ stage });
    this.log.error({ err: error, stage, command: route?.label }, "A request failed");
  }
}

/** Only Discord knows whether it is too late. If so, this throws, and the request changes nothing. */
async function acknowledgeIfOld({ age, responder, route }: Visit): Promise<void> {
  if (age.ms() < JUDGING_MS) return;
  await responder.acknowledge(route.likelyAudience);
  age.wasInTime();
}

function isPending(reply: Reply | Pending): reply is Pending {
  return "finish" in reply;
}
