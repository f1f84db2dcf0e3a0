// A right solution in the judge's style, which has no package line.
var steps = map[string][2]int{"up": {1, 1}, "down": {1, -1}, "right": {0, 1}, "left": {0, -1}}

func solution(keyinput []string, board []int) []int {
	place := make([]int, 2)
	for _, key := range keyinput {
		axis, step := steps[key][0], steps[key][1]
		if place[axis]*step < board[axis]/2 {
			place[axis] += step
		}
	}
	return place
}
