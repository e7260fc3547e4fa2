//! Everything that one transaction will write. A stored thing is declared here once, and needs only a
//! statement to write it and, if it is kept in memory, a query to load it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::base::ids::*;
use crate::base::time::{Moment, Week};
use crate::game::{OpenTurn, Table, Tournament, Weekly};
use crate::guild::{Account, AgendaItem, Errand, JournalEntry, MemberRecord, Server, Uptime};
use crate::ledger::Transfer;
use crate::stats::{Evening, Span, Title, Totals};
use crate::store::rows::{OnShow, StoredOpenRound, StoredRound};

/// Things of one kind, by their server and their key in it. `None` deletes one.
pub type ByServer<K, V> = BTreeMap<(ServerId, K), Option<V>>;

macro_rules! changes {
    (
        kept { $($kept:ident: $key:ty => $value:ty, while $is_live:expr;)+ }
        written { $($(#[$doc:meta])* $field:ident: $kind:ty,)+ }
    ) => {
        /// The stored things that are also kept in memory, so that a move need not read them.
        #[derive(Debug, Default)]
        pub struct Kept {
            $(pub $kept: ByServer<$key, $value>,)+
        }

        impl Kept {
            /// Takes in committed changes, and lets go of whatever they have ended.
            pub fn publish(&mut self, changed: Self) {
                $(for (key, value) in changed.$kept {
                    match value.filter($is_live) {
                        Some(value) => self.$kept.insert(key, Some(value)),
                        None => self.$kept.remove(&key),
                    };
                })+
            }

            pub fn drop_servers(&mut self, servers: &[ServerId]) {
                $(self.$kept.retain(|(server, _), _| !servers.contains(server));)+
            }
        }

        #[derive(Debug, Default)]
        pub struct Changes {
            pub interactions: Vec<InteractionId>,
            /// The stretches that have begun or grown.
            pub uptime: Uptime,
            pub kept: Kept,
            /// Amounts to add.
            pub totals: BTreeMap<(Span, ServerId, PlayerId), Totals>,
            $($(#[$doc])* pub $field: $kind,)+
        }

        impl Changes {
            /// Whether anything is here but the bot's notes of when it was up and what it has answered.
            pub(super) fn is_worth_a_copy(&self) -> bool {
                !(self.totals.is_empty() $(&& self.kept.$kept.is_empty())+ $(&& self.$field.is_empty())+)
            }

            /// Adds changes that were made after these.
            pub fn absorb(&mut self, later: Self) {
                self.interactions.extend(later.interactions);
                self.uptime.0.extend(later.uptime.0);
                for (key, added) in later.totals {
                    *self.totals.entry(key).or_default() += added;
                }
                $(self.kept.$kept.extend(later.kept.$kept);)+
                $(self.$field.extend(later.$field);)+
            }
        }
    };
}

changes! {
    kept {
        evenings: ChannelId => Arc<Evening>, while |_| true;
        weeklies: ChannelId => Weekly, while |_| true;
        member_records: Pseudonym => MemberRecord, while |record| !record.is_blank();
        open_rounds: RoundNumber => StoredOpenRound, while |stored| stored.closing.is_none();
        tournaments: TournamentNumber => Arc<Tournament>, while |tournament| !tournament.is_history();
    }
    written {
        servers: BTreeMap<ServerId, Arc<Server>>,
        /// `None` closes the channel's table.
        tables: BTreeMap<ChannelId, Option<Arc<Table>>>,
        /// `None` forgets the channel's card.
        live_cards: BTreeMap<ChannelId, Option<OnShow>>,
        accounts: BTreeMap<PlayerId, Account>,
        /// Accounts that have been banned or unbanned.
        bans: BTreeSet<PlayerId>,
        transfers: Vec<(ServerId, Transfer)>,
        rounds: Vec<StoredRound>,
        open_turns: BTreeMap<(ServerId, RoundNumber, PlayerId), OpenTurn>,
        /// The winner and loser of each round of a duel.
        duels: Vec<(ServerId, [PlayerId; 2])>,
        /// These weeks lose their titles, before any new ones are added.
        uncrowned: Vec<(ServerId, Week)>,
        titles: Vec<(ServerId, Title)>,
        /// When each item is due. `None` takes it off the agenda.
        agenda: BTreeMap<(ServerId, AgendaItem), Option<Moment>>,
        /// Each errand, with when it is due.
        errands: Vec<(ServerId, Errand, Moment)>,
        /// Each errand that was tried, with when to try again unless it is finished with.
        errands_tried: Vec<(ErrandId, Option<Moment>)>,
        /// These servers' errands that are waiting to be tried again become due at once.
        outboxes_to_retry: Vec<ServerId>,
        /// The erasures, bans and unbans that have taken effect.
        journal: Vec<JournalEntry>,
    }
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        !self.is_worth_a_copy() && self.interactions.is_empty() && self.uptime.0.is_empty()
    }
}

/// One server's entries, in the order of their keys.
pub fn in_server<K: Copy + Default + Ord, V>(
    all: &ByServer<K, V>,
    server: ServerId,
) -> impl Iterator<Item = (K, &Option<V>)> {
    let onwards = all.range((server, K::default())..);
    onwards.map_while(move |(&(of, key), value)| (of == server).then_some((key, value)))
}
