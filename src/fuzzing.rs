//! What the targets in `fuzz/` do with their bytes. No build but theirs and the tests' has it.

use serde_json::Value;

use crate::app::Command;
use crate::base::text_file;
use crate::base::time::Moment;
use crate::base::time_of_day::TimeOfDay;
use crate::base::zone::Zone;
use crate::base::zone_search;
use crate::config::Config;
use crate::discord::{custom_id, inbound};
use crate::guild::Settings;
use crate::record::parse;
use crate::view;

/// True if it is a button's id. Like each of these, it panics on finding a fault.
pub fn button_id(bytes: &[u8]) -> bool {
    let Some(press) = custom_id::decode(&String::from_utf8_lossy(bytes)) else {
        return false;
    };
    assert_eq!(custom_id::decode(&custom_id::encode(press)), Some(press));
    let _ = Command::from(press);
    true
}

/// True if it is a good `.env` file, or a server's stored settings.
pub fn settings(bytes: &[u8]) -> bool {
    let text = text_file::decode(bytes);
    let environment = text.lines().filter_map(|line| line.split_once('='));
    let environment = environment.map(|(name, value)| (name.to_owned(), value.to_owned()));
    // Not the HTTP address, which may be looked up on the network.
    let is_good = |config: Config| {
        let checks = [
            config.token().is_ok(),
            config.database().is_ok(),
            config.api_url().is_ok(),
            config.log_filter().is_ok(),
        ];
        checks == [true; 4]
    };
    let _ = Config::new("", environment).map(is_good);
    if Config::new(&text, std::iter::empty()).is_ok_and(is_good) {
        return true;
    }

    let Ok(stored) = serde_json::from_slice::<Settings>(bytes) else {
        return false;
    };
    stored.in_play(stored.rules);
    stored.calendar.today(Moment(1_800_000_000_000));
    let written = serde_json::to_string(&stored).expect("settings are plain data");
    assert_eq!(serde_json::from_str(&written).ok(), Some(stored));
    true
}

/// True if it is a time of day, in any language, or a time zone.
pub fn time(bytes: &[u8]) -> bool {
    let (text, now) = (String::from_utf8_lossy(bytes), Moment(1_800_000_000_000));
    let zone = zone_search::understand(&text);
    if let Some(zone) = &zone {
        assert_eq!(
            zone_search::understand(&zone.label()).map(|again| again.time(now)),
            Some(zone.time(now))
        );
    }
    zone_search::suggest(&text, 3);
    let time = TimeOfDay::parse(&view::in_english(&text, Default::default()));
    for reading in time.into_iter().flat_map(TimeOfDay::readings) {
        let starts = reading.resolve(&Zone::default(), now);
        assert!(starts.is_err() || starts.is_ok_and(|starts| starts > now));
    }
    zone.is_some() || time.is_some()
}

/// True if it is a record that verifies.
pub fn record(bytes: &[u8]) -> bool {
    parse(&text_file::decode(bytes)).is_ok_and(|record| record.check().is_ok())
}

/// True if it is an interaction that makes a command, whether serenity reads it or it is salvaged.
pub fn interaction(bytes: &[u8]) -> bool {
    let Ok(raw) = serde_json::from_slice::<Value>(bytes) else {
        return false;
    };
    let readings = [
        inbound::salvage(&raw).ok(),
        serde_json::from_value(raw).ok(),
    ];
    let decoded = readings.into_iter().flatten().filter_map(inbound::decode);
    decoded.filter(|incoming| incoming.request.is_ok()).count() > 0
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    /// Those that once found a fault are named `bad-`. The rest must be good, or the fuzzer would
    /// start from inputs that get nowhere.
    #[test]
    fn every_seed_is_accepted_or_refused_as_its_name_says() {
        let seeds = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds");
        let check = |name: &str, target: fn(&[u8]) -> bool| {
            for entry in fs::read_dir(seeds.join(name)).unwrap().map(Result::unwrap) {
                let is_bad = entry.file_name().to_string_lossy().starts_with("bad-");
                let path = entry.path();
                assert_eq!(target(&fs::read(&path).unwrap()), !is_bad, "{path:?}");
            }
        };
        check("button_id", button_id);
        check("settings", settings);
        check("time", time);
        check("record", record);
        check("interaction", interaction);
    }
}
