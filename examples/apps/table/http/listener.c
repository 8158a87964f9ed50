#include "listener.h"

#include "shared/text/fail.h"
#include "table/common/addresses.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

int listen_on(const char *address, uint16_t port)
{
    char service[8];
    snprintf(service, sizeof service, "%u", (unsigned)port);
    const struct addrinfo wanted = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                                    .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    if (getaddrinfo(strcmp(address, "localhost") == 0 ? "127.0.0.1" : address, service, &wanted,
                    &found) != 0)
        fail(EXIT_BAD_USAGE, "--listen takes an address such as 0.0.0.0 or ::1, not '%s'", address);

    /* So that a restart gets its port back at once. */
    const int reuse = 1;
    int listener = socket(found->ai_family, SOCK_STREAM, 0);
    bool listening = listener >= 0 &&
                     setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse) == 0 &&
                     bind(listener, found->ai_addr, found->ai_addrlen) == 0 &&
                     listen(listener, SOMAXCONN) == 0;
    int cause = errno;
    freeaddrinfo(found);
    if (!listening)
        fail(EXIT_BAD_DATA, "cannot listen on %s, port %s: %s%s", address, service, strerror(cause),
             cause == EADDRINUSE ? "; choose another with --port" : "");
    return listener;
}

endpoint endpoint_of(int listener)
{
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    endpoint bound = {0};
    if (getsockname(listener, (struct sockaddr *)&address, &size) != 0 ||
        getnameinfo((struct sockaddr *)&address, size, bound.host, sizeof bound.host, bound.port,
                    sizeof bound.port, NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        fail(EXIT_BAD_DATA, "cannot tell which address the server has");
    bound.ipv6 = address.ss_family == AF_INET6;
    int only_ipv6 = bound.ipv6;
    size = sizeof only_ipv6;
    if (bound.ipv6)
        getsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &only_ipv6, &size);
    bound.ipv4 = !only_ipv6;
    return bound;
}

void announce(const endpoint *bound)
{
    bool everywhere = is_everywhere(bound->host);
    puts(url_of(everywhere ? "localhost" : bound->host, bound).text);
    phrase others[MAX_ADDRESSES];
    for (size_t i = 0, count = everywhere ? outside_addresses(bound, others) : 0; i < count; i++)
        printf("Other devices can open %s\n", others[i].text);
    fflush(stdout);
}
