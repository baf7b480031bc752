//! Where the full screen shows each notice.

use super::context::Context;
use crate::controller::Notice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NoticePlace {
    /// Under the board, in place of all else: why a request was refused.
    StatusAlone,
    /// Under the board, before what comes next.
    StatusFirst,
    /// A paste, a copy or a call for the coach can come on any screen, so these go where warnings do.
    HeaderAsNews,
    HeaderAsWarning,
    /// The game's screen has no place for it.
    OtherScreen,
}

impl Context<'_> {
    pub(super) fn notice_for(&self, place: NoticePlace) -> Option<&Notice> {
        self.notice.filter(|notice| NoticePlace::of(notice) == place)
    }
}

impl NoticePlace {
    fn of(notice: &Notice) -> Self {
        match notice {
            Notice::Refused(..)
            | Notice::StillInOpening
            | Notice::FriendsTurn
            | Notice::NotYourTurn
            | Notice::NoLink
            | Notice::RematchMustWait
            | Notice::GameIsOver => Self::StatusAlone,
            Notice::Undone(_)
            | Notice::Redone(_)
            | Notice::NoOpeningFound
            | Notice::TakenBack
            | Notice::Declined(_)
            | Notice::DrawDeclined => Self::StatusFirst,
            Notice::Copied(_)
            | Notice::InvitationCopied
            | Notice::Pasted { .. }
            | Notice::ReadFromFile(_)
            | Notice::Received(_) => Self::HeaderAsNews,
            Notice::NotPasted(_)
            | Notice::BadInvitation(_)
            | Notice::OwnInvitation
            | Notice::LeaveFirst
            | Notice::CoachIsOff => Self::HeaderAsWarning,
            Notice::Analysis(_)
            | Notice::NothingOffered
            | Notice::NothingToResume
            | Notice::NoSuchPuzzles(_) => Self::OtherScreen,
        }
    }
}
