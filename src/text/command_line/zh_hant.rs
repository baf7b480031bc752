//! `--help` and the parser's errors in Traditional Chinese, model-written.

use super::CommandLinePhrases;

pub(super) const COMMAND_LINE: CommandLinePhrases = CommandLinePhrases {
    template: "{about}\n\n用法：{usage}\n\n{all-args}{after-help}",
    commands: "指令",
    heading: |english, is_positional| match english {
        Some("Game options") => "對局選項",
        Some("Display") => "顯示",
        _ if is_positional => "參數",
        _ => "選項",
    },
    command: |name| match name {
        "tictactoe" => "在終端機玩井字遊戲，也能下最大 20x20 的五子棋。不加對局選項就開啟選單。",
        "solve" => "求解局面，列出已證明的勝敗與一手最佳下法",
        "review" => "覆盤：指出勝敗在哪一手決定，以及原因",
        "analyze" => "開啟研究棋盤：雙方都可以落子，並顯示最好的幾手",
        "puzzle" => "解題：在當場產生並證明的局面裡找出必勝的下法",
        "export" => "把對局寫成著法列表、SGF 或 .psq",
        "history" => "列出已儲存的對局",
        "scores" => "依玩法與對手列出戰績",
        "gomocup" => "當作 Gomocup（Piskvork）引擎執行",
        "completions" => "輸出 shell 的自動補齊指令稿",
        "help" => "顯示說明",
        _ => "",
    },
    argument: |command, name| match (command, name) {
        (_, "game") => "玩法：classic、sliding、vanishing、ultimate [預設：classic]",
        (_, "board") => "寬x高 或 N，每邊 3 到 20，僅限 classic [預設：3x3]",
        (_, "connect") if command == "gomocup" => "幾子連線獲勝，3 到 8 [預設：5]",
        (_, "connect") => "幾子連線獲勝，3 到 8 [預設：依棋盤取 3、4 或 5]",
        (_, "rule") => "五子棋規則：freestyle、standard、renju、caro、caro-exact [預設：freestyle]",
        (_, "opening") => "開局：empty 為空棋盤，fair 為引擎認為均勢的幾手隨機落子 [預設：empty]",
        (_, "to") => "格式：moves、sgf、psq",
        (_, "moves") => "已下的著法，例如 \"b2 a1 c3\"；走子棋如 \"b3-b2 a1-a2\"",
        (_, "x") => "第一手之前擺好的 X，如 \"h8 i8\"，僅限 classic",
        (_, "o") => "第一手之前擺好的 O",
        (_, "to_move") => "擺好之後誰先走：x、o [預設：X 較多時為 o，否則為 x]",
        (_, "encoding") => "棋譜的編碼，如 big5 [預設：棋譜自己註明的，否則為 UTF-8]",
        (_, "opponent") => {
            "對手：random、easy、medium、hard、expert、master、best，雙人為 human [預設：random]"
        }
        (_, "level") => "棋力：random、easy、medium、hard、expert、master、best [預設：best]",
        (_, "first") => "誰先下（持 X，除非設定 O 先）：you、computer、alternate [預設：you]",
        (_, "win_in") => "幾步獲勝，含最後一步 [預設：依你的進度]",
        (_, "today") => "每日一題，所有人都一樣",
        (_, "from_games") => "你在對局中錯過的勝機",
        ("puzzle", "seed") => "亂數種子；種子相同，題目就相同",
        (_, "seed") => "亂數種子；種子與輸入相同，對局就相同",
        ("solve", "time") => "超過這個秒數就回答 unknown [預設：不限]",
        ("analyze", "time") => "每個局面分析的秒數是它的十倍，逐行模式下為一倍 [預設：1]",
        ("review", "time") => "每一手分析的秒數 [預設：0.4]",
        (_, "time") => "電腦每一手思考的秒數 [預設：1]",
        (_, "threads") => "引擎可用的執行緒數 [預設：核心數，最多 8]",
        (_, "resume") => "直接繼續最近尚未下完的一局",
        (_, "plain") => "逐行對弈，不輸出跳脫碼",
        (_, "ascii") => "只用 ASCII 字元繪製",
        (_, "still") => "關閉動畫，電腦下子前不停頓",
        (_, "lang") => "語言：en、zh-Hans、zh-Hant，或 zh_TW 等 [預設：選單裡的選擇或系統語言]",
        (_, "each") => "一併列出每一種下法的勝敗",
        (_, "json") => "輸出 JSON",
        (_, "file") => "存檔、著法列表、.psq 或 SGF 棋譜；- 表示標準輸入",
        (_, "shell") => "bash、elvish、fish、powershell 或 zsh",
        (_, "help") => "顯示說明",
        (_, "version") => "顯示版本",
        _ => "",
    },
    examples: "\
範例：
  tictactoe                                  開啟選單
  tictactoe --opponent best                  挑戰不會失誤的對手
  tictactoe --board 15 --opponent medium     五子棋
  tictactoe --game ultimate                  終極井字
  tictactoe --resume                         繼續上一局
  tictactoe solve --moves b2 --each          先手佔中央，怎麼應才不會輸？
  tictactoe review --moves b2b1a1c3a2a3c2    這一局輸在哪裡？",
    unknown: |typed| format!("不認得「{typed}」。"),
    wrong_value: |argument, value| format!("{argument} 不能是「{value}」。"),
    missing: |argument| format!("{argument} 缺少值。"),
    repeated: |argument| format!("{argument} 只能用一次。"),
    conflict: |argument, other| format!("{argument} 不能與 {other} 一起用。"),
    before_a_command: "指令前面只能寫 --lang，其他選項請寫在指令後面。",
    unreadable: "無法解析這些參數。",
    suggestion: |names| format!("可以試試：{names}。"),
    see_help: "用 --help 查看用法。",
};
