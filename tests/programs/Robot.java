// A right robot sweep, with the slow reader that most learners use.
import java.util.Scanner;

public class Robot {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[][] map = new int[input.nextInt()][input.nextInt()];
        int r = input.nextInt(), c = input.nextInt(), d = input.nextInt(), visited = 0;
        for (int[] row : map) {
            for (int col = 0; col < row.length; col++) row[col] = input.nextInt();
        }
        int[] down = {-1, 0, 1, 0}, right = {0, 1, 0, -1};
        while (map[r][c] != 1) {
            if (map[r][c] == 0) visited++;
            map[r][c] = 2;
            int step = -1;
            for (int turn = 0; turn < 4 && step < 0; turn++) {
                d = (d + 3) % 4;
                if (map[r + down[d]][c + right[d]] == 0) step = 1;
            }
            r += step * down[d];
            c += step * right[d];
        }
        System.out.println(visited);
    }
}
