// Pictures on the canvas: at the screen's own resolution, translucent, and back after the browser has wiped them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { png } from "./media.js";
import { newFolder, open, pack, press, see, until } from "./support.js";

const folder = newFolder();
writeFileSync(
  join(folder, "story.yaml"),
  `story: {title: Pictures, id: pictures, start: a}
backgrounds:
  fine: {art: fine.png, layout: full, fit: cover}
  squares: {art: squares.png, fit: contain}
characters: {ghost: {art: ghost.png}}
events: {a: [background: fine, Fine., background: squares, Squares., show: ghost, Boo., end: e]}
endings: {e: E}`,
);
const stripes = png(1280, 720, (x, y) => [x % 8 < 4 ? 255 : 0, (y / 3) | 0, 0, 255]);
writeFileSync(join(folder, "fine.png"), stripes);
const squares = png(40, 16, (x) => (x % 2 ? [0, 0, 200, 255] : [0, 0, 100, 255]));
writeFileSync(join(folder, "squares.png"), squares);
const ghost = png(26, 32, () => [255, 0, 0, 102]);
writeFileSync(join(folder, "ghost.png"), ghost);
const game = pack(folder);

/** One channel of the canvas's pixels, along the row that is 40% of the way down. @type {(page: import("playwright-core").Page, channel: number) => Promise<number[]>} */
const levels = (page, channel) =>
  page.evaluate(async (channel) => {
    const { canvas } = (await started).pictures.grid;
    const row = canvas.getContext("2d")?.getImageData(0, Math.floor(0.4 * canvas.height), canvas.width, 1);
    return [...(row?.data ?? [])].filter((_, index) => index % 4 === channel);
  }, channel);

/** The lengths of the runs of equal values. @type {(values: unknown[]) => number[]} */
function runLengths(values) {
  /** @type {number[]} */
  const lengths = [];
  for (const [index, value] of values.entries()) {
    lengths.push(index > 0 && value === values[index - 1] ? (lengths.pop() ?? 0) + 1 : 1);
  }
  return lengths;
}

test("a painting is sharp, pixel art is even, a ghost is translucent, and a wiped canvas is drawn again", async (t) => {
  const page = await open(t, game, { viewport: { width: 1280, height: 720 } });
  await see(page, "Fine.", "Enter");
  const edges = runLengths((await levels(page, 0)).map((red) => red > 127)).length;
  assert.ok(edges > 280, `${edges} of 320 stripes`);

  await see(page, "Squares.", "Enter");
  const blues = await levels(page, 2);
  const sides = runLengths(blues.filter((blue) => blue === 100 || blue === 200));
  assert.equal(sides.length, 40);
  assert.equal(new Set(sides).size, 1);

  await see(page, "Boo.", "Enter");
  const hasGhost = async () => (await levels(page, 0)).includes(102);
  await until(async () => "no ghost", hasGhost);
  await press(page, "Shift");
  assert.ok((await levels(page, 2)).includes(120));

  await page.evaluate(async () => {
    const { canvas } = (await started).pictures.grid;
    canvas.getContext("2d")?.reset();
  });
  assert.ok(!(await hasGhost()));
  await page.locator("#grid").dispatchEvent("contextrestored");
  await until(async () => "the canvas stays blank", hasGhost);
});
