//! Checks that nothing else in a paste could change the keys or the board that were found.

use super::board::{BOARD, Sides, WIDTH_FIRST};
use super::find::{Found, Keys, Section, Sighting, Zone};
use super::harmless::is_harmless;
use super::spelling::not_a_key;
use super::token::Kind;
use crate::direction::Direction;
use crate::input::ParseError;
use crate::problems::keypad_clamp::{Keypad, parse};
use crate::tools::paste::labels::Role;
use crate::tools::paste::{fault, line_of};

/// Of several faults, the error is the first in the text.
pub fn check(text: &str, found: Found) -> Result<Keypad, ParseError> {
    let Found { keys, board, variables, sightings, fault: stopped_at } = found;
    let mut has_met_height = false;
    for sighting in &sightings {
        check_token(text, sighting, &variables[..sighting.variables])?;
        match sighting.statement.role(sighting.at) {
            Some(Role::Height) => has_met_height = true,
            Some(Role::Width) if has_met_height && sighting.section == Section::Input => {
                return Err(fault(text, sighting.token().text, WIDTH_FIRST));
            }
            _ => {}
        }
    }
    stopped_at.map_or(Ok(()), Err)?;

    let last_line = 1 + text.trim_end().matches('\n').count();
    let missing = |what| ParseError::new(last_line, what, "the end of the input");
    let keys = keys.ok_or_else(|| missing("a list of keys, or `[]` for none"))?;
    check_keys_are_no_answer(text, &keys, &sightings)?;
    let sides = board.sides().ok_or_else(|| missing(BOARD))?;
    let keypad = Keypad { keys: keys.list, ..parse_board(text, sides)? };
    if board.may_be_a_result && can_reach_its_own_sides(&keypad) {
        let hint = "this could be a result: write `board =` before the board";
        return Err(fault(text, sides[0], BOARD).hint(hint));
    }
    Ok(keypad)
}

fn check_token(text: &str, sighting: &Sighting, variables: &[&str]) -> Result<(), ParseError> {
    let token = sighting.token();
    match (sighting.zone, token.kind) {
        (_, Kind::MisspeltKey) | (Zone::BareInput, Kind::UnknownWord | Kind::HarmlessWord) => {
            Err(not_a_key(text, token.text))
        }
        (Zone::Input | Zone::BareInput, _)
            if !is_harmless(sighting.statement, sighting.at, variables) =>
        {
            Err(fault(text, token.text, "only the keys and the board, written out"))
        }
        _ => Ok(()),
    }
}

/// In `moves = "UUL"; path = []`, the real keys are among the words that were skipped.
fn check_keys_are_no_answer(
    text: &str,
    keys: &Keys,
    sightings: &[Sighting],
) -> Result<(), ParseError> {
    let is_skipped_word = |one: &Sighting| {
        (one.zone, one.section, one.token().kind)
            == (Zone::Prose, Section::Input, Kind::UnknownWord)
    };
    match keys.may_be_an_answer {
        Some(list) if sightings.iter().any(is_skipped_word) => {
            Err(fault(text, list, "a list of keys")
                .hint("if there are none, write `keyinput = []`"))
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

/// Whether the keys could lead to `[width, height]` on a larger board.
fn can_reach_its_own_sides(keypad: &Keypad) -> bool {
    let presses = |wanted| keypad.keys.iter().filter(|&&key| key == wanted).count();
    presses(Direction::East) >= keypad.width && presses(Direction::North) >= keypad.height
}
