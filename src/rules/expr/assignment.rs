//! The statements of a `set` step.

use super::{Expr, Op, Read, Stat};
use crate::base::id::{CharacterId, GameFactId, VarId};

/// What a `set` statement changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A variable.
    Var(VarId),
    /// The party's gold.
    Gold,
    /// A stat of one character, or with `None` of every party member.
    Stat(Option<CharacterId>, Stat),
    /// A fact of the running game.
    Game(GameFactId),
}

impl Target {
    /// The read that returns what was set. A stat has none, since it is read with equipment added.
    pub fn read(self) -> Option<Read> {
        match self {
            Self::Var(variable) => Some(Read::Var(variable)),
            Self::Gold => Some(Read::Gold),
            Self::Game(fact) => Some(Read::Game(fact)),
            Self::Stat(..) => None,
        }
    }
}

/// One statement of a `set`, such as `trust += 1`.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// What changes.
    pub target: Target,
    /// The operator that combines the old value with the right-hand side; `None` for `=`.
    pub op: Option<Op>,
    /// The right-hand side.
    pub value: Expr,
}

impl Assignment {
    /// Builds a statement. A stat that is being set is read without equipment, so that `x = x + 1` equals `x += 1`.
    pub(super) fn new(target: Target, op: Option<Op>, mut value: Expr) -> Self {
        if let Target::Stat(who, stat) = target {
            read_without_equipment(&mut value, who, stat);
        }
        Self { target, op, value }
    }

    /// Whether the statement only adjusts the hit points that a member has, which does nothing for one who has fallen.
    pub fn spares_the_fallen(&self) -> bool {
        let Target::Stat(who, Stat::Hp) = self.target else {
            return false;
        };
        if self.op.is_some() {
            return true;
        }
        let Some(who) = who else {
            return false;
        };
        let Expr::Binary(Op::Add | Op::Subtract, operands) = &self.value else {
            return false;
        };
        operands.contains(&Expr::Read(Read::BareStat(who, Stat::Hp)))
    }
}

/// Makes `expr` read `stat` without equipment: for the character `who`, or with `None` for every character.
fn read_without_equipment(expr: &mut Expr, who: Option<CharacterId>, stat: Stat) {
    if let Expr::Read(Read::Stat(owner, read_stat)) = *expr
        && read_stat == stat
        && who.is_none_or(|who| who == owner)
    {
        *expr = Expr::Read(Read::BareStat(owner, stat));
    }
    for part in expr.parts_mut() {
        read_without_equipment(part, who, stat);
    }
}
