board-you = Tú
board-rival = Rival
board-as-sentence = { $headline }.
board-pace = Ritmo
board-pace-slow = Lento
board-pace-normal = Normal
board-pace-fast = Veloz
board-pace-manual = Manual
board-gone-title = Falta el expediente
board-gone = Esta partida se abandonó o se borró en otra pestaña.

board-result-title = Resultado: { $name }
board-verdict-won = ¡Caso cerrado!
board-verdict-lost = Se te escapó
board-verdict-tied = Sin veredicto
board-at-cards = En la mesa:
board-every-rival-beaten = ¡Venciste a todos!
board-mastermind-beaten = ¡Superaste a Genio!
board-assisted =
    { $won ->
        [yes] Con ayuda: sin puntos
       *[no] Con ayuda
    }
board-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
board-next-rival = Próximo rival: { $rival }
board-play-again = Otra partida
board-try-again = Reintentar
board-share = Enviar
board-share-as = Enviar como { $name }
board-share-offline = Conéctate y recarga para enviar.
board-share-no-deck = Este mazo no cabe en un enlace, así que envía también su archivo.
board-another-level = Probar otro nivel
board-records = Historial
board-back-to-start = Volver al inicio

board-earned = Logros de esta partida
board-first-win = 1.ª victoria<hidden> contra { $name }</hidden>
board-promoted = ¡Ascenso a { $rank }!
board-points =
    { $points ->
        [one] +{ $points } punto
       *[other] +{ $points } puntos
    }
board-points-to-next = { $points } más para { $rank }
board-new-detectives =
    { $count ->
        [one] <b>Un detective más</b> <names>{ $names }</names>
       *[other] <b>{ $count } detectives más</b> <names>{ $names }</names>
    }

board-todays-case = Caso de hoy
board-next-case = De la serie: caso { $number }
board-past-cases = Casos pasados
board-next-case-minutes =
    { $minutes ->
        [one] El próximo caso se abre a medianoche, en { $minutes } minuto.
       *[other] El próximo caso se abre a medianoche, en { $minutes } minutos.
    }
board-next-case-hours =
    { $hours ->
        [one] El próximo caso se abre a medianoche, en { $hours } hora.
       *[other] El próximo caso se abre a medianoche, en { $hours } horas.
    }
board-next-case-hours-minutes =
    El próximo caso se abre a medianoche, en { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    } y { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.

board-link-torn = Las jugadas de este enlace no forman una partida entera con este reparto, así que no hay marca que batir. Quizá llegó cortado. Aun así, puedes jugar el reparto.
board-to-beat-tricks =
    { $rounds ->
        [one] A batir: { $tricks } de { $rounds } baza
       *[other] A batir: { $tricks } de { $rounds } bazas
    }
board-to-beat-rounds =
    { $rounds ->
        [one] A batir: durar { $rounds } ronda
       *[other] A batir: durar { $rounds } rondas
    }
board-to-beat-cards =
    A batir: { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
board-friend-beaten =
    { $is_signed ->
        [yes] Batiste la marca de { $name }.
       *[no] Batiste la marca del reto.
    }
board-friend-matched =
    { $is_signed ->
        [yes] Igualaste la marca de { $name }.
       *[no] Igualaste la marca del reto.
    }
board-friend-unbeaten =
    { $is_signed ->
        [yes] La marca de { $name } resiste.
       *[no] La marca del reto resiste.
    }
board-challenged = ¡Alguien te reta!
board-challenged-by = ¡{ $name } te reta!
board-same-deal = Tendrás las mismas cartas y los mismos rivales ({ $game }). ¿Puedes hacerlo mejor?
board-begin = Jugar
board-challenge-a-friend = Retar a alguien
board-signature = Tu nombre, para el enlace (opcional)
board-send-challenge = Enviar el reto

board-side-by-side = Cara a cara
board-your-friend = Quien te reta
board-round = Ronda
board-round-ending =
    { $ending ->
        [won] ganada:
        [lost] perdida:
       *[tied] empatada:
    }
board-score-tricks =
    { $rounds ->
        [one] { $tricks } de { $rounds } baza
       *[other] { $tricks } de { $rounds } bazas
    }
board-score-rounds =
    { $ending ->
        [won] victoria
        [lost] derrota
       *[tied] empate
    } en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
board-score-cards =
    { $ending ->
        [won] victoria
        [lost] derrota
       *[tied] empate
    } en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }, con { $cards } en mano
