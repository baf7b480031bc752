//! A program that speaks the Gomocup protocol.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tictactoe::{Cell, Game, Rules};

pub struct Brain {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    knows_the_board: bool,
    pub move_times: Vec<Duration>,
}

impl Brain {
    pub fn start(command: &str) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().context("an empty command")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let input = child.stdin.take().context("no input")?;
        let output = BufReader::new(child.stdout.take().context("no output")?).lines();
        Ok(Self { child, input, output, knows_the_board: false, move_times: Vec::new() })
    }

    pub fn new_game(&mut self, rules: Rules, milliseconds: u64) -> Result<()> {
        let (reply, _) = self.ask(&format!("START {}", rules.width()))?;
        ensure!(reply == "OK", "START was answered with {reply}");
        self.knows_the_board = false;
        let limits = format!("INFO timeout_turn {milliseconds}\nINFO timeout_match 0");
        Ok(writeln!(self.input, "{limits}\nINFO time_left 2147483647\nINFO rule 0")?)
    }

    pub fn choose(&mut self, game: &Game) -> Result<Cell> {
        let point = |cell: &Cell| format!("{},{}", cell.column(), cell.row());
        let request = match game.moves() {
            [] => "BEGIN".to_owned(),
            [.., last] if self.knows_the_board => format!("TURN {}", point(last)),
            moves => {
                let owner = |cell| if game.mark_at(cell) == Some(game.to_move()) { 1 } else { 2 };
                let stones: String =
                    moves.iter().map(|c| format!("{},{}\n", point(c), owner(*c))).collect();
                format!("BOARD\n{stones}DONE")
            }
        };
        self.knows_the_board = true;
        let (reply, time) = self.ask(&request)?;
        self.move_times.push(time);
        let cell =
            reply.split_once(',').and_then(|(x, y)| Cell::new(x.parse().ok()?, y.parse().ok()?));
        cell.with_context(|| format!("{reply} is not a move"))
    }

    fn ask(&mut self, request: &str) -> Result<(String, Duration)> {
        // Rapfi drops a request that comes in the instant after its own move.
        std::thread::sleep(Duration::from_millis(2));
        let asked = Instant::now();
        self.input.write_all(format!("{request}\n").as_bytes())?;
        loop {
            let line = self.output.next().context("the brain has ended")??;
            if !line.starts_with("MESSAGE") && !line.starts_with("DEBUG") {
                return Ok((line.trim().to_owned(), asked.elapsed()));
            }
        }
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
