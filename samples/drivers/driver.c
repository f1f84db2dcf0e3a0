/* Calls solution() in solution.c with the arguments on stdin, for `keypad-clamp stress FILE`. */

#define main own_main
#include "solution.c"
#undef main
#undef int

#include <stdio.h>

int main(void) {
  static char gj_words[64][8];
  const char *gj_keys[64];
  size_t gj_count = 0;
  int gj_board[2];
  while (gj_count < 64 && scanf("%*[[\", ]%7[a-z]", gj_words[gj_count]) == 1) {
    gj_keys[gj_count] = gj_words[gj_count];
    gj_count++;
  }
  if (scanf("] [%d, %d", &gj_board[0], &gj_board[1]) != 2) return 2;
  rewind(stdin);
  {
    __auto_type gj_answer = solution(gj_keys, gj_count, gj_board, 2);
    if (gj_answer == NULL) puts("\nsolution() returned NULL");
    else printf("\nsolution() returned [%.17g, %.17g]\n", (double)gj_answer[0], (double)gj_answer[1]);
  }
  return 0;
}
