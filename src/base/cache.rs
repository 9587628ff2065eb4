//! A cache with a budget of memory, which lets go of what has gone unused for longest.

/// Values under 64-bit keys, each with its size.
///
/// Time passes in rounds, such as frames, which [`SizedCache::end_round`] ends. What a round has used stays even beyond
/// the budget, since the next round will most likely need it again.
#[derive(Debug)]
pub struct SizedCache<V> {
    entries: foldhash::HashMap<u64, CacheEntry<V>>,
    budget: usize,
    bytes: usize,
    round: u64,
}

#[derive(Debug)]
struct CacheEntry<V> {
    value: V,
    bytes: usize,
    last_round: u64,
}

impl<V: Clone> SizedCache<V> {
    /// An empty cache that may keep so many bytes.
    pub fn new(budget: usize) -> Self {
        Self {
            entries: Default::default(),
            budget,
            bytes: 0,
            round: 0,
        }
    }

    /// The value under a key, which now counts as used.
    pub fn get(&mut self, key: u64) -> Option<V> {
        let entry = self.entries.get_mut(&key)?;
        entry.last_round = self.round;
        Some(entry.value.clone())
    }

    /// Adds a value that takes so many bytes.
    pub fn insert(&mut self, key: u64, value: V, bytes: usize) {
        let entry = CacheEntry {
            value,
            bytes,
            last_round: self.round,
        };
        self.bytes += bytes;
        if let Some(replaced) = self.entries.insert(key, entry) {
            self.bytes -= replaced.bytes;
        }
    }

    /// Ends a round, and gives back the values for which there is no more room.
    pub fn end_round(&mut self) -> Vec<V> {
        let ended = self.round;
        self.round += 1;
        let mut dropped = Vec::new();
        if self.bytes <= self.budget {
            return dropped;
        }
        let mut by_age: Vec<(u64, u64)> = self
            .entries
            .iter()
            .map(|(&key, entry)| (entry.last_round, key))
            .collect();
        by_age.sort_unstable();
        for (last_round, key) in by_age {
            if self.bytes <= self.budget || last_round == ended {
                break;
            }
            if let Some(entry) = self.entries.remove(&key) {
                self.bytes -= entry.bytes;
                dropped.push(entry.value);
            }
        }
        dropped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_unused_goes_first_and_what_is_in_use_stays() {
        let mut cache = SizedCache::new(20);
        for (key, name) in [(1, "one"), (2, "two")] {
            cache.insert(key, name, 10);
            assert!(cache.end_round().is_empty());
        }
        assert_eq!(cache.get(1), Some("one"));
        cache.end_round();
        cache.insert(3, "three", 10);
        assert_eq!(cache.end_round(), ["two"]);
        cache.insert(4, "huge", 100);
        assert_eq!(cache.end_round(), ["one", "three"]);
        assert_eq!(cache.get(4), Some("huge"));
    }
}
