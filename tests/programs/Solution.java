// Steps off a board whose side is 1: it takes the centre for a safe place to leave.
class Solution {
    public int[] solution(String[] keyinput, int[] board) {
        System.out.println("keys: " + keyinput.length);
        int[] place = {0, 0};
        for (String key : keyinput) {
            int axis = key.equals("up") || key.equals("down") ? 1 : 0;
            int step = key.equals("up") || key.equals("right") ? 1 : -1;
            if (place[axis] == 0 || Math.abs(place[axis] + step) <= board[axis] / 2) {
                place[axis] += step;
            }
        }
        return place;
    }
}
