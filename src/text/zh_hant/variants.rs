//! The forms of the game in Traditional Chinese, model-written.

use crate::game::GameKind::*;
use crate::text::phrases::VariantPhrases;

pub(super) const VARIANTS: VariantPhrases = VariantPhrases {
    game: "玩法",
    name: |kind| match kind {
        Classic => "經典",
        Sliding => "走子棋",
        Vanishing => "消失棋",
        Ultimate => "終極井字",
    },
    summary: |kind| match kind {
        Classic => "輪流下子，先連成一線的一方獲勝。",
        Sliding => "雙方各有三子，沿線移動，連成一線就獲勝；自己的起始列不算。",
        Vanishing => "每方只保留最近下的三子，用它們連成一線就獲勝。",
        Ultimate => "贏下連成一線的三個小棋盤。你下子的位置決定對手下在哪個小棋盤。",
    },
    rules: |kind| match kind {
        Classic => "雙方輪流下子，先在橫、直或斜線上連成一線的一方獲勝。",
        Sliding => {
            "雙方輪流把自己的一子沿線移到相鄰的空點。三子連成一線就獲勝，但自己的起始列不算。\
             同一局面第三次出現即為和棋。"
        }
        Vanishing => {
            "雙方輪流下子，三子連成一線就獲勝。下第四子時，自己最早的一子（以淡色顯示）先消失，\
             再判斷是否連線；這一手不能下在它空出的格子。同一局面第三次出現即為和棋。"
        }
        Ultimate => {
            "在小棋盤內三子連線就贏下該小棋盤，贏下連成一線的三個小棋盤就獲勝。\
             你的棋子在小棋盤內的位置，就是對手下一手所在小棋盤的位置；\
             若該小棋盤已分勝負或已下滿，對手可任選其他小棋盤。無處可下即為和棋。"
        }
    },
    only_for_classic: |flag, game| format!("{flag} 只適用於經典玩法，{game} 的棋盤是固定的。"),

    would_repeat: |played| format!("下 {played} 會因局面重複而和棋。"),
    stands_twice: "這個局面已出現兩次，再出現就是和棋。",
    drawn_by_repetition: "同一局面出現了三次。",
    drawn_by_limit: |moves| format!("已達 {moves} 手的上限。"),

    pick_up: "拿起",
    choose_a_point: "選擇移到哪裡",
    put_down: "放下",
    put_back: "放回",
    pick_a_piece: "請拿起一子。",
    slide_to: |piece, points| format!("{piece} 的棋子可以移到 {points}。"),
    type_a_slide: "輸入著法，例如 b3-b2：",
    how_to_slide: "請輸入著法（例如 b3-b2）；輸入 help 查看說明。",
    not_a_slide: |typed| format!("「{typed}」不是 b3-b2 這類著法。"),
    no_piece: |cell| format!("{cell} 沒有棋子，請從自己的棋子開始移動。"),
    opponents_piece: |cell| format!("{cell} 是對手的棋子。"),
    stuck: |cell| format!("{cell} 的棋子旁邊沒有空點。"),
    no_destination: |cell| format!("請寫出 {cell} 的棋子要移到哪裡，例如 b3-b2。"),
    no_line: |from, to| format!("{from} 無法沿線一步移到 {to}。"),

    fading: |mark, cell| format!("{mark} 再下子時，{cell} 的 {mark} 會消失。"),
    not_gone_yet: |cell| format!("{cell} 還有棋子：它要等你下子之後才消失。"),
    awaits_fading_mark: |played, mark, cell| {
        format!("{played} 瞄準 {cell}：那裡的 {mark} 即將消失，而 {mark} 不能下在那裡。")
    },

    boards: ["左上", "上方", "右上", "左側", "中央", "右側", "左下", "下方", "右下"],
    play_in: |board, first, last| format!("請下在{board}的小棋盤（{first} 到 {last}）。"),
    must_play_in: |board, first, last| {
        format!("這一手必須下在{board}的小棋盤（{first} 到 {last}）。")
    },
    free_choice: "可任選一個尚未結束的小棋盤。",
    closed_board: |board| format!("{board}的小棋盤已分勝負或已下滿，不能再下。"),
    wins_board: |board| format!("這一手贏下{board}的小棋盤。"),
    sends_to: |played, mark, board| format!("{played} 把 {mark} 送到{board}的小棋盤。"),
    gives_free_choice: |played, mark| format!("{played} 讓 {mark} 任選小棋盤。"),
    holds_boards: |mark, boards| format!("{mark} 贏下的小棋盤：{boards}。"),
};
