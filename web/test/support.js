// Packs stories with the real program, and plays their pages in Chromium. `MADANG` is the program, `MADANG_PLAYER` the
// page that `web/build` made, and `CHROMIUM` the browser if it is not `chromium` on the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(path: string) => string} */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const program = process.env.MADANG ?? inProject("target/debug/madang");
const player = process.env.MADANG_PLAYER ?? inProject("web/target/madang-player.html");

/** @type {(name: string) => string | undefined} */
export const onPath = (name) =>
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
const executablePath = process.env.CHROMIUM ?? onPath("chromium");

const root = mkdtempSync(join(tmpdir(), "madang-web-"));
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
after(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

/** @returns {string} */
export const newFolder = () => mkdtempSync(join(root, "folder-"));

/** @type {(story: string) => string} */
export function pack(story) {
  const game = join(newFolder(), "game.html");
  execFileSync(program, ["pack", story, "-o", game, "--player", player]);
  return game;
}

/** What plain play prints in a terminal for these answers. @type {(args: string[], answers: string[]) => string[]} */
export function inTerminal(args, answers) {
  const input = answers.map((answer) => `${answer}\n`).join("");
  const printed = execFileSync(program, ["play", "--plain", "--lang", "en", ...args], { input, encoding: "utf8" });
  return printed.split("\n").filter((line) => line !== "" && line !== "> ");
}

/**
 * Opens a game in a browser of its own. The test fails if the page throws, or asks for anything but itself.
 * @param {import("node:test").TestContext} test
 * @param {string} game
 * @param {{query?: string, before?: () => void} & import("playwright-core").BrowserContextOptions} options
 * @returns {Promise<Page>}
 */
export async function open(test, game, { query = "", before, ...options } = {}) {
  const context = await browser.newContext({ locale: "en", ...options });
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (before) await context.addInitScript(before);
  return visit(await context.newPage(), game, query);
}

/** @type {(page: Page, game: string, query?: string) => Promise<Page>} */
export async function visit(page, game, query = "") {
  await page.goto(`${pathToFileURL(game)}?seed=7&${query}`);
  await page.evaluate(async () => void (await started));
  return page;
}

/** The rows of the grid. @type {(page: Page) => Promise<string[]>} */
export const rows = (page) =>
  page.evaluate(async () => (await started).pictures.grid.cells.map((row) => row.map(([text]) => text).join("")));

/** Waits until something is so. @type {(what: () => Promise<string>, holds: () => Promise<boolean>) => Promise<void>} */
export async function until(what, holds) {
  for (let tries = 0; !(await holds()); tries += 1) {
    if (tries === 100) assert.fail(await what());
    await new Promise((done) => setTimeout(done, 50));
  }
}

/**
 * Waits for some text on the grid, meanwhile pressing a key or doing something else again and again.
 * @type {(page: Page, text: string, nudge?: string | (() => Promise<unknown>)) => Promise<void>}
 */
export const see = (page, text, nudge) =>
  until(
    async () => `no "${text}" in:\n${(await rows(page)).join("\n")}`,
    async () => {
      if ((await rows(page)).some((row) => row.includes(text))) return true;
      if (typeof nudge === "string") await press(page, nudge);
      else await nudge?.().then(() => page.waitForTimeout(350));
      return false;
    },
  );

/** Presses keys slowly enough not to be taken for held ones. @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(350);
  }
}

/** Where some narrow text is on the page. @type {(page: Page, text: string) => Promise<[number, number]>} */
export async function placeOf(page, text) {
  await see(page, text);
  return page.evaluate(async (text) => {
    const { cells, canvas, shownCell } = (await started).pictures.grid;
    const lines = cells.map((row) => row.map(([cell]) => cell[0] ?? " ").join(""));
    const y = lines.findIndex((line) => line.includes(text));
    const x = lines[y]?.indexOf(text) ?? 0;
    const box = canvas.getBoundingClientRect();
    return /** @type {[number, number]} */ ([box.left + (x + 0.5) * shownCell, box.top + (2 * y + 1) * shownCell]);
  }, text);
}

/** Types lines in plain play. @type {(page: Page, answers: string[]) => Promise<void>} */
export async function answer(page, answers) {
  for (const line of answers) {
    await page.locator("#line").fill(line);
    await page.keyboard.press("Enter");
  }
}

/** What plain play has printed. @type {(page: Page) => Promise<string[]>} */
export const printed = async (page) => (await page.locator("#log p").allTextContents()).filter((line) => line !== "");
