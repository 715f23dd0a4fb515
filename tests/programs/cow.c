/* A correct solution in C. It leaks, which is no fault on a judge. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int w, h, head = 0, tail = 0;
    if (scanf("%d %d", &w, &h) != 2) return 1;
    char *map = malloc(w * h + 1);
    int *queue = malloc(w * h * sizeof(int)), *jumps = calloc(w * h, sizeof(int));
    for (int y = 0; y < h; y++)
        if (scanf("%s", map + y * w) != 1) return 1;
    for (int i = 0; i < w * h; i++)
        if (map[i] == 'K') queue[tail++] = i;
    while (head < tail) {
        int at = queue[head++];
        for (int dx = -2; dx <= 2; dx++)
            for (int dy = -2; dy <= 2; dy++) {
                int x = at % w + dx, y = at / w + dy, to = y * w + x;
                if (abs(dx * dy) != 2 || x < 0 || x >= w || y < 0 || y >= h) continue;
                if (map[to] == 'H') return printf("%d", jumps[at] + 1), 0;
                if (map[to] == '.') map[to] = '*', jumps[to] = jumps[at] + 1, queue[tail++] = to;
            }
    }
}
