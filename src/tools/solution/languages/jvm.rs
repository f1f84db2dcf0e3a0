//! Java and Kotlin, which share a driver and a way to run.

use super::job::{Job, words};
use crate::tools::solution::builder::{BuildError, Built, DRIVER};
use crate::tools::solution::command_line::Words;
use crate::tools::solution::process::Task;
use crate::tools::solution::toolchain::{Tool, Toolchain, Variable};
use crate::tools::text::printable;
use crate::tools::tokens::{Kind, Syntax, tokens};
use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

pub const JAVAC: Tool = Tool {
    names: &["javac"],
    variable: None,
    probe: &["-J-XshowSettings:properties", "-version"],
    package: "a JDK",
};
/// `kotlinc` itself prefers the JDK in `JAVA_HOME`.
pub const KOTLINS_JAVAC: Tool = Tool { variable: Some(Variable::Home("JAVA_HOME")), ..JAVAC };
pub const KOTLINC: Tool = Tool {
    names: &["kotlinc", "kotlinc.bat", "kotlinc.cmd"],
    variable: None,
    // `-version` takes several times as long.
    probe: &["-help"],
    package: "Kotlin's compiler",
};

const JAVAC_FLAGS: &str =
    "-J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -cp classes -d classes";
/// The JVM's own warnings would go to stdout, and count as the program's output. With reserved
/// pages, it would take gigabytes and seconds to report that a large stack has overflowed.
const JAVA_FLAGS: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr \
    -Xlog:disable -XX:StackReservedPages=0 -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
    -DONLINE_JUDGE=true";
const FINDER_TIME: Duration = Duration::from_secs(120);
/// The rank that `Finder.java` gives a class without the method.
const LACKS_THE_METHOD: &str = "9";

pub fn build_java(job: &Job) -> Result<Built, BuildError> {
    // `javac` takes a public class only from a file of its name.
    let copy = format!("{}.java", public_class(job.code).unwrap_or("Main"));
    job.builder.write_copy(&copy, job.code)?;
    let mut javac = javac_with_helpers(job, &job.toolchains[0])?;
    javac.push(copy.into());
    // Only a file that does not compile alone gets its neighbours. Otherwise someone's `Stack.java`
    // would take the place of the `Stack` in `java.util.*`.
    let mut neighbours = Vec::new();
    if let Err(error) = job.builder.compile(&javac) {
        let words = tokens(job.code, Syntax::LikeC).into_iter().filter(|it| it.kind == Kind::Word);
        for word in words.map(|word| word.text).collect::<BTreeSet<_>>() {
            let is_its_own = job.path.file_stem() == Some(word.as_ref());
            let names = [format!("{word}.java"), format!("{word}/")];
            neighbours
                .extend(names.into_iter().filter(|it| !is_its_own && job.folder.join(it).exists()));
        }
        if neighbours.is_empty() {
            return Err(error);
        }
        javac.extend(["-sourcepath".into(), job.folder.into()]);
        job.builder.compile(&javac)?;
    }
    Ok(Built { neighbours, ..launcher(job, &job.toolchains[0], "../classes")? })
}

pub fn build_kotlin(job: &Job) -> Result<Built, BuildError> {
    // The compiler takes seconds, and the same jar serves with a driver and without.
    let is_built = job.builder.read("built.kt").is_some_and(|built| built == job.code);
    if !is_built {
        job.builder.write_copy("solution.kt", job.code)?;
        let mut kotlinc = job.tool("solution.kt -nowarn -include-runtime -d solution.jar");
        // Against a newer JDK than it runs on, `removeLast()` would call a method that is missing.
        if let Some(home) = home_of(&job.toolchains[1]) {
            kotlinc.extend(["-jdk-home".into(), home.into()]);
        }
        job.builder.compile(&kotlinc)?;
        job.builder.write("built.kt", job.code)?;
    }
    job.builder.compile(&javac_with_helpers(job, &job.toolchains[1])?)?;
    launcher(job, &job.toolchains[1], "../solution.jar")
}

/// Writes the finder and any driver, and gives the command that compiles them. In a package of
/// their own, they see none of the user's class names.
fn javac_with_helpers(job: &Job, jdk: &Toolchain) -> Result<Words, String> {
    let mut sources = vec![("Finder", include_str!("Finder.java").to_string())];
    sources.extend(job.driver.map(|driver| ("Driver", format!("package {DRIVER}; {driver}"))));
    let mut javac = [jdk.program.clone(), words(JAVAC_FLAGS)].concat();
    for (class, source) in sources {
        // Beside the classes, which also makes the folder that older JDKs expect.
        let file = format!("classes/{DRIVER}/{class}.java");
        job.builder.write(&file, &source)?;
        javac.push(file.into());
    }
    Ok(javac)
}

/// The command that runs the best of the classes in `compiled`, which is a folder or a jar.
fn launcher(job: &Job, jdk: &Toolchain, compiled: &str) -> Result<Built, BuildError> {
    // The first `java` on the PATH may be older than `javac`.
    let home = home_of(jdk);
    let mut java = vec![home.map_or("java".into(), |home| home.join("bin").join("java").into())];
    let separator = if cfg!(windows) { ';' } else { ':' };
    let stack_mib = job.stack_bytes >> 20;
    java.extend(words(&format!(
        "{JAVA_FLAGS} -Xss{stack_mib}m -cp {compiled}{separator}../classes"
    )));

    let (method, usual) = job.driver.map_or(("main", "Main"), |_| ("solution", "Solution"));
    let finder = [java.clone(), words(&format!("{DRIVER}.Finder {method} {compiled}"))].concat();
    let found =
        job.builder.run(&finder.into(), &Task::within(FINDER_TIME), job.stack_bytes, false)?;
    if !found.end.is_success() {
        return Err(
            format!("`java` fails to start: {}", printable(found.stderr.trim(), 200)).into()
        );
    }
    let classes = found.stdout.lines().filter_map(|line| line.split_once(' '));
    let public = public_class(job.code);
    let best = classes.min_by_key(|&(rank, class)| {
        let name = class.rsplit(['.', '$']).next().unwrap_or(class);
        let place = job.code.find(&format!("class {name}")).unwrap_or(usize::MAX);
        (rank, name != usual, Some(name) != public, place, class)
    });
    // A class with no `main` is still run, so that Java says what it lacks.
    let (rank, class) = best.unwrap_or((LACKS_THE_METHOD, usual));
    if job.driver.is_some() {
        if rank == LACKS_THE_METHOD {
            return Err(BuildError::CompileError("no class has the function".into()));
        }
        java.extend(words(&format!("{DRIVER}.Driver")));
    }
    java.push(class.into());
    Ok(java.into())
}

fn home_of(jdk: &Toolchain) -> Option<&Path> {
    jdk.fact("java.home = ").map(Path::new).filter(|home| home.is_dir())
}

/// The name of the public class at the top level of a Java file.
fn public_class(code: &str) -> Option<&str> {
    let (mut depth, mut is_public) = (0, false);
    for two in tokens(code, Syntax::LikeC).windows(2) {
        match two[0].text {
            "{" => depth += 1,
            "}" => (depth, is_public) = (depth - 1, false),
            "public" if depth == 0 => is_public = true,
            "class" | "interface" | "enum" | "record" if is_public && depth == 0 => {
                return (two[1].kind == Kind::Word).then_some(two[1].text);
            }
            _ => {}
        }
    }
    None
}
