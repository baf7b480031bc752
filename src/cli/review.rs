//! `tictactoe review`.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::Serialize;

use super::arguments::ReviewOptions;
use super::progress::with_progress;
use super::saved::result_name;
use super::source;
use super::values::Reader;
use crate::coach::{self, Fault, Note, Review};
use crate::controller::ThinkingTime;
use crate::engine::{SearchControl, USUAL_BYTES, Value};
use crate::game::Variant;
use crate::game::notation::Named;
use crate::play::Language;
use crate::store::{Imported, Store};
use crate::text::{Phrases, with_plain_x};

#[derive(Serialize)]
struct Json {
    game: &'static str,
    rule: &'static str,
    result: &'static str,
    notes: Vec<String>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    cell: String,
    mark: String,
    before: &'static str,
    after: &'static str,
    mistake: bool,
    better: Vec<String>,
    reason: String,
}

pub(super) fn print(
    options: &ReviewOptions,
    store: &Store,
    text: &'static Phrases,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let time = ThinkingTime { time: Reader(text).time(&options.time)?, is_repeatable: false };
    let found = source::find(&options.source, store, text)?;
    let imported =
        found.unwrap_or(Imported { game: Variant::DEFAULT.start(), caveats: Vec::new() });
    let game = &imported.game;
    let (mut review, mut engine) = (Review::new(game.clone()), game.variant().engine(USUAL_BYTES));
    let (control, done) = (&SearchControl::default(), &AtomicUsize::new(0));
    let add = |note| {
        review.add(note);
        done.store(review.known().count(), Relaxed);
    };
    with_progress(
        control,
        |_| (text.coach.reviewing)(done.load(Relaxed), game.moves().len()),
        || coach::review(engine.as_mut(), game, time.for_reviewed_move(), control, add),
    )?;
    review.give_up_on_the_rest();

    let answer = if options.json {
        serde_json::to_string(&json(&review, &imported))?
    } else if game.moves().is_empty() && options.source.file.is_none() {
        text.prose([text.coach.no_moves, text.coach.how_to_review].map(String::from))
    } else {
        let mut lines = text.review(&review, imported.status());
        lines.splice(1..1, text.caveats(&imported));
        with_plain_x(&lines.join("\n"))
    };
    Ok(writeln!(out, "{answer}")?)
}

fn json(review: &Review, imported: &Imported) -> Json {
    let english = Language::English.phrases();
    let entry = |note: &Note| MoveJson {
        cell: note.played.to_string(),
        mark: note.mark().to_string().to_lowercase(),
        before: Value::name(note.before),
        after: Value::name(note.after),
        mistake: note.fault() == Some(Fault::Mistake),
        better: note.better().iter().map(ToString::to_string).collect(),
        reason: english.prose(english.note(note, usize::MAX)),
    };
    Json {
        game: review.game.variant().kind().name(),
        rule: review.game.grid().rule().name(),
        result: result_name(imported.status()),
        notes: english.caveats(imported).iter().map(|note| with_plain_x(note)).collect(),
        moves: review.known().map(entry).collect(),
    }
}
