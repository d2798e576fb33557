import { describe, expect, it } from "vitest";
import { Palette } from "../../../src/view/pictures/raster/palette.js";
import { THEMES } from "../../../src/view/pictures/themes.js";
import { colourDistance, contrast, linear, rgb } from "../../support/pixels.js";

// On linear RGB, at full severity: Machado, Oliveira and Fernandes, "A Physiologically-based Model for Simulation of
// Color Vision Deficiency" (2009).
const VISIONS = {
  typical: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
  achromatopsia: Array(3).fill([0.2126, 0.7152, 0.0722]),
};

function seenAs(matrix, colour) {
  const channels = rgb(colour).map(linear);
  return matrix.map((row) => {
    const value = Math.min(
      1,
      Math.max(
        0,
        row.reduce((sum, weight, at) => sum + weight * channels[at], 0),
      ),
    );
    return 255 * (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055);
  });
}

describe.each(Object.entries(VISIONS))("with %s vision", (_, matrix) => {
  const seenContrast = (a, b) => contrast(seenAs(matrix, a), seenAs(matrix, b));

  it.each(Object.values(THEMES))("numbers and text in $name have a contrast of 4.5, and marks of 3", (theme) => {
    const texts = [
      ...[...theme.away, ...theme.home, theme.dimmed].map(({ ink, face }) => [ink, face]),
      ...[theme.text, theme.quietText].flatMap((ink) => [
        [ink, theme.tray],
        [ink, theme.well],
      ]),
      [theme.tray, theme.accent],
      [theme.tray, theme.good],
    ];
    expect(texts.filter(([ink, ground]) => seenContrast(ink, ground) < 4.5)).toEqual([]);
    expect(seenContrast(theme.bad, theme.tray)).toBeGreaterThanOrEqual(3);
  });

  it.each([THEMES.dark, THEMES.light, THEMES.contrast])("tiles at home in $name differ in lightness", (theme) => {
    expect(seenContrast(theme.home[0].face, theme.away[0].face)).toBeGreaterThanOrEqual(3);
  });

  it("neighbouring rows differ", () => {
    const faces = THEMES.rows.away.map(({ face }) => seenAs(matrix, face));
    const distances = faces.slice(1).map((face, row) => colourDistance(face, faces[row]));
    expect(distances.flatMap((distance, row) => (distance < 70 ? [{ row, distance }] : []))).toEqual([]);
  });
});

it.each(Object.values(THEMES))("the palette of $name fits in a byte", (theme) => {
  expect(new Palette(theme).rgb.length / 3).toBeLessThanOrEqual(256);
});
