//! A soft-lock in a writer's words: the move of no return, what is then out of reach, and what asks for it.

use super::blocker::Blocker;
use crate::base::diagnostic::{Code, Diagnostic, Span, excerpt};
use crate::base::id::ItemId;
use crate::check::explore::abstraction::Abstraction;
use crate::check::model::{Fact, Interval, Term};
use crate::check::proof::{Set, Sets};
use crate::check::search::{NodeRef, SearchTransition};
use crate::play::controller::{Action, State};
use crate::rules::expr::{Op, Read, Type};
use crate::rules::games::Outcome;
use crate::story::Story;

const HINT: &str = "give the player a way out, or a way to get again what they have lost; a cheat does not count";

/// The move after which no ending can be reached.
struct FatalMove {
    /// What a message calls the move, after the word "after".
    name: String,
    span: Span,
}

impl Abstraction<'_, '_> {
    /// The report for the first node of a route from which no ending can be reached. `future` is all that may follow
    /// the node, and `to_endings` says how far each point is from an ending.
    pub(super) fn explain_lock(&mut self, node: &NodeRef, future: &Sets, to_endings: &[usize]) -> Diagnostic {
        let story = self.story;
        let fatal = fatal_move(story, node);
        let when = match &fatal {
            Some(fatal) => format!("after {}", fatal.name),
            None => "from the very start".to_owned(),
        };
        let Some(blocker) = self.main_blocker(node, future, to_endings) else {
            let span = fatal.map_or(story.steps[node.state.now.at].span, |fatal| fatal.span);
            let message = format!("{when} nothing leads to an ending any more");
            return Diagnostic::new(Code::SoftLock, span, message).hint(HINT);
        };
        let asker = name_of_asker(story, &blocker);
        let message = match &blocker.obstacle {
            Some(obstacle) => format!("{when} {obstacle}, which {asker} asks for, so no ending can be reached"),
            None => format!("{when} {asker} cannot be used again, since it is `once`, so no ending can be reached"),
        };
        let Some(fatal) = fatal else {
            return Diagnostic::new(Code::SoftLock, blocker.span, message).hint(HINT);
        };
        Diagnostic::new(Code::SoftLock, fatal.span, message)
            .also(blocker.span, "the way on is barred here")
            .hint(HINT)
    }

    /// Whether a condition is never as `wanted` in some states.
    pub(super) fn is_never(&mut self, condition: &Term, wanted: bool, states: Set) -> bool {
        let truth = self.system.truth(condition);
        let bdd = &mut self.system.encoding.bdd;
        if wanted {
            !bdd.intersects(states, truth.may)
        } else {
            bdd.is_subset(states, truth.must)
        }
    }

    /// Says what keeps a condition from ever being as `wanted` in some states, if that is one fact with a name.
    pub(super) fn describe_obstacle(&mut self, condition: &Term, wanted: bool, states: Set) -> Option<String> {
        match condition {
            &Term::Fact(fact) => self.describe_comparison(fact, Op::Equal, 1, wanted, states),
            // Both sides are needed, so either one that fails is an obstacle.
            Term::Binary(op @ (Op::And | Op::Or), sides) if (*op == Op::And) == wanted => {
                let failing = sides.iter().rfind(|side| self.is_never(side, wanted, states))?;
                self.describe_obstacle(failing, wanted, states)
            }
            Term::Binary(op, sides) if op.compares() => match &**sides {
                [Term::Fact(fact), bound] => self.describe_comparison(*fact, *op, bound.constant()?, wanted, states),
                [bound, Term::Fact(fact)] => {
                    self.describe_comparison(*fact, op.mirrored(), bound.constant()?, wanted, states)
                }
                // The model writes `not x` as `x == 0`.
                [negated, zero] if *op == Op::Equal && zero.is(false) => {
                    self.describe_obstacle(negated, !wanted, states)
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// Says that `fact op bound` is never as `wanted`.
    fn describe_comparison(&mut self, fact: Fact, op: Op, bound: i64, wanted: bool, states: Set) -> Option<String> {
        let Fact::Story(read) = fact else { return None };
        let name = name_of_read(self.story, read)?;
        let would_do = |value: i64| {
            Interval::only(value)
                .apply(op, Interval::only(bound))
                .contains(wanted.into())
        };
        let less_would_do = would_do(bound.saturating_sub(1));
        let bound_would_do = would_do(bound);
        let more_would_do = would_do(bound.saturating_add(1));
        let stays_below = self.is_never(&Term::from(fact).op(Op::AtLeast, bound), true, states);
        let other_than = if bound_would_do { "" } else { "other than " };
        let step_past_bound = i64::from(!bound_would_do);

        let kind = self.story.opening.read(&self.story.catalog, read).kind();
        let is_item = matches!(read, Read::Count(_));
        Some(if kind == Type::Flag {
            format!("`{name}` can never be {}", would_do(1))
        } else if kind == Type::Text {
            format!(
                "`{name}` can never be {other_than}“{}”",
                self.graph.model.texts.text_of(bound)
            )
        } else if is_item && !would_do(0) && would_do(1) {
            format!("the player can never have `{name}`")
        } else if is_item && would_do(0) && !would_do(1) {
            format!("the player can never be rid of `{name}`")
        } else if !less_would_do && (more_would_do || stays_below) {
            format!("`{name}` can never reach {}", bound.saturating_add(step_past_bound))
        } else if less_would_do && !more_would_do {
            format!("`{name}` can never fall to {}", bound.saturating_sub(step_past_bound))
        } else {
            format!("`{name}` can never be {other_than}{bound}")
        })
    }
}

/// What an author calls the option or the event that has a blocker.
fn name_of_asker(story: &Story, blocker: &Blocker) -> String {
    let Some(option) = blocker.option else {
        return format!("`{}`", story.owner_name(blocker.owner));
    };
    match option.place.and_then(|place| story.places[place].name.as_deref()) {
        Some(id) => format!("`{id}`"),
        None => format!("the option “{}”", excerpt(story.catalog.texts[option.text].source())),
    }
}

/// What an author calls the thing that an expression reads.
fn name_of_read(story: &Story, read: Read) -> Option<String> {
    let catalog = &story.catalog;
    match read {
        Read::Var(variable) => Some(story.vars.name(variable).into()),
        Read::Gold => Some("gold".into()),
        Read::Count(item) => Some(catalog.items.name(item).into()),
        Read::Quest(quest) => Some(format!("quest({})", catalog.quests.name(quest))),
        Read::InParty(who) => Some(format!("in_party({})", catalog.characters.name(who))),
        Read::Score
        | Read::Cheated
        | Read::Stat(..)
        | Read::BareStat(..)
        | Read::Game(_)
        | Read::Visits(_)
        | Read::Reached(_) => None,
    }
}

/// The move that has led to a node; `None` at the beginning.
fn fatal_move(story: &Story, node: &NodeRef) -> Option<FatalMove> {
    let before = &node.parent.as_ref()?.state;
    let catalog = &story.catalog;
    let at = |name: &str, span| FatalMove {
        name: name.to_owned(),
        span,
    };
    let here = |name: &str| at(name, story.steps[before.now.at].span);
    let play = story.play(before.now.at);
    let is_shop = play.is_some_and(|play| !play.declaration(catalog).trades.is_empty());
    Some(match node.transition {
        SearchTransition::Act(Action::Choose(index)) => {
            let Some(choice) = story.choice(before.now.at) else {
                return Some(at("this action", play?.actions.get(index)?.option.span));
            };
            let name = if choice.map.is_some() {
                "using this thing"
            } else {
                "this choice"
            };
            at(name, choice.options[index].span)
        }
        SearchTransition::Act(Action::Encounter(index)) => {
            at("this encounter", story.choice(before.now.at)?.encounters[index].span)
        }
        SearchTransition::StandAt(_) => here("a few steps on this map"),
        SearchTransition::Act(Action::Decline) if story.choice(before.now.at)?.can_be_cancelled() => {
            here("backing out here")
        }
        SearchTransition::Act(Action::Decline) => here("waiting too long here"),
        SearchTransition::Act(Action::UseSkill(_)) => here("using a skill here"),
        SearchTransition::Act(Action::Answer(_)) => here("this answer"),
        SearchTransition::Act(Action::Move(_)) if is_shop => here(name_of_shop_move(story, before, &node.state)),
        SearchTransition::Act(Action::Settle(Outcome::Win, _)) => here("winning this game"),
        SearchTransition::Act(Action::Settle(Outcome::Lose, _)) => here("losing this game"),
        SearchTransition::Act(Action::Settle(..)) if is_shop => here("leaving this shop"),
        SearchTransition::Act(Action::Settle(outcome, _)) => {
            here(&format!("this game ends in `{}`,", story.outcome_name(outcome)))
        }
        SearchTransition::Act(Action::Cheat(cheat)) => at("this cheat", story.cheats[cheat].span),
        SearchTransition::Act(Action::Talk(who)) => at("this talk", catalog.characters[who].span),
        SearchTransition::Act(Action::Use(item, _)) => at("using this item", catalog.items[item].span),
        SearchTransition::Act(Action::Equip(..) | Action::Unequip(..)) => here("a change of equipment here"),
        SearchTransition::Throw(_) | SearchTransition::ThrowFreely => here("this throw of the dice"),
        _ if before.game().is_some() => match item_spent(story, before, &node.state) {
            Some(item) => here(&format!("using `{}` in this game", catalog.items.name(item))),
            None => here("a turn of this game"),
        },
        _ => here("this step"),
    })
}

fn item_spent(story: &Story, before: &State, after: &State) -> Option<ItemId> {
    let is_spent = |&item: &ItemId| after.now.world.items[item] < before.now.world.items[item];
    story.catalog.items.ids().find(is_spent)
}

/// Names a move in a shop by what it has done to the player's items.
fn name_of_shop_move(story: &Story, before: &State, after: &State) -> &'static str {
    for item in story.catalog.items.ids() {
        let gained = after.now.world.items[item] - before.now.world.items[item];
        if gained != 0 {
            return if gained < 0 { "this sale" } else { "this purchase" };
        }
    }
    "leaving this shop"
}
