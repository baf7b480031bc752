### Traditional Chinese. It is model-written, and no native speaker has reviewed it.
###
### The notes on the messages and their arguments are in en.ftl.

## The name of the program, and punctuation

title = 井字遊戲
list-separator = 、
sentence-separator = {""}
exclamation = { $words }！
side-black = 黑方
side-white = 白方

## The menus, and the names of screens and actions

menu-resume = 繼續對局
menu-play = 開始遊戲
menu-board = 棋盤
menu-custom = 自訂
menu-width = 寬度
menu-height = 高度
menu-run = 連線數
menu-opponent = 對手
menu-first = 先手
starter-name =
    { $starter ->
        [you] 你
        [computer] 電腦
       *[alternate] 輪流
    }

menu-history = 對局紀錄
menu-settings = 設定
menu-scores = 戰績
menu-language = 語言
menu-look = 外觀
menu-motion = 動畫
menu-on = 開
menu-off = 關
menu-show-numbers = 顯示手數
menu-hide-numbers = 隱藏手數
menu-unicode = 標準
menu-ascii = 純 ASCII
menu-help = 說明
menu-quit = 離開
menu-back-to-game = 回到對局
menu-undo = 悔棋
menu-redo = 取消悔棋
menu-hint = 提示
menu-show-evaluation = 顯示每格評估
menu-hide-evaluation = 隱藏每格評估
menu-review = 覆盤
menu-copy = 複製棋譜
menu-new-game = 開新局
menu-play-level = 挑戰下一級：{ level-name }
menu-try-game = 試試{ family-name }
menu-main-menu = 主選單
menu-nothing-to-resume = 沒有尚未下完的對局。
menu-too-small = 視窗太小：需要 { $needed }，目前為 { $found }。請放大視窗，或按 q 離開。
about-continue = 從第 { $number } 手接著下。對手：{ $opponent }。
about-play = 開始新對局：{ $description }。對手：{ $opponent }。
about-board = 棋盤的大小。選「自訂」可以分別設定寬和高。
about-width = 棋盤橫向有幾格。
about-height = 棋盤縱向有幾格。
about-run = 連成幾子算贏。要下五子棋，請更改玩法。
about-starter = 誰先下。先手是 { $mark }。
about-level = { level-manner }。
about-second-player = 兩個人同機、連線或傳訊息下。按 Enter 可選擇方式、名字等。
about-history = 你的對局、戰績和解題成績。
about-settings = 語言（Language）、外觀和動畫。
about-language = 介面使用的語言（Language）。
about-look = 如果棋盤的線條對不齊，請選純 ASCII。
about-motion = 關閉後沒有動畫，電腦落子前也不停頓。
about-back = 返回主選單。
about-quit = 離開程式。對局會隨時自動儲存。

## A game in progress

classic-board = { $size } { classic-name }
classic-name =
    { $run ->
        [3] 井字遊戲
        [4] 四子棋
        [5] 五子棋
        [6] 六子棋
        [7] 七子棋
       *[8] 八子棋
    }

classic-name-tells-the-run = yes
level-name =
    { $level ->
        [random] 隨機
        [easy] 簡單
        [medium] 普通
        [hard] 困難
        [expert] 高手
        [master] 大師
       *[best] 最強
    }

level-manner =
    { $level ->
        [random] 隨便亂下
        [easy] 只看一步
        [medium] 常常中圈套
        [hard] 會設圈套，也會失誤
        [expert] 算得更遠
        [master] 很少出錯
       *[best] 全力以赴
    }

ladder-legend = 不靠提示或悔棋獲勝的級別會打勾。
ladder-legend-with-draw = 不靠提示或悔棋獲勝的級別會打勾；對「最強」下成和棋也算。

game-computer = 電腦
game-computer-at = 電腦（{ level-name }）
game-second-player = 雙人對戰
game-human = 雙人
game-you = 你
game-player-one = 玩家一
game-player-two = 玩家二
game-moves = 棋譜
game-your-move = 換你了。
game-mark-to-move = 換 { $mark } 下。
game-computer-plays = 電腦下在 { $played }。
game-computer-moves = 電腦走 { $played }。
game-computer-thinks = 電腦思考中……
game-move-up = 按 + 挑戰下一級：{ level-name }。
game-try-another = 按 + 試試{ family-name }。
game-top = 這已經是最高一級。
game-top-by-a-draw = 這已是最好的成績：雙方都不出錯，這種棋就是和棋。
game-all-passed = 其他玩法你也都已經登頂。
game-after-a-loss = 按 v 看看輸在哪裡，或按 Enter 再來一局。
game-after-a-draw = 要贏一局才算過關。按 Enter 再來一局。
game-copied = 已複製，離開時也會顯示：{ $line }
game-you-win = 你贏了
game-computer-wins = 電腦贏了
game-mark-wins = { $mark } 贏了
game-draw = 和棋
game-tally = 勝 { $won }  和 { $drawn }  敗 { $lost }
game-tally-of-two = { $first } 勝 { $won }  和 { $drawn }  { $second } 勝 { $lost }
game-streak = { $wins } 連勝
game-practice = 練習，不列入戰績
game-undone = 已悔棋：{ $played }。
game-redone = 已還原 { $played }。
game-nothing-to-undo = 沒有可以悔的棋。
game-nothing-to-redo = 沒有可以還原的棋。
game-type-a-cell = 輸入座標，例如 b2：

## The forms of the game: their names and rules, and what is said in only one of them

menu-game = 玩法
family-name =
    { $family ->
        [classic] 經典
        [five-in-a-row] 五子棋
        [ultimate] 終極井字棋
        [vanishing] 消失棋
       *[sliding] 走子棋
    }

variant-name =
    { $game ->
        [classic] 經典
        [sliding] 走子棋
        [vanishing] 消失棋
       *[ultimate] 終極井字
    }

variant-summary =
    { $game ->
        [classic] 輪流下子，先連成一線的一方獲勝。
        [sliding] 雙方各有三子，沿線移動，連成一線就獲勝；自己的起始列不算。
        [vanishing] 每方只保留最近下的三子，用它們連成一線就獲勝。
       *[ultimate] 贏下連成一線的三個小棋盤。你下子的位置決定對手下在哪個小棋盤。
    }

variant-rules =
    { $game ->
        [classic] 雙方輪流下子，先在橫、直或斜線上連成一線的一方獲勝。
        [sliding] 雙方輪流把自己的一子沿線移到相鄰的空點。三子連成一線就獲勝，但自己的起始列不算。同一局面第三次出現即為和棋。
        [vanishing] 雙方輪流下子，三子連成一線就獲勝。下第四子時，自己最早的一子（以淡色顯示）先消失，再判斷是否連線；這一手不能下在它空出的格子。同一局面第三次出現即為和棋。
       *[ultimate] 在小棋盤內三子連線就贏下該小棋盤，贏下連成一線的三個小棋盤就獲勝。你的棋子在小棋盤內的位置，就是對手下一手所在小棋盤的位置；若該小棋盤已分勝負或已下滿，對手可任選其他小棋盤。無處可下即為和棋。
    }

variant-only-for-classic = { $flag } 只適用於經典玩法，{ $game } 的棋盤是固定的。
variant-would-repeat = 下 { $played } 會因局面重複而和棋。
variant-stands-twice = 這個局面已出現兩次，再出現就是和棋。
variant-drawn-by-repetition = 同一局面出現了三次。
variant-drawn-by-limit = 已達 { $count } 手的上限。

## Sliding

variant-pick-up = 拿起
variant-choose-a-point = 選擇移到哪裡
variant-put-down = 放下
variant-put-back = 放回
variant-pick-a-piece = 請拿起一子。
variant-slide-to = { $piece } 的棋子可以移到 { $points }。
variant-type-a-slide = 輸入著法，例如 b3-b2：
variant-how-to-slide = 請輸入著法（例如 b3-b2）；輸入 help 查看說明。
variant-not-a-slide = 「{ $typed }」不是 b3-b2 這類著法。
variant-no-piece = { $cell } 沒有棋子，請從自己的棋子開始移動。
variant-opponents-piece = { $cell } 是對手的棋子。
variant-stuck = { $cell } 的棋子旁邊沒有空點。
variant-no-destination = 請寫出 { $cell } 的棋子要移到哪裡，例如 b3-b2。
variant-no-line = { $from } 無法沿線一步移到 { $to }。

## Vanishing

variant-fading = { $mark } 再下子時，{ $cell } 的 { $mark } 會消失。
variant-not-gone-yet = { $cell } 還有棋子：它要等你下子之後才消失。

## Ultimate, and its nine small boards

board-name =
    { $board ->
        [top-left] 左上
        [top] 上方
        [top-right] 右上
        [left] 左側
        [centre] 中央
        [right] 右側
        [bottom-left] 左下
        [bottom] 下方
       *[bottom-right] 右下
    }

variant-play-in = 請下在{ board-name }的小棋盤（{ $first } 到 { $last }）。
variant-must-play-in = 這一手必須下在{ board-name }的小棋盤（{ $first } 到 { $last }）。
variant-free-choice = 可任選一個尚未結束的小棋盤。
variant-closed-board = { board-name }的小棋盤已分勝負或已下滿，不能再下。
variant-wins-board = 這一手贏下{ board-name }的小棋盤。
variant-sends-to = { $played } 把 { $mark } 送到{ board-name }的小棋盤。
variant-gives-free-choice = { $played } 讓 { $mark } 任選小棋盤。
variant-holds-boards = { $mark } 贏下的小棋盤：{ $boards }。

## The rules and openings of five in a row

menu-rule = 規則
rule-name =
    { $rule ->
        [freestyle] 無禁手
        [standard] 標準
        [renju] 連珠
        [caro] Caro
       *[caro-exact] Caro 恰五
    }

rule-summary =
    { $rule ->
        [freestyle] 橫、直或斜線先連成五子的一方獲勝。沒有禁手，長連也算贏。
        [standard] 恰好連成五子才獲勝。長連可以下，但不算贏。
        [renju] { $x } 有禁手，須恰好連成五子；{ $o } 連成五子或長連都算贏。
        [caro] 連成五子獲勝，但兩端都被對方擋住的不算。長連算贏。
       *[caro-exact] 恰好連成五子才獲勝，兩端都被對方擋住的不算。
    }

rule-about-fouls = 禁手有三三、四四與長連三種。同時連成五子時不算禁手。
rule-forbidden = { $cell } 是 { $x } 的{ $foul }禁手。
foul-two-threes = 三三
foul-two-fours = 四四
foul-too-long = 長連
sign-forbidden = { $x } 的禁手點
rule-needs-five = { $rule } 規則只適用於五子連線，棋盤須容得下五子。
menu-opening = 開局
opening-name =
    { $opening ->
        [empty] 空棋盤
        [swap2] Swap2
       *[fair] 平衡開局
    }

rule-about-opening = 平衡開局會先隨機擺幾手，引擎認為雙方均勢。
rule-opening-beside-moves = --opening { $name } 會擺子，不能與 --moves、--x、--o、--to-move 一起用。
rule-dealing = 正在尋找平衡開局……
rule-no-fair-opening = { $description }沒有平衡開局可用：對這麼大的棋盤來說，連線太短了。請去掉 --opening。
rule-no-opening-found = 沒有找到平衡開局，本局從頭下起。

## Two people: their names, and a game by message

menu-friend = 和朋友下
key-options-for-two = 選項
menu-by-message = 傳訊息對戰
menu-own-name = 你的名字
menu-friends-name = 朋友的名字
about-friend = 最後一項是和朋友下，可以同機，也可以連線。
about-by-message = 下一手，按 c，把那一行傳給朋友。朋友貼上之後接著下。
about-name = 按 Enter 後輸入名字，最多 { $count } 格，一個漢字佔兩格。名字會儲存。
key-keep-name = 確定
game-name-to-move = 換 { $name } 下（{ $mark }）。
message-send-it = 按 c，把那一行傳給朋友，再把回覆貼到這裡。
message-send-the-result = 按 c 可把結果傳給朋友。
message-new-game = 這是傳訊息的對局。下完你的一手，再複製棋譜傳回去。
message-adds = 訊息裡新下了 { $moves }。
message-taken = 對局已依訊息更新。
message-nothing-new = 這則訊息裡沒有新的著法。
message-in-place-of-link = 這局棋改為傳訊息下，不再連線，也不再計時。
message-differs = 這則訊息和你儲存的對局不同，已另開一局。兩局都在對局紀錄裡。
message-finished-elsewhere = 這局棋是在別處下完的，這裡不計成績。
message-friends-turn = 現在輪到朋友。請貼上對方傳來的那一行。
message-draw-question = 朋友已經同意和棋了嗎？

## Resigning, and offering a draw

menu-resign = 認輸
menu-offer-a-draw = 提和
key-draw = 求和
answer-to-nothing = 現在沒有需要回答的請求。
answer-play-on = 繼續下
answer-accept-the-draw = 同意和棋
resign-question = 要認輸嗎？
resign-question-of-two = { $player } 要認輸嗎？
draw-question = 要向電腦提和嗎？
draw-offered = { $player } 提和。{ $other } 同意嗎？
draw-declined = 對方不同意和棋。

## A friend on another machine

game-friend = 朋友
menu-host = 邀請朋友連線
menu-join = 加入朋友的對局
about-host = 和同一網路或 VPN 裡的朋友下這種棋。不需要伺服器，也不需要帳號。
about-join = 貼上或輸入朋友螢幕上的邀請。
about-continue-remotely = 重新連接 { $player }，接著下。
about-send-the-result = 重新連接 { $player }，對方可能還沒有收到對局的結果。
menu-rematch = 再來一局
menu-ask-for-a-takeback = 請求悔棋
menu-copy-invitation = 複製邀請
key-host = 邀請
key-join = 加入
key-try-again = 重試
key-rematch = 再來一局
key-main-menu = 主選單
key-copy-invitation = 複製邀請
key-accept = 同意
key-decline = 拒絕

link-send-this = 把邀請傳給朋友。朋友可以直接執行它，也可以貼到選單裡。
link-same-invitation = 朋友選擇繼續對局，或者用同一份邀請，就可以回來。
link-host-must-continue = 要接著下這局棋，朋友須選擇繼續對局，而不是重新邀請。
link-for-this-network = 這一份給同一網路或 VPN 裡的朋友。
link-for-this-machine = 這一份給同一台機器上的朋友，或者用 ssh -L 通道的朋友。
link-about-reach = 中間沒有伺服器，所以加入方的機器必須連得到邀請方：家裡或辦公室的網路、VPN、同一台機器、ssh -L 通道都可以。連不上時，可以改用傳訊息對戰，它不需要網路。
link-only-for-the-result = 這局棋已經結束，但朋友可能還沒有收到結果。回到選單就不再嘗試傳送。
link-invitation-copied = 已複製。如果終端機不允許複製，請按住 Shift 選取。
link-own-invitation = 這是你自己的邀請，請讓朋友貼上。
link-leave-first = 要接受別的邀請，請先回到主選單。
link-not-an-invitation = 這不是邀請。邀請的格式是 主機:連接埠/密語，顯示在邀請方的螢幕上。
link-bad-code = 邀請裡的密語不完整或有錯。密語有 { $count } 個字母，只用 { $letters }。
link-waiting = 正在等朋友……
link-calling = 正在連接 { $address }……
link-connected = 已連接。

link-port-in-use = 這個連接埠已被別的程式佔用。
link-not-our-address = 這台機器沒有這個位址。
link-cannot-listen = 系統不允許本程式監聽這個連接埠。
link-unknown-host = 找不到叫這個名字的機器。
link-refused = 這個位址上沒有人在等待加入。
link-unreachable = 這個位址沒有回應，可能被防火牆擋住了。
link-not-accepted = 這個位址有回應，但不接受這個密語。請核對一下，每次新的邀請密語都不同。
link-taken = 已經有人用這份邀請在下棋了。
link-lost = 連線中斷了。
link-left = 朋友已離開。
link-none-to = 沒有連上 { $player }。
link-calling-again = 正在重新連接……
link-waiting-for-return = 正在等朋友回來……
link-continue-calls-again = 對局已儲存，選擇繼續對局可以重試。
link-clocks-stopped = 計時已暫停。
link-result-not-confirmed = 朋友可能還沒有收到結果。
link-friends-fault = 朋友的程式{ $cause }，所以連線已中斷。
link-own-fault = 朋友的程式中斷了連線，理由是本程式{ $cause }。
fault-too-long = 送出的訊息太長
fault-unreadable = 送出的訊息無法理解
fault-other-version = 的版本和另一方不相容
fault-other-game = 儲存的對局和另一方不同
fault-illegal-move = 下了不合規則的一手
fault-out-of-turn = 記錄裡有另一方沒有下過或沒有儲存的著法
fault-not-agreed = 做了沒有得到同意的事
fault-gained-time = 給自己加了時間

link-friend-plays = { $player } 下了 { $played }。
link-waiting-for = 正在等 { $player }……
link-your-move = 輪到你（{ $mark }）。
link-your-mark = 你是 { $mark }。
swap2-friend-is-placing = { $player } 正在擺子……
swap2-friend-is-choosing = { $player } 正在選擇黑白……
link-not-your-turn = 現在輪到朋友。
link-is-needed = 要等朋友連上之後才可以。
link-coach-is-off = 和朋友的這局棋下完之前，不能用提示、分析和覆盤。
link-rematch-must-wait = 這局棋下完之後才能再來一局。
link-game-is-over = 這局棋已經結束，結果不能更改。
link-offers-a-draw = { $player } 提和。
link-asks-for-a-takeback = { $player } 請求悔棋。
link-offers-a-rematch = { $player } 想交換先後，再來一局。
answer-allow-it = 同意悔棋
answer-refuse-the-draw = 拒絕和棋
answer-refuse-the-takeback = 拒絕悔棋
answer-not-now = 不下了
link-draw-offered = 你已提和。
link-takeback-asked = 你已請求悔棋。
link-rematch-offered = 你已邀請再來一局。
link-resigning = 朋友的程式收到之後，認輸即生效。
link-taken-back = 已悔棋。
link-takeback-declined = 對方不同意悔棋。
link-rematch-declined = 對方不想再下了。

## The clock

menu-clock = 計時
clock-about-none = 不計時。如果計時，超時的一方判負。
clock-about-time = 每方 { $time }。
clock-about-increment = 每手加 { $seconds } 秒。
clock-about-flag = 超時判負。
clock-time-left = 剩餘時間：{ $times }。
about-play-with-clock = 計時：{ $control }。

## Swap2

swap2-title = Swap2 開局
swap2-about = 比賽用的開局：一方先擺三子，由另一方選擇黑白。
swap2-about-starter = 誰來擺最初的三子。
swap2-about-three = 開局方依序擺 { $x }、{ $o }、{ $x } 三子。對方隨後可以任選一方，所以要擺成均勢。
swap2-about-first-choice = 選看起來更好的一方。拿不準的話，可以再擺兩子，改由開局方來選。
swap2-about-two = 再依序擺 { $o }、{ $x } 兩子。開局方隨後可以任選一方，所以要保持均勢。
swap2-about-last-choice = 對方又擺了兩子，現在由開局方來選。選看起來更好的一方。
swap2-place = 擺第 { $number } 子（{ $mark }），共 { $count } 子。
swap2-choose = 請選擇一方。下一手輪到 { $o }。
swap2-task-of = { $player }：{ $task }
swap2-take = 選 { $mark }
swap2-place-two = 再擺兩子
swap2-computer-is-placing = 電腦正在擺子……
swap2-computer-is-choosing = 電腦正在選擇黑白……
swap2-computer-places = 電腦擺了 { $moves }。
swap2-your-colour = 你是 { $mark }，電腦是 { $other }。
swap2-colours-of-two = { $black } 是 { $x }，{ $white } 是 { $o }。
swap2-not-yet = 請先選定黑白。
swap2-needs-five = Swap2 只用於邊長大於六的五子棋，而這是{ $description }。請試試 --board 15。

## Passes, and endings that the board does not show

ending-resigned = { $loser } 認輸。
ending-out-of-time = { $loser } 超時。
ending-forfeited = { $loser } 被判負。
ending-lost-by = { $loser } 第 { $number } 手違規判負：{ $cause }
ending-agreed = 雙方同意和棋。
ending-recorded = 這是棋譜記的結果。
ending-passed = { $mark } 停一手。
ending-second-pass-draws = 對方也停一手就是和棋。
ending-drawn-by-passes = 雙方連續停一手，和棋。

## Why a move or a value was not accepted

refused-unreadable = 看不懂「{ $typed }」。請輸入座標（例如 b2），或橫列與直欄的號碼。
refused-not-a-cell = 「{ $typed }」不是 b2 這類座標。
refused-zero = 橫列與直欄都從 1 算起。
refused-off-board = { $typed } 在棋盤外，範圍是 a1 到 { $last }。
refused-taken = { $cell } 已經有棋子了。
refused-game-over = 這局已經結束了。
refused-in-move = 第 { $number } 手：{ $cause }
refused-line-too-long = 這一行超過 4 KiB，已略過。
refused-no-pasted-moves = 貼上的內容不是 b2 a1 c3 這樣的著法。
refused-not-pasted = 無法貼上，{ $cause }
refused-argument = { $flag } 不能是「{ $given }」。可用的值：{ $allowed }。
refused-boards = 寬x高 或 N，每邊 3 到 20
refused-any-runs = 3 到 8 的整數
refused-runs = 在 { $size } 棋盤上為 3 到 { $longest }
refused-times = 大於 0 且不超過 86400 的秒數，例如 0.5
refused-clocks = 每方的分鐘數（大於 0 且不超過 1440）加每手的秒數（不超過 3600），例如 5+3
refused-names = 最多 24 格的名字，一個漢字佔兩格
refused-addresses = 主機:連接埠，如 127.0.0.1:13335，連接埠為 0 表示任選一個空閒的
refused-seeds = 0 到 18446744073709551615 的整數
refused-puzzle-lengths = 步數，例如 2
refused-threads = 從 1 起的整數，例如 4
refused-charsets = 編碼名稱，如 gbk、big5、shift_jis
refused-no-passing = 只有經典玩法的棋譜和研究棋盤可以停一手。
refused-set-up-needs-classic = 只有經典玩法可以從擺好的局面開始。
refused-both-marks = { $cell } 同時擺了 { $x } 和 { $o }。
refused-already-won = 擺好的局面裡 { $mark } 已經贏了。

## Keys: their names, the footer's short words for them, and the help's sentences

key-arrows = 方向鍵
key-space = 空白鍵
key-click = 點一下
key-left-right = 左 右
key-up-down = 上 下
key-go = 移動
key-place = 下子
key-choose = 選擇
key-change = 變更
key-options = 棋盤、規則等
key-confirm = 確定
key-scroll = 捲動
key-turn = 翻頁
key-scroll-or-turn = 捲動或翻頁
key-step = 逐手檢視
key-undo = 悔棋
key-redo = 還原
key-new = 新局
key-hint = 提示
key-review = 覆盤
key-retry = 重下這一手
key-to-the-lesson = 跳到關鍵的一手
key-why = 後果
key-better = 改進
key-deeper = 更早
key-skip-forced = 跳過必應的棋
key-harder = 升級
key-next-game = 換個玩法
key-copy = 複製
key-scores = 戰績
key-again = 再玩一局
key-help = 說明
key-menu = 選單
key-back = 返回
key-cancel = 取消
key-quit = 離開
key-carry-on = 接著下
key-from-here = 從這裡接著下
key-about-arrows = 移動游標
key-about-place = 下子；結束後再玩一局
key-about-click = 下子，或按下按鈕
key-about-numbers = 顯示或隱藏手數
key-about-digits = 選擇標有該數字的格子
key-about-type = 輸入座標，例如 b2
key-about-undo = 悔棋
key-about-redo = 取消悔棋
key-about-hint = 提示：最佳的一手與理由
key-about-evaluate = 顯示每種下法的勝敗
key-about-review = 覆盤：看看哪一手下錯了
key-about-punishment = 逐手示範失誤的後果
key-about-better = 示範更好的下法，或更頑強的防守
key-about-deeper = 跳到更早的那一手敗著
key-about-new = 新對局或新題目（本局會儲存）
key-about-harder = 更難：獲勝後挑戰下一級，或換更長的題
key-about-easier = 更容易：換更短的題
key-about-copy = 把棋譜複製成一行傳給朋友，或複製每日一題的成績
key-about-play-on = 從研究棋盤的局面接著下
key-about-help = 查看說明
key-about-back = 列出所有操作，或返回
key-about-quit = 離開；對局會自動儲存
key-about-suspend = 暫停程式（限 Unix）
key-about-repaint = 重繪畫面

## What each sign on the board means, for the help

sign-cursor = 游標
sign-last-move = 最後一手
sign-winning-line = 獲勝連線
sign-advised = 建議的下法
sign-reason = 關鍵點
sign-underlined = 有底線的是關鍵的棋子
sign-values = 下在該格的勝、和、敗
sign-guesses = 大概最好的幾手
sign-numbers = 下子順序
sign-lesson = 圖中有失誤的一手
sign-stone-x = 黑方，和 X 一樣先下
sign-stone-o = 白方
sign-star-point = 星位，僅供定位
sign-held = 拿起的棋子
sign-reachable = 可以移到這裡
sign-fading = 下一個消失的棋子
sign-in-play = 目前要下的小棋盤
sign-sent-to = 對手會被送到這裡

## The list of saved games, and stepping through one

history-empty = 還沒有任何對局。
history-column-result = 結果
history-column-game = 玩法
history-column-opponent = 對手
history-column-moves = 手數
history-column-age = 時間
history-unfinished = 未下完
history-won = 勝
history-drawn = 和
history-lost = 敗
history-just-now = 剛才
history-minutes-ago = { $minutes } 分鐘前
history-hours-ago = { $hours } 小時前
history-days-ago = { $days } 天前
history-open = 檢視
history-delete = 刪除
history-keep = 保留
history-ask-delete = 要永久刪除這一局嗎？
history-position = 第 { $shown } 手，共 { $all } 手。

## The table of scores

scores-empty = 尚無已結束的對局。
scores-some = 戰績：共 { $all } 行，顯示 { $shown } 行
scores-column-game = 玩法
scores-column-opponent = 對手
scores-column-won = 勝
scores-column-drawn = 和
scores-column-lost = 敗
scores-column-streak = 連勝
scores-column-assisted = 借力
scores-highest-beaten = 不借力擊敗過的最高等級
scores-note = 借力：用過悔棋、提示，或從擺好的盤面開始的對局。
scores-note-on-humans = 雙人對戰的勝敗以前一個名字計算，沒有名字則以玩家一計算。

## What the coach says, and what a move does

value-win = 勝
value-draw = 和
value-loss = 敗
value-unknown = 未知
coach-thinking = 思考中……
coach-or = { $moves } 或 { $last }
coach-or-others = { $moves } 或別處
coach-plays = { $mark } 下 { $played }。
coach-can-force-a-win = { $mark } 有必勝的下法。
coach-line = 參考變化：{ $moves }。
coach-legend = 下在該格的結果：
coach-legend-of-guesses = A、B、C 大概是最好的幾手。
shape-name =
    { $shape ->
        [open-three] 活三
        [four] 衝四
        [double-three] 雙三
        [four-three] 四三
        [double-four] 雙四
       *[open-four] 活四
    }

idea-wins = 這一手獲勝。
idea-fork = 形成雙殺：下一手下 { $moves } 都能贏。
idea-fork-by-shape = 形成{ shape-name }，這是雙殺：下一手下 { $moves } 就贏。
idea-forces-foul = 這是衝四抓禁手：{ $cell } 是禁手點，{ $x } 不能擋。
idea-awaits-fading-mark = 瞄準 { $cell }：那裡的 { $mark } 即將消失，而 { $mark } 不能下在那裡。
idea-unstoppable = 下一手下 { $played } 就贏，{ $mark } 已防不住。
idea-no-safe-move = 現在 { $mark } 不管怎麼下，{ $winner } 下一手都能贏。
idea-threat = 威脅是：下一手下 { $moves } 就贏。
idea-threat-by-shape = 形成{ shape-name }，下一手下 { $moves } 就贏。
idea-open-three = 形成活三，下一手就能成活四。
idea-double-three = 形成雙三，這是雙殺：兩條線都能成活四。
idea-prepares-fork = 準備下 { $played } 形成雙殺。
idea-prepares-shape = 準備在 { $played } 形成{ shape-name }。
idea-prepares-trap = 準備從 { $played } 起兩步獲勝。
idea-no-lasting-move = 現在 { $mark } 不管怎麼下，{ $winner } 兩步之內都能贏。
idea-restricts = { $mark } 只剩 { $moves } 可下，別的下法很快就會輸。
idea-builds =
    { $count ->
        [1] 發展一條線。
        [2] 同時發展兩條線。
        [3] 同時發展三條線。
       *[4] 同時發展四條線。
    }

idea-lies-on =
    { $count ->
        [1] 有一條還能連成的線經過這裡。
        [2] 有兩條還能連成的線經過這裡。
        [3] 有三條還能連成的線經過這裡。
       *[4] 有四條還能連成的線經過這裡。
    }

idea-blocks = 擋住 { $mark } 快要連成的線。
idea-blocks-shape = 擋住 { $mark } 的{ shape-name }。
idea-stops-fork = 防止 { $mark } 下 { $moves } 形成雙殺。
idea-stops-trap = 防止 { $mark } 從 { $reply } 起兩步獲勝。
idea-stops-one = 擋住 { $mark } 的一個威脅，但沒有全擋住。
idea-puts-off = { $mark } 的 { $reply } 只是被延後，並沒有被防住。
idea-only-safe-move = 別的下法很快就會輸。
idea-prevents = 搶佔 { $mark } 的{ shape-name }點。
idea-obstructs = 擋在 { $mark } 的線上。
idea-also-obstructs = 同時擋在 { $mark } 的線上。
idea-sends-to = 把 { $mark } 送到{ board-name }的小棋盤。
idea-gives-free-choice = 讓 { $mark } 任選小棋盤。
idea-safe = 這樣 { $mark } 無法很快獲勝。
idea-leaves-win = 現在 { $mark } 下 { $reply } 就贏。
idea-leaves-foul = { $cell } 是禁手點，{ $x } 不能擋，{ $o } 下在那裡就贏。
idea-leaves-trap = 現在 { $mark } 從 { $reply } 起兩步就贏。
idea-look-at = 請看 { $cells } 上的棋子。
hint-wins-now = 下 { $played } 就贏了。
hint-play = 下 { $played }。
hint-try = 試試 { $played }。
hint-centre = 佔中心 { $played }。
hint-corner = 佔角 { $played }。
hint-hopeless = 不管怎麼下，{ $mark } 下一手都能贏。不妨試試 { $played }。
hint-toughest = { $mark } 有必勝的下法，{ $played } 能撐得最久。
hint-looks-toughest = { $mark } 有必勝的下法，{ $played } 大概能撐得最久。

## A review

coach-no-moves = 沒有可以覆盤的棋步。
coach-how-to-review = 請先下一局，或指定 --moves 或檔案。
coach-reviewing = 正在細算：{ $percent }%
coach-column-move = 手數
coach-column-standing = 形勢
coach-can-win = { $mark } 必勝
coach-about-move = 第 { $number } 手：{ $words }
verdict-missed-win = 錯失勝機
verdict-missed-block = 漏擋
verdict-missed-threat = 漏看威脅
verdict-mistake = 失誤
verdict-turning-point = 轉捩點
verdict-missed-chance = 錯失機會
verdict-doubtful = 疑問手
verdict-too-late = 讓對手必勝
note-had-a-row = { $mark } 已經連成{ count-in-words }子。
count-in-words =
    { $count ->
        [2] 兩
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
       *[other] {" "}{ $count }{" "}
    }

note-had-a-threat = { $mark } 只差一手就連成一線。
note-had-an-open-three = { $mark } 已有活三，再下 { $reply } 就成活四。
note-let-win = 下 { $played } 之後，{ $mark } 下 { $reply } 就贏。
note-unblocked = { $played } 挪開了擋住 { $mark } 的棋子，{ $mark } 走 { $reply } 就贏。
note-sent-to-win = { $played } 把 { $mark } 送到{ board-name }的小棋盤，那裡下 { $reply } 就贏下整局。
note-freed-to-win = { $played } 讓 { $mark } 任選小棋盤，下 { $reply } 就贏下整局。
note-let-fork = 下 { $played } 之後，{ $mark } 下 { $reply } 就形成雙殺：同時有兩個威脅。
note-let-play = 下 { $played } 之後，{ $mark } 可以下 { $reply }。
note-would-block = 能擋住的下法：{ $moves }。
note-would-stop = 能防住的下法：{ $moves }。
note-would-prevent = 能避免的下法：{ $moves }。
note-most-would-prevent = 別的下法大多都能避免。
note-lost-even-so = 不過即使如此，{ $mark } 仍有必勝的下法。
note-lost-earlier = 這局棋早在第 { $number } 手 { $played } 就輸了。
note-slipped-earlier = 大概早在第 { $number } 手 { $played } 就落入下風了。
note-loses-to = 下 { $played } 之後，{ $mark } 有必勝的下法，先下 { $reply }。
note-loses-to-fours = 下 { $played } 之後，{ $mark } 能從 { $reply } 起連續衝四獲勝。
note-leads-to-fork = 之後下 { $played } 形成雙殺。
note-leads-to-shape = 之後在 { $played } 形成{ shape-name }。
note-leads-to-foul = 最後 { $x } 只能擋在 { $cell }，而那裡是禁手。
note-leads-to-fading-mark = 最後 { $cell } 的棋子消失，讓出一條線。
note-gave-up-win = { $played } 錯失勝局：{ $mark } 下 { $reply } 就能守和。
note-doubtful = { $played } 大概是一步壞棋。
note-can-answer = { $mark } 可以應 { $reply }。
note-would-keep-draw = 安全的下法是：{ $moves }。
note-probably-better = { $played } 大概更好。
note-nothing-better = 沒有找到更好的一手。
note-holds-out-longer = 改下 { $played } 能撐得更久。
note-ends-in-a-draw = 對局以和棋結束。
note-drawn = 雙方都沒有必勝的下法。
note-level = 雙方看起來差不多。
note-missed-win = { $mark } 當時下 { $moves } 就直接獲勝。
note-would-keep-win = { $mark } 原本有必勝的下法：{ $moves }。
note-missed-chance = 下 { $played } 之後，就找不到 { $mark } 的必勝下法了。
note-slipped = { $mark } 大概是從 { $played } 開始落入下風的。
note-ahead = { $mark } 大概佔優勢。
summary-first-lesson = 第 { $number } 手，輪到 { $mark }：{ $words }
summary-oversight =
    { $oversight ->
        [missed-win] { $mark } 在第 { $number } 手 { $played } 錯失勝機。
        [missed-block] { $mark } 在第 { $number } 手 { $played } 漏擋了。
       *[missed-threat] { $mark } 在第 { $number } 手 { $played } 漏看了威脅。
    }

summary-lost-at = { $mark } 的敗著是第 { $number } 手 { $played }。
summary-losing-after = 第 { $number } 手 { $played } 之後，{ $mark } 有必勝的下法。
summary-slipped-at = { $mark } 大概是從第 { $number } 手 { $played } 開始落入下風的。
summary-main-lesson = 最值得一看的是 { $mark } 的第 { $number } 手 { $played }。
summary-no-mistake = 雙方都沒有失誤。
summary-you-made-no-mistake = 你沒有失誤。
summary-none-found = 沒有發現失誤。
summary-none-of-yours-found = 沒有發現你的失誤。
line-better = 更好的下法
line-tougher = 更頑強的防守
line-punishment = 失誤的後果
line-is-a-guess = 這只是一種可能的變化。
line-better-is = 更好的下法：{ $moves }。
line-how-it-wins = { $mark } 的贏法：
review-leave = 結束覆盤
review-retry = 重下這一手
review-key-move = 跳到關鍵一手
review-deeper = 更早的失誤
review-ahead = { $mark } 佔優勢

## Trying a move again

retry-find-better = 請找出比 { $played } 更好的一手。
retry-look-for-better = 請找找比 { $played } 更好的一手，但不一定有。
retry-right = 答對了，{ $played }！
retry-not-refuted = { $played } 看起來不錯。
retry-only-draws = { $played } 會錯失勝局。
retry-loses = 下 { $played } 之後，{ $mark } 有必勝的下法。
retry-still-lost = 不過 { $mark } 仍有必勝的下法。
retry-loses-another-way = { $played } 防住了這一手，但 { $mark } 另有必勝的下法。
retry-misses-the-win = { $played } 不能立即獲勝，但有一手可以。
retry-puts-off = { $played } 只是拖延，威脅還在。
retry-not-that = 不是 { $played }。
retry-again = 再試一次。

## The help's pages on a review and on shapes

help-shapes = 棋形
help-basics = 怎麼下
help-more-keys = 更多按鍵
help-signs = 棋盤上的記號
help-turn-for-more = 會這些就夠了。按右方向鍵看更多。
help-review = 覆盤先講你當時就能看到的：錯失的勝機、漏擋的棋、漏看的威脅。同時繼續細算，找出是從哪一手落入下風的。「必勝」是指只要自己不出錯，對手怎麼下都會輸；「大概」只是估計。
help-review-step = 後退或前進一手
help-review-jump = 上一個或下一個失誤；按 p 或 b 之後，跳過必應的棋
help-review-enter = 重下這一手，或跳到關鍵一手
help-about-shapes = ◆ 是形成該棋形的一手。除雙殺外，都是五子棋的棋形。
shape-fork = 雙殺
shape-fork-meaning = 同時有兩個威脅，對手只能擋住一個。
shape-meaning =
    { $shape ->
        [open-three] 不馬上擋住，就會變成活四。
        [four] 再下一子就連成五子，必須擋。
        [double-three] 兩個活三，也叫三三。有禁手時 { $x } 不能下。
        [four-three] 對手得先擋衝四，就來不及擋活三。
        [double-four] 兩個四，也叫四四。有禁手時 { $x } 不能下。
       *[open-four] 兩端都能連成五子，已經擋不住。
    }

## The solver

coach-solved = 換 { $mark } 下。雙方都不失誤時：{ $value }。
coach-best-move = 最佳下法之一是 { $played }。
coach-looks-strongest = { $played } 大概是最好的一手。
coach-chances = { $mark } 的勝算約 { $percent }%。
coach-solving = 求解中：{ $seconds } 秒，{ $nodes } 個節點。按 Ctrl-C 停止。

## The analysis board

analysis-title = 研究
key-analyze = 研究
key-about-analyze = 開啟研究棋盤
analysis-wins-within = { $count } 步內勝
analysis-loses-within = { $count } 步內敗
analysis-branch = 從第 { $number } 手起與實戰不同。
analysis-play-on = 從這裡對弈
analysis-choose-opponent = 請選擇對手，你執輪到的一方。
analysis-how-to-analyze = 可輸入任何一方的著法，或 undo、redo，輸入 help 可查看更多。輸入難度（如 hard）可從這裡對弈，再輸入「研究」則返回。
history-study = 研究
study-branch = 從第 { $number } 手起與主線不同。
study-depth = 深度 { $depth }
study-paused = 已暫停
study-proven-draw = 已證明是和棋
study-no-other-branch = 盤上的著法都沒有別的分支。
study-made-main = 這一路是主線。
study-made-first-branch = 實戰的著法始終是主線，這一路現在是那裡的第一個分支。
study-games-own-move = 這是實戰的著法，不能刪除。
study-nothing-to-delete = 請先走到要刪除的那一手。
study-confirm-deletion = 其中有註解或分支。再刪除一次即可確認。
study-deleted = 已刪除 { $count } 手。
study-restored = 已找回 { $count } 手。
study-nothing-to-restore = 沒有刪除過著法。
study-no-line-yet = 引擎在這裡還沒有給出變化，可能已暫停。
study-too-large = 放不下了：寫成 SGF 會超過 1 MiB。請先刪除一個分支。
study-no-moves = 還沒有著法。
study-is-new = 這是一份新的研究。原來的內容在對局記錄裡。
study-only-in-classic = 只有經典玩法和五子棋可以這樣做。
study-comment-prompt = 註解：
study-setting-up = 正在擺局面。
study-how-to-set-up = 按 Enter 或點擊一格，依次放 { $x }、放 { $o }、清空。
study-set-up-starts-another = 一旦改動，就從這個局面另開一份研究。
fours-searching = 正在找連續衝四的勝法……
fours-found = { $mark } 連續衝四，最快 { $count } 步勝。
fours-line = 著法：{ $moves }。
fours-none = { $mark } 沒有連續衝四的勝法。
fours-out-of-time = 連續衝四的搜尋還沒有結果就停止了。
key-all-actions = 更多
key-branch = 分支
key-step-on = 前進
key-step-back = 後退
key-make-main = 設為主線
key-delete = 刪除
key-restore = 找回
key-set-up = 擺局面
key-fours = 衝四
key-keep-line = 照此落子
key-who-moves = 換先手
key-clear-all = 全部清空
key-done = 完成
menu-go-to-start = 回到開頭
menu-go-to-end = 走到最後
menu-next-branch = 下一個分支
menu-make-main = 設為主線
menu-delete-from-here = 從這一手起刪除
menu-restore = 找回刪除的著法
menu-comment = 寫註解
study-comment = 註解
menu-read-comment = 看完整的註解
menu-play-out = 擺出引擎的變化
menu-fours = 找連續衝四
menu-pause = 暫停引擎
menu-think-on = 恢復引擎
menu-set-up = 擺局面
menu-play-from-here = 從這裡對弈
key-about-ends = 回到開頭，走到這一路的最後
key-about-branch = 在最近的分岔處換到下一個、上一個分支
key-about-make-main = 把這一路設為主線
key-about-delete = 刪除最後一手和它之後的著法
key-about-restore = 找回刪除的著法
key-about-comment = 給最後一手寫註解，看完整的註解
key-about-play-out = 擺出引擎的變化
key-about-fours = 找最快的連續衝四勝法
key-about-set-up = 擺局面
key-about-change-turn = 擺局面時，更換先走的一方
key-about-list-all = 列出這些操作
help-analysis = 雙方的棋都由你來下。每一路變化都會儲存在對局記錄裡。
help-analysis-step = 後退，前進。點擊棋譜裡的一手可以直接跳過去
help-analysis-pause = 暫停或恢復引擎
sign-branch = 有分支從這裡開始。如果這裡有引擎的記號，就反色顯示
sign-comment = 這一手有註解
sign-estimate = 估計的勝算，不是證明
plain-analysis-words = 棋譜 開頭 最後 分支 主線 刪除 找回 註解 變化 再想 衝四 x o 清空 輪到
plain-takes-text = 文字
plain-takes-cells = 格子
plain-about-tree = 顯示棋譜和分支
plain-about-comment = 給最後一手寫註解。不寫文字則顯示註解，寫 - 則刪除
plain-about-think = 讓引擎多想一倍的時間
plain-about-put = 在這些格子上擺這一方的棋子
plain-about-clear = 清空這些格子，不寫則清空整個棋盤
plain-about-turn = 指定輪到哪一方
plain-branches = 這裡試過：{ $moves }。
plain-how-to-keep-fours = 輸入 line 可照此落子。

## Puzzles, and other ways on for a player who has mastered 3×3

puzzle-menu-title = 解題
puzzle-title = 解題
puzzle-new = 新題目
puzzle-today = 每日一題
puzzle-of-the-day = 每日一題 第 { $number } 題
puzzle-from-games = 我的錯題
puzzle-about-puzzles = 找出必勝的下法。每一題都是當場產生並證明的。
puzzle-about-new = 按下面選的玩法出題，難度跟著你的等級分走。
puzzle-about-today = 第 { $number } 題，今天所有人都一樣。週一最容易，週日最難。
puzzle-today-is-done = 第 { $number } 題已經解出，明天再來。
puzzle-about-from-games = 對局中錯過的勝機會變成題目，直到你解對為止。
puzzle-solved-count = 解出 { $count } 題
puzzle-rating = 本玩法等級分 { $rating }
puzzle-streak = 連對 { $count } 題
puzzle-days-in-a-row = 連續 { $days } 天
puzzle-days-briefly = 連續 { $days } 天
puzzle-totals = 做過 { $tried } 題，解出 { $solved } 題（一次 { $first }，兩次 { $second }，多次或靠提示 { $helped }）。
puzzle-column-tried = 做過
puzzle-column-solved = 解出
puzzle-column-first-try = 一次解出
puzzle-column-second-try = 第二次解出
puzzle-column-rating = 等級分
puzzle-searching = 正在出題……
puzzle-not-found = 找不到這樣的題目。這種棋盤可能沒有，請換棋盤或減少步數。
puzzle-no-missed-wins = 在已下完的對局裡，沒有再找到錯過的勝機。
puzzle-none-easier = 這種玩法沒有更容易的題了。
puzzle-none-harder = 這種玩法沒有更難的題了。
puzzle-lengths = 在這種玩法（{ $description }）裡為 1 到 { $longest }
puzzle-task = { $mark } 先，{ $count } 步獲勝。
puzzle-right = 答對了！
puzzle-slower = { $tried } 也能贏，但不是最快的。再試一次。
puzzle-ends-in-a-draw = { $tried } 只能和棋，再試一次。
puzzle-loses-to = { $tried } 會輸：{ $mark } 應 { $reply }。再試一次。
puzzle-draws-after = { $tried } 只能和棋：{ $mark } 應 { $reply }。再試一次。
puzzle-too-slow-after = { $tried } 無法在規定步數內獲勝：{ $mark } 應 { $reply }。再試一次。
puzzle-solved = 解對了！
puzzle-solved-at-once = 一次就解出來了。
puzzle-solved-with-a-hint = 靠著提示解出來了。
puzzle-solved-on-try = 試了 { $count } 次才解出來。
puzzle-theme =
    { $theme ->
        [fours] 主題：連續衝四。
        [foul] 主題：抓禁手。
       *[threats] 主題：連續進攻。
    }

puzzle-press-c = 按 c 複製成績。
puzzle-press-c-for-the-first = 成績以第一次為準，按 c 複製。
puzzle-share = 井字遊戲每日一題第 { $number } 題，{ $count } 步獲勝。
puzzle-share-run = 已連續 { $days } 天。

## The first hint in a puzzle

clue-win = 找一手能直接連成一線的棋。
clue-block = 對手下一手就要贏了，先擋住。
clue-defend = 對手兩步就能贏，先防住。
clue-foul = 找一手衝四，讓 { $x } 因為禁手而不能擋。
clue-shape = 找一手{ shape-name }。
clue-fork = 找一手雙殺：同時造成兩個威脅。
clue-threat = 找一手棋，威脅下一手獲勝。
clue-fading-mark = 和對手即將消失的棋子排成一線。
clue-prepares-shape = 找一手棋，準備下一手形成{ shape-name }。
clue-prepares-fork = 找一手棋，準備下一手形成雙殺。
clue-prepares-trap = 找一手棋，準備之後兩步獲勝。
clue-waiting = 找一手棋，讓對手怎麼應都會輸。
clue-restricts = 找一手棋，讓對手只剩少數安全的應手。
clue-small-board = 找一手能贏下小棋盤的棋。
clue-sending = 想一想這一手會把對手送到哪裡。
clue-builds =
    { $count ->
        [1] 找一手能發展一條線的棋。
       *[other] 找一手能同時發展幾條線的棋。
    }

clue-apart = 找一手暫時沒有威脅的棋。
puzzle-next = 下一題
puzzle-easier = 更容易
puzzle-harder = 更難
puzzle-an-easier-one = 換一道容易的
puzzle-a-harder-one = 換一道更難的
puzzle-copy-result = 複製成績
puzzle-press-again = 再按一次 Enter 下在 { $played }，或先移動游標。
puzzle-try-again = 再試一次
puzzle-back-to-puzzle = 返回題目
puzzle-how-to-solve = 請輸入下法，或 hint（提示）、board（棋盤）、new（下一題）、easier（更容易）、harder（更難）、menu（選單）、quit（離開）。
puzzle-after-a-puzzle = 輸入 new 做下一題，也可以輸入 easier、harder、analyze、menu 或 quit。

## Line mode

plain-exit = 離開
plain-choose = 請選擇：
plain-wrong-choice = 沒有「{ $typed }」這個選項，請輸入 { $choices }。
plain-goodbye = 再見。
plain-how-to-move = 請輸入座標（例如 b2）或橫列與直欄（例如 2 2）；輸入 help 看說明。
plain-your-move = 換你下（{ $mark }）：
plain-mark-to-move = 換 { $mark } 下：
plain-holds = { $mark } 的棋子：{ $cells }。
plain-holds-nothing = { $mark } 還沒有棋子。
plain-winning-line = 獲勝連線：{ $cells }。
plain-introduction = { $description }。X：{ $x }；O：{ $o }。
plain-next-game = { $description }，對手：{ $opponent }。啟動時加上 --game、--board 或 --opponent 可以更換。
plain-after-a-game = 輸入 review 可覆盤，輸入 undo 可悔棋。
plain-about-board = 顯示棋盤並列出雙方的棋子
plain-grid = 棋盤圖
plain-about-grid = 不再畫出棋盤，或恢復畫出
plain-grid-is-off = 不再畫出棋盤。輸入「棋盤」可列出雙方的棋子。
plain-grid-is-on = 每一手之後都會畫出棋盤。
plain-about-copy = 把棋譜顯示成一行，便於複製
plain-about-draw = 提和，或同意對方的提和
plain-about-resign = 認輸，結束本局
plain-how-to-accept = 輸入 draw 表示同意，否則對局繼續。
plain-name-to-move = 換 { $name } 下（{ $mark }）：
plain-send-this = 把下面這一行傳給朋友：
plain-send-the-result = 如果朋友還不知道結果，請把下面這一行傳過去：
plain-friends-line = 貼上回覆：
plain-lobby-prompt = 不想等了可以輸入 menu 或 quit：
plain-no-link = 連線已中斷。要離開請輸入 menu 或 quit：
plain-invitation = 邀請：
plain-how-to-answer = 輸入 accept 表示同意，decline 表示拒絕。下一手棋也算拒絕。
plain-how-to-accept-a-rematch = 輸入 accept 表示同意，decline 表示拒絕。
plain-after-a-remote-game = 輸入 review 可覆盤。
plain-host-or-join = 要和另一台機器上的朋友下，請輸入 host 或 join。
plain-about-host = 邀請另一台機器上的朋友
plain-about-join = 接受朋友的邀請
plain-about-accept = 同意朋友的請求
plain-about-decline = 拒絕朋友的請求
plain-swap2-introduction = { $description }，Swap2 開局。開局方：{ $opener }。另一方：{ $other }。
plain-stone-of = { $mark } 擺在：
plain-type-a-colour = 輸入 black 選 X，輸入 white 選 O。
plain-or-type-two = 也可以輸入 two，再擺兩子。
plain-words-for-black = 黑 黑方 黑棋 持黑
plain-words-for-white = 白 白方 白棋 持白
plain-words-for-two = 兩子 再擺兩子
plain-no-other-level = 獲勝後可用 harder 挑戰下一級。解題時可用 easier 或 harder 換一題。
plain-nothing-to-copy = 還沒有可以複製的著法。

## Errors with files. A message that starts in lower case is the $cause in another

file-not-saved = 無法儲存對局：{ $cause }
file-unsaved-games = 這些對局未能儲存。請留好每一行，貼到選單裡，或存成檔案後用 tictactoe analyze 開啟：
file-not-deleted = 無法刪除對局：{ $cause }
file-skipped = 已略過 { $file }：{ $cause }
file-no-home = 沒有家目錄。
file-disk-full = 磁碟已滿。
file-over-limit = 已達配額或檔案大小上限。
file-no-permission = 唯讀或沒有權限。
file-in-use = 別的程式正在使用。
file-not-found = 找不到檔案或資料夾。
file-unusable = 檔案或資料夾無法使用。
file-too-large = 檔案超過 { $mebibytes } MiB。
file-not-text = 這不是 { $charset } 文字。
file-newer = 檔案來自較新的版本。
file-malformed = 第 { $line } 行不完整或已損毀。
file-bad-field = 「{ $field }」的值無效。
file-at-line = 第 { $line } 行：{ $cause }
file-not-a-move = 「{ $typed }」不是 8,8,1500 這類著法。
file-bad-board = 棋盤每邊須為 3 到 20，且容得下連線數。

## Reading and writing other programs' records

record-assumed-board = 棋譜未註明大小，以 15×15 處理。
record-assumed-rule = 棋譜未註明規則，以無禁手處理。
record-rule-by-flag = 可用 --rule 另行指定。
record-rule-by-menu = 如需其他規則，請先在選單裡選好再貼上。
record-rule-by-result = 棋譜未註明規則，而結果與無禁手不符，以 { $rule } 處理。
record-opening-rule = 「{ $name }」是連珠的開局規則，以連珠處理。
record-taken-as-five = 棋譜未標為五子棋（GM[4]），仍以五子棋讀取。
record-first-of-several = 棋譜裡有多局，這是第一局。
record-unread-result = 無法理解棋譜記的結果「{ $result }」。
record-starts-later = 第 { $line } 行擺了棋子，對局從那裡算起，之前的著法當作擺好的棋子。
record-pass-assumed = 第 { $line } 行同一方連走兩手，中間以對方停一手處理。
record-move-in-text = 第 { $line } 行有一段文字的結尾像著法。如果是少了右方括號，那一手就沒有讀到。
record-variations-left-out = 略去了 { $count } 個擺子不同或不合規則的變化，第一個在第 { $line } 行。
record-nearly-full = Piskvork 在只剩 { $free } 個空點時判為和棋。
record-press-v = 按 v 覆盤。
record-name-of = { $mark }：{ $name }

## Why a record cannot be read

record-unknown-rule = 無法辨識「{ $name }」這種規則，請用 --rule 指定。
record-unknown-charset = 無法辨識「{ $name }」這種編碼。
record-text-runs-on = 有一段文字少了右方括號，吞掉了後面的內容。
record-bracketed-moves = 括號裡有著法，著法列表分不清它們是不是實戰。請刪掉，或改用 SGF。
record-renlib = 這是 RenLib 棋庫，請用能開啟它的程式另存為 SGF。
record-other-game = 這不是五子棋（GM[4]）的棋譜。
record-likely-go = 這像是圍棋或其他棋類的棋譜。如果是五子棋，請用 --rule 指定規則。
record-bad-tag = 標籤 { $name } 不能是「{ $value }」。
record-wrong-result = 棋譜記的結果是「{ $recorded }」，依著法卻是「{ $actual }」。
record-try-board = 如果是五子棋，請加上 --board 15。
record-try-rule = 換一種規則就能繼續下，請試試 --rule { $rule }。
record-try-encoding = 可用 --encoding 指定編碼，如 big5。

## Exporting

record-only-five-in-a-row = --to { $format } 只能儲存五子棋，請用 --to moves。
record-no-name-for-rule = --to { $format } 無法註明 { $rule } 規則，請用 --to sgf。
record-only-moves-in-turn = --to { $format } 只能儲存從空棋盤輪流落子的對局，請用 --to sgf。
record-left-out = 未寫入：{ $parts }。
omission-undone-moves = 悔掉的著法
omission-variations = 變化
omission-comments = 註解
omission-details = SGF 的其他屬性
omission-names = 棋手姓名
omission-set-up = 開頭的棋子是擺好的這一點
omission-result = 結果
omission-ending = 結束的方式
record-nothing-to-export = 沒有可匯出的對局。
record-latest-is-unfinished = 最近的一局還沒有下完。若要上一局下完的棋，請在指令後加上它的檔案：{ $file }
record-empty-record = 棋譜裡沒有著法。
history-column-file = 檔案

## --help

help-about = 在終端機玩井字遊戲，也能下最大 20x20 的五子棋。
help-about-menu = 不加對局選項就開啟選單。
help-examples =
    範例：
      tictactoe                                  開啟選單
      tictactoe --opponent best                  挑戰不會失誤的對手
      tictactoe --board 15 --opponent medium     五子棋
      tictactoe --game ultimate                  終極井字
      tictactoe host --board 15                  邀請另一台機器上的朋友
      tictactoe --resume                         繼續上一局
      tictactoe solve --moves b2 --each          先手佔中央，怎麼應才不會輸？
      tictactoe review --moves b2b1a1c3a2a3c2    這一局輸在哪裡？

help-heading-usage = 用法：
help-heading-commands = 指令
help-heading-arguments = 參數
help-heading-options = 選項
help-heading-game = 對局選項
help-heading-display = 顯示

help-command-solve = 求解局面，列出已證明的勝敗與一手最佳下法
help-command-host = 邀請朋友連線，對方的機器須連得到本機。不需要伺服器和帳號
help-command-join = 加入朋友的對局
help-command-review = 覆盤：指出勝敗在哪一手決定，以及原因
help-command-analyze = 開啟研究棋盤：雙方都可以落子，並顯示最好的幾手
help-command-puzzle = 解題：在當場產生並證明的局面裡找出必勝的下法
help-command-export = 把對局寫成著法列表、SGF 或 .psq
help-command-history = 列出已儲存的對局
help-command-scores = 依玩法與對手列出戰績
help-command-gomocup = 當作 Gomocup（Piskvork）引擎執行
help-command-completions = 輸出 shell 的自動補齊指令稿
help-command-help = 顯示說明

help-choices = [可選：{ $names }]

help-flag-game = 玩法 [預設：classic]
help-flag-board = 寬x高 或 N，每邊 3 到 20，僅限 classic [預設：3x3]
help-flag-connect = 幾子連線獲勝，3 到 8 [預設：依棋盤取 3、4 或 5]
help-flag-connect-in-gomocup = 幾子連線獲勝，3 到 8 [預設：5]
help-flag-rule = 五子棋規則 [預設：freestyle]
help-flag-x = 第一手之前擺好的 X，如 "h8 i8"，僅限 classic
help-flag-o = 第一手之前擺好的 O
help-flag-to-move = 擺好之後誰先走 [預設：X 較多時為 o，否則為 x]
help-flag-moves = 已下的著法，例如 "b2 a1 c3"；走子棋如 "b3-b2 a1-a2"
help-flag-file = 存檔、著法列表、.psq 或 SGF 棋譜；- 表示標準輸入
help-flag-encoding = 棋譜的編碼，如 big5 [預設：棋譜自己註明的，否則為 UTF-8]
help-flag-opponent = 對手：電腦的等級，雙人為 human [預設：random]
help-flag-first = 誰先下，或在 swap2 中先擺子。第二位玩家為 friend [預設：you，雙人時輪流]
help-flag-opening = 開局：empty 為空棋盤，fair 為引擎認為均勢的幾手隨機落子，swap2 為比賽用的開局 [預設：empty]
help-flag-clock = 每方的分鐘數加每手的秒數，例如 5+3 [預設：不計時]
help-flag-name = 你的名字，會儲存下來 [預設：已儲存的名字]
help-flag-friend = 第二位玩家的名字，同樣會儲存，對手隨之為 human [預設：已儲存的名字]
help-flag-first-in-host = 誰先行，或在 swap2 中先擺子。再來一局時交換 [預設：you]
help-flag-listen = 監聽的 主機:連接埠，連接埠為 0 表示任選 [預設：所有 IPv4 網路介面，連接埠 13335，被佔用時任選]
help-flag-invitation = 主機:連接埠/密語，顯示在邀請方的螢幕上
help-flag-level = 棋力 [預設：best]
help-flag-seed = 亂數種子；種子與輸入相同，對局就相同
help-flag-seed-in-gomocup = 亂數種子；種子與輸入相同，對局就相同
help-flag-seed-in-puzzle = 亂數種子；種子相同，題目就相同
help-flag-time = 電腦每一手思考的秒數 [預設：1]
help-flag-time-in-analyze = 每個局面分析的秒數是它的十倍，逐行模式下為一倍 [預設：不限，逐行模式下為 1]
help-flag-time-in-review = 每一手分析的秒數 [預設：0.125]
help-flag-time-in-solve = 超過這個秒數就回答 unknown [預設：不限]
help-flag-threads = 引擎可用的執行緒數 [預設：核心數，最多 8]
help-flag-resume = 直接繼續最近尚未下完的一局
help-flag-each = 一併列出每一種下法的勝敗
help-flag-by = 只算每一手都是衝四的勝法，並找出最快的
help-flag-win-in = 幾步獲勝，含最後一步 [預設：依你的等級分]
help-flag-today = 每日一題，所有人都一樣
help-flag-from-games = 你在對局中錯過的勝機
help-flag-to = 格式 [預設：moves]
help-flag-json = 輸出 JSON
help-flag-json-in-puzzle = 輸出 JSON
help-flag-plain = 逐行對弈，不輸出跳脫碼
help-flag-ascii = 只用 ASCII 字元繪製
help-flag-still = 關閉動畫，電腦下子前不停頓
help-flag-lang = 語言，也可以寫 zh_TW 等地區設定 [預設：選單裡的選擇或系統語言]
help-flag-shell = shell 的種類
help-flag-help = 顯示說明
help-flag-version = 顯示版本

## A command line that cannot be parsed

usage-unknown = 不認得「{ $typed }」。
usage-unknown-command = 沒有「{ $typed }」這個指令。
usage-wrong-value = { $argument } 不能是「{ $typed }」。
usage-missing-value = { $argument } 缺少值。
usage-missing-argument = 缺少 { $argument }。
usage-repeated = { $argument } 只能用一次。
usage-conflict = { $argument } 不能與 { $other } 一起用。
usage-before-a-command = 指令前面只能寫 --lang、--plain、--ascii 和 --still，其他選項請寫在指令後面。
usage-not-utf8 = 有參數不是 UTF-8 文字。
usage-unreadable = 無法解析這些參數。
usage-goes-after = 它要寫在這些指令後面：{ $commands }。
usage-suggestion = 可以試試：{ $names }。
usage-file-after-dashes = 如果這是檔名，請在前面加上 --。
usage-file-needs-a-command = 要開啟這個檔案，請在它前面寫上 analyze 或 review。
usage-see-help = 用 --help 查看用法。
