//! The rules and records of five in a row in Traditional Chinese, model-written.

use crate::game::FiveRule::{Caro, CaroExact, Freestyle, Renju, Standard};
use crate::game::Foul;
use crate::play::Opening;
use crate::text::phrases::{RecordPhrases, RulePhrases};

pub(super) const RULES: RulePhrases = RulePhrases {
    rule: "規則",
    name: |rule| match rule {
        Freestyle => "無禁手",
        Standard => "標準",
        Renju => "連珠",
        Caro => "Caro",
        CaroExact => "Caro 恰五",
    },
    summary: |rule| match rule {
        Freestyle => "橫、直或斜線先連成五子的一方獲勝。沒有禁手，長連也算贏。",
        Standard => "恰好連成五子才獲勝。長連可以下，但不算贏。",
        Renju => "X 有禁手，須恰好連成五子；O 連成五子或長連都算贏。",
        Caro => "連成五子獲勝，但兩端都被對方擋住的不算。長連算贏。",
        CaroExact => "恰好連成五子才獲勝，兩端都被對方擋住的不算。",
    },
    about_fouls: "禁手有三三、四四與長連三種。同時連成五子時不算禁手。",
    forbidden: |cell, foul| format!("{cell} 是 X 的{foul}禁手。"),
    foul: |foul| match foul {
        Foul::TwoThrees => "三三",
        Foul::TwoFours => "四四",
        Foul::TooLong => "長連",
    },
    forbidden_sign: "X 的禁手點",
    forces_foul: |played, cell| format!("{played} 衝四抓禁手：X 不能在 {cell} 擋。"),
    ends_in_foul: |cell| format!("最後 X 只能擋在 {cell}，而那裡是禁手。"),
    needs_five: |rule| format!("{rule} 規則只適用於五子連線，棋盤須容得下五子。"),
    opening: "開局",
    opening_name: |opening| match opening {
        Opening::Empty => "空棋盤",
        Opening::Fair => "平衡開局",
    },
    about_opening: "平衡開局會先隨機擺幾手，引擎認為雙方均勢。",
    opening_beside_moves: "--opening fair 與 --moves 都會擺子，只能擇一。",
    about_first_row: "五子棋棋譜把第 1 列畫在最下面。座標的名稱不變。",
};

pub(super) const RECORDS: RecordPhrases = RecordPhrases {
    assumed_board: "棋譜未註明大小，以 15×15 處理。",
    assumed_rule: "棋譜未註明規則，以無禁手處理。",
    rule_by_flag: "可用 --rule 另行指定。",
    rule_by_menu: "如需其他規則，請先在選單裡選好再貼上。",
    unknown_rule: |name| format!("無法辨識「{name}」這種規則，請用 --rule 指定。"),
    ended_early: "棋譜在下完之前就記了結果，可能是一方認輸。",
    press_v: "按 v 覆盤。",
    try_board: "如果是五子棋，請加上 --board 15。",
    first_of_several: "棋譜裡有多局，這是第一局。",
    lost_by: |mark, number, cause| format!("{mark} 第 {number} 手違規判負：{cause}"),
    try_rule: |rule| format!("換一種規則就能繼續下，請試試 --rule {rule}。"),
    other_game: "這不是五子棋（GM[4]）的棋譜。",
    too_deep: |most| format!("變化分支的巢狀超過 {most} 層。"),
    out_of_turn: |mark| format!("{mark} 未依順序落子或放棄了一手，這裡的規則都不允許。"),
    only_five_in_a_row: |format| format!("--to {format} 只能儲存五子棋，請用 --to moves。"),
    no_name_for_rule: |format, rule| format!("--to {format} 無法註明 {rule} 規則，請用 --to sgf。"),
    needs_flags: |flags| format!("著法列表不含玩法，讀取時請加上：{flags}"),
    nothing_to_export: "沒有可匯出的對局。",
    empty_record: "棋譜裡沒有著法。",
    file: "檔案",
};
