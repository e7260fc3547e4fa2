//! What a server's managers have chosen.

use std::sync::{Arc, LazyLock};

use super::announcements::Announcements;
use super::calendar::Calendar;
use crate::base::ids::{ChannelId, Place};
use crate::base::locale::Locale;
use crate::base::options::options;
use crate::game::{Preset, Rules, Stakes, Table};
use crate::ledger::Chips;
use crate::stats::Board;

options! {
    /// The settings that are a number or a switch. `/sccrew-admin settings` has an option and a line for each.
    enum Setting;
    struct Settings {
        MaxStake, max_stake: Chips = Chips(1000), in 1..=Rules::MAX_AMOUNT.0;
        /// The most seconds that a table may allow for a move.
        MaxTimer, max_timer: u16 = Rules::MAX_TIMER, in (Rules::MIN_TIMER as i64)..=Rules::MAX_TIMER as i64;
        Chips, chips: bool = true;
        Drinks, drinks: bool = true;
        /// Live odds and hints.
        Hints, hints: bool = true;
        /// A pause before a deciding throw or a computer's turn is shown.
        Suspense, suspense: bool = true;
    }
    others {
        /// The house rules a table starts from.
        rules: Rules,
        /// Where tables may open. Empty means anywhere, unless it `needs_channel`.
        channels: Vec<ChannelId>,
        /// Every listed channel has been deleted, so no table opens until a manager chooses again.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        needs_channel: bool,
        calendar: Calendar,
        /// The language of public messages. `None` follows the server's locale.
        language: Option<Locale>,
        #[serde(skip_serializing_if = "Announcements::is_blank")]
        announcements: Announcements,
    }
}

impl Settings {
    /// The most channels that can be listed and still be shown in one message.
    pub const MAX_CHANNELS: usize = 50;

    /// Most servers change nothing, and all of those share one copy.
    pub fn shared(self) -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Settings>> = LazyLock::new(Arc::default);
        if self == **BUILT_IN {
            BUILT_IN.clone()
        } else {
            Arc::new(self)
        }
    }

    /// A thread follows its parent.
    pub fn allows(&self, place: Place) -> bool {
        (self.channels.is_empty() && !self.needs_channel)
            || self
                .channels
                .iter()
                .any(|&listed| listed == place.channel || Some(listed) == place.parent)
    }

    /// `rules` brought within this server's limits.
    pub fn limit(&self, rules: Rules) -> Rules {
        let rules = Rules {
            amount: rules.amount.min(self.max_stake),
            timer: rules.timer.min(self.max_timer.max(Rules::MIN_TIMER)),
            ..rules
        };
        if self.allows_stakes(rules.stakes) {
            rules
        } else {
            rules.without_chips()
        }
    }

    /// A named set of rules for a table that now has `current` ones. A table that plays for a pot
    /// keeps its amount.
    pub fn preset(&self, preset: Preset, current: &Rules) -> Rules {
        let amount = match current.stakes {
            Stakes::Pot => current.amount,
            _ => self.rules.amount,
        };
        self.limit(preset.rules(amount, current))
    }

    pub fn allows_stakes(&self, stakes: Stakes) -> bool {
        match stakes {
            Stakes::Pot | Stakes::Points => self.chips,
            Stakes::Drinks => self.drinks,
            Stakes::None => true,
        }
    }

    pub fn keeps(&self, board: Board) -> bool {
        self.drinks || board != Board::Drinks
    }

    /// The rules that a table's next round would be played under.
    pub fn next_rules<S>(&self, table: &Table<S>) -> Rules {
        self.in_play(table.rules)
    }

    /// `rules` as a round would have them: within the limits, and unstaked beside computers.
    pub fn in_play(&self, rules: Rules) -> Rules {
        let rules = self.limit(rules);
        if rules.bots > 0 {
            rules.unstaked()
        } else {
            rules
        }
    }

    /// The rules of a table's round in progress, which settings never alter, or else of its next.
    pub fn rules_at<S>(&self, table: &Table<S>) -> Rules {
        table
            .round()
            .map_or_else(|| self.next_rules(table), |round| *round.rules())
    }
}
