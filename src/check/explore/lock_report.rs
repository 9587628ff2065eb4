//! A soft-lock in a writer's words: the move of no return, what is then out of reach, and what asks for it.

use super::round::Round;
use crate::base::diagnostic::{Code, Diagnostic, Span, excerpt};
use crate::check::model::{Fact, Goal, Means, PointId, Range, Rule, Term};
use crate::check::proof::{Link, Set, Sets};
use crate::check::search::{Spot, Way};
use crate::play::controller::Action;
use crate::rules::expr::{Op, Read, Type};
use crate::rules::games::Outcome;
use crate::story::{Condition, Opt, Owner, Story};

/// A condition that stands between the player and an ending.
struct Gate<'a> {
    condition: &'a Condition,
    option: Option<&'a Opt>,
    /// What keeps it shut.
    lack: String,
    /// What it is part of.
    owner: Owner,
    /// What its condition asks about.
    facts: Vec<Fact>,
    /// The point behind it, if it is a door on a map.
    beyond: Option<PointId>,
}

impl<'r> Round<'r, '_> {
    /// The report for a spot that is the first of its way from which no ending can be reached. `onward` is all that may
    /// follow it, and `to_end` how far each point is from an ending.
    pub fn explain_lock(&mut self, spot: &Spot, onward: &Sets, to_end: &[usize]) -> Diagnostic {
        let (story, hint) = (
            self.story,
            "give the player a way out, or a way to get again what they have lost; a cheat does not count",
        );
        let fatal = fatal_move(story, spot);
        let when = fatal
            .as_ref()
            .map_or("from the very start".into(), |(name, _)| format!("after {name}"));
        let Some(gate) = self.gate(spot, onward, to_end) else {
            let span = fatal.map_or(story.steps[spot.state.now.at].span, |(_, span)| span);
            return Diagnostic::new(
                Code::SoftLock,
                span,
                format!("{when} nothing leads to an ending any more"),
            )
            .hint(hint);
        };
        let asker = match gate.option {
            Some(option) => match option.place.and_then(|place| story.places[place].name.as_deref()) {
                Some(id) => format!("`{id}`"),
                None => format!("the option “{}”", excerpt(story.catalog.texts[option.text].source())),
            },
            None => format!("`{}`", story.owner_name(gate.owner)),
        };
        let message = format!(
            "{when} {}, which {asker} asks for, so no ending can be reached",
            gate.lack
        );
        match fatal {
            Some((_, span)) => {
                Diagnostic::new(Code::SoftLock, span, message).also(gate.condition.span, "the way on is barred here")
            }
            None => Diagnostic::new(Code::SoftLock, gate.condition.span, message),
        }
        .hint(hint)
    }

    /// Of the conditions that stay shut, the nearest to an ending; but first those that were in reach a move ago.
    fn gate(&mut self, spot: &Spot, onward: &Sets, to_end: &[usize]) -> Option<Gate<'r>> {
        let graph = self.graph;

        let mut gates = Vec::new();
        for (number, &states) in onward.iter().enumerate().filter(|(_, states)| !states.is_empty()) {
            for link in self.system.links[number]
                .clone()
                .iter()
                .filter(|link| link.means == Means::Course)
            {
                let rule = &graph.model.rules[link.rule];
                let ends = rule
                    .effects
                    .iter()
                    .any(|effect| matches!(effect.goal(), Some(Goal::End(_))));
                let distance = if ends {
                    0
                } else {
                    link.to.map_or(usize::MAX, |to| to_end[self.system.points[to]])
                };
                let is_shut = distance < usize::MAX && !link.may_open(&mut self.system, states);
                if let Some(gate) = is_shut.then(|| self.gate_of(number, link, states)).flatten() {
                    let is_extra = rule
                        .guard
                        .facts()
                        .iter()
                        .any(|fact| matches!(fact, Fact::Story(Read::Cheated | Read::Reached(_))));
                    gates.push(((is_extra, distance), number, link.clone(), gate));
                }
            }
        }
        if self.system.is_spent() {
            return None;
        }
        let earlier = self.onward(spot.before.as_ref().filter(|_| gates.len() > 1).unwrap_or(spot));
        gates.sort_by_cached_key(|(rank, number, link, _)| (!link.may_open(&mut self.system, earlier[*number]), *rank));
        let mut gates: Vec<Gate> = gates.into_iter().map(|(.., gate)| gate).collect();
        let mut best = (!gates.is_empty()).then(|| gates.remove(0))?;
        while let Some(door) = self.door_before(&best, &gates, onward) {
            best = gates.remove(door);
        }
        Some(best)
    }

    /// If what a gate waits for is all behind shut doors, the place of the last of those among some others.
    fn door_before(&self, gate: &Gate, others: &[Gate], onward: &Sets) -> Option<usize> {
        others.iter().find(|other| other.beyond.is_some())?;
        let model = &self.graph.model;
        let writes = |point: PointId, fact: Fact| {
            let mut effects = model.points[point]
                .edges
                .iter()
                .flat_map(|edge| &model.rules[edge.rule].effects);
            effects.any(|effect| effect.written() == Some(fact) && !effect.takes_away())
        };
        let in_reach = || {
            self.system
                .points
                .iter()
                .zip(onward)
                .filter(|(_, states)| !states.is_empty())
        };
        let &lacking = gate
            .facts
            .iter()
            .find(|&&fact| !in_reach().any(|(&point, _)| writes(point, fact)))?;
        let distances = self.graph.distances_to(|point| writes(point, lacking));
        let distance = |gate: &Gate| gate.beyond.map_or(usize::MAX, |beyond| distances[beyond]);
        (0..others.len())
            .min_by_key(|&at| distance(&others[at]))
            .filter(|&at| distance(&others[at]) < distance(gate))
    }

    fn gate_of(&mut self, number: usize, link: &Link, states: Set) -> Option<Gate<'r>> {
        let (story, model): (&'r Story, _) = (self.story, &self.graph.model);
        let (point, rule) = (&model.points[self.system.points[number]], &model.rules[link.rule]);
        let first = rule.effects.first().and_then(|effect| effect.goal());
        let mut options = story
            .choice(point.step())
            .into_iter()
            .flat_map(|choice| &choice.options);
        let (option, guard) = match first {
            // What stands in the way goes when its condition fails, or else when it has been used.
            Some(Goal::Enter(id, area)) if point.is_on_map(story) => {
                let map = &story.maps[id];
                let things = map.grid.pieces[area]
                    .tiles
                    .iter()
                    .flat_map(|&tile| &map.tiles[tile].things);
                let option = things
                    .map(|&thing| &story.things(id)[thing])
                    .find(|option| option.condition.is_some())?;
                let uses_it = |rule: &&Rule| {
                    rule.effects.first().and_then(|effect| effect.goal()) == Some(Goal::Take(option.body))
                };
                let using = point.edges.iter().map(|edge| &model.rules[edge.rule]).find(uses_it);
                (
                    Some(option),
                    &using.filter(|_| option.locked.is_some()).unwrap_or(rule).guard,
                )
            }
            _ => (
                options.find(|option| first == Some(Goal::Take(option.body))),
                &rule.guard,
            ),
        };
        let condition = point
            .tested(story)
            .or(option.and_then(|option| option.condition.as_ref()))?;
        if !self.is_never(guard, true, states) {
            return None;
        }
        let source = || {
            format!(
                "`{}` can never come out otherwise",
                excerpt(story.sources.slice(condition.span).trim_matches('\''))
            )
        };
        let lack = self.lack(guard, true, states).unwrap_or_else(source);
        let beyond = link
            .to
            .filter(|_| matches!(first, Some(Goal::Enter(..))))
            .map(|to| self.system.points[to]);
        Some(Gate {
            condition,
            option,
            lack,
            owner: story.owner(point.step()),
            facts: guard.facts(),
            beyond,
        })
    }

    /// Whether a condition is never as `wanted` in some states.
    fn is_never(&mut self, condition: &Term, wanted: bool, states: Set) -> bool {
        let (truth, bdd) = (self.system.truth(condition), &mut self.system.encoding.bdd);
        if wanted {
            bdd.and(states, truth.may)
        } else {
            bdd.minus(states, truth.must)
        }
        .is_empty()
    }

    /// What keeps a condition from ever being as `wanted`, if that is one fact.
    fn lack(&mut self, condition: &Term, wanted: bool, states: Set) -> Option<String> {
        let story = self.story;
        let (fact, op, bound) = match condition {
            &Term::Fact(fact) => (fact, Op::Equal, 1),
            Term::Binary(op @ (Op::And | Op::Or), sides) if (*op == Op::And) == wanted => {
                let shut = sides.iter().rfind(|side| self.is_never(side, wanted, states))?;
                return self.lack(shut, wanted, states);
            }
            Term::Binary(op, sides) if op.compares() => match &**sides {
                [Term::Fact(fact), bound] => (*fact, *op, bound.constant()?),
                [bound, Term::Fact(fact)] => (*fact, op.mirrored(), bound.constant()?),
                [inner, zero] if *op == Op::Equal && zero.is(false) => return self.lack(inner, !wanted, states),
                _ => return None,
            },
            _ => return None,
        };
        let Fact::Story(read) = fact else { return None };
        let (name, kind) = (name_of(story, read)?, story.opening.read(&story.catalog, read).kind());
        let holds = |value: i64| Range::only(value).apply(op, Range::only(bound)).contains(wanted.into());
        let (below, at, above) = (
            holds(bound.saturating_sub(1)),
            holds(bound),
            holds(bound.saturating_add(1)),
        );
        let is_short = self.is_never(&Term::from(fact).op(Op::AtLeast, bound), true, states);
        Some(match (kind, read) {
            (Type::Flag, _) => format!("`{name}` can never be {}", holds(1)),
            (Type::Text, _) => format!(
                "`{name}` can never be {}“{}”",
                if at { "" } else { "other than " },
                self.graph.model.texts.words(bound)
            ),
            (_, Read::Count(_)) if !holds(0) && holds(1) => format!("the player can never have `{name}`"),
            (_, Read::Count(_)) if holds(0) && !holds(1) => format!("the player can never be rid of `{name}`"),
            _ if !below && (above || is_short) => {
                format!("`{name}` can never reach {}", bound.saturating_add((!at).into()))
            }
            _ if below && !above => format!("`{name}` can never fall to {}", bound.saturating_sub((!at).into())),
            _ => format!("`{name}` can never be {}{bound}", if at { "" } else { "other than " }),
        })
    }
}

/// What an author calls the thing that a question is about.
fn name_of(story: &Story, read: Read) -> Option<String> {
    let catalog = &story.catalog;
    Some(match read {
        Read::Var(variable) => story.vars.name(variable).into(),
        Read::Gold => "gold".into(),
        Read::Count(item) => catalog.items.name(item).into(),
        Read::Quest(quest) => format!("quest({})", catalog.quests.name(quest)),
        Read::InParty(who) => format!("in_party({})", catalog.characters.name(who)),
        Read::Score
        | Read::Cheated
        | Read::Stat(..)
        | Read::BareStat(..)
        | Read::Game(_)
        | Read::Visits(_)
        | Read::Reached(_) => {
            return None;
        }
    })
}

/// What to call the move that has led to a spot, and where it is written; `None` at the beginning.
fn fatal_move(story: &Story, spot: &Spot) -> Option<(String, Span)> {
    let before = &spot.before.as_ref()?.state;
    let (step, catalog) = (story.steps[before.now.at].span, &story.catalog);
    let here = |name: &str| (name.to_owned(), step);
    let change = catalog
        .items
        .ids()
        .map(|item| spot.state.now.world.items[item] - before.now.world.items[item])
        .find(|&change| change != 0);
    let is_shop = story
        .play(before.now.at)
        .is_some_and(|play| !play.declaration(catalog).trades.is_empty());
    Some(match spot.way {
        Way::Act(Action::Choose(index)) => {
            let choice = story.choice(before.now.at)?;
            (
                if choice.map.is_some() {
                    "using this thing"
                } else {
                    "this choice"
                }
                .into(),
                choice.options[index].span,
            )
        }
        Way::Stroll(_) => here("a few steps on this map"),
        Way::Act(Action::Timeout) => here("waiting too long here"),
        Way::Act(Action::Answer(_)) => here("this answer"),
        Way::Act(Action::Move(_)) if is_shop && change.is_some_and(|change| change < 0) => here("this sale"),
        Way::Act(Action::Move(_)) if is_shop && change.is_some() => here("this purchase"),
        Way::Act(Action::Settle(Outcome::Win, _)) => here("winning this game"),
        Way::Act(Action::Settle(Outcome::Lose, _)) => here("losing this game"),
        Way::Act(Action::Settle(..) | Action::Move(_)) if is_shop => here("leaving this shop"),
        Way::Act(Action::Settle(outcome, _)) => here(&format!("this game ends in `{}`,", story.outcome_name(outcome))),
        Way::Act(Action::Cheat(cheat)) => ("this cheat".into(), story.cheats[cheat].span),
        Way::Act(Action::Talk(who)) => ("this talk".into(), catalog.characters[who].span),
        Way::Act(Action::Use(item, _)) => ("using this item".into(), catalog.items[item].span),
        Way::Act(Action::Equip(..) | Action::Unequip(..)) => here("a change of equipment here"),
        Way::Throw(_) | Way::Drift => here("this throw of the dice"),
        _ if before.game().is_some() => here("a turn of this game"),
        _ => here("this step"),
    })
}
