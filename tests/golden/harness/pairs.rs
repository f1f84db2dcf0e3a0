//! Tells from their paths which of a problem's files are inputs, and which are their answers.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

pub enum Found<'a> {
    Pair(Pair<'a>),
    LoneInput(&'a Path),
    LoneAnswer(&'a Path),
}

pub struct Pair<'a> {
    /// What the test is called.
    pub name: PathBuf,
    pub input: &'a Path,
    /// The first counts.
    pub answers: Vec<&'a Path>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Role {
    Input,
    Answer,
}

/// The pairs, and then the files that lack their other half. Any other file is passed over.
pub fn find(files: &[PathBuf]) -> Vec<Found<'_>> {
    let mut pairs = pairs_by_extension(files);
    let goes_by_words = pairs.is_empty();
    if goes_by_words {
        pairs = pairs_by_words(files);
    }
    let mut paired = HashSet::new();
    for pair in &pairs {
        paired.insert(pair.input);
        paired.extend(&pair.answers);
    }

    let mut found: Vec<_> = pairs.into_iter().map(Found::Pair).collect();
    for file in files.iter().filter(|file| !paired.contains(file.as_path())) {
        let by_words = || Words::of(file).roles.first().copied().filter(|_| goes_by_words);
        match role_by_extension(file).or_else(by_words) {
            Some(Role::Input) => found.push(Found::LoneInput(file)),
            Some(Role::Answer) => found.push(Found::LoneAnswer(file)),
            None => {}
        }
    }
    found
}

/// `X.in` with `X.out`, or else `X.ans`.
fn pairs_by_extension(files: &[PathBuf]) -> Vec<Pair<'_>> {
    let with = |extension| files.iter().filter(move |file| has_extension(file, extension));
    let mut answers = BTreeMap::<PathBuf, Vec<&Path>>::new();
    for answer in with("out").chain(with("ans")) {
        answers.entry(answer.with_extension("")).or_default().push(answer);
    }
    let pairs = with("in").filter_map(|input| {
        let name = input.with_extension("");
        Some(Pair { answers: answers.get(&name)?.clone(), name, input })
    });
    pairs.collect()
}

fn role_by_extension(file: &Path) -> Option<Role> {
    let roles = [("in", Role::Input), ("out", Role::Answer), ("ans", Role::Answer)];
    roles.into_iter().find(|(extension, _)| has_extension(file, extension)).map(|(_, role)| role)
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// `in/1.txt` with `out/1.txt`, `x.in.1` with `x.out.1`, and `input00.txt` with `output00.txt`.
fn pairs_by_words(files: &[PathBuf]) -> Vec<Pair<'_>> {
    let mut alike = BTreeMap::<Vec<u8>, Vec<(&Path, Vec<Role>)>>::new();
    for file in files {
        let Words { rest, roles } = Words::of(file);
        alike.entry(rest).or_default().push((file, roles));
    }
    let mut pairs = Vec::new();
    for group in alike.values() {
        for (input, own) in group {
            // The answer with the most `out`s is the best. It need not have one in every place,
            // since `out/all_in_one.txt` answers `in/all_in_one.txt`.
            let answers = group.iter().filter(|(_, other)| has_out_for_in(own, other));
            let outs = |roles: &[Role]| roles.iter().filter(|&&role| role == Role::Answer).count();
            if let Some((answer, _)) = answers.max_by_key(|(_, roles)| outs(roles)) {
                pairs.push(Pair { name: input.into(), input, answers: vec![answer] });
            }
        }
    }
    pairs
}

/// Whether two paths differ, and only where the first has `in` and the second has `out`.
fn has_out_for_in(input: &[Role], answer: &[Role]) -> bool {
    input != answer && input.iter().zip(answer).all(|(first, second)| first <= second)
}

/// A path, with the words `in`, `input`, `out` and `output` taken out of it.
struct Words {
    /// The path with a zero byte in the place of each such word.
    rest: Vec<u8>,
    /// What each such word says, in order.
    roles: Vec<Role>,
}

impl Words {
    fn of(file: &Path) -> Self {
        let (mut rest, mut roles) = (Vec::new(), Vec::new());
        let bytes = file.as_os_str().as_encoded_bytes();
        for word in bytes.chunk_by(|a, b| a.is_ascii_alphabetic() && b.is_ascii_alphabetic()) {
            let role = match &word.to_ascii_lowercase()[..] {
                b"in" | b"input" => Some(Role::Input),
                b"out" | b"output" => Some(Role::Answer),
                _ => None,
            };
            rest.extend(if role.is_some() { &[0] } else { word });
            roles.extend(role);
        }
        Words { rest, roles }
    }
}
