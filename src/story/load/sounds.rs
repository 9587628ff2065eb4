//! Music and effects, wherever they are asked for.

use super::Loader;
use crate::base::audio::Clip;
use crate::base::diagnostic::{Code, excerpt};
use crate::base::id::SoundId;
use crate::base::yaml::Node;
use crate::story::Music;

impl Loader<'_> {
    /// The `music` of a background, a map or a game.
    pub(super) fn music_at(&mut self, node: &Node) -> Option<Music> {
        node.get("music").and_then(|music| self.music(music))
    }

    pub(super) fn music(&mut self, node: &Node) -> Option<Music> {
        let is_none = node.text().is_some_and(|word| word.eq_ignore_ascii_case("none"));
        if is_none {
            Some(None)
        } else {
            self.sound(node, "a sound file's path, or `none`").map(Some)
        }
    }

    pub(super) fn sound(&mut self, node: &Node, wanted: &str) -> Option<SoundId> {
        let written = self.scalar(node, wanted)?;
        let path = self.path_inside(written, node.span)?;
        if let Some(known) = self.tables.sounds.find(&path) {
            return Some(known);
        }
        let file = self
            .bytes(&path)
            .map_or_else(|(code, message, hint)| self.fail(code, node.span, message, hint), Some)?;
        match if self.files.is_vouched_for() {
            Ok(Clip::vouched_for(file))
        } else {
            Clip::read(file)
        } {
            Ok(clip) => Some(self.tables.sounds.add(&path, clip)),
            Err(fault) => self.fail(
                Code::File,
                node.span,
                format!("`{}` {}", excerpt(written), fault.message),
                fault.hint,
            ),
        }
    }
}
