//! Draws the crossings with their times of first arrival, and lists the arrivals by time.

use crate::grid::{Grid, Pos};
use crate::problems::traffic_signal::{Car, City, search};
use crate::tools::builtin::trace::Trace;
use crate::tools::builtin::trace::{Extent, Steps, compass, crop_note, picture};

const LEGEND: &str = "0 1 2 time of first arrival   x a signal stops a car here   . never reached";

#[derive(Clone, Default)]
struct Mark {
    first_arrival: Option<usize>,
    stops_a_car: bool,
}

impl Trace for City {
    fn trace(&self, extent: Extent) -> String {
        let side = self.crossings.rows();
        let (rows, cols) = (side.min(extent.rows), side.min(extent.cols));
        let mut marks = Grid::filled(rows, cols, Mark::default());
        let mut steps = Steps::new(extent);
        search(self, |car| {
            steps.push(car.time, car);
            if marks.get(car.pos).is_some() {
                let mark = &mut marks[car.pos];
                mark.first_arrival = Some(mark.first_arrival.unwrap_or(car.time).min(car.time));
                mark.stops_a_car |= car.time < self.time_limit
                    && car.heading != self.crossings[car.pos][car.time % 4].admits();
            }
        });
        let picture = picture(LEGEND, 0..rows, 0..cols, |row, col| {
            let mark = &marks[Pos::new(row, col)];
            let stop = if mark.stops_a_car { "x" } else { "" };
            mark.first_arrival.map_or(".".to_string(), |time| format!("{time}{stop}"))
        });
        let note = crop_note(rows.min(cols) < side, format_args!("{side} x {side} city"));
        format!("{picture}{note}\n{}", steps.list("time", |&car| describe(self, car)))
    }
}

fn describe(city: &City, car: Car) -> String {
    let signal = city.crossings[car.pos][car.time % 4];
    let number = signal.0;
    let exits = signal.exits().iter().filter(|&&exit| city.crossings.step(car.pos, exit).is_some());
    let exits: Vec<_> = exits.copied().map(compass).collect();
    let outcome = if car.time == city.time_limit {
        "time is up".to_string()
    } else if car.heading != signal.admits() {
        format!("signal {number} stops it (admits {})", compass(signal.admits()))
    } else if exits.is_empty() {
        format!("signal {number} only leads off the grid")
    } else {
        format!("signal {number} sends it {}", exits.join(", "))
    };
    let Pos { row, col } = car.pos;
    format!("a car reaches ({row}, {col}) heading {}; {outcome}", compass(car.heading))
}
