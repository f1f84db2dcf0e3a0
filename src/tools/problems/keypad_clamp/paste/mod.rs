//! Finds the keys and the board in a paste.
//!
//! The keys are the one list of keys, and then other words may be headings or code. With no such
//! list they are the one run of bare keys, and then every other word must be a label.

mod board;
mod pieces;
mod spelling;

use crate::direction::Direction;
use crate::input::ParseError;
use crate::problems::Problem;
use crate::problems::keypad_clamp::Keypad;
use crate::tools::paste::Pasted;
use crate::tools::paste::labels::{Role, role};
use crate::tools::paste::{fault, line_of, offset_of};
use board::{BOARD, BoardFinder, Group};
use pieces::{Piece, atoms, is_number, pieces};
use spelling::{key, name, nearest, resembles_key};

/// Words that only turn a literal into a string, in lower case.
const CONVERSIONS: [&str; 8] =
    ["string", "from", "new", "std", "s", ".to_string", ".to_owned", ".into"];

impl Pasted for Keypad {
    fn from_paste(text: &str) -> Result<Self, ParseError> {
        let is_key_list = |piece| matches!(piece, Piece::Keys(_) | Piece::NoKeys(_));
        let mut reader =
            Reader { text, keys_are_bare: !pieces(text).any(is_key_list), ..Reader::default() };
        pieces(text).try_for_each(|piece| reader.piece(piece))?;
        reader.finish()
    }

    fn may_be_data(word: &str) -> bool {
        resembles_key(word)
    }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    keys_are_bare: bool,
    keys: Option<Vec<Direction>>,
    /// The last bare key, until something else follows it.
    last_key: Option<&'a str>,
    board: BoardFinder<'a>,
    /// Numbers outside brackets, read since the last word.
    loose: Vec<&'a str>,
    /// Whether this line has had a word that is neither data nor a label.
    in_prose: bool,
}

impl<'a> Reader<'a> {
    fn piece(&mut self, piece: Piece<'a>) -> Result<(), ParseError> {
        let awaits_board = self.keys.is_some() && !self.board.is_found();
        match piece {
            Piece::Keys(list) => self.key_list(list, &list[1..list.len() - 1]),
            Piece::NoKeys(list) => self.key_list(list, ""),
            Piece::Numbers(list) => self.number_list(list),
            Piece::Words(list) if awaits_board => self.number_list(list),
            Piece::Words(text) | Piece::Text(text) => {
                text.split_inclusive('\n').try_for_each(|line| self.line(line))
            }
        }
    }

    fn line(&mut self, line: &'a str) -> Result<(), ParseError> {
        let mut atoms = atoms(line).peekable();
        let mut after_label = false;
        while let Some(atom) = atoms.next() {
            if !is_number(atom) {
                after_label = self.word(atom)?;
            } else if after_label && !atoms.peek().is_some_and(|next| is_number(next)) {
                // The number in `Example 1`.
                after_label = false;
            } else if self.in_prose && line[offset_of(line, atom) + atom.len()..].starts_with('>') {
                // The number in `std::array<int, 2>`.
            } else {
                (after_label, self.last_key) = (false, None);
                self.loose.extend((self.loose.len() < 3).then_some(atom));
            }
        }
        if line.ends_with('\n') {
            // After the keys, a board may have a side on each line.
            if self.keys.is_none() || self.loose.len() > 1 {
                self.end_loose_numbers()?;
            }
            self.board.see_line_end();
            self.in_prose = false;
        }
        Ok(())
    }

    /// Tells whether the word is a label that may have a number of its own.
    fn word(&mut self, word: &'a str) -> Result<bool, ParseError> {
        if let Some(key) = key(word).filter(|_| self.keys_are_bare && !self.board.in_output()) {
            return self.bare_key(word, key).map(|()| false);
        }
        self.last_key = None;
        // In code, `self.assertEqual` is as good as `assertEqual`.
        let member = word.rsplit('.').next().filter(|_| !self.keys_are_bare);
        let role = role(member.unwrap_or(word));
        if !role.is_some_and(Role::is_side) {
            self.end_loose_numbers()?;
        }
        let keys_may_be_prose = self.in_prose && (self.keys.is_none() || self.board.in_output());
        match role {
            Some(role) => self.board.see_label(self.text, word, role)?,
            None if self.keys_are_bare && !self.board.in_output() => {
                return Err(self.not_a_key(word));
            }
            None if !resembles_key(word) => self.in_prose = true,
            None if keys_may_be_prose => {}
            None => return Err(self.stray_keys(word)),
        }
        Ok(matches!(role, Some(Role::Example | Role::Arguments | Role::Output)))
    }

    fn bare_key(&mut self, word: &'a str, key: Direction) -> Result<(), ParseError> {
        if let Some(last) = self.last_key {
            let gap = &self.text[offset_of(self.text, last)..offset_of(self.text, word)];
            if gap.matches([',', ';']).count() > 1 && !gap.contains('\n') {
                return Err(fault(self.text, gap, "a key between every two separators"));
            }
        } else {
            self.start_keys(word)?;
        }
        self.last_key = Some(word);
        self.keys.get_or_insert_default().push(key);
        Ok(())
    }

    fn key_list(&mut self, list: &'a str, inside: &'a str) -> Result<(), ParseError> {
        self.start_keys(list)?;
        let (before, rest) = self.text.split_at(offset_of(self.text, list));
        let factor = before.trim_end_matches(' ').strip_suffix('*');
        let factor = factor.filter(|n| n.trim_end_matches(' ').ends_with(char::is_alphanumeric));
        let after = rest[list.len()..].trim_start_matches(' ');
        if factor.is_some() || (after.starts_with('*') && !after.starts_with("**")) {
            return Err(fault(self.text, list, "every key written out").hint("`*` repeats it"));
        }
        let is_conversion = |atom: &&str| CONVERSIONS.iter().any(|c| atom.eq_ignore_ascii_case(c));
        let mut keys = Vec::new();
        for item in inside.trim_end().split_terminator(',') {
            let count = keys.len();
            for atom in atoms(item).filter(|atom| !(is_conversion(atom) && item.contains('"'))) {
                keys.push(key(atom).ok_or_else(|| self.not_a_key(atom))?);
            }
            if keys.len() == count {
                return Err(self.not_a_key(item.trim()));
            }
        }
        self.keys = Some(keys);
        Ok(())
    }

    fn start_keys(&mut self, start: &str) -> Result<(), ParseError> {
        if self.keys.is_some() {
            let between_keys = self.loose.first().filter(|_| !self.board.is_found());
            return Err(
                between_keys.map_or_else(|| self.stray_keys(start), |at| self.not_a_key(at))
            );
        }
        self.end_loose_numbers()?;
        self.board.see_keys();
        Ok(())
    }

    fn number_list(&mut self, list: &'a str) -> Result<(), ParseError> {
        self.end_loose_numbers()?;
        self.last_key = None;
        let mut values = Vec::new();
        for atom in atoms(list).take(5) {
            match role(atom).filter(|role| role.is_side()) {
                Some(role) => self.board.see_label(self.text, atom, role)?,
                None => values.push(atom),
            }
        }
        let has_empty_item = list.split(',').take(2).any(|item| atoms(item).next().is_none());
        let pair = values.try_into().ok().filter(|_| !has_empty_item);
        self.numbers(&Group { span: list, pair, is_list: true })
    }

    fn end_loose_numbers(&mut self) -> Result<(), ParseError> {
        let values = std::mem::take(&mut self.loose);
        let (Some(first), Some(last)) = (values.first(), values.last()) else {
            return Ok(());
        };
        let span = &self.text[offset_of(self.text, first)..offset_of(self.text, last) + last.len()];
        self.numbers(&Group { span, pair: values.try_into().ok(), is_list: false })
    }

    fn numbers(&mut self, group: &Group<'a>) -> Result<(), ParseError> {
        let may_be_heading =
            self.keys.is_none() && !self.keys_are_bare && !self.board.is_announced();
        if may_be_heading && (group.pair.is_none() || (self.in_prose && !group.is_list)) {
            return Ok(());
        }
        self.board.see_numbers(self.text, group)
    }

    fn finish(mut self) -> Result<Keypad, ParseError> {
        self.end_loose_numbers()?;
        let last_line = 1 + self.text.trim_end().matches('\n').count();
        let missing = |what| ParseError::new(last_line, what, "the end of the input");
        let keys = self.keys.ok_or_else(|| missing("a list of keys, or `[]` for none"))?;
        let sides = self.board.finish().ok_or_else(|| missing(BOARD))?;
        // The parser checks the sides, each on the line where it was found.
        let [first, second] = sides.map(|side| line_of(self.text, side));
        let [width, height] = sides.map(|side| side.strip_suffix("i32").unwrap_or(side));
        let (above, between) = ("\n".repeat(first - 1), "\n".repeat(second - first));
        let board = Keypad::parse(format!("[]{above}[{width},{between}{height}]").as_bytes())?;
        Ok(Keypad { keys, ..board })
    }

    fn not_a_key(&self, word: &str) -> ParseError {
        let error = fault(self.text, word, "a key: up, down, left or right");
        match nearest(word) {
            Some(key) => error.hint(format!("did you mean `{}`?", name(key))),
            None => error,
        }
    }

    fn stray_keys(&self, start: &str) -> ParseError {
        let error = fault(self.text, start, "all keys in one list");
        if self.board.is_found() { error.hint("is this a second case?") } else { error }
    }
}
