// Plain solutions to the other problems, for the page's tests. The macro PROBLEM names one.
#include <bits/stdc++.h>
using namespace std;

int rows, columns;
vector<int> jumps;
vector<string> grid;

int &at(int row, int column) { return jumps[row * columns + column]; }

void search(int row, int column, int a = 1, int b = 2) {
    jumps.assign(rows * columns, -1);
    queue<pair<int, int>> waiting;
    waiting.push({row, column});
    at(row, column) = 0;
    for (; !waiting.empty(); waiting.pop()) {
        auto [r, c] = waiting.front();
        for (int k = 0; k < 8; k++) {
            int y = r + (k & 1 ? a : b) * (k & 2 ? 1 : -1), x = c + (k & 1 ? b : a) * (k & 4 ? 1 : -1);
            if (y < 0 || x < 0 || y >= rows || x >= columns || at(y, x) >= 0) continue;
            if (!grid.empty() && string("#02").find(grid[y][x]) != string::npos) continue;
            at(y, x) = at(r, c) + 1;
            waiting.push({y, x});
        }
    }
}

void readGrid() {
    grid.assign(rows, string(columns, ' '));
    for (auto &row : grid)
        for (auto &cell : row) cin >> cell;
}

pair<int, int> place(char mark) {
    int row = 0;
    while (grid[row].find(mark) == string::npos) row++;
    return {row, grid[row].find(mark)};
}

void printTable() {
    for (int i = 0; i < rows * columns; i++) cout << jumps[i] << " \n"[(i + 1) % columns == 0];
}

int fromCorner(int x, int y) {
    if (x < y) swap(x, y);
    if (x == 1 && y == 0) return 3;
    if (x == y && (x == 1 || x == 2)) return 4;
    int least = max((x + 1) / 2, (x + y + 2) / 3);
    return least + (least + x % 2 + y % 2) % 2;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string problem = PROBLEM, from, to;
    int count, row, column, a, b;
    if (problem == "poj1915") {
        for (cin >> count; count-- && cin >> rows >> row >> column >> a >> b;) {
            columns = rows;
            search(row, column);
            cout << at(a, b) << '\n';
        }
    } else if (problem == "uva439" || problem == "nakanj") {
        if (problem == "nakanj") cin >> count;
        for (rows = columns = 8; cin >> from >> to;) {
            search(from[1] - '1', from[0] - 'a');
            int toRow = to[1] - '1', toColumn = to[0] - 'a';
            if (problem == "nakanj") cout << at(toRow, toColumn) << '\n';
            else printf("To get from %s to %s takes %d knight moves.\n", &from[0], &to[0], at(toRow, toColumn));
        }
    } else if (problem == "p1443") {
        cin >> rows >> columns >> row >> column;
        search(row - 1, column - 1);
        printTable();
    } else if (problem == "cses-grid") {
        cin >> rows;
        columns = rows;
        search(0, 0);
        printTable();
    } else if (problem == "cses-queries") {
        for (cin >> count; count-- && cin >> a >> b;) cout << fromCorner(a - 1, b - 1) << '\n';
    } else if (problem == "knightjump") {
        cin >> rows;
        columns = rows;
        readGrid();
        search(place('K').first, place('K').second);
        cout << at(0, 0) << '\n';
    } else {
        cin >> rows >> columns >> a >> b;
        readGrid();
        search(place('3').first, place('3').second, a, b);
        cout << at(place('4').first, place('4').second) << '\n';
    }
}
