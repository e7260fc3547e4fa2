//! `sccrew verify`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::{Outcome, complain};
use crate::base::text_file;
use crate::record::{self, MAX_BYTES, Record};

pub fn verify(file: &Path) -> Outcome {
    let record = match text_file::read(file, MAX_BYTES)
        .map_err(|why| why.to_string())
        .and_then(|text| Record::parse(&text))
    {
        Ok(record) => record,
        Err(why) => {
            // It can quote the file, which must not be able to write to the terminal.
            let why = why.replace(char::is_control, "?");
            complain(&format!(
                "cannot check {}: {why}. `/sccrew verify` in Discord gives a round's record.",
                file.display()
            ));
            return Ok(ExitCode::from(2));
        }
    };
    // The exit code is the verdict, so a closed pipe must not turn it into success.
    if let Err(flaw) = record::check(&record) {
        let _ = writeln!(io::stdout(), "FALSE at {flaw}.");
        return Ok(ExitCode::FAILURE);
    }
    let result = match &record.winner {
        _ if record.void => "It was voided, and every stake went back.".into(),
        Some(winner) => format!(
            "The winner is {}, and the payouts are right.",
            winner.escape_debug()
        ),
        None => "It ended in a tie, and the pot carried over.".into(),
    };
    writeln!(
        io::stdout(),
        "Round {} verified: all {} throws come from the seed, and all {} moves follow the rules.\n{result}\n\
         This commitment must begin with the seal shown before the round:\n{}",
        record.round,
        record.throws.len(),
        record.moves.len(),
        record.commitment
    )?;
    Ok(ExitCode::SUCCESS)
}
