thread_local!(pub static STEPS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });
