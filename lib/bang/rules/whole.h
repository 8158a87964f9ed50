/* How the two functions that every move goes through are compiled. */
#ifndef LIB_BANG_RULES_WHOLE_H
#define LIB_BANG_RULES_WHOLE_H

/* Compiles a function in one piece with all that it calls, but for what is APART. So the rules can
 * each ask for a fact, and it is worked out once. */
#ifdef __GNUC__
#define WHOLE __attribute__((flatten))
#else
#define WHOLE
#endif

#endif
