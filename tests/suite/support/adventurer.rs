//! A player of the campaign who fights every battle for real.
//!
//! It never grinds, and walks into every fight once. It lies down at the toad's stall between chapters, and spends what it
//! has on a ladle and some soup. Elsewhere it picks, at random, one of the options that it has picked least.

use std::collections::{HashMap, HashSet, VecDeque};

use madang::base::id::{CharacterId, EnemyId, StepId};
use madang::play::controller::{Action, Cue, SceneController, State, Usage, Waiting, pick};
use madang::rules::games::{Move, Offer, Outcome, TURN};
use madang::rules::world::Dice;
use madang::story::Story;

use super::advice::advice;

/// Options that it leaves alone, since they end the night early or would have it fight again.
const SHUNNED: [&str; 2] = ["stay", "take_desk"];
/// Options that it picks as soon as they are offered, as a player who has listened would.
const HEEDED: [&str; 2] = ["afraid", "sixty_one"];
/// Options that lead on for good, and so wait until all else has been tried.
const POINTS_OF_NO_RETURN: [&str; 4] = ["to_gate", "to_pond", "to_den", "to_office"];
/// The moves that it prefers in blackjack and tic-tac-toe.
const SAFE_MOVES: [&str; 3] = ["no_insurance", "stand", "center"];
/// A member with less than this share of their hit points, in percent, is badly hurt.
const BADLY_HURT: i64 = 35;

/// How battles are fought.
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
    rng: Dice,
    /// Whether it has rested since it last went to another place.
    has_rested: bool,
}

impl<'a> Adventurer<'a> {
    pub fn new(story: &'a Story, seed: u64, tactics: Tactics) -> Self {
        let (scene, state) = super::begin(story, seed);
        Self {
            scene,
            state,
            tactics,
            plays_all: false,
            moves: Vec::new(),
            battles: Vec::new(),
            picked: HashMap::new(),
            rng: Dice::seeded(!seed),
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
                    let outcome = self.rng.pick(&game.outcomes).unwrap();
                    self.make(
                        Action::Settle(outcome, None),
                        format!("outcome: {}", game.outcome_name(outcome)),
                    );
                }
                _ => self.pick_from_menu(),
            }
        }
        panic!("the night never ends: {:?}", &self.moves[4950..]);
    }

    /// Takes an action, and notes it as the playthrough's move `written`.
    fn make(&mut self, action: Action, written: String) {
        self.scene.cues.clear();
        self.scene.decide(&mut self.state, action).unwrap();
        self.moves.push(written);
        for cue in &self.scene.cues {
            if let Cue::GameEnded(step, result) = cue
                && let Some(foe) = self.first_foe(*step)
            {
                let name = self.scene.story.catalog.enemies.name(foe);
                if self.battles.iter().all(|&(met, _)| met != name) {
                    self.battles.push((name, result.outcome));
                }
            }
        }
    }

    /// The first foe of a `play` step, if that is a battle.
    fn first_foe(&self, step: StepId) -> Option<EnemyId> {
        let settings = self.scene.story.play(step)?.constant_settings();
        settings.enemies("enemies").first().copied()
    }

    /// Picks the option with this id if it is open, and tells whether it was.
    fn choose(&mut self, id: &str) -> bool {
        let picks = self.scene.picks(&self.state);
        // `pick` alone would also take an option whose words merely begin with the id.
        if picks.iter().all(|(offer, _)| offer.id != id) {
            return false;
        }
        let Ok(action) = pick(&picks, id, None) else {
            return false;
        };
        self.make(action.clone(), format!("choose: {id}"));
        true
    }

    fn pick_from_menu(&mut self) {
        self.wear_spare_equipment();
        if !self.has_rested {
            if self.choose("rest") {
                self.has_rested = self.choose("shop");
                return;
            }
            if self.choose("to_stall") {
                return;
            }
        }
        for id in HEEDED {
            if self.choose(id) {
                return;
            }
        }
        self.pick_freshest_option();
    }

    /// Picks at random among the open options that it has picked least.
    fn pick_freshest_option(&mut self) {
        let menu = self.state.now.at;
        let staleness = |offer: &Offer| {
            let times_picked = self.picked.get(&(menu, offer.text.clone())).unwrap_or(&0);
            2 * times_picked + usize::from(POINTS_OF_NO_RETURN.contains(&offer.id.as_str()))
        };
        let picks = self.scene.picks(&self.state);
        let open = picks.iter().filter(|(offer, _)| offer.locked.is_none());
        let mut candidates: Vec<_> = open.zip(1..).collect();
        candidates.retain(|((offer, _), _)| !SHUNNED.contains(&offer.id.as_str()));
        let least = candidates.iter().map(|((offer, _), _)| staleness(offer)).min();
        candidates.retain(|((offer, _), _)| Some(staleness(offer)) == least);

        let ((offer, action), number) = self.rng.pick(&candidates).unwrap();
        *self.picked.entry((menu, offer.text.clone())).or_default() += 1;
        if offer.id.starts_with("to_") {
            self.has_rested = false;
        }
        let name = if offer.id.is_empty() {
            number.to_string()
        } else {
            offer.id.clone()
        };
        self.make(action.clone(), format!("choose: {name}"));
    }

    /// Puts each spare piece of equipment on the first member who has that slot empty.
    fn wear_spare_equipment(&mut self) {
        let catalog = &self.scene.story.catalog;
        for (id, item) in catalog.items.iter() {
            let Some(slot) = item.slot else { continue };
            let Ok(Usage::Wear(party)) = self.scene.usage(&self.state, id) else {
                continue;
            };
            let members = &self.state.now.world.members;
            let Some(who) = party
                .into_iter()
                .find(|&who| members[who].worn[slot as usize].is_none())
            else {
                continue;
            };
            let written = format!(
                "{{equip: {}, for: {}}}",
                catalog.items.name(id),
                catalog.characters.name(who)
            );
            self.make(Action::Equip(id, who), written);
        }
    }

    fn answer(&mut self, amount: i64) {
        self.make(Action::Move(Move::Number(amount)), format!("answer: {amount}"));
    }

    fn shop(&mut self) {
        let items = &self.scene.story.catalog.items;
        for (ware, wanted) in [("ladle", 1), ("soup", 1), ("soup", 2)] {
            let world = &self.state.now.world;
            let item = items.find(ware).unwrap();
            if world.items[item] < wanted && items[item].price <= Some(world.gold) && self.choose("buy") {
                if self.choose(ware) {
                    self.answer(1);
                }
                let back = pick(&self.scene.picks(&self.state), "Back", None).ok().cloned();
                self.make(back.unwrap(), "choose: Back".into());
            }
        }
        assert!(self.choose("leave"));
    }

    /// Takes a turn of a battle by some ids with spaces between them, and tells whether all were open. If one is not, nothing
    /// has happened. A target that is not named is the first.
    fn try_turn(&mut self, plan: &str) -> bool {
        let state_before = self.state.clone();
        let moves_before = self.moves.len();
        if self.follow_plan(plan) {
            return true;
        }
        self.state = state_before;
        self.moves.truncate(moves_before);
        false
    }

    fn follow_plan(&mut self, plan: &str) -> bool {
        for id in plan.split(' ') {
            if !self.choose(id) {
                return false;
            }
            if self.is_turn_over() {
                return true;
            }
        }
        let (first_target, _) = self.scene.picks(&self.state).remove(0);
        self.choose(&first_target.id) && self.is_turn_over()
    }

    fn is_turn_over(&self) -> bool {
        self.state.game().is_none_or(|running| running.game.is_between_turns())
    }

    fn fight(&mut self) {
        if self.tactics == Tactics::Heeding {
            for plan in self.plans() {
                if self.try_turn(&plan) {
                    return;
                }
            }
        }
        assert!(self.try_turn("attack"));
    }

    /// What a heeding player would try in this turn, the best first: the story's advice, and then healing.
    fn plans(&self) -> Vec<String> {
        let world = &self.state.now.world;
        let catalog = &self.scene.story.catalog;
        let battle = self.state.game().unwrap();
        let foe = catalog.enemies.name(self.first_foe(battle.step).unwrap());
        let round = battle.game.fact(TURN, self.scene.presenter(world)).unwrap().number();
        let mut plans: Vec<String> = advice(foe, round).iter().map(|&plan| plan.to_owned()).collect();

        let health = |who: &CharacterId| 100 * world.members[*who].hp / world.members[*who].base.hp;
        let badly_hurt = world
            .roster(catalog)
            .filter(|who| (1..BADLY_HURT).contains(&health(who)));
        if let Some(who) = badly_hurt.min_by_key(health) {
            let name = catalog.characters.name(who);
            plans.push(format!("skill warm_glow {name}"));
            plans.push(format!("item soup {name}"));
        }
        plans
    }

    /// Makes a move in a game that is neither a battle nor a shop.
    fn play(&mut self, game: &str) {
        if let Some(bet) = self.scene.prompt(&self.state).amount {
            self.answer(bet.high.min(6));
        } else if game == "snake" {
            for id in &self.path_to_next_star() {
                assert!(self.choose(id));
            }
        } else {
            self.make_safe_move();
        }
    }

    /// Makes one of the [`SAFE_MOVES`] if it can, and otherwise any move but giving up.
    fn make_safe_move(&mut self) {
        let mut ranked = Vec::new();
        for (offer, _) in self.scene.picks(&self.state) {
            if !offer.id.is_empty() && offer.id != "give_up" {
                let is_risky = !SAFE_MOVES.contains(&offer.id.as_str());
                ranked.push((offer.id, is_risky));
            }
        }
        ranked.sort_by_cached_key(|&(_, is_risky)| (is_risky, self.rng.below(99)));
        for (id, _) in ranked {
            if self.choose(&id) {
                return;
            }
        }
        panic!("no move is open");
    }

    /// The ids of the fewest moves that take the snake to a star, found by breadth-first search.
    fn path_to_next_star(&self) -> Vec<String> {
        let mut scene = SceneController::new(self.scene.story, self.scene.language);
        let stars = |state: &State| state.game().map(|running| running.game.score());
        let mut pending = VecDeque::from([(self.state.clone(), Vec::new())]);
        let mut seen = HashSet::new();
        while let Some((state, path)) = pending.pop_front() {
            for (offer, action) in scene.picks(&state) {
                let mut next = state.clone();
                scene.act(&mut next, action).unwrap();
                let mut longer = path.clone();
                longer.push(offer.id);
                if stars(&next) > stars(&self.state) {
                    return longer;
                }
                if next.waiting == Waiting::Move && seen.insert(scene.situation(&next)) {
                    pending.push_back((next, longer));
                }
            }
        }
        vec!["give_up".into()]
    }
}
