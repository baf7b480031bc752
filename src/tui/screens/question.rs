//! A question that the game screen asks, with a few answers. It never covers the board.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::controller::{ActiveGame, Request};
use crate::play::Offer;
use crate::text::{Texts, tr};
use crate::tui::widgets::{ChoiceList, ClickMap, Panel, StatusLine, columns, look};

/// What the player has asked for, and has yet to confirm.
#[derive(Clone, Copy)]
pub(super) enum Confirmation {
    Resign,
    OfferADraw,
}

pub(super) struct Question {
    words: String,
    /// More words, for where there is room.
    detail: Option<String>,
    /// Each with what it asks for. Where one of them is safe, it is the first.
    pub(super) answers: Vec<(String, Option<Request>)>,
}

impl Question {
    /// The one that waits for an answer, if any does.
    pub(super) fn of(
        active: &ActiveGame,
        confirming: Option<Confirmation>,
        text: Texts,
    ) -> Option<Self> {
        let record = active.round.record();
        let yes_or_no = |words, yes: &str, request, no| {
            let answers =
                vec![(tr!(text, "answer-play-on").to_owned(), no), (yes.to_owned(), Some(request))];
            Some(Self { words, detail: None, answers })
        };
        match (confirming, active.draw_offer()) {
            (Some(Confirmation::Resign), _) => {
                let words = text.ask_to_resign(record, active.resigner()?);
                yes_or_no(words, tr!(text, "menu-resign"), Request::Resign, None)
            }
            (Some(Confirmation::OfferADraw), _) => {
                let words = tr!(text, "draw-question").to_owned();
                yes_or_no(words, tr!(text, "menu-offer-a-draw"), Request::OfferADraw, None)
            }
            (None, Some(by)) => {
                let (words, no) = (text.draw_offered(record, by), Some(Request::Decline));
                yes_or_no(words, tr!(text, "answer-accept-the-draw"), Request::Accept, no)
            }
            (None, None) => Self::of_friend(active, text).or_else(|| Self::of_swap2(active, text)),
        }
    }

    fn of_friend(active: &ActiveGame, text: Texts) -> Option<Self> {
        let offer = active.friends_offer()?;
        // A small window may show an answer alone, so each names what it is an answer to.
        let [no, yes] = match offer {
            Offer::Draw => {
                [tr!(text, "answer-refuse-the-draw"), tr!(text, "answer-accept-the-draw")]
            }
            Offer::Takeback(_) => {
                [tr!(text, "answer-refuse-the-takeback"), tr!(text, "answer-allow-it")]
            }
            _ => [tr!(text, "answer-not-now"), tr!(text, "menu-rematch")],
        };
        let mut answers =
            vec![(no.to_owned(), Some(Request::Decline)), (yes.to_owned(), Some(Request::Accept))];
        // Enter on a result asks for a rematch, so it must not refuse one that has just come.
        if offer == Offer::Rematch {
            answers.reverse();
        }
        Some(Self {
            words: text.friends_offer(active.round.record(), offer),
            detail: None,
            answers,
        })
    }

    fn of_swap2(active: &ActiveGame, text: Texts) -> Option<Self> {
        let round = &active.round;
        let can_choose = !round.choices().is_empty() && !active.is_cut_off();
        let step = round.record().swap2_step().filter(|_| can_choose)?;
        let answer = |&choice| (text.swap2_choice(choice), Some(Request::ChooseInSwap2(choice)));
        Some(Self {
            words: text.swap2_task(round.record(), step),
            detail: Some(text.about_swap2(step)),
            answers: round.choices().iter().map(answer).collect(),
        })
    }

    /// In the panel's place.
    pub(super) fn draw(
        self,
        frame: &mut Frame,
        selected: usize,
        area: Rect,
        clicks: &mut ClickMap,
    ) {
        let room = area.height.saturating_sub(columns(self.answers.len()) + 1);
        let mut panel = Panel::new(Size::new(area.width, room));
        panel.paragraph(&self.words, look::STRONG);
        if let Some(detail) = &self.detail {
            panel.separate_paragraph(detail, Default::default());
        }
        let [above, below] =
            Layout::vertical([Length(panel.height().min(room)), Fill(1)]).spacing(1).areas(area);
        frame.render_widget(panel, above);
        let rows = self.answers.into_iter().map(|(name, _)| Some(name)).collect();
        frame.render_stateful_widget(ChoiceList::new(rows, selected), below, clicks);
    }

    /// With no panel, the answers take turns under the board.
    pub(super) fn in_one_line(self, selected: usize) -> StatusLine {
        let answer =
            self.answers.get(selected).map(|(name, _)| format!("‹ {name} ›")).unwrap_or_default();
        StatusLine::one_of(vec![answer.clone(), format!("{}\n{answer}", self.words)], look::STRONG)
    }
}
