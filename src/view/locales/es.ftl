### Everything the bot says to players, in Spanish. Model-written, and not yet reviewed by a native speaker.
###
### ship = barco
### captain = capitán
### crew = tripulación
### mate = oficial
### cargo = carga
### the point = la marca
### the hammer = el martillo
### midnight = medianoche
### a minimum = el mínimo
### roll-off = desempate
### pot = bote
### to put in (ante) = poner fichas
### stakes = apuesta
### to buy a roll = comprar una tirada
### pretend chips = fichas de mentira
### cup = cubilete
### to stand, raise, call, fold = pasar, subir, igualar, retirarse
### bluff = farol
### chips = fichas
### a match's leg = turno
### match = serie
### round = ronda
### turn = turno
### roll, throw = tirada (to roll = tirar)
### move = jugada
### to keep = guardar
### to set aside (bank) = apartar
### to deal = empezar (the button is Iniciar, to fit the row)
### last place = el último lugar (la cola, where space is short)
### a computer player = la máquina
### the evening = la noche
### thread = hilo
### the daily shake = el reto del día
### a duel's challenge = desafío
### stage = fase
### buy-in = entrada
### total = total
### streak = racha
### to call a tournament = convocar
### a manager = quien gestione el servidor
### seal = sello
### seed = el secreto (la semilla)
### leaderboard = clasificación (one board = tabla)
### ban = veto
### a table's host = quien lleva la mesa
### whoever runs me = quien se encarga de mí
###
### One file serves Spain and Latin America: the reader is "tú", and nobody is "vosotros".

## Lists, numbers and names

# The language's own name for itself, as the `language` setting lists it.
language-name = Español
# Between thousands and before decimals: one character each.
number-group = .
number-decimal = ,
# The smallest number that is written with a group separator.
number-grouped-from = 10000
list-comma = { $earlier }, { $item }
list-and = { $earlier } y { $item }
# Before an item that begins with the sound "i", as Spanish needs.
list-and-before-i = { $earlier } e { $item }
list-or = { $earlier } o { $item }
list-more = { $earlier } y { $count } más
percent = { $number }{"\u00A0"}%
percent-under = <{ $number }{"\u00A0"}%
percent-over = >{ $number }{"\u00A0"}%
roughly = ~{ $figure }
roughly-signed = ~{"\u00A0"}{ $figure }
computer-name = { $number ->
    [1] 🤖 Contramaestre
    [2] 🤖 Chef
    [3] 🤖 Vigía
    [4] 🤖 Timonel
   *[5] 🤖 Grumete
}
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
} { $year }
weekday = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
}
typed-today = hoy
typed-tomorrow = mañana manana
typed-next = próximo proximo
typed-night = noche
typed-midnight = medianoche
typed-weekday = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles miercoles
    [4] jueves
    [5] viernes
    [6] sábado sabado
   *[7] domingo
}
typed-filler = el a la las de por esta horas
later = en un rato
namesake = { $name } ({ $username })
forgotten-name = Alguien
game-name = { $names ->
    [mate] 6-5-4: Barco, capitán, oficial y tripulación
   *[crew] 6-5-4: Barco, capitán y tripulación
}
race-name = { $names ->
    [mate] 6-5-4: Barco, capitán y oficial
   *[crew] 6-5-4: Barco, capitán y tripulación
}
race-score = { $rolls ->
    [0] sin terminar
    [one] { $rolls } tirada
   *[other] { $rolls } tiradas
}

## Buttons and menus

# Join, Deal, Change and More share one row on a phone, which holds about 22 letters in all.
button-start = Abrir mesa
button-same-again = Otra igual
button-for-fun = Jugar sin apostar
button-thread = Jugar en un hilo
button-join = Unirse
button-join-next = Unirse a la próxima
button-accept = Aceptar
button-decline = Rechazar
button-rematch = Revancha
button-leave = Salir
button-deal = Iniciar
button-roll = Tirar
# "Otra tirada" and "Repetir" push Más onto a second row.
button-roll-again = Tirar
button-roll-short = Tirar
button-roll-both = Tirar ambos
button-roll-lower = Tirar el { $face }
button-quick = Rápido
button-keep = Guardar { $score }
button-keep-wins = Guardar { $score } y ganar
button-keep-safe = Guardar { $score }: a salvo
button-buy = Pagar { $price }
button-shake = Agitar
button-my-dice = Dados
button-stand = Pasar
button-raise = Subir { $bet }
button-match = Igualar { $bet }
button-fold = No voy
button-hint = Pista
button-hint-wide = Una pista
button-more = Más
button-change = Cambiar
button-apply = Aplicar
button-other-rules = Otras reglas
button-lock = Bloquear
button-unlock = Desbloquear
button-seats = Asientos
button-help = Cómo jugar
button-home = Inicio
button-play = Jugar
button-stats = Mis cifras
button-data = Mis datos
button-rules = Reglas
button-odds = Probabilidades
button-end = Cerrar la mesa
button-settings = Ajustes
button-back = Volver
button-retry = Reintentar
button-check = Probar este canal
button-any-channel = Permitir todos los canales
button-announcements-off = Desactivar todo
button-no-posts = Sin anuncios
button-no-champion = Sin rol de campeón
button-no-ping = Sin avisos
button-make-role = Crear un rol de campeón
button-status = Ver la mesa
button-leaderboard = Clasificación
button-review = Análisis
button-record = Ver registro
button-choices = { $count ->
    [one] Ver { $count } decisión
   *[other] Ver { $count } decisiones
}
button-verify = Verificar dados
button-daily = Reto de hoy
button-share = Compartir
button-start-now = Empezar ya
button-cancel = Cancelar
button-champions = Palmarés
button-confirm-cancel = Sí, cancelarlo
button-confirm-stop = Sí, ponerle fin
button-confirm-start = Confirmar: empezar ya
button-previous = Anterior
button-next = Siguiente
button-forget = Olvídame
button-confirm-leave = Sí, salir
button-confirm-season = Sí, cerrar temporada { $season }
button-confirm-reset = Sí, restablecer
button-confirm-forget = Sí, olvídame
menu-presets = Elige un juego
menu-switch-rule = Cambia otra regla
menu-kick = Expulsar a alguien
menu-duel = Desafía a alguien a un duelo
menu-change-rule = Cambiar una regla de las mesas nuevas
menu-change-setting = Cambiar otra cosa
menu-choose = Elige una opción
menu-channels = Canales
menu-language = Idioma
menu-timezone = Zona horaria
menu-announcements = Anuncios y roles
menu-bans = Personas vetadas
menu-unban = Levantar un veto
menu-new-season = Terminar la temporada
menu-add-channel = Permitir mesas en un canal
menu-remove-channel = Quitar un canal de la lista
menu-time-west = La hora en América
menu-time-east = La hora en el resto del mundo
menu-news-channel = Elige dónde publico los resultados
menu-champion-role = Elige un rol existente para campeones
menu-ping-role = Elige un rol al que avisar de los torneos
menu-board = Tabla
menu-period = Periodo

preset-classic = Clásico
preset-classic-about = El más fácil de aprender: la mejor puntuación se lleva el bote.
preset-cups = Bajo el cubilete
preset-cups-about = Sin esperas: todos tiran a la vez en secreto, y hasta un 0 puede ir de farol.
preset-buy = Compra una tirada
preset-buy-about = Para segundas oportunidades: sin tiradas, puedes pagar una más.
preset-carry = Bote acumulado
preset-carry-about = Para botes más grandes: si hay empate en cabeza, el bote crece.
preset-one-shake = A la primera
preset-one-shake-about = Para más presión: pon la marca en una tirada y el resto solo tendrá una.
preset-points = Puntos
preset-points-about = Para que todo cuente: quien pierde paga una ficha por punto de diferencia.
preset-drinks = Bebidas
preset-drinks-about = Como en el bar: sin fichas, y el último lugar paga las bebidas.
preset-match = Serie
preset-match-about = Para que un 0 no te hunda: tres turnos por persona, y gana el mejor total.
preset-race = La carrera
preset-race-about = Pura suerte: cuatro dados, y gana quien saque 6-5-4 en menos tiradas.
preset-friendly = Por diversión
preset-friendly-about = Para no arriesgar fichas: el juego clásico, sin apostar nada.

## House rules in brief

stakes-pot = Cada cual pone { $amount ->
    [one] { $amount } ficha
   *[other] { $amount } fichas
} y quien gana se lleva el bote.
stakes-points = Quien pierde paga a quien gana { $amount ->
    [one] { $amount } ficha
   *[other] { $amount } fichas
} por cada punto de diferencia, hasta un máximo de { $most } fichas.
stakes-drinks = Sin fichas: quien queda en último lugar paga las bebidas.
stakes-computers = Si juega la máquina, no se apuesta.
stakes-none = Sin apuestas, solo por la gloria.
stakes-pretend = Las fichas son de mentira: cada cual pone { $amount } y ningún saldo cambia.
stakes-buy = Tras tres tiradas, puedes comprar una cuarta por { $price }.
stakes-cups = Tus dados son secretos, y puedes subir { $bet }.
stakes-held = Jugar cuesta { $ante }, y retengo { $bet } más por si { $mode ->
    [buy] compras una tirada
   *[cups] subes o igualas
}. Lo que no gastes se te devuelve.
rule-carry = El empate acumula el bote
rule-cargo-either = Puedes volver a tirar un dado o ambos
rule-cargo-none = { $names ->
    [mate] Vale la primera tripulación
   *[crew] Vale la primera carga
}
rule-one-shake = Si la marca sale a la primera, solo hay una tirada para superarla
rule-winner-starts = Quien gana tira primero en la próxima ronda
rule-mate = El 4 es el oficial
rule-race = Carrera de cuatro dados
rule-match = Serie de { $legs } turnos por persona
rule-timer = { $seconds } segundos por jugada

## A table's rules panel

rules-title = 📜 Las reglas de esta mesa
rules-only-host = Solo puede cambiarlas { $who }, que lleva la mesa.
rules-not-applied = Nada cambia hasta que pulses **Aplicar**.
rules-applied = ✅ La mesa ya juega con estas reglas.
rules-raised = Así se arriesgan hasta { $most } por ronda, por lo que volveré a preguntar a { $players }.
rules-amount-pot = { $amount ->
    [one] { $amount } ficha
   *[other] { $amount } fichas
} por persona
rules-amount-points = { $amount ->
    [one] { $amount } ficha
   *[other] { $amount } fichas
} por punto

## The lobby

lobby-seats = **{ $count ->
    [one] { $count } asiento
   *[other] { $count } asientos
}:** { $players }
lobby-host = { $who } (lleva la mesa)
lobby-carried = 💰 Bote acumulado: **{ $pot }**. Quien se una ahora pone tanto como quien más haya puesto.
lobby-alone = Espera a que llegue tu gente, o pulsa **Iniciar** para practicar contra la máquina.
lobby-awaiting = La próxima ronda espera un poco a que los demás vuelvan a unirse.
lobby-opens = { $who } tira primero. Cualquiera de la mesa puede pulsar **Iniciar**.
lobby-all-at-once = Todos tiran a la vez. Cualquiera en la mesa puede tocar **Iniciar** para empezar.
lobby-hammer = 🔨 { $who } tira al final: por eso es el martillo.
lobby-locked = 🔒 Mesa bloqueada: no entra nadie más.
lobby-stakes-raised = { $players }, ¡subió la apuesta! Para seguir jugando hay que pulsar **Unirse**.
lobby-same-again = { $players }, ¿otra igual? Para jugar basta con pulsar **Unirse**.
lobby-call-terminal = { $players }, ¿jugamos? Para sentarse basta con escribir `{ $name }: join`.
lobby-closes = Se cierra { $when } si no empieza una ronda.
lobby-remains = ⚓ En la mesa: { $players }.
lobby-permissions = ⚠️ Si nadie juega durante un rato, quizá no pueda publicar aquí. Pide a la administración que me dé { $permissions }.
permission-view = Ver canal
permission-send = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-connect = Conectar
# A seal begins with the padlock in every language, which is how it is found on an old card.
seal = 🔒 Los dados de la próxima ronda están sellados y no puedo cambiarlos: { $digits }
seal-this-round = 🔒 Los dados de esta ronda están sellados y no puedo cambiarlos: { $digits }

## Threads

thread-offer = Puedo crearte un hilo para jugar.
thread-needs-permission = Puedes jugar en otro canal. Para crearte un hilo aquí, necesitaría los permisos Crear hilos públicos y Enviar mensajes en hilos.
thread-impossible = Puedes jugar en otro canal.
thread-opened = Tu mesa está lista en { $channel }. ¡Nos vemos allí!
thread-title = 🎲 Dados con { $who }

## Duels

duel-challenge = ⚔️ { $who } desafía a { $rival } a un duelo
duel-lapses = El desafío caduca { $when }.
duel-on = ⚔️ ¡Hay duelo!
duel-record = ⚔️ Entre { $leader } y { $other }, el marcador va **{ $ahead }–{ $behind }**.

## What happens at a table

event-opened = { $who } abre una mesa. ¡Acerca una silla!
event-rules-changed = Nuevas reglas de la casa.
event-joined = { $who } se sienta.
event-joined-next = { $who } tiene asiento para la próxima ronda.
event-left = { $who } deja la mesa.
event-left-round = { $who } se va. Yo termino su ronda.
event-may-cut-in = Esto es solo una práctica, así que con `/sccrew deal` empieza ya una ronda nueva.
event-practice-ended = { $who } pide una ronda nueva, así que se acaba la práctica.
event-locked = 🔒 { $by } bloquea la mesa.
event-unlocked = 🔓 { $by } desbloquea la mesa.
event-lock-lifted = 🔓 Con menos de dos personas, la mesa se desbloquea.
event-kicked = 👢 { $by } expulsa a { $who } de la mesa.
event-kicked-after-round = 👢 { $by } expulsa a { $who } de la mesa. Yo termino su ronda.
event-banned = { $who } deja la mesa por veto de { $by }.
event-banned-after-round = { $by } veta a { $who }, así que yo termino su ronda.
event-share-returned = { $who } recupera su parte del bote: { $chips }.
event-withdrew = { $who } se retira del torneo.
event-missed-final = { $who } no tiró a tiempo y queda fuera del torneo.
event-final = 🏆 La final
event-finalists = A la mesa: { $players }.
event-timed-out-last = ⏰ **{ $who }** se quedó sin tiempo, así que yo termino su ronda.
event-new-host = Ahora { $who } lleva la mesa.
event-topped-up = La casa le completa el saldo a { $who } hasta { $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
}.
event-unseated = { $who } deja su asiento: necesita { $needs ->
    [one] { $needs } ficha
   *[other] { $needs } fichas
} y tiene { $has }.
event-timed-out = ⏰ **{ $who }** se quedó sin tiempo, así que yo termino su ronda. Con `/sccrew join` recupera el asiento.
event-timed-out-again = ⏰ **{ $who }** se quedó sin tiempo otra vez, así que yo termino su ronda. Podrá volver a sentarse en diez minutos.
event-leg = **Turno { $leg } de { $legs } para toda la mesa**
event-roll-off = ⚔️ **¡Desempate!** { $players } empatan, así que vuelven a tirar.
event-drinks-roll-off = 🍺 **¡Desempate por las bebidas!** { $players } empatan en el último lugar, así que vuelven a tirar.
event-refunded = Se devuelven las apuestas: { $chips } en total.
event-skipped = Muchas tiradas después…
closed-by = { $who } cierra la mesa.
closed-declined = { $who } rechaza el duelo.
closed-duel = Se cancela el duelo.
closed-duel-score = ⚔️ Se acabó el duelo. Entre { $leader } y { $other }, el marcador queda **{ $ahead }–{ $behind }**.
closed-idle = Tras cinco minutos de calma, se cierra la mesa.
closed-empty = Ya no queda nadie, así que se cierra la mesa.
closed-for-final = La mesa deja paso a la final.
closed-final-over = Solo queda una persona en la final.
closed-final-void = Se cancela la final.
closed-since = La mesa ya se cerró.
missed-played-for = ⏰ Terminé la ronda por { $players }, porque se acabó el tiempo o el asiento quedó vacío.
closed-void = Se anula la ronda. En el registro es la ronda { $round }.
reminder = ⏳ { $who }, te toca. Jugaré por ti { $when }.
ask-leave = ¿Salir en plena ronda? Jugaré los turnos que te queden, y ganarás o perderás igualmente.

## A finished turn. $standing is how it compares with what had to be passed. A number must never
## follow a name directly, since many names end in digits. $variant picks among kind ways of saying 0.

turn-bust = { $banked ->
    [0] { $variant ->
        [0] **{ $who }** no saca barco: 0
        [1] **{ $who }** pierde el barco: 0
       *[2] **{ $who }** se queda en tierra: 0
    }
    [1] { $variant ->
        [0] **{ $who }** no saca capitán: 0
        [1] **{ $who }** zarpa sin capitán: 0
       *[2] **{ $who }** va a la deriva: 0
    }
   *[2] { $names ->
        [mate] { $variant ->
            [0] **{ $who }** no saca oficial: 0
            [1] **{ $who }** zarpa sin oficial: 0
           *[2] **{ $who }** casi lo logra: 0
        }
       *[crew] { $variant ->
            [0] **{ $who }** va sin tripulación: 0
            [1] **{ $who }** no saca el 4: 0
           *[2] **{ $who }** casi lo logra: 0
        }
    }
}
turn-no-finish = **{ $who }** agota sus tiradas
turn-midnight = **{ $who }** saca 12: ¡medianoche! 🌙
turn-minimum = **{ $who }** saca el mínimo: 2
turn-scored = **{ $who }** { $standing ->
    [first] pone la marca
    [above] supera la marca
    [level] iguala la marca
   *[below] se queda atrás
}: { $score }
turn-scored-drinks = **{ $who }** { $standing ->
    [first] pone la marca
    [above] se salva
    [level] empata en la cola
   *[below] cae a la cola
}: { $score }
turn-scored-total = **{ $who }** suma { $score } y lleva { $total }
reveal-computer = **{ $who }** agita el cubilete…
reveal-decider = **{ $who }** se lo juega todo…

## The live card

need-open = { $who }, pon la marca
need-open-drinks = { $who }, evita el último lugar
need-ahead = { $who }, ganas por { $margin }
need-ahead-drinks = { $who }, le sacas { $margin } al último lugar
need-behind = { $who }, pierdes por { $margin }
need-any = { $who }, cualquier { $names ->
    [mate] tripulación
   *[crew] carga
} { $prize ->
    [win] gana
    [lead] te pone en cabeza
    [safety] te salva
   *[point] te da la marca
}
need-score = { $who }, necesitas { $score }{ $prize ->
    [win] {" "}para ganar
    [lead] {" "}para liderar
    [safety] {" "}para salvarte
   *[point] {""}
}
need-met = { $who }, con { $score } { $prize ->
    [lead] irías en cabeza
    [safety] te salvarías
   *[point] tendrías la marca
}
need-tie = { $who }, necesitas medianoche (12) para empatar
need-tie-total = { $who }, pierdes por { $margin }: empatas con un 12
need-race-any = { $who }, termina y { $prize ->
    [win] ganas
    [safety] te salvas
   *[point] la marca es tuya
}
need-race = { $who }, termina en { $rolls ->
    [one] { $rolls } tirada
   *[other] { $rolls } tiradas o menos
}{ $prize ->
    [win] {" "}y ganas
    [safety] {" "}y te salvas
   *[point] {""}
}
need-race-last = { $who }, termina cuanto antes
need-race-tie = { $who }, termina en la tirada { $roll } y empatas
certain-win = { $who }, ¡si guardas, ganas!
certain-safe = { $who }, ¡si guardas, te salvas!
need-more = { $who }, un { $score } quizá no baste
need-no-more = { $who }, vale la pena guardar el { $score }
points-count = { $who }, cada punto vale fichas
points-keep = { $who }, guardar el { $score } es lo mejor para tus fichas
points-roll = { $who }, otra tirada es lo mejor para tus fichas
points-close = { $who }, para tus fichas da casi lo mismo

card-leg = Turno { $leg } de { $legs }
card-roll-off = Desempate
card-drinks-roll-off = Desempate por las bebidas
card-order = Saca un 6, un 5 y un 4, en ese orden.
card-one-shake = La marca salió a la primera, así que solo tienes una tirada.
card-needs = { $banked ->
    [0] Falta el barco (6)
    [1] Falta el capitán (5)
   *[2] Falta { $names ->
        [mate] el oficial
       *[crew] la tripulación
    } (4)
}
card-too-early = Necesitas el { $banked ->
    [0] barco (6)
   *[1] capitán (5)
} antes de poder apartar el { $faces }.
card-cargo = { $names ->
    [mate] Tripulación
   *[crew] Carga
} **{ $score }**
card-total = total { $total }
card-rolls-left = { $rolls ->
    [one] queda { $rolls } tirada
   *[other] quedan { $rolls } tiradas
}
chance-to-win = { $chance } de ganar
chance-to-win-match = { $chance } de ganar la serie
chance-to-take-pot = { $chance } de ganar el bote
chance-to-buy = { $chance } de pagar las bebidas
worth-chips = { $chips } fichas
expected-chips = { $chips } fichas de media
call-question = ¿Cuál es la marca y quién es el martillo?
call-no-point = Aún no hay marca que superar.
call-nothing = La marca sigue en **0**.
call-no-finish = Nadie ha puesto aún la marca.
call-point = La marca es **{ $score }** ({ $players }).
call-best-total = La marca es un total de **{ $score }** ({ $players }).
call-hammer = { $who } es el martillo{"\u00A0"}🔨
call-hammer-explained = { $who } es el martillo: tira al final{"\u00A0"}🔨
card-last = 🍺 Último lugar por ahora: { $score } ({ $players })
card-next = Después: { $players }
card-pot = Bote { $pot }
card-pretend-pot = Bote de mentira { $pot }
card-points = { $amount } por punto
card-drinks = Por las bebidas
card-practice = Práctica
card-no-stakes = Sin apuestas
card-final = { $prize ->
    [0] La final
   *[other] La final, por { $prize }
}
card-times-out = el tiempo se acaba { $when }

## The result. $variant picks among ways of saying the same thing.

result-midnight = { $variant ->
    [0] 🌙 ¡Medianoche!
    [1] 🌙 ¡Doce campanadas!
   *[2] 🌙 ¡Bodega llena!
}
result-minimum = { $variant ->
    [0] 🐟 ¡El mínimo!
    [1] 🐟 ¡Victoria con un 2!
   *[2] 🐟 ¡Con lo justo!
}
result-big-pot = { $variant ->
    [0] 💰 ¡Qué botín!
    [1] 💰 ¡Un tesoro!
   *[2] 💰 ¡El premio gordo!
}
result-wins-chips = 🏆 { $who } gana { $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
}
result-wins-match = 🏆 { $who } gana la serie
result-wins = 🏆 ¡Gana { $who }!
result-drinks = 🍺 Invita { $who }
result-tie = 🤝 ¡Empate en cabeza!
result-carried = El bote de **{ $pot }** se queda en la mesa y todo el mundo vuelve a poner fichas.
result-others = y { $count } más
result-after-roll-off = { $earlier } y luego { $score }
result-had-tied = ⚔️ { $players } quedaron en empate ({ $score }) y volvieron a tirar.
result-round = Ronda { $round }
result-on-record = Ronda { $round } del registro
result-practice = Práctica, sin fichas
result-pretend = Fichas de mentira
result-wins-pretend = 🏆 { $who } gana un bote de mentira de { $chips }
result-balance = { $who } ahora tiene { $chips }
result-next-opener = { $who } tira primero en la próxima ronda.
result-suggestion = 💡 ¿Más decisiones? { $who } puede tocar **Cambiar** y elegir **Bajo el cubilete** o **Compra una tirada**.
trail-wins-chips = 🏆 Ronda { $round }: { $who } gana { $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
}
trail-wins = 🏆 Ronda { $round }: gana { $who }
trail-tie = 🤝 Ronda { $round }: empate, y el bote de { $pot } se acumula

## Buying a roll

offer = { $who }, ¿otra tirada por { $price }?
offer-quiet = { $who }, ya no hay tiradas gratis
offer-lacks = Te falta { $banked ->
    [0] el barco (6)
    [1] el capitán (5)
   *[2] { $names ->
        [mate] el oficial
       *[crew] la tripulación
    } (4)
}.
offer-has = Tienes **{ $score }**.
offer-need = Necesitas { $score } para { $prize ->
    [win] ganar
   *[point] superar la marca
}.
offer-need-any = Cualquier puntuación { $prize ->
    [win] gana
   *[point] supera la marca
}.
offer-need-tie = Necesitas medianoche (12) para empatar.
offer-ahead = Si lo guardas, superas la marca.
offer-chance = Si compras, tienes un { $chance } de ganar { $pot }.
turn-bought = 💸 **{ $who }** compra una cuarta tirada por { $price }…
result-bought = { $variant ->
    [0] 💸 ¡Qué compra!
    [1] 💸 ¡Bien gastado!
   *[2] 💸 ¡A la cuarta!
}
result-bought-how = Una tirada comprada por { $price } se llevó el bote.
result-bought-mark = con compra
review-good-buy = ✅ **{ $who }** pagó { $price } por una tirada teniendo { $score }: buena compra.
review-bad-buy = ❌ **{ $who }** pagó { $price } por una tirada teniendo { $score }: mala compra.
review-good-pass = ✅ **{ $who }** guardó { $score } e hizo bien en no comprar.
review-missed-bargain = ❌ **{ $who }** guardó { $score } y dejó pasar una ganga.
help-buy = Tras la tercera tirada puedes comprar una cuarta, y su precio va al bote. Esa tirada cuenta aunque sea más baja. En un desempate no se compra nada.
refuse-no-free-roll = No te quedan tiradas gratis. Compra una por { $price } con el botón, o usa `/keep` para quedarte así.

## Under the cup

cups-shake = 🎲 ¡A agitar los cubiletes!
cups-how = Toca **Agitar** para jugar tu turno en secreto. Luego pasa o sube { $bet }.
cups-waiting = ⏳ Esperando a { $players }
cups-ready = ✅ Ya han jugado: { $players }
call-cups = La marca está bajo los cubiletes, y nadie es el martillo.
cups-raised = 💰 ¡{ $players } { $count ->
    [1] sube
   *[other] suben
} { $bet }!
cups-answer = Con **Igualar** pagas { $bet } y sigues. Con **No voy** renuncias al bote y solo pierdes tus { $ante }.
own-cup-nothing = Tienes **0**, pero nadie más lo ve.
own-cup-score = Tienes **{ $score }**, y nadie más lo ve.
own-cup-bet = **Pasar** es gratis. Con **Subir** pones { $bet } más, y el resto debe igualar o retirarse.
own-cup-stood-so-far = ✅ Pasas. Si alguien sube, te aviso.
own-cup-stood = ✅ Pasas.
own-cup-raised = ✅ Subes { $bet }. ¡Suerte!
own-cup-called = ✅ Igualas { $bet }. ¡Suerte!
own-cup-folded = ✅ Te retiras. Ya habrá otra ronda.
cups-up = 🥁 ¡Arriba los cubiletes!
cups-hand-stood = { $who } pasó con **{ $score }**
cups-hand-raised = { $who } subió con **{ $score }**
cups-hand-called = { $who } igualó con **{ $score }**
cups-hand-folded = { $who } se retiró con **{ $score }**
cups-hand-roll-off = luego { $score }
cups-caught = 🎣 { $count ->
    [1] Farol descubierto
   *[other] Faroles descubiertos
}: { $players }.
cups-bad-fold = 😬 { $who } se retiró con { $score }, y habría ganado.
result-bluff = { $variant ->
    [0] 😈 ¡Era un farol!
    [1] 😈 ¡Vaya farol!
   *[2] 😈 ¡El farol coló!
}
recap-best-bluff = Mejor farol: { $who } subió con { $held } e hizo retirarse a un { $folded }.
reminder-shake = ⏳ { $players }: falta **Agitar**, y luego pasar o subir. El tiempo se acaba { $when }.
reminder-answer = ⏳ { $players }: toca igualar o retirarse. Quien no responda se retira { $when }.
event-several-timed-out = ⏰ **{ $players }** se quedaron sin tiempo, así que yo termino su ronda. Con `/sccrew join` recuperan el asiento.
closed-raise-unseen = No pude mostrar aquí una subida, así que la mesa se cierra.
more-deciding = ⏳ aún sin decidir
help-cups = Todos juegan su turno a la vez y en secreto. Luego puedes **pasar** gratis o **subir** { $bet }, incluso con un 0. Si alguien sube, el resto debe **igualar** pagando lo mismo o **retirarse**. Después se levantan los cubiletes y gana la mejor puntuación que siga en juego.
help-cups-playing = Toca **Agitar** o escribe `/roll` y `/keep`. **Agitar** también vuelve a mostrar tus dados. Tienes { $seconds } segundos para tu turno y tu apuesta, y otro tanto para responder a una subida.
refuse-dice-are-done = Tus dados ya están. Ahora toca uno de estos botones.
refuse-shared-screen = Bajo el cubilete necesita dados secretos, y aquí todos comparten pantalla. Juega a solas contra la máquina o elige otro `mode`.

## The evening

tonight-chips = Esta noche: { $players }
tonight-wins = Victorias de esta noche: { $players }
tonight-drinks = Bebidas pagadas esta noche: { $players }
tonight-net = { $who }{"\u00A0"}**{ $net }**
tonight-count = { $who }{"\u00A0"}(**{ $count }**)
recap-title = 🍻 Así fue la noche: { $rounds } rondas
recap-owes-drinks = 🍺 { $who } debe { $count ->
    [one] una ronda
   *[other] { $count } rondas
} de bebidas.
recap-drinks-owed = 🍺 Deben rondas de bebidas: { $players }.
recap-biggest-prize = El mayor premio: { $who } se llevó { $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
}.
recap-hardest-luck = La peor suerte: { $who } perdió con { $score }.

## The table in full

more-title = En esta mesa
more-rolling = 🎲 tirando
more-hammer = 🔨 el martillo
more-away = ausente
more-waiting = Para la próxima ronda: { $players }.

## Your own turn in an open round

own-score = Sacaste { $score }
own-leg = **Turno { $leg } de { $legs }**{ $leg ->
    [1] {""}
   *[other] {" "}· llevas { $total }
}
own-midnight = 🌙 ¡Medianoche, **12**!
own-bust = Sin { $banked ->
    [0] barco
    [1] capitán
   *[2] tripulación
}: **0**
open-seal = Sello #{ $round } { $digits }

## The daily shake

daily-title = ☀️ El reto del día
daily-point = La marca de hoy es **{ $score }** ({ $players })
daily-no-point = Nadie ha puesto aún la marca de hoy. Gana el día el mejor total.
daily-short = Necesitas **{ $short }** más para igualar la marca.
daily-ahead = Ya alcanzaste la marca. Ahora cada carga aumenta tu ventaja.
daily-out-of-reach = Ya no puedes alcanzar la marca, pero cada carga cuenta para tu semana.
daily-leading = { $level ->
    [1] 🥇 Tienes la marca
   *[other] 🥇 Compartes la marca
}{ $entrants ->
    [1] : nadie más ha tirado aún.
   *[other] , la mejor de { $entrants } por ahora.
}
daily-place = Puesto { $place } de { $entrants } por ahora
daily-holds = 🥇 Esa es la marca
daily-standings = Hoy, por ahora
daily-streak = { $days ->
    [1] 🔥 Primer día de racha. ¡Hasta mañana!
   *[other] 🔥 { $days } días seguidos
}
daily-milestone = 🎉 { $days ->
    [7] **Siete días seguidos.** ¡Toda una semana en alta mar!
    [30] **30 días seguidos.** ¡Un mes entero a bordo!
   *[100] **100 días seguidos.** ¡Ya llevas el mar en las venas!
}
daily-week = Tu semana: **{ $total }**
daily-server-streak = Racha de este servidor: **{ $days }** días
daily-server-milestone = 🎉 ¡Este servidor lleva **{ $days }** días seguidos jugando!
daily-streak-ahead = 🔥 Tira y llevarás { $days ->
    [one] { $days } día
   *[other] { $days } días seguidos
}.
daily-closes = Cierra { $when }.
daily-closes-prize = Cierra { $when }. El premio ya es de { $prize ->
    [one] { $prize } ficha
   *[other] { $prize } fichas
}.
daily-last = El reto del { $date } fue para { $players }, con { $score } (ronda { $round }).
daily-last-yours = 🏆 ¡Ganaste el reto del { $date }{ $prize ->
    [0] !
    [one] {" "}y { $prize } ficha!
   *[other] {" "}y { $prize } fichas!
}
daily-last-nobody = Nadie puntuó el { $date } (ronda { $round }).
daily-shared = ☀️ { $who } sacó { $score } en el reto de hoy

## Tournaments

tournament-title = 🏆 Torneo { $number }
tournament-calling = ¡Atención, { $role }!
tournament-starts = Empieza el { $at } ({ $when })
tournament-free = La entrada es gratis y se juega por el título.
tournament-buy-in = Cada cual paga **{ $buy_in }** de entrada, y quien gana se lo lleva todo{ $prize ->
    [0] .
   *[other] : **{ $prize }** por ahora.
}
tournament-entrants = { $count ->
    [0] Aún no se ha inscrito nadie. ¡Estrena la lista!
    [one] **{ $count } participante:** { $players }
   *[other] **{ $count } participantes:** { $players }
}
tournament-how = Todo el mundo tira a la vez y pasa la mejor mitad, hasta que cuatro se enfrentan en la mesa.
tournament-weekly = Cada semana a esta hora.
tournament-signed-up = 🏆 El torneo { $number } cierra inscripciones con { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
}.
tournament-awaits-table = 🏆 ¡{ $players } están en la final! Empieza cuando termine la ronda de la mesa o, a más tardar, { $when }.
tournament-waited = Se acabó la espera por la mesa.
tournament-champion = 👑 ¡{ $who } se lleva el título!
tournament-won = Primer puesto de { $count } en el torneo { $number }{ $prize ->
    [0] .
    [one] , con un premio de **{ $prize } ficha**.
   *[other] , con un premio de **{ $prize } fichas**.
}
tournament-unopposed = No quedaba nadie más para jugar la final.
tournament-too-few = Se cancela el torneo { $number }: hacen falta dos para jugar.
tournament-nobody-rolled = Nadie tiró, así que se anula el torneo { $number }.
tournament-cancelled = La moderación canceló el torneo { $number }.
tournament-damaged = Perdí los dados de esta fase, así que se anula el torneo { $number }.
tournament-late = Lo siento, estuve fuera más de una hora, así que se anula el torneo { $number }.
tournament-wrong-clock = Lo siento, mi reloj estaba mal cuando se convocó el torneo { $number }, así que se anula.
tournament-unseen = No pude publicar en este canal cuando tocaba tirar, así que se anula el torneo { $number }. Quien gestione el servidor puede ver por qué con **Probar este canal**, en los ajustes.
tournament-called-off = Quien se encarga de mí ha tenido que cancelar el torneo { $number }.
tournament-refunded = Se devuelven todas las entradas.
tournament-next-week = El próximo empieza el { $at }.
tournament-no-next-week = Este fue el último torneo semanal aquí.
tournament-upcoming = 🏆 El próximo torneo empieza el { $at } en { $channel }.
plan-title = 🏆 Convoca un torneo
plan-in-minutes = En { $minutes } minutos
plan-today = Hoy
plan-day = El { $weekday }, { $date }
plan-buy-in = { $chips ->
    [0] Entrada gratis
    [one] Entrada de { $chips } ficha
   *[other] Entrada de { $chips } fichas
}
menu-plan-day = Elige cuándo empieza
menu-plan-hour = Elige la hora
menu-plan-buy-in = Elige cuánto cuesta
button-plan = Convocar un torneo
button-call = Convocar
button-weekly = Semanal
button-once = Una vez
tournament-weekly-stopped = { $by } pone fin al torneo semanal de este canal.
tournament-field = { $left ->
    [one] Queda
   *[other] Quedan
} **{ $left }** de { $count }{ $prize ->
    [0] .
    [one] , con { $prize } ficha en juego.
   *[other] , con { $prize } fichas en juego.
}
tournament-you-are-in = Sigues en el torneo.
tournament-you-are-out = Esta vez quedaste fuera.
stage-title = 🎲 Fase { $stage }: ¡a tirar!
stage-rolled = **{ $rolled } de { $field }** ya { $rolled ->
    [one] tiró
   *[other] tiraron
} · cierra { $when }
stage-awaited = Aún sin terminar: { $players }
stage-how = Pasa la mejor mitad. Los resultados no se ven hasta el cierre.
stage-your-turn = Fase { $stage }: tus dados
stage-to-beat = Pasa la mejor mitad. El total promedio ronda los 12 puntos.
stage-hidden = Nadie lo verá hasta que cierre la fase.
stage-over = Fase { $stage }
stage-entry = { $who }{"\u00A0"}(**{ $score }**)
stage-through = ✅ **Siguen adelante:** { $players }
stage-out = Fuera: { $players }
stage-absent = Sin tirar: { $players }
stage-again = 🔁 **Aún no pasa nadie, así que todo el mundo vuelve a tirar:** { $players }
stage-void = Se anula la fase { $stage } (ronda { $round }).
done-called = Tu torneo está convocado y su tarjeta ya viene.
done-entered = ¡Ya estás dentro! Empieza { $when }.
done-withdrew = Te retiraste{ $buy_in ->
    [0] .
   *[other] {" "}y recuperas tu entrada de { $buy_in }.
}
done-forfeited = Te retiraste del torneo.
done-started = Las inscripciones están cerradas.
done-cancelled = Torneo cancelado. Si había entradas, ya se devolvieron.
ask-forfeit = El torneo ya empezó. Si sales ahora quedas fuera, y lo que hayas pagado se queda en el premio.
ask-cancel = ¿Cancelar este torneo? Se devuelven todas las entradas.
ask-start-early = Debía empezar { $when }, así que quizá falte gente. ¿Empezar ya? Quien no tire queda fuera y recupera su inscripción.
ask-cancel-weekly = ¿Cancelar este torneo y dejar de convocarlo cada semana? Se devuelven todas las entradas.
ask-stop-weekly = Aquí no hay mesa que cerrar. ¿Quieres poner fin al torneo semanal de este canal?

## Help

help-turn = Tu turno
help-classic = { $names ->
    [mate] Cinco dados, tres tiradas. Saca un 6 (barco), un 5 (capitán) y un 4 (oficial), en ese orden; yo te los voy apartando. Los otros dos dados son tu **tripulación** y tu puntuación. Si te falta alguno de los tres, te quedas en 0.
   *[crew] Cinco dados, tres tiradas. Saca un 6 (barco), un 5 (capitán) y un 4 (tripulación), en ese orden; yo te los voy apartando. Los otros dos dados son tu **carga** y tu puntuación. Si te falta alguno de los tres, te quedas en 0.
}
help-race = Cuatro dados. Saca un 6 (barco), un 5 (capitán) y un 4 ({ $names ->
    [mate] oficial
   *[crew] tripulación
}), en ese orden; yo te los voy apartando. Gana quien use menos tiradas. { $stakes ->
    [drinks] Quien queda en último lugar paga las bebidas, así que cada cual tiene hasta diez.
   *[other] Tu turno acaba tras la décima, o cuando ya no puedas igualar la marca.
}
help-cargo-both = Si te quedan tiradas, guárdala con `/keep` o vuelve a tirar ambos dados con `/roll`. Vale el nuevo total, aunque sea menor.
help-cargo-either = Si te quedan tiradas, guárdala con `/keep` o usa `/roll` para volver a tirar ambos dados o solo el menor.
help-cargo-none = Vale tu primera { $names ->
    [mate] tripulación
   *[crew] carga
}.
help-round = La ronda
help-point = El mejor resultado hasta el momento es **la marca**, y quien tira al final es **el martillo**.
help-scores = A un 2 se le llama el mínimo, y a un 12, medianoche.
help-one-shake = Si pones la marca en una tirada, quienes van después solo tienen una.
help-match = Cada cual juega { $legs } turnos y gana el mejor total.
help-roll-off = Quienes empatan vuelven a tirar: es el desempate.
help-carry = Si hay empate en cabeza, el bote se queda en la mesa y todo el mundo vuelve a poner fichas.
help-winner-starts = Quien gana tira primero en la próxima ronda.
help-advice-heading = Consejo de lobo de mar
help-advice = Para el mejor promedio, guarda 8 o más si te quedan dos tiradas, y 7 o más si te queda una. Para ganar cuando tiras primero, apunta más alto: 9 y 8. Si ya hay marca, juega a superarla.
help-playing = Para jugar
help-commands = `/sccrew start` abre una mesa o te da asiento. Luego usa `/roll` y `/keep`, o los botones. **Rápido** tira hasta que te toque decidir.
help-timer = Tienes { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
} para cada jugada.
help-commands-terminal = `r` tira y `k` guarda. **Rápido** tira hasta que te toque decidir.
help-more = `/sccrew odds` muestra las probabilidades y `/sccrew review` repasa una ronda.
help-rigged-heading = ¿Está trucado?
help-rigged = ✅ No. Los dados se sellan antes de cada ronda, y `/sccrew verify` los verifica después.
help-open-cargo = Si te quedan tiradas, guárdala o vuelve a tirar ambos dados. Vale el nuevo total, aunque sea menor.
help-daily-heading = El reto del día
help-daily = Cada cual tiene tres turnos al día, y gana el mejor total. Participar es gratis. Donde se juega con fichas, el premio suma 10 fichas por cada participante. Si hay empate en cabeza, se reparte.
help-tournament = En cada fase todo el mundo juega tres turnos en privado, y pasa la mitad con los mejores totales. Si no tiras ni una vez, quedas fuera. Cuando quedan cuatro, juegan la final en la mesa, y quien gana se lleva todas las entradas.
help-other-names = También se conoce como 6-5-4 y, en inglés, Ship of Fools, Mariner, Battleship, Destroyer, Clickety Clack y Cap'n, Bos'n, Mate.
help-play-money = Las fichas no son dinero real: no se compran, no se regalan ni se cobran.
home-find = Saca un 6, un 5 y un 4, en ese orden.
home-score = Los otros dos dados son tus puntos: { $score }.
home-win = Tienes tres tiradas. Gana quien sume más.
home-race = Tienes cuatro dados. Gana quien necesite menos tiradas.
home-alone = Juega con amigos, o a solas contra la máquina.
home-chips = Tienes **{ $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
}**
home-daily-open = ☀️ Aún no has jugado el reto del día.
home-daily-played = ✅ Ya jugaste el reto del día.
welcome = ¡Gracias por subirme a bordo! ¿Quién se anima a unos dados?

## Odds and hints

odds-title = 🎯 Las probabilidades
odds-now = **Esta ronda, ahora mismo**
odds-making = **Sacar 6-5-4**
odds-within = { $chance } en { $rolls ->
    [one] { $rolls } tirada
   *[other] { $rolls }
}
odds-average = **Mejor promedio posible:** { $score }
odds-seats = **Si { $players } personas juegan a la perfección,** quien tira primero gana el { $opener } de las veces y el martillo, el { $hammer }.
odds-seats-drinks = **Si { $players } personas juegan a la perfección,** quien tira primero paga las bebidas el { $opener } de las veces y el martillo, el { $hammer }.
odds-seats-chips = **Si { $players } personas juegan a la perfección,** quien tira primero promedia { $opener } fichas por ronda y el martillo, { $hammer }.
odds-chart-beat = Superar cada marca en un turno entero, %
odds-chart-beat-race = Superar una marca según sus tiradas, %
odds-chart-seats = Ganar, del primer asiento al último, %
odds-chart-seats-drinks = Pagar bebidas, del primer asiento al último, %
odds-chart-bar = { $label }: { $chance }
odds-chart-alt = Gráfico de barras. { $title }: { $bars }.
hint-best = 💡 Mejor jugada: **{ $action }**
hint-choice = { $action }: { $figure }
hint-exact = Si quienes van después juegan a la perfección, desempates incluidos.
hint-estimate = ~ indica una buena estimación: este juego es demasiado grande para un cálculo exacto.
hint-no-credit = Tu próxima jugada no contará para tu habilidad.

## Leaderboards

board-title = 🏆 Clasificación · { $period }
period-all = Desde siempre
period-season = Temporada { $season }
period-month = Este mes
period-week = Esta semana
period-last-week = Semana pasada
period-months-turn = El mes cambia a medianoche, hora de `{ $zone }`.
period-weeks-turn = La semana empieza el lunes, hora de `{ $zone }`.
board-both = Victorias y ganancias
board-wins = Victorias
board-stakes = Ganancias
board-rate = % de victorias
board-midnights = Medianoches
board-drinks = Bebidas pagadas
board-luck = Suerte
board-daily = Días ganados
board-daily-about = El mejor total en el reto del día.
board-stakes-about = Fichas ganadas menos fichas perdidas.
board-rate-about = A partir de { $rounds ->
    [one] { $rounds } ronda jugada
   *[other] { $rounds } rondas jugadas
}.
board-luck-about = Victorias comparadas con lo que cabía esperar.
board-figure-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
board-figure-rate = { $rate } de { $rounds }
board-figure-midnights = { $count ->
    [one] { $count } medianoche
   *[other] { $count } medianoches
}
board-figure-drinks = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
board-figure-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
board-you = { $who } ← tú
board-page = Página { $page }
board-no-more = No hay más nombres.
board-empty = Aún no hay nadie.
board-not-on = Aún no apareces.
board-how-wins = Juega una ronda con alguien: `/sccrew start`.
board-how-stakes = Juega por fichas con alguien.
board-how-rate = Juega { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} con tu gente.
board-how-midnights = Saca un 12 en una ronda con tu gente.
board-how-drinks = Queda en último lugar en una ronda por las bebidas.
board-how-luck = Juega con tu gente por un bote simple o sin apuestas.
board-how-daily = Gana un reto del día con `/sccrew daily`.
board-streak = { $days ->
    [one] 🔥 Tu racha ya empezó. ¡Que no pare!
   *[other] 🔥 Llevas { $days } días seguidos jugando. ¡Sigue así!
}
season-over = 🔔 { $by } cierra la temporada { $season }. ¡Empieza la temporada { $next }!
season-champion = { $count ->
    [1] 👑 ¡{ $players } se lleva el título!
   *[other] 👑 ¡{ $players } comparten la corona!
}
season-standings = Clasificación final de la temporada { $season }

## Champions

champions-title = 👑 Palmarés
champions-seasons = Temporadas
champions-weeks = Semanas, desde el lunes
champions-tournaments = Torneos
champions-tournament = N.º { $number }
champions-field = entre { $count } participantes
champions-none = Aún no hay títulos. ¡El primero puede ser tuyo!
champions-how = Quien suma más victorias se lleva la semana, y la temporada.

## Stats

stats-new = **{ $who }** aún no ha jugado aquí. { $chips ->
    [one] Le espera { $chips } ficha
   *[other] Le esperan { $chips } fichas
}: `/sccrew start`.
stats-unreadable = Ahora no puedo leer su historial. Pide a quien se encarga de mí que ejecute `sccrew audit`.
stats-chips = **{ $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
}**
stats-at-stake = { $chips } en juego
stats-net = neto { $net }
stats-no-rounds = Aún no hay rondas con otras personas. La práctica no cuenta.
stats-wins = 🏆 { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
} en { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} ({ $share })
stats-titles = 👑 Títulos: { $titles }
stats-seasons = { $count ->
    [one] { $count } temporada
   *[other] { $count } temporadas
}
stats-weeks = { $count ->
    [one] { $count } semana
   *[other] { $count } semanas
}
stats-tournaments = { $count ->
    [one] { $count } torneo
   *[other] { $count } torneos
}
stats-daily = ☀️ { $won ->
    [one] { $won } día ganado
   *[other] { $won } días ganados
} · mejor racha diaria: { $best }
stats-streak = 🔥 Racha de { $streak }, récord de { $best }
stats-biggest-pot = mayor bote: { $pot }
stats-crewed = ⚓ 6-5-4 en el { $share } de los turnos
stats-cargo = carga media: { $cargo }
stats-midnights = 🌙 { $count ->
    [one] { $count } medianoche
   *[other] { $count } medianoches
}
stats-drinks = 🍺 { $count ->
    [one] { $count } ronda pagada
   *[other] { $count } rondas pagadas
}
stats-luck = **Suerte:** { $wins } victorias respecto a lo esperado
stats-skill = **Habilidad:** mejor jugada en { $best } de { $choices } ({ $share })
stats-no-choices = **Habilidad:** aún no hay decisiones que evaluar
stats-dice = **Dados:** { $thrown ->
    [one] { $thrown } tirado
   *[other] { $thrown } tirados
}; lo esperable es { $each } por cara
stats-too-few = Aún son pocos dados para decir nada.
stats-ordinary = Es lo normal con dados sin trucar.
stats-uneven = Algo desigual: con dados sin trucar le pasa a 1 de cada 20 personas, más o menos.
stats-very-uneven = Con dados sin trucar, algo tan desigual le pasa a 1 de cada 1000 personas, más o menos. `/sccrew verify` verifica cualquier ronda.
stats-covers-all = La habilidad y los dados abarcan todas las rondas con otras personas; la habilidad omite las jugadas con pista o fuera de tiempo.
stats-covers-some = La habilidad y los dados abarcan { $judged } de { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}, porque las antiguas solo contaban con las reglas básicas; la habilidad omite las jugadas con pista o fuera de tiempo.
stats-covers-luck = { $rounds ->
    [0] La suerte solo se mide en rondas sueltas, por un bote simple o sin apuestas.
    [1] La suerte abarca la única que fue por un bote simple o sin apuestas.
   *[other] La suerte abarca las { $rounds } que fueron por un bote simple o sin apuestas.
}
stats-chart-title = Evolución de las fichas
stats-chart-across = rondas con apuesta
stats-chart-summary = Fichas en { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} con apuesta: de { $first } a { $last }.
stats-chart-alt = Gráfico de líneas de las fichas en { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
} con apuesta, de { $first } a { $last }.

## The review of a round. $amount is such as "4.1%" or "3.2 chips".

review-title = 🔎 Análisis de la ronda { $round }
review-swing = **El gran giro:** la tirada { $throw }, de { $who }
review-swing-moved = { $who } pasó de { $before } a { $after }.
review-you = **Tú** empezaste con { $start }.
review-luck = { $side ->
    [with] 🍀 La suerte te dio { $amount }.
   *[against] 🌧️ La suerte te quitó { $amount }.
}
review-play-cost = 🧠 Tus decisiones te costaron { $amount }.
review-play-perfect = 🧠 Tus decisiones no te costaron nada.
review-play-none = 🧠 No tuviste nada que decidir.
review-no-choices = Todo fue cosa de los dados.
review-choices-title = 🔎 Decisiones de la ronda { $round }
review-choice = { $verdict ->
    [best] ✅
   *[mistake] ❌
} **{ $who }** con { $score } y { $rolls ->
    [one] { $rolls } tirada
   *[other] { $rolls } tiradas
} por delante: { $action }
review-best = Lo mejor: { $action }
review-costs = { $action } cuesta { $amount }
review-hinted = tras una pista
review-others = en gris: { $count } más
review-chart-win = Probabilidad de ganar, %
review-chart-drinks = Probabilidad de pagar las bebidas, %
review-chart-chips = Fichas esperadas
review-chart-estimated = { $title } (estimación)
review-chart-across = tiradas
review-chart-alt = Gráfico con una línea por participante a lo largo de { $throws ->
    [one] { $throws } tirada
   *[other] { $throws } tiradas
}: { $title }.

## A round's record

verify-fair = ✅ **Los dados de la ronda { $round } están en regla.**
verify-mismatch = ⚠️ **Los dados de la ronda { $round } no coinciden con su sello.** Por favor, muéstrale el registro a quien se encarga de mí.
verify-explained = Antes de cada ronda muestro un sello, que es la huella del secreto del que salen sus dados. Si después se cambiara alguna tirada, el sello ya no coincidiría.
verify-seal = Su sello era { $digits }
verify-how = No hace falta que me creas. Este archivo contiene todas las tiradas, y `sccrew verify { $file }` las verifica en tu propio equipo.
verify-alt = El registro de la ronda { $round }: su secreto, tiradas, jugadas y pagos
verify-no-file = No pude adjuntar aquí el registro. Su secreto (la semilla) es `{ $seed }`, cuyo SHA-256 es `{ $commitment }`.

## Running a server

settings-title = ⚙️ Ajustes
settings-saved = ⚙️ Ajustes guardados
settings-rules = **Las mesas nuevas empiezan con**
settings-max-stake = **Apuesta máxima:** { $value }
settings-chips = **Fichas:** { $value ->
    [true] sí
   *[false] no
}
settings-max-timer = **Tiempo máximo:** { $value ->
    [one] { $value } segundo
   *[other] { $value } segundos
}
settings-drinks = **Bebidas:** { $value ->
    [true] sí
   *[false] no
}
settings-hints = **Probabilidades en vivo y pistas:** { $value ->
    [true] sí
   *[false] no
}
settings-suspense = **Pausa dramática:** { $value ->
    [true] sí
   *[false] no
}
settings-any-channel = **Canales:** cualquiera
settings-no-channel = ⚠️ **Canales:** ninguno, porque se borraron todos los de la lista. Elige otro o permite todos los canales.
settings-channels = **Canales:** { $channels }
settings-timezone = **Zona horaria:** `{ $zone }`, donde son las { $time }. El día termina { $when }.
settings-zone = **Zona horaria:** `{ $zone }`
settings-language = **Idioma:** { $language }
settings-language-auto = el del servidor
settings-season = **Temporada:** { $season }
settings-when = Los valores por defecto se aplican a las mesas nuevas, y los límites, desde la próxima ronda. Una ronda en curso nunca cambia.
settings-also = Esto también fija: { $rules }
settings-ask-time = ¿Qué hora es ahora donde vive la mayoría?
settings-ask-zone = En todos estos lugares son las { $time }. Elige el más cercano para que siga tu horario de verano.
chosen-stakes = { $value ->
    [pot] Quien gana se lleva un bote de fichas
    [points] Se paga por cada punto de diferencia
    [drinks] El último puesto paga las bebidas
   *[none] No se apuesta nada
}
chosen-amount = Fichas por persona o por punto: { $value }
chosen-ties = { $value ->
    [rolloff] Quienes empatan vuelven a tirar
   *[carry] Si hay empate, el bote se acumula
}
chosen-cargo = { $value ->
    [both] Se pueden volver a tirar los dos dados de la carga
    [either] Se puede volver a tirar un dado de la carga o ambos
   *[none] La primera carga es la que vale
}
chosen-one-shake = { $value ->
    [true] Si la marca sale a la primera, solo hay una tirada para superarla
   *[false] Cada cual tiene todas sus tiradas
}
chosen-starter = { $value ->
    [rotate] Cada ronda tira primero una persona distinta
   *[winner] Quien gana tira primero en la próxima ronda
}
chosen-names = { $value ->
    [crew] El 4 es la tripulación
   *[mate] El 4 es el oficial
}
chosen-mode = { $value ->
    [classic] El juego clásico, con cinco dados
    [cups] Bajo el cubilete: dados secretos y faroles
    [buy] Compra una tirada: paga por la cuarta
   *[race] La carrera, con cuatro dados
}
chosen-rounds = { $value ->
    [1] Se decide con un turno por persona
   *[other] Una serie suma { $value } turnos por persona
}
chosen-bots = { $value ->
    [0] No juega ninguna máquina
   *[other] Máquinas en la mesa: { $value }
}
chosen-timer = { $value } segundos por jugada
check-trying = Estoy probando todo lo que necesito aquí…
check-post = Esto es solo una prueba y la borro enseguida.
check-passed = Aquí todo funciona
check-failed = Hay algo que arreglar
check-dice = Una tarjeta con imágenes de dados
check-edit = Editar una tarjeta
check-follow-up = Una segunda respuesta a un toque
check-chart = Enviar un gráfico
check-post-here = Publicar aquí y borrar el mensaje
check-announcements = Publicar en { $channel }
check-role = Poder dar { $role }
check-ping = Avisar a { $role }
check-tables = Un canal para las mesas
check-no-pictures = No pude preparar mis imágenes. Pide a quien se encarga de mí que me reinicie y lea mi registro.
check-lacks = Dame { $permissions } en ese canal, por favor.
check-refused = Falló con { $words }
granted = Por orden de { $by }, la casa le da { $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
} a { $who }, que ahora tiene { $balance }.
taken = Por orden de { $by }, la casa le quita { $chips ->
    [one] { $chips } ficha
   *[other] { $chips } fichas
} a { $who }, que ahora tiene { $balance }.
banned = 🚫 { $by } veta a { $who } en el juego y en sus tablas.
unbanned = { $by } le levanta el veto a { $who }. ¡Qué alegría verte de nuevo!
bans-none = No tengo a nadie en la lista de vetos.
bans-listed = 🚫 **Con veto:** { $players }
bans-how = `/sccrew-admin unban` también sirve para quien no tengo por nombre.
ask-new-season = ¿Cerrar la temporada { $season }? Publicaré su clasificación final y pondré a cero la tabla de la temporada. Las fichas y las cifras históricas se conservan.
ask-reset = ¿Volver a los ajustes de fábrica? Se perderá esto:
ask-reset-stays = Los anuncios, los vetos, las fichas y las tablas no cambian.
ask-reset-spared = Las otras opciones que acabas de dar están guardadas y también se quedan.
ask-forget = ¿Borrar tu nombre y tu ID de lo que guardo aquí? También se van tus estadísticas y tus puestos en las tablas, para siempre. Las rondas que jugaste se conservan, sin tu nombre.
ask-forget-kept = Solo guardo una versión ilegible de tu ID, para que un veto, una expulsión, una espera o el reto de hoy sigan contando. Si vuelves en un plazo de 30 días, empiezas con las fichas que tenías, hasta 1000.
forgotten = Listo: aquí ya te olvidé. ¡Buen viento y buena mar!
data-here = 📄 Este archivo contiene lo que guardo de ti aquí. Solo tú puedes verlo.
data-rounds = `/sccrew verify` da los dados y las jugadas de cualquier ronda de la lista.
data-cut = Cada lista llega hasta sus últimas { $most } entradas. Pide el resto a quien se encarga de mí.
data-no-file = No pude adjuntar el archivo aquí. Prueba en otro canal o pídeselo a quien se encarga de mí.
privacy-policy = Política de privacidad
deferred = Listo.
automod-initials = AutoMod bloqueó un nombre aquí, así que uso iniciales.
automod-blocked = El AutoMod de este servidor no me deja mostrar eso aquí. Pide a alguien de moderación que revise sus reglas, o juega en otro canal.

## Announcements

announce-test = 📣 Aquí publicaré el reto de cada día, la clasificación de cada semana y el cierre de cada temporada.
announce-shake = ☀️ El reto del día { $date }
announce-shake-won = { $count ->
    [1] { $players } gana el día con { $score }
   *[other] { $players } comparten la victoria con { $score }
}
announce-shake-nobody = Nadie sacó 6-5-4
announce-shake-field = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
}
announce-shake-prize = { $prize ->
    [one] { $prize } ficha
   *[other] { $prize } fichas
} { $count ->
    [1] de premio
   *[other] por persona
}
announce-week = Clasificación de la semana del { $date }
announce-daily-week = ☀️ La suma de los retos del día
announce-season = 🔔 ¡Termina la temporada { $season } y empieza la { $next }!
announcements-title = 📣 Anuncios
announcements-saved = 📣 Anuncios guardados
announcements-channel = Publico en { $channel } a las 8 de la mañana el reto de ayer y, los lunes, la clasificación de la semana.
announcements-no-channel = No publico nada por mi cuenta. Elige abajo un canal para los resultados del día y de la semana.
announcements-champion = Al terminar cada semana, { $role } pasa a quienes más victorias sumen.
champion-role-name = Campeón de los dados
announcements-overwrites = Compruebo que no dé permisos, pero no puedo revisar los canales que no veo.
announcements-needs-permission = Para asignarlo necesito Gestionar roles y un rol propio por encima de ese.
announcements-no-champion = Quienes ganan la semana no reciben ningún rol.
announcements-ping = Aviso a { $role } cuando se abre un torneo.
announcements-mentionable = El aviso solo suena si cualquiera puede mencionar ese rol.
announcements-no-ping = No se avisa a ningún rol cuando se abre un torneo.
announcements-trouble = ⚠️ Para mis anuncios necesito ayuda de quien gestione el servidor. `/sccrew-admin announcements` explica qué hacer.
post-failed = ⚠️ El { $at } no pude publicar { $kind ->
    [shake] el resultado del reto del día
    [week] la clasificación de la semana
    [season] el cierre de la temporada
   *[warning] un aviso sobre el rol del título semanal
}.
post-channel-deleted = ⚠️ El canal donde publico se eliminó el { $at }.
post-pick-channel = Ese canal ya no existe, así que elige otro abajo.
post-allow = Dame Ver canal y Enviar mensajes en { $channel }, o elige otro canal abajo.
post-unexplained = Discord rechazó el mensaje en { $channel }. Prueba con otro canal, o pide a quien se encarga de mí que revise mi registro.
post-again = Después publicaré la última noticia, si aún es reciente.
role-kept = ⚠️ El { $at } no pude quitarle { $role } a alguien que ya no tiene el título.
role-kept-allow = Dame Gestionar roles y pon mi rol por encima de ese, o quítaselo tú.
role-kept-again = Volveré a intentarlo cada hora.
role-not-moved = ⚠️ No pude asignar el rol del título semanal.
role-everyone = No puede ser el rol de todo el mundo. Crea uno solo para esto y elígelo.
role-deleted = Ese rol ya no existe. Elige otro con `/sccrew-admin announcements`.
role-managed = { $role } lo gestiona Discord o una aplicación, así que nadie puede asignarlo. Elige otro.
role-grants-more = { $role } da permisos que no todo el mundo tiene, y eso no se gana a los dados. Quítaselos o elige otro rol.
role-has-rights = { $role } tiene permisos propios en { $channel }, y eso no se gana a los dados. Quítaselos allí o deja que cree un rol nuevo.
role-not-below = { $role } debe estar por debajo del rol más alto de quien lo configura. Bájalo, o pide que lo configure alguien de más rango.
role-setter-gone = Quien eligió { $role } ya no puede responder por ese rol. Alguien con Gestionar roles puede volver a configurarlo con `/sccrew-admin announcements`.
role-bot-refused = Discord no me deja. Dame Gestionar roles, pon mi rol por encima de { $role } y vuelve a configurarlo con `/sccrew-admin announcements`.
role-needs-two-factor = Este servidor exige la autenticación en dos pasos para moderar. Pide a quien se encarga de mí que la active en su cuenta de Discord y vuelve a configurar el rol con `/sccrew-admin announcements`.
role-no-access = Discord dice que no tengo acceso a los roles de este servidor. Invítame de nuevo y vuelve a configurar el rol con `/sccrew-admin announcements`.
role-not-mentionable = Mi aviso a { $role } no sonaría. En los ajustes de ese rol, permite que cualquiera lo mencione.
role-unexplained = Discord lo rechazó, y no es por tus ajustes. Quien se encarga de mí encontrará su respuesta en mi registro.

## Refusals

refuse-no-table = Aquí aún no hay mesa. Abre una con `/sccrew start`.
refuse-not-seated = No tienes asiento en esta mesa. Siéntate con `/sccrew join`.
refuse-already-seated = Ya tienes asiento. `/sccrew status` muestra la mesa.
refuse-stakes-rose = La apuesta ha subido. { $stakes } Pulsa **Unirse** si te apuntas.
refuse-awaiting-agreement = La apuesta ha subido, así que espero la respuesta de { $players }. Si no llega, podrás empezar { $when }.
refuse-table-full = La mesa está llena: solo tiene { $seats ->
    [one] { $seats } asiento
   *[other] { $seats } asientos
}.
refuse-must-wait = Aquí te quedaste sin tiempo dos veces seguidas, así que tómate un respiro. Podrás volver a sentarte { $when }.
refuse-too-dear = Para esa apuesta necesitas { $needs ->
    [one] { $needs } ficha
   *[other] { $needs } fichas
} y tienes { $has }. Juega por menos, o sin apostar.
refuse-seat-too-dear = Para sentarte aquí necesitas { $needs ->
    [one] { $needs } ficha
   *[other] { $needs } fichas
} y tienes { $has }. Puedes pedirle a { $who }, que lleva la mesa, que baje la apuesta, o ganar fichas en el reto de hoy.
refuse-top-up = Una vez al día, a quien tenga menos de { $floor } fichas le completo el saldo hasta { $floor }.
refuse-turn-to-come = No es tu turno: está tirando { $who }. Te aviso cuando te toque.
refuse-turn-taken = Ya jugaste tu turno; ahora tira { $who }.
refuse-next-round = Entras en la próxima ronda. Ahora tira { $who }.
refuse-only-practice = { $who } solo está practicando. Pulsa **Iniciar** para jugar ya una ronda nueva.
refuse-away = Estoy terminando esta ronda por ti, y después perderás el asiento. Consérvalo con `/sccrew join`.
refuse-away-staying = Estoy terminando esta ronda por ti. Vuelves en la próxima.
refuse-no-round = La ronda aún no ha empezado. { $who } tira primero, o puedes pulsar **Iniciar**.
refuse-no-round-yet = La ronda no ha empezado. Con `/roll` la empiezas.
refuse-round-under-way = Hay una ronda en curso y está tirando { $who }. Inténtalo cuando termine.
refuse-race-choice = En la carrera no hay nada que guardar ni elegir: solo usa `/roll`.
refuse-no-cargo = Aún no hay nada que guardar: tu { $names ->
    [mate] tripulación
   *[crew] carga
} llega después del 6-5-4. Usa `/roll` sin más.
refuse-both-or-nothing = Para tirar solo el dado menor hace falta una mesa con `cargo:either`. Usa `/roll` sin más.
refuse-misfit = Esa jugada no encaja en este turno. `/sccrew status` muestra cómo va.
refuse-has-choice = Ya tienes 6-5-4, así que tú decides: `/keep` o `/roll`.
refuse-closed-button = Ese botón es de una mesa que ya cerró. ¿Abrimos otra?
refuse-old-button = Ese botón ya no sirve: el juego siguió adelante.
refuse-old-button-your-move = Ese botón ya no sirve. Así va tu turno:
refuse-only-host-rules = Solo { $who }, que lleva la mesa, puede cambiar las reglas.
refuse-only-host-closes = Solo pueden cerrar la mesa { $who }, que la lleva, o la moderación. Con `/sccrew leave` dejas tu asiento.
refuse-only-moderator = Solo la moderación (Gestionar mensajes) puede cerrar la mesa en plena ronda. Inténtalo cuando termine.
refuse-only-host-runs = Eso solo pueden hacerlo { $who }, que lleva la mesa, o la moderación (Gestionar mensajes).
refuse-banned = Tienes vetado el juego en este servidor. Alguien con Gestionar servidor puede levantar el veto.
refuse-banned-already = { $who } ya tiene un veto. Se levanta con `/sccrew-admin unban`.
refuse-not-banned = { $who } no tiene ningún veto que levantar.
refuse-duel-self = Ganarías y perderías a la vez. Desafía a otra persona, o practica con `/sccrew start`.
refuse-duel-banned = { $who } tiene vetado el juego aquí. Desafía a otra persona.
refuse-table-in-use = Aquí ya hay una mesa, y un duelo necesita la suya propia.
refuse-thread-too-soon = Pediste un hilo hace un momento. Podrás pedir otro { $when }.
refuse-threads-limited = Discord me pide esperar antes de crear otro hilo. Vuelve a pulsar el botón { $when }, o juega en otro canal.
refuse-thread = Discord no me dejó crear el hilo. Puedes crearlo tú, o jugar en otro canal.
refuse-rival-gone = Ya no encuentro a esa persona en este servidor. Desafía a otra.
refuse-too-many-challenges = Nadie aceptó tus últimos desafíos, así que date un respiro. Podrás enviar este { $when }.
refuse-others-duel = Esta mesa es un duelo entre otras dos personas.
refuse-not-yours-to-decline = Solo puede rechazar el desafío quien lo recibió. Quien lo envió puede cancelarlo con `/sccrew leave`.
refuse-duel-not-accepted = Falta que { $who } acepte el duelo. Para cancelarlo, deja la mesa con `/sccrew leave`.
refuse-duel-rules-fixed = Las reglas de un duelo se fijan al enviar el desafío. Para jugar por otra cosa, envía uno nuevo cuando este termine.
refuse-kicked = Te expulsaron de esta mesa, así que no puedes jugar en ella.
refuse-locked = Esta mesa está bloqueada. Puedes pedirle a quien la lleva que la desbloquee.
refuse-locked-already = La mesa ya está bloqueada. `/sccrew unlock` la desbloquea.
refuse-not-locked = La mesa no está bloqueada. Con `/sccrew lock` no entra nadie más.
refuse-lock-needs-two = Para bloquear la mesa hacen falta dos personas. Espera a que llegue alguien.
refuse-nobody-to-kick = Esa persona no tiene asiento aquí. `/sccrew status` muestra quién sí.
refuse-kick-in-practice = La práctica cede el paso a cualquiera que se siente, así que mientras dura solo puede expulsar la moderación.
refuse-kick-self = Para dejar tu propio asiento, usa `/sccrew leave`.
refuse-shake-closed = El reto de ese día ya cerró, pero el de hoy está abierto.
refuse-turn-taken-today = Ya jugaste tus turnos de hoy. El próximo reto abre { $when }.
refuse-nothing-to-share = Termina tus turnos y luego podrás compartirlos.
refuse-already-shared = Ya compartiste tus dados de hoy. ¡Con presumir una vez basta!
refuse-stage-closed = Esa fase ya acabó; si dejaste un turno a medias, lo terminé por ti. Su tarjeta muestra cómo fue.
refuse-only-in-discord = Eso depende del reloj, así que necesita el bot en Discord. Aquí, `start` abre una mesa.
refuse-not-moderator = Eso es cosa de la moderación (Gestionar mensajes). Pídeselo, o abre una mesa con `/sccrew start`.
refuse-tournament-in-channel = Este canal ya tiene un torneo. Míralo con `/sccrew status`, o convoca el tuyo en otro canal.
refuse-tournament-over = Ese torneo ya terminó. `/sccrew champions` muestra quién ganó.
refuse-sign-up-closed = Ese torneo ya empezó y las inscripciones están cerradas. ¡No te pierdas el próximo!
refuse-already-entered = Ya estás dentro. Vuelve aquí cuando empiece.
refuse-tournament-full = Este torneo está lleno, con { $most ->
    [one] { $most } participante
   *[other] { $most } participantes
}. Inténtalo si alguien se retira.
refuse-not-entered = No estás en este torneo, así que no hace falta que salgas.
refuse-not-in-stage = Esta fase es para quienes siguen en el torneo. En `/sccrew daily` hay turno para todo el mundo.
refuse-buy-in = La entrada cuesta { $needs } y tienes { $has }. Puedes ganar fichas en una mesa o en el reto de hoy.
refuse-stage-by-buttons = Las fases de un torneo se juegan con botones. Aquí tienes la tuya:
refuse-final = Esta mesa es la final de un torneo, así que sus asientos y reglas no cambian.
refuse-away-final = Estoy terminando esta final por ti.
refuse-in-tournament = El torneo de { $channel } aún tiene que contar en tu historial. Vuelve a pedirlo cuando termine.
refuse-tournament-needs-bot = No formo parte de este servidor, así que solo puedo publicar durante unos minutos tras cada toque. Quita `weekly` y empieza en 10 minutos o menos, o pide a la administración que me invite.
refuse-two-starts = Indica `at` o `starts_in`, pero no los dos.
refuse-time-twofold = Eso puede ser antes o después del mediodía. Escribe { $morning } o { $evening }.
refuse-time-skipped = Esa noche se adelantan los relojes en { $zone }, así que la hora { $time } no existe. Elige otra.
refuse-time-repeated = Esa noche se atrasan los relojes en { $zone }, así que la hora { $time } se repite. Elige otra.
refuse-time-passed = Esa hora ya pasó en { $zone }. Elige una posterior.
refuse-time-too-far = Un torneo se puede convocar como mucho con una semana de antelación. Elige un día más cercano.
refuse-not-role-manager = Para elegir el rol de quien gane la semana también hace falta el permiso Gestionar roles. Pídeselo a alguien que lo tenga.
refuse-cannot-make-role = Discord no me deja crear un rol. Dame el permiso Gestionar roles y vuelve a intentarlo.
refuse-cannot-post = No puedo publicar en { $channel }, así que no cambié nada. Dame Ver canal y Enviar mensajes allí, y vuelve a intentarlo.
refuse-bot-not-here = A este servidor solo se añadieron mis comandos, así que no puedo publicar ni asignar roles. Pide el enlace de invitación a quien se encarga de mí.
refuse-discord-failed = Discord no me respondió, así que no cambié nada. Inténtalo en un momento.
refuse-needs-player = Para eso, indica a alguien en `player`.
refuse-wrong-channel = Este servidor no juega en este canal. Prueba en { $channels }.
refuse-no-channel = Se borró el canal en el que se jugaba aquí. Quien gestione el servidor debe elegir otro con `/sccrew-admin settings`.
refuse-bad-value = `{ $option }` debe ser { $values }.
refuse-over-max-stake = Aquí la apuesta máxima es de { $most }. Elige un `amount` que no pase de ahí.
refuse-over-max-timer = Este servidor permite hasta { $most ->
    [one] { $most } segundo
   *[other] { $most } segundos
} por jugada. Elige un `timer` que no pase de ahí.
refuse-chips-off = En este servidor no se juega con fichas. Quita `stakes` y `amount`, y elige un juego sin apuestas.
refuse-stakes-off = Este servidor no permite esas apuestas. Elige otras o quita `stakes`.
refuse-board-off = Este servidor no lleva esa tabla. `/leaderboard` muestra las que hay.
refuse-hints-off = En este servidor no hay pistas, pero `/sccrew odds` muestra las probabilidades generales.
refuse-no-advice = Este juego no tiene pistas, probabilidades ni repasos. ¡Confía en tu sangre fría!
refuse-not-manager = Para eso hace falta el permiso Gestionar servidor. Pídeselo a quien lo administra.
refuse-settings-unreadable = No puedo leer los ajustes guardados de este servidor, así que uso los de fábrica. Pide a quien se encarga de mí que los restaure, o empieza de cero con `reset:true`.
refuse-unknown-zone = No sé bien qué zona horaria es esa. ¿Quisiste decir { $names }?
refuse-unknown-place = No conozco ese lugar. Escribe en inglés una ciudad grande que tenga la misma hora, o una diferencia como `UTC+2`.
refuse-too-many-channels = La lista admite hasta { $most ->
    [one] { $most } canal
   *[other] { $most } canales
}. Quita uno, o permite todos los canales.
refuse-last-channel = Es el único canal de la lista. Añade otro antes, o permite todos los canales.
refuse-channel-not-listed = Ese canal no está en la lista, así que no hay nada que quitar.
refuse-grant-incomplete = Indica a alguien en `player` y un `amount` distinto de 0. Una cantidad negativa quita fichas.
refuse-grant-range = { $who } tiene { $balance ->
    [one] { $balance } ficha
   *[other] { $balance } fichas
}, y el saldo debe quedar entre 0 y { $most }. Prueba con una cantidad menor.
refuse-season-ended = Esa temporada ya terminó. `/sccrew-admin new-season` cierra la actual.
refuse-no-rounds = En este canal aún no ha terminado ninguna ronda. Juega una, o indica un número en `round`.
refuse-no-such-round = Aquí no existe la ronda { $round }. Pulsa **Más** en un resultado para ver su número en el registro.
refuse-still-sealed = La ronda { $round } aún se está jugando, así que sus dados siguen sellados. Vuelve a pedirlo cuando termine.
refuse-void-round = La ronda { $round } se anuló, así que nadie ganó ni perdió. Aun así, `/sccrew verify` verifica sus dados.
refuse-not-a-table-round = La ronda { $round } es un reto del día o una fase de torneo, que no tienen análisis. `/sccrew verify` verifica sus dados.
refuse-live-stake = Estás en una ronda o en un bote acumulado en { $channel }. Vuelve a pedirlo cuando se resuelva.
refuse-not-a-person = Los bots no juegan por fichas ni tienen historial. Elige a una persona.
refuse-only-in-servers = Eso es para servidores. Aquí, `/sccrew start` abre una mesa y `/sccrew daily` es el reto de hoy.
refuse-forced-private = En este servidor mis respuestas son privadas, así que no puede haber mesa. Pide a la administración que permita Usar aplicaciones externas o que me invite, o juega en un MD de grupo.
refuse-may-not-post = No puedes enviar mensajes en este canal, así que no puedo publicar aquí por ti. Prueba en un canal donde puedas escribir.
refuse-may-not-make-thread = No puedes crear hilos en este canal, así que no puedo crear uno por ti. Puedes jugar en otro canal.
refuse-unknown-command = Ese no lo conozco. `/sccrew help` explica cómo jugar.
refuse-unknown-option = Ese comando no admite una de esas opciones. Prueba sin ella, o mira `/sccrew help`.
refuse-unseen = Tu última jugada contó, pero Discord no la mostró, así que me salté esta. Así está la mesa:
refuse-still-answering = Tu última jugada está entrando justo ahora, así que me salté esta. Mira qué salió y luego sigue.
refuse-slow-down = Calma, grumete: ve más despacio e inténtalo en un momento. No cambié nada.
refuse-busy = Ahora mismo no doy abasto, así que no cambié nada. Inténtalo en un momento.
refuse-restarting = Me estoy reiniciando, así que no cambié nada. Tu mesa está a salvo: inténtalo en un momento.
refuse-storage-failed = No pude acceder a mis registros, así que no cambié nada. Vuelve a intentarlo y, si sigue pasando, avisa a quien se encarga de mí.
refuse-storage-broken = Mis registros están dañados o faltan, así que no cambié nada. Avisa a quien se encarga de mí: podrán seguir jugando cuando los restaure.
clash-amount = `amount` es un número de fichas, y esas apuestas no las usan. Quítalo, o juega por `pot` o `points`.
clash-carry-without-pot = Solo se puede acumular un bote. Quita `ties:carry` o usa `stakes:pot`.
clash-carry-in-match = Una serie empatada siempre va a desempate. Quita `ties:carry` o `rounds`.
clash-race-cargo = En la carrera no hay carga. Quita `cargo` o `mode:race`.
clash-race-one-shake = En la carrera, la marca ya limita tus tiradas. Quita `one_shake` o `mode:race`.
clash-race-points = En la carrera no hay puntos que pagar. Elige otro valor de `stakes` o quita `mode:race`.
clash-race-match = En la carrera no hay puntos que sumar en una serie. Quita `rounds` o `mode:race`.
clash-betting = Ese juego es por un bote, con un turno normal por persona y desempates. Quita `{ $option }` o elige otro `mode`.
accepts-number = un número entero entre { $least } y { $most }
accepts-player = una persona
accepts-zone = una zona horaria, como Europe/Madrid o America/Lima
accepts-time = una hora, como 20:30, mañana 20:00 o viernes 20:00
accepts-role = un rol
accepts-language = `auto` o un código de idioma de Discord, como `de` o `pt-BR`
accepts-channel = un canal

## Descriptions of commands and options: 100 characters at most

group-game = 6-5-4: Barco, capitán y tripulación, el juego de dados de los bares
group-admin = Administra 6-5-4 (Barco, capitán y tripulación) en este servidor
command-start = Abre una mesa en este canal, o siéntate en la que ya hay
command-duel = Desafía a alguien a una mesa para dos
command-daily = Juega el reto de hoy: tres turnos al día y sin esperar a nadie
command-tournament = Convoca un torneo en este canal (moderación)
command-join = Siéntate a la mesa de este canal
command-leave = Deja tu asiento
command-deal = Empieza la ronda
command-lock = Bloquea la mesa para que no entre nadie más
command-unlock = Desbloquea la mesa para que entre más gente
command-kick = Expulsa a alguien de esta mesa, sin que pueda volver
command-end = Cierra la mesa
command-status = ¿Cuál es la marca y quién es el martillo?
command-help = Empieza aquí: cómo se juega, y botones para todo
command-odds = Las probabilidades exactas con las reglas de esta mesa
command-hint = Tu mejor jugada ahora mismo, en privado
command-stats = Fichas, historial y dados
command-champions = Quién ganó las temporadas, las semanas y los torneos anteriores
command-review = Cómo se ganó y se perdió una ronda ya terminada, en privado
command-verify = Pide el registro de una ronda terminada para verificar sus dados
command-forget-me = Borra tus datos de este servidor o conversación
command-roll = Tira los dados en 6-5-4 (Barco, capitán y tripulación)
command-keep = Guarda tu carga: esa será tu puntuación
command-leaderboard = Victorias, ganancias y más en 6-5-4 (Barco, capitán y tripulación)
command-settings = Consulta o cambia las reglas de la casa por defecto y los límites
command-announcements = Publica resultados diarios y semanales, y da un rol a quien gane la semana
command-chips = Dale fichas a alguien, o quítaselas
command-new-season = Publica la clasificación final y pon a cero la tabla de la temporada
command-ban = Veta a alguien en el juego y en las tablas de este servidor
command-unban = Levanta un veto y devuelve a esa persona a las tablas
option-stakes = Qué está en juego: un bote, fichas por punto, las bebidas o nada
option-amount = Las fichas que pone cada cual, o las fichas por punto
option-ties = Si hay empate en cabeza, volver a tirar o dejar el bote para la próxima ronda
option-cargo = Qué dados de la carga se repiten: ambos, a elegir (ambos o solo el menor) o ninguno
option-one-shake = Si la marca sale en una tirada, quienes van después solo tienen una para superarla
option-starter = Quién tira primero en la próxima ronda: el siguiente asiento o quien gana
option-names = Cómo se llama el 4: tripulación u oficial
option-mode = A qué juego se juega
option-rounds = Juega una serie que suma este número de turnos por persona
option-bots = Cuántas máquinas juegan; con ellas nunca se apuesta
option-timer = Segundos para cada jugada
option-dice = Rápido tira hasta que toque decidir. Si se permite, puedes tirar solo el dado menor
option-board = Qué tabla mostrar; por defecto, victorias y ganancias
option-period = De qué periodo; por defecto, desde siempre
option-round = El número de la ronda; por defecto, la última de este canal
option-player = De quién son las estadísticas; por defecto, las tuyas
option-rival = A quién desafías
option-starts-in = Minutos para que empiece, hasta una semana; por defecto, 5
option-at = Cuándo empieza, en la zona horaria del servidor: 20:30, mañana 20:00, viernes 20:00
option-buy-in = Fichas para entrar, o 0 si es gratis; por defecto, lo habitual del servidor
option-stage-timer = Segundos que dura cada fase; por defecto, 90
option-weekly = Repítelo cada semana a esta hora (requiere Gestionar servidor)
option-news-channel = Dónde publicar el reto del día, la clasificación semanal y el cierre de temporada
option-champion-role = Un rol para quienes ganen cada semana; no debe dar permisos propios
option-ping-role = Un rol al que avisar cuando se abre un torneo
option-off = Detén los anuncios y deja de usar ambos roles
option-member = De quién se trata
option-recipient = Quién recibe las fichas, o las pierde
option-grant = Cuántas fichas dar; un número negativo las quita
option-max-stake = Lo máximo que se puede apostar en una mesa
option-max-timer = El máximo de segundos por jugada que puede dar una mesa
option-drinks = Si se puede jugar por las bebidas y se lleva su tabla
option-chips = Si se puede jugar por fichas
option-hints = Si se muestran probabilidades en vivo y se dan pistas
option-suspense = Si hay una breve pausa antes de una tirada decisiva o del turno de la máquina
option-timezone = Con qué hora cambian los días, las semanas y los meses. Escribe una ciudad, como Madrid o Lima
option-language = El idioma de los mensajes públicos. Los privados siguen el de cada persona
option-add-channel = Permite mesas en este canal; si la lista tiene alguno, solo se juega en los de la lista
option-remove-channel = Quita un canal de la lista
option-any-channel = Vacía la lista, para que pueda haber mesas en cualquier canal
option-reset = Vuelve a los ajustes de fábrica
choice-dice = { $value ->
    [lower] Solo el dado menor de la carga
    [quick] Rápido
   *[both] Todos los que se puedan tirar
}
choice-board = { $value ->
    [stakes] Ganancias
    [rate] % de victorias
    [midnights] Medianoches
    [drinks] Bebidas pagadas
    [luck] Suerte
    [daily] Días ganados
   *[wins] Victorias
}
choice-period = { $value ->
    [season] Esta temporada
    [month] Este mes
    [week] Esta semana
    [last-week] Semana pasada
   *[all] Desde siempre
}

## The terminal

terminal-welcome =
    Escribe roll (tirar), keep (guardar), quick (rápido), hint (pista), help (ayuda), leaderboard (clasificación) o quit (salir). Enter tira, o guarda la carga. [6] es un dado apartado.
    Los comandos son de quien aparece en el indicador; con "Cy: join" hablas por otra persona.
terminal-key-enter = Enter
terminal-key-space = Espacio
terminal-keys = ? ayuda · b tablas · s estadísticas · o probabilidades · / comando · q salir
terminal-choose = Enter nunca decide esto por ti. Pulsa una de las teclas de arriba.
