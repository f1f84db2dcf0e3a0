//! Makes and shrinks cities.
//!
//! Among random signals nearly every car stops at once, so signals are set along the cars' way.

use crate::direction::Direction;
use crate::grid::Grid;
use crate::problems::traffic_signal::{Car, City, START, Signal, search, solve};
use crate::tools::builtin::cases::cuts::{lower, spans};
use crate::tools::builtin::cases::generator::{Generator, Size};
use crate::tools::builtin::cases::{AnyInput, Input, Inputs, any_input};
use crate::tools::judge::compare::answer::Answer;
use crate::tools::random::Rng;
use std::collections::VecDeque;

const SIDE: Size = Size { bounds: 1..=100, unit: 1, large_above: 6 };
/// A car needs time to turn back west or north.
const TIME_LIMIT: Size = Size { bounds: 1..=100, unit: 4, large_above: 16 };

pub const GENERATOR: Generator = Generator {
    sizes: &[SIDE, TIME_LIMIT],
    items: |sizes| sizes[0] * sizes[0],
    styles: &[
        |sizes, rng| generate(sizes, Style::Branching, rng),
        |sizes, rng| generate(sizes, Style::Winding, rng),
        |sizes, rng| generate(sizes, Style::Towards(Direction::East), rng),
        |sizes, rng| generate(sizes, Style::Towards(Direction::South), rng),
        |sizes, rng| generate(sizes, Style::Flood, rng),
    ],
};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Some cars get a green light and some do not.
    Branching,
    /// One route that winds about until time runs out.
    Winding,
    /// One route that goes this way whenever it can, to reach the far edge.
    Towards(Direction),
    /// Every car gets every exit: the largest answers.
    Flood,
}

/// What the signals that play no part in a failure are set to.
const FILLER: Signal = Signal(1);

fn generate(sizes: &[usize], style: Style, rng: &mut Rng) -> AnyInput {
    let (side, time_limit) = (sizes[0], sizes[1]);
    let greens = green_lights(side, time_limit, style, rng);
    let crossings = Grid::from_fn(side, side, |at| {
        greens[at].map(|green| green.unwrap_or_else(|| Signal(rng.within(1..=12) as u8)))
    });
    any_input(City { crossings, time_limit })
}

impl Input for City {
    fn answer(&self) -> Answer {
        Answer::count(solve(self))
    }

    fn sizes(&self) -> Vec<usize> {
        vec![self.crossings.rows(), self.time_limit]
    }

    fn text(&self) -> String {
        let mut text = format!("{} {}\n", self.crossings.rows(), self.time_limit);
        for cycle in self.crossings.cells() {
            for (Signal(number), end) in cycle.iter().zip([' ', ' ', ' ', '\n']) {
                // With `write!`, the largest city would take longer than starting a program.
                text.extend((*number >= 10).then_some('1'));
                text.extend([char::from(b'0' + number % 10), end]);
            }
        }
        text
    }

    fn smaller(&self) -> Inputs<'_> {
        let cropped = lower(self.crossings.rows(), 1).map(|side| City {
            crossings: Grid::from_fn(side, side, |at| self.crossings[at]),
            ..*self
        });
        let hurried =
            lower(self.time_limit, 1).map(|time_limit| City { time_limit, ..self.clone() });
        Box::new(cropped.chain(hurried).map(any_input))
    }

    fn plainer(&self) -> Inputs<'_> {
        let cycles = self.crossings.cells();
        let signals = cycles.as_flattened();
        let varied =
            spans(signals.len()).filter(|span| signals[span.clone()].iter().any(|&s| s != FILLER));
        Box::new(varied.filter_map(|span| {
            let mut cycles = cycles.to_vec();
            cycles.as_flattened_mut()[span].fill(FILLER);
            let crossings = Grid::from_cells(self.crossings.cols(), cycles)?;
            Some(any_input(City { crossings, ..*self }))
        }))
    }

    /// The signals that let a car pass in the last step. If a failure goes away with a lower T, the
    /// fault most likely lies there.
    fn suspects(&self) -> Vec<u8> {
        let mut signals = Vec::new();
        search(self, |car| {
            let signal = self.crossings[car.pos][car.time % 4];
            if car.heading == signal.admits() && car.time + 1 == self.time_limit {
                signals.push(signal.0);
            }
        });
        signals
    }
}

/// Follows cars from the start, and sets the signals that are to let them pass.
fn green_lights(
    side: usize,
    limit: usize,
    style: Style,
    rng: &mut Rng,
) -> Grid<[Option<Signal>; 4]> {
    let mut greens = Grid::filled(side, side, [None; 4]);
    let green_share = match style {
        Style::Branching => rng.pick(&[40, 50, 60, 70, 90]),
        _ => 100,
    };
    let three_exits_share = if style == Style::Flood { 100 } else { rng.pick(&[10, 33, 33, 60]) };
    let mut cars = VecDeque::from([START]);
    while let Some(car) = if style == Style::Flood { cars.pop_front() } else { cars.pop_back() } {
        if car.time == limit && matches!(style, Style::Winding | Style::Towards(_)) {
            break;
        }
        // Only one way leads from the start, so a stop that early would waste the case.
        let is_green = rng.percent(if car.time < 2 { green_share.max(95) } else { green_share });
        // A signal at time T still matters to a solution that goes on too long.
        if car.time > limit || greens[car.pos][car.time % 4].is_some() || !is_green {
            continue;
        }
        let wanted = match style {
            Style::Towards(way) if greens.step(car.pos, way).is_some() && car.time > 0 => way,
            _ if car.time == 0 => Direction::East,
            _ => rng.pick(&[car.heading.left(), car.heading, car.heading.right()]),
        };
        let signal = signal_for(car.heading, wanted, rng.percent(three_exits_share), rng);
        greens[car.pos][car.time % 4] = Some(signal);
        // The wanted exit goes on top of the stack.
        let mut exits = signal.exits().to_vec();
        exits.sort_by_cached_key(|&exit| usize::from(exit == wanted));
        for heading in exits {
            let time = car.time + 1;
            cars.extend(greens.step(car.pos, heading).map(|pos| Car { pos, heading, time }));
        }
    }
    greens
}

/// A signal that admits `heading`, and offers `wanted` unless that is a U-turn.
fn signal_for(heading: Direction, wanted: Direction, three_exits: bool, rng: &mut Rng) -> Signal {
    let wide = (1..=4).map(Signal).find(|signal| signal.admits() == heading);
    let wide = wide.expect("signals 1 to 4 admit one heading each");
    let narrow = rng.pick(&[[4, 8], [8, 4]]).map(|family| Signal(wide.0 + family));
    let narrow = narrow.into_iter().find(|signal| signal.exits().contains(&wanted));
    narrow.filter(|_| !three_exits).unwrap_or(wide)
}
