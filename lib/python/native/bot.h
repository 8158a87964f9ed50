/* libgames.Bot. */
#ifndef LIB_PYTHON_NATIVE_BOT_H
#define LIB_PYTHON_NATIVE_BOT_H

#include "python/native/binding.h"

extern class_spec Bot_class;

#endif
