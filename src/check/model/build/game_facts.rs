//! The numbers of a running game: its score, its stake, and the facts that it declares, such as a foe's hit points.

use foldhash::HashSet;

use super::ModelBuilder;
use crate::base::id::GameFactId;
use crate::check::model::stack::StackId;
use crate::check::model::{Fact, GOLD, Interval, SCORE, Term};
use crate::rules::expr::{Expr, Read};
use crate::rules::games::{Bounds, Declaration, DeclaredFact, FactValues, GameCommand};
use crate::story::Story;

/// The temporary for what is won or lost in a game for gold.
const WINNINGS: Fact = Fact::Scratch(0);
/// The temporary for which of some words a fact becomes.
const WORD_INDEX: Fact = Fact::Scratch(1);

/// The facts of games that some expression of a story reads.
pub(super) fn read_by(story: &Story) -> HashSet<GameFactId> {
    let mut facts = HashSet::default();
    for read in story.expressions().into_iter().flat_map(Expr::reads) {
        if let Read::Game(fact) = read {
            facts.insert(fact);
        }
    }
    facts
}

/// The number that a game declares the fact `name` to be after a command.
fn value_after(declared: &Declaration, command: GameCommand, name: &str) -> Option<i64> {
    let (_, values) = declared.after_command.iter().find(|(known, _)| *known == command)?;
    let &(_, value) = values.iter().find(|(known, _)| *known == name)?;
    Some(value)
}

/// A game's facts, but for those that only the use of an item or a skill changes.
fn facts_varied_by_play(declared: &Declaration) -> impl Iterator<Item = &DeclaredFact> {
    let is_set_by_use = |fact: &DeclaredFact| declared.uses.iter().any(|used| used.fact == fact.name);
    declared.facts.iter().filter(move |fact| !is_set_by_use(fact))
}

/// The score and the stake.
impl ModelBuilder<'_> {
    /// The gold that may be on the table. The fact [`GOLD`] includes it, and the real purse does not.
    pub(super) fn stake(&self, stack: StackId) -> Term {
        let wager = self.running_declaration(stack).and_then(|declared| declared.wager);
        Term::Within(Interval::new(0, wager.map_or(0, |wager| wager.most_staked)))
    }

    /// The value of `gold` in an expression.
    pub(super) fn purse(&self, stack: StackId) -> Term {
        let stake = self.stake(stack);
        if stake.constant() == Some(0) {
            return GOLD.into();
        }
        Term::from(GOLD).minus(stake).max(0)
    }

    /// Lets play bring the score to any of `scores`. In a game for gold, the purse changes with it.
    pub(super) fn vary_score(&mut self, declared: &Declaration, scores: &Bounds) {
        let low = Term::from(*scores.start());
        let high = Term::from(*scores.end());
        if declared.wager.is_some() {
            // Nobody can lose more than they have.
            let all_lost = Term::from(0).minus(GOLD);
            let least = low.minus(SCORE).max(all_lost.clone());
            let most = high.minus(SCORE).max(all_lost);
            self.vary_within(declared, WINNINGS, least, most);
            self.increase(GOLD, WINNINGS);
            self.increase(SCORE, WINNINGS);
        } else if declared.trades.is_empty() {
            self.vary_within(declared, SCORE, low, high);
        }
    }

    /// Gives a fact a value from `low` to `high`. If the declared bounds may be too wide, no proof can count on choosing it.
    fn vary_within(&mut self, declared: &Declaration, fact: Fact, low: Term, high: Term) {
        if declared.has_unknown_settings {
            self.assign(fact, Term::Within(Interval::ANY).max(low).min(high));
        } else {
            self.choose(fact, low, high);
        }
    }
}

/// The declared facts.
impl ModelBuilder<'_> {
    fn fact_if_read(&self, fact: GameFactId) -> Option<Fact> {
        self.game_facts_read.contains(&fact).then_some(Read::Game(fact).into())
    }

    /// The model's fact for one that a game declares. `None` if the story never reads it.
    fn tracked(&self, declared: &DeclaredFact) -> Option<Fact> {
        self.fact_if_read(
            self.story
                .catalog
                .game_facts
                .find(&declared.name, declared.first.kind())?,
        )
    }

    /// The model's fact for one of a built-in game, whose name is enough to find it. `None` if the story never reads it.
    pub(super) fn tracked_by_name(&self, name: &str) -> Option<Fact> {
        self.fact_if_read(self.story.catalog.game_facts.first_named(name)?)
    }

    /// Gives each of a game's facts its first value.
    pub(super) fn reset_game_facts(&mut self, declared: &Declaration) {
        for declared_fact in &declared.facts {
            if let Some(fact) = self.tracked(declared_fact) {
                self.assign(fact, self.model.texts.number(&declared_fact.first));
            }
        }
    }

    /// Lets play bring the score and each fact to any value that it can have while the game goes on.
    pub(super) fn vary_running_game(&mut self, declared: &Declaration) {
        self.vary_score(declared, &declared.running_score);
        for fact in facts_varied_by_play(declared) {
            self.vary_fact(fact, &fact.running);
        }
    }

    /// Lets play bring each fact to any value that it can have at the game's end.
    pub(super) fn vary_last_facts(&mut self, declared: &Declaration) {
        for fact in facts_varied_by_play(declared) {
            self.vary_fact(fact, &fact.last);
        }
    }

    fn vary_fact(&mut self, declared: &DeclaredFact, values: &FactValues) {
        let Some(fact) = self.tracked(declared) else {
            return;
        };
        match values {
            FactValues::SetByCommands(_) => {}
            FactValues::Numbers(bounds) => self.choose(fact, *bounds.start(), *bounds.end()),
            FactValues::AnyText => self.choose(fact, 0, i64::MAX),
            FactValues::Words(words) => self.choose_word(fact, words),
        }
    }

    /// Lets play make a fact any of some words.
    pub(super) fn choose_word(&mut self, fact: Fact, words: &[String]) {
        let texts = self.model.texts.terms(words);
        self.choose(WORD_INDEX, 0, texts.len().max(1) as i64 - 1);
        self.assign(fact, Term::select(WORD_INDEX, texts));
    }

    /// Gives the running game the command of a step such as `become`.
    pub(super) fn command_game(&mut self, stack: StackId, command: GameCommand) {
        let Some(declared) = self.running_declaration(stack) else {
            return;
        };
        if let Some(foes) = &declared.opposition {
            self.command_foes(stack, foes, command);
        }
        for declared_fact in &declared.facts {
            if let Some(fact) = self.tracked(declared_fact)
                && let Some(value) = value_after(&declared, command, &declared_fact.name)
            {
                self.assign(fact, value);
            }
        }
    }

    /// Has a `set` step ask the running game to give one of its facts a value.
    pub(super) fn set_game_fact(&mut self, stack: StackId, target: GameFactId, value: Term) {
        let Some(declared) = self.running_declaration(stack) else {
            return;
        };
        let target_name = self.story.catalog.game_facts.name(target);
        if declared
            .opposition
            .as_ref()
            .is_some_and(|foes| foes.life_fact == target_name)
        {
            self.set_life(stack, value.clone());
        }
        // The target comes first, since its value may be worked out from the others.
        if let Some(declared_fact) = declared.facts.iter().find(|fact| fact.name == target_name)
            && let Some(fact) = self.tracked(declared_fact)
        {
            match &declared_fact.last {
                FactValues::SetByCommands(bounds) => self.assign(fact, value.max(*bounds.start()).min(*bounds.end())),
                FactValues::Numbers(bounds) => self.assign(fact, Term::Within(bounds.into())),
                FactValues::Words(_) | FactValues::AnyText => {}
            }
        }
        for declared_fact in &declared.facts {
            if declared.linked_facts.contains(&(target_name, &declared_fact.name))
                && let Some(fact) = self.tracked(declared_fact)
            {
                match &declared_fact.last {
                    FactValues::Numbers(bounds) => self.assign(fact, Term::Within(bounds.into())),
                    FactValues::Words(_) => self.assign(fact, Term::UNKNOWN_TEXT),
                    FactValues::SetByCommands(_) | FactValues::AnyText => {}
                }
            }
        }
    }
}
