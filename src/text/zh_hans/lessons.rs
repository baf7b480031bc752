//! Reviews and the analysis board in Simplified Chinese, model-written.

use crate::game::Pattern::{DoubleFour, DoubleThree, Four, FourThree, OpenFour, OpenThree};
use crate::text::phrases::LessonPhrases;

pub(super) const LESSONS: LessonPhrases = LessonPhrases {
    pattern: |pattern| match pattern {
        OpenThree => "活三",
        Four => "冲四",
        DoubleThree => "双三",
        FourThree => "四三",
        DoubleFour => "双四",
        OpenFour => "活四",
    },
    makes: |played, shape| format!("{played} 形成{shape}。"),
    stops: |played, mark, shape| format!("{played} 挡住 {mark} 的{shape}。"),
    prevents: |played, mark, shape| format!("{played} 抢占 {mark} 的{shape}点。"),
    fork: "双杀",
    and_wins: "此后必胜。",
    let_make: |played, mark, reply, shape| {
        format!("下 {played} 之后，{mark} 下 {reply} 形成{shape}，必胜。")
    },
    let_fours: |played, mark, reply| {
        format!("下 {played} 之后，{mark} 从 {reply} 起连续冲四获胜。")
    },
    doubtful: "疑问手",
    looks_worse: |played, mark, before, after| {
        format!("引擎认为，{played} 使 {mark} 的胜算从约 {before}% 降到 {after}%。")
    },
    chances: |mark, percent| format!("胜负未明，引擎估计 {mark} 的胜算约 {percent}%。"),
    rescue: |played, percent| format!("不妨改下 {played}：胜算约 {percent}%，未找到破解。"),
    missed_win: |played| format!("当时下 {played} 就直接获胜。"),
    no_rescue: "没有找到解法，也许更早就已必败。",
    better_line_is: |moves| format!("更好的变化：{moves}。"),
    lost_at: |mark, number, played| format!("{mark} 的败着是第 {number} 手 {played}。"),
    lost_by: |mark, number, played| format!("{mark} 最迟在第 {number} 手 {played} 之后已必败。"),
    losing_after: |mark, number, played| {
        format!("第 {number} 手 {played} 之后，只要对手不出错，{mark} 必败。")
    },
    main_lesson: |mark, number, played| {
        format!("最值得一看的是 {mark} 的第 {number} 手 {played}。")
    },
    graph_legend: "图中色块是已证明的胜负，细线是估计，▲ △ 是值得一看的着法。",
    better_line: "更好的变化",
    punishment: "失误的后果",
    unproven_line: "这个变化只是估计。",
    plays: |mark, played| format!("{mark} 下 {played}。"),
    it_makes: |shape| format!("形成{shape}。"),
    it_wins: "获胜。",
    better: "改进",
    why: "后果",
    about_punishment: "复盘时查看失误的后果",
    analysis: "研究",
    analyze: "研究",
    about_analyze: "打开研究棋盘",
    wins_within: |moves| format!("{moves} 步内胜"),
    loses_within: |moves| format!("{moves} 步内负"),
    about_estimates: "~ 表示估计的胜算。",
    branch: |number| format!("从第 {number} 手起与实战不同。"),
    play_on: "从这里对弈",
    choose_opponent: "请选择对手，你执轮到的一方。",
    how_to_analyze: "可输入任何一方的着法，或 undo、redo。输入 hard 等级别可从这里对弈，再输入「研究」则返回。",
};
