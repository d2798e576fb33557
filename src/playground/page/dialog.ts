// What opens over the chat: a bot's form, or the options of a select menu.
import type { Outcome } from "../common/chat.js";
import type { Component, Modal, SelectOption } from "../common/protocol.js";
import { type Child, h } from "./dom.js";
import { face } from "./message.js";

const PARAGRAPH = 2;

/** `submit` gives an error to show, or nothing to close the dialog. Closing gives the focus back. */
function open(
  title: string,
  body: Child[],
  submit: (data: FormData) => Promise<string | undefined>,
): HTMLDialogElement {
  const failure = h("p", { class: "failure", role: "alert" });
  const close = h("button", { type: "button", class: "close", "aria-label": "Close" }, "×");
  const form = h("form", {}, h("h2", { dir: "auto" }, title), ...body, failure, close);
  const dialog = h("dialog", { "aria-label": title }, form);
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    failure.textContent = (await submit(new FormData(form, event.submitter))) ?? "";
    form.ariaBusy = null;
    if (!failure.textContent) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

function renderField({ label, description, component: input }: Modal["components"][number]): HTMLElement {
  const box = h(input.style === PARAGRAPH ? "textarea" : "input", {
    name: input.custom_id,
    dir: "auto",
    placeholder: input.placeholder,
    required: input.required !== false,
    minlength: input.min_length?.toString(),
    maxlength: String(input.max_length ?? 4000),
    autocomplete: "off",
    spellcheck: "false",
  });
  box.value = input.value ?? "";
  return h("label", {}, h("b", { dir: "auto" }, label), description && h("small", { dir: "auto" }, description), box);
}

/** The form stays open, with its text, until the bot has acknowledged it. */
export function openForm(form: Modal, send: (typed: Record<string, string>) => Promise<Outcome>): void {
  const body = [...form.components.map(renderField), h("button", { class: "button primary" }, "Submit")];
  open(form.title, body, async (data) => {
    const typed = form.components.map(({ component: { custom_id: id } }) => [id, data.get(id)]);
    return (await send(Object.fromEntries(typed))).error;
  });
}

function renderOption(option: SelectOption, several: boolean): HTMLElement {
  const { value, description } = option;
  const text = [h("b", {}, ...face(option)), description && h("small", {}, description)];
  const look = { class: "option", dir: "auto" };
  const marked = Boolean(option.default);
  return several
    ? h("label", look, h("input", { type: "checkbox", name: "value", value, checked: marked }), ...text)
    : h("button", { ...look, name: "value", value, autofocus: marked, "aria-current": marked && "true" }, ...text);
}

export function openMenu(menu: Component, pick: (values: string[]) => void): void {
  const [min, max] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const several = min !== 1 || max !== 1;
  const options = h("div", {}, ...(menu.options ?? []).map((option) => renderOption(option, several)));
  const done = several && h("button", { class: "button primary" }, "Submit");
  const dialog = open(menu.placeholder || "Make a selection", [options, done], async (data) => {
    const values = data.getAll("value").map(String);
    if (values.length < min || values.length > max) return `Pick ${min} to ${max} of the options.`;
    pick(values);
  });
  // A click outside closes a menu, but not a form, whose text would be lost.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}
