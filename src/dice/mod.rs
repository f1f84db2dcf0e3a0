//! Random choices for a generator of inputs, which `gridjudge stress` can replay and shrink.

pub(crate) mod roller;
mod whole_numbers;

use roller::Roller;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Mutex;
use whole_numbers::integers;

/// The random choices of a generator: a program that prints one input of a problem.
///
/// When `gridjudge stress` finds an input on which a program fails, it lowers and deletes the rolls
/// that made it, and runs the generator on them again. So a generator that takes all its choices
/// from the dice gets small counter-examples, each of them an input that it could have printed.
///
/// Some seeds roll evenly. Others favour the ends of a range, so that tiny sizes, ties and extremes
/// come up. So these are no dice for a simulation that needs fair ones.
///
/// ```
/// use gridjudge::{Dice, Grid};
///
/// let mut dice = Dice::for_generator();
/// let (rows, cols) = (dice.roll(1..=20), dice.roll(1..=20));
/// let maze = Grid::from_fn(rows, cols, |_| dice.pick(&['.', '.', '#']));
/// println!("{rows} {cols}\n{}", maze.joined(""));
/// # assert!((1..=400).contains(&maze.cells().len()));
/// ```
pub struct Dice {
    /// The source of rolls that all of a program's dice share. The first roll sets it up.
    pub(crate) roller: &'static Mutex<Option<Roller>>,
}

impl Dice {
    /// Dice that are seeded by the program's first argument, or else afresh.
    ///
    /// So `cargo run --bin maze-generator 7` always prints the same input. All the dice of one
    /// program take their rolls from one sequence, so a second call does not repeat the first.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let mut dice = Dice::for_generator();
    /// assert_eq!(dice.roll(7..=7), 7);
    /// ```
    pub fn for_generator() -> Self {
        static SHARED: Mutex<Option<Roller>> = Mutex::new(None);
        Dice { roller: &SHARED }
    }

    /// A whole number of this range, of any integer type, in O(1). It shrinks toward the low end.
    ///
    /// An empty range panics, and names your line.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let mut dice = Dice::for_generator();
    /// let height: i64 = dice.roll(-1_000_000_000_000..=1_000_000_000_000);
    /// assert!(height.abs() <= 1_000_000_000_000);
    /// ```
    #[track_caller]
    pub fn roll<T: integers::Integer>(&mut self, range: RangeInclusive<T>) -> T {
        if range.is_empty() {
            panic!("cannot roll in the empty range {:?}", range);
        }
        let (low, high) = (range.start().bits(), range.end().bits());
        let mut roller = self.roller.lock().unwrap();
        let roller = roller.get_or_insert_with(Roller::of_this_program);
        T::of_bits(low.wrapping_add(roller.next_distance(low, high.wrapping_sub(low))))
    }

    /// A clone of one of the items, in O(1). It shrinks toward the first.
    ///
    /// An item that is listed twice comes up more often. An empty list panics, and names your line.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let key = Dice::for_generator().pick(&["up", "down"]);
    /// assert!(key == "up" || key == "down");
    /// ```
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        if items.is_empty() {
            panic!("cannot pick from an empty list");
        }
        items[self.roll(0..=items.len() - 1)].clone()
    }

    /// Puts the items in any order, in O(items). It shrinks toward the order that they had, since
    /// each item changes places with itself or a later one.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let mut cards = [1, 2, 3, 4];
    /// Dice::for_generator().shuffle(&mut cards);
    /// cards.sort();
    /// assert_eq!(cards, [1, 2, 3, 4]);
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            items.swap(place, self.roll(place..=items.len() - 1));
        }
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Dice")
    }
}
