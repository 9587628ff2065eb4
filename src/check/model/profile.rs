//! What a player has seen of a story's endings before a playthrough begins.

use super::Term;
use crate::base::id::EndingId;
use crate::rules::expr::Read;

/// Which of some endings a player has seen. It says nothing of any other.
#[derive(Clone, Default)]
pub struct Profile {
    pub seen: Vec<EndingId>,
    unseen: Vec<EndingId>,
}

impl Profile {
    /// Every combination of some endings, the empty one first.
    pub fn all_of(endings: &[EndingId]) -> Vec<Self> {
        let mut profiles = vec![Self::default()];
        for &ending in endings {
            let mut with_it = profiles.clone();
            for profile in &mut with_it {
                profile.seen.push(ending);
            }
            for profile in &mut profiles {
                profile.unseen.push(ending);
            }
            profiles.extend(with_it);
        }
        profiles
    }

    /// Whether a player who has seen just some endings has this profile.
    pub fn fits(&self, reached: &[EndingId]) -> bool {
        self.seen.iter().all(|ending| reached.contains(ending))
            && !self.unseen.iter().any(|ending| reached.contains(ending))
    }

    /// The condition that the player has this profile.
    pub fn condition(&self) -> Term {
        let seen = self.seen.iter().map(|&ending| Term::from(Read::Reached(ending)));
        let unseen = self
            .unseen
            .iter()
            .map(|&ending| Term::from(Read::Reached(ending)).not());
        seen.chain(unseen).fold(Term::TRUE, Term::and)
    }
}
