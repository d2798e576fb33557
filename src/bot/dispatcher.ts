import { LRUCache } from "lru-cache";
import type { Audience, Context, Handled, Pending, Reply, Request } from "../../commands/command.js";
import { type Route, routeOf } from "../../commands/index.js";
import { photoBytes } from "../app/account.js";
import { mayShowPhotos } from "../app/servers.js";
import { type App, inTurn, type Turn } from "../app/turn.js";
import type { Actor } from "../modes/mode.js";
import { fail } from "../puzzle/result.js";
import type { Settings } from "../runtime/settings.js";
import { small } from "../view/markup.js";
import type { Problem } from "../view/problems.js";
import { problemScreen } from "../view/screens/problem.js";
import { preferencesOf } from "../view/viewer.js";
import type { Words } from "../view/words/index.js";
import { Admission } from "./admission.js";
import { type Age, Ages, DEADLINE_MS } from "./ages.js";
import { Cards } from "./cards.js";
import { Delivery, type Parcel } from "./delivery.js";
import { DoubleTaps } from "./double-taps.js";
import type { Logger } from "./log.js";
import type { Metrics } from "./metrics.js";
import { createRateLimit, type RateLimit } from "./rate-limit.js";
import { type Interaction, readActor, readRequest } from "./request.js";
import { isDeadToken, Responder } from "./responder.js";

/** A reply that is ready this soon after its handler is its own acknowledgement, which saves a request. */
const DRAWING_MS = 500;
/** At this age we acknowledge even without knowing who may see the reply. */
const JUDGING_MS = 1_500;
/** If Discord stops answering, even refusals pile up. Past this many requests to it, an interaction gets no reply. */
const MOST_IN_FLIGHT = 2_048;
const PROGRESS_EVERY_MS = 4_000;
const DEFAULT_FILE_BYTES = 10 * 2 ** 20;

/** One interaction on its way through. */
interface Visit {
  readonly interaction: Interaction;
  readonly actor: Actor;
  readonly request: Request;
  readonly route: Route;
  readonly responder: Responder;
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
  private readonly delivery = new Delivery();
  private readonly cards = new Cards((error) => this.report("background", error));
  private readonly inFlight = new Set<Promise<unknown>>();
  private readonly rateLimit: RateLimit;
  private readonly admission: Admission;
  private readonly ages: Ages;
  private draining = false;
  private judged = 0;

  constructor(
    private readonly app: App,
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly metrics: Metrics,
    private readonly monotonic: () => number = () => performance.now(),
  ) {
    this.rateLimit = createRateLimit(settings.RATE_LIMIT);
    this.admission = new Admission(monotonic);
    this.ages = new Ages(monotonic);
  }

  receive(interaction: Interaction): void {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    this.track(this.letIn(interaction));
  }

  /** Turns new requests away, and finishes those under way. */
  async drain(): Promise<void> {
    this.draining = true;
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
    const [request, actor] = [readRequest(interaction), readActor(interaction)];
    const route = routeOf(request, actor.guildId !== undefined);
    const responder = new Responder(interaction, () => this.metrics.lateAcknowledgements.inc());
    const visit = { interaction, actor, request, route, responder, age: this.ages.of(interaction.createdTimestamp) };
    if (this.admission.hasRoomFor(actor.playerId)) {
      return this.admission.admit(actor.playerId, (mayStart) => this.serve(visit, mayStart));
    }
    const isInVain = visit.age.ms() > DEADLINE_MS || this.inFlight.size >= MOST_IN_FLIGHT;
    return isInVain ? this.metrics.lateAcknowledgements.inc() : this.refuse(visit, { code: "overloaded" });
  }

  private async serve(visit: Visit, mayStart: Promise<void>): Promise<void> {
    const { interaction, actor, route, responder, age } = visit;
    const stopClock = this.metrics.latency.startTimer({ command: route.label });
    // If this fails, so will the reply, or the reply will take its place: either way it is reported there.
    const acknowledgeIn = (ms: number, audience: Audience): NodeJS.Timeout =>
      setTimeout(
        () => responder.acknowledge(audience).catch(() => {}),
        Math.max(0, Math.min(ms, JUDGING_MS - age.ms())),
      );

    let timer = acknowledgeIn(JUDGING_MS, route.likelyAudience);
    let stage: "handler" | "reply" = "handler";
    try {
      let handled = await this.judge(visit, mayStart);
      const parcel: Parcel = {
        actor,
        responder,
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
        this.doubleTaps.forget(actor);
        return await this.refuse(visit, handled.problem);
      }
      const reply = handled.value as Reply;
      await this.cards.deliver(parcel, reply, () => this.delivery.deliver(parcel, reply));
      if (reply.aside) await this.refuse(visit, reply.aside);
      if (reply.postscript) await responder.tell(reply.postscript);
    } catch (error) {
      this.report(stage, error, route);
      this.doubleTaps.forget(actor);
      if (isDeadToken(error)) return;
      const apology = problemScreen(this.wordsFor(interaction), {
        code: stage === "handler" ? "not-done" : "not-shown",
      });
      await responder.tell(apology).catch((again) => this.report("reply", again, route));
    } finally {
      clearTimeout(timer);
      stopClock();
    }
  }

  /** The fast part, in the player's turn. */
  private async judge(visit: Visit, mayStart: Promise<void>): Promise<Handled> {
    const { actor, request, route } = visit;
    if (this.draining) return fail({ code: "restarting" });
    if (this.doubleTaps.repeats(actor, route.once ? request.press : undefined)) return fail({ code: "pressed-twice" });
    const seconds = this.rateLimit(actor.playerId, route.costly, this.monotonic());
    if (seconds > 0) return fail({ code: "rate-limited", seconds });
    const onCut = (had: number): void => {
      visit.cutToSeconds = Number(had.toFixed(1));
    };
    const job = { owner: actor.playerId, onTables: this.progressOf(visit), onCut };
    const cameAt = this.monotonic();
    const elapsedMs = (): number => this.monotonic() - cameAt;
    await mayStart;
    return inTurn({ ...this.app, actor, job, mayTakeRank: route.mayTakeRank, elapsedMs }, async (turn) => {
      await acknowledgeIfOld(visit);
      return route.run(await this.contextFor(visit, turn));
    });
  }

  private async contextFor({ interaction, request }: Visit, turn: Turn): Promise<Context> {
    const preferences = preferencesOf(turn.player.choices);
    this.languages.set(turn.player.id, preferences.words);
    const viewer = {
      ...preferences,
      playerId: turn.player.id,
      name: turn.actor.name,
      now: turn.now(),
      maxFileBytes: interaction.attachmentSizeLimit ?? DEFAULT_FILE_BYTES,
      photosBarred: !(await mayShowPhotos(turn)),
      loadPhoto: (id: string) => photoBytes(turn.session, id),
    };
    return { request, settings: this.settings, turn, viewer };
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

  private footnoteOf({ interaction, cutToSeconds }: Visit): string | undefined {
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
