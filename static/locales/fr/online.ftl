online-title = Jouer en ligne
online-join-room = Entrer : salon { $code }
online-not-a-code = Le code d’un salon a six lettres, sans voyelle.
online-no-secret = Ce navigateur ne sait pas créer le secret qui réserve une place.
online-introduction = De deux à quatre joueurs, chacun sur son appareil, et les autres peuvent regarder. Pas besoin de compte.
online-your-name = Ton nom
online-join = Entrer
online-be-the-host = Sois l’hôte
online-host-gets-link = Tu reçois un lien et un code à donner aux autres.
online-open-room = Créer un salon
online-got-a-code = Un code ?
online-room-code = Code du salon
online-your-rooms = Tes salons
online-your-room = { $code }, { $date }
online-no-server = Cette copie de Sleuth n’a pas de serveur, et il en faut un pour un salon. Il reste deux façons de jouer entre amis.
online-no-server-title = Pas de jeu en ligne ici
online-connecting-title = On frappe à la porte
online-connecting = Tu n’es pas encore dans le salon. Si tu y as une place, elle t’est gardée.

online-room-title = Salon { $code }
online-invitation = Invitation
online-scan-or-type = Scanne-le, ou choisis Entre amis, puis Jouer en ligne, et donne le code <code>{ $code }</code>
online-send-link = Envoyer le lien
online-cannot-deal = Impossible de distribuer pour l’instant. { $obstacle }
online-host-deals = { $name } distribue quand tout le monde est là.
online-deal = Jouer
online-at-the-table = À table
online-seat-a-computer = Ajouter un ordi
online-the-game = La partie
online-say-something = Dis un mot
online-game = Jeu
online-deck = Paquet
online-site-deck = Les détectives
online-deck-too-big = Les noms et valeurs de ce paquet dépassent la limite d’un salon, 64 ko.

online-players = Joueurs
online-remove = Retirer { $name }
online-stand-in = Faire jouer un ordi pour { $name }

online-computer = Ordi · { $level }
online-you = Toi
online-host = Hôte
online-here = Là
online-idle = Prend son temps
online-away = Se reconnecte
online-gone = Hors ligne
online-left = A quitté
online-has-stand-in = Un ordi joue à sa place
online-wants-rematch = Veut rejouer

online-say-hello = Salut !
online-say-well-played = Bien joué !
online-say-curses = Mince !
online-say-hmm = Hum…
online-say-hold-on = Minute !
online-say-good-game = Beau match !

online-leave-room = Quitter le salon
online-leave-question = Quitter le salon ?
online-leave-warning = Tu perdras ta place. S’il ne reste personne après toi, le salon ferme.
online-leave-game-warning = Cela compte comme une défaite. Un ordi jouera tes cartes, et tu ne pourras pas revenir. Pour finir un autre jour, ferme simplement la page.
online-leave = Quitter
online-stay = Rester

online-room = Salon
online-seat-is-kept = Tu peux fermer cette page à tout moment. Ta place est gardée une semaine après le dernier coup, et Reprendre, sur l’accueil, t’y ramène.
online-play-again = Rejouer
online-back-to-lobby = Retour au salon
online-rematch-no-answer = Pas de réponse. Touche Rejouer, et un ordi prendra le relais.
online-rematch-waiting = On attend { $names }.
online-rematch-ready = D’accord pour rejouer : { $names }.

online-news = Infos
online-news-your-stand-in = Un ordi joue à ta place.
online-take-seat-back = Reprendre ma place
online-news-left = { $name } s’en va. Un ordi prend le relais.
online-news-stand-in = Un ordi joue pour { $name }.
online-news-away = { $name } se reconnecte…
online-news-idle = { $name } prend son temps.
online-news-gone = { $name } n’est plus là. La partie attendra.
online-news-remark = { $name } : { $remark }
online-sending-move = Envoi de ton coup…
online-offline-with-move = Pas de connexion. Ton coup sera envoyé.
online-offline = Pas de connexion. Nouvel essai…
online-try-now = Réessayer
online-reload = Recharger
online-reconnect = Reconnexion

online-missed-won = Ta dernière partie dans ce salon est finie. Tu l’as gagnée.
online-missed-lost = Ta dernière partie dans ce salon est finie. Tu l’as perdue.
online-missed-tied = Ta dernière partie dans ce salon est finie. Match nul.
online-missed-stand-in = Un ordi a joué certains coups pour toi.
online-missed-moves =
    En ton absence, un ordi a joué { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } pour toi.

online-refused-reload = Sleuth a une nouvelle version. Recharge pour continuer : rien n’est perdu.
online-refused-unreadable = Le serveur n’a pas pu lire ce message, ou il dépassait 64 ko.
online-refused-not-now = Impossible pour le moment.
online-refused-no-room = Aucun salon n’a ce code. Il est peut-être mal tapé, ou le salon a fermé. Un salon dure un jour jusqu’à sa première donne, puis une semaine après son dernier coup.
online-refused-no-seat = Tu n’as plus de place dans ce salon.
online-refused-code-taken = Un autre salon vient de prendre ce code. Crée un nouveau salon.
online-refused-room-full = Toutes les places de ce salon sont prises. Tu peux regarder, et t’asseoir quand l’une se libère.
online-refused-room-damaged = Ce salon est endommagé sur le serveur et ne peut pas s’ouvrir. Crées-en un autre.
online-refused-in-play = Une partie est en cours dans ce salon. Tu peux regarder, et t’asseoir à la prochaine donne s’il y a une place.
online-refused-bad-deck = Le serveur ne peut pas jouer avec ce paquet.
online-refused-not-stored = Le disque du serveur est plein ou défaillant : l’action n’a pas eu lieu. Rien d’antérieur n’est perdu. Réessaie plus tard.
online-refused-too-fast = Cela fait trop d’un coup. Attends un instant et réessaie.
online-refused-too-many-tabs = Cette place est ouverte dans trop d’autres onglets.
online-refused-too-many-guesses = Trop de codes ont été essayés depuis ton réseau. Réessaie dans une minute.
online-refused-too-many-rooms = Trop de salons ont été créés depuis ton réseau. Utilises-en un que tu as déjà, ou réessaie plus tard.
online-refused-too-many-decks = Les salons de ton réseau ont trop de paquets personnels. Joue avec les détectives, ou quitte un salon qui ne te sert plus.
online-refused-too-many-sockets = Trop de joueurs sont connectés depuis ton réseau.
online-refused-server-full = Le serveur est plein. Réessaie plus tard.

online-deck-coming = Le paquet arrive…
online-deck-not-found = Impossible de récupérer ce paquet : le salon a donc les détectives. Tu peux en choisir un autre ici.

online-refused-no-watching = L’hôte de ce salon n’accepte pas les spectateurs.
online-refused-not-watching = Tu ne regardes plus ce salon.
online-refused-no-seat-or-watching = Ce salon n’a pas de place pour toi en ce moment, et il n’accepte pas de spectateurs.
online-refused-removed = L’hôte t’a retiré l’accès à ce salon.
online-refused-too-many-watchers = Ce salon a déjà { $most } spectateurs, et c’est sa limite.

online-watch = Regarder
online-watcher = Spectateur { $number }
online-watchers = Public
online-watching-count =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
online-wants-seat = Attend une place
online-watching-room = Public · { $room }
online-allow-watching = Ouvrir au public
online-forbid-question = Faire sortir les spectateurs ?
online-forbid = Les faire sortir
online-let-them-stay = Les laisser
online-give-up-seat = Céder ma place et regarder
online-unseat = Placer { $name } dans le public
online-nobody-seated = Personne n’a encore de place.
online-needs-a-person = Au moins un humain doit s’asseoir.
online-leave-watching-warning = Tu cesseras de regarder. S’il ne reste personne après toi, le salon ferme.
online-take-seat = S’asseoir
online-take-seat-next = Jouer la prochaine donne
online-wait-for-seat = Attendre une place
online-stop-waiting = Ne plus attendre
online-cards-held =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } en main
online-tricks-won =
    { $count ->
        [one] { $count } pli gagné
       *[other] { $count } plis gagnés
    }
online-won-last-round = { $name } a gagné la manche précédente.
online-last-round-drawn = Égalité à la manche précédente.
online-unseen-cards = Cartes pas encore vues
online-has-a-winner = Les jeux sont faits !

online-your-turn = À toi !
online-still-there = Toujours là ?
online-tab-alert = { $alert } Salon { $code }
online-news-slow = Un ordi pourra bientôt jouer pour toi.
online-news-too-slow = Un ordi peut désormais jouer pour toi.
online-still-here = Je suis là
online-notify-me = Me prévenir quand c’est à moi
online-notify-blocked = Ton navigateur bloque les notifications de ce site. Tu peux les autoriser dans ses paramètres pour ce site.

online-series =
    Victoires après { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } : { $tallies }
online-series-tally = { $name } { $wins }
online-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
online-game-name = { $game }, en ligne

online-how-to-challenge = Termine une partie contre un ordi, puis touche Partager. Ton ami reçoit les mêmes cartes, et ton score à battre.
online-set-a-score = Jouer le Crime du jour
online-seat-the-players = Placer les joueurs
