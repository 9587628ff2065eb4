//! The data folder in the browser's storage.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use madang::progress::Store;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The page's way to its storage and clock, in `page/shelf.js`.
    pub type Shelf;
    #[wasm_bindgen(method)]
    fn get(this: &Shelf, key: &str) -> Option<String>;
    /// Stores a text or removes one, and gives the reason if it cannot.
    #[wasm_bindgen(method)]
    fn set(this: &Shelf, key: &str, text: Option<String>) -> Option<String>;
    #[wasm_bindgen(method)]
    fn keys(this: &Shelf) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn now(this: &Shelf) -> f64;
    #[wasm_bindgen(method)]
    fn date(this: &Shelf) -> String;
}

/// One story's files.
pub struct Browser {
    shelf: Shelf,
    /// All pages of a site share one storage, and so may all pages on a disk.
    prefix: String,
    /// The changes that the browser would not keep. They last until the page is closed, so a save can still be exported.
    unkept: RefCell<BTreeMap<String, Option<String>>>,
}

impl Browser {
    pub fn new(shelf: Shelf, story: &str) -> Self {
        Self { shelf, prefix: format!("madang:{}:", serde_json::Value::from(story)), unkept: RefCell::default() }
    }

    fn get(&self, path: &str) -> Option<String> {
        self.unkept.borrow().get(path).cloned().unwrap_or_else(|| self.shelf.get(&format!("{}{path}", self.prefix)))
    }

    /// Makes changes in order. After one has failed none is stored, since it may destroy what that one was to keep.
    fn change<'a>(&self, changes: impl IntoIterator<Item = (&'a str, Option<String>)>) -> Result<(), String> {
        let (mut unkept, mut failure) = (self.unkept.borrow_mut(), None);
        for (path, text) in changes {
            failure = failure.or_else(|| self.shelf.set(&format!("{}{path}", self.prefix), text.clone()));
            if failure.is_some() {
                unkept.insert(path.to_owned(), text)
            } else {
                unkept.remove(path)
            };
        }
        failure.map_or(Ok(()), Err)
    }
}

impl Store for Browser {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(path).map(String::into_bytes))
    }

    fn write(&self, path: &str, bytes: &[u8], keep_as: Option<&str>) -> Result<(), String> {
        let kept = keep_as.and_then(|name| Some((name, Some(self.get(path)?))));
        self.change(kept.into_iter().chain([(path, Some(String::from_utf8_lossy(bytes).into_owned()))]))
    }

    fn rename(&self, path: &str, to: &str) -> Result<(), String> {
        self.change([(to, self.get(path)), (path, None)])
    }

    /// Storage has no locks. Its calls never wait, so two tabs would have to save in the same instant.
    fn lock(&self, _: &str) -> Box<dyn std::any::Any> {
        Box::new(())
    }

    fn names(&self, folder: &str) -> Vec<String> {
        let stored = self.shelf.keys().into_iter().filter_map(|key| Some(key.strip_prefix(&self.prefix)?.to_owned()));
        let paths: BTreeSet<String> = stored.chain(self.unkept.borrow().keys().cloned()).collect();
        let present = paths.iter().filter(|path| self.get(path).is_some());
        present.filter_map(|path| path.strip_prefix(folder)).map(str::to_owned).collect()
    }

    fn shown(&self, path: &str) -> String {
        path.rsplit('/').next().unwrap_or(path).to_owned()
    }

    fn clock(&self) -> (i64, String) {
        (self.shelf.now() as i64, self.shelf.date())
    }
}
