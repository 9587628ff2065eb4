// A cheap guess at whether a file is part of a story. The server has the last word; this only spares other projects
// from starting it, and from being told to install Madang.

const { readdirSync, readFileSync } = require("node:fs");
const { dirname, join } = require("node:path");

/** How many folders up from a file its story's root can be. */
const MAX_DEPTH = 8;

/** @param {string} folder */
function hasStoryHeader(folder) {
  try {
    const scripts = readdirSync(folder, { withFileTypes: true }).filter(
      (entry) => !entry.isDirectory() && /\.ya?ml$/i.test(entry.name),
    );
    return scripts.some((script) => {
      // In UTF-16, a zero stands beside each of these letters.
      const text = readFileSync(join(folder, script.name), "utf8").replaceAll("\0", "");
      return /^[^\w\s#]*story["']?:/m.test(text) && /\bstart["']?:|^events:/m.test(text);
    });
  } catch {
    return false;
  }
}

/** @param {string} path */
function isInStory(path) {
  let folder = path;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    folder = dirname(folder);
    if (hasStoryHeader(folder)) {
      return true;
    }
  }
  return false;
}

module.exports = { isInStory };
