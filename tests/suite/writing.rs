//! Each file is written whole or not at all, and a pair as a pair.

use crate::support::{Done, binary, files_in, run, scratch};
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

const OLD: &str = "// Bundled by gridjudge. Sum: cbf29ce484222325";

/// In the script, `$0` is `robot-sweep`.
fn shell(folder: &Path, script: &str) -> Done {
    let mut shell = Command::new("sh");
    run(shell.args(["-c", script]).arg(binary("robot-sweep").get_program()).current_dir(folder), "")
}

/// As on a disk that fills up, no file can grow past this many blocks of 512 bytes.
fn with_little_room(folder: &Path, blocks: usize, args: &str) -> Done {
    shell(folder, &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {args}"))
}

fn count_with_hidden(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = &scratch("failed write");
    shell(folder, &format!("echo '{OLD}' > a; cp a b; ln b hard; ln -s a soft")).output();
    for file in ["a", "hard", "soft", "new"] {
        let refusal = with_little_room(folder, 1, &format!("bundle -o {file}")).refusal();
        assert!(refusal.contains(&format!("cannot write `{file}`")), "{refusal}");
    }
    assert_eq!(shell(folder, "cat a b").output(), format!("{OLD}\n{OLD}\n"));
    assert_eq!(count_with_hidden(folder), 4);
}

#[test]
fn a_set_that_does_not_fit_leaves_nothing() {
    let folder = &scratch("failed set");
    // The first inputs fit, and the largest do not.
    let refusal = with_little_room(folder, 4, "generate --cases 30 --seed 1 --save .").refusal();
    assert!(refusal.contains("cannot save") && !refusal.contains("/1.in"), "{refusal}");
    assert_eq!(count_with_hidden(folder), 0);
}

#[test]
fn a_bundle_is_replaced_only_while_it_matches_its_sum() {
    let folder = &scratch("edited bundle");
    let bundle = "\"$0\" bundle -o a.rs";
    shell(folder, &format!("{bundle} && {bundle}")).output();
    for (edit, objection) in [
        ("echo '// Mine.' >> a.rs", "has been edited"),
        ("echo '// Bundled by gridjudge.' > a.rs", "older release"),
    ] {
        let refusal = shell(folder, &format!("{edit}; {bundle}")).refusal();
        assert!(refusal.contains(objection) && refusal.contains("delete it"), "{refusal}");
    }
}

#[test]
fn links_and_permissions_outlast_a_write() {
    let folder = &scratch("links");
    shell(folder, "mkdir inner; touch a b; chmod 750 a; ln b hard").output();
    symlink("../a", folder.join("inner/soft")).unwrap();
    symlink("missing", folder.join("dangling")).unwrap();
    let text = shell(folder, "\"$0\" generate --seed 1").output();
    for (link, target) in [("inner/soft", "a"), ("hard", "b"), ("dangling", "missing")] {
        shell(folder, &format!("\"$0\" generate --seed 1 -o {link}")).output();
        assert_eq!(fs::read_to_string(folder.join(target)).unwrap(), text);
    }
    assert!(folder.join("inner/soft").is_symlink() && folder.join("dangling").is_symlink());
    assert_eq!(folder.join("a").metadata().unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
fn streams_and_devices_are_written_in_place() {
    let folder = &scratch("streams");
    let generate = "\"$0\" generate --seed 1";
    let text = shell(folder, generate).output();
    assert_eq!(shell(folder, &format!("{generate} -o /dev/stdout")).output(), text);
    let to_a_file = format!("{{ {generate} -o /dev/stdout; echo end; }} >> log; cat log");
    assert_eq!(shell(folder, &to_a_file).output(), format!("{text}end\n"));
    let to_a_pipe = format!("mkfifo pipe; {generate} -o pipe & cat pipe; test -p pipe");
    assert_eq!(shell(folder, &to_a_pipe).output(), text);
}

#[test]
#[ignore = "slow"]
fn runs_that_save_at_once_each_keep_a_whole_pair() {
    let folder = &scratch("at once");
    // Each program is wrong on one height alone, so that each run has its own input to save.
    let program =
        r#"input=$(cat); case "$input" in "$1 "*) echo 0;; *) echo "$input" | "$0";; esac"#;
    let judge = format!("\"$0\" stress --timeout 600 --save . -- sh -c '{program}' \"$0\" $height");
    shell(folder, &format!("for height in 3 4 5 6; do {judge} > .$height & done; wait")).output();
    assert_eq!(files_in(folder).len(), 8);
    assert!(shell(folder, "\"$0\" test .").output().contains("4 passed"));
}
