//! A script's game on the screen: what it draws or else what it says, over a menu of the moves that need one.

use std::time::Duration;

use super::game::ScriptGame;
use super::sketch::Mark;
use super::{OwnMove, WAIT};
use crate::base::art::Anchor;
use crate::base::text::{self, Style, theme};
use crate::keys::{Binding, Hint};
use crate::rules::games::{Game, Move, View, ViewContext};
use crate::screen::widgets::{self, Menu, MenuEntry, Paint, Press};
use crate::screen::{Canvas, Rect};

/// How long a game in real time waits when it begins, and after it has been interrupted.
const BREATH: Duration = Duration::from_millis(700);
/// Clicks on buttons are numbered from here, clear of the menu's rows.
const BUTTONS: usize = 1 << 16;
/// The columns that a seat needs.
const SEAT: i32 = 20;

#[derive(Clone)]
pub struct ScriptView {
    menu: Menu,
    is_ticking: bool,
}

impl Default for ScriptView {
    fn default() -> Self {
        Self {
            menu: Menu::numbered(),
            is_ticking: false,
        }
    }
}

fn draws(game: &ScriptGame) -> bool {
    game.script.program.has("draw")
}

/// The legal moves, each with its words.
fn legal<'a>(game: &'a ScriptGame, cx: &ViewContext<'a>) -> impl Iterator<Item = (&'a OwnMove, &'a str)> {
    let own = |id: &str| game.script.moves.iter().find(|known| known.id == id);
    cx.prompt
        .offers
        .iter()
        .filter_map(move |offer| Some((own(&offer.id)?, offer.text.as_str())))
}

/// Those that stand in the menu: beside a drawing, only the ones that have no key.
fn listed<'a>(game: &'a ScriptGame, cx: &ViewContext<'a>) -> (Vec<&'a OwnMove>, Vec<MenuEntry>) {
    let listed = legal(game, cx).filter(|(known, _)| !draws(game) || known.keys.is_empty());
    listed
        .map(|(known, words)| (known, MenuEntry::new(words).note(known.cap())))
        .unzip()
}

impl View for ScriptView {
    type Game = ScriptGame;

    fn bindings(&self, game: &ScriptGame, cx: &ViewContext) -> Vec<Binding> {
        let keyed = legal(game, cx).filter(|(known, _)| !known.keys.is_empty());
        let own = keyed.map(|(known, words)| Binding {
            keys: known.keys.clone().into(),
            hint: Some(Hint::Own(words.to_owned())),
        });
        let menu = if draws(game) { Menu::GRID_KEYS } else { Menu::KEYS };
        own.chain(menu.into_iter().filter(|_| !listed(game, cx).0.is_empty()))
            .collect()
    }

    fn press(&mut self, press: Press, game: &ScriptGame, cx: &ViewContext) -> Option<Move> {
        let is_meant = |known: &&OwnMove| match press {
            Press::Key(key) => known.keys.contains(&key),
            Press::Spot(spot) => spot
                .checked_sub(BUTTONS)
                .is_some_and(|at| game.script.moves[at].id == known.id),
            Press::At(..) => false,
        };
        let (moves, entries) = listed(game, cx);
        let chosen = legal(game, cx).map(|(known, _)| known).find(is_meant);
        Some(Move::AtOnce(
            chosen
                .or_else(|| moves.get(self.menu.press(press, &entries)?).copied())?
                .id
                .clone(),
        ))
    }

    fn pace(&self, game: &ScriptGame, cx: &ViewContext) -> Option<Duration> {
        let tick = game.script.pace.map(|pace| Duration::from_secs(1) / pace);
        let tick = tick.map(|tick| if self.is_ticking { tick } else { tick.max(BREATH) });
        tick.or(cx.prompt.allows(&Move::Go).then_some(BREATH))
    }

    fn beat(&mut self, game: &ScriptGame) -> Move {
        self.is_ticking = true;
        if game.is_over() {
            Move::Go
        } else {
            Move::Pick(WAIT.into())
        }
    }

    fn pause(&mut self) {
        self.is_ticking = false;
    }

    fn repeats(&self, game: &ScriptGame) -> bool {
        game.script.pace.is_some()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &ScriptGame, cx: &ViewContext, paint: &mut Paint) {
        let (presenter, (heading, rest)) = (cx.presenter, area.split_top(1));
        let score = (
            presenter.fill(widgets::words::SCORE, &[&game.score()]),
            theme::GOLD.bold(),
        );
        let figures = Vec::from_iter(game.script.program.has("score").then_some(score));
        cx.draw_heading(canvas, heading, &game.title.say(presenter.language), &figures);
        cx.draw_scenery(canvas, rest);
        let has_menu = draws(game) && game.script.moves.iter().any(|known| known.keys.is_empty());
        let (stage, below) = rest.split_bottom(if has_menu { 4 } else { 0 });
        let (survey, (columns, rows)) = (game.survey(presenter.language), game.script.size);
        let wanted = if cx.needs_seat(game.opponent) {
            stage.w * 7 / 20
        } else {
            0
        };
        let most = ((stage.w - wanted.min(SEAT)) / columns).min(stage.h / rows).max(1);
        // Words cannot be enlarged, so only a game of pictures is.
        let zoom = if game.script.pictures.is_empty() { 1 } else { most };
        let seat = wanted.min(stage.w - columns * zoom);
        let (seat, table) = stage.split_left(if seat >= SEAT { seat } else { 0 });
        let entries = listed(game, cx).1;
        if draws(game) {
            let place = table.centered(columns * zoom, rows * zoom);
            draw_marks(&mut canvas.within(place), (place, zoom), game, &survey.marks, paint);
            let across = (below.w
                / (entries
                    .iter()
                    .map(|entry| text::width(entry.text.text()))
                    .max()
                    .unwrap_or(0)
                    + 8))
                .clamp(1, 5);
            self.menu = std::mem::take(&mut self.menu).across(across as usize);
            if has_menu && cx.result.is_none() {
                let inside = widgets::boxed(canvas, below, "");
                self.menu.draw(canvas, inside, &entries, paint);
            }
        } else {
            self.draw_words(canvas, table, (&survey.lines.join("\n"), &entries), paint);
        }
        match seat.w {
            0 => cx.draw_speech(canvas, stage.split_bottom(1).1, game.opponent, paint),
            _ => cx.draw_seat(canvas, seat, game.opponent, paint),
        }
        cx.draw_result(canvas, rest.split_bottom(4).1);
    }
}

impl ScriptView {
    fn draw_words(
        &mut self,
        canvas: &mut Canvas,
        table: Rect,
        (words, entries): (&str, &[MenuEntry]),
        paint: &mut Paint,
    ) {
        let longest = words
            .lines()
            .map(text::width)
            .max()
            .unwrap_or(0)
            .max(self.menu.width(entries));
        let columns = (longest + 4).clamp(48, 104).min(table.w);
        let (rows, menu) = (
            widgets::height(words, columns - 4).max(3),
            self.menu.height(entries, columns - 4),
        );
        let inside = widgets::boxed(canvas, table.centered(columns, rows + menu + 3), "");
        let (above, below) = inside.split_bottom(menu.min((inside.h - rows - 1).max(inside.h / 3)));
        widgets::paragraph(canvas, above, &words.into(), theme::TEXT);
        self.menu.draw(canvas, below, entries, paint);
    }
}

fn draw_marks(canvas: &mut Canvas, (place, zoom): (Rect, i32), game: &ScriptGame, marks: &[Mark], paint: &mut Paint) {
    let on_screen = |at: &Rect| Rect::new(place.x + at.x * zoom, place.y + at.y * zoom, at.w * zoom, at.h * zoom);
    canvas.fill(place, theme::NIGHT);
    for mark in marks {
        match mark {
            // Without colour a bar or a block would vanish; a backdrop is better left out.
            Mark::Fill(at, color) if !canvas.has_color() => canvas.repeat(
                on_screen(at),
                if color.brightness() > 110 { '▒' } else { ' ' },
                Style::PLAIN,
            ),
            Mark::Fill(at, color) => canvas.fill(on_screen(at), *color),
            Mark::Words(at, words, ink) => {
                let row = Rect { h: 1, ..on_screen(at) }.moved(0, (zoom - 1) / 2);
                canvas.center(row, words, Style::ink(*ink));
            }
            Mark::Picture(at, picture) => {
                paint.art(canvas, &game.script.pictures[*picture].1, on_screen(at), Anchor::Center)
            }
            Mark::Button(at, chosen) => paint
                .spots
                .push((on_screen(at).meet(place), Press::Spot(BUTTONS + chosen))),
        }
    }
}
