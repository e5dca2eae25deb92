// Written by `python -m scripts.translations`.

import { speak } from "../engine/words.js";

const words = {
"thousands": ",",
"nouns": {
"card_A": {
"name": "{suit}A"
},
"card_2": {
"name": "{suit}2"
},
"card_3": {
"name": "{suit}3"
},
"card_4": {
"name": "{suit}4"
},
"card_5": {
"name": "{suit}5"
},
"card_6": {
"name": "{suit}6"
},
"card_7": {
"name": "{suit}7"
},
"card_8": {
"name": "{suit}8"
},
"card_9": {
"name": "{suit}9"
},
"card_T": {
"name": "{suit}10"
},
"card_J": {
"name": "{suit}J"
},
"card_Q": {
"name": "{suit}Q"
},
"card_K": {
"name": "{suit}K"
},
"column": {
"name": "第{name}列"
},
"cell": {
"name": "中转格{name}"
},
"home": {
"name": "收牌区"
},
"deal": {
"name": "牌局{deal}"
},
"titled_deal": {
"name": "{game}牌局{deal}"
},
"custom_board": {
"name": "自定义牌局"
},
"titled_board": {
"name": "{game}自定义牌局"
},
"daily": {
"name": "{day}的每日牌局"
}
},
"phrases": {
"of_C": "梅花",
"of_D": "方块",
"of_H": "红桃",
"of_S": "黑桃",
"suit_C": "梅花",
"suit_D": "方块",
"suit_H": "红桃",
"suit_S": "黑桃",
"rank_A": "A",
"rank_2": "2",
"rank_3": "3",
"rank_4": "4",
"rank_5": "5",
"rank_6": "6",
"rank_7": "7",
"rank_8": "8",
"rank_9": "9",
"rank_T": "10",
"rank_J": "J",
"rank_Q": "Q",
"rank_K": "K",
"brief_card": "{suit}{rank}",
"card_at": "{card}，{place}",
"last_card_at": "{card}，{place}，最后一张",
"empty": "空",
"kings_only": "空，只能放K",
"next": "{first}、{second}",
"and": "{first}和{second}",
"or": "{first}或{second}",
"then": "{first}{second}",
"to_pile": "{card}移到{pile}",
"to_home": "{card}移到收牌区",
"moved": "{move}。",
"undone": "已撤销：{move}。",
"redone": "已重做：{move}。",
"brief_move": "{card}，{pile}",
"restarted": "已回到开局。按“重做”可恢复刚才的走法；走其他任何一步，都会开始新的尝试。",
"selected": "已选中{card}。",
"way_home": "收牌区",
"way_to_cell": "中转格",
"way_to_column": "{pile}",
"can_go": "它可以移到{ways}。",
"run_can_go": "它所在的连牌可以移到{ways}。",
"nowhere": "它无处可放。",
"choose_first": "先选一张牌，再选要放的位置。",
"tap_a_card": "选一张牌，它就会移到最合适的位置。",
"cancelled": "已取消选择。",
"pile_holds": "{pile}：{cards}。",
"advice_home": "把{card}从{source}移到收牌区。",
"advice_to_pile": "把{card}从{source}移到{pile}。",
"advice_for_run": "把{card}连同压在它上面的牌从{source}移到{pile}。",
"hint": "提示：{advice}",
"unproved_hint": "这一步符合规则，但不一定能赢。",
"brief_hint": "提示：{move}。",
"brief_unproved_hint": "未经验证的提示：{move}。",
"press_hint_again": "再按一次“提示”即可走这一步。",
"type_hint_again": "再输入一次“提示”即可走这一步。",
"turn_of": "第{turn}回合，共{last}回合。",
"game_kept": "未完成的游戏已保留。",
"won": "你赢了。",
"stuck": "已经无牌可走了。可以撤销、重新开始，或开一局新游戏。",
"stuck_at_once": "这个牌局没有一张牌能移动。运气不好，开始新游戏吧。",
"back_and_forth": "现在只剩一张牌能来回移动了。",
"already_home": "{card}已在收牌区，只有“撤销”才能把牌取回。",
"not_there": "{card}不在{source}。",
"same_pile": "{card}已经在{pile}了。",
"covered": "{card}被压住了，请先移开压着它的牌。",
"no_such_pile": "这种玩法没有{pile}。",
"cell_taken": "{pile}里已经有{last}了。",
"run_to_home": "每次只能把一张牌移到收牌区。",
"run_to_cell": "一个中转格只能放一张牌。",
"not_next_home": "{card}还不能移到收牌区：下一张应是{needed}。",
"does_not_fit": "{card}不能接在{last}上，能接的只有{taken}。",
"wrong_suit": "{card}不能接在{last}上。这种玩法要按同花色接牌，能接的只有{taken}。",
"needs_a_king": "在这种玩法中，空列的第一张只能是K。",
"on_an_ace": "{card}不能接在{last}上：A上不能接任何牌。",
"no_place": "{card}无处可放。",
"no_other_place": "{card}没有别处可放。",
"too_many_turns": "这局游戏已达到{most}回合的上限。“撤销”和“重新开始”仍可使用。",
"nothing_to_undo": "没有可撤销的走法。",
"only_redo": "没有可撤销的走法。按“重做”可恢复刚才的走法。",
"nothing_to_redo": "没有可重做的走法。",
"already_first": "现在已经是开局了。",
"all_home": "所有牌都已在收牌区了。",
"not_ready": "还不能把所有牌直接移到收牌区。",
"no_free_cell": "没有空着的中转格。",
"none_for_home": "还没有牌能移到收牌区。",
"which_pile": "哪个牌堆？",
"not_a_pile": "这不是牌堆。按S之后，请按列号、中转格的字母或H。",
"nothing_read": "已取消朗读。",
"no_message": "还没有消息。",
"needed_marked": "已标出接下来要收的牌。",
"taps_one": "点一下就能移牌。再点一下可换到下一个位置，也可以拖动。",
"taps_two": "先点一张牌，再点要放的位置。",
"paused": "已暂停。",
"resumed": "游戏继续。",
"is_paused": "游戏已暂停。请先按“继续”。",
"install_by_hand": "要安装，请按浏览器的“共享”按钮，再选“添加到主屏幕”。",
"link_copied": "链接已复制。任何人打开，看到的牌都一样。",
"link_selected": "链接已选中，可以复制了。",
"thinking": "思考中…",
"line_down": "无法连接服务器。连接恢复前，你的走法会留在本设备上。",
"keep_page_open": "请勿关闭此页面，否则连接恢复前将无法再打开。",
"all_saved": "你的走法已全部保存。",
"connected": "已重新连接。",
"no_solver_here": "求解器在服务器上，但现在无法连接服务器。",
"deal_needs_server": "换一局游戏需要服务器，但现在无法连接。",
"needs_server": "此操作需要服务器，但现在无法连接。",
"new_game": "新游戏：{game}。",
"daily_game": "这是每日牌局。",
"resumed_game": "已回到{game}，可以接着上次玩。",
"resume": "继续{game}",
"as_saved": "这是你上次保存的游戏。",
"in_step": "这局游戏已与你的其他设备同步。",
"waiting_shown": "这是你的游戏，包括尚未保存的走法。",
"waiting_saved": "你在{game}中的走法已保存。",
"waiting_sound_off": "关闭声音。",
"waiting_sound_on": "重新开启声音。",
"waiting_setting": "更改了一项设置。",
"waiting_grew": "列表中有新增内容，因此未执行操作。请检查后再按一次按钮。",
"waiting_gone": "现在已全部保存。",
"waiting_dropped": "未保存的走法和更改已丢弃。"
},
"plurals": {
"run_to_pile": [
"{card}连同另外{count}张牌移到{pile}"
],
"auto_played": [
"随后{cards}进入收牌区。"
],
"many_auto_played": [
"随后{count}张牌进入收牌区。"
],
"came_back": [
"{cards}已从收牌区退回。"
],
"many_came_back": [
"{count}张牌已从收牌区退回。"
],
"more_home": [
"又收{count}张。"
],
"finished": [
"{count}张牌进入收牌区。"
],
"won_in": [
"你赢了，用了{count}步，得分{score}。"
],
"run_too_long": [
"这组连牌有{count}张，而你一次只能移动{room}张。"
],
"run_too_long_for_empty": [
"这组连牌有{count}张，而你一次只能把{room}张移到空列。"
],
"unsaved": [
"{count}步尚未保存"
],
"waiting_moves": [
"{game}中的{count}步。"
]
}
};

speak({ ...words, plural: (n) => 0 });
