//! The faces that a line or a `show` names.

use std::ops::Range;

use super::ValueReader;
use crate::base::diagnostic::{Code, Span, did_you_mean, excerpt};
use crate::base::id::CharacterId;
use crate::base::yaml::Node;
use crate::rules::world::Face;
use crate::story::Symbol;

/// A plain comma, and those that East Asian input methods type.
const COMMAS: [char; 3] = [',', '，', '、'];

/// Some names of faces with commas between them, as they are written.
pub struct FaceNames<'t> {
    /// The text that they are part of.
    pub text: &'t str,
    /// Their bytes in that text.
    pub range: Range<usize>,
    /// Where that text is written.
    pub span: Span,
    /// Where a fault in them is reported.
    pub blamed: Span,
}

impl ValueReader<'_, '_> {
    /// The face that is the value of `node`: one name, or a list of them.
    pub fn face_named(&mut self, node: &Node, who: CharacterId) -> Face {
        let mut face = Face::default();
        for item in node.items() {
            if let Some(text) = self.report.expect_scalar(item, "the name of a face") {
                let names = FaceNames {
                    text,
                    range: 0..text.len(),
                    span: item.span,
                    blamed: item.span,
                };
                self.add_to_face(&mut face, who, &names);
            }
        }
        face
    }

    /// Adds the choices that some names stand for to a face.
    pub fn add_to_face(&mut self, face: &mut Face, who: CharacterId, names: &FaceNames) {
        let written = &names.text[names.range.clone()];
        // A name may have a comma in it.
        if self.tables.catalog.characters[who].find_choice(written).is_some() {
            return self.add_choice(face, who, names, names.range.clone());
        }
        let mut start = names.range.start;
        for part in written.split_inclusive(COMMAS) {
            let name = part.trim_end_matches(COMMAS).trim();
            let name_start = start + part.len() - part.trim_start().len();
            self.add_choice(face, who, names, name_start..name_start + name.len());
            start += part.len();
        }
        if written.is_empty() {
            self.add_choice(face, who, names, names.range.clone());
        }
    }

    fn add_choice(&mut self, face: &mut Face, who: CharacterId, names: &FaceNames, range: Range<usize>) {
        let name = &names.text[range.clone()];
        let characters = &self.tables.catalog.characters;
        let character = &characters[who];
        let Some((index, choice)) = character.find_choice(name) else {
            let known = character.layers.iter().flat_map(|layer| &layer.choices);
            let advice = if character.is_layered {
                "add it to one of that character's `layers`"
            } else {
                "add it to that character's `faces`"
            };
            let hint = did_you_mean(name, known.map(|(known, _)| known.as_str()), advice);
            let message = format!("`{}` has no face `{}`", characters.name(who), excerpt(name));
            return self.report.fault(Code::UnknownName, names.blamed, message, hint);
        };
        let layer = &character.layers[index];
        let (_, art) = layer.choices[choice];
        self.report
            .note_use_within(Symbol::Face(art), names.span, names.text, range);
        if let Some(earlier) = face.choice(index)
            && earlier != choice
        {
            let (earlier, _) = &layer.choices[earlier];
            let message = format!(
                "`{earlier}` and `{name}` are both in `{}`, of which only one shows",
                layer.name
            );
            return self
                .report
                .fault(Code::Duplicate, names.blamed, message, "name one of them");
        }
        face.choose(index, choice);
    }
}
