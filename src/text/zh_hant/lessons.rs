//! Reviews and the analysis board in Traditional Chinese, model-written.

use crate::game::Pattern::{DoubleFour, DoubleThree, Four, FourThree, OpenFour, OpenThree};
use crate::text::phrases::LessonPhrases;

pub(super) const LESSONS: LessonPhrases = LessonPhrases {
    pattern: |pattern| match pattern {
        OpenThree => "活三",
        Four => "衝四",
        DoubleThree => "雙三",
        FourThree => "四三",
        DoubleFour => "雙四",
        OpenFour => "活四",
    },
    makes: |played, shape| format!("{played} 形成{shape}。"),
    stops: |played, mark, shape| format!("{played} 擋住 {mark} 的{shape}。"),
    prevents: |played, mark, shape| format!("{played} 搶佔 {mark} 的{shape}點。"),
    fork: "雙殺",
    and_wins: "此後必勝。",
    let_make: |played, mark, reply, shape| {
        format!("下 {played} 之後，{mark} 下 {reply} 形成{shape}，必勝。")
    },
    let_fours: |played, mark, reply| {
        format!("下 {played} 之後，{mark} 從 {reply} 起連續衝四獲勝。")
    },
    doubtful: "疑問手",
    looks_worse: |played, mark, before, after| {
        format!("引擎認為，{played} 使 {mark} 的勝算從約 {before}% 降到 {after}%。")
    },
    chances: |mark, percent| format!("勝負未明，引擎估計 {mark} 的勝算約 {percent}%。"),
    rescue: |played, percent| format!("不妨改下 {played}：勝算約 {percent}%，未找到破解。"),
    missed_win: |played| format!("當時下 {played} 就直接獲勝。"),
    no_rescue: "沒有找到解法，也許更早就已必敗。",
    better_line_is: |moves| format!("更好的變化：{moves}。"),
    lost_at: |mark, number, played| format!("{mark} 的敗著是第 {number} 手 {played}。"),
    lost_by: |mark, number, played| format!("{mark} 最遲在第 {number} 手 {played} 之後已必敗。"),
    losing_after: |mark, number, played| {
        format!("第 {number} 手 {played} 之後，只要對手不出錯，{mark} 必敗。")
    },
    main_lesson: |mark, number, played| {
        format!("最值得一看的是 {mark} 的第 {number} 手 {played}。")
    },
    graph_legend: "圖中色塊是已證明的勝負，細線是估計，▲ △ 是值得一看的著法。",
    better_line: "更好的變化",
    punishment: "失誤的後果",
    unproven_line: "這個變化只是估計。",
    plays: |mark, played| format!("{mark} 下 {played}。"),
    it_makes: |shape| format!("形成{shape}。"),
    it_wins: "獲勝。",
    better: "改進",
    why: "後果",
    about_punishment: "覆盤時查看失誤的後果",
    analysis: "研究",
    analyze: "研究",
    about_analyze: "開啟研究棋盤",
    wins_within: |moves| format!("{moves} 步內勝"),
    loses_within: |moves| format!("{moves} 步內敗"),
    about_estimates: "~ 表示估計的勝算。",
    branch: |number| format!("從第 {number} 手起與實戰不同。"),
    play_on: "從這裡對弈",
    choose_opponent: "請選擇對手，你執輪到的一方。",
    how_to_analyze: "可輸入任何一方的著法，或 undo、redo。輸入 hard 等級別可從這裡對弈，再輸入「研究」則返回。",
};
