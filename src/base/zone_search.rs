//! Finds the time zone that someone means by a city, an abbreviation or an offset. Where it cannot
//! tell, it finds nothing, because a wrong zone is worse than none.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use jiff::tz;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::countries;
use super::time::Moment;
use super::zone::{SEASONAL_OFFSETS, Zone};

/// Abbreviations and big cities that the zone database lacks, or reads otherwise than people do.
/// A name that is listed twice can mean either zone.
const OTHER_NAMES: &[(&str, &str)] = &[
    (
        "America/New_York",
        "ET, EST, EDT, Boston, Washington DC, Philadelphia, Atlanta, Miami, NYC",
    ),
    (
        "America/Chicago",
        "CT, CST, CDT, Houston, Dallas, Austin, Minneapolis, New Orleans",
    ),
    ("America/Denver", "MT, MST, MDT, Salt Lake City"),
    (
        "America/Los_Angeles",
        "PT, PST, PDT, Seattle, San Francisco, San Diego, Las Vegas",
    ),
    ("America/Toronto", "Ottawa"),
    ("America/Edmonton", "Calgary"),
    ("America/Mexico_City", "Guadalajara, Ciudad de México"),
    ("America/Merida", "Mérida"),
    ("America/Puerto_Rico", "San Juan"),
    (
        "America/Sao_Paulo",
        "BRT, Rio de Janeiro, Brasília, Belo Horizonte",
    ),
    ("Europe/London", "BST, Manchester, Edinburgh, Glasgow"),
    ("Europe/Dublin", "IST"),
    ("Europe/Lisbon", "Lisboa, Porto"),
    ("Europe/Madrid", "Barcelona, Sevilla, Córdoba, Mérida"),
    ("Europe/Paris", "Lyon, Marseille"),
    (
        "Europe/Berlin",
        "CEST, MEZ, MESZ, Hamburg, Munich, München, Cologne, Köln, Frankfurt",
    ),
    ("Europe/Vienna", "Wien"),
    ("Europe/Rome", "Roma, Milan"),
    ("Europe/Athens", "EEST"),
    (
        "Europe/Moscow",
        "MSK, Saint Petersburg, Москва, МСК, Санкт-Петербург",
    ),
    ("Africa/Johannesburg", "SAST, Cape Town"),
    ("Asia/Jerusalem", "IST"),
    ("Asia/Dubai", "Abu Dhabi"),
    (
        "Asia/Kolkata",
        "IST, Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai",
    ),
    ("Asia/Ho_Chi_Minh", "Hanoi"),
    ("Asia/Shanghai", "CST, Beijing, Shenzhen"),
    ("Asia/Singapore", "SGT"),
    ("Asia/Seoul", "KST"),
    ("Asia/Tokyo", "JST, Osaka"),
    ("Australia/Perth", "AWST"),
    ("Australia/Adelaide", "ACST, ACDT"),
    ("Australia/Sydney", "AEST, AEDT"),
    ("America/Vancouver", "Victoria"),
    ("Pacific/Auckland", "NZST, NZDT, Wellington"),
];

/// For each offset that is not a whole hour, in minutes, a zone that keeps it all year.
const PART_HOURS: [(i32, &str); 8] = [
    (-570, "Pacific/Marquesas"),
    (210, "Asia/Tehran"),
    (270, "Asia/Kabul"),
    (330, "Asia/Kolkata"),
    (345, "Asia/Kathmandu"),
    (390, "Asia/Yangon"),
    (525, "Australia/Eucla"),
    (570, "Australia/Darwin"),
];

/// Offered before anything has been typed.
const COMMON: [&str; 8] = [
    "UTC",
    "America/Los_Angeles",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Moscow",
    "Asia/Kolkata",
];

/// With the zones above, these cover each way in which a populous place sets its clocks.
const MORE_ZONES: &str = "Pacific/Honolulu America/Anchorage America/Phoenix America/Bogota America/Havana America/Halifax \
    America/St_Johns America/Santiago America/Argentina/Buenos_Aires Atlantic/Azores Africa/Abidjan Africa/Casablanca \
    Africa/Lagos Africa/Cairo Africa/Nairobi Europe/Kyiv Europe/Istanbul Asia/Karachi Asia/Yekaterinburg Asia/Dhaka \
    Asia/Jakarta Asia/Manila Asia/Vladivostok Australia/Brisbane Pacific/Chatham";

/// The zones that a menu can offer: well-known places, and then each whole-hour offset.
pub static WELL_KNOWN: LazyLock<Vec<Zone>> = LazyLock::new(|| {
    let names = OTHER_NAMES
        .iter()
        .map(|(zone, _)| *zone)
        .chain(PART_HOURS.map(|(_, zone)| zone));
    let names = BTreeSet::from_iter(names.chain(MORE_ZONES.split_whitespace()));
    let offsets = (-12..=14).map(|hours| at_offset(hours * 60));
    let zones = names.into_iter().map(Zone::named).chain(offsets);
    zones
        .map(|zone| zone.expect("the built-in database has every listed zone"))
        .collect()
});

/// Comes between a suggestion's name and its time. Discord sends that whole text if someone edits
/// the command after picking a suggestion.
pub const BEFORE_TIME: char = '·';

/// In a shorter name, one wrong letter often makes another real place.
const SHORTEST_WITH_TYPO: usize = 6;

/// Mid-January and mid-July 2027. Zones that agree at both keep the same time.
const WINTER_AND_SUMMER: [Moment; 2] = [Moment(1_800_000_000_000), Moment(1_815_600_000_000)];

/// The one zone that `typed` can mean.
pub fn understand(typed: &str) -> Option<Zone> {
    let mut meanings = meanings(&plain(typed)).into_iter();
    let first = meanings.next()?;
    let times = |zone: &Zone| WINTER_AND_SUMMER.map(|moment| zone.time(moment));
    meanings
        .all(|other| times(&other) == times(&first))
        .then_some(first)
}

/// The zones that `typed` means or is the start of, and those whose city is one letter off.
pub fn suggest(typed: &str, most: usize) -> Vec<Zone> {
    let typed = plain(typed);
    if typed.is_empty() {
        return COMMON
            .into_iter()
            .filter_map(Zone::named)
            .take(most)
            .collect();
    }
    let mut found = meanings(&typed);
    // "UTC+1" is an offset, and not the start of "UTC+10". "India" is not the start of "Indiana" either.
    if offset(&typed).is_none() && in_country(&typed).is_none() {
        let city = last_part(&typed);
        found.extend(listed_as(|name| name.starts_with(&typed)));
        found.extend(in_database(|name| {
            name.starts_with(&typed) || last_part(name).starts_with(city)
        }));
        if found.is_empty() && city.len() >= SHORTEST_WITH_TYPO {
            found = in_database(|name| is_typo(city, last_part(name)));
        }
    }
    let mut distinct = Vec::new();
    for zone in found {
        if distinct.len() < most && !distinct.contains(&zone) {
            distinct.push(zone);
        }
    }
    distinct
}

fn meanings(typed: &str) -> Vec<Zone> {
    if let Some(minutes) = offset(typed) {
        return Vec::from_iter(at_offset(minutes));
    }
    if let Some(zones) = in_country(typed) {
        return zones;
    }
    let mut found = listed_as(|name| name == typed);
    if found.is_empty() {
        found.extend(Zone::named(typed));
    }
    found.extend(in_database(|name| last_part(name) == typed));
    found
}

/// `None` unless `typed` names a country.
fn in_country(typed: &str) -> Option<Vec<Zone>> {
    let (_, zones) = countries::COUNTRIES
        .iter()
        .find(|(names, _)| names.split(", ").any(|name| plain(name) == typed))?;
    Some(zones.split(' ').filter_map(Zone::named).collect())
}

/// Lower case, with no accents, and with spaces for underscores.
fn plain(text: &str) -> String {
    let name = text.split_once(BEFORE_TIME).map_or(text, |(name, _)| name);
    let letters = name
        .trim()
        .nfkd()
        .filter(|&letter| !is_combining_mark(letter));
    letters
        .collect::<String>()
        .to_lowercase()
        .replace('_', " ")
        .replace(['−', '–'], "-")
}

fn last_part(name: &str) -> &str {
    name.rsplit_once('/').map_or(name, |(_, last)| last)
}

fn is_typo(typed: &str, city: &str) -> bool {
    typed.chars().next() == city.chars().next() && strsim::damerau_levenshtein(typed, city) == 1
}

fn listed_as(fits: impl Fn(&str) -> bool) -> Vec<Zone> {
    let listed = OTHER_NAMES
        .iter()
        .filter(|(_, names)| names.split(", ").any(|name| fits(&plain(name))));
    listed.filter_map(|(zone, _)| Zone::named(zone)).collect()
}

/// Only zones that are named after places. The signs of the `Etc` zones mislead.
fn in_database(fits: impl Fn(&str) -> bool) -> Vec<Zone> {
    let names = tz::db().available().map(|name| name.to_string());
    let mut places: Vec<String> = names
        .filter(|name| name.contains('/') && !name.starts_with("Etc/") && fits(&plain(name)))
        .collect();
    places.sort();
    places.iter().filter_map(|name| Zone::named(name)).collect()
}

/// The minutes ahead of UTC in such as `gmt+2`, `utc -05:00`, `utc+5.5` or `+0530`.
fn offset(typed: &str) -> Option<i32> {
    let typed = typed.replace(' ', "");
    let signed = typed.trim_start_matches("utc").trim_start_matches("gmt");
    let figure = signed.strip_prefix(['+', '-'])?;
    let (hours, minutes) = match figure.split_once([':', '.', ',', 'h']) {
        Some((hours, "5" | "50")) if !figure.contains(':') => (hours, "30"),
        Some((hours, "75")) if !figure.contains(':') => (hours, "45"),
        Some(parts) => parts,
        None if figure.len() > 2 => figure.split_at_checked(figure.len() - 2)?,
        None => (figure, "0"),
    };
    let minutes = i32::from(hours.parse::<u8>().ok()?) * 60
        + i32::from(minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?);
    Some(if signed.starts_with('-') {
        -minutes
    } else {
        minutes
    })
}

fn at_offset(minutes: i32) -> Option<Zone> {
    match minutes {
        0 => Some(Zone::default()),
        _ if minutes % 60 == 0 => Zone::named(&format!("Etc/GMT{:+}", -minutes / 60)),
        _ => {
            let mut known = PART_HOURS.iter().chain(&SEASONAL_OFFSETS);
            Zone::named(known.find(|(kept, _)| *kept == minutes)?.1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::zone::moment;

    fn suggested(typed: &str) -> Vec<String> {
        suggest(typed, 25).iter().map(Zone::label).collect()
    }

    #[test]
    fn what_people_type_gives_the_time_that_they_mean() {
        let noon_in_july = moment("2027-07-01T12:00Z");
        for (typed, label, time) in [
            ("GMT+2", "UTC+2", "14:00"),
            ("utc +02:00", "UTC+2", "14:00"),
            ("UTC-5", "UTC-5", "07:00"),
            ("UTC−5", "UTC-5", "07:00"),
            ("+0530", "Asia/Kolkata", "17:30"),
            ("UTC+5.5", "Asia/Kolkata", "17:30"),
            ("utc+5,75", "Asia/Kathmandu", "17:45"),
            ("UTC+10:30", "UTC+10:30", "22:30"),
            ("ＵＴＣ－３：３０", "UTC-3:30", "08:30"),
            ("India", "Asia/Kolkata", "17:30"),
            ("Deutschland", "Europe/Berlin", "14:00"),
            ("GMT+0", "UTC", "12:00"),
            ("UTC", "UTC", "12:00"),
            ("Etc/GMT+2", "UTC-2", "10:00"),
            ("EST", "America/New_York", "08:00"),
            ("BST", "Europe/London", "13:00"),
            ("AEST", "Australia/Sydney", "22:00"),
            ("MSK", "Europe/Moscow", "15:00"),
            (" berlin ", "Europe/Berlin", "14:00"),
            ("Europe/Berlin · 09:41", "Europe/Berlin", "14:00"),
            ("São Paulo", "America/Sao_Paulo", "09:00"),
            ("москва", "Europe/Moscow", "15:00"),
            ("Boston", "America/New_York", "08:00"),
            ("Delhi", "Asia/Kolkata", "17:30"),
            ("Seattle", "America/Los_Angeles", "05:00"),
        ] {
            let zone = understand(typed).expect(typed);
            assert_eq!(
                [zone.label(), zone.time(noon_in_july)],
                [label, time],
                "{typed}"
            );
            assert_eq!(suggested(typed)[0], label, "{typed}");
        }
    }

    #[test]
    fn a_name_with_two_meanings_is_not_guessed_and_offers_both() {
        for (typed, meanings) in [
            ("CST", ["America/Chicago", "Asia/Shanghai"]),
            (
                "San Juan",
                ["America/Puerto_Rico", "America/Argentina/San_Juan"],
            ),
        ] {
            assert_eq!(understand(typed), None);
            assert_eq!(suggested(typed), meanings);
        }
    }

    #[test]
    fn a_country_leads_to_its_own_zones_and_no_others() {
        for (names, zones) in countries::COUNTRIES {
            for name in names.split(", ") {
                assert_eq!(suggested(name).join(" "), *zones, "{name}");
            }
        }
        assert_eq!(understand("Brazil"), None);
    }

    #[test]
    fn an_offset_that_no_zone_keeps_is_stored_by_its_name() {
        let zone = understand("UTC+10:30").unwrap();
        let stored = serde_json::to_string(&zone).unwrap();
        assert_eq!(serde_json::from_str::<Zone>(&stored).unwrap(), zone);
    }

    #[test]
    fn a_start_or_a_slip_is_only_suggested() {
        for (typed, best) in [
            ("Europe/Berlim", "Europe/Berlin"),
            ("kolkatta", "Asia/Kolkata"),
            ("sao p", "America/Sao_Paulo"),
            ("America/London", "Europe/London"),
            ("", "UTC"),
        ] {
            assert_eq!(understand(typed), None);
            assert_eq!(suggested(typed)[0], best);
        }
    }

    #[test]
    fn an_unknown_place_or_offset_suggests_nothing() {
        for typed in [
            "Lublin",
            "Springfield",
            "Dover",
            "UTC+15",
            "UTC+5.3",
            "UTC+2:75",
            "+é1",
            "🎲",
        ] {
            assert_eq!(
                (understand(typed), suggested(typed)),
                (None, vec![]),
                "{typed}"
            );
        }
    }

    #[test]
    fn every_zone_is_understood_by_its_label_and_every_listed_one_is_real() {
        for zone in WELL_KNOWN.iter() {
            assert_eq!(understand(&zone.label()).as_ref(), Some(zone));
        }
        assert_eq!(suggested(""), COMMON);
    }
}
