/* libgames._native: its functions, its constants and its classes. */
#include "python/native/bot.h"
#include "python/native/games.h"
#include "python/native/record.h"
#include "python/native/rows.h"
#include "python/native/state.h"
#include "python/native/values.h"
#include "python/native/voice.h"

METHOD(PyObject, module_load)
{
    return load_game(given[0]);
}

METHOD(PyObject, module_languages)
{
    PyObject *codes = PyList_New(0);
    for (size_t i = 0; codes != NULL && games_language(i) != NULL; i++) {
        PyObject *code = PyUnicode_FromString(games_language(i));
        if (code == NULL || PyList_Append(codes, code) < 0)
            Py_CLEAR(codes);
        Py_XDECREF(code);
    }
    return codes;
}

METHOD(PyObject, module_catalog)
{
    /* A voice of its own, since threads may share the caller's. */
    Voice *asked = voice_of(given[0]);
    Voice *voice = asked == NULL ? NULL
                                 : (Voice *)PyObject_CallFunctionObjArgs(
                                       (PyObject *)Voice_class.type, asked->lang, NULL);
    Py_XDECREF((PyObject *)asked);
    if (voice == NULL)
        return NULL;
    text out;
    games_voice_set_games(voice->voice, own_games());
    WRITE(&out, games_catalog_json, voice->voice);
    Py_DECREF(voice);
    return call_with(JSON_LOADS, str_of(&out));
}

METHOD(PyObject, module_describe)
{
    int status;
    if (!PyArg_Parse(given[0], "i", &status))
        return NULL;
    return Py_BuildValue("ss", games_status_name((games_status)status),
                         games_status_message((games_status)status));
}

METHOD(PyObject, module_error_text)
{
    int status;
    const char *message = PyBytes_AsString(given[1]), *lang;
    games_error error;
    if (message == NULL || !PyArg_Parse(given[0], "i", &status) ||
        !PyArg_Parse(given[2], "i", &error.line) || !PyArg_Parse(given[3], "i", &error.column) ||
        (lang = c_string_of(given[4])) == NULL)
        return NULL;
    error.status = (games_status)status;
    snprintf(error.message, sizeof error.message, "%s", message);
    char words[1024];
    games_error_text(&error, lang, words, sizeof words);
    /* A long message may have been cut inside a character. */
    return PyUnicode_DecodeUTF8(words, (Py_ssize_t)strlen(words), "ignore");
}

METHOD(PyObject, module_note_fork)
{
    note_fork();
    return Py_NewRef(Py_None);
}

static bool fill(PyObject *module)
{
    static const struct {
        const char *name;
        int value;
    } constants[] = {{"IDLE", GAMES_BATCH_IDLE},
                     {"RESTART", GAMES_BATCH_RESTART},
                     {"MAX_BATCH_MOVES", GAMES_MAX_BATCH_MOVES},
                     {"ERR_ARGUMENT", GAMES_ERR_ARGUMENT},
                     {"ERR_GAME_OVER", GAMES_ERR_GAME_OVER},
                     {"ERR_NOT_A_MOVE", GAMES_ERR_NOT_A_MOVE},
                     {"ERR_NOT_NOW", GAMES_ERR_NOT_NOW}};
    for (size_t i = 0; i < sizeof constants / sizeof *constants; i++)
        if (PyModule_AddIntConstant(module, constants[i].name, constants[i].value) < 0)
            return false;
    return PyModule_AddStringConstant(module, "VERSION", games_version()) == 0 &&
           add_class(module, &State_class) && add_class(module, &Record_class) &&
           add_class(module, &Bot_class) && add_class(module, &Voice_class) &&
           add_class(module, &Dictionary_class) && add_class(module, &Rows_class);
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    static PyMethodDef functions[] = module_METHODS;
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "libgames._native",
                                     .m_size = -1, .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && !fill(module))
        Py_CLEAR(module);
    return module;
}
