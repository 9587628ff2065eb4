// Plain play and saves, beside the terminal's.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer, inProject, inTerminal, newFolder, open, pack, printed, see, visit } from "./support.js";

const story = inProject("web/test/story");
const game = pack(story);
const [FIRST_HALF, SECOND_HALF] = [
  ["민수", "An oar"],
  [":load auto", "The boat", "Row", "1", "1", "1"],
];
/** @type {(lines: string[]) => string[]} */
const undated = (lines) => lines.filter((line) => !/^There is a saved game|^Press Enter to start/.test(line));

test("the transcript is the terminal's, before and after a reload", async (t) => {
  const [page, args] = [await open(t, game, { query: "plain" }), [story, "--seed", "7", "--data-dir", newFolder()]];
  await answer(page, FIRST_HALF);
  assert.deepEqual(await printed(page), inTerminal(args, FIRST_HALF));
  assert.equal(await page.locator("img, b").count(), 0);

  await page.reload();
  await answer(page, SECOND_HALF);
  const lines = undated(await printed(page));
  assert.deepEqual(lines, undated(inTerminal(args, SECOND_HALF)));
  assert.equal(lines.at(-1), "== Across ==");
});

test("the campaign fits in 6 MiB, and plays as in the terminal", async (t) => {
  const campaign = pack(inProject("scenes"));
  assert.ok(statSync(campaign).size <= 6 << 20, `${statSync(campaign).size} bytes`);
  const page = await open(t, campaign, { query: "plain" });
  const answers = Array.from({ length: 150 }, (_, turn) => String(1 + ((turn * turn + (turn >> 2)) % 4)));
  await answer(page, answers);
  const lines = await printed(page);
  assert.deepEqual(lines, inTerminal(["--seed", "7", "--data-dir", newFolder()], answers).slice(-lines.length));
  assert.ok(lines.length > 300);
});

test("a game goes on from text to pictures, and in a new tab, but not in another story", async (t) => {
  const page = await open(t, game);
  await page.getByText("Play as text").click();
  await answer(page, [...FIRST_HALF, "The boat"]);
  await page.getByText("Play with pictures").click();
  await see(page, "Drift");
  const tab = await page.context().newPage();
  await page.close();
  await see(await visit(tab, game), "Continue");
  await visit(tab, pack(inProject("examples/yut")), "plain");
  assert.ok(!(await printed(tab)).join().includes("saved game"));
});

test("a save goes to the terminal and back", async (t) => {
  const [page, data] = [await open(t, game, { query: "plain" }), newFolder()];
  await answer(page, FIRST_HALF);
  await page.getByRole("button", { name: "Save files" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  mkdirSync(join(data, "page-test"));
  copyFileSync(await file.path(), join(data, "page-test", file.suggestedFilename()));
  assert.ok(inTerminal([story, "--data-dir", data, "--load", "auto"], ["The boat", ":save 4"]).includes("2) Drift"));

  const [saved, cut] = [join(data, "page-test/4.yaml"), join(data, "cut.yaml")];
  writeFileSync(cut, readFileSync(saved).subarray(0, 200));
  await page.locator("#picker").setInputFiles(cut);
  await page.getByText("cut.yaml is damaged").waitFor();
  await page.locator("#picker").setInputFiles(saved);
  await page.getByText("Imported as: Slot 1").waitFor();
  await page.getByRole("button", { name: "Close" }).click();
  await answer(page, [":load 1"]);
  assert.equal((await printed(page)).at(-1), "2) Drift");
});

/** @type {[string, () => void][]} */
const TROUBLES = [
  [
    "storage is full",
    () => {
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {}
      }
    },
  ],
  [
    "forbids storage",
    () => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    },
  ],
];
for (const [trouble, before] of TROUBLES) {
  test(`"${trouble}" is said once, and play and saves go on`, async (t) => {
    const page = await open(t, game, { query: "plain", before });
    await answer(page, [...FIRST_HALF, ...SECOND_HALF]);
    const lines = await printed(page);
    assert.equal(lines.filter((line) => line.includes(trouble)).length, 1, lines.join("\n"));
    assert.ok(lines.includes("== Across =="));
  });
}
