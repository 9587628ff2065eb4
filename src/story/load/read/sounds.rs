//! Music and effects, wherever they are asked for.

use super::ValueReader;
use crate::base::audio::Clip;
use crate::base::diagnostic::{Code, excerpt};
use crate::base::id::SoundId;
use crate::base::yaml::Node;
use crate::story::Music;
use crate::story::format::FormatKey;

const SILENCE: Music = None;

impl ValueReader<'_, '_> {
    /// A sound file, or `none` for silence.
    pub fn sound_or_none(&mut self, node: &Node) -> Option<Music> {
        if node.text().is_some_and(|word| word.eq_ignore_ascii_case("none")) {
            return Some(SILENCE);
        }
        let piece = self.sound(node, "a sound file's path, or `none`")?;
        Some(Some(piece))
    }

    pub fn music_at(&mut self, node: &Node, key: FormatKey) -> Option<Music> {
        self.sound_or_none(node.get(key.name)?)
    }

    /// A sound file, which is read only the first time that it is named.
    pub fn sound(&mut self, node: &Node, wanted: &str) -> Option<SoundId> {
        let written = self.report.expect_scalar(node, wanted)?;
        let path = self.path_in_folder(written, node.span)?;
        if let Some(known) = self.tables.sounds.find(&path) {
            return Some(known);
        }
        let folder = self.files.folder;
        if folder.is_vouched_for()
            && let Some(fetch) = folder.later(&path)
        {
            return Some(self.tables.sounds.add(&path, Clip::unread(fetch)));
        }
        let bytes = self.files.bytes(&path, node.span, self.report)?;
        let clip = if folder.is_vouched_for() {
            Ok(Clip::unchecked(bytes))
        } else {
            Clip::read(bytes)
        };
        match clip {
            Ok(clip) => Some(self.tables.sounds.add(&path, clip)),
            Err(fault) => {
                let message = format!("`{}` {}", excerpt(written), fault.message);
                self.report.fail(Code::File, node.span, message, fault.hint)
            }
        }
    }
}
