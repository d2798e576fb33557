/** JSON under keys of this page's path. Where the browser allows no storage, play goes on and only a reload forgets. */
export interface Shelf {
  get<Value>(key: string): Value | undefined;
  /** Undefined removes it. */
  set(key: string, value: unknown): void;
  clear(): void;
}

function shelf(storage: () => Storage): Shelf {
  const prefix = `slidewise ${location.pathname} `;
  function using<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(storage());
    } catch {
      return undefined;
    }
  }
  return {
    get: (key) => using((kept) => JSON.parse(kept.getItem(prefix + key) ?? "null") ?? undefined),
    set: (key, value) =>
      using((kept) =>
        value === undefined ? kept.removeItem(prefix + key) : kept.setItem(prefix + key, JSON.stringify(value)),
      ),
    clear: () =>
      using((kept) => {
        for (const key of Object.keys(kept)) if (key.startsWith(prefix)) kept.removeItem(key);
      }),
  };
}

export const inBrowser = shelf(() => localStorage);
export const inTab = shelf(() => sessionStorage);
