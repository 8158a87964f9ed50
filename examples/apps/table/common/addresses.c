#include "addresses.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

phrase url_of(const char *host, const endpoint *bound)
{
    return phrase_of(strchr(host, ':') != NULL ? "http://[%s]:%s/" : "http://%s:%s/", host,
                     bound->port);
}

bool is_loopback(const char *host)
{
    return after_prefix(host, "127.") || after_prefix(host, "::ffff:127.") ||
           strcmp(host, "::1") == 0;
}

bool is_everywhere(const char *host)
{
    return strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
}

enum { HOME, OFFICE, OTHER_IPV4, IPV6, UNREACHABLE };

/* Writes an interface's address, and says what kind it is. */
static int kind_of(const struct ifaddrs *interface, const endpoint *bound, char *host)
{
    const struct sockaddr *address = interface->ifa_addr;
    if (address == NULL || !(interface->ifa_flags & IFF_RUNNING))
        return UNREACHABLE;
    bool is_v4 = address->sa_family == AF_INET;
    socklen_t size = is_v4 ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    if (!(is_v4 ? bound->ipv4 : bound->ipv6 && address->sa_family == AF_INET6) ||
        getnameinfo(address, size, host, ADDRESS_SIZE, NULL, 0, NI_NUMERICHOST) != 0 ||
        is_loopback(host) || after_prefix(host, "fe80:")) /* No browser takes a link-local one. */
        return UNREACHABLE;
    if (!is_v4)
        return IPV6;
    return after_prefix(host, "192.168.") ? HOME : after_prefix(host, "10.") ? OFFICE : OTHER_IPV4;
}

size_t outside_addresses(const endpoint *bound, phrase found[MAX_ADDRESSES])
{
    if (!is_everywhere(bound->host)) {
        found[0] = url_of(bound->host, bound);
        return !is_loopback(bound->host);
    }
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0)
        return 0;
    size_t count = 0;
    char host[ADDRESS_SIZE];
    for (int kind = HOME; kind < UNREACHABLE; kind++)
        for (const struct ifaddrs *each = all; each != NULL; each = each->ifa_next)
            if (count < MAX_ADDRESSES && kind_of(each, bound, host) == kind)
                found[count++] = url_of(host, bound);
    freeifaddrs(all);
    return count;
}
