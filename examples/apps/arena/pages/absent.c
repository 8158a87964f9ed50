/* Takes the place of this folder's other sources where their libraries are missing. */
#include "folder.h"
#include "pages.h"

#include "shared/text/fail.h"

void claim_folder(const char *folder)
{
    fail(EXIT_BAD_DATA,
         "%s: --report needs jansson and zlib, which this build lacks; install them "
         "(libjansson-dev and zlib1g-dev on Debian), and run meson setup --reconfigure",
         folder);
}

void write_pages(const site *self)
{
    claim_folder(self->folder);
}
