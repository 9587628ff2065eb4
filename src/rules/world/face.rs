//! What a character looks like just now: one of their `faces`, or a choice from each of their `layers`.

use std::borrow::Cow;

use super::{Catalog, Character};
use crate::base::art::Art;
use crate::base::id::{ArtId, CharacterId};

/// The most layers in a portrait.
pub const MAX_LAYERS: usize = 16;
/// The most choices in a layer.
pub const MAX_CHOICES: usize = u16::MAX as usize;

/// One layer of a portrait. A character's `faces` are their only layer.
#[derive(Clone, Debug, Default)]
pub struct PortraitLayer {
    /// Its name in `layers`.
    pub name: String,
    /// Its pictures, with their names.
    pub choices: Vec<(String, ArtId)>,
}

/// A choice for some of a character's layers. The default names none, and so is their usual look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    /// For each layer, the choice counted from 1, or 0 if none is named.
    choices: [u16; MAX_LAYERS],
}

impl Face {
    /// The choice that is named for a layer.
    pub fn choice(self, layer: usize) -> Option<usize> {
        usize::from(self.choices[layer]).checked_sub(1)
    }

    /// Names a choice for a layer.
    pub fn choose(&mut self, layer: usize, choice: usize) {
        self.choices[layer] = choice as u16 + 1;
    }

    /// This face, with the layers that it does not name as they are `beneath`.
    #[must_use]
    pub fn over(mut self, beneath: Self) -> Self {
        for (own, other) in self.choices.iter_mut().zip(beneath.choices) {
            if *own == 0 {
                *own = other;
            }
        }
        self
    }
}

impl Character {
    /// The layer and the choice that have a name.
    pub fn find_choice(&self, name: &str) -> Option<(usize, usize)> {
        for (index, layer) in self.layers.iter().enumerate() {
            if let Some(choice) = layer.choices.iter().position(|(known, _)| known == name) {
                return Some((index, choice));
            }
        }
        None
    }

    /// The names of the choices in a face.
    pub fn names_in(&self, face: Face) -> impl Iterator<Item = &str> {
        let layers = self.layers.iter().enumerate();
        layers.filter_map(move |(index, layer)| {
            let (name, _) = &layer.choices[face.choice(index)?];
            Some(name.as_str())
        })
    }

    /// The face of some names. Those that the character does not have are passed over.
    pub fn face_of<'n>(&self, names: impl IntoIterator<Item = &'n String>) -> Face {
        let mut face = Face::default();
        for (layer, choice) in names.into_iter().filter_map(|name| self.find_choice(name)) {
            face.choose(layer, choice);
        }
        face
    }

    /// The pictures that make up a face, from the back to the front.
    pub fn pictures_of(&self, face: Face) -> Vec<ArtId> {
        if let Some(usual) = self.art
            && face == Face::default()
        {
            return vec![usual];
        }
        let mut pictures = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            if let Some(&(_, art)) = layer.choices.get(face.choice(index).unwrap_or(0)) {
                pictures.push(art);
            }
        }
        pictures
    }
}

impl Catalog {
    /// A character's portrait with some face, if they have any.
    pub fn portrait(&self, who: CharacterId, face: Face) -> Option<Cow<'_, Art>> {
        let pictures = self.characters[who].pictures_of(face);
        let (&back, in_front) = pictures.split_first()?;
        let mut portrait = Cow::Borrowed(&self.art[back]);
        for &overlay in in_front {
            portrait.to_mut().overlays.push(self.art[overlay].clone());
        }
        Some(portrait)
    }
}
