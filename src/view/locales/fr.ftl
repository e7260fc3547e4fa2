### Everything the bot says to players, in French. Model-written, and not yet reviewed by a native speaker.
###
### ship = navire
### captain = capitaine
### crew = équipage
### mate = second
### cargo = cargaison
### the point = la barre (fixer, monter; never "prendre" or "tenir", which mean to take the helm)
### the hammer = le marteau
### midnight = minuit
### a minimum = un minimum
### roll-off = barrage
### pot = pot
### ante = mise
### to buy a roll = acheter un lancer
### pretend chips = jetons fictifs
### cup = gobelet
### to stand, raise, call, fold = rester, monter, suivre, passer
### bluff = bluff
### chips = jetons
### leg = tour
### round = partie
### turn = tour
### the daily shake = le défi du jour
### stage = étape
### buy-in = droit d'entrée
### total = total
### streak = série
### to call a tournament = organiser (the button is Annoncer)
### a manager = une personne qui gère le serveur
### seal = sceau (sealed = scellé)
### seed = secret
### Join, Deal, Change = Entrer, Jouer, Changer (longer words overflow the row on a phone)
### Roll again, Hint = Rejouer, Aide on buttons (for the same reason); relancer, conseil elsewhere
### thread = fil
### the evening = la soirée
### a round of drinks = une tournée
### host of a table = hôte
### whoever runs me = la personne qui me fait tourner

## Lists, numbers and names

language-name = Français
number-group = {"\u202F"}
number-decimal = ,
number-grouped-from = 1000
list-comma = { $earlier }, { $item }
list-and = { $earlier } et { $item }
list-and-before-i = { $earlier } et { $item }
list-or = { $earlier } ou { $item }
list-more = { $earlier } et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
percent = { $number }{"\u202F"}%
percent-under = <{ $number }{"\u202F"}%
percent-over = >{ $number }{"\u202F"}%
roughly = ~{ $figure }
roughly-signed = ~{"\u00A0"}{ $figure }
computer-name = { $number ->
    [1] 🤖 Bosco
    [2] 🤖 Cuistot
    [3] 🤖 Vigie
    [4] 🤖 Gabier
   *[5] 🤖 Mousse
}
date = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
} { $year }
weekday = { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
}
typed-today = aujourd’hui aujourd'hui aujourdhui
typed-tomorrow = demain
typed-next = prochain
typed-night = soir nuit
typed-midnight = minuit
typed-weekday = { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
}
typed-filler = le ce cette du à a heures
later = dans un moment
namesake = { $name } ({ $username })
forgotten-name = Quelqu’un
game-name = { $names ->
    [mate] 6-5-4 : Navire, capitaine, second et équipage
   *[crew] 6-5-4 : Navire, capitaine et équipage
}
race-name = { $names ->
    [mate] 6-5-4 : Navire, capitaine et second
   *[crew] 6-5-4 : Navire, capitaine et équipage
}
race-score = { $rolls ->
    [0] pas de 6-5-4
    [one] { $rolls } lancer
   *[other] { $rolls } lancers
}

## Buttons and menus

button-start = Ouvrir une table
button-same-again = On remet ça
button-for-fun = Jouer sans enjeu
button-thread = Jouer dans un fil
button-join = Entrer
button-join-next = Jouer la suivante
button-accept = Accepter
button-decline = Refuser
button-rematch = Revanche
button-leave = Quitter
button-deal = Jouer
button-roll = Lancer
button-roll-again = Rejouer
button-roll-short = Rejouer
button-roll-both = Relancer les deux
button-roll-lower = Relancer le { $face }
button-quick = Express
button-keep = Garder { $score }
button-keep-wins = Garder { $score } et gagner
button-keep-safe = Garder { $score } : à l’abri
button-buy = Payer { $price }
button-shake = Secouer
button-my-dice = Dés
button-stand = Rester
button-raise = Monter de { $bet }
button-match = Suivre { $bet }
button-fold = Passer
button-hint = Aide
button-hint-wide = Un conseil
button-more = Plus
button-change = Changer
button-apply = Appliquer
button-other-rules = Autres règles
button-lock = Verrouiller
button-unlock = Déverrouiller
button-seats = Places
button-help = Règles
button-home = Accueil
button-play = Jouer
button-stats = Mes stats
button-data = Mes données
button-rules = Règles
button-odds = Probabilités
button-end = Fermer la table
button-settings = Paramètres
button-back = Retour
button-retry = Réessayer
button-check = Tester ce salon
button-any-channel = Autoriser tous les salons
button-announcements-off = Tout désactiver
button-no-posts = Sans annonces
button-no-champion = Sans rôle de champion
button-no-ping = Sans appels
button-make-role = Créer un rôle de champion
button-status = Voir la table
button-leaderboard = Classement
button-review = Analyse
button-record = Voir le relevé
button-choices = { $count ->
    [one] Voir { $count } choix
   *[other] Les { $count } choix
}
button-verify = Vérifier les dés
button-daily = Défi du jour
button-share = Partager
button-start-now = Commencer
button-cancel = Annuler
button-champions = Palmarès
button-confirm-cancel = Oui, l’annuler
button-confirm-stop = Oui, y mettre fin
button-confirm-start = Confirmer : commencer
button-previous = Précédent
button-next = Suivant
button-forget = Oublie-moi
button-confirm-leave = Oui, quitter
button-confirm-season = Oui, clore la saison { $season }
button-confirm-reset = Oui, réinitialiser
button-confirm-forget = Oui, oublie-moi
menu-presets = Choisis un jeu
menu-switch-rule = Change une autre règle
menu-kick = Expulser quelqu’un
menu-duel = Provoquer quelqu’un en duel
menu-change-rule = Changer une règle des nouvelles tables
menu-change-setting = Changer autre chose
menu-choose = Fais ton choix
menu-channels = Salons
menu-language = Langue
menu-timezone = Fuseau horaire
menu-announcements = Annonces et rôles
menu-bans = Personnes bannies
menu-unban = Lever un bannissement
menu-new-season = Terminer la saison
menu-add-channel = Autoriser les tables dans un salon
menu-remove-channel = Retirer un salon de la liste
menu-time-west = L’heure dans les Amériques
menu-time-east = L’heure ailleurs dans le monde
menu-news-channel = Choisis où je publie les résultats
menu-champion-role = Choisir un rôle existant pour les champions
menu-ping-role = Choisis un rôle à prévenir des tournois
menu-board = Classement
menu-period = Période

preset-classic = Classique
preset-classic-about = Le plus vite appris : le meilleur score rafle le pot.
preset-cups = Sous le gobelet
preset-cups-about = Sans attente : tout le monde lance en secret, et même un 0 peut bluffer.
preset-buy = Achète un lancer
preset-buy-about = Pour une seconde chance : à court de lancers, paie pour un de plus.
preset-carry = Pot cumulé
preset-carry-about = Pour de plus gros pots : une égalité en tête fait grossir le pot.
preset-one-shake = Coup sec
preset-one-shake-about = Pour la pression : fixe la barre en un lancer, et les autres n’en auront qu’un.
preset-points = Aux points
preset-points-about = Pour que chaque point compte : qui perd paie un jeton par point de retard.
preset-drinks = Tournée
preset-drinks-about = Comme au bar : pas de jetons, et la dernière place paie la tournée.
preset-match = Match
preset-match-about = Pour qu’un 0 ne te coule pas : trois tours par personne, le meilleur total gagne.
preset-race = La course
preset-race-about = Pur hasard : quatre dés, et qui fait 6-5-4 le plus vite gagne.
preset-friendly = Pour le plaisir
preset-friendly-about = Pour garder tes jetons : le jeu classique, sans enjeu.

## House rules in brief

stakes-pot = Tout le monde mise { $amount ->
    [one] { $amount } jeton
   *[other] { $amount } jetons
}, et qui gagne rafle le pot.
stakes-points = Si tu perds, tu paies à qui gagne { $amount ->
    [one] { $amount } jeton
   *[other] { $amount } jetons
} par point de retard, jusqu’à { $most } jetons en tout.
stakes-drinks = Pas de jetons : la dernière place paie la tournée.
stakes-computers = Pas d’enjeu avec des ordinateurs à la table.
stakes-none = Pas d’enjeu, juste la gloire.
stakes-pretend = Les jetons sont fictifs : tout le monde mise { $amount }, et aucun solde ne change.
stakes-buy = Après trois lancers, tu peux en acheter un quatrième pour { $price }.
stakes-cups = Tes dés sont secrets, et tu peux monter de { $bet }.
stakes-held = La mise est de { $ante }, et je garde { $bet } de plus au cas où tu { $mode ->
    [buy] achètes un lancer
   *[cups] montes ou tu suis
}. Ce que tu ne dépenses pas te revient.
rule-carry = À égalité, le pot reste en jeu
rule-cargo-either = Relance d’un dé ou des deux
rule-cargo-none = { $names ->
    [mate] Équipage sans relance
   *[crew] Cargaison sans relance
}
rule-one-shake = Une barre fixée en un lancer doit être battue en un seul
rule-winner-starts = Qui gagne commence la partie suivante
rule-mate = Le 4 est le second
rule-race = Course à quatre dés
rule-match = Match en { $legs ->
    [one] { $legs } tour
   *[other] { $legs } tours
} par personne
rule-timer = { $seconds } s par coup

## A table's rules panel

rules-title = 📜 Les règles de cette table
rules-only-host = C’est à l’hôte, { $who }, de les changer.
rules-not-applied = Rien ne change tant que tu n’appuies pas sur **Appliquer**.
rules-applied = ✅ La table joue maintenant avec ces règles.
rules-raised = On risque ainsi jusqu’à { $most } par partie, alors je redemanderai son accord à { $players }.
rules-amount-pot = { $amount ->
    [one] { $amount } jeton
   *[other] { $amount } jetons
} par personne
rules-amount-points = { $amount ->
    [one] { $amount } jeton
   *[other] { $amount } jetons
} par point

## The lobby

lobby-seats = **{ $count ->
    [one] { $count } place
   *[other] { $count } places
} :** { $players }
lobby-host = { $who } (hôte)
lobby-carried = 💰 Pot reporté : **{ $pot }**. Pour entrer, il faut égaler la plus grosse part déjà versée.
lobby-alone = Attends du monde, ou appuie sur **Jouer** pour t’entraîner contre l’ordinateur.
lobby-awaiting = La prochaine partie attend un peu que les autres reviennent.
lobby-opens = { $who } lance en premier. N’importe qui à la table peut appuyer sur **Jouer** pour commencer.
lobby-all-at-once = Tout le monde lance en même temps. À table, n’importe qui peut toucher **Jouer**.
lobby-hammer = 🔨 { $who } lance après tout le monde : c’est le marteau.
lobby-locked = 🔒 Table verrouillée.
lobby-stakes-raised = { $players }, les mises ont augmenté ! Pour rester de la partie, il suffit d’appuyer sur **Entrer**.
lobby-same-again = { $players }, on remet ça ? Pour être de la partie, il suffit d’appuyer sur **Entrer**.
lobby-call-terminal = { $players }, on joue ? Pour prendre place, il suffit de taper `{ $name }: join`.
lobby-closes = La table ferme { $when } si aucune partie ne commence.
lobby-remains = ⚓ À la table : { $players }.
lobby-permissions = ⚠️ Si tout le monde s’absente un moment, je risque de ne plus pouvoir écrire ici. Demande aux admins de m’accorder { $permissions }.
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-connect = Se connecter
seal = 🔒 Les dés de la prochaine partie sont scellés, je ne peux pas les changer : { $digits }
seal-this-round = 🔒 Les dés de cette partie sont scellés, je ne peux pas les changer : { $digits }

## Threads

thread-offer = Je peux te créer un fil pour y jouer.
thread-needs-permission = Tu peux jouer dans un autre salon. Pour te créer un fil ici, il me faudrait les permissions « Créer des fils publics » et « Envoyer des messages dans les fils ».
thread-impossible = Tu peux jouer dans un autre salon.
thread-opened = Ta table est prête dans { $channel }. À tout de suite !
thread-title = 🎲 Partie de dés avec { $who }

## Duels

duel-challenge = ⚔️ { $who } provoque { $rival } en duel
duel-lapses = L’invitation expire { $when }.
duel-on = ⚔️ Place au duel !
duel-record = ⚔️ Entre { $leader } et { $other }, le score est de **{ $ahead } à { $behind }**.

## What happens at a table

event-opened = { $who } ouvre une table. Prends un tabouret !
event-rules-changed = Nouvelles règles maison.
event-joined = { $who } prend place.
event-joined-next = { $who } a une place pour la prochaine partie.
event-left = { $who } quitte la table.
event-left-round = { $who } s’en va. Je finis la partie à sa place.
event-may-cut-in = Ce n’est qu’un entraînement : `/sccrew deal` démarre tout de suite une nouvelle partie.
event-practice-ended = { $who } demande une nouvelle partie : l’entraînement est donc fini.
event-locked = 🔒 { $by } verrouille la table.
event-unlocked = 🔓 { $by } déverrouille la table.
event-lock-lifted = 🔓 À moins de deux personnes, la table se déverrouille.
event-kicked = 👢 { $by } expulse { $who } de la table.
event-kicked-after-round = 👢 { $by } expulse { $who } de la table. Je finis la partie à sa place.
event-banned = { $by } bannit { $who }, qui quitte la table.
event-banned-after-round = { $by } bannit { $who }, alors je finis la partie à sa place.
event-share-returned = { $who } récupère sa part du pot : { $chips }.
event-withdrew = { $who } se retire du tournoi.
event-missed-final = { $who } n’a pas lancé à temps et quitte le tournoi.
event-final = 🏆 La finale
event-finalists = { $players } prennent place.
event-timed-out-last = ⏰ Temps écoulé pour **{ $who }** : je finis la partie à sa place.
event-new-host = { $who } devient l’hôte de la table.
event-topped-up = La maison renfloue { $who } jusqu’à { $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
}.
event-unseated = { $who } cède sa place : il faut { $needs ->
    [one] { $needs } jeton
   *[other] { $needs } jetons
} et il lui en reste { $has }.
event-timed-out = ⏰ Temps écoulé pour **{ $who }** : je finis la partie à sa place. `/sccrew join` lui permet de se rasseoir.
event-timed-out-again = ⏰ Temps de nouveau écoulé pour **{ $who }** : je finis la partie à sa place. Il lui faudra attendre dix minutes pour se rasseoir.
event-leg = **Tour { $leg } sur { $legs } pour tout le monde**
event-roll-off = ⚔️ **Barrage !** { $players } sont à égalité et rejouent pour se départager.
event-drinks-roll-off = 🍺 **Barrage pour la tournée !** { $players } se partagent la dernière place et rejouent pour se départager.
event-refunded = Toutes les mises sont rendues : { $chips } en tout.
event-skipped = Bien des lancers plus tard…
closed-by = { $who } ferme la table.
closed-declined = { $who } refuse le duel.
closed-duel = Le duel est annulé.
closed-duel-score = ⚔️ Le duel est terminé. Entre { $leader } et { $other }, le score est de **{ $ahead } à { $behind }**.
closed-idle = Cinq minutes de calme plat : la table ferme.
closed-empty = Il n’y a plus personne : la table ferme.
closed-for-final = La table laisse place à la finale.
closed-final-over = Il ne reste qu’une personne en finale.
closed-final-void = La finale est annulée.
closed-since = La table a fermé depuis.
missed-played-for = ⏰ J’ai fini la partie pour { $players }, après un départ ou un délai dépassé.
closed-void = La partie est annulée. Dans les archives, c’est la partie { $round }.
reminder = ⏳ { $who }, c’est à toi. Sinon, je joue à ta place { $when }.
ask-leave = Partir en pleine partie ? Je jouerai les tours qu’il te reste, et tu gagneras ou perdras quand même.

## A finished turn. $standing is how it compares with what had to be passed. A number must never
## follow a name directly, since many names end in digits. $variant picks among kind ways of saying 0.

turn-bust = { $banked ->
    [0] { $variant ->
        [0] **{ $who }** n’a pas de navire : 0
        [1] **{ $who }** rate le bateau : 0
       *[2] **{ $who }** reste à quai : 0
    }
    [1] { $variant ->
        [0] **{ $who }** est sans capitaine : 0
        [1] **{ $who }** rate le capitaine : 0
       *[2] **{ $who }** part à la dérive : 0
    }
   *[2] { $names ->
        [mate] { $variant ->
            [0] **{ $who }** n’a pas de second : 0
            [1] **{ $who }** attend son second : 0
           *[2] **{ $who }** y était presque : 0
        }
       *[crew] { $variant ->
            [0] **{ $who }** est sans équipage : 0
            [1] **{ $who }** attend l’équipage : 0
           *[2] **{ $who }** y était presque : 0
        }
    }
}
turn-no-finish = **{ $who }** n’a plus de lancers
turn-midnight = **{ $who }** sonne minuit : 12 ! 🌙
turn-minimum = **{ $who }** fait le minimum : 2
turn-scored = **{ $who }** { $standing ->
    [first] fixe la barre
    [above] monte la barre
    [level] égalise
   *[below] est sous la barre
} : { $score }
turn-scored-drinks = **{ $who }** { $standing ->
    [first] fixe la barre
    [above] est à l’abri
    [level] égale le pire score
   *[below] a le pire score
} : { $score }
turn-scored-total = **{ $who }** ajoute { $score }, total { $total }
reveal-computer = **{ $who }** secoue le gobelet…
reveal-decider = **{ $who }** joue son va-tout…

## The live card

need-open = { $who }, à toi de fixer la barre
need-open-drinks = { $who }, évite la dernière place
need-ahead = { $who }, tu mènes de { $margin }
need-ahead-drinks = { $who }, tu as { $margin } de marge
need-behind = { $who }, tu as { $margin } de retard
need-any = { $who }, { $names ->
    [mate] tout équipage
   *[crew] toute cargaison
} { $prize ->
    [win] te fait gagner
    [lead] te met en tête
    [safety] te met à l’abri
   *[point] passe la barre
}
need-score = { $who }, il te faut { $score }{ $prize ->
    [win] {" "}pour gagner
    [lead] {" "}pour mener
    [safety] {" "}pour t’en tirer
   *[point] {""}
}
need-met = { $who }, avec { $score } tu { $prize ->
    [lead] passerais en tête
    [safety] t’en tirerais
   *[point] monterais la barre
}
need-tie = { $who }, il te faut minuit (12) pour égaliser
need-tie-total = { $who }, { $margin } de retard : minuit égalise
need-race-any = { $who }, fais 6-5-4 pour { $prize ->
    [win] gagner
    [safety] t’en tirer
   *[point] fixer la barre
}
need-race = { $who }, finis en { $rolls ->
    [one] { $rolls } lancer
   *[other] { $rolls } lancers max
}{ $prize ->
    [win] {" "}pour gagner
    [safety] {" "}pour t’en tirer
   *[point] {""}
}
need-race-last = { $who }, finis au plus vite
need-race-tie = { $who }, finis au lancer { $roll } pour égaliser
certain-win = { $who }, garde et tu gagnes !
certain-safe = { $who }, garde et tu es à l’abri !
need-more = { $who }, { $score } risque de ne pas suffire
need-no-more = { $who }, garder { $score } vaut le coup
points-count = { $who }, chaque point vaut des jetons
points-keep = { $who }, garder { $score } est le mieux pour tes jetons
points-roll = { $who }, relancer est le mieux pour tes jetons
points-close = { $who }, pour tes jetons, ça se vaut presque

card-leg = Tour { $leg } sur { $legs }
card-roll-off = Barrage
card-drinks-roll-off = Barrage pour la tournée
card-order = Fais un 6, un 5 et un 4, dans cet ordre.
card-one-shake = La barre a été fixée en un lancer, alors tu n’en as qu’un.
card-needs = { $banked ->
    [0] Il faut un navire (6)
    [1] Il faut un capitaine (5)
   *[2] Il faut un { $names ->
        [mate] second
       *[crew] équipage
    } (4)
}
card-too-early = Il te faut le { $banked ->
    [0] navire (6)
   *[1] capitaine (5)
} avant de pouvoir garder { $faces }.
card-cargo = { $names ->
    [mate] Équipage
   *[crew] Cargaison
} **{ $score }**
card-total = total { $total }
card-rolls-left = { $rolls ->
    [one] Encore { $rolls } lancer
   *[other] Encore { $rolls } lancers
}
chance-to-win = { $chance } de gagner
chance-to-win-match = { $chance } de gagner le match
chance-to-take-pot = { $chance } de rafler le pot
chance-to-buy = { $chance } de payer la tournée
worth-chips = { $chips } en jetons
expected-chips = { $chips } jetons en moyenne
call-question = Où est la barre, et qui a le marteau ?
call-no-point = Il n’y a pas encore de barre à battre.
call-nothing = La barre est toujours à **0**.
call-no-finish = Personne n’a encore fixé la barre.
call-point = La barre est à **{ $score }** ({ $players }).
call-best-total = La barre est à **{ $score }** au total ({ $players }).
call-hammer = { $who } a le marteau{"\u00A0"}🔨
call-hammer-explained = { $who } a le marteau, et joue donc en dernier{"\u00A0"}🔨
card-last = 🍺 Pire score : { $score } ({ $players })
card-next = Ensuite : { $players }
card-pot = Pot { $pot }
card-pretend-pot = Pot fictif { $pot }
card-points = { $amount } le point
card-drinks = Pour la tournée
card-practice = Entraînement
card-no-stakes = Sans enjeu
card-final = { $prize ->
    [0] La finale
   *[other] La finale, { $prize } en jeu
}
card-times-out = temps écoulé { $when }

## The result. $variant picks among ways of saying the same thing.

result-midnight = { $variant ->
    [0] 🌙 Minuit !
    [1] 🌙 Les douze coups !
   *[2] 🌙 La cale est pleine !
}
result-minimum = { $variant ->
    [0] 🐟 Un minimum !
    [1] 🐟 Gagné avec un 2 !
   *[2] 🐟 Tout juste !
}
result-big-pot = { $variant ->
    [0] 💰 Quel butin !
    [1] 💰 Un trésor !
   *[2] 💰 Le gros lot !
}
result-wins-chips = 🏆 { $who } gagne { $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
}
result-wins-match = 🏆 { $who } gagne le match
result-wins = 🏆 { $who } gagne !
result-drinks = 🍺 { $who } paie sa tournée
result-tie = 🤝 Égalité en tête !
result-carried = Le pot de **{ $pot }** reste en jeu, et tout le monde mise à nouveau.
result-others = et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
result-after-roll-off = { $earlier }, puis { $score }
result-had-tied = ⚔️ { $players } étaient à égalité avec { $score } et ont rejoué.
result-round = Partie { $round }
result-on-record = Partie { $round } dans les archives
result-practice = Entraînement, sans jetons
result-pretend = Jetons fictifs
result-wins-pretend = 🏆 { $who } rafle un pot fictif de { $chips }
result-balance = { $who } passe à { $chips }
result-next-opener = { $who } lance en premier à la prochaine partie.
result-suggestion = 💡 Envie de plus de choix ? { $who } peut toucher **Changer** et prendre **Sous le gobelet** ou **Achète un lancer**.
trail-wins-chips = 🏆 Partie { $round } : { $who } gagne { $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
}
trail-wins = 🏆 Partie { $round } : { $who } gagne
trail-tie = 🤝 Partie { $round } : égalité, le pot de { $pot } reste en jeu

## Buying a roll

offer = { $who }, un lancer de plus pour { $price } ?
offer-quiet = { $who }, plus de lancer gratuit
offer-lacks = Il te manque { $banked ->
    [0] le navire (6)
    [1] le capitaine (5)
   *[2] { $names ->
        [mate] le second
       *[crew] l’équipage
    } (4)
}.
offer-has = Tu as **{ $score }**.
offer-need = Il te faut { $score } pour { $prize ->
    [win] gagner
   *[point] monter la barre
}.
offer-need-any = Le moindre score { $prize ->
    [win] gagne
   *[point] monte la barre
}.
offer-need-tie = Il te faut minuit (12) pour égaliser.
offer-ahead = Si tu gardes, tu montes la barre.
offer-chance = En payant, tu as { $chance } de chances de gagner { $pot }.
turn-bought = 💸 **{ $who }** achète un quatrième lancer pour { $price }…
result-bought = { $variant ->
    [0] 💸 Quel achat !
    [1] 💸 Bien dépensé !
   *[2] 💸 Au quatrième !
}
result-bought-how = Un lancer acheté { $price } a raflé le pot.
result-bought-mark = avec achat
review-good-buy = ✅ **{ $who }** a payé { $price } pour un lancer avec { $score } : un bon achat.
review-bad-buy = ❌ **{ $who }** a payé { $price } pour un lancer avec { $score } : un mauvais achat.
review-good-pass = ✅ **{ $who }** a gardé { $score }, et a bien fait de ne pas acheter.
review-missed-bargain = ❌ **{ $who }** a gardé { $score }, et a raté une bonne affaire.
help-buy = Après ton troisième lancer, tu peux en acheter un quatrième, et son prix va au pot. Ce lancer compte, même s’il est plus bas. Rien ne s’achète en barrage.
refuse-no-free-roll = Tu n’as plus de lancer gratuit. Achètes-en un pour { $price } avec le bouton, ou garde tes dés avec `/keep`.

## Under the cup

cups-shake = 🎲 Secouez vos gobelets !
cups-how = Touche **Secouer** pour jouer ton tour en secret. Ensuite, reste ou monte de { $bet }.
cups-waiting = ⏳ On attend { $players }
cups-ready = ✅ Ont joué : { $players }
call-cups = La barre est sous les gobelets, et personne n’a le marteau.
cups-raised = 💰 { $players } { $count ->
    [1] monte
   *[other] montent
} de { $bet } !
cups-answer = **Suivre** coûte { $bet } pour rester en jeu. **Passer** abandonne le pot, et tu ne perds que ta mise de { $ante }.
own-cup-nothing = Tu as **0**, mais personne d’autre ne le voit.
own-cup-score = Tu as **{ $score }**, et personne d’autre ne le voit.
own-cup-bet = **Rester** est gratuit. **Monter** ajoute { $bet }, et les autres doivent suivre ou abandonner.
own-cup-stood-so-far = ✅ Tu restes. Si quelqu’un monte, je t’appelle.
own-cup-stood = ✅ Tu restes.
own-cup-raised = ✅ Tu montes de { $bet }. Bonne chance !
own-cup-called = ✅ Tu suis pour { $bet }. Bonne chance !
own-cup-folded = ✅ Tu passes. Il y aura d’autres parties.
cups-up = 🥁 Levez les gobelets !
cups-hand-stood = { $who } reste avec **{ $score }**
cups-hand-raised = { $who } monte avec **{ $score }**
cups-hand-called = { $who } suit avec **{ $score }**
cups-hand-folded = { $who } passe avec **{ $score }**
cups-hand-roll-off = puis { $score }
cups-caught = 🎣 { $count ->
    [1] Bluff démasqué
   *[other] Bluffs démasqués
} : { $players }.
cups-bad-fold = 😬 { $who } a passé avec { $score }, et aurait gagné.
result-bluff = { $variant ->
    [0] 😈 C’était du bluff !
    [1] 😈 Quel bluff !
   *[2] 😈 Bluff réussi !
}
recap-best-bluff = Meilleur bluff : { $who } a monté avec { $held }, et un { $folded } a passé.
reminder-shake = ⏳ { $players } : il faut **Secouer**, puis rester ou monter. Fin du temps { $when }.
reminder-answer = ⏳ { $players } : suivre ou passer ? Qui ne répond pas passe { $when }.
event-several-timed-out = ⏰ Temps écoulé pour **{ $players }** : je finis la partie à leur place. `/sccrew join` permet de se rasseoir.
closed-raise-unseen = Je n’ai pas pu afficher une enchère ici, donc la table est fermée.
more-deciding = ⏳ n’a pas fini
help-cups = Tout le monde joue son tour en même temps et en secret. Ensuite, tu peux **rester** gratuitement ou **monter** de { $bet }, même avec un 0. Si quelqu’un monte, les autres doivent **suivre** en payant autant, ou **passer**. Puis on lève les gobelets, et le meilleur score encore en jeu gagne.
help-cups-playing = Touche **Secouer**, ou tape `/roll` et `/keep`. **Secouer** te remontre aussi tes dés. Tu as { $seconds } secondes pour ton tour et ta mise, et autant pour répondre à une enchère.
refuse-dice-are-done = Tes dés sont joués. Touche maintenant l’un de ces boutons.
refuse-shared-screen = Sous le gobelet demande des dés secrets, et ici tout le monde partage un écran. Joue en solo contre l’ordinateur, ou choisis un autre `mode`.

## The evening

tonight-chips = Ce soir : { $players }
tonight-wins = Victoires ce soir : { $players }
tonight-drinks = Tournées ce soir : { $players }
tonight-net = { $who }{"\u00A0"}**{ $net }**
tonight-count = { $who }{"\u00A0"}(**{ $count }**)
recap-title = 🍻 Fin de la soirée : { $rounds ->
    [one] { $rounds } partie
   *[other] { $rounds } parties
}
recap-owes-drinks = 🍺 { $who } doit { $count ->
    [one] { $count } tournée
   *[other] { $count } tournées
}.
recap-drinks-owed = 🍺 Tournées à payer : { $players }.
recap-biggest-prize = Plus gros gain : { $who } a raflé { $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
}.
recap-hardest-luck = Pire malchance : { $who } a perdu avec { $score }.

## The table in full

more-title = À cette table
more-rolling = 🎲 lance
more-hammer = 🔨 le marteau
more-away = ne joue plus
more-waiting = Pour la prochaine partie : { $players }.

## Your own turn in an open round

own-score = Tu as fait { $score }
own-leg = **Tour { $leg } sur { $legs }**{ $leg ->
    [1] {""}
   *[other] {" "}· { $total } pour l’instant
}
own-midnight = 🌙 Minuit, **12** !
own-bust = Pas { $banked ->
    [0] de navire
    [1] de capitaine
   *[2] d’équipage
} : **0**
open-seal = Sceau n°{"\u00A0"}{ $round } { $digits }

## The daily shake

daily-title = ☀️ Le défi du jour
daily-point = La barre du jour est à **{ $score }** ({ $players })
daily-no-point = Personne n’a encore fixé la barre du jour. Le meilleur total gagne le défi.
daily-short = Il te manque **{ $short }** pour atteindre la barre.
daily-ahead = Tu as atteint la barre. Chaque cargaison creuse maintenant ton avance.
daily-out-of-reach = La barre est hors de portée, mais chaque cargaison compte pour ta semaine.
daily-leading = { $level ->
    [1] 🥇 Tu as le meilleur score
   *[other] 🥇 Tu partages le meilleur score
}{ $entrants ->
    [1] , personne d’autre n’a encore joué.
   *[other] , sur { $entrants } personnes pour l’instant.
}
daily-place = Place { $place } sur { $entrants } pour l’instant
daily-holds = 🥇 C’est la barre à battre
daily-standings = Aujourd’hui, pour l’instant
daily-streak = { $days ->
    [1] 🔥 Premier jour d’une série. À demain !
   *[other] 🔥 { $days } jours d’affilée
}
daily-milestone = 🎉 { $days ->
    [7] **Sept jours d’affilée.** Toute une semaine en mer !
    [30] **30 jours d’affilée.** Un mois entier sur le pont !
   *[100] **100 jours d’affilée.** Tu as vraiment le pied marin !
}
daily-week = Ta semaine : **{ $total }**
daily-server-streak = Série de ce serveur : **{ $days }** jours
daily-server-milestone = 🎉 Ce serveur a joué **{ $days }** jours d’affilée !
daily-streak-ahead = 🔥 Lance, et ça fera { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} d’affilée.
daily-closes = Clôture { $when }.
daily-closes-prize = Clôture { $when }. La cagnotte est à { $prize ->
    [one] { $prize } jeton
   *[other] { $prize } jetons
}.
daily-last = Le défi du { $date } revient à { $players }, avec { $score } (partie { $round }).
daily-last-yours = 🏆 Tu as gagné le défi du { $date }{ $prize ->
    [0] {"\u00A0"}!
    [one] , et { $prize } jeton !
   *[other] , et { $prize } jetons !
}
daily-last-nobody = Personne n’a marqué le { $date } (partie { $round }).
daily-shared = ☀️ { $who } a fait { $score } au défi du jour

## Tournaments

tournament-title = 🏆 Tournoi { $number }
tournament-calling = Ohé, { $role } !
tournament-starts = Début : { $at } ({ $when })
tournament-free = Entrée libre, on joue pour le titre.
tournament-buy-in = Tout le monde paie un droit d’entrée de **{ $buy_in }**, et qui gagne rafle tout{ $prize ->
    [0] .
   *[other] {"\u00A0"}: **{ $prize }** pour l’instant.
}
tournament-entrants = { $count ->
    [0] Encore aucune inscription. Ouvre le bal !
   *[other] **{ $count } en lice :** { $players }
}
tournament-how = Tout le monde lance en même temps, la meilleure moitié se qualifie, et les quatre finalistes se retrouvent à la table.
tournament-weekly = Chaque semaine à la même heure.
tournament-signed-up = 🏆 Les inscriptions au tournoi { $number } sont closes : { $count } en lice.
tournament-awaits-table = 🏆 { $players } sont en finale ! Elle démarre après la partie en cours, ou { $when } au plus tard.
tournament-waited = L’attente de la table est terminée.
tournament-champion = 👑 { $who } remporte le titre !
tournament-won = Première place sur { $count } au tournoi { $number }{ $prize ->
    [0] .
    [one] , avec **{ $prize } jeton** à la clé.
   *[other] , avec **{ $prize } jetons** à la clé.
}
tournament-unopposed = Il ne restait personne d’autre pour jouer la finale.
tournament-too-few = Le tournoi { $number } n’aura pas lieu : il faut être au moins deux.
tournament-nobody-rolled = Personne n’a lancé : le tournoi { $number } est annulé.
tournament-cancelled = La modération a annulé le tournoi { $number }.
tournament-damaged = J’ai perdu les dés de cette étape : le tournoi { $number } est annulé.
tournament-late = Pardon, mon absence a duré plus d’une heure : le tournoi { $number } est annulé.
tournament-wrong-clock = Pardon, mon horloge était déréglée à l’annonce du tournoi { $number } : il est annulé.
tournament-unseen = Je n’ai pas pu écrire dans ce salon au moment de lancer les dés : le tournoi { $number } est annulé. Une personne qui gère le serveur peut en trouver la cause avec **Tester ce salon**, dans les paramètres.
tournament-called-off = La personne qui me fait tourner a dû annuler le tournoi { $number }.
tournament-refunded = Les droits d’entrée sont rendus.
tournament-next-week = Prochain tournoi : { $at }.
tournament-no-next-week = C’était le dernier tournoi hebdomadaire ici.
tournament-upcoming = 🏆 Le prochain tournoi commence le { $at } dans { $channel }.
plan-title = 🏆 Organiser un tournoi
plan-in-minutes = Dans { $minutes } minutes
plan-today = Aujourd’hui
plan-day = Le { $weekday } { $date }
plan-buy-in = { $chips ->
    [0] Entrée libre
    [one] Entrée à { $chips } jeton
   *[other] Entrée à { $chips } jetons
}
menu-plan-day = Choisis quand il commence
menu-plan-hour = Choisis l’heure
menu-plan-buy-in = Choisis le droit d’entrée
button-plan = Organiser un tournoi
button-call = Annoncer
button-weekly = Hebdo
button-once = Une fois
tournament-weekly-stopped = { $by } met fin au tournoi hebdomadaire de ce salon.
tournament-field = Encore **{ $left }** sur { $count }{ $prize ->
    [0] .
    [one] , pour { $prize } jeton.
   *[other] , pour { $prize } jetons.
}
tournament-you-are-in = Tu es toujours en lice.
tournament-you-are-out = C’est fini pour toi cette fois.
stage-title = 🎲 Étape { $stage } : tout le monde lance !
stage-rolled = **{ $rolled } sur { $field }** { $rolled ->
    [one] a lancé
   *[other] ont lancé
} · clôture { $when }
stage-awaited = On attend : { $players }
stage-how = La meilleure moitié se qualifie. Les scores restent cachés jusqu’à la clôture.
stage-your-turn = Étape { $stage } : tes dés
stage-to-beat = La meilleure moitié se qualifie. Le total moyen est d’environ 12.
stage-hidden = Personne ne voit ton score avant la fin de l’étape.
stage-over = Étape { $stage }
stage-entry = { $who }{"\u00A0"}(**{ $score }**)
stage-through = ✅ **Ça passe pour :** { $players }
stage-out = Hors course : { $players }
stage-absent = Sans lancer : { $players }
stage-again = 🔁 **Personne ne passe pour l’instant, tout le monde relance :** { $players }
stage-void = L’étape { $stage } (partie { $round }) est annulée.
done-called = Ton tournoi est créé, son annonce arrive.
done-entered = Tu es en lice ! Ça commence { $when }.
done-withdrew = Ton inscription est annulée{ $buy_in ->
    [0] .
   *[other] , et tu récupères ton droit d’entrée de { $buy_in }.
}
done-forfeited = Tu as quitté le tournoi.
done-started = Les inscriptions sont closes.
done-cancelled = C’est annulé, et les éventuels droits d’entrée sont rendus.
ask-forfeit = Le tournoi a commencé. Si tu pars, c’est fini pour toi, et ton éventuel droit d’entrée reste dans la cagnotte.
ask-cancel = Annuler ce tournoi ? Les droits d’entrée seront rendus.
ask-start-early = Le départ est prévu { $when }, donc tout le monde n’est peut-être pas là. Commencer maintenant ? Qui ne lance pas sort du tournoi et récupère son inscription.
ask-cancel-weekly = Annuler ce tournoi et ceux des semaines suivantes ? Les droits d’entrée seront rendus.
ask-stop-weekly = Il n’y a pas de table à fermer ici. Veux-tu mettre fin au tournoi hebdomadaire de ce salon ?

## Help

help-turn = Ton tour
help-classic = { $names ->
    [mate] Cinq dés, trois lancers. Fais un 6 (navire), un 5 (capitaine) et un 4 (second), dans cet ordre ; je les mets de côté pour toi. Les deux autres dés font ton **équipage**, et ton score. S’il te manque le 6, le 5 ou le 4, tu marques 0.
   *[crew] Cinq dés, trois lancers. Fais un 6 (navire), un 5 (capitaine) et un 4 (équipage), dans cet ordre ; je les mets de côté pour toi. Les deux autres dés font ta **cargaison**, et ton score. S’il te manque le 6, le 5 ou le 4, tu marques 0.
}
help-race = Quatre dés. Fais un 6 (navire), un 5 (capitaine) et un 4 ({ $names ->
    [mate] second
   *[crew] équipage
}), dans cet ordre ; je les mets de côté pour toi. Qui y arrive avec le moins de lancers gagne. { $stakes ->
    [drinks] La dernière place paie la tournée, donc tout le monde a jusqu’à dix lancers.
   *[other] Tu t’arrêtes après dix lancers, ou dès que la barre est hors d’atteinte.
}
help-cargo-both = S’il te reste des lancers, garde ton score avec `/keep` ou relance les deux dés avec `/roll`. Le nouveau total compte, même s’il est plus bas.
help-cargo-either = S’il te reste des lancers, garde ton score avec `/keep`, ou relance avec `/roll` les deux dés ou juste le plus faible.
help-cargo-none = { $names ->
    [mate] Ton premier équipage est définitif.
   *[crew] Ta première cargaison est définitive.
}
help-round = La partie
help-point = Le score à battre, c’est **la barre**, et qui lance après tout le monde a **le marteau**.
help-scores = Un 2, c’est un minimum ; un 12, c’est minuit.
help-one-shake = Si tu fixes la barre en un lancer, les personnes qui jouent après toi n’en ont qu’un.
help-match = Tout le monde joue { $legs ->
    [one] { $legs } tour
   *[other] { $legs } tours
}, et le meilleur total gagne.
help-roll-off = À égalité, on rejoue pour se départager : c’est le barrage.
help-carry = En cas d’égalité en tête, le pot reste en jeu et tout le monde mise à nouveau.
help-winner-starts = Qui gagne lance en premier à la partie suivante.
help-advice-heading = Conseil de loup de mer
help-advice = Pour la meilleure moyenne, garde 8 ou plus s’il te reste deux lancers, 7 ou plus s’il en reste un. Pour gagner quand tu lances en premier, vise plus haut : 9 et 8. Une fois la barre fixée, joue pour la battre.
help-playing = Pour jouer
help-commands = `/sccrew start` ouvre une table ou t’y installe. Ensuite, `/roll` et `/keep`, ou les boutons. **Express** lance jusqu’à ce que tu aies un choix à faire.
help-timer = Tu as { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
} par coup.
help-commands-terminal = `r` lance et `k` garde. **Express** lance jusqu’à ce que tu aies un choix à faire.
help-more = `/sccrew odds` donne les probabilités, et `/sccrew review` revient sur une partie.
help-rigged-heading = C’est truqué ?
help-rigged = ✅ Non. Les dés sont scellés avant chaque partie, et `/sccrew verify` les vérifie après coup.
help-open-cargo = S’il te reste des lancers, garde ton score ou relance les deux dés. Le nouveau total compte, même s’il est plus bas.
help-daily-heading = Le défi du jour
help-daily = Tout le monde a trois tours par jour, et le meilleur total gagne le défi. Jouer ne coûte rien. Si les jetons sont activés, la cagnotte est de 10 jetons par personne ayant joué. À égalité en tête, on la partage.
help-tournament = À chaque étape, tout le monde joue trois tours en privé, et la moitié qui a les meilleurs totaux se qualifie. Si tu ne lances pas du tout, c’est fini pour toi. Les quatre personnes restantes jouent la finale à la table, et qui la gagne rafle tous les droits d’entrée.
help-other-names = Le 6-5-4 s’appelle en anglais Ship, Captain and Crew, Ship of Fools, Mariner, Battleship, Destroyer, Clickety Clack ou Cap’n, Bos’n, Mate.
help-play-money = Les jetons sont fictifs : impossible de les acheter, de les donner ou de les encaisser.
home-find = Fais un 6, un 5 et un 4, dans cet ordre.
home-score = Les deux autres dés font ton score : { $score }.
home-win = Tu as trois lancers. Le meilleur score gagne.
home-race = Tu as quatre dés. Qui y arrive avec le moins de lancers gagne.
home-alone = Joue entre amis, ou en solo contre l’ordinateur.
home-chips = Tu as **{ $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
}**
home-daily-open = ☀️ Tu n’as pas encore joué le défi du jour.
home-daily-played = ✅ Tu as joué le défi du jour.
welcome = Merci de m’accueillir à bord ! Qui veut jouer aux dés ?

## Odds and hints

odds-title = 🎯 Les probabilités
odds-now = **Cette partie, en ce moment**
odds-making = **Faire 6-5-4**
odds-within = { $chance } en { $rolls ->
    [one] { $rolls } lancer
   *[other] { $rolls }
}
odds-average = **Meilleur score moyen :** { $score }
odds-seats = **À { $players }, en jouant parfaitement,** qui lance en premier gagne { $opener } du temps, et le marteau { $hammer }.
odds-seats-drinks = **À { $players }, en jouant parfaitement,** qui lance en premier paie la tournée { $opener } du temps, et le marteau { $hammer }.
odds-seats-chips = **À { $players }, en jouant parfaitement,** le gain moyen en jetons par partie est de { $opener } pour qui lance en premier et de { $hammer } pour le marteau.
odds-chart-beat = Battre chaque barre en un tour complet,{"\u202F"}%
odds-chart-beat-race = Battre une barre de tant de lancers,{"\u202F"}%
odds-chart-seats = Gagner, selon l’ordre de jeu,{"\u202F"}%
odds-chart-seats-drinks = Payer la tournée, selon l’ordre de jeu,{"\u202F"}%
odds-chart-bar = { $label } : { $chance }
odds-chart-alt = Un diagramme en bâtons. { $title } : { $bars }.
hint-best = 💡 Meilleur coup : **{ $action }**
hint-choice = { $action } : { $figure }
hint-exact = Si tout le monde joue parfaitement après toi, barrages compris.
hint-estimate = ~ signale une bonne estimation : cette partie est trop complexe pour un calcul exact.
hint-no-credit = Ton prochain coup ne comptera pas dans ta maîtrise.

## Leaderboards

board-title = 🏆 Classement · { $period }
period-all = Depuis toujours
period-season = Saison { $season }
period-month = Ce mois-ci
period-week = Cette semaine
period-last-week = Semaine dernière
period-months-turn = Le mois change à minuit, fuseau `{ $zone }`.
period-weeks-turn = La semaine commence le lundi, fuseau `{ $zone }`.
board-both = Victoires et gains
board-wins = Victoires
board-stakes = Gains
board-rate = Taux de victoire
board-midnights = Minuits
board-drinks = Tournées payées
board-luck = Chance
board-daily = Défis gagnés
board-daily-about = Le meilleur total au défi du jour.
board-stakes-about = Jetons gagnés moins jetons perdus.
board-rate-about = À partir de { $rounds ->
    [one] { $rounds } partie
   *[other] { $rounds } parties
}.
board-luck-about = Les victoires, comparées aux probabilités.
board-figure-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
board-figure-rate = { $rate } sur { $rounds }
board-figure-midnights = { $count ->
    [one] { $count } minuit
   *[other] { $count } minuits
}
board-figure-drinks = { $count ->
    [one] { $count } tournée
   *[other] { $count } tournées
}
board-figure-days = { $count ->
    [one] { $count } défi
   *[other] { $count } défis
}
board-you = { $who } ← toi
board-page = Page { $page }
board-no-more = Pas d’autres noms.
board-empty = Personne pour l’instant.
board-not-on = Tu n’y figures pas encore.
board-how-wins = Joue une partie à plusieurs : `/sccrew start`.
board-how-stakes = Joue des jetons contre quelqu’un.
board-how-rate = Joue { $rounds ->
    [one] { $rounds } partie
   *[other] { $rounds } parties
} à plusieurs.
board-how-midnights = Fais un 12 dans une partie à plusieurs.
board-how-drinks = Finis à la dernière place quand on joue la tournée.
board-how-luck = Joue à plusieurs pour un pot simple, ou sans enjeu.
board-how-daily = Gagne un défi avec `/sccrew daily`.
board-streak = { $days ->
    [one] 🔥 Ta série a commencé, continue comme ça.
   *[other] 🔥 Tu as joué { $days } jours d’affilée, continue comme ça.
}
season-over = 🔔 { $by } sonne la fin de la saison { $season }. Place à la saison { $next } !
season-champion = { $count ->
    [1] 👑 { $players } remporte le titre !
   *[other] 👑 { $players } se partagent la couronne !
}
season-standings = Classement final de la saison { $season }

## Champions

champions-title = 👑 Palmarès
champions-seasons = Saisons
champions-weeks = Semaines, à partir du lundi
champions-tournaments = Tournois
champions-tournament = N°{"\u00A0"}{ $number }
champions-field = { $count } en lice
champions-none = Le palmarès est vide. À toi de l’inaugurer !
champions-how = Qui a le plus de victoires remporte la semaine, et la saison.

## Stats

stats-new = **{ $who }** n’a pas encore joué ici. { $chips ->
    [one] { $chips } jeton l’attend
   *[other] { $chips } jetons l’attendent
} : `/sccrew start`.
stats-unreadable = Je n’arrive pas à lire son historique. Demande à la personne qui me fait tourner de lancer `sccrew audit`.
stats-chips = **{ $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
}**
stats-at-stake = { $chips } en jeu
stats-net = bilan { $net }
stats-no-rounds = Pas encore de partie à plusieurs. L’entraînement ne compte pas.
stats-wins = 🏆 { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} en { $rounds ->
    [one] { $rounds } partie
   *[other] { $rounds } parties
} ({ $share })
stats-titles = 👑 Au palmarès : { $titles }
stats-seasons = { $count ->
    [one] { $count } saison
   *[other] { $count } saisons
}
stats-weeks = { $count ->
    [one] { $count } semaine
   *[other] { $count } semaines
}
stats-tournaments = { $count ->
    [one] { $count } tournoi
   *[other] { $count } tournois
}
stats-daily = ☀️ { $won ->
    [one] { $won } défi gagné
   *[other] { $won } défis gagnés
} · record de jours d’affilée : { $best }
stats-streak = 🔥 Série de { $streak }, record { $best }
stats-biggest-pot = plus gros pot { $pot }
stats-crewed = ⚓ 6-5-4 dans { $share } des tours
stats-cargo = cargaison moyenne { $cargo }
stats-midnights = 🌙 { $count ->
    [one] { $count } minuit
   *[other] { $count } minuits
}
stats-drinks = 🍺 { $count ->
    [one] { $count } tournée payée
   *[other] { $count } tournées payées
}
stats-luck = **Chance :** { $wins } en victoires par rapport aux probabilités
stats-skill = **Maîtrise :** meilleur coup { $best } fois sur { $choices } ({ $share })
stats-no-choices = **Maîtrise :** pas encore de choix à juger
stats-dice = **Dés :** { $thrown ->
    [one] { $thrown } lancé
   *[other] { $thrown } lancés
}, soit en théorie { $each } par face
stats-too-few = Trop peu de dés pour se prononcer.
stats-ordinary = Rien d’anormal pour des dés honnêtes.
stats-uneven = Un peu inégal, comme le sont des dés honnêtes pour environ 1 personne sur 20.
stats-very-uneven = Des dés honnêtes sont aussi inégaux pour environ 1 personne sur 1{"\u202F"}000. `/sccrew verify` vérifie n’importe quelle partie.
stats-covers-all = Maîtrise et dés portent sur toutes les parties à plusieurs ; la maîtrise ignore les coups conseillés ou hors délai.
stats-covers-some = Maîtrise et dés portent sur { $judged ->
    [one] { $judged } partie
   *[other] { $judged } parties
} sur { $rounds }, les anciennes ne comptant qu’en règles simples ; la maîtrise ignore les coups conseillés ou hors délai.
stats-covers-luck = { $rounds ->
    [0] La chance se mesure hors match, pour un pot simple ou sans enjeu.
    [1] La chance porte sur la seule partie jouée pour un pot simple ou sans enjeu.
   *[other] La chance porte sur les { $rounds } parties jouées pour un pot simple ou sans enjeu.
}
stats-chart-title = Jetons au fil du temps
stats-chart-across = parties avec mise
stats-chart-summary = Jetons sur { $rounds ->
    [one] { $rounds } partie
   *[other] { $rounds } parties
} avec mise : de { $first } à { $last }.
stats-chart-alt = Une courbe des jetons sur { $rounds ->
    [one] { $rounds } partie
   *[other] { $rounds } parties
} avec mise, de { $first } à { $last }.

## The review of a round. $amount is such as "4.1%" or "3.2 chips".

review-title = 🔎 Analyse de la partie { $round }
review-swing = **Le tournant :** lancer { $throw }, par { $who }
review-swing-moved = { $who } passe de { $before } à { $after }.
review-you = **Toi**, tu partais de { $start }.
review-luck = { $side ->
    [with] 🍀 La chance t’a rapporté { $amount }.
   *[against] 🌧️ La malchance t’a coûté { $amount }.
}
review-play-cost = 🧠 Tes choix t’ont coûté { $amount }.
review-play-perfect = 🧠 Tes choix ne t’ont rien coûté.
review-play-none = 🧠 Tu n’avais aucun choix à faire.
review-no-choices = Les dés ont décidé de tout.
review-choices-title = 🔎 Les choix de la partie { $round }
review-choice = { $verdict ->
    [best] ✅
   *[mistake] ❌
} **{ $who }** à { $score }, encore { $rolls ->
    [one] { $rolls } lancer
   *[other] { $rolls } lancers
} : { $action }
review-best = Meilleur coup : { $action }
review-costs = { $action } coûte { $amount }
review-hinted = après un conseil
review-others = en gris : { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
review-chart-win = Chances de gagner,{"\u202F"}%
review-chart-drinks = Risque de payer la tournée,{"\u202F"}%
review-chart-chips = Espérance en jetons
review-chart-estimated = { $title } (estimation)
review-chart-across = lancers
review-chart-alt = Un graphique avec une courbe par personne sur { $throws ->
    [one] { $throws } lancer
   *[other] { $throws } lancers
} : { $title }.

## A round's record

verify-fair = ✅ **Les dés de la partie { $round } sont en règle.**
verify-mismatch = ⚠️ **Les dés de la partie { $round } ne correspondent pas à leur sceau.** Montre son relevé à la personne qui me fait tourner.
verify-explained = Avant chaque partie, j’affiche un sceau : c’est l’empreinte du secret dont ses dés sont tirés. Si un lancer était modifié après coup, le sceau ne correspondrait plus.
verify-seal = Son sceau était { $digits }
verify-how = Pas besoin de me croire sur parole. Ce fichier contient tous les lancers, et `sccrew verify { $file }` les vérifie sur ton propre ordinateur.
verify-alt = Le relevé de la partie { $round } : secret, lancers, coups et paiements
verify-no-file = Je n’ai pas pu joindre le relevé ici. Son secret (la graine) est `{ $seed }`, dont le SHA-256 est `{ $commitment }`.

## Running a server

settings-title = ⚙️ Paramètres
settings-saved = ⚙️ Paramètres enregistrés
settings-rules = **Règles des nouvelles tables**
settings-max-stake = **Mise maximale :** { $value }
settings-chips = **Jetons :** { $value ->
    [true] oui
   *[false] non
}
settings-max-timer = **Délai maximal :** { $value ->
    [one] { $value } seconde
   *[other] { $value } secondes
}
settings-drinks = **Tournées :** { $value ->
    [true] oui
   *[false] non
}
settings-hints = **Probabilités en direct et conseils :** { $value ->
    [true] oui
   *[false] non
}
settings-suspense = **Suspense :** { $value ->
    [true] oui
   *[false] non
}
settings-any-channel = **Salons :** tous
settings-no-channel = ⚠️ **Salons :** aucun, car tous ceux de la liste ont été supprimés. Choisis-en un autre, ou autorise tous les salons.
settings-channels = **Salons :** { $channels }
settings-timezone = **Fuseau horaire :** `{ $zone }`, où il est { $time }. La journée se termine { $when }.
settings-zone = **Fuseau horaire :** `{ $zone }`
settings-language = **Langue :** { $language }
settings-language-auto = celle du serveur
settings-season = **Saison :** { $season }
settings-when = Les règles par défaut valent pour les nouvelles tables, et les limites dès la prochaine partie. Une partie en cours ne change jamais.
settings-also = Cela change aussi : { $rules }
settings-ask-time = Quelle heure est-il là où vivent la plupart d’entre vous ?
settings-ask-zone = Il est { $time } dans chacun de ces lieux. Choisis le plus proche, pour que je change d’heure en même temps que toi.
chosen-stakes = { $value ->
    [pot] Qui gagne rafle un pot de jetons
    [points] On paie chaque point de retard
    [drinks] La dernière place paie la tournée
   *[none] Il n’y a aucun enjeu
}
chosen-amount = Jetons par personne ou par point : { $value }
chosen-ties = { $value ->
    [rolloff] À égalité, on joue un barrage
   *[carry] À égalité, le pot est reporté
}
chosen-cargo = { $value ->
    [both] On peut relancer les deux dés de cargaison
    [either] On peut relancer un dé de cargaison ou les deux
   *[none] La première cargaison compte
}
chosen-one-shake = { $value ->
    [true] Une barre fixée en un lancer se bat en un seul
   *[false] Tout le monde a tous ses lancers
}
chosen-starter = { $value ->
    [rotate] On lance en premier à tour de rôle
   *[winner] Qui gagne lance ensuite en premier
}
chosen-names = { $value ->
    [crew] Le 4 est l’équipage
   *[mate] Le 4 est le second
}
chosen-mode = { $value ->
    [classic] Le jeu classique, à cinq dés
    [cups] Sous le gobelet : dés secrets et bluff
    [buy] Achète un lancer : paie pour un quatrième
   *[race] La course, à quatre dés
}
chosen-rounds = { $value ->
    [1] Un tour par personne décide
   *[other] Un match additionne { $value } tours par personne
}
chosen-bots = { $value ->
    [0] Aucun ordinateur ne joue
   *[other] Ordinateurs à la table : { $value }
}
chosen-timer = { $value } secondes par coup
check-trying = J’essaie tout ce dont j’ai besoin ici…
check-post = Ce n’est qu’un test, et je le supprime tout de suite.
check-passed = Tout fonctionne ici
check-failed = Il y a quelque chose à corriger
check-dice = Une carte avec des images de dés
check-edit = Modifier une carte
check-follow-up = Une deuxième réponse à un appui
check-chart = Envoyer un graphique
check-post-here = Publier ici, puis supprimer le message
check-announcements = Publier dans { $channel }
check-role = Pouvoir donner { $role }
check-ping = Appeler { $role }
check-tables = Un salon pour les tables
check-no-pictures = Je n’ai pas pu préparer mes images. Demande à la personne qui me fait tourner de me redémarrer et de lire mon journal.
check-lacks = Accorde-moi { $permissions } dans ce salon.
check-refused = Échec avec { $words }
granted = À la demande de { $by }, la maison donne { $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
} à { $who }. Nouveau solde : { $balance }.
taken = À la demande de { $by }, la maison reprend { $chips ->
    [one] { $chips } jeton
   *[other] { $chips } jetons
} à { $who }. Nouveau solde : { $balance }.
banned = 🚫 { $by } bannit { $who } du jeu et de ses classements.
unbanned = { $by } autorise { $who } à rejouer. Bon retour à bord !
bans-none = Je n’ai personne sur la liste des bannissements.
bans-listed = 🚫 **Bannissements :** { $players }
bans-how = `/sccrew-admin unban` marche aussi pour les personnes dont je n’ai pas le nom.
ask-new-season = Clore la saison { $season } ? Je publierai son classement final et remettrai celui de la saison à zéro. Les jetons et les totaux généraux restent.
ask-reset = Revenir aux paramètres d’origine ? Ces choix seront perdus :
ask-reset-stays = Les annonces, les bannissements, les jetons et les classements ne changent pas.
ask-reset-spared = Les autres options que tu viens de donner sont enregistrées et resteront aussi.
ask-forget = Effacer ton nom et ton identifiant de ce que je garde ici ? Tes stats et tes places aux classements disparaîtront aussi, pour de bon. Tes parties resteront, sans ton nom.
ask-forget-kept = Je ne garde qu’une forme brouillée de ton identifiant, pour qu’un bannissement, une expulsion, une attente ou le défi du jour comptent encore. Si tu reviens sous 30 jours, tu retrouves tes jetons, jusqu’à 1{"\u202F"}000.
forgotten = C’est fait : ici, je ne te connais plus. Bon vent !
data-here = 📄 Ce fichier contient ce que je garde sur toi ici. Personne d’autre ne le voit.
data-rounds = `/sccrew verify` donne les dés et les coups de chaque partie de la liste.
data-cut = Chaque liste s’arrête à ses { $most } dernières entrées. Demande le reste à la personne qui me fait tourner.
data-no-file = Je n’ai pas pu joindre le fichier ici. Essaie dans un autre salon, ou demande à la personne qui me fait tourner.
privacy-policy = Politique de confidentialité
deferred = C’est fait.
automod-initials = AutoMod a bloqué un nom ici, alors j’utilise les initiales.
automod-blocked = L’AutoMod de ce serveur m’empêche d’afficher ça ici. Demande à la modération de vérifier ses règles, ou joue dans un autre salon.

## Announcements

announce-test = 📣 C’est ici que je publierai le défi de chaque jour, le classement de chaque semaine et les fins de saison.
announce-shake = ☀️ Le défi du { $date }
announce-shake-won = { $count ->
    [1] { $players } gagne le défi avec { $score }
   *[other] { $players } se partagent le défi avec { $score }
}
announce-shake-nobody = Personne n’a fait 6-5-4
announce-shake-field = { $count ->
    [one] { $count } participation
   *[other] { $count } participations
}
announce-shake-prize = { $count ->
    [1] { $prize ->
        [one] { $prize } jeton gagné
       *[other] { $prize } jetons gagnés
    }
   *[other] { $prize ->
        [one] { $prize } jeton
       *[other] { $prize } jetons
    } par personne
}
announce-week = Classement de la semaine du { $date }
announce-daily-week = ☀️ Le cumul des défis du jour
announce-season = 🔔 La saison { $season } est finie, place à la saison { $next } !
announcements-title = 📣 Annonces
announcements-saved = 📣 Annonces enregistrées
announcements-channel = Je publie dans { $channel } à 8{"\u00A0"}h du matin : le défi de la veille et, le lundi, le classement de la semaine.
announcements-no-channel = Je ne publie rien de moi-même. Choisis ci-dessous un salon pour les résultats du jour et de la semaine.
announcements-champion = À la fin de chaque semaine, { $role } revient à qui a le plus de victoires.
champion-role-name = Champion des dés
announcements-overwrites = Je vérifie qu’il ne donne aucun droit, mais je ne peux pas vérifier les salons qui me sont cachés.
announcements-needs-permission = Pour l’attribuer, il me faut « Gérer les rôles » et un rôle à moi placé au-dessus.
announcements-no-champion = Les meilleurs de la semaine ne reçoivent aucun rôle.
announcements-ping = J’appelle { $role } à l’ouverture d’un tournoi.
announcements-mentionable = La notification ne part que si tout le monde peut mentionner ce rôle.
announcements-no-ping = Aucun rôle n’est prévenu quand un tournoi s’ouvre.
announcements-trouble = ⚠️ Pour mes annonces, j’ai besoin de l’aide d’une personne qui gère le serveur. `/sccrew-admin announcements` explique quoi faire.
post-failed = ⚠️ Le { $at }, je n’ai pas pu publier { $kind ->
    [shake] le résultat du défi du jour
    [week] le classement de la semaine
    [season] l’annonce de fin de saison
   *[warning] un avertissement sur le rôle de la semaine
}.
post-channel-deleted = ⚠️ Le salon où je publie a été supprimé le { $at }.
post-pick-channel = Ce salon n’existe plus : choisis-en un autre ci-dessous.
post-allow = Accorde-moi « Voir le salon » et « Envoyer des messages » dans { $channel }, ou choisis un autre salon ci-dessous.
post-unexplained = Discord a refusé le message dans { $channel }. Essaie un autre salon, ou demande à la personne qui me fait tourner de regarder mon journal.
post-again = Je publierai alors la dernière nouvelle, si elle est encore fraîche.
role-kept = ⚠️ Le { $at }, je n’ai pas pu retirer { $role } à une personne qui n’a plus le titre.
role-kept-allow = Donne-moi « Gérer les rôles » et place mon rôle au-dessus de celui-là, ou retire-le-lui toi-même.
role-kept-again = Je réessaierai toutes les heures.
role-not-moved = ⚠️ Je n’ai pas pu attribuer le rôle de la semaine.
role-everyone = Ce rôle ne peut pas être celui de tout le monde. Crées-en un exprès, et choisis-le.
role-deleted = Ce rôle n’existe plus. Choisis-en un autre avec `/sccrew-admin announcements`.
role-managed = { $role } est géré par Discord ou une application : personne ne peut l’attribuer. Choisis-en un autre.
role-grants-more = { $role } donne des permissions que tout le monde n’a pas, et ça ne se gagne pas aux dés. Retire-les, ou choisis un autre rôle.
role-has-rights = { $role } a ses propres droits dans { $channel }, et ça ne se gagne pas aux dés. Retire-les dans ce salon, ou laisse-moi créer un nouveau rôle.
role-not-below = { $role } doit être sous le plus haut rôle de la personne qui le choisit. Descends-le, ou demande à quelqu’un de plus haut placé.
role-setter-gone = La personne qui a choisi { $role } ne peut plus en répondre. Quelqu’un ayant « Gérer les rôles » peut le rétablir avec `/sccrew-admin announcements`.
role-bot-refused = Discord m’en empêche. Donne-moi « Gérer les rôles », place mon rôle au-dessus de { $role }, puis refais `/sccrew-admin announcements`.
role-needs-two-factor = Ce serveur exige l’authentification à deux facteurs pour la modération. Demande à la personne qui me fait tourner de l’activer sur son compte Discord, puis refais `/sccrew-admin announcements`.
role-no-access = D’après Discord, je n’ai pas accès aux rôles de ce serveur. Invite-moi de nouveau, puis refais `/sccrew-admin announcements`.
role-not-mentionable = Mon appel à { $role } ne notifierait personne. Dans les paramètres de ce rôle, permets à tout le monde de le mentionner.
role-unexplained = Discord a refusé, et tes réglages n’y sont pour rien. La personne qui me fait tourner trouvera sa réponse dans mon journal.

## Refusals

refuse-no-table = Il n’y a pas encore de table ici. Ouvres-en une avec `/sccrew start`.
refuse-not-seated = Tu n’as pas de place à cette table. Prends-en une avec `/sccrew join`.
refuse-already-seated = Tu as déjà une place. `/sccrew status` affiche la table.
refuse-stakes-rose = La mise a augmenté. { $stakes } Appuie sur **Entrer** si tu es de la partie.
refuse-awaiting-agreement = La mise a augmenté, alors j’attends la réponse de { $players }. Sans réponse, tu pourras commencer { $when }.
refuse-table-full = La table est complète : elle n’a que { $seats ->
    [one] { $seats } place
   *[other] { $seats } places
}.
refuse-must-wait = Tu as dépassé le délai deux fois de suite ici, alors souffle un peu. Tu pourras te rasseoir { $when }.
refuse-too-dear = Pour cet enjeu, il faut { $needs ->
    [one] { $needs } jeton
   *[other] { $needs } jetons
}, et tu en as { $has }. Mise moins, ou joue juste pour le plaisir.
refuse-seat-too-dear = Pour s’asseoir ici, il faut { $needs ->
    [one] { $needs } jeton
   *[other] { $needs } jetons
}, et tu en as { $has }. Tu peux demander à l’hôte, { $who }, de baisser la mise, ou tenter de gagner des jetons au défi du jour.
refuse-top-up = Une fois par jour, qui a moins de { $floor } jetons voit son solde remonter à { $floor }.
refuse-turn-to-come = Ce n’est pas ton tour : { $who } a les dés. Je t’appelle quand c’est à toi.
refuse-turn-taken = Tu as joué ton tour, et c’est { $who } qui a les dés.
refuse-next-round = Tu entres à la prochaine partie. Pour l’instant, { $who } a les dés.
refuse-only-practice = { $who } ne fait que s’entraîner. Appuie sur **Jouer** pour démarrer tout de suite une nouvelle partie.
refuse-away = Je finis cette partie pour toi, puis ta place se libère. `/sccrew join` te la garde.
refuse-away-staying = Je finis cette partie pour toi. Tu reprends à la prochaine.
refuse-no-round = La partie n’a pas commencé. { $who } lance en premier, ou tu peux appuyer sur **Jouer** pour la démarrer.
refuse-no-round-yet = La partie n’a pas commencé. `/roll` la lance.
refuse-round-under-way = Une partie est en cours et { $who } a les dés. Réessaie quand elle sera finie.
refuse-race-choice = Rien à garder ni à choisir dans la course : fais juste `/roll`.
refuse-no-cargo = Rien à garder pour l’instant : { $names ->
    [mate] ton équipage
   *[crew] ta cargaison
} vient après le 6-5-4. Fais un simple `/roll`.
refuse-both-or-nothing = Pour ne relancer que le dé le plus faible, il faut une table en `cargo:either`. Fais un simple `/roll`.
refuse-misfit = Ce coup n’est pas possible maintenant. `/sccrew status` montre où en est le tour.
refuse-has-choice = Tu as ton 6-5-4, à toi de choisir : `/keep` ou `/roll`.
refuse-closed-button = Ce bouton vient d’une table qui a fermé. On en ouvre une autre ?
refuse-old-button = Ce bouton est périmé : le jeu a avancé depuis.
refuse-old-button-your-move = Ce bouton est périmé. Voici où en est ton tour :
refuse-only-host-rules = C’est à l’hôte, { $who }, de changer les règles de cette table.
refuse-only-host-closes = C’est à l’hôte, { $who }, ou à la modération de fermer la table. `/sccrew leave` libère ta place.
refuse-only-moderator = Seule la modération (Gérer les messages) peut fermer la table en pleine partie. Réessaie quand elle sera finie.
refuse-only-host-runs = C’est réservé à l’hôte, { $who }, et à la modération (Gérer les messages).
refuse-banned = Le jeu t’est interdit sur ce serveur. Quelqu’un ayant « Gérer le serveur » peut lever ce bannissement.
refuse-banned-already = { $who } fait déjà l’objet d’un bannissement. `/sccrew-admin unban` le lève.
refuse-not-banned = Aucun bannissement ne vise { $who } : il n’y a rien à lever.
refuse-duel-self = Tu gagnerais et perdrais à la fois. Défie quelqu’un d’autre, ou entraîne-toi avec `/sccrew start`.
refuse-duel-banned = { $who } n’a plus le droit de jouer ici. Défie quelqu’un d’autre.
refuse-table-in-use = Il y a déjà une table ici, et un duel a besoin de la sienne.
refuse-thread-too-soon = Tu viens de demander un fil. Tu pourras en avoir un autre { $when }.
refuse-threads-limited = Discord me demande d’attendre avant de créer un autre fil. Appuie de nouveau sur le bouton { $when }, ou joue dans un autre salon.
refuse-thread = Discord n’a pas voulu créer le fil. Tu peux en créer un toi-même, ou jouer dans un autre salon.
refuse-rival-gone = Je ne trouve plus cette personne sur ce serveur. Défie quelqu’un d’autre.
refuse-too-many-challenges = Tes derniers duels n’ont pas été acceptés, alors fais une pause. Tu pourras proposer celui-ci { $when }.
refuse-others-duel = Cette table est réservée à un duel entre deux autres personnes.
refuse-not-yours-to-decline = Seule la personne provoquée en duel peut refuser. Celle qui l’a proposé peut l’annuler avec `/sccrew leave`.
refuse-duel-not-accepted = { $who } doit encore accepter le duel. Pour l’annuler, quitte la table avec `/sccrew leave`.
refuse-duel-rules-fixed = Les règles d’un duel sont fixées dès l’invitation. Pour changer d’enjeu, proposes-en un autre quand celui-ci sera fini.
refuse-kicked = Après ton expulsion, tu ne peux plus jouer à cette table.
refuse-locked = Cette table est verrouillée. Tu peux demander à son hôte de la déverrouiller.
refuse-locked-already = La table est déjà verrouillée. `/sccrew unlock` la rouvre.
refuse-not-locked = La table n’est pas verrouillée. `/sccrew lock` en bloque l’entrée.
refuse-lock-needs-two = Il faut être deux à la table pour la verrouiller. Attends d’abord quelqu’un.
refuse-nobody-to-kick = Cette personne n’a pas de place à perdre ici. `/sccrew status` montre qui en a une.
refuse-kick-in-practice = L’entraînement laisse la priorité à qui s’assoit : pendant ce temps, seule la modération peut expulser.
refuse-kick-self = Pour libérer ta propre place, fais `/sccrew leave`.
refuse-shake-closed = Le défi de ce jour-là est clos, et celui d’aujourd’hui est ouvert.
refuse-turn-taken-today = Tu as déjà joué tes tours du jour. Le prochain défi ouvre { $when }.
refuse-nothing-to-share = Finis d’abord tes tours, tu pourras les partager ensuite.
refuse-already-shared = Tu as déjà partagé tes dés du jour. Une fois suffit pour frimer !
refuse-stage-closed = Cette étape est finie, et si tu avais commencé ton tour, je l’ai terminé pour toi. Son message montre le résultat.
refuse-only-in-discord = Cette commande suit l’horloge : il lui faut le bot dans Discord. Ici, `start` ouvre une table.
refuse-not-moderator = C’est réservé à la modération (Gérer les messages). Demande-lui, ou ouvre une table avec `/sccrew start`.
refuse-tournament-in-channel = Ce salon a déjà un tournoi. Affiche-le avec `/sccrew status`, ou organise le tien dans un autre salon.
refuse-tournament-over = Ce tournoi est fini. `/sccrew champions` montre qui a gagné.
refuse-sign-up-closed = Ce tournoi a commencé, les inscriptions sont closes. Rendez-vous au prochain !
refuse-already-entered = Tu es déjà en lice. Reviens ici pour le départ.
refuse-tournament-full = Ce tournoi est complet, avec { $most ->
    [one] { $most } inscription
   *[other] { $most } inscriptions
}. Réessaie si une place se libère.
refuse-not-entered = Tu ne participes pas à ce tournoi : il n’y a rien à quitter.
refuse-not-in-stage = Cette étape est réservée aux personnes encore en lice. `/sccrew daily` offre un tour à tout le monde.
refuse-buy-in = Le droit d’entrée est de { $needs }, et tu as { $has }. Tu peux tenter de gagner des jetons à une table, ou au défi du jour.
refuse-stage-by-buttons = Les étapes d’un tournoi se jouent avec les boutons. Voici la tienne :
refuse-final = Cette table est la finale d’un tournoi : ses places et ses règles ne peuvent pas changer.
refuse-away-final = Je termine cette finale pour toi.
refuse-in-tournament = Ton résultat au tournoi de { $channel } doit encore être compté. Redemande quand il sera fini.
refuse-tournament-needs-bot = Je ne suis pas membre de ce serveur : je ne peux y écrire que quelques minutes après un clic. Retire `weekly` et commence dans les 10 minutes, ou demande aux admins de m’inviter.
refuse-two-starts = Indique `at` ou `starts_in`, mais pas les deux.
refuse-time-twofold = Ça peut être le matin ou le soir. Écris { $morning } ou { $evening }.
refuse-time-skipped = Cette nuit-là, on avance les horloges ({ $zone }) : il ne sera donc jamais { $time }. Choisis une autre heure.
refuse-time-repeated = Cette nuit-là, on recule les horloges ({ $zone }) : il sera donc deux fois { $time }. Choisis une autre heure.
refuse-time-passed = Cette heure est déjà passée dans le fuseau { $zone }. Choisis-en une plus tardive.
refuse-time-too-far = Un tournoi s’organise au plus une semaine à l’avance. Choisis un jour plus proche.
refuse-not-role-manager = Pour choisir le rôle de qui gagne la semaine, il faut aussi la permission « Gérer les rôles ». Demande à quelqu’un qui l’a.
refuse-cannot-make-role = Discord ne me laisse pas créer de rôle. Donne-moi la permission Gérer les rôles, puis réessaie.
refuse-cannot-post = Je ne peux pas écrire dans { $channel }, donc rien n’a changé. Accorde-moi « Voir le salon » et « Envoyer des messages » là-bas, puis réessaie.
refuse-bot-not-here = Seules mes commandes ont été ajoutées à ce serveur : je ne peux ni y publier ni y attribuer de rôles. Demande le lien d’invitation à la personne qui me fait tourner.
refuse-discord-failed = Discord ne m’a pas répondu, donc rien n’a changé. Réessaie dans un instant.
refuse-needs-player = Indique un `player` pour ça.
refuse-wrong-channel = Sur ce serveur, on ne joue pas dans ce salon. Essaie { $channels }.
refuse-no-channel = Le salon où l’on jouait ici a été supprimé. Une personne qui gère le serveur doit en choisir un autre avec `/sccrew-admin settings`.
refuse-bad-value = `{ $option }` doit être { $values }.
refuse-over-max-stake = Ici, la mise maximale est de { $most }. Choisis un `amount` qui ne la dépasse pas.
refuse-over-max-timer = Ce serveur permet au plus { $most ->
    [one] { $most } seconde
   *[other] { $most } secondes
} par coup. Choisis un `timer` dans cette limite.
refuse-chips-off = Les jetons sont désactivés sur ce serveur. Retire `stakes` et `amount`, et choisis un jeu sans mises.
refuse-stakes-off = Ce serveur ne joue pas pour cet enjeu. Choisis-en un autre, ou retire `stakes`.
refuse-board-off = Ce serveur ne tient pas ce classement. `/leaderboard` montre ceux qui existent.
refuse-hints-off = Les conseils sont désactivés sur ce serveur. `/sccrew odds` donne quand même les probabilités générales.
refuse-no-advice = Ce jeu n’a ni conseils, ni probabilités, ni analyse. Fie-toi à ton sang-froid !
refuse-not-manager = Il faut la permission « Gérer le serveur ». Demande à quelqu’un qui s’en occupe.
refuse-settings-unreadable = Je n’arrive pas à lire les paramètres de ce serveur, alors j’utilise ceux d’origine. Demande à la personne qui me fait tourner de les restaurer, ou repars de zéro avec `reset:true`.
refuse-unknown-zone = Je ne sais pas de quel fuseau horaire il s’agit. Tu voulais dire { $names } ?
refuse-unknown-place = Je ne connais pas ce lieu. Écris en anglais une grande ville qui est à la même heure, ou un décalage comme `UTC+2`.
refuse-too-many-channels = Ma liste est limitée à { $most ->
    [one] { $most } salon
   *[other] { $most } salons
}. Retires-en un, ou autorise tous les salons.
refuse-last-channel = C’est le seul salon de la liste. Ajoutes-en d’abord un autre, ou autorise tous les salons.
refuse-channel-not-listed = Ce salon n’est pas dans la liste : il n’y a rien à retirer.
refuse-grant-incomplete = Indique un `player` et un `amount` autre que 0. Un montant négatif retire des jetons.
refuse-grant-range = { $who } a { $balance ->
    [one] { $balance } jeton
   *[other] { $balance } jetons
}, et un solde doit rester entre 0 et { $most }. Essaie un montant plus petit.
refuse-season-ended = Cette saison est déjà finie. `/sccrew-admin new-season` clôt celle en cours.
refuse-no-rounds = Aucune partie ne s’est encore terminée dans ce salon. Joues-en une, ou indique un numéro dans `round`.
refuse-no-such-round = Il n’y a pas de partie { $round } ici. Appuie sur **Plus** sous un résultat pour voir son numéro d’archive.
refuse-still-sealed = La partie { $round } est en cours : ses dés restent scellés. Redemande quand elle sera finie.
refuse-void-round = La partie { $round } a été annulée : personne n’a gagné ni perdu. `/sccrew verify` vérifie quand même ses dés.
refuse-not-a-table-round = La partie { $round } est un défi du jour ou une étape de tournoi : elle n’a pas d’analyse. `/sccrew verify` vérifie ses dés.
refuse-live-stake = Tu as une partie ou un pot reporté en cours dans { $channel }. Redemande quand ce sera réglé.
refuse-not-a-person = Les bots n’ont ni jetons ni historique. Choisis une personne.
refuse-only-in-servers = Cette commande est réservée aux serveurs. Ici, `/sccrew start` ouvre une table et `/sccrew daily` lance le défi du jour.
refuse-forced-private = Ce serveur garde mes réponses privées : impossible d’y tenir une table. Demande aux admins d’autoriser « Utiliser des applications externes » ou de m’inviter, ou joue dans un groupe privé.
refuse-may-not-post = Tu ne peux pas écrire dans ce salon, donc je ne peux pas y publier pour toi. Essaie dans un salon où tu peux écrire.
refuse-may-not-make-thread = Tu ne peux pas créer de fil dans ce salon, donc je ne peux pas en créer pour toi. Tu peux jouer dans un autre salon.
refuse-unknown-command = Je ne connais pas cette commande. `/sccrew help` explique comment jouer.
refuse-unknown-option = Cette commande n’accepte pas l’une de ces options. Essaie sans, ou vois `/sccrew help`.
refuse-unseen = Ton dernier coup a compté, mais Discord ne l’a pas affiché, alors j’ai ignoré celui-ci. Voici la table :
refuse-still-answering = Ton dernier coup passe tout juste, alors j’ai ignoré celui-ci. Regarde ce qu’il donne, puis continue.
refuse-slow-down = Doucement, ça tangue ! Réessaie dans un instant. Rien n’a changé.
refuse-busy = C’est le coup de feu au comptoir, donc rien n’a changé. Réessaie dans un instant.
refuse-restarting = Je redémarre, donc rien n’a changé. Ta table ne risque rien : réessaie dans un instant.
refuse-storage-failed = Je n’ai pas pu ouvrir mes registres, donc rien n’a changé. Réessaie, et si ça continue, préviens la personne qui me fait tourner.
refuse-storage-broken = Mes registres sont abîmés ou introuvables, donc rien n’a changé. Préviens la personne qui me fait tourner : le jeu reprendra une fois qu’ils seront restaurés.
clash-amount = `amount` est un nombre de jetons, et cet enjeu n’en utilise pas. Retire-le, ou joue en `pot` ou en `points`.
clash-carry-without-pot = Seul un pot peut être reporté. Retire `ties:carry`, ou utilise `stakes:pot`.
clash-carry-in-match = Un match à égalité se règle toujours en barrage. Retire `ties:carry` ou `rounds`.
clash-race-cargo = La course n’a pas de cargaison. Retire `cargo` ou `mode:race`.
clash-race-one-shake = Dans la course, la barre limite déjà tes lancers. Retire `one_shake` ou `mode:race`.
clash-race-points = La course n’a pas de scores à payer aux points. Change `stakes`, ou retire `mode:race`.
clash-race-match = La course n’a pas de scores à additionner sur un match. Retire `rounds` ou `mode:race`.
clash-betting = Ce jeu se joue pour un pot, avec un tour ordinaire par personne et des barrages. Retire `{ $option }`, ou choisis un autre `mode`.
accepts-number = un nombre entier de { $least } à { $most }
accepts-player = une personne
accepts-zone = un fuseau horaire, comme Europe/Paris
accepts-time = une heure, comme 20h30, 20:30, demain 20:00 ou vendredi 20:00
accepts-role = un rôle
accepts-language = `auto`, ou un code de langue Discord comme `de` ou `pt-BR`
accepts-channel = un salon

## Descriptions of commands and options: 100 characters at most

group-game = 6-5-4 : Navire, capitaine et équipage, le jeu de dés de comptoir
group-admin = Gérer le 6-5-4 sur ce serveur
command-start = Ouvrir une table dans ce salon, ou s’asseoir à celle qui est ouverte
command-duel = Provoquer quelqu’un en duel, à une table pour deux
command-daily = Jouer au défi du jour : trois tours par jour, sans attendre personne
command-tournament = Organiser un tournoi dans ce salon (modération)
command-join = S’asseoir à la table de ce salon
command-leave = Libérer ta place
command-deal = Démarrer la partie
command-lock = Verrouiller la table : plus personne n’entre
command-unlock = Rouvrir la table à tout le monde
command-kick = Expulser quelqu’un de cette table, pour de bon
command-end = Fermer la table
command-status = Où est la barre, et qui a le marteau ?
command-help = Commence ici : les règles, et des boutons pour tout
command-odds = Les probabilités exactes, selon les règles de cette table
command-hint = Ton meilleur coup du moment, en privé
command-stats = Jetons, résultats et dés
command-champions = Le palmarès des saisons, des semaines et des tournois
command-review = Comment une partie s’est gagnée ou perdue, en privé
command-verify = Obtenir le relevé d’une partie finie, pour vérifier ses dés
command-forget-me = Effacer tes données sur ce serveur ou dans cette conversation
command-roll = Lancer les dés au 6-5-4
command-keep = Garder ta cargaison comme score
command-leaderboard = Victoires, gains et autres classements du 6-5-4
command-settings = Voir ou changer les règles maison par défaut et les limites
command-announcements = Publier les résultats du jour et de la semaine, et donner un rôle à qui gagne la semaine
command-chips = Donner des jetons à quelqu’un, ou lui en retirer
command-new-season = Publier le classement final et remettre celui de la saison à zéro
command-ban = Bannir quelqu’un du jeu et des classements sur ce serveur
command-unban = Lever un bannissement et remettre la personne dans les classements
option-stakes = L’enjeu : un pot, des jetons par point, une tournée ou rien
option-amount = Les jetons misés par personne, ou les jetons à payer par point
option-ties = En cas d’égalité en tête, rejouer ou laisser le pot pour la partie suivante
option-cargo = Relance de la cargaison : les deux dés, au choix (les deux ou le plus faible), ou aucune
option-one-shake = Une barre fixée en un lancer ne laisse aux autres qu’un lancer pour la battre
option-starter = Qui lance en premier à la partie suivante : à tour de rôle, ou qui a gagné
option-names = Appeler le 4 l’équipage, ou le second
option-mode = Le jeu auquel jouer
option-rounds = Jouer un match, en additionnant ce nombre de tours par personne
option-bots = Adversaires gérés par l’ordinateur ; leurs parties sont toujours sans enjeu
option-timer = Secondes accordées pour chaque coup
option-dice = Express : lancer jusqu’à avoir un choix. Ou relancer juste le dé le plus faible, si c’est permis
option-board = Le critère du classement ; victoires et gains par défaut
option-period = La période ; depuis toujours par défaut
option-round = Le numéro de la partie ; la dernière de ce salon par défaut
option-player = De qui afficher les stats ; les tiennes par défaut
option-rival = Qui tu provoques en duel
option-starts-in = Minutes avant le début, jusqu’à une semaine ; 5 par défaut
option-at = Le début, à l’heure du serveur : 20h30, 20:30, demain 20:00, vendredi 20:00
option-buy-in = Les jetons à payer pour entrer, ou 0 si c’est gratuit ; par défaut, la mise habituelle du serveur
option-stage-timer = La durée de chaque étape, en secondes ; 90 par défaut
option-weekly = Le relancer chaque semaine à la même heure (il faut « Gérer le serveur »)
option-news-channel = Où publier le défi du jour, le classement de la semaine et les fins de saison
option-champion-role = Un rôle pour qui gagne la semaine ; il ne doit donner aucune permission en plus
option-ping-role = Un rôle à appeler à l’ouverture d’un tournoi
option-off = Arrêter les annonces et oublier les deux rôles
option-member = La personne concernée
option-recipient = Qui reçoit les jetons, ou les perd
option-grant = Les jetons à donner ; un nombre négatif en retire
option-max-stake = La plus grosse mise permise à une table
option-max-timer = Le délai maximal par coup à une table, en secondes
option-drinks = Permettre de jouer la tournée, et en tenir le classement
option-chips = Permettre de jouer des jetons
option-hints = Afficher les probabilités en direct et donner des conseils
option-suspense = Marquer une pause avant un lancer décisif ou le tour d’un ordinateur
option-timezone = Le fuseau où jours, semaines et mois changent à minuit. Tape une ville, comme Paris
option-language = La langue des messages publics. Les messages privés suivent celle de chaque personne
option-add-channel = Autoriser les tables dans ce salon ; dès qu’il y a une liste, on ne joue plus ailleurs
option-remove-channel = Retirer un salon de la liste
option-any-channel = Vider la liste, pour pouvoir jouer dans tous les salons
option-reset = Revenir aux paramètres d’origine
choice-dice = { $value ->
    [lower] Juste le dé de cargaison le plus faible
    [quick] Express
   *[both] Tous les dés qui peuvent être lancés
}
choice-board = { $value ->
    [stakes] Gains
    [rate] Taux de victoire
    [midnights] Minuits
    [drinks] Tournées payées
    [luck] Chance
    [daily] Défis gagnés
   *[wins] Victoires
}
choice-period = { $value ->
    [season] Cette saison
    [month] Ce mois-ci
    [week] Cette semaine
    [last-week] Semaine dernière
   *[all] Depuis toujours
}

## The terminal

terminal-welcome =
    Tape roll (lancer), keep (garder), quick (express), hint (conseil), help (aide), leaderboard (classement) ou quit (quitter).
    Entrée lance, ou garde une cargaison. [6] est un dé mis de côté.
    Les commandes valent pour le nom affiché dans l’invite ; « Cy: join » parle pour quelqu’un d’autre.
terminal-key-enter = Entrée
terminal-key-space = Espace
terminal-keys = ? aide · b classements · s stats · o probas · / commande · q quitter
terminal-choose = Entrée ne fait jamais ce choix à ta place. Appuie sur une des touches ci-dessus.
