//! The languages: how to find each one's toolchain, and how to build and run a file with it.

use super::process::LARGE_STACK_BYTES;
use super::source::{class_with, public_class, tokens};
use super::toolchain::Toolchain;
use std::ffi::OsString;
use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub line_comment: &'static str,
    pub is_native: bool,
    /// The variable with which a user picks the tool.
    pub variable: Option<&'static str>,
    /// The tool's usual names, on any platform.
    pub tools: &'static [&'static str],
    pub install: &'static str,
    /// Arguments with which the right tool describes itself and succeeds.
    pub probe: &'static [&'static str],
    /// Judges offer several. The file is tried in each until it compiles.
    pub dialects: &'static [&'static str],
    pub empty_program: &'static str,
    pub steps: fn(&Job) -> Steps,
}

#[rustfmt::skip]
pub const LANGUAGES: [Language; 6] = [
    Language {
        name: "Python", extensions: &["py"], line_comment: "#", is_native: false,
        variable: None, tools: &["python3", "python", "py"], install: "Python 3",
        probe: &["-Ic", "import sys; print('executable', sys.executable)"],
        dialects: &[""], empty_program: "", steps: python,
    },
    Language {
        name: "Java", extensions: &["java"], line_comment: "//", is_native: false,
        variable: None, tools: &["javac"], install: "a JDK",
        probe: &["-J-XshowSettings:properties", "-version"],
        dialects: &[""], empty_program: "class Main {}", steps: java,
    },
    Language {
        name: "C", extensions: &["c"], line_comment: "//", is_native: true,
        variable: Some("CC"), tools: &["gcc", "clang", "cc"], install: "GCC or Clang",
        probe: &["-v"],
        dialects: &["gnu11", "gnu2x", "gnu89"], empty_program: "int main() {}", steps: c_family,
    },
    Language {
        name: "C++", extensions: &["cpp", "cc", "cxx", "c++", "C"], line_comment: "//", is_native: true,
        variable: Some("CXX"), tools: &["g++", "clang++", "c++"], install: "GCC or Clang",
        probe: &["-v"],
        dialects: &["gnu++17", "gnu++2a", "gnu++14"], empty_program: "int main() {}", steps: c_family,
    },
    Language {
        name: "JavaScript", extensions: &["js", "cjs", "mjs"], line_comment: "//", is_native: false,
        variable: None, tools: &["node", "nodejs"], install: "Node.js",
        probe: &["-p", "'executable ' + process.execPath"],
        dialects: &["cjs", "mjs"], empty_program: "", steps: javascript,
    },
    Language {
        name: "Rust", extensions: &["rs"], line_comment: "//", is_native: true,
        variable: None, tools: &["rustc"], install: "Rust",
        probe: &["-vV"],
        dialects: &["2021", "2024", "2015"], empty_program: "fn main() {}", steps: rust,
    },
];

/// Every tool reads and writes UTF-8, whatever the user's locale, and words its errors as on a judge.
pub const ENVIRONMENT: [(&str, &str); 3] = [
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("PYTHONIOENCODING", "utf-8"),
    ("RUST_BACKTRACE", "0"),
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let with =
            |extension| LANGUAGES.iter().find(|language| language.extensions.contains(&extension));
        with(extension).or(with(&extension.to_lowercase()))
    }
}

pub struct Job<'a> {
    pub code: &'a str,
    /// The source that calls the file's function, if it is judged by one.
    pub driver: Option<&'a str>,
    pub dialect: &'a str,
    pub toolchain: &'a Toolchain,
    pub folder: &'a Path,
}

/// Both commands run in the folder. The user's code keeps its line numbers.
pub struct Steps {
    /// Names and contents. The first is the user's code.
    pub files: Vec<(String, String)>,
    pub compile: Vec<OsString>,
    pub run: Vec<OsString>,
}

impl Job<'_> {
    /// The tool with `arguments`, which are split at spaces: none of them is the user's text.
    fn tool(&self, arguments: &str) -> Vec<OsString> {
        self.toolchain
            .words
            .iter()
            .cloned()
            .chain(arguments.split_whitespace().map(Into::into))
            .collect()
    }

    fn files(&self, name: &str, code: String, driver_name: &str) -> Vec<(String, String)> {
        let driver = self.driver.map(|driver| (driver_name.to_string(), driver.to_string()));
        [(name.to_string(), code)].into_iter().chain(driver).collect()
    }

    fn native_program(&self) -> Vec<OsString> {
        vec![self.folder.join("program.exe").into()]
    }

    /// Outside Linux, the linker sets the size of the stack.
    fn stack_flag(&self) -> Option<String> {
        if cfg!(windows) && self.toolchain.about.contains("-windows-msvc") {
            Some(format!("/STACK:{LARGE_STACK_BYTES}"))
        } else if cfg!(windows) {
            Some(format!("-Wl,--stack,{LARGE_STACK_BYTES}"))
        } else {
            cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{LARGE_STACK_BYTES:#x}"))
        }
    }
}

fn python(job: &Job) -> Steps {
    // The copy is UTF-8, whatever a comment at its top declares.
    let is_declaration =
        |at, line: &str| at < 2 && line.trim().starts_with('#') && line.contains("coding");
    let lines = job.code.split_inclusive('\n').enumerate();
    let code = lines.map(|(at, line)| if is_declaration(at, line) { "\n" } else { line }).collect();
    Steps {
        files: job.files("solution.py", code, "driver.py"),
        compile: job.tool("-W ignore -m py_compile solution.py"),
        run: job.tool(job.driver.map_or("solution.py", |_| "driver.py --label solution.py")),
    }
}

fn java(job: &Job) -> Steps {
    let tokens = &tokens(job.code, "//");
    let public = public_class(tokens).unwrap_or("Main");
    let mut files = job.files(&format!("{public}.java"), job.code.into(), "gridjudge/Driver.java");
    // In a package of its own, the driver sees none of the user's class names.
    files[1..].iter_mut().for_each(|(_, driver)| driver.insert_str(0, "package gridjudge; "));
    let mut compile =
        job.tool("-J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -cp . -d .");
    compile.extend(files.iter().map(|(name, _)| name.into()));

    // The first `java` on the PATH may be older than `javac`.
    let home = job.toolchain.fact("java.home = ").map(Path::new).filter(|home| home.is_dir());
    let mut run = vec![home.map_or("java".into(), |home| home.join("bin").join("java").into())];
    // The JVM's own warnings would go to stdout, and count as the program's output.
    let flags = "-XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr -Xlog:disable -Xss64m \
        -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp .";
    run.extend(flags.split(' ').map(Into::into));
    let (method, usual) = job.driver.map_or(("main", "Main"), |_| ("solution", "Solution"));
    run.extend(job.driver.iter().flat_map(|_| ["gridjudge.Driver".into(), "--label".into()]));
    run.push(class_with(tokens, method, usual).unwrap_or(public.into()).into());
    Steps { files, compile, run }
}

fn c_family(job: &Job) -> Steps {
    let extension = if job.dialect.contains("++") { "cpp" } else { "c" };
    let [own, driver] = ["solution", "driver"].map(|name| format!("{name}.{extension}"));
    // A driver includes the user's file.
    let (main, dialect) = (if job.driver.is_some() { &driver } else { &own }, job.dialect);
    let stack = job.stack_flag().unwrap_or_default().replace('/', "-Wl,/");
    let flags = format!("-std={dialect} -O2 -w -DONLINE_JUDGE -DBOJ -o program.exe {stack}");
    let libraries = if cfg!(windows) { "-static" } else { "-lm -pthread" };
    Steps {
        files: job.files(&own, job.code.into(), &driver),
        compile: job.tool(&format!("{flags} {main} {libraries}")),
        run: job.native_program(),
    }
}

fn javascript(job: &Job) -> Steps {
    let is_module =
        job.code.lines().any(|line| line.starts_with("import ") || line.starts_with("export "));
    let name = if is_module || job.dialect == "mjs" { "solution.mjs" } else { "solution.cjs" };
    let is_hidden = name.ends_with(".mjs") && job.driver.is_some();
    let export = if is_hidden { "\nexport { solution as judgedSolution };\n" } else { "" };
    let mut files = job.files(name, format!("{}{export}", job.code), "driver.cjs");
    files.push(("stdin.cjs".into(), include_str!("stdin.cjs").into()));
    let driver = job.driver.map_or("", |_| "driver.cjs");
    Steps {
        files,
        compile: job.tool(&format!("--check {name}")),
        run: job.tool(&format!("--require ./stdin.cjs {driver} {name}")),
    }
}

fn rust(job: &Job) -> Steps {
    let mut code = job.code.to_string();
    if let Some(driver) = job.driver {
        // The driver brings the `main`, so the user's gets another name of the same length.
        for pair in tokens(job.code, "//").windows(2).filter(|pair| *pair == ["fn", "main"]) {
            let at = pair[1].as_ptr().addr() - job.code.as_ptr().addr();
            code.replace_range(at..at + 4, "mai_");
        }
        code += &format!("\n{driver}");
    }
    let stack = job.stack_flag().map(|flag| format!("-Clink-arg={flag}")).unwrap_or_default();
    let flags = format!("--edition {} -O -Awarnings -o program.exe {stack}", job.dialect);
    Steps {
        files: vec![("solution.rs".into(), code)],
        compile: job.tool(&format!("{flags} solution.rs")),
        run: job.native_program(),
    }
}
