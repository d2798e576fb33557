import { isBoard } from "./entry.js";
import { goalCalled, isPlainly, roleOf } from "./labels.js";
import { HEIGHT, WIDTH, WIDTH_BY_HEIGHT } from "./size.js";

/* A row of a table and a JSON object are both records: values with names. This finds the puzzle in one. */

export interface Texts {
  readonly board: string;
  readonly goal?: string;
  readonly size?: string;
  /** What stands beside them and could bear on them, such as a column that names the blank, or a file's title. */
  readonly remarks?: readonly string[];
}
type Fields = ReadonlyMap<string, string>;

/** Names of fields. One is `unclear` if it holds boards as well, and its name does not say what they are. */
type Columns = { readonly board: string; readonly goal?: string; readonly unclear?: string };

/** Numbered names that hold a cell each, such as `pos0` to `pos8`, become one field. */
export function fieldsOf(names: readonly string[], values: readonly string[]): Fields {
  const stems = names.map((name) => name.replace(/(?<=\p{L})(?:[-_ [(c]{0,2}\d{1,2}[\])]?){1,2}$/u, ""));
  const fields = new Map<string, string>();
  for (const [place, stem] of stems.entries()) {
    const name = stems.lastIndexOf(stem) - stems.indexOf(stem) < 3 ? names[place] : stem;
    fields.set(name, (fields.has(name) ? `${fields.get(name)},` : "") + (values[place] ?? "").trim());
  }
  return fields;
}

/** By their names, and where those do not settle it, by what the sample holds. */
export function columnsOf(sample: readonly Fields[]): Columns | undefined {
  const names = [...(sample[0]?.keys() ?? [])];
  const holding = (test: (value: string) => boolean): string[] =>
    names.filter((name) => sample.some((fields) => test(fields.get(name) ?? "")));
  const boards = holding((value) => /\d\D+\d|\d{5}/.test(value) && isBoard(value));
  const goalNames = holding((value) => (goalCalled(value) ?? "standard") !== "standard");
  const goals = [...boards, ...goalNames, ...names.filter((name) => /state|board|grid|config/i.test(name))];
  const goal = names.find((name) => isPlainly("goal", name)) ?? goals.find((name) => roleOf(name) === "goal");
  const named = names.filter((name) => isPlainly("start", name));
  const wellNamed = named.filter((name) => boards.includes(name) || /board|start|init/i.test(name));
  const byMerit = [...wellNamed.filter((name) => boards.includes(name)), ...wellNamed, ...boards, ...named];
  const board = byMerit.find((name) => name !== goal);
  const unclear = goal ? undefined : [...boards, ...goalNames].find((name) => name !== board);
  return board === undefined ? undefined : { board, goal, unclear };
}

/** A goal given apart makes an unclear field harmless. Otherwise it goes beside the board, to be weighed with it. */
export function textsOf({ board, goal, unclear }: Columns, fields: Fields, hasGoal = false): Texts {
  const called = (names: string): string | undefined =>
    [...fields].find(([name]) => names.split(" ").includes(name.toLowerCase()))?.[1];
  const other = !hasGoal && unclear && fields.get(unclear);
  const remarks = [...fields].flatMap(([name, value]) =>
    name === board || name === goal ? [] : remarkIn(name, value),
  );
  if (/[ (].*\p{L}/u.test(board)) remarks.push(board);
  return {
    board: other ? `start: ${fields.get(board)}\n${unclear}: ${other}` : (fields.get(board) ?? ""),
    ...(remarks.length > 0 && { remarks }),
    goal: (goal && fields.get(goal)) || undefined,
    // One number may as well count the tiles, and a square needs no size.
    size: WIDTH_BY_HEIGHT.exec(`${called("size")}; ${called(WIDTH)}x${called(HEIGHT)}`)?.[0],
  };
}

/** Most fields are results, such as a length or the moves, and say nothing of how to read the board. */
function remarkIn(name: string, value: string): string[] {
  if (/^(?:false|no|)$/i.test(value)) return [];
  if (/^(?:blank|empty)$/i.test(name)) return [`blank at ${value}`];
  if (/blank|empty|major|transpos/i.test(name) || value.startsWith("{")) return [`${name}: ${value}`];
  return /order|layout|note|comment|remark|descr/i.test(name) ? [value] : [];
}

/** The record in a JSON object, or undefined for any other text. */
export function textsInJson(text: string, hasGoal: boolean): Texts | undefined {
  try {
    const object: object = JSON.parse(text);
    const values = Object.values(object).map((value) => JSON.stringify(value ?? "").replace(/^"|"$/g, ""));
    const fields = fieldsOf(Object.keys(object), values);
    const columns = columnsOf([fields]);
    return columns && textsOf(columns, fields, hasGoal);
  } catch {
    return undefined;
  }
}
