// What a page carries: files that arrive late, and the licences.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { noisyPng, noisyWav } from "./media.js";
import { newFolder, open, pack, press, see, until } from "./support.js";

const folder = newFolder();
writeFileSync(
  join(folder, "story.yaml"),
  `story: {title: Late, id: late, start: a}
backgrounds: {red: {art: red.png, music: noise.wav, layout: full, fit: cover}}
endings: {e: E}
events: {a: [background: red, Hello., end: e]}`,
);
writeFileSync(join(folder, "red.png"), noisyPng(200, 0));
writeFileSync(join(folder, "noise.wav"), noisyWav(100_000));
const game = pack(folder);

/** @type {(page: import("./support.js").Page) => Promise<boolean>} */
const isRed = (page) =>
  page.evaluate(async () => {
    const { canvas } = (await started).pictures.grid;
    const [red = 0, green = 0] = canvas.getContext("2d")?.getImageData(canvas.width / 2, 60, 1, 1).data ?? [];
    return red > 127 && green < 128;
  });

/** Whether the next second of sound has anything in it. @type {(page: import("./support.js").Page) => Promise<boolean>} */
const isLoud = (page) =>
  page.evaluate(async () =>
    (await started).game.sound(8000, 8000).some((sample, at) => at > 4000 && at < 8000 && sample > 0.01),
  );

test("a game starts without its large files, and takes each up when it arrives", async (t) => {
  const whole = readFileSync(game, "utf8");
  const cut = whole.indexOf('<script type="application/octet-stream"');
  const early = join(newFolder(), "early.html");
  writeFileSync(early, whole.slice(0, cut));
  const page = await open(t, early);
  await see(page, "New game");
  await press(page, "Enter");
  await see(page, "Hello.");
  assert.deepEqual([await isRed(page), await isLoud(page)], [false, false]);

  await page.evaluate((rest) => document.body.insertAdjacentHTML("beforeend", rest), whole.slice(cut));
  await until(
    async () => "the picture or the music never came",
    async () => (await isRed(page)) && (await isLoud(page)),
  );
});

test("the licences can be read, and play goes on after them", async (t) => {
  const page = await open(t, game);
  await page.getByRole("button", { name: "Licences" }).click();
  assert.match(await page.getByRole("dialog").innerText(), /Permission is hereby granted[\s\S]*symphonia/);
  await page.getByRole("button", { name: "Close" }).click();
  await press(page, "Enter");
  await see(page, "Hello.");
});

test("the keys are the game's from the moment that a box closes", async (t) => {
  const page = await open(t, game);
  for (const box of ["licences", "files"]) {
    await page.locator(`#open-${box}`).click();
    const focused = await page.locator(`#close-${box}`).evaluate((/** @type {HTMLElement} */ button) => {
      button.click();
      return document.activeElement?.id;
    });
    assert.equal(focused, "grid");
  }
});
