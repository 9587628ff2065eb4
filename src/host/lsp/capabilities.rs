//! What the editor and the server agree on at the start.

use serde_json::{Value as Json, json};

use super::positions::Encoding;
use crate::editor::TokenKind;

/// Each kind of token with the protocol's nearest type, which every colour scheme knows.
pub const TOKEN_TYPES: [(TokenKind, &str); 7] = [
    (TokenKind::Speaker, "class"),
    (TokenKind::Face, "enumMember"),
    (TokenKind::Markup, "macro"),
    (TokenKind::Variable, "variable"),
    (TokenKind::Function, "function"),
    (TokenKind::Number, "number"),
    (TokenKind::Keyword, "keyword"),
];

/// What the editor has said of itself.
#[derive(Clone, Copy, Default)]
pub struct Client {
    pub encoding: Encoding,
    /// Whether it has the command `madang.playFrom`.
    pub can_play: bool,
}

impl Client {
    /// Reads the parameters of `initialize`.
    pub fn of(params: &Json) -> Self {
        let offered = params["capabilities"]["general"]["positionEncodings"].as_array();
        let known = |name: &Json| Encoding::ALL.into_iter().find(|(known, _)| name == known);
        let (_, encoding) = offered.into_iter().flatten().find_map(known).unwrap_or_default();
        Self {
            encoding,
            can_play: params["initializationOptions"]["playFromHere"] == true,
        }
    }

    /// The answer to `initialize`.
    pub fn initialize_result(self) -> Json {
        let (encoding, _) = Encoding::ALL[self.encoding as usize];
        let legend = json!({"tokenTypes": TOKEN_TYPES.map(|(_, name)| name), "tokenModifiers": []});
        let mut capabilities = json!({
            "positionEncoding": encoding,
            "textDocumentSync": {"openClose": true, "change": 1, "save": true},
            "completionProvider": {"triggerCharacters": ["{", "<", "(", ".", "/"]},
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "documentSymbolProvider": {"label": "Madang"},
            "workspaceSymbolProvider": true,
            "renameProvider": {"prepareProvider": true},
            "codeActionProvider": {"codeActionKinds": ["quickfix"]},
            "semanticTokensProvider": {"legend": legend, "full": true},
            "colorProvider": true,
        });
        if self.can_play {
            capabilities["codeLensProvider"] = json!({});
        }
        json!({"capabilities": capabilities, "serverInfo": {"name": "madang", "version": env!("CARGO_PKG_VERSION")}})
    }
}
