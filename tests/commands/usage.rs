//! Ways of writing a command line that must all work.

use crate::support::stdout;

#[test]
fn help_and_version_need_no_other_argument() {
    for name in ["Proj2", "Proj2-grade", "deckwars", "chunk-list"] {
        if name == "Proj2-grade" && cfg!(not(all(unix, feature = "grade"))) {
            continue;
        }
        let help = stdout(&format!("{name} --help"));
        assert!(help.starts_with(&format!("Usage: {name} ")), "{help}");
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
        assert_eq!(stdout(&format!("{name} -h")), help);
        assert_eq!(stdout(&format!("{name} abc --help")), help);
        let version = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(stdout(&format!("{name} --version")), version);
    }
}

#[test]
fn options_go_anywhere_and_take_an_equals_sign() {
    let expected = stdout("Proj2 -5 10 --rng xoshiro");
    for line in [
        "Proj2 --rng xoshiro -5 10",
        "Proj2 -5 --rng xoshiro 10",
        "Proj2 --rng=xoshiro -- -5 10",
        "Proj2 -005 +10 --rng=Xoshiro",
    ] {
        assert_eq!(stdout(line), expected, "{line}");
    }
    assert_eq!(stdout("deckwars --seed=+7 --chunk-size=02 007"), stdout("deckwars 7 --seed 7"));
}

#[test]
fn a_count_may_be_grouped_or_have_an_exponent() {
    let expected = stdout("deckwars 1 --seed 1200000");
    for seed in ["1,200,000", "1_200_000", "12,00,000", "12e5", "1.2E6"] {
        assert_eq!(stdout(&format!("deckwars 1 --seed {seed}")), expected, "{seed}");
    }
    assert_eq!(stdout("Proj2 -1,000 10 --games 1,000"), stdout("Proj2 -1000 10 --games 1e3"));
}
