//! Puzzles in Simplified Chinese, model-written.

use crate::text::phrases::PuzzlePhrases;

pub(super) const PUZZLES: PuzzlePhrases = PuzzlePhrases {
    puzzles: "解题",
    puzzle: "解题",
    new: "新题目",
    today: "每日一题",
    from_games: "我的错题",
    about_puzzles: "找出必胜的下法。每道题都是当场生成并证明的。",
    about_new: "按下面选的玩法出题。解对得越多，题目越长。",
    about_today: "今天所有人的题目都一样。一周七天，玩法各不相同。",
    today_is_done: "今天的题已经做完，明天再来。",
    about_from_games: "对局中错过的胜机会变成题目，直到你解对为止。",
    solved_count: |count| format!("解对 {count} 题"),
    streak: |count| format!("连对 {count} 题"),
    days_in_a_row: |days| format!("连续 {days} 天"),

    searching: "正在出题……",
    not_found: "没有找到这样的题目。这种棋盘可能没有，请换棋盘或减少步数。",
    no_missed_wins: "在已下完的对局里，没有再找到错过的胜机。",
    lengths: |longest, game| format!("在这种玩法（{game}）里为 1 到 {longest}"),

    task: |mark, moves| format!("{mark} 先，{moves} 步取胜。"),
    slower: |tried| format!("{tried} 也能赢，但不是最快的。再试一次。"),
    loses_to: |tried, mark, reply| format!("{tried} 会输：{mark} 应 {reply}。再试一次。"),
    draws_after: |tried, mark, reply| format!("{tried} 只能下平：{mark} 应 {reply}。再试一次。"),
    too_slow_after: |tried, mark, reply| {
        format!("{tried} 不能在规定步数内取胜：{mark} 应 {reply}。再试一次。")
    },
    solved: "解对了！",
    finished: "借助提示解出来了。",

    look_for: |shape| format!("找一手{shape}。"),
    look_for_win: "找一手能直接连成一线的棋。",
    look_for_fork: "找一手能同时造成两个威胁的棋。",
    look_for_block: "对手有威胁，先挡住。",
    look_for_threat: "找一手对手不得不应的棋。",
    look_for_fading_mark: "和即将消失的棋子排成一线。",
    look_for_small_board: "找一手能赢下小棋盘的棋。",
    look_for_sending: "想一想这一手会把对手送到哪里。",
    look_for_quiet_move: "找一手做棋：它没有直接的威胁。",
    solution: |solution| format!("正解是 {solution}。"),

    next: "下一题",
    press_again: |played| format!("再按一次 Enter 下在 {played}，或先移动光标。"),
    next_puzzle: "下一题",
    try_again: "再试一次",
    back_to_puzzle: "返回题目",
    how_to_solve: "请输入着法，或 hint（提示）、board（棋盘）、new（下一题）、menu（菜单）、quit（退出）。",
    after_a_puzzle: "输入 new 做下一题，也可以输入 analyze、menu 或 quit。",

    proven_draw: "3×3 已被证明是平局，没有人能下得更好。换个玩法试试？",
    play_again: "再来一局",
    try_game: |game| format!("试试{game}"),
};
