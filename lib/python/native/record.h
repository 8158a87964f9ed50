/* libgames.Record. */
#ifndef LIB_PYTHON_NATIVE_RECORD_H
#define LIB_PYTHON_NATIVE_RECORD_H

#include "python/native/dictionary.h"

extern class_spec Record_class;

/* A Record that owns `record`, whose states get those words. If it is NULL, it raises the error. */
PyObject *wrap_record(PyTypeObject *type, games_record *record, const games_error *error,
                      Dictionary *words);

#endif
