//! Draws the crossings with their times of first arrival, and lists the arrivals by time.

use crate::grid::{Grid, Pos};
use crate::problems::traffic_signal::{Car, City, Fate, Signal, run};
use crate::tools::drawing::{Room, Steps, compass, crop_note, picture};
use crate::tools::problems::Trace;

const LEGEND: &str = "0 1 2 time of first arrival   x a signal stops a car here   . never reached";

#[derive(Default)]
struct Mark {
    first_arrival: Option<usize>,
    stops_a_car: bool,
}

impl Trace for City {
    fn trace(&self, room: Room) -> String {
        let side = self.crossings.rows();
        let (rows, cols) = (side.min(room.rows), side.min(room.cols));
        let mut marks = Grid::from_fn(rows, cols, |_| Mark::default());
        let mut steps = Steps::new(room);
        run(self, |car, signal, fate| {
            steps.push(car.time, (car, signal, fate));
            if car.pos.row < rows && car.pos.col < cols {
                let mark = &mut marks[car.pos];
                mark.first_arrival = Some(mark.first_arrival.unwrap_or(car.time).min(car.time));
                mark.stops_a_car |= fate == Fate::Stopped;
            }
        });
        let picture = picture(LEGEND, 0..rows, 0..cols, |row, col| {
            let mark = &marks[Pos { row, col }];
            let stop = if mark.stops_a_car { "x" } else { "" };
            mark.first_arrival.map_or(".".to_string(), |time| format!("{time}{stop}"))
        });
        let note = crop_note(rows.min(cols) < side, format_args!("{side} x {side} city"));
        format!("{picture}{note}\n{}", steps.list("time", |event| describe(self, event)))
    }
}

fn describe(city: &City, &(car, signal, fate): &(Car, Signal, Fate)) -> String {
    let Signal(number) = signal;
    let outcome = match fate {
        Fate::Passes => {
            let open = signal.exits().filter(|&exit| city.crossings.step(car.pos, exit).is_some());
            match open.map(compass).collect::<Vec<_>>().join(", ") {
                exits if exits.is_empty() => format!("signal {number} only leads off the grid"),
                exits => format!("signal {number} sends it {exits}"),
            }
        }
        Fate::Stopped => format!("signal {number} stops it (admits {})", compass(signal.admits())),
        Fate::OutOfTime => "time is up".to_string(),
        Fate::BackAtStart => "from here it only repeats the start".to_string(),
    };
    let Pos { row, col } = car.pos;
    format!("a car reaches ({row}, {col}) heading {}; {outcome}", compass(car.heading))
}
