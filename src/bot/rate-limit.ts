import { Buckets } from "../runtime/buckets.js";

const COSTLY_SHARE = 1 / 20;

/** Each holds a minute's actions. */
function minuteBuckets(perMinute: number): Buckets {
  return new Buckets({ perSecond: perMinute / 60, burst: perMinute });
}

/** Gives the seconds to wait, or 0 if the action may go ahead. A refused action uses nothing up. */
export type RateLimit = (player: string, costly: boolean, now: number) => number;

export function createRateLimit(perMinute: number): RateLimit {
  if (perMinute === 0) return () => 0;
  const all = minuteBuckets(perMinute);
  const tight = minuteBuckets(Math.ceil(perMinute * COSTLY_SHARE));
  return (player, costly, now) => {
    const buckets = costly ? [all, tight] : [all];
    const waitMs = Math.max(...buckets.map((each) => each.waitMs(player, now)));
    if (waitMs > 0) return Math.ceil(waitMs / 1000);
    for (const each of buckets) each.take(player, now);
    return 0;
  };
}
