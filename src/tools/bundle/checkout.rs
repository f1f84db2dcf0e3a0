//! A checkout of this crate, whose sources count in place of those in an installed `gridjudge`.
//!
//! Otherwise an edited helper would pass `cargo test`, and the old one would be submitted.

use crate::tools::stored::has_extension;
use crate::tools::stored::listing::{folder_around, names_in};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::path_name;
use crate::tools::tokens::{Syntax, tokens};
use std::path::{Path, PathBuf};

pub struct Checkout {
    src: PathBuf,
}

impl Checkout {
    /// The checkout that holds this file, or else the current folder.
    pub fn around(file: &Path) -> Option<Self> {
        let marks = ["Cargo.toml", "src/grid/mod.rs", "src/tools/bundle/helpers.rs"];
        let root = folder_around(file, &|root| marks.iter().all(|mark| root.join(mark).is_file()));
        root.map(|root| Checkout { src: root.join("src") })
    }

    pub fn has(&self, path: &str) -> bool {
        self.src.join(path).is_file()
    }

    /// The paths of the Rust files in a folder. Like all paths here, they start below `src`.
    pub fn rust_files_in(&self, folder: &str) -> Vec<String> {
        let names = names_in(&self.src.join(folder)).unwrap_or_default().into_iter();
        let files = names.filter(|name| has_extension(name, "rs"));
        files.map(|name| format!("{folder}/{}", name.display())).collect()
    }

    /// A file's code. One that is left in the middle of an edit cannot be cut into items.
    pub fn read(&self, path: &str) -> Result<String, String> {
        let code = decode(read_file(&self.src.join(path))?).replace("\r\n", "\n");
        let mut open = Vec::new();
        let is_balanced = tokens(&code, Syntax::Rust).iter().all(|token| match token.text {
            "(" | "[" | "{" => {
                open.push(token.text);
                true
            }
            ")" => open.pop() == Some("("),
            "]" => open.pop() == Some("["),
            "}" => open.pop() == Some("{"),
            _ => true,
        });
        match is_balanced && open.is_empty() {
            true => Ok(code),
            false => Err(format!("the brackets in `src/{}` do not match", path_name(path))),
        }
    }
}
