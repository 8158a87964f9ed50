/* Bang!, in French. */
#include "games/bang/words/phrases.h"

const games_phrase bang_fr_phrases[] = {
    {"advice.any_card", "Pour vous, toute carte de votre main vaut un Raté!"},
    {"advice.bang_played", "Vous avez déjà joué votre BANG! de ce tour."},
    {"advice.beer_saves", "C'est votre dernier point de vie, mais votre Bière vous sauverait."},
    {"advice.defences", "Une Esquive, ou une défense verte posée devant vous, en vaut un."},
    {"advice.disarmed",
     "Une Esquive en vaut un, mais la capacité de Belle Star annule vos cartes en jeu."},
    {"advice.either_card", "Pour vous, un BANG! et un Raté! se valent."},
    {"advice.last_life", "C'est votre dernier point de vie."},
    {"advice.no_answer", "Vous n'en avez pas : vous ne pouvez que passer."},
    {"advice.no_beer_saves",
     "C'est votre dernier point de vie, et à deux joueurs la Bière est sans effet."},
    {"advice.pair_saves",
     "C'est votre dernier point de vie, mais défausser deux cartes vous sauverait."},

    /* Questions. */
    {"ask.brawl", "[who:{Who} doit choisir|Choisissez] la carte que {other} [other:perd|perdez] "
                  "dans la Bagarre : une carte en jeu, ou une de la main au hasard."},
    {"ask.copy", "[who:{Who} doit choisir|Choisissez] de qui copier la capacité jusqu'à "
                 "[who:son|votre] prochain tour."},
    {"ask.cost",
     "[who:{Who} doit défausser|Défaussez] une autre carte pour payer la carte {cause}."},
    {"ask.cost.ability", "[who:{Who} doit défausser|Défaussez] [count:encore une carte|{count} "
                         "cartes] pour tirer sur {other}."},
    {"ask.cost.blue", "[who:{Who} doit défausser|Défaussez] une carte bleue pour en piocher deux."},
    {"ask.discard",
     "[who:{Who} doit défausser|Défaussez] [count:une carte|{count} cartes] pour finir le "
     "tour[who:| : vous ne pouvez en garder qu'autant que de points de vie]."},
    {"ask.discard_to_limit",
     "[who:{Who} doit défausser|Défaussez] [count:une carte|{count} cartes] pour finir le "
     "tour[who:| : vous ne pouvez en garder que dix]."},
    {"ask.double_shot",
     "{Other} [who:[other:tire|tirez] sur {who}, qui doit répondre|vous tire dessus ! Répondez] "
     "par deux Raté! ou [who:perdre|perdez] un point de vie.[who:| Il en faut deux contre Slab the "
     "Killer : un seul est dépensé pour rien.]"},
    {"ask.draw_card", "[who:{Who} peut|Vous pouvez] prendre une seule carte en jeu, au choix, ou "
                      "en piocher deux comme d'habitude."},
    {"ask.draw_discard", "[who:{Who} peut prendre sa|Vous pouvez prendre votre] première carte sur "
                         "la défausse, ou la piocher comme d'habitude."},
    {"ask.draw_hand", "[who:{Who} peut prendre sa|Vous pouvez prendre votre] première carte au "
                      "hasard dans la main d'un autre joueur, ou la piocher comme d'habitude."},
    {"ask.duel", "{Who} [who:est|êtes] en Duel contre {other}[who:, et doit répondre|. Répondez] "
                 "par un BANG! ou [who:perdre|perdez] un point de vie."},
    {"ask.flip.barrel", "[who:{Who} doit choisir|Choisissez] la carte qui compte pour la Planque. "
                        "Un cœur (♥) vaut un Raté!"},
    {"ask.flip.dynamite",
     "[who:{Who} doit choisir|Choisissez] la carte qui compte pour la Dynamite. Cœur, carreau et "
     "trèfle sont sans danger ; seul un pique (♠) de 2 à 9 la fait exploser."},
    {"ask.flip.jail", "[who:{Who} doit choisir|Choisissez] la carte qui compte pour la Prison. Un "
                      "cœur (♥) l'ouvre ; toute autre couleur fait perdre le tour."},
    {"ask.half_dodged",
     "[other:Le tir de {other}|Votre tir] n'est qu'à moitié esquivé. [who:{Who} doit "
     "répondre|Répondez] par encore un Raté! ou [who:perdre|perdez] un point de vie."},
    {"ask.heal", "[who:{Who} doit défausser|Défaussez] [count:encore une carte|{count} cartes] "
                 "pour regagner un point de vie."},
    {"ask.indians",
     "[other:Les Indiens! de {other}|Vos Indiens!] [who:attaquent {who}, qui doit répondre|vous "
     "attaquent ! Répondez] par un BANG! ou [who:perdre|perdez] un point de vie."},
    {"ask.inherit",
     "[who:{Who} doit prendre|Prenez] une [other:des cartes de {other}|de vos cartes], que deux "
     "joueurs se partagent : une carte en jeu, ou une de la main au hasard."},
    {"ask.play",
     "[who:C'est au tour de {who}.|C'est votre tour : jouez une carte, ou finissez le tour.]"},
    {"ask.return", "[who:{Who} doit remettre|Remettez] une des trois cartes sur la pioche[who:|. "
                   "Vous gardez les deux autres]."},
    {"ask.shot", "{Other} [who:[other:tire|tirez] sur {who}, qui doit répondre|vous tire dessus ! "
                 "Répondez] par un Raté! ou [who:perdre|perdez] un point de vie."},
    {"ask.shot_by_card", "{Other} [other:joue|jouez] {cause}[who: : {who} doit répondre| contre "
                         "vous ! Répondez] par un Raté! ou [who:perdre|perdez] un point de vie."},
    {"ask.store", "[who:{Who} doit choisir|Choisissez] une carte du Magasin."},
    {"ask.survive", "[who:{Who} agonise, et doit défausser|Vous agonisez ! Défaussez] "
                    "[count:encore une carte|{count} cartes] pour survivre."},

    {"cards", "[count:une carte|{count} cartes]"},

    {"dead.deputy", "Vous êtes hors jeu, mais vous gagnez encore si le Shérif survit aux "
                    "Hors-la-loi et au Renégat."},
    {"dead.for_three",
     "Vous êtes hors jeu, et ne pouvez plus gagner : le dernier en vie l'emportera."},
    {"dead.no_hope", "Vous êtes hors jeu, et votre camp ne peut plus gagner."},
    {"dead.outlaw", "Vous êtes hors jeu, mais vous gagnez encore si le Shérif meurt, sauf si un "
                    "Renégat est alors seul en vie."},
    {"dead.renegade", "Vous êtes hors jeu, et ne pouvez plus gagner : un Renégat ne gagne que s'il "
                      "reste seul en vie."},

    {"help", "Une fusillade aux cartes, où nul ne sait qui est dans quel camp."},

    /* Labels. */
    {"label.ability", "Utiliser votre capacité"},
    {"label.ability.chuck_wengam", "Échanger un point de vie contre deux cartes"},
    {"label.ability.jose_delgado", "Échanger une carte bleue contre deux cartes"},
    {"label.ability_at_seat", "Défausser deux cartes pour tirer sur [other:{other}|vous-même]"},
    {"label.answer", "Répondre par {card}"},
    {"label.copy", "Copier {character} ([other:{other}|vous-même])"},
    {"label.discard", "Défausser {card}"},
    {"label.draw_card", "Prendre [other:la carte {target_card} de {other}|votre propre carte "
                        "{target_card}], sans piocher"},
    {"label.draw_deck", "Prendre dans la pioche"},
    {"label.draw_discard", "Prendre la dernière défausse"},
    {"label.draw_hand", "Prendre une carte dans [other:la main de {other}|votre propre main]"},
    {"label.end", "Finir le tour"},
    {"label.heal", "Échanger deux cartes contre un point de vie"},
    {"label.pass", "Passer, et perdre un point de vie"},
    {"label.pick", "Choisir {card}"},
    {"label.play", "Jouer {card}"},
    {"label.play_at_card",
     "Jouer {card} sur [other:la carte {target_card} de {other}|votre propre carte {target_card}]"},
    {"label.play_at_hand", "Jouer {card} sur [other:la main de {other}|votre propre main]"},
    {"label.play_at_seat", "Jouer {card} sur [other:{other}|vous-même]"},
    {"label.return", "Remettre {card}"},
    {"label.take_card",
     "Prendre [other:la carte {target_card} de {other}|votre propre carte {target_card}]"},
    {"label.take_card.brawl",
     "Défausser [other:la carte {target_card} de {other}|votre propre carte {target_card}]"},
    {"label.take_hand",
     "Prendre une carte au hasard dans [other:la main de {other}|votre propre main]"},
    {"label.take_hand.brawl",
     "Défausser une carte au hasard dans [other:la main de {other}|votre propre main]"},
    {"label.use", "Utiliser {card}"},
    {"label.use_at_card", "Utiliser {card} sur [other:la carte {target_card} de {other}|votre "
                          "propre carte {target_card}]"},
    {"label.use_at_hand", "Utiliser {card} sur [other:la main de {other}|votre propre main]"},
    {"label.use_at_seat", "Utiliser {card} sur [other:{other}|vous-même]"},

    /* What may follow a label. */
    {"note.as_bang", "(comme un BANG!)"},
    {"note.beer_for_two", "(sans effet : une Bière ne fait rien à deux joueurs)"},
    {"note.beer_saves", "(votre Bière vous sauve)"},
    {"note.card", "({card})"},
    {"note.costs", "(puis défausser une autre carte)"},
    {"note.fatal", "(vous mourez)"},
    {"note.for_later", "(pose la carte, prête après ce tour)"},
    {"note.from_play", "(la carte posée devant vous)"},
    {"note.full_life", "(sans effet : vous avez tous vos points de vie)"},
    {"note.heals_others", "(ne soigne que les autres)"},
    {"note.immune", "(un carreau ne fait rien à {other})"},
    {"note.must_discard", "(puis défausser [count:une carte|{count} cartes])"},
    {"note.nobody_hurt", "(sans effet : personne n'est blessé)"},
    {"note.not_enough", "(un seul est dépensé pour rien)"},
    {"note.not_hurt", "(sans effet : ce joueur a tous ses points de vie)"},
    {"note.pair_saves", "(puis défaussez deux cartes pour survivre)"},
    {"note.replaces", "(remplace votre arme, {card})"},
    {"note.safe", "(vous sauve)"},
    {"note.unsafe", "(ne vous sauve pas)"},

    {"option.dodge_city.help",
     "Ajoute l'extension : 40 cartes de plus, dont les vertes, et 15 personnages."},
    {"option.dodge_city.title", "Dodge City"},
    {"option.ending.help", "Si une Gatling ou des Indiens! qui décident de la partie frappent "
                           "encore leurs autres cibles."},
    {"option.ending.title", "La partie s'arrête"},
    {"option.ending.value.card", "Une fois la carte résolue"},
    {"option.ending.value.death", "À la mort décisive"},
    {"option.open.help", "Montre à tous les mains et les rôles, pour apprendre le jeu."},
    {"option.open.title", "Jeu ouvert"},
    {"option.players.help", "Le nombre de joueurs à la table."},
    {"option.players.title", "Joueurs"},
    {"option.sid.help",
     "Si Sid Ketchum, qui échange des cartes contre de la vie, peut être distribué."},
    {"option.sid.title", "Inclure Sid Ketchum"},

    {"other_cards", "[count:une autre carte|{count} autres cartes]"},

    /* Why a move is good. */
    {"reason.duel", "Passer vous coûterait la vie."},
    {"reason.likely_role", "{Who} est probablement {role}."},
    {"reason.quarry", "Vous gagnez si vous tuez {who}."},
    {"reason.role", "{Who} est {role}."},
    {"reason.saves", "Ce coup vous sauve la vie."},

    /* The rules: each line stands alone, in 79 columns. */
    {"rules.any_kill", "Qui tue un joueur pioche trois cartes."},
    {"rules.deputy", "[count:L'Adjoint gagne|Les {count} Adjoints gagnent] avec le Shérif, même "
                     "[count:mort|morts]."},
    {"rules.dodge_city",
     "Une carte verte se pose devant vous, et sert une fois, après ce tour-là.\nCertaines cartes "
     "en coûtent une seconde : défaussez-en une autre, au choix."},
    {"rules.ending_card",
     "Gatling et Indiens! frappent toutes leurs cibles avant de désigner qui gagne."},
    {"rules.for_three",
     "Chacun a un rôle, connu de tous, et un personnage. L'Adjoint commence.\nL'Adjoint traque le "
     "Renégat, qui traque le Hors-la-loi, qui traque l'Adjoint.\nQui tue sa propre proie gagne "
     "aussitôt.\nAprès toute autre première mort, le dernier en vie gagne."},
    {"rules.kills", "Les morts montrent leur rôle. Qui tue un Hors-la-loi pioche trois cartes.\nLe "
                    "Shérif qui tue un Adjoint défausse toutes ses cartes."},
    {"rules.open", "Chacun a un rôle et un personnage. Dans ce jeu ouvert, rien n'est secret."},
    {"rules.outlaw", "[count:Le Hors-la-loi gagne|Les Hors-la-loi gagnent], même "
                     "[count:mort|morts], si le Shérif meurt sans Renégat gagnant."},
    {"rules.play",
     "Votre personnage fixe votre capacité et vos points de vie. À 0, vous mourez.\n"
     "À votre tour, piochez deux cartes, puis jouez-en autant que vous voulez.\n"
     "Pour le finir, défaussez jusqu'à n'avoir pas plus de cartes que de vie.\n"
     "Un BANG! vise un joueur à portée, qui perd un point de vie ou joue un Raté!\n"
     "Vous ne pouvez jouer qu'un BANG! par tour.\n"
     "Vos voisins sont à distance 1, les leurs à 2. Sans arme, votre portée est de 1.\n"
     "Les cartes bleues restent devant vous : une de chaque nom, une seule arme.\n"
     "Planque, Prison et Dynamite font retourner une carte, dont la couleur décide.\n"
     "Une Bière rend un point de vie, même le dernier, sauf à deux joueurs en vie."},
    {"rules.renegade",
     "[count:Le|Un] Renégat gagne s'il reste seul en vie : le Shérif doit mourir en dernier."},
    {"rules.secret", "Chacun a un rôle, secret sauf celui du Shérif, et un personnage."},
    {"rules.sheriff", "Le Shérif gagne quand il ne reste ni Hors-la-loi ni Renégat en vie."},

    /* The story. A kind of card may have a sentence of its own, as "story.play.KIND". */
    {"story.aim_at_card", "{Who} [who:joue|jouez] {kind}, en visant [other:la carte {target_kind} "
                          "de {other}|votre carte {target_kind}]."},
    {"story.aim_at_own",
     "{Who} [who:joue|jouez] {kind}, pour reprendre en main [who:sa|votre] carte {target_kind}."},
    {"story.answer_as.bang",
     "{Who} [who:répond|répondez] par un {kind}, qui compte comme un BANG!"},
    {"story.answer_as.missed",
     "{Who} [who:répond|répondez] par un {kind}, qui compte comme un Raté!"},
    {"story.answer_as.other",
     "{Who} [who:répond|répondez] par la carte {cards}, qui compte comme un Raté!"},
    {"story.at_card.discard",
     "{Who} [who:joue|jouez] {kind} et [other:[who:fait|faites] défausser la carte {target_kind} "
     "de {other}|vous fait défausser votre carte {target_kind}]."},
    {"story.at_card.take", "{Who} [who:joue|jouez] {kind} et [other:[who:prend|prenez] la carte "
                           "{target_kind} de {other}|vous prend votre carte {target_kind}]."},
    {"story.at_own.discard", "{Who} [who:joue|jouez] {kind} et [who:défausse sa|défaussez votre] "
                             "propre carte {target_kind}."},
    {"story.at_own.take", "{Who} [who:joue|jouez] {kind} et [who:reprend en main sa|reprenez en "
                          "main votre] carte {target_kind}."},
    {"story.copy", "{Who} [who:copie|copiez] la seule capacité qui reste, celle de {character}."},
    {"story.deal", "{Who} [who:reçoit|recevez] {cards}."},
    {"story.deal_sheriff", "{Who} [who:est|êtes] le Shérif, et [who:reçoit|recevez] {cards}."},
    {"story.death",
     "{Other} [who:[other:tue|tuez] {who}, qui était|vous tue : vous étiez] {role} !"},
    {"story.death_alone", "{Who} [who:meurt : c'était|mourez : vous étiez] {role} !"},
    {"story.discard", "[who:Les cartes de {who}|Vos cartes] vont à la défausse : {cards}."},
    {"story.dodge", "C'est un cœur : [who:la Planque de {who}|votre Planque] vaut un Raté!"},
    {"story.draw", "{Who} [who:pioche|piochez] {cards}."},
    {"story.draw_own_card", "Au lieu de piocher, {who} [who:reprend en main sa|reprenez en main "
                            "votre] carte {target_kind}."},
    {"story.explode", "La Dynamite explose devant {who} !"},
    {"story.flip.barrel", "Pour la Planque, {who} [who:retourne|retournez] {cards}."},
    {"story.flip.dynamite", "Pour la Dynamite, {who} [who:retourne|retournez] {cards}."},
    {"story.flip.jail", "Pour la Prison, {who} [who:retourne|retournez] {cards}."},
    {"story.flip.none", "{Who} [who:n'a|n'avez] rien à retourner : pioche et défausse sont vides."},
    {"story.forced_discard", "{Who} [who:doit|devez] défausser {cards}."},
    {"story.freed", "C'est un cœur : {who} [who:sort|sortez] de Prison."},
    {"story.hand_on", "La Dynamite n'explose pas, et passe devant {other}."},
    {"story.heal", "{Who} [who:regagne|regagnez] [count:un point|{count} points] de vie."},
    {"story.hurt", "{Who} [who:perd|perdez] [count:un point|{count} points] de vie."},
    {"story.idle_beer", "{Who} [who:boit|buvez] une Bière, sans effet."},
    {"story.immune", "Grâce à la capacité d'Apache Kid, le carreau est sans effet sur {who}."},
    {"story.lay_down", "{Who} [who:pose|posez] une carte {kind}."},
    {"story.lay_green", "{Who} [who:pose|posez] une carte {kind}, pour plus tard."},
    {"story.move.ability",
     "{Who} [who:décide|décidez] d'échanger une carte bleue contre deux cartes."},
    {"story.move.ability_at_seat", "{Who} [who:sacrifie|sacrifiez] deux cartes pour [other:tirer "
                                   "sur {other}|vous tirer dessus]."},
    {"story.move.answer", "{Who} [who:répond|répondez] par un {kind}."},
    {"story.move.copy", "{Who} [who:copie|copiez] la capacité de {character}."},
    {"story.move.discard", "{Who} [who:défausse|défaussez] {cards}."},
    {"story.move.draw_card", "Au lieu de piocher, {who} [who:prend|prenez] [other:la carte "
                             "{target_kind} de {other}|votre carte {target_kind}]."},
    {"story.move.draw_deck", "{Who} [who:choisit|choisissez] la pioche."},
    {"story.move.draw_discard", "{Who} [who:choisit|choisissez] la défausse."},
    {"story.move.draw_hand",
     "{Who} [who:choisit|choisissez] de piocher dans [other:la main de {other}|votre main]."},
    {"story.move.end", "{Who} [who:termine son|terminez votre] tour."},
    {"story.move.heal",
     "{Who} [who:décide|décidez] d'échanger deux cartes contre un point de vie."},
    {"story.move.pass", "{Who} ne [who:répond|répondez] pas."},
    {"story.move.pick", "{Who} [who:choisit|choisissez] {cards}."},
    {"story.move.play", "{Who} [who:joue|jouez] {kind}."},
    {"story.move.play_at_hand", "{Who} [who:joue|jouez] {kind} contre {other}."},
    {"story.move.return", "{Who} [who:remet|remettez] {cards} sur la pioche."},
    {"story.move.take_card", "{Who} [who:prend|prenez] [other:la carte {target_kind} de "
                             "{other}|votre carte {target_kind}]."},
    {"story.move.take_card.brawl",
     "{Who} [other:[who:fait|faites] défausser la carte {target_kind} de {other}|vous fait "
     "défausser votre carte {target_kind}]."},
    {"story.move.take_hand", "Pour [who:sa|votre] part, {who} [who:choisit|choisissez] [other:la "
                             "main de {other}|votre main]."},
    {"story.move.take_hand.brawl",
     "{Who} [who:s'en prend|vous en prenez] à [other:la main de {other}|votre main]."},
    {"story.move.use", "{Who} [who:utilise sa|utilisez votre] carte {kind}."},
    {"story.move.use_at_hand",
     "{Who} [who:utilise sa|utilisez votre] carte {kind} contre {other}."},
    {"story.move.use_at_seat", "{Who} [other:[who:tire|tirez] sur {other}|vous tire dessus] avec "
                               "[who:sa|votre] carte {kind}."},
    {"story.offer", "{Who} [who:retourne|retournez] {cards}."},
    {"story.offer_hidden", "{Who} [who:regarde|regardez] {cards} de la pioche."},
    {"story.own_tequila", "{Who} [who:commande|commandez] une Tequila."},
    {"story.pay", "{Who} [who:défausse|défaussez] {cards} en paiement."},
    {"story.pay_and_take", "{Who} [who:défausse|défaussez] {cards} en paiement, et "
                           "[who:prend|prenez] la carte {paid_for}."},
    {"story.penalty", "Pour avoir tué un Adjoint, {who} [who:doit|devez] tout défausser."},
    {"story.play.bang",
     "{Who} [other:[who:tire|tirez] sur {other}|vous tire dessus] avec un BANG!"},
    {"story.play.beer", "{Who} [who:boit|buvez] une Bière."},
    {"story.play.brawl", "{Who} [who:déclenche|déclenchez] une Bagarre."},
    {"story.play.canteen", "{Who} [who:boit à sa|buvez à votre] Gourde."},
    {"story.play.duel", "{Who} [other:[who:provoque|provoquez] {other}|vous provoque] en Duel."},
    {"story.play.dynamite", "{Who} [who:allume|allumez] une Dynamite."},
    {"story.play.gatling", "{Who} [who:tire|tirez] à la Gatling sur tous les autres."},
    {"story.play.general_store", "{Who} [who:ouvre|ouvrez] le Magasin."},
    {"story.play.howitzer", "{Who} [who:tire|tirez] à l'Obusier sur tous les autres."},
    {"story.play.indians", "{Who} [who:lance|lancez] les Indiens! contre tous les autres."},
    {"story.play.jail", "{Who} [other:[who:met|mettez] {other}|vous met] en Prison."},
    {"story.play.knife", "{Who} [who:lance|lancez] un Couteau sur {other}."},
    {"story.play.punch",
     "{Who} [other:[who:donne|donnez] un Coup de poing à {other}|vous donne un Coup de poing]."},
    {"story.play.saloon", "{Who} [who:paie|payez] une tournée au Saloon."},
    {"story.play.springfield",
     "{Who} [other:[who:vise|visez] {other}|vous vise] avec un Springfield."},
    {"story.play.tequila",
     "{Who} [other:[who:offre|offrez] une Tequila à {other}|vous offre une Tequila]."},
    {"story.play.whisky", "{Who} [who:commande|commandez] un Whisky."},
    {"story.play_as_bang", "{Who} [other:[who:tire|tirez] sur {other}|vous tire dessus] avec un "
                           "{kind}, qui compte comme un BANG!"},
    {"story.replaced", "[who:L'ancienne arme de {who}|Votre ancienne arme], {kind}, est remplacée "
                       "et part à la défausse."},
    {"story.rescue", "À l'agonie, {who} [who:boit|buvez] {cards} pour survivre."},
    {"story.reward",
     "{Who} [who:touche|touchez] trois cartes de prime pour la mort d'un Hors-la-loi."},
    {"story.reward_any", "{Who} [who:touche|touchez] trois cartes de prime."},
    {"story.set_aside", "{Who} [who:écarte|écartez] l'autre carte : {cards}."},
    {"story.show", "{Who} [who:montre|montrez] la deuxième carte, {cards}."},
    {"story.shuffle", "La défausse est mélangée pour refaire la pioche."},
    {"story.skip", "Faute de cœur, {who} [who:passe|passez] ce tour en Prison."},
    {"story.take", "{Who} [other:[who:prend|prenez] {cards} à {other}|vous prend {cards}]."},
    {"story.take_alone", "{Who} [who:prend|prenez] {cards}."},
    {"story.trade_life",
     "{Who} [who:décide|décidez] d'échanger un point de vie contre deux cartes."},
    {"story.turn", "C'est [who:au tour de {who}|votre tour]."},
    {"story.weapon", "{Who} [who:prend|prenez] une arme de portée {count} : {kind}."},
    {"story.win.nobody", "Personne ne gagne."},
    {"story.win.outlaw", "Les Hors-la-loi l'emportent !"},
    {"story.win.renegade", "Le Renégat l'emporte !"},
    {"story.win.sheriff", "Le camp du Shérif l'emporte !"},
    {"story.win_alone.deputy", "L'Adjoint l'emporte !"},
    {"story.win_alone.outlaw", "Le Hors-la-loi l'emporte !"},
    {"story.win_alone.renegade", "Le Renégat l'emporte !"},

    /* The table. */
    {"table.alive", "  {character}, {role}, vie {life}/{max}, {count} en main, portée {range}"},
    {"table.copies", "  A la capacité de {character}"},
    {"table.dead", "  {character}, {role}, hors jeu"},
    {"table.distance", ", distance {distance}"},
    {"table.fresh", "  Pas encore prêtes :"},
    {"table.hand", "  Main :"},
    {"table.in_play", "  En jeu :"},
    {"table.known", "  Cartes connues :"},
    {"table.last_discard", "  Dernière défausse :"},
    {"table.next", "  À piocher :"},
    {"table.offered", "Au choix :"},
    {"table.piles", "Pioche : {draw}. Défausse : {discard}."},
    {"table.role_hidden", "rôle caché"},
    {"table.seat", "Place {seat} : {name}"},
    {"table.turn", "Tour de la place {seat}. BANG! joués : {count}."},

    {"title", "Bang!"},

    /* The verdict. */
    {"verdict.dead_outlaws", "Les Hors-la-loi gagnent, même morts, car un autre joueur que le "
                             "Renégat était encore en vie à la mort du Shérif."},
    {"verdict.dead_outlaws_alone", "Les Hors-la-loi gagnent, même morts, car le Shérif est mort et "
                                   "il ne reste aucun Renégat en vie."},
    {"verdict.dead_share", "Les morts partagent la victoire de leur camp."},
    {"verdict.last_alive",
     "À trois, le dernier en vie gagne, sauf si le premier mort a été tué par son chasseur."},
    {"verdict.law", "Le Shérif et [deputies:son Adjoint|ses Adjoints] gagnent, car il ne reste ni "
                    "Hors-la-loi ni Renégat en vie."},
    {"verdict.nobody", "Personne ne gagne : le Shérif est mort, aucun Renégat ne reste seul en "
                       "vie, et cette table n'a pas de Hors-la-loi."},
    {"verdict.outlaws", "Les Hors-la-loi gagnent, car le Shérif est mort."},
    {"verdict.player", "{who} ({role})"},
    {"verdict.quarry", "À trois, qui tue sa propre proie gagne aussitôt."},
    {"verdict.renegade", "Le Renégat gagne, car il reste seul en vie."},
    {"verdict.renegade_must", "Un Renégat ne gagne que s'il reste seul en vie."},
    {"verdict.sheriff", "Le Shérif gagne, car il ne reste ni Hors-la-loi ni Renégat en vie."},
    {"verdict.survivors", "Encore en vie, sans gagner : {players}."},
    {"verdict.winners", "[count:Vainqueur|Vainqueurs] : {players}."},
    {NULL, NULL},
};
