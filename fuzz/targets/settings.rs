#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = sccrew::fuzzing::settings(bytes));
