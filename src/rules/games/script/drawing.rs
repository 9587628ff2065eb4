//! What a script's `draw` can do. It paints nothing: it leaves a list of commands, which a view carries out as often as it likes.

use rhai::Engine;

use super::Script;
use super::sandbox::{CURRENT_CALL, ScriptFailure, fatal};
use crate::base::text::{self, Color};

/// The most commands in one `draw`.
const MAX_COMMANDS: usize = 4000;
/// Positions and sizes are kept within this, either side of 0.
const MAX_COORDINATE: i64 = 400;
/// The most columns of one text.
const MAX_TEXT_COLUMNS: i32 = 200;

/// A rectangle in cells of the script's canvas. It may reach outside that.
#[derive(Clone, Copy, Debug)]
pub struct CanvasArea {
    pub x: i32,
    pub y: i32,
    pub columns: i32,
    pub rows: i32,
}

impl CanvasArea {
    /// An area as a script gives it. A negative size counts as none.
    fn new(x: i64, y: i64, columns: i64, rows: i64) -> Self {
        Self {
            x: x.clamp(-MAX_COORDINATE, MAX_COORDINATE) as i32,
            y: y.clamp(-MAX_COORDINATE, MAX_COORDINATE) as i32,
            columns: columns.clamp(0, MAX_COORDINATE) as i32,
            rows: rows.clamp(0, MAX_COORDINATE) as i32,
        }
    }
}

/// One thing that a script has drawn.
#[derive(Clone, Debug)]
pub enum DrawCommand {
    Fill(CanvasArea, Color),
    /// A text in the middle of a row, in some ink.
    Text(CanvasArea, String, Color),
    /// The picture with this index among the game's pictures.
    Picture(CanvasArea, usize),
    /// An area where a click makes the move with this index among the game's moves.
    Button(CanvasArea, usize),
}

/// What a script calls `canvas`. It holds nothing, so a helper function that is handed a copy draws on the same one.
#[derive(Clone, Copy)]
pub(super) struct ScriptCanvas;

pub(super) fn register(engine: &mut Engine) {
    engine.register_type_with_name::<ScriptCanvas>("canvas");
    engine.register_fn("fill", |_: ScriptCanvas, x, y, columns, rows, color: &str| {
        let area = CanvasArea::new(x, y, columns, rows);
        add(DrawCommand::Fill(area, color_named(color)?))
    });
    engine.register_fn("text", |_: ScriptCanvas, x, y, text: &str, ink: &str| {
        add_text(x, y, None, text, ink)
    });
    engine.register_fn("center", |_: ScriptCanvas, x, y, columns, text: &str, ink: &str| {
        add_text(x, y, Some(columns), text, ink)
    });
    engine.register_fn("picture", |_: ScriptCanvas, x, y, columns, rows, id: &str| {
        let index = index_in_script(id, "pictures", index_of_picture)?;
        add(DrawCommand::Picture(CanvasArea::new(x, y, columns, rows), index))
    });
    engine.register_fn("button", |_: ScriptCanvas, x, y, columns, rows, id: &str| {
        let index = index_in_script(id, "moves", Script::index_of_move)?;
        add(DrawCommand::Button(CanvasArea::new(x, y, columns, rows), index))
    });
}

fn add(command: DrawCommand) -> Result<(), ScriptFailure> {
    CURRENT_CALL.with_borrow_mut(|call| {
        call.drawing.push(command);
        if call.drawing.len() > MAX_COMMANDS {
            return Err(fatal("`draw` makes more than 4,000 calls, which is the limit"));
        }
        Ok(())
    })
}

/// Draws a text in the middle of so many columns, or else in just as many as it needs.
fn add_text(x: i64, y: i64, columns: Option<i64>, words: &str, ink: &str) -> Result<(), ScriptFailure> {
    let words = text::shorten(&text::typed(words), MAX_TEXT_COLUMNS).into_owned();
    let columns = columns.unwrap_or(text::width(&words).into());
    let area = CanvasArea::new(x, y, columns, 1);
    add(DrawCommand::Text(area, words, color_named(ink)?))
}

fn color_named(name: &str) -> Result<Color, ScriptFailure> {
    Color::parse(name).ok_or_else(|| fatal(format!("there is no colour `{name}`")))
}

fn index_of_picture(script: &Script, id: &str) -> Option<usize> {
    script.pictures.iter().position(|(known, _)| known == id)
}

/// Looks an id up with `find`, in one section of the game that is being drawn.
fn index_in_script(id: &str, section: &str, find: fn(&Script, &str) -> Option<usize>) -> Result<usize, ScriptFailure> {
    let index = CURRENT_CALL.with_borrow(|call| find(call.script.as_ref()?, id));
    index.ok_or_else(|| fatal(format!("the game's `{section}` have no `{id}`")))
}
