### Everything the bot says to players, in Russian. Model-written, and not yet reviewed by a native speaker.
###
### ship = корабль
### captain = капитан
### crew = экипаж
### mate = старпом
### cargo = груз
### the point = планка
### points = очки
### the hammer = молот
### midnight = полночь
### a minimum = минимум
### roll-off = переигровка
### pot = банк
### ante, stakes = ставка; to put in = ставить
### to set a die aside = отложить
### to keep (a cargo) = взять; the button says «Беру»
### to buy a roll = купить бросок
### pretend chips = условные фишки
### cup = стакан
### to stand, raise, call, fold = оставить, повысить, уравнять, пас
### bluff = блеф
### chips = фишки
### leg (of a match) = ход, «по три хода»
### round = раунд
### turn = ход
### the daily shake = бросок дня
### stage = этап
### buy-in = взнос
### total = сумма
### streak = серия
### to call a tournament = объявить (the button is «Создать», to fit the row)
### a manager = те, кто управляет сервером
### seal = печать; sealed = запечатаны
### secret (the seed) = секретный код
### record (of a round) = протокол
### the evening = вечер
### thread = ветка
### whoever runs me = тот, кто меня запускает
### host of a table = глава стола
### drinks = угощение

## Lists, numbers and names

language-name = Русский
number-group = {"\u00A0"}
number-decimal = ,
number-grouped-from = 1000
list-comma = { $earlier }, { $item }
list-and = { $earlier } и { $item }
list-and-before-i = { $earlier } и { $item }
list-or = { $earlier } или { $item }
list-more = { $earlier } и ещё { $count }
percent = { $number }{"\u00A0"}%
percent-under = <{ $number }{"\u00A0"}%
percent-over = >{ $number }{"\u00A0"}%
roughly = ~{ $figure }
roughly-signed = ~{"\u00A0"}{ $figure }
computer-name = { $number ->
    [1] 🤖 Боцман
    [2] 🤖 Кок
    [3] 🤖 Дозорный
    [4] 🤖 Казначей
   *[5] 🤖 Юнга
}
date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] мар.
    [4] апр.
    [5] мая
    [6] июн.
    [7] июл.
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
} { $year }{"\u202F"}г.
weekday = { $weekday ->
    [1] понедельник
    [2] вторник
    [3] среда
    [4] четверг
    [5] пятница
    [6] суббота
   *[7] воскресенье
}
typed-today = сегодня
typed-tomorrow = завтра
typed-next = следующий следующую следующее
typed-night = вечером вечера ночью ночи
typed-midnight = полночь
typed-weekday = { $weekday ->
    [1] понедельник пн
    [2] вторник вт
    [3] среда среду ср
    [4] четверг чт
    [5] пятница пятницу пт
    [6] суббота субботу сб
   *[7] воскресенье вс
}
typed-filler = в во часов
later = чуть позже
namesake = { $name } ({ $username })
forgotten-name = Кто-то
game-name = { $names ->
    [mate] 6-5-4: корабль, капитан, старпом и экипаж
   *[crew] 6-5-4: корабль, капитан и экипаж
}
race-name = { $names ->
    [mate] 6-5-4: корабль, капитан и старпом
   *[crew] 6-5-4: корабль, капитан и экипаж
}
race-score = { $rolls ->
    [0] без финиша
    [one] { $rolls } бросок
    [few] { $rolls } броска
   *[many] { $rolls } бросков
}

## Buttons and menus

button-start = Открыть стол
button-same-again = Сыграть ещё
button-for-fun = Играть без ставок
button-thread = Играть в ветке
button-join = Сесть
button-join-next = Занять место
button-accept = Принять вызов
button-decline = Отказаться
button-rematch = Реванш
button-leave = Уйти
button-deal = Старт
button-roll = Бросок
button-roll-again = Ещё
button-roll-short = Ещё
button-roll-both = Бросить обе
button-roll-lower = Бросить меньшую ({ $face })
button-quick = Авто
button-keep = Беру { $score }
button-keep-wins = Беру { $score }: победа
button-keep-safe = Беру { $score }: хватит
button-buy = Плачу { $price }
button-shake = Трясти
button-my-dice = Кости
button-stand = Чек
button-raise = Выше на { $bet }
button-match = Плачу { $bet }
button-fold = Пас
button-hint = Совет
button-hint-wide = Дай совет
button-more = Детали
button-change = Смена
button-apply = Применить
button-other-rules = Другие правила
button-lock = Запереть
button-unlock = Отпереть
button-seats = Места
button-help = Как играть
button-home = Главная
button-play = Играть
button-stats = Успехи
button-data = Мои данные
button-rules = Правила
button-odds = Шансы
button-end = Закрыть стол
button-settings = Настройки
button-back = Назад
button-retry = Повторить
button-check = Проверить канал
button-any-channel = Разрешить все каналы
button-announcements-off = Выключить всё
button-no-posts = Без объявлений
button-no-champion = Без роли чемпиона
button-no-ping = Без уведомлений
button-make-role = Создать роль чемпиона
button-status = Показать стол
button-leaderboard = Рейтинг
button-review = Разбор
button-record = Протокол
button-choices = Все решения ({ $count })
button-verify = Сверить кости
button-daily = Бросок дня
button-share = Поделиться
button-start-now = Старт
button-cancel = Отменить
button-champions = Чемпионы
button-confirm-cancel = Да, отменить
button-confirm-stop = Да, прекратить
button-confirm-start = Да, начать сейчас
button-previous = Назад
button-next = Дальше
button-forget = Забыть меня
button-confirm-leave = Да, уйти
button-confirm-season = Да, завершить сезон { $season }
button-confirm-reset = Да, сбросить
button-confirm-forget = Да, забыть меня
menu-presets = Выбери игру
menu-switch-rule = Измени другое правило
menu-kick = Кого выгнать
menu-duel = Вызвать кого-нибудь на дуэль
menu-change-rule = Изменить правило новых столов
menu-change-setting = Изменить что-то другое
menu-choose = Выбери вариант
menu-channels = Каналы
menu-language = Язык
menu-timezone = Часовой пояс
menu-announcements = Объявления и роли
menu-bans = Игроки в бане
menu-unban = Снять бан
menu-new-season = Завершить сезон
menu-add-channel = Разрешить столы в канале
menu-remove-channel = Убрать канал из списка
menu-time-west = Время в Америке
menu-time-east = Время в остальном мире
menu-news-channel = Выбери, где публиковать итоги
menu-champion-role = Выбрать для чемпионов готовую роль
menu-ping-role = Выбери роль для созыва на турниры
menu-board = Рейтинг
menu-period = Период

preset-classic = Классика
preset-classic-about = Проще всего освоить: лучший результат берёт банк.
preset-cups = Под стаканом
preset-cups-about = Без ожидания: все бросают разом и втайне, а блефовать можно даже с 0.
preset-buy = Купи бросок
preset-buy-about = Для второго шанса: когда броски кончились, можно купить ещё один.
preset-carry = Растущий банк
preset-carry-about = Для крупных банков: при ничьей у лидеров банк растёт.
preset-one-shake = Один бросок
preset-one-shake-about = Для остроты: задай планку с первого броска, и остальным дадут лишь один.
preset-points = На очки
preset-points-about = Чтобы важно было каждое очко: проигравшие платят по фишке за очко отставания.
preset-drinks = На угощение
preset-drinks-about = Как в баре: без фишек, а последнее место угощает всех.
preset-match = Матч
preset-match-about = Чтобы один 0 не потопил: у каждого по три хода, побеждает лучшая сумма.
preset-race = Гонка
preset-race-about = Чистая удача: четыре кости, собери 6-5-4 быстрее всех.
preset-friendly = Без ставок
preset-friendly-about = Чтобы сберечь фишки: классическая игра без ставок.

## House rules in brief

stakes-pot = Каждый ставит { $amount ->
    [one] { $amount } фишку
    [few] { $amount } фишки
   *[many] { $amount } фишек
}, а победитель забирает весь банк.
stakes-points = Каждый проигравший платит победителю { $amount ->
    [one] { $amount } фишку
    [few] { $amount } фишки
   *[many] { $amount } фишек
} за очко отставания, но всего не больше { $most }.
stakes-drinks = Без фишек: последнее место угощает.
stakes-computers = С компьютером играем без ставок.
stakes-none = Без ставок, только ради славы.
stakes-pretend = Фишки условные: каждый ставит { $amount }, а счёт ни у кого не меняется.
stakes-buy = После трёх бросков можно купить четвёртый за { $price }.
stakes-cups = Твои кости никто не видит, а ставку можно повысить на { $bet }.
stakes-held = Ставка — { $ante }, и ещё { $bet } я придержу на случай, если ты { $mode ->
    [buy] купишь бросок
   *[cups] повысишь или уравняешь
}. Непотраченное вернётся.
rule-carry = При ничьей банк переносится
rule-cargo-either = Переброс одной кости или обеих
rule-cargo-none = { $names ->
    [mate] Экипаж без переброса
   *[crew] Груз без переброса
}
rule-one-shake = Планку, заданную одним броском, нужно побить тоже одним
rule-winner-starts = В следующем раунде начинает победитель
rule-mate = Четвёрка — старпом
rule-race = Гонка на четырёх костях
rule-match = Матч: у каждого { $legs ->
    [one] { $legs } ход
    [few] { $legs } хода
   *[many] { $legs } ходов
}
rule-timer = { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
} на решение

## A table's rules panel

rules-title = 📜 Правила этого стола
rules-only-host = Менять их может только глава стола — { $who }.
rules-not-applied = Ничего не изменится, пока не нажмёшь **Применить**.
rules-applied = ✅ Теперь за столом действуют эти правила.
rules-raised = Так за раунд можно потерять до { $most }, поэтому я переспрошу этих игроков: { $players }.
rules-amount-pot = { $amount ->
    [one] { $amount } фишка
    [few] { $amount } фишки
   *[many] { $amount } фишек
} с каждого
rules-amount-points = { $amount ->
    [one] { $amount } фишка
    [few] { $amount } фишки
   *[many] { $amount } фишек
} за очко

## The lobby

lobby-seats = **{ $count ->
    [one] { $count } место
    [few] { $count } места
   *[many] { $count } мест
}:** { $players }
lobby-host = { $who } (глава стола)
lobby-carried = 💰 В банке остаётся **{ $pot }**. Новые игроки вносят столько же, сколько тот, кто поставил больше всех.
lobby-alone = Подожди друзей или нажми **Старт**, чтобы потренироваться с компьютером.
lobby-awaiting = Следующий раунд немного подождёт, пока остальные снова сядут.
lobby-opens = Первый ход делает { $who }. Нажать **Старт** может любой за столом.
lobby-all-at-once = Все бросают одновременно. Любой за столом может нажать **Старт**.
lobby-hammer = 🔨 { $who } бросает после всех, то есть держит молот.
lobby-locked = 🔒 Стол заперт для новых игроков.
lobby-stakes-raised = { $players }, ставки выросли! Кто играет дальше, жмите **Сесть**.
lobby-same-again = { $players }, сыграем ещё? Кто за, жмите **Сесть**.
lobby-call-terminal = { $players }, сыграем? Чтобы сесть за стол, нужно ввести `{ $name }: join`.
lobby-closes = Стол закроется { $when }, если не начнётся раунд.
lobby-remains = ⚓ За столом: { $players }.
lobby-permissions = ⚠️ Если все надолго отойдут, я, возможно, не смогу сюда писать. Попроси админа выдать мне права: { $permissions }.
permission-view = Просматривать канал
permission-send = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках
permission-connect = Подключаться
seal = 🔒 Кости следующего раунда запечатаны, мне их не подменить: { $digits }
seal-this-round = 🔒 Кости этого раунда запечатаны, мне их не подменить: { $digits }

## Threads

thread-offer = Могу создать тебе ветку для игры.
thread-needs-permission = Можно сыграть в другом канале. Чтобы создать ветку здесь, мне нужны права «Создавать публичные ветки» и «Отправлять сообщения в ветках».
thread-impossible = Можно сыграть в другом канале.
thread-opened = Твой стол ждёт в { $channel }. До встречи там!
thread-title = 🎲 { $who } зовёт сыграть в кости

## Duels

duel-challenge = ⚔️ { $who } бросает вызов. { $rival }, как насчёт дуэли?
duel-lapses = Вызов истечёт { $when }.
duel-on = ⚔️ Дуэли быть!
duel-record = ⚔️ { $leader } и { $other }: счёт личных встреч **{ $ahead }:{ $behind }**.

## What happens at a table

event-opened = { $who } открывает стол. Подсаживайся!
event-rules-changed = За столом новые правила.
event-joined = { $who } садится за стол.
event-joined-next = { $who } играет со следующего раунда.
event-left = { $who } встаёт из-за стола.
event-left-round = { $who } уходит. Раунд доиграю я.
event-may-cut-in = Это лишь тренировка: `/sccrew deal` сразу начнёт новый раунд.
event-practice-ended = { $who } начинает новый раунд, так что тренировка окончена.
event-locked = 🔒 { $by } запирает стол.
event-unlocked = 🔓 { $by } отпирает стол.
event-lock-lifted = 🔓 За столом меньше двух человек, и он больше не заперт.
event-kicked = 👢 { $by } указывает на дверь, и { $who } покидает стол.
event-kicked-after-round = 👢 { $by } указывает на дверь, и { $who } покидает стол. Раунд доиграю я.
event-banned = { $by } выдаёт бан, и { $who } покидает стол.
event-banned-after-round = { $by } выдаёт бан, и { $who } покидает стол. Раунд доиграю я.
event-share-returned = { $who } забирает из банка свою долю: { $chips }.
event-withdrew = { $who } снимается с турнира.
event-missed-final = { $who } не успевает бросить и выбывает из турнира.
event-final = 🏆 Финал
event-finalists = За стол садятся { $players }.
event-timed-out-last = ⏰ **{ $who }** не успевает, так что раунд доиграю я.
event-new-host = Теперь во главе стола { $who }.
event-topped-up = { $who } получает добавку от заведения: на счету { $chips ->
    [one] { $chips } фишка
    [few] { $chips } фишки
   *[many] { $chips } фишек
}.
event-unseated = { $who } освобождает место: оно стоит { $needs ->
    [one] { $needs } фишку
    [few] { $needs } фишки
   *[many] { $needs } фишек
}, а на счету { $has }.
event-timed-out = ⏰ **{ $who }** не успевает, так что раунд доиграю я. `/sccrew join` вернёт место.
event-timed-out-again = ⏰ **{ $who }** снова не успевает, так что раунд доиграю я. Вернуться сюда можно через десять минут.
event-leg = **У всех ход { $leg } из { $legs }**
event-roll-off = ⚔️ **Переигровка!** { $players } идут вровень и бросают заново.
event-drinks-roll-off = 🍺 **Переигровка: кому угощать?** { $players } делят последнее место и бросают заново.
event-refunded = Возвращаю все ставки: всего { $chips }.
event-skipped = Много бросков спустя…
closed-by = { $who } закрывает стол.
closed-declined = { $who } отказывается от дуэли.
closed-duel = Дуэль отменяется.
closed-duel-score = ⚔️ Дуэль окончена. { $leader } и { $other } расходятся со счётом **{ $ahead }:{ $behind }**.
closed-idle = Пять минут тишины — стол закрыт.
closed-empty = Никого не осталось — стол закрыт.
closed-for-final = Стол освобождается для финала.
closed-final-over = В финале больше не с кем играть.
closed-final-void = Финал отменён.
closed-since = Этот стол уже закрыт.
missed-played-for = ⏰ Я доиграл раунд за тех, кто не успел или ушёл: { $players }.
closed-void = Раунд аннулирован. В архиве это раунд { $round }.
reminder = ⏳ { $who }, твой ход. Сыграю за тебя { $when }.
ask-leave = Уйти посреди раунда? Твои ходы доиграю я, а победа или проигрыш всё равно будут твоими.

## A finished turn. $standing is how it compares with what had to be passed. A number must never
## follow a name directly, since many names end in digits. $variant picks among kind ways of saying 0.

turn-bust = { $banked ->
    [0] { $variant ->
        [0] **{ $who }** без корабля: 0
        [1] **{ $who }** упускает корабль: 0
       *[2] **{ $who }** сидит на берегу: 0
    }
    [1] { $variant ->
        [0] **{ $who }** без капитана: 0
        [1] **{ $who }** зря ждёт капитана: 0
       *[2] **{ $who }** ложится в дрейф: 0
    }
   *[2] { $names ->
        [mate] { $variant ->
            [0] **{ $who }** без старпома: 0
            [1] **{ $who }** зря ждёт старпома: 0
           *[2] **{ $who }** в шаге от цели: 0
        }
       *[crew] { $variant ->
            [0] **{ $who }** без экипажа: 0
            [1] **{ $who }** зря ждёт экипаж: 0
           *[2] **{ $who }** в шаге от цели: 0
        }
    }
}
turn-no-finish = **{ $who }**: броски кончились
turn-midnight = **{ $who }** ловит полночь: 12! 🌙
turn-minimum = **{ $who }** берёт минимум: 2
turn-scored = **{ $who }** { $standing ->
    [first] задаёт планку
    [above] бьёт планку
    [level] идёт вровень
   *[below] ниже планки
}: { $score }
turn-scored-drinks = **{ $who }** { $standing ->
    [first] задаёт планку
    [above] вне опасности
    [level] тоже в хвосте
   *[below] теперь в хвосте
}: { $score }
turn-scored-total = **{ $who }** набирает { $score }, всего { $total }
reveal-computer = **{ $who }** трясёт стакан…
reveal-decider = **{ $who }** делает решающий бросок…

## The live card

need-open = { $who }, задай планку
need-open-drinks = { $who }, не окажись в хвосте
need-ahead = { $who }, ты впереди на { $margin }
need-ahead-drinks = { $who }, твой запас — { $margin }
need-behind = { $who }, ты отстаёшь на { $margin }
need-any = { $who }, любой { $names ->
    [mate] экипаж
   *[crew] груз
} { $prize ->
    [win] даст победу
    [lead] выведет вперёд
    [safety] тебя спасёт
   *[point] поднимет планку
}
need-score = { $who }, нужно { $score }{ $prize ->
    [win] {" "}для победы
    [lead] {" "}для лидерства
    [safety] , чтобы не угощать
   *[point] {""}
}
need-met = { $who }, хватит и { $score }, чтобы { $prize ->
    [lead] выйти вперёд
    [safety] не угощать
   *[point] поднять планку
}
need-tie = { $who }, для ничьей нужна полночь (12)
need-tie-total = { $who }, отстаёшь на { $margin }: полночь даст ничью
need-race-any = { $who }, финишируй — и { $prize ->
    [win] победишь
    [safety] не угощаешь
   *[point] планка твоя
}
need-race = { $who }, уложись в { $rolls ->
    [one] { $rolls } бросок
    [few] { $rolls } броска
   *[many] { $rolls } бросков
}{ $prize ->
    [win] {" "}для победы
    [safety] , чтобы не угощать
   *[point] {""}
}
need-race-last = { $who }, финишируй поскорее
need-race-tie = { $who }, финиш на { $roll }-м броске — ничья
certain-win = { $who }, бери — и победа твоя!
certain-safe = { $who }, бери — и угощать не тебе!
need-more = { $who }, { $score } может не хватить
need-no-more = { $who }, { $score } стоит оставить
points-count = { $who }, каждое очко стоит фишек
points-keep = { $who }, по фишкам выгоднее оставить { $score }
points-roll = { $who }, по фишкам выгоднее бросить ещё
points-close = { $who }, по фишкам разница невелика

card-leg = Ход { $leg } из { $legs }
card-roll-off = Переигровка
card-drinks-roll-off = Переигровка: кому угощать
card-order = Собери 6, 5 и 4 по порядку.
card-one-shake = Планку задали одним броском, так что и у тебя только один.
card-needs = { $banked ->
    [0] Нужен корабль (6)
    [1] Нужен капитан (5)
   *[2] Нужен { $names ->
        [mate] старпом
       *[crew] экипаж
    } (4)
}
card-too-early = Чтобы отложить { $faces }, сначала нужен { $banked ->
    [0] корабль (6)
   *[1] капитан (5)
}.
card-cargo = { $names ->
    [mate] Экипаж
   *[crew] Груз
} **{ $score }**
card-total = всего { $total }
card-rolls-left = ещё { $rolls ->
    [one] { $rolls } бросок
    [few] { $rolls } броска
   *[many] { $rolls } бросков
}
chance-to-win = { $chance } на победу
chance-to-win-match = { $chance } на победу в матче
chance-to-take-pot = { $chance } на банк
chance-to-buy = риск угощать { $chance }
worth-chips = { $chips } фишки
expected-chips = в среднем { $chips } фишки
call-question = Какая планка и у кого молот?
call-no-point = Планки пока нет.
call-nothing = Планка всё ещё **0**.
call-no-finish = Планку пока никто не задал.
call-point = Планка — **{ $score }** ({ $players }).
call-best-total = Планка — **{ $score }** в сумме ({ $players }).
call-hammer = Молот держит { $who }{"\u00A0"}🔨
call-hammer-explained = { $who } держит молот, то есть бросает после всех{"\u00A0"}🔨
card-last = 🍺 В хвосте: { $score } ({ $players })
card-next = Дальше: { $players }
card-pot = Банк { $pot }
card-pretend-pot = Условный банк { $pot }
card-points = { $amount } за очко
card-drinks = На угощение
card-practice = Тренировка
card-no-stakes = Без ставок
card-final = { $prize ->
    [0] Финал
   *[other] Финал, приз { $prize }
}
card-times-out = время выйдет { $when }

## The result. $variant picks among ways of saying the same thing.

result-midnight = { $variant ->
    [0] 🌙 Полночь!
    [1] 🌙 Бьёт двенадцать!
   *[2] 🌙 Полный трюм!
}
result-minimum = { $variant ->
    [0] 🐟 Минимум!
    [1] 🐟 Победа с двойкой!
   *[2] 🐟 В самый раз!
}
result-big-pot = { $variant ->
    [0] 💰 Вот это улов!
    [1] 💰 Сокровище!
   *[2] 💰 Большой куш!
}
result-wins-chips = 🏆 { $who } выигрывает { $chips ->
    [one] { $chips } фишку
    [few] { $chips } фишки
   *[many] { $chips } фишек
}
result-wins-match = 🏆 { $who } выигрывает матч
result-wins = 🏆 { $who } побеждает!
result-drinks = 🍺 Всех угощает { $who }
result-tie = 🤝 У лидеров ничья!
result-carried = Банк **{ $pot }** остаётся, и все ставят снова.
result-others = и ещё { $count }
result-after-roll-off = { $earlier }, затем { $score }
result-had-tied = ⚔️ { $players } сыграли вничью ({ $score }) и бросали заново.
result-round = Раунд { $round }
result-on-record = Раунд { $round } в архиве
result-practice = Тренировка, без фишек
result-pretend = Условные фишки
result-wins-pretend = 🏆 { $who } берёт условный банк: { $chips }
result-balance = { $who }: на счету { $chips }
result-next-opener = Следующий раунд начинает { $who }.
result-suggestion = 💡 Хочется больше выбора? { $who } может нажать **Смена** и выбрать **Под стаканом** или **Купи бросок**.
trail-wins-chips = 🏆 Раунд { $round }: { $who } выигрывает { $chips ->
    [one] { $chips } фишку
    [few] { $chips } фишки
   *[many] { $chips } фишек
}
trail-wins = 🏆 Раунд { $round }: побеждает { $who }
trail-tie = 🤝 Раунд { $round }: ничья, в банке остаётся { $pot }

## Buying a roll

offer = { $who }, ещё бросок за { $price }?
offer-quiet = { $who }, бесплатных бросков нет
offer-lacks = Тебе не хватает { $banked ->
    [0] корабля (6)
    [1] капитана (5)
   *[2] { $names ->
        [mate] старпома
       *[crew] экипажа
    } (4)
}.
offer-has = У тебя **{ $score }**.
offer-need = Нужно { $score }, чтобы { $prize ->
    [win] победить
   *[point] поднять планку
}.
offer-need-any = Любой результат выше 0 { $prize ->
    [win] побеждает
   *[point] поднимет планку
}.
offer-need-tie = Для ничьей нужна полночь (12).
offer-ahead = Возьмёшь — и планка твоя.
offer-chance = С покупкой шанс взять { $pot } — { $chance }.
turn-bought = 💸 **{ $who }** покупает четвёртый бросок за { $price }…
result-bought = { $variant ->
    [0] 💸 Вот так покупка!
    [1] 💸 Оно того стоило!
   *[2] 💸 С четвёртого раза!
}
result-bought-how = Бросок, купленный за { $price }, принёс весь банк.
result-bought-mark = с покупкой
review-good-buy = ✅ **{ $who }** при { $score } покупает бросок за { $price }: выгодная покупка.
review-bad-buy = ❌ **{ $who }** при { $score } покупает бросок за { $price }: невыгодная покупка.
review-good-pass = ✅ **{ $who }** берёт { $score } и не покупает: верное решение.
review-missed-bargain = ❌ **{ $who }** берёт { $score } и упускает выгодную покупку.
help-buy = После третьего броска можно купить четвёртый, а его цена идёт в банк. Этот бросок засчитывается, даже если он хуже. В переигровке покупать нельзя.
refuse-no-free-roll = Бесплатных бросков больше нет. Купи ещё один за { $price } кнопкой или оставь как есть: `/keep`.

## Under the cup

cups-shake = 🎲 Трясите стаканы!
cups-how = Нажми **Трясти** и сыграй свой ход втайне. Потом оставь ставку или повысь на { $bet }.
cups-waiting = ⏳ Ждём: { $players }
cups-ready = ✅ Готовы: { $players }
call-cups = Планка скрыта под стаканами, а молота нет ни у кого.
cups-raised = 💰 { $players } { $count ->
    [1] повышает
   *[other] повышают
} на { $bet }!
cups-answer = **Плачу** — добавить { $bet } и остаться в игре. **Пас** — отказаться от банка и потерять только { $ante }.
own-cup-nothing = У тебя **0**, но больше никто этого не видит.
own-cup-score = У тебя **{ $score }**, и больше никто этого не видит.
own-cup-bet = **Чек** — оставить ставку, это бесплатно. **Выше** — добавить { $bet }, и остальным придётся уравнять или спасовать.
own-cup-stood-so-far = ✅ Ставка прежняя. Если кто-то повысит, я позову.
own-cup-stood = ✅ Ставка прежняя.
own-cup-raised = ✅ Ты повышаешь на { $bet }. Удачи!
own-cup-called = ✅ Ты добавляешь { $bet }. Удачи!
own-cup-folded = ✅ Ты пасуешь. Будет и следующий раунд.
cups-up = 🥁 Поднимаем стаканы!
cups-hand-stood = { $who } остаётся с **{ $score }**
cups-hand-raised = { $who } повышает с **{ $score }**
cups-hand-called = { $who } платит с **{ $score }**
cups-hand-folded = { $who } пасует с **{ $score }**
cups-hand-roll-off = затем { $score }
cups-caught = 🎣 { $players } { $count ->
    [1] попадается
   *[other] попадаются
} на блефе.
cups-bad-fold = 😬 { $who } пасует с { $score }, а этого хватило бы для победы.
result-bluff = { $variant ->
    [0] 😈 Это был блеф!
    [1] 😈 Вот это блеф!
   *[2] 😈 Блеф удался!
}
recap-best-bluff = Лучший блеф: { $who } повышает с { $held }, и соперник с { $folded } пасует.
reminder-shake = ⏳ { $players }: пора **Трясти**, а потом оставить или повысить ставку. Время выйдет { $when }.
reminder-answer = ⏳ { $players }: платим или пас? Кто не ответит, спасует { $when }.
event-several-timed-out = ⏰ **{ $players }** не успевают, так что раунд доиграю я. `/sccrew join` вернёт место.
closed-raise-unseen = Мне не удалось показать здесь повышение ставки, поэтому стол закрыт.
more-deciding = ⏳ ещё думает
help-cups = Все играют свой ход одновременно и втайне. Потом можно бесплатно **оставить** ставку или **повысить** её на { $bet }, даже с 0. Если кто-то повысил, остальные должны **уравнять** или **спасовать**. Затем стаканы поднимают, и побеждает лучший результат из оставшихся в игре.
help-cups-playing = Нажми **Трясти** или вводи `/roll` и `/keep`. **Трясти** также снова покажет твои кости. На ход и ставку даётся { $seconds } с, и столько же на ответ при повышении.
refuse-dice-are-done = Броски закончены. Теперь нажми одну из этих кнопок.
refuse-shared-screen = Для игры «Под стаканом» кости должны быть тайными, а экран здесь общий. Сыграй в одиночку с компьютером или выбери другой `mode`.

## The evening

tonight-chips = За вечер: { $players }
tonight-wins = Победы за вечер: { $players }
tonight-drinks = Кто угощал за вечер: { $players }
tonight-net = { $who }{"\u00A0"}**{ $net }**
tonight-count = { $who }{"\u00A0"}(**{ $count }**)
recap-title = 🍻 Вот и весь вечер: { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}
recap-owes-drinks = 🍺 { $who } угощает всех { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[many] { $count } раз
}.
recap-drinks-owed = 🍺 Кому и сколько раз угощать: { $players }.
recap-biggest-prize = Самый крупный выигрыш: { $who } забирает { $chips ->
    [one] { $chips } фишку
    [few] { $chips } фишки
   *[many] { $chips } фишек
}.
recap-hardest-luck = Обиднее всего: { $who } проигрывает, набрав { $score }.

## The table in full

more-title = За этим столом
more-rolling = 🎲 бросает
more-hammer = 🔨 молот
more-away = нет на месте
more-waiting = Со следующего раунда: { $players }.

## Your own turn in an open round

own-score = У тебя { $score }
own-leg = **Ход { $leg } из { $legs }**{ $leg ->
    [1] {""}
   *[other] {" "}· в сумме пока { $total }
}
own-midnight = 🌙 Полночь, **12**!
own-bust = Нет { $banked ->
    [0] корабля
    [1] капитана
   *[2] экипажа
} — **0**
open-seal = Печать №{ $round } { $digits }

## The daily shake

daily-title = ☀️ Бросок дня
daily-point = Планка дня — **{ $score }** ({ $players })
daily-no-point = Планку дня пока никто не задал. Побеждает лучшая сумма.
daily-short = До планки не хватает ещё **{ $short }**.
daily-ahead = Планка взята. Теперь каждый груз увеличивает твой отрыв.
daily-out-of-reach = До планки уже не достать, но каждый груз идёт в зачёт твоей недели.
daily-leading = { $level ->
    [1] 🥇 Ты держишь планку
   *[other] 🥇 Ты делишь планку с другими
}{ $entrants ->
    [1] : твой бросок сегодня первый.
   *[other] : пока это лучший результат из { $entrants }.
}
daily-place = Пока { $place }-е место из { $entrants }
daily-holds = 🥇 Это планка дня
daily-standings = Сегодня на этот час
daily-streak = { $days ->
    [1] 🔥 Первый день серии. До завтра!
    [one] 🔥 { $days } день подряд
    [few] 🔥 { $days } дня подряд
   *[many] 🔥 { $days } дней подряд
}
daily-milestone = 🎉 { $days ->
    [7] **Семь дней подряд.** Целая неделя в море!
    [30] **30 дней подряд.** Целый месяц на борту!
   *[100] **100 дней подряд.** Да у тебя море в крови!
}
daily-week = Твоя неделя: **{ $total }**
daily-server-streak = Серия этого сервера: **{ $days }** { $days ->
    [one] день
    [few] дня
   *[many] дней
}
daily-server-milestone = 🎉 Этот сервер играет **{ $days }** { $days ->
    [one] день
    [few] дня
   *[many] дней
} подряд!
daily-streak-ahead = 🔥 Бросай — и будет { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
} подряд.
daily-closes = Итоги { $when }.
daily-closes-prize = Итоги { $when }. Сейчас на кону { $prize ->
    [one] { $prize } фишка
    [few] { $prize } фишки
   *[many] { $prize } фишек
}.
daily-last = Лучший результат за { $date } — { $score }: { $players } (раунд { $round }).
daily-last-yours = 🏆 В броске дня за { $date } победа твоя{ $prize ->
    [0] !
    [one] , а с ней и { $prize } фишка!
    [few] , а с ней и { $prize } фишки!
   *[many] , а с ней и { $prize } фишек!
}
daily-last-nobody = { $date } никто не набрал очков (раунд { $round }).
daily-shared = ☀️ { $who } набирает { $score } в броске дня

## Tournaments

tournament-title = 🏆 Турнир №{ $number }
tournament-calling = { $role }, общий сбор!
tournament-starts = Начало: { $at } ({ $when })
tournament-free = Без взноса, играем за титул.
tournament-buy-in = Каждый платит за участие взнос **{ $buy_in }**, а победитель забирает всё{ $prize ->
    [0] .
   *[other] : пока это **{ $prize }**.
}
tournament-entrants = { $count ->
    [0] Заявок пока нет. Пусть твоя будет первой!
   *[other] **В списке { $count }:** { $players }
}
tournament-how = Все бросают разом, лучшая половина проходит дальше, а последние четверо встречаются за столом.
tournament-weekly = Каждую неделю в это же время.
tournament-signed-up = 🏆 Запись на турнир №{ $number } закрыта: в списке { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}.
tournament-awaits-table = 🏆 { $players } — в финале! Он начнётся, как только закончится раунд за столом, самое позднее — { $when }.
tournament-waited = Стола больше ждать не нужно.
tournament-champion = 👑 { $who } берёт титул!
tournament-won = Первое место из { $count } в турнире №{ $number }{ $prize ->
    [0] .
    [one] {" "}и приз — **{ $prize } фишка**.
    [few] {" "}и приз — **{ $prize } фишки**.
   *[many] {" "}и приз — **{ $prize } фишек**.
}
tournament-unopposed = Играть финал было уже не с кем.
tournament-too-few = Турнир №{ $number } не состоится: нужны хотя бы двое.
tournament-nobody-rolled = Ни одного броска — турнир №{ $number } аннулирован.
tournament-cancelled = Турнир №{ $number } отменён модерацией.
tournament-damaged = У меня пропали кости этого этапа, поэтому турнир №{ $number } аннулирован.
tournament-late = Извините, меня не было больше часа, поэтому турнир №{ $number } аннулирован.
tournament-wrong-clock = Извините, когда объявляли турнир №{ $number }, мои часы сбились, поэтому он аннулирован.
tournament-unseen = Когда пришло время бросать, мне не удалось написать в этот канал, поэтому турнир №{ $number } аннулирован. Тем, кто управляет сервером, причину покажет кнопка **Проверить канал** в настройках.
tournament-called-off = Тому, кто меня запускает, пришлось отменить турнир { $number }.
tournament-refunded = Возвращаю все взносы.
tournament-next-week = Следующий турнир: { $at }
tournament-no-next-week = Это был последний еженедельный турнир здесь.
tournament-upcoming = 🏆 Следующий турнир начнётся { $at } в канале { $channel }.
plan-title = 🏆 Объявить турнир
plan-in-minutes = Через { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
   *[many] минут
}
plan-today = Сегодня
plan-day = { $date }, { $weekday }
plan-buy-in = { $chips ->
    [0] Без взноса
    [one] Взнос — { $chips } фишка
    [few] Взнос — { $chips } фишки
   *[many] Взнос — { $chips } фишек
}
menu-plan-day = Выбери, когда начать
menu-plan-hour = Выбери время
menu-plan-buy-in = Выбери взнос
button-plan = Объявить турнир
button-call = Создать
button-weekly = Раз в неделю
button-once = Один раз
tournament-weekly-stopped = { $by } отменяет еженедельный турнир в этом канале.
tournament-field = В игре **{ $left }** из { $count }{ $prize ->
    [0] .
    [one] , на кону { $prize } фишка.
    [few] , на кону { $prize } фишки.
   *[many] , на кону { $prize } фишек.
}
tournament-you-are-in = Ты ещё в игре.
tournament-you-are-out = Для тебя этот турнир окончен.
stage-title = 🎲 Этап { $stage }: бросают все!
stage-rolled = Готово **{ $rolled } из { $field }** · итоги { $when }
stage-awaited = Ещё ждём: { $players }
stage-how = Лучшая половина проходит дальше. Результаты скрыты до конца этапа.
stage-your-turn = Этап { $stage }: твои кости
stage-to-beat = Лучшая половина проходит дальше. Средняя сумма — около 12.
stage-hidden = До конца этапа его никто не увидит.
stage-over = Этап { $stage }
stage-entry = { $who }{"\u00A0"}(**{ $score }**)
stage-through = ✅ **Идут дальше:** { $players }
stage-out = За бортом: { $players }
stage-absent = Без броска: { $players }
stage-again = 🔁 **Пока никто не прошёл дальше, поэтому все бросают заново:** { $players }
stage-void = Этап { $stage } (раунд { $round }) аннулирован.
done-called = Турнир объявлен, карточка сейчас появится.
done-entered = Ты в списке! Начнём { $when }.
done-withdrew = Твоя заявка снята{ $buy_in ->
    [0] .
   *[other] , взнос ({ $buy_in }) снова у тебя.
}
done-forfeited = Ты больше не участвуешь в турнире.
done-started = Запись закрыта.
done-cancelled = Турнир отменён. Взносы, если они были, возвращены.
ask-forfeit = Турнир уже идёт. Уйдёшь сейчас — выбываешь, а взнос, если он был, остаётся в призовом фонде.
ask-cancel = Отменить турнир? Все взносы вернутся.
ask-start-early = По плану начало { $when }, так что кого-то может не быть. Начать сейчас? Кто не бросит кости, выбывает и получает взнос назад.
ask-cancel-weekly = Отменить турнир и больше не проводить его каждую неделю? Все взносы вернутся.
ask-stop-weekly = Здесь нет стола, который можно закрыть. Прекратить еженедельный турнир в этом канале?

## Help

help-turn = Твой ход
help-classic = { $names ->
    [mate] Пять костей, три броска. Собери 6 (корабль), 5 (капитан) и 4 (старпом), строго по порядку; я сам отложу их для тебя. Две оставшиеся кости — твой **экипаж**, он же твои очки. Если не хватит хотя бы одной из этих трёх костей, у тебя 0.
   *[crew] Пять костей, три броска. Собери 6 (корабль), 5 (капитан) и 4 (экипаж), строго по порядку; я сам отложу их для тебя. Две оставшиеся кости — твой **груз**, он же твои очки. Если не хватит хотя бы одной из этих трёх костей, у тебя 0.
}
help-race = Четыре кости. Собери 6 (корабль), 5 (капитан) и 4 ({ $names ->
    [mate] старпом
   *[crew] экипаж
}), строго по порядку; я сам отложу их для тебя. У кого меньше бросков, за тем и победа. { $stakes ->
    [drinks] Последнее место угощает, поэтому у всех до десяти бросков.
   *[other] Ход кончается после десятого или когда планку уже не повторить.
}
help-cargo-both = Если остались броски, возьми эти очки (`/keep`) или перебрось обе кости (`/roll`). В зачёт идёт новая сумма, даже если она меньше.
help-cargo-either = Если остались броски, возьми эти очки (`/keep`) или перебрось (`/roll`) обе кости либо только меньшую.
help-cargo-none = В зачёт идёт твой первый { $names ->
    [mate] экипаж
   *[crew] груз
}.
help-round = Раунд
help-point = Лучший пока результат — это **планка**. Кто бросает после всех, держит **молот**.
help-scores = 2 — это минимум, а 12 — полночь.
help-one-shake = Задай планку с первого броска — и всем после тебя дадут лишь один.
help-match = Каждый делает { $legs ->
    [one] { $legs } ход
    [few] { $legs } хода
   *[many] { $legs } ходов
}, и побеждает лучшая сумма.
help-roll-off = При ничьей соперники бросают заново: это переигровка.
help-carry = При ничьей у лидеров банк остаётся, и все ставят снова.
help-winner-starts = В следующем раунде первый ход делает победитель.
help-advice-heading = Совет бывалых
help-advice = Для лучшего среднего счёта бери 8 и больше, если в запасе два броска, и 7 и больше, если один. Чтобы победить, когда твой ход первый, целься выше: 9 и 8. Когда есть планка, старайся её побить.
help-playing = Как играть
help-commands = `/sccrew start` откроет стол или усадит тебя за него. Дальше — `/roll` и `/keep` или просто кнопки. Кнопка **Авто** бросает, пока не появится выбор.
help-timer = На каждое решение у тебя { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}.
help-commands-terminal = `r` — бросить, `k` — взять очки. **Авто** бросает, пока не появится выбор.
help-more = `/sccrew odds` покажет шансы, а `/sccrew review` разберёт раунд.
help-rigged-heading = А кости не подкручены?
help-rigged = ✅ Нет. Перед каждым раундом кости запечатываются, а после него их проверит `/sccrew verify`.
help-open-cargo = Если остались броски, возьми груз или перебрось обе кости. В зачёт идёт новая сумма, даже если она меньше.
help-daily-heading = Бросок дня
help-daily = У всех по три хода в день, и побеждает лучшая сумма. Участие бесплатное. Если фишки включены, приз — 10 фишек, умноженные на число игроков. При ничьей приз делится.
help-tournament = На каждом этапе все втайне делают по три хода, и половина с лучшими суммами проходит дальше. Не бросишь ни разу — выбываешь. Последние четверо играют финал за столом, и победитель забирает все взносы.
help-other-names = Игру знают и как 6-5-4, Ship, Captain and Crew, Ship of Fools, Mariner, Battleship, Destroyer, Clickety Clack и Cap'n, Bos'n, Mate.
help-play-money = Фишки игровые: их нельзя купить, подарить или обменять на деньги.
home-find = Собери 6, 5 и 4, именно по порядку.
home-score = Две другие кости — твои очки: { $score }.
home-win = У тебя три броска. Побеждает лучший результат.
home-race = У тебя четыре кости. Побеждает тот, кому хватит меньше всего бросков.
home-alone = Играй с друзьями или против компьютера.
home-chips = У тебя **{ $chips ->
    [one] { $chips } фишка
    [few] { $chips } фишки
   *[other] { $chips } фишек
}**
home-daily-open = ☀️ Твой бросок дня ещё впереди.
home-daily-played = ✅ Твой бросок дня уже сыгран.
welcome = Спасибо, что взяли на борт! Кто со мной в кости?

## Odds and hints

odds-title = 🎯 Шансы
odds-now = **В этом раунде прямо сейчас**
odds-making = **Собрать 6-5-4**
odds-within = { $chance } за { $rolls ->
    [one] { $rolls } бросок
    [few] { $rolls } броска
   *[many] { $rolls } бросков
}
odds-average = **Лучший средний результат:** { $score }
odds-seats = **Если { $players ->
    [one] { $players } игрок не ошибается
    [few] { $players } игрока не ошибаются
   *[many] { $players } игроков не ошибаются
},** шанс победить у того, кто начинает, — { $opener }, у молота — { $hammer }.
odds-seats-drinks = **Если { $players ->
    [one] { $players } игрок не ошибается
    [few] { $players } игрока не ошибаются
   *[many] { $players } игроков не ошибаются
},** риск угощать у того, кто начинает, — { $opener }, у молота — { $hammer }.
odds-seats-chips = **Если { $players ->
    [one] { $players } игрок не ошибается
    [few] { $players } игрока не ошибаются
   *[many] { $players } игроков не ошибаются
},** средний итог раунда в фишках у того, кто начинает, равен { $opener }, а у молота — { $hammer }.
odds-chart-beat = Шанс побить планку за полный ход, %
odds-chart-beat-race = Шанс побить планку по числу бросков, %
odds-chart-seats = Шанс победить по порядку хода, %
odds-chart-seats-drinks = Риск угощать по порядку хода, %
odds-chart-bar = { $label }: { $chance }
odds-chart-alt = Столбчатая диаграмма. { $title }: { $bars }.
hint-best = 💡 Лучше всего: **{ $action }**
hint-choice = { $action }: { $figure }
hint-exact = Если все после тебя сыграют идеально, включая переигровки.
hint-estimate = ~ означает близкую оценку: для точного расчёта игра слишком велика.
hint-no-credit = Следующее решение не пойдёт в зачёт мастерства.

## Leaderboards

board-title = 🏆 Рейтинг · { $period }
period-all = За всё время
period-season = Сезон { $season }
period-month = Этот месяц
period-week = Эта неделя
period-last-week = Прошлая неделя
period-months-turn = Месяц сменяется в полночь по времени `{ $zone }`.
period-weeks-turn = Неделя начинается в понедельник по времени `{ $zone }`.
board-both = Победы и выигрыш
board-wins = Победы
board-stakes = Выигрыш
board-rate = Доля побед
board-midnights = Полночи
board-drinks = Угощения
board-luck = Удача
board-daily = Победы дня
board-daily-about = Лучшая сумма в броске дня.
board-stakes-about = Выигранные фишки минус проигранные.
board-rate-about = От { $rounds ->
    [one] { $rounds } сыгранного раунда
    [few] { $rounds } сыгранных раундов
   *[many] { $rounds } сыгранных раундов
}.
board-luck-about = Победы в сравнении с тем, что обещали шансы.
board-figure-wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
board-figure-rate = { $rate } из { $rounds }
board-figure-midnights = { $count ->
    [one] { $count } полночь
    [few] { $count } полночи
   *[many] { $count } полночей
}
board-figure-drinks = { $count ->
    [one] { $count } угощение
    [few] { $count } угощения
   *[many] { $count } угощений
}
board-figure-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}
board-you = { $who } ← ты
board-page = Страница { $page }
board-no-more = Больше никого нет.
board-empty = Пока никого.
board-not-on = Тебя здесь пока нет.
board-how-wins = Сыграй раунд с друзьями: `/sccrew start`.
board-how-stakes = Сыграй с друзьями на фишки.
board-how-rate = Сыграй с друзьями { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
}.
board-how-midnights = Набери 12 в раунде с друзьями.
board-how-drinks = Займи последнее место в раунде на угощение.
board-how-luck = Сыграй с друзьями на обычный банк или без ставок.
board-how-daily = Выиграй бросок дня: `/sccrew daily`.
board-streak = { $days ->
    [1] 🔥 Твоя серия началась — не прерывай её.
    [one] 🔥 Ты играешь { $days } день подряд — так держать.
    [few] 🔥 Ты играешь { $days } дня подряд — так держать.
   *[many] 🔥 Ты играешь { $days } дней подряд — так держать.
}
season-over = 🔔 { $by } завершает сезон { $season }. Начинается сезон { $next }!
season-champion = { $count ->
    [1] 👑 { $players } берёт титул!
   *[other] 👑 { $players } делят корону!
}
season-standings = Итоги сезона { $season }

## Champions

champions-title = 👑 Чемпионы
champions-seasons = Сезоны
champions-weeks = Недели, с понедельника
champions-tournaments = Турниры
champions-tournament = №{ $number }
champions-field = 1-е место из { $count }
champions-none = Чемпионов пока нет. Первый титул может стать твоим!
champions-how = У кого больше побед, тому и титул недели или сезона.

## Stats

stats-new = **{ $who }**: игр здесь пока нет. Для начала есть { $chips ->
    [one] { $chips } фишка
    [few] { $chips } фишки
   *[many] { $chips } фишек
}: `/sccrew start`.
stats-unreadable = Не могу сейчас прочитать эту статистику. Попроси того, кто меня запускает, выполнить `sccrew audit`.
stats-chips = **{ $chips ->
    [one] { $chips } фишка
    [few] { $chips } фишки
   *[many] { $chips } фишек
}**
stats-at-stake = на кону { $chips }
stats-net = итог { $net }
stats-no-rounds = Раундов с друзьями пока нет. Тренировки не в счёт.
stats-wins = 🏆 { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[many] { $wins } побед
} за { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} ({ $share })
stats-titles = 👑 Титулы: { $titles }
stats-seasons = { $count ->
    [one] { $count } сезон
    [few] { $count } сезона
   *[many] { $count } сезонов
}
stats-weeks = { $count ->
    [one] { $count } неделя
    [few] { $count } недели
   *[many] { $count } недель
}
stats-tournaments = { $count ->
    [one] { $count } турнир
    [few] { $count } турнира
   *[many] { $count } турниров
}
stats-daily = ☀️ { $won ->
    [one] { $won } победа
    [few] { $won } победы
   *[many] { $won } побед
} дня · рекорд дней подряд: { $best }
stats-streak = 🔥 Серия { $streak }, рекорд { $best }
stats-biggest-pot = рекордный банк { $pot }
stats-crewed = ⚓ 6-5-4 в { $share } ходов
stats-cargo = средний груз { $cargo }
stats-midnights = 🌙 { $count ->
    [one] { $count } полночь
    [few] { $count } полночи
   *[many] { $count } полночей
}
stats-drinks = 🍺 { $count ->
    [one] { $count } угощение
    [few] { $count } угощения
   *[many] { $count } угощений
}
stats-luck = **Удача:** { $wins } к ожидаемому числу побед
stats-skill = **Мастерство:** лучших решений — { $best } из { $choices } ({ $share })
stats-no-choices = **Мастерство:** оценивать пока нечего
stats-dice = **Кости:** брошено { $thrown }, в среднем по { $each } на грань
stats-too-few = Для выводов бросков пока маловато.
stats-ordinary = Для честных костей это обычное дело.
stats-uneven = Небольшой перекос: с честными костями так бывает примерно у 1 игрока из 20.
stats-very-uneven = С честными костями такой перекос бывает примерно у 1 игрока из 1{"\u00A0"}000. `/sccrew verify` проверит любой раунд.
stats-covers-all = Мастерство и кости — по всем раундам с друзьями; решения после совета и просроченные на мастерство не влияют.
stats-covers-some = Мастерство и кости — по { $judged ->
    [one] { $judged } раунду
    [few] { $judged } раундам
   *[many] { $judged } раундам
} из { $rounds }: старые учитывались только при обычных правилах. Решения после совета и просроченные на мастерство не влияют.
stats-covers-luck = { $rounds ->
    [0] Для оценки удачи нужны одиночные раунды на обычный банк или без ставок.
    [1] Удача — по единственному раунду на обычный банк или без ставок.
    [one] Удача — по { $rounds } раунду на обычный банк или без ставок.
    [few] Удача — по { $rounds } раундам на обычный банк или без ставок.
   *[many] Удача — по { $rounds } раундам на обычный банк или без ставок.
}
stats-chart-title = История фишек
stats-chart-across = раунды со ставками
stats-chart-summary = Фишки за { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} со ставками: было { $first }, стало { $last }.
stats-chart-alt = График фишек за { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
} со ставками: было { $first }, стало { $last }.

## The review of a round. $amount is such as "4.1%" or "3.2 chips".

review-title = 🔎 Разбор раунда { $round }
review-swing = **Перелом:** бросок №{ $throw }, бросает { $who }
review-swing-moved = { $who }: было { $before }, стало { $after }.
review-you = **У тебя** на старте: { $start }.
review-luck = { $side ->
    [with] 🍀 Удача была за тебя и добавила { $amount }.
   *[against] 🌧️ Удача была против тебя и отняла { $amount }.
}
review-play-cost = 🧠 Твои решения стоили тебе { $amount }.
review-play-perfect = 🧠 Твои решения были безупречны.
review-play-none = 🧠 Выбирать тебе не пришлось.
review-no-choices = Всё решили кости.
review-choices-title = 🔎 Решения в раунде { $round }
review-choice = { $verdict ->
    [best] ✅
   *[mistake] ❌
} **{ $who }**: на руках { $score }, ещё { $rolls ->
    [one] { $rolls } бросок
    [few] { $rolls } броска
   *[many] { $rolls } бросков
} — { $action }
review-best = Лучше всего: { $action }
review-costs = «{ $action }» отнимает { $amount }
review-hinted = после совета
review-others = серым: ещё { $count }
review-chart-win = Шанс на победу, %
review-chart-drinks = Риск угощать, %
review-chart-chips = Ожидаемый итог в фишках
review-chart-estimated = { $title } (оценка)
review-chart-across = броски
review-chart-alt = График за { $throws ->
    [one] { $throws } бросок
    [few] { $throws } броска
   *[many] { $throws } бросков
}, по линии на игрока: { $title }.

## A round's record

verify-fair = ✅ **С костями раунда { $round } всё честно.**
verify-mismatch = ⚠️ **Кости раунда { $round } не сходятся с печатью.** Пожалуйста, покажи его протокол тому, кто меня запускает.
verify-explained = Перед каждым раундом я показываю печать — отпечаток секретного кода, из которого получаются броски. Если потом подменить хоть один бросок, печать не сойдётся.
verify-seal = Печать раунда: { $digits }
verify-how = Верить мне на слово не обязательно. В этом файле все броски, и `sccrew verify { $file }` проверит их на твоём компьютере.
verify-alt = Протокол раунда { $round }: секретный код, броски, решения и выплаты
verify-no-file = Приложить протокол не удалось. Секретный код раунда (seed) — `{ $seed }`, его SHA-256 — `{ $commitment }`.

## Running a server

settings-title = ⚙️ Настройки
settings-saved = ⚙️ Настройки сохранены
settings-rules = **Правила новых столов**
settings-max-stake = **Максимальная ставка:** { $value }
settings-chips = **Фишки:** { $value ->
    [true] вкл.
   *[false] выкл.
}
settings-max-timer = **Самый долгий таймер:** { $value ->
    [one] { $value } секунда
    [few] { $value } секунды
   *[many] { $value } секунд
}
settings-drinks = **Игра на угощение:** { $value ->
    [true] вкл.
   *[false] выкл.
}
settings-hints = **Текущие шансы и советы:** { $value ->
    [true] вкл.
   *[false] выкл.
}
settings-suspense = **Паузы для интриги:** { $value ->
    [true] вкл.
   *[false] выкл.
}
settings-any-channel = **Каналы:** любые
settings-no-channel = ⚠️ **Каналы:** нет, потому что все каналы из списка удалены. Выбери другой или разреши все каналы.
settings-channels = **Каналы:** { $channels }
settings-timezone = **Часовой пояс:** `{ $zone }`, там сейчас { $time }. День закончится { $when }.
settings-zone = **Часовой пояс:** `{ $zone }`
settings-language = **Язык:** { $language }
settings-language-auto = как на сервере
settings-season = **Сезон:** { $season }
settings-when = Правила действуют для новых столов, лимиты — со следующего раунда. Начатый раунд не меняется.
settings-also = Заодно изменится: { $rules }
settings-ask-time = Который сейчас час там, где живёт большинство из вас?
settings-ask-zone = Во всех этих местах сейчас { $time }. Выбери ближайшее, чтобы я учитывал переход на летнее время.
chosen-stakes = { $value ->
    [pot] Победитель забирает банк фишек
    [points] Проигравшие платят за каждое очко отставания
    [drinks] Последнее место угощает
   *[none] Игра без ставок
}
chosen-amount = Фишек с игрока или за очко: { $value }
chosen-ties = { $value ->
    [rolloff] При ничьей — переигровка
   *[carry] При ничьей банк растёт
}
chosen-cargo = { $value ->
    [both] Можно перебросить обе кости груза
    [either] Можно перебросить одну кость груза или обе
   *[none] Считается первый груз
}
chosen-one-shake = { $value ->
    [true] Планку, заданную одним броском, нужно побить тоже одним
   *[false] У всех полное число бросков
}
chosen-starter = { $value ->
    [rotate] Первый ход — по очереди
   *[winner] Первый ход — у победителя
}
chosen-names = { $value ->
    [crew] Четвёрка — экипаж
   *[mate] Четвёрка — старпом
}
chosen-mode = { $value ->
    [classic] Классика на пяти костях
    [cups] Под стаканом: тайные кости и блеф
    [buy] Купи бросок: четвёртый за фишки
   *[race] Гонка на четырёх костях
}
chosen-rounds = { $value ->
    [1] Всё решает один ход
   *[other] Матч, ходов у каждого: { $value }
}
chosen-bots = { $value ->
    [0] Без компьютерных игроков
   *[other] Компьютерных игроков: { $value }
}
chosen-timer = Секунд на решение: { $value }
check-trying = Проверяю всё, что мне здесь нужно…
check-post = Это лишь проверка, сейчас я её удалю.
check-passed = Здесь всё работает
check-failed = Кое-что нужно исправить
check-dice = Карточка с картинками костей
check-edit = Изменение карточки
check-follow-up = Второй ответ на одно нажатие
check-chart = Отправка графика
check-post-here = Отправка сообщения сюда и его удаление
check-announcements = Отправка сообщения в { $channel }
check-role = Право выдавать { $role }
check-ping = Уведомление для { $role }
check-tables = Канал для столов
check-no-pictures = Не удалось подготовить картинки. Попроси того, кто меня запускает, сделать перезапуск и посмотреть журнал.
check-lacks = Пожалуйста, выдай мне в этом канале: { $permissions }.
check-refused = Не получилось: { $words }
granted = { $by } даёт добро, и { $who } получает от заведения { $chips ->
    [one] { $chips } фишку
    [few] { $chips } фишки
   *[many] { $chips } фишек
}. Теперь на счету { $balance }.
taken = { $by } выставляет счёт, и { $who } отдаёт заведению { $chips ->
    [one] { $chips } фишку
    [few] { $chips } фишки
   *[many] { $chips } фишек
}. Остаётся { $balance }.
banned = 🚫 { $by } выдаёт бан: { $who } покидает игру и рейтинги.
unbanned = { $by } снимает бан. { $who }, с возвращением!
bans-none = В списке банов никого нет.
bans-listed = 🚫 **В бане:** { $players }
bans-how = `/sccrew-admin unban` работает и для тех, чьего имени у меня нет.
ask-new-season = Завершить сезон { $season }? Я опубликую итоги и начну сезонный рейтинг заново. Фишки и статистика за всё время останутся.
ask-reset = Вернуть исходные настройки? Вот что пропадёт:
ask-reset-stays = Объявления, баны, фишки и рейтинги останутся как есть.
ask-reset-spared = Остальные параметры из этой команды сохранены и тоже останутся.
ask-forget = Стереть твоё имя и ID из моих записей здесь? Статистика и места в рейтингах тоже пропадут, навсегда. Сыгранные раунды останутся, но без твоего имени.
ask-forget-kept = Я сохраню лишь обезличенный отпечаток твоего ID, чтобы бан, удаление из-за стола, ожидание и сегодняшний бросок дня оставались в силе. Вернёшься в течение 30 дней — начнёшь с прежними фишками, но не больше чем с 1{"\u00A0"}000.
forgotten = Готово: здесь я тебя больше не помню. Попутного ветра!
data-here = 📄 В этом файле то, что я храню о тебе здесь. Его видишь только ты.
data-rounds = `/sccrew verify` покажет броски и решения в любом раунде из списка.
data-cut = В каждом списке только последние записи, не больше { $most }. Остальные можно попросить у того, кто меня запускает.
data-no-file = Приложить файл не удалось. Попробуй в другом канале или спроси того, кто меня запускает.
privacy-policy = Политика конфиденциальности
deferred = Готово.
automod-initials = Автомод заблокировал здесь чьё-то имя, поэтому я пишу инициалы.
automod-blocked = Автомод этого сервера не даёт мне показать это здесь. Попроси модератора проверить его правила или сыграй в другом канале.

## Announcements

announce-test = 📣 Здесь я буду публиковать итоги броска дня, недели и сезона.
announce-shake = ☀️ Бросок дня за { $date }
announce-shake-won = { $count ->
    [1] { $players } побеждает с результатом { $score }
   *[other] { $players } делят победу с результатом { $score }
}
announce-shake-nobody = Собрать 6-5-4 никому не удалось
announce-shake-field = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
announce-shake-prize = { $count ->
    [1] приз — { $prize ->
        [one] { $prize } фишка
        [few] { $prize } фишки
       *[many] { $prize } фишек
    }
   *[other] по { $prize ->
        [one] { $prize } фишке
        [few] { $prize } фишки
       *[many] { $prize } фишек
    }
}
announce-week = Итоги недели с { $date }
announce-daily-week = ☀️ Бросок дня: сумма за неделю
announce-season = 🔔 Сезон { $season } окончен, начался сезон { $next }!
announcements-title = 📣 Объявления
announcements-saved = 📣 Настройки объявлений сохранены
announcements-channel = Я пишу в { $channel } в 8 утра: итоги вчерашнего броска дня, а по понедельникам — итоги недели.
announcements-no-channel = Сам я ничего не публикую. Выбери ниже канал для итогов дня и недели.
announcements-champion = В конце недели роль { $role } получают те, у кого больше всего побед.
champion-role-name = Чемпион по костям
announcements-overwrites = Я проверяю, что она не даёт прав, но скрытые от меня каналы проверить не могу.
announcements-needs-permission = Чтобы её передавать, мне нужно право «Управлять ролями» и своя роль выше этой.
announcements-no-champion = Лучшие игроки недели не получают роль.
announcements-ping = Когда открывается турнир, я упоминаю { $role }.
announcements-mentionable = Уведомление придёт, только если упоминать эту роль разрешено всем.
announcements-no-ping = При открытии турнира никакая роль не вызывается.
announcements-trouble = ⚠️ С объявлениями мне нужна помощь тех, кто управляет сервером. Что делать, подскажет `/sccrew-admin announcements`.
post-failed = ⚠️ { $at } мне не удалось опубликовать { $kind ->
    [shake] итоги броска дня
    [week] итоги недели
    [season] итоги сезона
   *[warning] предупреждение о чемпионской роли
}.
post-channel-deleted = ⚠️ { $at } был удалён канал, в который я пишу.
post-pick-channel = Этого канала больше нет, поэтому выбери ниже другой.
post-allow = Дай мне в { $channel } права «Просматривать канал» и «Отправлять сообщения» или выбери ниже другой канал.
post-unexplained = Discord отклонил сообщение в { $channel }. Попробуй другой канал или попроси того, кто меня запускает, заглянуть в мой журнал.
post-again = После этого я опубликую последнюю новость, если она ещё не устарела.
role-kept = ⚠️ { $at } мне не удалось снять роль { $role } с прошлого чемпиона.
role-kept-allow = Дай мне право «Управлять ролями» и подними мою роль выше этой или сними её вручную.
role-kept-again = Я буду пробовать снова каждый час.
role-not-moved = ⚠️ Передать чемпионскую роль не удалось.
role-everyone = Роль, которая есть у всех, не подойдёт. Создай отдельную и выбери её.
role-deleted = Этой роли больше нет. Выбери другую: `/sccrew-admin announcements`.
role-managed = Ролью { $role } управляет Discord или приложение, так что выдать её нельзя. Выбери другую.
role-grants-more = Роль { $role } даёт права, которые есть не у всех, а в кости такое не выигрывают. Убери их или выбери другую роль.
role-has-rights = У роли { $role } есть особые права в { $channel }, а в кости такое не выигрывают. Убери их там или разреши мне создать новую роль.
role-not-below = Роль { $role } должна быть ниже высшей роли того, кто её задаёт. Опусти её или попроси кого-то рангом выше.
role-setter-gone = За выбор роли { $role } больше некому поручиться. С правом «Управлять ролями» её можно задать заново: `/sccrew-admin announcements`.
role-bot-refused = Discord не разрешает. Дай мне право «Управлять ролями», подними мою роль выше { $role } и повтори `/sccrew-admin announcements`.
role-needs-two-factor = На этом сервере для модерации нужна двухфакторная аутентификация. Попроси того, кто меня запускает, включить её в своём аккаунте Discord и повтори `/sccrew-admin announcements`.
role-no-access = Discord говорит, что у меня нет доступа к ролям этого сервера. Пригласи меня заново и повтори `/sccrew-admin announcements`.
role-not-mentionable = Уведомление для { $role } не дойдёт. В настройках этой роли разреши всем её упоминать.
role-unexplained = Discord отказал, и дело не в твоих настройках. Тот, кто меня запускает, найдёт его ответ в моём журнале.

## Refusals

refuse-no-table = Здесь ещё нет стола. Открой его: `/sccrew start`.
refuse-not-seated = У тебя нет места за этим столом. Садись: `/sccrew join`.
refuse-already-seated = Ты уже за столом. `/sccrew status` покажет, как идёт игра.
refuse-stakes-rose = Ставка выросла. { $stakes } Нажми **Сесть**, если играешь.
refuse-awaiting-agreement = Ставка выросла, поэтому я жду ответа: { $players }. Без ответа можно будет начать { $when }.
refuse-table-full = Всё занято: за столом только { $seats ->
    [one] { $seats } место
    [few] { $seats } места
   *[many] { $seats } мест
}.
refuse-must-wait = Твоё время здесь вышло два раза подряд, так что передохни. Снова сесть можно { $when }.
refuse-too-dear = Для такой ставки нужно иметь { $needs ->
    [one] { $needs } фишку
    [few] { $needs } фишки
   *[many] { $needs } фишек
}, а у тебя { $has }. Поставь меньше или сыграй без ставок.
refuse-seat-too-dear = Чтобы сесть за этот стол, нужно иметь { $needs ->
    [one] { $needs } фишку
    [few] { $needs } фишки
   *[many] { $needs } фишек
}, а у тебя { $has }. Попроси главу стола ({ $who }) снизить ставку или попробуй выиграть фишки в броске дня.
refuse-top-up = Если фишек меньше { $floor }, раз в день я пополняю счёт до { $floor }.
refuse-turn-to-come = Сейчас не твой ход: бросает { $who }. Я позову, когда дойдёт очередь.
refuse-turn-taken = Твой ход уже был, сейчас бросает { $who }.
refuse-next-round = Ты играешь со следующего раунда. Сейчас бросает { $who }.
refuse-only-practice = { $who } просто тренируется. Нажми **Старт** — и сразу начнётся новый раунд.
refuse-away = Этот раунд я доигрываю за тебя, а потом место освободится. `/sccrew join` сохранит его.
refuse-away-staying = Этот раунд я доигрываю за тебя. Со следующего ты снова в игре.
refuse-no-round = Раунд ещё не начался. Первый ход делает { $who }, а ты можешь нажать **Старт**, чтобы начать.
refuse-no-round-yet = Раунд ещё не начался. Начни его командой `/roll`.
refuse-round-under-way = Идёт раунд, бросает { $who }. Попробуй, когда он закончится.
refuse-race-choice = В гонке нечего брать и выбирать: просто `/roll`.
refuse-no-cargo = Брать пока нечего: { $names ->
    [mate] экипаж
   *[crew] груз
} появится после 6-5-4. Нужен обычный `/roll`.
refuse-both-or-nothing = Перебросить только меньшую кость можно за столом с `cargo:either`. Здесь нужен обычный `/roll`.
refuse-misfit = Сейчас так сыграть нельзя. `/sccrew status` покажет, как идёт ход.
refuse-has-choice = У тебя 6-5-4, так что выбирай: `/keep` или `/roll`.
refuse-closed-button = Это кнопка от закрытого стола. Откроем новый?
refuse-old-button = Кнопка устарела: игра ушла вперёд.
refuse-old-button-your-move = Кнопка устарела. Вот твой ход на данный момент:
refuse-only-host-rules = Правила здесь меняет только глава стола — { $who }.
refuse-only-host-closes = Закрыть стол может только его глава ({ $who }) или модератор. Чтобы уйти, набери `/sccrew leave`.
refuse-only-moderator = Посреди раунда закрыть стол может только модератор (право «Управлять сообщениями»). Попробуй после раунда.
refuse-only-host-runs = Это может только глава стола ({ $who }) или модератор (право «Управлять сообщениями»).
refuse-banned = На этом сервере у тебя бан в игре. Снять его могут те, у кого есть право «Управлять сервером».
refuse-banned-already = { $who } уже в бане. Снять бан: `/sccrew-admin unban`.
refuse-not-banned = { $who } не в бане, так что снимать нечего.
refuse-duel-self = Так ты разом и выиграешь, и проиграешь. Вызови кого-то ещё или потренируйся: `/sccrew start`.
refuse-duel-banned = { $who } здесь в бане. Вызови кого-то ещё.
refuse-table-in-use = Здесь уже есть стол, а для дуэли нужен отдельный.
refuse-thread-too-soon = От тебя только что была просьба о ветке. Следующую можно будет создать { $when }.
refuse-threads-limited = Discord просит меня подождать с новой веткой. Нажми кнопку ещё раз { $when } или сыграй в другом канале.
refuse-thread = Discord не дал мне создать ветку. Создай её вручную или сыграй в другом канале.
refuse-rival-gone = Я больше не вижу этого человека на сервере. Вызови кого-то ещё.
refuse-too-many-challenges = Твои прошлые вызовы не приняты, так что сделай паузу. Этот можно будет отправить { $when }.
refuse-others-duel = За этим столом идёт чужая дуэль.
refuse-not-yours-to-decline = Отказаться может только тот, кого вызвали. А тот, кто вызвал, может отменить дуэль: `/sccrew leave`.
refuse-duel-not-accepted = Ждём, когда { $who } примет вызов. Чтобы отменить дуэль, встань из-за стола: `/sccrew leave`.
refuse-duel-rules-fixed = Правила дуэли задаются при вызове. Хочешь сыграть на что-то другое — отправь новый вызов, когда она закончится.
refuse-kicked = Тебя выгнали из-за этого стола, так что играть за ним нельзя.
refuse-locked = Стол заперт. Можно попросить главу стола отпереть его.
refuse-locked-already = Стол уже заперт. `/sccrew unlock` отопрёт его.
refuse-not-locked = Стол не заперт. `/sccrew lock` запрёт его от новых игроков.
refuse-lock-needs-two = Запереть стол можно, когда за ним хотя бы двое. Сначала дождись друзей.
refuse-nobody-to-kick = Этого человека нет за столом. `/sccrew status` покажет, кто здесь сидит.
refuse-kick-in-practice = На тренировку могут подсесть все, поэтому выгнать с неё может только модератор.
refuse-kick-self = Чтобы освободить своё место, набери `/sccrew leave`.
refuse-shake-closed = Тот бросок дня уже закрыт, зато открыт сегодняшний.
refuse-turn-taken-today = Сегодня твои ходы уже сделаны. Новый бросок дня откроется { $when }.
refuse-nothing-to-share = Сначала закончи все ходы, а потом делись.
refuse-already-shared = Твои сегодняшние кости уже показаны. Для хвастовства хватит и одного раза!
refuse-stage-closed = Этап окончен, а твой ход, если он был начат, доигран за тебя. Итоги — на карточке этапа.
refuse-only-in-discord = Тут всё идёт по часам, так что нужен бот в Discord. А здесь `start` откроет стол.
refuse-not-moderator = Тут нужен модератор (право «Управлять сообщениями»). Попроси помочь или открой стол: `/sccrew start`.
refuse-tournament-in-channel = В этом канале уже есть турнир: его покажет `/sccrew status`. Свой можно объявить в другом канале.
refuse-tournament-over = Этот турнир окончен. `/sccrew champions` покажет победителей.
refuse-sign-up-closed = Турнир уже начался, запись закрыта. Приходи на следующий!
refuse-already-entered = Ты уже в списке. Возвращайся сюда к началу.
refuse-tournament-full = Мест нет: в турнире уже { $most ->
    [one] { $most } игрок
    [few] { $most } игрока
   *[many] { $most } игроков
}. Попробуй снова, если кто-то уйдёт.
refuse-not-entered = Тебя нет в этом турнире, так что и уходить неоткуда.
refuse-not-in-stage = Этот этап — для тех, кто ещё в турнире. А в `/sccrew daily` ход есть у всех.
refuse-buy-in = Взнос — { $needs }, а у тебя { $has }. Фишки можно выиграть за столом или в броске дня.
refuse-stage-by-buttons = Этапы турнира играются кнопками. Вот твой ход:
refuse-final = За этим столом финал турнира, так что места и правила не меняются.
refuse-away-final = Этот финал я доигрываю за тебя.
refuse-in-tournament = Твой турнир в { $channel } ещё не завершён. Попроси снова, когда он закончится.
refuse-tournament-needs-bot = Меня нет на этом сервере, поэтому писать сюда я могу лишь несколько минут после нажатия кнопки. Убери `weekly` и начни в ближайшие 10 минут или попроси админа пригласить меня.
refuse-two-starts = Укажи либо `at`, либо `starts_in`, но не оба сразу.
refuse-time-twofold = Это может быть и утро, и вечер. Напиши { $morning } или { $evening }.
refuse-time-skipped = В эту ночь в поясе { $zone } часы переводят вперёд, поэтому { $time } не наступит. Выбери другое время.
refuse-time-repeated = В эту ночь в поясе { $zone } часы переводят назад, поэтому { $time } наступит дважды. Выбери другое время.
refuse-time-passed = В поясе { $zone } это время уже прошло. Выбери более позднее.
refuse-time-too-far = Турнир можно объявить не больше чем за неделю. Выбери день поближе.
refuse-not-role-manager = Чтобы выбрать роль чемпиона, нужно ещё и право «Управлять ролями». Попроси тех, у кого оно есть.
refuse-cannot-make-role = Discord не дал мне создать роль. Выдай мне право «Управлять ролями» и попробуй ещё раз.
refuse-cannot-post = Не могу писать в { $channel }, поэтому ничего не изменилось. Дай мне там права «Просматривать канал» и «Отправлять сообщения» и повтори.
refuse-bot-not-here = На сервер добавлены только мои команды, так что писать и передавать роли я здесь не могу. Попроси ссылку-приглашение у того, кто меня запускает.
refuse-discord-failed = Discord не отвечает, поэтому ничего не изменилось. Попробуй чуть позже.
refuse-needs-player = Для этого укажи `player`.
refuse-wrong-channel = В этом канале не играют. Загляни в { $channels }.
refuse-no-channel = Канал, в котором здесь играли, удалён. Тот, кто управляет сервером, должен выбрать другой через `/sccrew-admin settings`.
refuse-bad-value = Для `{ $option }` подойдёт только { $values }.
refuse-over-max-stake = Максимальная ставка здесь — { $most }. Выбери `amount` не больше этого.
refuse-over-max-timer = На этом сервере на решение дают максимум { $most ->
    [one] { $most } секунду
    [few] { $most } секунды
   *[many] { $most } секунд
}. Выбери `timer` не больше этого.
refuse-chips-off = Фишки на этом сервере отключены. Убери `stakes` и `amount` и выбери игру без ставок.
refuse-stakes-off = На такие ставки на этом сервере не играют. Выбери другие или убери `stakes`.
refuse-board-off = Такого рейтинга на этом сервере нет. `/leaderboard` покажет, какие есть.
refuse-hints-off = Советы на этом сервере отключены. Общие шансы по-прежнему покажет `/sccrew odds`.
refuse-no-advice = В этой игре нет советов, шансов и разборов. Положись на свою выдержку!
refuse-not-manager = Для этого нужно право «Управлять сервером». Обратись к администрации.
refuse-settings-unreadable = Не могу прочитать настройки сервера, поэтому беру стандартные. Попроси того, кто меня запускает, восстановить их или начни заново с `reset:true`.
refuse-unknown-zone = Не пойму, какой это часовой пояс. Может быть, { $names }?
refuse-unknown-place = Не знаю такого места. Введи по-английски большой город с тем же временем или смещение, например `UTC+2`.
refuse-too-many-channels = В списке может быть максимум { $most ->
    [one] { $most } канал
    [few] { $most } канала
   *[many] { $most } каналов
}. Убери один из списка или разреши все каналы.
refuse-last-channel = Это единственный канал в списке. Сначала добавь другой или разреши все каналы.
refuse-channel-not-listed = Этого канала нет в списке, так что убирать нечего.
refuse-grant-incomplete = Укажи `player` и ненулевой `amount`. Отрицательное число списывает фишки.
refuse-grant-range = { $who }: на счету { $balance ->
    [one] { $balance } фишка
    [few] { $balance } фишки
   *[many] { $balance } фишек
}, а должно оставаться от 0 до { $most }. Попробуй сумму поменьше.
refuse-season-ended = Тот сезон уже окончен. `/sccrew-admin new-season` завершит текущий.
refuse-no-rounds = В этом канале ещё нет сыгранных раундов. Сыграй или укажи номер в `round`.
refuse-no-such-round = Раунда { $round } здесь нет. Номер в архиве покажет кнопка **Детали** под итогами.
refuse-still-sealed = Раунд { $round } ещё идёт, поэтому его кости пока запечатаны. Спроси, когда он закончится.
refuse-void-round = Раунд { $round } аннулирован: в нём нет ни победителей, ни проигравших. Но `/sccrew verify` проверит его кости.
refuse-not-a-table-round = Раунд { $round } — это бросок дня или этап турнира, а у них нет разбора. `/sccrew verify` проверит его кости.
refuse-live-stake = У тебя идёт раунд или остались фишки в банке в { $channel }. Попроси снова, когда всё решится.
refuse-not-a-person = Боты не играют на фишки, и статистики у них нет. Выбери человека.
refuse-only-in-servers = Это только для серверов. Здесь `/sccrew start` откроет стол, а `/sccrew daily` — твой бросок дня.
refuse-forced-private = На этом сервере мои ответы видишь только ты, так что за столом не сыграть. Попроси админа разрешить «Использовать внешние приложения» или пригласить меня. А можно сыграть в групповом чате.
refuse-may-not-post = Тебе нельзя писать в этом канале, поэтому и я не могу писать здесь за тебя. Попробуй канал, где можно писать.
refuse-may-not-make-thread = Тебе нельзя создавать ветки в этом канале, поэтому и я не могу сделать это за тебя. Можно сыграть в другом канале.
refuse-unknown-command = Такой команды я не знаю. `/sccrew help` расскажет, как играть.
refuse-unknown-option = Один из параметров этой команде не подходит. Попробуй без него или загляни в `/sccrew help`.
refuse-unseen = Твоё прошлое действие засчитано, но в Discord не отобразилось, поэтому новое я пропускаю. Вот стол сейчас:
refuse-still-answering = Твоё прошлое действие только сейчас доходит, поэтому новое я пропускаю. Посмотри, что выпало, и продолжай.
refuse-slow-down = Эй, на палубе, малый ход! Попробуй чуть позже. Ничего не изменилось.
refuse-busy = У меня сейчас аврал, поэтому ничего не изменилось. Попробуй чуть позже.
refuse-restarting = Я перезапускаюсь, поэтому ничего не изменилось. Твой стол никуда не денется: попробуй чуть позже.
refuse-storage-failed = Не могу добраться до своих записей, поэтому ничего не изменилось. Попробуй ещё раз, а если повторится, скажи тому, кто меня запускает.
refuse-storage-broken = Мои записи повреждены или пропали, поэтому ничего не изменилось. Скажи тому, кто меня запускает: игра продолжится, когда их восстановят.
clash-amount = `amount` — это число фишек, а с такими ставками их нет. Убери его или играй на `pot` или `points`.
clash-carry-without-pot = Переносить можно только банк. Убери `ties:carry` или выбери `stakes:pot`.
clash-carry-in-match = Ничью в матче всегда решает переигровка. Убери `ties:carry` или `rounds`.
clash-race-cargo = В гонке нет груза. Убери `cargo` или `mode:race`.
clash-race-one-shake = В гонке планка и так ограничивает броски. Убери `one_shake` или `mode:race`.
clash-race-points = В гонке нет очков, так что платить не за что. Выбери другие `stakes` или убери `mode:race`.
clash-race-match = В гонке нет очков, так что в матче нечего складывать. Убери `rounds` или `mode:race`.
clash-betting = В эту игру играют на банк, по одному обычному ходу и с переигровками. Убери `{ $option }` или выбери другой `mode`.
accepts-number = целое число от { $least } до { $most }
accepts-player = игрок
accepts-zone = часовой пояс, например Europe/Berlin
accepts-time = время, например 20:30, завтра 20:00 или в пятницу 20:00
accepts-role = роль
accepts-language = `auto` или код языка Discord, например `de` или `pt-BR`
accepts-channel = канал

## Descriptions of commands and options: 100 characters at most

group-game = «6-5-4: корабль, капитан и экипаж» — барная игра в кости
group-admin = Управление игрой «6-5-4» на этом сервере
command-start = Открыть стол в этом канале или сесть за открытый
command-duel = Вызвать кого-то на дуэль за столом на двоих
command-daily = Сделать бросок дня: три хода в день, и никого не надо ждать
command-tournament = Объявить турнир в этом канале (для модераторов)
command-join = Сесть за стол в этом канале
command-leave = Освободить своё место
command-deal = Начать раунд
command-lock = Запереть стол от новых игроков
command-unlock = Снова открыть стол для новых игроков
command-kick = Выгнать кого-то из-за этого стола насовсем
command-end = Закрыть стол
command-status = Какая планка и у кого молот?
command-help = Начни отсюда: как играть и кнопки для всего
command-odds = Точные шансы по правилам этого стола
command-hint = Как сейчас лучше сыграть (видно только тебе)
command-stats = Фишки, результаты и кости
command-champions = Победители прошлых сезонов, недель и турниров
command-review = Разбор сыгранного раунда (видно только тебе)
command-verify = Получить протокол сыгранного раунда, чтобы сверить кости
command-forget-me = Стереть свои данные на этом сервере или в этом чате
command-roll = Бросить кости в игре «6-5-4»
command-keep = Взять свой груз: он и станет твоими очками
command-leaderboard = Победы, выигрыш и другие рейтинги игры «6-5-4»
command-settings = Показать или изменить правила по умолчанию и лимиты
command-announcements = Публиковать итоги дня и недели и выдавать роль за титул недели
command-chips = Выдать игроку фишки или списать их
command-new-season = Опубликовать итоги и начать сезонный рейтинг заново
command-ban = Закрыть кому-то доступ к игре на сервере и убрать из рейтингов
command-unban = Снять бан и вернуть в рейтинги
option-stakes = На что играем: на банк, на фишки за очки, на угощение или на интерес
option-amount = Сколько фишек ставит каждый или сколько стоит одно очко
option-ties = При ничьей у лидеров бросать заново или оставить банк на следующий раунд
option-cargo = Переброс груза: обе кости, на выбор (обе или меньшую) или без переброса
option-one-shake = Если планка задана с первого броска, у следующих только один бросок
option-starter = Кто делает первый ход в следующем раунде: следующий по кругу или победитель
option-names = Как называть четвёрку: экипаж или старпом
option-mode = В какую игру играть
option-rounds = Сыграть матч: сколько ходов каждого игрока идёт в общую сумму
option-bots = Компьютерные игроки; раунды с ними всегда без ставок
option-timer = Сколько секунд даётся на каждое решение
option-dice = Авто: бросать, пока не появится выбор. Или только меньшую кость груза, если это разрешено
option-board = Какой рейтинг показать; по умолчанию победы и выигрыш
option-period = За какой период; по умолчанию за всё время
option-round = Номер раунда; по умолчанию последний в этом канале
option-player = Чью статистику показать; по умолчанию твою
option-rival = Кого ты вызываешь
option-starts-in = Через сколько минут начать, максимум через неделю; по умолчанию 5
option-at = Начало по часовому поясу сервера: 20:30, завтра 20:00, в пятницу 20:00
option-buy-in = Взнос в фишках или 0, если без него; по умолчанию обычная ставка этого сервера
option-stage-timer = Сколько секунд длится каждый этап; по умолчанию 90
option-weekly = Повторять каждую неделю в это же время (нужно право «Управлять сервером»)
option-news-channel = Где публиковать итоги броска дня, недели и сезона
option-champion-role = Роль для лидеров недели по победам; своих прав у неё быть не должно
option-ping-role = Роль, которую звать при открытии турнира
option-off = Прекратить публикации и сбросить обе роли
option-member = О ком речь
option-recipient = Кто получит или потеряет фишки
option-grant = Сколько фишек выдать; отрицательное число их списывает
option-max-stake = Самая большая ставка за столом
option-max-timer = Максимум секунд на одно решение за столом
option-drinks = Можно ли играть на угощение и вести ли его рейтинг
option-chips = Можно ли играть на фишки
option-hints = Показывать ли текущие шансы и давать ли советы
option-suspense = Делать ли паузу перед решающим броском и ходом компьютера
option-timezone = По какому поясу сменяются дни, недели и месяцы. Введи город латиницей, например Berlin
option-language = Язык общих сообщений. Личные приходят на языке читателя
option-add-channel = Разрешить столы в этом канале; если список не пуст, играют только в его каналах
option-remove-channel = Убрать канал из списка
option-any-channel = Очистить список, чтобы играть можно было в любом канале
option-reset = Вернуть стандартные настройки
choice-dice = { $value ->
    [lower] Только меньшую кость груза
    [quick] Авто
   *[both] Все, какие можно бросить
}
choice-board = { $value ->
    [stakes] Выигрыш
    [rate] Доля побед
    [midnights] Полночи
    [drinks] Угощения
    [luck] Удача
    [daily] Победы дня
   *[wins] Победы
}
choice-period = { $value ->
    [season] Этот сезон
    [month] Этот месяц
    [week] Эта неделя
    [last-week] Прошлая неделя
   *[all] За всё время
}

## The terminal

terminal-welcome =
    Вводи roll (бросить), keep (взять очки), quick (автобросок), hint (совет), help (правила), leaderboard (рейтинг) или quit (выход). Enter бросает кости, а если есть груз — берёт его. [6] — отложенная кость.
    Команды идут от того, чьё имя в строке ввода; "Cy: join" — команда за другого игрока.
terminal-key-enter = Enter
terminal-key-space = Пробел
terminal-keys = ? правила · b рейтинги · s статистика · o шансы · / команда · q выход
terminal-choose = Enter не делает этот выбор за тебя. Нажми одну из клавиш выше.
