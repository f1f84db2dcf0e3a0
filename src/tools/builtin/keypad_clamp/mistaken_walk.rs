//! The character's walk as programs with mistakes make it.

use crate::direction::Direction;
use crate::problems::keypad_clamp::Keypad;
use crate::tools::judge::compare::answer::Answer;

/// The default is the right rules.
#[derive(Default)]
pub struct Rules {
    pub limits_x_by_height: bool,
    pub limits_y_by_width: bool,
    pub flips_y: bool,
    pub clamps_only_at_end: bool,
    /// Every edge is one cell too far out.
    pub oversteps: bool,
    /// The left and the bottom edge are one cell too far out.
    pub rounds_down: bool,
    pub sticks: Option<Sticking>,
}

/// Which keys are ignored once the character is on an edge.
#[derive(Clone, Copy)]
pub enum Sticking {
    ThoseOfThatAxis,
    All,
}

/// The character's x or y, and the edges as a program sees them.
struct Axis {
    at: i64,
    low: i64,
    high: i64,
}

impl Axis {
    fn new(side: usize, rules: &Rules) -> Self {
        let high = side as i64 / 2 + i64::from(rules.oversteps);
        Axis { at: 0, low: -high - i64::from(rules.rounds_down), high }
    }

    fn is_on_an_edge(&self) -> bool {
        self.at == self.low || self.at == self.high
    }

    fn clamped(&self) -> i64 {
        self.at.clamp(self.low, self.high)
    }
}

pub fn walk(keypad: &Keypad, rules: &Rules) -> Answer {
    let Keypad { width, height, .. } = *keypad;
    let mut x = Axis::new(if rules.limits_x_by_height { height } else { width }, rules);
    let mut y = Axis::new(if rules.limits_y_by_width { width } else { height }, rules);
    let up = if rules.flips_y { -1 } else { 1 };
    for key in &keypad.keys {
        let is_on_any_edge = x.is_on_an_edge() || y.is_on_an_edge();
        let (axis, step) = match key {
            Direction::North => (&mut y, up),
            Direction::South => (&mut y, -up),
            Direction::East => (&mut x, 1),
            Direction::West => (&mut x, -1),
        };
        match rules.sticks {
            Some(Sticking::ThoseOfThatAxis) if axis.is_on_an_edge() => {}
            Some(Sticking::All) if is_on_any_edge => {}
            _ => axis.at += step,
        }
        if !rules.clamps_only_at_end {
            axis.at = axis.clamped();
        }
    }
    Answer(vec![x.clamped(), y.clamped()])
}
