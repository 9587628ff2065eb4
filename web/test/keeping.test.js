// Plain play and saves, beside the terminal's.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer, inProject, inTerminal, newFolder, open, pack, press, printed, see, visit } from "./support.js";

const story = inProject("web/test/story");
const game = pack(story);
const [FIRST_HALF, SECOND_HALF] = [
  ["민수", "An oar"],
  [":load auto", "The boat", "Row", "1", "1", "1"],
];
/** @type {(lines: string[]) => string[]} */
const afterLoading = (lines) =>
  lines.slice(lines.indexOf("Loaded: Autosave")).filter((line) => !/^Press Enter/.test(line));

test("the transcript is the terminal's, before and after a reload", async (t) => {
  const page = await open(t, game, { query: "plain" });
  const args = [story, "--seed", "7", "--data-dir", newFolder()];
  await answer(page, FIRST_HALF);
  assert.deepEqual(await printed(page), inTerminal(args, FIRST_HALF));
  assert.equal(await page.locator("img, b").count(), 0);

  await page.reload();
  await page.getByText("1) Continue").waitFor();
  await answer(page, SECOND_HALF);
  const lines = afterLoading(await printed(page));
  assert.deepEqual(lines, afterLoading(inTerminal(args, SECOND_HALF)));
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
  await answer(page, ["New game", ...FIRST_HALF, "The boat"]);
  await page.getByText("Play with pictures").click();
  await see(page, "Drift");
  const tab = await page.context().newPage();
  await page.close();
  await see(await visit(tab, game), "Continue");
  await visit(tab, pack(inProject("examples/yut")), "plain");
  assert.ok(!(await printed(tab)).join().includes("Continue"));
});

test("both views show the same place, and a sitting in the arcade outlasts a reload", async (t) => {
  const page = await open(t, game);
  const switchView = () => page.locator("#switch").click();
  await switchView();
  assert.deepEqual((await printed(page)).slice(0, 2), ["</script> Ferry", "1) New game"]);
  await answer(page, ["Arcade"]);
  await switchView();
  await see(page, "Tic-tac-toe");
  await press(page, "End", "Enter");
  await switchView();
  assert.match((await printed(page))[0] ?? "", /^Tic-tac-toe/);
  await answer(page, ["Play", "Center"]);
  const board = (await printed(page)).filter((line) => / row: /.test(line)).slice(-3);
  assert.match(board[1] ?? "", /, O, /);

  await page.reload();
  await page.getByText("Middle row").waitFor();
  assert.deepEqual((await printed(page)).slice(0, 3), board);
  await switchView();
  await page.reload();
  await page.evaluate(async () => void (await started));
  await see(page, "Rules");
  await switchView();
  assert.deepEqual((await printed(page)).slice(0, 3), board);
  await answer(page, [":quit"]);
  assert.ok((await printed(page)).includes("1) New game"));
});

test("a save goes to the terminal and back", async (t) => {
  const page = await open(t, game, { query: "plain" });
  const data = newFolder();
  await answer(page, FIRST_HALF);
  await page.getByRole("button", { name: "Save files" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export: Autosave" }).click(),
  ]);
  mkdirSync(join(data, "page-test"));
  copyFileSync(await file.path(), join(data, "page-test", file.suggestedFilename()));
  assert.ok(inTerminal([story, "--data-dir", data, "--load", "auto"], ["The boat", ":save 4"]).includes("2) Drift"));

  const saved = join(data, "page-test/4.yaml");
  const cut = join(data, "cut.yaml");
  writeFileSync(cut, readFileSync(saved).subarray(0, 200));
  await page.locator("#picker").setInputFiles(cut);
  await page.getByText("cut.yaml is damaged").waitFor();
  await page.locator("#picker").setInputFiles(saved);
  await page.getByText("Imported as: Slot 1").waitFor();
  await page.getByRole("button", { name: "Close" }).click();
  await answer(page, [":load 1"]);
  assert.equal((await printed(page)).at(-1), "2) Drift");
});
