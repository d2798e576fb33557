import { boardTextIn, goalTextIn } from "../src/notation/read/index.js";
import { Options, type Upload, type Value } from "./options.js";

/** A message as the options of `/solve`: its picture, with a second one as `whole`, or else its text. */
export function optionsOfMessage(text: string, [picture, whole]: readonly Upload[], isOurs: boolean): Options {
  const given = picture ? { picture, whole, goal: !whole && goalTextIn(text) } : { board: boardTextIn(text, isOurs) };
  const values = Object.entries<Value | undefined>(given);
  return new Options(new Map(values.flatMap(([name, value]) => (value ? [[name, value]] : []))));
}
