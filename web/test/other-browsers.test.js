// A short game in Firefox and in WebKit. `FIREFOX` is the program if it is not `firefox-esr` on the path. WebKit is
// WebKitGTK, through its `WebKitWebDriver` under `xvfb-run`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { inProject, onPath, pack, until } from "./support.js";

const address = `${pathToFileURL(pack(inProject("web/test/story")))}?seed=7&lang=en`;
const SCREEN = `started.then(({ pictures }) => pictures.grid.cells.map((row) => row.map(([text]) => text).join("")).join("\\n"))`;

/**
 * @typedef {object} Browser
 * @property {() => Promise<unknown>} visit
 * @property {() => Promise<string>} screen
 * @property {() => Promise<unknown>} enter
 */

/** Plays as far as the map, and finds the game there again after a reload. @param {Browser} browser */
async function playAndComeBack(browser) {
  /** @type {(text: string) => Promise<void>} */
  const pressUntil = (text) =>
    until(
      async () => `no "${text}" in:\n${await browser.screen()}`,
      async () => {
        if ((await browser.screen()).includes(text)) return true;
        await browser.enter();
        await sleep(400);
        return false;
      },
    );
  await browser.visit();
  await pressUntil("강가에 섰다");
  await pressUntil("The Jetty");
  await browser.visit();
  await until(browser.screen, async () => (await browser.screen()).includes("Continue"));
  await sleep(400);
  await browser.enter();
  await sleep(400);
  assert.match(await browser.screen(), /The Jetty/);
}

test("Firefox plays and saves", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await playAndComeBack({
    visit: () => page.goto(address),
    screen: async () => String(await page.evaluate(SCREEN)),
    enter: () => page.keyboard.press("Enter"),
  });
});

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

test("WebKit plays and saves", async (t) => {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { stdio: "ignore", detached: true });
  t.after(() => driver.pid && process.kill(-driver.pid));
  /** @type {(path: string, body: object) => Promise<{value: never}>} */
  const post = async (path, body) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", body: JSON.stringify(body) });
    assert.ok(reply.ok, await reply.clone().text());
    return reply.json();
  };
  await until(
    async () => "WebKitWebDriver does not answer",
    () => fetch(`http://127.0.0.1:${port}/status`).then(Boolean, () => false),
  );
  /** @type {{value: {sessionId: string}}} */
  const { value } = await post("/session", { capabilities: {} });
  const session = `/session/${value.sessionId}`;
  const enter = ["keyDown", "keyUp"].map((type) => ({ type, value: "\uE007" }));
  await playAndComeBack({
    visit: () => post(`${session}/url`, { url: address }),
    screen: async () => (await post(`${session}/execute/sync`, { script: `return ${SCREEN}`, args: [] })).value,
    enter: () => post(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions: enter }] }),
  });
});
