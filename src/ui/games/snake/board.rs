//! Draws snake's board, its star and the snake.

use crate::base::text::{Color, Style, theme};
use crate::rules::games::snake::Snake;
use crate::rules::world::{Direction, Point};
use crate::screen::{Canvas, Rect};
use crate::ui::games::ViewContext;

const DARK_GROUND: Color = Color::hex(0x111936);
const LIGHT_GROUND: Color = Color::hex(0x141e40);
const WALL: Color = Color::hex(0x4c5c9e);
const HEAD: Color = Color::hex(0xc4f7c0);
const NECK: Color = Color::hex(0x4fd08a);
const TAIL: Color = Color::hex(0x1f8f86);
const CRASH: Style = Style::ink(Color::hex(0xffffff)).on(Color::hex(0xd42a2a));

/// Whether cells can be plain blocks of colour. Otherwise they need glyphs to be told apart.
pub fn can_paint_blocks(canvas: &Canvas) -> bool {
    canvas.has_shades() && !canvas.is_ascii()
}

/// Where the board's cells are on the screen. Each is twice as wide as it is tall, so that it looks square.
pub struct BoardLayout {
    /// The screen position of the cell `(0, 0)`.
    origin: Point,
    /// The rows of one cell.
    zoom: i32,
}

impl BoardLayout {
    pub fn new(game: &Snake, area: Rect) -> Self {
        // The edge adds one cell on each side.
        let columns = game.board().width + 2;
        let rows = game.board().height + 2;
        let zoom = (area.w / (2 * columns)).min(area.h / rows).clamp(1, 3);
        let (head_x, head_y) = game.state().head();
        let left = area.x + scroll_offset(area.w, 2 * zoom * columns, 2 * (head_x + 1));
        let top = area.y + scroll_offset(area.h, zoom * rows, head_y + 1);
        Self {
            origin: (left + 2 * zoom, top + zoom),
            zoom,
        }
    }

    pub fn cell(&self, (x, y): Point) -> Rect {
        let (left, top) = self.origin;
        let width = 2 * self.zoom;
        Rect::new(left + width * x, top + self.zoom * y, width, self.zoom)
    }
}

/// Where the board begins along one axis. One that fits is centred, and one that does not scrolls with the head.
fn scroll_offset(room: i32, board_size: i32, head: i32) -> i32 {
    if board_size <= room {
        (room - board_size) / 2
    } else {
        (room / 2 - head).clamp(room - board_size, 0)
    }
}

fn ground_color((x, y): Point) -> Color {
    if (x + y) % 2 == 0 { DARK_GROUND } else { LIGHT_GROUND }
}

fn draw_block(canvas: &mut Canvas, cell: Rect, glyph: char, color: Color) {
    if can_paint_blocks(canvas) {
        canvas.fill(cell, color);
    } else {
        canvas.repeat(cell, glyph, Style::ink(color).on(theme::NIGHT));
    }
}

/// Draws the walls, the ground and the star. Over a picture of the place, the ground lets that show through.
pub fn draw_board(canvas: &mut Canvas, layout: &BoardLayout, game: &Snake, cx: &ViewContext) {
    let board = game.board();
    let is_over_picture = cx.visible_scenery(canvas).is_some();
    for y in -1..=board.height {
        for x in -1..=board.width {
            let point = (x, y);
            let cell = layout.cell(point);
            if board.wraps && !board.contains(point) {
                canvas.repeat(cell, '·', theme::EDGE.on(theme::NIGHT));
            } else if board.is_wall(point) {
                draw_block(canvas, cell, '#', WALL);
            } else if is_over_picture {
                canvas.tint(cell, ground_color(point), 45);
            } else {
                canvas.fill(cell, ground_color(point));
            }
        }
    }
    if let Some(star) = game.state().star {
        draw_star(canvas, layout.cell(star), layout.zoom);
    }
}

fn draw_star(canvas: &mut Canvas, cell: Rect, zoom: i32) {
    if can_paint_blocks(canvas) {
        canvas.fill(cell, theme::GOLD.ink.toward(DARK_GROUND, 70));
        if zoom > 1 {
            draw_spark(canvas, cell, zoom);
            return;
        }
    }
    // One star at the smallest size, so that a font may draw it two columns wide.
    let blank_columns = if zoom == 1 && !canvas.is_ascii() { 1 } else { 0 };
    canvas.repeat(cell.split_right(blank_columns).0, '★', theme::GOLD.bold());
}

/// Draws a star in a cell that is too large for a glyph, as a four-pointed spark.
fn draw_spark(canvas: &mut Canvas, cell: Rect, zoom: i32) {
    canvas.fill(cell.centered(2, cell.h), theme::GOLD.ink);
    if zoom == 2 {
        canvas.repeat(cell.row(0), '▄', theme::GOLD);
        canvas.repeat(cell.row(1), '▀', theme::GOLD);
    } else {
        canvas.repeat(cell.row(1), '█', theme::GOLD);
    }
}

/// Draws the snake. With a `gliding_tail`, the cell that its tail is leaving, it is drawn half way through its step.
pub fn draw_snake(canvas: &mut Canvas, layout: &BoardLayout, game: &Snake, gliding_tail: Option<Point>) {
    let snake = game.state();
    let tail_index = snake.body.len() - 1;
    if let Some(old_tail) = gliding_tail {
        let leads_to_tail = |&heading: &Direction| game.board().next(old_tail, heading) == snake.body[tail_index];
        if let Some(side) = Direction::ALL.into_iter().find(leads_to_tail) {
            draw_half_block(canvas, layout.cell(old_tail), side, TAIL);
        }
    }
    for (index, &part) in snake.body.iter().enumerate().skip(1) {
        let color = NECK.toward(TAIL, (index * 100 / tail_index) as i32);
        draw_block(canvas, layout.cell(part), 'o', color);
    }

    let head = layout.cell(snake.head());
    if gliding_tail.is_some() {
        draw_half_block(canvas, head, snake.heading.turned(2), HEAD);
        draw_half_block(canvas, layout.cell(snake.body[1]), snake.heading, HEAD);
    } else {
        draw_block(canvas, head, '@', HEAD);
    }
    if let Some(crash) = snake.crash {
        canvas.repeat(layout.cell(crash.cell), 'X', CRASH.bold());
    } else if can_paint_blocks(canvas) && gliding_tail.is_none() {
        let eyes = match snake.heading {
            Direction::Up => "''",
            Direction::Right => " :",
            Direction::Down => "..",
            Direction::Left => ": ",
        };
        canvas.center(head.centered(2, 1), eyes, Style::ink(theme::NIGHT).bold());
    }
}

/// Paints the half of a cell that lies toward `side`.
fn draw_half_block(canvas: &mut Canvas, cell: Rect, side: Direction, color: Color) {
    let half = match side {
        Direction::Left => cell.split_left(cell.w / 2).0,
        Direction::Right => cell.split_right(cell.w / 2).1,
        Direction::Up => cell.split_top(cell.h / 2).0,
        Direction::Down => cell.split_bottom(cell.h / 2).1,
    };
    canvas.fill(half, color);

    // With an odd number of rows, the middle one is split as well.
    let half_row = match side {
        Direction::Up => '▀',
        Direction::Down => '▄',
        Direction::Left | Direction::Right => return,
    };
    if cell.h % 2 == 1 {
        canvas.repeat(cell.row(cell.h / 2), half_row, Style::ink(color));
    }
}
