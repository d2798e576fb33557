import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Solver } from "../solver/solver.js";

export interface Metrics {
  readonly registry: Registry;
  readonly latency: Histogram<"command">;
  readonly lateAcknowledgements: Counter;
  readonly errors: Counter<"stage">;
  readonly boardsInText: Counter;
  readonly refusals: Counter<"code">;
}

export function createMetrics(solver: Solver): Metrics {
  const registry = new Registry();
  const registers = [registry];
  new Gauge({
    name: "slidewise_solver_queue",
    help: "Searches in the worker pool",
    labelNames: ["state"],
    registers,
    collect() {
      for (const [state, jobs] of Object.entries(solver.load)) this.set({ state }, jobs);
    },
  });
  const errors = new Counter({
    name: "slidewise_errors_total",
    help: "Failures, by where they happened",
    labelNames: ["stage"],
    registers,
  });
  // From zero, so that an alert sees the first one as a rise.
  for (const stage of ["handler", "reply", "solver", "background"]) errors.inc({ stage }, 0);
  return {
    registry,
    errors,
    latency: new Histogram({
      name: "slidewise_interaction_seconds",
      help: "From an interaction's arrival to its reply",
      labelNames: ["command"],
      buckets: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3, 10],
      registers,
    }),
    lateAcknowledgements: new Counter({
      name: "slidewise_late_acknowledgements_total",
      help: "Interactions that Discord gave up on before they were acknowledged",
      registers,
    }),
    boardsInText: new Counter({
      name: "slidewise_boards_in_text_total",
      help: "Boards sent without their picture because the process was near its capacity",
      registers,
    }),
    refusals: new Counter({
      name: "slidewise_refusals_total",
      help: "Requests refused, by cause, such as rate-limited or solver-full",
      labelNames: ["code"],
      registers,
    }),
  };
}
