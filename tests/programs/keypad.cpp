// A right solution in the judge's style, with a debug print and a test of its own.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(const vector<string> &keyinput, vector<int> board) {
  int x = 0, y = 0;
  for (const string &key : keyinput) {
    x += (key == "right" && x < board[0] / 2) - (key == "left" && -x < board[0] / 2);
    y += (key == "up" && y < board[1] / 2) - (key == "down" && -y < board[1] / 2);
  }
  cout << "keys: " << keyinput.size();
  return {x, y};
}

int main() { solution({"up"}, {3, 3}); }
