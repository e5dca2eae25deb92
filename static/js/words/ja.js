// Written by `python -m scripts.translations`.

import { speak } from "../engine/words.js";

const words = {
"thousands": ",",
"nouns": {
"card_A": {
"name": "{suit}のエース"
},
"card_2": {
"name": "{suit}の2"
},
"card_3": {
"name": "{suit}の3"
},
"card_4": {
"name": "{suit}の4"
},
"card_5": {
"name": "{suit}の5"
},
"card_6": {
"name": "{suit}の6"
},
"card_7": {
"name": "{suit}の7"
},
"card_8": {
"name": "{suit}の8"
},
"card_9": {
"name": "{suit}の9"
},
"card_T": {
"name": "{suit}の10"
},
"card_J": {
"name": "{suit}のジャック"
},
"card_Q": {
"name": "{suit}のクイーン"
},
"card_K": {
"name": "{suit}のキング"
},
"column": {
"name": "列{name}"
},
"cell": {
"name": "セル{name}"
},
"home": {
"name": "ホーム"
},
"deal": {
"name": "ディール{deal}"
},
"titled_deal": {
"name": "{game}のディール{deal}"
},
"custom_board": {
"name": "カスタムディール"
},
"titled_board": {
"name": "{game}のカスタムディール"
},
"daily": {
"name": "{day}のデイリーディール"
}
},
"phrases": {
"of_C": "クラブ",
"of_D": "ダイヤ",
"of_H": "ハート",
"of_S": "スペード",
"suit_C": "クラブ",
"suit_D": "ダイヤ",
"suit_H": "ハート",
"suit_S": "スペード",
"rank_A": "エース",
"rank_2": "2",
"rank_3": "3",
"rank_4": "4",
"rank_5": "5",
"rank_6": "6",
"rank_7": "7",
"rank_8": "8",
"rank_9": "9",
"rank_T": "10",
"rank_J": "ジャック",
"rank_Q": "クイーン",
"rank_K": "キング",
"brief_card": "{suit}{rank}",
"card_at": "{card}、{place}",
"last_card_at": "{card}、{place}、一番手前",
"empty": "空き",
"kings_only": "空き、キングのみ置けます",
"next": "{first}、{second}",
"and": "{first}、{second}",
"or": "{first}または{second}",
"then": "{first}{second}",
"to_pile": "{card}を{pile}へ",
"to_home": "{card}をホームへ",
"moved": "{move}。",
"undone": "元に戻しました：{move}。",
"redone": "進めました：{move}。",
"brief_move": "{card}、{pile}",
"restarted": "このディールの最初に戻りました。「進める」でこれまでの手を復元できます。ほかの手を選ぶと、新しい挑戦になります。",
"selected": "{card}を選びました。",
"way_home": "ホーム",
"way_to_cell": "フリーセル",
"way_to_column": "{pile}",
"can_go": "{ways}に移動できます。",
"run_can_go": "連続カードごと{ways}に移動できます。",
"nowhere": "移動できる場所がありません。",
"choose_first": "先にカードを選び、次に移動先を選んでください。",
"tap_a_card": "カードを選ぶと、一番良さそうな場所に移動します。",
"cancelled": "選択を解除しました。",
"pile_holds": "{pile}：{cards}。",
"advice_home": "{card}を{source}からホームへ。",
"advice_to_pile": "{card}を{source}から{pile}へ。",
"advice_for_run": "{card}を上のカードごと{source}から{pile}へ。",
"hint": "ヒント：{advice}",
"unproved_hint": "可能な手ですが、勝ちにつながるとは限りません。",
"brief_hint": "ヒント：{move}。",
"brief_unproved_hint": "未検証のヒント：{move}。",
"press_hint_again": "もう一度「ヒント」を押すと実行します。",
"type_hint_again": "もう一度「ヒント」と入力すると実行します。",
"turn_of": "ターン{turn}（全{last}ターン）。",
"game_kept": "未完了のゲームは残ります。",
"won": "勝ちました。",
"stuck": "手詰まりです。可能な手がありません。元に戻すか、最初からプレイするか、新しいゲームを始めてください。",
"stuck_at_once": "このディールには動かせるカードがありません。運が悪かっただけです。新しいゲームを始めてください。",
"back_and_forth": "残っているのは、1枚のカードを往復させる手だけです。",
"already_home": "{card}はホームにあります。ホームから戻すには「元に戻す」を使うしかありません。",
"not_there": "{card}は{source}にありません。",
"same_pile": "{card}はすでに{pile}にあります。",
"covered": "{card}の上にカードがあります。先に上のカードを動かしてください。",
"no_such_pile": "このゲームに{pile}はありません。",
"cell_taken": "{pile}にはすでに{last}があります。",
"run_to_home": "ホームには1枚ずつ送ります。",
"run_to_cell": "フリーセルに置けるのは1枚だけです。",
"not_next_home": "{card}はまだホームに送れません。次は{needed}です。",
"does_not_fit": "{card}は{last}の上に置けません。置けるのは{taken}だけです。",
"wrong_suit": "{card}は{last}の上に置けません。このゲームでは同じマークで重ねるので、置けるのは{taken}だけです。",
"needs_a_king": "このゲームでは、空いた列に置けるのはキングだけです。",
"on_an_ace": "{card}は{last}の上に置けません。エースの上には何も置けません。",
"no_place": "{card}を移動できる場所がありません。",
"no_other_place": "{card}を移動できる場所はほかにありません。",
"too_many_turns": "このゲームは上限の{most}ターンに達しました。「元に戻す」と「最初から」は使えます。",
"nothing_to_undo": "元に戻せる手がありません。",
"only_redo": "元に戻せる手がありません。「進める」でこれまでの手を復元できます。",
"nothing_to_redo": "進められる手がありません。",
"already_first": "すでにこのディールの最初の局面です。",
"all_home": "すべてのカードがすでにホームにあります。",
"not_ready": "まだ、すべてのカードをそのままホームに送れる状態ではありません。",
"no_free_cell": "空いているフリーセルがありません。",
"none_for_home": "ホームに送れるカードはまだありません。",
"which_pile": "どの置き場ですか？",
"not_a_pile": "その置き場はありません。Sに続けて、列の番号、セルの文字、またはHを押してください。",
"nothing_read": "読み上げを取りやめました。",
"no_message": "メッセージはまだありません。",
"needed_marked": "次にホームに送るカードに印を付けました。",
"taps_one": "1回のタップでカードが動きます。別の場所に移すには、もう一度タップするかドラッグしてください。",
"taps_two": "カードをタップしてから、移動先をタップしてください。",
"paused": "一時停止しました。",
"resumed": "再開しました。",
"is_paused": "一時停止中です。プレイするには再開してください。",
"install_by_hand": "インストールするには、ブラウザーの共有ボタンを押して「ホーム画面に追加」を選んでください。",
"link_copied": "リンクをコピーしました。誰が開いても同じカードが表示されます。",
"link_selected": "リンクを選択しました。そのままコピーできます。",
"thinking": "考え中…",
"line_down": "サーバーに接続できません。接続が戻るまで、動かした手はこの端末に残ります。",
"keep_page_open": "それまでは再読み込みができないので、このページを開いたままにしてください。",
"all_saved": "すべての手を保存しました。",
"connected": "再接続しました。",
"no_solver_here": "サーバーに接続できないため、ソルバーを使えません。",
"deal_needs_server": "サーバーに接続できないため、別のゲームを始められません。",
"needs_server": "サーバーに接続できないため、その操作はできません。",
"new_game": "新しいゲーム：{game}。",
"daily_game": "デイリーディールです。",
"resumed_game": "{game}の続きに戻りました。",
"resume": "{game}を再開",
"as_saved": "最後に保存された状態のゲームです。",
"in_step": "このゲームは、ほかの端末と同じ最新の状態です。",
"waiting_shown": "未保存の手を含めてゲームを表示しています。",
"waiting_saved": "{game}で動かした手を保存しました。",
"waiting_sound_off": "サウンドをオフに変更。",
"waiting_sound_on": "サウンドをオンに変更。",
"waiting_setting": "設定の変更。",
"waiting_grew": "一覧の項目が増えたため、何もしませんでした。確認してから、もう一度ボタンを押してください。",
"waiting_gone": "すべて保存しました。",
"waiting_dropped": "未保存の手と変更を破棄しました。"
},
"plurals": {
"run_to_pile": [
"{card}とほか{count}枚を{pile}へ"
],
"auto_played": [
"続いて{cards}がホームに移りました。"
],
"many_auto_played": [
"続いて{count}枚がホームに移りました。"
],
"came_back": [
"{cards}がホームから戻りました。"
],
"many_came_back": [
"{count}枚がホームから戻りました。"
],
"more_home": [
"さらに{count}枚ホームへ。"
],
"finished": [
"{count}枚がホームに移りました。"
],
"won_in": [
"{count}手で勝ちました。スコアは{score}点です。"
],
"run_too_long": [
"その連続カードは{count}枚ですが、一度に動かせるのは{room}枚までです。"
],
"run_too_long_for_empty": [
"その連続カードは{count}枚ですが、空いた列に動かせるのは{room}枚までです。"
],
"unsaved": [
"{count}手が未保存"
],
"waiting_moves": [
"{game}で動かした{count}手。"
]
}
};

speak({ ...words, plural: (n) => 0 });
