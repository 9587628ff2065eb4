// Shows the server's diagnostics, but for those that Red Hat's YAML extension already shows from the story's schema.

const vscode = require("vscode");

/** The kinds of fault that a parser or a schema can find too. */
const SHARED_CODES = new Set(["yaml", "unknown-key", "missing", "type", "duplicate"]);

/** @param {vscode.Diagnostic} diagnostic */
function isFromYamlExtension(diagnostic) {
  return /^yaml/i.test(diagnostic.source ?? "");
}

class Faults {
  #shown = vscode.languages.createDiagnosticCollection("madang");
  /** @type {Map<string, vscode.Diagnostic[]>} All that the server has reported, by the file's URI. */
  #reported = new Map();
  #listener = vscode.languages.onDidChangeDiagnostics(({ uris }) => {
    for (const uri of uris) {
      // Showing them is a change too, so it is only done if it makes a difference.
      const wanted = this.#notShownByOthers(uri);
      const shown = this.#shown.get(uri) ?? [];
      if (wanted.length !== shown.length || wanted.some((fault) => !shown.includes(fault))) {
        this.#shown.set(uri, wanted);
      }
    }
  });

  /** @param {vscode.Uri} uri */
  #notShownByOthers(uri) {
    const others = vscode.languages.getDiagnostics(uri).filter(isFromYamlExtension);
    const markedLines = new Set(others.map((other) => other.range.start.line));
    const reported = this.#reported.get(uri.toString()) ?? [];
    return reported.filter(
      (fault) => !(SHARED_CODES.has(String(fault.code)) && markedLines.has(fault.range.start.line)),
    );
  }

  /**
   * @param {vscode.Uri} uri
   * @param {vscode.Diagnostic[]} diagnostics
   */
  set(uri, diagnostics) {
    this.#reported.set(uri.toString(), diagnostics);
    this.#shown.set(uri, this.#notShownByOthers(uri));
  }

  clear() {
    this.#reported.clear();
    this.#shown.clear();
  }

  dispose() {
    this.#listener.dispose();
    this.#shown.dispose();
  }
}

module.exports = { Faults };
