import { setImmediate as turn } from "node:timers/promises";
import { expect, it } from "vitest";
import { Quota } from "../src/quota.js";

function borrow(quota, amount, signal) {
  const loan = {};
  const work = (granted) => new Promise((repay, fail) => Object.assign(loan, { granted, repay, fail }));
  loan.done = quota.lend(amount, work, signal).catch((reason) => reason);
  return loan;
}

async function grants(...loans) {
  await turn();
  return loans.map(({ granted }) => granted);
}

it("lends in order of asking, so that small claims cannot starve a large one", async () => {
  const quota = new Quota(10);
  const loans = [4, 8, 1].map((amount) => borrow(quota, amount));
  expect(await grants(...loans)).toEqual([4, undefined, undefined]);
  expect(quota.hasRoomFor(1)).toBe(false);
  loans[0].fail("broken");
  expect(await grants(...loans)).toEqual([4, 8, 1]);
  expect([await loans[0].done, quota.used]).toEqual(["broken", 9]);
});

it("lets a claim be withdrawn, which admits those behind it", async () => {
  const [quota, stop] = [new Quota(10), new AbortController()];
  const loans = [borrow(quota, 4), borrow(quota, 8, stop.signal), borrow(quota, 1)];
  stop.abort("enough");
  expect(await grants(...loans)).toEqual([4, undefined, 1]);
  expect(await loans[1].done).toBe("enough");
});

it("grants a claim for too much all that is left after shrinking, once it is alone", async () => {
  const quota = new Quota(10);
  const loans = [borrow(quota, 1), borrow(quota, 10)];
  quota.shrink(3);
  expect(await grants(...loans)).toEqual([1, undefined]);
  loans[0].repay();
  expect(await grants(...loans)).toEqual([1, 7]);
});
