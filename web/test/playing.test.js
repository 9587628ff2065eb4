// Keys, mouse, input methods and sound.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inProject, open, pack, placeOf, press, rows, see, until } from "./support.js";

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

test("the grid follows the window", async (t) => {
  const page = await open(t, game, { viewport: { width: 1920, height: 1080 } });
  const large = (await rows(page)).length;
  await page.setViewportSize({ width: 760, height: 470 });
  await until(
    async () => `still ${large} rows`,
    async () => (await rows(page)).length <= 25,
  );
  await see(page, "New game");
  assert.ok(large > 30);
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

test("in full screen F10 opens the menu, and the terminal's settings are not shown", async (t) => {
  const page = await open(t, game);
  await see(page, "New game");
  await press(page, "Enter");
  await page.locator("#enlarge").click();
  await see(page, "F10 Menu");
  await press(page, "F10");
  await page.mouse.click(...(await placeOf(page, "Settings")));
  await see(page, "Text size");
  assert.doesNotMatch((await rows(page)).join(), /Mouse|ASCII/);
});
