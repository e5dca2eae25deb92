// Written by `python -m scripts.translations`.

import { speak } from "../engine/words.js";

const words = {
"thousands": " ",
"nouns": {
"card_A": {
"name": "as de {suit}",
"le": "l’as de {suit}",
"du": "de l’as de {suit}",
"au": "à l’as de {suit}"
},
"card_2": {
"name": "deux de {suit}",
"le": "le deux de {suit}",
"du": "du deux de {suit}",
"au": "au deux de {suit}"
},
"card_3": {
"name": "trois de {suit}",
"le": "le trois de {suit}",
"du": "du trois de {suit}",
"au": "au trois de {suit}"
},
"card_4": {
"name": "quatre de {suit}",
"le": "le quatre de {suit}",
"du": "du quatre de {suit}",
"au": "au quatre de {suit}"
},
"card_5": {
"name": "cinq de {suit}",
"le": "le cinq de {suit}",
"du": "du cinq de {suit}",
"au": "au cinq de {suit}"
},
"card_6": {
"name": "six de {suit}",
"le": "le six de {suit}",
"du": "du six de {suit}",
"au": "au six de {suit}"
},
"card_7": {
"name": "sept de {suit}",
"le": "le sept de {suit}",
"du": "du sept de {suit}",
"au": "au sept de {suit}"
},
"card_8": {
"name": "huit de {suit}",
"le": "le huit de {suit}",
"du": "du huit de {suit}",
"au": "au huit de {suit}"
},
"card_9": {
"name": "neuf de {suit}",
"le": "le neuf de {suit}",
"du": "du neuf de {suit}",
"au": "au neuf de {suit}"
},
"card_T": {
"name": "dix de {suit}",
"le": "le dix de {suit}",
"du": "du dix de {suit}",
"au": "au dix de {suit}"
},
"card_J": {
"name": "valet de {suit}",
"le": "le valet de {suit}",
"du": "du valet de {suit}",
"au": "au valet de {suit}"
},
"card_Q": {
"name": "dame de {suit}",
"le": "la dame de {suit}",
"du": "de la dame de {suit}",
"au": "à la dame de {suit}"
},
"card_K": {
"name": "roi de {suit}",
"le": "le roi de {suit}",
"du": "du roi de {suit}",
"au": "au roi de {suit}"
},
"column": {
"name": "colonne {name}",
"le": "la colonne {name}",
"du": "de la colonne {name}",
"au": "à la colonne {name}"
},
"cell": {
"name": "cellule {name}",
"le": "la cellule {name}",
"du": "de la cellule {name}",
"au": "à la cellule {name}"
},
"home": {
"name": "base",
"le": "la base",
"du": "de la base",
"au": "à la base"
},
"deal": {
"name": "donne {deal}",
"le": "la donne {deal}",
"du": "de la donne {deal}",
"au": "à la donne {deal}"
},
"titled_deal": {
"name": "donne {game} {deal}",
"le": "la donne {game} {deal}",
"du": "de la donne {game} {deal}",
"au": "à la donne {game} {deal}"
},
"custom_board": {
"name": "donne personnalisée",
"le": "la donne personnalisée",
"du": "de la donne personnalisée",
"au": "à la donne personnalisée"
},
"titled_board": {
"name": "donne {game} personnalisée",
"le": "la donne {game} personnalisée",
"du": "de la donne {game} personnalisée",
"au": "à la donne {game} personnalisée"
},
"daily": {
"name": "donne du {day}",
"le": "la donne du {day}",
"du": "de la donne du {day}",
"au": "à la donne du {day}"
}
},
"phrases": {
"of_C": "trèfle",
"of_D": "carreau",
"of_H": "cœur",
"of_S": "pique",
"suit_C": "trèfle",
"suit_D": "carreau",
"suit_H": "cœur",
"suit_S": "pique",
"rank_A": "as",
"rank_2": "deux",
"rank_3": "trois",
"rank_4": "quatre",
"rank_5": "cinq",
"rank_6": "six",
"rank_7": "sept",
"rank_8": "huit",
"rank_9": "neuf",
"rank_T": "dix",
"rank_J": "valet",
"rank_Q": "dame",
"rank_K": "roi",
"brief_card": "{rank} {suit}",
"card_at": "{card}, {place}",
"last_card_at": "{card}, {place}, dernière carte",
"empty": "vide",
"kings_only": "vide, n’accepte qu’un roi",
"next": "{first}, {second}",
"and": "{first} et {second}",
"or": "{first} ou {second}",
"then": "{first} {second}",
"to_pile": "{card} vers {pile:le}",
"to_home": "{card} à la base",
"moved": "{move:Name}.",
"undone": "Coup annulé : {move}.",
"redone": "Coup rétabli : {move}.",
"brief_move": "{card}, {pile}",
"restarted": "Retour au début de cette donne. Rétablir vous rend vos coups. Tout autre coup commence un nouvel essai.",
"selected": "Sélection : {card}.",
"way_home": "à la base",
"way_to_cell": "dans une cellule libre",
"way_to_column": "en {pile}",
"can_go": "Cette carte peut aller {ways}.",
"run_can_go": "Sa suite peut aller {ways}.",
"nowhere": "Cette carte ne peut aller nulle part.",
"choose_first": "Choisissez d’abord une carte, puis sa destination.",
"tap_a_card": "Choisissez une carte : elle ira à la place la plus logique.",
"cancelled": "Sélection annulée.",
"pile_holds": "{pile:Name} : {cards}.",
"advice_home": "Envoyez {card:le} {source:du} à la base.",
"advice_to_pile": "Déplacez {card:le} {source:du} vers {pile:le}.",
"advice_for_run": "Déplacez {card:le} et sa suite {source:du} vers {pile:le}.",
"hint": "Indice : {advice}",
"unproved_hint": "Ce coup est autorisé, mais il ne mène pas forcément à la victoire.",
"brief_hint": "Indice : {move}.",
"brief_unproved_hint": "Indice non vérifié : {move}.",
"press_hint_again": "Appuyez encore sur Indice pour le jouer.",
"type_hint_again": "Tapez encore « indice » pour le jouer.",
"turn_of": "Tour {turn} sur {last}.",
"game_kept": "Votre partie inachevée est conservée.",
"won": "Vous avez gagné.",
"stuck": "Partie bloquée : plus aucun coup possible. Annulez, recommencez ou lancez une nouvelle partie.",
"stuck_at_once": "Aucune carte ne peut bouger dans cette donne. Pas de chance : lancez une nouvelle partie.",
"back_and_forth": "Il ne reste que les allers-retours d’une même carte.",
"already_home": "{card:Le} est à la base. Seul le bouton Annuler peut l’en faire revenir.",
"not_there": "{card:Le} n’est pas dans {source:le}.",
"same_pile": "{card:Le} est déjà dans {pile:le}.",
"covered": "{card:Le} n’est pas accessible. Déplacez d’abord les cartes posées dessus.",
"no_such_pile": "Ce jeu n’a pas de {pile}.",
"cell_taken": "{pile:Le} contient déjà {last:le}.",
"run_to_home": "Les cartes vont à la base une par une.",
"run_to_cell": "Une cellule libre n’accepte qu’une carte.",
"not_next_home": "{card:Le} ne peut pas encore aller à la base : c’est le tour {needed:du}.",
"does_not_fit": "{card:Le} ne peut pas aller sur {last:le}, qui n’accepte que {taken:le}.",
"wrong_suit": "{card:Le} ne peut pas aller sur {last:le}, qui n’accepte que {taken:le} : dans ce jeu, on ne mélange pas les familles.",
"needs_a_king": "Dans ce jeu, seul un roi peut aller dans une colonne vide.",
"on_an_ace": "{card:Le} ne peut pas aller sur {last:le} : rien ne se pose sur un as.",
"no_place": "{card:Le} ne peut aller nulle part.",
"no_other_place": "{card:Le} ne peut aller nulle part ailleurs.",
"too_many_turns": "Cette partie a atteint la limite de {most} tours. Annuler et Recommencer fonctionnent toujours.",
"nothing_to_undo": "Il n’y a rien à annuler.",
"only_redo": "Il n’y a rien à annuler. Rétablir vous rend vos coups.",
"nothing_to_redo": "Il n’y a rien à rétablir.",
"already_first": "Vous êtes déjà au début de cette donne.",
"all_home": "Toutes les cartes sont déjà à la base.",
"not_ready": "Les cartes ne peuvent pas encore toutes aller directement à la base.",
"no_free_cell": "Aucune cellule n’est libre.",
"none_for_home": "Aucune carte ne peut encore aller à la base.",
"which_pile": "Quelle pile ?",
"not_a_pile": "Ce n’est pas une pile. Après S, appuyez sur le numéro d’une colonne, la lettre d’une cellule ou H.",
"nothing_read": "Rien n’a été lu.",
"no_message": "Il n’y a pas encore de message.",
"needed_marked": "Les prochaines cartes à envoyer à la base sont signalées.",
"taps_one": "Un appui déplace une carte. Touchez-la encore pour l’envoyer ailleurs, ou faites-la glisser.",
"taps_two": "Touchez une carte, puis sa destination.",
"paused": "En pause.",
"resumed": "La partie reprend.",
"is_paused": "La partie est en pause. Reprenez-la pour jouer.",
"install_by_hand": "Pour l’installer, appuyez sur le bouton Partager de votre navigateur, puis sur « Sur l’écran d’accueil ».",
"link_copied": "Lien copié. Il montre les mêmes cartes à tout le monde.",
"link_selected": "Le lien est sélectionné, prêt à être copié.",
"thinking": "Recherche…",
"line_down": "Le serveur est injoignable. Vos coups sont conservés sur cet appareil en attendant son retour.",
"keep_page_open": "Gardez cette page ouverte : elle ne pourra pas se recharger d’ici là.",
"all_saved": "Tous vos coups sont enregistrés.",
"connected": "La connexion est revenue.",
"no_solver_here": "Le solveur est sur le serveur, qui est injoignable.",
"deal_needs_server": "Pour une autre partie, il faut le serveur, qui est injoignable.",
"needs_server": "Pour cela, il faut le serveur, qui est injoignable.",
"new_game": "Nouvelle partie : {game}.",
"daily_game": "Voici la donne du jour.",
"resumed_game": "Vous retrouvez {game:le} là où vous l’aviez laissée.",
"resume": "Reprendre {game:le}",
"as_saved": "Voici votre partie telle qu’elle était au dernier enregistrement.",
"in_step": "Cette partie est à jour avec vos autres appareils.",
"waiting_shown": "Voici votre partie, avec les coups qui ne sont pas encore enregistrés.",
"waiting_saved": "Vos coups dans {game:le} sont maintenant enregistrés.",
"waiting_sound_off": "Son coupé.",
"waiting_sound_on": "Son réactivé.",
"waiting_setting": "Un réglage modifié.",
"waiting_grew": "La liste s’est allongée, donc rien n’a été fait. Vérifiez-la, puis appuyez de nouveau sur le bouton.",
"waiting_gone": "Tout est maintenant enregistré.",
"waiting_dropped": "Les coups et les modifications non enregistrés ont été supprimés."
},
"plurals": {
"run_to_pile": [
"{card} et {count} autre carte vers {pile:le}",
"{card} et {count} autres cartes vers {pile:le}"
],
"auto_played": [
"Puis {cards:le} a rejoint la base.",
"Puis {cards:le} ont rejoint la base."
],
"many_auto_played": [
"Puis {count} carte a rejoint la base.",
"Puis {count} cartes ont rejoint la base."
],
"came_back": [
"{cards:Le} a quitté la base.",
"{cards:Le} ont quitté la base."
],
"many_came_back": [
"{count} carte a quitté la base.",
"{count} cartes ont quitté la base."
],
"more_home": [
"{count} de plus à la base.",
"{count} de plus à la base."
],
"finished": [
"{count} carte a rejoint la base.",
"{count} cartes ont rejoint la base."
],
"won_in": [
"Vous avez gagné en {count} coup, avec un score de {score}.",
"Vous avez gagné en {count} coups, avec un score de {score}."
],
"run_too_long": [
"Cette suite a {count} carte, et vous ne pouvez en déplacer que {room} à la fois.",
"Cette suite a {count} cartes, et vous ne pouvez en déplacer que {room} à la fois."
],
"run_too_long_for_empty": [
"Cette suite a {count} carte, et vous ne pouvez en déplacer que {room} vers une colonne vide.",
"Cette suite a {count} cartes, et vous ne pouvez en déplacer que {room} vers une colonne vide."
],
"unsaved": [
"{count} coup non enregistré",
"{count} coups non enregistrés"
],
"waiting_moves": [
"{count} coup dans {game:le}.",
"{count} coups dans {game:le}."
]
}
};

speak({ ...words, plural: (n) => (n > 1) });
