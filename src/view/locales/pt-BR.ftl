### Everything the bot says to players, in Brazilian Portuguese. Model-written, and not yet reviewed by a native speaker.
###
### ship = navio
### captain = capitão
### crew = tripulação
### mate = imediato
### cargo = carga
### the point = a marca
### the hammer = o martelo
### midnight = meia-noite
### a minimum = o mínimo
### roll-off = desempate
### pot = pote
### to put in (ante) = pôr fichas
### stakes = aposta
### to buy a roll = comprar um lance
### pretend chips = fichas de mentira
### cup = copo
### to stand, raise, call, fold = ficar, aumentar, pagar, desistir
### bluff = blefe
### chips = fichas
### a match's leg = turno
### match = partida
### round = rodada
### turn = vez
### roll, throw = lance (to roll = rolar)
### move = jogada
### to keep = manter
### to set aside (bank) = guardar
### to deal = começar (the button is Iniciar, to fit the row)
### the evening = a noite
### thread = tópico
### the daily shake = o lance do dia
### stage = fase
### buy-in = taxa (de inscrição)
### one of the three turns of a daily shake or stage = turno
### streak = sequência
### to call a tournament = marcar
### a manager = quem gerencia o servidor
### seal = selo
### seed = o segredo (a semente)
### last place = em último (or a lanterna, as in football)
### a table's host = chefe da mesa
### whoever runs me = quem cuida de mim
###
### Singulars use the key [1], since CLDR's `one` also covers 0 and Brazilians write "0 fichas".

## Lists, numbers and names

# The language's own name for itself, as the `language` setting lists it.
language-name = Português do Brasil
# Between thousands and before decimals: one character each.
number-group = .
number-decimal = ,
# The smallest number that is written with a group separator.
number-grouped-from = 1000
list-comma = { $earlier }, { $item }
list-and = { $earlier } e { $item }
# Before an item that begins with the sound "i", as Spanish needs.
list-and-before-i = { $earlier } e { $item }
list-or = { $earlier } ou { $item }
list-more = { $earlier } e mais { $count }
percent = { $number }%
percent-under = <{ $number }%
percent-over = >{ $number }%
roughly = ~{ $figure }
roughly-signed = ~{"\u00A0"}{ $figure }
computer-name = { $number ->
    [1] 🤖 Contramestre
    [2] 🤖 Cozinheiro
    [3] 🤖 Vigia
    [4] 🤖 Comissário
   *[5] 🤖 Grumete
}
date = { $day } de { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] mai.
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
} de { $year }
weekday = { $weekday ->
    [1] segunda-feira
    [2] terça-feira
    [3] quarta-feira
    [4] quinta-feira
    [5] sexta-feira
    [6] sábado
   *[7] domingo
}
typed-today = hoje
typed-tomorrow = amanhã amanha
typed-next = próximo próxima proximo proxima
typed-night = noite
typed-midnight = meia-noite
typed-weekday = { $weekday ->
    [1] segunda-feira segunda
    [2] terça-feira terça terca
    [3] quarta-feira quarta
    [4] quinta-feira quinta
    [5] sexta-feira sexta
    [6] sábado sabado
   *[7] domingo
}
typed-filler = na no da de à às as esta horas
later = daqui a pouco
namesake = { $name } ({ $username })
forgotten-name = Alguém
game-name = { $names ->
    [mate] 6-5-4: Navio, Capitão, Imediato e Tripulação
   *[crew] 6-5-4: Navio, Capitão e Tripulação
}
race-name = { $names ->
    [mate] 6-5-4: Navio, Capitão e Imediato
   *[crew] 6-5-4: Navio, Capitão e Tripulação
}
race-score = { $rolls ->
    [0] não completou
    [1] 1 lance
   *[other] { $rolls } lances
}

## Buttons and menus

# Join, Deal, Change and More share one row on a phone, which holds about 22 letters in all.
button-start = Abrir mesa
button-same-again = Mais uma
button-for-fun = Jogar sem aposta
button-thread = Jogar em um tópico
button-join = Entrar
button-join-next = Entrar na próxima
button-accept = Aceitar
button-decline = Recusar
button-rematch = Revanche
button-leave = Sair
button-deal = Iniciar
button-roll = Rolar
# "Rolar de novo" and "De novo" push Mais onto a second row.
button-roll-again = Rolar
button-roll-short = Rolar
button-roll-both = Rolar ambos
button-roll-lower = Só o menor ({ $face })
button-quick = Rápido
button-keep = Manter { $score }
button-keep-wins = Vencer com { $score }
button-keep-safe = Escapar com { $score }
button-buy = Pagar { $price }
button-shake = Sacudir
button-my-dice = Dados
button-stand = Ficar
button-raise = Subir { $bet }
button-match = Pagar { $bet }
button-fold = Sair
button-hint = Dica
button-hint-wide = Uma dica
button-more = Mais
button-change = Mudar
button-apply = Aplicar
button-other-rules = Outras regras
button-lock = Trancar
button-unlock = Destrancar
button-seats = Lugares
button-help = Como jogar
button-home = Início
button-play = Jogar
button-stats = Meus números
button-data = Meus dados
button-rules = Regras
button-odds = As chances
button-end = Fechar a mesa
button-settings = Ajustes
button-back = Voltar
button-retry = Tentar de novo
button-check = Testar este canal
button-any-channel = Permitir todos os canais
button-announcements-off = Desligar tudo
button-no-posts = Sem anúncios
button-no-champion = Sem cargo de campeão
button-no-ping = Sem avisos
button-make-role = Criar um cargo de campeão
button-status = Ver a mesa
button-leaderboard = Ranking
button-review = Análise
button-record = Ver registro
button-choices = { $count ->
    [1] Ver a escolha
   *[other] Ver { $count } escolhas
}
button-verify = Conferir dados
button-daily = Lance do dia
button-share = Compartilhar
button-start-now = Começar já
button-cancel = Cancelar
button-champions = Títulos
button-confirm-cancel = Sim, cancelar
button-confirm-stop = Sim, encerrar
button-confirm-start = Confirmar: começar agora
button-previous = Anterior
button-next = Próxima
button-forget = Me esqueça
button-confirm-leave = Sim, sair
button-confirm-season = Sim, fechar temporada { $season }
button-confirm-reset = Sim, redefinir
button-confirm-forget = Sim, me esqueça
menu-presets = Escolha um jogo
menu-switch-rule = Mude outra regra
menu-kick = Expulsar alguém
menu-duel = Desafie alguém para um duelo
menu-change-rule = Mudar uma regra das mesas novas
menu-change-setting = Mudar outra coisa
menu-choose = Escolha uma opção
menu-channels = Canais
menu-language = Idioma
menu-timezone = Fuso horário
menu-announcements = Anúncios e cargos
menu-bans = Pessoas banidas
menu-unban = Retirar um banimento
menu-new-season = Encerrar a temporada
menu-add-channel = Permitir mesas em um canal
menu-remove-channel = Tirar um canal da lista
menu-time-west = A hora nas Américas
menu-time-east = A hora no resto do mundo
menu-news-channel = Escolha onde eu posto os resultados
menu-champion-role = Escolha um cargo existente para campeões
menu-ping-role = Escolha um cargo para avisar dos torneios
menu-board = Ranking
menu-period = Período

preset-classic = Clássico
preset-classic-about = O mais fácil de aprender: a maior pontuação leva o pote.
preset-cups = Debaixo do copo
preset-cups-about = Sem espera: todo mundo rola junto e em segredo, e até um 0 pode blefar.
preset-buy = Compre um lance
preset-buy-about = Para segundas chances: sem lances, você pode pagar por mais um.
preset-carry = Pote acumulado
preset-carry-about = Para potes maiores: se der empate em primeiro, o pote acumula.
preset-one-shake = De primeira
preset-one-shake-about = Para mais pressão: faça a marca em um lance, e o resto da mesa só tem um.
preset-points = Pontos
preset-points-about = Para cada ponto contar: quem perde paga uma ficha por ponto de diferença.
preset-drinks = Bebida
preset-drinks-about = Como no bar: sem fichas, e quem fica em último paga a bebida.
preset-match = Partida
preset-match-about = Para um 0 não te afundar: três turnos por pessoa, e vence o maior total.
preset-race = A corrida
preset-race-about = Pura sorte: quatro dados, e vence quem faz 6-5-4 em menos lances.
preset-friendly = Só por diversão
preset-friendly-about = Para não arriscar fichas: o jogo clássico, sem valer nada.

## House rules in brief

stakes-pot = Cada pessoa põe { $amount ->
    [1] 1 ficha
   *[other] { $amount } fichas
}, e quem vence leva o pote.
stakes-points = Quem perde paga a quem vence { $amount ->
    [1] 1 ficha
   *[other] { $amount } fichas
} por ponto de diferença, até o limite de { $most } fichas.
stakes-drinks = Sem fichas: quem fica em último paga a bebida.
stakes-computers = Com computador na mesa, não tem aposta.
stakes-none = Sem aposta, só pela glória.
stakes-pretend = As fichas são de mentira: cada pessoa põe { $amount }, e nenhum saldo muda.
stakes-buy = Depois de três lances, você pode comprar o quarto por { $price }.
stakes-cups = Seus dados são secretos, e você pode aumentar { $bet }.
stakes-held = Jogar custa { $ante }, e eu reservo mais { $bet } caso você { $mode ->
    [buy] compre um lance
   *[cups] aumente ou pague
}. O que você não gastar volta.
rule-carry = Empate acumula o pote
rule-cargo-either = Role de novo um dado ou os dois
rule-cargo-none = { $names ->
    [mate] Vale a primeira tripulação
   *[crew] Vale a primeira carga
}
rule-one-shake = Se a marca sai de primeira, só há um lance para batê-la
rule-winner-starts = Quem vence rola primeiro na próxima rodada
rule-mate = O 4 é o imediato
rule-race = Corrida de quatro dados
rule-match = Partida de { $legs } turnos por pessoa
rule-timer = { $seconds } segundos por jogada

## A table's rules panel

rules-title = 📜 As regras desta mesa
rules-only-host = Só { $who }, chefe da mesa, pode mudar as regras.
rules-not-applied = Nada muda até você tocar em **Aplicar**.
rules-applied = ✅ A mesa agora joga com estas regras.
rules-raised = Assim o risco é de até { $most } por rodada, então vou perguntar de novo a { $players }.
rules-amount-pot = { $amount ->
    [1] 1 ficha
   *[other] { $amount } fichas
} por pessoa
rules-amount-points = { $amount ->
    [1] 1 ficha
   *[other] { $amount } fichas
} por ponto

## The lobby

lobby-seats = **{ $count ->
    [1] 1 lugar
   *[other] { $count } lugares
}:** { $players }
lobby-host = { $who } (chefe)
lobby-carried = 💰 Pote acumulado: **{ $pot }**. Quem chega agora põe o mesmo que quem mais pôs.
lobby-alone = Espere a turma chegar ou toque em **Iniciar** para treinar contra o computador.
lobby-awaiting = A próxima rodada espera um pouco até os outros entrarem de novo.
lobby-opens = { $who } rola primeiro. Qualquer pessoa da mesa pode tocar em **Iniciar**.
lobby-all-at-once = Todo mundo rola ao mesmo tempo. Quem está na mesa pode tocar em **Iniciar**.
lobby-hammer = 🔨 { $who } rola por último: é o martelo.
lobby-locked = 🔒 Mesa trancada para quem chega.
lobby-stakes-raised = { $players }, a aposta subiu! Para continuar, é só tocar em **Entrar**.
lobby-same-again = { $players }, mais uma? Para jogar, é só tocar em **Entrar**.
lobby-call-terminal = { $players }, vamos jogar? Para entrar, é só digitar `{ $name }: join`.
lobby-closes = Fecha { $when } se nenhuma rodada começar.
lobby-remains = ⚓ Na mesa: { $players }.
lobby-permissions = ⚠️ Se todo mundo sumir por um tempo, talvez eu não consiga postar aqui. Peça à administração que me dê { $permissions }.
permission-view = Ver canal
permission-send = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-connect = Conectar
# A seal begins with the padlock in every language, which is how it is found on an old card.
seal = 🔒 Os dados da próxima rodada estão selados, e não posso mudá-los: { $digits }
seal-this-round = 🔒 Os dados desta rodada estão selados, e não posso mudá-los: { $digits }

## Threads

thread-offer = Posso criar um tópico para você jogar.
thread-needs-permission = Você pode jogar em outro canal. Para criar um tópico aqui, eu precisaria das permissões Criar tópicos públicos e Enviar mensagens em tópicos.
thread-impossible = Você pode jogar em outro canal.
thread-opened = Sua mesa está pronta em { $channel }. A gente se vê lá!
thread-title = 🎲 Dados com { $who }

## Duels

duel-challenge = ⚔️ { $who } desafia { $rival } para um duelo
duel-lapses = O desafio expira { $when }.
duel-on = ⚔️ Vai ter duelo!
duel-record = ⚔️ Entre { $leader } e { $other }, o placar está **{ $ahead }–{ $behind }**.

## What happens at a table

event-opened = { $who } abriu uma mesa. Puxe uma cadeira!
event-rules-changed = Novas regras da casa.
event-joined = { $who } entrou na mesa.
event-joined-next = { $who } tem lugar na próxima rodada.
event-left = { $who } saiu da mesa.
event-left-round = { $who } saiu. Eu jogo em seu lugar até o fim da rodada.
event-may-cut-in = É só um treino, então `/sccrew deal` começa agora uma nova rodada.
event-practice-ended = { $who } pediu uma nova rodada, então o treino acabou.
event-locked = 🔒 { $by } trancou a mesa.
event-unlocked = 🔓 { $by } destrancou a mesa.
event-lock-lifted = 🔓 Com menos de duas pessoas, a mesa foi destrancada.
event-kicked = 👢 { $by } expulsou { $who } da mesa.
event-kicked-after-round = 👢 { $by } expulsou { $who } da mesa. Eu jogo por essa pessoa até o fim da rodada.
event-banned = { $by } baniu { $who }, que sai desta mesa.
event-banned-after-round = { $by } baniu { $who }, então eu jogo por essa pessoa até o fim da rodada.
event-share-returned = { $who } recebe de volta sua parte do pote: { $chips }.
event-withdrew = { $who } desistiu do torneio.
event-missed-final = { $who } não rolou a tempo e está fora do torneio.
event-final = 🏆 A final
event-finalists = { $players } vão para a mesa.
event-timed-out-last = ⏰ O tempo de **{ $who }** acabou, então eu jogo em seu lugar até o fim da rodada.
event-new-host = { $who } agora é chefe da mesa.
event-topped-up = A casa completa o saldo de { $who } até { $chips } fichas.
event-unseated = { $who } cede o lugar: precisa de { $needs ->
    [1] 1 ficha
   *[other] { $needs } fichas
} e tem { $has }.
event-timed-out = ⏰ O tempo de **{ $who }** acabou, então eu jogo em seu lugar até o fim da rodada. `/sccrew join` recupera o lugar.
event-timed-out-again = ⏰ O tempo de **{ $who }** acabou de novo, então eu jogo em seu lugar até o fim da rodada. Dá para voltar à mesa em dez minutos.
event-leg = **Turno { $leg } de { $legs } para todo mundo**
event-roll-off = ⚔️ **Desempate!** { $players } empataram, então rolam de novo.
event-drinks-roll-off = 🍺 **Desempate pela bebida!** { $players } empataram em último, então rolam de novo.
event-refunded = Apostas devolvidas: { $chips } no total.
event-skipped = Depois de muito dado rolar…
closed-by = { $who } fechou a mesa.
closed-declined = { $who } recusou o duelo.
closed-duel = O duelo foi cancelado.
closed-duel-score = ⚔️ O duelo acabou. Entre { $leader } e { $other }, o placar ficou **{ $ahead }–{ $behind }**.
closed-idle = Cinco minutos sem movimento, então a mesa fechou.
closed-empty = Todo mundo foi embora, então a mesa fechou.
closed-for-final = A mesa dá lugar à final.
closed-final-over = Só sobrou uma pessoa na final.
closed-final-void = A final foi cancelada.
closed-since = A mesa já fechou.
missed-played-for = ⏰ Terminei a rodada por { $players }, porque o tempo acabou ou o lugar ficou vazio.
closed-void = A rodada foi anulada. Nos registros, é a rodada { $round }.
reminder = ⏳ { $who }, é sua vez. Vou jogar por você { $when }.
ask-leave = Sair no meio da rodada? Eu jogo o que faltar, e você ganha ou perde do mesmo jeito.

## A finished turn. $standing is how it compares with what had to be passed. A number must never
## follow a name directly, since many names end in digits. $variant picks among kind ways of saying 0.

turn-bust = { $banked ->
    [0] { $variant ->
        [0] **{ $who }** não acha navio: 0
        [1] **{ $who }** fica a ver navios: 0
       *[2] **{ $who }** fica no cais: 0
    }
    [1] { $variant ->
        [0] **{ $who }** não acha capitão: 0
        [1] **{ $who }** fica sem capitão: 0
       *[2] **{ $who }** fica à deriva: 0
    }
   *[2] { $names ->
        [mate] { $variant ->
            [0] **{ $who }** não acha imediato: 0
            [1] **{ $who }** fica sem imediato: 0
           *[2] **{ $who }** bate na trave: 0
        }
       *[crew] { $variant ->
            [0] **{ $who }** vai sem tripulação: 0
            [1] **{ $who }** só não acha o 4: 0
           *[2] **{ $who }** bate na trave: 0
        }
    }
}
turn-no-finish = **{ $who }** fica sem lances
turn-midnight = **{ $who }** tira 12: meia-noite! 🌙
turn-minimum = **{ $who }** tira o mínimo: 2
turn-scored = **{ $who }** { $standing ->
    [first] faz a marca
    [above] bate a marca
    [level] iguala a marca
   *[below] fica atrás
}: { $score }
turn-scored-drinks = **{ $who }** { $standing ->
    [first] faz a marca
    [above] escapa
    [level] empata em último
   *[below] cai para último
}: { $score }
turn-scored-total = **{ $who }** soma { $score } e vai a { $total }
reveal-computer = **{ $who }** sacode o copo…
reveal-decider = **{ $who }** vai pro tudo ou nada…

## The live card

need-open = { $who }, faça a marca
need-open-drinks = { $who }, não fique em último
need-ahead = { $who }, você lidera por { $margin }
need-ahead-drinks = { $who }, você está { $margin } acima da lanterna
need-behind = { $who }, você está { $margin } atrás
need-any = { $who }, qualquer { $names ->
    [mate] tripulação
   *[crew] carga
} { $prize ->
    [win] vence
    [lead] dá a liderança
    [safety] evita a lanterna
   *[point] bate a marca
}
need-score = { $who }, você precisa de { $score }{ $prize ->
    [win] {" "}para vencer
    [lead] {" "}para liderar
    [safety] {" "}para escapar
   *[point] {""}
}
need-met = { $who }, { $score } já { $prize ->
    [lead] dá a liderança
    [safety] evita a lanterna
   *[point] bate a marca
}
need-tie = { $who }, só meia-noite (12) empata
need-tie-total = { $who }, { $margin } atrás: meia-noite empata
need-race-any = { $who }, complete { $prize ->
    [win] para vencer
    [safety] para escapar
   *[point] para bater a marca
}
need-race = { $who }, complete { $rolls ->
    [1] em 1 lance
   *[other] em até { $rolls } lances
}{ $prize ->
    [win] {" "}para vencer
    [safety] {" "}para escapar
   *[point] {""}
}
need-race-last = { $who }, complete o quanto antes
need-race-tie = { $who }, complete no { $roll }º lance para empatar
certain-win = { $who }, é só manter e vencer!
certain-safe = { $who }, é só manter e escapar!
need-more = { $who }, { $score } pode não bastar
need-no-more = { $who }, vale a pena manter { $score }
points-count = { $who }, cada ponto vale fichas
points-keep = { $who }, manter { $score } é o melhor para suas fichas
points-roll = { $who }, rolar de novo é o melhor para suas fichas
points-close = { $who }, para suas fichas dá quase no mesmo

card-leg = Turno { $leg } de { $legs }
card-roll-off = Desempate
card-drinks-roll-off = Desempate pela bebida
card-order = Tire 6, 5 e 4, nessa ordem.
card-one-shake = A marca saiu de primeira, então você só tem um lance.
card-needs = { $banked ->
    [0] Falta o navio (6)
    [1] Falta o capitão (5)
   *[2] Falta { $names ->
        [mate] o imediato
       *[crew] a tripulação
    } (4)
}
card-too-early = Você precisa do { $banked ->
    [0] navio (6)
   *[1] capitão (5)
} antes de guardar o { $faces }.
card-cargo = { $names ->
    [mate] Tripulação
   *[crew] Carga
} **{ $score }**
card-total = total { $total }
card-rolls-left = { $rolls ->
    [1] Resta 1 lance
   *[other] Restam { $rolls } lances
}
chance-to-win = { $chance } de vencer
chance-to-win-match = { $chance } de vencer a partida
chance-to-take-pot = { $chance } de levar o pote
chance-to-buy = { $chance } de pagar a bebida
worth-chips = { $chips } em fichas
expected-chips = { $chips } fichas em média
call-question = Qual é a marca e quem é o martelo?
call-no-point = Ainda não há marca para bater.
call-nothing = A marca ainda é **0**.
call-no-finish = Ninguém fez a marca ainda.
call-point = A marca é **{ $score }** ({ $players }).
call-best-total = A marca é um total de **{ $score }** ({ $players }).
call-hammer = { $who } é o martelo{"\u00A0"}🔨
call-hammer-explained = { $who } é o martelo: rola por último{"\u00A0"}🔨
card-last = 🍺 Na lanterna: { $score } ({ $players })
card-next = A seguir: { $players }
card-pot = Pote { $pot }
card-pretend-pot = Pote de mentira { $pot }
card-points = { $amount } por ponto
card-drinks = Valendo bebida
card-practice = Treino
card-no-stakes = Sem aposta
card-final = { $prize ->
    [0] A final
   *[other] A final, valendo { $prize }
}
card-times-out = o tempo acaba { $when }

## The result. $variant picks among ways of saying the same thing.

result-midnight = { $variant ->
    [0] 🌙 Meia-noite!
    [1] 🌙 Doze badaladas!
   *[2] 🌙 Porão lotado!
}
result-minimum = { $variant ->
    [0] 🐟 O mínimo!
    [1] 🐟 Vitória com 2!
   *[2] 🐟 Deu pro gasto!
}
result-big-pot = { $variant ->
    [0] 💰 Que bolada!
    [1] 💰 Tesouro à vista!
   *[2] 💰 A sorte grande!
}
result-wins-chips = 🏆 { $who } ganha { $chips ->
    [1] 1 ficha
   *[other] { $chips } fichas
}
result-wins-match = 🏆 { $who } vence a partida
result-wins = 🏆 { $who } vence!
result-drinks = 🍺 A bebida é por conta de { $who }
result-tie = 🤝 Empate em primeiro!
result-carried = O pote de **{ $pot }** fica na mesa, e todo mundo põe fichas de novo.
result-others = e mais { $count }
result-after-roll-off = { $earlier }, depois { $score }
result-had-tied = ⚔️ { $players } empataram ({ $score }) e rolaram de novo.
result-round = Rodada { $round }
result-on-record = Rodada { $round } nos registros
result-practice = Treino, sem fichas
result-pretend = Fichas de mentira
result-wins-pretend = 🏆 { $who } leva um pote de mentira de { $chips }
result-balance = { $who } agora tem { $chips }
result-next-opener = { $who } rola primeiro na próxima rodada.
result-suggestion = 💡 Quer mais decisões? { $who } pode tocar em **Mudar** e escolher **Debaixo do copo** ou **Compre um lance**.
trail-wins-chips = 🏆 Rodada { $round }: { $who } ganha { $chips ->
    [1] 1 ficha
   *[other] { $chips } fichas
}
trail-wins = 🏆 Rodada { $round }: { $who } vence
trail-tie = 🤝 Rodada { $round }: deu empate, e o pote de { $pot } acumula

## Buying a roll

offer = { $who }, mais um lance por { $price }?
offer-quiet = { $who }, acabaram os lances grátis
offer-lacks = Falta { $banked ->
    [0] o navio (6)
    [1] o capitão (5)
   *[2] { $names ->
        [mate] o imediato
       *[crew] a tripulação
    } (4)
}.
offer-has = Você tem **{ $score }**.
offer-need = Você precisa de { $score } para { $prize ->
    [win] vencer
   *[point] superar a marca
}.
offer-need-any = Qualquer pontuação { $prize ->
    [win] vence
   *[point] supera a marca
}.
offer-need-tie = Você precisa de meia-noite (12) para empatar.
offer-ahead = Se mantiver, você supera a marca.
offer-chance = Comprando, você tem { $chance } de chance de levar { $pot }.
turn-bought = 💸 **{ $who }** compra o quarto lance por { $price }…
result-bought = { $variant ->
    [0] 💸 Que compra!
    [1] 💸 Valeu o preço!
   *[2] 💸 No quarto lance!
}
result-bought-how = Um lance comprado por { $price } levou o pote.
result-bought-mark = com compra
review-good-buy = ✅ **{ $who }** pagou { $price } por um lance tendo { $score }: boa compra.
review-bad-buy = ❌ **{ $who }** pagou { $price } por um lance tendo { $score }: má compra.
review-good-pass = ✅ **{ $who }** manteve { $score } e fez bem em não comprar.
review-missed-bargain = ❌ **{ $who }** manteve { $score } e perdeu uma pechincha.
help-buy = Depois do terceiro lance você pode comprar o quarto, e o preço vai para o pote. Esse lance vale, mesmo que seja menor. No desempate não se compra nada.
refuse-no-free-roll = Você não tem mais lances grátis. Compre um por { $price } no botão, ou use `/keep` para ficar como está.

## Under the cup

cups-shake = 🎲 Sacudam os copos!
cups-how = Toque em **Sacudir** para jogar em segredo. Depois, fique ou aumente { $bet }.
cups-waiting = ⏳ Esperando { $players }
cups-ready = ✅ Já jogaram: { $players }
call-cups = A marca está debaixo dos copos, e ninguém é o martelo.
cups-raised = 💰 { $players } { $count ->
    [1] aumenta
   *[other] aumentam
} { $bet }!
cups-answer = **Pagar** custa { $bet } para seguir no jogo. **Sair** abre mão do pote, e você só perde os { $ante } que pôs.
own-cup-nothing = Você fez **0**, mas ninguém mais vê isso.
own-cup-score = Você fez **{ $score }**, e ninguém mais vê isso.
own-cup-bet = **Ficar** é de graça. **Subir** põe mais { $bet }, e o resto precisa pagar ou desistir.
own-cup-stood-so-far = ✅ Você fica. Se alguém aumentar, eu te chamo.
own-cup-stood = ✅ Você fica.
own-cup-raised = ✅ Você aumenta { $bet }. Boa sorte!
own-cup-called = ✅ Você paga { $bet }. Boa sorte!
own-cup-folded = ✅ Você desiste. Sempre tem a próxima rodada.
cups-up = 🥁 Levantem os copos!
cups-hand-stood = { $who } ficou com **{ $score }**
cups-hand-raised = { $who } aumentou com **{ $score }**
cups-hand-called = { $who } pagou com **{ $score }**
cups-hand-folded = { $who } desistiu com **{ $score }**
cups-hand-roll-off = depois { $score }
cups-caught = 🎣 { $count ->
    [1] Blefe descoberto
   *[other] Blefes descobertos
}: { $players }.
cups-bad-fold = 😬 { $who } desistiu com { $score }, e teria vencido.
result-bluff = { $variant ->
    [0] 😈 Era blefe!
    [1] 😈 Que blefe!
   *[2] 😈 O blefe colou!
}
recap-best-bluff = Melhor blefe: { $who } aumentou com { $held } e fez um { $folded } desistir.
reminder-shake = ⏳ { $players }: falta **Sacudir**, e depois ficar ou aumentar. O tempo acaba { $when }.
reminder-answer = ⏳ { $players }: pagar ou desistir? Quem não responder desiste { $when }.
event-several-timed-out = ⏰ O tempo de **{ $players }** acabou, então eu termino a rodada. `/sccrew join` recupera o lugar.
closed-raise-unseen = Não consegui mostrar um aumento aqui, então a mesa foi fechada.
more-deciding = ⏳ ainda decidindo
help-cups = Todo mundo joga ao mesmo tempo e em segredo. Depois você pode **ficar** de graça ou **aumentar** { $bet }, até com um 0. Se alguém aumentar, o resto precisa **pagar** o mesmo ou **desistir**. Então os copos sobem, e vence a maior pontuação que seguiu no jogo.
help-cups-playing = Toque em **Sacudir** ou digite `/roll` e `/keep`. **Sacudir** também mostra seus dados de novo. Você tem { $seconds } segundos para jogar e apostar, e o mesmo tanto para responder a um aumento.
refuse-dice-are-done = Seus dados já estão prontos. Agora toque em um destes botões.
refuse-shared-screen = Debaixo do copo precisa de dados secretos, e aqui todo mundo divide a tela. Jogue só contra o computador ou escolha outro `mode`.

## The evening

tonight-chips = Nesta noite: { $players }
tonight-wins = Vitórias da noite: { $players }
tonight-drinks = Bebidas pagas nesta noite: { $players }
tonight-net = { $who }{"\u00A0"}**{ $net }**
tonight-count = { $who }{"\u00A0"}(**{ $count }**)
recap-title = 🍻 A noite foi assim: { $rounds } rodadas
recap-owes-drinks = 🍺 { $who } deve { $count ->
    [1] uma rodada
   *[other] { $count } rodadas
} de bebida.
recap-drinks-owed = 🍺 Quem deve rodadas de bebida: { $players }.
recap-biggest-prize = Maior prêmio: { $who } levou { $chips ->
    [1] 1 ficha
   *[other] { $chips } fichas
}.
recap-hardest-luck = Maior azar: { $who } perdeu com { $score }.

## The table in full

more-title = Nesta mesa
more-rolling = 🎲 jogando
more-hammer = 🔨 o martelo
more-away = ausente
more-waiting = Para a próxima rodada: { $players }.

## Your own turn in an open round

own-score = Você fez { $score }
own-leg = **Turno { $leg } de { $legs }**{ $leg ->
    [1] {""}
   *[other] {" "}· { $total } até agora
}
own-midnight = 🌙 Meia-noite, **12**!
own-bust = Sem { $banked ->
    [0] navio
    [1] capitão
   *[2] tripulação
}, deu **0**
open-seal = Selo #{ $round } { $digits }

## The daily shake

daily-title = ☀️ O lance do dia
daily-point = A marca de hoje é **{ $score }** ({ $players })
daily-no-point = Ninguém fez a marca de hoje ainda. O maior total ganha o dia.
daily-short = Você precisa de mais **{ $short }** para igualar a marca.
daily-ahead = Você alcançou a marca. Agora cada carga aumenta sua vantagem.
daily-out-of-reach = Não dá mais para alcançar a marca, mas cada carga conta para a sua semana.
daily-leading = { $level ->
    [1] 🥇 A marca é sua
   *[other] 🥇 Você divide a marca
}{ $entrants ->
    [1] , já que só você jogou até agora.
   *[other] , a melhor entre { $entrants } até agora.
}
daily-place = { $place }º lugar de { $entrants } até agora
daily-holds = 🥇 Essa é a marca
daily-standings = Hoje, até agora
daily-streak = { $days ->
    [1] 🔥 Primeiro dia da sequência. Até amanhã!
   *[other] 🔥 { $days } dias seguidos
}
daily-milestone = 🎉 { $days ->
    [7] **Sete dias seguidos.** Uma semana inteira no mar!
    [30] **30 dias seguidos.** Um mês inteiro a bordo!
   *[100] **100 dias seguidos.** Você já tem o mar nas veias!
}
daily-week = Sua semana: **{ $total }**
daily-server-streak = Sequência deste servidor: **{ $days }** dias
daily-server-milestone = 🎉 Este servidor já jogou **{ $days }** dias seguidos!
daily-streak-ahead = 🔥 Role para completar { $days } dias seguidos.
daily-closes = Fecha { $when }.
daily-closes-prize = Fecha { $when }. O prêmio está em { $prize } fichas.
daily-last = Em { $date }, deu { $players }, com { $score } (rodada { $round }).
daily-last-yours = 🏆 Você ganhou o lance do dia { $date }{ $prize ->
    [0] !
    [1] {" "}e levou 1 ficha!
   *[other] {" "}e levou { $prize } fichas!
}
daily-last-nobody = Ninguém pontuou em { $date } (rodada { $round }).
daily-shared = ☀️ { $who } fez { $score } no lance do dia

## Tournaments

tournament-title = 🏆 Torneio { $number }
tournament-calling = Alô, { $role }!
tournament-starts = Início: { $at } ({ $when })
tournament-free = Inscrição grátis, valendo o título.
tournament-buy-in = Cada pessoa paga **{ $buy_in }** de taxa de inscrição, e quem vence leva tudo{ $prize ->
    [0] .
   *[other] : **{ $prize }** até agora.
}
tournament-entrants = { $count ->
    [0] Ninguém se inscreveu ainda. Puxe a fila!
    [1] **1 participante:** { $players }
   *[other] **{ $count } participantes:** { $players }
}
tournament-how = Todo mundo rola ao mesmo tempo, a melhor metade avança, e quatro finalistas se enfrentam na mesa.
tournament-weekly = Toda semana neste horário.
tournament-signed-up = 🏆 As inscrições do torneio { $number } fecharam com { $count ->
    [1] 1 participante
   *[other] { $count } participantes
}.
tournament-awaits-table = 🏆 { $players } estão na final! Ela começa quando a rodada da mesa acabar ou, no máximo, { $when }.
tournament-waited = Acabou a espera pela mesa.
tournament-champion = 👑 O título é de { $who }!
tournament-won = Primeiro lugar entre { $count } no torneio { $number }{ $prize ->
    [0] .
    [1] , com prêmio de **1 ficha**.
   *[other] , com prêmio de **{ $prize } fichas**.
}
tournament-unopposed = Não sobrou mais ninguém para jogar a final.
tournament-too-few = O torneio { $number } não vai rolar: precisa de pelo menos duas pessoas.
tournament-nobody-rolled = Ninguém jogou, então o torneio { $number } foi anulado.
tournament-cancelled = A moderação cancelou o torneio { $number }.
tournament-damaged = Perdi os dados desta fase, então o torneio { $number } foi anulado.
tournament-late = Desculpe, fiquei fora por mais de uma hora, então o torneio { $number } foi anulado.
tournament-wrong-clock = Desculpe, meu relógio estava errado quando o torneio { $number } foi marcado, então ele foi anulado.
tournament-unseen = Não consegui postar neste canal na hora de rolar os dados, então o torneio { $number } foi anulado. Quem gerencia o servidor pode descobrir o motivo com **Testar este canal**, nos ajustes.
tournament-called-off = Quem cuida de mim teve que cancelar o torneio { $number }.
tournament-refunded = Todas as taxas são devolvidas.
tournament-next-week = O próximo já tem data: { $at }.
tournament-no-next-week = Esse foi o último torneio semanal por aqui.
tournament-upcoming = 🏆 O próximo torneio começa em { $at }, no canal { $channel }.
plan-title = 🏆 Marque um torneio
plan-in-minutes = Daqui a { $minutes } minutos
plan-today = Hoje
plan-day = { $date }, { $weekday }
plan-buy-in = { $chips ->
    [0] Inscrição grátis
    [1] 1 ficha para participar
   *[other] { $chips } fichas para participar
}
menu-plan-day = Escolha quando começa
menu-plan-hour = Escolha o horário
menu-plan-buy-in = Escolha quanto custa
button-plan = Marcar um torneio
button-call = Marcar
button-weekly = Toda semana
button-once = Só uma vez
tournament-weekly-stopped = { $by } encerrou o torneio semanal deste canal.
tournament-field = Na disputa: **{ $left }** de { $count }{ $prize ->
    [0] .
    [1] , valendo 1 ficha.
   *[other] , valendo { $prize } fichas.
}
tournament-you-are-in = Você segue na disputa.
tournament-you-are-out = Você está fora deste torneio.
stage-title = 🎲 Fase { $stage }: hora de rolar os dados!
stage-rolled = **{ $rolled } de { $field }** já { $rolled ->
    [1] jogou
   *[other] jogaram
} · fecha { $when }
stage-awaited = Falta terminar: { $players }
stage-how = A melhor metade avança. Os resultados ficam em segredo até a fase fechar.
stage-your-turn = Fase { $stage }: seus dados
stage-to-beat = A melhor metade avança. Na média, o total fica perto de 12.
stage-hidden = Ninguém vê até a fase fechar.
stage-over = Fase { $stage }
stage-entry = { $who }{"\u00A0"}(**{ $score }**)
stage-through = ✅ **Quem avança:** { $players }
stage-out = Fora: { $players }
stage-absent = Quem não jogou: { $players }
stage-again = 🔁 **Ninguém avançou ainda, então todo mundo rola de novo:** { $players }
stage-void = A fase { $stage } (rodada { $round }) foi anulada.
done-called = Seu torneio está marcado, e o cartão dele já vem.
done-entered = Você está dentro! Começa { $when }.
done-withdrew = Você desistiu{ $buy_in ->
    [0] .
   *[other] , e sua taxa de { $buy_in } foi devolvida.
}
done-forfeited = Você desistiu do torneio.
done-started = Inscrições encerradas.
done-cancelled = Torneio cancelado. Quem pagou taxa já recebeu de volta.
ask-forfeit = O torneio já começou. Se sair agora, você fica fora, e o que pagou de taxa continua no prêmio.
ask-cancel = Cancelar este torneio? Todas as taxas serão devolvidas.
ask-start-early = O início está marcado para { $when }, então pode faltar gente. Começar agora? Quem não rolar fica de fora e recebe a inscrição de volta.
ask-cancel-weekly = Cancelar este torneio e os das próximas semanas? Todas as taxas serão devolvidas.
ask-stop-weekly = Não há mesa para fechar aqui. Quer encerrar o torneio semanal deste canal?

## Help

help-turn = Sua vez
help-classic = { $names ->
    [mate] Cinco dados, três lances. Tire um 6 (navio), um 5 (capitão) e um 4 (imediato), nessa ordem; eu vou guardando cada um para você. Os outros dois dados são sua **tripulação**, e sua pontuação. Se faltar algum dos três, você faz 0.
   *[crew] Cinco dados, três lances. Tire um 6 (navio), um 5 (capitão) e um 4 (tripulação), nessa ordem; eu vou guardando cada um para você. Os outros dois dados são sua **carga**, e sua pontuação. Se faltar algum dos três, você faz 0.
}
help-race = Quatro dados. Tire um 6 (navio), um 5 (capitão) e um 4 ({ $names ->
    [mate] imediato
   *[crew] tripulação
}), nessa ordem; eu vou guardando cada um para você. Vence quem usa menos lances. { $stakes ->
    [drinks] Quem fica em último paga, então todo mundo tem até dez.
   *[other] Sua vez acaba no décimo, ou quando não dá mais para igualar a marca.
}
help-cargo-both = Se sobrar lance, mantenha os dois dados com `/keep` ou role de novo com `/roll`. Vale a nova soma, mesmo que seja menor.
help-cargo-either = Se sobrar lance, mantenha os dois dados com `/keep` ou use `/roll` para rolar de novo os dois ou só o menor.
help-cargo-none = Vale sua primeira { $names ->
    [mate] tripulação
   *[crew] carga
}.
help-round = A rodada
help-point = O melhor resultado até agora é **a marca**, e quem rola por último é **o martelo**.
help-scores = Um 2 é chamado de mínimo, e um 12, de meia-noite.
help-one-shake = Faça a marca de primeira, e quem vem depois só tem um lance.
help-match = Cada pessoa joga { $legs } turnos, e vence o maior total.
help-roll-off = Quem empata rola de novo: é o desempate.
help-carry = Se der empate em primeiro, o pote fica na mesa, e todo mundo põe fichas de novo.
help-winner-starts = Quem vence rola primeiro na próxima rodada.
help-advice-heading = Conselho de lobo do mar
help-advice = Para a melhor média, mantenha 8 ou mais se restarem dois lances, e 7 ou mais se restar um. Para vencer rolando primeiro, mire mais alto: 9 e 8. Se já houver marca, jogue para batê-la.
help-playing = Para jogar
help-commands = Com `/sccrew start` você abre uma mesa ou entra nela. Depois é `/roll` e `/keep`, ou os botões. **Rápido** rola até você ter uma escolha.
help-timer = Você tem { $seconds } segundos por jogada.
help-commands-terminal = `r` rola e `k` mantém. **Rápido** rola até você ter uma escolha.
help-more = `/sccrew odds` mostra as chances, e `/sccrew review` revê uma rodada.
help-rigged-heading = Tem marmelada?
help-rigged = ✅ Não. Os dados são selados antes de cada rodada, e `/sccrew verify` confere tudo depois.
help-open-cargo = Se sobrar lance, mantenha os dois dados ou role de novo. Vale a nova soma, mesmo que seja menor.
help-daily-heading = O lance do dia
help-daily = Cada pessoa joga três turnos por dia, e o maior total ganha o dia. Participar é grátis. Onde se joga com fichas, o prêmio é de 10 fichas vezes o número de participantes. Se der empate em primeiro, ele é dividido.
help-tournament = Em cada fase, todo mundo joga três turnos em segredo, e a metade com os maiores totais avança. Quem não rolar nenhuma vez está fora. Quatro finalistas decidem na mesa, e quem vence leva todas as taxas.
help-other-names = Também conhecido como 6-5-4 e, em inglês, Ship, Captain and Crew; Ship of Fools; Mariner; Battleship; Destroyer; Clickety Clack e Cap'n, Bos'n, Mate.
help-play-money = As fichas são de brincadeira: não dá para comprar, doar nem trocar por dinheiro.
home-find = Tire um 6, um 5 e um 4, nessa ordem.
home-score = Os outros dois dados são seus pontos: { $score }.
home-win = Você tem três lances. Vence quem somar mais.
home-race = Você tem quatro dados. Vence quem precisar de menos lances.
home-alone = Jogue com amigos, ou a sós contra o computador.
home-chips = Você tem **{ $chips ->
    [1] { $chips } ficha
   *[other] { $chips } fichas
}**
home-daily-open = ☀️ Você ainda não jogou o lance do dia.
home-daily-played = ✅ Você já jogou o lance do dia.
welcome = Valeu por me trazer a bordo! Quem topa jogar dados?

## Odds and hints

odds-title = 🎯 As chances
odds-now = **Nesta rodada, agora**
odds-making = **Fazer 6-5-4**
odds-within = { $chance } em { $rolls ->
    [1] 1 lance
   *[other] { $rolls }
}
odds-average = **Melhor pontuação média:** { $score }
odds-seats = **Com { $players } pessoas jogando sem erro,** quem rola primeiro vence { $opener } das vezes, e o martelo, { $hammer }.
odds-seats-drinks = **Com { $players } pessoas jogando sem erro,** quem rola primeiro paga a bebida { $opener } das vezes, e o martelo, { $hammer }.
odds-seats-chips = **Com { $players } pessoas jogando sem erro,** a média de fichas por rodada é { $opener } para quem rola primeiro e { $hammer } para o martelo.
odds-chart-beat = Bater cada marca com todos os lances, %
odds-chart-beat-race = Bater uma marca de tantos lances, %
odds-chart-seats = Vencer, do 1º ao último a rolar, %
odds-chart-seats-drinks = Pagar a bebida, do 1º ao último a rolar, %
odds-chart-bar = { $label }: { $chance }
odds-chart-alt = Gráfico de barras. { $title }: { $bars }.
hint-best = 💡 Melhor jogada: **{ $action }**
hint-choice = { $action }: { $figure }
hint-exact = Se quem vem depois de você jogar sem erro, inclusive nos desempates.
hint-estimate = ~ indica uma boa estimativa: este jogo é grande demais para o cálculo exato.
hint-no-credit = Sua próxima jogada não conta para sua habilidade.

## Leaderboards

board-title = 🏆 Ranking · { $period }
period-all = Desde sempre
period-season = Temporada { $season }
period-month = Este mês
period-week = Esta semana
period-last-week = Semana passada
period-months-turn = O mês vira à meia-noite, no fuso `{ $zone }`.
period-weeks-turn = A semana começa na segunda, no fuso `{ $zone }`.
board-both = Vitórias e apostas
board-wins = Vitórias
board-stakes = Apostas
board-rate = Aproveitamento
board-midnights = Meias-noites
board-drinks = Bebidas pagas
board-luck = Sorte
board-daily = Dias ganhos
board-daily-about = O maior total no lance do dia.
board-stakes-about = Fichas ganhas menos fichas perdidas.
board-rate-about = A partir de { $rounds } rodadas jogadas.
board-luck-about = Vitórias em comparação com o esperado.
board-figure-wins = { $count ->
    [1] 1 vitória
   *[other] { $count } vitórias
}
board-figure-rate = { $rate } de { $rounds }
board-figure-midnights = { $count ->
    [1] 1 meia-noite
   *[other] { $count } meias-noites
}
board-figure-drinks = { $count ->
    [1] 1 rodada
   *[other] { $count } rodadas
}
board-figure-days = { $count ->
    [1] 1 dia
   *[other] { $count } dias
}
board-you = { $who } ← você
board-page = Página { $page }
board-no-more = Não há mais nomes.
board-empty = Ninguém ainda.
board-not-on = Você ainda não aparece aqui.
board-how-wins = Jogue uma rodada com alguém: `/sccrew start`.
board-how-stakes = Jogue com alguém valendo fichas.
board-how-rate = Jogue { $rounds } rodadas com a turma.
board-how-midnights = Tire 12 em uma rodada com a turma.
board-how-drinks = Fique em último em uma rodada valendo bebida.
board-how-luck = Jogue com a turma por um pote simples, ou sem aposta.
board-how-daily = Ganhe um lance do dia com `/sccrew daily`.
board-streak = { $days ->
    [1] 🔥 Sua sequência começou, então não pare.
   *[other] 🔥 Você já jogou { $days } dias seguidos, então não pare.
}
season-over = 🔔 { $by } encerrou a temporada { $season }. A temporada { $next } começa agora!
season-champion = { $count ->
    [1] 👑 O título é de { $players }!
   *[other] 👑 { $players } dividem o título!
}
season-standings = Classificação final da temporada { $season }

## Champions

champions-title = 👑 Galeria de títulos
champions-seasons = Temporadas
champions-weeks = Semanas, a partir de segunda
champions-tournaments = Torneios
champions-tournament = Nº { $number }
champions-field = entre { $count } participantes
champions-none = Nenhum título ainda. O primeiro pode ser seu!
champions-how = Quem tem mais vitórias leva a semana, e a temporada.

## Stats

stats-new = **{ $who }** ainda não jogou aqui. { $chips ->
    [1] Há 1 ficha
   *[other] Há { $chips } fichas
} à espera: `/sccrew start`.
stats-unreadable = Não consigo ler esse histórico agora. Peça a quem cuida de mim que rode `sccrew audit`.
stats-chips = **{ $chips ->
    [1] 1 ficha
   *[other] { $chips } fichas
}**
stats-at-stake = { $chips } em jogo
stats-net = balanço { $net }
stats-no-rounds = Nenhuma rodada com a turma ainda. Treino não conta.
stats-wins = 🏆 { $wins ->
    [1] 1 vitória
   *[other] { $wins } vitórias
} em { $rounds ->
    [1] 1 rodada
   *[other] { $rounds } rodadas
} ({ $share })
stats-titles = 👑 Títulos: { $titles }
stats-seasons = { $count ->
    [1] 1 temporada
   *[other] { $count } temporadas
}
stats-weeks = { $count ->
    [1] 1 semana
   *[other] { $count } semanas
}
stats-tournaments = { $count ->
    [1] 1 torneio
   *[other] { $count } torneios
}
stats-daily = ☀️ { $won ->
    [1] 1 dia ganho
   *[other] { $won } dias ganhos
} · recorde de dias seguidos: { $best }
stats-streak = 🔥 Sequência { $streak }, recorde { $best }
stats-biggest-pot = maior pote { $pot }
stats-crewed = ⚓ 6-5-4 em { $share } das vezes
stats-cargo = carga média { $cargo }
stats-midnights = 🌙 { $count ->
    [1] 1 meia-noite
   *[other] { $count } meias-noites
}
stats-drinks = 🍺 { $count ->
    [1] 1 rodada paga
   *[other] { $count } rodadas pagas
}
stats-luck = **Sorte:** { $wins } em vitórias, comparado ao esperado
stats-skill = **Habilidade:** melhor jogada em { $best } de { $choices } ({ $share })
stats-no-choices = **Habilidade:** ainda sem escolhas para avaliar
stats-dice = **Dados:** { $thrown } rolados, então o esperado é { $each } de cada face
stats-too-few = Ainda são poucos dados para dizer algo.
stats-ordinary = Nada fora do normal para dados honestos.
stats-uneven = Meio desigual, como acontece com dados honestos para cerca de 1 em cada 20 pessoas.
stats-very-uneven = Dados honestos saem tão desiguais para cerca de 1 em cada 1.000 pessoas. `/sccrew verify` confere qualquer rodada.
stats-covers-all = Habilidade e dados incluem todas as rodadas com a turma; a habilidade ignora jogadas com dica ou tempo esgotado.
stats-covers-some = Habilidade e dados incluem { $judged } de { $rounds ->
    [1] 1 rodada
   *[other] { $rounds } rodadas
}, pois as antigas só contavam com regras simples; a habilidade ignora jogadas com dica ou tempo esgotado.
stats-covers-luck = { $rounds ->
    [0] A sorte só conta rodadas avulsas, com pote simples ou sem aposta.
    [1] A sorte inclui a única rodada com pote simples ou sem aposta.
   *[other] A sorte inclui as { $rounds } rodadas com pote simples ou sem aposta.
}
stats-chart-title = Fichas ao longo do tempo
stats-chart-across = rodadas com aposta
stats-chart-summary = Fichas em { $rounds ->
    [1] 1 rodada
   *[other] { $rounds } rodadas
} com aposta: de { $first } para { $last }.
stats-chart-alt = Gráfico de linha das fichas em { $rounds ->
    [1] 1 rodada
   *[other] { $rounds } rodadas
} com aposta, de { $first } para { $last }.

## The review of a round. $amount is such as "4.1%" or "3.2 chips".

review-title = 🔎 Análise da rodada { $round }
review-swing = **A grande virada:** lance { $throw }, de { $who }
review-swing-moved = { $who } foi de { $before } para { $after }.
review-you = **Você** começou com { $start }.
review-luck = { $side ->
    [with] 🍀 A sorte ajudou: rendeu { $amount }.
   *[against] 🌧️ A sorte não ajudou: custou { $amount }.
}
review-play-cost = 🧠 Suas escolhas custaram { $amount }.
review-play-perfect = 🧠 Suas escolhas não custaram nada.
review-play-none = 🧠 Você não teve o que escolher.
review-no-choices = Os dados decidiram tudo.
review-choices-title = 🔎 Escolhas da rodada { $round }
review-choice = { $verdict ->
    [best] ✅
   *[mistake] ❌
} **{ $who }** com { $score }, restando { $rolls ->
    [1] 1 lance
   *[other] { $rolls } lances
}: { $action }
review-best = Melhor: { $action }
review-costs = { $action } custa { $amount }
review-hinted = depois de uma dica
review-others = cinza: mais { $count }
review-chart-win = Chance de vencer, %
review-chart-drinks = Chance de pagar a bebida, %
review-chart-chips = Fichas esperadas
review-chart-estimated = { $title } (estimativa)
review-chart-across = lances
review-chart-alt = Gráfico com uma linha por participante ao longo de { $throws ->
    [1] 1 lance
   *[other] { $throws } lances
}: { $title }.

## A round's record

verify-fair = ✅ **Os dados da rodada { $round } conferem.**
verify-mismatch = ⚠️ **Os dados da rodada { $round } não batem com o selo.** Por favor, mostre o registro dela a quem cuida de mim.
verify-explained = Antes de cada rodada eu mostro um selo, que é a impressão digital do segredo de onde saem os dados. Se algum lance fosse alterado depois, o selo não bateria mais.
verify-seal = O selo dela era { $digits }
verify-how = Não precisa confiar só na minha palavra. Este arquivo traz todos os lances, e `sccrew verify { $file }` confere um por um no seu computador.
verify-alt = O registro da rodada { $round }: segredo, lances, jogadas e pagamentos
verify-no-file = Não consegui anexar o registro aqui. O segredo da rodada (a semente) é `{ $seed }`, e o SHA-256 dele é `{ $commitment }`.

## Running a server

settings-title = ⚙️ Ajustes
settings-saved = ⚙️ Ajustes salvos
settings-rules = **Mesas novas começam com**
settings-max-stake = **Aposta máxima:** { $value }
settings-chips = **Fichas:** { $value ->
    [true] ativadas
   *[false] desativadas
}
settings-max-timer = **Tempo máximo:** { $value } segundos
settings-drinks = **Bebida:** { $value ->
    [true] ativada
   *[false] desativada
}
settings-hints = **Chances ao vivo e dicas:** { $value ->
    [true] ativadas
   *[false] desativadas
}
settings-suspense = **Suspense:** { $value ->
    [true] ativado
   *[false] desativado
}
settings-any-channel = **Canais:** todos
settings-no-channel = ⚠️ **Canais:** nenhum, porque todos os da lista foram apagados. Escolha outro ou permita todos os canais.
settings-channels = **Canais:** { $channels }
settings-timezone = **Fuso horário:** `{ $zone }`, onde são { $time }. O dia de hoje acaba { $when }.
settings-zone = **Fuso horário:** `{ $zone }`
settings-language = **Idioma:** { $language }
settings-language-auto = o do servidor
settings-season = **Temporada:** { $season }
settings-when = Os padrões valem para mesas novas, e os limites, a partir da próxima rodada. Rodada em andamento nunca muda.
settings-also = Isso também define: { $rules }
settings-ask-time = Que horas são agora onde a maioria de vocês mora?
settings-ask-zone = Em todos estes lugares são { $time }. Escolha o mais próximo, para eu seguir o seu horário de verão.
chosen-stakes = { $value ->
    [pot] Quem vence leva um pote de fichas
    [points] Quem perde paga por ponto de diferença
    [drinks] Quem fica em último paga a bebida
   *[none] Ninguém aposta nada
}
chosen-amount = Fichas por pessoa ou por ponto: { $value }
chosen-ties = { $value ->
    [rolloff] Quem empata rola de novo
   *[carry] Empate acumula o pote
}
chosen-cargo = { $value ->
    [both] Dá para rolar de novo os dois dados da carga
    [either] Dá para rolar de novo um dado da carga ou os dois
   *[none] Vale a primeira carga
}
chosen-one-shake = { $value ->
    [true] Se a marca sai de primeira, só há um lance para batê-la
   *[false] Todo mundo tem todos os lances
}
chosen-starter = { $value ->
    [rotate] A cada rodada, outra pessoa rola primeiro
   *[winner] Quem vence rola primeiro na próxima rodada
}
chosen-names = { $value ->
    [crew] O 4 é a tripulação
   *[mate] O 4 é o imediato
}
chosen-mode = { $value ->
    [classic] O jogo clássico, com cinco dados
    [cups] Debaixo do copo: dados secretos e blefes
    [buy] Compre um lance: pague pelo quarto
   *[race] A corrida, com quatro dados
}
chosen-rounds = { $value ->
    [1] Um turno por pessoa decide o jogo
   *[other] Uma partida soma { $value } turnos por pessoa
}
chosen-bots = { $value ->
    [0] Nenhum computador joga
   *[other] Computadores na mesa: { $value }
}
chosen-timer = { $value } segundos por jogada
check-trying = Estou testando tudo de que preciso aqui…
check-post = Isto é só um teste, e já vou apagar.
check-passed = Aqui tudo funciona
check-failed = Há algo para corrigir
check-dice = Um cartão com imagens de dados
check-edit = Editar um cartão
check-follow-up = Uma segunda resposta a um toque
check-chart = Enviar um gráfico
check-post-here = Postar aqui e apagar a mensagem
check-announcements = Postar em { $channel }
check-role = Poder dar { $role }
check-ping = Chamar { $role }
check-tables = Um canal para as mesas
check-no-pictures = Não consegui preparar minhas imagens. Peça a quem cuida de mim para me reiniciar e ler o log.
check-lacks = Por favor, me dê { $permissions } nesse canal.
check-refused = Falhou com { $words }
granted = A pedido de { $by }, a casa dá { $chips ->
    [1] 1 ficha
   *[other] { $chips } fichas
} a { $who }, que agora tem { $balance }.
taken = A pedido de { $by }, a casa tira { $chips ->
    [1] 1 ficha
   *[other] { $chips } fichas
} de { $who }, que agora tem { $balance }.
banned = 🚫 { $by } baniu { $who } do jogo e dos rankings.
unbanned = { $by } retirou o banimento de { $who }. Que bom ter você de volta!
bans-none = Não tenho ninguém na lista de banimentos.
bans-listed = 🚫 **Banimentos:** { $players }
bans-how = `/sccrew-admin unban` também serve para quem eu não tenho o nome.
ask-new-season = Fechar a temporada { $season }? Vou postar a classificação final e zerar o ranking da temporada. As fichas e os números gerais continuam.
ask-reset = Voltar aos ajustes de fábrica? Estas escolhas serão perdidas:
ask-reset-stays = Os anúncios, os banimentos, as fichas e os rankings não mudam.
ask-reset-spared = As outras opções que você acabou de dar estão salvas e também ficam.
ask-forget = Apagar seu nome e seu ID do que eu guardo aqui? Suas estatísticas e posições nos rankings também somem, para sempre. As rodadas que você jogou ficam, sem seu nome.
ask-forget-kept = Só guardo uma versão embaralhada do seu ID, para que um banimento, uma expulsão, uma espera ou o lance do dia continuem valendo. Se voltar em até 30 dias, você recomeça com as fichas que tinha, até 1.000.
forgotten = Pronto: esqueci você por aqui. Bons ventos!
data-here = 📄 Este arquivo tem o que eu guardo sobre você aqui. Só você pode ver.
data-rounds = `/sccrew verify` mostra os dados e as jogadas de qualquer rodada da lista.
data-cut = Cada lista vai só até os últimos { $most } itens. Peça o resto a quem cuida de mim.
data-no-file = Não consegui anexar o arquivo aqui. Tente em outro canal ou peça a quem cuida de mim.
privacy-policy = Política de privacidade
deferred = Pronto.
automod-initials = O AutoMod bloqueou um nome aqui, então estou usando iniciais.
automod-blocked = O AutoMod deste servidor não me deixa mostrar isso aqui. Peça à moderação para conferir as regras dele, ou jogue em outro canal.

## Announcements

announce-test = 📣 É aqui que vou postar o lance do dia, a classificação de cada semana e o fim da temporada.
announce-shake = ☀️ O lance do dia { $date }
announce-shake-won = { $count ->
    [1] { $players } ganha o dia com { $score }
   *[other] { $players } dividem o dia com { $score }
}
announce-shake-nobody = Ninguém fez 6-5-4
announce-shake-field = { $count ->
    [1] 1 participante
   *[other] { $count } participantes
}
announce-shake-prize = { $count ->
    [1] prêmio de { $prize } fichas
   *[other] { $prize } fichas para cada
}
announce-week = Classificação da semana de { $date }
announce-daily-week = ☀️ A soma dos lances do dia
announce-season = 🔔 A temporada { $season } acabou, e a temporada { $next } já começou!
announcements-title = 📣 Anúncios
announcements-saved = 📣 Anúncios salvos
announcements-channel = Eu posto em { $channel } às 8 da manhã: o lance do dia anterior e, na segunda, a classificação da semana.
announcements-no-channel = Não posto nada por conta própria. Escolha abaixo um canal para os resultados do dia e da semana.
announcements-champion = Quando a semana acaba, { $role } vai para quem mais venceu.
champion-role-name = Campeão dos dados
announcements-overwrites = Eu confiro que ele não dá permissões, mas não consigo conferir os canais que não vejo.
announcements-needs-permission = Para passá-lo adiante, preciso de Gerenciar cargos e de um cargo meu acima dele.
announcements-no-champion = Quem vence a semana não recebe nenhum cargo.
announcements-ping = Eu chamo { $role } quando um torneio abre.
announcements-mentionable = O aviso só chega se qualquer pessoa puder mencionar esse cargo.
announcements-no-ping = Nenhum cargo é avisado quando um torneio abre.
announcements-trouble = ⚠️ Meus anúncios precisam da ajuda de quem gerencia o servidor. `/sccrew-admin announcements` diz o que fazer.
post-failed = ⚠️ Em { $at }, não consegui postar { $kind ->
    [shake] o resultado do lance do dia
    [week] a classificação da semana
    [season] o encerramento da temporada
   *[warning] um aviso sobre o cargo do título
}.
post-channel-deleted = ⚠️ O canal onde eu posto foi excluído em { $at }.
post-pick-channel = Esse canal não existe mais, então escolha outro abaixo.
post-allow = Me dê Ver canal e Enviar mensagens em { $channel }, ou escolha outro canal abaixo.
post-unexplained = O Discord recusou a mensagem em { $channel }. Tente outro canal ou peça a quem cuida de mim que olhe meu log.
post-again = Depois eu posto a última notícia, se ainda for recente.
role-kept = ⚠️ Em { $at }, não consegui tirar { $role } de alguém que já não tem o título.
role-kept-allow = Me dê Gerenciar cargos e ponha meu cargo acima desse, ou tire o cargo da pessoa por conta própria.
role-kept-again = Vou tentar de novo a cada hora.
role-not-moved = ⚠️ Não consegui passar adiante o cargo do título.
role-everyone = Não pode ser o cargo de todo mundo. Crie um só para isso e escolha esse.
role-deleted = Esse cargo não existe mais. Escolha outro com `/sccrew-admin announcements`.
role-managed = O cargo { $role } é gerenciado pelo Discord ou por um app, então ninguém pode atribuí-lo. Escolha outro.
role-grants-more = { $role } dá permissões que nem todo mundo tem, e isso não se ganha nos dados. Retire as permissões ou escolha outro cargo.
role-has-rights = { $role } tem permissões próprias em { $channel }, e isso não se ganha nos dados. Retire as permissões lá ou me deixe criar um cargo novo.
role-not-below = { $role } precisa ficar abaixo do cargo mais alto de quem o configura. Mova-o para baixo ou peça a alguém de cargo mais alto.
role-setter-gone = Quem escolheu { $role } não pode mais responder por esse cargo. Alguém com Gerenciar cargos pode configurá-lo de novo com `/sccrew-admin announcements`.
role-bot-refused = O Discord não deixa. Me dê Gerenciar cargos, ponha meu cargo acima de { $role } e configure de novo com `/sccrew-admin announcements`.
role-needs-two-factor = Este servidor exige autenticação de dois fatores para moderar. Peça a quem cuida de mim que a ative na conta do Discord e configure o cargo de novo com `/sccrew-admin announcements`.
role-no-access = O Discord diz que não tenho acesso aos cargos deste servidor. Me convide outra vez e configure o cargo de novo com `/sccrew-admin announcements`.
role-not-mentionable = Meu aviso para { $role } não chegaria. Nas configurações desse cargo, permita que qualquer pessoa o mencione.
role-unexplained = O Discord recusou, e não é nada nas suas configurações. Quem cuida de mim encontra a resposta dele no meu log.

## Refusals

refuse-no-table = Ainda não tem mesa aqui. Abra uma com `/sccrew start`.
refuse-not-seated = Você não tem lugar nesta mesa. Pegue um com `/sccrew join`.
refuse-already-seated = Você já tem lugar. `/sccrew status` mostra a mesa.
refuse-stakes-rose = A aposta subiu. { $stakes } Toque em **Entrar** se você topa.
refuse-awaiting-agreement = A aposta subiu, então estou esperando a resposta de { $players }. Sem resposta, você pode começar { $when }.
refuse-table-full = A mesa lotou: são só { $seats } lugares.
refuse-must-wait = Seu tempo acabou duas vezes seguidas aqui, então respire um pouco. Você pode voltar à mesa { $when }.
refuse-too-dear = Essa aposta exige { $needs ->
    [1] 1 ficha
   *[other] { $needs } fichas
}, e você tem { $has }. Jogue valendo menos, ou sem aposta.
refuse-seat-too-dear = Um lugar aqui exige { $needs ->
    [1] 1 ficha
   *[other] { $needs } fichas
}, e você tem { $has }. Você pode pedir a { $who }, chefe da mesa, que baixe a aposta, ou tentar ganhar fichas no lance do dia.
refuse-top-up = Uma vez por dia, quem tem menos de { $floor } fichas volta a ter { $floor }.
refuse-turn-to-come = Não é sua vez: { $who } está jogando. Eu chamo quando for.
refuse-turn-taken = Sua vez já passou, e agora { $who } está jogando.
refuse-next-round = Você entra na próxima rodada. Agora { $who } está jogando.
refuse-only-practice = { $who } está só treinando. Toque em **Iniciar** para jogar uma nova rodada agora.
refuse-away = Estou terminando esta rodada por você, e depois seu lugar fica vago. Para continuar, use `/sccrew join`.
refuse-away-staying = Estou terminando esta rodada por você. Na próxima, você volta.
refuse-no-round = A rodada ainda não começou. { $who } rola primeiro, ou você pode tocar em **Iniciar**.
refuse-no-round-yet = A rodada ainda não começou. `/roll` dá início a ela.
refuse-round-under-way = Tem rodada em andamento, e { $who } está jogando. Tente de novo quando acabar.
refuse-race-choice = Na corrida não há o que manter nem escolher: é só `/roll`.
refuse-no-cargo = Ainda não há o que manter: sua { $names ->
    [mate] tripulação
   *[crew] carga
} vem depois do 6-5-4. Use só `/roll`.
refuse-both-or-nothing = Rolar apenas o dado menor exige uma mesa com `cargo:either`. Use só `/roll`.
refuse-misfit = Essa jogada não cabe agora. `/sccrew status` mostra como está o jogo.
refuse-has-choice = Você tem 6-5-4, então a escolha é sua: `/keep` ou `/roll`.
refuse-closed-button = Esse botão é de uma mesa que já fechou. Que tal abrir outra?
refuse-old-button = Esse botão é antigo: o jogo já andou.
refuse-old-button-your-move = Esse botão é antigo. Veja como está sua vez:
refuse-only-host-rules = Só { $who }, chefe da mesa, pode mudar as regras.
refuse-only-host-closes = Só { $who }, que é chefe, ou a moderação pode fechar a mesa. `/sccrew leave` libera seu lugar.
refuse-only-moderator = Só a moderação (Gerenciar mensagens) pode fechar a mesa no meio da rodada. Tente de novo quando acabar.
refuse-only-host-runs = Só { $who }, chefe da mesa, ou a moderação (Gerenciar mensagens) pode fazer isso.
refuse-banned = Baniram você do jogo neste servidor. Alguém com Gerenciar servidor pode desfazer isso.
refuse-banned-already = Já baniram { $who }. `/sccrew-admin unban` desfaz isso.
refuse-not-banned = Não há banimento de { $who } para retirar.
refuse-duel-self = Você ganharia e perderia ao mesmo tempo. Desafie outra pessoa ou treine com `/sccrew start`.
refuse-duel-banned = Baniram { $who } do jogo por aqui. Desafie outra pessoa.
refuse-table-in-use = Já tem mesa aqui, e um duelo precisa de uma só para ele.
refuse-thread-too-soon = Você pediu um tópico agora há pouco. Dá para pedir outro { $when }.
refuse-threads-limited = O Discord quer que eu espere antes de criar outro tópico. Toque no botão de novo { $when }, ou jogue em outro canal.
refuse-thread = O Discord não me deixou criar o tópico. Você pode criar um, ou jogar em outro canal.
refuse-rival-gone = Não encontro mais essa pessoa neste servidor. Desafie outra.
refuse-too-many-challenges = Seus últimos desafios não foram aceitos, então dê um tempo. Você pode mandar este { $when }.
refuse-others-duel = Esta mesa é um duelo entre outras duas pessoas.
refuse-not-yours-to-decline = Só quem recebeu o desafio pode recusar. Quem desafiou pode cancelar com `/sccrew leave`.
refuse-duel-not-accepted = Falta { $who } aceitar o duelo. Para cancelar, saia da mesa com `/sccrew leave`.
refuse-duel-rules-fixed = As regras de um duelo são combinadas no desafio. Para jogar valendo outra coisa, mande um novo quando este acabar.
refuse-kicked = Expulsaram você desta mesa, então não dá para jogar nela.
refuse-locked = Esta mesa está trancada. Você pode pedir a quem é chefe da mesa para destrancar.
refuse-locked-already = A mesa já está trancada. `/sccrew unlock` destranca.
refuse-not-locked = A mesa não está trancada. Com `/sccrew lock`, ninguém mais entra.
refuse-lock-needs-two = Só dá para trancar com duas pessoas na mesa. Espere alguém chegar.
refuse-nobody-to-kick = Essa pessoa não tem lugar aqui. `/sccrew status` mostra quem tem.
refuse-kick-in-practice = O treino dá lugar a quem chegar, então só a moderação pode expulsar durante ele.
refuse-kick-self = Para liberar seu próprio lugar, use `/sccrew leave`.
refuse-shake-closed = O lance daquele dia já fechou, e o de hoje está aberto.
refuse-turn-taken-today = Você já jogou seus turnos de hoje. O próximo lance do dia abre { $when }.
refuse-nothing-to-share = Termine seus turnos primeiro, e aí dá para compartilhar.
refuse-already-shared = Você já compartilhou os dados de hoje. Para se gabar, uma vez basta!
refuse-stage-closed = Essa fase acabou, e se sua vez ficou pela metade, eu terminei por você. O cartão da fase mostra como foi.
refuse-only-in-discord = Isso depende do relógio, então precisa do bot no Discord. Aqui, `start` abre uma mesa.
refuse-not-moderator = Isso é com a moderação (Gerenciar mensagens). Peça a alguém de lá ou abra uma mesa com `/sccrew start`.
refuse-tournament-in-channel = Este canal já tem um torneio. Veja com `/sccrew status` ou marque o seu em outro canal.
refuse-tournament-over = Esse torneio acabou. `/sccrew champions` mostra quem já venceu.
refuse-sign-up-closed = Esse torneio já começou, e as inscrições fecharam. Fica para o próximo!
refuse-already-entered = Você já está dentro. Volte aqui na hora de começar.
refuse-tournament-full = Este torneio lotou, com { $most } participantes. Tente de novo se alguém sair.
refuse-not-entered = Você não está neste torneio, então não tem de onde sair.
refuse-not-in-stage = Esta fase é para quem segue no torneio. Em `/sccrew daily`, todo mundo tem vez.
refuse-buy-in = A taxa de inscrição é { $needs }, e você tem { $has }. Dá para ganhar fichas em uma mesa ou no lance do dia.
refuse-stage-by-buttons = As fases de um torneio são jogadas pelos botões. Aqui está a sua:
refuse-final = Esta mesa é a final de um torneio, então lugares e regras não mudam.
refuse-away-final = Estou terminando esta final por você.
refuse-in-tournament = O torneio em { $channel } ainda precisa contar para você. Peça de novo quando ele acabar.
refuse-tournament-needs-bot = Não faço parte deste servidor, então só posso postar aqui por alguns minutos depois de um toque. Tire `weekly` e comece em até 10 minutos, ou peça à administração que me convide.
refuse-two-starts = Informe `at` ou `starts_in`, mas não os dois.
refuse-time-twofold = Isso pode ser antes ou depois do meio-dia. Digite { $morning } ou { $evening }.
refuse-time-skipped = Nessa noite os relógios são adiantados em { $zone }, então o horário { $time } não existe. Escolha outro.
refuse-time-repeated = Nessa noite os relógios são atrasados em { $zone }, então o horário { $time } acontece duas vezes. Escolha outro.
refuse-time-passed = Esse horário já passou em { $zone }. Escolha um mais tarde.
refuse-time-too-far = Só dá para marcar um torneio com até uma semana de antecedência. Escolha um dia mais próximo.
refuse-not-role-manager = Escolher o cargo de quem vence a semana exige também a permissão Gerenciar cargos. Peça a alguém que a tenha.
refuse-cannot-make-role = O Discord não me deixou criar um cargo. Me dê a permissão Gerenciar cargos e tente de novo.
refuse-cannot-post = Não consigo postar em { $channel }, então nada mudou. Me dê Ver canal e Enviar mensagens lá, e tente de novo.
refuse-bot-not-here = Só meus comandos foram adicionados a este servidor, então não posso postar nem passar cargos aqui. Peça o link de convite a quem cuida de mim.
refuse-discord-failed = O Discord não me respondeu, então nada mudou. Tente de novo daqui a pouco.
refuse-needs-player = Para isso, indique alguém em `player`.
refuse-wrong-channel = Neste canal não se joga. Tente em { $channels }.
refuse-no-channel = O canal em que se jogava aqui foi apagado. Quem gerencia o servidor precisa escolher outro com `/sccrew-admin settings`.
refuse-bad-value = `{ $option }` precisa ser { $values }.
refuse-over-max-stake = A aposta máxima aqui é { $most }. Escolha um `amount` até esse valor.
refuse-over-max-timer = Este servidor permite no máximo { $most } segundos por jogada. Escolha um `timer` até esse valor.
refuse-chips-off = As fichas estão desativadas neste servidor. Tire `stakes` e `amount` e escolha um jogo sem apostas.
refuse-stakes-off = Este servidor não joga com essa aposta. Escolha outra ou tire `stakes`.
refuse-board-off = Este servidor não tem esse ranking. `/leaderboard` mostra os que tem.
refuse-hints-off = As dicas estão desativadas neste servidor. `/sccrew odds` ainda mostra as chances gerais.
refuse-no-advice = Este jogo não tem dicas, chances nem análise. Confie no seu sangue-frio!
refuse-not-manager = Isso exige a permissão Gerenciar servidor. Peça a alguém da administração.
refuse-settings-unreadable = Não consigo ler as configurações salvas deste servidor, então estou usando as de fábrica. Peça a quem cuida de mim que as restaure, ou recomece com `reset:true`.
refuse-unknown-zone = Não sei bem qual é esse fuso horário. Você quis dizer { $names }?
refuse-unknown-place = Não conheço esse lugar. Digite em inglês uma cidade grande com o mesmo horário, ou uma diferença como `UTC+2`.
refuse-too-many-channels = Na minha lista cabem no máximo { $most } canais. Tire um da lista ou permita todos os canais.
refuse-last-channel = Esse é o único canal da lista. Adicione outro antes ou permita todos os canais.
refuse-channel-not-listed = Esse canal não está na lista, então não há o que tirar.
refuse-grant-incomplete = Indique alguém em `player` e um `amount` diferente de 0. Um valor negativo tira fichas.
refuse-grant-range = { $who } tem { $balance ->
    [1] 1 ficha
   *[other] { $balance } fichas
}, e o saldo precisa ficar entre 0 e { $most }. Tente um valor menor.
refuse-season-ended = Essa temporada já acabou. `/sccrew-admin new-season` fecha a atual.
refuse-no-rounds = Nenhuma rodada terminou neste canal ainda. Jogue uma ou informe um número em `round`.
refuse-no-such-round = Não existe rodada { $round } aqui. Toque em **Mais** em um resultado para ver o número dele nos registros.
refuse-still-sealed = A rodada { $round } ainda está em jogo, então os dados continuam selados. Peça de novo quando acabar.
refuse-void-round = A rodada { $round } foi anulada, então ninguém ganhou nem perdeu. `/sccrew verify` ainda confere os dados dela.
refuse-not-a-table-round = A rodada { $round } é um lance do dia ou uma fase de torneio, que não têm análise. `/sccrew verify` confere os dados dela.
refuse-live-stake = Você está em uma rodada ou em um pote acumulado em { $channel }. Peça de novo quando isso se resolver.
refuse-not-a-person = Bots não jogam por fichas nem têm histórico. Escolha uma pessoa.
refuse-only-in-servers = Isso é só para servidores. Aqui, `/sccrew start` abre uma mesa e `/sccrew daily` é seu lance do dia.
refuse-forced-private = Este servidor deixa minhas respostas privadas, então não dá para ter mesa aqui. Peça à administração que libere Usar aplicativos externos ou me convide, ou jogue em um grupo privado.
refuse-may-not-post = Você não pode enviar mensagens neste canal, então não posso postar aqui por você. Tente em um canal onde você possa escrever.
refuse-may-not-make-thread = Você não pode criar tópicos neste canal, então não posso criar um por você. Você pode jogar em outro canal.
refuse-unknown-command = Esse eu não conheço. `/sccrew help` mostra como jogar.
refuse-unknown-option = Esse comando não aceita uma dessas opções. Tente sem ela ou veja `/sccrew help`.
refuse-unseen = Sua última jogada valeu, mas o Discord não a mostrou, então pulei esta. A mesa está assim:
refuse-still-answering = Sua última jogada só está chegando agora, então pulei esta. Veja no que deu e depois continue.
refuse-slow-down = Devagar com o barco! Tente de novo daqui a pouco. Nada mudou.
refuse-busy = Não estou dando conta agora, então nada mudou. Tente de novo daqui a pouco.
refuse-restarting = Estou reiniciando, então nada mudou. Sua mesa está a salvo: tente de novo daqui a pouco.
refuse-storage-failed = Não consegui acessar meus registros, então nada mudou. Tente de novo e, se continuar assim, avise quem cuida de mim.
refuse-storage-broken = Meus registros estão danificados ou sumiram, então nada mudou. Avise quem cuida de mim: o jogo continua assim que eles forem restaurados.
clash-amount = `amount` é um número de fichas, e essa aposta não usa fichas. Tire a opção, ou jogue com `pot` ou `points`.
clash-carry-without-pot = Só um pote pode acumular. Tire `ties:carry` ou use `stakes:pot`.
clash-carry-in-match = Partida empatada sempre vai para o desempate. Tire `ties:carry` ou `rounds`.
clash-race-cargo = A corrida não tem carga. Tire `cargo` ou `mode:race`.
clash-race-one-shake = Na corrida, a marca já limita seus lances. Tire `one_shake` ou `mode:race`.
clash-race-points = A corrida não tem pontos para pagar. Escolha outra aposta em `stakes` ou tire `mode:race`.
clash-race-match = A corrida não tem pontos para somar em uma partida. Tire `rounds` ou `mode:race`.
clash-betting = Esse jogo vale um pote, com uma vez normal por pessoa e desempates. Tire `{ $option }` ou escolha outro `mode`.
accepts-number = um número inteiro de { $least } a { $most }
accepts-player = uma pessoa
accepts-zone = um fuso horário, como America/Sao_Paulo
accepts-time = um horário, como 20h30, 20:30, amanhã 20:00 ou sexta 20:00
accepts-role = um cargo
accepts-language = `auto` ou um código de idioma do Discord, como `de` ou `pt-BR`
accepts-channel = um canal

## Descriptions of commands and options: 100 characters at most

group-game = 6-5-4: Navio, Capitão e Tripulação, o jogo de dados de bar
group-admin = Administre o 6-5-4 (Navio, Capitão e Tripulação) neste servidor
command-start = Abra uma mesa neste canal, ou entre na que já está aberta
command-duel = Desafie alguém para uma mesa de dois lugares
command-daily = Jogue o lance do dia: três turnos por dia, sem esperar ninguém
command-tournament = Marque um torneio neste canal (moderação)
command-join = Entre na mesa deste canal
command-leave = Libere seu lugar
command-deal = Comece a rodada
command-lock = Tranque a mesa para quem chega
command-unlock = Destranque a mesa para quem chega
command-kick = Expulse alguém desta mesa, de vez
command-end = Feche a mesa
command-status = Qual é a marca e quem é o martelo?
command-help = Comece aqui: como jogar, e botões para tudo
command-odds = As chances exatas, pelas regras desta mesa
command-hint = Sua melhor jogada agora, só para você
command-stats = Fichas, histórico e dados
command-champions = Quem venceu temporadas, semanas e torneios passados
command-review = Como se ganhou e se perdeu uma rodada, só para você
command-verify = Receba o registro de uma rodada encerrada, para conferir os dados
command-forget-me = Apague suas informações neste servidor ou conversa
command-roll = Role os dados no 6-5-4 (Navio, Capitão e Tripulação)
command-keep = Mantenha sua carga: ela será sua pontuação
command-leaderboard = Vitórias, apostas e mais no 6-5-4 (Navio, Capitão e Tripulação)
command-settings = Veja ou mude as regras da casa e os limites padrão
command-announcements = Poste resultados diários e semanais, e dê um cargo a quem vence a semana
command-chips = Dê fichas a alguém, ou tire algumas
command-new-season = Poste a classificação final e zere o ranking da temporada
command-ban = Tire alguém do jogo e dos rankings neste servidor
command-unban = Retire um banimento e devolva a pessoa aos rankings
option-stakes = O que está valendo: um pote, fichas por ponto, uma rodada de bebida ou nada
option-amount = As fichas que cada pessoa põe, ou as fichas por ponto
option-ties = Se der empate em primeiro, rolar de novo ou deixar o pote para a próxima rodada
option-cargo = Quais dados da carga rolar de novo: os dois, à escolha (os dois ou só o menor) ou nenhum
option-one-shake = Se a marca sai de primeira, quem vem depois só tem um lance para batê-la
option-starter = Quem rola primeiro na próxima rodada: o lugar seguinte, ou quem venceu
option-names = Chamar o 4 de tripulação ou de imediato
option-mode = Qual jogo jogar
option-rounds = Jogue uma partida que soma este número de turnos por pessoa
option-bots = Quantos computadores jogam; rodadas com eles nunca têm aposta
option-timer = Segundos para cada jogada
option-dice = Rápido rola até haver escolha. Onde for permitido, dá para rolar só o dado menor
option-board = O critério do ranking; padrão: vitórias e apostas
option-period = Em qual período; padrão: desde sempre
option-round = O número da rodada; padrão: a última deste canal
option-player = De quem são as estatísticas; padrão: as suas
option-rival = Quem você desafia
option-starts-in = Minutos até começar, no máximo uma semana; padrão: 5
option-at = Quando começa, no fuso horário do servidor: 20h30, 20:30, amanhã 20:00, sexta 20:00
option-buy-in = Fichas para participar, ou 0 para ser grátis; padrão: o valor usual do servidor
option-stage-timer = Segundos que cada fase fica aberta; padrão: 90
option-weekly = Repetir toda semana neste horário (exige Gerenciar servidor)
option-news-channel = Onde postar o lance do dia, a classificação da semana e o fim da temporada
option-champion-role = Um cargo para quem mais vence na semana; não pode dar permissões próprias
option-ping-role = Um cargo para chamar quando um torneio abre
option-off = Parar as postagens e deixar de usar os dois cargos
option-member = De quem se trata
option-recipient = Quem ganha ou perde as fichas
option-grant = Quantas fichas dar; um número negativo tira fichas
option-max-stake = O maior valor que uma mesa pode apostar
option-max-timer = O máximo de segundos que uma mesa pode dar por jogada
option-drinks = Permitir mesas valendo bebida, e manter o ranking delas
option-chips = Permitir mesas valendo fichas
option-hints = Mostrar as chances ao vivo e dar dicas
option-suspense = Fazer uma pausa antes de um lance decisivo ou da vez de um computador
option-timezone = Onde dias, semanas e meses viram à meia-noite. Digite uma cidade, como Recife
option-language = O idioma das mensagens públicas. As privadas seguem o de cada pessoa
option-add-channel = Permitir mesas neste canal; havendo uma lista, só os canais dela têm mesas
option-remove-channel = Tirar um canal da lista
option-any-channel = Limpar a lista, para que todo canal possa ter mesas
option-reset = Voltar às configurações de fábrica
choice-dice = { $value ->
    [lower] Só o dado menor da carga
    [quick] Rápido
   *[both] Todos os que dá para rolar
}
choice-board = { $value ->
    [stakes] Apostas
    [rate] Aproveitamento
    [midnights] Meias-noites
    [drinks] Bebidas pagas
    [luck] Sorte
    [daily] Dias ganhos
   *[wins] Vitórias
}
choice-period = { $value ->
    [season] Esta temporada
    [month] Este mês
    [week] Esta semana
    [last-week] Semana passada
   *[all] Desde sempre
}

## The terminal

terminal-welcome =
    Digite roll (rolar), keep (manter), quick (rápido), hint (dica), help (ajuda), leaderboard (ranking) ou quit (sair). Enter rola, ou mantém a carga. [6] é um dado guardado.
    Os comandos valem para quem aparece no prompt; "Cy: join" fala por outra pessoa.
terminal-key-enter = Enter
terminal-key-space = Espaço
terminal-keys = ? ajuda · b rankings · s estatísticas · o chances · / comando · q sair
terminal-choose = Enter nunca faz essa escolha por você. Aperte uma das teclas acima.
