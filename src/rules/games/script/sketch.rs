//! What a script's `draw` can do. It leaves a list of marks, which the view paints as often as it likes.

use rhai::Engine;

use super::sandbox::{CALL, Failure, fatal};
use crate::base::text::{self, Color};
use crate::screen::Rect;

/// The most calls in one `draw`.
const MAX_MARKS: usize = 4000;

/// One thing that has been drawn, in cells of the script's canvas.
#[derive(Clone, Debug)]
pub enum Mark {
    Fill(Rect, Color),
    /// Words in the middle of a row.
    Words(Rect, String, Color),
    /// The picture at this place among the game's.
    Picture(Rect, usize),
    /// Where a click makes the move at this place among the game's.
    Button(Rect, usize),
}

/// What a script calls `canvas`. It holds nothing, so a helper function that is handed a copy draws on the same one.
#[derive(Clone, Copy)]
pub struct Pad;

fn rect(x: i64, y: i64, w: i64, h: i64) -> Rect {
    let [x, y, w, h] = [x, y, w, h].map(|number| number.clamp(-400, 400) as i32);
    Rect::new(x, y, w, h)
}

fn color(name: &str) -> Result<Color, Failure> {
    Color::parse(name).ok_or_else(|| fatal(format!("there is no colour `{name}`")))
}

fn add(mark: Mark) -> Result<(), Failure> {
    CALL.with_borrow_mut(|call| {
        call.marks.push(mark);
        if call.marks.len() > MAX_MARKS {
            Err(fatal("`draw` makes more than 4,000 calls, which is the limit"))
        } else {
            Ok(())
        }
    })
}

/// The place of an id among the game's moves or pictures.
fn place_of(id: &str, section: &str, ids: fn(&super::Script) -> Vec<&str>) -> Result<usize, Failure> {
    let found = CALL.with_borrow(|call| ids(call.script.as_ref()?).iter().position(|known| *known == id));
    found.ok_or_else(|| fatal(format!("the game's `{section}` have no `{id}`")))
}

fn words(x: i64, y: i64, columns: Option<i64>, words: &str, ink: &str) -> Result<(), Failure> {
    let words = text::shorten(&text::typed(words), 200).into_owned();
    add(Mark::Words(
        rect(x, y, columns.unwrap_or(text::width(&words).into()), 1),
        words,
        color(ink)?,
    ))
}

pub fn register(engine: &mut Engine) {
    engine.register_type_with_name::<Pad>("canvas");
    engine.register_fn("fill", |_: Pad, x, y, w, h, paper: &str| {
        add(Mark::Fill(rect(x, y, w, h), color(paper)?))
    });
    engine.register_fn("text", |_: Pad, x, y, text: &str, ink: &str| {
        words(x, y, None, text, ink)
    });
    engine.register_fn("center", |_: Pad, x, y, w, text: &str, ink: &str| {
        words(x, y, Some(w), text, ink)
    });
    engine.register_fn("picture", |_: Pad, x, y, w, h, id: &str| {
        let ids: fn(&super::Script) -> Vec<&str> = |script| script.pictures.iter().map(|(id, _)| id.as_str()).collect();
        add(Mark::Picture(rect(x, y, w, h), place_of(id, "pictures", ids)?))
    });
    engine.register_fn("button", |_: Pad, x, y, w, h, id: &str| {
        add(Mark::Button(
            rect(x, y, w, h),
            place_of(id, "moves", |script| {
                script.moves.iter().map(|known| known.id.as_str()).collect()
            })?,
        ))
    });
}
