//! The cheats, items and talks with which a player can interrupt the story.

use super::build::{Builder, Next, has_prompt};
use super::{Control, Fact, Means, Pending, PointId, Position, Stack, Term};
use crate::base::id::{BlockId, CharacterId, CheatId, Id, ItemId, StepId};
use crate::rules::expr::{Op, Read};
use crate::story::{Cheat, CheatScope, Owner, Story};

#[derive(Clone, Copy)]
enum Source<'a> {
    Cheat(CheatId, &'a Cheat),
    Item(ItemId),
    Talk(CharacterId),
}

/// Steps that the player can set off whenever the story waits.
#[derive(Clone, Copy)]
pub(super) struct Interruption<'a> {
    source: Source<'a>,
    body: BlockId,
    has_prompt: bool,
}

impl<'a> Interruption<'a> {
    pub fn all(story: &'a Story) -> Vec<Self> {
        let cheats = story
            .cheats
            .iter()
            .map(|(id, cheat)| (Source::Cheat(id, cheat), cheat.body));
        let items = story
            .catalog
            .items
            .iter()
            .filter_map(|(id, item)| Some((Source::Item(id), item.steps?)));
        let talks = story
            .catalog
            .characters
            .iter()
            .filter_map(|(id, who)| Some((Source::Talk(id), who.talk?)));
        cheats
            .chain(items)
            .chain(talks)
            .map(|(source, body)| Self {
                source,
                body,
                has_prompt: has_prompt(story, body),
            })
            .collect()
    }
}

impl Builder<'_> {
    fn is_interrupted(&self, stack: Stack) -> bool {
        self.pending(stack)
            .any(|(top, _)| matches!(top, Pending::Interrupt(..) | Pending::Remark))
    }

    /// Whether the player is followed in interrupting a line. Interruptions could nest without end, so inside one they
    /// are followed only at its prompts, and only those that have no prompt of their own.
    pub fn is_interruptible(&self, stack: Stack) -> bool {
        let is_in_aside = || {
            self.pending(stack)
                .any(|(top, _)| matches!(top, Pending::Call { is_aside: true, .. }))
        };
        self.can_interrupt && !self.is_interrupted(stack) && !is_in_aside()
    }

    pub fn add_interruptions(&mut self, point: PointId) {
        let Position { stack, step, phase } = self.model.points[point].position;
        let story = self.story;
        let games = self.pending(stack).filter_map(|(top, _)| {
            if let Pending::Game(step) = top {
                story.game(step)
            } else {
                None
            }
        });
        let has_hands_free = games.into_iter().all(|game| game.allows.inventory);
        // Plain play and playthroughs do not stop at a line.
        let by_item = if self.model.points[point].control == Control::Line {
            Means::Doubtful
        } else {
            Means::Extra
        };
        for Interruption {
            source,
            body,
            has_prompt,
        } in self.interruptions.clone()
        {
            let (means, guard, outcome) = match source {
                _ if has_prompt && self.is_interrupted(stack) => continue,
                Source::Cheat(id, cheat) => (
                    Means::Cheat,
                    self.is_in_scope(stack, step, cheat).and(is_unspent(id, cheat)),
                    cheat.outcome,
                ),
                Source::Item(item) => (by_item, self.has_spare(item).and(self.game(stack).is_none()), None),
                Source::Talk(who) => (
                    by_item,
                    Term::from(Read::InParty(who)).and(self.game(stack).is_none()),
                    None,
                ),
            };
            let condition = if let Source::Cheat(_, cheat) = source {
                cheat.condition.as_ref()
            } else {
                None
            };
            if condition.is_some_and(|condition| condition.expr.divides()) {
                self.edge(point, means, guard.clone(), |builder| {
                    builder.work_out(stack, condition);
                    Next::at(stack, step, phase)
                });
            }
            self.edge(point, means, guard.and(self.condition(stack, condition)), |builder| {
                match source {
                    Source::Cheat(id, _) => {
                        builder.assign(Fact::Story(Read::Cheated), true);
                        builder.assign(Fact::CheatUsed(id), true);
                    }
                    Source::Item(item) if story.catalog.items[item].price.is_some() => {
                        builder.give(item, Op::Subtract, 1)
                    }
                    Source::Item(_) | Source::Talk(_) => {
                        if let Some(remark) = builder.remark(stack, body) {
                            return remark;
                        }
                    }
                }
                let stack = builder.push_call(stack, Pending::Interrupt(step, phase, outcome), step);
                builder.branch(stack, step, Some(body))
            });
        }
        if has_hands_free && !self.model.inventory.is_empty() {
            let reopens = (story.choice(step).is_some() || story.play(step).is_some())
                && self.model.points[point].control == Control::Prompt;
            let after = if reopens {
                self.point(Position {
                    stack,
                    step,
                    phase: super::Phase::Reopening,
                })
            } else {
                point
            };
            self.model.points[point].after_inventory = Some(after);
        }
    }

    fn is_in_scope(&self, stack: Stack, step: StepId, cheat: &Cheat) -> Term {
        let story = self.story;
        let event = self
            .under_way(stack, step)
            .find(|owner| matches!(owner, Owner::Event(_)));
        let is_here = |scope: &CheatScope| match *scope {
            CheatScope::Event(wanted) => (event == Some(Owner::Event(wanted))).into(),
            CheatScope::Background(background) => Term::from(Fact::Background).op(Op::Equal, background.index() as i64),
            CheatScope::Game(game) => (self.game(stack).and_then(|(step, _)| story.game_id(step)) == Some(game)).into(),
        };
        if cheat.only.is_empty() {
            true.into()
        } else {
            Term::any(cheat.only.iter().map(is_here))
        }
    }
}

fn is_unspent(id: CheatId, cheat: &Cheat) -> Term {
    if cheat.once {
        Term::from(Fact::CheatUsed(id)).not()
    } else {
        true.into()
    }
}
