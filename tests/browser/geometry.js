/** Measures the picture on screen, knowing nothing of how it was laid out. */
import assert from "node:assert/strict";

function crossings() {
  const centreOf = ({ x, y, width, height }) => ({
    x: x + width / 2,
    y: y + height / 2,
    width,
    height,
  });
  const parts = [...document.querySelectorAll(".node")].flatMap((node, number) =>
    [...node.querySelectorAll(".disc, .badge, .worth rect, .miss circle")].map((part) => ({
      number,
      ...centreOf(part.getBoundingClientRect()),
    })),
  );
  // Each part is a disc, or a disc that is drawn out sideways.
  const covers = ({ x, y, width, height }, point) =>
    Math.hypot(Math.max(0, Math.abs(point.x - x) - Math.max(0, width - height) / 2), point.y - y) <
    height / 2;
  return [...document.querySelectorAll(".edge")].flatMap((edge) => {
    const ends = edge.getAttribute("aria-label").match(/\d+/g).map(Number);
    const line = edge.querySelector(".line");
    const [length, matrix] = [line.getTotalLength(), line.getScreenCTM()];
    const hit = new Set();
    for (let along = 0; along < length; along += 7) {
      const point = line.getPointAtLength(along).matrixTransform(matrix);
      for (const part of parts)
        if (!ends.includes(part.number) && covers(part, point)) hit.add(part.number);
    }
    return [...hit].map((number) => `${ends.join("-")} under ${number}`);
  });
}

export async function assertNoEdgeIsHidden(user, context = "") {
  assert.deepEqual(await user.page.evaluate(crossings), [], context);
}

/** Within the board, and the board within the window. */
export async function assertInView(user, locator) {
  const [part, board] = await Promise.all(
    [locator, user.page.locator("#board")].map((one) => one.boundingBox()),
  );
  const [x, y] = [part.x + part.width / 2, part.y + part.height / 2];
  assert.ok(x > board.x && x < board.x + board.width, `x is ${x}`);
  assert.ok(y > Math.max(0, board.y), `y is ${y}`);
  assert.ok(y < Math.min(board.y + board.height, user.page.viewportSize().height), `y is ${y}`);
}
