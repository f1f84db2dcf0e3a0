//! The checks that need the whole input. Each looks for a second way to read the paste.

use super::board::{BOARD, Sides, WIDTH_FIRST};
use super::find::{Found, Keys, Section, Sighting, Zone};
use super::harmless::WRITTEN_OUT;
use super::order::gives_height_first;
use super::pieces::numbers;
use super::token::{Kind, Token};
use crate::direction::Direction;
use crate::parse_error::ParseError;
use crate::problems::keypad_clamp::{Keypad, solve};
use crate::tools::paste::labels::{Role, is_filler_word};
use crate::tools::paste::{fault, offset_of};

/// An input, with all that it was read from.
pub struct Candidate<'a> {
    pub text: &'a str,
    pub found: &'a Found<'a>,
    pub keys: &'a Keys<'a>,
    pub sides: Sides<'a>,
    pub keypad: &'a Keypad,
}

impl Candidate<'_> {
    pub fn settle_doubts(&self) -> Result<(), ParseError> {
        let (sightings, refuse) =
            (&self.found.sightings, |piece, what| fault(self.text, piece, what));
        if self.keys.may_be_an_answer && sightings.iter().any(is_skipped_word) {
            let hint = "if there are none, write `keyinput = []`";
            return Err(refuse(self.keys.text, "a list of keys").hint(hint));
        }
        if self.found.board.may_be_a_result && self.can_reach_its_own_sides() {
            let hint = "this could be a result: write `board =` before the board";
            return Err(refuse(self.sides[0], BOARD).hint(hint));
        }
        let mut skipped = self.found.skipped_numbers.iter().map(|&index| &sightings[index]);
        let count = skipped.find(|number| !self.is_explained(number));
        if let Some(change) =
            count.or_else(|| sightings.iter().find(|one| self.replaces_a_value(one)))
        {
            return Err(refuse(change.token().text, WRITTEN_OUT));
        }
        match sightings.iter().find(|one| may_swap_the_sides(one)) {
            Some(word) if self.depends_on_the_order_of_sides() => {
                Err(refuse(word.token().text, WIDTH_FIRST))
            }
            _ => Ok(()),
        }
    }

    /// Whether the keys could lead to `[width, height]` on a larger board.
    fn can_reach_its_own_sides(&self) -> bool {
        let Keypad { keys, width, height } = self.keypad;
        let presses = |wanted| keys.iter().filter(|&&key| key == wanted).count();
        presses(Direction::East) >= *width && presses(Direction::North) >= *height
    }

    fn depends_on_the_order_of_sides(&self) -> bool {
        let Keypad { width, height, .. } = *self.keypad;
        solve(self.keypad) != solve(&Keypad { width: height, height: width, ..self.keypad.clone() })
    }

    /// A number in front of the keys could repeat them, as in `List(3) { "left" }`. It does not if
    /// it numbers the case, is a value of its own, or says how many keys there are.
    fn is_explained(&self, number: &Sighting) -> bool {
        let count = self.keypad.keys.len().to_string();
        numbers_the_case(number)
            || is_a_value_of_its_own(number)
            || numbers(number.token().text).eq([&*count])
    }

    /// Whether a variable gets another value below the input. `keys = list(keys)` gives it none,
    /// and neither does the board said once more.
    fn replaces_a_value(&self, name: &Sighting) -> bool {
        let (statement, token) = (name.statement, name.token());
        let is_below = |piece| offset_of(self.text, token.text) > offset_of(self.text, piece);
        let is_known =
            name.zone == Zone::Name && token.is_any_of(&self.found.variables[..name.variables]);
        if !is_known || !is_below(self.keys.text) || !is_below(self.sides[1]) {
            return false;
        }
        let Some(sign) = (name.at..statement.0.len()).find(|&at| statement.0[at].text == "=")
        else {
            return false;
        };
        let same_sides = match statement.role(sign - 1) {
            Some(Role::Width) => &self.sides[..1],
            Some(Role::Height) => &self.sides[1..],
            _ => &self.sides[..],
        };
        let restates = |value: &Token| {
            value.text == token.text
                || (value.is_numbers() && numbers(value.text).eq(same_sides.iter().copied()))
        };
        !statement.0[sign..].iter().any(restates)
    }
}

/// In `moves = "UUL"; path = []`, the real keys are among the words that were skipped.
fn is_skipped_word(one: &Sighting) -> bool {
    (one.zone, one.section, one.token().kind) == (Zone::Prose, Section::Input, Kind::UnknownWord)
}

/// As in `1. ["up"]` and `Test(2) ["up"]`: it stands before any code has begun.
fn numbers_the_case(number: &Sighting) -> bool {
    let (before, from) = number.statement.0.split_at(number.at);
    let begins_code = |token: &Token| token.text == "=" || (token.text == "(" && token.is_glued);
    let is_in_code = number.statement.is_arguments() || before.iter().any(begins_code);
    let follows_the_keys_label = matches!(before, [.., label, colon] if label.is_label(Role::Arguments) && colon.text == ":");
    // `List<String>(3)` and `(1..3).map`.
    let follows_a_type =
        before.last().is_some_and(|last| is_filler_word(last.text) || last.text == ">");
    let has_a_method = from.get(1).is_some_and(|next| next.text == ".");
    let is_a_call = from[0].text.starts_with('(') && (follows_a_type || has_a_method);
    !is_in_code && !follows_the_keys_label && !is_a_call
}

/// As in `id=1, keys=["up"]`, and in `check(1, ["up"], [5, 3])`, where it stands beside the board.
fn is_a_value_of_its_own(number: &Sighting) -> bool {
    let (before, from) = number.statement.0.split_at(number.at);
    let has_a_name = before.last().is_some_and(|last| last.is_any_of(&["=", ":"]));
    let mut depth = 0;
    let mut in_the_same_brackets = from.iter().map_while(|token| {
        depth += token.change_of_depth();
        (depth >= 0).then_some(token)
    });
    let ends_with_a_comma = from.get(1).is_some_and(|next| next.text == ",");
    ends_with_a_comma && (has_a_name || in_the_same_brackets.any(|token| token.kind == Kind::Pair))
}

/// Labels such as `height` are not meant here, since their order has been checked already.
fn may_swap_the_sides(word: &Sighting) -> bool {
    word.section == Section::Input
        && word.token().kind == Kind::UnknownWord
        && gives_height_first(word.token().text, word.zone == Zone::Name)
}
