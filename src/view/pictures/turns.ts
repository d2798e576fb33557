// Painting runs on the thread that answers Discord, because canvas cannot load in a worker. This file shares it out.
import { Turnstile } from "../../turnstile.js";

const painters = new Turnstile();

/** Await this before each few milliseconds of painting. Painters go round in turn, so a short job ends soon. */
export function turn(): Promise<void> {
  return painters.pass();
}
