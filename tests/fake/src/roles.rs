//! A server's roles and who holds them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::rest::{Reply, Route, Target, error};
use super::{APPLICATION, permission};

/// The role that Discord makes for a bot that was invited with permissions.
const BOT_ROLE: u64 = 499;

#[derive(Clone, Copy, Default)]
pub struct Role {
    pub position: u64,
    pub permissions: u64,
    pub managed: bool,
    pub mentionable: bool,
}

#[derive(Default)]
pub struct Roles {
    pub all: BTreeMap<u64, Role>,
    /// Each a user and a role.
    pub held: BTreeSet<(u64, u64)>,
    /// What each channel allows a role by an overwrite.
    pub overwrites: BTreeMap<u64, Vec<(u64, u64)>>,
    pub owner: u64,
    /// Those who have left the server.
    pub gone: Vec<u64>,
    /// That of the bot's highest role, if it has Manage Roles.
    pub bot_position: Option<u64>,
}

impl Roles {
    pub fn of(&self, user: u64) -> Vec<String> {
        let own = self.held.range((user, 0)..=(user, u64::MAX));
        own.map(|(_, role)| role.to_string()).collect()
    }

    pub fn holders(&self, role: u64) -> Vec<u64> {
        let holding = self.held.iter().filter(|(_, held)| *held == role);
        holding.map(|(user, _)| *user).collect()
    }

    pub(super) fn channels(&self, hidden: &[u64]) -> Value {
        let overwrite = |&(role, allow): &(u64, u64)| json!({ "id": role.to_string(), "type": 0, "allow": allow.to_string(), "deny": "0" });
        let listed = self
            .overwrites
            .iter()
            .filter(|(id, _)| !hidden.contains(id));
        listed.map(|(id, all)| json!({ "id": id.to_string(), "type": 0, "permission_overwrites": Vec::from_iter(all.iter().map(overwrite)) })).collect()
    }

    /// A new role goes at the bottom. Unless told otherwise, Discord gives it everyone's permissions.
    pub(super) fn create(&mut self, json: &Value) -> Reply {
        if self.bot_position.is_none() {
            return error(403, 50013);
        }
        let id = 900 + self.all.len() as u64;
        let permissions = json["permissions"]
            .as_str()
            .map_or(permission::INVITED, |bits| bits.parse().unwrap());
        self.all.insert(
            id,
            Role {
                position: 1,
                permissions,
                ..Role::default()
            },
        );
        (
            200,
            json!({ "id": id.to_string(), "position": 1, "managed": false, "permissions": permissions.to_string() }),
        )
    }

    /// `target` names a user and a role.
    pub(super) fn perform(&mut self, route: Route, target: Target) -> Reply {
        let (user, role) = (target.owner, target.message.unwrap_or(0));
        match route {
            Route::Guild => (200, json!({ "owner_id": self.owner.max(1).to_string() })),
            Route::Roles => {
                let json = |(id, role): (&u64, &Role)| json!({ "id": id.to_string(), "position": role.position, "managed": role.managed, "mentionable": role.mentionable, "permissions": role.permissions.to_string() });
                let own = self.bot_position.map(|position| Role {
                    position,
                    permissions: permission::MANAGE_ROLES,
                    managed: true,
                    mentionable: false,
                });
                (
                    200,
                    self.all
                        .iter()
                        .chain(own.iter().map(|role| (&BOT_ROLE, role)))
                        .map(json)
                        .collect(),
                )
            }
            _ if self.gone.contains(&user) => error(404, 10007),
            Route::Member if user.to_string() == APPLICATION => (
                200,
                json!({ "roles": Vec::from_iter(self.bot_position.map(|_| BOT_ROLE.to_string())) }),
            ),
            Route::Member => {
                let account =
                    json!({ "id": user.to_string(), "username": "Target", "discriminator": "0" });
                (
                    200,
                    json!({ "roles": self.of(user), "user": account, "nick": null }),
                )
            }
            _ if !self.all.contains_key(&role) => error(404, 10011),
            _ if self.bot_position <= Some(self.all[&role].position) => error(403, 50013),
            Route::GiveRole => {
                self.held.insert((user, role));
                (204, Value::Null)
            }
            _ => {
                self.held.remove(&(user, role));
                (204, Value::Null)
            }
        }
    }
}
