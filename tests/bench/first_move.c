/* The least that a bot can do: it answers each view with its first legal move. */
#include <stdio.h>
#include <string.h>

int main(void)
{
    static const char key[] = "\"legal\":[\"";
    static char view[1 << 16];
    while (fgets(view, sizeof view, stdin) != NULL) {
        const char *move = strstr(view, key);
        if (move == NULL)
            continue;
        move += strlen(key);
        printf("%.*s\n", (int)strcspn(move, "\""), move);
        fflush(stdout);
    }
    return 0;
}
