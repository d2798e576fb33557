import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Command } from "commander";
import { missedTargets } from "./report.js";

export interface BenchOptions {
  /** A folder with the files of published boards that docs/benchmarks.md lists. */
  readonly boards?: string;
  /** A folder of real screenshots, as docs/screenshots.md describes it. */
  readonly screenshots?: string;
  /** Also run the parts that take many minutes. */
  readonly long?: boolean;
}

const suites = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const program = new Command("npm run bench --")
  .argument("[suite...]", `any of: ${suites.join(", ")}`)
  .option("--boards <folder>", "where the published board files are")
  .option("--screenshots <folder>", "where the real screenshots and their index.tsv are")
  .option("--long", "also run the parts that take many minutes")
  .parse();

const unknown = program.args.find((name) => !suites.includes(name));
if (unknown) program.error(`No suite is called "${unknown}". Choose from: ${suites.join(", ")}.`);

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of program.args.length > 0 ? program.args : suites) {
  const suite: { run(options: BenchOptions): Promise<void> } = await import(`./suites/${name}.js`);
  await suite.run(program.opts());
}
process.exitCode = missedTargets() > 0 ? 1 : 0;
