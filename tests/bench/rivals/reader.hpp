// Reads input as tuned contest C++ does: in blocks, and with no checks.
#pragma once
#include <cstdio>
#include <vector>
static char block[1 << 16];
static size_t block_at, block_end;
static inline int next_byte() {
  if (block_at == block_end) {
    block_end = fread(block, 1, sizeof block, stdin);
    block_at = 0;
    if (block_end == 0) return EOF;
  }
  return block[block_at++];
}
static inline int next_int() {
  int byte = next_byte(), value = 0;
  while (byte != EOF && (byte < '0' || byte > '9')) byte = next_byte();
  for (; byte >= '0' && byte <= '9'; byte = next_byte()) value = value * 10 + byte - '0';
  return value;
}
static const int ROW_STEP[4] = {-1, 0, 1, 0}, COL_STEP[4] = {0, 1, 0, -1};
