//! Draws on a Windows console that takes no escape codes, as the legacy one and Wine's do not.
//!
//! Crossterm has calls for such a console, but they know sixteen colours and no reverse, and its
//! text would go to the screen that is hidden. So this is a ratatui backend of our own.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::{LazyLock, OnceLock};

use crossterm::{Command, cursor, terminal};
use crossterm_winapi::{Console, ConsoleMode, ScreenBuffer};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use crate::text::width;

// A colour is four bits.
const BLUE: u16 = 1;
const GREEN: u16 = 2;
const RED: u16 = 4;
const BRIGHT: u16 = 8;
const BLACK: u16 = 0;
const DARK_GREY: u16 = BRIGHT;
const LIGHT_GREY: u16 = RED | GREEN | BLUE;

pub(crate) fn is_in_use() -> bool {
    static IS_IN_USE: LazyLock<bool> = LazyLock::new(|| !obeys_escape_codes().unwrap_or(false));
    *IS_IN_USE
}

/// Wine's console says that it does and then prints them, so this tries one that changes nothing.
fn obeys_escape_codes() -> io::Result<bool> {
    if !crossterm::ansi_support::supports_ansi() {
        return Ok(false);
    }
    let mut out = io::stdout();
    out.write_all(b"\r\x1b[m").and_then(|()| out.flush())?;
    let was_printed = cursor::position()?.0 > 0;
    if was_printed {
        out.write_all(b"\r   \r").and_then(|()| out.flush())?;
    }
    Ok(!was_printed)
}

/// What the console showed before the game. It is global for the panic hook's sake.
static FIRST_SCREEN: OnceLock<ScreenBuffer> = OnceLock::new();

pub(super) fn show_first_screen() -> io::Result<()> {
    FIRST_SCREEN.get().map_or(Ok(()), ScreenBuffer::show)
}

pub(crate) struct OldConsole {
    /// A screen of our own, which lasts as long as this does.
    screen: Console,
    /// What it shows.
    cells: Buffer,
}

impl OldConsole {
    pub(crate) fn open() -> io::Result<Self> {
        let _ = FIRST_SCREEN.set(ScreenBuffer::current()?);
        let screen = ScreenBuffer::create()?;
        // With no modes, a character in the last corner does not scroll the screen.
        ConsoleMode::from(screen.handle().clone()).set_mode(0)?;
        screen.show()?;
        let mut console = Self { screen: screen.handle().clone().into(), cells: Buffer::default() };
        console.hide_cursor()?;
        console.clear()?;
        Ok(console)
    }

    /// Consoles differ on how many cells a Chinese character takes, and agree on where a row starts.
    fn write_row(&mut self, y: u16) -> io::Result<()> {
        self.set_cursor_position((0, y))?;
        let (mut row, mut x) = (Vec::new(), 0);
        while let Some(cell) = self.cells.cell((x, y)) {
            row.push((colours_of(cell), cell.symbol()));
            x += width(cell.symbol()).max(1) as u16;
        }
        for alike in row.chunk_by(|(left, _), (right, _)| left == right) {
            let text: String = alike.iter().map(|&(_, symbol)| symbol).collect();
            self.screen.set_text_attribute(alike[0].0)?;
            self.screen.write_char_buffer(text.as_bytes())?;
        }
        Ok(())
    }
}

impl Backend for OldConsole {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut changed_rows = BTreeSet::new();
        for (x, y, cell) in changes {
            // No change is reported for the cell that a wide character covers.
            let covered = (1..width(cell.symbol())).map(|_| &Cell::EMPTY);
            for (x, cell) in (x..).zip([cell].into_iter().chain(covered)) {
                if let Some(shown) = self.cells.cell_mut((x, y)) {
                    shown.clone_from(cell);
                }
            }
            changed_rows.insert(y);
        }
        // The window may have shrunk since the frame was laid out. Then another is on its way.
        changed_rows.range(..self.size()?.height).try_for_each(|&y| self.write_row(y))
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        cursor::Hide.execute_winapi()
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        cursor::Show.execute_winapi()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        cursor::position().map(Position::from)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let Position { x, y } = position.into();
        cursor::MoveTo(x, y).execute_winapi()
    }

    fn clear(&mut self) -> io::Result<()> {
        self.cells = Buffer::empty(self.size()?.into());
        self.screen.set_text_attribute(LIGHT_GREY)?;
        terminal::Clear(terminal::ClearType::All).execute_winapi()
    }

    /// Ratatui asks for less than the whole screen only when the window has changed under it.
    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        match region {
            ClearType::All | ClearType::AfterCursor => self.clear(),
            _ => Ok(()),
        }
    }

    fn size(&self) -> io::Result<Size> {
        terminal::size().map(Size::from)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The paper's colour above the ink's. They are all that a cell has, so they stand for its style too.
fn colours_of(cell: &Cell) -> u16 {
    let plain_ink = match cell.modifier {
        style if style.contains(Modifier::BOLD) => LIGHT_GREY | BRIGHT,
        style if style.contains(Modifier::DIM) => DARK_GREY,
        _ => LIGHT_GREY,
    };
    let (ink, paper) = (nearest(cell.fg).unwrap_or(plain_ink), nearest(cell.bg).unwrap_or(BLACK));
    match cell.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED) {
        true => ink << 4 | paper,
        false => paper << 4 | ink,
    }
}

/// Our colours are from the fixed part of the 256: a cube with six levels a side, and then greys.
fn nearest(colour: Color) -> Option<u16> {
    let place = match colour {
        Color::Indexed(index @ 16..=231) => index - 16,
        Color::Indexed(232..) => return Some(DARK_GREY),
        _ => return None,
    };
    let levels = [(RED, place / 36), (GREEN, place / 6 % 6), (BLUE, place % 6)];
    if levels.iter().all(|(_, level)| (1..=2).contains(level)) {
        return Some(DARK_GREY);
    }
    let hue: u16 = levels.iter().filter(|&&(_, level)| level >= 2).map(|(bit, _)| bit).sum();
    Some(if levels.iter().any(|&(_, level)| level >= 4) { hue | BRIGHT } else { hue })
}
