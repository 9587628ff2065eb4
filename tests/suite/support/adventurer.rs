//! A player of the campaign who fights every battle for real.
//!
//! It never grinds, and walks into every fight once. It lies down at the toad's stall between chapters, and spends what it
//! has on a ladle and some soup. Elsewhere it picks, at random, one of the options that it has picked least.

use std::collections::{HashMap, HashSet, VecDeque};

use madang::base::id::{CharacterId, StepId};
use madang::play::controller::{Action, Cue, SceneController, State, Usage, Waiting, pick};
use madang::rules::games::{Offer, Outcome};
use madang::rules::world::Dice;
use madang::story::Story;

use super::advice::advice;

/// Options that it leaves alone, since they end the night early or would have it fight again.
const SHUNNED: [&str; 2] = ["stay", "take_desk"];
/// Options that a listener picks as soon as they are offered.
const HEEDED: [&str; 2] = ["afraid", "sixty_one"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactics {
    /// Does as it was told, and heals the badly hurt.
    Heeding,
    /// Attacks the first foe.
    Mashing,
}

pub struct Adventurer<'a> {
    pub scene: SceneController<'a>,
    pub state: State,
    pub tactics: Tactics,
    /// Whether the other games are played too, not just decided by a coin.
    pub plays_all: bool,
    /// What it has done, as the moves of a playthrough.
    pub moves: Vec<String>,
    /// Each battle's first foe, and how it came out the first time.
    pub battles: Vec<(&'a str, Outcome)>,
    /// How often it has picked each option, by its step and its words.
    picked: HashMap<(StepId, String), usize>,
    whim: Dice,
    has_rested: bool,
}

impl<'a> Adventurer<'a> {
    pub fn new(story: &'a Story, seed: u64, tactics: Tactics) -> Self {
        let (scene, state) = super::begin(story, seed);
        let (moves, battles, whim) = (Vec::new(), Vec::new(), Dice::seeded(!seed));
        Self {
            scene,
            state,
            tactics,
            plays_all: false,
            moves,
            battles,
            picked: HashMap::new(),
            whim,
            has_rested: true,
        }
    }

    /// Plays on, and gives the ending.
    pub fn finish(&mut self) -> &'a str {
        for _ in 0..5000 {
            let playing = self.scene.playing(&self.state).map(|play| &*play.game);
            match (self.state.waiting, playing) {
                (Waiting::Ended(ending), _) => return self.scene.story.catalog.endings.name(ending),
                (Waiting::Answer, _) => self.make(Action::Answer("Mina".into()), "answer: Mina".into()),
                (Waiting::Move, Some(game)) if game.name == "battle" => self.fight(),
                (Waiting::Move, Some(game)) if game.name == "shop" => self.shop(),
                (Waiting::Move, Some(game)) if self.plays_all => self.play(&game.name),
                (Waiting::Move, Some(game)) => {
                    let outcome = self.whim.pick(&game.outcomes).unwrap();
                    self.make(
                        Action::Settle(outcome, None),
                        format!("outcome: {}", game.outcome_name(outcome)),
                    );
                }
                _ => self.wander(),
            }
        }
        panic!("the night never ends: {:?}", &self.moves[4950..]);
    }

    fn make(&mut self, action: Action, written: String) {
        self.scene.cues.clear();
        self.scene.decide(&mut self.state, action).unwrap();
        self.moves.push(written);
        for cue in &self.scene.cues {
            let Cue::GameEnded(step, result) = cue else { continue };
            let foes = self
                .scene
                .story
                .play(*step)
                .unwrap()
                .constant_settings()
                .enemies("enemies")
                .to_vec();
            let name = foes.first().map(|&foe| self.scene.story.catalog.enemies.name(foe));
            if let Some(name) = name.filter(|name| self.battles.iter().all(|(met, _)| met != name)) {
                self.battles.push((name, result.outcome));
            }
        }
    }

    /// Picks the option of that id, if it is open.
    fn choose(&mut self, id: &str) -> bool {
        let picks = self.scene.picks(&self.state);
        let action = picks
            .iter()
            .any(|(offer, _)| offer.id == id)
            .then(|| pick(&picks, id, false).ok())
            .flatten();
        action
            .map(|action| self.make(action.clone(), format!("choose: {id}")))
            .is_some()
    }

    fn wander(&mut self) {
        self.dress();
        if !self.has_rested && self.choose("rest") {
            self.has_rested = self.choose("shop");
            return;
        } else if !self.has_rested && self.choose("to_stall") || HEEDED.iter().any(|id| self.choose(id)) {
            return;
        }
        let (picks, at) = (self.scene.picks(&self.state), self.state.now.at);
        let open = picks.iter().filter(|(offer, _)| offer.locked.is_none()).zip(1..);
        let mut open: Vec<_> = open.filter(|((offer, _), _)| !SHUNNED.contains(&&*offer.id)).collect();
        // What leads on for good waits until all else has been tried.
        let wear = |offer: &Offer| {
            let leads_on = offer.id == "to_gate" || ["to_pond", "to_den", "to_office"].contains(&&*offer.id);
            2 * self.picked.get(&(at, offer.text.clone())).unwrap_or(&0) + usize::from(leads_on)
        };
        let least = open.iter().map(|((offer, _), _)| wear(offer)).min();
        open.retain(|((offer, _), _)| Some(wear(offer)) == least);
        let ((offer, action), number) = self.whim.pick(&open).unwrap();
        *self.picked.entry((at, offer.text.clone())).or_default() += 1;
        self.has_rested &= !offer.id.starts_with("to_");
        let name = if offer.id.is_empty() {
            number.to_string()
        } else {
            offer.id.clone()
        };
        self.make(action.clone(), format!("choose: {name}"));
    }

    /// Puts each spare piece of equipment on the first who has that slot empty.
    fn dress(&mut self) {
        let catalog = &self.scene.story.catalog;
        for (id, item) in catalog.items.iter() {
            let (Ok(Usage::Wear(party)), Some(slot)) = (self.scene.usage(&self.state, id), item.slot) else {
                continue;
            };
            if let Some(who) = party
                .into_iter()
                .find(|&who| self.state.now.world.members[who].worn[slot as usize].is_none())
            {
                let written = format!(
                    "{{equip: {}, for: {}}}",
                    catalog.items.name(id),
                    catalog.characters.name(who)
                );
                self.make(Action::Equip(id, who), written);
            }
        }
    }

    fn answer(&mut self, amount: i64) {
        self.make(
            Action::Move(madang::rules::games::Move::Number(amount)),
            format!("answer: {amount}"),
        );
    }

    fn shop(&mut self) {
        let items = &self.scene.story.catalog.items;
        for (ware, wanted) in [("ladle", 1), ("soup", 1), ("soup", 2)] {
            let (world, item) = (&self.state.now.world, items.find(ware).unwrap());
            if world.items[item] < wanted && items[item].price <= Some(world.gold) && self.choose("buy") {
                if self.choose(ware) {
                    self.answer(1);
                }
                let back = pick(&self.scene.picks(&self.state), "Back", false).ok().cloned();
                self.make(back.unwrap(), "choose: Back".into());
            }
        }
        assert!(self.choose("leave"));
    }

    /// Takes a turn by these picks, if they are all open. A target that is not named is the first.
    fn attempt(&mut self, picks: &str) -> bool {
        let (before, written) = (self.state.clone(), self.moves.len());
        for id in picks.split(' ').chain([""]) {
            let first = || {
                self.scene
                    .picks(&self.state)
                    .into_iter()
                    .map(|(offer, _)| offer.id)
                    .next()
                    .unwrap()
            };
            if !self.choose(&if id.is_empty() { first() } else { id.to_owned() }) {
                break;
            } else if self.state.game().is_none_or(|running| running.game.is_between_turns()) {
                return true;
            }
        }
        self.state = before;
        self.moves.truncate(written);
        false
    }

    fn fight(&mut self) {
        let (world, catalog) = (self.state.now.world.clone(), &self.scene.story.catalog);
        let health = |who: &CharacterId| 100 * world.members[*who].hp / world.members[*who].base.hp;
        let hurt = world
            .fighters(catalog)
            .filter(|who| (1..35).contains(&health(who)))
            .min_by_key(health);
        let remedies = hurt.into_iter().flat_map(|who| {
            ["skill warm_glow", "item soup"].map(|remedy| format!("{remedy} {}", catalog.characters.name(who)))
        });
        let foe = self
            .scene
            .playing(&self.state)
            .unwrap()
            .constant_settings()
            .enemies("enemies")[0];
        let round = self
            .state
            .game()
            .unwrap()
            .game
            .fact(madang::rules::games::TURN, self.scene.presenter(&world))
            .unwrap();
        let told = advice(catalog.enemies.name(foe), round.to_string().parse().unwrap());
        let mut plans = told.iter().map(|&plan| plan.to_owned()).chain(remedies);
        assert!(self.tactics == Tactics::Heeding && plans.any(|plan| self.attempt(&plan)) || self.attempt("attack"));
    }

    fn play(&mut self, game: &str) {
        match (game, self.scene.prompt(&self.state).amount) {
            (_, Some(bet)) => self.answer(bet.high.min(6)),
            ("snake", _) => {
                for id in &self.steer() {
                    assert!(self.choose(id));
                }
            }
            _ => {
                let ids = self.scene.picks(&self.state).into_iter().map(|(offer, _)| offer.id);
                let mut ids: Vec<String> = ids.filter(|id| !id.is_empty() && id != "give_up").collect();
                ids.sort_by_cached_key(|id| {
                    (
                        !["no_insurance", "stand", "center"].contains(&&**id),
                        self.whim.below(99),
                    )
                });
                let mut ids = ids.into_iter();
                assert!(ids.any(|id| self.choose(&id)));
            }
        }
    }

    /// The shortest way to the next star.
    fn steer(&self) -> Vec<String> {
        let mut scene = SceneController::new(self.scene.story, self.scene.language);
        let stars = |state: &State| state.game().map(|running| running.game.score());
        let (mut pending, mut seen) = (VecDeque::from([(self.state.clone(), Vec::new())]), HashSet::new());
        while let Some((state, way)) = pending.pop_front() {
            for (offer, action) in scene.picks(&state) {
                let (mut next, way) = (state.clone(), [&way[..], &[offer.id]].concat());
                scene.act(&mut next, action).unwrap();
                if stars(&next) > stars(&self.state) {
                    return way;
                } else if next.waiting == Waiting::Move && seen.insert(scene.situation(&next)) {
                    pending.push_back((next, way));
                }
            }
        }
        vec!["give_up".into()]
    }
}
