#include <bits/stdc++.h>
using namespace std;

const int DX[8] = {1, 2, 2, 1, -1, -2, -2, -1};
const int DY[8] = {2, 1, -1, -2, -2, -1, -1, 2};

int main() {
    int columns, rows;
    cin >> columns >> rows;
    vector<string> grid(rows);
    queue<array<int, 3>> waiting;
    for (int y = 0; y < rows; y++) {
        cin >> grid[y];
        for (int x = 0; x < columns; x++)
            if (grid[y][x] == 'K') waiting.push({x, y, 0});
    }
    while (!waiting.empty()) {
        auto [x, y, jumps] = waiting.front();
        waiting.pop();
        for (int k = 0; k < 8; k++) {
            int toX = x + DX[k], toY = y + DY[k];
            if (toX < 0 || toX >= columns || toY < 0 || toY >= rows) continue;
            if (grid[toY][toX] == 'H') {
                cout << jumps + 1 << endl;
                return 0;
            }
            if (grid[toY][toX] != '.') continue;
            grid[toY][toX] = '*';
            waiting.push({toX, toY, jumps + 1});
        }
    }
}
