# Works with GNU make and BSD make.
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
FUZZ_SECONDS ?= 60
# Passed to libFuzzer, as in FUZZ_FLAGS=-seed=1.
FUZZ_FLAGS ?=
# Passed to cargo-mutants, as in MUTANTS_FLAGS=--iterate.
MUTANTS_FLAGS ?=
# glibc keeps what it has, which spares the node-per-element lists their page faults.
BENCH_HEAP ?= MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_MAX_=0
# Passed to the benchmarks, as in BENCH_FLAGS=Marble. The default rewrites the manual's figures.
BENCH_FLAGS ?= --publish
# The last release, whose public API must go on working but for what the changelog names.
RELEASE = dd57ebc
CHANGELOG = docs/changelog.md
# Cargo of the oldest Rust that all but the benchmarks must build on.
OLDEST_CARGO ?= rustup run 1.85 cargo

COMMANDS = Proj2 Proj2-grade deckwars chunk-list
ARCHIVE = chunk-list.tar.gz
SOURCES = Cargo.toml Cargo.lock Makefile README.md docs src tests .cargo .config .rustfmt.toml \
	benches/Cargo.toml benches/Cargo.lock benches/common benches/code_size benches/memory.rs benches/speed \
	fuzz/Cargo.toml fuzz/Cargo.lock fuzz/fuzz_targets
# Under its own name, this would run even for `make -n`.
TRIAL_MAKE = $(MAKE)

# The commands are phony too, because cargo knows best when they are out of date.
.PHONY: all $(COMMANDS) run test test-all examples lint compat oldest fuzz mutants bench install \
	submit turnin clean help need-fuzz need-mutants need-nextest need-semver-checks

all: $(COMMANDS) ## Build the four commands, into this folder (the default)

# Cargo says where it put the program, which depends on the target that it is set to build for.
# The old copy goes first, since macOS kills a signed program that was overwritten in place.
Proj2 Proj2-grade deckwars chunk-list: ## Build one command
	@report=$$($(CARGO) build --release --locked --target-dir "$(CARGO_TARGET_DIR)" --bin $@ \
		--message-format json-render-diagnostics) && rm -f $@ && \
		cp "$$(printf '%s\n' "$$report" | sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')" $@

run: all ## Play one game of each
	./Proj2 6399 10
	./deckwars 3 --seed 7

# A bare `cargo test` would build the examples too.
test: ## Run the tests, with a sample of the largest ones' cases
	$(CARGO) test --locked --all-features --tests
	$(CARGO) test --locked --all-features --doc

test-all: test ## Also run every case, the slow tests, and without default features
	$(CARGO) test --locked --no-default-features
	EVERY_CASE=1 $(CARGO) test --locked --all-features --tests
	$(CARGO) test --locked --release --all-features --tests -- --include-ignored

examples: ## Run the example programs, which check their own results
	for example in board editor order_book outline playlist tour; do \
		$(CARGO) run --locked --all-features --example $$example || exit; \
	done

lint: ## Check formatting, clippy and rustdoc, with warnings denied
	$(CARGO) fmt --check
	$(CARGO) fmt --check --manifest-path benches/Cargo.toml
	$(CARGO) fmt --check --manifest-path fuzz/Cargo.toml
	$(CARGO) clippy --locked --all-targets --all-features -- -D warnings
	$(CARGO) clippy --locked --all-targets --no-default-features -- -D warnings
	$(CARGO) clippy --locked --all-targets --no-default-features --features cli -- -D warnings
	$(CARGO) clippy --locked --all-targets --manifest-path benches/Cargo.toml -- -D warnings
	$(CARGO) clippy --locked --all-targets --manifest-path fuzz/Cargo.toml -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --no-deps --all-features

need-fuzz need-mutants need-nextest need-semver-checks:
	@tool=$$(echo $@ | cut -d- -f2-); $(CARGO) $$tool --version >/dev/null 2>&1 || { \
		echo "cargo-$$tool is missing. Install it with: cargo install --locked cargo-$$tool" >&2; \
		exit 1; }

# Each break is a line under "Failed in:". What stands before its file's name must be in the
# changelog's first section, in backticks. A failure that lists no break is the tool's own.
compat: need-semver-checks ## Check that the changelog names each break since the last release
	@report=$$($(CARGO) semver-checks --baseline-rev $(RELEASE) --release-type minor --all-features \
		--color never) && exit; \
	breaks=$$(printf '%s\n' "$$report" | sed -n '/^Failed in:/,/^$$/s/^  //p' | \
		sed -E 's/,? (previously )?(in|at) (file )?[^ ]*[/].*//'); \
	[ -n "$$breaks" ] || { printf '%s\n' "$$report" >&2; exit 1; }; \
	named=$$(awk '/^## /{ sections++ } sections == 1' $(CHANGELOG)); \
	unnamed=$$(printf '%s\n' "$$breaks" | while read -r item; do \
		case "$$named" in (*"\`$$item\`"*) ;; (*) echo "  $$item" ;; esac; done); \
	[ -z "$$unnamed" ] || { printf '%s\n\n$(CHANGELOG) does not name:\n%s\n' "$$report" "$$unnamed" >&2; exit 1; }; \
	echo "$(CHANGELOG) names each of these breaks."

oldest: ## Build the library, the commands, the tests and the examples on Rust 1.85
	$(OLDEST_CARGO) build --locked --target-dir "$(CARGO_TARGET_DIR)/oldest" --no-default-features
	$(OLDEST_CARGO) build --locked --target-dir "$(CARGO_TARGET_DIR)/oldest" --no-default-features --features cli
	$(OLDEST_CARGO) build --locked --target-dir "$(CARGO_TARGET_DIR)/oldest" --all-features --all-targets

# The crate has no unsafe code for a sanitizer to check, and without one stable Rust will do.
fuzz: need-fuzz ## Run each fuzz target for FUZZ_SECONDS
	targets=$$($(CARGO) fuzz list) && [ -n "$$targets" ] || { echo "No fuzz target was listed." >&2; exit 1; }; \
	for target in $$targets; do \
		$(CARGO) fuzz run --sanitizer none $$target -- -max_total_time=$(FUZZ_SECONDS) $(FUZZ_FLAGS) || exit; \
	done

mutants: need-mutants need-nextest ## Check that the tests notice planted faults
	EVERY_CASE=1 PROPTEST_MAX_SHRINK_ITERS=0 RUST_BACKTRACE=0 $(CARGO) mutants $(MUTANTS_FLAGS)

bench: ## Race other collections, and put the results in docs/
	$(BENCH_HEAP) $(CARGO) bench --locked --manifest-path benches/Cargo.toml -- $(BENCH_FLAGS)

# Not every shell expands the tilde in PREFIX=~/x.
install: ## Install the commands in cargo's bin directory, or in PREFIX/bin
	prefix="$(PREFIX)"; \
	case "$$prefix" in "~" | "~/"*) prefix="$$HOME$${prefix#?}" ;; esac; \
	$(CARGO) install --locked --path . $${prefix:+--root} $${prefix:+"$$prefix"}

submit turnin: ## Write chunk-list.tar.gz, then build and play it elsewhere
	tar -czf $(ARCHIVE) $(SOURCES)
	@trial=$$(mktemp -d) && trap 'rm -rf "$$trial"' EXIT && \
		tar -xzf $(ARCHIVE) -C "$$trial" && $(TRIAL_MAKE) -C "$$trial" CARGO_TARGET_DIR=target run
	@echo "$(ARCHIVE) builds and plays. It has not been sent anywhere."

clean: ## Remove everything that was built
	$(CARGO) clean --target-dir "$(CARGO_TARGET_DIR)"
	rm -rf $(COMMANDS) $(ARCHIVE) benches/target fuzz/target mutants.out mutants.out.old

help: ## List these targets
	@awk -F ':.*## ' '/^[A-Za-z].*:.*## / { printf "%-38s %s\n", $$1, $$2 }' Makefile
