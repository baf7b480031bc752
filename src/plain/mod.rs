//! Line mode: a dialogue in plain text, for pipes, dumb terminals and screen readers.

mod coaching;
mod command;
mod console;
mod diagram;
mod game;
mod menu;
mod scorekeeper;

use std::io::{self, BufRead, Write};

use crate::play::{Launch, Opening, Pace, Round, Series};
use crate::store::Library;
use crate::text::Text;
use console::Console;
use scorekeeper::Scorekeeper;

struct Dialogue<'a> {
    console: Console<'a>,
    text: &'static Text,
    series: Series,
    pace: Pace,
    keeper: Scorekeeper,
}

/// Where the dialogue goes next.
enum Next {
    /// The menu, with the game that has just ended.
    Menu(Option<Round>),
    Game(Round),
    Leave,
}

pub(crate) fn run(
    launch: Launch,
    library: Library,
    text: &'static Text,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut dialogue = Dialogue {
        console: Console { input, output },
        text,
        series: Series::new(launch.setup, launch.seed),
        pace: launch.pace,
        keeper: Scorekeeper::new(library, text),
    };
    let outcome = dialogue.talk(launch.opening);
    dialogue.keeper.scores();
    outcome
}

impl Dialogue<'_> {
    fn talk(&mut self, opening: Opening) -> io::Result<()> {
        self.console.say(self.text.title)?;
        let mut next = match opening {
            Opening::Menu => Next::Menu(None),
            Opening::Position(game) => Next::Game(self.series.round_from(game)),
            Opening::LatestUnfinished => self.resume()?,
        };
        loop {
            next = match next {
                Next::Menu(last) => self.menu(last)?,
                Next::Game(round) => self.game(round)?,
                Next::Leave => return self.console.say(self.text.plain.goodbye),
            };
        }
    }

    fn new_game(&mut self) -> Next {
        self.keeper.library.switch_to(None);
        Next::Game(self.series.next_round())
    }

    fn resume(&mut self) -> io::Result<Next> {
        let Some(stored) = self.keeper.library.latest_unfinished() else {
            self.console.say(self.text.menu.nothing_to_resume)?;
            return Ok(Next::Menu(None));
        };
        let round = self.series.resume(stored.record.clone());
        self.keeper.library.switch_to(Some(stored));
        Ok(Next::Game(round))
    }
}
