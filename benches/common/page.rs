//! Prints results and, when asked, puts them in `docs/performance.md`.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The words on the command line, which pick races by name.
pub fn filters() -> Vec<String> {
    env::args().skip(1).filter(|word| !word.starts_with("--")).collect()
}

/// The manual's directory, if `--publish` was given.
pub fn docs() -> Option<PathBuf> {
    let asked = env::args().any(|word| word == "--publish");
    assert!(!asked || filters().is_empty(), "--publish needs every race, so name none");
    asked.then(|| Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs"))
}

/// The table goes between the page's `<!-- NAME -->` and `<!-- /NAME -->`.
pub fn show(name: &str, table: &str) {
    println!("\n{table}");
    let Some(path) = docs().map(|docs| docs.join("performance.md")) else { return };
    let page = fs::read_to_string(&path).unwrap();
    let (open, close) = (format!("<!-- {name} -->\n"), format!("<!-- /{name} -->"));
    let (before, rest) = page.split_once(&open).expect("the page has a place for each table");
    let (_, after) = rest.split_once(&close).expect("the table's place has an end");
    fs::write(&path, format!("{before}{open}{table}{close}{after}")).unwrap();
}
