//! The page of scores: every board and opponent, and the figures of the puzzles.

use ratatui::text::Line;

use super::context::Context;
use crate::play::Scores;
use crate::puzzle::Progress;
use crate::text::{Texts, tr, wrap};
use crate::tui::widgets::look;

pub(super) fn scores(context: &Context, room: usize) -> Vec<Line<'static>> {
    let (text, controller) = (context.text, context.controller);
    let mut lines = of_games(controller.scores(), text, room);
    lines.extend(of_puzzles(&controller.puzzles().progress, text, room));
    lines
}

pub(super) fn wrapped(words: &str, room: usize) -> impl Iterator<Item = Line<'static>> + use<> {
    wrap(words, room).into_iter().map(Line::raw)
}

fn heading(words: &str, room: usize) -> impl Iterator<Item = Line<'static>> + use<> {
    wrapped(words, room).map(|line| line.style(look::STRONG))
}

/// `None` if it is too wide.
fn table(rows: Vec<String>, room: usize) -> Option<Vec<Line<'static>>> {
    let mut lines: Vec<Line> = rows.into_iter().map(Line::raw).collect();
    lines.first_mut()?.style = look::STRONG;
    lines.iter().all(|line| line.width() <= room).then_some(lines)
}

fn of_games(scores: &Scores, text: Texts, room: usize) -> Vec<Line<'static>> {
    if scores.rows().len() == 0 {
        return wrapped(tr!(text, "scores-empty"), room).collect();
    }
    let mut lines = table(text.score_table(scores), room).unwrap_or_else(|| {
        let paragraphs = scores.rows().flat_map(|(variant, rivals, tally)| {
            let names = [text.variant(variant), text.rivals(rivals)];
            let counts = [text.tally(rivals, tally), tr!(text, "game-streak", wins = tally.streak)];
            heading(&text.list(&names), room).chain(wrapped(&counts.join("  "), room))
        });
        paragraphs.collect()
    });
    lines.push(Line::default());
    if let [title, games @ ..] = &text.highest_beaten(scores)[..] {
        lines.extend(heading(title, room));
        lines.extend(games.iter().flat_map(|game| wrapped(game, room)).chain([Line::default()]));
    }
    lines.extend(text.score_notes(scores).flat_map(|note| wrapped(note, room)));
    lines
}

fn of_puzzles(progress: &Progress, text: Texts, room: usize) -> Vec<Line<'static>> {
    let Some(totals) = text.puzzle_totals(progress) else { return Vec::new() };
    let by_game = table(text.puzzle_table(progress), room).unwrap_or_else(|| {
        let rating =
            |&variant| tr!(text, "puzzle-rating", rating = progress.rating(variant).to_string());
        let games =
            progress.figures().keys().map(|variant| [text.variant(*variant), rating(variant)]);
        games.flat_map(|game| wrapped(&text.list(&game), room)).collect()
    });
    let gap = || [Line::default()];
    gap().into_iter().chain(by_game).chain(gap()).chain(wrapped(&totals, room)).collect()
}
