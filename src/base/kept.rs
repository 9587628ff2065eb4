//! Small values that are kept for as long as the program runs, so that what names them can be copied about without a
//! lifetime. A story that is reloaded with the same ones adds nothing.

use std::any::{Any, TypeId};
use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

/// The one lasting copy of a value.
pub fn kept<T: Eq + Hash + Send + Sync + 'static>(value: T) -> &'static T {
    static SETS: Mutex<BTreeMap<TypeId, Box<dyn Any + Send>>> = Mutex::new(BTreeMap::new());
    let mut sets = SETS.lock().unwrap_or_else(PoisonError::into_inner);
    let set = sets
        .entry(TypeId::of::<T>())
        .or_insert_with(|| Box::new(HashSet::<&'static T>::new()));
    let set = set.downcast_mut::<HashSet<&'static T>>();
    let kept = set
        .as_ref()
        .and_then(|set| set.get(&value).copied())
        .unwrap_or_else(|| Box::leak(Box::new(value)));
    set.map(|set| set.insert(kept));
    kept
}

/// The same for a name.
pub fn kept_name(name: &str) -> &'static str {
    kept(name.to_owned())
}
