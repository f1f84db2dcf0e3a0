//! Checks that nothing else in a paste could change the keys or the board that were found.

use super::board::{BOARD, Sides, WIDTH_FIRST};
use super::doubts::Candidate;
use super::find::{Found, Section, Sighting, Zone};
use super::harmless::{WRITTEN_OUT, leaves_values_unchanged};
use super::spelling::not_a_key;
use super::token::Kind;
use crate::parse_error::ParseError;
use crate::problems::keypad_clamp::{Keypad, parse};
use crate::tools::paste::labels::Role;
use crate::tools::paste::{fault, line_of};

pub fn check(text: &str, found: Found) -> Result<Keypad, ParseError> {
    // An unknown word may be what led the search into its fault, so the words are checked first.
    check_tokens(text, &found)?;
    found.fault.clone().map_or(Ok(()), Err)?;

    let last_line = 1 + text.trim_end().matches('\n').count();
    let missing = |what| ParseError::new(last_line, what, "the end of the input");
    let keys = found.keys.as_ref().ok_or_else(|| missing("a list of keys, or `[]` for none"))?;
    let sides = found.board.sides().ok_or_else(|| missing(BOARD))?;
    let keypad = Keypad { keys: keys.list.clone(), ..parse_board(text, sides)? };
    Candidate { text, found: &found, keys, sides, keypad: &keypad }.settle_doubts()?;
    Ok(keypad)
}

fn check_tokens(text: &str, found: &Found) -> Result<(), ParseError> {
    let mut has_met_height = false;
    for sighting in &found.sightings {
        check_token(text, sighting, &found.variables[..sighting.variables])?;
        match sighting.statement.role(sighting.at) {
            Some(Role::Height) => has_met_height = true,
            Some(Role::Width) if has_met_height && sighting.section == Section::Input => {
                return Err(fault(text, sighting.token().text, WIDTH_FIRST));
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_token(text: &str, sighting: &Sighting, variables: &[&str]) -> Result<(), ParseError> {
    let token = sighting.token();
    match (sighting.zone, token.kind) {
        (_, Kind::MisspeltKey) | (Zone::BareInput, Kind::UnknownWord | Kind::FillerWord) => {
            Err(not_a_key(text, token.text))
        }
        (Zone::Input | Zone::BareInput, _)
            if !leaves_values_unchanged(sighting.statement, sighting.at, variables) =>
        {
            Err(fault(text, token.text, WRITTEN_OUT))
        }
        _ => Ok(()),
    }
}

/// The problem's parser checks the sides, each on the line where it was found.
fn parse_board(text: &str, sides: Sides) -> Result<Keypad, ParseError> {
    let [first, second] = sides.map(|side| line_of(text, side));
    let [width, height] = sides.map(|side| side.strip_suffix("i32").unwrap_or(side));
    let (above, between) = ("\n".repeat(first - 1), "\n".repeat(second - first));
    parse(format!("[]{above}[{width},{between}{height}]"))
}
