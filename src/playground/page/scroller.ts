import { byId } from "./dom.js";

/** Within this many pixels of the end, the reader counts as being there. */
const NEAR = 4;

function topOf(element: Element): number {
  return element.getBoundingClientRect().top;
}

/** Keeps one message in view while it grows and its pictures load, until the reader takes over. */
export class Scroller {
  /** It runs bottom to top, so `scrollTop` is 0 at the end. */
  private readonly box = byId("scroller");
  private followed: Element | null = null;

  constructor(content: HTMLElement) {
    const observer = new ResizeObserver(() => this.place());
    for (const element of [content, this.box]) observer.observe(element);
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      this.box.addEventListener(type, () => this.follow(null), { passive: true });
    }
  }

  get atEnd(): boolean {
    return this.box.scrollTop > -NEAR;
  }

  follow(message: Element | null): void {
    this.followed = message;
    this.place();
  }

  /** At the end, unless that hides the start of the message. Its heading gives way if its buttons then fit. */
  private place(): void {
    const body = this.followed?.querySelector(".body");
    if (!this.followed?.isConnected || !body) return;
    const { bottom } = (body.querySelector(".rows:not(:empty)") ?? body).getBoundingClientRect();
    const start = bottom - topOf(body) <= this.box.clientHeight ? body : this.followed;
    this.box.scrollTop = 0;
    this.box.scrollTop = Math.min(0, topOf(start) - topOf(this.box));
  }
}
