"""A right solution in the judge's style, with the stray output that learners leave in."""


def solution(keyinput, board):
    print("keys:", len(keyinput))
    place = [0, 0]
    for key in keyinput:
        axis = key in ("up", "down")
        step = 1 if key in ("up", "right") else -1
        if abs(place[axis] + step) <= board[axis] // 2:
            place[axis] += step
    return place


print(solution(["up"], [3, 3]))
