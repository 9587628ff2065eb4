//! What is to be seen and heard: the background, the characters in front of it, and the music.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::id::{BackgroundId, CharacterId};
use crate::rules::world::Face;
use crate::story::{Music, Side};

/// A character on stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portrait {
    /// The character.
    pub who: CharacterId,
    /// The face kept between lines.
    pub face: Face,
}

/// What `show` has chosen for the characters who have `layers`. It lasts while they are off stage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wardrobe {
    /// `None` until something is chosen, so that most stories pay nothing to copy it.
    faces: Option<Arc<BTreeMap<CharacterId, Face>>>,
}

impl Wardrobe {
    /// How a character looks unless a line says otherwise.
    pub fn face(&self, who: CharacterId) -> Face {
        self.faces
            .as_ref()
            .and_then(|faces| faces.get(&who))
            .copied()
            .unwrap_or_default()
    }

    /// Changes the layers that a face names.
    pub fn change(&mut self, who: CharacterId, face: Face) {
        let changed = face.over(self.face(who));
        if changed != self.face(who) {
            Arc::make_mut(self.faces.get_or_insert_default()).insert(who, changed);
        }
    }

    /// Everybody for whom something is chosen.
    pub fn all(&self) -> impl Iterator<Item = (CharacterId, Face)> {
        self.faces
            .iter()
            .flat_map(|faces| faces.iter())
            .map(|(&who, &face)| (who, face))
    }
}

/// What is to be seen and heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stage {
    /// The place.
    pub background: Option<BackgroundId>,
    /// Who stands at each [`Side`].
    pub portraits: [Option<Portrait>; 3],
    /// Whether the map that is being walked is shown in place of the background.
    pub shows_map: bool,
    /// What is playing.
    pub music: Music,
}

impl Stage {
    /// The background, unless a map is in front of it.
    pub fn scenery(self) -> Option<BackgroundId> {
        if self.shows_map { None } else { self.background }
    }

    /// Puts a character on stage, in place of whoever stands at that side.
    pub(super) fn show(&mut self, portrait: Portrait, at: Option<Side>) {
        let side = at.unwrap_or_else(|| self.usual_side(portrait.who));
        self.hide(Some(portrait.who));
        self.portraits[side as usize] = Some(portrait);
    }

    /// Without a side, a character stays where they are, or takes the first free one of centre, left and right.
    fn usual_side(&self, who: CharacterId) -> Side {
        let side_with = |occupant: Option<CharacterId>| {
            let mut sides = [Side::Center, Side::Left, Side::Right].into_iter();
            sides.find(|&side| self.portraits[side as usize].map(|shown| shown.who) == occupant)
        };
        side_with(Some(who)).or(side_with(None)).unwrap_or(Side::Center)
    }

    /// Takes one character off the stage, or with `None` everybody.
    pub(super) fn hide(&mut self, who: Option<CharacterId>) {
        for side in &mut self.portraits {
            if who.is_none() || side.map(|shown| shown.who) == who {
                *side = None;
            }
        }
    }

    /// Changes the music to that of a background, a map or a game, if it has any.
    pub(super) fn play_if_any(&mut self, music: Option<Music>) {
        if let Some(music) = music {
            self.music = music;
        }
    }
}
