//! The mistakes that people make in the traffic signals.

use super::mistaken_search::{
    Marking, Rules, Where, WrongExit, fails_in_every_usual_order, predict,
};
use crate::direction::Direction;
use crate::grid::{Grid, Pos};
use crate::problems::traffic_signal::{City, Signal};
use crate::tools::builtin::cases::mistakes::{
    Catalogue, Mistakes, Model, ModelId, Predict, Prediction,
};
use crate::tools::builtin::cases::{AnyInput, any_input};
use crate::tools::builtin::trace::compass;
use std::sync::LazyLock;

pub const MISTAKES: Mistakes = Mistakes {
    models: || &CATALOGUE.models,
    patterns: &[],
    idle_answers: &[&[0], &[1]],
    other_starts,
};

static CATALOGUE: LazyLock<Catalogue<Rules>> = LazyLock::new(|| {
    let mut catalogue = Catalogue::default();
    add_common_mistakes(&mut catalogue);
    (1..=12).for_each(|signal| add_wrong_exits(&mut catalogue, Signal(signal)));
    catalogue
});

impl Predict for City {
    fn predict(&self, models: &[ModelId]) -> Prediction {
        predict(self, &CATALOGUE.rules_with(models))
    }

    fn exposes(&self, model: ModelId) -> bool {
        match CATALOGUE.rules_with(&[model]).marking {
            // With these marks, the predicted range always holds the right count, which a lucky
            // order of search would get. So the orders that people really use are tried.
            Some(marking @ (Marking::States | Marking::Headings | Marking::PassedHeadings)) => {
                fails_in_every_usual_order(self, marking)
            }
            _ => self.predict(&[model]).contradicts(&self.predict(&[])),
        }
    }
}

fn add_common_mistakes(catalogue: &mut Catalogue<Rules>) {
    let advice = "the crossings are read column by column. The lines go row by row: are two \
        indexes exchanged?";
    catalogue.add(Model::new("column-by-column", advice), |rules| rules.reads_by_column = true);

    let advice = "the cars stop at time T - 1. An arrival at time T counts: check the comparison \
        with T.";
    catalogue.add(Model::new("stops-early", advice).of_rule("time"), |rules| rules.extra_time = -1);

    let advice = "the cars drive on to time T + 1. None may leave a crossing at time T: check the \
        comparison with T.";
    catalogue.add(Model::new("stops-late", advice).of_rule("time"), |rules| rules.extra_time = 1);

    let advice = "a crossing counts only if its signal admits the car, which is the statement's \
        other reading. Most solutions, and this judge, count it on arrival.";
    for place in [Where::AfterTheStart, Where::Everywhere] {
        let model = Model::new("counts-only-admitted", advice);
        catalogue.add(model, move |rules| rules.needs_admission = place);
    }

    let advice = "the first car passes whatever the signal. It arrives heading north, and must be \
        checked too.";
    let model = Model::new("ignores-start-heading", advice).of_rule("heading");
    catalogue.add(model, |rules| rules.ignores_heading = Where::AtTheStart);

    let advice = "every car passes every signal. Compare the car's heading with the one that the \
        signal admits.";
    let model = Model::new("ignores-heading", advice).of_rule("heading");
    catalogue.add(model, |rules| rules.ignores_heading = Where::Everywhere);

    let advice = "one car's visit blocks a later car that could pass. Mark a crossing for each \
        time mod 4, and only once the heading is admitted.";
    for marking in [
        Marking::PassedCrossings,
        Marking::Crossings,
        Marking::States,
        Marking::PassedHeadings,
        Marking::Headings,
    ] {
        let model = Model::new("marks-too-early", advice);
        catalogue.add(model, move |rules| rules.marking = Some(marking));
    }
}

/// Every way to drop, add or replace one of a signal's exits.
fn add_wrong_exits(catalogue: &mut Catalogue<Rules>, signal: Signal) {
    let (offered, others): (Vec<_>, Vec<_>) =
        Direction::ALL.into_iter().partition(|exit| signal.exits().contains(exit));
    let right: Vec<_> = signal.exits().iter().copied().map(compass).collect();
    let (number, right) = (signal.0, right.join(", "));
    for lost in offered.iter().copied().map(Some).chain([None]) {
        for gained in others.iter().copied().map(Some).chain([None]) {
            let does = match (lost.map(compass), gained.map(compass)) {
                (Some(lost), Some(gained)) => format!("leads {gained} in place of {lost}"),
                (Some(lost), None) => format!("never leads {lost}"),
                (None, Some(gained)) => format!("also leads {gained}"),
                (None, None) => continue,
            };
            let advice = format!("signal {number} {does}. Its exits should be {right}.");
            let model = Model::new("wrong-exit", &advice).of_rule(&format!("signal {number}"));
            let wrong = WrongExit { signal, lost, gained };
            catalogue
                .add(Model { is_rare: true, ..model }, move |rules| rules.wrong_exits.push(wrong));
        }
    }
}

/// Whatever a car's heading, corner or phase, one of these cities lets it go.
fn other_starts() -> Vec<AnyInput> {
    let mut cities: Vec<_> =
        (1..=12).map(|signal| Grid::filled(3, 3, [Signal(signal); 4])).collect();
    // A program may count a crossing only if it admits the car, so here the next two do.
    for index in 0..4 {
        let mut crossings = cities[index].clone();
        crossings[Pos::new(0, 1)] = [Signal(1); 4];
        crossings[Pos::new(1, 0)] = [Signal(4); 4];
        cities.push(crossings);
    }
    cities.into_iter().map(|crossings| any_input(City { crossings, time_limit: 4 })).collect()
}
