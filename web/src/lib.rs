//! Madang's second host: [`madang::embed`] as the script of a web page sees it. Times are the page's milliseconds.
#![cfg(target_family = "wasm")]

mod frame;
mod keys;
mod packing;
mod store;

use std::rc::Rc;
use std::time::Duration;

use madang::embed::{
    EmbeddedGame, Gesture, HostBitmap, HostOptions, HostScreen, Input, PackedStory, Presentation, TextButton,
};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use self::store::{Browser, Shelf};

#[wasm_bindgen]
extern "C" {
    /// The large file of some number, once it has arrived.
    #[wasm_bindgen(js_name = lateFile)]
    fn late_file(number: usize) -> Option<Vec<u8>>;
}

fn time(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

/// A story being played.
#[wasm_bindgen]
pub struct Game {
    game: EmbeddedGame,
    story_id: String,
    /// Those that the last frame has brought.
    new_bitmaps: Vec<HostBitmap>,
}

#[wasm_bindgen]
impl Game {
    /// Opens a packed story at its title. The error is for the player to read.
    #[wasm_bindgen(constructor)]
    pub fn new(
        packed: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Shelf")] shelf: Shelf,
        seed: Option<String>,
        language: Option<String>,
        locales: Vec<String>,
        entropy: u64,
    ) -> Result<Self, String> {
        let story = PackedStory::open(packed, late_file)?;
        let story_id = story.id().to_owned();
        let store = Rc::new(Browser::open(shelf, &story_id));
        let seed = seed.and_then(|seed| seed.parse().ok());
        let game = EmbeddedGame::new(
            story,
            store,
            HostOptions {
                seed,
                entropy,
                language,
                locales,
            },
        );
        Ok(Self {
            game,
            story_id,
            new_bitmaps: Vec::new(),
        })
    }

    /// Shows the place where the player is, as text or with pictures.
    pub fn show(&mut self, as_text: bool) {
        self.game.show(if as_text {
            Presentation::Text
        } else {
            Presentation::Pictures
        });
    }

    /// Goes to the title, as text.
    #[wasm_bindgen(js_name = showTitleAsText)]
    pub fn show_title_as_text(&mut self) {
        self.game.show_title_as_text();
    }

    /// Starts a new game as text unless there is a save, and tells whether it has.
    #[wasm_bindgen(js_name = beginAsText)]
    pub fn begin_as_text(&mut self) -> bool {
        self.game.begin_as_text()
    }

    /// The game of the arcade that is under way, if one is, as a text to keep over a reload.
    pub fn sitting(&mut self) -> Option<String> {
        self.game.sitting()
    }

    /// Goes on with the game that [`Game::sitting`] gave.
    #[wasm_bindgen(js_name = resumeSitting)]
    pub fn resume_sitting(&mut self, text: String) {
        self.game.resume_sitting(text);
    }

    /// The story's id.
    #[wasm_bindgen(js_name = storyId)]
    pub fn story_id(&self) -> String {
        self.story_id.clone()
    }

    /// The page's own words, as a JSON object.
    pub fn labels(&mut self) -> String {
        let mut labels = Map::new();
        for (name, text) in self.game.labels() {
            labels.insert(name.to_owned(), text.into());
        }
        Value::Object(labels).to_string()
    }

    /// The fault in the story that has ended play, if one has.
    pub fn fault(&mut self) -> Option<String> {
        self.game.fault()
    }

    /// Pauses and saves, since the page is hidden and may be closed without another word.
    pub fn hide(&mut self) {
        self.game.hide();
    }

    /// The next of the sound at that rate, as all left samples and then all right; nothing while it is silent.
    pub fn sound(&mut self, rate: u32, frames: usize) -> Vec<f32> {
        let mix = self.game.sound(rate, frames);
        let lefts = mix.iter().map(|&[left, _]| left);
        let rights = mix.iter().map(|&[_, right]| right);
        lefts.chain(rights).collect()
    }
}

/// With pictures.
#[wasm_bindgen]
impl Game {
    /// Takes note of the room for the game, in the page's pixels. The next frame brings a new grid.
    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64, is_touch: bool) {
        self.game.resize(HostScreen {
            width,
            height,
            pixel_ratio,
            is_touch,
        });
    }

    /// Opens the menu over a game in real time, since the player has looked away.
    pub fn interrupt(&mut self) {
        self.game.interrupt();
    }

    /// Takes note of whether the page is in full screen, where the browser keeps Esc for itself.
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        self.game.set_lacks_escape(is_full_screen);
    }

    /// What a finger does that comes down on a cell and then moves.
    #[wasm_bindgen(js_name = gestureAt, unchecked_return_type = "'drag' | 'swipe' | 'steer'")]
    pub fn gesture_at(&mut self, x: i32, y: i32) -> String {
        let name = match self.game.gesture_at(x, y) {
            Gesture::Drag => "drag",
            Gesture::Swipe => "swipe",
            Gesture::Steer => "steer",
        };
        name.to_owned()
    }

    /// Takes a drag that asks to see so many rows further down.
    pub fn drag(&mut self, rows: i32, at: f64) {
        self.game.input(Input::Drag(rows), time(at));
    }

    /// The column, row, width and height of all that can be tapped, as JSON.
    pub fn targets(&mut self) -> String {
        json!(self.game.click_targets()).to_string()
    }

    /// Takes a key by the name that the browser gives it, and tells whether it is one that the game may want.
    pub fn key(&mut self, name: &str, at: f64) -> bool {
        let Some(key) = keys::named(name) else { return false };
        self.game.input(Input::Key(key), time(at));
        true
    }

    /// Takes note that the pointer went down on a cell, or came up there.
    pub fn point(&mut self, x: i32, y: i32, is_down: bool, at: f64) {
        let input = if is_down {
            Input::Press(x, y)
        } else {
            Input::Release(x, y)
        };
        self.game.input(input, time(at));
    }

    /// Takes a turn of the wheel: negative is up.
    pub fn wheel(&mut self, by: i32, at: f64) {
        self.game.input(Input::Wheel(by), time(at));
    }

    /// Replaces the line that is being typed.
    pub fn retype(&mut self, text: &str) {
        self.game.retype(text);
    }

    /// Does what is due and draws, giving a `Frame` as JSON.
    pub fn frame(&mut self, now: f64) -> String {
        let frame = self.game.frame(time(now));
        let json = frame::to_json(&frame);
        self.new_bitmaps = frame.repaint.new_bitmaps;
        json
    }

    /// The pixels of one of the bitmaps that the last frame has brought, by its place in their list.
    pub fn bitmap(&self, index: usize) -> Vec<u8> {
        self.new_bitmaps.get(index).map(HostBitmap::rgba).unwrap_or_default()
    }

    /// Takes note that the frame is showing, and gives the time at which the next is due, if one is.
    pub fn painted(&mut self, now: f64) -> Option<f64> {
        let deadline = self.game.painted(time(now))?;
        Some(deadline.as_secs_f64() * 1000.0)
    }
}

/// As text.
#[wasm_bindgen]
impl Game {
    /// Takes a line that the player has typed after so long.
    pub fn line(&mut self, text: &str, waited: f64) {
        self.game.line(text, time(waited));
    }

    /// What there is to print.
    pub fn output(&mut self) -> String {
        self.game.output()
    }

    /// What can be answered now, as a JSON `Prompt`.
    pub fn prompt(&mut self) -> String {
        let buttons = |buttons: Vec<TextButton>| -> Value {
            let objects = buttons
                .into_iter()
                .map(|button| json!({"label": button.label, "line": button.line}));
            objects.collect()
        };
        let prompt = self.game.prompt();
        json!({"question": prompt.question, "options": buttons(prompt.options), "commands": buttons(prompt.commands)})
            .to_string()
    }

    /// Whether the story has ended, or has broken.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&mut self) -> bool {
        self.game.is_over()
    }
}

/// Saves as files.
#[wasm_bindgen]
impl Game {
    /// The slots that hold a save, as a JSON list of `Save`s.
    pub fn saves(&mut self) -> String {
        let saves = self.game.saves().into_iter();
        let rows = saves.map(|save| json!({"slot": save.slot, "title": save.title, "about": save.about}));
        Value::from_iter(rows).to_string()
    }

    /// A slot's file.
    #[wasm_bindgen(js_name = exportSave)]
    pub fn export_save(&mut self, slot: &str) -> Option<Vec<u8>> {
        self.game.export_save(slot)
    }

    /// One file with all slots, the chapters, the profile and the settings. The error is for the player to read.
    #[wasm_bindgen(js_name = exportAll)]
    pub fn export_all(&mut self) -> Result<String, String> {
        self.game.export_all()
    }

    /// Takes in a file, and says what came of it.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&mut self, name: &str, bytes: Vec<u8>) -> String {
        self.game.import_file(name, bytes)
    }
}
