//! How a problem's outputs are judged: by its own files, or else by its package's settings.

use super::Parts;
use crate::tools::judge::case::Case;
use crate::tools::judge::checker::{Checker, Convention};
use crate::tools::judge::compare::tolerance::Tolerance;
use crate::tools::judge::comparison::Comparison;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::project::Role;
use crate::tools::project::limits::StatedLimits;
use crate::tools::project::package::{ByGroup, Flag};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{path_name, portable_name, printable};
use std::path::Path;

/// A checker that has not been tried yet.
#[derive(Default)]
pub enum BuiltChecker {
    #[default]
    None,
    Built(Box<RoleProgram>, Option<Convention>),
    /// The package's cannot be found or built, for this reason.
    Unusable(String),
}

/// Builds a checker's file. It gets that one's name too, if it is among the project's programs.
type Build<'a> = &'a dyn Fn(Option<&str>, &Path) -> Result<RoleProgram, Fault>;

impl Parts {
    /// Builds `NAME-checker`, or else the package's checker.
    pub fn build_checker(&self, build: Build) -> Result<BuiltChecker, Fault> {
        if let Some((name, file)) = self.problem.program_for(Role::Checker)? {
            let named = Convention::named_in(&decode(read_file(file)?))
                .map_err(|error| format!("the checker `{}` {error}", path_name(file)))?;
            return Ok(BuiltChecker::Built(Box::new(build(Some(name), file)?), named));
        }
        let Some(package) = self.package()? else { return Ok(BuiltChecker::None) };
        let Some(source) = package.checker.clone() else { return Ok(BuiltChecker::None) };
        let convention =
            if package.flags.is_some() { Convention::Kattis } else { Convention::Testlib };
        Ok(match source.and_then(|file| build(None, &file).map_err(Fault::into_words)) {
            Ok(program) => BuiltChecker::Built(Box::new(program), Some(convention)),
            Err(reason) => BuiltChecker::Unusable(reason),
        })
    }

    /// How outputs are to be judged. A checker is first tried on the examples.
    pub fn comparison(
        &self,
        checker: BuiltChecker,
        examples: &[Case],
    ) -> Result<Comparison, Fault> {
        let tolerance = Tolerance::of(&self.problem)?;
        let package = self.package()?;
        let flags = package.and_then(|package| package.flags.as_ref());
        Ok(match (checker, &self.builtin) {
            (BuiltChecker::Built(program, named), _) => {
                let texts =
                    |flags: &Vec<Flag>| Ok(flags.iter().map(|it| it.text.clone()).collect());
                let flags =
                    flags.map(|flags| flags.try_map(texts)).transpose()?.unwrap_or_default();
                Comparison::Checker(Box::new(Checker::tried_on(examples, *program, named, flags)?))
            }
            (BuiltChecker::Unusable(reason), _) => {
                let package = package.map(|it| portable_name(&it.file)).unwrap_or_default();
                Comparison::WithoutItsChecker { tolerance, package, reason }
            }
            (BuiltChecker::None, Some(rules)) => {
                Comparison::LastNumbers { count: rules.problem.answer_len }
            }
            (BuiltChecker::None, None) => Comparison::Lines {
                tolerances: match flags {
                    Some(flags) => flags.try_map(|flags| tolerance.as_on_kattis(flags))?,
                    None => ByGroup::for_all(tolerance),
                },
                place_for_a_checker: self.problem.new_file(Some(Role::Checker)),
            },
        })
    }

    /// Says what is taken from the package. `limits` are those of its limits that hold.
    pub fn note_on_the_package(&self, limits: StatedLimits) -> Option<String> {
        let package = self.package().ok()??;
        let mut taken = Vec::new();
        taken.extend(limits.time.map(|time| format!("a time limit of {time:?}")));
        taken.extend(
            limits.memory_bytes.map(|bytes| format!("a memory limit of {} MiB", bytes >> 20)),
        );
        if self.problem.program_for(Role::Checker) == Ok(None) {
            taken.extend(match &package.checker {
                Some(Ok(source)) => Some(format!("the checker {}", portable_name(source))),
                Some(Err(reason)) => Some(format!("no checker, since {reason}")),
                None => package.flags.as_ref().map(|_| "Kattis's comparing by words".to_string()),
            });
            // With no validator, `tolerance.txt` takes the place of the flags on decimals.
            let is_overruled = package.checker.is_none()
                && Tolerance::of(&self.problem).is_ok_and(|own| own.allows_an_error());
            taken.extend(
                package.flags.iter().flat_map(ByGroup::all).find_map(|it| flags_in_words(it)),
            );
            taken.extend(is_overruled.then(|| "but decimals go by tolerance.txt".to_string()));
        }
        let file = portable_name(&package.file);
        (!taken.is_empty()).then(|| format!("taken from {file}: {}", taken.join("; ")))
    }
}

fn flags_in_words(flags: &[Flag]) -> Option<String> {
    let texts: Vec<_> = flags.iter().map(|flag| flag.text.as_str()).collect();
    Some(format!("the flags `{}` of {}", printable(&texts.join(" "), 100), flags.last()?.place))
}
