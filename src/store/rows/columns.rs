//! The values that a column can hold. An unsigned id is stored as the signed integer with the same 64 bits.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Decode, Encode, Sqlite, Type};

use crate::base::ids::*;
use crate::base::time::{Day, Moment, Week};
use crate::ledger::Chips;
use crate::stats::Span;

/// A value to be written.
pub enum Cell {
    Null,
    Integer(i64),
    Text(String),
}

impl From<i64> for Cell {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Cell {
    fn from(flag: bool) -> Self {
        Self::Integer(flag.into())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

macro_rules! integer_columns {
    ($($name:ident),+) => {$(
        impl From<$name> for Cell {
            fn from(value: $name) -> Self {
                Self::Integer(value.0 as i64)
            }
        }

        impl Type<Sqlite> for $name {
            fn type_info() -> SqliteTypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(&self, buffer: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode(self.0 as i64, buffer)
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
