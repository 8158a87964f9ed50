#include "python/native/games.h"

#include <games/rules.h>

#ifdef _WIN32
#include <windows.h>

static void *open_library(PyObject *file)
{
    wchar_t *path = PyUnicode_AsWideCharString(file, NULL);
    void *library = path != NULL ? LoadLibraryW(path) : NULL;
    PyMem_Free(path);
    if (library == NULL && path != NULL)
        refuse(GAMES_ERR_BAD_RULES, "Cannot load the game: %S", file);
    return library;
}

#define dlsym(library, name) (void *)GetProcAddress(library, name)
#define dlclose FreeLibrary
#else
#include <dlfcn.h>

static void *open_library(PyObject *file)
{
    PyObject *path = PyUnicode_EncodeFSDefault(file);
    if (path == NULL)
        return NULL;
    void *library = dlopen(PyBytes_AsString(path), RTLD_NOW | RTLD_LOCAL);
    Py_DECREF(path);
    return library != NULL ? library
                           : refuse(GAMES_ERR_BAD_RULES, "Cannot load the game: %s", dlerror());
}
#endif

static const games_rules *loaded[GAMES_MAX_OWN_GAMES + 1];

const games_rules *const *own_games(void)
{
    return loaded;
}

static const games_rules *add_game(void *library, PyObject *file)
{
    const games_rules *const *exported =
        (const games_rules *const *)dlsym(library, "games_exported_rules");
    if (exported == NULL || *exported == NULL)
        return refuse(GAMES_ERR_BAD_RULES, "%S: This is no game: it has no GAMES_EXPORT", file);
    const games_rules *tried[GAMES_MAX_OWN_GAMES + 2] = {NULL};
    size_t count = 0;
    for (; loaded[count] != NULL; count++)
        if ((tried[count] = loaded[count]) == *exported)
            return *exported;
    tried[count] = *exported;
    games_error error;
    if (games_rules_validate(tried, &error) != GAMES_OK)
        return refuse(error.status, "%S: %s", file, error.message);
    return loaded[count] = *exported;
}

/* In full, or the system would look for a bare name among its libraries. */
static PyObject *full_name_of(PyObject *path)
{
    PyObject *given = call_with(PATH_CLASS, Py_NewRef(path));
    PyObject *found = given != NULL ? PyObject_CallMethod(given, "resolve", "O", Py_True) : NULL;
    PyObject *name = found != NULL ? PyObject_Str(found) : NULL;
    Py_XDECREF(found);
    Py_XDECREF(given);
    return name;
}

PyObject *load_game(PyObject *path)
{
    PyObject *file = full_name_of(path);
    void *library = file != NULL ? open_library(file) : NULL;
    const games_rules *rules = library != NULL ? add_game(library, file) : NULL;
    /* Left open, it would be found again in place of the mended file. */
    if (library != NULL && rules == NULL)
        dlclose(library);
    Py_XDECREF(file);
    return rules != NULL ? PyUnicode_FromString(rules->name) : NULL;
}
