//! Animates changes of hit points. The rules report none: a change is noticed by comparing one frame with the last.

use std::time::Duration;

use crate::base::id::EnemyId;
use crate::base::text::{Style, theme};
use crate::rules::games::battle::{Battle, Fighter};
use crate::rules::world::Presenter;
use crate::screen::widgets::Paint;

/// How long a change shows.
const ANIMATION_TIME: Duration = Duration::from_millis(700);

/// A fighter's last change of hit points.
#[derive(Clone)]
struct HitAnimation {
    fighter: Fighter,
    /// What a foe is. One that turns into another counts as a new fighter, whose hit points have not changed.
    enemy: Option<EnemyId>,
    from_hp: i64,
    to_hp: i64,
    start: Duration,
}

/// The latest change of each fighter.
#[derive(Clone, Default)]
pub struct HitAnimations(Vec<HitAnimation>);

impl HitAnimations {
    /// Cuts short all that is showing.
    pub fn finish(&mut self) {
        for animation in &mut self.0 {
            animation.from_hp = animation.to_hp;
        }
    }

    /// Notices any change in a fighter's hit points, and returns how the fighter looks in this frame.
    pub fn frame(&mut self, game: &Battle, fighter: &Fighter, presenter: Presenter, paint: &mut Paint) -> HitFrame {
        let hp = if game.was_down_at_end(fighter) {
            0
        } else {
            game.hp(fighter, presenter)
        };
        let enemy = match fighter {
            Fighter::Foe(index) => Some(game.foes()[*index].enemy),
            Fighter::Member(_) => None,
        };
        let is_of_fighter = |animation: &&mut HitAnimation| animation.fighter == *fighter && animation.enemy == enemy;
        let Some(animation) = self.0.iter_mut().find(is_of_fighter) else {
            self.0.retain(|animation| animation.fighter != *fighter);
            self.0.push(HitAnimation {
                fighter: fighter.clone(),
                enemy,
                from_hp: hp,
                to_hp: hp,
                start: paint.now,
            });
            return HitFrame::at_rest(hp);
        };
        if animation.to_hp != hp {
            animation.from_hp = animation.to_hp;
            animation.to_hp = hp;
            animation.start = paint.now;
        }
        animation.frame(paint)
    }
}

impl HitAnimation {
    fn frame(&self, paint: &mut Paint) -> HitFrame {
        let change = self.to_hp - self.from_hp;
        if change == 0 || paint.reduces_motion {
            return HitFrame::at_rest(self.to_hp);
        }
        let Some(percent) = paint.animate(self.start, ANIMATION_TIME) else {
            return HitFrame::at_rest(self.to_hp);
        };
        // The bar drains in the first half of the time.
        let drained_percent = i64::from(2 * percent).min(100);
        HitFrame {
            shown_hp: self.from_hp + change * drained_percent / 100,
            change: Some(change),
            percent,
        }
    }
}

/// A change of hit points as one frame shows it.
#[derive(Clone, Copy)]
pub struct HitFrame {
    /// The hit points that the bar has drained to.
    pub shown_hp: i64,
    /// The change, while its number shows.
    pub change: Option<i64>,
    /// How far along the animation is.
    pub percent: i32,
}

impl HitFrame {
    fn at_rest(hp: i64) -> Self {
        Self {
            shown_hp: hp,
            change: None,
            percent: 100,
        }
    }

    fn is_damage(self) -> bool {
        self.change.is_some_and(|change| change < 0)
    }

    pub fn flashes(self) -> bool {
        self.is_damage() && self.percent < 20
    }

    /// The columns by which the hit has knocked its target to the right.
    pub fn shake(self) -> i32 {
        if !self.is_damage() {
            return 0;
        }
        match self.percent {
            0..10 | 20..30 => 1,
            10..20 | 30..40 => -1,
            _ => 0,
        }
    }

    /// The signed number to show, with its style.
    pub fn label(self) -> Option<(String, Style)> {
        let change = self.change?;
        let style = if self.is_damage() { theme::BAD } else { theme::GOOD };
        Some((format!("{change:+}"), style.bold()))
    }
}
