//! A persistent vector, indexed by ids: its copies share all that they have in common.
//!
//! Rollback keeps a copy of the world for every line. As a tree of small chunks, a copy costs nothing and a change
//! copies only the few chunks above it, however many variables and events the story has.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::base::id::Id;

/// How many bits of an index each level of the tree takes.
const BITS: u32 = 4;
/// The most values in a leaf, and the most children of a branch.
const WIDTH: usize = 1 << BITS;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Chunk<T> {
    Leaf(Arc<[T]>),
    Branch(Arc<[Chunk<T>]>),
}

/// One value for each id, in a table that is cheap to copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PersistentTable<I, T> {
    root: Chunk<T>,
    len: u32,
    /// How far an index is shifted to pick a child of the root.
    shift: u32,
    id: PhantomData<I>,
}

impl<I: Id, T: Clone> FromIterator<T> for PersistentTable<I, T> {
    fn from_iter<A: IntoIterator<Item = T>>(values: A) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let mut level: Vec<Chunk<T>> = values.chunks(WIDTH).map(|values| Chunk::Leaf(values.into())).collect();
        let mut shift = 0;
        while level.len() > 1 {
            level = level
                .chunks(WIDTH)
                .map(|children| Chunk::Branch(children.into()))
                .collect();
            shift += BITS;
        }
        let root = level.pop().unwrap_or_else(|| Chunk::Leaf(Arc::new([])));
        Self {
            root,
            len: values.len() as u32,
            shift,
            id: PhantomData,
        }
    }
}

impl<I: Id, T: Clone> PersistentTable<I, T> {
    /// A table of `len` default values.
    pub fn blank(len: usize) -> Self
    where
        T: Default,
    {
        std::iter::repeat_n(T::default(), len).collect()
    }

    /// Every value with its id, in order.
    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        (0..self.len as usize).map(I::at).map(|id| (id, &self[id]))
    }
}

impl<I: Id, T> Index<I> for PersistentTable<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        let mut chunk = &self.root;
        let mut shift = self.shift;
        loop {
            match chunk {
                Chunk::Leaf(values) => return &values[id.index() % WIDTH],
                Chunk::Branch(children) => chunk = &children[(id.index() >> shift) % WIDTH],
            }
            shift -= BITS;
        }
    }
}

impl<I: Id, T: Clone> IndexMut<I> for PersistentTable<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        let mut chunk = &mut self.root;
        let mut shift = self.shift;
        loop {
            match chunk {
                Chunk::Leaf(values) => return &mut Arc::make_mut(values)[id.index() % WIDTH],
                Chunk::Branch(children) => chunk = &mut Arc::make_mut(children)[(id.index() >> shift) % WIDTH],
            }
            shift -= BITS;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::id::VarId;

    #[test]
    fn a_change_reaches_one_slot_of_one_copy() {
        for len in [1, 16, 17, 256, 5000] {
            let original: PersistentTable<VarId, usize> = (0..len).collect();
            let mut copy = original.clone();
            copy[VarId::at(len - 1)] = 9999;
            assert!(original.iter().all(|(id, &value)| value == id.index()));
            let changed: Vec<_> = copy.iter().filter(|(id, value)| **value != id.index()).collect();
            assert_eq!(changed, [(VarId::at(len - 1), &9999)]);
        }
    }
}
