import { PAGE_WORDS, type PageLanguage, type PageWords } from "../../view/words/page.js";
import type { Preferences } from "../protocol.js";
import { themeOf } from "./board.js";
import { part, setVariables } from "./dom.js";
import { inBrowser } from "./storage.js";

/** Until the server has said: a page that is refused must still be read. */
function guessPreferences(): Preferences {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => Object.hasOwn(PAGE_WORDS, code));
  return (
    inBrowser.get("preferences") ?? { convention: "blank", theme: "dark", language: (spoken ?? "en") as PageLanguage }
  );
}

/** The player's settings, which are the chat's too, and hovering, which belongs to this browser. */
export class Settings {
  preferences = guessPreferences();
  private readonly form = part<HTMLFormElement>("settings-form");
  private readonly hover = part<HTMLInputElement>("hover");

  constructor(choose: (preferences: Partial<Preferences>) => void) {
    for (const [code, { name }] of Object.entries(PAGE_WORDS)) this.form.language.append(new Option(name, code));
    this.hover.checked = inBrowser.get("hover") ?? false;
    this.form.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      if (target === this.hover) return inBrowser.set("hover", this.hover.checked);
      this.adopt({ ...this.preferences, [name]: value });
      choose({ [name]: value });
    });
    this.apply();
  }

  get words(): PageWords {
    return PAGE_WORDS[this.preferences.language];
  }

  get hovers(): boolean {
    return this.hover.checked;
  }

  adopt(preferences: Preferences): void {
    this.preferences = preferences;
    inBrowser.set("preferences", preferences);
    this.apply();
  }

  private apply(): void {
    const { language, theme } = this.preferences;
    const root = Object.assign(document.documentElement, { lang: language, dir: this.words.direction });
    const { tray, well, text, quietText, rule, accent, good, bad, dimmed } = themeOf(theme);
    root.dataset.theme = theme;
    setVariables(root, { tray, well, text, quiet: quietText, rule, accent, good, bad });
    setVariables(root, { "dim-face": dimmed.face, "dim-edge": dimmed.edge, "dim-ink": dimmed.ink });
    const labels: Readonly<Record<string, string>> = this.words.labels;
    for (const element of document.querySelectorAll<HTMLElement>("[data-word], [data-label]")) {
      const { word, label } = element.dataset;
      if (word) element.textContent = labels[word];
      if (label) element.setAttribute("aria-label", labels[label]);
    }
    part("board").setAttribute("aria-roledescription", labels.board);
    for (const [name, value] of Object.entries(this.preferences)) this.form[name].value = value;
  }
}
