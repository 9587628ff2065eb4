//! A table whose copies share all that they have in common.
//!
//! Rollback keeps a copy of the world for every line. As a tree of small chunks, a copy costs nothing and a change
//! copies only the few chunks above it, however many variables and events the story has.

use std::marker::PhantomData;
use std::sync::Arc;

use crate::base::id::Id;

const BITS: u32 = 4;
const WIDTH: usize = 1 << BITS;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node<T> {
    Leaf(Arc<[T]>),
    Branch(Arc<[Node<T>]>),
}

/// One value for each id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slots<I, T> {
    root: Node<T>,
    len: u32,
    /// How far an index is shifted to pick a child of the root.
    shift: u32,
    id: PhantomData<I>,
}

impl<I: Id, T: Clone> FromIterator<T> for Slots<I, T> {
    fn from_iter<A: IntoIterator<Item = T>>(values: A) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let mut level: Vec<Node<T>> = values.chunks(WIDTH).map(|chunk| Node::Leaf(chunk.into())).collect();
        let mut shift = 0;
        while level.len() > 1 {
            level = level.chunks(WIDTH).map(|chunk| Node::Branch(chunk.into())).collect();
            shift += BITS;
        }
        let root = level.pop().unwrap_or_else(|| Node::Leaf(Arc::new([])));
        Self {
            root,
            len: values.len() as u32,
            shift,
            id: PhantomData,
        }
    }
}

impl<I: Id, T: Clone> Slots<I, T> {
    /// `len` slots that hold the default value.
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

impl<I: Id, T> std::ops::Index<I> for Slots<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        let (mut node, mut shift) = (&self.root, self.shift);
        loop {
            match node {
                Node::Leaf(values) => return &values[id.index() % WIDTH],
                Node::Branch(children) => node = &children[(id.index() >> shift) % WIDTH],
            }
            shift -= BITS;
        }
    }
}

impl<I: Id, T: Clone> std::ops::IndexMut<I> for Slots<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        let (mut node, mut shift) = (&mut self.root, self.shift);
        loop {
            match node {
                Node::Leaf(values) => return &mut Arc::make_mut(values)[id.index() % WIDTH],
                Node::Branch(children) => node = &mut Arc::make_mut(children)[(id.index() >> shift) % WIDTH],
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
            let original: Slots<VarId, usize> = (0..len).collect();
            let mut copy = original.clone();
            copy[VarId::at(len - 1)] = 9999;
            assert!(original.iter().all(|(id, &value)| value == id.index()));
            let changed: Vec<_> = copy.iter().filter(|(id, value)| **value != id.index()).collect();
            assert_eq!(changed, [(VarId::at(len - 1), &9999)]);
        }
    }
}
