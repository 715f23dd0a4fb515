// A correct solution with the standard containers, counting from 0.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Node { int r, c, step; };
const int dr[] = {-2, -1, 1, 2, 2, 1, -1, -2}, dc[] = {1, 2, 2, 1, -1, -2, -2, -1};
char field[160][160];
int cols, rows;

int main() {
    scanf("%d %d", &cols, &rows);
    vector<vector<char>> seen(rows, vector<char>(cols));
    queue<Node> q;
    for (int r = 0; r < rows; r++) {
        scanf("%s", field[r]);
        for (int c = 0; c < cols; c++)
            if (field[r][c] == 'K') q.push({r, c, 0});
    }
    while (!q.empty()) {
        Node u = q.front();
        q.pop();
        if (field[u.r][u.c] == 'H') {
            printf("%d\n", u.step);
            return 0;
        }
        for (int k = 0; k < 8; k++) {
            int r = u.r + dr[k], c = u.c + dc[k];
            if (r >= 0 && r < rows && c >= 0 && c < cols && field[r][c] != '*' && !seen[r][c]) {
                seen[r][c] = 1;
                q.push({r, c, u.step + 1});
            }
        }
    }
}
