//! Making the way to a spot fit to show: without luck, without needless rounds, and without needless scores.

use foldhash::HashSet;

use super::{Search, Spot, Way, path};
use crate::play::controller::Action;

/// The work that may go into shortening one way.
const EFFORT: usize = 1_000_000;
/// The seeds that are tried in place of luck.
const SEEDS: u64 = 400;

/// The ways from the spot before these on. Reading on past a line is no way of its own.
fn ways(path: &[&Spot]) -> Vec<Way> {
    let is_own = |spot: &Spot| spot.way != Way::GoOn || spot.before.as_ref().is_some_and(|before| before.is_prompt());
    path.iter()
        .filter(|spot| is_own(spot))
        .map(|spot| spot.way.clone())
        .collect()
}

impl Search<'_> {
    /// A short way to a spot that `is_there`, given one way to such a spot.
    pub fn shortened(&mut self, spot: &Spot, is_there: impl Fn(&Self, &Spot) -> bool) -> Spot {
        let mut best = path(spot)
            .into_iter()
            .find(|spot| is_there(self, spot))
            .unwrap_or(spot)
            .clone();
        if path(&best).iter().any(|spot| matches!(spot.way, Way::Luck(_))) {
            best = self.without_luck(&best, &is_there).unwrap_or(best);
        }
        let (limit, mut points) = (self.work + EFFORT, HashSet::default());
        let has_rounds = path(&best)
            .iter()
            .any(|spot| spot.is_prompt() && !points.insert(spot.point));
        let mut at = 0;
        while let Some(whole) = (has_rounds && self.work < limit)
            .then(|| path(&best))
            .filter(|whole| at < whole.len())
        {
            self.work += whole.len() / 8;
            let returns: Vec<usize> = (at + 1..whole.len())
                .filter(|&later| whole[at].is_prompt() && whole[later].point == whole[at].point)
                .collect();
            // A trade is four moves.
            let cuts = returns
                .last()
                .into_iter()
                .chain(returns.iter().take(4).take(returns.len().saturating_sub(1)));
            match cuts
                .copied()
                .find_map(|cut| self.retrace(Some(whole[at]), ways(&whole[cut + 1..]), &best, &is_there))
            {
                Some(shorter) => best = shorter,
                None => at += 1,
            }
        }
        best
    }

    /// The same way with the scores left out that make no difference.
    pub fn without_scores(&mut self, spot: &Spot, is_there: impl Fn(&Self, &Spot) -> bool) -> Spot {
        let (mut best, limit) = (spot.clone(), self.work + EFFORT);
        for at in 1..path(spot).len() {
            let whole = path(&best);
            if let Some(&Way::Act(Action::Settle(outcome, Some(_)))) =
                whole.get(at).map(|spot| &spot.way).filter(|_| self.work < limit)
            {
                let rest = [vec![Way::Act(Action::Settle(outcome, None))], ways(&whole[at + 1..])].concat();
                best = self
                    .retrace(Some(whole[at - 1]), rest, &best, &is_there)
                    .unwrap_or(best);
            }
        }
        best
    }

    fn without_luck(&mut self, spot: &Spot, is_there: &impl Fn(&Self, &Spot) -> bool) -> Option<Spot> {
        let mut ways = ways(&path(spot));
        ways.retain(|way| !matches!(way, Way::Luck(_)));
        (0..SEEDS).find_map(|other| {
            if let Some(Way::Begin { seed, .. }) = ways.first_mut() {
                *seed = other;
            }
            self.retrace(None, ways.clone(), spot, is_there)
        })
    }

    /// Takes some ways until it `is_there`, asking for no more than the way to `known` does.
    fn retrace(
        &mut self,
        from: Option<&Spot>,
        ways: Vec<Way>,
        known: &Spot,
        is_there: &impl Fn(&Self, &Spot) -> bool,
    ) -> Option<Spot> {
        let mut spot = from.cloned();
        for way in ways {
            let next = self
                .leg(spot.as_ref(), way, false)
                .filter(|next| next.reach <= known.reach)?;
            if is_there(self, &next) {
                return Some(next);
            }
            spot = Some(next);
        }
        None
    }
}
