/* The native side of libgames.Batch. */
#ifndef LIB_PYTHON_NATIVE_ROWS_H
#define LIB_PYTHON_NATIVE_ROWS_H

#include "python/native/binding.h"

extern class_spec Rows_class;

void note_fork(void);

#endif
