/* A right solution in the judge's style, with a debug print and a test of its own. */
#include <stdio.h>
#include <stdlib.h>

int *solution(const char *keyinput[], size_t keyinput_len, int board[], size_t board_len) {
  int *place = calloc(board_len, sizeof *place);
  for (size_t i = 0; i < keyinput_len; i++) {
    char key = keyinput[i][0];
    int axis = key == 'u' || key == 'd', step = key == 'u' || key == 'r' ? 1 : -1;
    if (abs(place[axis] + step) <= board[axis] / 2) place[axis] += step;
    printf("%d %d ", place[0], place[1]);
  }
  return place;
}

int main(void) { return solution(NULL, 0, (int[]){1, 1}, 2)[0] + 1; }
