// Written by `python -m scripts.translations`.

import { speak } from "../engine/words.js";

const words = {
"thousands": ".",
"nouns": {
"card_A": {
"name": "ás de {suit}",
"art": "o ás de {suit}",
"de": "do ás de {suit}",
"em": "no ás de {suit}"
},
"card_2": {
"name": "dois de {suit}",
"art": "o dois de {suit}",
"de": "do dois de {suit}",
"em": "no dois de {suit}"
},
"card_3": {
"name": "três de {suit}",
"art": "o três de {suit}",
"de": "do três de {suit}",
"em": "no três de {suit}"
},
"card_4": {
"name": "quatro de {suit}",
"art": "o quatro de {suit}",
"de": "do quatro de {suit}",
"em": "no quatro de {suit}"
},
"card_5": {
"name": "cinco de {suit}",
"art": "o cinco de {suit}",
"de": "do cinco de {suit}",
"em": "no cinco de {suit}"
},
"card_6": {
"name": "seis de {suit}",
"art": "o seis de {suit}",
"de": "do seis de {suit}",
"em": "no seis de {suit}"
},
"card_7": {
"name": "sete de {suit}",
"art": "o sete de {suit}",
"de": "do sete de {suit}",
"em": "no sete de {suit}"
},
"card_8": {
"name": "oito de {suit}",
"art": "o oito de {suit}",
"de": "do oito de {suit}",
"em": "no oito de {suit}"
},
"card_9": {
"name": "nove de {suit}",
"art": "o nove de {suit}",
"de": "do nove de {suit}",
"em": "no nove de {suit}"
},
"card_T": {
"name": "dez de {suit}",
"art": "o dez de {suit}",
"de": "do dez de {suit}",
"em": "no dez de {suit}"
},
"card_J": {
"name": "valete de {suit}",
"art": "o valete de {suit}",
"de": "do valete de {suit}",
"em": "no valete de {suit}"
},
"card_Q": {
"name": "dama de {suit}",
"art": "a dama de {suit}",
"de": "da dama de {suit}",
"em": "na dama de {suit}"
},
"card_K": {
"name": "rei de {suit}",
"art": "o rei de {suit}",
"de": "do rei de {suit}",
"em": "no rei de {suit}"
},
"column": {
"name": "coluna {name}",
"art": "a coluna {name}",
"de": "da coluna {name}",
"em": "na coluna {name}"
},
"cell": {
"name": "célula {name}",
"art": "a célula {name}",
"de": "da célula {name}",
"em": "na célula {name}"
},
"home": {
"name": "base",
"art": "a base",
"de": "da base",
"em": "na base"
},
"deal": {
"name": "partida {deal}",
"art": "a partida {deal}",
"de": "da partida {deal}",
"em": "na partida {deal}"
},
"titled_deal": {
"name": "partida {deal} de {game}",
"art": "a partida {deal} de {game}",
"de": "da partida {deal} de {game}",
"em": "na partida {deal} de {game}"
},
"custom_board": {
"name": "partida personalizada",
"art": "a partida personalizada",
"de": "da partida personalizada",
"em": "na partida personalizada"
},
"titled_board": {
"name": "partida personalizada de {game}",
"art": "a partida personalizada de {game}",
"de": "da partida personalizada de {game}",
"em": "na partida personalizada de {game}"
},
"daily": {
"name": "partida do dia {day}",
"art": "a partida do dia {day}",
"de": "da partida do dia {day}",
"em": "na partida do dia {day}"
}
},
"phrases": {
"of_C": "paus",
"of_D": "ouros",
"of_H": "copas",
"of_S": "espadas",
"suit_C": "paus",
"suit_D": "ouros",
"suit_H": "copas",
"suit_S": "espadas",
"rank_A": "ás",
"rank_2": "dois",
"rank_3": "três",
"rank_4": "quatro",
"rank_5": "cinco",
"rank_6": "seis",
"rank_7": "sete",
"rank_8": "oito",
"rank_9": "nove",
"rank_T": "dez",
"rank_J": "valete",
"rank_Q": "dama",
"rank_K": "rei",
"brief_card": "{rank} {suit}",
"card_at": "{card}, {place}",
"last_card_at": "{card}, {place}, última carta",
"empty": "vazia",
"kings_only": "vazia, só aceita um rei",
"next": "{first}, {second}",
"and": "{first} e {second}",
"or": "{first} ou {second}",
"then": "{first} {second}",
"to_pile": "{card} para {pile:art}",
"to_home": "{card} para a base",
"moved": "{move:Name}.",
"undone": "Jogada desfeita: {move}.",
"redone": "Jogada refeita: {move}.",
"brief_move": "{card}, {pile}",
"restarted": "De volta ao início desta partida. Refazer traz suas jogadas de volta. Qualquer outra jogada inicia uma nova tentativa.",
"selected": "Seleção: {card}.",
"way_home": "para a base",
"way_to_cell": "para uma célula livre",
"way_to_column": "para {pile:art}",
"can_go": "Pode ir {ways}.",
"run_can_go": "A sequência dessa carta pode ir {ways}.",
"nowhere": "Não tem para onde ir.",
"choose_first": "Escolha primeiro uma carta e depois o destino.",
"tap_a_card": "Escolha uma carta, e ela vai para o lugar mais provável.",
"cancelled": "Seleção cancelada.",
"pile_holds": "{pile:Name}: {cards}.",
"advice_home": "Leve {card:art} {source:de} para a base.",
"advice_to_pile": "Mova {card:art} {source:de} para {pile:art}.",
"advice_for_run": "Mova a sequência {card:de} {source:de} para {pile:art}.",
"hint": "Dica: {advice}",
"unproved_hint": "Esta jogada é válida, mas pode não levar à vitória.",
"brief_hint": "Dica: {move}.",
"brief_unproved_hint": "Dica não verificada: {move}.",
"press_hint_again": "Pressione Dica de novo para jogar.",
"type_hint_again": "Digite “dica” de novo para jogar.",
"turn_of": "Lance {turn} de {last}.",
"game_kept": "O jogo em aberto está guardado.",
"won": "Você venceu.",
"stuck": "Você ficou sem jogadas válidas. Desfaça, reinicie ou comece um novo jogo.",
"stuck_at_once": "Nenhuma carta pode ser movida nesta partida. Foi azar: comece um novo jogo.",
"back_and_forth": "As únicas jogadas que restam levam uma carta de um lado para o outro.",
"already_home": "{card:Art} está na base, e só Desfazer traz uma carta de volta.",
"not_there": "{card:Art} não está {source:em}.",
"same_pile": "{card:Art} já está {pile:em}.",
"covered": "Há cartas sobre {card:art}. Mova essas cartas primeiro.",
"no_such_pile": "Este jogo não tem {pile:art}.",
"cell_taken": "{pile:Art} já contém {last:art}.",
"run_to_home": "As cartas vão para a base uma de cada vez.",
"run_to_cell": "Em uma célula livre só cabe uma carta.",
"not_next_home": "{card:Art} ainda não pode ir para a base: é a vez {needed:de}.",
"does_not_fit": "{card:Art} não pode ir sobre {last:art}. Ali só cabe {taken:art}.",
"wrong_suit": "{card:Art} não pode ir sobre {last:art}. Ali só cabe {taken:art}, pois neste jogo é preciso seguir o naipe.",
"needs_a_king": "Neste jogo, só um rei pode iniciar uma coluna vazia.",
"on_an_ace": "{card:Art} não pode ir sobre {last:art}: nada vai sobre um ás.",
"no_place": "{card:Art} não tem para onde ir.",
"no_other_place": "{card:Art} não tem outro lugar para onde ir.",
"too_many_turns": "Este jogo chegou ao limite de {most} lances. Desfazer e Reiniciar ainda funcionam.",
"nothing_to_undo": "Não há nada para desfazer.",
"only_redo": "Não há nada para desfazer. Refazer traz suas jogadas de volta.",
"nothing_to_redo": "Não há nada para refazer.",
"already_first": "Você já está no início desta partida.",
"all_home": "Todas as cartas já estão na base.",
"not_ready": "Ainda há cartas que não podem ir direto para a base.",
"no_free_cell": "Nenhuma célula está livre.",
"none_for_home": "Nenhuma carta pode ir para a base ainda.",
"which_pile": "Qual pilha?",
"not_a_pile": "Isso não é uma pilha. Depois de S, pressione o número de uma coluna, a letra de uma célula ou H.",
"nothing_read": "Nada foi lido.",
"no_message": "Ainda não há mensagem.",
"needed_marked": "As próximas cartas a ir para a base estão marcadas.",
"taps_one": "Um toque move a carta. Toque de novo para levá-la ao próximo lugar, ou arraste-a.",
"taps_two": "Toque em uma carta e depois no destino.",
"paused": "Jogo pausado.",
"resumed": "Jogo retomado.",
"is_paused": "O jogo está pausado. Retome-o para jogar.",
"install_by_hand": "Para instalar, pressione o botão Compartilhar do navegador e depois Adicionar à Tela de Início.",
"link_copied": "Link copiado. Ele mostra as mesmas cartas para todos.",
"link_selected": "O link está selecionado, pronto para copiar.",
"thinking": "Pensando…",
"line_down": "O servidor está inacessível. Suas jogadas ficam neste dispositivo até ele voltar.",
"keep_page_open": "Mantenha esta página aberta, pois até lá ela não poderá ser recarregada.",
"all_saved": "Todas as suas jogadas estão salvas.",
"connected": "A conexão voltou.",
"no_solver_here": "O solucionador fica no servidor, que está inacessível.",
"deal_needs_server": "Abrir outro jogo depende do servidor, que está inacessível.",
"needs_server": "Isso depende do servidor, que está inacessível.",
"new_game": "Novo jogo: {game}.",
"daily_game": "Aqui está a partida do dia.",
"resumed_game": "Você voltou ao ponto em que parou {game:em}.",
"resume": "Retomar {game}",
"as_saved": "Este é o seu jogo, como foi salvo pela última vez.",
"in_step": "Este jogo está sincronizado com seus outros dispositivos.",
"waiting_shown": "Aqui está o seu jogo, com as jogadas que ainda não foram salvas.",
"waiting_saved": "Suas jogadas {game:em} foram salvas.",
"waiting_sound_off": "Som desativado.",
"waiting_sound_on": "Som reativado.",
"waiting_setting": "Um ajuste alterado.",
"waiting_grew": "A lista aumentou, por isso nada foi feito. Confira-a e pressione o botão de novo.",
"waiting_gone": "Agora está tudo salvo.",
"waiting_dropped": "As jogadas e alterações não salvas foram descartadas."
},
"plurals": {
"run_to_pile": [
"{card} e mais {count} carta para {pile:art}",
"{card} e mais {count} cartas para {pile:art}"
],
"auto_played": [
"Depois, {cards:art} foi para a base.",
"Depois, {cards:art} foram para a base."
],
"many_auto_played": [
"Depois, {count} carta foi para a base.",
"Depois, {count} cartas foram para a base."
],
"came_back": [
"{cards:Art} voltou da base.",
"{cards:Art} voltaram da base."
],
"many_came_back": [
"{count} carta voltou da base.",
"{count} cartas voltaram da base."
],
"more_home": [
"Mais {count} na base.",
"Mais {count} na base."
],
"finished": [
"{count} carta foi para a base.",
"{count} cartas foram para a base."
],
"won_in": [
"Você venceu em {count} jogada, com pontuação de {score}.",
"Você venceu em {count} jogadas, com pontuação de {score}."
],
"run_too_long": [
"Essa sequência tem {count} carta, e você só pode mover {room} por vez.",
"Essa sequência tem {count} cartas, e você só pode mover {room} por vez."
],
"run_too_long_for_empty": [
"Essa sequência tem {count} carta, e você só pode mover {room} para uma coluna vazia.",
"Essa sequência tem {count} cartas, e você só pode mover {room} para uma coluna vazia."
],
"unsaved": [
"{count} jogada ainda não salva",
"{count} jogadas ainda não salvas"
],
"waiting_moves": [
"{count} jogada {game:em}.",
"{count} jogadas {game:em}."
]
}
};

speak({ ...words, plural: (n) => (n > 1) });
