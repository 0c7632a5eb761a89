CARGO ?= cargo
CARGO_TARGET_DIR ?= target
FUZZ_SECONDS ?= 60
# Passed to libFuzzer, as in FUZZ_FLAGS=-seed=1.
FUZZ_FLAGS ?=
# Passed to cargo-mutants, as in MUTANTS_FLAGS=--iterate.
MUTANTS_FLAGS ?=
ARCHIVE := chunk-list.tar.gz
SOURCES := Cargo.toml Cargo.lock Makefile README.md benches docs src tests \
	.cargo .config .rustfmt.toml fuzz/Cargo.toml fuzz/Cargo.lock fuzz/fuzz_targets

# The programs are phony too, because cargo knows best when they are out of date.
.PHONY: all Proj2 deckwars run test test-all lint fuzz mutants bench install submit turnin clean help

all: Proj2 deckwars ## Build ./Proj2 and ./deckwars (the default)

Proj2 deckwars: ## Build one game
	$(CARGO) build --release --locked --target-dir "$(CARGO_TARGET_DIR)" --bin $@
	@cp -f "$(CARGO_TARGET_DIR)/release/$@" $@

run: all ## Play one game of each
	./Proj2 6399 10
	./deckwars 3 --seed 7

test: ## Run the tests
	$(CARGO) test --locked --all-features

test-all: test ## Also test without default features, and run the slow tests
	$(CARGO) test --locked --no-default-features
	$(CARGO) test --locked --release --all-features --tests -- --include-ignored

lint: ## Check formatting, clippy and rustdoc, with warnings denied
	$(CARGO) fmt --check
	$(CARGO) fmt --check --manifest-path fuzz/Cargo.toml
	$(CARGO) clippy --locked --all-targets --all-features -- -D warnings
	$(CARGO) clippy --locked --all-targets --no-default-features -- -D warnings
	$(CARGO) clippy --locked --all-targets --manifest-path fuzz/Cargo.toml -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --no-deps --all-features

# $(call need,NAME) stops with advice if the cargo subcommand NAME is missing.
need = @$(CARGO) $(1) --version >/dev/null 2>&1 || \
	{ echo "cargo-$(1) is missing. Install it with: cargo install --locked cargo-$(1)" >&2; exit 1; }

# The crate has no unsafe code for a sanitizer to check, and without one stable Rust will do.
fuzz: ## Run each fuzz target for FUZZ_SECONDS
	$(call need,fuzz)
	$(CARGO) fuzz run --sanitizer none list_ops -- -max_total_time=$(FUZZ_SECONDS) $(FUZZ_FLAGS)
	$(CARGO) fuzz run --sanitizer none grab_bag -- -max_total_time=$(FUZZ_SECONDS) $(FUZZ_FLAGS)

mutants: ## Check that the tests notice faults planted in the list and the facade
	$(call need,mutants)
	$(call need,nextest)
	PROPTEST_MAX_SHRINK_ITERS=0 RUST_BACKTRACE=0 $(CARGO) mutants $(MUTANTS_FLAGS)

bench: ## Measure speed and memory against other collections
	$(CARGO) bench --locked --bench speed --bench memory

install: ## Install both games in cargo's bin directory, or in PREFIX/bin
	$(CARGO) install --locked --path . $(if $(PREFIX),--root "$(PREFIX)")

submit turnin: ## Write chunk-list.tar.gz, then unpack, build and play it elsewhere
	tar -czf $(ARCHIVE) $(SOURCES)
	@trial=$$(mktemp -d) && trap 'rm -rf "$$trial"' EXIT && \
		tar -xzf $(ARCHIVE) -C "$$trial" && $(MAKE) -C "$$trial" CARGO_TARGET_DIR=target run
	@echo "$(ARCHIVE) builds and plays. It has not been sent anywhere."

clean: ## Remove everything that was built
	$(CARGO) clean --target-dir "$(CARGO_TARGET_DIR)"
	rm -rf Proj2 deckwars $(ARCHIVE) fuzz/target mutants.out mutants.out.old

help: ## List these targets
	@awk -F ':.*## ' '/^[A-Za-z].*:.*## / { printf "%-16s %s\n", $$1, $$2 }' Makefile
