#include "folder.h"

#include "index_html.h"

#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/phrase.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static const char *const kind_names[PAGE_KINDS] = {"standings", "bot", "game"};

static _Noreturn void fail_at(const char *path)
{
    fail(EXIT_BAD_DATA, "%s: %s", path, strerror(errno));
}

/* It follows no link. Unlike create_file(), it waits for no disk, and a web server may read it. */
static void write_new_file(const char *path, const char *text)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0)
        fail_at(path);
    if (write_all(file, text, strlen(text)) && close(file) == 0)
        return;
    int cause = errno;
    unlink(path);
    errno = cause;
    fail_at(path);
}

static void write_index(const char *folder)
{
    phrase draft = phrase_of("%s/.index.html.%ld", folder, (long)getpid());
    write_new_file(draft.text, (const char *)index_html);
    phrase path = phrase_of("%s/index.html", folder);
    if (rename(draft.text, path.text) != 0)
        fail_at(path.text);
}

static bool holds_report(const char *folder)
{
    char head[512] = "";
    int file = open(phrase_of("%s/index.html", folder).text, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return false;
    bool was_read = read(file, head, sizeof head - 1) > 0;
    close(file);
    return was_read && strstr(head, "<meta name=\"generator\" content=\"games-arena\"") != NULL;
}

/* Hidden files, such as .git, do not count. */
static bool is_empty(const char *folder)
{
    DIR *entries = opendir(folder);
    if (entries == NULL)
        fail_at(folder);
    bool empty = true;
    for (const struct dirent *entry; empty && (entry = readdir(entries)) != NULL;)
        empty = entry->d_name[0] == '.';
    closedir(entries);
    return empty;
}

static void make_folder(const char *path)
{
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        fail_at(path);
}

void claim_folder(const char *folder)
{
    make_folder(folder);
    if (holds_report(folder))
        return;
    if (!is_empty(folder))
        fail(EXIT_BAD_DATA, "%s: the folder holds something other than a report; name a new one",
             folder);
    write_index(folder);
}

static phrase page_name(page_kind kind, size_t number)
{
    return phrase_of("%s-%zu.js", kind_names[kind], number);
}

static bool is_page_name(const char *name)
{
    size_t number = strtoul(name + strcspn(name, "0123456789"), NULL, 10);
    for (page_kind kind = 0; kind < PAGE_KINDS; kind++)
        if (strcmp(page_name(kind, number).text, name) == 0)
            return true;
    return false;
}

void clear_pages(const char *folder)
{
    phrase pages = phrase_of("%s/pages", folder);
    make_folder(pages.text);
    DIR *entries = opendir(pages.text);
    if (entries == NULL)
        fail_at(pages.text);
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        phrase path = phrase_of("%s/%s", pages.text, entry->d_name);
        if (is_page_name(entry->d_name) && unlink(path.text) != 0 && errno != ENOENT)
            fail_at(path.text);
    }
    closedir(entries);
    write_index(folder);
}

void begin_page(page *self)
{
    self->lines = require(open_memstream(&self->text, &self->size));
}

void add_line(page *self, char *json)
{
    if (fputs(require(json), self->lines) == EOF || fputc('\n', self->lines) == EOF)
        require_ok(GAMES_ERR_MEMORY);
    free(json);
}

/* Without padding, which browsers do not need. Returns the end of the text. */
static char *write_base64(char *out, const unsigned char *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        size_t at = bit / 8;
        unsigned pair = (unsigned)bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0);
        *out++ = digits[pair >> (10 - bit % 8) & 63];
    }
    return out;
}

/* A page on disk may load scripts and no other file. As base64, no user's text is ever code. */
void save_page(page *self, const char *folder, page_kind kind, size_t number)
{
    static const char opening[] = "document.currentScript.dataset.lines = '", closing[] = "';\n";
    if (fclose(self->lines) != 0)
        require_ok(GAMES_ERR_MEMORY);
    uLongf packed_size = compressBound(self->size);
    unsigned char *packed = require(malloc(packed_size));
    if (compress(packed, &packed_size, (const Bytef *)self->text, self->size) != Z_OK)
        require_ok(GAMES_ERR_MEMORY);
    char *script = require(malloc(sizeof opening + packed_size / 3 * 4 + 3 + sizeof closing));
    memcpy(write_base64(stpcpy(script, opening), packed, packed_size), closing, sizeof closing);
    write_new_file(phrase_of("%s/pages/%s", folder, page_name(kind, number).text).text, script);
    free(script);
    free(packed);
    free(self->text);
}
