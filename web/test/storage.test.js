// The browser's storage: shared between tabs, full, forbidden, forgetful, and as earlier releases left it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { answer, inProject, newFolder, open, pack, printed, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const game = pack(inProject("web/test/story"));

/** What is printed for some lines. @type {(page: Page, lines: string[]) => Promise<string>} */
async function replyTo(page, lines) {
  const before = (await printed(page)).length;
  await answer(page, lines);
  return (await printed(page)).slice(before).join("\n");
}

/** The characters that the site's storage holds. @type {(page: Page) => Promise<number>} */
const used = (page) => page.evaluate(() => Object.entries(localStorage).flat().join("").length);

function fillStorage() {
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.setItem(String(size), "x".repeat(size));
    } catch {}
  }
}

function forbidStorage() {
  const get = () => {
    throw new DOMException("denied", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

test("play in a second tab is not lost when the first goes on, nor are its settings", async (t) => {
  const first = await open(t, game, { query: "plain" });
  await answer(first, ["민수"]);
  const second = await visit(await first.context().newPage(), game, "plain");
  await answer(second, ["Continue", "An oar", "The boat", ":mute"]);
  await second.close();
  assert.match(await replyTo(first, ["An oar"]), /another window/);
  assert.match(await replyTo(first, [":load previous"]), /2\) Drift/);
  await first.reload();
  assert.match(await replyTo(await visit(first, game, "plain"), [":mute"]), /Sound: On/);
});

test("in full storage the old game stays, the new one is marked, and deleting makes room", async (t) => {
  const page = await open(t, game, { query: "plain" });
  await answer(page, ["민수", ":save 1", ":save 2", ":save 3"]);
  await page.evaluate(fillStorage);
  assert.match(await replyTo(page, [":quit", "New game", "지우"]), /storage is full/);
  assert.match(await replyTo(page, [":load"]), /auto.unkept: \(not kept\).*\nauto: [\s\S]*Delete a save/);
  const other = await visit(await page.context().newPage(), game, "plain");
  assert.match(await replyTo(other, [":load auto", ":backlog"]), /민수 has/);
  await other.goto("about:blank");

  assert.doesNotMatch(
    await replyTo(page, [":delete 1", ":delete 2"]).then(() => replyTo(page, [":load"])),
    /not kept|Not saved/,
  );
  await visit(page, game, "plain");
  assert.match(await replyTo(page, ["Continue", ":backlog", ":load previous", ":backlog"]), /지우 has[\s\S]*민수 has/);
});

test("where storage is forbidden the warning stays, and play and saves go on", async (t) => {
  const page = await open(t, game, { query: "plain", before: forbidStorage });
  assert.match(await replyTo(page, ["민수"]), /forbids storage/);
  assert.match(await replyTo(page, ["An oar"]), /not being saved/);
  assert.match(await replyTo(page, [":load auto", "The boat", "Row", "1", "1", "1"]), /== Across ==/);
});

test("a hundred wordy chapters take under a twentieth of a site's storage, which is asked to last", async (t) => {
  const pages = readdirSync(inProject("docs/reference")).map((page) => inProject(`docs/reference/${page}`));
  const words = pages.flatMap((page) => readFileSync(page, "utf8").match(/[a-z]{3,}/g) ?? []);
  assert.ok(words.length > 6000);
  /** @type {(number: number) => string} */
  const line = (number) =>
    `    - It was ${words
      .slice((number * 7) % 6000)
      .slice(0, 16)
      .join(" ")}.\n`;
  /** @type {(number: number) => string} */
  const chapter = (number) => {
    const lines = Array.from({ length: 40 }, (_, row) => line(number * 40 + row)).join("");
    return `  part_${number}:\n    - chapter: Part ${number}\n${lines}    - choice: [Onward]\n    - goto: part_${number + 1}\n`;
  };
  const story = join(newFolder(), "long.yaml");
  const chapters = Array.from({ length: 100 }, (_, number) => chapter(number)).join("");
  writeFileSync(
    story,
    `story: {id: long, title: Long, start: part_0}\nendings: {e: E}\nevents:\n${chapters}  part_100: [end: e]`,
  );
  const before = () => {
    // The blank page that a tab starts on has no storage.
    if (!navigator.storage) return;
    navigator.storage.persist = async () => {
      sessionStorage.setItem("asked", "yes");
      return true;
    };
  };
  const page = await open(t, pack(story), { query: "plain", before });
  await answer(page, Array(99).fill("1"));
  await answer(page, [":chapters"]);
  assert.equal((await printed(page)).at(-2), "100) Part 99");
  t.diagnostic(`${await used(page)} characters`);
  assert.ok((await used(page)) < 250_000, `${await used(page)} characters`);
  assert.equal(await page.evaluate(() => sessionStorage.getItem("asked")), "yes");
});

test("what the first release of the page stored opens whole, and takes less room", async (t) => {
  /** @type {Record<string, string>} */
  const stored = JSON.parse(readFileSync(inProject("tests/released/2/local-storage.json"), "utf8"));
  const page = await open(t, game);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  const before = await used(page);
  await visit(page, game, "plain");
  assert.ok((await used(page)) < before / 2, `${await used(page)} of ${before}`);
  assert.match(await replyTo(page, [":gallery", ":mute"]), /Endings 1\/1[\s\S]*Sound: On/);
  assert.match(await replyTo(page, [":load"]), /auto: .*\nprevious: .*\n1: "강가"/);
  assert.match(await replyTo(page, ["Continue", "The boat", "Row", "1", "1", "1"]), /Ashore with \d+, 지우/);
});

test("one file under the game's name takes everything to another browser", async (t) => {
  const home = await open(t, game, { query: "plain" });
  await answer(home, ["민수", "An oar", ":save 1", ":mute", "The boat"]);
  await home.getByRole("button", { name: "Save files" }).click();
  const [file] = await Promise.all([home.waitForEvent("download"), home.getByText("Export everything").click()]);
  assert.equal(file.suggestedFilename(), "script  Ferry.saves.yaml");

  const away = await open(t, game, { query: "plain" });
  await answer(away, ["지우", ":save 1"]);
  await away.getByRole("button", { name: "Save files" }).click();
  await away.locator("#picker").setInputFiles(await file.path());
  await away.getByText("Saves added: 2").waitFor();
  await away.getByRole("button", { name: "Close" }).click();
  const told = await replyTo(away, [":load 1", ":backlog", ":load 2", ":load 3", ":backlog", ":mute"]);
  assert.match(told, /지우 has[\s\S]*Drift[\s\S]*민수 has[\s\S]*Sound: On/);
});

const SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15";

/** Serves a page until the test ends, and gives its address. @type {(t: import("node:test").TestContext, html: string) => Promise<string>} */
async function serve(t, html) {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await new Promise((done) => server.listen(0, "127.0.0.1", () => done(undefined)));
  t.after(() => server.close());
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

test("WebKit in another origin's frame is told before play, and offered a tab of its own", async (t) => {
  const gameAddress = await serve(t, readFileSync(game, "utf8"));
  const shop = await serve(
    t,
    `<link rel="icon" href="data:,"><iframe width=900 height=600 src="${gameAddress}"></iframe>`,
  );
  for (const userAgent of [SAFARI, undefined]) {
    const page = await open(t, game, { userAgent });
    await page.goto(shop);
    const frame = page.frameLocator("iframe");
    await frame.getByText("Play as text").waitFor();
    assert.equal(await frame.getByText("will not keep the saves").isVisible(), userAgent === SAFARI);
    if (userAgent !== SAFARI) continue;
    const link = frame.getByRole("dialog").getByRole("link", { name: "Open in its own tab" });
    const [tab] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
    await tab.getByText("Play as text").waitFor();
    assert.equal(await tab.getByText("will not keep the saves").isVisible(), false);
  }
});
