/* Reads a file, loads it as a dictionary, and prints its words and the peak memory in KiB. */
#include <games/hangman.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* getrusage would also count the program that started this one. */
static long peak_memory(void)
{
    static const char key[] = "VmHWM:";
    long peak = 0;
    FILE *status = fopen("/proc/self/status", "r");
    for (char line[256]; status != NULL && fgets(line, sizeof line, status) != NULL;)
        if (strncmp(line, key, strlen(key)) == 0)
            peak = strtol(line + strlen(key), NULL, 10);
    if (status != NULL)
        fclose(status);
    return peak;
}

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL)
        return 2;
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *bytes = malloc(size);
    size = bytes != NULL ? fread(bytes, 1, size, file) : 0;
    fclose(file);
    hangman_dict *dict = hangman_dict_parse(bytes, size, NULL);
    size_t words = hangman_dict_count(dict);
    printf("%zu %ld\n", words, peak_memory());
    hangman_dict_free(dict);
    free(bytes);
    return words > 0 ? 0 : 1;
}
