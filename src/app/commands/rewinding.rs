//! Bringing back what a clock that was ahead has pushed into the future.
//!
//! Everything here looks only at the stored state, so it does nothing if the clock was never wrong.

use std::time::Duration;

use super::{champions, daily, tournaments};
use crate::app::engine::Transaction;
use crate::store::Error;

/// No errand is ever put off for this long.
const LONGEST_WAIT: Duration = Duration::from_secs(2 * 24 * 60 * 60);

pub async fn rewind(tx: &mut Transaction<'_>) -> Result<(), Error> {
    for server in tx.servers_with_dates() {
        daily::close_if_ahead(tx, server).await?;
        tournaments::rewind_tournaments(tx, server).await?;
    }
    champions::reopen_weeks(tx).await?;
    for errand in tx.writer.role_errands_after(tx.now + LONGEST_WAIT).await? {
        tx.changes.errands_tried.push((errand, Some(tx.now)));
    }
    Ok(())
}
