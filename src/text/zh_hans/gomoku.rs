//! The rules of five in a row in Simplified Chinese, model-written.

use crate::game::FiveRule::{Caro, CaroExact, Freestyle, Renju, Standard};
use crate::game::Foul;
use crate::play::Opening;
use crate::text::phrases::RulePhrases;

pub(super) const RULES: RulePhrases = RulePhrases {
    rule: "规则",
    name: |rule| match rule {
        Freestyle => "无禁手",
        Standard => "标准",
        Renju => "连珠",
        Caro => "Caro",
        CaroExact => "Caro 恰五",
    },
    summary: |rule| match rule {
        Freestyle => "横、竖或斜线先连成五子者获胜。没有禁手，长连也算赢。",
        Standard => "恰好连成五子才获胜。长连可以下，但不算赢。",
        Renju => "X 有禁手，须恰好连成五子；O 连成五子或长连都算赢。",
        Caro => "连成五子获胜，但两端都被对方堵住的不算。长连算赢。",
        CaroExact => "恰好连成五子才获胜，两端都被对方堵住的不算。",
    },
    about_fouls: "禁手有三三、四四和长连三种。同时连成五子时不算禁手。",
    forbidden: |cell, foul| format!("{cell} 是 X 的{foul}禁手。"),
    foul: |foul| match foul {
        Foul::TwoThrees => "三三",
        Foul::TwoFours => "四四",
        Foul::TooLong => "长连",
    },
    forbidden_sign: "X 的禁手点",
    forces_foul: |played, cell| format!("{played} 冲四抓禁手：X 不能在 {cell} 挡。"),
    ends_in_foul: |cell| format!("最后 X 只能挡在 {cell}，而那里是禁手。"),
    needs_five: |rule| format!("{rule} 规则只用于五子连线，棋盘须放得下五子。"),
    opening: "开局",
    opening_name: |opening| match opening {
        Opening::Empty => "空棋盘",
        Opening::Fair => "平衡开局",
    },
    about_opening: "平衡开局会先随机摆几手，引擎认为双方均势。",
    opening_beside_moves: "--opening fair 会摆子，不能和 --moves、--x、--o、--to-move 一起用。",
    dealing: "正在寻找平衡开局……",
    no_fair_opening: |game| {
        format!("{game}没有平衡开局可用：对这么大的棋盘来说，连线太短了。请去掉 --opening。")
    },
    no_opening_found: "没有找到平衡开局，本局从头下起。",
};
