//! `chunk-list`.

use std::fs;

use crate::support::{assert_refused, stdout, text, utf16, with_input};

/// What a script that must succeed prints.
#[track_caller]
fn run(script: &str) -> String {
    let output = with_input("chunk-list", script.as_bytes());
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""), "{script}");
    text(&output.stdout).into()
}

/// What the last line prints, in a list of `a` to `e`.
#[track_caller]
fn reply(lines: &str) -> String {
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
