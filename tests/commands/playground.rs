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
        ("clear\nnext end", "Error::Empty"),
        ("with_chunk_size 0", "Error::ZeroChunkSize"),
    ] {
        assert!(reply(lines).starts_with(error), "{lines}");
        assert!(run(&format!("push_back a\n{lines}\nclear\nlen")).ends_with("> len\n0\n"));
    }
}

#[test]
fn everything_that_help_lists_can_be_run() {
    let help = reply("help");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    let usages: Vec<&str> =
        help.lines().take_while(|line| !line.starts_with('`')).map(|line| &line[7..33]).collect();
    assert_eq!(usages.len(), 30);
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
        ("l.front()", "get begin"),
        ("insert it, x", "insert it x"),
        ("it = l.insert(l.begin(), \"a.b\");", "it = insert begin a.b"),
        ("l.erase(it, l.end())", "erase_range it end"),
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
        ("erase_range e b", "Cursors gone stale: a, b, e\nMarks gone: m, n\n"),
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
fn a_line_that_is_not_utf8_is_refused_by_its_number() {
    for line in [&b"push_back caf\xe9 caf\xe8"[..], b"len # caf\xe9"] {
        let output = with_input("chunk-list", &[b"\n", line, b"\nlen"].concat());
        assert_refused(&output, "line 2 of the input: the line is not UTF-8");
    }
    assert!(run("push_back café cafè \u{fffd}").contains("[café cafè \u{fffd}]"));
}

#[test]
fn a_hash_starts_a_comment_only_at_the_start_of_a_word() {
    assert!(run("#one\npush_back C# F# G\t#two # three").contains("[C# F# G]"));
}

#[test]
fn an_equals_sign_is_part_of_a_word_unless_it_names_a_handle() {
    assert!(run("push_back == != a=b").contains("[== != a=b]"));
    assert!(run("push_front =").contains("[=]"));
    assert!(run("push_back a\npush_back = begin").contains("push_back is at a, index 0."));
}
