// Playing on a phone, by touch alone.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inProject, newFolder, open, pack, placeOf, printed, rows, see, until } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const ferry = pack(inProject("web/test/story"));

/** @type {(width: number, height: number) => import("playwright-core").BrowserContextOptions} */
const phone = (width, height) => ({
  viewport: { width, height },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
});

/** Packs a story of one event, with any other sections and a script. @type {(steps: string, rest?: string, script?: string) => string} */
function packSteps(steps, rest = "", script = "") {
  const folder = newFolder();
  const yaml = `story: {id: touch, title: Touch, start: a}\nendings: {over: Over}\nevents: {a: [${steps}, end: over]}\n${rest}`;
  writeFileSync(join(folder, "story.yaml"), yaml);
  writeFileSync(join(folder, "game.rhai"), script);
  return pack(folder);
}

/** Taps on some text, and waits long enough for the next tap to be one of its own. @type {(page: Page, text: string) => Promise<void>} */
async function tap(page, text) {
  await page.touchscreen.tap(...(await placeOf(page, text)));
  await page.waitForTimeout(500);
}

/** Moves fingers along their paths together, and lifts them. @type {(page: Page, ...paths: [number, number][][]) => Promise<void>} */
async function stroke(page, ...paths) {
  const screen = await page.context().newCDPSession(page);
  for (const step of paths[0]?.keys() ?? []) {
    const touchPoints = paths.map((path, id) => ({ x: path[step]?.[0] ?? 0, y: path[step]?.[1] ?? 0, id }));
    await screen.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Six points in a line. @type {(from: [number, number], across: number, down: number) => [number, number][]} */
const line = ([x, y], across, down) =>
  [0, 1, 2, 3, 4, 5].map((step) => [x + (across * step) / 5, y + (down * step) / 5]);

/** The size of the letters, and of the smallest thing to tap, in the page's pixels. @param {Page} page */
const measure = (page) =>
  page.evaluate(async () => {
    const { game, pictures } = await started;
    const { shownCell, canvas } = pictures.grid;
    /** @type {[number, number, number, number][]} */
    const targets = JSON.parse(game.targets());
    const sides = targets.flatMap(([, , columns, rows]) => [columns * shownCell, 2 * rows * shownCell]);
    const { width, height } = canvas.getBoundingClientRect();
    const unused = Math.max(innerWidth - width, innerHeight - height);
    return { letters: 1.64 * shownCell, target: Math.min(...sides), targets: targets.length, unused };
  });

for (const [width, height, leastLetters] of /** @type {const} */ ([
  [390, 844, 16],
  [360, 540, 16],
  [430, 740, 16],
  [640, 280, 14],
  [844, 340, 14],
])) {
  test(`a story is played by touch at ${width}×${height}, with all large enough`, async (t) => {
    const page = await open(t, ferry, phone(width, height));
    const isLargeEnough = async () => {
      const sizes = await measure(page);
      const holds = sizes.letters >= leastLetters && sizes.target >= 44 && sizes.targets > 0 && sizes.unused < 24;
      assert.ok(holds, `${JSON.stringify(sizes)}\n${(await rows(page)).join("\n")}`);
    };
    await see(page, "New game");
    await isLargeEnough();
    await tap(page, "New game");
    await see(page, "Your name", () => page.touchscreen.tap(100, 60).then(() => page.waitForTimeout(150)));
    await isLargeEnough();
    assert.ok(((await page.locator("#field").boundingBox())?.height ?? 0) >= 44);
    await page.waitForTimeout(500);
    await page.keyboard.press("Enter");
    await see(page, "The Jetty", () => page.touchscreen.tap(100, 60).then(() => page.waitForTimeout(150)));
    await isLargeEnough();
    await see(page, "Drift", () => stroke(page, line([60, 120], 60, 0)));
    await isLargeEnough();
    await tap(page, "Drift");
    await tap(page, "Menu");
    await see(page, "Resume");
    await isLargeEnough();
    assert.doesNotMatch((await rows(page)).join(), /F5|Esc/);
  });
}

const COUNTER = `
fn start(settings) { #{ count: 0 } }
fn moves(game) { ["add"] }
fn apply(game, action) { game.count += 1; game }
fn outcome(game) { if game.count > 9 { "win" } else { "" } }
fn describe(game) { "Count " + game.count }
fn draw(game, canvas) { canvas.text(70, 21, "Count " + game.count, "white"); }`;

test("a long swipe is one move, and a canvas that is too wide is scaled", async (t) => {
  const rest = "games: {count: {script: game.rhai, size: [80, 22], moves: {add: {text: Add, key: right}}}}";
  const page = await open(t, packSteps("play: count", rest, COUNTER), phone(390, 844));
  await tap(page, "New game");
  await see(page, "Count 0");
  await stroke(page, line([40, 300], 300, 0));
  await page.waitForTimeout(500);
  await see(page, "Count 1");
  assert.ok((await measure(page)).target >= 44);
  await tap(page, "Add");
  await see(page, "Count 2");
});

test("a pinch, a second finger and a double tap pick nothing unseen, and a list follows the finger", async (t) => {
  const many = Array.from({ length: 30 }, (_, index) => `Door ${index + 1}.`).join(", ");
  const page = await open(t, packSteps(`choice: [Onward], choice: [${many}], Too far.`), phone(390, 844));
  await tap(page, "New game");
  const onward = await placeOf(page, "Onward");
  await stroke(page, [onward, onward], line([300, 200], 0, 60));
  await stroke(page, [onward], [[300, 200]]);
  await page.waitForTimeout(500);
  await see(page, "Onward");
  await page.touchscreen.tap(...onward);
  await page.touchscreen.tap(...onward);
  await page.waitForTimeout(500);
  const [, before] = await placeOf(page, "Door 9.");
  await stroke(page, line([200, 600], 0, -200));
  await page.waitForTimeout(100);
  const [, after] = await placeOf(page, "Door 9.");
  assert.ok(Math.abs(before - after - 200) <= 24, `${before} to ${after}`);
});

test("a snake is steered by swipes, and pauses when the phone turns or loses focus", async (t) => {
  const page = await open(t, packSteps("{play: snake, with: {speed: 1, wrap: true}}"), phone(390, 844));
  await tap(page, "New game");
  await tap(page, "Continue");
  const interruptions = [
    () => page.setViewportSize({ width: 844, height: 390 }),
    () => page.evaluate(() => void dispatchEvent(new Event("blur"))),
  ];
  for (const interrupt of interruptions) {
    await see(page, "Swipe, or tap");
    await see(page, "Pause", () => stroke(page, line([200, 200], 0, -60)));
    await interrupt();
    await tap(page, "Resume");
  }
  await see(page, "Swipe, or tap");
});

test("the question stays above the keyboard, and the text can be made larger", async (t) => {
  const page = await open(t, packSteps("{ask: name, prompt: Who goes there}", "vars: {name: A}"), phone(390, 844));
  const usual = (await measure(page)).letters;
  await tap(page, "Settings");
  await tap(page, "Text size");
  assert.ok((await measure(page)).letters > 1.1 * usual);
  await tap(page, "Back");
  await tap(page, "New game");
  await see(page, "Who goes there");
  await page.setViewportSize({ width: 390, height: 420 });
  await until(
    async () => "the keyboard covers the question",
    async () => {
      const field = await page.locator("#field").boundingBox();
      const [, question] = await placeOf(page, "Who goes there");
      return field !== null && field.y + field.height <= 420 && question > 0 && question < field.y + field.height;
    },
  );
});

test("as text, options are tapped, fields are labelled, and what is typed is not read back", async (t) => {
  const page = await open(t, ferry, { ...phone(390, 844), query: "plain" });
  await page.getByLabel("Your name").fill("Zeb");
  await page.getByRole("button", { name: "OK" }).tap();
  assert.match((await printed(page)).filter((line) => line.includes("Zeb")).join("\n"), /^Zeb has \d+ coins.$/);
  for (const name of ["An oar", "Settings", "Sound: On", "Back", "The boat", "Drift"]) {
    const button = page.getByRole("button", { name, exact: true });
    assert.ok(((await button.boundingBox())?.height ?? 0) >= 44, name);
    await button.tap();
    await page.waitForTimeout(400);
  }
  assert.ok((await printed(page)).includes("[Toss]"));
  assert.equal(await page.evaluate(() => scrollY), 0);
});
