//! Learns the engines' weights. The work is done in `src/training/`.

fn main() -> anyhow::Result<()> {
    tictactoe::train(std::env::args_os())
}
