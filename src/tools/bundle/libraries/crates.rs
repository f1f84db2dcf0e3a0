//! Finds the crates that only this machine has: a project's own library, and its path dependencies.

use crate::tools::bundle::program::CRATE;
use crate::tools::manifest::Manifest;
use crate::tools::stored::listing::folder_around;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Each is a name by which code knows a crate, and that crate's index.
pub type Names = Vec<(String, usize)>;

#[derive(Default)]
pub struct LocalCrates {
    /// The first is the program's own package, whether it has a library or not.
    pub all: Vec<LocalCrate>,
    pub of_the_program: Names,
}

pub struct LocalCrate {
    pub manifest: Manifest,
    /// Those that Cargo would turn on.
    pub features: BTreeSet<String>,
    pub dependencies: Names,
    /// The key of each of those in its manifest.
    keys: Vec<String>,
}

/// The folder of the nearest `Cargo.toml` above this file, or else above the current folder.
pub fn project_around(file: &Path) -> Option<PathBuf> {
    folder_around(file, &|folder| folder.join("Cargo.toml").is_file())
}

impl LocalCrates {
    pub fn around(file: &Path) -> Self {
        let mut crates = LocalCrates::default();
        if let Some(own) = project_around(file).and_then(|folder| crates.add(&folder)) {
            crates.turn_on(own, "default");
            let package = &crates.all[own];
            crates.of_the_program = package.dependencies.clone();
            let has_a_library = package.root_file().is_file() && package.name() != CRATE;
            crates.of_the_program.extend(has_a_library.then(|| (package.name(), own)));
        }
        crates
    }

    /// Adds the crate in this folder and all that it depends on, and gives its index.
    fn add(&mut self, folder: &Path) -> Option<usize> {
        let folder = &folder_around(folder, &|_| true).filter(|_| folder.is_dir())?;
        if let Some(known) = self.all.iter().position(|it| it.manifest.folder == *folder) {
            return Some(known);
        }
        let manifest = Manifest::in_folder(folder)?;
        let listed = path_dependencies(&manifest);
        let index = self.all.len();
        let (features, dependencies, keys) = Default::default();
        self.all.push(LocalCrate { manifest, features, dependencies, keys });
        // The helpers go in by a way of their own.
        for dependency in listed.into_iter().filter(|it| it.key != CRATE) {
            let Some(other) = self.add(&dependency.folder) else { continue };
            dependency.features.iter().for_each(|feature| self.turn_on(other, feature));
            let name = match dependency.is_renamed {
                true => dependency.key.replace('-', "_"),
                false => self.all[other].name(),
            };
            self.all[index].dependencies.push((name, other));
            self.all[index].keys.push(dependency.key);
        }
        Some(index)
    }

    /// Turns on a feature, or one of a dependency as in `mine/fast`, and all that it lists.
    fn turn_on(&mut self, index: usize, feature: &str) {
        let own = &mut self.all[index];
        if let Some((key, feature)) = feature.split_once('/') {
            own.features.extend((!key.ends_with('?')).then(|| key.to_string()));
            if let Some(at) = own.keys.iter().position(|it| it == key.trim_end_matches('?')) {
                let other = own.dependencies[at].1;
                self.turn_on(other, feature);
            }
        } else if own.features.insert(feature.to_string()) {
            let listed = own.manifest.values(&["features", feature]).into_iter().map(String::from);
            listed.collect::<Vec<_>>().iter().for_each(|next| self.turn_on(index, next));
        }
    }
}

impl LocalCrate {
    /// As code names it, unless it is renamed: `ac_library` for the package `ac-library-rs`.
    pub fn name(&self) -> String {
        let name = self.manifest.value(&["lib", "name"]).or(self.manifest.package_name());
        name.unwrap_or_default().replace('-', "_")
    }

    pub fn root_file(&self) -> PathBuf {
        self.path_of(self.manifest.value(&["lib", "path"]).unwrap_or("src/lib.rs"))
    }

    pub fn is_a_procedural_macro(&self) -> bool {
        ["proc-macro", "proc_macro"]
            .iter()
            .any(|key| self.manifest.value(&["lib", key]) == Some("true"))
    }

    pub fn build_script(&self) -> Option<PathBuf> {
        let name = self.manifest.value(&["package", "build"]).filter(|&name| name != "true");
        Some(self.path_of(name.unwrap_or("build.rs"))).filter(|file| file.is_file())
    }

    /// The path starts from the current folder if it can, so that messages are short.
    fn path_of(&self, file: &str) -> PathBuf {
        let path = self.manifest.folder.join(file);
        let here = folder_around(Path::new("."), &|_| true).unwrap_or_default();
        path.strip_prefix(here).map_or(path.clone(), PathBuf::from)
    }
}

struct PathDependency {
    key: String,
    folder: PathBuf,
    is_renamed: bool,
    features: Vec<String>,
}

fn path_dependencies(manifest: &Manifest) -> Vec<PathDependency> {
    let mut tables = vec![vec!["dependencies"]];
    let targets = manifest.keys_in(&["target"]).into_iter();
    tables.extend(targets.map(|target| vec!["target", target, "dependencies"]));
    let has_a_workspace = |it: &Manifest| it.keys_in(&[]).contains(&"workspace");
    let workspace =
        manifest.folder.ancestors().filter_map(Manifest::in_folder).find(has_a_workspace);

    let dependency = |table: &[&str], key: &str| {
        let own = |field| manifest.values(&[table, &[key, field]].concat());
        let inherits_from = workspace.as_ref().filter(|_| own("workspace") == ["true"]);
        let values = |field| {
            let inherited =
                inherits_from.map(|it| it.values(&["workspace", "dependencies", key, field]));
            [own(field), inherited.unwrap_or_default()].concat()
        };
        let mut features = values("features");
        let has_defaults =
            ["default-features", "default_features"].iter().all(|it| values(it) != ["false"]);
        features.extend(has_defaults.then_some("default"));
        Some(PathDependency {
            key: key.to_string(),
            folder: inherits_from.unwrap_or(manifest).folder.join(values("path").first()?),
            is_renamed: !values("package").is_empty(),
            features: features.into_iter().map(String::from).collect(),
        })
    };
    let mut found = Vec::new();
    for table in &tables {
        found.extend(manifest.keys_in(table).into_iter().filter_map(|key| dependency(table, key)));
    }
    found
}
