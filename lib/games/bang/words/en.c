/* Bang!, in English. */
#include "games/bang/words/phrases.h"

const games_phrase bang_en_phrases[] = {
    {"advice.any_card", "For you, any card in your hand counts as a Missed!"},
    {"advice.bang_played", "You have played your BANG! for this turn."},
    {"advice.beer_saves", "It is your last life point, but your Beer would save you."},
    {"advice.defences", "A Dodge, or a green defence in front of you, counts as one."},
    {"advice.disarmed",
     "A Dodge counts as one, but Belle Star's ability turns off your cards in play."},
    {"advice.either_card", "For you, a BANG! and a Missed! stand in for each other."},
    {"advice.last_life", "It is your last life point."},
    {"advice.no_answer", "You hold none, so you can only pass."},
    {"advice.no_beer_saves",
     "It is your last life point, and with two players left no Beer helps."},
    {"advice.pair_saves", "It is your last life point, but discarding two cards would save you."},

    /* Questions. */
    {"ask.brawl", "[who:{Who} is to choose|Choose] the card that {other} [other:loses|lose] in the "
                  "Brawl: one in play, or a random one from the hand."},
    {"ask.copy",
     "[who:{Who} is to choose|Choose] whose ability to copy until [who:their|your] next turn."},
    {"ask.cost", "[who:{Who} must discard|Discard] another card to pay for the {cause}."},
    {"ask.cost.ability",
     "[who:{Who} must discard|Discard] [count:one more card|{count} cards] to shoot at {other}."},
    {"ask.cost.blue", "[who:{Who} must discard|Discard] a blue card to draw two."},
    {"ask.discard", "[who:{Who} must discard|Discard] [count:a card|{count} cards] to end the "
                    "turn[who:|: you may keep only as many as you have life points]."},
    {"ask.discard_to_limit", "[who:{Who} must discard|Discard] [count:a card|{count} cards] to end "
                             "the turn[who:|: you may keep only ten]."},
    {"ask.double_shot", "{Other} [other:shoots|shoot] at {who}[who:, who must answer|! Answer] "
                        "with two Missed! or lose a life point.[who:| It takes two against Slab "
                        "the Killer: one alone is spent for nothing.]"},
    {"ask.draw_card",
     "[who:{Who} may|You may] take any one card in play, or draw two cards as usual."},
    {"ask.draw_discard", "[who:{Who} may take the|You may take your] first card from the top of "
                         "the discard pile, or draw it as usual."},
    {"ask.draw_hand", "[who:{Who} may take the|You may take your] first card at random from "
                      "another player's hand, or draw it as usual."},
    {"ask.duel", "{Who} [who:is|are] in a Duel with {other}[who:, and must answer|. Answer] with a "
                 "BANG! or lose a life point."},
    {"ask.flip.barrel", "[who:{Who} is to pick|Pick] the card that counts for the Barrel. A heart "
                        "(♥) counts as a Missed!"},
    {"ask.flip.dynamite",
     "[who:{Who} is to pick|Pick] the card that counts for the Dynamite. Hearts, diamonds and "
     "clubs are safe; only a spade (♠) from 2 to 9 sets it off."},
    {"ask.flip.jail", "[who:{Who} is to pick|Pick] the card that counts for the Jail. A heart (♥) "
                      "opens it; any other suit costs the turn."},
    {"ask.half_dodged", "[other:{Other}'s|Your] shot is only half dodged. [who:{Who} must "
                        "answer|Answer] with one more Missed! or lose a life point."},
    {"ask.heal", "[who:{Who} must discard|Discard] [count:one more card|{count} cards] to regain a "
                 "life point."},
    {"ask.indians", "[other:{Other}'s|Your] Indians! attack {who}[who:, who must answer|! Answer] "
                    "with a BANG! or lose a life point."},
    {"ask.inherit", "[who:{Who} is to take|Take] one of [other:{other}'s|your] cards, which two "
                    "players share out: one in play, or a random one from the hand."},
    {"ask.play",
     "[who:It is {who}'s turn to play.|It is your turn: play a card, or end your turn.]"},
    {"ask.return", "[who:{Who} is to put|Put] one of three cards back on the draw pile[who:|. You "
                   "keep the other two]."},
    {"ask.shot", "{Other} [other:shoots|shoot] at {who}[who:, who must answer|! Answer] with a "
                 "Missed! or lose a life point."},
    {"ask.shot_by_card", "{Other} [other:attacks|attack] {who} with a {cause}[who:, and {who} must "
                         "answer|! Answer] with a Missed! or lose a life point."},
    {"ask.store", "[who:{Who} is to pick|Pick] a card from the General Store."},
    {"ask.survive", "[who:{Who} is dying, and must discard|You are dying! Discard] [count:one more "
                    "card|{count} cards] to stay alive."},

    {"cards", "[count:a card|{count} cards]"},

    {"dead.deputy",
     "You are dead, but you still win if the Sheriff outlives every Outlaw and Renegade."},
    {"dead.for_three", "You are dead, and can no longer win: the last one alive will."},
    {"dead.no_hope", "You are dead, and your side can no longer win."},
    {"dead.outlaw", "You are dead, but you still win if the Sheriff dies, unless a Renegade is "
                    "then the only one alive."},
    {"dead.renegade",
     "You are dead, and can no longer win: a Renegade wins only as the last one alive."},

    {"help", "A shoot-out with cards, where nobody knows who is on whose side."},

    /* Labels. */
    {"label.ability", "Use your ability"},
    {"label.ability.chuck_wengam", "Trade a life point for two cards"},
    {"label.ability.jose_delgado", "Trade a blue card for two cards"},
    {"label.ability_at_seat", "Discard two cards to shoot at [other:{other}|yourself]"},
    {"label.answer", "Answer with {card}"},
    {"label.copy", "Copy {character} ([other:{other}|yourself])"},
    {"label.discard", "Discard {card}"},
    {"label.draw_card", "Take [other:{other}'s|your own] {target_card}, and draw nothing"},
    {"label.draw_deck", "Draw from the draw pile"},
    {"label.draw_discard", "Take the top discard"},
    {"label.draw_hand", "Take a card from [other:{other}'s|your own] hand"},
    {"label.end", "End your turn"},
    {"label.heal", "Trade two cards for a life point"},
    {"label.pass", "Pass, and lose a life point"},
    {"label.pick", "Pick {card}"},
    {"label.play", "Play {card}"},
    {"label.play_at_card", "Play {card} on [other:{other}'s|your own] {target_card}"},
    {"label.play_at_hand", "Play {card} on [other:{other}'s|your own] hand"},
    {"label.play_at_seat", "Play {card} on [other:{other}|yourself]"},
    {"label.return", "Put back {card}"},
    {"label.take_card", "Take [other:{other}'s|your own] {target_card}"},
    {"label.take_card.brawl", "Discard [other:{other}'s|your own] {target_card}"},
    {"label.take_hand", "Take a random card from [other:{other}'s|your own] hand"},
    {"label.take_hand.brawl", "Discard a random card from [other:{other}'s|your own] hand"},
    {"label.use", "Use {card}"},
    {"label.use_at_card", "Use {card} on [other:{other}'s|your own] {target_card}"},
    {"label.use_at_hand", "Use {card} on [other:{other}'s|your own] hand"},
    {"label.use_at_seat", "Use {card} on [other:{other}|yourself]"},

    /* What may follow a label. */
    {"note.as_bang", "(as a BANG!)"},
    {"note.beer_for_two", "(no effect: a Beer does nothing with two players left)"},
    {"note.beer_saves", "(your Beer saves you)"},
    {"note.card", "({card})"},
    {"note.costs", "(then discard another card)"},
    {"note.fatal", "(you die)"},
    {"note.for_later", "(lays it down, ready once this turn is over)"},
    {"note.from_play", "(from in front of you)"},
    {"note.full_life", "(no effect: your life is full, so it does nothing)"},
    {"note.heals_others", "(heals only the others)"},
    {"note.immune", "(a diamond does nothing to {other})"},
    {"note.must_discard", "(then discard [count:a card|{count} cards])"},
    {"note.nobody_hurt", "(no effect: nobody is hurt)"},
    {"note.not_enough", "(one alone is spent for nothing)"},
    {"note.not_hurt", "(no effect: that player is not hurt)"},
    {"note.pair_saves", "(then discard two cards to live)"},
    {"note.replaces", "(replaces your {card})"},
    {"note.safe", "(saves you)"},
    {"note.unsafe", "(does not save you)"},

    {"option.dodge_city.help",
     "Adds the expansion: 40 more cards, some of them green, and 15 characters."},
    {"option.dodge_city.title", "Dodge City"},
    {"option.ending.help",
     "Whether a Gatling or Indians! that decides the game still hits its other targets."},
    {"option.ending.title", "The game ends"},
    {"option.ending.value.card", "Once the card is resolved"},
    {"option.ending.value.death", "At the deciding death"},
    {"option.open.help", "Shows every hand and every role to all, to teach the game."},
    {"option.open.title", "Open game"},
    {"option.players.help", "How many sit at the table."},
    {"option.players.title", "Players"},
    {"option.sid.help", "Whether Sid Ketchum, who trades cards for life, may be dealt."},
    {"option.sid.title", "Include Sid Ketchum"},

    {"other_cards", "[count:another card|{count} other cards]"},

    /* Why a move is good. */
    {"reason.duel", "You would die if you passed."},
    {"reason.likely_role", "{Who} is probably {role}."},
    {"reason.quarry", "You win if you kill {who}."},
    {"reason.role", "{Who} is {role}."},
    {"reason.saves", "It saves your life."},

    /* The rules: each line stands alone, in 79 columns. */
    {"rules.any_kill", "Whoever kills a player draws three cards."},
    {"rules.deputy", "The [count:Deputy wins|{count} Deputies win] with the Sheriff, even dead."},
    {"rules.dodge_city",
     "Green cards are laid in front of you, and work once, after that turn is over.\nSome cards "
     "cost a second one: discard any other card to set them off."},
    {"rules.ending_card",
     "A Gatling or Indians! hits all its targets before the winner is decided."},
    {"rules.for_three",
     "Each player has a role, known to all, and a character. The Deputy starts.\nThe Deputy hunts "
     "the Renegade, who hunts the Outlaw, who hunts the Deputy.\nWhoever kills the player that "
     "they hunt wins at once.\nAfter any other first death, the last one alive wins."},
    {"rules.kills", "The dead show their role. Whoever kills an Outlaw draws three cards.\nA "
                    "Sheriff who kills a Deputy discards every card."},
    {"rules.open", "Each player has a role and a character. In this open game, nothing is secret."},
    {"rules.outlaw", "The [count:Outlaw wins|{count} Outlaws win], even dead, if the Sheriff dies "
                     "and no Renegade has won."},
    {"rules.play", "Your character gives you an ability, and your life points. At 0, you die.\n"
                   "On your turn, draw two cards, then play as many as you like.\n"
                   "To end it, discard until you hold no more cards than you have life points.\n"
                   "A BANG! shoots a player in range, who loses a life point or plays a Missed!\n"
                   "You may play only one BANG! a turn.\n"
                   "Your neighbours are at distance 1, theirs at 2. Without a weapon, range is 1.\n"
                   "Blue cards stay in front of you, one of each name, and one weapon at a time.\n"
                   "A Barrel, a Jail or a Dynamite has you flip a card, whose suit decides.\n"
                   "A Beer gives a life point back, even your last, unless only two players live."},
    {"rules.renegade",
     "[count:The|Each] Renegade wins by being the last one alive, so the Sheriff must die last."},
    {"rules.secret", "Each player has a role, secret but for the Sheriff's, and a character."},
    {"rules.sheriff", "The Sheriff wins once no Outlaw or Renegade is left alive."},

    /* The story. A kind of card may have a sentence of its own, as "story.play.KIND". */
    {"story.aim_at_card", "{Who} [who:plays|play] {kind} on [other:{other}'s|your] {target_kind}."},
    {"story.aim_at_own",
     "{Who} [who:plays|play] {kind}, to take back [who:their|your] own {target_kind}."},
    {"story.answer_as.bang", "{Who} [who:answers|answer] with a {kind}, which counts as a BANG!"},
    {"story.answer_as.missed",
     "{Who} [who:answers|answer] with a {kind}, which counts as a Missed!"},
    {"story.answer_as.other", "{Who} [who:answers|answer] with {cards}, which counts as a Missed!"},
    {"story.at_card.discard", "{Who} [who:plays|play] {kind} and [who:makes|make] {other} "
                              "discard [other:the|your] {target_kind}."},
    {"story.at_card.take",
     "{Who} [who:plays|play] {kind} and [who:takes|take] [other:{other}'s|your] {target_kind}."},
    {"story.at_own.discard",
     "{Who} [who:plays|play] {kind} and [who:discards their|discard your] own {target_kind}."},
    {"story.at_own.take", "{Who} [who:plays|play] {kind} and [who:takes their|take your] own "
                          "{target_kind} into [who:their|your] hand."},
    {"story.copy", "{Who} [who:copies|copy] the only ability left, that of {character}."},
    {"story.deal", "{Who} [who:is|are] dealt {cards}."},
    {"story.deal_sheriff", "{Who} [who:is|are] the Sheriff, and [who:is|are] dealt {cards}."},
    {"story.death", "{Other} [other:kills|kill] {who}[who:, who was|: you were] {role}!"},
    {"story.death_alone", "{Who} [who:dies, and was|die: you were] {role}!"},
    {"story.discard", "[who:{Who}'s|Your] cards go to the discard pile: {cards}."},
    {"story.dodge", "It is a heart: [who:{who}'s|your] Barrel counts as a Missed!"},
    {"story.draw", "{Who} [who:draws|draw] {cards}."},
    {"story.draw_own_card", "In place of drawing, {who} [who:takes their|take your] own "
                            "{target_kind} into [who:their|your] hand."},
    {"story.explode", "The Dynamite blows up in front of {who}!"},
    {"story.flip.barrel", "For the Barrel, {who} [who:flips|flip] {cards}."},
    {"story.flip.dynamite", "For the Dynamite, {who} [who:flips|flip] {cards}."},
    {"story.flip.jail", "For the Jail, {who} [who:flips|flip] {cards}."},
    {"story.flip.none", "{Who} [who:has|have] no card to flip: both piles are empty."},
    {"story.forced_discard", "{Who} must discard {cards}."},
    {"story.freed", "It is a heart: {who} [who:gets|get] out of Jail."},
    {"story.hand_on", "The Dynamite does not go off, and passes to {other}."},
    {"story.heal", "{Who} [who:regains|regain] [count:a life point|{count} life points]."},
    {"story.hurt", "{Who} [who:loses|lose] [count:a life point|{count} life points]."},
    {"story.idle_beer", "{Who} [who:drinks|drink] a Beer, which does nothing."},
    {"story.immune", "Thanks to Apache Kid's ability, diamonds do nothing to {who}."},
    {"story.lay_down", "{Who} [who:puts|put] a {kind} in play."},
    {"story.lay_green", "{Who} [who:lays|lay] down the {kind}, for later."},
    {"story.move.ability", "{Who} [who:chooses|choose] to trade a blue card for two cards."},
    {"story.move.ability_at_seat", "{Who} [who:gives|give] up two cards to shoot at {other}."},
    {"story.move.answer", "{Who} [who:answers|answer] with a {kind}."},
    {"story.move.copy", "{Who} [who:copies|copy] the ability of {character}."},
    {"story.move.discard", "{Who} [who:discards|discard] {cards}."},
    {"story.move.draw_card",
     "In place of drawing, {who} [who:takes|take] [other:{other}'s|your] {target_kind}."},
    {"story.move.draw_deck", "{Who} [who:chooses|choose] the draw pile."},
    {"story.move.draw_discard", "{Who} [who:chooses|choose] the discard pile."},
    {"story.move.draw_hand",
     "{Who} [who:chooses|choose] to draw from [other:{other}'s|your] hand."},
    {"story.move.end", "{Who} [who:ends the|end your] turn."},
    {"story.move.heal", "{Who} [who:chooses|choose] to trade two cards for a life point."},
    {"story.move.pass", "{Who} [who:does|do] not answer."},
    {"story.move.pick", "{Who} [who:picks|pick] {cards}."},
    {"story.move.play", "{Who} [who:plays|play] {kind}."},
    {"story.move.play_at_hand", "{Who} [who:plays|play] {kind} on {other}."},
    {"story.move.return", "{Who} [who:puts|put] {cards} back on the draw pile."},
    {"story.move.take_card", "{Who} [who:takes|take] [other:{other}'s|your] {target_kind}."},
    {"story.move.take_card.brawl",
     "{Who} [who:makes|make] {other} discard [other:the|your] {target_kind}."},
    {"story.move.take_hand",
     "For [who:their|your] share, {who} [who:goes|go] for [other:{other}'s|your] hand."},
    {"story.move.take_hand.brawl", "{Who} [who:goes|go] for [other:{other}'s|your] hand."},
    {"story.move.use", "{Who} [who:uses the|use your] {kind}."},
    {"story.move.use_at_hand", "{Who} [who:uses the|use your] {kind} on {other}."},
    {"story.move.use_at_seat", "{Who} [who:shoots|shoot] at {other} with a {kind}."},
    {"story.offer", "{Who} [who:turns|turn] up {cards}."},
    {"story.offer_hidden", "{Who} [who:looks|look] at {cards} from the draw pile."},
    {"story.own_tequila", "{Who} [who:orders|order] a Tequila."},
    {"story.pay", "{Who} [who:pays|pay] for it with {cards}."},
    {"story.pay_and_take",
     "{Who} [who:pays|pay] for it with {cards}, and [who:takes|take] the {paid_for}."},
    {"story.penalty", "For killing a Deputy, {who} must discard every card."},
    {"story.play.bang", "{Who} [who:shoots|shoot] at {other} with a BANG!"},
    {"story.play.beer", "{Who} [who:drinks|drink] a Beer."},
    {"story.play.brawl", "{Who} [who:starts|start] a Brawl."},
    {"story.play.canteen", "{Who} [who:drinks from the|drink from your] Canteen."},
    {"story.play.duel", "{Who} [who:challenges|challenge] {other} to a Duel."},
    {"story.play.dynamite", "{Who} [who:lights|light] a Dynamite."},
    {"story.play.gatling", "{Who} [who:fires|fire] a Gatling at all the others."},
    {"story.play.general_store", "{Who} [who:opens|open] the General Store."},
    {"story.play.howitzer", "{Who} [who:fires|fire] a Howitzer at all the others."},
    {"story.play.indians", "{Who} [who:plays|play] Indians! against all the others."},
    {"story.play.jail", "{Who} [who:puts|put] {other} in Jail."},
    {"story.play.knife", "{Who} [who:throws|throw] a Knife at {other}."},
    {"story.play.punch", "{Who} [who:throws|throw] a Punch at {other}."},
    {"story.play.saloon", "{Who} [who:buys|buy] a round at the Saloon."},
    {"story.play.springfield", "{Who} [who:aims|aim] a Springfield at {other}."},
    {"story.play.tequila", "{Who} [who:offers|offer] {other} a Tequila."},
    {"story.play.whisky", "{Who} [who:orders|order] a Whisky."},
    {"story.play_as_bang",
     "{Who} [who:shoots|shoot] at {other} with a {kind}, which counts as a BANG!"},
    {"story.replaced", "[who:{Who}'s|Your] {kind} is replaced, and goes to the discard pile."},
    {"story.rescue", "At death's door, {who} [who:drinks|drink] {cards} to stay alive."},
    {"story.reward", "{Who} [who:earns|earn] three cards for killing an Outlaw."},
    {"story.reward_any", "{Who} [who:earns|earn] three cards for the kill."},
    {"story.set_aside", "{Who} [who:sets|set] the other card aside: {cards}."},
    {"story.show", "{Who} [who:shows|show] the second card, {cards}."},
    {"story.shuffle", "The discards are shuffled into a new draw pile."},
    {"story.skip", "Without a heart, {who} [who:loses|lose] this turn in Jail."},
    {"story.take", "{Who} [who:takes|take] {cards} from {other}."},
    {"story.take_alone", "{Who} [who:takes|take] {cards}."},
    {"story.trade_life", "{Who} [who:chooses|choose] to trade a life point for two cards."},
    {"story.turn", "It is [who:{who}'s|your] turn."},
    {"story.weapon", "{Who} [who:takes|take] up a {kind}, of range {count}."},
    {"story.win.nobody", "Nobody wins."},
    {"story.win.outlaw", "The Outlaws win!"},
    {"story.win.renegade", "The Renegade wins!"},
    {"story.win.sheriff", "The Sheriff's side wins!"},
    {"story.win_alone.deputy", "The Deputy wins!"},
    {"story.win_alone.outlaw", "The Outlaw wins!"},
    {"story.win_alone.renegade", "The Renegade wins!"},

    /* The table. */
    {"table.alive", "  {character}, {role}, life {life}/{max}, {count} in hand, range {range}"},
    {"table.copies", "  Has the ability of {character}"},
    {"table.dead", "  {character}, {role}, dead"},
    {"table.distance", ", distance {distance}"},
    {"table.fresh", "  Not ready yet:"},
    {"table.hand", "  Hand:"},
    {"table.in_play", "  In play:"},
    {"table.known", "  Known to hold:"},
    {"table.last_discard", "  Last discard:"},
    {"table.next", "  Next to be drawn:"},
    {"table.offered", "Offered:"},
    {"table.piles", "Draw pile: {draw}. Discard pile: {discard}."},
    {"table.role_hidden", "role hidden"},
    {"table.seat", "Seat {seat}: {name}"},
    {"table.turn", "Turn of seat {seat}. BANG! cards played: {count}."},

    {"title", "Bang!"},

    /* The verdict. */
    {"verdict.dead_outlaws", "The Outlaws win, even dead, because another player was still alive "
                             "besides the Renegade when the Sheriff died."},
    {"verdict.dead_outlaws_alone",
     "The Outlaws win, even dead, because the Sheriff has died and no Renegade is left alive."},
    {"verdict.dead_share", "The dead share in their side's win."},
    {"verdict.last_alive",
     "With three players, the last one alive wins, unless the first to die fell to their hunter."},
    {"verdict.law", "The Sheriff and the [deputies:Deputy|Deputies] win, because no Outlaw or "
                    "Renegade is left alive."},
    {"verdict.nobody", "Nobody wins: the Sheriff is dead, no Renegade is the last one alive, and "
                       "this table has no Outlaw."},
    {"verdict.outlaws", "The Outlaws win, because the Sheriff is dead."},
    {"verdict.player", "{who} ({role})"},
    {"verdict.quarry", "With three players, whoever kills the one that they hunt wins at once."},
    {"verdict.renegade", "The Renegade wins, as the last one alive."},
    {"verdict.renegade_must", "A Renegade wins only as the last one alive."},
    {"verdict.sheriff", "The Sheriff wins, because no Outlaw or Renegade is left alive."},
    {"verdict.survivors", "Alive, but beaten: {players}."},
    {"verdict.winners", "[count:Winner|Winners]: {players}."},
    {NULL, NULL},
};

const size_t bang_phrase_count = sizeof bang_en_phrases / sizeof *bang_en_phrases - 1;
