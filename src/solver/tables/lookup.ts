import type { Group, Layout } from "./layout.js";
import { lowestCell, regionOf } from "./layout.js";
import type { Tables } from "./tables.js";

// `places` gives each tile's cell, the blank's too, on the layout's board. build.ts explains the entries.

export function placesIn(view: Uint8Array, tiles: Uint8Array, places: Uint8Array = new Uint8Array(16)): Uint8Array {
  for (let cell = 0; cell < tiles.length; cell++) places[view[tiles[cell]]] = view[cell];
  return places;
}

export function entryIndex({ strides }: Layout, group: Group, places: Uint8Array): number {
  let index = group.offset;
  for (const tile of group.tiles) index += places[tile] * strides[tile];
  return index;
}

/** The group's distance modulo 4. */
export function residue({ layout, entries }: Tables, group: Group, places: Uint8Array): number {
  const { distances, count } = layout.grid;
  let manhattan = 0;
  for (const tile of group.tiles) manhattan += distances[tile * count + places[tile]];
  const bit = (entries[entryIndex(layout, group, places)] >> layout.slots[places[layout.home]]) & 1;
  return (bit << 1) | (manhattan & 1);
}

/** The whole distance, found by walking downhill to the goal and counting the steps. */
export function groupDistance(tables: Tables, group: Group, start: Uint8Array): number {
  const places = start.slice();
  const first = residue(tables, group, places);
  let steps = 0;
  while (stepDown(tables, group, places, ((first - steps - 1) >> 1) & 1)) steps++;
  return steps;
}

function stepDown({ layout, entries }: Tables, group: Group, places: Uint8Array, lowerBit: number): boolean {
  const { adjacent, strides, slots, home } = layout;
  const index = entryIndex(layout, group, places);
  let taken = 0;
  for (const tile of group.tiles) taken |= 1 << places[tile];
  const region = regionOf(adjacent, places[home], taken);
  for (const tile of group.tiles) {
    const from = places[tile];
    for (let targets = adjacent[from] & region; targets !== 0; targets &= targets - 1) {
      const to = lowestCell(targets);
      if (((entries[index + (to - from) * strides[tile]] >> slots[from]) & 1) !== lowerBit) continue;
      places[tile] = to;
      places[home] = from;
      return true;
    }
  }
  return false;
}
