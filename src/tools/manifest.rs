//! Reads the few facts that are needed of a `Cargo.toml`. Asking Cargo would slow every command.

use super::text::encoding::decode;
use super::text::load::read_file;
use super::tokens::{Kind, Syntax, Token, tokens};
use std::iter::Peekable;
use std::path::{Path, PathBuf};

pub struct Manifest {
    pub folder: PathBuf,
    /// Each value after its whole key, as in `dependencies`, `mine`, `path`. A table has an empty
    /// value, and a list one entry for each item.
    entries: Vec<(Vec<String>, String)>,
}

type Tokens<'a> = Peekable<std::vec::IntoIter<Token<'a>>>;

impl Manifest {
    /// `None` if the folder has none.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let file = Some(folder.join("Cargo.toml")).filter(|file| file.is_file())?;
        Some(Manifest::parse(folder, &decode(read_file(&file).ok()?)))
    }

    fn parse(folder: &Path, text: &str) -> Self {
        let mut manifest = Manifest { folder: folder.into(), entries: Vec::new() };
        // TOML writes its comments and its strings as Python does.
        let rest = &mut tokens(text, Syntax::Python).into_iter().peekable();
        let mut table = Vec::new();
        while rest.peek().is_some() {
            if rest.next_if(|token| token.text == "[").is_none() {
                manifest.read_entry(&table, rest);
                continue;
            }
            let is_one_of_many = rest.next_if(|token| token.text == "[").is_some();
            table = key_up_to("]", rest);
            // Each `[[bin]]` gets a key of its own.
            if is_one_of_many && rest.next().is_some() {
                table.push(manifest.entries.len().to_string());
            }
            manifest.entries.push((table.clone(), String::new()));
        }
        manifest
    }

    fn read_entry(&mut self, table: &[String], rest: &mut Tokens) {
        let key = &[table, &key_up_to("=", rest)].concat();
        let mut open_lists = 0;
        while let Some(token) = rest.next() {
            match token.text {
                "[" => open_lists += 1,
                "]" => open_lists -= 1,
                "," => {}
                "{" => {
                    while rest.peek().is_some() && rest.next_if(|it| it.text == "}").is_none() {
                        self.read_entry(key, rest);
                        rest.next_if(|token| token.text == ",");
                    }
                }
                _ => {
                    self.entries.push((key.clone(), unquoted(token).replace(r"\\", "/")));
                    // The rest of a number such as `1.5`.
                    let goes_on =
                        |next: &Token| next.line == token.line && !",]}".contains(next.text);
                    while rest.next_if(goes_on).is_some() {}
                }
            }
            if open_lists <= 0 {
                break;
            }
        }
    }

    /// The value at this key, or the items of its list.
    pub fn values(&self, key: &[&str]) -> Vec<&str> {
        let at_the_key = self.entries.iter().filter(|(own, _)| own.iter().eq(key));
        at_the_key.map(|(_, value)| value.as_str()).collect()
    }

    pub fn value(&self, key: &[&str]) -> Option<&str> {
        self.values(key).first().copied()
    }

    /// The keys of a table.
    pub fn keys_in(&self, table: &[&str]) -> Vec<&str> {
        let mut keys = Vec::new();
        for (key, _) in self.entries.iter().filter(|(key, _)| key.len() > table.len()) {
            if key[..table.len()] == *table && !keys.contains(&key[table.len()].as_str()) {
                keys.push(key[table.len()].as_str());
            }
        }
        keys
    }

    /// The name and the file of each `[[bin]]` that has a `path`.
    pub fn binaries(&self) -> Vec<(String, PathBuf)> {
        let of = |number, key| self.value(&["bin", number, key]);
        let named = |number| Some((of(number, "name")?.into(), of(number, "path")?.into()));
        self.keys_in(&["bin"]).into_iter().filter_map(named).collect()
    }

    pub fn package_name(&self) -> Option<&str> {
        self.value(&["package", "name"])
    }

    /// Whether it has a workspace, and no package of its own.
    pub fn is_virtual(&self) -> bool {
        self.keys_in(&[]).contains(&"workspace") && self.package_name().is_none()
    }

    /// Whether the project's programs can `use gridjudge`.
    pub fn has_this_crate(&self) -> bool {
        self.package_name() == Some("gridjudge")
            || self.keys_in(&["dependencies"]).contains(&"gridjudge")
    }
}

/// The parts of a key such as `dependencies.my-lib`. The token that ends it is taken too.
fn key_up_to(end: &str, rest: &mut Tokens) -> Vec<String> {
    let mut parts = vec![String::new()];
    for token in rest.take_while(|token| token.text != end) {
        match (token.text, parts.last_mut()) {
            (".", _) | (_, None) => parts.push(String::new()),
            (_, Some(last)) => *last += unquoted(token),
        }
    }
    parts
}

fn unquoted(token: Token<'_>) -> &str {
    if token.kind == Kind::Literal { token.text.trim_matches(['"', '\'']) } else { token.text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_found_in_each_form_of_a_table() {
        for text in [
            "[dependencies]\nmy-lib = { path = '../a', features = [\"x\", 'y'] } # path = 'b'",
            "[dependencies]\nmy-lib.path = \"../a\"\nmy-lib.features = [\n'x', # x\n'y',\n]",
            "[package]\nn = 1.5\nabout = \"\"\"\n[a]\n\"\"\"\n[dependencies.\"my-lib\"]\n\
             features = ['x', 'y']\npath = '../a'",
        ] {
            let manifest = Manifest::parse(Path::new(""), text);
            assert_eq!(manifest.keys_in(&["dependencies"]), ["my-lib"], "{text}");
            assert_eq!(manifest.value(&["dependencies", "my-lib", "path"]), Some("../a"));
            assert_eq!(manifest.values(&["dependencies", "my-lib", "features"]), ["x", "y"]);
        }
    }
}
