// Written by `python -m scripts.translations`.

import { speak } from "../engine/words.js";

const words = {
"thousands": ".",
"nouns": {
"card_A": {
"name": "{suit}-Ass",
"nom": "das {suit}-Ass",
"acc": "das {suit}-Ass",
"dat": "dem {suit}-Ass",
"in": "im {suit}-Ass"
},
"card_2": {
"name": "{suit}-Zwei",
"nom": "die {suit}-Zwei",
"acc": "die {suit}-Zwei",
"dat": "der {suit}-Zwei",
"in": "in der {suit}-Zwei"
},
"card_3": {
"name": "{suit}-Drei",
"nom": "die {suit}-Drei",
"acc": "die {suit}-Drei",
"dat": "der {suit}-Drei",
"in": "in der {suit}-Drei"
},
"card_4": {
"name": "{suit}-Vier",
"nom": "die {suit}-Vier",
"acc": "die {suit}-Vier",
"dat": "der {suit}-Vier",
"in": "in der {suit}-Vier"
},
"card_5": {
"name": "{suit}-Fünf",
"nom": "die {suit}-Fünf",
"acc": "die {suit}-Fünf",
"dat": "der {suit}-Fünf",
"in": "in der {suit}-Fünf"
},
"card_6": {
"name": "{suit}-Sechs",
"nom": "die {suit}-Sechs",
"acc": "die {suit}-Sechs",
"dat": "der {suit}-Sechs",
"in": "in der {suit}-Sechs"
},
"card_7": {
"name": "{suit}-Sieben",
"nom": "die {suit}-Sieben",
"acc": "die {suit}-Sieben",
"dat": "der {suit}-Sieben",
"in": "in der {suit}-Sieben"
},
"card_8": {
"name": "{suit}-Acht",
"nom": "die {suit}-Acht",
"acc": "die {suit}-Acht",
"dat": "der {suit}-Acht",
"in": "in der {suit}-Acht"
},
"card_9": {
"name": "{suit}-Neun",
"nom": "die {suit}-Neun",
"acc": "die {suit}-Neun",
"dat": "der {suit}-Neun",
"in": "in der {suit}-Neun"
},
"card_T": {
"name": "{suit}-Zehn",
"nom": "die {suit}-Zehn",
"acc": "die {suit}-Zehn",
"dat": "der {suit}-Zehn",
"in": "in der {suit}-Zehn"
},
"card_J": {
"name": "{suit}-Bube",
"nom": "der {suit}-Bube",
"acc": "den {suit}-Buben",
"dat": "dem {suit}-Buben",
"in": "im {suit}-Buben"
},
"card_Q": {
"name": "{suit}-Dame",
"nom": "die {suit}-Dame",
"acc": "die {suit}-Dame",
"dat": "der {suit}-Dame",
"in": "in der {suit}-Dame"
},
"card_K": {
"name": "{suit}-König",
"nom": "der {suit}-König",
"acc": "den {suit}-König",
"dat": "dem {suit}-König",
"in": "im {suit}-König"
},
"column": {
"name": "Spalte {name}",
"nom": "Spalte {name}",
"acc": "Spalte {name}",
"dat": "Spalte {name}",
"in": "in Spalte {name}"
},
"cell": {
"name": "Zelle {name}",
"nom": "Zelle {name}",
"acc": "Zelle {name}",
"dat": "Zelle {name}",
"in": "in Zelle {name}"
},
"home": {
"name": "Ablage",
"nom": "die Ablage",
"acc": "die Ablage",
"dat": "der Ablage",
"in": "auf der Ablage"
},
"deal": {
"name": "Spiel {deal}",
"nom": "Spiel {deal}",
"acc": "Spiel {deal}",
"dat": "Spiel {deal}",
"in": "in Spiel {deal}"
},
"titled_deal": {
"name": "{game} Nr. {deal}",
"nom": "{game} Nr. {deal}",
"acc": "{game} Nr. {deal}",
"dat": "{game} Nr. {deal}",
"in": "in {game} Nr. {deal}"
},
"custom_board": {
"name": "eigenes Spiel",
"nom": "das eigene Spiel",
"acc": "das eigene Spiel",
"dat": "dem eigenen Spiel",
"in": "im eigenen Spiel"
},
"titled_board": {
"name": "{game}, eigenes Spiel",
"nom": "das eigene Spiel ({game})",
"acc": "das eigene Spiel ({game})",
"dat": "dem eigenen Spiel ({game})",
"in": "im eigenen Spiel ({game})"
},
"daily": {
"name": "Tagesspiel vom {day}",
"nom": "das Tagesspiel vom {day}",
"acc": "das Tagesspiel vom {day}",
"dat": "dem Tagesspiel vom {day}",
"in": "im Tagesspiel vom {day}"
}
},
"phrases": {
"of_C": "Kreuz",
"of_D": "Karo",
"of_H": "Herz",
"of_S": "Pik",
"suit_C": "Kreuz",
"suit_D": "Karo",
"suit_H": "Herz",
"suit_S": "Pik",
"rank_A": "Ass",
"rank_2": "Zwei",
"rank_3": "Drei",
"rank_4": "Vier",
"rank_5": "Fünf",
"rank_6": "Sechs",
"rank_7": "Sieben",
"rank_8": "Acht",
"rank_9": "Neun",
"rank_T": "Zehn",
"rank_J": "Bube",
"rank_Q": "Dame",
"rank_K": "König",
"brief_card": "{suit} {rank}",
"card_at": "{card}, {place}",
"last_card_at": "{card}, {place}, letzte Karte",
"empty": "leer",
"kings_only": "leer, nur für einen König",
"next": "{first}, {second}",
"and": "{first} und {second}",
"or": "{first} oder {second}",
"then": "{first} {second}",
"to_pile": "{card} nach {pile}",
"to_home": "{card} auf die Ablage",
"moved": "{move:Name}.",
"undone": "Zurückgenommen: {move}.",
"redone": "Wiederholt: {move}.",
"brief_move": "{card}, {pile}",
"restarted": "Du bist wieder am Anfang dieses Spiels. „Wiederholen“ holt deine Züge zurück. Jeder andere Zug beginnt einen neuen Versuch.",
"selected": "{card:Name} ausgewählt.",
"way_home": "auf die Ablage",
"way_to_cell": "in eine freie Zelle",
"way_to_column": "in {pile:acc}",
"can_go": "Die Karte passt {ways}.",
"run_can_go": "Die Folge passt {ways}.",
"nowhere": "Die Karte passt nirgends.",
"choose_first": "Wähle zuerst eine Karte und dann ihr Ziel.",
"tap_a_card": "Wähle eine Karte, und sie wandert an den naheliegendsten Platz.",
"cancelled": "Auswahl aufgehoben.",
"pile_holds": "{pile:Name}: {cards}.",
"advice_home": "Lege {card:acc} aus {source:dat} auf die Ablage.",
"advice_to_pile": "Lege {card:acc} aus {source:dat} in {pile:acc}.",
"advice_for_run": "Lege {card:acc} samt Folge aus {source:dat} in {pile:acc}.",
"hint": "Tipp: {advice}",
"unproved_hint": "Dieser Zug ist erlaubt, führt aber vielleicht nicht zum Sieg.",
"brief_hint": "Tipp: {move}.",
"brief_unproved_hint": "Ungeprüfter Tipp: {move}.",
"press_hint_again": "Noch einmal „Tipp“ führt den Zug aus.",
"type_hint_again": "Gib erneut „tipp“ ein, um ihn auszuführen.",
"turn_of": "Schritt {turn} von {last}.",
"game_kept": "Deine offene Partie bleibt erhalten.",
"won": "Du hast gewonnen.",
"stuck": "Du steckst fest: Es gibt keinen erlaubten Zug mehr. Nimm Züge zurück, starte neu oder beginne ein neues Spiel.",
"stuck_at_once": "In diesem Spiel lässt sich keine Karte bewegen. Das ist Pech: Beginne ein neues Spiel.",
"back_and_forth": "Du kannst nur noch eine Karte hin- und herlegen.",
"already_home": "{card:Nom} liegt auf der Ablage. Von dort holt nur „Rückgängig“ eine Karte zurück.",
"not_there": "{card:Nom} liegt nicht {source:in}.",
"same_pile": "{card:Nom} liegt schon {pile:in}.",
"covered": "{card:Nom} ist verdeckt. Räume zuerst die Karten darauf weg.",
"no_such_pile": "In diesem Spiel gibt es keine {pile}.",
"cell_taken": "{pile:In} liegt schon {last:nom}.",
"run_to_home": "Karten werden einzeln abgelegt.",
"run_to_cell": "In eine freie Zelle passt nur eine Karte.",
"not_next_home": "{card:Nom} kann noch nicht auf die Ablage: Zuerst kommt {needed:nom}.",
"does_not_fit": "{card:Nom} passt nicht auf {last:acc}. Darauf passt nur {taken:nom}.",
"wrong_suit": "{card:Nom} passt nicht auf {last:acc}. Darauf passt nur {taken:nom}, denn hier wird in derselben Farbe angelegt.",
"needs_a_king": "In dieser Variante darf nur ein König in eine leere Spalte.",
"on_an_ace": "{card:Nom} passt nicht auf {last:acc}: Auf ein Ass passt keine Karte.",
"no_place": "{card:Nom} passt nirgends.",
"no_other_place": "{card:Nom} passt sonst nirgends.",
"too_many_turns": "Diese Partie hat die Grenze von {most} Schritten erreicht. „Rückgängig“ und „Neu starten“ funktionieren weiterhin.",
"nothing_to_undo": "Es gibt nichts zurückzunehmen.",
"only_redo": "Es gibt nichts zurückzunehmen. „Wiederholen“ holt deine Züge zurück.",
"nothing_to_redo": "Es gibt nichts zu wiederholen.",
"already_first": "Du bist schon am Anfang dieses Spiels.",
"all_home": "Alle Karten sind schon abgelegt.",
"not_ready": "Noch können nicht alle Karten direkt auf die Ablage.",
"no_free_cell": "Keine Zelle ist frei.",
"none_for_home": "Noch kann keine Karte auf die Ablage.",
"which_pile": "Welcher Stapel?",
"not_a_pile": "Das ist kein Stapel. Drücke nach S die Nummer einer Spalte, den Buchstaben einer Zelle oder H.",
"nothing_read": "Es wurde nichts vorgelesen.",
"no_message": "Es gibt noch keine Meldung.",
"needed_marked": "Die nächsten Karten für die Ablage sind markiert.",
"taps_one": "Tippe eine Karte an, um sie zu bewegen, und noch einmal für den nächsten Platz. Ziehen geht auch.",
"taps_two": "Tippe auf eine Karte und dann auf ihr Ziel.",
"paused": "Pausiert.",
"resumed": "Es geht weiter.",
"is_paused": "Die Partie ist pausiert. Setze sie fort, um zu spielen.",
"install_by_hand": "Drücke zum Installieren in deinem Browser auf „Teilen“ und dann auf „Zum Home-Bildschirm“.",
"link_copied": "Link kopiert. Er zeigt allen dieselben Karten.",
"link_selected": "Der Link ist markiert und kann kopiert werden.",
"thinking": "Einen Moment …",
"line_down": "Der Server ist nicht erreichbar. Deine Züge bleiben auf diesem Gerät, bis er wieder da ist.",
"keep_page_open": "Lass diese Seite geöffnet, denn bis dahin kann sie nicht neu geladen werden.",
"all_saved": "Alle deine Züge sind gespeichert.",
"connected": "Wieder verbunden.",
"no_solver_here": "Der Solver läuft auf dem Server, und der ist nicht erreichbar.",
"deal_needs_server": "Für ein anderes Spiel ist der Server nötig, doch er ist nicht erreichbar.",
"needs_server": "Dafür ist der Server nötig, doch er ist nicht erreichbar.",
"new_game": "Neu ausgeteilt: {game}.",
"daily_game": "Hier ist das Tagesspiel.",
"resumed_game": "Du bist wieder {game:in}, wo du aufgehört hast.",
"resume": "{game:Name} fortsetzen",
"as_saved": "Das ist deine Partie, wie sie zuletzt gespeichert wurde.",
"in_step": "Diese Partie ist auf demselben Stand wie auf deinen anderen Geräten.",
"waiting_shown": "Hier ist deine Partie, mit den noch nicht gespeicherten Zügen.",
"waiting_saved": "Deine Züge {game:in} sind jetzt gespeichert.",
"waiting_sound_off": "Ton aus.",
"waiting_sound_on": "Ton wieder an.",
"waiting_setting": "Eine geänderte Einstellung.",
"waiting_grew": "Die Liste ist länger geworden, daher ist nichts geschehen. Prüfe sie und drücke die Schaltfläche noch einmal.",
"waiting_gone": "Jetzt ist alles gespeichert.",
"waiting_dropped": "Die nicht gespeicherten Züge und Änderungen wurden verworfen."
},
"plurals": {
"run_to_pile": [
"{card} und {count} weitere Karte nach {pile}",
"{card} und {count} weitere Karten nach {pile}"
],
"auto_played": [
"Danach wurde {cards:nom} abgelegt.",
"Danach wurden {cards:nom} abgelegt."
],
"many_auto_played": [
"Danach wurde {count} Karte abgelegt.",
"Danach wurden {count} Karten abgelegt."
],
"came_back": [
"{cards:Nom} kam von der Ablage zurück.",
"{cards:Nom} kamen von der Ablage zurück."
],
"many_came_back": [
"{count} Karte kam von der Ablage zurück.",
"{count} Karten kamen von der Ablage zurück."
],
"more_home": [
"Eine weitere abgelegt.",
"{count} weitere abgelegt."
],
"finished": [
"{count} Karte wurde abgelegt.",
"{count} Karten wurden abgelegt."
],
"won_in": [
"Du hast in {count} Zug gewonnen. Punkte: {score}.",
"Du hast in {count} Zügen gewonnen. Punkte: {score}."
],
"run_too_long": [
"Diese Folge hat {count} Karte, du kannst aber nur {room} auf einmal bewegen.",
"Diese Folge hat {count} Karten, du kannst aber nur {room} auf einmal bewegen."
],
"run_too_long_for_empty": [
"Diese Folge hat {count} Karte, du kannst aber nur {room} in eine leere Spalte legen.",
"Diese Folge hat {count} Karten, du kannst aber nur {room} in eine leere Spalte legen."
],
"unsaved": [
"{count} Zug noch nicht gespeichert",
"{count} Züge noch nicht gespeichert"
],
"waiting_moves": [
"{count} Zug {game:in}.",
"{count} Züge {game:in}."
]
}
};

speak({ ...words, plural: (n) => (n != 1) });
