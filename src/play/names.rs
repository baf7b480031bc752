//! What the players are called.

use unicode_width::UnicodeWidthStr;

use super::players::Players;
use crate::game::Mark;

/// Some characters take no room, so the columns alone would set no limit.
const MOST_BYTES: usize = 256;

/// A name that a player has given. It is a user's text, and is empty until then.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Name(String);

/// The names that new games get.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Names {
    pub(crate) own: Name,
    pub(crate) friend: Name,
}

/// One of two people, as a tally knows them. A pair is listed in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Person {
    /// With a friend elsewhere, each would be Player 1 on their own screen.
    You,
    PlayerOne,
    Named(String),
    PlayerTwo,
    Friend,
}

impl Name {
    pub(crate) const MOST_COLUMNS: usize = 24;

    /// `None` if it is too long. Spare spaces are dropped.
    pub(crate) fn new(typed: &str) -> Option<Self> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        (name.width() <= Self::MOST_COLUMNS && name.len() <= MOST_BYTES).then_some(Self(name))
    }

    pub(crate) fn given(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|name| !name.is_empty())
    }
}

impl Names {
    /// Player 1 and Player 2.
    pub(crate) fn people(&self) -> [Person; 2] {
        let person = |name: &Name, nameless| {
            name.given().map_or(nameless, |name| Person::Named(name.to_owned()))
        };
        [person(&self.own, Person::PlayerOne), person(&self.friend, Person::PlayerTwo)]
    }

    /// By `Mark`, as a record has them.
    pub(crate) fn of(&self, players: Players) -> [Option<String>; 2] {
        Mark::BOTH.map(|mark| {
            let name = if mark == players.own { &self.own } else { &self.friend };
            name.given().filter(|_| players.is_human(mark)).map(String::from)
        })
    }
}
