//! `sccrew restore`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::data::file_of;
use super::{Failure, Outcome, complain, progress_bar};
use crate::base::time::Moment;
use crate::config::Config;
use crate::ops::audit::{self, Report};
use crate::store::{self, Candidate, Copies, DailyCopy, Error};

pub async fn restore(file: Option<&Path>, despite_audit: bool) -> Outcome {
    let config = Config::load()?;
    let database = file_of(config.database()?)?;
    let copies = Copies::new(&database, &config.backups()?);
    let accepts = |report: &Report| despite_audit || report.mismatches == 0;
    let (source, made, (candidate, report)) = match file {
        Some(file) => (file.into(), None, check(file, &copies, accepts).await?),
        None => {
            let (copy, checked) = newest_good_copy(&copies, accepts).await?;
            (copy.path, Some(copy.made), checked)
        }
    };
    let loss = describe_loss(&copies, &candidate, made).await?;
    let kept = candidate.put_in_place()?;

    let mut lines = vec![
        format!(
            "Restored {} from {}: {} player(s) and {} round(s).",
            database.display(),
            source.display(),
            report.players,
            report.rounds
        ),
        loss,
    ];
    lines.extend(
        kept.iter()
            .map(|kept| format!("What was there is kept as {}.", kept.display())),
    );
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    Ok(ExitCode::SUCCESS)
}

async fn newest_good_copy(
    copies: &Copies,
    accepts: impl Fn(&Report) -> bool,
) -> Result<(DailyCopy, (Candidate, Report)), Failure> {
    let folder = copies
        .folder()
        .ok_or("SCCREW_BACKUPS is off, so there are no daily copies; name a file to restore")?;
    for copy in copies.daily() {
        match check(&copy.path, copies, &accepts).await {
            Ok(checked) => return Ok((copy, checked)),
            Err(why) if is_the_copys_fault(&why) => {
                complain(&format!(
                    "{} is not good, so it is passed over",
                    copy.path.display()
                ));
            }
            Err(why) => return Err(why.into()),
        }
    }
    let folder = folder.display();
    Err(format!(
        "there is no good daily copy in {folder}, so nothing was changed; name a file to restore"
    )
    .into())
}

fn is_the_copys_fault(why: &Error) -> bool {
    matches!(
        why,
        Error::NoBackup(_) | Error::BadBackup(..) | Error::FailsAudit { .. }
    )
}

async fn check(
    file: &Path,
    copies: &Copies,
    accepts: impl Fn(&Report) -> bool,
) -> Result<(Candidate, Report), Error> {
    let in_backup = |why: Error| why.in_backup(file);
    let candidate = Candidate::prepare(file, copies).await.map_err(in_backup)?;
    let reader = store::inspect(candidate.path()).await.map_err(in_backup)?;
    let report = audit::audit(&reader, Moment::now(), progress_bar()).await;
    reader.close().await;
    let mut report = report.map_err(in_backup)?;
    if accepts(&report) {
        return Ok((candidate, report));
    }
    Err(Error::FailsAudit {
        file: file.into(),
        mismatches: report.mismatches,
        first: report.listed.swap_remove(0),
    })
}

/// `made` is when the backup was made, if its name says.
async fn describe_loss(
    copies: &Copies,
    candidate: &Candidate,
    made: Option<Moment>,
) -> Result<String, Error> {
    let when = made.map_or(String::new(), |made| {
        format!(" {}", made.described_from(Moment::now()))
    });
    let kept = rounds_in(candidate.path()).await?;
    let before = match store::refuse_lost(copies) {
        Ok(()) => rounds_in(copies.database()).await.ok(),
        Err(_) => None,
    };
    let rounds = match before {
        Some(before) => format!("that is {} finished round(s)", before.saturating_sub(kept)),
        None => "the old database cannot be read to count the rounds".into(),
    };
    Ok(format!(
        "Any play since that copy was made{when} is lost; {rounds}."
    ))
}

async fn rounds_in(database: &Path) -> Result<u64, Error> {
    let reader = store::inspect(database).await?;
    let rounds = reader.count_rounds().await;
    reader.close().await;
    rounds
}
