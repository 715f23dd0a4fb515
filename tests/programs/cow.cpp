// A correct solution with arrays, counting from 1.
#include <cstdio>
#include <cstring>

const int N = 155;
char g[N][N];
int dist[N][N];
int qx[22505], qy[22505];
int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
int n, m, sx, sy, ex, ey;

int bfs() {
    memset(dist, -1, sizeof dist);
    int head = 0, tail = 0;
    qx[tail] = sx, qy[tail++] = sy;
    dist[sx][sy] = 0;
    while (head < tail) {
        int x = qx[head], y = qy[head++];
        for (int i = 0; i < 8; i++) {
            int a = x + dx[i], b = y + dy[i];
            if (a < 1 || a > n || b < 1 || b > m) continue;
            if (g[a][b] == '*' || dist[a][b] != -1) continue;
            dist[a][b] = dist[x][y] + 1;
            if (a == ex && b == ey) return dist[a][b];
            qx[tail] = a, qy[tail++] = b;
        }
    }
    return -1;
}

int main() {
    scanf("%d%d", &m, &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf(" %c", &g[i][j]);
            if (g[i][j] == 'K') sx = i, sy = j;
            if (g[i][j] == 'H') ex = i, ey = j;
        }
    printf("%d\n", bfs());
}
