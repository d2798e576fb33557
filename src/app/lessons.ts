import { dealDrill, LESSONS, type Lesson, nextLesson, type Progress } from "../puzzle/method/course.js";
import { ok } from "../puzzle/result.js";
import { interruptedGameId, loadProgress, meetCoach, openDrillId } from "../store/lessons.js";
import { begin, perform } from "./perform.js";
import { type GameModel, modelOf } from "./play.js";
import type { Done } from "./problems.js";
import type { Session, Turn } from "./turn.js";

export interface LessonModel {
  readonly lesson: Lesson;
  readonly progress: Progress;
}

/** The one asked for, or else the first not yet passed, or else the last. */
export async function findLesson({ db, actor }: Session, asked?: Lesson): Promise<LessonModel> {
  const progress = await loadProgress(db, actor.playerId);
  return { lesson: asked ?? nextLesson(progress) ?? LESSONS[LESSONS.length - 1], progress };
}

/** The lesson's unfinished drill, or else a fresh one. So a player has at most one open in each lesson. */
export async function openDrill(turn: Turn, lesson: Lesson): Promise<Done<GameModel>> {
  const { db, player, random } = turn;
  const deal = async (): ReturnType<typeof begin> => {
    const done = (await loadProgress(db, player.id))[lesson] ?? 0;
    return begin(turn, { ...dealDrill(lesson, done, random), origin: "lesson", lesson, private: true });
  };
  const openId = await openDrillId(db, player.id, lesson);
  const game = openId ? await perform(turn, openId, { kind: "show" }, true) : await deal();
  if (!game.ok) return game;
  await meetCoach(db, player.id);
  return ok(await modelOf(turn, game.value, { interruptedId: await interruptedGameId(db, player.id) }));
}
