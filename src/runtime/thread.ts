import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Worker, type WorkerOptions } from "node:worker_threads";

/** Runs the module called `name`, such as `./thread`, which lies beside the module at `from`. */
export function startThread(name: string, from: string, options: WorkerOptions): Worker {
  if (!from.endsWith(".ts")) return new Worker(new URL(`${name}.js`, from), { execArgv: [], ...options });
  // From source, the thread needs its own TypeScript loader, found from here and not from the working folder.
  const modules = [createRequire(from).resolve("tsx/cjs"), fileURLToPath(new URL(`${name}.ts`, from))];
  const script = modules.map((path) => `require(${JSON.stringify(path)});`).join("");
  return new Worker(script, { execArgv: [], ...options, eval: true });
}
