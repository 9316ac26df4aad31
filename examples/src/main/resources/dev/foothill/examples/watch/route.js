// A state holds the routes, each with the indexes of its stops. A stop that is on none is left out.
const scene = (() => {
  const { names, depot } = data;
  const ROOM_FOR_A_LABEL = 60;
  const MOST_LISTED = 100;
  // Steps of the golden angle keep the hues of any number of routes apart.
  const color = route => `hsl(${(205 + 137.5 * route) % 360} 70% ${route % 2 ? 45 : 34}%)`;
  let routes = [];
  let leftOut = [];

  function paint(pen, at, room, sight) {
    const thickness = Math.max(0.6, Math.min(2, room / 12));
    const radius = Math.max(0.8, Math.min(4, 0.8 + room / 20));
    // In a large plan the legs from and to the depot would hide all else.
    pen.globalAlpha = Math.max(0.04, Math.min(0.5, 8 / routes.length));
    routes.forEach(({ stops }, route) => stroke(pen, color(route), thickness, [stops[0], depot, stops.at(-1)].map(at)));
    pen.globalAlpha = 1;
    routes.forEach(({ stops }, route) => {
      stroke(pen, color(route), thickness, stops.map(at));
      for (const stop of stops) disc(pen, color(route), ...at(stop), radius);
    });
    for (const [x, y] of leftOut.map(at)) {
      for (const side of [-radius, radius]) stroke(pen, COLORS.red, thickness, [[x - radius, y - side], [x + radius, y + side]]);
    }
    pen.fillStyle = COLORS.ink;
    pen.fillRect(...at(depot).map(centre => centre - 6), 12, 12);
    if (room > ROOM_FOR_A_LABEL) label(pen, at, sight);
  }

  /** Names the stops in sight, the depot first. A name that would cover another waits for a closer look. */
  function label(pen, at, sight) {
    const taken = [];
    pen.font = '11px system-ui, sans-serif';
    for (const stop of [depot, ...leftOut, ...names.keys()]) {
      const [x, y] = at(stop);
      if (x < sight.left || x > sight.left + sight.width || y < sight.top || y > sight.top + sight.height) continue;
      const text = names[stop].length > 18 ? names[stop].slice(0, 17) + '\u2026' : names[stop];
      const width = pen.measureText(text).width;
      const left = x + 7 + width < sight.left + sight.width ? x + 7 : x - 7 - width;
      if (taken.some(other => left < other.right && other.left < left + width && Math.abs(other.y - y) < 12)) continue;
      taken.push({ left, right: left + width, y });
      pen.fillText(text, left, y - 7);
    }
  }

  function listRoutes() {
    const lines = routes.slice(0, MOST_LISTED).map(({ stops, distance, load }, route) =>
      `Route ${route + 1}, distance ${format(distance)}, load ${format(load)}: ${stops.map(stop => names[stop]).join(' \u2192 ')}`);
    const heading = routes.length > MOST_LISTED ? `The first ${MOST_LISTED} routes` : count(routes.length, 'route');
    list('routes', heading, lines).forEach((item, route) => { item.style.borderColor = color(route); });
  }

  const view = map('The routes', paint);
  return {
    legend: [[COLORS.ink, 'depot'], [COLORS.red, '\u00d7 stop left out']],
    notes: `Rules: ${data.rules}. Each route has a colour, and its legs from and to the depot are pale.`
      + (data.located ? '' : ' The file has no coordinates, so the stops stand on a circle in the order of the best routes.'),
    show({ state }) {
      routes = state.routes;
      const served = new Set(routes.flatMap(route => route.stops)).add(depot);
      leftOut = [...names.keys()].filter(stop => !served.has(stop));
      view.draw();
      byId('details').replaceChildren();
      const words = listFaults(state);
      listRoutes();
      const distance = routes.reduce((sum, route) => sum + route.distance, 0);
      return { words, facts: { Distance: format(distance), Routes: format(routes.length), Stops: format(served.size - 1), 'Left out': format(leftOut.length) } };
    },
  };
})();
