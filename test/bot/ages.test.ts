import { describe, expect, it } from "vitest";
import { Ages, timeOfId } from "../../src/bot/ages.js";

const HOUR = 3_600_000;

describe.each([-10_000, 0, 10_000])("with Discord's clock %i ms from ours", (skew) => {
  function calibrated() {
    const clock = { now: 50_000 };
    const ages = new Ages(() => clock.now);
    const arrive = (transit) => ages.of(clock.now + skew - transit);
    expect(arrive(0).ms()).toBe(0);
    return { clock, arrive };
  }

  it("an age is the time in transit and since", () => {
    const { clock, arrive } = calibrated();
    const [fresh, stale] = [arrive(0), arrive(2_500)];
    clock.now += 700;
    expect([fresh.ms(), stale.ms()]).toEqual([700, 3_200]);
  });

  it("a long run of slow arrivals still counts as slow", () => {
    const { clock, arrive } = calibrated();
    for (let second = 0; second < 600; second++, clock.now += 1_000) arrive(2_000).wasInTime();
    expect(arrive(2_000).ms()).toBeGreaterThan(1_900);
  });

  it("clocks that drift 4 s apart in a day make nothing old", () => {
    const { clock, arrive } = calibrated();
    for (let hour = 1; hour <= 24; hour++) {
      clock.now += HOUR;
      expect(arrive((hour * 4_000) / 24).ms()).toBeCloseTo(0);
    }
  });

  it("a clock that is set back misleads only until Discord takes an acknowledgement", () => {
    const { arrive } = calibrated();
    const misjudged = arrive(10_000);
    expect(misjudged.ms()).toBe(10_000);
    misjudged.wasInTime();
    expect(arrive(10_000).ms()).toBe(0);
  });
});

it("an id holds its time, as in the example of Discord's reference", () => {
  expect(new Date(timeOfId("175928847299117063")).toISOString()).toBe("2016-04-30T11:18:25.796Z");
});
