//! Stores a failure as the pair of files that the golden tests read.

use crate::tools::cases::Cases;
use crate::tools::text::printable;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes the first free `case_N.in` and `.out`, and gives the path of the former.
pub fn pair(folder: &Path, problem: &impl Cases) -> Result<PathBuf, String> {
    write_pair(folder, &problem.text(), &format!("{}\n", problem.clone().answer())).map_err(
        |error| {
            let folder = printable(&folder.to_string_lossy(), 200);
            format!("found a failure, but cannot save it in `{folder}`: {error}")
        },
    )
}

fn write_pair(folder: &Path, input: &str, output: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let paths = |number: u64| ["in", "out"].map(|end| folder.join(format!("case_{number}.{end}")));
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    let free = (1..).map(paths).find(|pair| pair.iter().all(is_free));
    let [input_path, output_path] = free.expect("a folder is finite");
    File::create_new(&input_path)?.write_all(input.as_bytes())?;
    File::create_new(&output_path)?.write_all(output.as_bytes())?;
    Ok(input_path)
}
