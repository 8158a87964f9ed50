#include "python/native/voice.h"

#include "python/native/values.h"

Voice *voice_of(PyObject *value)
{
    static PyObject *english;
    PyObject *type = (PyObject *)Voice_class.type;
    if (PyUnicode_Check(value))
        return (Voice *)PyObject_CallFunctionObjArgs(type, value, NULL);
    if (value != Py_None)
        return is_instance(value, Voice_class.type) ? (Voice *)Py_NewRef(value) : NULL;
    if (english == NULL)
        english = PyObject_CallNoArgs(type);
    return (Voice *)Py_XNewRef(english);
}

static games_voice *make_voice(PyObject *lang, const char *const *names, size_t count)
{
    const char *code = c_string_of(lang);
    if (code == NULL)
        return NULL;
    games_error error;
    games_voice *voice = games_voice_new(code, &error);
    if (voice == NULL)
        return refuse_with(&error);
    for (size_t seat = 0; seat < count && seat <= GAMES_MAX_SEATS; seat++) {
        if (names[seat] != NULL && !succeeds(games_voice_set_name(voice, (int)seat, names[seat]))) {
            games_voice_free(voice);
            return NULL;
        }
    }
    return voice;
}

static int init(Voice *self, PyObject *arguments, PyObject *keywords)
{
    PyObject *lang = NULL, *given = NULL;
    const char *names[GAMES_MAX_SEATS + 1];
    size_t count;
    if (!is_blank(self->lang) ||
        !PyArg_ParseTupleAndKeywords(arguments, keywords, "|OO:Voice", Voice_KEYWORDS, &lang,
                                     &given) ||
        (self->lang = lang != NULL ? Py_NewRef(lang) : PyUnicode_FromString("en")) == NULL ||
        (self->names = names_of(given, names, &count)) == NULL)
        return -1;
    self->voice = make_voice(self->lang, names, count);
    return self->voice != NULL ? 0 : -1;
}

static void dealloc(Voice *self)
{
    games_voice_free(self->voice);
    Py_XDECREF(self->lang);
    Py_XDECREF(self->names);
    free_object(self);
}

static PyObject *repr(Voice *self)
{
    PyObject *names = PySequence_List(self->names);
    PyObject *result =
        names != NULL ? PyUnicode_FromFormat("Voice(%R, names=%R)", self->lang, names) : NULL;
    Py_XDECREF(names);
    return result;
}

METHOD(Voice, Voice_reduce)
{
    return Py_BuildValue("O(OO)", Py_TYPE(&self->base), self->lang, self->names);
}

class_spec Voice_class = {
    "libgames.Voice",
    sizeof(Voice),
    .doc = Voice_DOC,
    .methods = (PyMethodDef[])Voice_METHODS,
    .properties = (PyGetSetDef[])Voice_PROPERTIES,
    .slots = {SLOT(Py_tp_init, init), SLOT(Py_tp_dealloc, dealloc), SLOT(Py_tp_repr, repr)}};
