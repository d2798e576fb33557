import { z } from "zod";
import { type Flaw, invalidBody, type Path } from "../errors.js";

/** Discord counts code points, so an emoji is often one character where JavaScript sees two. */
export function characters(value: string | null | undefined): number {
  if (!value) return 0;
  return /[\ud800-\udbff]/.test(value) ? [...value].length : value.length;
}

export function sum<Item>(items: readonly Item[] | null | undefined, measure: (item: Item) => number): number {
  return items?.reduce((total, item) => total + measure(item), 0) ?? 0;
}

export function areDistinct(values: readonly string[]): boolean {
  return new Set(values).size === values.length;
}

/** The arguments that give a refinement one of Discord's field codes. */
export function coded(code: string, message: string, path: PropertyKey[] = []): z.core.$ZodCustomParams {
  return { message, path, params: { code } };
}

/** White space alone does not count towards the least length. */
export function text(min: number, max: number): z.ZodString {
  const rule =
    min === 0
      ? coded("BASE_TYPE_MAX_LENGTH", `Must be ${max} or fewer in length.`)
      : coded("BASE_TYPE_BAD_LENGTH", `Must be between ${min} and ${max} in length.`);
  return z.string().refine((value) => value.trim().length >= min && characters(value) <= max, rule);
}

export function link(max: number, schemes: readonly string[]): z.ZodString {
  return text(1, max).refine(
    (value) => URL.canParse(value) && schemes.some((scheme) => value.startsWith(`${scheme}://`)),
    coded("URL_TYPE_INVALID_URL", `Not a well formed URL with one of the schemes ${schemes.join(", ")}.`),
  );
}

export const snowflakeField = z.string().regex(/^\d{1,20}$/);
export const mediaField = z.looseObject({ url: link(2048, ["http", "https", "attachment"]) });

function describe(issue: z.core.$ZodIssue): Omit<Flaw, "path"> {
  switch (issue.code) {
    case "custom":
      return { code: issue.params?.code, message: issue.message };
    case "too_big":
      return issue.origin === "array"
        ? { code: "BASE_TYPE_MAX_LENGTH", message: `Must be ${issue.maximum} or fewer in length.` }
        : { code: "NUMBER_TYPE_MAX", message: `Value should be less than or equal to ${issue.maximum}.` };
    case "too_small":
      return issue.origin === "array"
        ? { code: "BASE_TYPE_MIN_LENGTH", message: `Must be ${issue.minimum} or more in length.` }
        : { code: "NUMBER_TYPE_MIN", message: `Value should be greater than or equal to ${issue.minimum}.` };
    case "invalid_value":
    case "invalid_union":
    case "invalid_key":
      return { code: "BASE_TYPE_CHOICES", message: "Value is not one of those allowed here." };
    default:
      return issue.message.endsWith("received undefined")
        ? { code: "BASE_TYPE_REQUIRED", message: "This field is required" }
        : { code: "BASE_TYPE_INVALID", message: issue.message };
  }
}

/** Gives the checked value, or throws error 50035 with each flaw under `at`. */
export function checked<Value>(schema: z.ZodType<Value>, input: unknown, at: Path = []): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw invalidBody(result.error.issues.map((issue) => ({ path: [...at, ...issue.path], ...describe(issue) })));
}
