/* The least that a server can do. Usage: bare_http FILE
 *
 * It prints its port on loopback, and serves one connection. To `GET /BYTES/SYNCS` or the same POST
 * it appends that many lines to FILE, syncing each, and answers with that many bytes. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    static char request[1 << 16], answer[1 << 23];
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int file = argc == 2 ? open(argv[1], O_WRONLY | O_CREAT | O_APPEND, 0600) : -1;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (file < 0 || bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, 1) != 0 || getsockname(listener, (struct sockaddr *)&address, &size) != 0)
        return 1;
    printf("%d\n", ntohs(address.sin_port));
    fflush(stdout);
    int link = accept(listener, NULL, NULL);
    setsockopt(link, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    /* The client sends each request in one piece. */
    while (read(link, request, sizeof request - 1) > 0) {
        char *next = request + strcspn(request, "/");
        size_t bytes = strtoul(next + 1, &next, 10) % (sizeof answer / 2);
        for (unsigned long syncs = strtoul(next + 1, NULL, 10); syncs > 0; syncs--)
            if (write(file, "move\n", 5) != 5 || fsync(file) != 0)
                return 1;
        int head = snprintf(answer, 64, "HTTP/1.1 200 OK\r\nContent-Length: %zu\r\n\r\n", bytes);
        if (write(link, answer, (size_t)head + bytes) < 0)
            return 1;
    }
    return 0;
}
