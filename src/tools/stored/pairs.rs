//! Tells from their paths which files are inputs, and which are their answers.
//!
//! Two files are a pair if their paths differ only where one has an input's word and the other an
//! answer's: `1.in` and `1.ans`, or `in/3.txt` and `out/3.txt`. So are `X` and `X.a`. An answer
//! such as `X.ans` that is left over goes with `X`, `X.dat` or `X.txt`.

use super::words::{Half, Word, with_words_changed, words_in};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// In a [`Fit`], a word that both paths have.
const UNCHANGED: usize = usize::MAX;
/// In a [`Fit`], a word that the paths spell in different letter cases.
const OTHER_LETTER_CASE: usize = usize::MAX - 1;

/// For each input, its answers. The first is the one that counts.
pub type Pairs<'a> = HashMap<&'a Path, Vec<&'a Path>>;

/// Orders the answers to one input, best first. For `in/1.in`, the answer `out/1.ans` beats
/// `out/1.out`, which beats `in/1.out`. It holds the ranks of the answer's words, sorted.
type Fit = Vec<usize>;

struct Member<'a> {
    path: &'a Path,
    words: Vec<Word<'a>>,
}

pub fn among<'a>(files: &[&'a Path]) -> Pairs<'a> {
    let mut families = HashMap::<Vec<u8>, Vec<&Path>>::new();
    for file in files {
        let family = with_words_changed(&with_a_lower_case_extension(file), &|_, _| Some("\0"));
        families.entry(family).or_default().push(file);
    }
    let mut pairs = Pairs::new();
    for family in families.values() {
        add_pairs_in(family, &mut pairs);
    }
    add_pairs_by_stem(files, &mut pairs);
    pairs
}

fn with_a_lower_case_extension(file: &Path) -> PathBuf {
    match file.extension() {
        Some(extension) => file.with_extension(extension.to_ascii_lowercase()),
        None => file.into(),
    }
}

/// Finds an input for each answer that has none yet: `X` for `X.a`, and `X`, `X.dat` or `X.txt` for
/// the likes of `X.ans`.
fn add_pairs_by_stem<'a>(files: &[&'a Path], pairs: &mut Pairs<'a>) {
    let answers: HashSet<&Path> = pairs.values().flatten().copied().collect();
    let others = || files.iter().copied().filter(|file| !answers.contains(file));
    let inputs: HashMap<_, _> =
        others().map(|file| (with_a_lower_case_extension(file), file)).collect();

    // The strongest word comes first, and Polygon's `a`, which has no rank, before all.
    let mut left_over = Vec::new();
    for file in others().filter(|file| !pairs.contains_key(file)) {
        let extension = file.extension().unwrap_or_default().as_encoded_bytes();
        let rank = match Half::marked_by(extension) {
            Some(Half::Answer(rank)) => Some(rank),
            _ if has_extension(file, "a") => None,
            _ => continue,
        };
        left_over.insert(left_over.partition_point(|&(other, _)| other <= rank), (rank, file));
    }
    for (rank, answer) in left_over {
        let mut names = vec![with_a_lower_case_extension(&answer.with_extension(""))];
        if rank.is_some() {
            names.extend(["dat", "txt"].map(|extension| answer.with_extension(extension)));
        }
        if let Some(input) = names.iter().find_map(|name| inputs.get(name)) {
            pairs.entry(input).or_default().push(answer);
        }
    }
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
        members.iter().partition(|member| member.words[place].half == Half::Input);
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
        let inputs = family.iter().filter(|member| member.words[place].half == Half::Input);
        (1..family.len()).contains(&inputs.count())
    };
    let extension = words.iter().position(|word| word.is_extension);
    extension.into_iter().chain(0..words.len()).find(tells_apart)
}

fn fit(input: &Member, answer: &Member) -> Option<Fit> {
    let mut ranks = Vec::new();
    for (own, other) in input.words.iter().zip(&answer.words) {
        let rank = match (own.half, other.half) {
            _ if own.text == other.text => UNCHANGED,
            _ if own.text.eq_ignore_ascii_case(other.text) => OTHER_LETTER_CASE,
            (Half::Input, Half::Answer(rank)) => rank,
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
