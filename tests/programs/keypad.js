// A right solution in the judge's style, with a test of its own. It can return -0.
const solution = (keyinput, board) => {
  const place = [-0, 0];
  for (const key of keyinput) {
    const axis = Number(key === "up" || key === "down");
    const step = key === "up" || key === "right" ? 1 : -1;
    if (Math.abs(place[axis] + step) < board[axis] / 2) place[axis] += step;
  }
  return place;
};

console.log(solution(["up"], [3, 3]));
