import type { Completion } from "./completion.js";
import { byId, h, onClick } from "./dom.js";

/** The list of completions above the command box. The focus stays in the box throughout. */
export class Menu {
  private readonly list = byId("completions");
  private items: readonly Completion[] = [];
  private index = 0;
  /** The arrow keys have been used, so Enter takes the marked item. */
  chosen = false;
  /** Goes up each time the list is replaced. */
  version = 0;

  constructor(
    private readonly input: HTMLInputElement,
    accept: (completion: Completion) => void,
  ) {
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
    onClick(this.list, "[role=option]", (item) => accept(this.items[Number(item.dataset.index)]));
  }

  get current(): Completion | undefined {
    return this.items[this.index];
  }

  show(items: readonly Completion[]): void {
    this.items = items;
    this.version++;
    this.chosen = false;
    this.list.hidden = items.length === 0;
    this.input.setAttribute("aria-expanded", String(items.length > 0));
    this.list.replaceChildren(
      ...items.map(({ label, detail }, index) => {
        const attributes = { role: "option", id: `completion-${index}`, "data-index": String(index) };
        return h("div", attributes, h("b", {}, h("bdi", {}, label)), h("span", {}, detail));
      }),
    );
    this.mark(0);
  }

  step(by: number): void {
    this.chosen = true;
    this.mark((this.index + by + this.items.length) % this.items.length);
  }

  private mark(index: number): void {
    this.index = index;
    const marked: Element | undefined = this.list.children[index];
    for (const item of this.list.children) item.setAttribute("aria-selected", String(item === marked));
    this.input.setAttribute("aria-activedescendant", marked?.id ?? "");
    marked?.scrollIntoView({ block: "nearest" });
  }
}
