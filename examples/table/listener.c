#include "listener.h"

#include "console/fail.h"

#include <errno.h>
#include <netdb.h>
#include <stdbool.h>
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

void announce(int listener)
{
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[NI_MAXHOST], port[NI_MAXSERV];
    if (getsockname(listener, (struct sockaddr *)&bound, &size) != 0 ||
        getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0)
        fail(EXIT_BAD_DATA, "cannot tell which address the server has");
    bool everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    if (everywhere)
        printf("http://localhost:%s/\nOthers can use this machine's address, with the same port.\n",
               port);
    else if (bound.ss_family == AF_INET6)
        printf("http://[%s]:%s/\n", host, port);
    else
        printf("http://%s:%s/\n", host, port);
    fflush(stdout);
}
