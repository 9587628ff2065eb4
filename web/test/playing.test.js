// Keys, mouse, fingers, input methods and sound.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inProject, newFolder, open, pack, placeOf, press, rows, see, until } from "./support.js";

const game = pack(inProject("web/test/story"));

test("a story is played to its ending with pictures, through a reload", async (t) => {
  const page = await open(t, game);
  await see(page, "New game");
  assert.equal(await page.title(), "</script> Ferry");
  assert.ok(!(await rows(page)).join().includes("Quit"));
  await press(page, "Enter");
  await see(page, '</script><img src="x.png"');
  await see(page, "Your name", "Enter");
  await page.keyboard.type("Alexander");
  await press(page, "Enter");
  await see(page, "Alex has");
  await see(page, "The Jetty", "Enter");

  await page.reload();
  await page.mouse.click(...(await placeOf(page, "Continue")));
  await see(page, "The Jetty");
  await see(page, "Drift", "ArrowRight");
  await see(page, ", Alex.", "Enter");
  await see(page, "Across", "Enter");
});

test("a name is composed by a Korean input method", async (t) => {
  const page = await open(t, game, { locale: "ko" });
  await see(page, "새 게임");
  await see(page, "Your name", "Enter");
  const method = await page.context().newCDPSession(page);
  for (const syllable of ["ㄱ기김", "ㅁ미민", "ㅅ수"]) {
    for (const text of syllable)
      await method.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    // The Enter that ends a syllable does not answer the question.
    await method.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await page.waitForTimeout(350);
    await method.send("Input.insertText", { text: syllable.at(-1) ?? "" });
  }
  await see(page, "김민수");
  await press(page, "Enter");
  await see(page, "김민수 has");
});

test("a phone plays by taps, swipes and the pad", async (t) => {
  const page = await open(t, game, {
    viewport: { width: 390, height: 780 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  });
  const box = await page.locator("#grid").boundingBox();
  assert.ok(box && box.x >= 0 && box.width > 370 && box.x + box.width <= 390, JSON.stringify(box));
  await page.touchscreen.tap(...(await placeOf(page, "New game")));
  await see(page, "Your name", () => page.touchscreen.tap(200, box.y + 40));
  await see(page, "The Jetty", () => page.locator('[data-key="Enter"]').tap());
  const screen = await page.context().newCDPSession(page);
  await see(page, "Oar", async () => {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 100, y: box.y + 60 }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 140, y: box.y + 62 }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
  await see(page, "Drift", () => page.locator('[data-key="ArrowRight"]').tap());
});

test("the grid follows the window", async (t) => {
  const page = await open(t, game, { viewport: { width: 1920, height: 1080 } });
  const large = (await rows(page)).length;
  await page.setViewportSize({ width: 640, height: 420 });
  await until(
    async () => `still ${large} rows`,
    async () => (await rows(page)).length === 24,
  );
  await see(page, "New game");
  assert.ok(large > 24);
});

test("sound starts with the first gesture, and a still page then does nothing", async (t) => {
  const before = () => {
    const log = (/** @type {string} */ what) =>
      sessionStorage.setItem(what, String(Number(sessionStorage.getItem(what)) + 1));
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (/** @type {number} */ when) {
      if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.005)) log("sounds");
      start.call(this, when);
    };
    for (const name of /** @type {const} */ (["requestAnimationFrame", "setTimeout", "setInterval"])) {
      /** @type {(real: () => number, self: unknown, given: unknown[]) => unknown} */
      const apply = (real, self, given) => {
        log("wakes");
        return Reflect.apply(real, self, given);
      };
      Object.assign(window, { [name]: new Proxy(window[name], { apply }) });
    }
  };
  const page = await open(t, game, { before });
  /** @type {(what: string) => Promise<number>} */
  const count = (what) => page.evaluate((what) => Number(sessionStorage.getItem(what)), what);
  assert.equal(await count("sounds"), 0);
  await press(page, "ArrowDown");
  await until(
    async () => "the menu made no sound",
    async () => (await count("sounds")) > 0,
  );
  await until(
    async () => "the page keeps waking",
    async () => {
      const wakes = await count("wakes");
      await page.waitForTimeout(1500);
      return wakes === (await count("wakes"));
    },
  );
});

test("a snake is steered by a swipe and by the pad", async (t) => {
  const story = join(newFolder(), "snake.yaml");
  const steps = "[{play: snake, with: {speed: 1}}, end: over]";
  writeFileSync(
    story,
    `story: {id: snake, title: Snake, start: pit}\nendings: {over: Over}\nevents: {pit: ${steps}}\n`,
  );
  const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
  const page = await open(t, pack(story), phone);
  const screen = await page.context().newCDPSession(page);
  const swipeUp = async () => {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 300, y: 200 }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 302, y: 160 }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await page.touchscreen.tap(...(await placeOf(page, "New game")));
  await see(page, "Steer (or", () => page.locator('[data-key="Enter"]').tap());
  // Only a snake that is moving can be paused.
  await see(page, "Pause", swipeUp);
  await page.touchscreen.tap(...(await placeOf(page, "Pause")));
  await see(page, "Press an arrow key");
  await see(page, "Pause", () => page.locator('[data-key="ArrowUp"]').tap());
});
