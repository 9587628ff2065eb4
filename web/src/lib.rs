//! Madang's second host: the engine as the script of a web page sees it. Times are the page's milliseconds.
#![cfg(target_family = "wasm")]

mod keys;
mod packing;
mod rows;
mod store;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use madang::base::audio::Mixer;
use madang::keys::{Input, Key};
use madang::play::progress::{Slot, SlotName};
use madang::story::{self, Bundle};
use madang::ui::plain::Plain;
use madang::ui::{App, Context, Launch, MIN_SIZE, Start, browser};
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use self::rows::Rows;
use self::store::{Browser, Shelf};

fn time(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

/// The two ways to play.
enum Front {
    Pictures(App),
    Text(Plain),
}

/// A story being played.
#[wasm_bindgen]
pub struct Game {
    /// `None` only while one gives way to the other.
    front: Option<Front>,
    rows: Rows,
    mixer: Option<Mixer>,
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
        let files = Bundle::from_bytes(packed).ok_or("The story in this page is damaged; get a fresh copy.")?;
        let story = story::load(&files).map_err(|rejected| {
            rejected
                .faults
                .iter()
                .map(|fault| fault.render(&rejected.sources, false))
                .collect::<Vec<_>>()
                .join("\n\n")
        })?;
        let seed = seed.and_then(|seed| seed.parse().ok());
        let launch = Launch {
            seed,
            language,
            locales,
            entropy,
            stays_open: true,
            ..Launch::default()
        };
        let store = Rc::new(Browser::open(shelf, &story.heading.id));
        let app = App::new(Context::new(Arc::new(story), store, launch), Start::Title, MIN_SIZE);
        Ok(Self {
            front: Some(Front::Pictures(app)),
            rows: Rows::new(0, 0),
            mixer: None,
        })
    }

    fn cx(&mut self) -> &mut Context {
        match self.front.as_mut().expect("a front is put back as soon as it is taken") {
            Front::Pictures(app) => &mut app.cx,
            Front::Text(plain) => &mut plain.cx,
        }
    }

    fn app(&mut self) -> Option<&mut App> {
        if let Some(Front::Pictures(app)) = &mut self.front {
            Some(app)
        } else {
            None
        }
    }

    /// Where the player is. After a fault, that is the title.
    fn place(&mut self) -> Start {
        if self.cx().fault.is_some() {
            return Start::Title;
        }
        match &self.front {
            Some(Front::Pictures(app)) => app.place(),
            Some(Front::Text(plain)) => plain.place(),
            None => Start::Title,
        }
    }

    fn go_to(&mut self, place: Start, as_text: bool) {
        let mut cx = match self.front.take() {
            Some(Front::Pictures(app)) => app.cx,
            Some(Front::Text(plain)) => plain.cx,
            None => return,
        };
        if matches!(place, Start::Title) {
            cx.fault = None;
            cx.leave_game();
        }
        self.front = Some(match as_text {
            true => Front::Text(Plain::new(cx, place)),
            false => Front::Pictures(App::new(cx, place, MIN_SIZE)),
        });
    }

    /// Shows the place where the player is, as text or with pictures.
    pub fn show(&mut self, as_text: bool) {
        let place = self.place();
        self.go_to(place, as_text);
    }

    /// Goes to the title, as text.
    #[wasm_bindgen(js_name = showTitleAsText)]
    pub fn show_title_as_text(&mut self) {
        self.go_to(Start::Title, true);
    }

    /// Starts a new game as text, as `--plain` does, and tells whether it has. It does not if there is any save.
    #[wasm_bindgen(js_name = beginAsText)]
    pub fn begin_as_text(&mut self) -> bool {
        let cx = self.cx();
        let is_first_visit = cx.session.is_none() && cx.files.slots().is_empty();
        if is_first_visit {
            cx.new_game(None);
            self.go_to(Start::Game(Vec::new()), true);
        }
        is_first_visit
    }

    /// The game of the arcade that is under way, if one is, as a text to keep over a reload.
    pub fn sitting(&mut self) -> Option<String> {
        let place = self.place();
        browser::sitting(self.cx(), &place)
    }

    /// Goes on with the game that [`Game::sitting`] gave.
    #[wasm_bindgen(js_name = resumeSitting)]
    pub fn resume_sitting(&mut self, text: String) {
        if let Some(place) = browser::resume_sitting(self.cx(), text) {
            self.go_to(place, false);
        }
    }

    /// The story's id.
    #[wasm_bindgen(js_name = storyId)]
    pub fn story_id(&mut self) -> String {
        self.cx().story.heading.id.clone()
    }

    /// The page's own words, as a JSON object.
    pub fn labels(&mut self) -> String {
        let labels = browser::labels(self.cx())
            .into_iter()
            .map(|(name, text)| (name.to_owned(), text.into()));
        Value::Object(labels.collect::<Map<_, _>>()).to_string()
    }

    /// The fault in the story that has ended play, if one has.
    pub fn fault(&mut self) -> Option<String> {
        let cx = self.cx();
        let fault = cx.fault.as_ref()?.render(&cx.story.sources, false);
        Some(
            [fault.as_str()]
                .into_iter()
                .chain(cx.advice_on_fault())
                .collect::<Vec<_>>()
                .join("\n\n"),
        )
    }

    /// The page is hidden, and may be closed without another word.
    pub fn hide(&mut self) {
        if let Some(app) = self.app() {
            app.pause();
        }
        if let Some(session) = &mut self.cx().session {
            session.autosave();
        }
    }

    /// The next of the sound at that rate, as all left samples and then all right; nothing while it is silent.
    pub fn sound(&mut self, rate: u32, frames: usize) -> Vec<f32> {
        let orders = self.cx().take_sounds();
        let mixer = self.mixer.get_or_insert_with(|| Mixer::new(rate));
        orders.into_iter().for_each(|order| mixer.obey(order));
        let mix = if mixer.is_silent() {
            Vec::new()
        } else {
            mixer.mix(frames)
        };
        (0..2)
            .flat_map(|side| mix.iter().map(move |frame| frame[side]))
            .collect()
    }
}

/// With pictures.
#[wasm_bindgen]
impl Game {
    /// The grid has this size, and is blank.
    pub fn resize(&mut self, columns: u16, rows: u16, now: f64) {
        self.rows = Rows::new(columns, rows);
        if let Some(app) = self.app() {
            app.resize((columns.into(), rows.into()), time(now));
        }
    }

    fn input(&mut self, input: Input, at: f64) {
        if let Some(app) = self.app() {
            app.input(input, time(at));
        }
    }

    /// Takes a key by the name that the browser gives it, and tells whether it is one that the game may want.
    pub fn key(&mut self, name: &str, at: f64) -> bool {
        keys::named(name).map(|key| self.input(Input::Key(key), at)).is_some()
    }

    /// The pointer went down on a cell, or came up there.
    pub fn point(&mut self, x: i32, y: i32, is_down: bool, at: f64) {
        self.input(
            if is_down {
                Input::Press(x, y)
            } else {
                Input::Release(x, y)
            },
            at,
        );
    }

    /// The wheel turned: negative is up.
    pub fn wheel(&mut self, by: i32, at: f64) {
        self.input(Input::Wheel(by), at);
    }

    /// The line that is being typed now reads so.
    pub fn retype(&mut self, text: &str) {
        if let Some(field) = self.app().and_then(App::field) {
            field.key(Key::Ctrl('u'));
            field.insert(text);
        }
    }

    /// Does what is due and draws, giving a `Frame` as JSON.
    pub fn frame(&mut self, now: f64) -> String {
        let Some(Front::Pictures(app)) = &mut self.front else {
            return json!({"rows": []}).to_string();
        };
        app.tick(time(now));
        let rows = self.rows.draw(|canvas| app.draw(canvas));
        let field = app.field().and_then(|field| {
            let (place, placeholder) = field.drawn.as_ref()?;
            Some(json!({"x": place.x, "y": place.y, "columns": place.w, "text": field.text(), "placeholder": placeholder}))
        });
        json!({"rows": rows, "field": field}).to_string()
    }

    /// That frame is showing. Gives the time at which the next is due, if one is.
    pub fn painted(&mut self, now: f64) -> Option<f64> {
        let app = self.app()?;
        app.painted(time(now));
        app.deadline().map(|deadline| deadline.as_secs_f64() * 1000.0)
    }
}

/// As text.
#[wasm_bindgen]
impl Game {
    /// Takes a line that the player has typed after so long.
    pub fn line(&mut self, text: &str, waited: f64) {
        if let Some(Front::Text(plain)) = &mut self.front {
            plain
                .cx
                .session
                .iter_mut()
                .for_each(|session| session.add_time(time(waited)));
            plain.input(text);
        }
    }

    /// What there is to print.
    pub fn output(&mut self) -> String {
        let Some(Front::Text(plain)) = &mut self.front else {
            return String::new();
        };
        plain.autosave();
        plain.take_output()
    }

    /// Whether the story has ended, or has broken.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        matches!(&self.front, Some(Front::Text(plain)) if plain.is_over())
    }
}

/// Saves as files.
#[wasm_bindgen]
impl Game {
    /// The slots that hold a save, as a JSON list of `Save`s.
    pub fn saves(&mut self) -> String {
        let cx = self.cx();
        let row = |name: SlotName| json!({"slot": name.to_string(), "title": cx.slot_title(name), "about": cx.describe_slot(name)});
        Value::from_iter(cx.files.listing().into_iter().map(row)).to_string()
    }

    /// A slot's file.
    #[wasm_bindgen(js_name = exportSave)]
    pub fn export_save(&mut self, slot: &str) -> Option<Vec<u8>> {
        self.cx().files.export(Slot::parse(slot)?)
    }

    /// One file with all slots, the chapters, the profile and the settings. The error is for the player to read.
    #[wasm_bindgen(js_name = exportAll)]
    pub fn export_all(&mut self) -> Result<String, String> {
        browser::export_all(self.cx())
    }

    /// Takes in a file, and says what came of it.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&mut self, name: &str, bytes: Vec<u8>) -> String {
        let news = browser::import(self.cx(), name, bytes);
        // The title may have more to offer now.
        if matches!(self.place(), Start::Title) {
            self.show(matches!(self.front, Some(Front::Text(_))));
        }
        news
    }
}
