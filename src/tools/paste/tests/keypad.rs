use super::dress::{comment_out, dress};
use super::{assert_always_refuses, assert_reads_as, assert_refuses, read};
use crate::problems::keypad_clamp::Keypad;
use crate::tools::random::Rng;

/// `KEYS` stands for quoted keys with commas.
pub const LIST_FORMS: [&str; 56] = [
    "[KEYS]\n[5, 3]",
    "[KEYS]\n5 3",
    "[KEYS], 5x3",
    "[5, 3]\n[KEYS]",
    "[[KEYS], [5, 3]]",
    "[\n  KEYS\n]\n[\n  5,\n  3\n]",
    "keyinput\tboard\tresult\n[KEYS]\t[5, 3]\t[1, 1]",
    "result\tboard\tkeyinput\n[1, 1]\t[5, 3]\t[KEYS]",
    "| # | keyinput | result | board |\n|-|-|-|-|\n| 1 | `[KEYS]` | `[1, 1]` | `[5, 3]` |",
    "\"[KEYS]\",\"[5, 3]\",\"[1, 1]\",,",
    "테스트 1\n입력값 〉\t[KEYS], [5, 3]\n기댓값 〉\t[1, 1]\n실행 결과 〉\t실행한 결괏값 [0,0]이 기댓값 [1,1]과 다릅니다.",
    "[프로그래머스] 120861 캐릭터의 좌표 (Python, Java)\nWe move up 2 or 3 times\n[KEYS] [5, 3]",
    "입출력 예\n[KEYS]\t[5, 3]\t[1, 1]\n입출력 예 설명\n[0, 0]에서 2칸 움직이면 [1, 1]입니다.",
    "std::vector<std::string> keys = {KEYS};\nstd::array<int, 2> board = {5, 3};",
    "Case #1: [KEYS] [5, 3] => [1, 1]",
    "- keys: [KEYS]\n- width: 5\n- height: 3",
    "{\"keyinput\": [KEYS], \"board\": [5, 3]}",
    "{\"result\": [1, 1], \"board\": [5, 3], \"keyinput\": [KEYS]}",
    "{\n\"keyinput\": [KEYS],\n\"expected\": [1, 1],\n\"board\": {\"width\": 5, \"height\": 3}\n}",
    "print(solution([KEYS], [5, 3]))",
    ">>> assert solution(board=(5, 3), keyinput=(KEYS)) == [1, 1]",
    "keyinput: list[str] = [KEYS]\nboard: tuple[int, int] = (5, 3)\nprint(solution(keyinput, board))",
    "self.assertEqual([1, 1], solution([KEYS], [5, 3]))",
    "String[] k1 = {KEYS};\nint [] b1 = {5, 3};\nint[] answer = new Solution().solution(k1, b1);",
    "String keyinput[] = new String[] {KEYS};\nint board[] = new int[] {5, 3};",
    "assertArrayEquals(new int[]{1, 1}, s.solution(new String[]{KEYS}, new int[]{5, 3}));",
    "List<String> keys = List.of(KEYS);\nList<Integer> board = Arrays.asList(5, 3);",
    "const keyinput = [KEYS];\nlet board = [5, 3];\nconsole.log(solution(keyinput, board));",
    "expect(solution([KEYS], [5, 3])).toEqual([1, 1]);",
    "std::vector<std::string> keyinput{KEYS};\nint board[2] = {5, 3};",
    "solution(vector<string>{KEYS}, vector<int>({5, 3}));",
    "let keyinput: [&str; 7] = [KEYS];\nlet board: [i32; 2] = [5i32, 3];",
    "assert_eq!(solution(vec![KEYS], vec![5, 3]), vec![1, 1]);",
    "let keys: Vec<String> = [KEYS].iter().map(|s| s.to_string()).collect();\nlet board = vec![5, 3];",
    "println!(\"{:?} {}\", solution([KEYS].map(String::from).to_vec(), vec![5, 3]), name);",
    "입력값 〉 [KEYS], [5, 3]\n기댓값 〉 [1, 1]\n실행 결과 〉 실행한 결괏값 []이 기댓값 [1,1]과 다릅니다.",
    "입출력 예 #1 [KEYS], [5, 3]",
    "[KEYS] [5, 3] --> [1, 1]",
    "[KEYS]\n[5, 3]\n1 1",
    "[KEYS]\n[5, 3]\n출처: https://blog.example/12 [공부 기록]",
    "answer = []\nkeyinput = [KEYS]\nboard = [5, 3]",
    "keyinput = [KEYS]\nw, h = 5, 3",
    "keyinput = [KEYS]\nboard[0], board[1] = 5, 3",
    "keyinput = [KEYS]\nWxH: 5x3",
    "check([KEYS], [5, 3], [1, 1])",
    "Try the keys [KEYS] on the board [5, 3] <- this fails",
    "keyinput이 [KEYS]이고 board가 [5, 3]일 때 틀립니다",
    "const char *keys[] = {KEYS};\nint b[2] = {5, 3};",
    "(2) [KEYS] [5, 3]",
    "check(7, [KEYS], [5, 3])",
    "arrows = [KEYS]\nmy_dims = [5, 3]",
    "keys = [KEYS]\nboard = [5, 3]\nExplanation\nboard[0] / 2 = 2, so the limit is 2",
    "keys = [KEYS]\nboard = [5, 3]\n설명\nboard[0] = 5이므로 2칸",
    "keys = [KEYS]\nboard = [5, 3]\nsource: keys.txt\nboard[1] = 3\nkeys = list(keys)",
    "Counter-example 2: [KEYS] [5, 3]",
    "테케) [KEYS] [5, 3]",
];

/// `KEYS` stands for keys with any separator.
pub const BARE_FORMS: [&str; 10] = [
    "반례) KEYS [5,3]",
    "Case #1 KEYS\n5 3",
    "KEYS\n5 3\nanswer = []",
    "KEYS\n5 3",
    "KEYS 5 x 3",
    "KEYS\n5\n3",
    "5,3,,\nKEYS,,",
    "KEYS [5, 3] [1, 1]",
    "Keys: KEYS\nBoard size: 5 3",
    "입력: KEYS\n가로 5, 세로 3",
];

const PROGRAM: &str =
    "def solution(keys, board):\n    answer = []\n    return [0, keys.count('up')]\n";

/// Code that makes another list of `LIST`.
const CHANGES: [&str; 17] = [
    "LIST[::-1]",
    "LIST[1:]",
    "LIST[0]",
    "LIST * n",
    "2 * LIST",
    "LIST + more",
    "more + LIST",
    "sorted(LIST)",
    "list(set(LIST))",
    "LIST.reverse()",
    "LIST.map(flip)",
    "LIST.iter().rev()",
    "map(f, LIST)",
    "LIST if a else b",
    "[x for x in LIST if x]",
    "[...more, ...LIST]",
    "np.repeat(LIST, [1, 3])",
];

/// Code that changes the variable `NAME`.
const STATEMENTS: [&str; 16] = [
    "print('program has finished') or NAME.pop()",
    "print(\"last key\", NAME.pop())",
    "process.exit(NAME.pop())",
    "NAME = source",
    "NAME = [7, 7]",
    "for k in more: NAME.append(k)",
    "NAME *= 5",
    "NAME += NAME",
    "NAME = other",
    "NAME = []",
    "NAME.pop()",
    "NAME[0] = 7",
    "del NAME[0]",
    "random.shuffle(NAME)",
    "copy = NAME\ncopy.sort()",
    "expected = [0, 1]\nNAME.reverse()",
];

/// Each could be misread. The keys lead to `[1, 3]`.
const DOUBTFUL: [&str; 30] = [
    "up\n5 5\ndown down 하면 프로그램 종료",
    "k = KEYS\n[5, 3]\nk *= 3 when the program exits",
    "k = KEYS\nsolution(k, [5, 3])\nsolution(k, [9, 9])",
    "Array(50).fill(\"up\"), [9, 9]",
    "vector<string> k(5, \"up\");\nvector<int> b{5, 3};",
    "KEYS twice\n[5, 3]",
    "3 times KEYS\n[5, 3]",
    "KEYS\nh, w = 5, 3",
    "KEYS\nn, m = 5, 3",
    "KEYS\nHxW: 5x3",
    "KEYS\nboard[1], board[0] = 5, 3",
    "KEYS\nint[] board = new int[2];\nboard[1] = 5;\nboard[0] = 3;",
    "KEYS\nboard[::-1] = [5, 3]",
    "keys[::-1] = KEYS\nboard = [5, 3]",
    "KEYS\nboard = {y: 5, x: 3}",
    "KEYS\n5 3 (height, width)",
    "KEYS\n높이 5 너비 3",
    "KEYS gives [1, 3]",
    "KEYS == [1, 3]",
    "KEYS\npos = [1, 3]",
    "KEYS\n[1, 3]\n[9, 9]",
    "On a 9x9 board\nKEYS [1, 3]",
    "keyinput\tresult\nKEYS\t[1, 3]",
    "| KEYS | | [1, 3] |",
    "solution(KEYS, board) == [1, 3]",
    "keyinput = [U, U, L]\nboard = [5, 3]\nanswer = []",
    "moves = \"UUL\"\nboard = [5, 3]\npath = []",
    "[U, U, L]\n[5, 3]\n[]",
    "Problem #3 up up\nleft\n5 3",
    "# [\"down\"] [9, 9]\n[\"up\"]",
];

#[test]
fn whatever_is_doubtful_is_refused() {
    for paste in doubtful_pastes() {
        assert!(read::<Keypad>(paste.clone().into()).is_err(), "read\n{paste}");
    }
}

#[test]
#[ignore = "slow"]
fn whatever_is_doubtful_is_refused_in_any_dress() {
    let rng = &mut Rng::new(4);
    doubtful_pastes().iter().for_each(|paste| assert_always_refuses::<Keypad>(paste, rng));
}

fn doubtful_pastes() -> Vec<String> {
    let mut pastes = Vec::from(DOUBTFUL.map(String::from));
    for [keys, board] in CHANGES.into_iter().flat_map(|change| {
        [
            [change.replace("LIST", "KEYS"), "[5, 3]".into()],
            ["KEYS".into(), change.replace("LIST", "[5, 3]")],
        ]
    }) {
        pastes.extend([
            format!("solution({keys}, {board})"),
            format!("k = {keys}\nboard = {board}"),
            format!("board = {board}\nkeys = {keys}"),
        ]);
    }
    for (statement, name) in STATEMENTS.into_iter().flat_map(|code| [(code, "k"), (code, "board")])
    {
        for label in ["", "출처: blog\n", "answer = [1, 1]\n", "Explanation: it fails; "] {
            pastes.push(format!(
                "k = KEYS\nboard = [5, 3]\n{label}{}",
                statement.replace("NAME", name)
            ));
        }
    }
    let names =
        "rows_cols numRowsAndCols rowscols hw size_hw h_w RxC yx nm rows_first 세로x가로 높이_너비";
    for name in names.split(' ') {
        pastes.extend([format!("KEYS\n{name} = [5, 3]"), format!("{name}: 5 3\nKEYS")]);
    }
    pastes.push("keyinput\trows_cols\nKEYS\t[5, 3]".into());
    for list in
        ["List(3) { 'up' }", "Array<String>(3) { 'up' }", "(1..3).map { 'up' }", "vector(3, KEYS)"]
    {
        pastes.extend([
            format!("solution({list}, [5, 3])"),
            format!("k = {list}\n[5, 3]"),
            format!("{list}\n[5, 3]"),
        ]);
    }
    pastes.extend(["keys = 3 KEYS\n[5, 3]".into(), "keys: 3 KEYS\n[5, 3]".into()]);
    pastes.iter().map(|paste| paste.replace("KEYS", r#"["right", "up", "up", "up"]"#)).collect()
}

#[test]
fn every_form_in_a_few_dresses() {
    check_every_form(10);
}

#[test]
#[ignore = "slow"]
fn every_form_in_many_dresses() {
    check_every_form(150);
}

fn check_every_form(dresses: usize) {
    let rng = &mut Rng::new(3);
    let lists = LIST_FORMS.map(|form| (form, false));
    for (form, is_bare) in lists.into_iter().chain(BARE_FORMS.map(|form| (form, true))) {
        for _ in 0..dresses {
            let count = rng.within(usize::from(is_bare)..=5);
            let keys: Vec<_> =
                (0..count).map(|_| rng.pick(&["up", "down", "left", "right"])).collect();
            let (styles, separators): (&[_], &[_]) = match is_bare {
                true => (&["@", "@", "\"@\""], &[" ", ",", ", ", "\t", ";", "\n"]),
                false => (
                    &["\"@\"", "'@'", "@", "\\\"@\\\"", "\"@\".to_string()", "String::from(\"@\")"],
                    &[", ", ",", ",\n"],
                ),
            };
            let (style, is_upper) = (rng.pick(styles), rng.percent(30));
            let spell = |key: &&str| match is_upper {
                true => style.replace('@', &key.to_uppercase()),
                false => style.replace('@', key),
            };
            let spelt: Vec<_> = keys.iter().map(spell).collect();
            let paste = form.replace("KEYS", &spelt.join(rng.pick(separators)));
            let clean = format!("{keys:?} [5, 3]");
            assert_reads_as::<Keypad>(paste.as_bytes(), &clean);
            assert_reads_as::<Keypad>(&dress(&paste, "[1, 1]", rng), &clean);
            // This arrow would end an HTML comment.
            if !paste.contains("-->") {
                assert_reads_as::<Keypad>(comment_out(&paste, PROGRAM, rng).as_bytes(), &clean);
            }
            let beside = format!("{}\n{paste}", comment_out("[\"down\"] [9, 9]", "", rng));
            assert_reads_as::<Keypad>(beside.as_bytes(), &clean);
        }
    }
}

#[test]
fn a_count_or_an_order_that_changes_nothing_is_read() {
    assert_reads_as::<Keypad>(b"k := [2]string{\"up\", \"up\"}\n5 3", r#"["up", "up"] [5, 3]"#);
    assert_reads_as::<Keypad>(b"[\"up\"]\nrows_cols = [5, 5]", r#"["up"] [5, 5]"#);
}

#[test]
fn empty_lists_in_code() {
    for list in
        ["Vec::new()", "Vec::<String>::new()", "new String[0]", "vector<string>()", "list()"]
    {
        assert_reads_as::<Keypad>(format!("solution({list}, [5, 3])").as_bytes(), "[] [5, 3]");
    }
}

#[test]
fn a_key_after_a_fence_is_not_taken_for_a_language() {
    assert_reads_as::<Keypad>(b"```up\ndown\n5 3```", r#"["up", "down"] [5, 3]"#);
}

#[test]
fn labels_in_a_legacy_encoding() {
    let paste = b"\xc0\xd4\xb7\xc2\xb0\xaa \xa1\xb5 \xa1\xb0up\xa1\xb1 5 3\n\xb0\xe1\xb0\xfa 0 1";
    assert_reads_as::<Keypad>(paste, "[\"up\"] [5, 3]");
}

#[test]
fn a_misspelt_key_is_never_skipped() {
    let slips =
        [("lefft", "left"), ("rigth", "right"), ("dwon", "down"), ("upp", "up"), ("let", "left")];
    for form in LIST_FORMS.into_iter().chain(BARE_FORMS) {
        for (slip, meant) in slips {
            for keys in ["'@'", "'@', 'up'", "up, @", "up, @, up"] {
                let paste = form.replace("KEYS", &keys.replace('@', slip));
                let line = form.lines().position(|line| line.contains("KEYS")).unwrap() + 1;
                assert_refuses::<Keypad>(&[(
                    &paste,
                    line,
                    &format!("`{slip}` (did you mean `{meant}`"),
                )]);
            }
        }
    }
}

#[test]
fn faulty_keypads() {
    assert_refuses::<Keypad>(&[
        ("", 1, "a list of keys"),
        ("[5, 3]", 1, "a list of keys"),
        ("int[] board = {5, 3};", 1, "a key"),
        ("[\"up\"]", 1, "the board"),
        ("[\"up\"]\nresult: [1, 1]", 2, "the board"),
        ("[\"up\"]\n[5]\n[1, 1]", 2, "`[5]`"),
        ("[\"up\"]\n[5, 3, 1]", 2, "`[5, 3, 1]`"),
        ("[\"up\"]\n[5,, 3]", 2, "`[5,, 3]`"),
        ("[\"up\"]\n[S, 3]\n[1, 1]", 2, "`S`"),
        ("[\"up\"]\n[w, h]\n[1, 1]", 2, "`h`"),
        ("[\"up\"]\n[5,\n4]", 3, "an odd height"),
        ("board = [4, 3]\nkeys = [\"up\"]", 1, "an odd width"),
        ("[\"up\"]\n[5.0, 3]", 2, "`5.0`"),
        ("[\"up\"]\n[5, -3]", 2, "`-3`"),
        ("[\"up\"]\n[5, 1000000001]", 2, "from 1 to 999999999"),
        ("[\"up\"]\n[5, 31", 2, "never closed"),
        ("\"left\", \"up\"]\n[5, 3]", 1, "closes nothing"),
        ("[\"up\"]\nheight 3, width 5", 2, "the width before the height"),
        ("[\"up\"]\nrows=3 cols=5\n[1, 1]", 2, "the width before"),
        ("[1, 1]\n[\"up\"]\n[5, 3]", 3, "`board =`"),
        ("[\"up\", \"\", \"up\"] [5, 3]", 1, "a key"),
        ("[\"up\", ..., \"up\"] [5, 3]", 1, "`...`"),
        ("[\"up\", null] [5, 3]", 1, "`null`"),
        ("[\"up\"] * 5, [5, 3]", 1, "written out"),
        ("keys = 5 * [\"up\"]\n[5, 3]", 1, "written out"),
        ("vec![\"up\"; 5], [5, 3]", 1, "`5`"),
        ("[\"up\"] + [\"left\"], [5, 3]", 1, "`+`"),
        ("[\"up\"], \"left\", [5, 3]", 1, "one list"),
        ("lefft [\"up\"] [5, 3]", 1, "`lefft`"),
        ("[\"up\"] [5, 3]\n[] [5, 3]", 2, "a second case"),
        ("[\"up\"] [5, 3]\n출력 [0, 1]\n입력 [\"up\"] [3, 3]", 3, "a second case"),
        ("[\"up\"]\nboard = [5, 3]\nboard = [3, 3]", 3, "a second case"),
        ("[\"up\"] [5, 3] [0, 1]\n[3, 3]", 2, "the end of the input"),
        ("[up s down] [5, 3]", 1, "`s`"),
        ("north\nup up\n5 3", 1, "`north`"),
        ("위 up\n5 3", 1, "`위`"),
        ("3 up\n5 3", 1, "`3`"),
        ("up 2 down\n5 3", 1, "`2`"),
        ("up,,down\n5 3", 1, "between every two separators"),
        ("up\n5 3 1", 2, "`5 3 1`"),
        ("up\n5 3\ndown\n3 3", 3, "a second case"),
        ("up\n5 3\noutput 0 1\ndown\n3 3", 4, "a second case"),
    ]);
}
