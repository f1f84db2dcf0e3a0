// Calls solution() in solution.cpp with the arguments on stdin, for `keypad-clamp stress FILE`.

#define main gridjudge_own_main
#include "solution.cpp"
#undef main

// After `#define int long long`, this is the type that the function takes.
typedef int gridjudge_int;
// The file's macros would reach here, so `keypad-clamp` lists an #undef for each.
#include "gridjudge_driver_undef.h"
#undef int

#include <cstdio>
#include <string>
#include <tuple>
#include <vector>

struct gridjudge_printer {
  static void show(const char *text) { std::printf("\"%s\"", text); }
  static void show(const std::string &text) { show(text.c_str()); }
  static void show(char letter) { std::printf("'%c'", letter); }
  static void show(double number) { std::printf("%.17g", number); }
  template <class T> static auto show(T number) -> decltype(void(number * 1.0)) { show(double(number)); }
  template <class T> static auto show(T *two) -> decltype(void(*two * 1.0)) { show(std::vector<T>(two, two + 2)); }
  template <class A, class B> static void show(const std::pair<A, B> &two) { show(std::tuple<A, B>(two)); }
  template <class A, class B> static void show(const std::tuple<A, B> &two) {
    std::printf("["), show(std::get<0>(two)), std::printf(", "), show(std::get<1>(two)), std::printf("]");
  }
  template <class T> static auto show(const T &items) -> decltype(void(items.begin())) {
    const char *gap = "";
    std::printf("[");
    for (const auto &item : items) std::printf("%s", gap), show(item), gap = ", ";
    std::printf("]");
  }
};

int main() {
  std::vector<std::string> keys;
  char word[8];
  int width, height;
  while (std::scanf("%*[[\", ]%7[a-z]", word) == 1) keys.push_back(word);
  if (std::scanf("] [%d, %d", &width, &height) != 2) return 2;
  std::rewind(stdin);
  std::vector<gridjudge_int> board{width, height};
  auto answer = solution(keys, board);
  std::printf("\nsolution() returned ");
  gridjudge_printer::show(answer);
  std::printf("\n");
}
