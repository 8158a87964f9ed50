#include "guard.h"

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
    for (size_t i = 0; i < MAX_HOSTS; i++)
        if (limits->hosts[i] != NULL && strcasecmp(name, limits->hosts[i]) == 0)
            return ACCEPTED;
    return BAD_HOST;
}

static bool is_origin(const char *origin, const char *scheme, const char *host)
{
    size_t length = strlen(scheme);
    return strncmp(origin, scheme, length) == 0 && strcasecmp(origin + length, host) == 0;
}

refusal check_site(const request *asked)
{
    const char *origin = asked->header.origin;
    const char *site = asked->header.fetch_site;
    if (origin != NULL && !is_origin(origin, "http://", asked->header.host) &&
        !is_origin(origin, "https://", asked->header.host))
        return CROSS_SITE;
    if (site != NULL && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0)
        return CROSS_SITE;
    return ACCEPTED;
}

refusal check_content_type(const request *asked)
{
    const char *type = asked->header.content_type;
    size_t length = strlen(JSON_TYPE);
    if (type == NULL || strncasecmp(type, JSON_TYPE, length) != 0)
        return NOT_JSON;
    const char *rest = type + length + strspn(type + length, " \t");
    return rest[0] == '\0' || rest[0] == ';' ? ACCEPTED : NOT_JSON;
}
