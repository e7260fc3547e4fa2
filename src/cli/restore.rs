//! `sccrew restore`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::data::file_of;
use super::{Failure, Outcome, complain, progress_bar};
use crate::app::{App, Sources};
use crate::base::time::Moment;
use crate::config::Config;
use crate::ops::audit::{self, Report};
use crate::store::{self, Candidate, Copies, DailyCopy, Error, Journal, Location, Reader, read};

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
    for journal in journals(&copies, &source).await? {
        candidate.catch_up_with(&journal).await?;
    }
    let undone = read(candidate.path(), Reader::undone_entries).await?.len();
    let kept = candidate.put_in_place()?;
    // Opening it carries out those entries, so that no export or backup can be made without them.
    let location = Location::File(database.clone());
    App::open(&location, &config.backups()?, Sources::real())
        .await?
        .close()
        .await;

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
    lines.extend((undone > 0).then(|| {
        format!("The {undone} erasure(s), ban(s) and unban(s) made since then still hold.")
    }));
    lines.extend(
        kept.iter()
            .map(|kept| format!("What was there is kept as {}.", kept.display())),
    );
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
    Ok(ExitCode::SUCCESS)
}

/// Every journal that could be newer than the `backup`, the most recent first.
async fn journals(copies: &Copies, backup: &Path) -> Result<Vec<Journal>, Error> {
    let mut journals = Vec::new();
    if store::refuse_lost(copies).is_ok() {
        journals.extend(Journal::in_database(copies.database()).await.ok());
    }
    // A folder of copies that was carried here from another machine has its journal with it.
    let (own, mut carried) = (copies.journal(), backup.to_owned());
    carried.set_file_name(store::name_of(&own));
    for file in [own, carried] {
        journals.extend(Journal::read(&file)?);
    }
    Ok(journals)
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
    let audit = async |reader: &Reader| audit::audit(reader, Moment::now(), progress_bar()).await;
    let mut report = read(candidate.path(), audit).await.map_err(in_backup)?;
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
    let kept = read(candidate.path(), Reader::count_rounds).await?;
    let before = match store::refuse_lost(copies) {
        Ok(()) => read(copies.database(), Reader::count_rounds).await.ok(),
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
