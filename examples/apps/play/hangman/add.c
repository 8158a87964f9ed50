/* Adding words to the player's file, without ever losing those that it holds. */
#include "hangman_console.h"

#include "shared/inputs/text_file.h"
#include "shared/system/files.h"
#include "shared/system/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct batch {
    const char *const *typed;
    size_t count;
    games_status *verdicts; /* One for each typed word. */
    const char **accepted;
    size_t accepted_count;
} batch;

static _Noreturn void fail_to_add(const char *path, const char *cause)
{
    fail(EXIT_BAD_DATA, TR("%s: no word was added: %s", "%s : aucun mot n'a été ajouté : %s"), path,
         cause);
}

/* The new words gather in a dictionary of their own, so that a large one is not copied for each. */
static void judge(batch *new_words, const hangman_dict *known)
{
    hangman_dict *added = require(hangman_dict_parse("", 0, NULL));
    new_words->accepted_count = 0;
    for (size_t i = 0; i < new_words->count; i++) {
        const char *word = new_words->typed[i];
        games_error error = {.status = GAMES_ERR_WORD_EXISTS};
        hangman_dict *larger =
            hangman_dict_contains(known, word) ? NULL : hangman_dict_with_word(added, word, &error);
        require_ok(error.status == GAMES_ERR_MEMORY ? error.status : GAMES_OK);
        new_words->verdicts[i] = error.status;
        if (larger != NULL) {
            hangman_dict_free(added);
            added = larger;
            new_words->accepted[new_words->accepted_count++] = word;
        }
    }
    hangman_dict_free(added);
}

/* Opens or creates the file, and waits until no other program is adding to it. */
static int lock_file(const char *path)
{
    for (;;) {
        int file = open(path, O_RDWR | O_CREAT, 0666);
        struct stat locked;
        struct stat current;
        if (file < 0 || flock(file, LOCK_EX) != 0 || fstat(file, &locked) != 0)
            fail_to_add(path, strerror(errno));
        /* Whoever held the lock may have put a new file in the place of this one. */
        if (stat(path, &current) == 0 && current.st_ino == locked.st_ino &&
            current.st_dev == locked.st_dev)
            return file;
        close(file);
    }
}

/* A new file could not take another user's place, so theirs grows where it is. False, with errno,
 * and the file as it was. */
static bool extend_file(const char *path, int file, const char *bytes, size_t old_size, size_t size)
{
    struct stat info;
    if (fstat(file, &info) != 0)
        return false;
    if (info.st_uid == geteuid() && info.st_gid == getegid())
        return replace_file(path, bytes, size);
    if (lseek(file, (off_t)old_size, SEEK_SET) >= 0 &&
        write_all(file, bytes + old_size, size - old_size) && sync_file(file))
        return true;
    int cause = errno;
    if (ftruncate(file, (off_t)old_size) == 0)
        errno = cause;
    return false;
}

/* The bytes of the file with the new words, which must leave every old byte as it is. */
static char *encode_longer(const char *path, const char *bytes, size_t old_size, const char *longer,
                           size_t *size)
{
    char *encoded = encode_text(longer, size);
    if (encoded == NULL || *size < old_size || memcmp(encoded, bytes, old_size) != 0)
        fail_to_add(path, TR("this --encoding would write the file another way; name its byte "
                             "order, as in UTF-16BE or UTF-16LE, or save it as UTF-8",
                             "cet --encoding écrirait le fichier autrement ; précisez l'ordre des "
                             "octets (UTF-16BE, UTF-16LE), ou enregistrez-le en UTF-8"));
    return encoded;
}

static void store(word_list *words, int file, const char *bytes, size_t old_size,
                  const batch *new_words)
{
    char *text = decode_text(words->path, bytes, old_size);
    /* Any bytes pass for Latin-1, so a wrong flag would leave the file in two encodings. */
    if (strcmp(text, bytes) != 0 && strlen(bytes) == old_size && is_utf8(bytes))
        fail_to_add(words->path, TR("the file reads as UTF-8; leave out --encoding",
                                    "le fichier se lit en UTF-8 ; retirez --encoding"));
    char *longer = with_lines(text, new_words->accepted, new_words->accepted_count);
    size_t size;
    char *encoded = encode_longer(words->path, bytes, old_size, longer, &size);
    games_error error = {.status = GAMES_ERR_TOO_LARGE};
    hangman_dict_free(words->of_file);
    words->of_file =
        size <= HANGMAN_MAX_DICT ? hangman_dict_parse(longer, strlen(longer), &error) : NULL;
    if (words->of_file == NULL)
        fail_to_add(words->path, games_status_text(error.status, language()));
    if (!extend_file(words->path, file, encoded, old_size, size))
        fail_to_add(words->path, strerror(errno));
    free(encoded);
    free(longer);
    free(text);
}

static void judge_and_store(word_list *words, batch *new_words)
{
    if (!words->alone)
        make_folders_of(words->path);
    int lock = lock_file(words->path);
    size_t size;
    char *bytes = load_words(words, false, &size);
    if (!hangman_dict_is_plain_list(words->of_file))
        fail_to_add(words->path,
                    TR("a bare word would spoil this table or Hunspell file; add to a plain list",
                       "un mot seul abîmerait ce tableau ou ce fichier Hunspell ; complétez une "
                       "simple liste"));
    judge(new_words, all_words(words));
    if (new_words->accepted_count > 0)
        store(words, lock, bytes, size, new_words);
    free(bytes);
    close(lock);
}

static void require_a_file(const char *path)
{
    struct stat info;
    if (*path == '\0')
        fail(EXIT_BAD_DATA, TR("there is no file to add to: set HOME, or give --dict FILE",
                               "aucun fichier à compléter : définissez HOME ou --dict FICHIER"));
    if (strcmp(path, "-") == 0 || (stat(path, &info) == 0 && !S_ISREG(info.st_mode)))
        fail_to_add(path, TR("not a regular file", "ce n'est pas un fichier ordinaire"));
}

static void say_outcome(const char *word, games_status verdict)
{
    say(TR("%s: ", "%s : "), safe(word).text);
    if (verdict == GAMES_OK)
        say_line(TR("added", "ajouté"));
    else if (verdict == GAMES_ERR_WORD_EXISTS)
        say_line(TR("already there", "déjà présent"));
    else if (verdict == GAMES_ERR_WORD_TOO_SHORT)
        say(TR("too short (%d letters at least)\n", "trop court (%d lettres au moins)\n"),
            HANGMAN_MIN_WORD);
    else if (verdict == GAMES_ERR_WORD_TOO_LONG)
        say(TR("too long (%d letters at most)\n", "trop long (%d lettres au plus)\n"),
            HANGMAN_MAX_WORD);
    else
        say_line(TR("not a word (letters only)", "pas un mot (des lettres seulement)"));
}

bool add_words(word_list *words, const char *const *typed, size_t count)
{
    require_a_file(words->path);
    batch new_words = {typed, count, require(calloc(count, sizeof(games_status))),
                       require(calloc(count, sizeof(char *))), 0};
    /* A first look without the lock, so that refused words create no file and need no rights. */
    size_t size;
    free(load_words(words, true, &size));
    judge(&new_words, all_words(words));
    if (new_words.accepted_count > 0)
        judge_and_store(words, &new_words);
    for (size_t i = 0; i < count; i++)
        say_outcome(typed[i], new_words.verdicts[i]);
    free(new_words.verdicts);
    free(new_words.accepted);
    return new_words.accepted_count == count;
}
