import { FairQueue } from "../../../runtime/fair-queue.js";
import { encodeJpeg } from "../raster/full-colour.js";
import { encodeIndexedPng } from "../raster/png.js";
import type { Picture, Scene } from "../types.js";
import { pictureSize } from "./layout.js";
import { type Look, looksOf, wholeLooks } from "./looks.js";
import { TileSet } from "./tile-set.js";

/** A photo board holds megabytes while it is drawn. A plain one is done at once, and needs no line. */
const photoBoards = new FairQueue({ atOnce: 2, inAll: 256, perOwner: 64 });

export function drawBoard(scene: Scene): Promise<Picture> {
  return draw(scene, (hasPhoto) => looksOf(scene, hasPhoto));
}

/** The photo in one piece, with each tile's number where it belongs. Without a photo, the goal. */
export function drawWholePhoto(scene: Scene): Promise<Picture> {
  const { goal, theme } = scene;
  return draw(scene, (hasPhoto) =>
    hasPhoto ? wholeLooks(goal, "joined") : looksOf({ board: goal, goal, theme }, false),
  );
}

/** If the line for photos is full, plain tiles still play. */
function draw(scene: Scene, looksFor: (hasPhoto: boolean) => Look[]): Promise<Picture> {
  const render = async (photo: Scene["photo"]): Promise<Picture> => {
    const tiles = await TileSet.of({ ...scene, photo });
    const [looks, size] = [looksFor(tiles.hasPhoto), pictureSize(scene.board)];
    if (!tiles.palette) return encodeJpeg(await tiles.compose(looks, size));
    return { bytes: encodeIndexedPng(size, await tiles.arrange(looks, size), tiles.palette.rgb), extension: "png" };
  };
  return (scene.photo && photoBoards.join(scene.owner, () => render(scene.photo))) ?? render(undefined);
}
