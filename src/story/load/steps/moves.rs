//! The step `move`.

use super::StepCompiler;
use super::shape::KeyedStep;
use super::things::thing_names;
use crate::base::diagnostic::{Code, did_you_mean, excerpt};
use crate::base::id::MapId;
use crate::base::yaml::Node;
use crate::story::format::{DIRECTIONS, FormatKey, step_keys};
use crate::story::load::read::nodes::{entries_among, entry_at};
use crate::story::{FigureMove, MapPlace, MoveTarget, Mover, StepKind, Symbol};

const PLAYER: &str = "player";
const VIEW: &str = "view";

impl StepCompiler<'_, '_> {
    pub(super) fn figure_move(&mut self, step: KeyedStep) -> Option<StepKind> {
        let node = step.node;
        let map = self.map_in_view(step)?;
        let who = self.mover(map, &step.main.node)?;
        let keys_for_others: &[FormatKey] = match who {
            Mover::Player => &[step_keys::FROM],
            Mover::View => &[step_keys::FROM, step_keys::FACING],
            Mover::Thing(_) | Mover::Character(_) => &[],
        };
        if let Some(entry) = entries_among(node, keys_for_others).next() {
            let message = format!("`{}` takes no `{}`", step.main.node.text()?, entry.key);
            return self.report.fail(Code::UnknownKey, entry.span, message, "remove it");
        }
        if entries_among(node, &[step_keys::FROM, step_keys::FACING])
            .next()
            .is_none()
        {
            self.report
                .require(node, step_keys::TO.name, "a `move` without `facing`", step.main.span);
        }
        let figure_move = FigureMove {
            who,
            to: self.move_target(map, node, step_keys::TO),
            from: self.move_target(map, node, step_keys::FROM),
            facing: self.report.word_at(node, step_keys::FACING, &DIRECTIONS),
            waits: self.report.flag_at(node, step_keys::WAITS).unwrap_or(true),
        };
        Some(StepKind::Move(Box::new(figure_move)))
    }

    /// The map that a step belongs to, unless it belongs to none or interrupts a game there.
    fn map_in_view(&mut self, step: KeyedStep) -> Option<MapId> {
        let Some(map) = self.tables.map_of(self.owner) else {
            let hint = "put it in a map's `enter`, or in the `then` of one of its things or encounters";
            return self.report.fail(
                Code::Type,
                step.main.span,
                "`move` works only in a map's own steps",
                hint,
            );
        };
        if self.is_in_interlude {
            let hint = "put it after the game, or under one of its outcomes";
            return self.report.fail(
                Code::Type,
                step.main.span,
                "`move` cannot interrupt a game, which hides the map",
                hint,
            );
        }
        Some(map)
    }

    fn mover(&mut self, map: MapId, node: &Node) -> Option<Mover> {
        let name = self
            .report
            .expect_scalar(node, "a thing, a character, `player` or `view`")?;
        if let Some(MapPlace::Thing(thing)) = self.find_place(map, name, node.span) {
            return Some(Mover::Thing(thing));
        }
        let characters = &self.tables.catalog.characters;
        let character = characters.find(name);
        match (character, name) {
            (Some(who), _) if characters[who].sprite.is_some() => {
                self.report.note_use(Symbol::Character(who), node.span);
                Some(Mover::Character(who))
            }
            (_, PLAYER) => Some(Mover::Player),
            (_, VIEW) => Some(Mover::View),
            (Some(_), _) => {
                let message = format!("`{name}` has no picture to move on a map");
                let hint = "give that character a `sprite`, or add a thing of that id to this map";
                self.report.fail(Code::Missing, node.span, message, hint)
            }
            (None, _) => {
                let with_sprites = characters.iter().filter(|(_, character)| character.sprite.is_some());
                let mut known = thing_names(self.tables, map);
                known.extend(with_sprites.map(|(who, _)| characters.name(who)).chain([PLAYER, VIEW]));
                let hint = did_you_mean(name, known.iter().copied(), "");
                let message = format!("there is nobody called `{}` to move", excerpt(name));
                self.report.fail(Code::UnknownName, node.span, message, hint)
            }
        }
    }

    fn move_target(&mut self, map: MapId, step: &Node, key: FormatKey) -> Option<MoveTarget> {
        let node = &entry_at(step, key)?.node;
        if node.text() == Some(PLAYER) {
            return Some(
                self.find_place(map, PLAYER, node.span)
                    .map_or(MoveTarget::Player, MoveTarget::Place),
            );
        }
        self.place_on(map, node).map(MoveTarget::Place)
    }
}
