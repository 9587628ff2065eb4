// Starts `madang lsp` once a story's file is open, and plays a story from one of its events.

const { execFile } = require("node:child_process");
const { homedir } = require("node:os");
const { promisify } = require("node:util");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { Faults } = require("./faults.js");
const { isInStory } = require("./stories.js");

/** @type {LanguageClient | undefined} */
let client;
/** Whether a story has been seen, and so the server has been asked to start. */
let isWanted = false;
/** @type {vscode.Terminal | undefined} */
let game;

/** @returns {string} */
function program() {
  return vscode.workspace.getConfiguration("madang").get("path") || "madang";
}

/** @returns {Promise<boolean>} */
async function programHasServer() {
  try {
    // Windows looks for a program in the current folder first, and the story's folder may be a stranger's.
    await promisify(execFile)(program(), ["lsp", "--help"], { cwd: homedir() });
    return true;
  } catch {
    return false;
  }
}

async function askForProgram() {
  const locate = "Find the program…";
  const answer = await vscode.window.showWarningMessage(
    `Madang: "${program()}" was not found, or is too old. Unpack the Madang release for your system, and pick the ` +
      `madang program in it. With Rust, "cargo install --path ." in Madang's source folder installs it too.`,
    locate,
  );
  if (answer !== locate) {
    return;
  }
  const [picked] = (await vscode.window.showOpenDialog({ title: "The madang program" })) ?? [];
  if (picked) {
    await vscode.workspace.getConfiguration("madang").update("path", picked.fsPath, vscode.ConfigurationTarget.Global);
  }
}

/**
 * VS Code would show a corner of a large picture. A height after its address is that editor's own way to shrink it.
 * @param {vscode.Hover | null | undefined} hover
 */
function withSmallPicture(hover) {
  for (const part of hover?.contents ?? []) {
    if (part instanceof vscode.MarkdownString) {
      part.value = part.value.replace(/^(!\[.*\]\(.*)\)$/m, "$1|height=200)");
    }
  }
  return hover;
}

/** @param {Faults} faults */
async function startServer(faults) {
  await deactivate();
  faults.clear();
  if (!(await programHasServer())) {
    await askForProgram();
    return;
  }
  const server = { command: program(), args: ["lsp"], options: { cwd: homedir() } };
  client = new LanguageClient("madang", "Madang", server, {
    documentSelector: [
      { scheme: "file", language: "yaml" },
      { scheme: "file", pattern: "**/*.{po,rhai,tmx}" },
    ],
    initializationOptions: { playFromHere: true },
    middleware: {
      handleDiagnostics: (uri, diagnostics) => faults.set(uri, diagnostics),
      provideHover: async (document, position, token, next) => withSmallPicture(await next(document, position, token)),
    },
  });
  await client.start();
}

/**
 * @param {string} story its folder, or its one file
 * @param {string} event
 */
async function playFrom(story, event) {
  // The game reads the story from disk.
  await vscode.workspace.saveAll(false);
  game?.dispose();
  game = vscode.window.createTerminal({
    name: `Madang: ${event}`,
    // With no shell in between, a name needs no quoting.
    shellPath: program(),
    shellArgs: ["play", story, `--at=${event}`, "--watch"],
    cwd: homedir(),
    // The panel at the bottom is too low for a game.
    location: { viewColumn: vscode.ViewColumn.Beside },
    isTransient: true,
  });
}

/** @param {vscode.Terminal} terminal */
function explainFailedGame(terminal) {
  if (terminal === game && terminal.exitStatus?.code === 1) {
    vscode.window.showErrorMessage("Madang: the story cannot be played until its errors are mended.");
    vscode.commands.executeCommand("workbench.actions.view.problems");
  }
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const faults = new Faults();
  /** @param {vscode.TextDocument} document */
  const startIfStory = (document) => {
    if (!isWanted && document.languageId === "yaml" && document.uri.scheme === "file" && isInStory(document.fileName)) {
      isWanted = true;
      startServer(faults);
    }
  };
  context.subscriptions.push(
    faults,
    vscode.commands.registerCommand("madang.playFrom", playFrom),
    vscode.window.onDidCloseTerminal(explainFailedGame),
    vscode.workspace.onDidOpenTextDocument(startIfStory),
    vscode.workspace.onDidSaveTextDocument(startIfStory),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (isWanted && change.affectsConfiguration("madang.path")) {
        startServer(faults);
      }
    }),
  );
  vscode.workspace.textDocuments.forEach(startIfStory);
}

async function deactivate() {
  const running = client;
  client = undefined;
  await running?.dispose();
}

module.exports = { activate, deactivate };
