//! Type inference for variables that have no declared type, such as the values that a script passes to a text.
//!
//! Every typing rule of the language says that two things have the same type, or that one thing has a given type. So
//! the variables and the three types are the elements of a union-find structure, and each rule joins two of its sets.
//! The one exception is that `+` takes no flags. Inference reports nothing: parsing with the inferred types finds
//! that fault, and any clash.

use super::parse::parse_unchecked;
use super::{Expr, Op, Read, Scope, Type};
use crate::base::id::{Id, VarId};

/// The first elements of the union-find structure. The variables follow them.
const TYPES: [Type; 3] = [Type::Number, Type::Flag, Type::Text];

/// What some expressions imply about the types of their variables.
pub(crate) struct TypeInference {
    /// Each element's parent in its set. A set's root is its lowest element, which is a type if the set has one.
    parents: Vec<usize>,
}

impl TypeInference {
    /// Starts with nothing known about `variable_count` variables, whose ids count from 0.
    pub fn new(variable_count: usize) -> Self {
        Self {
            parents: (0..TYPES.len() + variable_count).collect(),
        }
    }

    /// Learns from the expression `source`, which must be of the `wanted` type if one is given.
    ///
    /// The types that `scope` gives its variables are ignored, and so is an expression that does not parse.
    pub fn learn_from(&mut self, source: &str, scope: &dyn Scope, wanted: Option<Type>) {
        let Ok(expr) = parse_unchecked(source, scope) else {
            return;
        };
        let element = self.constrain(&expr);
        if let Some(wanted) = wanted {
            self.unify(element, type_element(wanted));
        }
    }

    /// The inferred type of `variable`. One that nothing decides is a number, which suits both `+` and `==`.
    pub fn type_of(&mut self, variable: VarId) -> Type {
        let root = self.root(variable_element(variable));
        TYPES.get(root).copied().unwrap_or(Type::Number)
    }

    /// Applies the typing rules to `expr`, and returns an element that has its type.
    fn constrain(&mut self, expr: &Expr) -> usize {
        match expr {
            Expr::Value(value) => type_element(value.kind()),
            Expr::Read(Read::Var(variable)) => variable_element(*variable),
            Expr::Read(Read::Cheated | Read::InParty(_) | Read::Reached(_)) => type_element(Type::Flag),
            Expr::Read(Read::Quest(_)) => type_element(Type::Text),
            Expr::Read(_) => type_element(Type::Number),
            Expr::Not(operand) => self.require(operand, Type::Flag),
            Expr::If(operands) => {
                let [condition, then, otherwise] = &**operands;
                self.require(condition, Type::Flag);
                self.require_alike(then, otherwise)
            }
            Expr::Binary(op, operands) => {
                let [left, right] = &**operands;
                let operand = self.require_alike(left, right);
                match op {
                    Op::Equal | Op::Unequal | Op::Add => {}
                    Op::And | Op::Or => self.unify(operand, type_element(Type::Flag)),
                    _ => self.unify(operand, type_element(Type::Number)),
                }
                if op.compares() {
                    type_element(Type::Flag)
                } else {
                    operand
                }
            }
        }
    }

    fn require(&mut self, expr: &Expr, wanted: Type) -> usize {
        let element = self.constrain(expr);
        self.unify(element, type_element(wanted));
        element
    }

    fn require_alike(&mut self, left: &Expr, right: &Expr) -> usize {
        let left = self.constrain(left);
        let right = self.constrain(right);
        self.unify(left, right);
        left
    }

    fn unify(&mut self, one: usize, other: usize) {
        let one = self.root(one);
        let other = self.root(other);
        self.parents[one.max(other)] = one.min(other);
    }

    /// The root of the set that holds `element`. The path to it is halved on the way, which keeps later walks short.
    fn root(&mut self, mut element: usize) -> usize {
        while self.parents[element] != element {
            let grandparent = self.parents[self.parents[element]];
            self.parents[element] = grandparent;
            element = grandparent;
        }
        element
    }
}

/// The position of `kind` in [`TYPES`].
fn type_element(kind: Type) -> usize {
    match kind {
        Type::Number => 0,
        Type::Flag => 1,
        Type::Text => 2,
    }
}

fn variable_element(variable: VarId) -> usize {
    TYPES.len() + variable.index()
}
