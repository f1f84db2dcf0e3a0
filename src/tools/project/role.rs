//! What a program may do for a problem besides solving it.

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Checker,
    Generator,
    Brute,
}

impl Role {
    /// The end of such a program's name, as in `maze-checker`.
    pub fn suffix(self) -> &'static str {
        match self {
            Role::Checker => "checker",
            Role::Generator => "generator",
            Role::Brute => "brute",
        }
    }

    /// What a message calls it.
    pub fn noun(self) -> &'static str {
        if self == Role::Brute { "brute force" } else { self.suffix() }
    }

    /// Splits `maze-checker` into `maze` and its role. `maze_checker` and `MazeChecker` count too:
    /// if those were passed over, outputs would be compared without the checker.
    pub fn in_name(name: &str) -> Option<(&str, Role)> {
        [Role::Checker, Role::Generator, Role::Brute].into_iter().find_map(|role| {
            let (start, end) =
                name.split_at_checked(name.len().checked_sub(role.suffix().len())?)?;
            let problem = start.strip_suffix(['-', '_', '.', ' ']).unwrap_or(start);
            end.eq_ignore_ascii_case(role.suffix()).then_some((problem, role))
        })
    }
}

/// Whether two names differ at most in their letter case and their separators.
pub fn are_alike(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.replace(['-', '_', '.', ' '], "").to_lowercase();
    letters(a) == letters(b)
}
