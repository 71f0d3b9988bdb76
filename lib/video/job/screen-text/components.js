// src/video/job/screen-text/components.ts
function takeComponents(grid, { width, height }, threshold) {
  const components = [];
  const stack = [];
  let sum = 0;
  const visit = (at) => {
    const value = grid[at] ?? 0;
    if (value <= threshold) return;
    sum += value;
    grid[at] = 0;
    stack.push(at);
  };
  for (let seed = 0; seed < width * height; seed++) {
    if ((grid[seed] ?? 0) <= threshold) continue;
    let [left, top, right, bottom, cells] = [width, height, 0, 0, 0];
    sum = 0;
    visit(seed);
    for (let at = stack.pop(); at !== void 0; at = stack.pop()) {
      const x = at % width;
      const y = (at - x) / width;
      cells++;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      if (x > 0) visit(at - 1);
      if (x < width - 1) visit(at + 1);
      if (y > 0) visit(at - width);
      if (y < height - 1) visit(at + width);
    }
    components.push({ box: { x: left, y: top, w: right - left + 1, h: bottom - top + 1 }, cells, sum });
  }
  return components;
}
export {
  takeComponents
};
