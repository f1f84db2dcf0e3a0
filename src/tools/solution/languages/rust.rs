//! Rust.

use super::job::{Built, Job, with_main_renamed};
use crate::tools::bundle::{modules, program};
use crate::tools::solution::toolchain::Tool;
use crate::tools::solution::workshop::Unusable;
use crate::tools::tokens::Syntax;

pub const RUSTC: Tool =
    Tool { names: &["rustc"], variable: None, probe: &["-vV"], package: "Rust" };

/// A program is judged as it would be submitted: bundled, and built with a judge's flags.
pub fn build(job: &Job) -> Result<Built, Unusable> {
    let (mut code, mut refusal) = (job.code.to_string(), None);
    let bundled = modules::inline(job.path, job.code).and_then(|own| {
        code = own.program.text.clone();
        let bundled = program::bundle(&own.program);
        job.workshop.set_origins(own.program);
        bundled
    });
    match bundled {
        Ok(bundle) => code = bundle,
        Err(reason) => refusal = Some(reason),
    }
    if let Some(driver) = job.driver {
        code = format!("{}\n{driver}", with_main_renamed(&code, Syntax::Rust));
    }
    job.workshop.write_copy("solution.rs", &code)?;
    let stack = job.stack_flag().map(|flag| format!("-Clink-arg={flag}")).unwrap_or_default();
    let (edition, output) = (job.dialect, job.executable_name());
    let mode = if job.is_a_draft { "-Cdebug-assertions=off" } else { "-O" };
    let flags =
        format!("--edition {edition} {mode} --cfg ONLINE_JUDGE -Awarnings -o {output} {stack}");
    match (job.workshop.compile(&job.tool(&format!("{flags} solution.rs"))), refusal) {
        // The compiler would only say that it knows no crate of this name, or finds no file.
        (Err(Unusable::CompileError(_)), Some(reason)) => {
            Err(Unusable::CompileError(format!("error: {}", reason.replace(" (", "\n("))))
        }
        (compiled, _) => compiled.map(|_| job.executable().into()),
    }
}
