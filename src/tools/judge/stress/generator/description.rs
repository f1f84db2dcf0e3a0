//! Describes an input that is too long to show, by the calls of the dice that made it.

use crate::tools::explain::rolls::record::Site;
use crate::tools::solution::Program;

const MAX_SITES: usize = 12;
/// Each [`Shape`](crate::dice::shapes::Shape) by its name, and in words.
const SHAPES: [(&str, &str); 8] = [
    ("Low", "always low"),
    ("High", "always high"),
    ("Rising", "rising"),
    ("Falling", "falling"),
    ("Ends", "a mix of the ends"),
    ("NearZero", "near zero"),
    ("NearTheLast", "near the last roll"),
    ("Even", "even"),
];

/// Rolls that have been shrunk one by one no longer have their shapes, so only sizes are told then.
pub fn describe(sites: &[Site], have_their_shapes: bool, generator: &Program) -> String {
    let line = |site: &Site| {
        let what = match SHAPES.iter().find(|(name, _)| *name == site.shape) {
            Some((_, words)) => have_their_shapes.then(|| format!("rolls: {words}"))?,
            None => format!("size: {}", site.first_roll.count?),
        };
        Some(format!("  {}  {what}\n", generator.place_of(site.line)))
    };
    let lines: String = sites.iter().filter_map(line).take(MAX_SITES).collect();
    if lines.is_empty() { lines } else { format!("How the generator made it:\n{lines}") }
}
