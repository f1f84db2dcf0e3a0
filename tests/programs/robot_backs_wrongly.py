"""A robot sweep that backs to the wrong cell. It passes the book's sample."""

n, m = map(int, input().split())
r, c, d = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
steps = [(-1, 0), (0, 1), (1, 0), (0, -1)]
seen = {(r, c)}
while True:
    for _ in range(4):
        d = (d - 1) % 4
        dr, dc = steps[d]
        if not sea[r + dr][c + dc] and (r + dr, c + dc) not in seen:
            r, c = r + dr, c + dc
            seen.add((r, c))
            break
    else:
        r, c = dr - r, c + dc
        if sea[r][c]:
            break
print(len(seen))
