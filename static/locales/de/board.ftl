board-you = Du
board-rival = Gegner
board-as-sentence = { $headline }.
board-pace = Tempo
board-pace-slow = Langsam
board-pace-normal = Normal
board-pace-fast = Schnell
board-pace-manual = Manuell
board-gone-title = Die Akte ist weg
board-gone = Diese Partie wurde in einem anderen Tab aufgegeben oder gelöscht.

board-result-title = Ergebnis: { $name }
board-verdict-won = Fall gelöst!
board-verdict-lost = Täter entwischt!
board-verdict-tied = Der Fall bleibt offen
board-at-cards = Die Partie:
board-every-rival-beaten = Alle Gegner besiegt!
board-mastermind-beaten = Superhirn überlistet!
board-assisted =
    { $won ->
        [yes] Mit Hilfe, daher keine Punkte
       *[no] Mit Hilfe
    }
board-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
board-next-rival = Nächster Gegner: { $rival }
board-play-again = Noch mal
board-try-again = Neuer Versuch
board-share = Teilen
board-share-as = Teilen als { $name }
board-share-offline = Zum Teilen musst du online sein und die Seite neu laden.
board-share-no-deck = Dieses Deck passt in keinen Link. Schick auch seine Datei mit.
board-another-level = Probier eine andere Stufe
board-records = Bilanz
board-back-to-start = Zurück zum Start

board-earned = In dieser Partie verdient
board-first-win = 1. Sieg<hidden> gegen { $name }</hidden>
board-promoted = Befördert: { $rank }!
board-points =
    { $points ->
        [one] +{ $points } Punkt
       *[other] +{ $points } Punkte
    }
board-points-to-next = Noch { $points } bis { $rank }
board-new-detectives =
    { $count ->
        [one] <b>Neu gesammelt</b> <names>{ $names }</names>
       *[other] <b>{ $count } neue Detektive</b> <names>{ $names }</names>
    }

board-todays-case = Heutiger Fall
board-next-case = Aus dem Fallbuch: Fall { $number }
board-past-cases = Frühere Fälle
board-next-case-minutes =
    { $minutes ->
        [one] Der nächste Fall kommt um Mitternacht, in { $minutes } Minute.
       *[other] Der nächste Fall kommt um Mitternacht, in { $minutes } Minuten.
    }
board-next-case-hours =
    { $hours ->
        [one] Der nächste Fall kommt um Mitternacht, in { $hours } Stunde.
       *[other] Der nächste Fall kommt um Mitternacht, in { $hours } Stunden.
    }
board-next-case-hours-minutes =
    Der nächste Fall kommt um Mitternacht, in { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    } und { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }.

board-link-torn = Die Züge in diesem Link ergeben mit diesen Karten keine ganze Partie, also gibt es kein Ergebnis zu schlagen. Vielleicht wurde er abgeschnitten. Spielen kannst du trotzdem.
board-to-beat-tricks =
    { $rounds ->
        [one] Zu schlagen: { $tricks } von { $rounds } Stich
       *[other] Zu schlagen: { $tricks } von { $rounds } Stichen
    }
board-to-beat-rounds =
    { $rounds ->
        [one] Zu schlagen: { $rounds } Runde durchgehalten
       *[other] Zu schlagen: { $rounds } Runden durchgehalten
    }
board-to-beat-cards =
    Zu schlagen: { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
board-friend-beaten =
    { $is_signed ->
        [yes] Du hast das Ergebnis von { $name } geschlagen.
       *[no] Du hast das Ergebnis deines Gegenübers übertroffen.
    }
board-friend-matched =
    { $is_signed ->
        [yes] Du hast das Ergebnis von { $name } erreicht.
       *[no] Du hast mit deinem Gegenüber gleichgezogen.
    }
board-friend-unbeaten =
    { $is_signed ->
        [yes] Das Ergebnis von { $name } bleibt ungeschlagen.
       *[no] Dein Gegenüber bleibt vorn.
    }
board-challenged = Du wirst herausgefordert!
board-challenged-by = { $name } fordert dich heraus!
board-same-deal = Du bekommst dieselben Karten und dieselben Gegner ({ $game }). Schaffst du mehr?
board-begin = Los geht’s
board-challenge-a-friend = Fordere jemanden heraus
board-signature = Dein Name für den Link (freiwillig)
board-send-challenge = Herausforderung senden

board-side-by-side = Im Vergleich
board-your-friend = Dein Gegenüber
board-round = Runde
board-round-ending =
    { $ending ->
        [won] gewonnen:
        [lost] verloren:
       *[tied] Gleichstand:
    }
board-score-tricks =
    { $rounds ->
        [one] { $tricks } von { $rounds } Stich
       *[other] { $tricks } von { $rounds } Stichen
    }
board-score-rounds =
    { $ending ->
        [won] Sieg
        [lost] Niederlage
       *[tied] Unentschieden
    } nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
board-score-cards =
    { $ending ->
        [won] Sieg
        [lost] Niederlage
       *[tied] Unentschieden
    } nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }, mit { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
