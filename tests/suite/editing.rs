//! The language server, as an editor meets it. Its parts have the tests of what it answers.

mod completing;
mod mending;
pub mod renaming;

use std::fs;

use serde_json::{Value as Json, json};
use unicode_normalization::UnicodeNormalization;

use crate::support::editor::Editor;
use crate::support::{assert_has, folder, run};

const INN: &str = "story: {title: 여관, start: 문간}
characters: {주모: {color: red}}
vars: {외상: 0}
items: {등불: {price: 7}}
endings: {dawn: Dawn}
events:
  문간:
    - |
      주모: 😀 외상이 ${외상} 냥이오. <gold>허허</gold>.
    - set: 외상 += 1
    - give: 등불
    - goto: 안방
";
const ROOM: &str = "events:\n  안방:\n    - end: dawn\n";

fn inn() -> tempfile::TempDir {
    let folder = folder(INN);
    fs::create_dir(folder.path().join("rooms")).unwrap();
    fs::write(folder.path().join("rooms/room.yaml"), ROOM).unwrap();
    folder
}

fn columns(range: &Json) -> (u64, u64) {
    (
        range["start"]["character"].as_u64().unwrap(),
        range["end"]["character"].as_u64().unwrap(),
    )
}

#[test]
fn an_unsaved_edit_shows_its_faults_in_other_files_in_the_words_of_check() {
    let folder = inn();
    let mut editor = Editor::start(folder.path(), "utf-16");
    editor.open("rooms/room.yaml");
    editor.await_codes("rooms/room.yaml", &[]);
    let renamed = ROOM.replace("안방", "안방문");
    editor.change("rooms/room.yaml", &renamed);
    let shown = editor.await_codes("story.yaml", &["unknown-name"]);

    editor.change("rooms/room.yaml", ROOM);
    editor.await_codes("story.yaml", &[]);
    fs::write(folder.path().join("rooms/room.yaml"), renamed).unwrap();
    let reported: Json = serde_json::from_str(&run(folder.path(), &["check", ".", "--format", "json"], "").1).unwrap();
    let words = format!(
        "{}\nhint: {}",
        reported["message"].as_str().unwrap(),
        reported["hint"].as_str().unwrap()
    );
    assert_eq!(shown[0]["message"], words);
}

#[test]
fn columns_are_right_in_hangul_and_emoji_in_every_encoding_and_form() {
    let misspelt = INN.replace("${외상}", "${외산}");
    let decomposed: String = misspelt.nfd().collect::<String>().replace('\n', "\r\n");
    for (encoding, text, expected) in [
        ("utf-8", &misspelt, (31, 37)),
        ("utf-16", &misspelt, (19, 21)),
        ("utf-32", &misspelt, (18, 20)),
        ("utf-16", &decomposed, (25, 30)),
    ] {
        let folder = inn();
        let mut editor = Editor::start(folder.path(), encoding);
        editor.open("story.yaml");
        editor.change("story.yaml", text);
        let shown = editor.await_codes("story.yaml", &["unknown-name"]);
        assert_eq!(columns(&shown[0]["range"]), expected, "{encoding}");
        let offered = editor.ask_at("completion", "story.yaml", (8, expected.0 as usize), json!({}));
        assert_eq!(offered["items"][0]["label"], "외상", "{encoding}");
    }
}

#[test]
fn a_half_typed_line_leaves_the_other_faults_in_their_places() {
    let folder = inn();
    let mut editor = Editor::start(folder.path(), "utf-16");
    editor.open("story.yaml");
    let faulty = INN.replace("give: 등불", "give: 촛불");
    editor.change("story.yaml", &faulty);
    editor.await_codes("story.yaml", &["unknown-name"]);
    editor.change(
        "story.yaml",
        &faulty.replace("    - set:", "    - {say: \"Half\n    - set:"),
    );
    editor.ask_at("hover", "story.yaml", (0, 0), json!({}));
    let shown = editor.await_codes("story.yaml", &["unknown-name", "yaml"]);
    let unknown = shown.iter().find(|fault| fault["code"] == "unknown-name").unwrap();
    assert_eq!(unknown["range"]["start"]["line"], 11);
}

#[test]
fn a_save_marks_a_soft_lock_whose_route_can_be_pasted_and_an_edit_takes_it_away() {
    let trap = "events:\n  안방:\n    - repeat: yes\n      choice:\n        - {text: Drop it, then: {take: 등불}}\n        \
        - {text: Out, if: has(등불), then: {end: dawn}}\n";
    let folder = inn();
    let mut editor = Editor::start(folder.path(), "utf-16");
    editor.open("rooms/room.yaml");
    editor.change("rooms/room.yaml", trap);
    editor.tell(
        "textDocument/didSave",
        json!({"textDocument": {"uri": editor.uri("rooms/room.yaml")}}),
    );
    let shown = editor.await_codes("rooms/room.yaml", &["soft-lock"]);
    assert_eq!(shown[0]["range"]["start"]["line"], 4);
    assert_has(
        shown[0]["message"].as_str().unwrap(),
        &["no ending can be reached", "choose: \"Drop it\""],
    );
    assert_eq!(
        shown[0]["relatedInformation"][0]["location"]["range"]["start"]["line"],
        5
    );
    let actions = editor.ask_at("codeAction", "rooms/room.yaml", (4, 12), json!({}));
    assert_has(&actions.to_string(), &["playthroughs:", "Drop it"]);

    editor.change("rooms/room.yaml", &format!("{trap}# Later.\n"));
    editor.await_codes("rooms/room.yaml", &[]);
}

#[test]
fn a_change_on_disk_is_noticed_without_the_editors_help() {
    let folder = inn();
    let mut editor = Editor::start(folder.path(), "utf-16");
    editor.open("story.yaml");
    editor.await_codes("story.yaml", &[]);
    fs::remove_file(folder.path().join("rooms/room.yaml")).unwrap();
    editor.await_codes("story.yaml", &["unknown-name"]);
}

#[test]
fn two_stories_stay_apart_and_other_yaml_gets_no_word() {
    let workspace = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = workspace.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    write("inn/story.yaml", INN);
    write("inn/room.yaml", ROOM);
    write("inn/.github/ci.yaml", "on: push\n");
    write("copy/story.yaml", INN);
    write(
        "short/one.yaml",
        "story: {title: A, start: a}\nendings: {e: E}\nevents: {a: {end: e}}\n",
    );
    write(
        "short/two.yaml",
        "story: {title: B, start: a}\nendings: {e: E}\nevents: {a: {end: e}}\n",
    );
    write("board.yaml", "story: {points: 3}\nowner: [\n");
    let mut editor = Editor::start(workspace.path(), "utf-16");
    let foreign = ["board.yaml", "inn/.github/ci.yaml"];
    for name in foreign
        .into_iter()
        .chain(["inn/room.yaml", "copy/story.yaml", "short/one.yaml", "short/two.yaml"])
    {
        editor.open(name);
    }
    editor.await_codes("copy/story.yaml", &["unknown-name"]);
    for name in ["inn/room.yaml", "short/one.yaml", "short/two.yaml"] {
        editor.await_codes(name, &[]);
    }
    for name in foreign {
        assert_eq!(editor.ask_at("completion", name, (0, 0), json!({})), Json::Null);
        assert!(!editor.diagnostics.contains_key(&editor.uri(name)));
    }
}

#[test]
fn bad_and_cancelled_requests_are_answered_and_end_nothing() {
    let folder = inn();
    let mut editor = Editor::start(folder.path(), "utf-16");
    editor.open("story.yaml");
    for garbage in ["{", "[]", "{\"id\": [1]}", ""] {
        editor.send_raw(garbage);
    }
    editor.tell(
        "textDocument/didChange",
        json!({"textDocument": {"uri": editor.uri("story.yaml")}}),
    );
    assert_eq!(editor.ask("no/such", json!(null))["error"]["code"], -32601);
    let document = json!({"textDocument": {"uri": editor.uri("story.yaml")}});
    assert_eq!(
        editor.ask("textDocument/hover", document.clone())["error"]["code"],
        -32602
    );

    editor.change("story.yaml", INN);
    let id = editor.request("textDocument/references", document);
    editor.tell("$/cancelRequest", json!({"id": id}));
    assert!(editor.response(id).get("error").is_some());
    for method in ["hover", "completion", "definition", "prepareRename", "codeAction"] {
        for place in [(999, 0), (8, 999), (8, 11)] {
            assert_ne!(
                editor.ask_at(method, "story.yaml", place, json!({}))["code"],
                -32603,
                "{method}"
            );
        }
    }
    editor.ask("shutdown", json!(null));
    editor.tell("exit", json!(null));
    assert!(editor.server.wait().unwrap().success());
}

#[test]
fn names_are_explained_followed_listed_coloured_and_renamed() {
    let folder = inn();
    let mut editor = Editor::start(folder.path(), "utf-16");
    editor.open("story.yaml");
    let mut ask = |method, place, params| editor.ask_at(method, "story.yaml", place, params);
    assert_has(
        &ask("hover", (8, 19), json!({})).to_string(),
        &["variable", "number", "story.yaml:10", "외상 += 1"],
    );
    assert_has(&ask("hover", (10, 12), json!({})).to_string(), &["item", "price: 7"]);
    assert_has(&ask("hover", (10, 7), json!({})).to_string(), &["Gives an item."]);
    let target = ask("definition", (11, 12), json!({}));
    assert!(target[0]["uri"].as_str().unwrap().ends_with("rooms/room.yaml"));
    assert_eq!(ask("references", (2, 7), json!({})).as_array().unwrap().len(), 2);
    assert_eq!(
        ask("documentSymbol", (0, 0), json!({}))[5]["children"][0]["name"],
        "문간"
    );
    assert_eq!(ask("codeLens", (0, 0), json!({}))[0]["command"]["arguments"][1], "문간");
    assert_eq!(ask("documentColor", (0, 0), json!({})).as_array().unwrap().len(), 2);
    let tokens = ask("semanticTokens/full", (0, 0), json!({}));
    // The speaker, and then `${`, the variable and `}`.
    assert_eq!(
        tokens["data"].as_array().unwrap()[..20],
        [8, 6, 2, 0, 0, 0, 11, 2, 2, 0, 0, 2, 2, 3, 0, 0, 2, 1, 2, 0]
    );

    assert_has(
        &ask("rename", (11, 12), json!({"newName": "문간"})).to_string(),
        &["would break the story"],
    );
    let changes = ask("rename", (11, 12), json!({"newName": "골방"}))["changes"].clone();
    assert_has(&changes.to_string(), &["room.yaml", "was: 안방", "story.yaml", "골방"]);
    let found = editor.ask("workspace/symbol", json!({"query": "등"}));
    assert_eq!(found["result"][0]["containerName"], "item");
}

#[test]
fn a_story_whose_folder_is_gone_gets_answers_and_is_read_again_once_it_is_back() {
    let folder = folder(INN);
    let mut editor = Editor::start(folder.path(), "utf-16");
    editor.open("story.yaml");
    editor.await_codes("story.yaml", &["unknown-name"]);

    fs::remove_dir_all(folder.path()).unwrap();
    editor.await_codes("story.yaml", &[]);
    let refusal = editor.ask_at("hover", "story.yaml", (0, 1), json!({}));
    assert_eq!(refusal["message"], "the story cannot be read");

    fs::create_dir(folder.path()).unwrap();
    fs::write(folder.path().join("story.yaml"), INN).unwrap();
    editor.await_codes("story.yaml", &["unknown-name"]);
}

#[test]
fn only_images_are_shown_on_hover_and_only_yaml_is_completed() {
    let folder = inn();
    let art = "backgrounds:\n  a: {art: '(o_o)'}\n  b: {art: b.txt}\n  c: {art: c.jfif}\n";
    fs::create_dir(folder.path().join("lang")).unwrap();
    for (name, text) in [("art.yaml", art), ("c.jfif", ""), ("lang/en.po", "\n")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut editor = Editor::start(folder.path(), "utf-16");
    editor.open("art.yaml");
    editor.open("lang/en.po");
    let mut answer = |method, name, place| editor.ask_at(method, name, place, json!({})).to_string();
    for (line, is_image) in [(1, false), (2, false), (3, true)] {
        for column in [2, 13] {
            let hover = answer("hover", "art.yaml", (line, column));
            assert_eq!(hover.contains("!["), is_image, "{hover}");
        }
    }
    assert_has(&answer("completion", "art.yaml", (3, 12)), &["c.jfif"]);
    assert_eq!(answer("completion", "lang/en.po", (0, 0)), "null");
}
