"""A robot sweep that will not back onto a visited cell. It passes the book's sample."""

n, m = map(int, input().split())
r, c, d = map(int, input().split())
cells = [input().split() for _ in range(n)]
visited = turns = 0
while turns < 4:
    if cells[r][c] == "0":
        cells[r][c], visited = "visited", visited + 1
    d, turns = (d - 1) % 4, turns + 1
    ahead = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)][d]
    if cells[ahead[0]][ahead[1]] == "0":
        (r, c), turns = ahead, 0
print(visited)
