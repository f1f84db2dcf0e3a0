/* Calls solution() in solution.c with the arguments on stdin, for `keypad-clamp stress FILE`. */

#define main gridjudge_own_main
#include "solution.c"
#undef main

/* After `#define int long long`, this is the type that the function takes. */
typedef int gridjudge_int;
/* The file's macros would reach here, so `keypad-clamp` lists an #undef for each. */
#include "gridjudge_driver_undef.h"
#undef int

#include <stdio.h>

#ifndef GRIDJUDGE_KEY
#define GRIDJUDGE_KEY const char
#endif

/* C would call a function of other parameters, and only warn. */
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

int main(void) {
  static char words[64][8];
  GRIDJUDGE_KEY *keys[64];
  size_t count = 0;
  int width, height;
  while (count < 64 && scanf("%*[[\", ]%7[a-z]", words[count]) == 1) {
    keys[count] = words[count];
    count++;
  }
  if (scanf("] [%d, %d", &width, &height) != 2) return 2;
  rewind(stdin);
  {
    gridjudge_int board[2] = {width, height};
    __auto_type answer = solution(keys, count, board, 2);
    /* `int *solution()` takes any arguments, and uses none. */
    _Static_assert(!__builtin_types_compatible_p(__typeof__(solution), __typeof__(answer)(void)), "");
    if (!answer) puts("\nsolution() returned NULL");
    else printf("\nsolution() returned [%.17g, %.17g]\n", (double)answer[0], (double)answer[1]);
  }
  return 0;
}
