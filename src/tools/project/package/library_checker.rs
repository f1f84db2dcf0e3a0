//! Library Checker's `info.toml`.

use super::{Package, SettingsFile};
use crate::tools::project::limits::Kind;

pub fn read(file: &SettingsFile) -> Result<Package, String> {
    let mut package =
        Package { checker: Some(file.checker_at("checker.cpp")), ..Package::default() };
    let numbered = file.text.lines().zip(1..);
    // Below the header of a table, the keys are that table's.
    for (text, line) in numbered.take_while(|(text, _)| !text.trim_start().starts_with('[')) {
        if let Some((key, value)) = text.split('#').next().and_then(|text| text.split_once('='))
            && key.trim().trim_matches(['"', '\'']) == "timelimit"
        {
            package.limits =
                file.limit(line, value.trim().trim_matches(['"', '\'']), Kind::Time, 1.0)?;
        }
    }
    Ok(package)
}
