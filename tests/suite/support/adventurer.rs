//! A player of the campaign who fights every battle for real.
//!
//! It never grinds: it takes each chapter once, lies down at the toad's stall between them, and spends what it has on a
//! ladle and some soup. Elsewhere it chooses at random, so it finds a boss's weakness only by luck.

use std::collections::{HashSet, VecDeque};

use madang::games::Outcome;
use madang::id::CharacterId;
use madang::scene::{Action, Cue, Scene, State, Usage, Waiting, pick};
use madang::story::Story;
use madang::world::Dice;

/// Options that it leaves alone, since they end the night early or go round again.
const SHUNNED: [&str; 6] = ["stay", "take_desk", "dive", "reread", "to_square", "to_burrow"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactics {
    /// Heals the hurt, throws what it has, and uses its skills.
    Sensible,
    /// Attacks the first foe.
    Mashing,
}

pub struct Adventurer<'a> {
    pub scene: Scene<'a>,
    pub state: State,
    pub tactics: Tactics,
    /// Whether the other games are played too, not just decided by a coin.
    pub plays_all: bool,
    /// What it has done, as the moves of a playthrough.
    pub moves: Vec<String>,
    /// Each battle's first foe, whether that was alone, and whether the party won.
    pub battles: Vec<(&'a str, bool, bool)>,
    whim: Dice,
    has_rested: bool,
}

impl<'a> Adventurer<'a> {
    pub fn new(story: &'a Story, seed: u64, tactics: Tactics) -> Self {
        let (scene, state) = super::begin(story, seed);
        let (moves, battles, whim) = (Vec::new(), Vec::new(), Dice::seeded(!seed));
        Self { scene, state, tactics, plays_all: false, moves, battles, whim, has_rested: true }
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
                (Waiting::Move, Some(game)) if self.plays_all => self.play(game.name),
                (Waiting::Move, _) => {
                    let outcome = if self.whim.chance(50) { Outcome::Win } else { Outcome::Lose };
                    self.make(Action::Settle(outcome, None), format!("outcome: {}", outcome.name()));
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
            let foes = self.scene.story.play(*step).unwrap().constant_settings().enemies("enemies").to_vec();
            let name = foes.first().map(|&foe| self.scene.story.catalog.enemies.name(foe));
            self.battles.extend(name.map(|name| (name, foes.len() == 1, result.outcome == Outcome::Win)));
        }
    }

    /// Picks the option of that id, if it is open.
    fn choose(&mut self, id: &str) -> bool {
        let picks = self.scene.picks(&self.state);
        let action = picks.iter().any(|(offer, _)| offer.id == id).then(|| pick(&picks, id, false).ok()).flatten();
        action.map(|action| self.make(action.clone(), format!("choose: {id}"))).is_some()
    }

    fn wander(&mut self) {
        self.dress();
        if !self.has_rested && ["to_stalls", "to_stall"].iter().any(|id| self.choose(id)) {
            return;
        } else if !self.has_rested && self.choose("rest") {
            self.has_rested = self.choose("shop");
            return;
        } else if ["back", "to_gate"].iter().any(|id| self.choose(id)) {
            return;
        }
        let picks = self.scene.picks(&self.state);
        let open = picks.iter().filter(|(offer, _)| offer.locked.is_none()).zip(1..);
        let is_wanted = |id: &str| !SHUNNED.contains(&id) && !["to_stalls", "timeout"].contains(&id);
        let open: Vec<_> = open.filter(|((offer, _), _)| is_wanted(&offer.id)).collect();
        let ((offer, action), number) = self.whim.pick(&open).unwrap();
        self.has_rested &= !offer.id.starts_with("to_");
        let name = if offer.id.is_empty() { number.to_string() } else { offer.id.clone() };
        self.make(action.clone(), format!("choose: {name}"));
    }

    /// Puts each spare piece of equipment on the first who has that slot empty.
    fn dress(&mut self) {
        let catalog = &self.scene.story.catalog;
        for (id, item) in catalog.items.iter() {
            let (Ok(Usage::Wear(party)), Some(slot)) = (self.scene.usage(&self.state, id), item.slot) else { continue };
            if let Some(who) =
                party.into_iter().find(|&who| self.state.now.world.members[who].worn[slot as usize].is_none())
            {
                let written = format!("{{equip: {}, for: {}}}", catalog.items.name(id), catalog.characters.name(who));
                self.make(Action::Equip(id, who), written);
            }
        }
    }

    fn answer(&mut self, amount: i64) {
        self.make(Action::Move(madang::games::Move::Number(amount)), format!("answer: {amount}"));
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

    /// Takes a turn by these picks, if they are all open. A target that is not asked for is passed over.
    fn attempt(&mut self, picks: &[&str]) -> bool {
        let (before, written) = (self.state.clone(), self.moves.len());
        let is_decided = |player: &Self| player.state.game().is_none_or(|running| running.game.is_between_turns());
        for id in picks {
            let first = || self.scene.picks(&self.state).into_iter().map(|(offer, _)| offer.id).next().unwrap();
            if !self.choose(&if id.is_empty() { first() } else { (*id).to_owned() }) {
                break;
            } else if is_decided(self) {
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
        let mut hurt: Vec<CharacterId> = world.fighters(catalog).filter(|who| (1..50).contains(&health(who))).collect();
        hurt.sort_by_key(health);
        let worst = hurt.first().map(|&who| catalog.characters.name(who));
        let is_boss = self.scene.playing(&self.state).unwrap().constant_settings().enemies("enemies").len() == 1;
        let plans = [
            (hurt.len() > 1).then_some(["skill", "porch_light", ""]),
            worst.map(|who| ["skill", "warm_glow", who]),
            worst.filter(|_| health(&hurt[0]) < 35).map(|who| ["item", "soup", who]),
            is_boss.then_some(["item", "coal", ""]),
            is_boss.then_some(["item", "star", ""]),
            (!is_boss).then_some(["skill", "move_along", ""]),
            Some(["skill", "overtime", ""]),
            Some(["skill", "elbow", ""]),
            is_boss.then_some(["skill", "headbutt", ""]),
        ];
        let is_sensible = self.tactics == Tactics::Sensible;
        assert!(
            plans.into_iter().flatten().any(|plan| is_sensible && self.attempt(&plan)) || self.attempt(&["attack", ""])
        );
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
                let mut ids = ["no_insurance", "stand", "center"].map(String::from).into_iter().chain(ids);
                assert!(ids.any(|id| self.choose(&id)));
            }
        }
    }

    /// The shortest way to the next star.
    fn steer(&self) -> Vec<String> {
        let mut scene = Scene::new(self.scene.story, self.scene.language);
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
