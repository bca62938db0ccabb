board-you = Toi
board-rival = Rival
board-as-sentence = { $headline }.
board-pace = Rythme
board-pace-slow = Lent
board-pace-normal = Normal
board-pace-fast = Vif
board-pace-manual = Manuel
board-gone-title = Dossier disparu
board-gone = Cette partie a été abandonnée ou effacée dans un autre onglet.

board-result-title = Résultat : { $name }
board-verdict-won = Élucidé !
board-verdict-lost = Piste perdue
board-verdict-tied = Non-lieu
board-at-cards = Aux cartes :
board-every-rival-beaten = Tous les rivaux battus !
board-mastermind-beaten = Plus fin que le Génie !
board-assisted =
    { $won ->
        [yes] Partie assistée : 0 point
       *[no] Assistée
    }
board-streak =
    Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
board-next-rival = Rival suivant : { $rival }
board-play-again = Rejouer
board-try-again = Réessayer
board-share = Partager
board-share-as = Partager en tant que { $name }
board-share-offline = En ligne, recharge pour partager.
board-share-no-deck = Ce paquet ne tient pas dans un lien. Envoie aussi son fichier.
board-another-level = Changer de niveau
board-records = Palmarès
board-back-to-start = Retour à l’accueil

board-earned = Gains de la partie
board-first-win = 1er succès<hidden> contre { $name }</hidden>
board-promoted = Tu passes { $rank } !
board-points =
    +{ $points ->
        [one] { $points } point
       *[other] { $points } points
    }
board-points-to-next = Encore { $points } avant { $rank }
board-new-detectives =
    { $count ->
        [one] <b>Nouveau détective</b> <names>{ $names }</names>
       *[other] <b>{ $count } nouveaux détectives</b> <names>{ $names }</names>
    }

board-todays-case = Crime du jour
board-next-case = À élucider : affaire { $number }
board-past-cases = Archives
board-next-case-minutes =
    Prochain crime à minuit, dans { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
board-next-case-hours =
    Prochain crime à minuit, dans { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }.
board-next-case-hours-minutes =
    Prochain crime à minuit, dans { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    } et { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.

board-link-torn = Les coups de ce lien ne forment pas une partie entière sur cette donne : il n’y a donc pas de score à battre. Le lien a peut-être été tronqué. Tu peux quand même jouer la donne.
board-to-beat-tricks =
    À battre : { $tricks ->
        [one] { $tricks } pli
       *[other] { $tricks } plis
    } sur { $rounds }
board-to-beat-rounds =
    À battre : tenir { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
board-to-beat-cards =
    À battre : { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } en { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
board-friend-beaten =
    { $is_signed ->
        [yes] Tu as fait mieux : { $name } s’incline.
       *[no] Tu as battu le score du défi.
    }
board-friend-matched =
    { $is_signed ->
        [yes] { $name } et toi avez le même score.
       *[no] Tu as égalé le score du défi.
    }
board-friend-unbeaten =
    { $is_signed ->
        [yes] { $name } garde l’avantage.
       *[no] Le score du défi tient bon.
    }
board-challenged = On te lance un défi !
board-challenged-by = { $name } te défie !
board-same-deal = Tu as les mêmes cartes et les mêmes adversaires ({ $game }). Feras-tu mieux ?
board-begin = Jouer
board-challenge-a-friend = Défier un ami
board-signature = Ton nom, pour le lien (facultatif)
board-send-challenge = Envoyer le défi

board-side-by-side = Côte à côte
board-your-friend = Ton ami
board-round = Manche
board-round-ending =
    { $ending ->
        [won] victoire :
        [lost] défaite :
       *[tied] égalité :
    }
board-score-tricks =
    { $tricks ->
        [one] { $tricks } pli
       *[other] { $tricks } plis
    } sur { $rounds }
board-score-rounds =
    { $ending ->
        [won] victoire
        [lost] défaite
       *[tied] match nul
    } en { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
board-score-cards =
    { $ending ->
        [won] victoire
        [lost] défaite
       *[tied] match nul
    } en { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }, avec { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
