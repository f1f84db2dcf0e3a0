//! Describes an input that is too long to show, by the calls of the dice that made it.

use crate::tools::explain::rolls::record::Site;
use crate::tools::solution::Program;

const MAX_SITES: usize = 12;

/// Rolls that have been shrunk one by one no longer have their shapes, so only sizes are told then.
pub fn describe(sites: &[Site], have_their_shapes: bool, generator: &Program) -> String {
    let line = |site: &Site| {
        let what = match site.is_size() {
            true => format!("size: {}", site.first_roll.count?),
            false => have_their_shapes.then(|| format!("rolls: {}", site.shape))?,
        };
        Some(format!("  {}  {what}\n", generator.place_of(site.line)))
    };
    let lines: String = sites.iter().filter_map(line).take(MAX_SITES).collect();
    if lines.is_empty() { lines } else { format!("How the generator made it:\n{lines}") }
}
