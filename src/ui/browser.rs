//! What the page in a browser says around the game.

use super::Context;

crate::text::phrases! {
    in "browser";
    TO_TEXT = "Play as text (for screen readers)" | "글로 하기 (화면 낭독기용)";
    TO_PICTURES = "Play with pictures" | "그림으로 하기";
    SAVE_FILES = "Save files" | "저장 파일";
    FULL_SCREEN = "Full screen" | "전체 화면";
    ABOUT_FILES = "Saves are kept in this browser. Export one to keep it safe, or to go on with it elsewhere."
        | "저장은 이 브라우저에 남습니다. 내보내 두면 안전하게 보관하거나 다른 곳에서 이어 할 수 있습니다.";
    EXPORT = "Export" | "내보내기";
    IMPORT = "Import a save" | "저장 파일 가져오기";
    IMPORTED = "Imported as: {0}. Load it from the game's menu." | "가져왔습니다: {0}. 게임 메뉴에서 불러오세요.";
    CLOSE = "Close" | "닫기";
    YOUR_MOVE = "Your move" | "입력";
    SEND = "OK" | "확인";
    MENU = "Menu" | "메뉴";
    AGAIN = "Press Enter to start again." | "다시 시작하려면 Enter를 누르세요.";
    FULL = "this browser's storage is full; export a save to keep it" | "브라우저 저장 공간이 가득 찼습니다. 저장 파일을 내보내 두세요";
    FORBIDDEN = "this browser forbids storage; export a save to keep it" | "브라우저가 저장을 막고 있습니다. 저장 파일을 내보내 두세요";
    BROKEN = "This is a bug in Madang. Reload the page to go on from the last autosave."
        | "Madang의 오류입니다. 페이지를 새로 고치면 마지막 자동 저장에서 이어집니다.";
}

/// The words that the page's script asks for by name, in the player's language.
pub fn labels(cx: &Context) -> Vec<(&'static str, String)> {
    let phrases = [
        ("toText", TO_TEXT),
        ("toPictures", TO_PICTURES),
        ("saveFiles", SAVE_FILES),
        ("fullScreen", FULL_SCREEN),
        ("aboutFiles", ABOUT_FILES),
        ("export", EXPORT),
        ("import", IMPORT),
        ("close", CLOSE),
        ("yourMove", YOUR_MOVE),
        ("send", SEND),
        ("menu", MENU),
        ("again", AGAIN),
        ("full", FULL),
        ("forbidden", FORBIDDEN),
        ("broken", BROKEN),
    ];
    let translation = cx.language().translation.and_then(|at| cx.story.catalog.translations.get(usize::from(at)));
    let tag = translation.map_or(cx.story.heading.language.clone(), |translation| translation.tag.to_string());
    let own = [("title", cx.presenter().name(cx.story.heading.title).to_string()), ("language", tag)];
    phrases.into_iter().map(|(name, phrase)| (name, cx.say(phrase).to_owned())).chain(own).collect()
}

/// Takes in a save that the player has brought as a file of that name, and says what came of it.
pub fn import(cx: &Context, name: &str, bytes: Vec<u8>) -> String {
    match cx.files.import(&cx.story, name, bytes) {
        Ok(slot) => cx.fill(IMPORTED, &[&slot.title(cx.language())]),
        Err(problem) => problem.words(cx.language()),
    }
}
