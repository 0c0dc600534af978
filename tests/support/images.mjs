/** Draws x, y, x, y, ... on the pad, whose side is 100, with the mouse or else a finger. */
export async function drawStroke(app, numbers) {
  const { x, y, width } = await app.box("application", "Drawing pad");
  const places = [];
  for (let at = 0; at < numbers.length; at += 2)
    places.push([x + (width * numbers[at]) / 100, y + (width * numbers[at + 1]) / 100]);
  const [first, ...rest] = places;
  if (app.touch) {
    await app.fingers("touchStart", first);
    for (const place of rest) await app.fingers("touchMove", place);
    await app.fingers("touchEnd");
  } else {
    await app.page.mouse.move(...first);
    await app.page.mouse.down();
    for (const place of rest) await app.page.mouse.move(...place);
    await app.page.mouse.up();
  }
  await app.settled();
}
