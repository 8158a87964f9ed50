/* Titles and help for players, in English and French. */
#include "bang/face.h"
#include "core/span.h"

enum { ENGLISH, FRENCH, LANGUAGES };

typedef struct wording {
    const char *title[LANGUAGES];
    const char *help[LANGUAGES];
} wording;

static const wording kinds[BANG_KINDS] = {
    [BANG_BANG] =
        {{"BANG!", "BANG!"},
         {"Shoot a player within your range, who loses a life point unless they dodge. One a turn.",
          "Tirez sur un joueur à votre portée : s'il n'esquive pas, il perd un point de vie. Un "
          "seul par tour."}},
    [BANG_MISSED] = {{"Missed!", "Raté!"},
                     {"Dodge a shot that is aimed at you. It is only played as an answer.",
                      "Esquivez un tir qui vous vise. Ne se joue qu'en réponse."}},
    [BANG_BEER] = {{"Beer", "Bière"},
                   {"Get one life point back. It is drunk for you if it saves your life, and does "
                    "nothing once only two players are left.",
                    "Regagnez un point de vie. Elle est bue d'office si elle vous sauve, et ne "
                    "fait plus rien quand il ne reste que deux joueurs."}},
    [BANG_SALOON] = {{"Saloon", "Saloon"},
                     {"Each living player gets one life point back.",
                      "Chaque joueur en vie regagne un point de vie."}},
    [BANG_STAGECOACH] = {{"Stagecoach", "Diligence"},
                         {"Take the next two cards of the deck.",
                          "Prenez les deux cartes suivantes de la pioche."}},
    [BANG_WELLS_FARGO] = {{"Wells Fargo", "Convoi"},
                          {"Take the next three cards of the deck.",
                           "Prenez les trois cartes suivantes de la pioche."}},
    [BANG_GENERAL_STORE] =
        {{"General Store", "Magasin"},
         {"One card is turned up for each living player. You pick first, then the others in turn.",
          "Une carte est retournée par joueur en vie. Vous choisissez d'abord, puis les autres à "
          "tour de rôle."}},
    [BANG_PANIC] = {{"Panic!", "Braquage!"},
                    {"Steal from a player at distance 1, whatever your weapon: a card in play that "
                     "you choose, or a random one from the hand.",
                     "Volez un joueur à distance 1, quelle que soit votre arme : une carte en jeu "
                     "de votre choix, ou une de sa main au hasard."}},
    [BANG_CAT_BALOU] = {{"Cat Balou", "Coup de foudre"},
                        {"Make any player lose a card: one in play that you choose, or a random "
                         "one from the hand.",
                         "Faites perdre une carte à n'importe quel joueur : une en jeu de votre "
                         "choix, ou une de sa main au hasard."}},
    [BANG_GATLING] =
        {{"Gatling", "Gatling"},
         {"Shoot each of the others in turn, however far. It is not your BANG! of the turn.",
          "Tirez sur chacun des autres, même de loin. Ce n'est pas votre BANG! du tour."}},
    [BANG_INDIANS] =
        {{"Indians!", "Indiens!"},
         {"Each of the others gives up a BANG! or a life point. Barrels do not help.",
          "Chacun des autres cède un BANG! ou un point de vie. La Planque ne sert à rien."}},
    [BANG_DUEL] = {{"Duel", "Duel"},
                   {"Challenge any player. You take turns giving up a BANG!, they first; whoever "
                    "stops loses a life point.",
                    "Défiez n'importe quel joueur. Vous cédez un BANG! chacun à votre tour, lui "
                    "d'abord ; qui s'arrête perd un point de vie."}},
    [BANG_BARREL] =
        {{"Barrel", "Planque"},
         {"Whenever you are shot, a card is flipped: a heart counts as one Missed!.",
          "Quand on vous tire dessus, une carte est retournée : un cœur vaut un Raté!."}},
    [BANG_MUSTANG] = {{"Mustang", "Mustang"},
                      {"You are one step further away for the others.",
                       "Pour les autres, vous êtes un cran plus loin."}},
    [BANG_SCOPE] = {{"Scope", "Lunette"},
                    {"The others are one step nearer for you.",
                     "Pour vous, les autres sont un cran plus près."}},
    [BANG_JAIL] = {{"Jail", "Prison"},
                   {"Lock up any other player but the Sheriff. They lose their next turn unless "
                    "they flip a heart.",
                    "Enfermez un autre joueur, sauf le Shérif. Il perd son prochain tour, à moins "
                    "de retourner un cœur."}},
    [BANG_DYNAMITE] = {{"Dynamite", "Dynamite"},
                       {"Its holder flips a card as their turn starts. A spade from 2 to 9 costs "
                        "three life points; otherwise it moves to the next player.",
                        "Son porteur retourne une carte au début de son tour. Un pique de 2 à 9 "
                        "coûte trois points de vie ; sinon elle passe au joueur suivant."}},
    [BANG_VOLCANIC] = {{"Volcanic", "Volcanic"},
                       {"A weapon of range 1 that lifts the limit of one BANG! a turn.",
                        "Une arme de portée 1, qui lève la limite d'un BANG! par tour."}},
    [BANG_SCHOFIELD] = {{"Schofield", "Schofield"},
                        {"A weapon of range 2.", "Une arme de portée 2."}},
    [BANG_REMINGTON] = {{"Remington", "Remington"},
                        {"A weapon of range 3.", "Une arme de portée 3."}},
    [BANG_REV_CARABINE] = {{"Rev. Carabine", "Carabine"},
                           {"A weapon of range 4.", "Une arme de portée 4."}},
    [BANG_WINCHESTER] = {{"Winchester", "Winchester"},
                         {"A weapon of range 5.", "Une arme de portée 5."}},
};

static const wording characters[BANG_CHARACTERS] = {
    [BANG_NO_CHARACTER] = {{"No character", "Sans personnage"},
                           {"No ability.", "Aucune capacité."}},
    [BANG_BART_CASSIDY] = {{"Bart Cassidy", "Bart Cassidy"},
                           {"Every life point that he loses earns him a card, if he survives.",
                            "Chaque point de vie perdu lui rapporte une carte, s'il survit."}},
    [BANG_BLACK_JACK] =
        {{"Black Jack", "Black Jack"},
         {"The second card of his turn is shown to all. A red one earns him a third.",
          "La deuxième carte de son tour est montrée à tous. Si elle est rouge, il en gagne une "
          "troisième."}},
    [BANG_CALAMITY_JANET] = {{"Calamity Janet", "Calamity Janet"},
                             {"For her, BANG! and Missed! stand in for each other.",
                              "Pour elle, BANG! et Raté! sont interchangeables."}},
    [BANG_EL_GRINGO] = {{"El Gringo", "El Gringo"},
                        {"When a player's card costs him a life point, he steals at random from "
                         "that player's hand.",
                         "Quand la carte d'un joueur lui coûte un point de vie, il vole au hasard "
                         "dans la main de ce joueur."}},
    [BANG_JESSE_JONES] =
        {{"Jesse Jones", "Jesse Jones"},
         {"The first card of his turn may be stolen at random from another hand.",
          "La première carte de son tour peut être volée au hasard dans une autre main."}},
    [BANG_JOURDONNAIS] = {{"Jourdonnais", "Jourdonnais"},
                          {"He always has a Barrel, and a real one gives him a second try.",
                           "Il a toujours une Planque, et une vraie lui donne un second essai."}},
    [BANG_KIT_CARLSON] = {{"Kit Carlson", "Kit Carlson"},
                          {"He starts his turn by looking at three cards: two are his, and one "
                           "goes back on the deck.",
                           "Il commence son tour en regardant trois cartes : deux sont pour lui, "
                           "l'autre retourne sur la pioche."}},
    [BANG_LUCKY_DUKE] =
        {{"Lucky Duke", "Lucky Duke"},
         {"For a Barrel, a Jail or a Dynamite, he flips two cards and says which counts.",
          "Pour une Planque, une Prison ou une Dynamite, il retourne deux cartes et dit laquelle "
          "compte."}},
    [BANG_PAUL_REGRET] = {{"Paul Regret", "Paul Regret"},
                          {"He always has a Mustang, and a real one adds to it.",
                           "Il a toujours un Mustang, et un vrai s'y ajoute."}},
    [BANG_PEDRO_RAMIREZ] =
        {{"Pedro Ramirez", "Pedro Ramirez"},
         {"The first card of his turn may be the top one of the discard pile.",
          "La première carte de son tour peut être celle du dessus de la défausse."}},
    [BANG_ROSE_DOOLAN] = {{"Rose Doolan", "Rose Doolan"},
                          {"She always has a Scope, and a real one adds to it.",
                           "Elle a toujours une Lunette, et une vraie s'y ajoute."}},
    [BANG_SID_KETCHUM] =
        {{"Sid Ketchum", "Sid Ketchum"},
         {"On his turn, or when dying, he can trade two cards for a life point.",
          "À son tour, ou à l'agonie, il peut échanger deux cartes contre un point de vie."}},
    [BANG_SLAB_THE_KILLER] = {{"Slab the Killer", "Slab the Killer"},
                              {"It takes two Missed! to dodge his BANG!.",
                               "Il faut deux Raté! pour esquiver son BANG!."}},
    [BANG_SUZY_LAFAYETTE] = {{"Suzy Lafayette", "Suzy Lafayette"},
                             {"Left with an empty hand, she gets a new card.",
                              "Quand sa main se vide, elle reçoit une nouvelle carte."}},
    [BANG_VULTURE_SAM] = {{"Vulture Sam", "Vulture Sam"},
                          {"The cards of those who die go to his hand.",
                           "Les cartes de ceux qui meurent vont dans sa main."}},
    [BANG_WILLY_THE_KID] = {{"Willy the Kid", "Willy the Kid"},
                            {"The limit of one BANG! a turn does not bind him.",
                             "La limite d'un BANG! par tour ne vaut pas pour lui."}},
};

static const wording roles[BANG_ROLES] = {
    [BANG_SHERIFF] = {{"Sheriff", "Shérif"},
                      {"You win once no Outlaw or Renegade is left alive.",
                       "Vous gagnez quand il ne reste ni Hors-la-loi ni Renégat en vie."}},
    [BANG_DEPUTY] = {{"Deputy", "Adjoint"},
                     {"You win if the Sheriff does, even if you are dead by then.",
                      "Vous gagnez si le Shérif gagne, même après votre mort."}},
    [BANG_OUTLAW] = {{"Outlaw", "Hors-la-loi"},
                     {"You win when the Sheriff dies, unless a Renegade is the only one left.",
                      "Vous gagnez à la mort du Shérif, sauf s'il ne reste qu'un Renégat."}},
    [BANG_RENEGADE] =
        {{"Renegade", "Renégat"},
         {"You win by outliving everybody, so the Sheriff must die last.",
          "Vous gagnez en survivant à tous : le Shérif doit donc mourir en dernier."}},
};

static int language(const char *lang)
{
    return lang != NULL && games_span_is(games_span_of(lang), "fr") ? FRENCH : ENGLISH;
}

const char *bang_kind_title(bang_kind kind, const char *lang)
{
    return (unsigned)kind < BANG_KINDS ? kinds[kind].title[language(lang)] : NULL;
}

const char *bang_kind_help(bang_kind kind, const char *lang)
{
    return (unsigned)kind < BANG_KINDS ? kinds[kind].help[language(lang)] : NULL;
}

const char *bang_character_title(bang_character character, const char *lang)
{
    return (unsigned)character < BANG_CHARACTERS ? characters[character].title[language(lang)]
                                                 : NULL;
}

const char *bang_character_help(bang_character character, const char *lang)
{
    return (unsigned)character < BANG_CHARACTERS ? characters[character].help[language(lang)]
                                                 : NULL;
}

const char *bang_role_title(bang_role role, const char *lang)
{
    return (unsigned)role < BANG_ROLES ? roles[role].title[language(lang)] : NULL;
}

const char *bang_role_help(bang_role role, const char *lang)
{
    return (unsigned)role < BANG_ROLES ? roles[role].help[language(lang)] : NULL;
}
