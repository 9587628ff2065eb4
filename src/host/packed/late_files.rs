//! Choosing the files of a web page that may arrive after its game has started, and their order.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::base::art::ImageHeader;
use crate::embed::{EmbeddedGame, HostOptions, HostScreen, LATE_LIST, LateFile, PackedStory};
use crate::play::progress::Memory;
use crate::story::{self, Bundle, Bytes};

/// A smaller file comes with the story itself.
const MIN_LATE_BYTES: usize = 16 << 10;

/// A story as it goes into a page.
pub struct SplitStory {
    /// What [`PackedStory::open`] takes.
    pub early: Vec<u8>,
    /// The late files, by number: first those that the title needs, and then from the smallest up.
    pub late: Vec<Bytes>,
}

impl SplitStory {
    pub fn of(files: &Bundle) -> Result<Self, String> {
        let story = story::load(files).map_err(|rejected| rejected.to_string())?;
        let mut late = Vec::new();
        for (path, bytes) in files.files.iter().filter(|(_, bytes)| bytes.len() >= MIN_LATE_BYTES) {
            let image = ImageHeader::read(bytes).ok();
            if image.is_some() || story.sounds.find(path).is_some() {
                let path = path.clone();
                late.push(LateFile { path, image });
            }
        }
        let at_title = files_at_title(&early_part(files, &late))?;
        let urgent: Vec<String> = at_title.into_iter().map(|number| late[number].path.clone()).collect();
        late.sort_by_key(|file| (!urgent.contains(&file.path), files.files[&file.path].len()));
        Ok(Self {
            early: early_part(files, &late),
            late: late.iter().map(|file| files.files[&file.path].clone()).collect(),
        })
    }
}

fn early_part(files: &Bundle, late: &[LateFile]) -> Vec<u8> {
    let mut early = files.clone();
    for file in late {
        early.files.remove(&file.path);
    }
    early.with(LATE_LIST, serde_json::json!(late).to_string()).to_bytes()
}

/// The numbers of the late files that a game asks for at its first frame.
fn files_at_title(early: &[u8]) -> Result<BTreeSet<usize>, String> {
    let asked = Arc::new(Mutex::new(BTreeSet::new()));
    let noted = asked.clone();
    let story = PackedStory::open(early, move |number| {
        noted.lock().unwrap_or_else(PoisonError::into_inner).insert(number);
        None
    })?;
    let mut game = EmbeddedGame::new(story, Rc::new(Memory::default()), HostOptions::default());
    game.resize(HostScreen {
        width: 1280.0,
        height: 720.0,
        pixel_ratio: 1.0,
        is_touch: false,
    });
    game.frame(Duration::ZERO);
    game.sound(44_100, 1);
    let asked = asked.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(asked.clone())
}
