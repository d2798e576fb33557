import { setImmediate as turn } from "node:timers/promises";
import { expect, it } from "vitest";
import { Semaphore } from "../../src/runtime/semaphore.js";

function borrow(semaphore, amount, signal) {
  const loan = {};
  const work = (granted) => new Promise((repay, fail) => Object.assign(loan, { granted, repay, fail }));
  loan.done = semaphore.lend(amount, work, signal).catch((reason) => reason);
  return loan;
}

async function grants(...loans) {
  await turn();
  return loans.map(({ granted }) => granted);
}

it("lends in order of asking, so that small claims cannot starve a large one", async () => {
  const semaphore = new Semaphore(10);
  const loans = [4, 8, 1].map((amount) => borrow(semaphore, amount));
  expect(await grants(...loans)).toEqual([4, undefined, undefined]);
  expect(semaphore.hasRoomFor(1)).toBe(false);
  loans[0].fail("broken");
  expect(await grants(...loans)).toEqual([4, 8, 1]);
  expect([await loans[0].done, semaphore.used]).toEqual(["broken", 9]);
});

it("lets a claim be withdrawn, which admits those behind it", async () => {
  const [semaphore, stop] = [new Semaphore(10), new AbortController()];
  const loans = [borrow(semaphore, 4), borrow(semaphore, 8, stop.signal), borrow(semaphore, 1)];
  stop.abort("enough");
  expect(await grants(...loans)).toEqual([4, undefined, 1]);
  expect(await loans[1].done).toBe("enough");
});

it("grants a claim for too much all that is left after shrinking, once it is alone", async () => {
  const semaphore = new Semaphore(10);
  const loans = [borrow(semaphore, 1), borrow(semaphore, 10)];
  semaphore.shrink(3);
  expect(await grants(...loans)).toEqual([1, undefined]);
  loans[0].repay();
  expect(await grants(...loans)).toEqual([1, 7]);
});

it("makes room before the work of a claim for over half, and for no other", async () => {
  const steps = [];
  const semaphore = new Semaphore(10, () => turn().then(() => steps.push("room")));
  for (const amount of [5, 6]) await semaphore.lend(amount, async () => steps.push(amount));
  expect(steps).toEqual([5, "room", 6]);
});
