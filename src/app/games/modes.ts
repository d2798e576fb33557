import { modeOf } from "../../modes/index.js";
import type { Game, ModeName } from "../../modes/mode.js";
import { type DailyPart, dailyEffects } from "../daily/effects.js";
import { coachEffects, type LessonPart, lessonEffects, retryEffects } from "../lessons/effects.js";
import { quizEffects } from "../rounds/quiz-effects.js";
import { type RacePart, raceEffects } from "../rounds/race-effects.js";
import type { Effects } from "./effects.js";

export type ModeParts = DailyPart & LessonPart & RacePart & { readonly awaitsSight?: boolean };

/** The only list of the modes' effects. A quiz has no games, but has something at stake. */
export const EFFECTS: Record<ModeName | "quiz", Effects<ModeParts>> = {
  free: coachEffects,
  daily: dailyEffects,
  drill: retryEffects,
  lesson: lessonEffects,
  race: raceEffects,
  quiz: quizEffects,
};

export function effectsOf(game: Pick<Game, "origin">): Effects<ModeParts> {
  return EFFECTS[modeOf(game).name];
}
