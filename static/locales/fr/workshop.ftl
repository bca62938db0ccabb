workshop-page-title = Atelier
workshop-page-title-edit = Modifier un paquet
workshop-page-title-preview = Vérifier le tableau
workshop-heading = L’atelier
workshop-intro = Crée un paquet sur n’importe quel sujet, puis joue, partage ou imprime.
workshop-from-spreadsheet = Avec un tableur
workshop-paste-here = Copie les cellules, et colle-les ici
workshop-paste-example =
    Fleuve   Longueur   Pays
    Nil   6 650 km   11
workshop-import-file = Importer
workshop-file-kinds = .xlsx, .ods, CSV ou JSON, avec ses photos si tu veux.
workshop-from-detectives = Avec les détectives
workshop-from-detectives-hint = Copie la troupe. Ajoute ton favori, ou conteste les valeurs.
workshop-start-from-detectives = Partir des { $count }
workshop-copy-title = Mes détectives
workshop-from-nothing = Page blanche
workshop-from-nothing-hint = Une grille vide. Il suffit de quelques noms, et de deux valeurs pour chacun.
workshop-start-from-nothing = Partir de zéro
workshop-your-decks = Tes paquets
workshop-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
workshop-delete-named = Supprimer { $title }

workshop-all-decks = Tous tes paquets
workshop-title = Titre
workshop-add-photos = + Photos
workshop-grid-hint = Une case vide est une valeur inconnue, qui perd contre tout nombre. Dépose ici un dossier de photos : chacune trouve sa carte grâce au nom du fichier.
workshop-delete-deck = Supprimer ce paquet
workshop-view-cards = Cartes
workshop-add-card = Nouvelle carte
workshop-add-attribute = Nouveau critère
workshop-show-cards = Afficher
workshop-card-range = { $first } à { $last }
workshop-view-attributes = Critères
workshop-previous-card = Carte précédente
workshop-next-card = Carte suivante
workshop-card-of = { $number } sur { $count }
workshop-name = Nom
workshop-cell = { $heading }, ligne { $row }
workshop-attribute-name = Nom du critère { $number }
workshop-attribute-unit = Unité du critère { $number }
workshop-name-placeholder = nom
workshop-unit-placeholder = unité
workshop-remove-attribute = Retirer le critère { $name }
workshop-lowest-wins = Le plus bas gagne
workshop-which-decimal = { $heading } : que vaut { $cell } ?

workshop-selected-card = La carte choisie
workshop-card-proof = La carte telle qu’elle sera distribuée
workshop-biography = Biographie
workshop-creator = Auteur
workshop-choose-picture = Choisir une image
workshop-remove-picture = Retirer l’image
workshop-remove-card = Retirer cette carte
workshop-save-picture = Enregistrer l’image
workshop-copy-json = Copier en JSON

workshop-play = Jouer ce paquet
workshop-share = Partager
workshop-print = Imprimer
workshop-see-listing = Voir la liste
workshop-export = Exporter le paquet
workshop-export-csv = Export CSV
workshop-share-title = Partager ce paquet
workshop-link-is-whole = Le lien contient tout le paquet.
workshop-link-plays-anywhere = Le lien contient tout le paquet : il marche sur n’importe quel appareil.
workshop-qr-lacks-biographies = Les biographies ne tiennent pas dans le code QR.
workshop-too-large-for-qr = Ce paquet est trop gros pour un code QR.
workshop-too-large-for-link = Ce paquet a trop de texte pour un lien.
workshop-long-link-or-short = Une messagerie peut couper un lien aussi long. Le lien court n’a pas les biographies.
workshop-long-link-or-file = Une messagerie peut couper un lien aussi long. Dans ce cas, envoie le fichier.
workshop-link-lacks-photos = <b>Les photos ne tiennent pas dans un lien. </b>Pour les donner aussi, envoie le fichier.
workshop-send-short-link = Envoyer un lien court
workshop-send-link = Envoyer le lien

workshop-balance = Équilibre
workshop-chart-cards = Par carte : la part du paquet que bat sa meilleure annonce
workshop-chart-extremes = Cartes les plus fortes et les plus faibles : la part du paquet que bat leur meilleure annonce
workshop-weak-card = { $name } (gagne rarement)
workshop-chart-attributes = Par critère : les cartes dont c’est la meilleure annonce
workshop-chart-games = Parties gagnées en annonçant au mieux, sur { $games } par niveau

workshop-before-playing = Avant de pouvoir jouer
workshop-unnamed-attribute = Il faut un nom au critère { $number }.
workshop-repeated-attribute = Deux critères s’appellent { $name }.
workshop-unnamed-row = Il faut un nom à la ligne { $number }.
workshop-too-few-cards = Un paquet demande au moins deux cartes.
workshop-cell-not-a-number = { $cell } n’est pas un nombre. Laisse la case vide si la valeur est inconnue.
workshop-cell-in-doubt = { $cell } peut valoir { $point } ou { $comma }. À toi de trancher.
workshop-cell-needs-unit = Il faut une unité à { $cell }, car sa colonne en a plusieurs.
workshop-cell-has-unit = { $cell } n’est pas un nombre. Si c’est son unité, mets-la en haut de la colonne.
workshop-cell-other-unit = { $cell } n’est pas en { $unit }.

workshop-not-ready = Le paquet n’est pas encore prêt.
workshop-no-photo-added = Aucune photo n’a été ajoutée.
workshop-nothing-imported = Rien n’a été importé.
workshop-no-room = Le stockage est plein ou bloqué. Pour faire de la place, exporte un paquet, supprime-le, puis ferme son bandeau Annuler.
workshop-filled = Paquet rempli.
workshop-imported-unfinished = Paquet inachevé importé.
workshop-imported =
    { $count ->
        [one] { $count } carte importée.
       *[other] { $count } cartes importées.
    }
workshop-added-card = { $name } rejoint ce paquet.
workshop-nothing-usable = Il n’y a là ni tableau, ni paquet, ni photo.
workshop-photos-need-cards = Il faut des cartes pour ces photos. Ouvre un paquet, et dépose-les dedans.
workshop-one-file = Un paquet, un fichier. Donne-les un par un.
workshop-picture-unreadable = { $name } : son image est illisible, elle est ignorée.
workshop-picture-cut = { $name } : son image est grande, elle a été réduite à un carré plus petit.
workshop-unnamed = Sans nom
workshop-no-detective = Il n’y a aucun détective dans le fichier.
workshop-deck-at-limit = Le paquet a atteint la limite de { $limit } cartes.
workshop-repeated-name = { $name }, name : Ce nom existe déjà dans le paquet ouvert. Renomme l’un des deux.
workshop-other-attributes = { $name }, facts : Les critères sont { $given }, mais ceux du paquet ouvert sont { $wanted }. Fais-les correspondre.
workshop-surplus-cells =
    Le paquet n’avait pas de place pour { $count ->
        [one] { $count } cellule
       *[other] { $count } cellules
    }.
workshop-surplus-advice = Ajoute d’abord des critères, jusqu’à huit, ou colle moins de cellules.
workshop-added-photos =
    { $count ->
        [one] { $count } photo ajoutée.
       *[other] { $count } photos ajoutées.
    }
workshop-photo-unmatched = { $name } ne désigne pas une carte et une seule.
workshop-photo-placed = { $name } illustre la carte { $card }.

workshop-preview-heading = Tout est correct ?
workshop-make-deck = Créer le paquet
workshop-cancel = Annuler
workshop-assumed = Ce qui a été supposé
workshop-understood = Ce qui a été compris
workshop-more-rows =
    Et { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    } de plus.
workshop-column-heading = En-tête
workshop-unit = Unité
workshop-use-as = Rôle
workshop-role-number = Une valeur
workshop-role-name = Le nom
workshop-role-biography = La biographie
workshop-role-creator = L’auteur
workshop-role-picture = L’image
workshop-role-dropped = Ignorer
workshop-sideways = Ce tableau semble couché, avec une colonne par carte.
workshop-turn = Pivoter
workshop-too-long = Un paquet a 500 cartes au plus, et il y en a davantage.
workshop-take-first = Garder les 500 du haut
workshop-layout = Format
workshop-sheet = Feuille
workshop-cards-are-columns = Cartes en colonnes
workshop-separator = Séparateur
workshop-separator-tabs = Tabulations
workshop-separator-semicolons = Points-virgules
workshop-separator-bars = Barres
workshop-separator-commas = Virgules
workshop-separator-spaces = Espaces
workshop-header-row = Ligne d’en-tête
workshop-no-header = Aucune
workshop-header-choice = { $number } : { $start }
workshop-name-column = Colonne des noms
workshop-no-name-column = Aucune

workshop-undo = Annuler
workshop-forget = Oublier pour de bon
workshop-removal-in-deck = { $deck } : { $removal }
workshop-removed = Tu as retiré { $name }.
workshop-pasted-over = Tu as écrasé des cellules.
workshop-removed-picture = Tu as retiré l’image.
workshop-replaced-picture = Tu as remplacé une image.
workshop-undo-deck-full = Le paquet est plein à présent.
workshop-undo-attributes-full = Le paquet a huit critères à présent.

workshop-new-attribute = Critère
workshop-new-card = Carte
workshop-new-column = Colonne
workshop-unnamed-list = La liste

workshop-attribute-icon = Icône du critère { $number }
workshop-icon =
    { $icon ->
        [length] Règle
        [height] Hauteur
        [width] Largeur
        [weight] Poids
        [speed] Vitesse
        [clock] Horloge
        [calendar] Calendrier
        [hourglass] Sablier
        [temperature] Chaleur
        [sun] Soleil
        [moon] Lune
        [gravity] Gravité
        [egg] Œuf
        [heart] Cœur
        [sleep] Sommeil
        [tooth] Dent
       *[none] Sans icône
    }
workshop-sources = D’où viennent les valeurs
workshop-copy-of = { $title } (ma copie)
workshop-export-for-site = Exporter pour le site
workshop-archive-failed = Impossible d’écrire l’archive.
