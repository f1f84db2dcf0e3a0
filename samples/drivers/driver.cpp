// Calls solution() in solution.cpp with the arguments on stdin, for `keypad-clamp stress FILE`.
// Its names have a prefix, because the file's macros reach here.

#define main own_main
#include "solution.cpp"
#undef main

#include <cstdio>
#include <string>
#include <tuple>
#include <vector>

// After `#define int long long`, this is the type that the function takes.
typedef int gj_int;
#undef int

struct gj_printer {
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
    const char *gj_gap = "";
    std::printf("[");
    for (const auto &gj_item : items) std::printf("%s", gj_gap), show(gj_item), gj_gap = ", ";
    std::printf("]");
  }
};

int main() {
  std::vector<std::string> gj_keys;
  char gj_word[8];
  int gj_width, gj_height;
  while (std::scanf("%*[[\", ]%7[a-z]", gj_word) == 1) gj_keys.push_back(gj_word);
  if (std::scanf("] [%d, %d", &gj_width, &gj_height) != 2) return 2;
  std::rewind(stdin);
  std::vector<gj_int> gj_board{gj_width, gj_height};
  auto gj_answer = solution(gj_keys, gj_board);
  std::printf("\nsolution() returned ");
  gj_printer::show(gj_answer);
  std::printf("\n");
}
