//! The leaderboards and the periods they cover.

use std::ops::Range;

use crate::base::choice::choice;
use crate::base::ids::Season;
use crate::base::time::{Day, Moment, Week};
use crate::ledger::Chips;

choice! {
    Board { Wins = "wins", Stakes = "stakes", Rate = "rate", Midnights = "midnights", Drinks = "drinks", Luck = "luck", Daily = "daily" }
}

choice! {
    /// A period as players ask for it.
    Period { All = "all", Season = "season", Month = "month", Week = "week", LastWeek = "last-week" }
}

/// Rounds needed for a place on the `rate` board. The `totals_rate` index repeats it.
pub const RATE_MINIMUM: i64 = 10;

impl Board {
    /// The smallest difference in score that shows on the board. Scores in one step share a rank.
    fn step(self) -> i64 {
        match self {
            // Millionths, shown as tenths of a percent.
            Self::Rate => 1_000,
            // Millionths of a win, shown as hundredths.
            Self::Luck => 10_000,
            Self::Wins | Self::Stakes | Self::Midnights | Self::Drinks | Self::Daily => 1,
        }
    }

    /// `score` rounded as the board shows it.
    pub fn shown(self, score: i64) -> i64 {
        let step = self.step();
        score.saturating_add(step / 2).div_euclid(step) * step
    }

    /// The lowest score that shows as higher than `score`.
    pub fn next_above(self, score: i64) -> i64 {
        let step = self.step();
        self.shown(score).saturating_add(step - step / 2)
    }
}

/// One particular period, as the number its totals are stored under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span(pub i64);

impl Span {
    const ALL: Self = Self(0);
    const MONTHS: i64 = 1_000_000;
    const WEEKS: i64 = 2_000_000;
    const SEASONS: i64 = 3_000_000;

    pub fn new(period: Period, season: Season, today: Day) -> Self {
        match period {
            Period::All => Self::ALL,
            Period::Season => Self::season(season),
            Period::Month => Self(Self::MONTHS + today.month()),
            Period::Week => Self::week(today.week()),
            Period::LastWeek => Self::week(today.plus(-7).week()),
        }
    }

    pub fn season(season: Season) -> Self {
        Self(Self::SEASONS + season.0.cast_signed())
    }

    pub fn week(week: Week) -> Self {
        Self(Self::WEEKS + week.0)
    }

    /// The spans that a round ending on `day` counts towards.
    pub fn covering(season: Season, day: Day) -> [Self; 4] {
        [Period::All, Period::Season, Period::Month, Period::Week]
            .map(|period| Self::new(period, season, day))
    }

    /// Where a banned member's totals for it are kept, which no board reads.
    pub fn hidden(self) -> Self {
        Self(-1 - self.0)
    }

    /// For a file, such as `week of 2027-01-11`. A hidden span has the label of the one that it hides.
    pub fn label(self) -> String {
        match self.max(self.hidden()).0 {
            ..Self::MONTHS => "all time".into(),
            month @ ..Self::WEEKS => {
                let month = month - Self::MONTHS;
                format!("{}-{:02}", month / 12, month % 12 + 1)
            }
            week @ ..Self::SEASONS => {
                format!("week of {}", Week(week - Self::WEEKS).monday().date())
            }
            season => format!("season {}", season - Self::SEASONS),
        }
    }

    /// The ranges of totals that can be deleted. Two hold the months and the weeks that no board can show
    /// any more. The other two hold banned members' totals for those same periods.
    pub fn expired(now: Moment) -> [Range<Self>; 4] {
        // A server's day can be this far behind, just after a change of zone.
        let earliest = now.utc_day().plus(-3);
        let current = |period: Period| Self::new(period, Season(0), earliest);
        let months = Self(Self::MONTHS)..current(Period::Month);
        let weeks = Self(Self::WEEKS)..current(Period::LastWeek);
        let hidden = |spans: &Range<Self>| Self(-spans.end.0)..Self(-spans.start.0);
        [hidden(&months), hidden(&weeks), months, weeks]
    }
}

/// One player's figures over one span. They only ever add.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Totals {
    pub rounds: i64,
    pub wins: i64,
    /// Rounds that settled chips of theirs.
    pub staked: i64,
    pub net: Chips,
    pub midnights: i64,
    pub drinks: i64,
    /// Rounds under exactly solved rules.
    pub solved: i64,
    /// Wins less expected wins in those rounds, in millionths.
    pub luck: i64,
    /// Daily shakes won. No round at a table adds to it.
    pub days: i64,
}

impl Totals {
    pub fn of_day_won() -> Self {
        Self {
            days: 1,
            ..Self::default()
        }
    }
}

impl std::ops::AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.rounds += other.rounds;
        self.wins += other.wins;
        self.staked += other.staked;
        self.net += other.net;
        self.midnights += other.midnights;
        self.drinks += other.drinks;
        self.solved += other.solved;
        self.luck += other.luck;
        self.days += other.days;
    }
}
