online-title = Online spielen
online-join-room = Raum { $code } beitreten
online-not-a-code = Ein Raumcode besteht aus sechs Buchstaben, ganz ohne Vokale.
online-no-secret = Dieser Browser kann den Schlüssel nicht erzeugen, der dir deinen Platz sichert.
online-introduction = Zwei bis vier spielen, alle am eigenen Gerät, und andere können zuschauen. Ein Konto ist nicht nötig.
online-your-name = Dein Name
online-join = Beitreten
online-be-the-host = Lade andere ein
online-host-gets-link = Du bekommst einen Link und einen Code zum Weitergeben.
online-open-room = Raum öffnen
online-got-a-code = Du hast einen Code?
online-room-code = Raumcode
online-your-rooms = Deine Räume
online-your-room = { $code }, { $date }
online-no-server = Diese Kopie von Sleuth hat keinen Server, und ein Raum braucht einen. Es gibt zwei andere Wege, mit Freunden zu spielen.
online-no-server-title = Hier gibt es kein Online-Spiel
online-connecting-title = Du klopfst an
online-connecting = Du bist noch nicht im Raum. Falls du dort einen Platz hast, bleibt er für dich frei.

online-room-title = Raum { $code }
online-invitation = Einladung
online-scan-or-type = Scanne den QR-Code oder gib unter „Mit Freunden“, „Online spielen“ diesen Code ein: <code>{ $code }</code>
online-send-link = Link senden
online-cannot-deal = Austeilen geht noch nicht. { $obstacle }
online-host-deals = { $name } teilt aus, sobald alle da sind.
online-deal = Austeilen
online-at-the-table = Am Tisch
online-seat-a-computer = Computer dazusetzen
online-the-game = Das Spiel
online-say-something = Sag etwas
online-game = Spiel
online-deck = Deck
online-site-deck = Die Detektive
online-deck-too-big = Die Namen und Werte dieses Decks sind zu groß für einen Raum: Erlaubt sind 64 KB.

online-players = Mitspielende
online-remove = { $name } entfernen
online-stand-in = Computer für { $name } einsetzen

online-computer = Computer · { $level }
online-you = Du
online-host = Gastgeber
online-here = Anwesend
online-idle = Lässt sich Zeit
online-away = Verbindet sich neu
online-gone = Nicht verbunden
online-left = Ist gegangen
online-has-stand-in = Ein Computer springt ein
online-wants-rematch = Will noch mal

online-say-hello = Hallo!
online-say-well-played = Gut gespielt!
online-say-curses = Verflixt!
online-say-hmm = Hmm …
online-say-hold-on = Moment!
online-say-good-game = Schöne Partie!

online-leave-room = Raum verlassen
online-leave-question = Raum verlassen?
online-leave-warning = Du gibst deinen Platz auf. Ist danach niemand mehr da, schließt der Raum.
online-leave-game-warning = Das zählt als Niederlage. Ein Computer spielt deine Karten weiter, und du kannst nicht zurück. Willst du ein andermal weiterspielen, schließ einfach die Seite.
online-leave = Verlassen
online-stay = Bleiben

online-room = Raum
online-seat-is-kept = Du kannst diese Seite jederzeit schließen. Dein Platz bleibt nach dem letzten Zug eine Woche frei, und die Startseite bringt dich zurück.
online-play-again = Noch mal
online-back-to-lobby = Zurück zur Lobby
online-rematch-no-answer = Keine Antwort. Drück „Noch mal“, dann springt ein Computer ein.
online-rematch-waiting = Warten auf { $names }.
online-rematch-ready = Bereit für die nächste Partie: { $names }.

online-news = Meldungen
online-news-your-stand-in = Ein Computer spielt für dich.
online-take-seat-back = Selbst spielen
online-news-left = { $name } ist gegangen. Ein Computer übernimmt.
online-news-stand-in = Ein Computer spielt für { $name }.
online-news-away = { $name } verbindet sich neu …
online-news-idle = { $name } lässt sich Zeit.
online-news-gone = { $name } ist weg. Die Partie wartet.
online-news-remark = { $name }: { $remark }
online-sending-move = Dein Zug wird gesendet …
online-offline-with-move = Keine Verbindung. Dein Zug wird nachgereicht.
online-offline = Keine Verbindung. Neuer Versuch …
online-try-now = Jetzt versuchen
online-reload = Neu laden
online-reconnect = Neu verbinden

online-missed-won = Deine letzte Partie in diesem Raum ist vorbei. Du hast gewonnen.
online-missed-lost = Deine letzte Partie in diesem Raum ist vorbei. Du hast verloren.
online-missed-tied = Deine letzte Partie in diesem Raum ist vorbei. Sie ging unentschieden aus.
online-missed-stand-in = Einen Teil davon hat ein Computer für dich gespielt.
online-missed-moves =
    { $moves ->
        [one] Während du weg warst, hat ein Computer einen Zug für dich gemacht.
       *[other] Während du weg warst, hat ein Computer { $moves } Züge für dich gemacht.
    }

online-refused-reload = Es gibt eine neue Version von Sleuth. Lade neu, um weiterzuspielen: Nichts geht verloren.
online-refused-unreadable = Der Server konnte das nicht lesen, oder es war größer als 64 KB.
online-refused-not-now = Das geht gerade nicht.
online-refused-no-room = Es gibt keinen Raum mit diesem Code. Vielleicht hast du dich vertippt, oder der Raum ist schon geschlossen. Ohne Partie bleibt ein Raum einen Tag offen, sonst bis eine Woche nach dem letzten Zug.
online-refused-no-seat = Du hast in diesem Raum keinen Platz mehr.
online-refused-code-taken = Diesen Code hat gerade ein anderer Raum bekommen. Öffne noch einmal einen Raum.
online-refused-room-full = In diesem Raum sind alle Plätze besetzt. Du kannst zuschauen und dich setzen, sobald einer frei ist.
online-refused-room-damaged = Dieser Raum ist auf dem Server beschädigt und lässt sich nicht betreten. Bitte öffne einen neuen.
online-refused-in-play = In diesem Raum läuft eine Partie. Du kannst zuschauen und bei der nächsten mitspielen, wenn ein Platz frei ist.
online-refused-bad-deck = Mit diesem Deck kann der Server nicht spielen.
online-refused-not-stored = Das hat nicht geklappt, denn der Speicher des Servers ist voll oder defekt. Alles Bisherige bleibt erhalten. Versuch es später noch einmal.
online-refused-too-fast = Das war zu viel auf einmal. Warte kurz und versuch es noch einmal.
online-refused-too-many-tabs = Dieser Platz ist in zu vielen anderen Tabs geöffnet.
online-refused-too-many-guesses = Aus deinem Netzwerk wurden zu viele Codes ausprobiert. Versuch es in einer Minute noch einmal.
online-refused-too-many-rooms = Aus deinem Netzwerk wurden zu viele Räume geöffnet. Nimm einen, den du schon hast, oder versuch es später noch einmal.
online-refused-too-many-decks = In den Räumen aus deinem Netzwerk liegen zu viele eigene Decks. Spiel mit den Detektiven, oder verlass einen Raum, den du nicht mehr brauchst.
online-refused-too-many-sockets = Aus deinem Netzwerk sind zu viele Leute verbunden.
online-refused-server-full = Der Server ist voll. Versuch es später noch einmal.

online-deck-coming = Das Deck wird geholt …
online-deck-not-found = Das Deck ließ sich nicht holen, deshalb hat der Raum die Detektive. Du kannst hier ein anderes Deck wählen.

online-refused-no-watching = In diesem Raum ist Zuschauen nicht erlaubt.
online-refused-not-watching = Du schaust in diesem Raum nicht mehr zu.
online-refused-no-seat-or-watching = In diesem Raum ist gerade kein Platz für dich, und Zuschauen ist nicht erlaubt.
online-refused-removed = Du wurdest aus dem Publikum dieses Raums entfernt.
online-refused-too-many-watchers = In diesem Raum schauen schon { $most } zu. Mehr geht nicht.

online-watch = Zuschauen
online-watcher = Gast { $number }
online-watchers = Publikum
online-watching-count = { $count } im Publikum
online-wants-seat = Wartet auf einen Platz
online-watching-room = Du schaust zu · { $room }
online-allow-watching = Zuschauen erlauben
online-forbid-question = Das Publikum hinausschicken?
online-forbid = Hinausschicken
online-let-them-stay = Darf bleiben
online-give-up-seat = Platz abgeben und zuschauen
online-unseat = { $name } ins Publikum setzen
online-nobody-seated = Noch sitzt niemand am Tisch.
online-needs-a-person = Mindestens ein Mensch muss mitspielen.
online-leave-watching-warning = Du schaust dann nicht mehr zu. Wenn nach dir niemand mehr da ist, schließt der Raum.
online-take-seat = Platz nehmen
online-take-seat-next = Nächste Partie mitspielen
online-wait-for-seat = Auf einen Platz warten
online-stop-waiting = Nicht mehr warten
online-cards-held =
    { $count ->
        [one] { $count } Karte auf der Hand
       *[other] { $count } Karten auf der Hand
    }
online-tricks-won =
    { $count ->
        [one] { $count } Stich gewonnen
       *[other] { $count } Stiche gewonnen
    }
online-won-last-round = { $name } hat die letzte Runde gewonnen.
online-last-round-drawn = Die letzte Runde ging unentschieden aus.
online-unseen-cards = Karten, die noch nicht gezeigt wurden
online-has-a-winner = Die Partie ist entschieden!

online-your-turn = Du bist dran!
online-still-there = Noch da?
online-tab-alert = { $alert } Raum { $code }
online-news-slow = Gleich darf ein Computer für dich ziehen.
online-news-too-slow = Jetzt darf ein Computer für dich ziehen.
online-still-here = Ich bin noch da
online-notify-me = Mitteilung senden, wenn ich dran bin
online-notify-blocked = Dein Browser blockiert Mitteilungen dieser Seite. Du kannst sie in seinen Einstellungen für die Seite erlauben.

online-series =
    { $games ->
        [one] Siege nach { $games } Partie: { $tallies }
       *[other] Siege nach { $games } Partien: { $tallies }
    }
online-series-tally = { $name } { $wins }
online-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
online-game-name = { $game }, online

online-how-to-challenge = Spiel eine Partie gegen einen Computer zu Ende und drück auf Teilen. Wer den Link öffnet, bekommt dieselben Karten und muss dein Ergebnis schlagen.
online-set-a-score = Tagesfall spielen
online-seat-the-players = Plätze verteilen
