//! Simplified Chinese, model-written.

use super::phrases::*;
use crate::engine::Level;
use crate::play::Starter;

pub(super) static TEXT: Text = Text {
    title: "井字棋",
    language_name: "简体中文",
    comma: "、",
    between_sentences: "",
    exclaim: |words| format!("{words}！"),
    menu: MENU,
    game: GAME,
    refused: REFUSED,
    keys: KEYS,
    history: HISTORY,
    scores: SCORES,
    files: FILES,
    plain: PLAIN,
};

const MENU: MenuText = MenuText {
    resume: "继续对局",
    play: "开始游戏",
    board: "棋盘",
    custom: "自定义",
    width: "宽度",
    height: "高度",
    run: "连子数",
    opponent: "对手",
    first: "先手",
    starter: |starter| match starter {
        Starter::You => "玩家",
        Starter::Computer => "电脑",
        Starter::Alternate => "轮流",
    },
    history: "对局记录",
    scores: "战绩",
    language: "语言",
    look: "外观",
    unicode: "标准",
    ascii: "纯 ASCII",
    help: "帮助",
    quit: "退出",
    back_to_game: "返回对局",
    undo: "悔棋",
    redo: "撤销悔棋",
    new_game: "新对局",
    main_menu: "主菜单",
    nothing_to_resume: "没有未下完的对局。",
    too_small: |needed, found| format!("窗口太小：需要 {needed}，当前为 {found}。"),
};

const GAME: GameText = GameText {
    rules: |size, run| format!("{size} {}子棋", numeral(run)),
    level: |level| match level {
        Level::Random => "随机",
    },
    computer_at: |level| format!("电脑（{level}）"),
    second_player: "双人对战",
    human: "双人",
    you: "玩家",
    player: ["玩家一", "玩家二"],
    moves: "棋谱",
    your_move: "轮到你了。",
    mark_to_move: |mark| format!("轮到 {mark}。"),
    computer_plays: |cell| format!("电脑下在 {cell}。"),
    you_win: "玩家赢",
    computer_wins: "电脑赢",
    mark_wins: |mark| format!("{mark} 赢"),
    draw: "平局",
    tally: |won, drawn, lost| format!("胜 {won}  平 {drawn}  负 {lost}"),
    tally_of_two: |x, drawn, o| format!("X 胜 {x}  平 {drawn}  O 胜 {o}"),
    streak: |wins| format!("{wins} 连胜"),
    practice: "练习，不计战绩",
    undone: |cell| format!("已悔棋：{cell}。"),
    redone: |cell| format!("已恢复 {cell}。"),
    nothing_to_undo: "没有可悔的棋。",
    nothing_to_redo: "没有可恢复的棋。",
    type_a_cell: "输入坐标，如 b2：",
};

const REFUSED: RefusalText = RefusalText {
    unreadable: |typed| format!("看不懂「{typed}」。请输入坐标（如 b2）或行号和列号。"),
    not_a_cell: |typed| format!("「{typed}」不是 b2 这样的坐标。"),
    zero: "行号和列号都从 1 开始。",
    off_board: |typed, last| format!("{typed} 超出棋盘，范围是 a1 到 {last}。"),
    taken: |cell| format!("{cell} 已被占用。"),
    game_over: "对局已经结束。",
    in_move: |number, cause| format!("第 {number} 步：{cause}"),
    line_too_long: "这一行超过 4 KiB，已忽略。",
    argument: |flag, given, allowed| format!("{flag} 不能是「{given}」。可用的值：{allowed}。"),
    boards: "宽x高 或 N，每边 3 到 20",
    runs: |longest, size| format!("在 {size} 棋盘上为 3 到 {longest}"),
    seeds: "0 到 18446744073709551615 的整数",
};

const KEYS: KeyText = KeyText {
    arrows: "方向键",
    space: "空格",
    click: "单击",
    go: "移动",
    place: "落子",
    choose: "选择",
    change: "更改",
    confirm: "确定",
    scroll: "滚动",
    step: "逐步查看",
    undo: "悔棋",
    redo: "恢复",
    new: "新局",
    again: "再来一局",
    help: "帮助",
    menu: "菜单",
    back: "返回",
    cancel: "取消",
    quit: "退出",
    carry_on: "接着下",
    from_here: "从这里接着下",
    goal: "双方轮流落子，先在横、竖或斜线上连成一线者获胜。",
    about_arrows: "移动光标",
    about_place: "落子；终局后开始下一局",
    about_digits: "3×3 时下在对应数字的格子",
    about_type: "输入坐标（如 b2）后按回车",
    about_undo: "悔棋",
    about_redo: "撤销悔棋",
    about_new: "新对局；旧的保留在对局记录中",
    about_help: "本帮助",
    about_back: "打开菜单（含全部操作）或返回",
    about_quit: "退出；对局会自动保存",
    about_suspend: "挂起（仅 Unix）",
    about_repaint: "重绘屏幕",
};

const HISTORY: HistoryText = HistoryText {
    empty: "还没有对局。",
    columns: ["结果", "棋盘", "对手", "时间", "步数"],
    unfinished: "未下完",
    practice: |result| format!("{result}（练习）"),
    just_now: "刚刚",
    minutes_ago: |minutes| format!("{minutes} 分钟前"),
    hours_ago: |hours| format!("{hours} 小时前"),
    days_ago: |days| format!("{days} 天前"),
    open: "查看",
    move_list: "棋谱",
    delete: "删除",
    keep: "保留",
    ask_delete: "要永久删除这一局吗？",
    position: |shown, all| format!("第 {shown} 步，共 {all} 步。"),
    about_move_list: "用这条命令可以摆出相同的局面：",
};

const SCORES: ScoresText = ScoresText {
    empty: "还没有下完的对局。",
    columns: ["棋盘", "对手", "胜", "平", "负", "连胜", "有辅助"],
    note: "有辅助：用过悔棋、提示或预设局面的对局。",
    note_on_humans: "双人对战的胜负按 X 方计。",
};

const FILES: FileText = FileText {
    not_saved: |cause| format!("无法保存对局：{cause}"),
    not_deleted: |cause| format!("无法删除对局：{cause}"),
    skipped: |file, cause| format!("已跳过 {file}：{cause}"),
    no_home: "没有主目录。",
    disk_full: "磁盘已满。",
    no_permission: "只读或没有权限。",
    not_found: "文件或目录不存在。",
    unusable: "文件或目录不可用。",
    too_large: "文件超过 1 MiB。",
    newer: "文件来自更新的版本。",
    malformed: |line| format!("第 {line} 行不完整或已损坏。"),
    bad_field: |field| format!("「{field}」的值无效。"),
    bad_board: "棋盘每边须为 3 到 20，且放得下连子数。",
};

const PLAIN: PlainText = PlainText {
    exit: "退出",
    choose: "请选择：",
    wrong_choice: |typed, choices| format!("没有「{typed}」这个选项，请输入 {choices}。"),
    goodbye: "再见。",
    how_to_move: "请输入坐标（如 b2）或行号和列号（如 2 2）；输入 help 查看帮助。",
    your_move: |mark| format!("玩家走（{mark}）："),
    mark_to_move: |mark| format!("轮到 {mark}："),
    holds: |mark, cells| format!("{mark} 的棋子：{cells}。"),
    holds_nothing: |mark| format!("{mark} 还没有棋子。"),
    winning_line: |cells| format!("获胜连线：{cells}。"),
    introduction: |rules, x, o| format!("{rules}。X：{x}；O：{o}。"),
    about_board: "显示棋盘并列出双方的棋子",
};

pub(super) fn numeral(run: usize) -> char {
    ['三', '四', '五', '六', '七', '八'][run - 3]
}
