/* A system that a test can change. No thread can be made while the file $NO_THREADS_FILE exists.
 * If $NETWORKS is set, the server believes that it listens everywhere, on a machine that has those
 * IPv4 addresses, with a space between; in truth it stays on loopback. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT. */
#undef getsockname
#undef getifaddrs
#undef freeifaddrs

#include <arpa/inet.h>
#include <dlfcn.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int held_getsockname(int socket, struct sockaddr *address, socklen_t *size);
int held_getifaddrs(struct ifaddrs **list);
void held_freeifaddrs(struct ifaddrs *list);

/* Under its own name, since libmicrohttpd must call it too. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int pthread_create(pthread_t *thread, const pthread_attr_t *attr, void *(*run)(void *), void *arg)
{
    const char *path = getenv("NO_THREADS_FILE");
    if (path != NULL && access(path, F_OK) == 0)
        return EAGAIN;
    union {
        void *symbol;
        int (*create)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
    } real = {dlsym(RTLD_NEXT, "pthread_create")};
    return real.create(thread, attr, run, arg);
}

int held_getsockname(int socket, struct sockaddr *address, socklen_t *size)
{
    int result = getsockname(socket, address, size);
    if (getenv("NETWORKS") != NULL)
        ((struct sockaddr_in *)(void *)address)->sin_addr.s_addr = INADDR_ANY;
    return result;
}

int held_getifaddrs(struct ifaddrs **list)
{
    enum { MOST = 8 };
    static _Thread_local struct ifaddrs interfaces[MOST];
    static _Thread_local struct sockaddr_in addresses[MOST];
    const char *rest = getenv("NETWORKS");
    char host[INET_ADDRSTRLEN];
    *list = NULL;
    for (int i = 0, used; rest != NULL && i < MOST && sscanf(rest, "%15s%n", host, &used) == 1;
         i++) {
        rest += used;
        addresses[i].sin_family = AF_INET;
        inet_pton(AF_INET, host, &addresses[i].sin_addr);
        interfaces[i] = (struct ifaddrs){.ifa_next = *list,
                                         .ifa_flags = IFF_UP | IFF_RUNNING,
                                         .ifa_addr = (struct sockaddr *)&addresses[i]};
        *list = &interfaces[i];
    }
    return 0;
}

void held_freeifaddrs(struct ifaddrs *list)
{
    (void)list;
}
