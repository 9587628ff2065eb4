// How large pages are, and how soon they show their titles: `npm run bench`.

import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { noisyPng, noisyWav } from "./media.js";
import { inProject, newFolder, open, pack } from "./support.js";

const RUNS = 11;

/** A story with a cover, and so many more places that each have half a megabyte of picture and of music. @param {number} places */
function storyWith(places) {
  const folder = newFolder();
  const picture = noisyPng(400, 0);
  let backgrounds = "  cover: {art: cover.png}\n";
  let steps = "";
  writeFileSync(join(folder, "cover.png"), noisyPng(places > 0 ? 400 : 16, 1));
  for (let place = 0; place < places; place += 1) {
    writeFileSync(join(folder, `${place}.png`), picture);
    writeFileSync(join(folder, `${place}.wav`), noisyWav(1_000_000 - picture.length));
    backgrounds += `  place${place}: {art: ${place}.png, music: ${place}.wav}\n`;
    steps += `background: place${place}, Hello., `;
  }
  const header = "story: {id: large, title: Large, start: a, cover: cover}\nendings: {e: E}";
  writeFileSync(join(folder, "story.yaml"), `${header}\nbackgrounds:\n${backgrounds}events: {a: [${steps}end: e]}`);
  return folder;
}

function markTitle() {
  const timer = setInterval(() => {
    if (typeof started === "undefined") return;
    clearInterval(timer);
    // The title has been seen once the browser has drawn a frame with it.
    void started.then(() => requestAnimationFrame(() => performance.mark("title", { detail: missedFiles.size })));
  });
}

test("the time to the title", async (t) => {
  const stories = { "a small story": storyWith(0), "50 MB": storyWith(50), "the campaign": inProject("scenes") };
  const games = Object.entries(stories).map(([name, story]) => ({
    name,
    page: pack(story),
    times: /** @type {number[]} */ ([]),
  }));
  for (let run = 0; run < RUNS; run += 1) {
    for (const game of games) {
      const page = await open(t, game.page, { before: markTitle });
      const marked = await page.waitForFunction(() => {
        const [mark] = /** @type {PerformanceMark[]} */ (performance.getEntriesByName("title"));
        return mark && { time: mark.startTime, missed: mark.detail };
      });
      const title = await marked.jsonValue();
      assert.equal(title?.missed, 0, "the title lacks a picture");
      game.times.push(Math.round(title.time));
      await page.close();
    }
  }
  for (const { name, page, times } of games) {
    times.sort((a, b) => a - b);
    const size = (statSync(page).size / 2 ** 20).toFixed(2);
    t.diagnostic(`${name}: ${size} MiB; the title after ${times[RUNS >> 1]} ms, and ${times.at(-1)} at most`);
  }
});
