//! Leaving out the links that a proof of a way out has no use for. Most things on a map only say something and come
//! back, and fewer links only make the attractor smaller, so that is sound.

use foldhash::HashSet;

use super::{Link, System};

impl System<'_> {
    /// Prunes the links from points on a map that only come back with nothing changed, and those that are `useless`.
    /// Returns, for each point, whether a player who begins at one of `starts` can still come to it.
    pub fn prune(
        &mut self,
        starts: Vec<usize>,
        is_on_map: impl Fn(usize) -> bool,
        is_useless: impl Fn(&Link) -> bool,
    ) -> Vec<bool> {
        let mut is_needed = vec![false; self.points.len()];
        let mut pending = starts;
        while let Some(from) = pending.pop() {
            if is_needed[from] {
                continue;
            }
            is_needed[from] = true;
            for index in 0..self.links[from].len() {
                let link = &self.links[from][index];
                let is_pruned = is_on_map(from) && (is_useless(link) || self.only_comes_back(from, link, &is_on_map));
                if !is_pruned && link.is_dependable() {
                    pending.extend(link.to);
                }
                self.links[from][index].is_pruned = is_pruned;
                self.encoding.bdd.work += 4;
            }
        }
        is_needed
    }

    /// Whether all that follows a link changes nothing that the slice sees, and comes to no point on a map but `from`.
    fn only_comes_back(&self, from: usize, link: &Link, is_on_map: &impl Fn(usize) -> bool) -> bool {
        let mut seen = HashSet::from_iter([from]);
        let mut pending = vec![link];
        while let Some(link) = pending.pop() {
            let Some(to) = link.to else { return false };
            if !link.relations.is_empty() || (to != from && is_on_map(to)) {
                return false;
            }
            if seen.insert(to) {
                pending.extend(self.links[to].iter().filter(|link| link.is_dependable()));
            }
        }
        true
    }
}
