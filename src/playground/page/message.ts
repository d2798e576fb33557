import { type ChatFile, type ChatMessage, PLAYERS } from "../common/chat.js";
import { type Component, ComponentType, type Embed, type Media } from "../common/protocol.js";
import { type Child, externalLink, h } from "./dom.js";
import { inline, spoiler } from "./inline.js";
import { markdown } from "./markdown.js";
import { timestamp } from "./time.js";

const BOT_NAME = "Slidewise";
const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger", "link", "primary"];

type Heading = Pick<ChatMessage, "userName" | "command" | "createdAt"> & { readonly isByPerson?: boolean };

/** What every entry in the log has: who asked, the author's name, the time. */
function frame({ userName, command, createdAt, isByPerson }: Heading, ...body: Child[]): HTMLElement {
  const cause = command ? [" used ", h("span", { class: "mention" }, command)] : [" pressed a button"];
  const author = isByPerson ? [h("b", {}, userName)] : [h("b", {}, BOT_NAME), h("span", { class: "badge" }, "APP")];
  return h(
    "article",
    { class: "message", tabindex: "-1" },
    !isByPerson && userName !== undefined && h("p", { class: "cause" }, h("b", {}, userName), ...cause),
    isByPerson ? h("span", { class: "avatar person" }) : h("img", { class: "avatar", src: "/page/icon.svg", alt: "" }),
    h("header", {}, ...author, timestamp(createdAt, "t")),
    h("div", { class: "body" }, ...body),
  );
}

function waiting(text: string): HTMLElement {
  return h("p", { class: "waiting" }, h("span", { class: "dots" }, h("i"), h("i"), h("i")), text);
}

export function failureNote(text: string): HTMLElement {
  return h("p", { class: "failure" }, text);
}

/** A command that the bot has not acknowledged: still on its way, or failed. */
export function renderAttempt(heading: Heading, failure?: string): HTMLElement {
  const element = frame(heading, failure ? failureNote(failure) : waiting("Sending command…"));
  element.classList.add("attempt");
  return element;
}

export function renderMessage(message: ChatMessage): HTMLElement {
  const { content, loading, edited, ephemeral } = message;
  const dismiss = h("button", { "data-dismiss": true }, "Dismiss message");
  // Each part keeps its place even when empty, so that an edit pairs like with like.
  const element = frame(
    message,
    h(
      "div",
      { class: "content" },
      ...(content ? markdown(content) : []),
      loading && waiting(`${BOT_NAME} is thinking…`),
    ),
    h("div", { class: "files" }, ...message.files.map(renderFile)),
    h("div", { class: "embeds" }, ...message.embeds.map(renderEmbed)),
    h("div", { class: "rows" }, ...message.components.map(renderComponent)),
    ephemeral && h("p", { class: "private-note" }, "Only you can see this · ", dismiss),
  );
  if (edited) element.querySelector("header")?.append(h("small", {}, "(edited)"));
  element.querySelector("header")?.append(h("button", { "data-apps": true, "aria-label": "Apps" }, "⋯"));
  for (const { id, name } of PLAYERS.filter((player) => message.mentions.includes(player.id))) {
    for (const mention of element.querySelectorAll(`[data-user="${id}"]`)) mention.textContent = `@${name}`;
  }
  element.dataset.id = message.id;
  element.classList.toggle("private", ephemeral);
  element.classList.toggle("pinged", message.pingsReader);
  element.classList.toggle("loading", loading);
  return element;
}

function renderFile({ url, filename, description, size, isImage, spoiler: covered }: ChatFile): HTMLElement {
  const amount = size < 1024 ? `${size} bytes` : `${(size / 1024).toFixed(1)} KB`;
  const element = isImage
    ? h("a", { href: url, target: "_blank" }, h("img", { src: url, alt: description ?? filename, title: description }))
    : h("span", { class: "file" }, h("a", { href: url, download: filename }, filename), h("small", {}, amount));
  return covered ? spoiler("media", element) : element;
}

/** A picture from anywhere else becomes a link, because the page loads nothing from outside. */
function embedImage(media: Media | null | undefined, kind: string): Child {
  if (!media) return undefined;
  if (media.url.startsWith("/files/")) return h("img", { class: kind, src: media.url, alt: "Picture" });
  return externalLink(media.url, {}, media.url);
}

function renderEmbed({ author, title, url, description, fields, image, thumbnail, footer, color }: Embed): HTMLElement {
  const shownFields = (fields ?? []).map((field) =>
    h(
      "div",
      { class: field.inline ? "inline" : undefined },
      h("b", {}, ...inline(field.name)),
      ...markdown(field.value),
    ),
  );
  const element = h(
    "div",
    { class: "embed content" },
    embedImage(thumbnail, "thumbnail"),
    author && h("p", {}, h("b", {}, author.name)),
    title && h("h5", {}, externalLink(url, {}, ...inline(title))),
    description && h("div", {}, ...markdown(description)),
    shownFields.length > 0 && h("div", { class: "fields" }, ...shownFields),
    embedImage(image, "picture"),
    footer && h("p", { class: "subtext" }, footer.text),
  );
  if (typeof color === "number") element.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  return element;
}

/** The emoji and label of a button or of a menu's option. */
export function face({ emoji, label }: Pick<Component, "emoji" | "label">): Child[] {
  return [
    emoji && h("span", { class: "emoji" }, emoji.id ? `:${emoji.name}:` : emoji.name),
    label && h("span", { class: "label", dir: "auto" }, label),
  ];
}

/** Not `disabled`, which would drop the focus when an edit disables the button just pressed. */
function control(look: string, { disabled, custom_id: id }: Component, ...children: Child[]): HTMLElement {
  const state = disabled ? { "aria-disabled": "true", tabindex: "-1" } : { "data-custom-id": id };
  return h("button", { class: look, ...state }, ...children);
}

function renderSelect(menu: Component): HTMLElement {
  const chosen = (menu.options ?? []).filter((option) => option.default).flatMap(face);
  const prompt = h("span", { class: "label prompt", dir: "auto" }, menu.placeholder || "Make a selection");
  const element = control("select", menu, ...(chosen.length > 0 ? chosen : [prompt]));
  element.ariaHasPopup = "dialog";
  return element;
}

function renderComponent(component: Component): HTMLElement {
  const { type, components = [], style = 2, url, disabled } = component;
  if (type === ComponentType.row) return h("div", { class: "row" }, ...components.map(renderComponent));
  if (type === ComponentType.select) return renderSelect(component);
  if (type !== ComponentType.button) return h("small", {}, `The playground cannot show components of type ${type}.`);
  const look = `button ${BUTTON_STYLES[style]}`;
  if (url && !disabled) return externalLink(url, { class: look }, ...face(component));
  return control(look, component, ...face(component));
}
