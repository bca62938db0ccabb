online-title = Jugar en línea
online-join-room = Entrar en { $code }
online-not-a-code = El código de una sala tiene seis letras, ninguna vocal.
online-no-secret = Este navegador no puede crear la clave que reserva un asiento.
online-introduction = De dos a cuatro jugadores, cada cual en su dispositivo, y los demás pueden mirar. No hace falta cuenta.
online-your-name = Tu nombre
online-join = Entrar
online-be-the-host = Invita tú
online-host-gets-link = Recibirás un enlace y un código para los demás.
online-open-room = Abrir una sala
online-got-a-code = ¿Con código?
online-room-code = Código
online-your-rooms = Tus salas
online-your-room = { $code }, { $date }
online-no-server = Esta copia de Sleuth no tiene servidor, y una sala lo necesita. Hay otras dos formas de jugar con amigos.
online-no-server-title = Sin juego en línea
online-connecting-title = Llamando a la puerta
online-connecting = Aún no estás en la sala. Si tienes asiento, te lo guardamos.

online-room-title = Sala { $code }
online-invitation = Invitación
online-scan-or-type = Escanéalo, o elige Con amigos, luego Jugar en línea, y escribe el código <code>{ $code }</code>
online-send-link = Enviar enlace
online-cannot-deal = Aún no se puede repartir. { $obstacle }
online-host-deals = { $name } repartirá cuando estén todos.
online-deal = Repartir
online-at-the-table = En la mesa
online-seat-a-computer = Sentar a un bot
online-the-game = La partida
online-say-something = Di algo
online-game = Juego
online-deck = Mazo
online-site-deck = Los detectives
online-deck-too-big = Los nombres y números de ese mazo superan el límite de 64 KB de una sala.

online-players = Jugadores
online-remove = Quitar a { $name }
online-stand-in = Que un bot juegue por { $name }

online-computer = Bot · { $level }
online-you = Tú
online-host = Dirige
online-here = Aquí
online-idle = Tarda mucho
online-away = Reconectando
online-gone = Sin conexión
online-left = Se fue
online-has-stand-in = Un bot juega en su lugar
online-wants-rematch = Quiere otra partida

online-say-hello = ¡Hola!
online-say-well-played = ¡Bien jugado!
online-say-curses = ¡Rayos!
online-say-hmm = Mmm…
online-say-hold-on = ¡Momento!
online-say-good-game = ¡Qué partida!

online-leave-room = Salir de la sala
online-leave-question = ¿Salir de la sala?
online-leave-warning = Perderás tu asiento. Si no queda nadie más, la sala se cierra.
online-leave-game-warning = Cuenta como derrota. Un bot jugará tus cartas y no podrás volver. Si prefieres terminar otro día, basta con cerrar la página.
online-leave = Salir
online-stay = Quedarme

online-room = Sala
online-seat-is-kept = Puedes cerrar esta página cuando quieras. Tu asiento se guarda una semana desde la última jugada, y vuelves con Retomar, en la página de inicio.
online-play-again = Otra partida
online-back-to-lobby = A la sala de espera
online-rematch-no-answer = Sin respuesta. Pulsa Otra partida y un bot ocupará su lugar.
online-rematch-waiting = Esperando a { $names }.
online-rematch-ready = Con ganas de otra: { $names }.

online-news = Novedades
online-news-your-stand-in = Un bot juega por ti.
online-take-seat-back = Volver a mi asiento
online-news-left = { $name } se fue. Sigue un bot.
online-news-stand-in = Un bot juega por { $name }.
online-news-away = { $name } se está reconectando…
online-news-idle = { $name } está tardando mucho.
online-news-gone = { $name } no está. La partida espera.
online-news-remark = { $name }: { $remark }
online-sending-move = Enviando tu jugada…
online-offline-with-move = Sin conexión. Tu jugada se enviará.
online-offline = Sin conexión. Reintentando…
online-try-now = Probar ya
online-reload = Recargar
online-reconnect = Reconectar

online-missed-won = Tu última partida en esta sala terminó. La ganaste.
online-missed-lost = Tu última partida en esta sala terminó. La perdiste.
online-missed-tied = Tu última partida en esta sala terminó. Hubo empate.
online-missed-stand-in = Un bot jugó una parte por ti.
online-missed-moves =
    { $moves ->
        [one] En tu ausencia, un bot hizo una jugada por ti.
       *[other] En tu ausencia, un bot hizo { $moves } jugadas por ti.
    }

online-refused-reload = Hay una versión nueva de Sleuth. Recarga para seguir: no se pierde nada.
online-refused-unreadable = El servidor no pudo leerlo, o superaba los 64 KB.
online-refused-not-now = Eso no se puede hacer ahora.
online-refused-no-room = No hay ninguna sala con ese código. Puede que esté mal escrito o que la sala haya cerrado. Una sala dura un día hasta su primer reparto, y una semana tras su última jugada.
online-refused-no-seat = Ya no tienes asiento en esa sala.
online-refused-code-taken = Otra sala acababa de tomar ese código. Vuelve a abrir una.
online-refused-room-full = Todos los asientos de esa sala están ocupados. Puedes mirar y sentarte cuando quede uno libre.
online-refused-room-damaged = Esa sala está dañada en el servidor y no se puede abrir. Abre una nueva, por favor.
online-refused-in-play = En esa sala hay una partida en curso. Puedes mirar y sentarte en el próximo reparto, si hay sitio.
online-refused-bad-deck = El servidor no puede jugar con ese mazo.
online-refused-not-stored = El disco del servidor está lleno o falla, así que eso no se hizo. Lo anterior está a salvo. Inténtalo más tarde.
online-refused-too-fast = Demasiadas cosas a la vez. Espera un momento y vuelve a intentarlo.
online-refused-too-many-tabs = Este asiento se abrió en demasiadas pestañas.
online-refused-too-many-guesses = Se han probado demasiados códigos desde tu red. Inténtalo en un minuto.
online-refused-too-many-rooms = Se han abierto demasiadas salas desde tu red. Usa una que ya tengas o inténtalo más tarde.
online-refused-too-many-decks = Las salas de tu red tienen demasiados mazos propios. Juega con los detectives o sal de una sala que ya no uses.
online-refused-too-many-sockets = Hay demasiados jugadores conectados desde tu red.
online-refused-server-full = El servidor está lleno. Inténtalo más tarde.

online-deck-coming = Trayendo el mazo…
online-deck-not-found = No se pudo traer ese mazo, así que la sala usa los detectives. Aquí puedes elegir otro.

online-refused-no-watching = Quien dirige esa sala no admite espectadores.
online-refused-not-watching = Ya no estás mirando esa sala.
online-refused-no-seat-or-watching = Ahora no hay asiento para ti en esa sala, y no se admite público.
online-refused-removed = Te han quitado del público de esa sala.
online-refused-too-many-watchers = Esa sala ya tiene { $most } espectadores, que es su límite.

online-watch = Mirar
online-watcher = Espectador { $number }
online-watchers = Público
online-watching-count = { $count } mirando
online-wants-seat = Espera asiento
online-watching-room = Mirando · { $room }
online-allow-watching = Admitir público
online-forbid-question = ¿Sacar al público?
online-forbid = Sacarlo
online-let-them-stay = Que se quede
online-give-up-seat = Dejar mi asiento y mirar
online-unseat = Pasar a { $name } al público
online-nobody-seated = Aún no se ha sentado nadie.
online-needs-a-person = Debe sentarse al menos una persona.
online-leave-watching-warning = Dejarás de mirar. Si no queda nadie más, la sala se cierra.
online-take-seat = Sentarme
online-take-seat-next = Sentarme en la próxima
online-wait-for-seat = Esperar un asiento
online-stop-waiting = Dejar de esperar
online-cards-held =
    { $count ->
        [one] { $count } carta en mano
       *[other] { $count } cartas en mano
    }
online-tricks-won =
    { $count ->
        [one] { $count } baza ganada
       *[other] { $count } bazas ganadas
    }
online-won-last-round = { $name } ganó la última ronda.
online-last-round-drawn = La última ronda se empató.
online-unseen-cards = Cartas que aún no se han visto
online-has-a-winner = ¡Partida decidida!

online-your-turn = ¡Te toca!
online-still-there = ¿Sigues ahí?
online-tab-alert = { $alert } Sala { $code }
online-news-slow = Pronto un bot podrá jugar por ti.
online-news-too-slow = Un bot ya puede jugar tu turno.
online-still-here = Sigo aquí
online-notify-me = Avisarme cuando me toque
online-notify-blocked = Tu navegador bloquea las notificaciones de este sitio. Puedes permitirlas en sus ajustes para el sitio.

online-series =
    { $games ->
        [one] Victorias tras { $games } partida: { $tallies }
       *[other] Victorias tras { $games } partidas: { $tallies }
    }
online-series-tally = { $name } { $wins }
online-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
online-game-name = { $game }, en línea

online-how-to-challenge = Termina cualquier partida contra un bot y pulsa Enviar. Quien reciba el enlace tendrá las mismas cartas y tu marca por batir.
online-set-a-score = Jugar el Caso del día
online-seat-the-players = Formar la mesa
