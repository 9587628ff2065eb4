//! The step `move`. Only the player's place lasts of it. All else is staging, which blocks nobody, and is cleared when the
//! player has control again.

use super::{Cue, Procession, SceneController, State, Surroundings, Walking};
use crate::rules::world::{Direction, Point, distance};
use crate::story::{FigureMove, MapPlace, MoveTarget, Mover};

/// Somebody who is shown elsewhere, or facing another way, than the map has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StagedFigure {
    /// Who it is. It is never the player.
    pub who: Mover,
    /// For a thing, the one of its cells in the grid that this figure has left.
    pub home: Option<Point>,
    /// Where they are shown.
    pub cell: Point,
    /// The way that they face.
    pub facing: Direction,
}

/// Where a move leads.
#[derive(Clone, Copy)]
struct Destination {
    cell: Point,
    /// Whether somebody or something is there, beside which the move ends.
    is_taken: bool,
}

impl Walking {
    /// How somebody is staged, if they are.
    pub fn staged(&self, who: Mover) -> Option<&StagedFigure> {
        self.staging.iter().find(|figure| figure.who == who)
    }

    fn stage(&mut self, figure: StagedFigure) {
        self.staging.retain(|other| other.who != figure.who);
        self.staging.push(figure);
    }
}

/// Where everybody is to be seen, during one walk.
struct FigurePositions<'s> {
    state: &'s State,
    walk: &'s Walking,
    surroundings: Surroundings<'s>,
}

impl FigurePositions<'_> {
    fn player(&self) -> Point {
        let leader = self.state.now.world.party.first();
        let staged = leader.and_then(|&who| self.walk.staged(Mover::Character(who)));
        staged.map_or(self.walk.stand.cell, |figure| figure.cell)
    }

    /// A thing as it stands, whether it is there or not. Of several cells, the one nearest to the player counts.
    fn thing(&self, thing: usize) -> StagedFigure {
        let who = Mover::Thing(thing);
        let map = self.surroundings.map;
        let declared = &map.things[thing];
        let mut figures = Vec::new();
        let mut add = |home, cell, facing| {
            figures.push(StagedFigure {
                who,
                home: Some(home),
                cell,
                facing,
            })
        };
        if declared.roams.is_some() {
            let roamers = self.walk.roamers.all.iter();
            for roamer in roamers.filter(|roamer| map.grid.tile(roamer.home) == Some(declared.tile)) {
                add(roamer.home, roamer.cell, roamer.facing.unwrap_or(declared.facing));
            }
        } else if declared.pictures.is_empty() {
            for &home in map.cells_of(thing) {
                add(home, home, declared.facing);
            }
        } else {
            for &(home, _) in &declared.pictures {
                add(home, home, declared.facing);
            }
        }
        let nearest = figures
            .into_iter()
            .min_by_key(|figure| distance(figure.cell, self.walk.stand.cell));
        let nowhere = StagedFigure {
            who,
            home: None,
            cell: self.player(),
            facing: declared.facing,
        };
        self.walk.staged(who).copied().or(nearest).unwrap_or(nowhere)
    }

    /// Somebody as they stand before a move, which is at `entrance` if they are not on the map.
    fn figure(&self, who: Mover, entrance: Option<Point>) -> Option<StagedFigure> {
        if let Some(&staged) = self.walk.staged(who) {
            return Some(staged);
        }
        let standing = |(cell, facing)| StagedFigure {
            who,
            home: None,
            cell,
            facing,
        };
        match who {
            Mover::Thing(thing) => {
                let figure = self.thing(thing);
                let is_there = self.surroundings.occupant(self.surroundings.map.things[thing].tile) == Some(thing);
                match entrance {
                    Some(cell) if !is_there => Some(StagedFigure { cell, ..figure }),
                    _ => Some(figure),
                }
            }
            Mover::Character(character) => {
                let party = &self.state.now.world.party;
                let rank = party.iter().position(|&member| member == character);
                let in_party = rank.and_then(|rank| self.walk.procession.place_of(rank, self.walk.stand.cell));
                in_party.or(entrance.map(|cell| (cell, Direction::Down))).map(standing)
            }
            Mover::Player | Mover::View => Some(standing((self.player(), self.walk.procession.heading))),
        }
    }

    fn destination(&self, target: MoveTarget) -> Destination {
        let map = self.surroundings.map;
        let (cell, is_taken) = match target {
            MoveTarget::Player => (self.player(), true),
            MoveTarget::Place(MapPlace::Spot(spot)) => (map.spots[spot].cell, false),
            MoveTarget::Place(MapPlace::Thing(thing)) => (self.thing(thing).cell, !map.things[thing].is_underfoot),
        };
        Destination { cell, is_taken }
    }

    /// Whether somebody who is walking would rather go round a cell.
    fn is_in_the_way(&self, cell: Point) -> bool {
        let map = self.surroundings.map;
        let fixed = map
            .grid
            .patch_at(cell)
            .and_then(|tile| self.surroundings.fixed_on(tile));
        let mut figures = self.walk.staging.iter().filter(|figure| figure.who != Mover::View);
        let has_left = figures.clone().any(|figure| figure.home == Some(cell));
        let has_thing = !has_left && fixed.is_some_and(|thing| !map.things[thing].is_underfoot);
        has_thing || cell == self.player() || figures.any(|figure| figure.cell == cell)
    }

    /// The cells of a move, starting with `from`. It goes round others if it can, and jumps if there is no way at all.
    fn path(&self, from: Point, to: Destination) -> Vec<Point> {
        let grid = &self.surroundings.map.grid;
        let distance_at_end = if to.is_taken { 1 } else { 0 };
        let is_goal = |cell| distance(cell, to.cell) == distance_at_end;
        let round_others = grid.path(from, is_goal, |cell| cell == to.cell || !self.is_in_the_way(cell));
        let mut path = vec![from];
        match round_others.or_else(|| grid.path(from, is_goal, |_| true)) {
            Some(steps) => path.extend(steps),
            None => {
                let landing = grid.beside(to.cell).find(|&cell| is_goal(cell));
                path.push(landing.unwrap_or(to.cell));
            }
        }
        path
    }

    /// Somebody other than the player after a move, and the cells that they cross.
    fn moved(&self, figure_move: &FigureMove) -> Option<(StagedFigure, Vec<Point>)> {
        let to = figure_move.to.map(|target| self.destination(target));
        let mut entrance = figure_move.from.map(|target| self.destination(target));
        if matches!(figure_move.who, Mover::Character(_)) {
            // With no `from`, a visitor appears where they are going.
            entrance = entrance.or(to);
        }
        let mut figure = self.figure(figure_move.who, entrance.map(|entrance| entrance.cell))?;
        let path = match to {
            Some(to) if figure_move.who == Mover::View => vec![figure.cell, to.cell],
            Some(to) => self.path(figure.cell, to),
            None => vec![figure.cell],
        };
        for pair in path.windows(2) {
            figure.facing = Direction::between(pair[0], pair[1]).unwrap_or(figure.facing);
            figure.cell = pair[1];
        }
        let towards_goal = to.and_then(|to| Direction::between(figure.cell, to.cell));
        figure.facing = figure_move.facing.or(towards_goal).unwrap_or(figure.facing);
        Some((figure, path))
    }
}

impl SceneController<'_> {
    fn figure_positions<'s>(&'s self, state: &'s State) -> Option<FigurePositions<'s>> {
        let walk = state.walk()?;
        Some(FigurePositions {
            state,
            walk,
            surroundings: self.surroundings(state, walk.map),
        })
    }

    pub(super) fn move_figure(&mut self, state: &mut State, figure_move: &FigureMove) {
        state.now.stage.shows_map = true;
        if figure_move.who == Mover::Player {
            return self.move_player(state, figure_move);
        }
        if self.is_being_searched() {
            return;
        }
        let Some((figure, path)) = self
            .figure_positions(state)
            .and_then(|positions| positions.moved(figure_move))
        else {
            return;
        };
        self.cues.push(Cue::Moved(figure.who, path));
        let Some(walk) = state.walk_mut() else { return };
        walk.stage(figure);
        if figure.who == Mover::View && figure_move.to == Some(MoveTarget::Player) {
            // The view follows the player again.
            walk.staging.pop();
        }
    }

    fn move_player(&mut self, state: &mut State, figure_move: &FigureMove) {
        if let Some(place) = figure_move.players_destination() {
            self.lead_player_to(state, place);
        }
        let leader = state.now.world.party.first().map(|&who| Mover::Character(who));
        let Some(walk) = state.walk_mut() else { return };
        walk.staging.retain(|figure| Some(figure.who) != leader);
        walk.procession.heading = figure_move.facing.unwrap_or(walk.procession.heading);
    }

    fn lead_player_to(&mut self, state: &mut State, place: MapPlace) {
        let Some(positions) = self.figure_positions(state) else {
            return;
        };
        let map = &self.story.maps[positions.walk.map];
        let cell = self.landing(state, positions.walk.map, place);
        let mut path = Vec::new();
        if !self.is_being_searched() {
            path = positions.path(positions.player(), Destination { cell, is_taken: false });
        }
        let towards_goal = Direction::between(cell, positions.destination(MoveTarget::Place(place)).cell);

        let Some(walk) = state.walk_mut() else { return };
        for pair in path.windows(2) {
            if distance(pair[0], pair[1]) == 1 {
                walk.procession.advance(pair[0], pair[1]);
            } else {
                walk.procession = Procession::lined_up(map, cell, walk.procession.heading);
            }
        }
        walk.procession.heading = towards_goal.unwrap_or(walk.procession.heading);
        walk.journey = None;
        walk.stand.last = place.thing();
        state.stand_at(cell);
        self.cues.push(Cue::Moved(Mover::Player, path));
    }

    /// Turns a figure that is about to be used to the player. It then stays in view, even if that uses it up.
    pub(super) fn turn_to_player(&self, state: &mut State, thing: usize) {
        let Some(positions) = self.figure_positions(state) else {
            return;
        };
        let art = positions.surroundings.map.things[thing].looks.art;
        if self.is_being_searched() || art.is_none_or(|art| self.story.catalog.art[art].figure.is_none()) {
            return;
        }
        let mut figure = positions.thing(thing);
        figure.facing = Direction::between(figure.cell, positions.player()).unwrap_or(figure.facing);
        if let Some(walk) = state.walk_mut() {
            walk.procession.heading = figure.facing.opposite();
            walk.stage(figure);
        }
    }
}
