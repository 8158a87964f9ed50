/* Bang!, in English. */
#include "words/chapters.h"

const games_phrase games_en_bang[] = {
    {"title", "Bang!"},
    {"help", "A shoot-out with cards, where nobody knows who is on whose side."},
    {"option.players.title", "Players"},
    {"option.players.help", "How many sit at the table."},
    {"option.open.title", "Open game"},
    {"option.open.help", "Shows every hand and every role to all, to teach the game."},
    {"option.sid.title", "Include Sid Ketchum"},
    {"option.sid.help", "Whether Sid Ketchum, who trades cards for life, may be dealt."},
    {"option.ending.title", "The game ends"},
    {"option.ending.help",
     "Whether a Gatling or Indians! that decides the game still hits its other targets."},
    {"option.ending.value.death", "At the deciding death"},
    {"option.ending.value.card", "Once the card is resolved"},

    /* The rules: each line stands alone, in 79 columns. */
    {"rules.secret", "Each player has a role, secret but for the Sheriff's, and a character."},
    {"rules.open", "Each player has a role and a character. In this open game, nothing is secret."},
    {"rules.sheriff", "The Sheriff wins once no Outlaw or Renegade is left alive."},
    {"rules.deputy", "The [count:Deputy wins|{count} Deputies win] with the Sheriff, even dead."},
    {"rules.outlaw", "The [count:Outlaw wins|{count} Outlaws win], even dead, if the Sheriff dies "
                     "and no Renegade has won."},
    {"rules.renegade",
     "[count:The|Each] Renegade wins by being the last one alive, so the Sheriff must die last."},
    {"rules.play", "Your character gives you an ability, and your life points. At 0, you die.\n"
                   "On your turn, draw two cards, then play as many as you like.\n"
                   "To end it, discard until you hold no more cards than you have life points.\n"
                   "A BANG! shoots a player in range, who loses a life point or plays a Missed!\n"
                   "You may play only one BANG! a turn.\n"
                   "Your neighbours are at distance 1, theirs at 2. Without a weapon, range is 1.\n"
                   "Blue cards stay in front of you, one of each name, and one weapon at a time.\n"
                   "A Barrel, a Jail or a Dynamite has you flip a card, whose suit decides.\n"
                   "A Beer gives a life point back, even your last, unless only two players live.\n"
                   "The dead show their role. Whoever kills an Outlaw draws three cards.\n"
                   "A Sheriff who kills a Deputy discards every card."},
    {"rules.ending_card",
     "A Gatling or Indians! hits all its targets before the winner is decided."},

    /* The table. */
    {"table.seat", "Seat {seat}: {name}"},
    {"table.alive", "  {character}, {role}, life {life}/{max}, {count} in hand, range {range}"},
    {"table.dead", "  {character}, {role}, dead"},
    {"table.role_hidden", "role hidden"},
    {"table.distance", ", distance {distance}"},
    {"table.in_play", "  In play:"},
    {"table.hand", "  Hand:"},
    {"table.known", "  Known to hold:"},
    {"table.piles", "Draw pile: {draw}. Discard pile: {discard}."},
    {"table.next", "  Next to be drawn:"},
    {"table.last_discard", "  Last discard:"},
    {"table.offered", "Offered:"},
    {"table.turn", "Turn of seat {seat}. BANG! cards played: {count}."},

    /* Questions. */
    {"ask.play",
     "[who:It is {who}'s turn to play.|It is your turn: play a card, or end your turn.]"},
    {"ask.shot", "{Other} [other:shoots|shoot] at {who}[who:, who must answer|! Answer] with a "
                 "Missed! or lose a life point."},
    {"ask.shot_by_card", "[other:{Other}'s|Your] {cause} shoots at {who}[who:, who must answer|! "
                         "Answer] with a Missed! or lose a life point."},
    {"ask.double_shot", "{Other} [other:shoots|shoot] at {who}[who:, who must answer|! Answer] "
                        "with two Missed! or lose a life point.[who:| It takes two against Slab "
                        "the Killer: one alone is spent for nothing.]"},
    {"ask.half_dodged", "[other:{Other}'s|Your] shot is only half dodged. [who:{Who} must "
                        "answer|Answer] with one more Missed! or lose a life point."},
    {"ask.indians", "[other:{Other}'s|Your] Indians! attack {who}[who:, who must answer|! Answer] "
                    "with a BANG! or lose a life point."},
    {"ask.duel", "{Who} [who:is|are] in a Duel with {other}[who:, and must answer|. Answer] with a "
                 "BANG! or lose a life point."},
    {"ask.discard", "[who:{Who} must discard|Discard] [count:a card|{count} cards] to end the "
                    "turn[who:|: you may keep only as many as you have life points]."},
    {"ask.heal", "[who:{Who} must discard|Discard] [count:one more card|{count} cards] to regain a "
                 "life point."},
    {"ask.survive", "[who:{Who} is dying, and must discard|You are dying! Discard] [count:one more "
                    "card|{count} cards] to stay alive."},
    {"ask.store", "[who:{Who} is to pick|Pick] a card from the General Store."},
    {"ask.flip.barrel", "[who:{Who} is to pick|Pick] the card that counts for the Barrel. A heart "
                        "(♥) counts as a Missed!"},
    {"ask.flip.jail", "[who:{Who} is to pick|Pick] the card that counts for the Jail. A heart (♥) "
                      "opens it; any other suit costs the turn."},
    {"ask.flip.dynamite",
     "[who:{Who} is to pick|Pick] the card that counts for the Dynamite. Hearts, diamonds and "
     "clubs are safe; only a spade (♠) from 2 to 9 sets it off."},
    {"ask.return", "[who:{Who} is to put|Put] one of three cards back on the draw pile[who:|. You "
                   "keep the other two]."},
    {"ask.draw_hand", "[who:{Who} may take the|You may take your] first card at random from "
                      "another player's hand, or draw it as usual."},
    {"ask.draw_discard", "[who:{Who} may take the|You may take your] first card from the top of "
                         "the discard pile, or draw it as usual."},
    {"advice.bang_played", "You have played your BANG! for this turn."},
    {"advice.either_card", "For you, a BANG! and a Missed! stand in for each other."},
    {"advice.no_answer", "You hold none, so you can only pass."},
    {"advice.last_life", "It is your last life point."},
    {"dead.deputy",
     "You are dead, but you still win if the Sheriff outlives every Outlaw and Renegade."},
    {"dead.outlaw", "You are dead, but you still win if the Sheriff dies, unless a Renegade is "
                    "then the only one alive."},
    {"dead.renegade",
     "You are dead, and can no longer win: a Renegade wins only as the last one alive."},
    {"dead.no_hope", "You are dead, and your side can no longer win."},

    /* Labels, and the notes that may follow them. */
    {"label.play", "Play {card}"},
    {"label.play_at_seat", "Play {card} on [other:{other}|yourself]"},
    {"label.play_at_hand", "Play {card} on [other:{other}'s|your own] hand"},
    {"label.play_at_card", "Play {card} on [other:{other}'s|your own] {target_card}"},
    {"label.heal", "Trade two cards for a life point"},
    {"label.end", "End your turn"},
    {"label.answer", "Answer with {card}"},
    {"label.pass", "Pass, and lose a life point"},
    {"label.discard", "Discard {card}"},
    {"label.pick", "Pick {card}"},
    {"label.return", "Put back {card}"},
    {"label.draw_deck", "Draw from the draw pile"},
    {"label.draw_discard", "Take the top discard"},
    {"label.draw_hand", "Take a card from [other:{other}'s|your own] hand"},
    {"note.card", "({card})"},
    {"note.beer_for_two", "(no effect: a Beer does nothing with two players left)"},
    {"note.full_life", "(no effect: your life is full, so it does nothing)"},
    {"note.heals_others", "(heals only the others)"},
    {"note.nobody_hurt", "(no effect: nobody is hurt)"},
    {"note.replaces", "(replaces your {card})"},
    {"note.as_bang", "(as a BANG!)"},
    {"note.must_discard", "(then discard [count:a card|{count} cards])"},
    {"note.not_enough", "(one alone is spent for nothing)"},
    {"note.safe", "(saves you)"},
    {"note.unsafe", "(does not save you)"},

    /* The story: moves. A kind of card may have a sentence of its own, as "story.play.KIND". */
    {"cards", "[count:a card|{count} cards]"},
    {"other_cards", "[count:another card|{count} other cards]"},
    {"story.move.play", "{Who} [who:plays|play] {kind}."},
    {"story.move.play_at_hand", "{Who} [who:plays|play] {kind} on {other}."},
    {"story.move.heal", "{Who} [who:chooses|choose] to trade two cards for a life point."},
    {"story.move.end", "{Who} [who:ends the|end your] turn."},
    {"story.move.answer", "{Who} [who:answers|answer] with a {kind}."},
    {"story.move.pass", "{Who} [who:does|do] not answer."},
    {"story.move.discard", "{Who} [who:discards|discard] {cards}."},
    {"story.move.pick", "{Who} [who:picks|pick] {cards}."},
    {"story.move.return", "{Who} [who:puts|put] {cards} back on the draw pile."},
    {"story.move.draw_deck", "{Who} [who:chooses|choose] the draw pile."},
    {"story.move.draw_discard", "{Who} [who:chooses|choose] the discard pile."},
    {"story.move.draw_hand",
     "{Who} [who:chooses|choose] to draw from [other:{other}'s|your] hand."},
    {"story.play.bang", "{Who} [who:shoots|shoot] at {other} with a BANG!"},
    {"story.play_as_bang",
     "{Who} [who:shoots|shoot] at {other} with a {kind}, which counts as a BANG!"},
    {"story.play.beer", "{Who} [who:drinks|drink] a Beer."},
    {"story.idle_beer", "{Who} [who:drinks|drink] a Beer, which does nothing."},
    {"story.play.saloon", "{Who} [who:buys|buy] a round at the Saloon."},
    {"story.play.general_store", "{Who} [who:opens|open] the General Store."},
    {"story.play.gatling", "{Who} [who:fires|fire] a Gatling at all the others."},
    {"story.play.indians", "{Who} [who:plays|play] Indians! against all the others."},
    {"story.play.duel", "{Who} [who:challenges|challenge] {other} to a Duel."},
    {"story.play.jail", "{Who} [who:puts|put] {other} in Jail."},
    {"story.play.dynamite", "{Who} [who:lights|light] a Dynamite."},
    {"story.at_card.panic",
     "{Who} [who:plays|play] {kind} and [who:takes|take] [other:{other}'s|your] {target_kind}."},
    {"story.at_own.panic", "{Who} [who:plays|play] {kind} and [who:takes their|take your] own "
                           "{target_kind} into [who:their|your] hand."},
    {"story.at_card.cat_balou", "{Who} [who:plays|play] {kind} and [who:makes|make] {other} "
                                "discard [other:the|your] {target_kind}."},
    {"story.at_own.cat_balou",
     "{Who} [who:plays|play] {kind} and [who:discards their|discard your] own {target_kind}."},
    {"story.weapon", "{Who} [who:takes|take] up a {kind}, of range {count}."},
    {"story.lay_down", "{Who} [who:puts|put] a {kind} in play."},
    {"story.answer_as.bang", "{Who} [who:answers|answer] with a {kind}, which counts as a BANG!"},
    {"story.answer_as.missed",
     "{Who} [who:answers|answer] with a {kind}, which counts as a Missed!"},

    /* The story: what follows from the moves. */
    {"story.turn", "It is [who:{who}'s|your] turn."},
    {"story.deal", "{Who} [who:is|are] dealt {cards}."},
    {"story.deal_sheriff", "{Who} [who:is|are] the Sheriff, and [who:is|are] dealt {cards}."},
    {"story.draw", "{Who} [who:draws|draw] {cards}."},
    {"story.show", "{Who} [who:shows|show] the second card, {cards}."},
    {"story.offer", "{Who} [who:turns|turn] up {cards}."},
    {"story.offer_hidden", "{Who} [who:looks|look] at {cards} from the draw pile."},
    {"story.take", "{Who} [who:takes|take] {cards} from {other}."},
    {"story.take_alone", "{Who} [who:takes|take] {cards}."},
    {"story.discard", "[who:{Who}'s|Your] cards go to the discard pile: {cards}."},
    {"story.forced_discard", "{Who} must discard {cards}."},
    {"story.set_aside", "{Who} [who:sets|set] the other card aside: {cards}."},
    {"story.replaced", "[who:{Who}'s|Your] {kind} is replaced, and goes to the discard pile."},
    {"story.flip.barrel", "For the Barrel, {who} [who:flips|flip] {cards}."},
    {"story.flip.jail", "For the Jail, {who} [who:flips|flip] {cards}."},
    {"story.flip.dynamite", "For the Dynamite, {who} [who:flips|flip] {cards}."},
    {"story.flip.none", "{Who} [who:has|have] no card to flip: both piles are empty."},
    {"story.dodge", "It is a heart: [who:{who}'s|your] Barrel counts as a Missed!"},
    {"story.freed", "It is a heart: {who} [who:gets|get] out of Jail."},
    {"story.skip", "Without a heart, {who} [who:loses|lose] this turn in Jail."},
    {"story.explode", "The Dynamite blows up in front of {who}!"},
    {"story.hand_on", "The Dynamite does not go off, and passes to {other}."},
    {"story.hurt", "{Who} [who:loses|lose] [count:a life point|{count} life points]."},
    {"story.heal", "{Who} [who:regains|regain] [count:a life point|{count} life points]."},
    {"story.rescue", "At death's door, {who} [who:drinks|drink] {cards} to stay alive."},
    {"story.death", "{Other} [other:kills|kill] {who}[who:, who was|: you were] {role}!"},
    {"story.death_alone", "{Who} [who:dies, and was|die: you were] {role}!"},
    {"story.reward", "{Who} [who:earns|earn] three cards for killing an Outlaw."},
    {"story.penalty", "For killing a Deputy, {who} must discard every card."},
    {"story.shuffle", "The discards are shuffled into a new draw pile."},
    {"story.win.sheriff", "The Sheriff's side wins!"},
    {"story.win.outlaw", "The Outlaws win!"},
    {"story.win.renegade", "The Renegade wins!"},
    {"story.win.nobody", "Nobody wins."},

    /* The verdict. */
    {"verdict.sheriff", "The Sheriff wins, because no Outlaw or Renegade is left alive."},
    {"verdict.law", "The Sheriff and the [deputies:Deputy|Deputies] win, because no Outlaw or "
                    "Renegade is left alive."},
    {"verdict.renegade", "The Renegade wins, as the last one alive."},
    {"verdict.outlaws", "The Outlaws win, because the Sheriff is dead."},
    {"verdict.dead_outlaws", "The Outlaws win, even dead, because another player was still alive "
                             "besides the Renegade when the Sheriff died."},
    {"verdict.dead_outlaws_alone",
     "The Outlaws win, even dead, because the Sheriff has died and no Renegade is left alive."},
    {"verdict.nobody", "Nobody wins: the Sheriff is dead, no Renegade is the last one alive, and "
                       "this table has no Outlaw."},
    {"verdict.renegade_must", "A Renegade wins only as the last one alive."},
    {"verdict.dead_share", "The dead share in their side's win."},
    {"verdict.player", "{who} ({role})"},
    {"verdict.winners", "[count:Winner|Winners]: {players}."},
    {"verdict.survivors", "Alive, but beaten: {players}."},
    {NULL, NULL},
};
