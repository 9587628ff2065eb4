// How large the campaign's page is, and how soon it shows its title: `npm run bench`.

import { statSync } from "node:fs";
import { test } from "node:test";
import { inProject, open, pack } from "./support.js";

test("the campaign's page", async (t) => {
  const [game, times] = [pack(inProject("scenes")), /** @type {number[]} */ ([])];
  const before = () => addEventListener("DOMContentLoaded", () => void started.then(() => performance.mark("title")));
  for (let run = 0; run < 11; run += 1) {
    const page = await open(t, game, { before });
    times.push(await page.evaluate(() => performance.getEntriesByName("title")[0]?.startTime ?? Number.NaN));
    await page.close();
  }
  const [size, sorted] = [statSync(game).size / 2 ** 20, times.sort((a, b) => a - b).map(Math.round)];
  t.diagnostic(`${size.toFixed(1)} MiB; the title after ${sorted[5]} ms at the median, and ${sorted[10]} at most`);
});
