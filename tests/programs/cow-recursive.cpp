// A solution that is right in principle: one call for each square that leaves the queue.
#include <cstdio>

char g[152][152];
int w, h, qx[22500], qy[22500], d[152][152], tail;

int next(int head) {
    volatile int around[8][2];
    int x = qx[head], y = qy[head], count = 0;
    if (g[y][x] == 'H') return d[y][x];
    for (int a = -2; a <= 2; a++)
        for (int b = -2; b <= 2; b++)
            if (a * a + b * b == 5) around[count][0] = x + a, around[count++][1] = y + b;
    for (int i = 0; i < count; i++) {
        int u = around[i][0], v = around[i][1];
        if (u < 0 || v < 0 || u >= w || v >= h || g[v][u] == '*' || g[v][u] == 'K' || d[v][u]) continue;
        d[v][u] = d[y][x] + 1, qx[tail] = u, qy[tail++] = v;
    }
    int answer = next(head + 1);
    return around[0][0] < -9 ? -1 : answer;
}

int main() {
    scanf("%d%d", &w, &h);
    for (int y = 0; y < h; y++) {
        scanf("%s", g[y]);
        for (int x = 0; x < w; x++)
            if (g[y][x] == 'K') qx[0] = x, qy[0] = y, tail = 1;
    }
    printf("%d\n", next(0));
}
