import type { Plane } from "../pixels.js";

/** Thresholds lie this far apart, so ink that differs from its ground by twice as much is cut out at least twice. */
const LEVEL_STEP = 12;
const LEVELS = Math.ceil(256 / LEVEL_STEP);

export type RegionVisitor = (x: number, y: number, width: number, height: number, isLight: boolean) => void;

/** Visits the box of every connected region that is lighter or darker than a threshold, for each threshold. */
export function visitRegions(plane: Plane, visit: RegionVisitor): void {
  const { starts, levels, rowEnds } = stretchesOf(plane);
  const regions = new Regions(plane);
  let above = new Runs(plane.width);
  let row = new Runs(plane.width);
  for (let threshold = 1; threshold < LEVELS; threshold++) {
    above.count = 0;
    for (let y = 0, at = 0; y < plane.height; y++) {
      row.count = 0;
      row.startsLight = levels[at] >= threshold;
      for (let isLight = !row.startsLight; at < rowEnds[y]; at++) {
        if (levels[at] >= threshold === isLight) continue;
        isLight = !isLight;
        row.starts[row.count++] = starts[at];
      }
      row.starts[row.count] = plane.width;
      regions.addRow(row, above, y);
      [above, row] = [row, above];
    }
    regions.drain(visit);
  }
}

/** Each row as stretches of one level. A screenshot is mostly flat, so this is far less to go through than pixels. */
function stretchesOf({ width, height, values }: Plane) {
  const levelOf = Uint8Array.from({ length: 256 }, (_, value) => value / LEVEL_STEP);
  const starts = new Uint16Array(values.length);
  const levels = new Uint8Array(values.length);
  const rowEnds = new Uint32Array(height);
  for (let y = 0, count = 0; y < height; y++) {
    for (let x = 0, last = -1; x < width; x++) {
      const level = levelOf[values[y * width + x]];
      if (level === last) continue;
      starts[count] = x;
      levels[count++] = last = level;
    }
    rowEnds[y] = count;
  }
  return { starts, levels, rowEnds };
}

/** One row at one threshold. Its runs are light and dark in turn, and each ends where the next starts. */
class Runs {
  readonly starts: Int32Array;
  readonly regions: Int32Array;
  count = 0;
  startsLight = false;

  constructor(width: number) {
    this.starts = new Int32Array(width + 1);
    this.regions = new Int32Array(width);
  }

  isLight(run: number): boolean {
    return this.startsLight === (run % 2 === 0);
  }
}

/** Union-find over runs, in which each root keeps its box. Runs that touch at a corner are connected. */
class Regions {
  private readonly parent: Int32Array;
  private readonly left: Uint16Array;
  private readonly right: Uint16Array;
  private readonly top: Uint16Array;
  private readonly bottom: Uint16Array;
  private readonly light: Uint8Array;
  private count = 0;

  constructor({ width, height }: Plane) {
    // Two by two pixels can start at most one light and one dark region.
    const most = Math.ceil(((width + 1) * (height + 1)) / 2);
    this.parent = new Int32Array(most);
    [this.left, this.right, this.top, this.bottom] = [0, 1, 2, 3].map(() => new Uint16Array(most));
    this.light = new Uint8Array(most);
  }

  addRow(row: Runs, above: Runs, y: number): void {
    for (let run = 0, first = 0; run < row.count; run++) {
      const start = row.starts[run];
      const end = row.starts[run + 1];
      const isLight = row.isLight(run);
      while (first < above.count && above.starts[first + 1] < start) first++;
      let region = -1;
      const alike = above.isLight(first) === isLight ? first : first + 1;
      for (let other = alike; other < above.count && above.starts[other] <= end; other += 2) {
        const root = this.rootOf(above.regions[other]);
        region = region < 0 ? root : this.join(region, root);
      }
      if (region < 0) region = this.open(start, end, y, isLight);
      if (start < this.left[region]) this.left[region] = start;
      if (end > this.right[region]) this.right[region] = end;
      this.bottom[region] = y + 1;
      row.regions[run] = region;
    }
  }

  drain(visit: RegionVisitor): void {
    const { parent, left, right, top, bottom, light } = this;
    for (let at = 0; at < this.count; at++) {
      if (parent[at] === at) visit(left[at], top[at], right[at] - left[at], bottom[at] - top[at], light[at] === 1);
    }
    this.count = 0;
  }

  private open(start: number, end: number, y: number, isLight: boolean): number {
    const region = this.count++;
    this.parent[region] = region;
    this.left[region] = start;
    this.right[region] = end;
    this.top[region] = y;
    this.light[region] = Number(isLight);
    return region;
  }

  private rootOf(region: number): number {
    const { parent } = this;
    let root = region;
    while (parent[root] !== root) root = parent[root] = parent[parent[root]];
    return root;
  }

  /** The older root stays, since it has the higher top. */
  private join(a: number, b: number): number {
    const root = Math.min(a, b);
    const other = Math.max(a, b);
    this.parent[other] = root;
    this.left[root] = Math.min(this.left[a], this.left[b]);
    this.right[root] = Math.max(this.right[a], this.right[b]);
    return root;
  }
}
