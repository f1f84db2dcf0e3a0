//! Keeps a failing input: as a case, if `--save` asks for that, and whole if it is too long to
//! show.

use crate::tools::judge::case::Case;
use crate::tools::judge::explainer::Explainer;
use crate::tools::judge::shown;
use crate::tools::stored::CaseFolder;
use crate::tools::stored::listing::Listing;
use crate::tools::stored::saving::{NewCase, save_next};
use crate::tools::text::load::read_file;
use crate::tools::text::{hash_of, path_name};
use std::fs;
use std::path::{Path, PathBuf};

/// The search for the same case ends here, so that `--save .` stays quick even in a home folder.
const MAX_INNER_FOLDERS: usize = 1000;

pub struct Keeping<'a> {
    pub save: Option<&'a Path>,
    /// How the path of a long input starts, as in `target/gridjudge/maze`.
    pub long_inputs: Option<PathBuf>,
    /// The command that runs a saved input again, if there is one.
    pub command_to_repeat: &'a dyn Fn(&Path) -> Option<String>,
}

impl Keeping<'_> {
    /// Gives a paragraph that says where the input is now.
    pub fn keep(&self, case: &Case, explainer: &dyn Explainer) -> Result<String, String> {
        let answer = case.answer.as_ref().map(|answer| answer.read());
        match (self.save, answer.transpose()?) {
            (Some(folder), Some(answer)) => {
                let (file, sentence) =
                    save(&NewCase { input: case.input.read()?, answer }, folder, explainer)?;
                let again = (self.command_to_repeat)(&file)
                    .map(|command| format!(" To run it again:\n  {command}"));
                Ok(sentence + &again.unwrap_or_default())
            }
            (Some(_), None) => Ok(format!(
                "Not saved as a case, since it has no answer.\n{}",
                self.keep_if_long(case)
            )),
            (None, _) => Ok(self.keep_if_long(case)),
        }
    }

    /// Nobody has asked for this file, so a failure to write it is only said.
    pub fn keep_if_long(&self, case: &Case) -> String {
        self.write_if_long(case).unwrap_or_else(|error| format!("The whole input is lost: {error}"))
    }

    fn write_if_long(&self, case: &Case) -> Result<String, String> {
        if shown::is_whole(case) {
            return Ok(String::new());
        }
        let Some(start) = &self.long_inputs else {
            return Ok("To get the whole input, run again with --save DIR.".to_string());
        };
        let text = case.input.read()?;
        // The hash keeps one failure from replacing another.
        let file = PathBuf::from(format!("{}-{:08x}.in", start.display(), hash_of(&text) as u32));
        let written =
            fs::create_dir_all(file.with_file_name("")).and_then(|()| fs::write(&file, text));
        written.map_err(|error| format!("cannot write `{}`: {error}", path_name(&file)))?;
        Ok(format!("The whole input is in {}", path_name(&file)))
    }
}

/// Gives the file that now holds the input, and a sentence on it.
fn save(
    case: &NewCase,
    folder: &Path,
    explainer: &dyn Explainer,
) -> Result<(PathBuf, String), String> {
    let read = |file: &Path| {
        Some(folder.join(file)).filter(|file| file.is_file()).and_then(|file| read_file(&file).ok())
    };
    for entry in CaseFolder::of(Listing::below(folder, MAX_INNER_FOLDERS)).entries {
        let has_the_input =
            read(&entry.path).is_some_and(|input| explainer.in_judge_format(input) == case.input);
        let is_the_answer = |answer: Vec<u8>| answer.trim_ascii() == case.answer.trim_ascii();
        let holds_it = has_the_input
            && entry.answers.is_ok_and(|answers| read(&answers[0]).is_some_and(is_the_answer));
        if holds_it {
            let file = folder.join(entry.path);
            let sentence =
                format!("Not saved again: {} already holds this input.", path_name(&file));
            return Ok((file, sentence));
        }
    }
    let file = save_next(folder, case)?;
    let sentence = format!("Saved as {}, with the answer in its .out file.", path_name(&file));
    Ok((file, sentence))
}
