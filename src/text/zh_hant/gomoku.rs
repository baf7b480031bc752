//! The rules of five in a row in Traditional Chinese, model-written.

use crate::game::FiveRule::{Caro, CaroExact, Freestyle, Renju, Standard};
use crate::game::Foul;
use crate::play::Opening;
use crate::text::phrases::RulePhrases;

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
    opening_beside_moves: "--opening fair 會擺子，不能與 --moves、--x、--o、--to-move 一起用。",
    dealing: "正在尋找平衡開局……",
    no_fair_opening: |game| {
        format!("{game}沒有平衡開局可用：對這麼大的棋盤來說，連線太短了。請去掉 --opening。")
    },
    no_opening_found: "沒有找到平衡開局，本局從頭下起。",
};
