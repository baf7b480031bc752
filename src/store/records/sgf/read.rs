//! Turns the nodes of an SGF into a start and a tree of moves.

use encoding_rs::{Encoding, UTF_8};

use super::game_info::{self, colour};
use super::syntax::{
    Property, SgfItem, ends_like_a_move, find_game, read_game, runs_into_a_property,
};
use super::{RESULT, is_kept_as_it_is};
use crate::game::notation::{BadMove, normalize};
use crate::game::{Annotation, Cell, Mark, Move, Rules, StartDescription, Variant};
use crate::store::errors::FileError;
use crate::store::records::import::Given;
use crate::store::records::transcript::{Caveat, Transcript, WrittenMove, note_variation_left_out};

/// On a board with no such point, it is a pass.
const OLD_PASS: &str = "tt";

struct SgfReader {
    board: Variant,
    transcript: Transcript,
    /// The set-up stones, in reading order.
    stones: Vec<Option<Mark>>,
    /// Who makes the first move, once that is known.
    first: Option<Mark>,
    /// Whom `PL` names at the start. The colour of the first move outranks it.
    named_first: Option<Mark>,
    here: Branch,
    /// Where each open bracket was opened.
    open: Vec<Branch>,
    /// The main line is all that comes before the first closing bracket.
    is_main_line: bool,
    /// What a variation says before its first move.
    held: Vec<Property>,
}

#[derive(Clone, Copy, Default)]
struct Branch {
    /// How many moves lead here.
    moves: usize,
    /// Where the last of them is in the transcript.
    last: Option<usize>,
    /// Whether a variation has begun, and has had no move yet.
    is_new: bool,
    state: BranchState,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum BranchState {
    #[default]
    Kept,
    /// The main line has set up stones since, so a variation from here has another start.
    BeforeTheStart,
    LeftOut,
}

/// Reads the game that begins at this byte.
pub(crate) fn read(
    text: &str,
    start: usize,
    charset: &'static Encoding,
    given: &Given,
) -> Result<Transcript, FileError> {
    let (items, rest) = read_game(text, start)?;
    let all = || items.iter().flat_map(SgfItem::properties);
    let can_hide_a_bracket = charset.output_encoding() != UTF_8;
    if let Some(damaged) = all().find(|it| can_hide_a_bracket && runs_into_a_property(&it.value)) {
        return Err(FileError::TextRunsOn.at_line(damaged.line));
    }
    let main_line = items.iter().take_while(|item| !matches!(item, SgfItem::Close));
    let mut transcript =
        game_info::read(&Vec::from_iter(main_line.flat_map(SgfItem::properties)), given.game)?;
    let doubtful = all().find(|property| ends_like_a_move(&property.value)).map(|it| it.line);
    transcript.caveats.extend(doubtful.map(|line| Caveat::MoveInText { line }));
    transcript.caveats.extend(find_game(rest.as_bytes()).map(|_| Caveat::FirstOfSeveral));
    let rules =
        transcript.description.size.and_then(|(width, height)| Rules::usual(width, height).ok());
    let rules = rules.ok_or(FileError::BadBoard)?;

    let mut reader = SgfReader {
        board: Variant::Classic(rules),
        transcript,
        stones: vec![None; rules.area()],
        first: given.start.to_move,
        named_first: None,
        here: Branch::default(),
        open: Vec::new(),
        is_main_line: true,
        held: Vec::new(),
    };
    for item in items {
        match item {
            SgfItem::Open => reader.open_variation(),
            SgfItem::Close => reader.close_variation(),
            SgfItem::Node(properties) => reader.read_node(properties)?,
        }
    }
    // With a move missing as well, the text has surely swallowed it.
    let is_a_gap = |caveat: &Caveat| matches!(caveat, Caveat::PassAssumed { .. });
    if let Some(line) = doubtful.filter(|_| reader.transcript.caveats.iter().any(is_a_gap)) {
        return Err(FileError::TextRunsOn.at_line(line));
    }
    reader.transcript.start = reader.start();
    Ok(reader.transcript)
}

impl SgfReader {
    fn open_variation(&mut self) {
        self.open.push(self.here);
        self.here.is_new = self.open.len() > 1;
    }

    fn close_variation(&mut self) {
        if std::mem::take(&mut self.is_main_line) {
            self.transcript.played = self.here.moves;
            self.first = self.first.or(self.named_first);
        }
        self.attach_held();
        self.here = self.open.pop().unwrap_or_default();
    }

    fn read_node(&mut self, properties: Vec<Property>) -> Result<(), FileError> {
        let is_set_up = |property: &&Property| ["AB", "AW", "AE"].contains(&&*property.name);
        let Some(line) = properties.first().map(|first| first.line) else { return Ok(()) };
        let sets_up = properties.iter().any(|property| is_set_up(&property));
        match self.here.state {
            BranchState::LeftOut => return Ok(()),
            BranchState::Kept if self.is_main_line || !sets_up => {}
            _ => {
                note_variation_left_out(&mut self.transcript.caveats, line);
                self.here.state = BranchState::LeftOut;
                return Ok(());
            }
        }
        if sets_up {
            self.start_again(line)?;
            properties.iter().filter(is_set_up).try_for_each(|property| self.set_up(property))?;
        }
        for Property { line, name, value } in &properties {
            if let Some(mark) = mark_of(name) {
                self.add_move(*line, mark, self.read_move(value));
            }
        }
        if let Some(named) = properties.iter().find(|property| property.name == "PL") {
            let mark =
                mark_of(&named.value).ok_or(FileError::BadField("PL").at_line(named.line))?;
            match self.here.moves {
                0 if self.is_main_line => self.named_first = Some(mark),
                0 => {}
                _ => self.give_turn_to(mark, named.line),
            }
        }
        self.held.extend(properties);
        if !self.here.is_new || sets_up {
            self.attach_held();
        }
        Ok(())
    }

    /// A record has one start, so the moves before stones are set up become part of it.
    fn start_again(&mut self, line: usize) -> Result<(), FileError> {
        // An earlier call has marked any brackets further out.
        let unmarked = self.open.iter_mut().rev().take_while(|it| it.state == BranchState::Kept);
        unmarked.for_each(|branch| branch.state = BranchState::BeforeTheStart);
        if self.here.moves == 0 {
            return Ok(());
        }
        let moves = std::mem::take(&mut self.transcript.moves);
        for (mark, written) in self.first.unwrap_or(Mark::X).in_turn().zip(moves) {
            let played = written
                .read
                .map_err(|_| FileError::BadField(colour(mark)).at_line(written.line))?;
            if let Some(cell) = played.target() {
                self.stones[self.board.grid().index(cell)] = Some(mark);
            }
            if let Some(said) = written.annotation {
                add_comment(&mut self.transcript.annotation, &said.comment);
            }
            self.named_first = Some(mark.other());
        }
        (self.first, self.here.moves, self.here.last) = (None, 0, None);
        let caveats = &mut self.transcript.caveats;
        caveats
            .retain(|old| !matches!(old, Caveat::StartsLater { .. } | Caveat::PassAssumed { .. }));
        caveats.push(Caveat::StartsLater { line });
        Ok(())
    }

    /// A value is a point, or two corners of a rectangle.
    fn set_up(&mut self, Property { line, name, value }: &Property) -> Result<(), FileError> {
        let (name, mark) = match name.as_str() {
            "AB" => ("AB", Some(Mark::X)),
            "AW" => ("AW", Some(Mark::O)),
            _ => ("AE", None),
        };
        let value = normalize(value);
        if value.is_empty() {
            return Ok(());
        }
        let (first, last) = value.split_once(':').unwrap_or((&value, &value));
        let corner =
            |point| self.read_point(point).map_err(|_| FileError::BadField(name).at_line(*line));
        let (first, last, grid) = (corner(first)?, corner(last)?, self.board.grid());
        let between = |a: usize, b: usize| a.min(b)..=a.max(b);
        for row in between(first.row(), last.row()) {
            for column in between(first.column(), last.column()) {
                self.stones[grid.index(Cell::clamped(column, row))] = mark;
            }
        }
        Ok(())
    }

    fn add_move(&mut self, line: usize, mark: Mark, read: Result<Move, BadMove>) {
        self.give_turn_to(mark, line);
        self.push(line, read);
    }

    /// SGF lets a colour move twice running, which is the same as a pass in between.
    fn give_turn_to(&mut self, mark: Mark, line: usize) {
        let first = *self.first.get_or_insert(mark);
        if first.in_turn().nth(self.here.moves % 2) != Some(mark) {
            let caveats = &mut self.transcript.caveats;
            if !caveats.iter().any(|caveat| matches!(caveat, Caveat::PassAssumed { .. })) {
                caveats.push(Caveat::PassAssumed { line });
            }
            self.push(line, Ok(Move::Pass));
        }
    }

    fn push(&mut self, line: usize, read: Result<Move, BadMove>) {
        let (number, last) = (self.here.moves + 1, Some(self.transcript.moves.len()));
        self.here = Branch { moves: number, last, is_new: false, ..self.here };
        self.transcript.moves.push(WrittenMove { line, number, read, annotation: None });
    }

    /// Gives comments and other properties to the last move, and the result to the start.
    fn attach_held(&mut self) {
        for Property { name, value, .. } in self.held.drain(..) {
            let annotation = match self.here.last.filter(|_| name != RESULT || !self.is_main_line) {
                Some(last) => &mut self.transcript.moves[last].annotation,
                None => &mut self.transcript.annotation,
            };
            if name == "C" {
                add_comment(annotation, &value);
            } else if is_kept_as_it_is(&name) {
                annotation.get_or_insert_default().properties.entry(name).or_default().push(value);
            }
        }
    }

    fn start(&self) -> StartDescription {
        let cells_of = |mark| {
            let stones = self.board.grid().cells().zip(&self.stones);
            Some(stones.filter(|&(_, &held)| held == Some(mark)).map(|(cell, _)| cell).collect())
        };
        StartDescription {
            cells: Mark::BOTH.map(cells_of),
            to_move: self.first.or(self.named_first),
        }
    }

    fn read_move(&self, value: &str) -> Result<Move, BadMove> {
        let point = normalize(value);
        match self.read_point(&point) {
            Err(_) if point.is_empty() || point == OLD_PASS => Ok(Move::Pass),
            read => read.map(Move::Place),
        }
    }

    /// Two letters: the column, and then the row from the top.
    fn read_point(&self, point: &str) -> Result<Cell, BadMove> {
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.trim().as_bytes() else {
            return Err(BadMove::Unreadable(point.to_owned()));
        };
        let cell = self.board.cell_drawn_at(usize::from(column - b'a'), usize::from(row - b'a'));
        cell.ok_or_else(|| BadMove::NoSuchCell(point.to_owned()))
    }
}

fn mark_of(text: &str) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|&mark| colour(mark).eq_ignore_ascii_case(text.trim()))
}

fn add_comment(annotation: &mut Option<Box<Annotation>>, more: &str) {
    if !more.is_empty() {
        let comment = &mut annotation.get_or_insert_default().comment;
        comment.extend((!comment.is_empty()).then_some('\n'));
        comment.push_str(more);
    }
}
