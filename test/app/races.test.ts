import fc from "fast-check";
import { expect, it } from "vitest";
import { play } from "../../src/app/games/play.js";
import { answerHint } from "../../src/app/help/hint.js";
import { ask as askAbout } from "../../src/app/help/stakes.js";
import { deleteData } from "../../src/app/players/account.js";
import { callOff, joinRace, openRace } from "../../src/app/rounds/races.js";
import { raceModel, standingsOf, winsRanking } from "../../src/app/rounds/standings.js";
import { solve } from "../../src/index.js";
import { opposite } from "../../src/puzzle/moves.js";
import { ok } from "../../src/puzzle/result.js";
import { got, startApp } from "../support/app.js";
import { describeOnBoth } from "../support/databases.js";
import { fullRun } from "../support/requirements.js";

const SEATS = [0, 1, 2];
const ACTS = ["join", "join", "join", "finish", "finish", "finish", "quit", "hint", "call off", "delete", "close"];
const script = fc.record({
  rules: fc.constantFrom("fastest", "fewest"),
  isDuel: fc.boolean(),
  steps: fc.array(
    fc.tuple(fc.constantFrom(...SEATS), fc.constantFrom(...ACTS), fc.nat(2), fc.integer({ min: 1, max: 3 })),
    {
      minLength: 6,
      maxLength: 18,
    },
  ),
});

/** What the docs say of a race, reckoned from scratch. Seat 0 opens it, and in a duel challenges seat 1. */
class Reckoning {
  racers = SEATS.map(() => ({ tries: 0 }));
  finishes = [];
  ending = undefined;

  constructor({ rules, isDuel }) {
    Object.assign(this, { rules, isDuel });
  }

  get isOff() {
    return ["declined", "withdrawn", "unanswered"].includes(this.ending);
  }

  mayJoin(seat) {
    const { tries, status } = this.racers[seat];
    return (
      !this.ending && !(this.isDuel && seat === 2) && (status === "playing" || tries === 0 || this.rules === "fewest")
    );
  }

  join(seat, now) {
    const racer = this.racers[seat];
    if (racer.status !== "playing")
      Object.assign(racer, { tries: racer.tries + 1, status: "playing", from: racer.from ?? now });
  }

  end(seat, status, now, moves) {
    if (this.ending) return;
    const racer = Object.assign(this.racers[seat], { status });
    if (status === "solved" && !racer.helped) this.finishes.push({ seat, moves, ms: now - racer.from, now });
    const two = this.racers.slice(0, 2);
    const areDone = two.every((each) => each.tries > 0 && (each.isGone || each.status !== "playing"));
    if (this.isDuel && this.rules === "fastest" && areDone) this.ending = "played-out";
  }

  wayToCallOff(seat) {
    if (this.ending) return undefined;
    if (seat === 0 && this.racers.every(({ tries }) => tries === 0)) return "withdrawn";
    return seat === 1 && this.isDuel && this.racers[1].tries === 0 ? "declined" : undefined;
  }

  close() {
    this.ending ??= this.isDuel && this.racers[1].tries === 0 ? "unanswered" : "timed-out";
  }

  /** Seats, best first. */
  get order() {
    const [first, second] = this.rules === "fastest" ? ["ms", "moves"] : ["moves", "ms"];
    const sorted = this.finishes.toSorted((a, b) => a[first] - b[first] || a[second] - b[second] || a.now - b.now);
    return this.isOff ? [] : [...new Set(sorted.map(({ seat }) => seat))];
  }

  outcome(seat) {
    const { tries, status, helped, isGone } = this.racers[seat];
    if (tries === 0 || isGone) return undefined;
    if (this.isOff) return "void";
    if (this.order.includes(seat)) return "ranked";
    if (helped) return "helped";
    if (!this.ending && (status === "playing" || this.rules === "fewest")) return "racing";
    return status === "quit" ? "gaveUp" : "unfinished";
  }

  get winner() {
    const counts = this.ending && this.racers.filter(({ tries }) => tries > 0).length >= 2;
    return counts && !this.racers[this.order[0]]?.isGone ? this.order[0] : undefined;
  }
}

describeOnBoth("a race", (newDatabase) => {
  it("gives each racer the outcome, place and win that the rules say, whatever they do", async () => {
    const { app, ask, session, clock } = await startApp({ database: await newDatabase() });
    const seen = new Set();
    let races = 0;
    const check = async ({ steps, ...terms }) => {
      const serverId = `club ${++races}`;
      const ids = SEATS.map((seat) => `${serverId}, seat ${seat}`);
      const as = (seat, work) => ask(ids[seat], work, { serverId, consent: "warned" });
      const setup = { size: { width: 3, height: 3 }, difficulty: "medium", minutes: 60, rules: terms.rules };
      const venue = { channelId: serverId, unseen: false, choices: {} };
      const opening = await as(0, (tx) =>
        openRace(tx, venue, { ...setup, opponentId: terms.isDuel ? ids[1] : undefined }),
      );
      const race = got(await got(opening)());
      const best = [...(await solve(race.board)).moves];
      const [model, games] = [new Reckoning(terms), []];
      const end = async (seat, intent, moves) => {
        if (!games[seat]) return;
        const { game } = got(await as(seat, (tx) => play(tx, games[seat].id, intent)));
        model.end(seat, game.state.status, clock.now, moves);
        games[seat] = undefined;
      };
      const acts = {
        async join(seat) {
          const joined = await as(seat, (tx) => joinRace(tx, race.id));
          expect(joined.ok).toBe(model.mayJoin(seat));
          if (!joined.ok) return;
          model.join(seat, clock.now);
          games[seat] = joined.value.game;
        },
        finish(seat, wasted) {
          const moves = [
            ...Array(wasted)
              .fill([best[0], opposite(best[0])])
              .flat(),
            ...best,
          ];
          return end(seat, { kind: "move", moves }, moves.length);
        },
        quit: (seat) => end(seat, { kind: "quit" }),
        async hint(seat) {
          const game = games[seat];
          if (!game) return;
          got(
            await answerHint(got(await as(seat, (tx) => askAbout(tx, { board: game.start, goal: game.goal }))), game),
          );
          model.racers[seat].helped ||= !model.ending;
        },
        async "call off"(seat) {
          const way = model.wayToCallOff(seat);
          expect((await as(seat, (tx) => callOff(tx, race.id))).ok).toBe(way !== undefined);
          model.ending ??= way;
        },
        async delete(seat) {
          await as(seat, async (tx) => ok(await deleteData(tx)));
          model.racers[seat].isGone = true;
        },
        close() {
          clock.now += 3_600_000;
          model.close();
        },
      };
      for (const [seat, act, wasted, seconds] of [...steps, [0, "close", 0, 1]]) {
        clock.now += seconds * 1000;
        if (act === "close" || !model.racers[seat].isGone) await acts[act](seat, wasted);
        const { own } = await standingsOf(session(ids[seat]), race.id);
        const place = model.outcome(seat) === "ranked" ? model.order.indexOf(seat) + 1 : undefined;
        expect([own?.outcome, own?.placing?.place]).toEqual([model.outcome(seat), place]);
        seen.add(own?.outcome);
      }
      const card = await raceModel(app, race.id, clock.now);
      const outcomes = SEATS.map((seat) => model.outcome(seat)).filter(Boolean);
      expect(card.ending).toBe(model.ending);
      expect(
        Object.entries(card.counts)
          .flatMap(([outcome, count]) => Array(count).fill(outcome))
          .sort(),
      ).toEqual(outcomes.sort());
      expect(card.placings.map(({ playerId }) => playerId)).toEqual(
        model.order.map((seat) => (model.racers[seat].isGone ? undefined : ids[seat])),
      );
      const wins = await winsRanking(session("onlooker"), { serverId, playerId: "onlooker" });
      expect(wins.map(({ playerId }) => playerId)).toEqual(model.winner === undefined ? [] : [ids[model.winner]]);
      seen.add(model.ending);
    };
    await fc.assert(fc.asyncProperty(script, check), { seed: 4, numRuns: fullRun ? 200 : 40, endOnFailure: true });
    expect([...seen]).toEqual(
      expect.arrayContaining(["ranked", "void", "gaveUp", "unfinished", "declined", "unanswered"]),
    );
  });
});
