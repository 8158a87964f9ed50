#include "python/native/dictionary.h"

#include "python/native/values.h"

bool words_of(PyObject *value, Dictionary **words)
{
    PyObject *type = (PyObject *)Dictionary_class.type;
    *words = (Dictionary *)(value == Py_None ? NULL
                            : Py_IS_TYPE(value, Dictionary_class.type)
                                ? Py_NewRef(value)
                                : PyObject_CallFunctionObjArgs(type, value, NULL));
    return *words != NULL || value == Py_None;
}

bool takes_words(const games_state *state, const Dictionary *words)
{
    if (words == NULL || hangman_from_const_state(state) != NULL)
        return true;
    refuse(GAMES_ERR_WRONG_GAME, "Only hangman takes words");
    return false;
}

static hangman_dict *parse(PyObject *document)
{
    size_t size;
    const char *bytes = document_of(document, &size);
    if (bytes == NULL)
        return NULL;
    games_error error;
    hangman_dict *dict = hangman_dict_parse(bytes, size, &error);
    return dict != NULL ? dict : refuse_with(&error);
}

/* A file may have headings and scraps, but a word of a list must not be lost in silence. */
static bool holds_all(const hangman_dict *dict, PyObject *words)
{
    for (Py_ssize_t i = 0; i < PyTuple_Size(words); i++) {
        PyObject *word = PyTuple_GetItem(words, i);
        const char *letters = c_string_of(word);
        if (letters == NULL)
            return false;
        if (!hangman_dict_contains(dict, letters)) {
            refuse(GAMES_ERR_NOT_A_WORD, "Word %zd, %R, is not one word of %d to %d letters", i,
                   word, HANGMAN_MIN_WORD, HANGMAN_MAX_WORD);
            return false;
        }
    }
    return true;
}

static int init(Dictionary *self, PyObject *arguments, PyObject *keywords)
{
    PyObject *given;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "O:Dictionary", Dictionary_KEYWORDS,
                                     &given))
        return -1;
    if (PyUnicode_Check(given) || PyBytes_Check(given)) {
        PyErr_SetString(PyExc_TypeError,
                        "Expected a list of words: Dictionary.parse() reads the text of a file");
        return -1;
    }
    PyObject *words = PySequence_Tuple(given);
    PyObject *line_end = words != NULL ? PyUnicode_FromString("\n") : NULL;
    PyObject *lines = line_end != NULL ? PyUnicode_Join(line_end, words) : NULL;
    hangman_dict *dict = lines != NULL ? parse(lines) : NULL;
    bool is_made = dict != NULL && holds_all(dict, words) && is_blank(self->dict);
    if (is_made)
        self->dict = dict;
    else
        hangman_dict_free(dict);
    Py_XDECREF(lines);
    Py_XDECREF(line_end);
    Py_XDECREF(words);
    return is_made ? 0 : -1;
}

METHOD(PyTypeObject, Dictionary_parse)
{
    Dictionary *made = new_object(self);
    if (made != NULL && (made->dict = parse(given[0])) == NULL)
        Py_CLEAR(made);
    return (PyObject *)made;
}

static void dealloc(Dictionary *self)
{
    hangman_dict_free(self->dict);
    free_object(self);
}

PROPERTY(Dictionary, Dictionary_skipped)
{
    return PyLong_FromSize_t(hangman_dict_skipped(self->dict));
}

static Py_ssize_t length(Dictionary *self)
{
    return (Py_ssize_t)hangman_dict_count(self->dict);
}

static PyObject *item(Dictionary *self, Py_ssize_t index)
{
    const char *word = hangman_dict_word(self->dict, (size_t)index);
    return word != NULL ? PyUnicode_FromString(word)
                        : PyErr_Format(PyExc_IndexError, "There is no word at that index");
}

static int contains(Dictionary *self, PyObject *word)
{
    const char *letters = c_string_of(word);
    return letters != NULL ? hangman_dict_contains(self->dict, letters) : -1;
}

static PyObject *repr(Dictionary *self)
{
    return PyUnicode_FromFormat("<Dictionary words=%zd>", length(self));
}

METHOD(Dictionary, Dictionary_reduce)
{
    return Py_BuildValue("O(N)", Dictionary_class.type, PySequence_List(&self->base));
}

METHOD(Dictionary, Dictionary_deepcopy)
{
    return Py_NewRef(&self->base);
}

class_spec Dictionary_class = {"libgames.Dictionary",
                               sizeof(Dictionary),
                               .is_final = true,
                               .doc = Dictionary_DOC,
                               .methods = (PyMethodDef[])Dictionary_METHODS,
                               .properties = (PyGetSetDef[])Dictionary_PROPERTIES,
                               .slots = {SLOT(Py_tp_init, init), SLOT(Py_tp_dealloc, dealloc),
                                         SLOT(Py_tp_repr, repr), SLOT(Py_sq_length, length),
                                         SLOT(Py_sq_item, item), SLOT(Py_sq_contains, contains),
                                         SLOT(Py_tp_iter, PySeqIter_New)}};
