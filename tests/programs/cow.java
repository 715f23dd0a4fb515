// A correct solution whose public class, as on a judge, is not named after its file.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int w = in.nextInt(), h = in.nextInt();
        char[][] map = new char[h][];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < h; y++) {
            String row = in.next();
            map[y] = row.toCharArray();
            if (row.indexOf('K') >= 0) queue.add(new int[] {row.indexOf('K'), y, 0});
        }
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int dx = -2; dx <= 2; dx++)
                for (int dy = -2; dy <= 2; dy++) {
                    int x = at[0] + dx, y = at[1] + dy;
                    if (Math.abs(dx * dy) != 2 || x < 0 || x >= w || y < 0 || y >= h) continue;
                    if (map[y][x] == 'H') {
                        System.out.println(at[2] + 1);
                        return;
                    } else if (map[y][x] == '.') {
                        map[y][x] = '*';
                        queue.add(new int[] {x, y, at[2] + 1});
                    }
                }
        }
    }
}
