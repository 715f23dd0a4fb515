#include <stdio.h>

const int DX[8] = {1, 2, 2, 1, -1, -2, -2, -1};
const int DY[8] = {2, 1, -1, -2, -2, -1, 1, 2};

char grid[151][151];
int jumps[151][151];
int queueX[5000], queueY[5000];

int main(void) {
    int columns, rows, head = 0, tail = 0;
    scanf("%d %d", &columns, &rows);
    for (int y = 0; y < rows; y++) {
        scanf("%s", grid[y]);
        for (int x = 0; x < columns; x++)
            if (grid[y][x] == 'K') queueX[tail] = x, queueY[tail++] = y;
    }
    while (head < tail) {
        int x = queueX[head], y = queueY[head++];
        for (int k = 0; k < 8; k++) {
            int toX = x + DX[k], toY = y + DY[k];
            if (toX < 0 || toX >= columns || toY < 0 || toY >= rows) continue;
            if (grid[toY][toX] == 'H') {
                printf("%d\n", jumps[y][x] + 1);
                return 0;
            }
            if (grid[toY][toX] != '.') continue;
            grid[toY][toX] = '*';
            jumps[toY][toX] = jumps[y][x] + 1;
            queueX[tail] = toX, queueY[tail++] = toY;
        }
    }
    return 0;
}
