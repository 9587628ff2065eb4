//! Tables whose rows are reached by a typed [`Id`].

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::marker::PhantomData;
use std::ops::{Deref, Index, IndexMut};
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use super::{Id, unified};
use crate::base::diagnostic::Speller;

/// Rows that only their own kind of id can reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Rows<I, T>(Vec<T>, PhantomData<I>);

impl<I, T> Default for Rows<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I: Id, T> Rows<I, T> {
    /// Adds a row at the end, and gives its id.
    pub fn push(&mut self, row: T) -> I {
        self.0.push(row);
        I::at(self.0.len() - 1)
    }

    /// How many rows there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every id, in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + use<I, T> {
        (0..self.0.len()).map(I::at)
    }

    /// Every row with its id, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, row)| (I::at(index), row))
    }
}

impl<I, T> FromIterator<T> for Rows<I, T> {
    fn from_iter<A: IntoIterator<Item = T>>(rows: A) -> Self {
        Self(rows.into_iter().collect(), PhantomData)
    }
}

impl<I: Id, T> Index<I> for Rows<I, T> {
    type Output = T;
    fn index(&self, id: I) -> &T {
        &self.0[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Rows<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index()]
    }
}

/// Rows that also have the names their author gave them.
#[derive(Clone, Debug)]
pub struct Named<I, T> {
    rows: Rows<I, T>,
    /// The name of each row, with its ideographs [`unified`].
    names: Vec<Arc<str>>,
    by_name: HashMap<Arc<str>, I>,
    /// The names that rows had before they were renamed. Only stored data is read by these.
    by_former_name: BTreeMap<Arc<str>, I>,
    /// The speller for these names, which is made at the first misspelling.
    speller: OnceLock<Speller>,
}

impl<I, T> Default for Named<I, T> {
    fn default() -> Self {
        Self {
            rows: Rows::default(),
            names: Vec::new(),
            by_name: HashMap::default(),
            by_former_name: BTreeMap::new(),
            speller: OnceLock::new(),
        }
    }
}

impl<I: Id, T> Named<I, T> {
    /// Adds a row under a name that is not yet taken.
    pub fn add(&mut self, name: &str, row: T) -> I {
        let id = self.rows.push(row);
        let name = Arc::<str>::from(unified(name));
        self.names.push(name.clone());
        self.by_name.insert(name, id);
        self.speller = OnceLock::new();
        id
    }

    /// The row of that name.
    pub fn find(&self, name: &str) -> Option<I> {
        self.by_name
            .get(name)
            .or_else(|| self.by_name.get(&*unified(name)))
            .copied()
    }

    /// Notes a name that a row used to have.
    pub fn add_former_name(&mut self, id: I, former: &str) {
        self.by_former_name.insert(unified(former).into(), id);
    }

    /// The row that a save or a profile means by a name: the one that has it, or else the one that had it.
    pub fn find_stored(&self, name: &str) -> Option<I> {
        self.find(name)
            .or_else(|| self.by_former_name.get(&*unified(name)).copied())
    }

    /// Brings a name from a save up to date. One that no row has or had stays as it is.
    pub fn update_name(&self, name: &mut String) {
        if let Some(id) = self.find_stored(name) {
            self.name(id).clone_into(name);
        }
    }

    /// A row's name, and then those that it used to have.
    pub fn all_names(&self, id: I) -> impl Iterator<Item = &str> {
        let former = self.by_former_name.iter().filter(move |(_, row)| **row == id);
        iter::once(self.name(id)).chain(former.map(|(name, _)| &**name))
    }

    /// Whether some stored names include a row's, present or former.
    pub fn is_among(&self, id: I, stored: &BTreeSet<String>) -> bool {
        self.all_names(id).any(|name| stored.contains(name))
    }

    /// The name that `typed` most likely misspells.
    pub fn nearest(&self, typed: &str) -> Option<&str> {
        let speller = self.speller.get_or_init(|| Speller::of(self.names()));
        let index = speller.nearest(typed)?;
        Some(&self.names[index])
    }

    /// The name of a row.
    pub fn name(&self, id: I) -> &str {
        &self.names[id.index()]
    }

    /// Every name, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.names.iter().map(|name| &**name)
    }
}

impl<I, T> Deref for Named<I, T> {
    type Target = Rows<I, T>;
    fn deref(&self) -> &Self::Target {
        &self.rows
    }
}

impl<I: Id, T> Index<I> for Named<I, T> {
    type Output = T;
    fn index(&self, id: I) -> &T {
        &self.rows[id]
    }
}

impl<I: Id, T> IndexMut<I> for Named<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.rows[id]
    }
}
