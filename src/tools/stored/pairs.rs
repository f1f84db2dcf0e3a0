//! Tells from their paths which files are inputs, and which are their answers.
//!
//! Two files are a pair if their paths differ only where one has an input's word and the other an
//! answer's: `1.in` and `1.ans`, or `in/3.txt` and `out/3.txt`. So are `X` and `X.a`.

use super::words::{Role, Word, with_words_changed, words_in};
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// In a [`Fit`], a word that both paths have.
const UNCHANGED: usize = usize::MAX;

/// For each input, its answers. The first is the one that counts.
pub type Pairs<'a> = HashMap<&'a Path, Vec<&'a Path>>;

/// How well an answer fits an input: the ranks of its words, sorted. The least fit is the best. So
/// `.ans` beats `.out`, and for `in/1.in`, `out/1.out` beats `in/1.out`.
type Fit = Vec<usize>;

struct Member<'a> {
    path: &'a Path,
    words: Vec<Word<'a>>,
}

pub fn among<'a>(files: &[&'a Path]) -> Pairs<'a> {
    let mut families = HashMap::<Vec<u8>, Vec<&Path>>::new();
    for file in files {
        families.entry(with_words_changed(file, &|_, _| Some("\0"))).or_default().push(file);
    }
    let mut pairs = Pairs::new();
    for family in families.values() {
        add_pairs_in(family, &mut pairs);
    }
    let mut free: HashSet<&Path> = files.iter().copied().collect();
    for answer in pairs.values().flatten() {
        free.remove(answer);
    }
    for answer in files.iter().filter(|file| has_extension(file, "a")) {
        if let Some(input) = free.get(&*answer.with_extension("")) {
            pairs.entry(input).or_default().push(answer);
        }
    }
    pairs
}

pub fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Whether two files differ only in their extensions.
pub fn lies_beside(input: &Path, answer: &Path) -> bool {
    input.with_extension("") == answer.with_extension("")
}

/// The paths of a family differ only in their words.
fn add_pairs_in<'a>(family: &[&'a Path], pairs: &mut Pairs<'a>) {
    let members: Vec<_> =
        family.iter().map(|path| Member { path, words: words_in(path) }).collect();
    let Some(place) = deciding_place(&members) else {
        return;
    };
    let (inputs, answers): (Vec<_>, Vec<_>) =
        members.iter().partition(|member| member.words[place].role == Role::Input);
    for input in &inputs {
        let mut fitting: Vec<_> = answers.iter().filter(|one| fit(input, one).is_some()).collect();
        // Beside `out/1.in`, the file `out/1.out` is the answer to that and not to `in/1.in`.
        let is_its_own = |answer: &Member| {
            let own = changed_words(input, answer);
            inputs.iter().all(|other| changed_words(other, answer) >= own)
        };
        if fitting.iter().any(|answer| is_its_own(answer)) {
            fitting.retain(|answer| is_its_own(answer));
        }
        if let Some(best) = (0..fitting.len()).min_by_key(|&at| fit(input, fitting[at])) {
            fitting.swap(0, best);
            pairs.insert(input.path, fitting.iter().map(|answer| answer.path).collect());
        }
    }
}

/// Which word tells a family's inputs from its answers: the extension if that does, and else the
/// first that does. So `in/way_out.txt` is an input, if `out/way_out.txt` is there.
fn deciding_place(family: &[Member]) -> Option<usize> {
    let words = &family[0].words;
    let tells_apart = |&place: &usize| {
        let inputs = family.iter().filter(|member| member.words[place].role == Role::Input);
        (1..family.len()).contains(&inputs.count())
    };
    let extension = words.iter().position(|word| word.is_extension);
    extension.into_iter().chain(0..words.len()).find(tells_apart)
}

fn fit(input: &Member, answer: &Member) -> Option<Fit> {
    let mut ranks = Vec::new();
    for (own, other) in input.words.iter().zip(&answer.words) {
        let rank = match (own.role, other.role) {
            _ if own.text == other.text => UNCHANGED,
            (Role::Input, Role::Answer(rank)) => rank,
            _ => return None,
        };
        ranks.insert(ranks.partition_point(|&earlier| earlier < rank), rank);
    }
    Some(ranks)
}

/// In how many words the two paths differ, or `usize::MAX` if they are no pair.
fn changed_words(input: &Member, answer: &Member) -> usize {
    let count = |ranks: Fit| ranks.iter().filter(|&&rank| rank != UNCHANGED).count();
    fit(input, answer).map_or(usize::MAX, count)
}
