import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { formatBoard } from "../../../src/notation/write.js";
import { Budget } from "../../../src/solver/budget.js";
import { TileCosts } from "../../../src/solver/heuristics.js";
import { positionOf } from "../../../src/solver/position.js";
import { BestFirstSearch } from "../../../src/solver/search/best-first.js";
import { compareSearches } from "../../../src/solver/search/compare.js";
import { SearchProblem } from "../../../src/solver/search/node.js";
import { GOAL_TESTS, rulesOf, variantOf } from "../../../src/solver/search/rules.js";
import { recordSearch, Trace } from "../../../src/solver/search/trace.js";
import { AMPLE, puzzle } from "../helpers.js";

const DOCS = new URL("../../../docs/", import.meta.url);
const read = (path) => readFileSync(new URL(path, DOCS), "utf8");
const squeezed = (text) => text.replace(/\s+/g, " ");
const RULES = { search: "astar", heuristic: "manhattan", variant: variantOf(), seconds: AMPLE };

describe.each(["a-star.md", "a-star.fa.md"])("the page %s", (name) => {
  const page = read(name);

  it("quotes the real loop, and names what its files hold", () => {
    const [, loop] = /```ts(.*?)```/s.exec(page);
    expect(squeezed(read("../src/solver/search/best-first.ts"))).toContain(squeezed(loop));
    const named = [...page.matchAll(/`(\w+)` \S+ \[[\w.-]+\]\((\.\..*?)\)/g)];
    expect(named.length).toBeGreaterThan(8);
    expect(named.filter(([, word, path]) => !read(path).includes(word)).map(([found]) => found)).toEqual([]);
  });

  it("lists the steps of the real search", () => {
    const trace = new Trace(recordSearch({ ...puzzle("1 2 3/5 0 6/4 7 8"), ...RULES, steps: 10 }));
    const rows = Array.from({ length: trace.steps }, (_, done) => {
      const { taken, children, queueSize, closedSize } = trace.step(done + 1);
      const made = children.map(({ move, g, h, fate }) => `${move} ${fate === "repeat" ? "✕" : g + h}`).join(", ");
      const score = `${taken.g}+${taken.h}=${taken.g + taken.h}`;
      return `| ${[done + 1, `\`${formatBoard(taken.board)}\``, score, made, queueSize, closedSize].join(" | ")} |`;
    });
    expect(squeezed(page)).toContain(squeezed(rows.join("\n")));
  });

  it("gives the real counts of the students' versions", () => {
    const columbia = puzzle("6 1 8/4 0 2/7 3 5", "blank-first");
    const counts = GOAL_TESTS.flatMap((goalTest) => {
      const request = { ...columbia, ...RULES, searches: ["bfs", "astar"], variant: variantOf({ goalTest }) };
      const [bfs, astar] = compareSearches(request);
      return [bfs.expanded, astar.expanded, astar.generated];
    });
    const start = positionOf(columbia);
    const gTwice = { ...rulesOf("astar"), priority: ({ g, f }) => g + f };
    const slow = BestFirstSearch.run(
      new SearchProblem(start, new TileCosts(start), gTwice.order),
      gTwice,
      Budget.UNLIMITED,
    );
    expect(slow.moves).toHaveLength(20);
    expect([...counts, slow.expanded].filter((count) => !page.includes(count.toLocaleString("en")))).toEqual([]);
  });
});
