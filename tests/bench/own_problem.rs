//! Races the `gridjudge` command against what a person would type without it: `rustc -O`, and a
//! shell loop. It needs `sh` and `cmp`.

use crate::{checkout, compile, race};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const STORED_CASES: usize = 2000;
const GENERATED_CASES: usize = 1500;
const MODULES: usize = 200;
const SMALL_MAZE: (&str, &str) = ("3 5\n..#..\n.##.#\n.....\n", "6\n");

/// Its argument is the program.
const TEST_LOOP: &str = r#"
    for input in samples/maze/*.in; do
        "$1" < "$input" > output && cmp -s output "${input%.in}.out" || exit 1
    done"#;

/// Its arguments are the count of cases, the generator, the brute force and the program.
const STRESS_LOOP: &str = r#"
    for seed in $(seq "$1"); do
        "$2" "$seed" > input && "$3" < input > answer && "$4" < input > output || exit 1
        cmp -s output answer || exit 1
    done"#;

pub fn bench() {
    let project = &new_project();
    println!("\nThe gridjudge command: its time in ms, its rival's, and their ratio.\n");
    verdict_of_an_edit(project);
    verdict_with_a_dependency();
    bundle_with_a_library();
    report_of_a_fault(project);
    pass_up_to_the_limits(project);
    pieces_of_the_dice(project);
    if cfg!(unix) {
        many_stored_cases(project);
        many_generated_cases(project);
    }
}

fn new_project() -> PathBuf {
    let project = checkout::scratch().join("own problem");
    let _ = fs::remove_dir_all(&project);
    fs::create_dir_all(project.join("src/bin")).unwrap();
    fs::create_dir_all(project.join("samples/maze")).unwrap();
    fs::write(project.join("Cargo.toml"), "").unwrap();
    let programs = checkout::root().join("tests/bench/programs");
    let for_stress =
        fs::read_dir(programs.join("faulty")).unwrap().map(|file| file.unwrap().path());
    for source in for_stress.chain([programs.join("maze.rs")]) {
        fs::copy(&source, project.join("src/bin").join(source.file_name().unwrap())).unwrap();
    }
    add_case(&project, 0);
    project
}

/// The command keeps no build, so each call costs what the first one after an edit does.
fn verdict_of_an_edit(project: &Path) {
    let maze = fs::read_to_string(project.join("src/bin/maze.rs")).unwrap();
    fs::write(project.join("wrong.rs"), maze.replace("SIDES", "KING")).unwrap();
    let bundle = bundle_of(project, "maze");
    let [right, wrong, rustc] = race(
        11,
        [
            &|| drop(gridjudge(project, "test maze", 0)),
            &|| drop(gridjudge(project, "test maze wrong.rs", 1)),
            &|| drop(compile("maze", &bundle)),
        ],
    );
    print_row("test, a right maze / rustc -O", right, rustc);
    print_row("test, a wrong maze / rustc -O", wrong, rustc);
}

/// Each call follows an edit, and the dependency has been built before.
fn verdict_with_a_dependency() {
    let project = &checkout::scratch().join("own problem with a crate");
    let write = |file: &str, text: &str| {
        fs::create_dir_all(project.join(file).with_file_name("")).unwrap();
        fs::write(project.join(file), text).unwrap();
    };
    let package = |name| format!("[package]\nname = '{name}'\nedition = '2021'\n");
    write(
        "Cargo.toml",
        &(package("contest") + "[dependencies]\ntools.path = 'tools'\n[workspace]"),
    );
    write("tools/Cargo.toml", &package("tools"));
    write("tools/src/lib.rs", "pub use std::collections::BTreeSet;");
    write("samples/a/1.in", "2 1 2");
    write("samples/a/1.out", "2");
    let program = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{}", text.split(' ').collect::<tools::BTreeSet<_>>().len());
    }"#;
    let edit = || write("src/bin/a.rs", program);
    let test = || {
        edit();
        gridjudge(project, "test a", 0);
    };
    let build = || {
        edit();
        finish(Command::new(env!("CARGO")).args(["build", "--release"]), project, 0);
    };
    test();
    build();
    let [test, build] = race(11, [&test, &build]);
    print_row("test, with a crate / cargo build", test, build);
}

/// The program uses ten of the modules, and each of those another.
fn bundle_with_a_library() {
    let project = &checkout::scratch().join("own problem with a library");
    let write = |file: &str, text: &str| {
        fs::create_dir_all(project.join(file).with_file_name("")).unwrap();
        fs::write(project.join(file), text).unwrap();
    };
    write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'");
    let mut root = String::new();
    for module in 0..MODULES {
        let function = |number| {
            format!(
                "/// Sorts.\npub fn sorted_{number}(mut list: Vec<u64>) -> Vec<u64> {{\n    \
                 list.sort();\n    list.push(crate::m{}::NUMBER + {number});\n    list\n}}\n\n",
                module ^ 1
            )
        };
        let functions: String = (0..15).map(function).collect();
        write(&format!("src/m{module}.rs"), &format!("{functions}pub const NUMBER: u64 = 1;\n"));
        root += &format!("pub mod m{module};\n");
    }
    write("src/lib.rs", &root);
    let call = |step| format!("    let list = mine::m{}::sorted_0(list);\n", 20 * step);
    let calls: String = (0..10).map(call).collect();
    let ending = "    println!(\"{}\", list.len());\n}\n";
    write("src/bin/a.rs", &format!("fn main() {{\n    let list = Vec::new();\n{calls}{ending}"));
    write("samples/a/1.in", "");
    write("samples/a/1.out", "10");
    let bundle = bundle_of(project, "a");
    let [ours, rustc] =
        race(7, [&|| drop(gridjudge(project, "bundle a", 0)), &|| drop(compile("a", &bundle))]);
    print_row(&format!("bundle, {MODULES} modules / rustc -O"), ours, rustc);
}

/// With the small inputs, the second build and the large inputs, and all four builds.
fn pass_up_to_the_limits(project: &Path) {
    let [stress] = race(3, [&|| drop(gridjudge(project, "stress twins", 0))]);
    println!("{:40}{stress:9.0}", "stress, to twins' pass");
}

/// Each hand-written generator rolls the plainest tree or graph, with the same dice and printing.
fn pieces_of_the_dice(project: &Path) {
    let tree_by_hand = "let mut labels: Vec<usize> = (1..=N).collect();
        dice.shuffle(&mut labels);
        let mut edges: Vec<_> = (1..N).map(|at| (labels[dice.roll(0..=at - 1)], labels[at])).collect();
        dice.shuffle(&mut edges);";
    let graph_by_hand =
        "let (mut edges, mut taken) = (Vec::new(), std::collections::HashSet::new());
        while edges.len() < N {
            let (a, b) = (dice.roll(1..=N), dice.roll(1..=N));
            edges.extend((a != b && taken.insert((a.min(b), a.max(b)))).then_some((a, b)));
        }";
    for (piece, by_hand) in
        [("tree_on(1..=N)", tree_by_hand), ("graph_on(1..=N, N)", graph_by_hand)]
    {
        let generator = |name: &str, code: &str| {
            let program = format!(
                "use std::io::Write;\nconst N: usize = 200_000;\nfn main() {{
                let mut dice = gridjudge::Dice::for_generator();\n{code}
                let mut out = std::io::BufWriter::new(std::io::stdout().lock());
                edges.iter().for_each(|(a, b)| writeln!(out, \"{{a}} {{b}}\").unwrap());\n}}"
            );
            fs::write(project.join(format!("src/bin/{name}.rs")), program).unwrap();
            compile(name, &bundle_of(project, name))
        };
        let ours = generator("piece", &format!("let edges = dice.{piece};"));
        let by_hand = generator("by-hand", by_hand);
        // The seed 0 makes every roll even.
        let run = |program: &Path| drop(finish(Command::new(program).arg("0"), project, 0));
        let [ours, by_hand] = race(15, [&|| run(&ours), &|| run(&by_hand)]);
        print_row(&format!("{piece} / by hand"), ours, by_hand);
    }
}

fn report_of_a_fault(project: &Path) {
    let bundle = bundle_of(project, "wall");
    let stress = || drop(gridjudge(project, "stress wall", 1));
    let [stress, rustc] = race(7, [&stress, &|| drop(compile("wall", &bundle))]);
    print_row("stress, to wall's report / rustc -O", stress, rustc);
}

/// The command's time includes its build, and the loop's does not.
fn many_stored_cases(project: &Path) {
    (1..STORED_CASES).for_each(|number| add_case(project, number));
    let maze = compile("maze", &bundle_of(project, "maze"));
    let test = || drop(gridjudge(project, "test maze", 0));
    let by_hand = || drop(finish(shell(TEST_LOOP).arg(&maze), project, 0));
    let [test, by_hand] = race(5, [&test, &by_hand]);
    print_row(&format!("test, {STORED_CASES} small cases / shell loop"), test, by_hand);
}

/// The brute force stands in for the program, so that every case passes. The time of a run of one
/// case, which is that of the builds, is taken off.
fn many_generated_cases(project: &Path) {
    let [generator, brute] =
        ["wall-generator", "wall-brute"].map(|name| compile(name, &bundle_of(project, name)));
    let stress = |cases: usize| {
        gridjudge(project, &format!("stress wall --cases {cases} src/bin/wall-brute.rs"), 0);
    };
    let by_hand = || {
        let mut shell = shell(STRESS_LOOP);
        shell.arg(GENERATED_CASES.to_string()).args([&generator, &brute, &brute]);
        finish(&mut shell, project, 0);
    };
    let [all, one, by_hand] = race(5, [&|| stress(GENERATED_CASES + 1), &|| stress(1), &by_hand]);
    print_row(&format!("stress, {GENERATED_CASES} cases / shell loop"), all - one, by_hand);
}

fn add_case(project: &Path, number: usize) {
    let (input, answer) = SMALL_MAZE;
    fs::write(project.join(format!("samples/maze/{number}.in")), input).unwrap();
    fs::write(project.join(format!("samples/maze/{number}.out")), answer).unwrap();
}

fn bundle_of(project: &Path, name: &str) -> Vec<u8> {
    gridjudge(project, &format!("bundle src/bin/{name}.rs"), 0).stdout
}

fn gridjudge(project: &Path, args: &str, status: i32) -> Output {
    let mut command = Command::new(checkout::binaries().join("gridjudge"));
    finish(command.args(args.split(' ')), project, status)
}

fn shell(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script, "sh"]);
    command
}

/// Runs a command in the project, and checks the status with which it ends.
fn finish(command: &mut Command, project: &Path, status: i32) -> Output {
    let done = command.current_dir(project).env_remove("LD_LIBRARY_PATH").output().unwrap();
    assert_eq!(done.status.code(), Some(status), "{command:?}: {done:?}");
    done
}

fn print_row(label: &str, time: f64, rivals_time: f64) {
    println!("{label:40}{time:9.0}{rivals_time:9.0}{:9.2}", time / rivals_time);
}
