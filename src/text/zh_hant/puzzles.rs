//! Puzzles in Traditional Chinese, model-written.

use crate::text::phrases::PuzzlePhrases;

pub(super) const PUZZLES: PuzzlePhrases = PuzzlePhrases {
    puzzles: "解題",
    puzzle: "解題",
    new: "新題目",
    today: "每日一題",
    from_games: "我的錯題",
    about_puzzles: "找出必勝的下法。每道題都是當場產生並證明的。",
    about_new: "依下方選的玩法出題。解對得越多，題目越長。",
    about_today: "今天所有人的題目都一樣。一週七天，玩法各不相同。",
    today_is_done: "今天的題目已經做完，明天再來。",
    about_from_games: "對局中錯過的勝機會變成題目，直到你解對為止。",
    solved_count: |count| format!("解對 {count} 題"),
    streak: |count| format!("連對 {count} 題"),
    days_in_a_row: |days| format!("連續 {days} 天"),

    searching: "正在出題……",
    not_found: "找不到這樣的題目。這種棋盤可能沒有，請換棋盤或減少步數。",
    no_missed_wins: "在已下完的對局裡，沒有再找到錯過的勝機。",
    lengths: |longest, game| format!("在這種玩法（{game}）裡為 1 到 {longest}"),

    task: |mark, moves| format!("{mark} 先，{moves} 步獲勝。"),
    slower: |tried| format!("{tried} 也能贏，但不是最快的。再試一次。"),
    loses_to: |tried, mark, reply| format!("{tried} 會輸：{mark} 應 {reply}。再試一次。"),
    draws_after: |tried, mark, reply| format!("{tried} 只能和棋：{mark} 應 {reply}。再試一次。"),
    too_slow_after: |tried, mark, reply| {
        format!("{tried} 無法在規定步數內獲勝：{mark} 應 {reply}。再試一次。")
    },
    solved: "解對了！",
    finished: "靠著提示解出來了。",

    look_for: |shape| format!("找一手{shape}。"),
    look_for_win: "找一手能直接連成一線的棋。",
    look_for_fork: "找一手能同時造成兩個威脅的棋。",
    look_for_block: "對手有威脅，先擋住。",
    look_for_threat: "找一手對手不得不應的棋。",
    look_for_fading_mark: "和即將消失的棋子排成一線。",
    look_for_small_board: "找一手能贏下小棋盤的棋。",
    look_for_sending: "想一想這一手會把對手送到哪裡。",
    look_for_quiet_move: "找一手做棋：它沒有直接的威脅。",
    solution: |solution| format!("正解是 {solution}。"),

    next: "下一題",
    press_again: |played| format!("再按一次 Enter 下在 {played}，或先移動游標。"),
    next_puzzle: "下一題",
    try_again: "再試一次",
    back_to_puzzle: "返回題目",
    how_to_solve: "請輸入著法，或 hint（提示）、board（棋盤）、new（下一題）、menu（選單）、quit（離開）。",
    after_a_puzzle: "輸入 new 做下一題，也可以輸入 analyze、menu 或 quit。",

    proven_draw: "3×3 已被證明是和棋，沒有人能下得更好。換個玩法試試？",
    play_again: "再來一局",
    try_game: |game| format!("試試{game}"),
};
