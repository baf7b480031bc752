//! The forms of the game in Simplified Chinese, model-written.

use crate::game::GameKind::*;
use crate::text::phrases::VariantPhrases;

pub(super) const VARIANTS: VariantPhrases = VariantPhrases {
    game: "玩法",
    name: |kind| match kind {
        Classic => "经典",
        Sliding => "走子棋",
        Vanishing => "消失棋",
        Ultimate => "终极井字棋",
    },
    summary: |kind| match kind {
        Classic => "轮流落子，先连成一线者获胜。",
        Sliding => "双方各有三子，沿线走动，连成一线即胜；自己的起始行不算。",
        Vanishing => "每方只保留最近下的三子，用它们连成一线即胜。",
        Ultimate => "赢下连成一线的三个小棋盘。你落子的位置决定对手下在哪个小棋盘。",
    },
    rules: |kind| match kind {
        Classic => "双方轮流落子，先在横、竖或斜线上连成一线者获胜。",
        Sliding => {
            "双方轮流把自己的一子沿线走到相邻的空点。三子连成一线即胜，但自己的起始行不算。\
             同一局面第三次出现为平局。"
        }
        Vanishing => {
            "双方轮流落子，三子连成一线即胜。下第四子时，自己最早的一子（显示为淡色）先消失，\
             再判断是否连线；这一手不能下在它空出的格子。同一局面第三次出现为平局。"
        }
        Ultimate => {
            "在小棋盘内三子连线即赢下该小棋盘，赢下连成一线的三个小棋盘即获胜。\
             你的落子在小棋盘内的位置，就是对手下一手所在小棋盘的位置；\
             若该小棋盘已分胜负或已下满，对手可任选其他小棋盘。无处可下为平局。"
        }
    },
    only_for_classic: |flag, game| format!("{flag} 只用于经典玩法，{game} 的棋盘是固定的。"),

    would_repeat: |played| format!("下 {played} 会因局面重复而成平局。"),
    stands_twice: "此局面已出现两次，再出现即为平局。",
    drawn_by_repetition: "同一局面出现了三次。",
    drawn_by_limit: |moves| format!("已达到 {moves} 手的上限。"),

    pick_up: "拿起",
    choose_a_point: "选择走到哪里",
    put_down: "放下",
    put_back: "放回",
    pick_a_piece: "请拿起一子。",
    slide_to: |piece, points| format!("{piece} 的棋子可以走到 {points}。"),
    type_a_slide: "输入着法，如 b3-b2：",
    how_to_slide: "请输入着法（如 b3-b2）；输入 help 查看帮助。",
    not_a_slide: |typed| format!("「{typed}」不是 b3-b2 这样的着法。"),
    no_piece: |cell| format!("{cell} 没有棋子，请从自己的棋子走起。"),
    opponents_piece: |cell| format!("{cell} 是对手的棋子。"),
    stuck: |cell| format!("{cell} 的棋子旁边没有空点。"),
    no_destination: |cell| format!("请写明 {cell} 的棋子走到哪里，如 b3-b2。"),
    no_line: |from, to| format!("{from} 不能沿线一步走到 {to}。"),

    fading: |mark, cell| format!("{mark} 再落子时，{cell} 的 {mark} 会消失。"),
    not_gone_yet: |cell| format!("{cell} 已被占用：这一子要等你落子之后才消失。"),
    awaits_fading_mark: |played, mark, cell| {
        format!("{played} 瞄准 {cell}：那里的 {mark} 即将消失，而 {mark} 不能下在那里。")
    },

    boards: ["左上", "上方", "右上", "左侧", "中央", "右侧", "左下", "下方", "右下"],
    play_in: |board, first, last| format!("请下在{board}的小棋盘（{first} 到 {last}）。"),
    must_play_in: |board, first, last| {
        format!("这一手必须下在{board}的小棋盘（{first} 到 {last}）。")
    },
    free_choice: "可任选一个未结束的小棋盘。",
    closed_board: |board| format!("{board}的小棋盘已分胜负或已下满，不能再下。"),
    wins_board: |board| format!("这一手赢下{board}的小棋盘。"),
    sends_to: |played, mark, board| format!("{played} 把 {mark} 送到{board}的小棋盘。"),
    gives_free_choice: |played, mark| format!("{played} 让 {mark} 任选小棋盘。"),
    holds_boards: |mark, boards| format!("{mark} 赢下的小棋盘：{boards}。"),
};
