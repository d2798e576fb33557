import { z } from "zod";
import { type Component, ComponentType } from "../../common/protocol.js";
import { type Path, refuse } from "../errors.js";
import { areDistinct, characters, coded, link, mediaField, snowflakeField, sum, text } from "./fields.js";

export const INPUT_LENGTH = 4000;
const LINK_STYLE = 5;
const PREMIUM_STYLE = 6;
// biome-ignore lint/complexity/useRegexLiterals: the compiler's target is older than the v flag
const EMOJI = new RegExp("^(\\p{RGI_Emoji}|\\p{Emoji_Presentation}\\ufe0f|\\p{Regional_Indicator})$", "v");

const id = z.int32().min(0).nullish();
const customId = text(1, 100);

const emoji = z
  .object({ id: snowflakeField.nullish(), name: z.string().nullish(), animated: z.boolean().nullish() })
  .refine(
    (value) => Boolean(value.id) || EMOJI.test(value.name ?? "") || EMOJI.test(`${value.name}\ufe0f`),
    coded("BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji", ["name"]),
  );

const button = z
  .object({
    type: z.literal(ComponentType.button),
    id,
    style: z.int().min(1).max(PREMIUM_STYLE),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: link(512, ["http", "https", "discord"]).nullish(),
    sku_id: snowflakeField.nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine(
    (value) => value.style >= LINK_STYLE || value.custom_id != null,
    coded("BUTTON_COMPONENT_CUSTOM_ID_REQUIRED", "A custom id is required", ["custom_id"]),
  )
  .refine(
    (value) => value.style !== LINK_STYLE || value.url != null,
    coded("BUTTON_COMPONENT_URL_REQUIRED", "A url is required", ["url"]),
  )
  .refine(
    (value) => value.custom_id == null || value.url == null,
    coded("BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE", "A custom id and url cannot both be specified"),
  )
  .refine(
    (value) => Boolean(value.style === PREMIUM_STYLE ? value.sku_id : value.label?.trim() || value.emoji),
    coded("BASE_TYPE_REQUIRED", "This field is required", ["label"]),
  );

const select = {
  id,
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
};
const selectOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});
const textSelect = z
  .object({ type: z.literal(ComponentType.select), ...select, options: z.array(selectOption).min(1).max(25) })
  .refine(
    ({ options }) => areDistinct(options.map(({ value }) => value)),
    coded("SELECT_COMPONENT_OPTION_VALUE_DUPLICATED", "The specified option value is already used", ["options"]),
  )
  .refine(
    ({ options, min_values: min, max_values: max }) =>
      options.length === 0 || ((min ?? 1) <= (max ?? 1) && (max ?? 1) <= options.length),
    coded("SELECT_COMPONENT_VALUES_INVALID", "Must be from min_values to the number of options", ["max_values"]),
  )
  .refine(
    ({ options, max_values: max }) => options.filter((option) => option.default).length <= (max ?? 1),
    coded("SELECT_COMPONENT_TOO_MANY_DEFAULT_VALUES", "More defaults than max_values", ["options"]),
  );
const entitySelect = z.looseObject({ type: z.literal([5, 6, 7, 8]), ...select });

const row = z
  .object({
    type: z.literal(ComponentType.row),
    id,
    components: z
      .array(z.discriminatedUnion("type", [button, textSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length < 2 || components.every(({ type }) => type === ComponentType.button),
    coded("COMPONENT_LAYOUT_WIDTH_EXCEEDED", "A select menu needs a row of its own", ["components"]),
  );

const galleryItem = { media: mediaField, description: text(0, 1024).nullish() };
const textDisplay = z.object({ type: z.literal(10), id, content: text(1, 4000) });
const thumbnail = z.looseObject({ type: z.literal(11), id, ...galleryItem });
const blocks = [
  row,
  textDisplay,
  z.object({
    type: z.literal(9),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, thumbnail]),
  }),
  z.object({ type: z.literal(12), id, items: z.array(z.looseObject(galleryItem)).min(1).max(10) }),
  z.looseObject({ type: z.literal(13), id, file: z.object({ url: link(2048, ["attachment"]) }) }),
  z.looseObject({ type: z.literal(14), id }),
] as const;
const container = z.looseObject({
  type: z.literal(17),
  id,
  components: z.array(z.discriminatedUnion("type", blocks)).min(1),
});

export const componentList: z.ZodType<Component[]> = z.array(z.discriminatedUnion("type", [...blocks, container]));

const textInput = z
  .object({
    type: z.literal(ComponentType.textInput),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    // The Label around it has the label.
    label: z.null().optional(),
    min_length: z.int().min(0).max(INPUT_LENGTH).nullish(),
    max_length: z.int().min(1).max(INPUT_LENGTH).nullish(),
    required: z.boolean().nullish(),
    value: text(0, INPUT_LENGTH).nullish(),
    placeholder: text(0, 100).nullish(),
  })
  .refine(
    ({ min_length: min, max_length: max, value }) =>
      (value ? characters(value) : (min ?? 0)) <= (max ?? Infinity) && (!value || characters(value) >= (min ?? 0)),
    coded("BASE_TYPE_BAD_LENGTH", "min_length, the value's length and max_length must be in this order"),
  );

const field = z.object({
  type: z.literal(ComponentType.label),
  id,
  label: text(1, 45),
  description: text(0, 100).nullish(),
  component: textInput,
});

/** Only labelled text inputs: Discord has deprecated rows here, and the stand-in cannot fill its other fields. */
export const modal = z
  .object({ custom_id: customId, title: text(1, 45), components: z.array(field).min(1).max(5) })
  .refine(
    ({ components }) => areDistinct(components.map(({ component }) => component.custom_id)),
    coded("COMPONENT_CUSTOM_ID_DUPLICATED", "Cannot be duplicated", ["components"]),
  );

interface Placed {
  readonly component: Component;
  readonly path: Path;
}

/** Every component, nested ones too, with its path in the request. */
export function flatten(components: readonly Component[], at: Path = [], into: Placed[] = []): Placed[] {
  components.forEach((component, index) => {
    const path = [...at, "components", index];
    into.push({ component, path });
    if (component.components) flatten(component.components, path, into);
    if (component.accessory) into.push({ component: component.accessory, path: [...path, "accessory"] });
  });
  return into;
}

/** The rules that span a message's components. `v2` is whether it has the Components V2 flag. */
export function checkLayout(components: readonly Component[], v2: boolean, at: Path): void {
  const all = flatten(components, at);
  const whole = [...at, "components"];
  if (v2) {
    if (all.length > 40) refuse(whole, "COMPONENT_MAX_TOTAL_COMPONENTS_EXCEEDED", "At most 40 components in all");
    if (sum(all, ({ component }) => characters(component.content)) > 4000) {
      refuse(whole, "COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED", "At most 4000 characters of text in all");
    }
  } else {
    if (components.length > 5) refuse(whole, "BASE_TYPE_MAX_LENGTH", "Must be 5 or fewer in length.");
    const index = components.findIndex(({ type }) => type !== ComponentType.row);
    if (index >= 0) refuse([...whole, index], "UNION_TYPE_CHOICES", "Only rows may stand here without the V2 flag");
  }
  const seen = new Set<string | number>();
  for (const { component, path } of all) {
    for (const key of ["custom_id", "id"] as const) {
      const value = component[key];
      if (!value) continue;
      if (seen.has(value)) refuse([...path, key], `COMPONENT_${key.toUpperCase()}_DUPLICATED`, "Cannot be duplicated");
      seen.add(value);
    }
  }
}
