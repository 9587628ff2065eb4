//! A way through a story, as the moves of a playthrough.

use super::replay;
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::EndingId;
use crate::base::text::{self, Language};
use crate::play::controller::{Action, MAX_STEPS, Pick, SceneController, State};
use crate::rules::games::Move;
use crate::story::{Playthrough, PlaythroughMove, Story};

/// The most moves that are replayed to shorten one route.
const SHORTENING: usize = 8000;

/// The steps after which a run is taken for an endless loop, if it is on one that is known.
pub const PATIENCE: usize = 10_000;

/// The fault that a play runs into. It is given all the steps that the engine allows only if it is on no known loop.
pub fn patiently(
    is_known: impl Fn(&Diagnostic) -> bool,
    mut play: impl FnMut(usize) -> Option<Diagnostic>,
) -> Option<Diagnostic> {
    play(PATIENCE).and_then(|fault| {
        if fault.code == Code::EndlessLoop && !is_known(&fault) {
            play(MAX_STEPS)
        } else {
            Some(fault)
        }
    })
}

/// The moves that lead somewhere, and what the playthrough that makes them must start with.
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub seed: u64,
    pub reached: Vec<EndingId>,
    pub moves: Vec<PlaythroughMove>,
}

/// The move that makes a playthrough do `action`. An option goes by its id or text where that is unambiguous, since
/// those outlive edits better than its number.
pub fn input_for(scene: &SceneController, state: &State, picks: &[Pick], action: &Action) -> Option<PlaythroughMove> {
    Some(match action {
        Action::Answer(answer) => PlaythroughMove::Answer(answer.clone()),
        Action::Move(Move::Number(amount)) => PlaythroughMove::Answer(amount.to_string()),
        &Action::Settle(outcome, score) => PlaythroughMove::Outcome(outcome, score),
        &Action::Cheat(cheat) => PlaythroughMove::Cheat(scene.story.cheats[cheat].spelling.clone()),
        &Action::Use(item, who) => PlaythroughMove::Use(item, who),
        &Action::Talk(who) => PlaythroughMove::Talk(who),
        &Action::Equip(item, who) => PlaythroughMove::Equip(item, Some(who)),
        &Action::Unequip(who, slot) => {
            PlaythroughMove::Unequip(state.now.world.members[who].worn[slot as usize]?, Some(who))
        }
        _ => {
            let open = || picks.iter().filter(|(offer, _)| offer.locked.is_none());
            let (number, (offer, _)) = (1..).zip(open()).find(|(_, (_, known))| known == action)?;
            let is_clear = |name: &&str| {
                let namesakes = picks
                    .iter()
                    .filter(|(other, _)| other.id == *name || other.text.trim() == *name);
                !name.is_empty()
                    && !name.starts_with('-')
                    && text::number(name).is_none()
                    && text::typed(name) == *name
                    && namesakes.count() == 1
            };
            let is_numbered = || scene.prompt(state).amount.is_none();
            let by_number = || {
                if is_numbered() {
                    number.to_string()
                } else {
                    offer.id.clone()
                }
            };
            PlaythroughMove::Choose(
                [&*offer.id, offer.text.trim()]
                    .into_iter()
                    .find(is_clear)
                    .map_or_else(by_number, str::to_owned),
            )
        }
    })
}

impl Route {
    /// The way that a playthrough goes, without what it asserts.
    pub fn of(playthrough: &Playthrough) -> Self {
        let moves = playthrough
            .moves
            .iter()
            .map(|(input, _)| input)
            .filter(|input| !matches!(input, PlaythroughMove::See(_) | PlaythroughMove::Expect(_)));
        Self {
            seed: playthrough.seed,
            reached: playthrough.reached.clone(),
            moves: moves.cloned().collect(),
        }
    }

    /// Plays it as `madang test` would, and gives the fault that it runs into.
    pub fn replay(&self, story: &Story, patience: usize) -> Option<Diagnostic> {
        let moves = self
            .moves
            .iter()
            .map(|input| (input.clone(), Span::default()))
            .collect();
        let playthrough = Playthrough {
            seed: self.seed,
            reached: self.reached.clone(),
            moves,
            ..Playthrough::default()
        };
        let mut scene = SceneController::new(story, Language::default());
        scene.step_limit = patience;
        replay(&mut scene, &playthrough)
            .err()
            .map(|fault| Diagnostic { other: None, ..*fault })
    }

    /// The route without the moves that it can do without, as far as a little effort finds them.
    fn shortened(mut self, still_leads_there: impl Fn(&Self) -> bool) -> Self {
        let mut effort = SHORTENING;
        for length in [32, 8, 4, 3, 2, 1] {
            let mut at = 0;
            while at + length <= self.moves.len()
                && let Some(left) = effort.checked_sub(self.moves.len())
            {
                let mut shorter = self.clone();
                shorter.moves.drain(at..at + length);
                effort = left;
                if still_leads_there(&shorter) {
                    self = shorter
                } else {
                    at += length.div_ceil(4)
                }
            }
        }
        self
    }

    /// A fault with this route to it, made short. A loop takes too long to replay for that.
    pub fn explain(self, story: &Story, fault: Diagnostic) -> Diagnostic {
        let meets_it = |route: &Self| {
            route
                .replay(story, PATIENCE)
                .is_some_and(|met| (met.code, met.span) == (fault.code, fault.span))
        };
        if fault.code == Code::EndlessLoop {
            self
        } else {
            self.shortened(meets_it)
        }
        .attach(story, fault)
    }

    /// A diagnostic with this route to it.
    pub fn attach(&self, story: &Story, fault: Diagnostic) -> Diagnostic {
        let catalog = &story.catalog;
        let seed = (self.seed != 0).then(|| ("seed", self.seed.to_string()));
        let mut parts: Vec<_> = seed
            .into_iter()
            .chain(
                self.reached
                    .iter()
                    .map(|&ending| ("reached", catalog.endings.name(ending).to_owned())),
            )
            .collect();
        for input in &self.moves {
            let for_whom = |who: Option<_>| who.map(|who| ("for", catalog.characters.name(who).to_owned()));
            let (main, extra) = match *input {
                PlaythroughMove::Choose(ref option) => (("choose", option.clone()), None),
                PlaythroughMove::Answer(ref answer) => (("answer", answer.clone()), None),
                PlaythroughMove::Cheat(ref code) => (("cheat", code.clone()), None),
                PlaythroughMove::Outcome(outcome, score) => (
                    ("outcome", story.outcome_name(outcome).to_owned()),
                    score.map(|score| ("score", score.to_string())),
                ),
                PlaythroughMove::Use(item, who) => (("use", catalog.items.name(item).to_owned()), for_whom(who)),
                PlaythroughMove::Equip(item, who) => (("equip", catalog.items.name(item).to_owned()), for_whom(who)),
                PlaythroughMove::Unequip(item, who) => {
                    (("unequip", catalog.items.name(item).to_owned()), for_whom(who))
                }
                PlaythroughMove::Talk(who) => (("talk", catalog.characters.name(who).to_owned()), None),
                PlaythroughMove::Roll(roll) => (("roll", roll.to_string()), None),
                PlaythroughMove::See(_) | PlaythroughMove::Expect(_) => continue,
            };
            parts.extend([main].into_iter().chain(extra));
        }
        Diagnostic {
            route: Some(parts.into()),
            ..fault
        }
    }
}
