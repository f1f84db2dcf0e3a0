//! Reads the few facts that are needed of a `Cargo.toml`. Asking Cargo would slow every command.

use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use std::path::{Path, PathBuf};

pub struct Manifest {
    /// Each table's header, as in `[[bin]]`, with its keys and their values.
    tables: Vec<(String, Vec<(String, String)>)>,
}

impl Manifest {
    /// `None` if the folder has none.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let file = Some(folder.join("Cargo.toml")).filter(|file| file.is_file())?;
        let mut tables = vec![(String::new(), Vec::new())];
        for line in decode(read_file(&file).ok()?).lines().map(str::trim) {
            if line.starts_with('[') {
                tables.push((line.split('#').next()?.replace(' ', ""), Vec::new()));
            } else if let Some((key, value)) = line.split_once('=') {
                let quoted = value.split(['"', '\'']).nth(1).unwrap_or_default();
                tables.last_mut()?.1.push((key.trim().to_string(), quoted.replace(r"\\", "/")));
            }
        }
        Some(Manifest { tables })
    }

    /// The name and the file of each `[[bin]]` that has a `path`.
    pub fn binaries(&self) -> Vec<(String, PathBuf)> {
        let named = |keys| Some((value_in(keys, "name")?.into(), value_in(keys, "path")?.into()));
        self.tables_named("[[bin]]").filter_map(named).collect()
    }

    pub fn package_name(&self) -> Option<&str> {
        self.tables_named("[package]").find_map(|keys| value_in(keys, "name"))
    }

    /// Whether the project's programs can `use gridjudge`.
    pub fn has_this_crate(&self) -> bool {
        let is_ours = |(key, _): &(String, String)| key.split('.').next() == Some("gridjudge");
        self.package_name() == Some("gridjudge")
            || self.tables_named("[dependencies.gridjudge]").next().is_some()
            || self.tables_named("[dependencies]").flatten().any(is_ours)
    }

    fn tables_named(&self, header: &str) -> impl Iterator<Item = &[(String, String)]> {
        self.tables.iter().filter(move |table| table.0 == header).map(|table| &table.1[..])
    }
}

fn value_in<'a>(keys: &'a [(String, String)], wanted: &str) -> Option<&'a str> {
    keys.iter().find(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
}
