import type { SizeStats, StatsModel } from "../../app/players/stats.js";
import { bold, clock, small } from "../markup.js";
import { drawEfficiency } from "../pictures/index.js";
import { dotted, lines, type Screen } from "../screen.js";
import type { Viewer } from "../viewer.js";

const LISTED_SIZES = 10;

function sizeLine({ words }: Viewer, { size, played, solved, perfect, fewestMoves, fastestMs }: SizeStats): string {
  return `- ${dotted(
    bold(words.plain(size)),
    words.stats.solved(solved, played),
    perfect > 0 && words.stats.perfect(perfect),
    fewestMoves !== null && fastestMs !== null && words.stats.bests(fewestMoves, words.plain(clock(fastestMs))),
  )}`;
}

export async function statsScreen(viewer: Viewer, model: StatsModel): Promise<Screen> {
  const { sizes, points, streak, bestStreak, keptDays } = model;
  const { theme } = viewer;
  const words = viewer.words.stats;
  if (sizes.length === 0) return { text: words.none };
  const mean = points.reduce((sum, { efficiency }) => sum + efficiency, 0) / points.length;
  const efficiency = points.length > 0 && words.efficiency(Math.round(mean * 100), points.length);
  const text = lines(
    `### ${words.title}`,
    ...sizes.slice(0, LISTED_SIZES).map((size) => sizeLine(viewer, size)),
    sizes.length > LISTED_SIZES && words.moreSizes(sizes.length - LISTED_SIZES),
    words.streak(streak, bestStreak),
    efficiency,
    small(words.bestsRule),
    small(words.efficiencyRule),
    small(words.leftOut(keptDays)),
  );
  if (theme === "text" || !efficiency) return { text };
  const { bytes, extension } = await drawEfficiency({ points, theme, labels: words.chart, owner: viewer.playerId });
  return { text, files: [{ name: `efficiency.${extension}`, bytes, description: efficiency }] };
}
