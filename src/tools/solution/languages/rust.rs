//! Rust.

use super::job::{Built, Job, with_main_renamed};
use crate::tools::bundle::{modules, program};
use crate::tools::solution::toolchain::Tool;
use crate::tools::solution::workshop::Unusable;
use crate::tools::text::source::Syntax;

pub const RUSTC: Tool =
    Tool { names: &["rustc"], variable: None, probe: &["-vV"], package: "Rust" };

pub fn build(job: &Job) -> Result<Built, Unusable> {
    // A program is judged as it would be submitted. If it cannot be bundled, the compiler says why.
    let mut code = job.code.to_string();
    if let Ok(own) = modules::inline(job.path, job.code) {
        code = program::bundle(&own.program).unwrap_or_else(|_| own.program.text.clone());
        job.workshop.set_origins(own.program);
    }
    if let Some(driver) = job.driver {
        code = format!("{}\n{driver}", with_main_renamed(&code, Syntax::Rust));
    }
    job.workshop.write_copy("solution.rs", &code)?;
    let stack = job.stack_flag().map(|flag| format!("-Clink-arg={flag}")).unwrap_or_default();
    let (edition, output) = (job.dialect, job.executable_name());
    let arguments = format!("--edition {edition} -O -Awarnings -o {output} {stack} solution.rs");
    job.workshop.compile(&job.tool(&arguments))?;
    Ok(job.executable().into())
}
