//! `sccrew doctor`.

use std::env;
use std::fmt::Display;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use super::configured_database;
use super::{Failure, Outcome, rest, verdict};
use crate::base::ids::ApplicationId;
use crate::base::time::Moment;
use crate::config::Config;
use crate::discord::{self, Application, Fatal, Installed, Rest};
use crate::store::{self, Copies, Location, Reader};

/// The variables that REST calls take a proxy from. serenity's WebSocket reads none.
const PROXY_SETTINGS: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];

type Finding = Result<String, Failure>;

/// Prints each finding as it is made.
#[derive(Default)]
struct Report {
    has_faults: bool,
}

impl Report {
    fn ok(&self, what: &str, text: impl Display) {
        let _ = writeln!(io::stdout(), "ok   {what}: {text}");
    }

    fn warn(&self, what: &str, text: impl Display) {
        let _ = writeln!(io::stdout(), "WARN {what}: {text}");
    }

    fn fault(&mut self, mark: &str, what: &str, text: impl Display) {
        self.has_faults = true;
        let _ = writeln!(io::stdout(), "{mark:4} {what}: {text}");
    }

    fn finding(&mut self, what: &str, finding: Finding) {
        match finding {
            Ok(text) => self.ok(what, text),
            Err(why) => self.fault("FIX", what, why),
        }
    }

    /// Discord's own trouble is not the host's to fix, and says nothing about `what`.
    fn failed_call(&mut self, what: &str, why: &Fatal) {
        match why {
            Fatal::Outage(_) | Fatal::Limited(_) => self.fault("WAIT", "Discord", why),
            _ => self.fault("FIX", what, why),
        }
    }
}

/// Changes nothing, and uses none of the day's gateway logins.
pub async fn doctor() -> Outcome {
    let (config, mut report) = (Config::load()?, Report::default());
    report.finding("settings", settings(&config));
    for warning in config.near_misses() {
        report.warn("settings", warning);
    }
    if is_readable_by_others(Path::new(".env")) {
        report.warn(
            "settings",
            "other users of this machine can read .env, and any token in it; run `chmod 600 .env`",
        );
    }
    if let Some(name) = PROXY_SETTINGS
        .into_iter()
        .find(|name| env::var_os(name).is_some_and(|value| !value.is_empty()))
    {
        report.ok("proxy", format!("{name} is set. It is used by REST calls unless DISCORD_API_URL is set, but never by the gateway, which needs a direct connection"));
    }
    report.finding("database", database(&config).await);
    let (mut is_running, mut owner) = (false, None);
    if let Ok(Location::File(path)) = configured_database(&config) {
        report.finding("backups", backups(&config, &path).await);
        is_running = store::is_in_use(&path);
        let row = store::read(&path, Reader::bot_row).await;
        owner = row.ok().and_then(|row| row.application);
    }
    match rest(&config) {
        Ok(rest) => ask_discord(&rest, is_running, owner, &mut report).await,
        Err(why) => report.fault("FIX", "token", why),
    }
    Ok(verdict(!report.has_faults))
}

async fn ask_discord(
    rest: &Rest,
    is_running: bool,
    owner: Option<ApplicationId>,
    report: &mut Report,
) {
    let application = match discord::application(rest).await.map_err(Fatal::from) {
        Ok(application) => application,
        Err(why @ Fatal::Unreachable(_)) => return report.failed_call("network", &why),
        Err(why) => return report.failed_call("token", &why),
    };
    if let Err(why) = application.check_owns(owner) {
        return report.fault("FIX", "token", why);
    }
    portal(&application, report);
    match discord::installed(rest, &application).await {
        Ok(installed) if installed.is_blank && !is_running => report.ok(
            "commands",
            "none yet; they and the dice pictures are set up when the bot starts",
        ),
        Ok(installed) => commands_and_dice(installed, report),
        Err(why) => report.failed_call("commands", &why),
    }
    match discord::check_gateway(rest).await {
        Ok((shards, left)) => report.ok(
            "gateway",
            format!("reachable; {shards} shard(s), {left} logins left today"),
        ),
        Err(why) => report.failed_call("gateway", &why),
    }
}

fn portal(application: &Application, report: &mut Report) {
    let (invite, problems) = (application.invite_link(), application.problems());
    report.ok("token", format!("accepted; invite the bot with {invite}"));
    if let Some(link) = application.user_install_link() {
        report.ok(
            "user install",
            format!("on; add the app to an account with {link}"),
        );
    }
    if !problems.iter().any(|problem| problem.must_be_fixed()) {
        report.ok("portal", "no setting there stands in the way");
    }
    for problem in problems {
        if problem.must_be_fixed() {
            report.fault("FIX", "portal", problem);
        } else if problem.is_a_warning() {
            report.warn("portal", problem);
        } else {
            report.ok("portal", problem);
        }
    }
}

fn commands_and_dice(installed: Installed, report: &mut Report) {
    const REMEDY: &str =
        "start the bot again, and if that does not mend it, its log has Discord's reason";
    let wrong = Vec::from_iter(installed.wrong_commands).join(", ");
    if wrong.is_empty() {
        report.ok("commands", "registered, and the same as this release's");
    } else {
        report.fault(
            "FIX",
            "commands",
            format!("{wrong}: not registered as this release wants; {REMEDY}"),
        );
    }
    match installed.missing_dice {
        0 => report.ok("dice", "every picture is uploaded"),
        missing => report.fault(
            "FIX",
            "dice",
            format!("{missing} of the pictures not uploaded; {REMEDY}"),
        ),
    }
}

#[cfg(unix)]
fn is_readable_by_others(file: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|file| file.mode() & 0o044 != 0)
}

#[cfg(not(unix))]
fn is_readable_by_others(_: &Path) -> bool {
    false
}

fn settings(config: &Config) -> Finding {
    config.log_filter()?;
    let api = if config.api_url()?.is_some() {
        "DISCORD_API_URL"
    } else {
        "Discord itself"
    };
    let monitor = config
        .http_addr()?
        .map_or("off".into(), |address| format!("on {address}"));
    Ok(format!("talking to {api}; /healthz and /metrics {monitor}"))
}

async fn database(config: &Config) -> Finding {
    let Location::File(path) = configured_database(config)? else {
        return Ok("in memory, so nothing is kept".into());
    };
    store::refuse_read_only(&path)?;
    check_writable(&path).map_err(|why| store::Error::File(path.clone(), why))?;
    let is_new = !store::holds_data(&path);
    let state = if is_new {
        "will be created at the first start"
    } else {
        store::read(&path, Reader::check_integrity).await?;
        match store::is_outdated(&path).await? {
            true => "is sound, and will be backed up and upgraded at the next start",
            false => "is sound",
        }
    };
    Ok(format!("{} {state}", path.display()))
}

async fn backups(config: &Config, database: &Path) -> Finding {
    let copies = Copies::new(database, &config.backups()?);
    let Some(folder) = copies.folder() else {
        return Ok("off, so make your own with `sccrew backup`".into());
    };
    let daily = copies.daily();
    let newest = match copies.newest_good() {
        Some(copy) => format!(
            "the newest good copy was made {}",
            copy.made.described_from(Moment::now())
        ),
        None => "there is no good copy yet".into(),
    };
    let state = format!("{} in {}; {newest}", daily.len(), folder.display());
    match trouble_with_copies(&copies, folder).await {
        Ok(()) => Ok(state),
        Err(why) => Err(format!("{state}; {why}").into()),
    }
}

async fn trouble_with_copies(copies: &Copies, folder: &Path) -> Result<(), Failure> {
    // The bot makes the folder, so it is enough that the nearest one above takes writes.
    let nearest = folder.ancestors().find(|above| above.exists());
    let trial = nearest.unwrap_or(Path::new(".")).join("sccrew-trial");
    check_writable(&trial).map_err(|why| {
        format!("the folder cannot be written ({why}); mend that, or set SCCREW_BACKUPS to another")
    })?;
    let bytes = copies.database().metadata().map_or(0, |file| file.len());
    store::check_room(&trial, bytes)?;
    if copies.daily().first().is_some_and(|copy| copy.fails_audit) {
        return Err("the latest copy fails its audit, so run `sccrew audit`".into());
    }
    // Trouble with the database itself has a line of its own.
    let row = store::read(copies.database(), Reader::bot_row).await;
    match row.ok().and_then(|row| row.copies.failure) {
        Some(why) => Err(format!(
            "the last try failed: {why}. The bot tries again each hour, and at each start"
        )
        .into()),
        None => Ok(()),
    }
}

/// SQLite writes files beside the database too, so the folder must take them.
fn check_writable(path: &Path) -> io::Result<()> {
    if path.exists() {
        OpenOptions::new().write(true).open(path)?;
    }
    let trial = path.with_extension(format!("doctor-{}", std::process::id()));
    let written = fs::write(&trial, [0; 4096]);
    written.and(fs::remove_file(trial))
}
