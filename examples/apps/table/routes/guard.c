#include "guard.h"

#include "shared/text/phrase.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>

enum { MAX_HOST_NAME = 255 };

static bool is_port_or_nothing(const char *text)
{
    return text[0] == '\0' || (text[0] == ':' && text[1 + strspn(text + 1, "0123456789")] == '\0');
}

static bool is_given_name(const settings *limits, const char *name)
{
    for (size_t i = 0; i < MAX_HOSTS; i++)
        if (limits->hosts[i] != NULL && strcasecmp(name, limits->hosts[i]) == 0)
            return true;
    return false;
}

refusal check_host(const settings *limits, const request *asked)
{
    const char *host = asked->header.host;
    if (host == NULL)
        return BAD_HOST;
    bool bracketed = host[0] == '[';
    host += bracketed;
    size_t length = strcspn(host, bracketed ? "]" : ":");
    if (length > MAX_HOST_NAME || (bracketed && host[length] != ']') ||
        !is_port_or_nothing(host + length + bracketed))
        return BAD_HOST;
    char name[MAX_HOST_NAME + 1] = "";
    memcpy(name, host, length);

    /* No site can take over an address in figures, or localhost. */
    struct in6_addr address;
    if (inet_pton(bracketed ? AF_INET6 : AF_INET, name, &address) == 1 ||
        strcasecmp(name, "localhost") == 0)
        return ACCEPTED;
    return is_given_name(limits, name) ? ACCEPTED : BAD_HOST;
}

static bool is_own_origin(const settings *limits, const char *origin, const char *host)
{
    const char *named = after_prefix(origin, "http://");
    named = named != NULL ? named : after_prefix(origin, "https://");
    if (named == NULL || strncasecmp(named, host, strlen(host)) != 0)
        return false;
    /* A proxy may pass on one of the server's names without its port, as nginx's $host does. */
    const char *rest = named + strlen(host);
    return rest[0] == '\0' || (is_given_name(limits, host) && is_port_or_nothing(rest));
}

refusal check_site(const settings *limits, const request *asked)
{
    const char *origin = asked->header.origin;
    const char *site = asked->header.fetch_site;
    if (origin != NULL && !is_own_origin(limits, origin, asked->header.host))
        return CROSS_SITE;
    if (site != NULL && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0)
        return CROSS_SITE;
    return ACCEPTED;
}

bool has_content_type(const request *asked, const char *wanted)
{
    const char *type = asked->header.content_type;
    size_t length = strlen(wanted);
    if (type == NULL || strncasecmp(type, wanted, length) != 0)
        return false;
    const char *rest = type + length + strspn(type + length, " \t");
    return rest[0] == '\0' || rest[0] == ';';
}
