//! Draws snake's board, its star and the snake.

use foldhash::HashMap;

use crate::base::text::{Color, Style, theme};
use crate::rules::games::snake::Snake;
use crate::rules::world::{Direction, Point};
use crate::screen::{Canvas, Rect};
use crate::ui::games::ViewContext;

const DARK_GROUND: Color = Color::hex(0x111936);
const LIGHT_GROUND: Color = Color::hex(0x141e40);
const WALL: Color = Color::hex(0x7c8cd0);
const HEAD: Color = Color::hex(0xc4f7c0);
const NECK: Color = Color::hex(0x4fd08a);
const TAIL: Color = Color::hex(0x1f8f86);
const CRASH: Style = Style::ink(Color::hex(0xffffff)).on(Color::hex(0xd42a2a));

/// Whether cells can be plain blocks of colour. Otherwise they need glyphs to be told apart.
pub fn can_paint_blocks(canvas: &Canvas) -> bool {
    canvas.has_shades() && !canvas.is_ascii()
}

/// The columns and rows of a board with its edge, at the usual size.
pub fn usual_size(game: &Snake) -> (i32, i32) {
    (2 * (game.board().width + 2), game.board().height + 2)
}

/// The columns and rows of a board with its edge, in half blocks.
pub fn least_size(game: &Snake) -> (i32, i32) {
    (game.board().width + 2, (game.board().height + 3) / 2)
}

/// Where the board's cells are on the screen.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    /// The column of the cell `(0, 0)`, and its row counted in halves.
    origin: Point,
    /// The columns of one cell, and its rows counted in halves. They are equal if it looks square.
    cell_size: (i32, i32),
}

impl BoardLayout {
    pub fn new(game: &Snake, area: Rect, canvas: &Canvas) -> Self {
        let (usual_columns, usual_rows) = usual_size(game);
        let (least_columns, least_rows) = least_size(game);
        let zoom = (area.w / usual_columns).min(area.h / usual_rows).min(3);
        // A board that would scroll anyway might as well be large.
        let is_worth_shrinking = least_columns <= 2 * area.w && least_rows <= 2 * area.h;
        let cell_size = if zoom > 0 {
            (2 * zoom, 2 * zoom)
        } else if can_paint_blocks(canvas) && is_worth_shrinking {
            (1, 1)
        } else if usual_columns > area.w && is_worth_shrinking {
            (1, 2)
        } else {
            (2, 2)
        };
        let (width, height) = cell_size;
        let (head_x, head_y) = game.state().head();
        let left = scroll_offset(area.w, width * least_columns, width * (head_x + 1));
        let top = scroll_offset(area.h, (height * usual_rows + 1) / 2, height * (head_y + 1) / 2);
        Self {
            origin: (area.x + left + width, 2 * (area.y + top) + height),
            cell_size,
        }
    }

    /// Whether a cell of the board is half a cell of the screen.
    pub fn is_in_half_blocks(&self) -> bool {
        self.cell_size.1 == 1
    }

    fn zoom(&self) -> i32 {
        self.cell_size.1 / 2
    }

    /// The cells of the screen that a cell of the board reaches into.
    pub fn cell(&self, (x, y): Point) -> Rect {
        let (left, top) = self.origin;
        let (width, height) = self.cell_size;
        Rect::new(
            left + width * x,
            (top + height * y).div_euclid(2),
            width,
            self.zoom().max(1),
        )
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

/// Draws the walls, the ground and the star. Over a picture of the place, the ground lets a trace of that
/// show, too faint to be taken for a wall.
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
                canvas.tint(cell, ground_color(point), 85);
            } else {
                canvas.fill(cell, ground_color(point));
            }
        }
    }
    if let Some(star) = game.state().star {
        draw_star(canvas, layout.cell(star), layout.zoom());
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
    let blank_columns = if cell.w == 2 && !canvas.is_ascii() { 1 } else { 0 };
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
        draw_block(canvas, layout.cell(part), 'o', body_color(index, tail_index));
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

fn body_color(index: usize, tail_index: usize) -> Color {
    NECK.toward(TAIL, (index * 100 / tail_index.max(1)) as i32)
}

/// Draws the board and all that is on it, with two of its cells to one of the screen.
pub fn draw_in_half_blocks(canvas: &mut Canvas, layout: &BoardLayout, game: &Snake) {
    let board = game.board();
    let snake = game.state();
    let mut colors: HashMap<Point, Color> = HashMap::default();
    colors.extend(snake.star.map(|star| (star, theme::GOLD.ink)));
    for (index, &part) in snake.body.iter().enumerate() {
        colors.insert(part, body_color(index, snake.body.len() - 1));
    }
    colors.insert(snake.head(), HEAD);
    colors.extend(snake.crash.map(|crash| (crash.cell, CRASH.paper)));
    let color_at = |point: Point| match colors.get(&point) {
        Some(&color) => color,
        None if point.1 > board.height => theme::NIGHT,
        None if board.wraps && !board.contains(point) => WALL.toward(theme::NIGHT, 70),
        None if board.is_wall(point) => WALL,
        None => ground_color(point),
    };
    for y in (-1..=board.height).step_by(2) {
        for x in -1..=board.width {
            let cell = layout.cell((x, y));
            canvas.put(
                cell.x,
                cell.y,
                '▀',
                Style::ink(color_at((x, y))).on(color_at((x, y + 1))),
            );
        }
    }
}
