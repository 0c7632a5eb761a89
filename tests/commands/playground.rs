//! `chunk-list`.

use std::fs;

use crate::support::{assert_refused, stdout, text, utf16, with_input};

/// What a script that must succeed prints.
#[track_caller]
pub fn run(script: &str) -> String {
    let output = with_input("chunk-list", script.as_bytes());
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""), "{script}");
    text(&output.stdout).into()
}

/// What the last line prints, in a list of `a` to `e`.
#[track_caller]
pub fn reply(lines: &str) -> String {
    let said = run(&format!("push_back a b c d e\n{lines}"));
    said.rsplit_once("\n> ").unwrap().1.split_once('\n').unwrap().1.into()
}

#[test]
fn the_script_for_each_rule_gives_its_pinned_output() {
    for name in ["rule-1-insert", "rule-2-push", "rule-3-erase", "rule-4-buffers"] {
        let pinned = fs::read_to_string(format!("tests/data/playground/{name}.txt")).unwrap();
        assert_eq!(stdout(&format!("chunk-list docs/examples/{name}.txt")), pinned, "{name}");
    }
}

#[test]
fn a_script_may_be_saved_or_typed_in_many_ways() {
    let script = "push_back a b c d e\nit = cursor_at 1\ninsert it x\n";
    let results = |script: &str| -> Vec<String> {
        run(script).lines().filter(|line| !line.starts_with('>')).map(Into::into).collect()
    };
    for form in [
        script.replace('\n', "\r\n"),
        script.replace('\n', " # why\r"),
        script.replace('\n', "  # why\n\n"),
        script.replace('\n', "; // why\n"),
        script.replace('\n', ";// why\n").replace("it x", "it, x").replace("a b c", "a, b , c,"),
        script.replace(' ', "\t"),
        script.replace(' ', "\u{a0}"),
        script.replace(" = ", "=").replace("insert", "Insert"),
        script.trim_end().into(),
        format!("\u{feff}{script}quit\nclear\n"),
    ] {
        assert_eq!(results(&form), results(script), "{form:?}");
    }
    assert_refused(&with_input("chunk-list", &utf16(script)), "save the script as UTF-8");
}

#[test]
fn operations_give_what_the_list_gives() {
    for (lines, expected) in [
        ("it = advance begin -2", "it is at d, index 3.\n"),
        ("it = prev begin\nnext it", "That is at a, index 0.\n"),
        ("index_of end", "5\n"),
        ("cursor_at 5", "That is at the end.\n"),
        ("cursor_at 6", "None: the length is 5\n"),
        ("pop_front\npop_back\nlen", "3\n"),
        ("it = cursor_at 3\nrotate_to it\nget begin", "d\n"),
        ("m = mark begin\nreverse\nlocate m", "That is at a, index 4.\n"),
        ("m = mark begin\npush_back 0\nsort\ncompact\nlocate m", "That is at a, index 1.\n"),
        ("m = mark begin\nmove_before begin end\nlocate m", "That is at a, index 4.\n"),
        ("it = insert_after begin x\nindex_of it", "1\n"),
        ("front", "a\n"),
        ("back;", "e\n"),
        ("clear\nfront", "None: the list is empty\n"),
        ("after begin", "That is at b, index 1.\n"),
        ("it = prev end\nafter it", "That is at the end.\n"),
        ("locate begin", "That is at a, index 0.\n"),
        ("it = prev end\nerase_range it Around begin\nback", "d\n"),
        ("clear\npop_back", "None: the list is empty\n"),
    ] {
        assert_eq!(reply(lines), expected, "{lines}");
    }
}

#[test]
fn an_error_is_a_result_and_the_script_goes_on() {
    for (lines, error) in [
        ("get end", "Error::AtEnd"),
        ("it = begin\npop_front\nget it", "Error::Stale"),
        ("m = mark begin\nunmark m\nlocate m", "Error::Stale"),
        ("it = begin\nwith_chunk_size 2\nget it", "Error::Foreign"),
        ("after end", "Error::AtEnd"),
        ("set end x", "Error::AtEnd"),
        ("it = begin\npop_front\nit == end", "Error::Stale"),
        ("erase_range end begin", "Error::Backward"),
        ("clear\nnext end", "Error::Empty"),
        ("with_chunk_size 0", "Error::ZeroChunkSize"),
    ] {
        assert!(reply(lines).starts_with(error), "{lines}");
        assert!(run(&format!("push_back a\n{lines}\nclear\nlen")).ends_with("> len\n0\n"));
    }
}

#[test]
fn an_error_says_which_handle_failed_and_what_to_do() {
    let names = "it = next begin\nm = mark begin\nn = mark it\npop_front";
    let stale_cursor = "Error::Stale: the chunk of the cursor `it` was edited.\n\
                        Take the cursor that the edit returned, or use a mark.\n";
    let stale_mark = "Error::Stale: the mark `m` was released, or its word was removed.\n\
                      Make a new one with `mark`.\n";
    let backward = "Error::Backward: the range ends before it starts.\n\
                    To cross the seam, write `erase_range end around n`.\n";
    for (line, expected) in [
        ("get it", stale_cursor),
        ("move_before n it", stale_cursor),
        ("erase_range m it", stale_mark),
        ("unmark m", stale_mark),
        ("erase_range end n", backward),
    ] {
        assert_eq!(reply(&format!("{names}\n{line}")), expected, "{line}");
    }
}

#[test]
fn a_mark_stands_wherever_a_cursor_does() {
    let lines = "next X;prev X;after X;advance X 2;index_of X;get X;set X y;insert X y;\
                 insert_after X y;erase X;erase_range X end;erase_range begin X;move_before X end;\
                 move_before begin X;mark X;rotate_to X;X == it";
    for line in lines.split(';') {
        let with =
            |name| reply(&format!("it = cursor_at 2\nm = mark it\n{}", line.replace('X', name)));
        assert!(with("m") == with("it") && !with("m").starts_with("Error"), "{line}");
    }
}

#[test]
fn set_changes_a_word_and_makes_nothing_stale() {
    let script = "it = next begin\nm = mark it\nset it x";
    assert!(reply(script).contains("[a x c d]") && !reply(script).contains("stale"));
    assert_eq!(["get it", "get m"].map(|line| reply(&format!("{script}\n{line}"))), ["x\n"; 2]);
}

#[test]
fn a_handle_can_be_copied_and_compared() {
    for (lines, expected) in [
        ("it = begin\nprev = it", "prev is at a, index 0.\n"),
        ("prev = begin\nit = prev\nit = next it\nget prev", "a\n"),
        ("m = mark begin\nn = m\nreverse\nindex_of n", "4\n"),
        ("it = begin\nit = it\nget it", "a\n"),
        ("it = begin\npop_front\nold = it", "Like it, the copy gives Error::Stale.\n"),
        ("it = advance begin 5\nit == begin", "true\n"),
        ("it = prev end\nit==end", "false\n"),
        ("it = prev end\nit = after it\nit != end;", "false\n"),
        ("m = mark begin\nn = mark begin\nm == n", "true\n"),
        ("begin != end", "true\n"),
    ] {
        assert_eq!(reply(lines), expected, "{lines}");
    }
    let copies = "m = mark begin\nn = m\no = m\no = mark begin";
    assert!(reply(&format!("{copies}\nunmark n")).ends_with("Marks gone: m, n\n"));
    assert!(reply("a = begin\nb = a\npop_front").ends_with("Cursors gone stale: a, b\n"));
}

#[test]
fn a_comma_that_ends_a_word_and_a_semicolon_that_ends_a_line_are_punctuation() {
    assert!(run("push_back 1, 2, 3;").contains("[1 2 3]"));
    assert!(run("push_back 1,000 a;b c; d ;").contains("[1,000 a;b c; d]"));
    assert_eq!(run(";\nquit;\nlen"), "> ;\n");
}

#[test]
fn cpp_that_has_no_operation_is_pointed_to_the_table_of_names() {
    for line in ["for (it = l.begin(); it != l.end(); ++it)", "std::cout << *it;", "*it = 5"] {
        let output = with_input("chunk-list", line.as_bytes());
        assert_refused(&output, "`set` changes one; docs/design.md has a table of C++ names");
        assert!(!text(&output.stderr).contains("unknown operation"));
    }
}

#[test]
fn everything_that_help_lists_can_be_run() {
    let help = reply("help");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    let usages: Vec<&str> =
        help.lines().take_while(|line| !line.starts_with('`')).map(|line| &line[7..33]).collect();
    assert_eq!(usages.len(), 36);
    for usage in usages {
        let words = usage.split_whitespace().map(|word| match word {
            "CURSOR" | "FROM" => "begin",
            "TO" => "end",
            "MARK" => "m",
            "STEPS" | "INDEX" | "SIZE" => "2",
            "[OPERATION]" => "sort",
            other => other,
        });
        let line = words.collect::<Vec<_>>().join(" ");
        let said = reply(&format!("m = mark begin\n{line}"));
        assert!(!said.is_empty() && !said.starts_with("Error"), "{line}: {said}");
    }
}

#[test]
fn a_bad_line_ends_the_script_with_its_number() {
    for (line, cause) in [
        ("shove a", "unknown operation \"shove\""),
        ("insert begin", "expected `insert CURSOR WORD`"),
        ("pop_back 2", "expected `pop_back`"),
        ("get it", "no cursor is named \"it\""),
        ("locate m", "no mark is named \"m\""),
        ("cursor_at -1", "INDEX must be a whole number"),
        ("x = len", "`len` gives no cursor or mark"),
        ("x = it", "no operation, cursor or mark is named \"it\""),
        ("x = prev", "expected `prev CURSOR`"),
        ("begin == it", "no cursor is named \"it\""),
        (
            "erase_range begin to end",
            "expected `erase_range FROM TO` or `erase_range FROM around TO`",
        ),
        ("x =", "an operation must follow"),
        ("= begin", "a name is a letter"),
        ("end = begin", "choose another name"),
        ("\x1b[2J", r#""\u{1b}[2J""#),
        (&"#".repeat(4097), "the line is longer than 4096 bytes"),
    ] {
        let output = with_input("chunk-list", format!("\r\n\r{line}\nlen\n").as_bytes());
        assert_refused(&output, cause);
        assert_refused(&output, "line 3 of the input");
    }
    assert!(run(&format!("{}\r\nlen", "#".repeat(4096))).ends_with("0\n"));
}

#[test]
fn a_line_of_cpp_is_told_how_to_write_what_it_meant() {
    for (line, meant) in [
        ("pushback x", "push_back x"),
        ("push_back(\"x\")", "push_back x"),
        ("list.pushFront('x');", "push_front x"),
        ("it++", "it = next it"),
        ("--it;", "it = prev it"),
        ("it += 2", "it = advance it 2"),
        ("it -= 2", "it = advance it -2"),
        ("*it", "get it"),
        ("it = begin()", "it = begin"),
        ("auto it = l->end();", "it = end"),
        ("size", "len"),
        ("l.front()", "front"),
        ("*it = 5;", "set it 5"),
        ("it = l.insert(l.begin(), \"a.b\");", "it = insert begin a.b"),
        ("l.erase(it, l.end())", "erase_range it end"),
        ("ChunkList<int> l(3);", "with_chunk_size 3"),
        ("auto l = ChunkList<string>{3};", "with_chunk_size 3"),
        ("ChunkList<int>::iterator it = l.begin();", "it = begin"),
        ("help pushback", "help push_back"),
    ] {
        let output = with_input("chunk-list", line.as_bytes());
        assert_refused(&output, &format!(". Did you mean `{meant}`?\n"));
        assert!(!reply(&format!("it = begin\n{meant}")).starts_with("Error"), "{meant}");
    }
    assert_refused(&with_input("chunk-list", b"shove(a)"), "`help` lists them\n");
    assert_refused(&with_input("chunk-list", b"pushback \x1b[2J"), r"`push_back \u{1b}[2J`");
    assert_refused(&with_input("chunk-list", b"erase 2"), "`cursor_at` takes an index");
}

#[test]
fn a_declaration_of_a_list_is_told_of_the_one_that_is_there() {
    for line in ["ChunkList<int> l(3);", "std::list<int> l;"] {
        assert_refused(&with_input("chunk-list", line.as_bytes()), "`--chunk-size` sets its");
    }
}

#[test]
fn help_gives_the_rules_that_edits_cite() {
    let rules = reply("help Rules");
    assert!(rules.lines().map(|line| &line[..7]).eq(["Rule 1:", "Rule 2:", "Rule 3:", "Rule 4:"]));
    assert!(rules.lines().all(|line| line.len() <= 80), "{rules}");
    assert_refused(&with_input("chunk-list", b"help rule 2"), "expected `help rules` or");
}

#[test]
fn help_explains_one_operation_and_how_words_sort() {
    assert_eq!(
        reply("help insert"),
        "NAME = insert CURSOR WORD        add a word before the cursor\n"
    );
    assert!(reply("help").contains("sort the words as text, so 10 comes before 9"));
    assert!(reply("clear\npush_back 9 10\nsort").contains("[10 9]"));
}

#[test]
fn each_handle_is_reported_once_when_it_is_lost() {
    let names = "a = begin\nb = next a\ne = prev end\nz = end\nm = mark a\nn = mark e";
    for (lines, lost) in [
        ("pop_front", "Cursors gone stale: a, b\nMarks gone: m\n"),
        ("pop_front\npop_front", ""),
        ("b = erase b", "Cursors gone stale: a\n"),
        ("m = erase a", "Cursors gone stale: a, b\n"),
        ("a = prev end\nm = mark e\npop_front", "Cursors gone stale: b\n"),
        ("erase_range e around b", "Cursors gone stale: a, b, e\nMarks gone: m, n\n"),
        ("unmark n", "Marks gone: n\n"),
        ("sort", "Cursors gone stale: a, b, e\n"),
        ("clear", "Cursors gone stale: a, b, e\nMarks gone: m, n\n"),
        ("with_chunk_size 2", "Cursors gone stale: a, b, e, z\nMarks gone: m, n\n"),
    ] {
        let said = reply(&format!("{names}\n{lines}"));
        let losses = said.split_inclusive('\n').filter(|line| line.starts_with(['C', 'M']));
        assert_eq!(String::from_iter(losses), lost, "{lines}");
    }
}

#[test]
fn the_list_holds_ten_thousand_words_and_no_more() {
    let full = format!("push_back{}\n", " w".repeat(2000)).repeat(5);
    for line in ["push_front x", "insert begin x"] {
        let output = with_input("chunk-list --chunk-size 999", format!("{full}{line}").as_bytes());
        let expected = "chunk-list: line 6 of the input: the list is limited to 10000 words\n";
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(2), expected));
    }
}

#[test]
fn control_characters_are_shown_escaped() {
    let said = run("push_back \x1b[2J é \u{202e}x\nget begin\nbegin\nerase begin # \x07");
    assert!(said.contains(r"[\u{1b}[2J é \u{202e}x]"), "{said}");
    assert!(!said.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{said}");
}

#[test]
fn bytes_that_are_not_utf8_are_refused_in_a_statement_and_ignored_in_a_comment() {
    for line in [&b"push_back caf\xe9 caf\xe8"[..], b"len \xe9 # why"] {
        let output = with_input("chunk-list", &[b"\n", line, b"\nlen"].concat());
        assert_refused(&output, "line 2 of the input: the line is not UTF-8");
    }
    for comment in [&b"len # caf\xe9\n"[..], b"len; // caf\xe9\n"] {
        let output = with_input("chunk-list", comment);
        assert!(output.status.success() && text(&output.stdout).ends_with("caf\u{fffd}\n0\n"));
    }
    assert!(run("push_back café cafè \u{fffd}").contains("[café cafè \u{fffd}]"));
}

#[test]
fn a_comment_starts_only_at_the_start_of_a_word() {
    assert!(run("#one\npush_back C# F# G\t#two # three").contains("[C# F# G]"));
    assert!(run("//one\npush_back http://a / b //two").contains("[http://a / b]"));
}

#[test]
fn an_equals_sign_is_part_of_a_word_unless_it_names_a_handle() {
    assert!(run("push_back == != a=b").contains("[== != a=b]"));
    assert!(run("push_back == x").contains("[== x]"));
    assert!(run("push_back a\nset begin x==y").contains("[x==y]"));
    assert!(run("push_front =").contains("[=]"));
    assert!(run("push_back a\npush_back = begin").contains("push_back is at a, index 0."));
}
