//! A data folder that lasts only as long as the program, for games whose saves nobody wants.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{Store, StoreFlaw};

/// A data folder in memory.
#[derive(Debug, Default)]
pub struct Memory {
    /// Its files, by name.
    pub files: RefCell<BTreeMap<String, Vec<u8>>>,
    /// The time, which advances by one whenever it is read.
    ticks: Cell<i64>,
}

impl Store for Memory {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.files.borrow().get(path).cloned())
    }

    fn write(&self, path: &str, bytes: &[u8], keep_as: Option<&str>) -> Result<(), StoreFlaw> {
        let mut files = self.files.borrow_mut();
        let old = files.insert(path.to_owned(), bytes.to_vec());
        if let Some(keep_as) = keep_as
            && let Some(old) = old
        {
            files.insert(keep_as.to_owned(), old);
        }
        Ok(())
    }

    fn rename(&self, path: &str, to: &str) -> Result<(), StoreFlaw> {
        let mut files = self.files.borrow_mut();
        if let Some(bytes) = files.remove(path) {
            files.insert(to.to_owned(), bytes);
        }
        Ok(())
    }

    fn remove(&self, path: &str) -> Result<(), StoreFlaw> {
        self.files.borrow_mut().remove(path);
        Ok(())
    }

    fn lock(&self, _: &str) -> Box<dyn std::any::Any> {
        Box::new(())
    }

    fn names(&self, folder: &str) -> Vec<String> {
        self.files
            .borrow()
            .keys()
            .filter_map(|path| path.strip_prefix(folder))
            .map(str::to_owned)
            .collect()
    }

    fn shown(&self, path: &str) -> String {
        path.to_owned()
    }

    fn clock(&self) -> (i64, String) {
        let now = self.ticks.get();
        self.ticks.set(now + 1);
        (now, "2000-01-01 00:00".into())
    }
}
