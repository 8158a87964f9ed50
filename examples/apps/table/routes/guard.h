/* What keeps another site's page from making the server act. */
#ifndef TABLE_ROUTES_GUARD_H
#define TABLE_ROUTES_GUARD_H

#include "table/common/message.h"
#include "table/common/settings.h"

/* For every request. A site that points its own name at this server still sends that name. */
refusal check_host(const settings *limits, const request *asked);

/* For a request to the API whose host has passed. */
refusal check_site(const settings *limits, const request *asked);

/* For a body. No form can send JSON_TYPE or FILE_TYPE, and a script needs a consent that is never
 * given. */
bool has_content_type(const request *asked, const char *wanted);

#endif
