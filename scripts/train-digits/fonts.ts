import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { FontFace, fonts } from "canvas";
import woff2 from "wawoff2";

const PACKAGES = new URL("node_modules/@fontsource/", import.meta.url);

function register(name: string, font: Uint8Array): string {
  fonts.add(new FontFace(name, Buffer.from(font)));
  return name;
}

/** Of each package that covers a script, the lightest, regular, bold and heaviest faces. */
async function familiesFor(script: string): Promise<string[][]> {
  const families: string[][] = [];
  for (const name of readdirSync(PACKAGES).sort()) {
    const folder = new URL(`${name}/files/`, PACKAGES);
    const upright = readdirSync(folder)
      .filter((file) => new RegExp(`^${name}-${script}-\\d00-normal\\.woff2$`).test(file))
      .sort();
    const faces: string[] = [];
    for (const [at, file] of upright.entries()) {
      if (at > 0 && at < upright.length - 1 && !/-[47]00-/.test(file)) continue;
      // Given a compressed font, canvas draws in another without a word.
      faces.push(register(file.replace(/\W/g, ""), await woff2.decompress(readFileSync(new URL(file, folder)))));
    }
    if (faces.length > 0) families.push(faces);
  }
  return families;
}

const vazirmatn = ["Light", "Regular", "Bold", "Black"].map((weight) => {
  const file = createRequire(import.meta.url).resolve(`vazirmatn/fonts/ttf/Vazirmatn-${weight}.ttf`);
  return register(`Vazirmatn${weight}`, readFileSync(file));
});

/** Each family is a list of faces. */
export const LATIN_FAMILIES = [...(await familiesFor("latin")), vazirmatn];
export const PERSIAN_FAMILIES = [...(await familiesFor("arabic")), vazirmatn, vazirmatn];
