//! A store that fills up and fails, and that takes several steps over a change, as a browser's does.

use std::any::Any;
use std::cell::{Cell, RefCell};

use madang::play::progress::{Memory, Store, StoreFlaw};
use madang::rules::world::Dice;

pub struct FrailStore {
    pub memory: Memory,
    /// The most bytes that it holds.
    pub capacity: Cell<usize>,
    /// How often a step fails for no reason, in percent.
    pub failure_rate: Cell<i64>,
    /// How far its clock is ahead, in milliseconds.
    pub clock_error: Cell<i64>,
    dice: RefCell<Dice>,
}

impl FrailStore {
    pub fn new(seed: u64) -> Self {
        Self {
            memory: Memory::default(),
            capacity: Cell::new(usize::MAX),
            failure_rate: Cell::new(0),
            clock_error: Cell::new(0),
            dice: RefCell::new(Dice::seeded(seed)),
        }
    }

    /// The bytes that it holds.
    pub fn used(&self) -> usize {
        self.memory.files.borrow().values().map(Vec::len).sum()
    }

    /// Fails as often as `failure_rate` says.
    fn may_fail(&self) -> Result<(), StoreFlaw> {
        let fails = self.dice.borrow_mut().chance(self.failure_rate.get());
        if fails {
            Err(StoreFlaw::Unwritable("it failed".into()))
        } else {
            Ok(())
        }
    }

    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), StoreFlaw> {
        self.may_fail()?;
        let old_size = self.memory.files.borrow().get(path).map_or(0, Vec::len);
        if bytes.len() > old_size && self.used() - old_size + bytes.len() > self.capacity.get() {
            return Err(StoreFlaw::Full("it is full".into()));
        }
        self.memory.write(path, bytes, None)
    }

    fn copy(&self, path: &str, to: &str) -> Result<(), StoreFlaw> {
        match self.read(path).unwrap() {
            Some(bytes) => self.put(to, &bytes),
            None => Ok(()),
        }
    }
}

impl Store for FrailStore {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        self.memory.read(path)
    }

    fn write(&self, path: &str, bytes: &[u8], keep_as: Option<&str>) -> Result<(), StoreFlaw> {
        if let Some(keep_as) = keep_as {
            self.copy(path, keep_as)?;
        }
        self.put(path, bytes)
    }

    fn rename(&self, path: &str, to: &str) -> Result<(), StoreFlaw> {
        self.copy(path, to)?;
        self.remove(path)
    }

    fn remove(&self, path: &str) -> Result<(), StoreFlaw> {
        self.may_fail()?;
        self.memory.remove(path)
    }

    fn lock(&self, path: &str) -> Box<dyn Any> {
        self.memory.lock(path)
    }

    fn names(&self, folder: &str) -> Vec<String> {
        self.memory.names(folder)
    }

    fn shown(&self, path: &str) -> String {
        self.memory.shown(path)
    }

    fn clock(&self) -> (i64, String) {
        let (ticks, date) = self.memory.clock();
        (ticks + self.clock_error.get(), date)
    }
}
