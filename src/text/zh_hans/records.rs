//! Records, and endings off the board, in Simplified Chinese, model-written.

use crate::store::Omission;
use crate::text::phrases::{EndingPhrases, RecordPhrases};

pub(super) const RECORDS: RecordPhrases = RecordPhrases {
    assumed_board: "棋谱没有写明大小，按 15×15 处理。",
    assumed_rule: "棋谱没有写明规则，按无禁手处理。",
    rule_by_flag: "可用 --rule 另行指定。",
    rule_by_menu: "如需其他规则，请先在菜单里选好再粘贴。",
    rule_by_result: |rule| format!("棋谱没有写明规则，而结果与无禁手不符，按 {rule} 处理。"),
    opening_rule: |name| format!("「{name}」是连珠的开局规则，按连珠处理。"),
    taken_as_five: "棋谱没有标为五子棋（GM[4]），仍按五子棋读取。",
    first_of_several: "棋谱里有多局，这是第一局。",
    unread_result: |result| format!("看不懂棋谱记的结果「{result}」。"),
    starts_later: |line| {
        format!("第 {line} 行摆了棋子，对局从那里算起，之前的着法当作摆好的棋子。")
    },
    pass_assumed: |line| format!("第 {line} 行同一方连走两手，中间按对方停一手处理。"),
    move_in_text: |line| {
        format!("第 {line} 行有一段文字的结尾像着法。如果是少了右方括号，那一手就没有读到。")
    },
    variations_left_out: |count, line| {
        format!("略去了 {count} 个另行摆子或不合规则的变化，第一个在第 {line} 行。")
    },
    nearly_full: |free| format!("Piskvork 在只剩 {free} 个空点时判为和棋。"),
    press_v: "按 v 复盘。",
    name_of: |mark, name| format!("{mark}：{name}"),
    unknown_rule: |name| format!("不认识「{name}」这种规则，请用 --rule 指定。"),
    unknown_charset: |name| format!("不认识「{name}」这种编码。"),
    text_runs_on: "有一段文字少了右方括号，吞掉了后面的内容。",
    bracketed_moves: "括号里有着法，着法列表分不清它们是不是实战。请删掉，或改用 SGF。",
    renlib: "这是 RenLib 棋库，请用能打开它的程序另存为 SGF。",
    other_game: "这不是五子棋（GM[4]）的棋谱。",
    likely_go: "这像是围棋或其他棋类的棋谱。如果是五子棋，请用 --rule 指定规则。",
    bad_tag: |name, value| format!("标签 {name} 不能是「{value}」。"),
    wrong_result: |recorded, played| {
        format!("棋谱记的结果是「{recorded}」，按着法却是「{played}」。")
    },
    try_board: "如果是五子棋，请加上 --board 15。",
    try_rule: |rule| format!("换一种规则就能继续下，请试试 --rule {rule}。"),
    try_encoding: "可用 --encoding 指定编码，如 gbk。",
    only_five_in_a_row: |format| format!("--to {format} 只能保存五子棋，请用 --to moves。"),
    no_name_for_rule: |format, rule| format!("--to {format} 无法写明 {rule} 规则，请用 --to sgf。"),
    only_moves_in_turn: |format| {
        format!("--to {format} 只能保存从空棋盘轮流落子的对局，请用 --to sgf。")
    },
    left_out: |parts| format!("未写入：{parts}。"),
    omission: |part| match part {
        Omission::UndoneMoves => "悔掉的着法",
        Omission::Variations => "变化",
        Omission::Comments => "注释",
        Omission::Details => "SGF 的其他属性",
        Omission::Names => "棋手姓名",
        Omission::SetUp => "开头的棋子是摆好的这一点",
        Omission::Result => "结果",
        Omission::Ending => "结束的方式",
        Omission::Unfinished => "对局还没下完这一点",
    },
    nothing_to_export: "没有可导出的对局。",
    empty_record: "棋谱里没有着法。",
    file: "文件",
};

pub(super) const ENDINGS: EndingPhrases = EndingPhrases {
    resigned: |mark| format!("{mark} 认输。"),
    out_of_time: |mark| format!("{mark} 超时。"),
    forfeited: |mark| format!("{mark} 被判负。"),
    lost_by: |mark, number, cause| format!("{mark} 第 {number} 手违规判负：{cause}"),
    agreed: "双方同意和棋。",
    recorded: "这是棋谱记的结果。",
    passed: |mark| format!("{mark} 停一手。"),
    second_pass_draws: "对方也停一手就是和棋，胜负判断不计这一点。",
    drawn_by_passes: "双方连续停一手，和棋。",
};
