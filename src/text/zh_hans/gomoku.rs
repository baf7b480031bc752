//! The rules and records of five in a row in Simplified Chinese, model-written.

use crate::game::FiveRule::{Caro, CaroExact, Freestyle, Renju, Standard};
use crate::game::Foul;
use crate::play::Opening;
use crate::text::phrases::{RecordPhrases, RulePhrases};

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
    opening_beside_moves: "--opening fair 和 --moves 都会摆子，只能用一个。",
    about_first_row: "五子棋棋谱把第 1 行画在最下面。坐标的名称不变。",
};

pub(super) const RECORDS: RecordPhrases = RecordPhrases {
    assumed_board: "棋谱没有写明大小，按 15×15 处理。",
    assumed_rule: "棋谱没有写明规则，按无禁手处理。",
    rule_by_flag: "可用 --rule 另行指定。",
    rule_by_menu: "如需其他规则，请先在菜单里选好再粘贴。",
    unknown_rule: |name| format!("不认识「{name}」这种规则，请用 --rule 指定。"),
    ended_early: "棋谱在下完之前就记了结果，可能是一方认输。",
    press_v: "按 v 复盘。",
    try_board: "如果是五子棋，请加上 --board 15。",
    first_of_several: "棋谱里有多局，这是第一局。",
    lost_by: |mark, number, cause| format!("{mark} 第 {number} 手违规判负：{cause}"),
    try_rule: |rule| format!("换一种规则就能继续下，请试试 --rule {rule}。"),
    other_game: "这不是五子棋（GM[4]）的棋谱。",
    too_deep: |most| format!("变化分支嵌套超过 {most} 层。"),
    out_of_turn: |mark| format!("{mark} 没有按顺序落子或放弃了一手，这里的规则都不允许。"),
    only_five_in_a_row: |format| format!("--to {format} 只能保存五子棋，请用 --to moves。"),
    no_name_for_rule: |format, rule| format!("--to {format} 无法写明 {rule} 规则，请用 --to sgf。"),
    needs_flags: |flags| format!("着法列表不含玩法，读取时请加上：{flags}"),
    nothing_to_export: "没有可导出的对局。",
    empty_record: "棋谱里没有着法。",
    file: "文件",
};
