/* The least that a server can do. Usage: bare_http FOLDER
 *
 * It prints its port on loopback, and serves one connection. Asked for /BYTES/LINES/FILES, it
 * appends that many lines to a file, makes that many files, syncs each, and sends that many bytes.
 */
#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static bool append(int file)
{
    return write(file, "move\n", 5) == 5 && fsync(file) == 0;
}

/* A file lasts only once its folder is synced too. */
static bool make_file(int folder)
{
    static int made;
    char name[16];
    snprintf(name, sizeof name, "bare%d", ++made);
    int file = openat(folder, name, O_WRONLY | O_CREAT | O_EXCL, 0600);
    return file >= 0 && append(file) && close(file) == 0 && fsync(folder) == 0;
}

int main(int argc, char **argv)
{
    static char request[1 << 16], answer[1 << 23];
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {inet_addr("127.0.0.1")}};
    socklen_t size = sizeof address;
    int folder = argc == 2 ? open(argv[1], O_RDONLY) : -1;
    int file = folder >= 0 ? openat(folder, "bare", O_WRONLY | O_CREAT | O_APPEND, 0600) : -1;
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
        for (unsigned long lines = strtoul(next + 1, &next, 10); lines > 0; lines--)
            if (!append(file))
                return 1;
        for (unsigned long files = strtoul(next + 1, NULL, 10); files > 0; files--)
            if (!make_file(folder))
                return 1;
        int head = snprintf(answer, 64, "HTTP/1.1 200 OK\r\nContent-Length: %zu\r\n\r\n", bytes);
        if (write(link, answer, (size_t)head + bytes) < 0)
            return 1;
    }
    return 0;
}
