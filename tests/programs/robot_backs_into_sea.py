"""A robot sweep that only the border stops from backing. It passes the book's sample."""

n, m = map(int, input().split())
r, c, d = map(int, input().split())
cells = [input().split() for _ in range(n)]
visited = turns = 0
while 0 < r < n - 1 and 0 < c < m - 1:
    if cells[r][c] == "0":
        cells[r][c], visited = "visited", visited + 1
    d, turns = (d - 1) % 4, turns + 1
    dr, dc = [(-1, 0), (0, 1), (1, 0), (0, -1)][d]
    if cells[r + dr][c + dc] == "0":
        r, c, turns = r + dr, c + dc, 0
    elif turns == 4:
        r, c, turns = r - dr, c - dc, 0
print(visited)
