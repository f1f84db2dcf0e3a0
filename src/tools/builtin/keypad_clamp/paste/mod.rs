//! Finds the keys and the board in a paste, in four stages.
//!
//! | Stage | Gives | What it does |
//! |---|---|---|
//! | [`tokens()`] | tokens | Makes one token of each list, word or mark |
//! | [`statements`] | statements | Groups them by line, and cuts off results and remarks |
//! | [`find()`] | [`find::Found`] | Picks the keys and the board, and gives each token its zone |
//! | [`check()`] | the input | Refuses any token within the input that could change it |
//!
//! ```text
//! My failing case
//! String[] k = {"up", "left"};
//! solution(k, new int[]{5, 3}) == [-1, 1]
//! ```
//!
//! Here `{"up", "left"}` is one token, a list of keys, and `{5, 3}` and `[-1, 1]` are pairs. Line 3
//! is two statements: the call's arguments, and `== [-1, 1]`. The search takes line 1 for prose,
//! `k` for the variable that holds the keys, and the first pair for the board; `==` starts the output.
//! The check then finds `k`, `new`, `int` and `[]` harmless. It would refuse `k[1:]` or
//! `sorted(k)`.

mod board;
mod check;
mod doubts;
mod find;
mod harmless;
mod keys;
mod lists;
mod order;
mod pieces;
mod preamble;
mod spelling;
mod statement;
mod token;
mod tokens;

use crate::parse_error::ParseError;
use crate::problems::keypad_clamp::{Keypad, parse};
use crate::tools::paste::labels::{is_filler_word, words};
use crate::tools::paste::{Bare, Pasted};
use crate::tools::text::counted;
use check::check;
use find::find;
use spelling::resembles_key;
use statement::statements;
use token::{Kind, Token};
use tokens::tokens;

impl Pasted for Keypad {
    fn parse(text: &[u8]) -> Result<Self, ParseError> {
        parse(text)
    }

    fn from_paste(Bare(text): &Bare) -> Result<Self, ParseError> {
        let tokens = tokens(text)?;
        let statements = statements(&tokens);
        let found = find(text, &statements);
        check(text, found)
    }

    /// A solution's own code names the keys one by one, and may have an empty list or a pair. So in
    /// a program, only a list of keys is data.
    fn has_data(text: &str) -> bool {
        let is_program =
            ["solution", "return"].iter().all(|&sign| words(text).any(|word| word == sign));
        let is_data = |token: &Token| match token.kind {
            Kind::KeyList => !is_program || is_written_out(token.text),
            Kind::EmptyList | Kind::BareKeys | Kind::MisspeltKey | Kind::Pair => !is_program,
            _ => false,
        };
        tokens(text).map_or(true, |tokens| tokens.iter().any(is_data))
    }

    fn summary(&self) -> String {
        let keys = counted(self.keys.len(), "key");
        format!("{keys}, and a board {} wide and {} high", self.width, self.height)
    }
}

/// `["up"]` is, but not the brackets of `count("up")` or of `(key == "up", 1)`.
fn is_written_out(list: &str) -> bool {
    let is_one_argument = list.starts_with('(') && !list.contains(',');
    !is_one_argument && words(list).find(|word| !is_filler_word(word)).is_some_and(resembles_key)
}
