import { dealDrill, LESSONS, type Lesson, nextLesson, type Progress } from "../../puzzle/method/course.js";
import { ok } from "../../puzzle/result.js";
import { loadProgress, openDrillId } from "../../store/lessons.js";
import { begin, perform } from "../games/perform.js";
import { type GameModel, modelOf } from "../games/play.js";
import type { Done } from "../problems.js";
import { changePlayer, type Session, type Transaction } from "../request.js";

export interface LessonModel {
  readonly lesson: Lesson;
  readonly progress: Progress;
}

/** The one asked for, or else the first not yet passed, or else the last. */
export async function findLesson({ db, request }: Session, asked?: Lesson): Promise<LessonModel> {
  const progress = await loadProgress(db, request.playerId);
  return { lesson: asked ?? nextLesson(progress) ?? LESSONS[LESSONS.length - 1], progress };
}

/** The lesson's unfinished drill, or else a fresh one. So a player has at most one open in each lesson. */
export async function openDrill(tx: Transaction, lesson: Lesson): Promise<Done<GameModel>> {
  const { db, player, random } = tx;
  const deal = async (): ReturnType<typeof begin> => {
    const done = (await loadProgress(db, player.id))[lesson] ?? 0;
    return begin(tx, { ...dealDrill(lesson, done, random), origin: "lesson", lesson, private: true });
  };
  const openId = await openDrillId(db, player.id, lesson);
  const game = openId ? await perform(tx, openId, { kind: "show" }) : await deal();
  if (!game.ok) return game;
  if (!player.metCoach) await changePlayer(tx, { metCoach: true });
  return ok(await modelOf(tx, game.value, { interruptedId: tx.player.interruptedGameId }));
}
