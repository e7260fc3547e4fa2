### Everything the bot says to players, in German. Model-written, and not yet reviewed by a native speaker.
###
### ship = Schiff
### captain = Kapitän
### crew = Crew
### mate = Maat
### cargo = Ladung
### the point = die Marke
### the hammer = der Hammer
### midnight = Mitternacht
### a minimum = das Minimum
### roll-off = Stechen
### pot = Pott
### ante, stakes = Einsatz; to put in = setzen
### to set a die aside = beiseitelegen
### to buy a roll = einen Wurf kaufen
### pretend chips = Übungschips
### cup = Becher
### to stand, raise, call, fold = bleiben, erhöhen, mitgehen, aussteigen (the buttons are shorter)
### bluff = Bluff
### chips = Chips
### leg (of a match) = Zug, "Züge pro Person"
### round = Runde
### turn = Zug
### move = Aktion
### roll, throw = Wurf
### the daily shake = der Tageswurf
### stage = Etappe
### buy-in = Startgeld
### total = Summe
### streak = Serie
### to call a tournament = ansetzen (the button is Planen, to fit the row)
### a manager = wer den Server verwaltet
### seal = Siegel; sealed = versiegelt
### secret (the seed) = Geheimcode
### record (of a round) = Protokoll
### the evening = der Abend
### thread = Thread
### host (of a table) = Tischleitung
### whoever runs me = wer mich betreibt; die Person, die mich betreibt
### moderator = die Moderation

## Lists, numbers and names

language-name = Deutsch
number-group = {"."}
number-decimal = ,
number-grouped-from = 1000
list-comma = { $earlier }, { $item }
list-and = { $earlier } und { $item }
list-and-before-i = { $earlier } und { $item }
list-or = { $earlier } oder { $item }
list-more = { $earlier } und { $count } mehr
percent = { $number }{"\u00A0"}%
percent-under = <{ $number }{"\u00A0"}%
percent-over = >{ $number }{"\u00A0"}%
roughly = ~{ $figure }
roughly-signed = ~{"\u00A0"}{ $figure }
computer-name = { $number ->
    [1] 🤖 Bootsmann
    [2] 🤖 Smutje
    [3] 🤖 Ausguck
    [4] 🤖 Zahlmeister
   *[5] 🤖 Matrose
}
date = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
} { $year }
weekday = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
typed-today = heute
typed-tomorrow = morgen
typed-next = nächsten nächster naechsten kommenden
typed-night = abend abends nacht nachts
typed-midnight = mitternacht
typed-weekday = { $weekday ->
    [1] montag
    [2] dienstag
    [3] mittwoch
    [4] donnerstag
    [5] freitag
    [6] samstag sonnabend
   *[7] sonntag
}
typed-filler = am um uhr
later = demnächst
namesake = { $name } ({ $username })
forgotten-name = Jemand
game-name = { $names ->
    [mate] 6-5-4: Schiff, Kapitän, Maat und Crew
   *[crew] 6-5-4: Schiff, Kapitän und Crew
}
race-name = { $names ->
    [mate] 6-5-4: Schiff, Kapitän und Maat
   *[crew] 6-5-4: Schiff, Kapitän und Crew
}
race-score = { $rolls ->
    [0] nicht im Ziel
    [one] { $rolls } Wurf
   *[other] { $rolls } Würfe
}

## Buttons and menus

button-start = Neuer Tisch
button-same-again = Noch mal dasselbe
button-for-fun = Zum Spaß spielen
button-thread = Im Thread spielen
button-join = Dabei
button-join-next = Ab nächster Runde
button-accept = Annehmen
button-decline = Ablehnen
button-rematch = Revanche
button-leave = Gehen
button-deal = Starten
button-roll = Würfeln
button-roll-again = Erneut
button-roll-short = Erneut
button-roll-both = Beide neu
button-roll-lower = Nur die { $face } neu
button-quick = Schnell
button-keep = { $score } halten
button-keep-wins = { $score } halten: Sieg
button-keep-safe = { $score } halten: sicher
button-buy = Kauf: { $price }
button-shake = Würfeln
button-my-dice = Würfel
button-stand = Bleiben
button-raise = Erhöhen: { $bet }
button-match = Mit: { $bet }
button-fold = Raus
button-hint = Tipp
button-hint-wide = Tipp, bitte
button-more = Mehr
button-change = Ändern
button-apply = Übernehmen
button-other-rules = Weitere Regeln
button-lock = Sperren
button-unlock = Entsperren
button-seats = Plätze
button-help = Anleitung
button-home = Übersicht
button-play = Spielen
button-stats = Statistik
button-data = Meine Daten
button-rules = Regeln
button-odds = Chancen
button-end = Tisch schließen
button-settings = Optionen
button-back = Zurück
button-retry = Noch einmal
button-check = Diesen Kanal prüfen
button-any-channel = Alle Kanäle erlauben
button-announcements-off = Alles ausschalten
button-no-posts = Keine Posts
button-no-champion = Keine Champion-Rolle
button-no-ping = Keine Rufe
button-make-role = Champion-Rolle anlegen
button-status = Tisch zeigen
button-leaderboard = Rangliste
button-review = Analyse
button-record = Protokoll
button-choices = { $count ->
    [one] { $count } Entscheidung
   *[other] { $count } Entscheidungen
}
button-verify = Würfel prüfen
button-daily = Tageswurf
button-share = Teilen
button-start-now = Sofortstart
button-cancel = Absagen
button-champions = Ehrentafel
button-confirm-cancel = Ja, absagen
button-confirm-stop = Ja, einstellen
button-confirm-start = Bestätigen: jetzt starten
button-previous = Zurück
button-next = Weiter
button-forget = Vergiss mich
button-confirm-leave = Ja, gehen
button-confirm-season = Ja, Saison { $season } beenden
button-confirm-reset = Ja, zurücksetzen
button-confirm-forget = Ja, vergiss mich
menu-presets = Wähle ein Spiel
menu-switch-rule = Ändere eine weitere Regel
menu-kick = Jemanden kicken
menu-duel = Jemanden zum Duell fordern
menu-change-rule = Eine Regel für neue Tische ändern
menu-change-setting = Etwas anderes ändern
menu-choose = Bitte wählen
menu-channels = Kanäle
menu-language = Sprache
menu-timezone = Zeitzone
menu-announcements = Ankündigungen und Rollen
menu-bans = Gebannte Personen
menu-unban = Einen Bann aufheben
menu-new-season = Die Saison beenden
menu-add-channel = Tische in einem Kanal erlauben
menu-remove-channel = Einen Kanal von der Liste nehmen
menu-time-west = Die Uhrzeit in Amerika
menu-time-east = Die Uhrzeit anderswo
menu-news-channel = Wähle, wo ich Ergebnisse poste
menu-champion-role = Vorhandene Rolle für Champions wählen
menu-ping-role = Wähle eine Rolle für Turnieraufrufe
menu-board = Rangliste
menu-period = Zeitraum

preset-classic = Klassisch
preset-classic-about = Am schnellsten gelernt: Das beste Ergebnis holt den Pott.
preset-cups = Unterm Becher
preset-cups-about = Ohne Warten: Alle würfeln gleichzeitig und geheim, und auch eine 0 kann bluffen.
preset-buy = Wurf kaufen
preset-buy-about = Für zweite Chancen: Nach drei Würfen kannst du einen vierten kaufen.
preset-carry = Wachsender Pott
preset-carry-about = Für größere Pötte: Bei Gleichstand an der Spitze wächst der Pott.
preset-one-shake = Ein Wurf
preset-one-shake-about = Für mehr Druck: Setz die Marke mit einem Wurf, und der Rest hat auch nur einen.
preset-points = Punkte
preset-points-about = Damit jedes Auge zählt: Wer verliert, zahlt einen Chip pro Punkt Rückstand.
preset-drinks = Getränke
preset-drinks-about = Wie in der Kneipe: keine Chips, und der letzte Platz gibt einen aus.
preset-match = Match
preset-match-about = Damit eine 0 dich nicht versenkt: drei Züge pro Person, die beste Summe gewinnt.
preset-race = Das Rennen
preset-race-about = Reines Glück: Wer mit vier Würfeln am schnellsten 6-5-4 hat, gewinnt.
preset-friendly = Nur zum Spaß
preset-friendly-about = Damit die Chips bleiben: das klassische Spiel ganz ohne Einsatz.

## House rules in brief

stakes-pot = Alle setzen je { $amount ->
    [one] { $amount } Chip
   *[other] { $amount } Chips
}, und wer gewinnt, holt den Pott.
stakes-points = Wer verliert, zahlt pro Punkt Rückstand { $amount ->
    [one] { $amount } Chip
   *[other] { $amount } Chips
} an den ersten Platz, insgesamt höchstens { $most } Chips.
stakes-drinks = Keine Chips: Der letzte Platz gibt einen aus.
stakes-computers = Kein Einsatz, solange Computer mitspielen.
stakes-none = Kein Einsatz, es geht um die Ehre.
stakes-pretend = Es geht um Übungschips: Alle setzen { $amount }, und kein Guthaben ändert sich.
stakes-buy = Nach drei Würfen kannst du für { $price } einen vierten kaufen.
stakes-cups = Deine Würfel sind geheim, und du kannst um { $bet } erhöhen.
stakes-held = Ein Platz kostet { $ante }, und ich halte { $bet } zurück, falls du { $mode ->
    [buy] einen Wurf kaufst
   *[cups] erhöhst oder mitgehst
}. Was du nicht ausgibst, bekommst du wieder.
rule-carry = Pott bleibt bei Gleichstand
rule-cargo-either = Einen Würfel oder beide neu werfen
rule-cargo-none = { $names ->
    [mate] Erste Crew zählt
   *[crew] Erste Ladung zählt
}
rule-one-shake = Auf eine Marke aus einem Wurf gibt es nur einen Wurf
rule-winner-starts = Wer gewinnt, würfelt danach zuerst
rule-mate = Die 4 ist der Maat
rule-race = Rennen mit vier Würfeln
rule-match = Ein Match mit { $legs ->
    [one] { $legs } Zug
   *[other] { $legs } Zügen
} pro Person
rule-timer = { $seconds } Sekunden pro Aktion

## A table's rules panel

rules-title = 📜 Die Regeln an diesem Tisch
rules-only-host = Nur die Tischleitung ({ $who }) kann sie ändern.
rules-not-applied = Es ändert sich erst etwas, wenn du auf **Übernehmen** tippst.
rules-applied = ✅ Am Tisch gelten jetzt diese Regeln.
rules-raised = Damit stehen pro Runde bis zu { $most } auf dem Spiel, darum frage ich { $players } noch einmal.
rules-amount-pot = { $amount ->
    [one] { $amount } Chip
   *[other] { $amount } Chips
} pro Person
rules-amount-points = { $amount ->
    [one] { $amount } Chip
   *[other] { $amount } Chips
} pro Punkt

## The lobby

lobby-seats = **{ $count ->
    [one] { $count } Platz
   *[other] { $count } Plätze
}:** { $players }
lobby-host = { $who } (Tischleitung)
lobby-carried = 💰 Im Pott liegen noch **{ $pot }**. Wer dazukommt, zahlt so viel ein wie die Person, die am meisten gesetzt hat.
lobby-alone = Warte auf Gesellschaft oder tippe auf **Starten**, um gegen den Computer zu üben.
lobby-awaiting = Die nächste Runde wartet kurz, bis die anderen wieder dabei sind.
lobby-opens = { $who } würfelt zuerst. Alle am Tisch können auf **Starten** tippen.
lobby-all-at-once = Alle würfeln gleichzeitig. Wer sitzt, kann mit **Starten** beginnen.
lobby-hammer = 🔨 { $who } würfelt zuletzt und hat damit den Hammer.
lobby-locked = 🔒 Für Neue gesperrt.
lobby-stakes-raised = { $players }, der Einsatz ist gestiegen! Wer weiter mitspielt, tippt auf **Dabei**.
lobby-same-again = { $players }, noch mal dasselbe? Wer Lust hat, tippt auf **Dabei**.
lobby-call-terminal = { $players }, Lust auf eine Runde? Mit `{ $name }: join` geht es an den Tisch.
lobby-closes = Schließt { $when }, wenn keine Runde beginnt.
lobby-remains = ⚓ Am Tisch: { $players }.
lobby-permissions = ⚠️ Sind alle eine Weile weg, kann ich hier vielleicht nicht mehr posten. Bitte das Admin-Team um diese Rechte für mich: { $permissions }.
permission-view = Kanal anzeigen
permission-send = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-connect = Verbinden
seal = 🔒 Die Würfel der nächsten Runde sind versiegelt, ich kann sie nicht ändern: { $digits }
seal-this-round = 🔒 Die Würfel dieser Runde sind versiegelt, ich kann sie nicht ändern: { $digits }

## Threads

thread-offer = Ich kann dir einen Thread zum Spielen erstellen.
thread-needs-permission = Du kannst in einem anderen Kanal spielen. Für einen Thread bräuchte ich hier die Berechtigungen „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“.
thread-impossible = Du kannst in einem anderen Kanal spielen.
thread-opened = Dein Tisch steht in { $channel } bereit. Bis gleich!
thread-title = 🎲 Würfeln mit { $who }

## Duels

duel-challenge = ⚔️ { $who } fordert { $rival } zum Duell
duel-lapses = Die Herausforderung verfällt { $when }.
duel-on = ⚔️ Das Duell steht!
duel-record = ⚔️ Zwischen { $leader } und { $other } steht es **{ $ahead }:{ $behind }**.

## What happens at a table

event-opened = { $who } eröffnet einen Tisch. Schnapp dir einen Hocker!
event-rules-changed = Neue Hausregeln.
event-joined = { $who } setzt sich dazu.
event-joined-next = { $who } ist ab der nächsten Runde dabei.
event-left = { $who } verlässt den Tisch.
event-left-round = { $who } geht. Ich springe für den Rest der Runde ein.
event-may-cut-in = Hier wird nur geübt: `/sccrew deal` startet sofort eine neue Runde.
event-practice-ended = { $who } startet eine neue Runde, also ist die Übung vorbei.
event-locked = 🔒 { $by } sperrt den Tisch.
event-unlocked = 🔓 { $by } entsperrt den Tisch.
event-lock-lifted = 🔓 Weniger als zwei am Tisch, also ist er wieder offen.
event-kicked = 👢 { $by } kickt { $who } vom Tisch.
event-kicked-after-round = 👢 { $by } kickt { $who } vom Tisch. Ich springe für den Rest der Runde ein.
event-banned = { $who } muss den Tisch verlassen, gebannt von { $by }.
event-banned-after-round = { $who } wurde von { $by } gebannt. Ich springe für den Rest der Runde ein.
event-share-returned = { $who } bekommt { $chips ->
    [one] { $chips } Chip
   *[other] { $chips } Chips
} aus dem Pott zurück.
event-withdrew = { $who } steigt aus dem Turnier aus.
event-missed-final = { $who } hat nicht rechtzeitig gewürfelt und ist raus aus dem Turnier.
event-final = 🏆 Das Finale
event-finalists = { $players } nehmen Platz.
event-timed-out-last = ⏰ Für **{ $who }** ist die Zeit um, ich springe für diese Runde ein.
event-new-host = { $who } leitet jetzt den Tisch.
event-topped-up = Das Haus hilft aus: { $who } hat wieder { $chips } Chips.
event-unseated = { $who } muss aufstehen: Mitspielen kostet { $needs ->
    [one] { $needs } Chip
   *[other] { $needs } Chips
}, und das Guthaben beträgt nur { $has }.
event-timed-out = ⏰ Für **{ $who }** ist die Zeit um, ich springe für diese Runde ein. `/sccrew join` holt den Platz zurück.
event-timed-out-again = ⏰ Für **{ $who }** ist schon wieder die Zeit um, ich springe für diese Runde ein. Mitspielen geht hier in zehn Minuten wieder.
event-leg = **Zug { $leg } von { $legs } für alle**
event-roll-off = ⚔️ **Stechen!** { $players } liegen gleichauf und würfeln noch mal.
event-drinks-roll-off = 🍺 **Stechen um die Getränke!** { $players } teilen sich den letzten Platz und würfeln noch mal.
event-refunded = Alle Einsätze gehen zurück, insgesamt { $chips }.
event-skipped = Viele Würfe später …
closed-by = { $who } schließt den Tisch.
closed-declined = { $who } lehnt das Duell ab.
closed-duel = Das Duell fällt aus.
closed-duel-score = ⚔️ Das Duell ist vorbei. Zwischen { $leader } und { $other } steht es **{ $ahead }:{ $behind }**.
closed-idle = Fünf Minuten Flaute, der Tisch ist geschlossen.
closed-empty = Alle sind weg, der Tisch ist geschlossen.
closed-for-final = Der Tisch wird fürs Finale geräumt.
closed-final-over = Im Finale ist nur noch eine Person übrig.
closed-final-void = Das Finale ist abgesagt.
closed-since = Der Tisch ist inzwischen geschlossen.
missed-played-for = ⏰ Ich habe die Runde für { $players } zu Ende gespielt, weil die Zeit um oder der Platz leer war.
closed-void = Die Runde ist ungültig. Im Archiv ist sie Runde { $round }.
reminder = ⏳ { $who }, du bist dran. Sonst springe ich { $when } für dich ein.
ask-leave = Mitten in der Runde gehen? Ich spiele deine restlichen Züge, und du gewinnst oder verlierst trotzdem.

## A finished turn. $standing is how it compares with what had to be passed. A number must never
## follow a name directly, since many names end in digits. $variant picks among kind ways of saying 0.

turn-bust = { $banked ->
    [0] { $variant ->
        [0] **{ $who }** findet kein Schiff: 0
        [1] **{ $who }** verpasst das Boot: 0
       *[2] **{ $who }** bleibt an Land: 0
    }
    [1] { $variant ->
        [0] **{ $who }** hat keinen Kapitän: 0
        [1] **{ $who }** sucht den Kapitän: 0
       *[2] **{ $who }** treibt ohne Kapitän: 0
    }
   *[2] { $names ->
        [mate] { $variant ->
            [0] **{ $who }** findet keinen Maat: 0
            [1] **{ $who }** fehlt nur der Maat: 0
           *[2] **{ $who }** war so nah dran: 0
        }
       *[crew] { $variant ->
            [0] **{ $who }** findet keine Crew: 0
            [1] **{ $who }** fehlt nur die Crew: 0
           *[2] **{ $who }** war so nah dran: 0
        }
    }
}
turn-no-finish = **{ $who }** hat keinen Wurf mehr
turn-midnight = **{ $who }** hat Mitternacht: 12! 🌙
turn-minimum = **{ $who }** hat das Minimum: 2
turn-scored = **{ $who }** { $standing ->
    [first] setzt die Marke
    [above] holt die Marke
    [level] zieht gleich
   *[below] bleibt darunter
}: { $score }
turn-scored-drinks = **{ $who }** { $standing ->
    [first] setzt die Marke
    [above] ist gerettet
    [level] liegt mit hinten
   *[below] ist Schlusslicht
}: { $score }
turn-scored-total = **{ $who }** holt { $score }, gesamt { $total }
reveal-computer = **{ $who }** schüttelt den Becher …
reveal-decider = **{ $who }** würfelt ums Ganze …

## The live card

need-open = { $who }, setz die Marke
need-open-drinks = { $who }, meide den letzten Platz
need-ahead = { $who }, du liegst { $margin } vorn
need-ahead-drinks = { $who }, du liegst { $margin } vor dem letzten Platz
need-behind = { $who }, du liegst { $margin } zurück
need-any = { $who }, jede { $names ->
    [mate] Crew
   *[crew] Ladung
} { $prize ->
    [win] gewinnt
    [lead] bringt dich in Führung
    [safety] rettet dich
   *[point] holt die Marke
}
need-score = { $who }, du brauchst { $score }{ $prize ->
    [win] {" "}zum Sieg
    [lead] {" "}zur Führung
    [safety] {" "}zur Rettung
   *[point] {""}
}
need-met = { $who }, { $score } reicht { $prize ->
    [lead] zur Führung
    [safety] zur Rettung
   *[point] für die Marke
}
need-tie = { $who }, nur Mitternacht (12) gleicht aus
need-tie-total = { $who }, du liegst { $margin } zurück: Mitternacht gleicht aus
need-race-any = { $who }, schaff 6-5-4 { $prize ->
    [win] zum Sieg
    [safety] zur Rettung
   *[point] für die Marke
}
need-race = { $who }, schaff 6-5-4 { $rolls ->
    [one] in { $rolls } Wurf
   *[other] in max. { $rolls } Würfen
}{ $prize ->
    [win] {" "}zum Sieg
    [safety] {" "}zur Rettung
   *[point] {""}
}
need-race-last = { $who }, schnell ins Ziel
need-race-tie = { $who }, mit 6-5-4 im { $roll }. Wurf gleichst du aus
certain-win = { $who }, halten und du gewinnst!
certain-safe = { $who }, halten und du zahlst nicht!
need-more = { $who }, { $score } reicht wohl nicht
need-no-more = { $who }, { $score } zu halten lohnt sich
points-count = { $who }, jeder Punkt ist Chips wert
points-keep = { $who }, { $score } zu halten ist für deine Chips am besten
points-roll = { $who }, noch ein Wurf ist für deine Chips am besten
points-close = { $who }, für deine Chips ist beides fast gleich gut

card-leg = Zug { $leg } von { $legs }
card-roll-off = Stechen
card-drinks-roll-off = Stechen um die Getränke
card-order = Würfle 6, 5 und 4, der Reihe nach.
card-one-shake = Die Marke stand nach einem Wurf, also hast du auch nur einen.
card-needs = { $banked ->
    [0] Schiff (6) fehlt
    [1] Kapitän (5) fehlt
   *[2] { $names ->
        [mate] Maat
       *[crew] Crew
    } (4) fehlt
}
card-too-early = Du brauchst erst { $banked ->
    [0] das Schiff (6)
   *[1] den Kapitän (5)
}, bevor du die { $faces } behalten kannst.
card-cargo = { $names ->
    [mate] Crew
   *[crew] Ladung
} **{ $score }**
card-total = gesamt { $total }
card-rolls-left = { $rolls ->
    [one] noch { $rolls } Wurf
   *[other] noch { $rolls } Würfe
}
chance-to-win = { $chance } Siegchance
chance-to-win-match = { $chance } Chance aufs Match
chance-to-take-pot = { $chance } Chance auf den Pott
chance-to-buy = { $chance } Risiko, einen auszugeben
worth-chips = { $chips } Chips
expected-chips = im Schnitt { $chips } Chips
call-question = Wo liegt die Marke, wer hat den Hammer?
call-no-point = Noch gibt es keine Marke zu schlagen.
call-nothing = Die Marke ist noch **0**.
call-no-finish = Noch hat niemand die Marke gesetzt.
call-point = Die Marke ist **{ $score }** ({ $players }).
call-best-total = Die Marke ist die Summe **{ $score }** ({ $players }).
call-hammer = { $who } hat den Hammer{"\u00A0"}🔨
call-hammer-explained = { $who } hat den Hammer, würfelt also zuletzt{"\u00A0"}🔨
card-last = 🍺 Schlusslicht: { $score } ({ $players })
card-next = Danach: { $players }
card-pot = Pott { $pot }
card-pretend-pot = Übungspott { $pot }
card-points = { $amount } pro Punkt
card-drinks = Um Getränke
card-practice = Übung
card-no-stakes = Kein Einsatz
card-final = { $prize ->
    [0] Finale
   *[other] Finale um { $prize }
}
card-times-out = Zeit endet { $when }

## The result. $variant picks among ways of saying the same thing.

result-midnight = { $variant ->
    [0] 🌙 Mitternacht!
    [1] 🌙 Schlag zwölf!
   *[2] 🌙 Volle Ladung!
}
result-minimum = { $variant ->
    [0] 🐟 Das Minimum!
    [1] 🐟 Sieg mit einer 2!
   *[2] 🐟 Gerade genug!
}
result-big-pot = { $variant ->
    [0] 💰 Was für ein Fang!
    [1] 💰 Ein Schatz!
   *[2] 💰 Fette Beute!
}
result-wins-chips = 🏆 { $who } gewinnt { $chips ->
    [one] { $chips } Chip
   *[other] { $chips } Chips
}
result-wins-match = 🏆 { $who } gewinnt das Match
result-wins = 🏆 { $who } gewinnt!
result-drinks = 🍺 Die Getränke gehen auf { $who }
result-tie = 🤝 Gleichstand an der Spitze!
result-carried = Der Pott von **{ $pot }** bleibt, und alle setzen noch mal.
result-others = und { $count } mehr
result-after-roll-off = { $earlier }, dann { $score }
result-had-tied = ⚔️ { $players } lagen gleichauf ({ $score }) und haben noch mal gewürfelt.
result-round = Runde { $round }
result-on-record = Runde { $round } im Archiv
result-practice = Übung, keine Chips
result-pretend = Übungschips
result-wins-pretend = 🏆 { $who } holt den Übungspott von { $chips }
result-balance = { $who } hat jetzt { $chips }
result-next-opener = { $who } würfelt in der nächsten Runde zuerst.
result-suggestion = 💡 Lust auf mehr Entscheidungen? { $who } findet unter **Ändern** die Spiele **Unterm Becher** und **Wurf kaufen**.
trail-wins-chips = 🏆 Runde { $round }: { $who } gewinnt { $chips ->
    [one] { $chips } Chip
   *[other] { $chips } Chips
}
trail-wins = 🏆 Runde { $round }: { $who } gewinnt
trail-tie = 🤝 Runde { $round }: Gleichstand, der Pott von { $pot } bleibt

## Buying a roll

offer = { $who }, noch ein Wurf für { $price }?
offer-quiet = { $who }, das war dein dritter Wurf
offer-lacks = Dir fehlt { $banked ->
    [0] das Schiff (6)
    [1] der Kapitän (5)
   *[2] { $names ->
        [mate] der Maat
       *[crew] die Crew
    } (4)
}.
offer-has = Du hast **{ $score }**.
offer-need = Du brauchst { $score } für { $prize ->
    [win] den Sieg
   *[point] die Marke
}.
offer-need-any = Jedes Ergebnis über 0 holt { $prize ->
    [win] den Sieg
   *[point] die Marke
}.
offer-need-tie = Nur Mitternacht (12) zieht gleich.
offer-ahead = Wenn du hältst, holst du die Marke.
offer-chance = Mit Kauf holst du zu { $chance } den Pott von { $pot }.
turn-bought = 💸 **{ $who }** kauft für { $price } einen vierten Wurf…
result-bought = { $variant ->
    [0] 💸 Was für ein Kauf!
    [1] 💸 Gut angelegt!
   *[2] 💸 Der vierte sitzt!
}
result-bought-how = Ein Wurf für { $price } hat den Pott geholt.
result-bought-mark = mit Kauf
review-good-buy = ✅ **{ $who }** zahlte bei { $score } für einen Wurf { $price }: ein guter Kauf.
review-bad-buy = ❌ **{ $who }** zahlte bei { $score } für einen Wurf { $price }: ein Fehlkauf.
review-good-pass = ✅ **{ $who }** hielt { $score } und hat zu Recht nicht gekauft.
review-missed-bargain = ❌ **{ $who }** hielt { $score } und hat ein Schnäppchen verpasst.
help-buy = Nach dem dritten Wurf kannst du einen vierten kaufen, und der Preis kommt in den Pott. Dieser Wurf gilt, auch wenn er niedriger ist. Im Stechen gibt es nichts zu kaufen.
refuse-no-free-roll = Du hast keine freien Würfe mehr. Kauf per Knopf einen für { $price }, oder bleib mit `/keep` dabei.

## Under the cup

cups-shake = 🎲 Becher schütteln!
cups-how = Mit **Würfeln** spielst du deinen Zug im Geheimen. Danach bleibst du oder erhöhst um { $bet }.
cups-waiting = ⏳ Wir warten auf { $players }
cups-ready = ✅ Fertig: { $players }
call-cups = Die Marke liegt unter den Bechern, den Hammer hat niemand.
cups-raised = 💰 { $players } { $count ->
    [1] erhöht
   *[other] erhöhen
} um { $bet }!
cups-answer = **Mit** heißt: Du zahlst { $bet } und bleibst drin. **Raus** heißt: Du gibst auf und verlierst nur deine { $ante }.
own-cup-nothing = Du hast **0**, aber das sieht sonst niemand.
own-cup-score = Du hast **{ $score }**, und das sieht sonst niemand.
own-cup-bet = **Bleiben** kostet nichts. **Erhöhen** kostet { $bet }, und die anderen müssen mitgehen oder aussteigen.
own-cup-stood-so-far = ✅ Du bleibst. Wenn jemand erhöht, rufe ich dich.
own-cup-stood = ✅ Du bleibst.
own-cup-raised = ✅ Du erhöhst um { $bet }. Viel Glück!
own-cup-called = ✅ Du gehst mit { $bet } mit. Viel Glück!
own-cup-folded = ✅ Du steigst aus. Die nächste Runde kommt bestimmt.
cups-up = 🥁 Becher hoch!
cups-hand-stood = { $who } blieb mit **{ $score }**
cups-hand-raised = { $who } erhöhte mit **{ $score }**
cups-hand-called = { $who } zahlte mit **{ $score }**
cups-hand-folded = { $who } passte mit **{ $score }**
cups-hand-roll-off = dann { $score }
cups-caught = 🎣 { $players } { $count ->
    [1] wurde
   *[other] wurden
} beim Bluffen erwischt.
cups-bad-fold = 😬 { $who } stieg mit { $score } aus und hätte gewonnen.
result-bluff = { $variant ->
    [0] 😈 Nur geblufft!
    [1] 😈 Was für ein Bluff!
   *[2] 😈 Der Bluff sitzt!
}
recap-best-bluff = Bester Bluff: { $who } erhöhte mit { $held }, und eine { $folded } stieg aus.
reminder-shake = ⏳ { $players }: erst **Würfeln**, dann bleiben oder erhöhen. Die Zeit endet { $when }.
reminder-answer = ⏳ { $players }: mitgehen oder aussteigen? Wer nicht antwortet, steigt { $when } aus.
event-several-timed-out = ⏰ Für **{ $players }** ist die Zeit um, ich springe für diese Runde ein. `/sccrew join` holt den Platz zurück.
closed-raise-unseen = Ich konnte hier eine Erhöhung nicht anzeigen, darum ist der Tisch geschlossen.
more-deciding = ⏳ noch nicht fertig
help-cups = Alle spielen ihren Zug gleichzeitig und geheim. Danach kannst du kostenlos **bleiben** oder um { $bet } **erhöhen**, auch mit einer 0. Hat jemand erhöht, müssen die anderen für denselben Betrag **mitgehen** oder **aussteigen**. Dann gehen die Becher hoch, und das beste Ergebnis, das noch dabei ist, gewinnt.
help-cups-playing = Tippe auf **Würfeln** oder nutze `/roll` und `/keep`. **Würfeln** zeigt dir auch deine Würfel wieder. Du hast { $seconds } Sekunden für Zug und Wette, und noch einmal so lange für die Antwort auf eine Erhöhung.
refuse-dice-are-done = Deine Würfel liegen. Tippe jetzt auf einen dieser Knöpfe.
refuse-shared-screen = Unterm Becher braucht geheime Würfel, und hier teilen sich alle einen Bildschirm. Spiel es allein gegen Computer oder wähle einen anderen `mode`.

## The evening

tonight-chips = Heute Abend: { $players }
tonight-wins = Siege heute Abend: { $players }
tonight-drinks = Heute Abend spendiert: { $players }
tonight-net = { $who }{"\u00A0"}**{ $net }**
tonight-count = { $who }{"\u00A0"}(**{ $count }**)
recap-title = 🍻 Das war der Abend: { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}
recap-owes-drinks = 🍺 { $who } muss { $count ->
    [one] eine Runde
   *[other] { $count } Runden
} Getränke ausgeben.
recap-drinks-owed = 🍺 Diese Getränkerunden sind fällig: { $players }.
recap-biggest-prize = Größter Gewinn: { $who } holte { $chips ->
    [one] { $chips } Chip
   *[other] { $chips } Chips
}.
recap-hardest-luck = Größtes Pech: { $who } verlor mit { $score }.

## The table in full

more-title = An diesem Tisch
more-rolling = 🎲 würfelt
more-hammer = 🔨 der Hammer
more-away = abwesend
more-waiting = Ab nächster Runde dabei: { $players }.

## Your own turn in an open round

own-score = Dein Ergebnis: { $score }
own-leg = **Zug { $leg } von { $legs }**{ $leg ->
    [1] {""}
   *[other] {" "}· bisher { $total }
}
own-midnight = 🌙 Mitternacht, **12**!
own-bust = { $banked ->
    [0] Kein Schiff
    [1] Kein Kapitän
   *[2] Keine Crew
}, also **0**
open-seal = Siegel #{ $round } { $digits }

## The daily shake

daily-title = ☀️ Der Tageswurf
daily-point = Die Marke liegt heute bei **{ $score }** ({ $players })
daily-no-point = Heute hat noch niemand die Marke gesetzt. Die höchste Summe holt den Tagessieg.
daily-short = Du brauchst noch **{ $short }** bis zur Marke.
daily-ahead = Du hast die Marke erreicht. Jede Ladung bringt dir jetzt mehr Vorsprung.
daily-out-of-reach = Die Marke ist außer Reichweite, aber jede Ladung zählt für deine Woche.
daily-leading = { $level ->
    [1] 🥇 Du hältst die Marke
   *[other] 🥇 Du teilst dir die Marke
}{ $entrants ->
    [1] , vor dir hat niemand gewürfelt.
   *[other] : Rang 1 von bisher { $entrants }.
}
daily-place = Rang { $place } von bisher { $entrants }
daily-holds = 🥇 Das ist die Marke
daily-standings = Heute bisher
daily-streak = { $days ->
    [1] 🔥 Tag 1 deiner Serie. Bis morgen!
   *[other] 🔥 { $days } Tage in Folge
}
daily-milestone = 🎉 { $days ->
    [7] **Sieben Tage in Folge.** Eine ganze Woche auf See!
    [30] **30 Tage in Folge.** Ein ganzer Monat an Bord!
   *[100] **100 Tage in Folge.** Du hast Salzwasser im Blut!
}
daily-week = Deine Woche: **{ $total }**
daily-server-streak = Serie dieses Servers: **{ $days }** Tage
daily-server-milestone = 🎉 Dieser Server hat **{ $days }** Tage in Folge gespielt!
daily-streak-ahead = 🔥 Würfle, und es ist Tag { $days } in Folge.
daily-closes = Endet { $when }.
daily-closes-prize = Endet { $when }. Der Preis liegt bei { $prize ->
    [one] { $prize } Chip
   *[other] { $prize } Chips
}.
daily-last = Der { $date } ging mit { $score } an { $players } (Runde { $round }).
daily-last-yours = 🏆 Du hast den Tageswurf vom { $date } gewonnen{ $prize ->
    [0] !
    [one] , und dazu { $prize } Chip!
   *[other] , und dazu { $prize } Chips!
}
daily-last-nobody = Am { $date } hat niemand gepunktet (Runde { $round }).
daily-shared = ☀️ { $who } kommt beim heutigen Tageswurf auf { $score }

## Tournaments

tournament-title = 🏆 Turnier { $number }
tournament-calling = Ahoi, { $role }!
tournament-starts = Start: { $at } ({ $when })
tournament-free = Kein Startgeld, es geht um den Titel.
tournament-buy-in = Alle zahlen ein Startgeld von **{ $buy_in }**, und wer gewinnt, bekommt alles{ $prize ->
    [0] .
   *[other] : bisher **{ $prize }**.
}
tournament-entrants = { $count ->
    [0] Noch ist niemand dabei. Mach den Anfang!
   *[other] **{ $count } dabei:** { $players }
}
tournament-how = Alle würfeln gleichzeitig, die bessere Hälfte kommt weiter, und die letzten vier treffen sich am Tisch.
tournament-weekly = Jede Woche um diese Zeit.
tournament-signed-up = 🏆 Anmeldeschluss für Turnier { $number }: { $count } dabei.
tournament-awaits-table = 🏆 { $players } stehen im Finale! Es startet nach der laufenden Runde am Tisch, spätestens { $when }.
tournament-waited = Das Warten auf den Tisch ist vorbei.
tournament-champion = 👑 { $who } holt den Titel!
tournament-won = Rang 1 von { $count } in Turnier { $number }{ $prize ->
    [0] .
    [one] , dafür gibt es **{ $prize } Chip**.
   *[other] , dafür gibt es **{ $prize } Chips**.
}
tournament-unopposed = Fürs Finale war sonst niemand mehr übrig.
tournament-too-few = Turnier { $number } fällt aus, denn zum Spielen gehören zwei.
tournament-nobody-rolled = Niemand hat gewürfelt, also ist Turnier { $number } ungültig.
tournament-cancelled = Die Moderation hat Turnier { $number } abgesagt.
tournament-damaged = Ich habe die Würfel dieser Etappe verloren, also ist Turnier { $number } ungültig.
tournament-late = Tut mir leid, ich war über eine Stunde weg, also ist Turnier { $number } ungültig.
tournament-wrong-clock = Tut mir leid, meine Uhr ging falsch, als Turnier { $number } angesetzt wurde, also ist es ungültig.
tournament-unseen = Als es ans Würfeln ging, konnte ich in diesem Kanal nicht posten, also ist Turnier { $number } ungültig. Wer den Server verwaltet, findet den Grund in den Optionen mit **Diesen Kanal prüfen**.
tournament-called-off = Wer mich betreibt, musste Turnier { $number } absagen.
tournament-refunded = Alle bekommen ihr Startgeld zurück.
tournament-next-week = Nächstes Turnier: { $at }.
tournament-no-next-week = Das war hier das letzte wöchentliche Turnier.
tournament-upcoming = 🏆 Das nächste Turnier startet am { $at } in { $channel }.
plan-title = 🏆 Ein Turnier ansetzen
plan-in-minutes = In { $minutes } Minuten
plan-today = Heute
plan-day = { $weekday }, { $date }
plan-buy-in = { $chips ->
    [0] Kein Startgeld
    [one] { $chips } Chip Startgeld
   *[other] { $chips } Chips Startgeld
}
menu-plan-day = Wähle, wann es losgeht
menu-plan-hour = Wähle die Uhrzeit
menu-plan-buy-in = Wähle das Startgeld
button-plan = Turnier ansetzen
button-call = Planen
button-weekly = Jede Woche
button-once = Einmalig
tournament-weekly-stopped = { $by } stellt das wöchentliche Turnier in diesem Kanal ein.
tournament-field = Noch **{ $left }** von { $count } dabei{ $prize ->
    [0] .
    [one] , es geht um { $prize } Chip.
   *[other] , es geht um { $prize } Chips.
}
tournament-you-are-in = Du bist noch dabei.
tournament-you-are-out = Diesmal bist du raus.
stage-title = 🎲 Etappe { $stage }: Alle an die Würfel!
stage-rolled = **{ $rolled } von { $field }** fertig · endet { $when }
stage-awaited = Noch nicht fertig: { $players }
stage-how = Die bessere Hälfte kommt weiter. Die Ergebnisse bleiben bis zum Schluss geheim.
stage-your-turn = Etappe { $stage }: deine Würfel
stage-to-beat = Die bessere Hälfte kommt weiter. Im Schnitt liegt die Summe bei etwa 12.
stage-hidden = Bis zum Ende der Etappe sieht das niemand.
stage-over = Etappe { $stage }
stage-entry = { $who }{"\u00A0"}(**{ $score }**)
stage-through = ✅ **Weiter:** { $players }
stage-out = Raus: { $players }
stage-absent = Nicht gewürfelt: { $players }
stage-again = 🔁 **Noch ist niemand weiter, also würfeln alle noch mal:** { $players }
stage-void = Etappe { $stage } (Runde { $round }) ist ungültig.
done-called = Dein Turnier ist angesetzt, die Karte dazu kommt gleich.
done-entered = Du bist dabei! Los geht’s { $when }.
done-withdrew = Du hast dich abgemeldet{ $buy_in ->
    [0] .
   *[other] {" "}und dein Startgeld von { $buy_in } zurückbekommen.
}
done-forfeited = Du bist aus dem Turnier ausgestiegen.
done-started = Die Anmeldung ist geschlossen.
done-cancelled = Es ist abgesagt, und gezahltes Startgeld ist erstattet.
ask-forfeit = Das Turnier läuft schon. Gehst du jetzt, bist du raus, und gezahltes Startgeld bleibt im Preistopf.
ask-cancel = Dieses Turnier absagen? Alle bekommen ihr Startgeld zurück.
ask-start-early = Es soll erst { $when } beginnen, also sind vielleicht nicht alle da. Jetzt starten? Wer nicht würfelt, scheidet aus und bekommt das Startgeld zurück.
ask-cancel-weekly = Dieses Turnier absagen und nicht mehr wöchentlich ansetzen? Alle bekommen ihr Startgeld zurück.
ask-stop-weekly = Hier ist kein Tisch zu schließen. Willst du das wöchentliche Turnier in diesem Kanal einstellen?

## Help

help-turn = Dein Zug
help-classic = { $names ->
    [mate] Fünf Würfel, drei Würfe. Du brauchst eine 6 (Schiff), eine 5 (Kapitän) und eine 4 (Maat), in dieser Reihenfolge; ich lege sie für dich beiseite. Die anderen zwei Würfel sind deine **Crew** und dein Ergebnis. Fehlt dir eine der drei Zahlen, bekommst du 0 Punkte.
   *[crew] Fünf Würfel, drei Würfe. Du brauchst eine 6 (Schiff), eine 5 (Kapitän) und eine 4 (Crew), in dieser Reihenfolge; ich lege sie für dich beiseite. Die anderen zwei Würfel sind deine **Ladung** und dein Ergebnis. Fehlt dir eine der drei Zahlen, bekommst du 0 Punkte.
}
help-race = Vier Würfel. Du brauchst eine 6 (Schiff), eine 5 (Kapitän) und eine 4 ({ $names ->
    [mate] Maat
   *[crew] Crew
}), in dieser Reihenfolge; ich lege sie für dich beiseite. Die wenigsten Würfe gewinnen. { $stakes ->
    [drinks] Der letzte Platz zahlt, darum haben alle bis zu zehn.
   *[other] Schluss ist nach zehn, oder sobald du die Marke nicht mehr erreichen kannst.
}
help-cargo-both = Hast du noch Würfe, halte mit `/keep` oder wirf beide mit `/roll` neu. Die neue Summe zählt, auch wenn sie niedriger ist.
help-cargo-either = Hast du noch Würfe, halte mit `/keep` oder wirf mit `/roll` neu: beide Würfel oder nur den niedrigeren.
help-cargo-none = Deine erste { $names ->
    [mate] Crew
   *[crew] Ladung
} zählt.
help-round = Die Runde
help-point = Das bisher beste Ergebnis ist **die Marke**. Wer zuletzt würfelt, hat **den Hammer**.
help-scores = Eine 2 ist das Minimum, eine 12 ist Mitternacht.
help-one-shake = Setzt du die Marke mit einem Wurf, haben alle nach dir auch nur einen.
help-match = Alle spielen { $legs ->
    [one] { $legs } Zug
   *[other] { $legs } Züge
}, und die beste Summe gewinnt.
help-roll-off = Wer gleichauf liegt, würfelt noch mal: Das ist das Stechen.
help-carry = Bei Gleichstand an der Spitze bleibt der Pott, und alle setzen noch mal.
help-winner-starts = Wer gewinnt, würfelt in der nächsten Runde zuerst.
help-advice-heading = Alte Seefahrtsweisheit
help-advice = Für den besten Schnitt hältst du ab 8, wenn du noch zwei Würfe hast, und ab 7 bei einem. Würfelst du zuerst und willst gewinnen, halte erst ab 9 und 8. Steht eine Marke, versuch sie zu überbieten.
help-playing = So spielst du
help-commands = `/sccrew start` eröffnet einen Tisch oder setzt dich dazu. Dann `/roll` und `/keep`, oder nimm einfach die Buttons. Mit **Schnell** würfle ich weiter, bis du die Wahl hast.
help-timer = Du hast { $seconds } Sekunden für jede Aktion.
help-commands-terminal = `r` würfelt, `k` hält. Mit **Schnell** würfle ich weiter, bis du die Wahl hast.
help-more = `/sccrew odds` zeigt die Chancen, und `/sccrew review` blickt auf eine Runde zurück.
help-rigged-heading = Wird hier geschummelt?
help-rigged = ✅ Nein. Die Würfel werden vor jeder Runde versiegelt, und `/sccrew verify` prüft sie danach.
help-open-cargo = Hast du noch Würfe, halte oder wirf beide neu. Die neue Summe zählt, auch wenn sie niedriger ist.
help-daily-heading = Der Tageswurf
help-daily = Alle haben drei Züge pro Tag, und die höchste Summe holt den Tagessieg. Mitspielen kostet nichts. Wo es Chips gibt, ist der Preis 10 Chips mal die Zahl der Mitspielenden. Bei Gleichstand wird er geteilt.
help-tournament = In jeder Etappe machen alle verdeckt drei Züge, und die Hälfte mit den höheren Summen kommt weiter. Wer gar nicht würfelt, ist raus. Die letzten vier spielen am Tisch das Finale um das ganze Startgeld.
help-other-names = Auch bekannt als 6-5-4, auf Englisch als Ship, Captain and Crew, Ship of Fools, Mariner, Battleship, Destroyer, Clickety Clack und Cap'n, Bos'n, Mate.
help-play-money = Chips sind Spielgeld: Du kannst sie nicht kaufen, verschenken oder auszahlen lassen.
home-find = Würfle 6, 5 und 4, in dieser Reihenfolge.
home-score = Die zwei anderen sind dein Ergebnis: { $score }.
home-win = Du hast drei Würfe. Das höchste Ergebnis gewinnt.
home-race = Du hast vier Würfel. Wer die wenigsten Würfe braucht, gewinnt.
home-alone = Spiel mit anderen oder allein gegen den Computer.
home-chips = Du hast **{ $chips ->
    [one] { $chips } Chip
   *[other] { $chips } Chips
}**
home-daily-open = ☀️ Dein Tageswurf steht noch aus.
home-daily-played = ✅ Dein Tageswurf ist gespielt.
welcome = Danke, dass ich an Bord sein darf! Wer hat Lust zu würfeln?

## Odds and hints

odds-title = 🎯 Die Chancen
odds-now = **Diese Runde, Stand jetzt**
odds-making = **6-5-4 schaffen**
odds-within = { $chance } in { $rolls ->
    [one] { $rolls } Wurf
   *[other] { $rolls } Würfen
}
odds-average = **Bestmöglicher Schnitt:** { $score }
odds-seats = **Wenn { $players } Leute perfekt spielen,** gewinnst du zu { $opener }, wenn du zuerst würfelst, und zu { $hammer } mit dem Hammer.
odds-seats-drinks = **Wenn { $players } Leute perfekt spielen,** zahlst du die Getränke zu { $opener }, wenn du zuerst würfelst, und zu { $hammer } mit dem Hammer.
odds-seats-chips = **Wenn { $players } Leute perfekt spielen,** machst du pro Runde im Schnitt { $opener } Chips, wenn du zuerst würfelst, und { $hammer } mit dem Hammer.
odds-chart-beat = Marke mit vollem Zug überbieten, %
odds-chart-beat-race = Marke von so vielen Würfen schlagen, %
odds-chart-seats = Siegchance, erster bis letzter Sitz, %
odds-chart-seats-drinks = Getränke zahlen, erster bis letzter Sitz, %
odds-chart-bar = { $label }: { $chance }
odds-chart-alt = Ein Balkendiagramm. { $title }: { $bars }.
hint-best = 💡 Beste Wahl: **{ $action }**
hint-choice = { $action }: { $figure }
hint-exact = Wenn alle nach dir perfekt spielen, Stechen inklusive.
hint-estimate = ~ steht für eine gute Schätzung: Dieses Spiel ist zu groß, um es exakt zu berechnen.
hint-no-credit = Deine nächste Aktion zählt nicht für dein Können.

## Leaderboards

board-title = 🏆 Rangliste · { $period }
period-all = Gesamt
period-season = Saison { $season }
period-month = Dieser Monat
period-week = Diese Woche
period-last-week = Letzte Woche
period-months-turn = Der Monat wechselt um 0 Uhr, Zeitzone `{ $zone }`.
period-weeks-turn = Die Woche beginnt am Montag, Zeitzone `{ $zone }`.
board-both = Siege und Bilanz
board-wins = Siege
board-stakes = Bilanz
board-rate = Siegquote
board-midnights = Mitternacht
board-drinks = Spendierte Runden
board-luck = Glück
board-daily = Tagessiege
board-daily-about = Die höchste Summe beim Tageswurf.
board-stakes-about = Gewonnene minus verlorene Chips.
board-rate-about = Ab { $rounds } gespielten Runden.
board-luck-about = Siege im Vergleich zu dem, was zu erwarten war.
board-figure-wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
board-figure-rate = { $rate } von { $rounds }
board-figure-midnights = { $count }× Mitternacht
board-figure-drinks = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
board-figure-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
board-you = { $who } ← du
board-page = Seite { $page }
board-no-more = Keine weiteren Namen.
board-empty = Noch niemand.
board-not-on = Du stehst noch nicht drauf.
board-how-wins = Spiel mit jemandem eine Runde: `/sccrew start`.
board-how-stakes = Spiel mit jemandem um Chips.
board-how-rate = Spiel { $rounds } Runden mit anderen.
board-how-midnights = Würfle eine 12 in einer Runde mit anderen.
board-how-drinks = Lande in einer Runde um Getränke auf dem letzten Platz.
board-how-luck = Spiel mit anderen um einen einfachen Pott oder ohne Einsatz.
board-how-daily = Hol dir einen Tagessieg mit `/sccrew daily`.
board-streak = { $days ->
    [one] 🔥 Deine Serie hat begonnen, also bleib dran.
   *[other] 🔥 Du hast { $days } Tage in Folge gespielt, also bleib dran.
}
season-over = 🔔 { $by } beendet Saison { $season }. Saison { $next } beginnt jetzt!
season-champion = { $count ->
    [1] 👑 { $players } holt den Titel!
   *[other] 👑 { $players } teilen sich die Krone!
}
season-standings = Endstand der Saison { $season }

## Champions

champions-title = 👑 Ehrentafel
champions-seasons = Saisons
champions-weeks = Wochen, ab Montag
champions-tournaments = Turniere
champions-tournament = Nr. { $number }
champions-field = Rang 1 von { $count }
champions-none = Noch kein Titel vergeben. Hol dir den ersten!
champions-how = Woche und Saison holt, wer die meisten Siege hat.

## Stats

stats-new = **{ $who }** hat hier noch nicht gespielt. { $chips ->
    [one] { $chips } Chip wartet
   *[other] { $chips } Chips warten
}: `/sccrew start`.
stats-unreadable = Ich kann diese Statistik gerade nicht lesen. Bitte die Person, die mich betreibt, `sccrew audit` auszuführen.
stats-chips = **{ $chips ->
    [one] { $chips } Chip
   *[other] { $chips } Chips
}**
stats-at-stake = { $chips } im Spiel
stats-net = Bilanz { $net }
stats-no-rounds = Noch keine Runden mit anderen. Üben zählt nicht.
stats-wins = 🏆 { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
} in { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
} ({ $share })
stats-titles = 👑 Gewonnen: { $titles }
stats-seasons = { $count ->
    [one] { $count } Saison
   *[other] { $count } Saisons
}
stats-weeks = { $count ->
    [one] { $count } Woche
   *[other] { $count } Wochen
}
stats-tournaments = { $count ->
    [one] { $count } Turnier
   *[other] { $count } Turniere
}
stats-daily = ☀️ { $won ->
    [one] { $won } Tagessieg
   *[other] { $won } Tagessiege
} · längste Tagesserie { $best }
stats-streak = 🔥 Serie { $streak }, Rekord { $best }
stats-biggest-pot = größter Pott { $pot }
stats-crewed = ⚓ 6-5-4 in { $share } der Züge
stats-cargo = Ladung im Schnitt { $cargo }
stats-midnights = 🌙 { $count }× Mitternacht
stats-drinks = 🍺 { $count ->
    [one] { $count } Runde spendiert
   *[other] { $count } Runden spendiert
}
stats-luck = **Glück:** { $wins } Siege gegenüber der Erwartung
stats-skill = **Können:** { $best } von { $choices } Mal die beste Wahl ({ $share })
stats-no-choices = **Können:** noch keine Entscheidung zu bewerten
stats-dice = **Würfel:** { $thrown } geworfen, zu erwarten also { $each } je Augenzahl
stats-too-few = Noch zu wenige Würfel, um etwas zu sagen.
stats-ordinary = Das ist bei fairen Würfeln ganz normal.
stats-uneven = Etwas ungleich, wie es faire Würfel bei etwa 1 von 20 Leuten sind.
stats-very-uneven = So ungleich fallen faire Würfel bei etwa 1 von 1.000 Leuten. `/sccrew verify` prüft jede Runde.
stats-covers-all = Können und Würfel umfassen alle Runden mit anderen; Aktionen nach Tipp oder Zeitablauf zählen nicht zum Können.
stats-covers-some = Können und Würfel umfassen { $judged } von { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}, da ältere nur bei einfachen Regeln zählten; Aktionen nach Tipp oder Zeitablauf zählen nicht zum Können.
stats-covers-luck = { $rounds ->
    [0] Fürs Glück braucht es Einzelrunden um einen einfachen Pott oder ohne Einsatz.
    [1] Fürs Glück zählt die eine Runde um einen einfachen Pott oder ohne Einsatz.
   *[other] Fürs Glück zählen die { $rounds } Runden um einen einfachen Pott oder ohne Einsatz.
}
stats-chart-title = Chips im Verlauf
stats-chart-across = Runden mit Einsatz
stats-chart-summary = Chips über { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
} mit Einsatz: von { $first } auf { $last }.
stats-chart-alt = Ein Liniendiagramm der Chips über { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
} mit Einsatz, von { $first } auf { $last }.

## The review of a round. $amount is such as "4.1%" or "3.2 chips".

review-title = 🔎 Runde { $round } in der Analyse
review-swing = **Der Wendepunkt:** Wurf { $throw }, von { $who }
review-swing-moved = Für { $who } ging es von { $before } auf { $after }.
review-you = **Du** hattest anfangs { $start }.
review-luck = { $side ->
    [with] 🍀 Dein Glück brachte dir { $amount }.
   *[against] 🌧️ Dein Pech kostete dich { $amount }.
}
review-play-cost = 🧠 Deine Entscheidungen kosteten dich { $amount }.
review-play-perfect = 🧠 Deine Entscheidungen kosteten dich nichts.
review-play-none = 🧠 Du hattest nichts zu entscheiden.
review-no-choices = Es lag allein an den Würfeln.
review-choices-title = 🔎 Entscheidungen in Runde { $round }
review-choice = { $verdict ->
    [best] ✅
   *[mistake] ❌
} **{ $who }** bei { $score }, noch { $rolls ->
    [one] { $rolls } Wurf
   *[other] { $rolls } Würfe
}: { $action }
review-best = Am besten: { $action }
review-costs = „{ $action }“ kostet { $amount }
review-hinted = nach einem Tipp
review-others = grau: { $count } mehr
review-chart-win = Siegchance, %
review-chart-drinks = Risiko, die Getränke zu zahlen, %
review-chart-chips = Erwartete Chips
review-chart-estimated = { $title } (geschätzt)
review-chart-across = Würfe
review-chart-alt = Ein Diagramm mit einer Linie pro Person über { $throws ->
    [one] { $throws } Wurf
   *[other] { $throws } Würfe
}: { $title }.

## A round's record

verify-fair = ✅ **Mit den Würfeln aus Runde { $round } stimmt alles.**
verify-mismatch = ⚠️ **Die Würfel aus Runde { $round } passen nicht zu ihrem Siegel.** Bitte zeig das Protokoll der Person, die mich betreibt.
verify-explained = Vor jeder Runde zeige ich ein Siegel: den Fingerabdruck des Geheimcodes, aus dem ihre Würfe entstehen. Würde ein Wurf nachträglich geändert, würde das Siegel nicht mehr passen.
verify-seal = Das Siegel war { $digits }
verify-how = Du musst mir nicht einfach glauben. In dieser Datei steht jeder Wurf, und `sccrew verify { $file }` prüft sie alle auf deinem eigenen Computer.
verify-alt = Das Protokoll von Runde { $round }: Geheimcode, Würfe, Aktionen und Auszahlungen
verify-no-file = Ich konnte das Protokoll hier nicht anhängen. Der Geheimcode (Seed) ist `{ $seed }`, sein SHA-256 ist `{ $commitment }`.

## Running a server

settings-title = ⚙️ Einstellungen
settings-saved = ⚙️ Einstellungen gespeichert
settings-rules = **Standard für neue Tische**
settings-max-stake = **Höchsteinsatz:** { $value }
settings-chips = **Chips:** { $value ->
    [true] an
   *[false] aus
}
settings-max-timer = **Längste Bedenkzeit:** { $value } Sekunden
settings-drinks = **Getränke:** { $value ->
    [true] an
   *[false] aus
}
settings-hints = **Live-Chancen und Tipps:** { $value ->
    [true] an
   *[false] aus
}
settings-suspense = **Spannungspause:** { $value ->
    [true] an
   *[false] aus
}
settings-any-channel = **Kanäle:** alle
settings-no-channel = ⚠️ **Kanäle:** keine, weil alle auf der Liste gelöscht wurden. Wähl einen anderen oder erlaube alle Kanäle.
settings-channels = **Kanäle:** { $channels }
settings-timezone = **Zeitzone:** `{ $zone }`, dort ist es { $time } Uhr. Der Tag endet { $when }.
settings-zone = **Zeitzone:** `{ $zone }`
settings-language = **Sprache:** { $language }
settings-language-auto = die des Servers
settings-season = **Saison:** { $season }
settings-when = Standards gelten für neue Tische, Limits ab der nächsten Runde. Eine laufende Runde ändert sich nie.
settings-also = Damit gilt auch: { $rules }
settings-ask-time = Wie spät ist es gerade dort, wo die meisten von euch wohnen?
settings-ask-zone = An all diesen Orten ist es { $time } Uhr. Wähle den nächstgelegenen, damit ich eurer Sommerzeit folge.
chosen-stakes = { $value ->
    [pot] Wer gewinnt, holt einen Pott Chips
    [points] Wer verliert, zahlt pro Punkt Rückstand
    [drinks] Der letzte Platz zahlt die Getränke
   *[none] Es gibt keinen Einsatz
}
chosen-amount = Chips pro Person oder pro Punkt: { $value }
chosen-ties = { $value ->
    [rolloff] Bei Gleichstand wird noch mal gewürfelt
   *[carry] Bei Gleichstand wächst der Pott
}
chosen-cargo = { $value ->
    [both] Du darfst beide Ladungswürfel neu werfen
    [either] Du darfst einen Ladungswürfel oder beide neu werfen
   *[none] Die erste Ladung zählt
}
chosen-one-shake = { $value ->
    [true] Auf eine Marke aus einem Wurf gibt es nur einen Wurf
   *[false] Alle bekommen alle ihre Würfe
}
chosen-starter = { $value ->
    [rotate] Wer zuerst würfelt, wechselt reihum
   *[winner] Wer gewinnt, würfelt danach zuerst
}
chosen-names = { $value ->
    [crew] Die 4 heißt Crew
   *[mate] Die 4 heißt Maat
}
chosen-mode = { $value ->
    [classic] Das klassische Spiel mit fünf Würfeln
    [cups] Unterm Becher: geheime Würfel und Bluffs
    [buy] Wurf kaufen: ein vierter gegen Chips
   *[race] Das Rennen mit vier Würfeln
}
chosen-rounds = { $value ->
    [1] Ein Zug pro Person entscheidet
   *[other] Ein Match zählt { $value } Züge pro Person
}
chosen-bots = { $value ->
    [0] Kein Computer spielt mit
   *[other] Computer am Tisch: { $value }
}
chosen-timer = { $value } Sekunden pro Aktion
check-trying = Ich probiere alles aus, was ich hier brauche …
check-post = Das ist nur ein Test, und ich lösche ihn gleich.
check-passed = Hier funktioniert alles
check-failed = Etwas muss behoben werden
check-dice = Eine Karte mit Würfelbildern
check-edit = Eine Karte bearbeiten
check-follow-up = Eine zweite Antwort auf ein Tippen
check-chart = Ein Diagramm senden
check-post-here = Hier posten und den Beitrag löschen
check-announcements = In { $channel } posten
check-role = { $role } vergeben dürfen
check-ping = { $role } rufen
check-tables = Ein Kanal für Tische
check-no-pictures = Ich konnte meine Bilder nicht vorbereiten. Bitte die Person, die mich betreibt, mich neu zu starten und mein Log zu lesen.
check-lacks = Bitte gib mir in diesem Kanal { $permissions }.
check-refused = Es scheiterte mit { $words }
granted = { $who } bekommt { $chips ->
    [one] { $chips } Chip
   *[other] { $chips } Chips
} vom Haus, sagt { $by }. Neues Guthaben: { $balance }.
taken = { $who } gibt { $chips ->
    [one] { $chips } Chip
   *[other] { $chips } Chips
} ans Haus ab, sagt { $by }. Neues Guthaben: { $balance }.
banned = 🚫 { $by } bannt { $who } aus dem Spiel und den Ranglisten.
unbanned = { $by } hebt den Bann gegen { $who } auf. Willkommen zurück!
bans-none = Ich habe keine gebannten Personen auf der Liste.
bans-listed = 🚫 **Gebannt:** { $players }
bans-how = `/sccrew-admin unban` geht auch bei Personen, deren Namen ich nicht kenne.
ask-new-season = Saison { $season } beenden? Ich poste den Endstand und beginne die Saisonrangliste neu. Chips und Gesamtwerte bleiben.
ask-reset = Zurück zu den Standardeinstellungen? Das geht dabei verloren:
ask-reset-stays = Ankündigungen, Sperren, Chips und Ranglisten bleiben, wie sie sind.
ask-reset-spared = Deine anderen Angaben von eben sind gespeichert und bleiben auch.
ask-forget = Deinen Namen und deine ID hier aus meinen Daten löschen? Auch deine Statistik und deine Ränge sind dann für immer weg. Gespielte Runden bleiben, ohne deinen Namen.
ask-forget-kept = Ich behalte deine ID nur in unkenntlicher Form, damit ein Bann, ein Kick, eine Wartezeit oder der heutige Tageswurf weiter zählt. Kommst du binnen 30 Tagen wieder, startest du mit deinen alten Chips, höchstens 1.000.
forgotten = Erledigt: Ich habe dich hier vergessen. Mast- und Schotbruch!
data-here = 📄 In dieser Datei steht, was ich hier über dich speichere. Nur du siehst sie.
data-rounds = `/sccrew verify` zeigt die Würfe und Aktionen jeder Runde darin.
data-cut = Jede Liste endet nach den letzten { $most } Einträgen. Den Rest hat die Person, die mich betreibt.
data-no-file = Ich konnte die Datei hier nicht anhängen. Versuch es in einem anderen Kanal, oder frag die Person, die mich betreibt.
privacy-policy = Datenschutzerklärung
deferred = Erledigt.
automod-initials = AutoMod hat hier einen Namen blockiert, darum nehme ich Initialen.
automod-blocked = Der AutoMod dieses Servers lässt mich das hier nicht zeigen. Bitte die Moderation, seine Regeln zu prüfen, oder spiel in einem anderen Kanal.

## Announcements

announce-test = 📣 Hier poste ich künftig den Tageswurf, den Wochenstand und das Saisonende.
announce-shake = ☀️ Der Tageswurf vom { $date }
announce-shake-won = { $count ->
    [1] { $players } holt mit { $score } den Tagessieg
   *[other] { $players } teilen sich mit { $score } den Tagessieg
}
announce-shake-nobody = Niemand hat 6-5-4 geschafft
announce-shake-field = { $count ->
    [one] { $count } Person war dabei
   *[other] { $count } waren dabei
}
announce-shake-prize = { $count ->
    [1] Gewinn:
   *[other] je
} { $prize ->
    [one] { $prize } Chip
   *[other] { $prize } Chips
}
announce-week = Endstand der Woche vom { $date }
announce-daily-week = ☀️ Der Tageswurf, zusammengezählt
announce-season = 🔔 Saison { $season } ist vorbei, Saison { $next } hat begonnen!
announcements-title = 📣 Ankündigungen
announcements-saved = 📣 Ankündigungen gespeichert
announcements-channel = Ich poste um 8 Uhr morgens in { $channel }: den gestrigen Tageswurf und montags den Wochenstand.
announcements-no-channel = Von mir aus poste ich nichts. Wähle unten einen Kanal für die Tages- und Wochenergebnisse.
announcements-champion = { $role } geht am Ende jeder Woche an die mit den meisten Siegen.
champion-role-name = Würfel-Champion
announcements-overwrites = Ich prüfe, dass sie keine Rechte gibt. Kanäle, die ich nicht sehe, kann ich aber nicht prüfen.
announcements-needs-permission = Zum Vergeben brauche ich „Rollen verwalten“ und eine eigene Rolle darüber.
announcements-no-champion = Die Besten der Woche bekommen keine Rolle.
announcements-ping = { $role } wird gepingt, wenn ein Turnier angesetzt wird.
announcements-mentionable = Das klappt nur, wenn alle diese Rolle erwähnen dürfen.
announcements-no-ping = Zu einem Turnier wird keine Rolle gerufen.
announcements-trouble = ⚠️ Für meine Ankündigungen brauche ich Hilfe von jemandem, der den Server verwaltet. `/sccrew-admin announcements` sagt, was zu tun ist.
post-failed = ⚠️ Am { $at } konnte ich { $kind ->
    [shake] das Ergebnis des Tageswurfs
    [week] den Endstand der Woche
    [season] die Nachricht zum Saisonende
   *[warning] eine Warnung zur Champion-Rolle
} nicht posten.
post-channel-deleted = ⚠️ Der Kanal, in dem ich poste, wurde am { $at } gelöscht.
post-pick-channel = Den Kanal gibt es nicht mehr, also wähl unten einen anderen.
post-allow = Gib mir in { $channel } „Kanal anzeigen“ und „Nachrichten senden“ oder wähl unten einen anderen Kanal.
post-unexplained = Discord hat die Nachricht in { $channel } abgelehnt. Versuch es mit einem anderen Kanal oder bitte die Person, die mich betreibt, in mein Log zu schauen.
post-again = Dann poste ich die letzte Neuigkeit, falls sie noch aktuell ist.
role-kept = ⚠️ Am { $at } konnte ich { $role } einem früheren Champion nicht wieder abnehmen.
role-kept-allow = Gib mir „Rollen verwalten“ und schieb meine Rolle über diese, oder nimm sie der Person selbst ab.
role-kept-again = Ich versuche es jede Stunde wieder.
role-not-moved = ⚠️ Ich konnte die Champion-Rolle nicht weitergeben.
role-everyone = Die Rolle für alle geht nicht. Erstell eine eigene dafür und wähl die.
role-deleted = Diese Rolle gibt es nicht mehr. Wähl mit `/sccrew-admin announcements` eine andere.
role-managed = { $role } wird von Discord oder einer App verwaltet, niemand kann sie vergeben. Wähl eine andere.
role-grants-more = { $role } gibt Rechte, die nicht alle haben, und die erwürfelt man sich nicht. Entferne sie oder wähl eine andere Rolle.
role-has-rights = { $role } hat in { $channel } eigene Rechte, und die erwürfelt man sich nicht. Entferne sie dort oder lass mich eine neue Rolle anlegen.
role-not-below = { $role } muss unter der höchsten Rolle der Person stehen, die sie festlegt. Schieb sie nach unten oder frag jemanden mit höherer Rolle.
role-setter-gone = Wer { $role } gewählt hat, kann nicht mehr dafür einstehen. Jemand mit „Rollen verwalten“ kann sie mit `/sccrew-admin announcements` neu festlegen.
role-bot-refused = Discord lässt mich nicht. Gib mir „Rollen verwalten“, schieb meine Rolle über { $role } und leg sie mit `/sccrew-admin announcements` neu fest.
role-needs-two-factor = Dieser Server verlangt Zwei-Faktor-Authentifizierung für die Moderation. Wer mich betreibt, muss sie im eigenen Discord-Konto einschalten. Leg die Rolle danach mit `/sccrew-admin announcements` neu fest.
role-no-access = Laut Discord habe ich keinen Zugriff auf die Rollen dieses Servers. Lade mich neu ein und leg die Rolle dann mit `/sccrew-admin announcements` neu fest.
role-not-mentionable = Mein Ruf an { $role } käme nicht an. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.
role-unexplained = Discord hat abgelehnt, und an euren Einstellungen liegt es nicht. Wer mich betreibt, findet die Antwort in meinem Log.

## Refusals

refuse-no-table = Hier gibt es noch keinen Tisch. Eröffne einen mit `/sccrew start`.
refuse-not-seated = Du sitzt nicht an diesem Tisch. Setz dich mit `/sccrew join` dazu.
refuse-already-seated = Du hast schon einen Platz. `/sccrew status` zeigt den Tisch.
refuse-stakes-rose = Der Einsatz ist gestiegen. { $stakes } Tippe auf **Dabei**, wenn du dabei bist.
refuse-awaiting-agreement = Der Einsatz ist gestiegen, darum warte ich noch auf { $players }. Ohne Antwort kannst du { $when } anfangen.
refuse-table-full = Der Tisch ist voll, er hat nur { $seats } Plätze.
refuse-must-wait = Deine Zeit ist hier zweimal in Folge abgelaufen, also verschnauf kurz. Du kannst dich { $when } wieder setzen.
refuse-too-dear = Für diesen Einsatz brauchst du { $needs ->
    [one] { $needs } Chip
   *[other] { $needs } Chips
}, und du hast { $has }. Spiel um weniger oder einfach zum Spaß.
refuse-seat-too-dear = Für einen Platz brauchst du hier { $needs ->
    [one] { $needs } Chip
   *[other] { $needs } Chips
}, und du hast { $has }. Du kannst die Tischleitung ({ $who }) um einen kleineren Einsatz bitten oder beim Tageswurf Chips gewinnen.
refuse-top-up = Wer weniger als { $floor } Chips hat, bekommt sie einmal am Tag auf { $floor } aufgefüllt.
refuse-turn-to-come = Du bist nicht dran: { $who } würfelt. Ich rufe dich, wenn es so weit ist.
refuse-turn-taken = Du warst schon dran, jetzt würfelt { $who }.
refuse-next-round = Du bist ab der nächsten Runde dabei. Gerade würfelt { $who }.
refuse-only-practice = { $who } übt nur. Tippe auf **Starten**, und sofort beginnt eine neue Runde.
refuse-away = Ich spiele diese Runde für dich zu Ende, danach ist dein Platz weg. Mit `/sccrew join` behältst du ihn.
refuse-away-staying = Ich spiele diese Runde für dich zu Ende. Ab der nächsten bist du wieder dabei.
refuse-no-round = Die Runde läuft noch nicht. { $who } würfelt zuerst, oder du tippst auf **Starten**, damit es losgeht.
refuse-no-round-yet = Die Runde hat noch nicht begonnen. `/roll` startet sie.
refuse-round-under-way = Gerade läuft eine Runde, und { $who } würfelt. Versuch es danach noch mal.
refuse-race-choice = Im Rennen gibt es nichts zu halten oder zu wählen: einfach `/roll`.
refuse-no-cargo = Noch nichts zu halten: Deine { $names ->
    [mate] Crew
   *[crew] Ladung
} kommt erst nach 6-5-4. Nimm einfach `/roll`.
refuse-both-or-nothing = An diesem Tisch kannst du den niedrigeren Würfel nicht einzeln werfen, das geht nur mit `cargo:either`. Nimm einfach `/roll`.
refuse-misfit = Diese Aktion passt gerade nicht. `/sccrew status` zeigt den Stand.
refuse-has-choice = Du hast 6-5-4, also entscheidest du: `/keep` oder `/roll`.
refuse-closed-button = Dieser Button gehört zu einem geschlossenen Tisch. Lust auf einen neuen?
refuse-old-button = Dieser Button ist veraltet: Der Tisch ist schon weiter.
refuse-old-button-your-move = Dieser Button ist veraltet. So steht dein Zug gerade:
refuse-only-host-rules = Nur die Tischleitung ({ $who }) kann die Regeln an diesem Tisch ändern.
refuse-only-host-closes = Nur die Tischleitung ({ $who }) oder die Moderation kann den Tisch schließen. Mit `/sccrew leave` räumst du deinen Platz.
refuse-only-moderator = Während einer Runde kann nur die Moderation („Nachrichten verwalten“) den Tisch schließen. Versuch es danach noch mal.
refuse-only-host-runs = Das kann nur die Tischleitung ({ $who }) oder die Moderation („Nachrichten verwalten“).
refuse-banned = Du bist auf diesem Server aus dem Spiel gebannt. Jemand mit „Server verwalten“ kann das aufheben.
refuse-banned-already = { $who } ist schon gebannt. `/sccrew-admin unban` hebt das auf.
refuse-not-banned = { $who } ist nicht gebannt, da gibt es nichts aufzuheben.
refuse-duel-self = Du würdest zugleich gewinnen und verlieren. Fordere jemand anderen heraus oder übe mit `/sccrew start`.
refuse-duel-banned = { $who } ist hier aus dem Spiel gebannt. Fordere jemand anderen heraus.
refuse-table-in-use = Hier gibt es schon einen Tisch, und ein Duell braucht einen eigenen.
refuse-thread-too-soon = Du hast gerade erst um einen Thread gebeten. Den nächsten kannst du { $when } bekommen.
refuse-threads-limited = Discord lässt mich noch keinen weiteren Thread erstellen. Tippe { $when } noch mal auf den Button oder spiel in einem anderen Kanal.
refuse-thread = Discord wollte den Thread nicht erstellen. Du kannst selbst einen anlegen oder in einem anderen Kanal spielen.
refuse-rival-gone = Ich finde diese Person nicht mehr auf dem Server. Fordere jemand anderen heraus.
refuse-too-many-challenges = Deine letzten Herausforderungen hat niemand angenommen, also mach mal Pause. Diese kannst du { $when } senden.
refuse-others-duel = An diesem Tisch duellieren sich zwei andere.
refuse-not-yours-to-decline = Ablehnen kann nur, wer herausgefordert wurde. Wer herausgefordert hat, kann mit `/sccrew leave` absagen.
refuse-duel-not-accepted = Das Duell wartet noch auf { $who }. Willst du es absagen, verlass den Tisch mit `/sccrew leave`.
refuse-duel-rules-fixed = Die Regeln eines Duells stehen mit der Herausforderung fest. Willst du um etwas anderes spielen, schick nach diesem Duell eine neue.
refuse-kicked = Du wurdest von diesem Tisch gekickt und kannst an ihm nicht mehr mitspielen.
refuse-locked = Dieser Tisch ist gesperrt. Du kannst die Tischleitung bitten, ihn zu entsperren.
refuse-locked-already = Der Tisch ist schon gesperrt. `/sccrew unlock` öffnet ihn.
refuse-not-locked = Der Tisch ist nicht gesperrt. `/sccrew lock` sperrt ihn für Neue.
refuse-lock-needs-two = Zum Sperren müssen zwei Leute am Tisch sitzen. Warte erst auf Gesellschaft.
refuse-nobody-to-kick = Diese Person sitzt hier gar nicht. `/sccrew status` zeigt, wer am Tisch ist.
refuse-kick-in-practice = Beim Üben hat Vorrang, wer sich dazusetzt. Darum kann dann nur die Moderation kicken.
refuse-kick-self = Deinen eigenen Platz räumst du mit `/sccrew leave`.
refuse-shake-closed = Dieser Tageswurf ist vorbei, aber der heutige läuft.
refuse-turn-taken-today = Du hast deine Züge für heute schon gemacht. Der nächste Tageswurf beginnt { $when }.
refuse-nothing-to-share = Spiel erst deine Züge zu Ende, dann kannst du sie teilen.
refuse-already-shared = Du hast deine Würfel heute schon geteilt. Einmal angeben reicht!
refuse-stage-closed = Diese Etappe ist vorbei; einen begonnenen Zug habe ich für dich zu Ende gespielt. Ihre Karte zeigt, wie es ausging.
refuse-only-in-discord = Das läuft nach der Uhr und braucht darum den Bot in Discord. Hier eröffnet `start` einen Tisch.
refuse-not-moderator = Das kann nur die Moderation („Nachrichten verwalten“). Frag dort nach oder eröffne mit `/sccrew start` einen Tisch.
refuse-tournament-in-channel = In diesem Kanal gibt es schon ein Turnier. `/sccrew status` zeigt es, oder du setzt deins in einem anderen Kanal an.
refuse-tournament-over = Dieses Turnier ist vorbei. `/sccrew champions` zeigt, wer gewonnen hat.
refuse-sign-up-closed = Dieses Turnier läuft schon, die Anmeldung ist geschlossen. Sei beim nächsten dabei!
refuse-already-entered = Du bist schon dabei. Komm zum Start wieder her.
refuse-tournament-full = Dieses Turnier ist mit { $most } Leuten voll. Versuch es wieder, wenn jemand aussteigt.
refuse-not-entered = Du bist bei diesem Turnier nicht dabei, also musst du auch nicht aussteigen.
refuse-not-in-stage = Diese Etappe ist für alle, die noch im Turnier sind. Bei `/sccrew daily` dürfen alle ran.
refuse-buy-in = Das Startgeld beträgt { $needs }, und du hast { $has }. Chips kannst du an einem Tisch oder beim Tageswurf gewinnen.
refuse-stage-by-buttons = Turnieretappen spielst du mit Buttons. Hier ist deine:
refuse-final = An diesem Tisch läuft ein Turnierfinale, darum stehen Plätze und Regeln fest.
refuse-away-final = Ich spiele dieses Finale für dich zu Ende.
refuse-in-tournament = Das Turnier in { $channel } muss noch für dich gewertet werden. Frag wieder, wenn es vorbei ist.
refuse-tournament-needs-bot = Ich bin kein Mitglied dieses Servers und kann nach einem Klick nur ein paar Minuten posten. Lass `weekly` weg und starte binnen 10 Minuten, oder lass mich vom Admin-Team einladen.
refuse-two-starts = Gib entweder `at` oder `starts_in` an, aber nicht beides.
refuse-time-twofold = Das kann morgens oder abends sein. Schreib { $morning } oder { $evening }.
refuse-time-skipped = In dieser Nacht werden in { $zone } die Uhren vorgestellt, also gibt es { $time } Uhr nicht. Wähl eine andere Zeit.
refuse-time-repeated = In dieser Nacht werden in { $zone } die Uhren zurückgestellt, also gibt es { $time } Uhr zweimal. Wähl eine andere Zeit.
refuse-time-passed = Diese Zeit ist in { $zone } schon vorbei. Wähl eine spätere.
refuse-time-too-far = Ein Turnier lässt sich höchstens eine Woche im Voraus ansetzen. Wähl einen früheren Tag.
refuse-not-role-manager = Um die Champion-Rolle zu wählen, brauchst du auch die Berechtigung „Rollen verwalten“. Frag jemanden, der sie hat.
refuse-cannot-make-role = Discord lässt mich keine Rolle anlegen. Gib mir „Rollen verwalten“ und versuch es noch einmal.
refuse-cannot-post = Ich kann in { $channel } nicht posten, also bleibt alles, wie es war. Gib mir dort „Kanal anzeigen“ und „Nachrichten senden“ und versuch es noch mal.
refuse-bot-not-here = Auf diesem Server wurden nur meine Befehle hinzugefügt, darum kann ich weder posten noch Rollen vergeben. Den Einladungslink bekommst du von der Person, die mich betreibt.
refuse-discord-failed = Discord hat nicht geantwortet, also bleibt alles, wie es war. Versuch es gleich noch mal.
refuse-needs-player = Gib dafür bei `player` jemanden an.
refuse-wrong-channel = In diesem Kanal wird nicht gespielt. Versuch es in { $channels }.
refuse-no-channel = Der Kanal, in dem hier gespielt wurde, ist gelöscht. Die Serververwaltung muss mit `/sccrew-admin settings` einen anderen wählen.
refuse-bad-value = `{ $option }` muss { $values } sein.
refuse-over-max-stake = Der Höchsteinsatz ist hier { $most }. Setz `amount` nicht höher.
refuse-over-max-timer = Dieser Server erlaubt höchstens { $most } Sekunden pro Aktion. Setz `timer` nicht höher.
refuse-chips-off = Chips sind auf diesem Server aus. Lass `stakes` und `amount` weg und wähle ein Spiel ohne Wetten.
refuse-stakes-off = Um diesen Einsatz wird auf diesem Server nicht gespielt. Wähl einen anderen oder lass `stakes` weg.
refuse-board-off = Diese Rangliste führt der Server nicht. `/leaderboard` zeigt, welche es gibt.
refuse-hints-off = Tipps sind auf diesem Server aus. `/sccrew odds` zeigt trotzdem die allgemeinen Chancen.
refuse-no-advice = Bei diesem Spiel gibt es keine Tipps, Chancen oder Rückblicke. Vertrau deinen Nerven!
refuse-not-manager = Dafür brauchst du die Berechtigung „Server verwalten“. Frag das Admin-Team.
refuse-settings-unreadable = Ich kann die Einstellungen dieses Servers nicht lesen und nehme die eingebauten. Bitte die Person, die mich betreibt, sie wiederherzustellen, oder fang mit `reset:true` neu an.
refuse-unknown-zone = Ich bin nicht sicher, welche Zeitzone das ist. Meinst du { $names }?
refuse-unknown-place = Diesen Ort kenne ich nicht. Gib eine große Stadt mit derselben Uhrzeit auf Englisch ein oder einen Zeitunterschied wie `UTC+2`.
refuse-too-many-channels = Auf die Liste passen höchstens { $most } Kanäle. Nimm einen von der Liste oder erlaube alle Kanäle.
refuse-last-channel = Das ist der einzige Kanal auf der Liste. Füg erst einen anderen hinzu oder erlaube alle Kanäle.
refuse-channel-not-listed = Dieser Kanal steht nicht auf der Liste, also gibt es nichts zu entfernen.
refuse-grant-incomplete = Gib `player` und `amount` (nicht 0) an. Ein negativer Betrag zieht Chips ab.
refuse-grant-range = { $who } hat { $balance ->
    [one] { $balance } Chip
   *[other] { $balance } Chips
}, und ein Guthaben bleibt zwischen 0 und { $most }. Versuch es mit einem kleineren Betrag.
refuse-season-ended = Diese Saison ist schon vorbei. `/sccrew-admin new-season` beendet die aktuelle.
refuse-no-rounds = In diesem Kanal wurde noch keine Runde beendet. Spiel eine oder gib bei `round` eine Nummer an.
refuse-no-such-round = Runde { $round } gibt es hier nicht. Die Archivnummer steht bei jedem Ergebnis unter **Mehr**.
refuse-still-sealed = Runde { $round } läuft noch, darum bleiben ihre Würfel versiegelt. Frag wieder, wenn sie vorbei ist.
refuse-void-round = Runde { $round } war ungültig, niemand hat gewonnen oder verloren. `/sccrew verify` prüft trotzdem ihre Würfel.
refuse-not-a-table-round = Runde { $round } ist ein Tageswurf oder eine Turnieretappe, dafür gibt es keine Analyse. `/sccrew verify` prüft ihre Würfel.
refuse-live-stake = Du bist in { $channel } noch an einer Runde oder einem offenen Pott beteiligt. Frag wieder, wenn das entschieden ist.
refuse-not-a-person = Bots spielen nicht um Chips und haben keine Statistik. Wähl einen Menschen.
refuse-only-in-servers = Das geht nur auf Servern. Hier eröffnet `/sccrew start` einen Tisch, und `/sccrew daily` ist dein Tageswurf.
refuse-forced-private = Auf diesem Server bleiben meine Antworten privat, darum geht hier kein Tisch. Bitte das Admin-Team, „Externe Apps verwenden“ zu erlauben oder mich einzuladen, oder spiel in einem Gruppenchat.
refuse-may-not-post = Du darfst in diesem Kanal nicht schreiben, also poste ich hier auch nicht für dich. Versuch es in einem Kanal, in dem du schreiben kannst.
refuse-may-not-make-thread = Du darfst in diesem Kanal keinen Thread starten, also mache ich auch keinen für dich auf. Du kannst in einem anderen Kanal spielen.
refuse-unknown-command = Den Befehl kenne ich nicht. `/sccrew help` erklärt das Spiel.
refuse-unknown-option = Eine der Optionen passt nicht zu diesem Befehl. Versuch es ohne oder schau in `/sccrew help`.
refuse-unseen = Deine letzte Aktion zählt, aber Discord hat sie nicht angezeigt, darum überspringe ich diese. So steht es jetzt:
refuse-still-answering = Deine letzte Aktion kommt gerade erst durch, darum überspringe ich diese. Schau, wie die Würfel liegen, und mach dann weiter.
refuse-slow-down = Sachte, halbe Kraft voraus! Versuch es gleich noch mal. Geändert hat sich nichts.
refuse-busy = Ich habe gerade alle Hände voll zu tun, also bleibt alles, wie es war. Versuch es gleich noch mal.
refuse-restarting = Ich starte gerade neu, also bleibt alles, wie es war. Dein Tisch ist sicher: Versuch es gleich noch mal.
refuse-storage-failed = Ich kam nicht an meine Daten, also bleibt alles, wie es war. Versuch es noch mal. Passiert das öfter, sag es der Person, die mich betreibt.
refuse-storage-broken = Meine Daten sind beschädigt oder fehlen, also bleibt alles, wie es war. Sag es bitte der Person, die mich betreibt: Sobald sie die Daten wiederherstellt, geht es weiter.
clash-amount = `amount` ist eine Anzahl Chips, und dieser Einsatz braucht keine. Lass es weg oder spiel um `pot` oder `points`.
clash-carry-without-pot = Nur ein Pott kann liegen bleiben. Lass `ties:carry` weg oder nimm `stakes:pot`.
clash-carry-in-match = Im Match führt Gleichstand immer zum Stechen. Lass `ties:carry` oder `rounds` weg.
clash-race-cargo = Im Rennen gibt es keine Ladung. Lass `cargo` oder `mode:race` weg.
clash-race-one-shake = Im Rennen begrenzt schon die Marke deine Würfe. Lass `one_shake` oder `mode:race` weg.
clash-race-points = Im Rennen gibt es keine Punkte abzurechnen. Wähl bei `stakes` etwas anderes oder lass `mode:race` weg.
clash-race-match = Im Rennen gibt es keine Punkte, die sich im Match addieren. Lass `rounds` oder `mode:race` weg.
clash-betting = Dieses Spiel geht um einen Pott, mit einem normalen Zug pro Person und Stechen. Lass `{ $option }` weg oder wähle einen anderen `mode`.
accepts-number = eine ganze Zahl von { $least } bis { $most }
accepts-player = eine Person
accepts-zone = eine Zeitzone wie Europe/Berlin
accepts-time = eine Uhrzeit wie 20:30, 20 Uhr, morgen 20:00 oder Freitag 20:00
accepts-role = eine Rolle
accepts-language = `auto` oder ein Discord-Sprachcode wie `de` oder `pt-BR`
accepts-channel = ein Kanal

## Descriptions of commands and options: 100 characters at most

group-game = 6-5-4: Schiff, Kapitän und Crew, das Würfelspiel aus der Kneipe
group-admin = 6-5-4 (Schiff, Kapitän und Crew) auf diesem Server verwalten
command-start = Eröffne einen Tisch in diesem Kanal oder setz dich an den offenen
command-duel = Fordere jemanden zum Duell heraus
command-daily = Spiel den Tageswurf: drei Züge am Tag, ohne auf andere zu warten
command-tournament = Setz in diesem Kanal ein Turnier an (Moderation)
command-join = Setz dich an den Tisch in diesem Kanal
command-leave = Räum deinen Platz
command-deal = Starte die Runde
command-lock = Sperr den Tisch für Neue
command-unlock = Öffne den Tisch wieder für Neue
command-kick = Kick jemanden endgültig von diesem Tisch
command-end = Schließ den Tisch
command-status = Wo liegt die Marke, wer hat den Hammer?
command-help = Hier geht’s los: die Anleitung und Buttons für alles
command-odds = Die exakten Chancen nach den Regeln dieses Tisches
command-hint = Was jetzt deine beste Wahl ist, nur für dich sichtbar
command-stats = Chips, Erfolge und Würfel
command-champions = Wer frühere Saisons, Wochen und Turniere gewonnen hat
command-review = Wie eine beendete Runde gewonnen und verloren wurde, nur für dich sichtbar
command-verify = Hol das Protokoll einer beendeten Runde, um ihre Würfel zu prüfen
command-forget-me = Lösch deine Daten auf diesem Server oder in diesem Chat
command-roll = Würfle bei 6-5-4 (Schiff, Kapitän und Crew)
command-keep = Halte deine Ladung, sie zählt dann als dein Ergebnis
command-leaderboard = Siege, Bilanz und mehr bei 6-5-4 (Schiff, Kapitän und Crew)
command-settings = Zeig oder ändere die Standard-Hausregeln und Limits
command-announcements = Poste Tages- und Wochenergebnisse und vergib eine Rolle für den Wochensieg
command-chips = Gib jemandem Chips oder zieh welche ab
command-new-season = Poste den Endstand und beginne die Saisonrangliste neu
command-ban = Schließ jemanden auf diesem Server vom Spiel und den Ranglisten aus
command-unban = Heb einen Bann auf und hol die Person zurück in die Ranglisten
option-stakes = Worum ihr spielt: einen Pott, Chips pro Punkt, eine Runde Getränke oder nichts
option-amount = Wie viele Chips alle setzen, oder die Chips pro Punkt
option-ties = Bei Gleichstand an der Spitze: noch mal würfeln, oder der Pott bleibt für die nächste Runde
option-cargo = Ladung neu würfeln: beide Würfel, wahlweise (beide oder nur den niedrigeren) oder gar nicht
option-one-shake = Steht die Marke nach einem Wurf, haben alle danach nur einen zum Überbieten
option-starter = Wer in der nächsten Runde zuerst würfelt: reihum oder wer gewonnen hat
option-names = Ob die 4 Crew oder Maat heißt
option-mode = Welches Spiel gespielt wird
option-rounds = Spiel ein Match, bei dem so viele Züge pro Person zusammengezählt werden
option-bots = Computer am Tisch; mit ihnen geht es nie um einen Einsatz
option-timer = Sekunden Bedenkzeit pro Aktion
option-dice = Schnell: würfeln, bis du die Wahl hast. Oder nur den niedrigeren Ladungswürfel, wo erlaubt
option-board = Wonach sortiert wird; ohne Angabe Siege und Bilanz
option-period = Welcher Zeitraum; ohne Angabe der gesamte
option-round = Die Nummer der Runde; ohne Angabe die letzte in diesem Kanal
option-player = Wessen Statistik du sehen willst; ohne Angabe deine
option-rival = Wen du herausforderst
option-starts-in = Minuten bis zum Start, höchstens eine Woche; ohne Angabe 5
option-at = Startzeit in der Zeitzone des Servers: 20:30, 20 Uhr, morgen 20:00, Freitag 20:00
option-buy-in = Das Startgeld in Chips, 0 für keins; ohne Angabe der übliche Einsatz dieses Servers
option-stage-timer = Wie viele Sekunden jede Etappe dauert; ohne Angabe 90
option-weekly = Jede Woche um diese Zeit wieder ansetzen (braucht „Server verwalten“)
option-news-channel = Wo Tageswurf, Wochenstand und Saisonende gepostet werden
option-champion-role = Eine Rolle für die meisten Siege der Woche; sie darf keine eigenen Rechte geben
option-ping-role = Eine Rolle, die bei neuen Turnieren gepingt wird
option-off = Keine Posts mehr, und beide Rollen austragen
option-member = Um wen es geht
option-recipient = Wer die Chips bekommt oder verliert
option-grant = Wie viele Chips es gibt; eine negative Zahl zieht sie ab
option-max-stake = Der höchste Einsatz, um den ein Tisch spielen darf
option-max-timer = Wie viele Sekunden ein Tisch höchstens pro Aktion erlauben darf
option-drinks = Ob Tische um Getränke spielen dürfen und es die Rangliste dazu gibt
option-chips = Ob Tische um Chips spielen dürfen
option-hints = Ob es Live-Chancen und Tipps gibt
option-suspense = Ob es vor einem entscheidenden Wurf oder einem Computerzug eine kurze Pause gibt
option-timezone = Die Zeitzone für den Tages-, Wochen- und Monatswechsel. Gib eine Stadt ein, etwa Berlin
option-language = Die Sprache öffentlicher Nachrichten. Private folgen der eigenen Sprache
option-add-channel = Erlaube Tische in diesem Kanal; sobald einer gelistet ist, gehen nur noch gelistete
option-remove-channel = Nimm einen Kanal von der Liste
option-any-channel = Leere die Liste, damit Tische in jedem Kanal erlaubt sind
option-reset = Zurück zu den eingebauten Einstellungen
choice-dice = { $value ->
    [lower] Nur den niedrigeren Ladungswürfel
    [quick] Schnell
   *[both] Alle, die noch geworfen werden dürfen
}
choice-board = { $value ->
    [stakes] Bilanz
    [rate] Siegquote
    [midnights] Mitternacht
    [drinks] Spendierte Runden
    [luck] Glück
    [daily] Tagessiege
   *[wins] Siege
}
choice-period = { $value ->
    [season] Diese Saison
    [month] Dieser Monat
    [week] Diese Woche
    [last-week] Letzte Woche
   *[all] Gesamt
}

## The terminal

terminal-welcome =
    Tippe roll (würfeln), keep (halten), quick (schnell würfeln), hint (Tipp), help (Hilfe), leaderboard (Rangliste) oder quit (Ende). Enter würfelt oder hält eine Ladung. [6] ist ein beiseitegelegter Würfel.
    Befehle gelten für die Person im Prompt; mit "Cy: join" sprichst du für jemand anderen.
terminal-key-enter = Enter
terminal-key-space = Leertaste
terminal-keys = ? Hilfe · b Ranglisten · s Statistik · o Chancen · / Befehl · q Ende
terminal-choose = Enter trifft diese Wahl nie für dich. Drück eine der Tasten oben.
