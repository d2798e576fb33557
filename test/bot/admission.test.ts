import { expect, it } from "vitest";
import { Admission, BEHIND } from "../../src/bot/admission.js";

function setUp() {
  const clock = { now: 0 };
  const admission = new Admission(() => clock.now);
  const started = [];
  const ask = (player, name = player) =>
    admission.admit(player, (mayStart) => mayStart.then(() => void started.push(name)));
  const crowd = (count) => Promise.all(Array.from({ length: count }, (_, index) => ask(`player ${index}`)));
  return { clock, admission, started, ask, crowd };
}

it("a burst keeps its order, and holds up another player by one request at most", async () => {
  const { started, ask } = setUp();
  await Promise.all([ask("a", "a1"), ask("a", "a2"), ask("a", "a3"), ask("b")]);
  expect(started).toEqual(["a1", "b", "a2", "a3"]);
});

it("has no room while many have waited long for the main thread, and has once they have started", async () => {
  const { clock, admission, crowd } = setUp();
  const served = crowd(BEHIND.players);
  expect(admission.hasRoomFor("new")).toBe(true);
  clock.now += BEHIND.ms + 1;
  expect(admission.hasRoomFor("new")).toBe(false);
  await served;
  expect(admission.hasRoomFor("new")).toBe(true);
});

it("does not take one long pause for overload", async () => {
  const { clock, admission, crowd } = setUp();
  const served = crowd(BEHIND.players - 1);
  clock.now += 10 * BEHIND.ms;
  expect(admission.hasRoomFor("new")).toBe(true);
  await served;
});
