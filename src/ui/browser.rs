//! What the page in a browser says and does around the game.

use serde::{Deserialize, Serialize};

use super::{Context, Start};
use crate::base::text::Phrase;
use crate::play::progress::save::Save;
use crate::play::progress::{ArcadeGame, Archive, Problem, Settings, StoreFlaw, Stored};

crate::base::text::phrases! {
    in "browser";
    TO_TEXT = "Play as text (for screen readers)" | "글로 하기 (화면 낭독기용)";
    TO_PICTURES = "Play with pictures" | "그림으로 하기";
    SAVE_FILES = "Save files" | "저장 파일";
    LICENCES = "Licences" | "라이선스";
    FULL_SCREEN = "Full screen" | "전체 화면";
    ABOUT_FILES = "Saves are kept in this browser. Export them to keep them safe, or to go on elsewhere."
        | "저장은 이 브라우저에 남습니다. 내보내 두면 안전하게 보관하거나 다른 곳에서 이어 할 수 있습니다.";
    EXPORT = "Export" | "내보내기";
    EXPORT_ALL = "Export everything" | "모두 내보내기";
    IMPORT = "Import" | "가져오기";
    MERGED = "Imported. Saves added: {0}. Already here: {1}. Nothing was written over."
        | "가져왔습니다. 새로 들어온 저장 {0}개, 이미 있던 저장 {1}개. 덮어쓴 것은 없습니다.";
    FORGETFUL = "This browser will not keep the saves of a game that is shown inside another site. In a tab of its own, \
        it keeps them."
        | "이 브라우저는 다른 사이트 안에 띄운 게임의 저장을 보관하지 않습니다. 게임만 새 탭에서 열면 저장이 남습니다.";
    OWN_TAB = "Open in its own tab" | "새 탭에서 열기";
    PLAY_HERE = "Play here anyway" | "그래도 여기서 하기";
    IMPORTED = "Imported as: {0}. Load it from the game's menu." | "가져왔습니다: {0}. 게임 메뉴에서 불러오세요.";
    CLOSE = "Close" | "닫기";
    YOUR_MOVE = "Your move" | "입력";
    SEND = "OK" | "확인";
    OPTIONS = "Options" | "선택지";
    COMMANDS = "Commands" | "명령";
    STORY = "The story" | "이야기";
    SAVE_FILE = "A save file to import" | "가져올 저장 파일";
    AGAIN = "Press Enter to start again." | "다시 시작하려면 Enter를 누르세요.";
    FULL = "this browser's storage is full; export a save to keep it" | "브라우저 저장 공간이 가득 찼습니다. 저장 파일을 내보내 두세요";
    FORBIDDEN = "this browser forbids storage; export a save to keep it" | "브라우저가 저장을 막고 있습니다. 저장 파일을 내보내 두세요";
    BROKEN = "This is a bug in Madang. Reload the page to go on from the last autosave."
        | "Madang의 오류입니다. 페이지를 새로 고치면 마지막 자동 저장에서 이어집니다.";
}

/// Something that only the page around the game can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostRequest {
    /// Enters or leaves full screen.
    FullScreen,
    /// Opens the box in which saves are exported and imported.
    SaveFiles,
    /// Goes on as text.
    PlayAsText,
    /// Shows the licences of the engine and of its libraries.
    Licences,
}

impl HostRequest {
    pub(super) const ALL: [Self; 4] = [Self::FullScreen, Self::SaveFiles, Self::PlayAsText, Self::Licences];

    pub(super) fn title(self) -> Phrase {
        match self {
            Self::FullScreen => FULL_SCREEN,
            Self::SaveFiles => SAVE_FILES,
            Self::PlayAsText => TO_TEXT,
            Self::Licences => LICENCES,
        }
    }
}

/// The words that the page's script asks for by name, in the player's language.
pub fn labels(cx: &Context) -> Vec<(&'static str, String)> {
    let phrases = [
        ("toText", TO_TEXT),
        ("toPictures", TO_PICTURES),
        ("saveFiles", SAVE_FILES),
        ("licences", LICENCES),
        ("fullScreen", FULL_SCREEN),
        ("aboutFiles", ABOUT_FILES),
        ("export", EXPORT),
        ("exportAll", EXPORT_ALL),
        ("import", IMPORT),
        ("forgetful", FORGETFUL),
        ("ownTab", OWN_TAB),
        ("playHere", PLAY_HERE),
        ("close", CLOSE),
        ("yourMove", YOUR_MOVE),
        ("send", SEND),
        ("options", OPTIONS),
        ("commands", COMMANDS),
        ("story", STORY),
        ("saveFile", SAVE_FILE),
        ("again", AGAIN),
        ("full", FULL),
        ("forbidden", FORBIDDEN),
        ("broken", BROKEN),
    ];
    let mut labels: Vec<_> = phrases
        .into_iter()
        .map(|(name, phrase)| (name, cx.say(phrase).to_owned()))
        .collect();
    labels.push(("title", cx.presenter().name(cx.story.header.title)));
    labels.push(("language", language_tag(cx)));
    labels
}

/// The tag of the language that the story's text is shown in.
fn language_tag(cx: &Context) -> String {
    let translations = &cx.story.catalog.translations;
    let translation = cx
        .language()
        .translation
        .and_then(|index| translations.get(usize::from(index)));
    match translation {
        Some(translation) => translation.tag.to_string(),
        None => cx.story.header.language.clone(),
    }
}

/// What is wrong with a file, in words.
fn describe_flaw(cx: &Context, file: &str, flaw: StoreFlaw) -> String {
    let problem = Problem {
        file: file.into(),
        flaw,
    };
    problem.words(cx.language())
}

/// The text of the file that holds all of the player's progress and settings.
pub fn export_all(cx: &Context) -> Result<String, String> {
    let archive =
        Archive::of(&cx.story, &cx.files, &cx.arcade_files, &cx.settings).and_then(|archive| archive.to_text());
    archive.map_err(|flaw| describe_flaw(cx, cx.say(EXPORT_ALL), flaw))
}

/// Takes in a save or a whole export that the player has brought as a file of that name, and says what came of it.
pub fn import(cx: &mut Context, name: &str, bytes: Vec<u8>) -> String {
    if Archive::is_kind_of(&bytes) {
        return merge(cx, bytes).unwrap_or_else(|flaw| describe_flaw(cx, name, flaw));
    }
    match cx.files.import(&cx.story, name, bytes) {
        Ok(slot) => cx.fill(IMPORTED, &[&slot.title(cx.language())]),
        Err(problem) => problem.words(cx.language()),
    }
}

/// Adds a whole export to what the player has here, and says what came of it.
fn merge(cx: &mut Context, bytes: Vec<u8>) -> Result<String, StoreFlaw> {
    let (imported, settings) = Archive::from_bytes(bytes)?.merge_into(&cx.story, &cx.files, &cx.arcade_files)?;
    // What the player has changed here wins.
    cx.change_settings(|own, _| *own = settings.with_changes(&Settings::default(), own));
    let mut messages = vec![cx.fill(MERGED, &[&imported.slots.len(), &imported.known])];
    messages.extend(imported.problems.iter().map(|problem| problem.words(cx.language())));
    Ok(messages.join(" "))
}

/// A game of the arcade that is under way, as a tab keeps it over a reload.
#[derive(Serialize, Deserialize)]
struct StoredArcadeGame {
    /// The game and its options.
    setting: String,
    /// The text of its save.
    save: String,
}

impl Stored for StoredArcadeGame {
    const FORMAT: u32 = 1;
    const SEALED: bool = true;
}

/// The text from which [`resume_arcade_session`] goes on, if the player is at a game in the arcade.
pub fn arcade_session_text(cx: &Context, place: &Start) -> Option<String> {
    let Start::ArcadeSession(game) = place else { return None };
    let save = cx.session.as_ref()?.to_save().to_text().ok()?;
    let stored = StoredArcadeGame {
        setting: game.setting(),
        save,
    };
    stored.to_text().ok()
}

/// Goes on with a game in the arcade, from the text that [`arcade_session_text`] made, and returns its place.
pub fn resume_arcade_session(cx: &mut Context, text: String) -> Option<Start> {
    let stored = StoredArcadeGame::from_bytes(text.into_bytes()).ok()?;
    let game = ArcadeGame::with_setting(&cx.story, &stored.setting)?;
    let save = Save::from_bytes(stored.save.into_bytes()).ok()?;
    cx.resume_arcade_game(&game, &save)
        .then_some(Start::ArcadeSession(game))
}
