use super::*;
use crate::tools::solution::scratch::ScratchFolder;
use std::fs;

/// Writes the files, and hands `look` their folder and the package among them.
fn with_package<T>(
    files: &[(&str, &str)],
    look: impl Fn(&Path, Package) -> T,
) -> Result<T, String> {
    let folder = ScratchFolder::new()?;
    let paths: Vec<_> = files.iter().map(|(name, _)| folder.path().join(name)).collect();
    for (path, (_, text)) in paths.iter().zip(files) {
        fs::create_dir_all(path.with_file_name("")).unwrap();
        fs::write(path, text).unwrap();
    }
    Ok(look(folder.path(), Package::among(&paths)?.unwrap()))
}

#[test]
fn limits_are_found_by_their_own_keys() {
    let polygon = "<!-- <time-limit>9</time-limit> -->\n<time-limit>1500</time-limit>\n\
        <memory-limit>67108864</memory-limit>";
    for (file, text, milliseconds, mib) in [
        (
            "problem.yaml",
            "limits:\r\n  time_limit: '1.5' # s\r\n  memory: 64\r\n",
            Some(1500),
            Some(64),
        ),
        ("problem.yaml", "limits: {memory: 64, time_limit: 2}", Some(2000), Some(64)),
        ("problem.yaml", "limits:\n  compilation_memory: 64\n#  memory: 8", None, None),
        ("problem.yaml", "notes: |\n  memory: a game\ntype: pass-fail", None, None),
        ("problem.xml", polygon, Some(1500), Some(64)),
        (
            "info.toml",
            "title = 'A'\ntimelimit = 5.0 # s\n[params]\ntimelimit = 1",
            Some(5000),
            None,
        ),
    ] {
        let limits = with_package(&[(file, text)], |_, package| package.limits).unwrap();
        assert_eq!(limits.time.map(|time| time.as_millis()), milliseconds, "{text}");
        assert_eq!(limits.memory_bytes.map(|bytes| bytes >> 20), mib, "{text}");
    }
}

#[test]
fn a_bad_value_and_an_interactive_problem_are_errors_with_their_line() {
    for (file, text, error) in [
        ("problem.yaml", "limits:\n  memory: 1 GB", "line 2: expected a number, found `1 GB`"),
        ("problem.yaml", "limits:\n  time_limit: 0", "line 2: expected a time"),
        ("problem.xml", "<!--\n-->\n<time-limit>1s</time-limit>", "line 3: expected a number"),
        ("info.toml", "timelimit = five", "line 1: expected a number"),
        ("problem.yaml", "validation: custom interactive", "line 1: the problem is interactive"),
        ("problem.yaml", "name: A\ntype:\n- scoring\n- multi-pass", "line 2: the problem is"),
        ("problem.xml", "<assets>\n<interactor>", "line 2: the problem is interactive"),
    ] {
        let found = with_package(&[(file, text)], |_, _| ()).unwrap_err();
        assert!(found.contains(&format!("{file}, {error}")), "{found}");
    }
    let two = [("a/problem.yaml", "memory: 64"), ("b/problem.yaml", "memory: 32")];
    assert!(with_package(&two, |_, _| ()).unwrap_err().contains("keep one package"));
}

#[test]
fn a_case_has_the_common_flags_and_then_those_of_its_nearest_group() {
    let files = [
        ("problem.yaml", "validator_flags: \"all # of them\""),
        ("data/secret/test_group.yaml", "output_validator_args: [secret, \"two words\"]"),
        ("data/secret/a/testdata.yaml", "output_validator_flags:\n  - a\n  - '-1'\nrange: 0 1"),
        ("data/secret/b/testdata.yaml", "range: 0 1"),
    ];
    let flags_of = |input: Option<&str>| {
        with_package(&files, |top, package| {
            let flags = package.flags.unwrap();
            let own = flags.of(input.map(|input| top.join(input)).as_deref());
            own[4..].iter().map(|flag| flag.text.clone()).collect::<Vec<_>>().join("|")
        })
    };
    assert_eq!(flags_of(Some("data/sample/1.in")).unwrap(), "");
    assert_eq!(flags_of(Some("data/secret/a/1.in")).unwrap(), "a|-1");
    assert_eq!(flags_of(Some("data/secret/b/1.in")).unwrap(), "secret|two words");
    assert_eq!(flags_of(None).unwrap(), "secret|two words");
}

#[test]
fn each_format_has_its_place_for_a_checker() {
    let xml = "<checker name='a'>\n<source path=\"files/a.cpp\"/></checker><source path='b.cpp'/>";
    for (mark, text, source, is_used) in [
        ("problem.yaml", "", "output_validator/a/a.py", true),
        ("problem.yaml", "validation: custom score", "output_validators/a/a.cc", true),
        ("problem.yaml", "validation: default", "output_validators/a/a.cc", false),
        ("problem.xml", xml, "files/a.cpp", true),
        ("info.toml", "", "checker.cpp", true),
    ] {
        let files = [(mark, text), (source, ""), ("output_validators/a/validate.h", "")];
        let check = |top: &Path, package: Package| {
            assert_eq!(package.checker, is_used.then(|| Ok(top.join(source))));
        };
        with_package(&files, check).unwrap();
    }
}
