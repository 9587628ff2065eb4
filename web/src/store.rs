//! The data folder in the browser's local storage.
//!
//! Unlike IndexedDB, local storage answers at once. So a tab can save as it closes, and can see what another tab has
//! written just before it writes.

use madang::embed::{Store, StoreFlaw};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::packing;

#[wasm_bindgen]
extern "C" {
    /// The page's way to its storage and clock, in `page/shelf.js`.
    pub type Shelf;
    #[wasm_bindgen(method)]
    fn get(this: &Shelf, key: &str) -> Option<String>;
    /// Stores a text or removes one. If it cannot, it gives `full` or `forbidden`.
    #[wasm_bindgen(method)]
    fn set(this: &Shelf, key: &str, text: Option<String>) -> Option<String>;
    /// One of those two in the player's words.
    #[wasm_bindgen(method)]
    fn explain(this: &Shelf, refusal: &str) -> String;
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
}

impl Browser {
    /// Opens a story's files, and packs those that are still stored as plain text.
    pub fn open(shelf: Shelf, story: &str) -> Self {
        let browser = Self {
            shelf,
            prefix: format!("madang:{}:", serde_json::Value::from(story)),
        };
        for path in browser.names("") {
            if let Some(text) = browser.get(&path).filter(|stored| !packing::is_packed(stored)) {
                // Each is replaced whole or not at all, and one that stays as it is can still be read.
                _ = browser.write(&path, text.as_bytes(), None);
            }
        }
        browser
    }

    fn get(&self, path: &str) -> Option<String> {
        self.shelf.get(&format!("{}{path}", self.prefix))
    }

    fn set(&self, path: &str, stored: Option<String>) -> Result<(), StoreFlaw> {
        match self.shelf.set(&format!("{}{path}", self.prefix), stored) {
            None => Ok(()),
            Some(refusal) if refusal == "full" => Err(StoreFlaw::Full(self.shelf.explain(&refusal))),
            Some(refusal) => Err(StoreFlaw::Unwritable(self.shelf.explain(&refusal))),
        }
    }

    fn copy(&self, path: &str, to: &str) -> Result<(), StoreFlaw> {
        self.get(path).map_or(Ok(()), |stored| self.set(to, Some(stored)))
    }
}

impl Store for Browser {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(path).map(packing::unpack))
    }

    fn write(&self, path: &str, bytes: &[u8], keep_as: Option<&str>) -> Result<(), StoreFlaw> {
        let packed = packing::pack(bytes).map_err(|fault| StoreFlaw::Unwritable(fault.to_string()))?;
        if let Some(keep_as) = keep_as {
            self.copy(path, keep_as)?;
        }
        self.set(path, Some(packed))
    }

    fn rename(&self, path: &str, to: &str) -> Result<(), StoreFlaw> {
        self.copy(path, to)?;
        self.remove(path)
    }

    fn remove(&self, path: &str) -> Result<(), StoreFlaw> {
        self.set(path, None)
    }

    /// Storage has no locks. Its calls never wait, so two tabs would have to save in the same instant.
    fn lock(&self, _: &str) -> Box<dyn std::any::Any> {
        Box::new(())
    }

    fn names(&self, folder: &str) -> Vec<String> {
        let start = format!("{}{folder}", self.prefix);
        self.shelf
            .keys()
            .iter()
            .filter_map(|key| key.strip_prefix(&start))
            .map(str::to_owned)
            .collect()
    }

    fn shown(&self, path: &str) -> String {
        path.rsplit('/').next().unwrap_or(path).to_owned()
    }

    fn clock(&self) -> (i64, String) {
        (self.shelf.now() as i64, self.shelf.date())
    }
}
