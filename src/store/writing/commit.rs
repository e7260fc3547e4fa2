//! The statements of one commit, in order.

use super::Changes;
use super::script::{Insert, Script, row};
use crate::base::time::Moment;

static INTERACTIONS: Insert<2> = Insert::new("INSERT OR REPLACE INTO interactions (id, at)", "");
static UPTIME: Insert<2> = Insert::new("INSERT OR REPLACE INTO uptime (since, until)", "");

pub fn script_for(changes: &Changes, now: Moment) -> Script {
    let mut script = Script::default();
    let interactions = changes.interactions.iter();
    script.insert(
        &INTERACTIONS,
        interactions.map(|&id| row![id, now.seconds()]),
    );
    let stretches = changes.uptime.0.iter();
    script.insert(&UPTIME, stretches.map(|(&from, &to)| row![from, to]));
    changes.write_servers(&mut script);
    changes.write_tables(&mut script);
    changes.write_live_cards(&mut script);
    changes.write_evenings(&mut script);
    changes.write_tournaments(&mut script);
    changes.write_open_rounds(&mut script);
    changes.write_member_records(&mut script);
    changes.write_results(&mut script, now);
    changes.write_totals(&mut script);
    changes.write_titles(&mut script);
    changes.write_agenda(&mut script);
    changes.write_outbox(&mut script);
    changes.write_journal(&mut script);
    changes.write_accounts(&mut script);
    script
}
