//! A story for a host whose files take time to arrive. What is needed to load it comes first, and each large picture or sound
//! is asked for when it is first used.

use std::collections::BTreeMap;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::art::ImageHeader;
use crate::base::diagnostic::Fetch;
use crate::story::{self, Bundle, Bytes, FileFault, Files, Story};

/// The file of the early part that lists the late ones. A story's own files cannot have this name.
pub(crate) const LATE_LIST: &str = "/late";
const DAMAGED: &str = "The story in this page is damaged; get a fresh copy.";

/// Gives the late file of some number, once it has arrived.
type LateFiles = Arc<dyn Fn(usize) -> Option<Vec<u8>> + Send + Sync + RefUnwindSafe>;

#[derive(Serialize, Deserialize)]
pub(crate) struct LateFile {
    pub path: String,
    /// What the loader needs of it, if it is an image.
    pub image: Option<ImageHeader>,
}

/// A story that `madang pack` has put into a host.
pub struct PackedStory(pub(super) Story);

impl PackedStory {
    /// Loads a story from the unzipped bytes of its early part. `late_file` gives the file of some number, or `None` until that
    /// has arrived. Once one that was missed arrives, the host is to call [`EmbeddedGame::resize`], which draws all anew.
    ///
    /// # Errors
    /// If it is damaged. The error is for the player to read.
    pub fn open(
        early: &[u8],
        late_file: impl Fn(usize) -> Option<Vec<u8>> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Result<Self, String> {
        let early = Bundle::from_bytes(early).ok_or(DAMAGED)?;
        let list = early.files.get(LATE_LIST).ok_or(DAMAGED)?;
        let list: Vec<LateFile> = serde_json::from_slice(list).map_err(|_| DAMAGED)?;
        let mut files = ArrivingFiles {
            early,
            late: BTreeMap::new(),
            late_file: Arc::new(late_file),
        };
        for (number, file) in list.into_iter().enumerate() {
            files.late.insert(file.path, (number, file.image));
        }
        match story::load(&files) {
            Ok(story) => Ok(Self(story)),
            Err(rejected) => Err(rejected.to_string().trim_end().to_owned()),
        }
    }

    /// The id under which its saves are kept.
    pub fn id(&self) -> &str {
        &self.0.header.id
    }
}

struct ArrivingFiles {
    early: Bundle,
    /// Each late file's number and, for an image, its header; by its path.
    late: BTreeMap<String, (usize, Option<ImageHeader>)>,
    late_file: LateFiles,
}

impl Files for ArrivingFiles {
    fn scripts(&self) -> Vec<String> {
        self.early.scripts()
    }

    fn in_lang(&self) -> Vec<String> {
        self.early.in_lang()
    }

    fn read(&self, path: &str) -> Result<Bytes, FileFault> {
        self.early.read(path)
    }

    fn shown(&self, path: &str) -> String {
        path.to_owned()
    }

    fn is_vouched_for(&self) -> bool {
        true
    }

    fn image_header(&self, path: &str) -> Option<ImageHeader> {
        let &(_, header) = self.late.get(path)?;
        header
    }

    fn fetch_again(&self, path: &str) -> Option<Fetch> {
        let &(number, _) = self.late.get(path)?;
        let late_file = self.late_file.clone();
        Some(Box::new(move || late_file(number).ok_or(FileFault::Missing)))
    }

    fn later(&self, path: &str) -> Option<Fetch> {
        self.fetch_again(path).or_else(|| self.early.later(path))
    }
}
