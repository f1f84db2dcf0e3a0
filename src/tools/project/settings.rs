//! Finds the two files of settings in a problem's folder.

use super::role::are_alike;
use crate::tools::stored::listing::names_in;
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::portable_name;
use std::path::Path;

pub const TOLERANCE: &str = "tolerance.txt";
pub const LIMITS: &str = "limits.txt";

/// Whether this path, which starts below a problem's folder, is one of the two.
pub fn is_a_settings_file(path: &Path) -> bool {
    [TOLERANCE, LIMITS].iter().any(|name| is_named(path, name))
}

/// The text of one of them, if it is there. `Tolerance.txt` counts too, as it would on Windows.
pub fn read(folder: &Path, name: &str) -> Result<Option<String>, String> {
    let mut files = names_in(&Path::new(".").join(folder)).unwrap_or_default();
    files.retain(|file| is_named(file, name));
    let shown = |file: &Path| portable_name(folder.join(file));
    match &files[..] {
        [] => Ok(None),
        [file] if folder.join(file).is_file() => Ok(Some(decode(read_file(&folder.join(file))?))),
        [file] => Err(format!("cannot read {}: it is no ordinary file", shown(file))),
        [a, b, ..] => {
            Err(format!("{} and {} are the same setting; keep only {name}", shown(a), shown(b)))
        }
    }
}

fn is_named(path: &Path, name: &str) -> bool {
    are_alike(&path.to_string_lossy(), name)
}
