//! The types that are stored as one integer. An unsigned id is stored as the signed integer with the
//! same 64 bits.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Decode, Encode, Sqlite, Type};

use crate::base::ids::*;
use crate::base::time::{Day, Moment, Week};
use crate::ledger::Chips;
use crate::stats::Span;

macro_rules! integer_columns {
    ($($name:ident),+) => {$(
        impl From<$name> for i64 {
            fn from(value: $name) -> Self {
                value.0 as Self
            }
        }

        impl Type<Sqlite> for $name {
            fn type_info() -> SqliteTypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(&self, buffer: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode(i64::from(*self), buffer)
            }
        }

        impl Decode<'_, Sqlite> for $name {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                Ok(Self(<i64 as Decode<Sqlite>>::decode(value)? as _))
            }
        }
    )+};
}

integer_columns! { ServerId, ChannelId, MessageId, UserId, InteractionId, PlayerId, Pseudonym, TableId }
integer_columns! { RoundNumber, Season, TournamentNumber, ApplicationId, ErrandId }
integer_columns! { Chips, Span, Moment, Day, Week }
