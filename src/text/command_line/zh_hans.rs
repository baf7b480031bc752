//! `--help` and the parser's errors in Simplified Chinese, model-written.

use super::CommandLinePhrases;

pub(super) const COMMAND_LINE: CommandLinePhrases = CommandLinePhrases {
    template: "{about}\n\n用法：{usage}\n\n{all-args}{after-help}",
    commands: "命令",
    heading: |english, is_positional| match english {
        Some("Game options") => "对局选项",
        Some("Display") => "显示",
        _ if is_positional => "参数",
        _ => "选项",
    },
    command: |name| match name {
        "tictactoe" => "在终端里下井字棋，也能下最大 20x20 的五子棋。不带对局选项时打开菜单。",
        "solve" => "求解局面，给出已证明的胜负和一手最佳着法",
        "review" => "复盘：指出胜负在哪一手决定，以及原因",
        "analyze" => "打开研究棋盘：双方都可以落子，并显示最好的几手",
        "puzzle" => "解题：在当场生成并证明的局面里找出必胜的下法",
        "export" => "把对局写成着法列表、SGF 或 .psq",
        "history" => "列出保存的对局",
        "scores" => "按玩法和对手列出战绩",
        "gomocup" => "作为 Gomocup（Piskvork）引擎运行",
        "completions" => "输出 shell 的补全脚本",
        "help" => "显示帮助",
        _ => "",
    },
    argument: |command, name| match (command, name) {
        (_, "game") => "玩法：classic、sliding、vanishing、ultimate [默认：classic]",
        (_, "board") => "宽x高 或 N，每边 3 到 20，仅限 classic [默认：3x3]",
        (_, "connect") if command == "gomocup" => "几子连线获胜，3 到 8 [默认：5]",
        (_, "connect") => "几子连线获胜，3 到 8 [默认：按棋盘取 3、4 或 5]",
        (_, "rule") => "五子棋规则：freestyle、standard、renju、caro、caro-exact [默认：freestyle]",
        (_, "opening") => "开局：empty 为空棋盘，fair 为引擎认为均势的几手随机落子 [默认：empty]",
        (_, "to") => "格式：moves、sgf、psq",
        (_, "moves") => "已下的着法，如 \"b2 a1 c3\"；走子棋如 \"b3-b2 a1-a2\"",
        (_, "x") => "第一手之前摆好的 X，如 \"h8 i8\"，仅限 classic",
        (_, "o") => "第一手之前摆好的 O",
        (_, "to_move") => "摆好之后谁先走：x、o [默认：X 较多时为 o，否则为 x]",
        (_, "encoding") => "棋谱的编码，如 gbk [默认：棋谱自己写明的，否则为 UTF-8]",
        (_, "opponent") => {
            "对手：random、easy、medium、hard、expert、master、best，双人为 human [默认：random]"
        }
        (_, "level") => "棋力：random、easy、medium、hard、expert、master、best [默认：best]",
        (_, "first") => "谁先行（执 X，除非设定 O 先）：you、computer、alternate [默认：you]",
        (_, "win_in") => "几步取胜，含最后一步 [默认：按你的进度]",
        (_, "today") => "每日一题，所有人都一样",
        (_, "from_games") => "你在对局中错过的胜机",
        ("puzzle", "seed") => "随机种子；种子相同，题目就相同",
        (_, "seed") => "随机种子；种子和输入相同，对局就相同",
        ("solve", "time") => "超过这个秒数就回答 unknown [默认：不限]",
        ("analyze", "time") => "每个局面分析的秒数是它的十倍，逐行模式下为一倍 [默认：1]",
        ("review", "time") => "每一手分析的秒数 [默认：0.4]",
        (_, "time") => "电脑每一手思考的秒数 [默认：1]",
        (_, "threads") => "引擎可用的线程数 [默认：核心数，最多 8]",
        (_, "resume") => "直接继续最近未下完的一局",
        (_, "plain") => "逐行对弈，不输出转义码",
        (_, "ascii") => "只用 ASCII 字符绘制",
        (_, "still") => "关闭动画，电脑落子前不停顿",
        (_, "lang") => "语言：en、zh-Hans、zh-Hant，或 zh_TW 等 [默认：菜单里的选择或系统语言]",
        (_, "each") => "同时给出每一种着法的胜负",
        (_, "json") => "输出 JSON",
        (_, "file") => "存档、着法列表、.psq 或 SGF 棋谱；- 表示标准输入",
        (_, "shell") => "bash、elvish、fish、powershell 或 zsh",
        (_, "help") => "显示帮助",
        (_, "version") => "显示版本",
        _ => "",
    },
    examples: "\
示例：
  tictactoe                                  打开菜单
  tictactoe --opponent best                  挑战不会出错的对手
  tictactoe --board 15 --opponent medium     五子棋
  tictactoe --game ultimate                  终极井字棋
  tictactoe --resume                         继续上一局
  tictactoe solve --moves b2 --each          先手占中心，怎样应才不输？
  tictactoe review --moves b2b1a1c3a2a3c2    这一局输在哪里？",
    unknown: |typed| format!("不认识「{typed}」。"),
    wrong_value: |argument, value| format!("{argument} 不能是「{value}」。"),
    missing: |argument| format!("{argument} 缺少值。"),
    repeated: |argument| format!("{argument} 只能用一次。"),
    conflict: |argument, other| format!("{argument} 不能和 {other} 一起用。"),
    before_a_command: "命令前面只能写 --lang，其他选项请写在命令后面。",
    unreadable: "无法解析这些参数。",
    suggestion: |names| format!("可以试试：{names}。"),
    see_help: "用 --help 查看用法。",
};
