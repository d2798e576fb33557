import { setTimeout as sleep } from "node:timers/promises";
import { formatBoard } from "../../src/notation/write.js";
import type { Exchange, Message, User } from "../../src/playground/stand-in/index.js";
import { namedGoal } from "../../src/puzzle/goals.js";
import { scramble } from "../../src/puzzle/scramble.js";
import { seededRandom } from "../../test/support/random.js";

const random = seededRandom(5);

export function randomBoard(side: number): string {
  return formatBoard(scramble(namedGoal("standard", { width: side, height: side }), random));
}

/** With a cold cache, the first answer may only say how far the solver's tables have got. */
export async function finalAnswer(exchange: Exchange): Promise<Message> {
  const isProgress = ({ content }: Message): boolean => content.startsWith("Building the solver's tables");
  let answer = await exchange.answered;
  for (; isProgress(answer); await sleep(50)) answer = exchange.messages.findLast((each) => !each.deleted) ?? answer;
  return answer;
}

export function say(user: User, line: string, picture?: Buffer): Promise<Message> {
  if (!picture) return finalAnswer(user.type(line));
  return finalAnswer(user.type(`${line} picture:photo`, { files: { picture: { name: "photo", bytes: picture } } }));
}

/** A load that was refused would prove nothing, so a run checks that it got what it asked for. */
export function withFile(message: Message): Message {
  if (message.attachments.length === 0) throw new Error(`Expected a file with: ${message.content}`);
  return message;
}

export function expecting(pattern: RegExp, { content }: Message): void {
  if (!pattern.test(content)) throw new Error(`Expected ${pattern} in: ${content}`);
}

/** Does `work` again and again for so long, and gives what each time gave. */
export async function repeatFor<Value>(ms: number, work: () => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  for (const end = performance.now() + ms; performance.now() < end; ) values.push(await work());
  return values;
}
