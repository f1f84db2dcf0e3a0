//! The tokens of a keypad's paste. A list of keys is one token, and so are numbers that stand
//! together.

use crate::tools::paste::labels::Role;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `["up", "left"]`.
    KeyList,
    /// `[]` or `Vec::new()`.
    EmptyList,
    /// `up left`.
    BareKeys,
    /// One number with no brackets.
    Number,
    /// `[5, 3]`, `5 3` or `5x3`.
    Pair,
    /// `(5)` or `5 3 1`.
    OtherNumbers,
    /// The brackets in `board[0]`, `String[]` and `[i32; 2]`.
    Index,
    Label(Role),
    /// A word that says nothing of the values, such as `int`, `new` or `the`.
    FillerWord,
    MisspeltKey,
    UnknownWord,
    /// Punctuation, a line end, or the number of a case.
    Mark,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A slice of the paste.
    pub text: &'a str,
    pub kind: Kind,
    /// Whether no space comes before it.
    pub is_glued: bool,
}

impl Token<'_> {
    pub fn is_value(&self) -> bool {
        use Kind::*;
        matches!(self.kind, KeyList | EmptyList | BareKeys | Number | Pair | OtherNumbers)
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic) && self.kind != Kind::BareKeys
    }

    pub fn is_numbers(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Pair | Kind::OtherNumbers)
    }

    pub fn is_any_of(&self, texts: &[&str]) -> bool {
        texts.contains(&self.text)
    }

    /// 1 for a bracket that opens, and -1 for one that closes.
    pub fn change_of_depth(&self) -> i32 {
        i32::from(self.is_any_of(&["(", "["])) - i32::from(self.is_any_of(&[")", "]"]))
    }

    /// `+` or `*=`, but not `-` or `/`, which prose has too.
    pub fn is_operator(&self) -> bool {
        self.kind == Kind::Mark
            && ("+*%^~".contains(self.text) || (self.text.len() == 2 && self.text.ends_with('=')))
    }

    pub fn role(&self) -> Option<Role> {
        if let Kind::Label(role) = self.kind { Some(role) } else { None }
    }

    pub fn is_label(&self, role: Role) -> bool {
        self.kind == Kind::Label(role)
    }

    pub fn follows_the_input(&self) -> bool {
        self.role().is_some_and(Role::follows_the_input)
    }
}
