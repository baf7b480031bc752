//! `tictactoe review`.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::Serialize;

use super::arguments::ReviewOptions;
use super::json::{self, RecordJson};
use super::progress::{ProgressLine, with_progress};
use super::source;
use crate::coach::{self, Fault, Findings, Note, Review};
use crate::controller::{OpenReview, ThinkingTime};
use crate::engine::{Estimate, SearchControl, Standing, USUAL_BYTES, Value};
use crate::game::notation::Named;
use crate::game::{Move, Variant};
use crate::play::{Language, Players, Record};
use crate::store::{Imported, Store};
use crate::text::{Texts, tr, with_plain_x};

#[derive(Serialize)]
struct ReviewJson<'a> {
    game: &'static str,
    rule: &'static str,
    #[serde(flatten)]
    record: RecordJson<'a>,
    notes: Vec<String>,
    moves: Vec<MoveJson<'a>>,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    cell: String,
    mark: &'static str,
    before: &'static str,
    after: &'static str,
    mistake: bool,
    oversight: Option<&'static str>,
    instead: Vec<String>,
    better: Vec<String>,
    reason: String,
    line: Vec<String>,
    estimate: Option<f64>,
    comment: Option<&'a str>,
}

pub(super) fn print(
    options: &ReviewOptions,
    store: &Store,
    text: Texts,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let time = ThinkingTime {
        time: options.thinking.time,
        is_repeatable: false,
        threads: options.thinking.threads(),
    };
    let found = source::find(&options.source, store, text)?;
    let nothing = || Record::new(Variant::DEFAULT.start(), Players::PEOPLE, 0).into();
    let imported = found.unwrap_or_else(nothing);
    let (record, game) = (&imported.record, imported.record.game());
    anyhow::ensure!(!record.bars_the_coach(), tr!(text, "link-coach-is-off"));
    let mut review = OpenReview::new(record.clone()).review;
    if !options.json {
        if game.is_untouched() {
            let sentences =
                [tr!(text, "coach-no-moves"), tr!(text, "coach-how-to-review")].map(String::from);
            return Ok(writeln!(out, "{}", text.prose(sentences))?);
        }
        writeln!(out, "{}", text.review_heading(record))?;
        let no_moves = game.moves().is_empty().then(|| tr!(text, "coach-no-moves").to_owned());
        for line in text
            .caveats(&imported.caveats)
            .into_iter()
            .chain(no_moves)
            .chain(text.first_lesson(&review))
        {
            writeln!(out, "{}", with_plain_x(&line))?;
        }
    }

    let mut engine = game.variant().engine(USUAL_BYTES);
    let (control, done, mut printed) = (&SearchControl::default(), &AtomicUsize::new(0), Ok(()));
    control.allow(time.threads);
    let describe = |_| tr!(text, "coach-reviewing", percent = done.load(Relaxed));
    with_progress(control, describe, |progress: &ProgressLine| {
        let mut add = |review: &mut Review, index: usize, findings: Findings| {
            let is_to_print = findings.is_final && !options.json && printed.is_ok();
            review.add(index, findings);
            done.store(review.percent_done(), Relaxed);
            if is_to_print {
                progress.remove();
                printed =
                    writeln!(out, "{}", text.review_lines(record, review, &review.notes[index]))
                        .inspect_err(|_| control.stop());
            }
        };
        coach::review(engine.as_mut(), game, time.for_a_review(), control, |index, findings| {
            add(&mut review, index, findings)
        });
        // After Ctrl-C, what is known so far has to do.
        for note in review.notes.clone().into_iter().filter(|note| !note.findings.is_final) {
            add(&mut review, note.index, Findings { is_final: true, ..note.findings });
        }
    })?;
    if options.json {
        json::print(&as_json(&review, &imported), out)?;
    }
    Ok(printed?)
}

fn as_json<'a>(review: &Review, Imported { record, caveats }: &'a Imported) -> ReviewJson<'a> {
    let english = Language::ENGLISH.texts();
    let names = |moves: &[Move]| moves.iter().map(Move::to_string).collect();
    let entry = |note: &Note| MoveJson {
        cell: note.played.to_string(),
        mark: note.mark.name(),
        before: Value::name(note.value_before()),
        after: Value::name(note.value_after()),
        mistake: note.findings.fault == Some(Fault::Mistake),
        oversight: note.oversight.as_ref().map(|oversight| oversight.kind.into()),
        instead: names(note.oversight.as_ref().map_or(&[], |oversight| &oversight.instead)),
        better: names(&note.better()),
        reason: english.note_with_lines(review, note),
        line: names(note.punishment()),
        estimate: note.findings.after.and_then(Standing::estimate).map(Estimate::share),
        comment: record.tree.comment(note.index + 1),
    };
    let notes = english.ending(record).into_iter().chain(english.caveats(caveats));
    ReviewJson {
        game: review.game.variant().kind().name(),
        rule: review.game.grid().rule().name(),
        record: record.into(),
        notes: notes.map(|note| with_plain_x(&note)).collect(),
        moves: review.notes.iter().map(entry).collect(),
    }
}
