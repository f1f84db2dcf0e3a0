//! Kattis's `problem.yaml`, and the settings of its groups of cases.

use super::yaml::Value;
use super::{ByGroup, Flag, Package, SettingsFile};
use crate::tools::project::limits::{Kind, MIB};
use crate::tools::solution::is_source_file;
use crate::tools::stored::a_few_of;
use crate::tools::text::portable_name;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

/// The older format has the first of each, and the newer one the second.
const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const GROUP_KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];

/// `files` are all that lie among the problem's cases.
pub fn read(file: &SettingsFile, files: &[PathBuf]) -> Result<Package, String> {
    let (yaml, top) = (&Value::of_a_file(&file.text), &file.path.with_file_name(""));
    let mut is_custom = false;
    for value in ["validation", "type"].iter().filter_map(|key| yaml.get(key)) {
        // In some packages it is a map, as in `interactive: true`.
        let words = value.items().join(" ").replace(": false", "=false");
        let has = |word| words.split([' ', ':', '{']).any(|found| found == word);
        if has("interactive") || has("multi-pass") {
            return Err(file.refusal_of_an_interactive_problem(value.line));
        }
        is_custom |= has("custom");
    }

    let mut package = Package { flags: Some(flags(file, files)?), ..Package::default() };
    for (key, kind, unit) in [("time_limit", Kind::Time, 1.0), ("memory", Kind::Memory, MIB)] {
        if let Some(value) = yaml.get("limits").and_then(|limits| limits.get(key)).or(yaml.get(key))
        {
            let limit = file.limit(value.line, &value.items().join(" "), kind, unit)?;
            package.limits = package.limits.or(limit);
        }
    }
    let (newer, older) = (&top.join("output_validator"), &top.join("output_validators"));
    let folder = if newer.is_dir() { Some(newer) } else { is_custom.then_some(older) };
    package.checker = folder.map(|folder| one_source_in(folder, files));
    Ok(package)
}

fn one_source_in(folder: &Path, files: &[PathBuf]) -> Result<PathBuf, String> {
    let mut sources = files.to_vec();
    sources.retain(|file| file.starts_with(folder) && is_source_file(file));
    // The format lets a validator in Python have modules beside a file of this name.
    let is_the_start = |file: &&PathBuf| file.ends_with("__main__.py") || file.ends_with("main.py");
    match (&sources[..], sources.iter().find(is_the_start)) {
        ([only], _) | (_, Some(only)) => Ok(only.clone()),
        ([], _) => Err(format!("{} holds no source in our languages", portable_name(folder))),
        _ => Err(format!("it could be any of {}", a_few_of(&sources))),
    }
}

/// Each group has the flags of `problem.yaml`, and then those of the nearest group that sets any.
fn flags(file: &SettingsFile, files: &[PathBuf]) -> Result<ByGroup<Vec<Flag>>, String> {
    let data = file.path.with_file_name("data");
    let common = flags_in(file, "validator_flags").unwrap_or_default();
    let mut groups = Vec::new();
    let sets_a_group = |path: &&PathBuf| GROUP_FILES.iter().any(|name| path.ends_with(name));
    for path in files.iter().filter(|path| path.starts_with(&data)).filter(sets_a_group) {
        let group = &SettingsFile::read(path)?;
        let own = GROUP_KEYS.iter().find_map(|key| flags_in(group, key));
        groups.extend(own.map(|own| (path.with_file_name(""), [common.clone(), own].concat())));
    }
    groups.sort_by_key(|(folder, _)| Reverse(folder.components().count()));
    groups.push((data.clone(), common));
    let by_group = ByGroup { groups, otherwise: Vec::new() };
    Ok(ByGroup { otherwise: by_group.of(Some(&data.join("secret"))).clone(), ..by_group })
}

fn flags_in(file: &SettingsFile, key: &str) -> Option<Vec<Flag>> {
    let value = Value::of_a_file(&file.text).get(key)?;
    let flag = |text| Flag { text, place: file.place_of(value.line) };
    Some(value.items().into_iter().map(flag).collect())
}
