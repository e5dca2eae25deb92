// Written by `python -m scripts.translations`.

import { speak } from "../engine/words.js";

const words = {
"thousands": " ",
"nouns": {
"card_A": {
"name": "as de {suit}",
"el": "el as de {suit}",
"al": "al as de {suit}",
"del": "del as de {suit}"
},
"card_2": {
"name": "dos de {suit}",
"el": "el dos de {suit}",
"al": "al dos de {suit}",
"del": "del dos de {suit}"
},
"card_3": {
"name": "tres de {suit}",
"el": "el tres de {suit}",
"al": "al tres de {suit}",
"del": "del tres de {suit}"
},
"card_4": {
"name": "cuatro de {suit}",
"el": "el cuatro de {suit}",
"al": "al cuatro de {suit}",
"del": "del cuatro de {suit}"
},
"card_5": {
"name": "cinco de {suit}",
"el": "el cinco de {suit}",
"al": "al cinco de {suit}",
"del": "del cinco de {suit}"
},
"card_6": {
"name": "seis de {suit}",
"el": "el seis de {suit}",
"al": "al seis de {suit}",
"del": "del seis de {suit}"
},
"card_7": {
"name": "siete de {suit}",
"el": "el siete de {suit}",
"al": "al siete de {suit}",
"del": "del siete de {suit}"
},
"card_8": {
"name": "ocho de {suit}",
"el": "el ocho de {suit}",
"al": "al ocho de {suit}",
"del": "del ocho de {suit}"
},
"card_9": {
"name": "nueve de {suit}",
"el": "el nueve de {suit}",
"al": "al nueve de {suit}",
"del": "del nueve de {suit}"
},
"card_T": {
"name": "diez de {suit}",
"el": "el diez de {suit}",
"al": "al diez de {suit}",
"del": "del diez de {suit}"
},
"card_J": {
"name": "jota de {suit}",
"el": "la jota de {suit}",
"al": "a la jota de {suit}",
"del": "de la jota de {suit}"
},
"card_Q": {
"name": "reina de {suit}",
"el": "la reina de {suit}",
"al": "a la reina de {suit}",
"del": "de la reina de {suit}"
},
"card_K": {
"name": "rey de {suit}",
"el": "el rey de {suit}",
"al": "al rey de {suit}",
"del": "del rey de {suit}"
},
"column": {
"name": "columna {name}",
"el": "la columna {name}",
"al": "a la columna {name}",
"del": "de la columna {name}"
},
"cell": {
"name": "celda {name}",
"el": "la celda {name}",
"al": "a la celda {name}",
"del": "de la celda {name}"
},
"home": {
"name": "base",
"el": "la base",
"al": "a la base",
"del": "de la base"
},
"deal": {
"name": "reparto {deal}",
"el": "el reparto {deal}",
"al": "al reparto {deal}",
"del": "del reparto {deal}"
},
"titled_deal": {
"name": "reparto {deal} de {game}",
"el": "el reparto {deal} de {game}",
"al": "al reparto {deal} de {game}",
"del": "del reparto {deal} de {game}"
},
"custom_board": {
"name": "reparto personalizado",
"el": "el reparto personalizado",
"al": "al reparto personalizado",
"del": "del reparto personalizado"
},
"titled_board": {
"name": "reparto personalizado de {game}",
"el": "el reparto personalizado de {game}",
"al": "al reparto personalizado de {game}",
"del": "del reparto personalizado de {game}"
},
"daily": {
"name": "reparto del {day}",
"el": "el reparto del {day}",
"al": "al reparto del {day}",
"del": "del reparto del {day}"
}
},
"phrases": {
"of_C": "tréboles",
"of_D": "diamantes",
"of_H": "corazones",
"of_S": "picas",
"suit_C": "tréboles",
"suit_D": "diamantes",
"suit_H": "corazones",
"suit_S": "picas",
"rank_A": "as",
"rank_2": "dos",
"rank_3": "tres",
"rank_4": "cuatro",
"rank_5": "cinco",
"rank_6": "seis",
"rank_7": "siete",
"rank_8": "ocho",
"rank_9": "nueve",
"rank_T": "diez",
"rank_J": "jota",
"rank_Q": "reina",
"rank_K": "rey",
"brief_card": "{rank} {suit}",
"card_at": "{card}, {place}",
"last_card_at": "{card}, {place}, última carta",
"empty": "vacía",
"kings_only": "vacía, solo admite un rey",
"next": "{first}, {second}",
"and": "{first} y {second}",
"or": "{first} o {second}",
"then": "{first} {second}",
"to_pile": "{card} {pile:al}",
"to_home": "{card} a la base",
"moved": "{move:Name}.",
"undone": "Jugada deshecha: {move}.",
"redone": "Jugada rehecha: {move}.",
"brief_move": "{card}, {pile}",
"restarted": "Has vuelto al principio de este reparto. Rehacer recupera tus jugadas. Cualquier otra jugada empieza un nuevo intento.",
"selected": "Has seleccionado {card:el}.",
"way_home": "a la base",
"way_to_cell": "a una celda libre",
"way_to_column": "{pile:al}",
"can_go": "Puede ir {ways}.",
"run_can_go": "Su escalera puede ir {ways}.",
"nowhere": "No tiene adónde ir.",
"choose_first": "Elige primero una carta y luego su destino.",
"tap_a_card": "Elige una carta e irá al lugar más probable.",
"cancelled": "Selección cancelada.",
"pile_holds": "{pile:Name}: {cards}.",
"advice_home": "Envía {card:el} ({source}) a la base.",
"advice_to_pile": "Mueve {card:el} ({source}) {pile:al}.",
"advice_for_run": "Mueve {card:el} ({source}) con su escalera {pile:al}.",
"hint": "Pista: {advice}",
"unproved_hint": "Esta jugada es válida, pero puede que no lleve a la victoria.",
"brief_hint": "Pista: {move}.",
"brief_unproved_hint": "Pista sin comprobar: {move}.",
"press_hint_again": "Pulsa Pista otra vez para jugarla.",
"type_hint_again": "Escribe pista otra vez para jugarla.",
"turn_of": "Turno {turn} de {last}.",
"game_kept": "Tu partida sin terminar se conserva.",
"won": "Has ganado.",
"stuck": "No hay salida: no quedan jugadas válidas. Deshaz, reinicia o empieza una nueva partida.",
"stuck_at_once": "En este reparto no se puede mover ninguna carta. Mala suerte: empieza una nueva partida.",
"back_and_forth": "Las únicas jugadas que quedan llevan una misma carta de un lado a otro.",
"already_home": "{card:El} está en la base, y solo puede volver con Deshacer.",
"not_there": "{card:El} no está en {source:el}.",
"same_pile": "{card:El} ya está en {pile:el}.",
"covered": "{card:El} tiene cartas encima. Muévelas primero.",
"no_such_pile": "En este juego no hay {pile}.",
"cell_taken": "En {pile:el} ya está {last:el}.",
"run_to_home": "Las cartas van a la base de una en una.",
"run_to_cell": "En una celda libre solo cabe una carta.",
"not_next_home": "{card:El} aún no puede ir a la base: la siguiente carta es {needed:el}.",
"does_not_fit": "{card:El} no puede ir sobre {last:el}. Ahí solo va {taken:el}.",
"wrong_suit": "{card:El} no puede ir sobre {last:el}. Ahí solo va {taken:el}, porque en este juego se ordena por palo.",
"needs_a_king": "En este juego, solo un rey puede ocupar una columna vacía.",
"on_an_ace": "{card:El} no puede ir sobre {last:el}: sobre un as no va nada.",
"no_place": "{card:El} no tiene adónde ir.",
"no_other_place": "{card:El} no tiene otro lugar al que ir.",
"too_many_turns": "Esta partida ha llegado al límite de {most} turnos. Deshacer y Reiniciar siguen funcionando.",
"nothing_to_undo": "No hay nada que deshacer.",
"only_redo": "No hay nada que deshacer. Rehacer recupera tus jugadas.",
"nothing_to_redo": "No hay nada que rehacer.",
"already_first": "Ya estás al principio de este reparto.",
"all_home": "Ya están todas las cartas en la base.",
"not_ready": "Aún no pueden ir todas las cartas directamente a la base.",
"no_free_cell": "No queda ninguna celda libre.",
"none_for_home": "Aún no puede ir ninguna carta a la base.",
"which_pile": "¿Qué pila?",
"not_a_pile": "Eso no es una pila. Después de S, pulsa el número de una columna, la letra de una celda o H.",
"nothing_read": "No se ha leído nada.",
"no_message": "Aún no hay ningún mensaje.",
"needed_marked": "Están marcadas las próximas cartas que van a la base.",
"taps_one": "Un toque mueve la carta. Tócala otra vez para llevarla al siguiente lugar, o arrástrala.",
"taps_two": "Toca una carta y luego su destino.",
"paused": "En pausa.",
"resumed": "Partida reanudada.",
"is_paused": "La partida está en pausa. Reanúdala para jugar.",
"install_by_hand": "Para instalarlo, pulsa el botón Compartir del navegador y luego la opción de añadirlo a la pantalla de inicio.",
"link_copied": "Enlace copiado. Muestra las mismas cartas a todo el mundo.",
"link_selected": "El enlace está seleccionado, listo para copiar.",
"thinking": "Pensando…",
"line_down": "No hay conexión con el servidor. Tus jugadas se conservan en este dispositivo hasta que vuelva.",
"keep_page_open": "No cierres esta página: hasta entonces no podrá cargarse de nuevo.",
"all_saved": "Todas tus jugadas están guardadas.",
"connected": "Vuelve a haber conexión.",
"no_solver_here": "El solucionador está en el servidor, y no hay conexión con él.",
"deal_needs_server": "Para otra partida hace falta el servidor, y no hay conexión con él.",
"needs_server": "Para eso hace falta el servidor, y no hay conexión con él.",
"new_game": "Nueva partida: {game}.",
"daily_game": "Aquí tienes el reparto del día.",
"resumed_game": "Has vuelto {game:al}, justo donde te quedaste.",
"resume": "Reanudar {game:el}",
"as_saved": "Esta es tu partida tal como se guardó por última vez.",
"in_step": "Esta partida está al día con tus otros dispositivos.",
"waiting_shown": "Aquí tienes tu partida, con las jugadas que aún no se han guardado.",
"waiting_saved": "Tus jugadas {game:del} ya están guardadas.",
"waiting_sound_off": "Sonido desactivado.",
"waiting_sound_on": "Sonido activado de nuevo.",
"waiting_setting": "Un ajuste cambiado.",
"waiting_grew": "La lista ha crecido, así que no se ha hecho nada. Revísala y vuelve a pulsar el botón.",
"waiting_gone": "Ya está todo guardado.",
"waiting_dropped": "Se han descartado las jugadas y los cambios sin guardar."
},
"plurals": {
"run_to_pile": [
"{card} y {count} carta más {pile:al}",
"{card} y {count} cartas más {pile:al}"
],
"auto_played": [
"Después, {cards:el} fue a la base.",
"Después, {cards:el} fueron a la base."
],
"many_auto_played": [
"Después, {count} carta fue a la base.",
"Después, {count} cartas fueron a la base."
],
"came_back": [
"{cards:El} volvió de la base.",
"{cards:El} volvieron de la base."
],
"many_came_back": [
"{count} carta volvió de la base.",
"{count} cartas volvieron de la base."
],
"more_home": [
"Una más a la base.",
"{count} más a la base."
],
"finished": [
"{count} carta fue a la base.",
"{count} cartas fueron a la base."
],
"won_in": [
"Has ganado en {count} jugada. Puntos: {score}.",
"Has ganado en {count} jugadas. Puntos: {score}."
],
"run_too_long": [
"Esa escalera tiene {count} carta, y solo puedes mover {room} a la vez.",
"Esa escalera tiene {count} cartas, y solo puedes mover {room} a la vez."
],
"run_too_long_for_empty": [
"Esa escalera tiene {count} carta, y solo puedes mover {room} a una columna vacía.",
"Esa escalera tiene {count} cartas, y solo puedes mover {room} a una columna vacía."
],
"unsaved": [
"{count} jugada sin guardar",
"{count} jugadas sin guardar"
],
"waiting_moves": [
"{count} jugada en {game:el}.",
"{count} jugadas en {game:el}."
]
}
};

speak({ ...words, plural: (n) => (n != 1) });
