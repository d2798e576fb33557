import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

/** No temporary file of ours is in use for this long, so an older one is not another live process's. */
const ABANDONED_MS = 10 * 60_000;

/** Deletes the temporary files that a killed process left in a folder. What cannot be deleted stays. */
export async function removeLeftovers(folder: string, name: RegExp): Promise<void> {
  const files = await readdir(folder).catch(() => []);
  await Promise.allSettled(
    files
      .filter((file) => name.test(file))
      .map(async (file) => {
        const path = join(folder, file);
        if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path);
      }),
  );
}
