#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = sccrew::fuzzing::button_id(bytes));
