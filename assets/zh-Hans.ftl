### Simplified Chinese. It is model-written, and no native speaker has reviewed it.
###
### The notes on the messages and their arguments are in en.ftl.

## The name of the program, and punctuation

title = 井字棋
list-separator = 、
sentence-separator = {""}
exclamation = { $words }！
side-black = 黑方
side-white = 白方

## The menus, and the names of screens and actions

menu-resume = 继续对局
menu-play = 开始游戏
menu-board = 棋盘
menu-custom = 自定义
menu-width = 宽度
menu-height = 高度
menu-run = 连子数
menu-opponent = 对手
menu-first = 先手
starter-name =
    { $starter ->
        [you] 你
        [computer] 电脑
       *[alternate] 轮流
    }

menu-history = 对局记录
menu-settings = 设置
menu-scores = 战绩
menu-language = 语言
menu-look = 外观
menu-motion = 动画
menu-on = 开
menu-off = 关
menu-show-numbers = 显示手数
menu-hide-numbers = 隐藏手数
menu-unicode = 标准
menu-ascii = 纯 ASCII
menu-help = 帮助
menu-quit = 退出
menu-back-to-game = 返回对局
menu-undo = 悔棋
menu-redo = 撤销悔棋
menu-hint = 提示
menu-show-evaluation = 显示每格评估
menu-hide-evaluation = 隐藏每格评估
menu-review = 复盘
menu-copy = 复制棋谱
menu-new-game = 新对局
menu-play-level = 挑战下一级：{ level-name }
menu-try-game = 试试{ family-name }
menu-main-menu = 主菜单
menu-nothing-to-resume = 没有未下完的对局。
menu-too-small = 窗口太小：需要 { $needed }，当前为 { $found }。请放大窗口，或按 q 退出。
about-continue = 从第 { $number } 手接着下。对手：{ $opponent }。
about-play = 开始新对局：{ $description }。对手：{ $opponent }。
about-board = 棋盘的大小。选「自定义」可以分别设定宽和高。
about-width = 棋盘横向有几格。
about-height = 棋盘纵向有几格。
about-run = 连成几子算赢。要下五子棋，请更改玩法。
about-starter = 谁先下。先手是 { $mark }。
about-level = { level-manner }。
about-second-player = 两个人同机、联机或传消息下。按 Enter 可选择方式、名字等。
about-history = 你的对局、战绩和解题成绩。
about-settings = 语言（Language）、外观和动画。
about-language = 界面使用的语言（Language）。
about-look = 如果棋盘的线条对不齐，请选纯 ASCII。
about-motion = 关闭后没有动画，电脑落子前也不停顿。
about-back = 返回主菜单。
about-quit = 退出程序。对局会随时自动保存。

## A game in progress

classic-board = { $size } { classic-name }
classic-name =
    { $run ->
        [3] 井字棋
        [4] 四子棋
        [5] 五子棋
        [6] 六子棋
        [7] 七子棋
       *[8] 八子棋
    }

classic-name-tells-the-run = yes
level-name =
    { $level ->
        [random] 随机
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 高手
        [master] 大师
       *[best] 最强
    }

level-manner =
    { $level ->
        [random] 随便乱下
        [easy] 只看一步
        [medium] 常常中圈套
        [hard] 会设圈套，也会失误
        [expert] 算得更远
        [master] 很少出错
       *[best] 全力以赴
    }

ladder-legend = 不靠提示或悔棋获胜的级别会打勾。
ladder-legend-with-draw = 不靠提示或悔棋获胜的级别会打勾；对「最强」下成平局也算。

game-computer = 电脑
game-computer-at = 电脑（{ level-name }）
game-second-player = 双人对战
game-human = 双人
game-you = 你
game-player-one = 玩家一
game-player-two = 玩家二
game-moves = 棋谱
game-your-move = 轮到你了。
game-mark-to-move = 轮到 { $mark }。
game-computer-plays = 电脑下在 { $played }。
game-computer-moves = 电脑走 { $played }。
game-computer-thinks = 电脑思考中……
game-move-up = 按 + 挑战下一级：{ level-name }。
game-try-another = 按 + 试试{ family-name }。
game-top = 这已经是最高一级。
game-top-by-a-draw = 这已是最好的成绩：双方都不出错，这种棋就是平局。
game-all-passed = 其他玩法你也都已经登顶。
game-after-a-loss = 按 v 看看输在哪里，或按 Enter 再来一局。
game-after-a-draw = 要赢一局才算过关。按 Enter 再来一局。
game-copied = 已复制，退出时也会显示：{ $line }
game-you-win = 你赢了
game-computer-wins = 电脑赢了
game-mark-wins = { $mark } 赢了
game-draw = 平局
game-tally = 胜 { $won }  平 { $drawn }  负 { $lost }
game-tally-of-two = { $first } 胜 { $won }  平 { $drawn }  { $second } 胜 { $lost }
game-streak = { $wins } 连胜
game-practice = 练习，不计战绩
game-undone = 已悔棋：{ $played }。
game-redone = 已恢复 { $played }。
game-nothing-to-undo = 没有可悔的棋。
game-nothing-to-redo = 没有可恢复的棋。
game-type-a-cell = 输入坐标，如 b2：

## The forms of the game: their names and rules, and what is said in only one of them

menu-game = 玩法
family-name =
    { $family ->
        [classic] 经典
        [five-in-a-row] 五子棋
        [ultimate] 终极井字棋
        [vanishing] 消失棋
       *[sliding] 走子棋
    }

variant-name =
    { $game ->
        [classic] 经典
        [sliding] 走子棋
        [vanishing] 消失棋
       *[ultimate] 终极井字棋
    }

variant-summary =
    { $game ->
        [classic] 轮流落子，先连成一线者获胜。
        [sliding] 双方各有三子，沿线走动，连成一线即胜；自己的起始行不算。
        [vanishing] 每方只保留最近下的三子，用它们连成一线即胜。
       *[ultimate] 赢下连成一线的三个小棋盘。你落子的位置决定对手下在哪个小棋盘。
    }

variant-rules =
    { $game ->
        [classic] 双方轮流落子，先在横、竖或斜线上连成一线者获胜。
        [sliding] 双方轮流把自己的一子沿线走到相邻的空点。三子连成一线即胜，但自己的起始行不算。同一局面第三次出现为平局。
        [vanishing] 双方轮流落子，三子连成一线即胜。下第四子时，自己最早的一子（显示为淡色）先消失，再判断是否连线；这一手不能下在它空出的格子。同一局面第三次出现为平局。
       *[ultimate] 在小棋盘内三子连线即赢下该小棋盘，赢下连成一线的三个小棋盘即获胜。你的落子在小棋盘内的位置，就是对手下一手所在小棋盘的位置；若该小棋盘已分胜负或已下满，对手可任选其他小棋盘。无处可下为平局。
    }

variant-only-for-classic = { $flag } 只用于经典玩法，{ $game } 的棋盘是固定的。
variant-would-repeat = 下 { $played } 会因局面重复而成平局。
variant-stands-twice = 此局面已出现两次，再出现即为平局。
variant-drawn-by-repetition = 同一局面出现了三次。
variant-drawn-by-limit = 已达到 { $count } 手的上限。

## Sliding

variant-pick-up = 拿起
variant-choose-a-point = 选择走到哪里
variant-put-down = 放下
variant-put-back = 放回
variant-pick-a-piece = 请拿起一子。
variant-slide-to = { $piece } 的棋子可以走到 { $points }。
variant-type-a-slide = 输入着法，如 b3-b2：
variant-how-to-slide = 请输入着法（如 b3-b2）；输入 help 查看帮助。
variant-not-a-slide = 「{ $typed }」不是 b3-b2 这样的着法。
variant-no-piece = { $cell } 没有棋子，请从自己的棋子走起。
variant-opponents-piece = { $cell } 是对手的棋子。
variant-stuck = { $cell } 的棋子旁边没有空点。
variant-no-destination = 请写明 { $cell } 的棋子走到哪里，如 b3-b2。
variant-no-line = { $from } 不能沿线一步走到 { $to }。

## Vanishing

variant-fading = { $mark } 再落子时，{ $cell } 的 { $mark } 会消失。
variant-not-gone-yet = { $cell } 已被占用：这一子要等你落子之后才消失。

## Ultimate, and its nine small boards

board-name =
    { $board ->
        [top-left] 左上
        [top] 上方
        [top-right] 右上
        [left] 左侧
        [centre] 中央
        [right] 右侧
        [bottom-left] 左下
        [bottom] 下方
       *[bottom-right] 右下
    }

variant-play-in = 请下在{ board-name }的小棋盘（{ $first } 到 { $last }）。
variant-must-play-in = 这一手必须下在{ board-name }的小棋盘（{ $first } 到 { $last }）。
variant-free-choice = 可任选一个未结束的小棋盘。
variant-closed-board = { board-name }的小棋盘已分胜负或已下满，不能再下。
variant-wins-board = 这一手赢下{ board-name }的小棋盘。
variant-sends-to = { $played } 把 { $mark } 送到{ board-name }的小棋盘。
variant-gives-free-choice = { $played } 让 { $mark } 任选小棋盘。
variant-holds-boards = { $mark } 赢下的小棋盘：{ $boards }。

## The rules and openings of five in a row

menu-rule = 规则
rule-name =
    { $rule ->
        [freestyle] 无禁手
        [standard] 标准
        [renju] 连珠
        [caro] Caro
       *[caro-exact] Caro 恰五
    }

rule-summary =
    { $rule ->
        [freestyle] 横、竖或斜线先连成五子者获胜。没有禁手，长连也算赢。
        [standard] 恰好连成五子才获胜。长连可以下，但不算赢。
        [renju] { $x } 有禁手，须恰好连成五子；{ $o } 连成五子或长连都算赢。
        [caro] 连成五子获胜，但两端都被对方堵住的不算。长连算赢。
       *[caro-exact] 恰好连成五子才获胜，两端都被对方堵住的不算。
    }

rule-about-fouls = 禁手有三三、四四和长连三种。同时连成五子时不算禁手。
rule-forbidden = { $cell } 是 { $x } 的{ $foul }禁手。
foul-two-threes = 三三
foul-two-fours = 四四
foul-too-long = 长连
sign-forbidden = { $x } 的禁手点
rule-needs-five = { $rule } 规则只用于五子连线，棋盘须放得下五子。
menu-opening = 开局
opening-name =
    { $opening ->
        [empty] 空棋盘
        [swap2] Swap2
       *[fair] 平衡开局
    }

rule-about-opening = 平衡开局会先随机摆几手，引擎认为双方均势。
rule-opening-beside-moves = --opening { $name } 会摆子，不能和 --moves、--x、--o、--to-move 一起用。
rule-dealing = 正在寻找平衡开局……
rule-no-fair-opening = { $description }没有平衡开局可用：对这么大的棋盘来说，连线太短了。请去掉 --opening。
rule-no-opening-found = 没有找到平衡开局，本局从头下起。

## Two people: their names, and a game by message

menu-friend = 和朋友下
key-options-for-two = 选项
menu-by-message = 传消息对战
menu-own-name = 你的名字
menu-friends-name = 朋友的名字
about-friend = 最后一项是和朋友下，可以同机，也可以联机。
about-by-message = 下一手，按 c，把那一行发给朋友。朋友粘贴之后接着下。
about-name = 按 Enter 后输入名字，最多 { $count } 格，一个汉字占两格。名字会保存。
key-keep-name = 确定
game-name-to-move = 轮到 { $name }（{ $mark }）。
message-send-it = 按 c，把那一行发给朋友，再把回复粘贴到这里。
message-send-the-result = 按 c 可把结果发给朋友。
message-new-game = 这是传消息的对局。下完你的一手，再复制棋谱发回去。
message-adds = 消息里新下了 { $moves }。
message-taken = 对局已按消息更新。
message-nothing-new = 这条消息里没有新的着法。
message-in-place-of-link = 这局棋改为传消息下，不再联机，也不再计时。
message-differs = 这条消息和你保存的对局不同，已另开一局。两局都在对局记录里。
message-finished-elsewhere = 这局棋是在别处下完的，这里不计成绩。
message-friends-turn = 现在轮到朋友。请粘贴对方发来的那一行。
message-draw-question = 朋友已经同意和棋了吗？

## Resigning, and offering a draw

menu-resign = 认输
menu-offer-a-draw = 提和
key-draw = 求和
answer-to-nothing = 现在没有需要回答的请求。
answer-play-on = 继续下
answer-accept-the-draw = 同意和棋
resign-question = 要认输吗？
resign-question-of-two = { $player } 要认输吗？
draw-question = 要向电脑提和吗？
draw-offered = { $player } 提和。{ $other } 同意吗？
draw-declined = 对方不同意和棋。

## A friend on another machine

game-friend = 朋友
menu-host = 邀请朋友联机
menu-join = 加入朋友的对局
about-host = 和同一网络或 VPN 里的朋友下这种棋。不需要服务器，也不需要账号。
about-join = 粘贴或输入朋友屏幕上的邀请。
about-continue-remotely = 重新连接 { $player }，接着下。
about-send-the-result = 重新连接 { $player }，对方可能还没有收到对局的结果。
menu-rematch = 再来一局
menu-ask-for-a-takeback = 请求悔棋
menu-copy-invitation = 复制邀请
key-host = 邀请
key-join = 加入
key-try-again = 重试
key-rematch = 再来一局
key-main-menu = 主菜单
key-copy-invitation = 复制邀请
key-accept = 同意
key-decline = 拒绝

link-send-this = 把邀请发给朋友。朋友可以直接运行它，也可以粘贴到菜单里。
link-same-invitation = 朋友选择继续对局，或者用同一份邀请，就可以回来。
link-host-must-continue = 要接着下这局棋，朋友须选择继续对局，而不是重新邀请。
link-for-this-network = 这一份给同一网络或 VPN 里的朋友。
link-for-this-machine = 这一份给同一台机器上的朋友，或者用 ssh -L 隧道的朋友。
link-about-reach = 中间没有服务器，所以加入方的机器必须连得到邀请方：家里或办公室的网络、VPN、同一台机器、ssh -L 隧道都可以。连不上时，可以改用传消息对战，它不需要网络。
link-only-for-the-result = 这局棋已经结束，但朋友可能还没有收到结果。回到菜单就不再尝试发送。
link-invitation-copied = 已复制。如果终端不允许复制，请按住 Shift 选取。
link-own-invitation = 这是你自己的邀请，请让朋友粘贴。
link-leave-first = 要接受别的邀请，请先回到主菜单。
link-not-an-invitation = 这不是邀请。邀请的格式是 主机:端口/口令，显示在邀请方的屏幕上。
link-bad-code = 邀请里的口令不完整或有错。口令有 { $count } 个字母，只用 { $letters }。
link-waiting = 正在等朋友……
link-calling = 正在连接 { $address }……
link-connected = 已连接。

link-port-in-use = 这个端口已被别的程序占用。
link-not-our-address = 这台机器没有这个地址。
link-cannot-listen = 系统不允许本程序监听这个端口。
link-unknown-host = 找不到叫这个名字的机器。
link-refused = 这个地址上没有人在等待加入。
link-unreachable = 这个地址没有回应，可能被防火墙挡住了。
link-not-accepted = 这个地址有回应，但不接受这个口令。请核对一下，每次新的邀请口令都不同。
link-taken = 已经有人用这份邀请在下棋了。
link-lost = 连接中断了。
link-left = 朋友已离开。
link-none-to = 没有连上 { $player }。
link-calling-again = 正在重新连接……
link-waiting-for-return = 正在等朋友回来……
link-continue-calls-again = 对局已保存，选择继续对局可以重试。
link-clocks-stopped = 计时已暂停。
link-result-not-confirmed = 朋友可能还没有收到结果。
link-friends-fault = 朋友的程序{ $cause }，所以连接已断开。
link-own-fault = 朋友的程序断开了连接，理由是本程序{ $cause }。
fault-too-long = 发出的消息太长
fault-unreadable = 发出的消息无法理解
fault-other-version = 的版本和另一方不兼容
fault-other-game = 保存的对局和另一方不同
fault-illegal-move = 下了不合规则的一手
fault-out-of-turn = 记录里有另一方没有下过或没有保存的着法
fault-not-agreed = 做了没有得到同意的事
fault-gained-time = 给自己加了时间

link-friend-plays = { $player } 下了 { $played }。
link-waiting-for = 正在等 { $player }……
link-your-move = 轮到你（{ $mark }）。
link-your-mark = 你是 { $mark }。
swap2-friend-is-placing = { $player } 正在摆子……
swap2-friend-is-choosing = { $player } 正在选择黑白……
link-not-your-turn = 现在轮到朋友。
link-is-needed = 要等朋友连上之后才可以。
link-coach-is-off = 和朋友的这局棋下完之前，不能用提示、分析和复盘。
link-rematch-must-wait = 这局棋下完之后才能再来一局。
link-game-is-over = 这局棋已经结束，结果不能更改。
link-offers-a-draw = { $player } 提和。
link-asks-for-a-takeback = { $player } 请求悔棋。
link-offers-a-rematch = { $player } 想交换先后，再来一局。
answer-allow-it = 同意悔棋
answer-refuse-the-draw = 拒绝和棋
answer-refuse-the-takeback = 拒绝悔棋
answer-not-now = 不下了
link-draw-offered = 你已提和。
link-takeback-asked = 你已请求悔棋。
link-rematch-offered = 你已邀请再来一局。
link-resigning = 朋友的程序收到之后，认输即生效。
link-taken-back = 已悔棋。
link-takeback-declined = 对方不同意悔棋。
link-rematch-declined = 对方不想再下了。

## The clock

menu-clock = 计时
clock-about-none = 不计时。如果计时，超时的一方判负。
clock-about-time = 每方 { $time }。
clock-about-increment = 每手加 { $seconds } 秒。
clock-about-flag = 超时判负。
clock-time-left = 剩余时间：{ $times }。
about-play-with-clock = 计时：{ $control }。

## Swap2

swap2-title = Swap2 开局
swap2-about = 比赛用的开局：一方先摆三子，由另一方选择黑白。
swap2-about-starter = 谁来摆最初的三子。
swap2-about-three = 开局方依次摆 { $x }、{ $o }、{ $x } 三子。对方随后可以任选一方，所以要摆成均势。
swap2-about-first-choice = 选看起来更好的一方。拿不准的话，可以再摆两子，改由开局方来选。
swap2-about-two = 再依次摆 { $o }、{ $x } 两子。开局方随后可以任选一方，所以要保持均势。
swap2-about-last-choice = 对方又摆了两子，现在由开局方来选。选看起来更好的一方。
swap2-place = 摆第 { $number } 子（{ $mark }），共 { $count } 子。
swap2-choose = 请选择一方。下一手轮到 { $o }。
swap2-task-of = { $player }：{ $task }
swap2-take = 选 { $mark }
swap2-place-two = 再摆两子
swap2-computer-is-placing = 电脑正在摆子……
swap2-computer-is-choosing = 电脑正在选择黑白……
swap2-computer-places = 电脑摆了 { $moves }。
swap2-your-colour = 你是 { $mark }，电脑是 { $other }。
swap2-colours-of-two = { $black } 是 { $x }，{ $white } 是 { $o }。
swap2-not-yet = 请先选定黑白。
swap2-needs-five = Swap2 只用于边长大于六的五子棋，而这是{ $description }。请试试 --board 15。

## Passes, and endings that the board does not show

ending-resigned = { $loser } 认输。
ending-out-of-time = { $loser } 超时。
ending-forfeited = { $loser } 被判负。
ending-lost-by = { $loser } 第 { $number } 手违规判负：{ $cause }
ending-agreed = 双方同意和棋。
ending-recorded = 这是棋谱记的结果。
ending-passed = { $mark } 停一手。
ending-second-pass-draws = 对方也停一手就是和棋。
ending-drawn-by-passes = 双方连续停一手，和棋。

## Why a move or a value was not accepted

refused-unreadable = 看不懂「{ $typed }」。请输入坐标（如 b2）或行号和列号。
refused-not-a-cell = 「{ $typed }」不是 b2 这样的坐标。
refused-zero = 行号和列号都从 1 开始。
refused-off-board = { $typed } 超出棋盘，范围是 a1 到 { $last }。
refused-taken = { $cell } 已被占用。
refused-game-over = 对局已经结束。
refused-in-move = 第 { $number } 手：{ $cause }
refused-line-too-long = 这一行超过 4 KiB，已忽略。
refused-no-pasted-moves = 粘贴的内容不是 b2 a1 c3 这样的着法。
refused-not-pasted = 未能粘贴，{ $cause }
refused-argument = { $flag } 不能是「{ $given }」。可用的值：{ $allowed }。
refused-boards = 宽x高 或 N，每边 3 到 20
refused-any-runs = 3 到 8 的整数
refused-runs = 在 { $size } 棋盘上为 3 到 { $longest }
refused-times = 大于 0 且不超过 86400 的秒数，如 0.5
refused-clocks = 每方的分钟数（大于 0 且不超过 1440）加每手的秒数（不超过 3600），如 5+3
refused-names = 最多 24 格的名字，一个汉字占两格
refused-addresses = 主机:端口，如 127.0.0.1:13335，端口为 0 表示任选一个空闲的
refused-seeds = 0 到 18446744073709551615 的整数
refused-puzzle-lengths = 步数，如 2
refused-threads = 从 1 起的整数，如 4
refused-charsets = 编码名称，如 gbk、big5、shift_jis
refused-no-passing = 只有经典玩法的棋谱和研究棋盘可以停一手。
refused-set-up-needs-classic = 只有经典玩法可以从摆好的局面开始。
refused-both-marks = { $cell } 同时摆了 { $x } 和 { $o }。
refused-already-won = 摆好的局面里 { $mark } 已经赢了。

## Keys: their names, the footer's short words for them, and the help's sentences

key-arrows = 方向键
key-space = 空格
key-click = 单击
key-left-right = 左 右
key-up-down = 上 下
key-go = 移动
key-place = 落子
key-choose = 选择
key-change = 更改
key-options = 棋盘、规则等
key-confirm = 确定
key-scroll = 滚动
key-turn = 翻页
key-scroll-or-turn = 滚动或翻页
key-step = 逐手查看
key-undo = 悔棋
key-redo = 恢复
key-new = 新对局
key-hint = 提示
key-review = 复盘
key-retry = 重下这一手
key-to-the-lesson = 跳到关键一手
key-why = 后果
key-better = 改进
key-deeper = 更早
key-skip-forced = 跳过必应的棋
key-harder = 升级
key-next-game = 换个玩法
key-copy = 复制
key-scores = 战绩
key-again = 再来一局
key-help = 帮助
key-menu = 菜单
key-back = 返回
key-cancel = 取消
key-quit = 退出
key-carry-on = 接着下
key-from-here = 从这里接着下
key-about-arrows = 移动光标
key-about-place = 落子；终局后再来一局
key-about-click = 落子，或点按钮
key-about-numbers = 显示或隐藏手数
key-about-digits = 选择标有该数字的格子
key-about-type = 输入坐标，如 b2
key-about-undo = 悔棋
key-about-redo = 撤销悔棋
key-about-hint = 提示：最佳着法及理由
key-about-evaluate = 显示每种下法的胜负
key-about-review = 复盘：看看哪一手下错了
key-about-punishment = 逐手演示失误的后果
key-about-better = 演示更好的下法，或更顽强的防守
key-about-deeper = 跳到更早的那一手败着
key-about-new = 新对局或新题目（本局会保存）
key-about-harder = 更难：获胜后挑战下一级，或换更长的题
key-about-easier = 更容易：换更短的题
key-about-copy = 把棋谱复制成一行发给朋友，或复制每日一题的成绩
key-about-play-on = 从研究棋盘的局面接着下
key-about-help = 查看帮助
key-about-back = 列出全部操作，或返回
key-about-quit = 退出；对局会自动保存
key-about-suspend = 挂起（仅 Unix）
key-about-repaint = 刷新屏幕

## What each sign on the board means, for the help

sign-cursor = 光标
sign-last-move = 最后一手
sign-winning-line = 获胜连线
sign-advised = 推荐着法
sign-reason = 关键点
sign-underlined = 带下划线的是关键的棋子
sign-values = 下在该处的胜、平、负
sign-guesses = 大概最好的几手
sign-numbers = 落子顺序
sign-lesson = 图中有失误的一手
sign-stone-x = 黑方，和 X 一样先下
sign-stone-o = 白方
sign-star-point = 星位，仅用于定位
sign-held = 拿起的棋子
sign-reachable = 可以走到这里
sign-fading = 下一个消失的棋子
sign-in-play = 当前要下的小棋盘
sign-sent-to = 对手将被送到这里

## The list of saved games, and stepping through one

history-empty = 还没有对局。
history-column-result = 结果
history-column-game = 玩法
history-column-opponent = 对手
history-column-moves = 手数
history-column-age = 时间
history-unfinished = 未下完
history-won = 胜
history-drawn = 平
history-lost = 负
history-just-now = 刚刚
history-minutes-ago = { $minutes } 分钟前
history-hours-ago = { $hours } 小时前
history-days-ago = { $days } 天前
history-open = 查看
history-delete = 删除
history-keep = 保留
history-ask-delete = 要永久删除这一局吗？
history-position = 第 { $shown } 手，共 { $all } 手。

## The table of scores

scores-empty = 暂无已结束的对局。
scores-some = 战绩：共 { $all } 行，显示 { $shown } 行
scores-column-game = 玩法
scores-column-opponent = 对手
scores-column-won = 胜
scores-column-drawn = 平
scores-column-lost = 负
scores-column-streak = 连胜
scores-column-assisted = 借力
scores-highest-beaten = 不借力战胜过的最高级别
scores-note = 借力：用过悔棋、提示，或从摆好的局面开始的对局。
scores-note-on-humans = 双人对战的胜负按前一个名字计，没有名字则按玩家一计。

## What the coach says, and what a move does

value-win = 胜
value-draw = 平
value-loss = 负
value-unknown = 未知
coach-thinking = 思考中……
coach-or = { $moves } 或 { $last }
coach-or-others = { $moves } 或别处
coach-plays = { $mark } 下 { $played }。
coach-can-force-a-win = { $mark } 有必胜的下法。
coach-line = 参考变化：{ $moves }。
coach-legend = 下在该处的结果：
coach-legend-of-guesses = A、B、C 大概是最好的几手。
shape-name =
    { $shape ->
        [open-three] 活三
        [four] 冲四
        [double-three] 双三
        [four-three] 四三
        [double-four] 双四
       *[open-four] 活四
    }

idea-wins = 这一手获胜。
idea-fork = 形成双杀：下一手下 { $moves } 都能赢。
idea-fork-by-shape = 形成{ shape-name }，这是双杀：下一手下 { $moves } 就赢。
idea-forces-foul = 这是冲四抓禁手：{ $cell } 是禁手点，{ $x } 不能挡。
idea-awaits-fading-mark = 瞄准 { $cell }：那里的 { $mark } 即将消失，而 { $mark } 不能下在那里。
idea-unstoppable = 下一手下 { $played } 就赢，{ $mark } 已防不住。
idea-no-safe-move = 现在 { $mark } 不管怎么下，{ $winner } 下一手都能赢。
idea-threat = 威胁是：下一手下 { $moves } 就赢。
idea-threat-by-shape = 形成{ shape-name }，下一手下 { $moves } 就赢。
idea-open-three = 形成活三，下一手就能成活四。
idea-double-three = 形成双三，这是双杀：两条线都能成活四。
idea-prepares-fork = 准备下 { $played } 形成双杀。
idea-prepares-shape = 准备在 { $played } 形成{ shape-name }。
idea-prepares-trap = 准备从 { $played } 起两步获胜。
idea-no-lasting-move = 现在 { $mark } 不管怎么下，{ $winner } 两步之内都能赢。
idea-restricts = { $mark } 只剩 { $moves } 可下，别的下法很快就会输。
idea-builds =
    { $count ->
        [1] 发展一条线。
        [2] 同时发展两条线。
        [3] 同时发展三条线。
       *[4] 同时发展四条线。
    }

idea-lies-on =
    { $count ->
        [1] 有一条还能连成的线经过这里。
        [2] 有两条还能连成的线经过这里。
        [3] 有三条还能连成的线经过这里。
       *[4] 有四条还能连成的线经过这里。
    }

idea-blocks = 挡住 { $mark } 快要连成的线。
idea-blocks-shape = 挡住 { $mark } 的{ shape-name }。
idea-stops-fork = 防止 { $mark } 下 { $moves } 形成双杀。
idea-stops-trap = 防止 { $mark } 从 { $reply } 起两步获胜。
idea-stops-one = 挡住 { $mark } 的一个威胁，但没有全挡住。
idea-puts-off = { $mark } 的 { $reply } 只是被推迟，并没有被防住。
idea-only-safe-move = 别的下法很快就会输。
idea-prevents = 抢占 { $mark } 的{ shape-name }点。
idea-obstructs = 挡在 { $mark } 的线上。
idea-also-obstructs = 同时挡在 { $mark } 的线上。
idea-sends-to = 把 { $mark } 送到{ board-name }的小棋盘。
idea-gives-free-choice = 让 { $mark } 任选小棋盘。
idea-safe = 这样 { $mark } 无法很快获胜。
idea-leaves-win = 现在 { $mark } 下 { $reply } 就赢。
idea-leaves-foul = { $cell } 是禁手点，{ $x } 不能挡，{ $o } 下在那里就赢。
idea-leaves-trap = 现在 { $mark } 从 { $reply } 起两步就赢。
idea-look-at = 请看 { $cells } 上的棋子。
hint-wins-now = 下 { $played } 立即获胜。
hint-play = 下 { $played }。
hint-try = 试试 { $played }。
hint-centre = 占中心 { $played }。
hint-corner = 占角 { $played }。
hint-hopeless = 不管怎么下，{ $mark } 下一手都能赢。不妨试试 { $played }。
hint-toughest = { $mark } 有必胜的下法，{ $played } 能撑得最久。
hint-looks-toughest = { $mark } 有必胜的下法，{ $played } 大概能撑得最久。

## A review

coach-no-moves = 没有可复盘的着法。
coach-how-to-review = 请先下一局，或给出 --moves 或文件。
coach-reviewing = 正在细算：{ $percent }%
coach-column-move = 手数
coach-column-standing = 形势
coach-can-win = { $mark } 必胜
coach-about-move = 第 { $number } 手：{ $words }
verdict-missed-win = 错失胜机
verdict-missed-block = 漏挡
verdict-missed-threat = 漏看威胁
verdict-mistake = 失误
verdict-turning-point = 转折点
verdict-missed-chance = 错失机会
verdict-doubtful = 疑问手
verdict-too-late = 让对手必胜
note-had-a-row = { $mark } 已经连成{ count-in-words }子。
count-in-words =
    { $count ->
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
       *[other] {" "}{ $count }{" "}
    }

note-had-a-threat = { $mark } 只差一手就连成一线。
note-had-an-open-three = { $mark } 已有活三，再下 { $reply } 就成活四。
note-let-win = 下 { $played } 之后，{ $mark } 下 { $reply } 就赢。
note-unblocked = { $played } 挪开了挡住 { $mark } 的棋子，{ $mark } 走 { $reply } 就赢。
note-sent-to-win = { $played } 把 { $mark } 送到{ board-name }的小棋盘，那里下 { $reply } 就赢下整局。
note-freed-to-win = { $played } 让 { $mark } 任选小棋盘，下 { $reply } 就赢下整局。
note-let-fork = 下 { $played } 之后，{ $mark } 下 { $reply } 就形成双杀：同时有两个威胁。
note-let-play = 下 { $played } 之后，{ $mark } 可以下 { $reply }。
note-would-block = 能挡住的下法：{ $moves }。
note-would-stop = 能防住的下法：{ $moves }。
note-would-prevent = 能避免的下法：{ $moves }。
note-most-would-prevent = 别的下法大多都能避免。
note-lost-even-so = 不过即使如此，{ $mark } 仍有必胜的下法。
note-lost-earlier = 这局棋早在第 { $number } 手 { $played } 就输了。
note-slipped-earlier = 大概早在第 { $number } 手 { $played } 就落入下风了。
note-loses-to = 下 { $played } 之后，{ $mark } 有必胜的下法，先下 { $reply }。
note-loses-to-fours = 下 { $played } 之后，{ $mark } 能从 { $reply } 起连续冲四获胜。
note-leads-to-fork = 之后下 { $played } 形成双杀。
note-leads-to-shape = 之后在 { $played } 形成{ shape-name }。
note-leads-to-foul = 最后 { $x } 只能挡在 { $cell }，而那里是禁手。
note-leads-to-fading-mark = 最后 { $cell } 的棋子消失，让出一条线。
note-gave-up-win = { $played } 错失胜局：{ $mark } 下 { $reply } 就能守住平局。
note-doubtful = { $played } 大概是一步坏棋。
note-can-answer = { $mark } 可以应 { $reply }。
note-would-keep-draw = 安全的下法是：{ $moves }。
note-probably-better = { $played } 大概更好。
note-nothing-better = 没有找到更好的一手。
note-holds-out-longer = 改下 { $played } 能撑得更久。
note-ends-in-a-draw = 对局以平局结束。
note-drawn = 双方都没有必胜的下法。
note-level = 双方看起来差不多。
note-missed-win = { $mark } 当时下 { $moves } 就直接获胜。
note-would-keep-win = { $mark } 原本有必胜的下法：{ $moves }。
note-missed-chance = 下 { $played } 之后，就找不到 { $mark } 的必胜下法了。
note-slipped = { $mark } 大概是从 { $played } 开始落入下风的。
note-ahead = { $mark } 大概占优。
summary-first-lesson = 第 { $number } 手，轮到 { $mark }：{ $words }
summary-oversight =
    { $oversight ->
        [missed-win] { $mark } 在第 { $number } 手 { $played } 错失胜机。
        [missed-block] { $mark } 在第 { $number } 手 { $played } 漏挡了。
       *[missed-threat] { $mark } 在第 { $number } 手 { $played } 漏看了威胁。
    }

summary-lost-at = { $mark } 的败着是第 { $number } 手 { $played }。
summary-losing-after = 第 { $number } 手 { $played } 之后，{ $mark } 有必胜的下法。
summary-slipped-at = { $mark } 大概是从第 { $number } 手 { $played } 开始落入下风的。
summary-main-lesson = 最值得一看的是 { $mark } 的第 { $number } 手 { $played }。
summary-no-mistake = 双方都没有失误。
summary-you-made-no-mistake = 你没有失误。
summary-none-found = 没有发现失误。
summary-none-of-yours-found = 没有发现你的失误。
line-better = 更好的下法
line-tougher = 更顽强的防守
line-punishment = 失误的后果
line-is-a-guess = 这只是一种可能的变化。
line-better-is = 更好的下法：{ $moves }。
line-how-it-wins = { $mark } 的赢法：
review-leave = 结束复盘
review-retry = 重下这一手
review-key-move = 跳到关键一手
review-deeper = 更早的失误
review-ahead = { $mark } 占优

## Trying a move again

retry-find-better = 请找出比 { $played } 更好的一手。
retry-look-for-better = 请找找比 { $played } 更好的一手，但不一定有。
retry-right = 正确，{ $played }！
retry-not-refuted = { $played } 看起来不错。
retry-only-draws = { $played } 会错失胜局。
retry-loses = 下 { $played } 之后，{ $mark } 有必胜的下法。
retry-still-lost = 不过 { $mark } 仍有必胜的下法。
retry-loses-another-way = { $played } 防住了这一手，但 { $mark } 另有必胜的下法。
retry-misses-the-win = { $played } 不能立即获胜，但有一手可以。
retry-puts-off = { $played } 只是拖延，威胁还在。
retry-not-that = 不是 { $played }。
retry-again = 再试一次。

## The help's pages on a review and on shapes

help-shapes = 棋形
help-basics = 怎么下
help-more-keys = 更多按键
help-signs = 棋盘上的记号
help-turn-for-more = 会这些就够了。按右方向键看更多。
help-review = 复盘先讲你当时就能看到的：错失的胜机、漏挡的棋、漏看的威胁。同时继续细算，找出是从哪一手落入下风的。「必胜」是指只要自己不出错，对手怎么下都会输；「大概」只是估计。
help-review-step = 后退或前进一手
help-review-jump = 上一个或下一个失误；按 p 或 b 之后，跳过必应的棋
help-review-enter = 重下这一手，或跳到关键一手
help-about-shapes = ◆ 是形成该棋形的一手。除双杀外，都是五子棋的棋形。
shape-fork = 双杀
shape-fork-meaning = 同时有两个威胁，对手只能挡住一个。
shape-meaning =
    { $shape ->
        [open-three] 不马上挡住，就会变成活四。
        [four] 再下一子就连成五子，必须挡。
        [double-three] 两个活三，也叫三三。有禁手时 { $x } 不能下。
        [four-three] 对手得先挡冲四，就来不及挡活三。
        [double-four] 两个四，也叫四四。有禁手时 { $x } 不能下。
       *[open-four] 两端都能连成五子，已经挡不住。
    }

## The solver

coach-solved = 轮到 { $mark }。双方都不出错时：{ $value }。
coach-best-move = 最佳着法之一是 { $played }。
coach-looks-strongest = { $played } 大概是最好的一手。
coach-chances = { $mark } 的胜算约 { $percent }%。
coach-solving = 求解中：{ $seconds } 秒，{ $nodes } 个节点。按 Ctrl-C 停止。

## The analysis board

analysis-title = 研究
key-analyze = 研究
key-about-analyze = 打开研究棋盘
analysis-wins-within = { $count } 步内胜
analysis-loses-within = { $count } 步内负
analysis-branch = 从第 { $number } 手起与实战不同。
analysis-play-on = 从这里对弈
analysis-choose-opponent = 请选择对手，你执轮到的一方。
analysis-how-to-analyze = 可输入任何一方的着法，或 undo、redo，输入 help 可查看更多。输入难度（如 hard）可从这里对弈，再输入「研究」则返回。
history-study = 研究
study-branch = 从第 { $number } 手起与主线不同。
study-depth = 深度 { $depth }
study-paused = 已暂停
study-proven-draw = 已证明是和棋
study-no-other-branch = 盘上的着法都没有别的分支。
study-made-main = 这一路是主线。
study-made-first-branch = 实战的着法始终是主线，这一路现在是那里的第一个分支。
study-games-own-move = 这是实战的着法，不能删除。
study-nothing-to-delete = 请先走到要删除的那一手。
study-confirm-deletion = 其中有注释或分支。再删除一次即可确认。
study-deleted = 已删除 { $count } 手。
study-restored = 已找回 { $count } 手。
study-nothing-to-restore = 没有删除过着法。
study-no-line-yet = 引擎在这里还没有给出变化，可能已暂停。
study-too-large = 放不下了：写成 SGF 会超过 1 MiB。请先删除一个分支。
study-no-moves = 还没有着法。
study-is-new = 这是一份新的研究。原来的内容在对局记录里。
study-only-in-classic = 只有经典玩法和五子棋可以这样做。
study-comment-prompt = 注释：
study-setting-up = 正在摆局面。
study-how-to-set-up = 按 Enter 或点击一格，依次放 { $x }、放 { $o }、清空。
study-set-up-starts-another = 一旦改动，就从这个局面另开一份研究。
fours-searching = 正在找连续冲四的胜法……
fours-found = { $mark } 连续冲四，最快 { $count } 步胜。
fours-line = 着法：{ $moves }。
fours-none = { $mark } 没有连续冲四的胜法。
fours-out-of-time = 连续冲四的搜索还没有结果就停止了。
key-all-actions = 更多
key-branch = 分支
key-step-on = 前进
key-step-back = 后退
key-make-main = 设为主线
key-delete = 删除
key-restore = 找回
key-set-up = 摆局面
key-fours = 冲四
key-keep-line = 按此落子
key-who-moves = 换先手
key-clear-all = 全部清空
key-done = 完成
menu-go-to-start = 回到开头
menu-go-to-end = 走到最后
menu-next-branch = 下一个分支
menu-make-main = 设为主线
menu-delete-from-here = 从这一手起删除
menu-restore = 找回删除的着法
menu-comment = 写注释
study-comment = 注释
menu-read-comment = 看完整的注释
menu-play-out = 摆出引擎的变化
menu-fours = 找连续冲四
menu-pause = 暂停引擎
menu-think-on = 恢复引擎
menu-set-up = 摆局面
menu-play-from-here = 从这里对弈
key-about-ends = 回到开头，走到这一路的最后
key-about-branch = 在最近的分岔处换到下一个、上一个分支
key-about-make-main = 把这一路设为主线
key-about-delete = 删除最后一手和它之后的着法
key-about-restore = 找回删除的着法
key-about-comment = 给最后一手写注释，看完整的注释
key-about-play-out = 摆出引擎的变化
key-about-fours = 找最快的连续冲四胜法
key-about-set-up = 摆局面
key-about-change-turn = 摆局面时，更换先走的一方
key-about-list-all = 列出这些操作
help-analysis = 双方的棋都由你来下。每一路变化都会保存在对局记录里。
help-analysis-step = 后退，前进。点击棋谱里的一手可以直接跳过去
help-analysis-pause = 暂停或恢复引擎
sign-branch = 有分支从这里开始。如果这里有引擎的记号，就反色显示
sign-comment = 这一手有注释
sign-estimate = 估计的胜算，不是证明
plain-analysis-words = 棋谱 开头 最后 分支 主线 删除 找回 注释 变化 再想 冲四 x o 清空 轮到
plain-takes-text = 文字
plain-takes-cells = 格子
plain-about-tree = 显示棋谱和分支
plain-about-comment = 给最后一手写注释。不写文字则显示注释，写 - 则删除
plain-about-think = 让引擎多想一倍的时间
plain-about-put = 在这些格子上摆这一方的棋子
plain-about-clear = 清空这些格子，不写则清空整个棋盘
plain-about-turn = 指定轮到哪一方
plain-branches = 这里试过：{ $moves }。
plain-how-to-keep-fours = 输入 line 可按此落子。

## Puzzles, and other ways on for a player who has mastered 3×3

puzzle-menu-title = 解题
puzzle-title = 解题
puzzle-new = 新题目
puzzle-today = 每日一题
puzzle-of-the-day = 每日一题 第 { $number } 题
puzzle-from-games = 我的错题
puzzle-about-puzzles = 找出必胜的下法。每道题都是当场生成并证明的。
puzzle-about-new = 按下面选的玩法出题，难度跟着你的等级分走。
puzzle-about-today = 第 { $number } 题，今天所有人都一样。周一最容易，周日最难。
puzzle-today-is-done = 第 { $number } 题已经解出，明天再来。
puzzle-about-from-games = 对局中错过的胜机会变成题目，直到你解对为止。
puzzle-solved-count = 解出 { $count } 题
puzzle-rating = 本玩法等级分 { $rating }
puzzle-streak = 连对 { $count } 题
puzzle-days-in-a-row = 连续 { $days } 天
puzzle-days-briefly = 连续 { $days } 天
puzzle-totals = 做过 { $tried } 题，解出 { $solved } 题（一次 { $first }，两次 { $second }，多次或靠提示 { $helped }）。
puzzle-column-tried = 做过
puzzle-column-solved = 解出
puzzle-column-first-try = 一次解出
puzzle-column-second-try = 第二次解出
puzzle-column-rating = 等级分
puzzle-searching = 正在出题……
puzzle-not-found = 没有找到这样的题目。这种棋盘可能没有，请换棋盘或减少步数。
puzzle-no-missed-wins = 在已下完的对局里，没有再找到错过的胜机。
puzzle-none-easier = 这种玩法没有更容易的题了。
puzzle-none-harder = 这种玩法没有更难的题了。
puzzle-lengths = 在这种玩法（{ $description }）里为 1 到 { $longest }
puzzle-task = { $mark } 先，{ $count } 步取胜。
puzzle-right = 正确！
puzzle-slower = { $tried } 也能赢，但不是最快的。再试一次。
puzzle-ends-in-a-draw = { $tried } 只能下成平局，再试一次。
puzzle-loses-to = { $tried } 会输：{ $mark } 应 { $reply }。再试一次。
puzzle-draws-after = { $tried } 只能下平：{ $mark } 应 { $reply }。再试一次。
puzzle-too-slow-after = { $tried } 不能在规定步数内取胜：{ $mark } 应 { $reply }。再试一次。
puzzle-solved = 解对了！
puzzle-solved-at-once = 一次就解出来了。
puzzle-solved-with-a-hint = 借助提示解出来了。
puzzle-solved-on-try = 试了 { $count } 次才解出来。
puzzle-theme =
    { $theme ->
        [fours] 主题：连续冲四。
        [foul] 主题：抓禁手。
       *[threats] 主题：连续进攻。
    }

puzzle-press-c = 按 c 复制成绩。
puzzle-press-c-for-the-first = 成绩以第一次为准，按 c 复制。
puzzle-share = 井字棋每日一题第 { $number } 题，{ $count } 步取胜。
puzzle-share-run = 已连续 { $days } 天。

## The first hint in a puzzle

clue-win = 找一手能直接连成一线的棋。
clue-block = 对手下一手就要赢了，先挡住。
clue-defend = 对手两步就能赢，先防住。
clue-foul = 找一手冲四，让 { $x } 因为禁手而不能挡。
clue-shape = 找一手{ shape-name }。
clue-fork = 找一手双杀：同时造成两个威胁。
clue-threat = 找一手棋，威胁下一手获胜。
clue-fading-mark = 和对手即将消失的棋子排成一线。
clue-prepares-shape = 找一手棋，准备下一手形成{ shape-name }。
clue-prepares-fork = 找一手棋，准备下一手形成双杀。
clue-prepares-trap = 找一手棋，准备之后两步获胜。
clue-waiting = 找一手棋，让对手怎么应都会输。
clue-restricts = 找一手棋，让对手只剩少数安全的应手。
clue-small-board = 找一手能赢下小棋盘的棋。
clue-sending = 想一想这一手会把对手送到哪里。
clue-builds =
    { $count ->
        [1] 找一手能发展一条线的棋。
       *[other] 找一手能同时发展几条线的棋。
    }

clue-apart = 找一手暂时没有威胁的棋。
puzzle-next = 下一题
puzzle-easier = 更容易
puzzle-harder = 更难
puzzle-an-easier-one = 换一道容易的
puzzle-a-harder-one = 换一道更难的
puzzle-copy-result = 复制成绩
puzzle-press-again = 再按一次 Enter 下在 { $played }，或先移动光标。
puzzle-try-again = 再试一次
puzzle-back-to-puzzle = 返回题目
puzzle-how-to-solve = 请输入着法，或 hint（提示）、board（棋盘）、new（下一题）、easier（更容易）、harder（更难）、menu（菜单）、quit（退出）。
puzzle-after-a-puzzle = 输入 new 做下一题，也可以输入 easier、harder、analyze、menu 或 quit。

## Line mode

plain-exit = 退出
plain-choose = 请选择：
plain-wrong-choice = 没有「{ $typed }」这个选项，请输入 { $choices }。
plain-goodbye = 再见。
plain-how-to-move = 请输入坐标（如 b2）或行号和列号（如 2 2）；输入 help 查看帮助。
plain-your-move = 轮到你（{ $mark }）：
plain-mark-to-move = 轮到 { $mark }：
plain-holds = { $mark } 的棋子：{ $cells }。
plain-holds-nothing = { $mark } 还没有棋子。
plain-winning-line = 获胜连线：{ $cells }。
plain-introduction = { $description }。X：{ $x }；O：{ $o }。
plain-next-game = { $description }，对手：{ $opponent }。启动时加上 --game、--board 或 --opponent 可以更换。
plain-after-a-game = 输入 review 可复盘，输入 undo 可悔棋。
plain-about-board = 显示棋盘并列出双方的棋子
plain-grid = 棋盘图
plain-about-grid = 不再画出棋盘，或恢复画出
plain-grid-is-off = 不再画出棋盘。输入「棋盘」可列出双方的棋子。
plain-grid-is-on = 每一手之后都会画出棋盘。
plain-about-copy = 把棋谱显示成一行，便于复制
plain-about-draw = 提和，或同意对方的提和
plain-about-resign = 认输，结束本局
plain-how-to-accept = 输入 draw 表示同意，否则对局继续。
plain-name-to-move = 轮到 { $name }（{ $mark }）：
plain-send-this = 把下面这一行发给朋友：
plain-send-the-result = 如果朋友还不知道结果，请把下面这一行发过去：
plain-friends-line = 粘贴回复：
plain-lobby-prompt = 不想等了可以输入 menu 或 quit：
plain-no-link = 连接已断开。要离开请输入 menu 或 quit：
plain-invitation = 邀请：
plain-how-to-answer = 输入 accept 表示同意，decline 表示拒绝。下一手棋也算拒绝。
plain-how-to-accept-a-rematch = 输入 accept 表示同意，decline 表示拒绝。
plain-after-a-remote-game = 输入 review 可复盘。
plain-host-or-join = 要和另一台机器上的朋友下，请输入 host 或 join。
plain-about-host = 邀请另一台机器上的朋友
plain-about-join = 接受朋友的邀请
plain-about-accept = 同意朋友的请求
plain-about-decline = 拒绝朋友的请求
plain-swap2-introduction = { $description }，Swap2 开局。开局方：{ $opener }。另一方：{ $other }。
plain-stone-of = { $mark } 摆在：
plain-type-a-colour = 输入 black 选 X，输入 white 选 O。
plain-or-type-two = 也可以输入 two，再摆两子。
plain-words-for-black = 黑 黑方 黑棋 执黑
plain-words-for-white = 白 白方 白棋 执白
plain-words-for-two = 两子 再摆两子
plain-no-other-level = 获胜后可用 harder 挑战下一级。解题时可用 easier 或 harder 换一题。
plain-nothing-to-copy = 还没有可以复制的着法。

## Errors with files. A message that starts in lower case is the $cause in another

file-not-saved = 无法保存对局：{ $cause }
file-unsaved-games = 这些对局未能保存。请留好每一行，粘贴到菜单里，或存成文件后用 tictactoe analyze 打开：
file-not-deleted = 无法删除对局：{ $cause }
file-skipped = 已跳过 { $file }：{ $cause }
file-no-home = 没有主目录。
file-disk-full = 磁盘已满。
file-over-limit = 已达到配额或文件大小上限。
file-no-permission = 只读或没有权限。
file-in-use = 别的程序正在使用。
file-not-found = 文件或目录不存在。
file-unusable = 文件或目录不可用。
file-too-large = 文件超过 { $mebibytes } MiB。
file-not-text = 这不是 { $charset } 文本。
file-newer = 文件来自更新的版本。
file-malformed = 第 { $line } 行不完整或已损坏。
file-bad-field = 「{ $field }」的值无效。
file-at-line = 第 { $line } 行：{ $cause }
file-not-a-move = 「{ $typed }」不是 8,8,1500 这样的着法。
file-bad-board = 棋盘每边须为 3 到 20，且放得下连子数。

## Reading and writing other programs' records

record-assumed-board = 棋谱没有写明大小，按 15×15 处理。
record-assumed-rule = 棋谱没有写明规则，按无禁手处理。
record-rule-by-flag = 可用 --rule 另行指定。
record-rule-by-menu = 如需其他规则，请先在菜单里选好再粘贴。
record-rule-by-result = 棋谱没有写明规则，而结果与无禁手不符，按 { $rule } 处理。
record-opening-rule = 「{ $name }」是连珠的开局规则，按连珠处理。
record-taken-as-five = 棋谱没有标为五子棋（GM[4]），仍按五子棋读取。
record-first-of-several = 棋谱里有多局，这是第一局。
record-unread-result = 看不懂棋谱记的结果「{ $result }」。
record-starts-later = 第 { $line } 行摆了棋子，对局从那里算起，之前的着法当作摆好的棋子。
record-pass-assumed = 第 { $line } 行同一方连走两手，中间按对方停一手处理。
record-move-in-text = 第 { $line } 行有一段文字的结尾像着法。如果是少了右方括号，那一手就没有读到。
record-variations-left-out = 略去了 { $count } 个摆子不同或不合规则的变化，第一个在第 { $line } 行。
record-nearly-full = Piskvork 在只剩 { $free } 个空点时判为和棋。
record-press-v = 按 v 复盘。
record-name-of = { $mark }：{ $name }

## Why a record cannot be read

record-unknown-rule = 不认识「{ $name }」这种规则，请用 --rule 指定。
record-unknown-charset = 不认识「{ $name }」这种编码。
record-text-runs-on = 有一段文字少了右方括号，吞掉了后面的内容。
record-bracketed-moves = 括号里有着法，着法列表分不清它们是不是实战。请删掉，或改用 SGF。
record-renlib = 这是 RenLib 棋库，请用能打开它的程序另存为 SGF。
record-other-game = 这不是五子棋（GM[4]）的棋谱。
record-likely-go = 这像是围棋或其他棋类的棋谱。如果是五子棋，请用 --rule 指定规则。
record-bad-tag = 标签 { $name } 不能是「{ $value }」。
record-wrong-result = 棋谱记的结果是「{ $recorded }」，按着法却是「{ $actual }」。
record-try-board = 如果是五子棋，请加上 --board 15。
record-try-rule = 换一种规则就能继续下，请试试 --rule { $rule }。
record-try-encoding = 可用 --encoding 指定编码，如 gbk。

## Exporting

record-only-five-in-a-row = --to { $format } 只能保存五子棋，请用 --to moves。
record-no-name-for-rule = --to { $format } 无法写明 { $rule } 规则，请用 --to sgf。
record-only-moves-in-turn = --to { $format } 只能保存从空棋盘轮流落子的对局，请用 --to sgf。
record-left-out = 未写入：{ $parts }。
omission-undone-moves = 悔掉的着法
omission-variations = 变化
omission-comments = 注释
omission-details = SGF 的其他属性
omission-names = 棋手姓名
omission-set-up = 开头的棋子是摆好的这一点
omission-result = 结果
omission-ending = 结束的方式
record-nothing-to-export = 没有可导出的对局。
record-latest-is-unfinished = 最近的一局还没有下完。若要上一局下完的棋，请在命令后加上它的文件：{ $file }
record-empty-record = 棋谱里没有着法。
history-column-file = 文件

## --help

help-about = 在终端里下井字棋，也能下最大 20x20 的五子棋。
help-about-menu = 不带对局选项时打开菜单。
help-examples =
    示例：
      tictactoe                                  打开菜单
      tictactoe --opponent best                  挑战不会出错的对手
      tictactoe --board 15 --opponent medium     五子棋
      tictactoe --game ultimate                  终极井字棋
      tictactoe host --board 15                  邀请另一台机器上的朋友
      tictactoe --resume                         继续上一局
      tictactoe solve --moves b2 --each          先手占中心，怎样应才不输？
      tictactoe review --moves b2b1a1c3a2a3c2    这一局输在哪里？

help-heading-usage = 用法：
help-heading-commands = 命令
help-heading-arguments = 参数
help-heading-options = 选项
help-heading-game = 对局选项
help-heading-display = 显示

help-command-solve = 求解局面，给出已证明的胜负和一手最佳着法
help-command-host = 邀请朋友联机，对方的机器须连得到本机。不需要服务器和账号
help-command-join = 加入朋友的对局
help-command-review = 复盘：指出胜负在哪一手决定，以及原因
help-command-analyze = 打开研究棋盘：双方都可以落子，并显示最好的几手
help-command-puzzle = 解题：在当场生成并证明的局面里找出必胜的下法
help-command-export = 把对局写成着法列表、SGF 或 .psq
help-command-history = 列出保存的对局
help-command-scores = 按玩法和对手列出战绩
help-command-gomocup = 作为 Gomocup（Piskvork）引擎运行
help-command-completions = 输出 shell 的补全脚本
help-command-help = 显示帮助

help-choices = [可选：{ $names }]

help-flag-game = 玩法 [默认：classic]
help-flag-board = 宽x高 或 N，每边 3 到 20，仅限 classic [默认：3x3]
help-flag-connect = 几子连线获胜，3 到 8 [默认：按棋盘取 3、4 或 5]
help-flag-connect-in-gomocup = 几子连线获胜，3 到 8 [默认：5]
help-flag-rule = 五子棋规则 [默认：freestyle]
help-flag-x = 第一手之前摆好的 X，如 "h8 i8"，仅限 classic
help-flag-o = 第一手之前摆好的 O
help-flag-to-move = 摆好之后谁先走 [默认：X 较多时为 o，否则为 x]
help-flag-moves = 已下的着法，如 "b2 a1 c3"；走子棋如 "b3-b2 a1-a2"
help-flag-file = 存档、着法列表、.psq 或 SGF 棋谱；- 表示标准输入
help-flag-encoding = 棋谱的编码，如 gbk [默认：棋谱自己写明的，否则为 UTF-8]
help-flag-opponent = 对手：电脑的级别，双人为 human [默认：random]
help-flag-first = 谁先行，或在 swap2 中先摆子。第二位玩家为 friend [默认：you，双人时轮流]
help-flag-opening = 开局：empty 为空棋盘，fair 为引擎认为均势的几手随机落子，swap2 为比赛用的开局 [默认：empty]
help-flag-clock = 每方的分钟数加每手的秒数，如 5+3 [默认：不计时]
help-flag-name = 你的名字，会保存下来 [默认：已保存的名字]
help-flag-friend = 第二位玩家的名字，同样会保存，对手随之为 human [默认：已保存的名字]
help-flag-first-in-host = 谁先行，或在 swap2 中先摆子。再来一局时交换 [默认：you]
help-flag-listen = 监听的 主机:端口，端口为 0 表示任选 [默认：所有 IPv4 网络接口，端口 13335，被占用时任选]
help-flag-invitation = 主机:端口/口令，显示在邀请方的屏幕上
help-flag-level = 棋力 [默认：best]
help-flag-seed = 随机种子；种子和输入相同，对局就相同
help-flag-seed-in-gomocup = 随机种子；种子和输入相同，对局就相同
help-flag-seed-in-puzzle = 随机种子；种子相同，题目就相同
help-flag-time = 电脑每一手思考的秒数 [默认：1]
help-flag-time-in-analyze = 每个局面分析的秒数是它的十倍，逐行模式下为一倍 [默认：不限，逐行模式下为 1]
help-flag-time-in-review = 每一手分析的秒数 [默认：0.125]
help-flag-time-in-solve = 超过这个秒数就回答 unknown [默认：不限]
help-flag-threads = 引擎可用的线程数 [默认：核心数，最多 8]
help-flag-resume = 直接继续最近未下完的一局
help-flag-each = 同时给出每一种着法的胜负
help-flag-by = 只算每一手都是冲四的胜法，并找出最快的
help-flag-win-in = 几步取胜，含最后一步 [默认：按你的等级分]
help-flag-today = 每日一题，所有人都一样
help-flag-from-games = 你在对局中错过的胜机
help-flag-to = 格式 [默认：moves]
help-flag-json = 输出 JSON
help-flag-json-in-puzzle = 输出 JSON
help-flag-plain = 逐行对弈，不输出转义码
help-flag-ascii = 只用 ASCII 字符绘制
help-flag-still = 关闭动画，电脑落子前不停顿
help-flag-lang = 语言，也可以写 zh_TW 等区域设置 [默认：菜单里的选择或系统语言]
help-flag-shell = shell 的种类
help-flag-help = 显示帮助
help-flag-version = 显示版本

## A command line that cannot be parsed

usage-unknown = 不认识「{ $typed }」。
usage-unknown-command = 没有「{ $typed }」这个命令。
usage-wrong-value = { $argument } 不能是「{ $typed }」。
usage-missing-value = { $argument } 缺少值。
usage-missing-argument = 缺少 { $argument }。
usage-repeated = { $argument } 只能用一次。
usage-conflict = { $argument } 不能和 { $other } 一起用。
usage-before-a-command = 命令前面只能写 --lang、--plain、--ascii 和 --still，其他选项请写在命令后面。
usage-not-utf8 = 有参数不是 UTF-8 文本。
usage-unreadable = 无法解析这些参数。
usage-goes-after = 它要写在这些命令后面：{ $commands }。
usage-suggestion = 可以试试：{ $names }。
usage-file-after-dashes = 如果这是文件名，请在前面加上 --。
usage-file-needs-a-command = 要打开这个文件，请在它前面写上 analyze 或 review。
usage-see-help = 用 --help 查看用法。
