//! Records, and endings off the board, in Traditional Chinese, model-written.

use crate::store::Omission;
use crate::text::phrases::{EndingPhrases, RecordPhrases};

pub(super) const RECORDS: RecordPhrases = RecordPhrases {
    assumed_board: "棋譜未註明大小，以 15×15 處理。",
    assumed_rule: "棋譜未註明規則，以無禁手處理。",
    rule_by_flag: "可用 --rule 另行指定。",
    rule_by_menu: "如需其他規則，請先在選單裡選好再貼上。",
    rule_by_result: |rule| format!("棋譜未註明規則，而結果與無禁手不符，以 {rule} 處理。"),
    opening_rule: |name| format!("「{name}」是連珠的開局規則，以連珠處理。"),
    taken_as_five: "棋譜未標為五子棋（GM[4]），仍以五子棋讀取。",
    first_of_several: "棋譜裡有多局，這是第一局。",
    unread_result: |result| format!("無法理解棋譜記的結果「{result}」。"),
    starts_later: |line| {
        format!("第 {line} 行擺了棋子，對局從那裡算起，之前的著法當作擺好的棋子。")
    },
    pass_assumed: |line| format!("第 {line} 行同一方連走兩手，中間以對方停一手處理。"),
    move_in_text: |line| {
        format!("第 {line} 行有一段文字的結尾像著法。如果是少了右方括號，那一手就沒有讀到。")
    },
    variations_left_out: |count, line| {
        format!("略去了 {count} 個另行擺子或不合規則的變化，第一個在第 {line} 行。")
    },
    nearly_full: |free| format!("Piskvork 在只剩 {free} 個空點時判為和棋。"),
    press_v: "按 v 覆盤。",
    name_of: |mark, name| format!("{mark}：{name}"),
    unknown_rule: |name| format!("無法辨識「{name}」這種規則，請用 --rule 指定。"),
    unknown_charset: |name| format!("無法辨識「{name}」這種編碼。"),
    text_runs_on: "有一段文字少了右方括號，吞掉了後面的內容。",
    bracketed_moves: "括號裡有著法，著法列表分不清它們是不是實戰。請刪掉，或改用 SGF。",
    renlib: "這是 RenLib 棋庫，請用能開啟它的程式另存為 SGF。",
    other_game: "這不是五子棋（GM[4]）的棋譜。",
    likely_go: "這像是圍棋或其他棋類的棋譜。如果是五子棋，請用 --rule 指定規則。",
    bad_tag: |name, value| format!("標籤 {name} 不能是「{value}」。"),
    wrong_result: |recorded, played| {
        format!("棋譜記的結果是「{recorded}」，依著法卻是「{played}」。")
    },
    try_board: "如果是五子棋，請加上 --board 15。",
    try_rule: |rule| format!("換一種規則就能繼續下，請試試 --rule {rule}。"),
    try_encoding: "可用 --encoding 指定編碼，如 big5。",
    only_five_in_a_row: |format| format!("--to {format} 只能儲存五子棋，請用 --to moves。"),
    no_name_for_rule: |format, rule| format!("--to {format} 無法註明 {rule} 規則，請用 --to sgf。"),
    only_moves_in_turn: |format| {
        format!("--to {format} 只能儲存從空棋盤輪流落子的對局，請用 --to sgf。")
    },
    left_out: |parts| format!("未寫入：{parts}。"),
    omission: |part| match part {
        Omission::UndoneMoves => "悔掉的著法",
        Omission::Variations => "變化",
        Omission::Comments => "註解",
        Omission::Details => "SGF 的其他屬性",
        Omission::Names => "棋手姓名",
        Omission::SetUp => "開頭的棋子是擺好的這一點",
        Omission::Result => "結果",
        Omission::Ending => "結束的方式",
        Omission::Unfinished => "對局還沒下完這一點",
    },
    nothing_to_export: "沒有可匯出的對局。",
    empty_record: "棋譜裡沒有著法。",
    file: "檔案",
};

pub(super) const ENDINGS: EndingPhrases = EndingPhrases {
    resigned: |mark| format!("{mark} 認輸。"),
    out_of_time: |mark| format!("{mark} 超時。"),
    forfeited: |mark| format!("{mark} 被判負。"),
    lost_by: |mark, number, cause| format!("{mark} 第 {number} 手違規判負：{cause}"),
    agreed: "雙方同意和棋。",
    recorded: "這是棋譜記的結果。",
    passed: |mark| format!("{mark} 停一手。"),
    second_pass_draws: "對方也停一手就是和棋，勝負判斷不計這一點。",
    drawn_by_passes: "雙方連續停一手，和棋。",
};
