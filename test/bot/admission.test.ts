import { setImmediate as nextLoop } from "node:timers/promises";
import { expect, it } from "vitest";
import { Admission, GRACE, LONGEST_WAIT_MS } from "../../src/bot/admission.js";

/** A process that finishes one request in each `paceMs` of a clock of its own. */
function setUp(paceMs) {
  const clock = { now: 0 };
  const admission = new Admission(() => clock.now);
  const [line, waits] = [[], []];
  let [players, refused] = [0, 0];
  const arrive = (then = () => {}) => {
    const [player, at] = [`player ${players++}`, clock.now];
    if (!admission.hasRoomFor(player)) return refused++;
    const done = new Promise((finish) => line.push(finish));
    const served = admission.admit(player, () => admission.queue(player, () => done));
    served.then(() => waits.push(clock.now - at)).then(then);
  };
  const run = async (ms, eachStep = () => {}) => {
    for (const until = clock.now + ms; clock.now < until; await nextLoop()) {
      clock.now += paceMs;
      line.shift()?.();
      eachStep();
    }
  };
  return { clock, admission, arrive, run, waits, refused: () => refused };
}

it("a burst keeps its order, and holds up another player by one request at most", async () => {
  const admission = new Admission(() => 0);
  const started = [];
  const ask = (player, name) => admission.queue(player, async () => started.push(name));
  await Promise.all([ask("a", "a1"), ask("a", "a2"), ask("a", "a3"), ask("b", "b")]);
  expect(started).toEqual(["a1", "b", "a2", "a3"]);
});

it("turns away none of 200 players who each wait a second and then ask again", async () => {
  const { admission, arrive, run, waits, refused } = setUp(5);
  const keepAsking = () => arrive(keepAsking);
  for (let player = 0; player < 200; player++) keepAsking();
  await run(6_000);
  expect([refused(), admission.isStrained()]).toEqual([0, false]);
  expect(waits.at(-1)).toBeGreaterThanOrEqual(1_000);
});

it("at twice its capacity keeps its full pace, and those let in wait no longer than they may", async () => {
  const { admission, arrive, run, waits, refused } = setUp(5);
  await run(10_000, () => [arrive(), arrive()]);
  expect(waits.length).toBeGreaterThan(1_950);
  expect(refused()).toBeGreaterThan(1_500);
  expect(Math.max(...waits)).toBeLessThan(LONGEST_WAIT_MS * 1.2);
  await run(LONGEST_WAIT_MS);
  expect(admission.hasRoomFor("new")).toBe(true);
});

it("gives up pictures before it turns anyone away, and until the queue has cleared", async () => {
  const { admission, arrive, run, refused } = setUp(5);
  const refusedAtStrain = [];
  await run(5_000, () => [arrive(), arrive(), admission.isStrained() && refusedAtStrain.push(refused())]);
  expect(refusedAtStrain.filter((count) => count === 0).length).toBeGreaterThan(100);
  expect(refused()).toBeGreaterThan(0);
  await run(LONGEST_WAIT_MS / 2);
  expect(admission.isStrained()).toBe(true);
  await run(LONGEST_WAIT_MS / 2);
  expect(admission.isStrained()).toBe(false);
});

it("keeps the wait that short in a slow process too, once it has met overload", async () => {
  const { arrive, run, waits } = setUp(20);
  await run(30_000, () => [arrive(), arrive()]);
  expect(waits.length).toBeGreaterThan(1_490);
  expect(Math.max(...waits.slice(-500))).toBeLessThan(LONGEST_WAIT_MS * 1.2);
});

it("lets in no more of a sudden flood than it can serve in time", async () => {
  const { arrive, run, waits } = setUp(4);
  await run(8_000, () => [arrive(), arrive(), arrive(), arrive()]);
  expect(Math.max(...waits)).toBeLessThan(LONGEST_WAIT_MS * 1.2);
});

it("does not take a long pause for overload, unless very many have waited through it", async () => {
  const { clock, admission, arrive } = setUp(5);
  for (let player = 0; player < GRACE; player++) arrive();
  await nextLoop();
  clock.now += 10 * LONGEST_WAIT_MS;
  expect(admission.hasRoomFor("new")).toBe(true);
  arrive();
  await nextLoop();
  expect(admission.hasRoomFor("new")).toBe(false);
});
