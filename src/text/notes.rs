//! Puts a review's note on one move into words: what could be seen, and then what the engine knows.

use super::coaching::MOST_MOVES_NAMED;
use super::{Texts, tr};
use crate::coach::{
    Attack, Fault, Finish, Idea, Lesson, Note, Oversight, OversightKind, Review, WarningSign,
};
use crate::engine::{Standing, Value};
use crate::game::{Consequence, Mark, Move, Status};

/// An estimate within this many points of a half is called level.
const LEVEL_MARGIN: u8 = 10;

impl Texts {
    /// The sentences about one move, the most important first.
    pub(crate) fn note(self, review: &Review, note: &Note) -> Vec<String> {
        let mut sentences = match (&note.oversight, note.lesson()) {
            (Some(oversight), _) => self.oversight(review, note, oversight),
            (None, Some(lesson)) => self.lesson(note, lesson),
            (None, None) => self.ordinary_move(review, note),
        };
        if let Some(deeper) = review.deeper_mistake(note) {
            sentences.push(self.deeper_mistake(deeper));
        }
        if note.played == Move::Pass && review.ends_with(note) {
            sentences.push(tr!(self, "ending-drawn-by-passes").to_owned());
        }
        sentences
    }

    /// What kind of lesson a move has, in a word or two.
    pub(crate) fn verdict(self, note: &Note) -> Option<&'static str> {
        let kind = note.oversight.as_ref().map(|oversight| oversight.kind);
        Some(match (kind, note.findings.fault) {
            (Some(OversightKind::Win), _) => tr!(self, "verdict-missed-win"),
            (Some(OversightKind::Block), _) => tr!(self, "verdict-missed-block"),
            (Some(OversightKind::Threat), _) => tr!(self, "verdict-missed-threat"),
            (None, Some(Fault::Mistake)) => tr!(self, "verdict-mistake"),
            (None, Some(Fault::TurningPoint)) => tr!(self, "verdict-turning-point"),
            (None, Some(Fault::MissedChance)) => tr!(self, "verdict-missed-chance"),
            (None, Some(Fault::Doubtful)) => tr!(self, "verdict-doubtful"),
            (None, Some(Fault::TooLate)) => tr!(self, "verdict-too-late"),
            (None, None) => return None,
        })
    }

    pub(super) fn deeper_mistake(self, deeper: &Note) -> String {
        let (number, played) = (deeper.index + 1, deeper.played);
        match deeper.value_after() {
            Some(Value::Loss) => tr!(self, "note-lost-earlier", number, played),
            _ => tr!(self, "note-slipped-earlier", number, played),
        }
    }

    /// What was there to be seen, and what would have dealt with it.
    pub(super) fn plain_lesson(
        self,
        review: &Review,
        note: &Note,
        oversight: &Oversight,
    ) -> Vec<String> {
        let (played, mark, reply) = (note.played, note.mark.other(), oversight.chance.played);
        let (advised, position) = (note.advised(), review.game.rewound(note.index));
        let moves = self.any_of(&advised);
        let is_most_moves =
            advised.len() > MOST_MOVES_NAMED && 2 * advised.len() > position.legal_moves().len();
        let (seen, instead) = match (oversight.kind, oversight.warning) {
            (OversightKind::Win, _) => {
                return vec![tr!(self, "note-missed-win", mark = note.mark, moves)];
            }
            (_, Some(WarningSign::Row(count))) => {
                (tr!(self, "note-had-a-row", mark, count), tr!(self, "note-would-block", moves))
            }
            (_, Some(WarningSign::Gap)) => {
                (tr!(self, "note-had-a-threat", mark), tr!(self, "note-would-block", moves))
            }
            (_, Some(WarningSign::OpenThree)) => (
                tr!(self, "note-had-an-open-three", mark, reply),
                tr!(self, "note-would-stop", moves),
            ),
            (_, None) => {
                let instead = match is_most_moves {
                    true => tr!(self, "note-most-would-prevent").to_owned(),
                    false => tr!(self, "note-would-prevent", moves),
                };
                (self.let_in(played, position.consequence(played), &oversight.chance), instead)
            }
        };
        vec![seen, instead]
    }

    /// Says that a move gave the opponent a chance.
    fn let_in(self, played: Move, consequence: Option<Consequence>, chance: &Idea) -> String {
        let (mark, reply) = (chance.mark, chance.played);
        match (&chance.attack, consequence.map(|consequence| consequence.sends_to)) {
            (Some(Attack::Wins), Some(Some(board))) => {
                tr!(self, "note-sent-to-win", played, mark, board, reply)
            }
            (Some(Attack::Wins), Some(None)) => tr!(self, "note-freed-to-win", played, mark, reply),
            (Some(Attack::Wins), None) if played.start() == reply.target() => {
                tr!(self, "note-unblocked", played, mark, reply)
            }
            (Some(Attack::Wins), None) => tr!(self, "note-let-win", played, mark, reply),
            (Some(Attack::Fork(_, None)), _) => tr!(self, "note-let-fork", played, mark, reply),
            _ => {
                let play = tr!(self, "note-let-play", played, mark, reply);
                self.prose([play].into_iter().chain(self.point_of(chance)))
            }
        }
    }

    /// What makes a reply dangerous, if anything can be seen.
    fn point_of(self, reply: &Idea) -> Option<String> {
        match (&reply.attack, reply.board_won()) {
            (None | Some(Attack::LiesOn(_) | Attack::Builds(1)), won) => {
                Some(tr!(self, "variant-wins-board", board = won?))
            }
            (Some(attack), _) => Some(self.attack(attack, reply.mark)),
        }
    }

    fn oversight(self, review: &Review, note: &Note, oversight: &Oversight) -> Vec<String> {
        let mut sentences = self.plain_lesson(review, note, oversight);
        if note.value_before() == Some(Value::Loss) {
            sentences.push(tr!(self, "note-lost-even-so", mark = note.mark.other()));
        } else if oversight.kind == OversightKind::Win {
            let wrong = note.lesson().map(|lesson| self.what_went_wrong(note, lesson));
            sentences.extend(wrong.or_else(|| self.standing(note)));
        } else if note.better().iter().all(|better| !oversight.instead.contains(better)) {
            sentences.extend(self.proven_better(note));
        }
        sentences
    }

    fn lesson(self, note: &Note, lesson: &Lesson) -> Vec<String> {
        let finish = lesson.finish.map(|finish| match finish {
            Finish::Fork(played, None) => tr!(self, "note-leads-to-fork", played),
            Finish::Fork(played, Some(shape)) => tr!(self, "note-leads-to-shape", shape, played),
            Finish::Foul(cell) => tr!(self, "note-leads-to-foul", cell, x = Mark::X),
            Finish::FadingMark(cell) => tr!(self, "note-leads-to-fading-mark", cell),
        });
        let wrong = self.what_went_wrong(note, lesson);
        let mut sentences = vec![self.prose([wrong].into_iter().chain(finish))];
        sentences.extend(match (&lesson.rescue, note.findings.fault) {
            (Some(rescue), _) => {
                let better = tr!(self, "note-probably-better", played = rescue.played);
                Some(self.prose([better].into_iter().chain(self.reasons(rescue))))
            }
            (None, Some(Fault::TurningPoint)) => Some(tr!(self, "note-nothing-better").to_owned()),
            (None, _) => self.proven_better(note),
        });
        sentences
    }

    fn what_went_wrong(self, note: &Note, lesson: &Lesson) -> String {
        let (played, mark, fault) = (note.played, note.mark.other(), note.findings.fault);
        let Some(idea @ &Idea { played: reply, .. }) = lesson.reply.as_ref() else {
            // With no reply the game is over, and a move with a fault did not win it.
            return tr!(self, "note-ends-in-a-draw").to_owned();
        };
        let (opening, answer) = match (note.value_after(), fault) {
            _ if idea.attack == Some(Attack::Wins) => {
                return tr!(self, "note-let-win", played, mark, reply);
            }
            (Some(Value::Loss), _) if lesson.is_by_fours => {
                return tr!(self, "note-loses-to-fours", played, mark, reply);
            }
            (Some(Value::Loss), _) => (None, tr!(self, "note-loses-to", played, mark, reply)),
            (Some(Value::Draw), Some(Fault::Mistake)) => {
                (None, tr!(self, "note-gave-up-win", played, mark, reply))
            }
            (_, fault) => {
                let opening = match fault {
                    Some(Fault::MissedChance) => {
                        tr!(self, "note-missed-chance", played, mark = note.mark)
                    }
                    Some(Fault::TurningPoint) => {
                        tr!(self, "note-slipped", played, mark = note.mark)
                    }
                    _ => tr!(self, "note-doubtful", played),
                };
                (Some(opening), tr!(self, "note-can-answer", mark, reply))
            }
        };
        self.prose(opening.into_iter().chain([answer]).chain(self.point_of(idea)))
    }

    fn proven_better(self, note: &Note) -> Option<String> {
        let better = Some(note.better()).filter(|better| !better.is_empty())?;
        Some(match note.value_before()? {
            Value::Win => {
                tr!(self, "note-would-keep-win", mark = note.mark, moves = self.any_of(&better))
            }
            _ => tr!(self, "note-would-keep-draw", moves = self.any_of(&better)),
        })
    }

    fn ordinary_move(self, review: &Review, note: &Note) -> Vec<String> {
        let position = review.game.rewound(note.index);
        let (idea, status) =
            (Idea::of(&position, note.played), position.after(note.played).status());
        let plays = self.plays(note.mark, note.played);
        let said = match status {
            Status::Draw => vec![tr!(self, "note-ends-in-a-draw").to_owned()],
            _ => self.caption(&idea),
        };
        let mut sentences = vec![self.prose([plays].into_iter().chain(said))];
        if status == Status::Continue && idea.danger.is_none() {
            sentences.extend(self.standing(note));
        }
        if let Some(&played) = note.findings.tougher_defence.first() {
            sentences.push(tr!(self, "note-holds-out-longer", played));
        }
        sentences
    }

    /// Who is ahead after the move, if that is known yet.
    fn standing(self, note: &Note) -> Option<String> {
        Some(match (note.winner(), note.for_x()?) {
            (Some(mark), _) => tr!(self, "coach-can-force-a-win", mark),
            (None, Standing::Proven(_)) => tr!(self, "note-drawn").to_owned(),
            (None, standing) if standing.percent().abs_diff(50) <= LEVEL_MARGIN => {
                tr!(self, "note-level").to_owned()
            }
            (None, standing) => {
                let mark = if standing.percent() > 50 { Mark::X } else { Mark::O };
                tr!(self, "note-ahead", mark)
            }
        })
    }
}
