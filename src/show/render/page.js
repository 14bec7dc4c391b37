"use strict";

// Paper cannot be unfolded.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details:not([open])")];
  for (const fold of unfolded) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of unfolded) fold.open = false;
});

// The board on which a reader replays the solution or makes jumps. game.c writes what it reads.
function setUpGame({ game, centres }) {
  const PAUSE_MS = 600;
  const FLIGHT_MS = 300;
  const { places, solution, opening, gauge } = game;
  const byId = (id) => document.getElementById(id);
  const noun = game.army ? "soldier" : "peg";
  const name = (place) => places[place].name;
  const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;
  const same = (jump, other) => String(jump) === String(other);

  function shape(parent, tag, attributes) {
    const element = document.createElementNS(parent.namespaceURI, tag);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return parent.appendChild(element);
  }

  // Each place has a peg, a round mark, and a square that takes the clicks and shows the focus.
  const spots = [...byId("board").children].flatMap((svg, panel) => {
    const pegs = shape(svg, "g", { class: game.labelled ? "labelled" : "bare" });
    svg.insertBefore(pegs, svg.querySelector(".labels"));
    return centres[panel].map(([x, y]) => ({
      svg, x, y,
      peg: shape(pegs, "circle", { class: "peg", cx: x, cy: y, r: game.labelled ? 15 : 13 }),
      mark: shape(svg, "circle", { class: "mark", cx: x, cy: y, r: 16 }),
      button: shape(svg, "rect",
        { class: "place", x: x - 20, y: y - 20, width: 40, height: 40, role: "button" }),
    }));
  });

  // Each is [from, over, to], as the peg goes. So one that undoes a jump is that jump backwards.
  const undoing = ([from, over, to]) => Object.assign([to, over, from], { undoes: true });
  const steps = game.unjumps ? game.jumps.concat(game.jumps.map(undoing)) : game.jumps;
  const jumpsFrom = places.map(() => []);
  for (const jump of steps) jumpsFrom[jump[0]].push(jump);
  const isLegal = (jump, full) => full[jump[0]] && full[jump[1]] === !jump.undoes && !full[jump[2]];
  const joining = (from, to) => jumpsFrom[from].filter((jump) => jump[2] === to && !jump.undoes);
  const asListed = (jump) => (jump.undoes ? undoing(jump) : jump);

  function readGauge(full) {
    return gauge.sums.map(({ weights, holes, values, modulus }) => {
      if (holes) return values[holes.reduce((bits, hole, bit) => bits | (full[hole] << bit), 0)];
      const sum = weights.reduce((total, weight, place) => total + (full[place] ? weight : 0), 0);
      return modulus ? sum % modulus : sum;
    });
  }

  // A play is its last position, and the play before that. None is ever changed.
  function startOf(key) {
    const full = places.map((place) => place[key]);
    return { full, jumps: 0, moves: 0, record: "", onSolution: key === "peg" && solution !== null,
      onOpening: true, sums: gauge && readGauge(full), needsVacancy: game.anyVacancy };
  }

  const vacated = (before, place) => ({
    ...before, before, jump: [place], needsVacancy: false,
    full: before.full.map((peg, other) => peg && other !== place),
    onSolution: before.onSolution && place === game.vacancy,
  });

  function extended(before, jump) {
    const [from, over, to] = asListed(jump);
    const start = (jump.undoes ? "undo:" : "") + name(from);
    const full = before.full.slice();
    for (const place of jump) full[place] = !full[place];
    const runsOn = before.jumps > 0 && before.jump[2] === from &&
      !jump.undoes && !before.jump.undoes;
    const lead = runsOn ? "" : `${before.jumps ? ", " : ""}${start}`;
    const landing = `${joining(from, to).length > 1 ? `-[${name(over)}]` : ""}-${name(to)}`;
    return {
      before, jump, full,
      jumps: before.jumps + 1,
      moves: before.moves + !runsOn,
      notation: start + landing,
      record: before.record + lead + landing,
      onSolution: before.onSolution && same(asListed(jump), solution[before.jumps]),
      onOpening: before.onOpening && same(jump, opening[before.jumps] || jump),
      sums: gauge && readGauge(full),
    };
  }

  const outset = opening.reduce(extended, startOf("peg"));
  const setAside = []; // the reader's own plays, which a fresh start has replaced
  let play = outset;
  let chosen = null; // the peg that is about to jump
  let target = null; // where it is to land, if it has yet to be told what to jump over
  let timer = null;

  const hasNext = () => play.onSolution && (play.needsVacancy || play.jumps < solution.length);
  const options = () => chosen === null ? [] : jumpsFrom[chosen].filter((jump) =>
    isLegal(jump, play.full) && (target === null || jump[2] === target));

  function outcome() {
    if (play.needsVacancy) return "Choose a peg to take off.";
    const pegs = play.full.filter(Boolean).length;
    const moves = game.army || game.unjumps ? "" : ` in ${counted(play.moves, "move")}`;
    const last = play.jumps ? ` The last was ${play.notation}.` : "";
    const stuck = !steps.some((jump) => isLegal(jump, play.full));
    const met = (stuck || !game.stuck) && (game.most === null || pegs <= game.most) &&
      places.every(({ goal }, place) => goal === "?" || (goal === "x") === play.full[place]);
    return `${counted(play.jumps, "jump")}${moves}, ${counted(pegs, noun)} left.${last}` +
      (met ? " The goal is met." : stuck ? " No jump is left." : "");
  }

  // Six digits, and more if the whole part needs them.
  const rounded = (number) => String(Number(
    number.toPrecision(Math.min(17, Math.max(6, String(Math.trunc(number)).length + 3)))));
  const totalOf = ({ sums }) => sums.reduce((total, sum) => total + sum, 0);
  const isGauged = ({ onOpening, jumps }) => onOpening && jumps >= opening.length;

  function reading() {
    if (!isGauged(play)) return `The proof's argument begins after ${outset.record}.`;
    const parts = gauge.sums.flatMap((sum, i) =>
      sum.name ? [`${sum.name} ${rounded(play.sums[i])}`] : []).join(", ");
    if (gauge.goal === null) return `${gauge.name}: ${parts}.`;
    return `${gauge.name}: ${rounded(totalOf(play))}${parts && ` (${parts})`}. ` +
      `${gauge.aim} needs ${rounded(gauge.goal)}.`;
  }

  // The total after each jump, with what the goal needs as a dashed line.
  function drawChart(chart) {
    const [width, height, border] = [chart.width.baseVal.value, chart.height.baseVal.value, 3];
    const totals = [];
    for (let each = play; each && isGauged(each); each = each.before) totals.unshift(totalOf(each));
    const high = Math.max(gauge.goal, ...totals);
    const span = high - Math.min(gauge.goal, ...totals);
    const isFlat = span <= Math.abs(high) * 1e-9;
    const y = (level) => border + (height - 2 * border) * (isFlat ? 0.5 : (high - level) / span);
    const pitch = width / Math.max(totals.length, 20);
    const corners = totals.map((sum, i) => `${i * pitch},${y(sum)} ${(i + 1) * pitch},${y(sum)}`);
    chart.replaceChildren();
    shape(chart, "line", { x1: 0, x2: width, y1: y(gauge.goal), y2: y(gauge.goal) });
    shape(chart, "polyline", { points: corners.join(" ") });
  }

  function show(message) {
    const offered = options().map(([, over, to]) => (target === null ? to : over));
    const last = play.jump || [];
    spots.forEach(({ peg, mark, button }, place) => {
      peg.classList.toggle("full", play.full[place]);
      mark.classList.toggle("left", place === last[0] || place === last[1]);
      mark.classList.toggle("landed", place === last[2]);
      mark.classList.toggle("chosen", place === chosen || place === target);
      mark.classList.toggle("offered", offered.includes(place));
      button.setAttribute("aria-label", `${name(place)}, ${play.full[place] ? noun : "empty"}`);
      button.setAttribute("aria-pressed", place === chosen);
    });
    byId("state").textContent = message || outcome();
    byId("record").textContent = play.record;
    if (gauge) byId("gauge").textContent = reading();
    if (gauge && gauge.goal !== null) drawChart(byId("chart"));

    // A button that is really disabled would drop the focus.
    byId("undo").setAttribute("aria-disabled", !play.before && setAside.length === 0);
    byId("resume").setAttribute("aria-disabled", setAside.length === 0);
    byId("next").setAttribute("aria-disabled", !hasNext());
    byId("run").textContent = timer ? "Pause" : "Play the solution";
  }

  // Scrolls the board, and never the page, to show these places; the last of them at least.
  function reveal(wanted) {
    const board = byId("board");
    const frame = board.getBoundingClientRect();
    const excess = (low, high) => Math.min(0, low) || Math.max(0, high);
    for (const place of wanted) {
      const { left, right, top, bottom, width } = spots[place].button.getBoundingClientRect();
      board.scrollBy(
        excess(left - width - frame.left, right + width - frame.left - board.clientWidth),
        excess(top - width - frame.top, bottom + width - frame.top - board.clientHeight));
    }
  }

  function makeJump(jump, isOwn) {
    const [from, , to] = jump.map((place) => spots[place]);
    play = { ...extended(play, jump), isOwn };
    reveal(jump);
    if (from.svg !== to.svg || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const back = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    to.peg.animate({ transform: [back, "none"] }, { duration: FLIGHT_MS, easing: "ease-out" });
  }

  // Each action returns what to tell the reader, if that is not just the state of play.
  function cancel() {
    chosen = target = null;
  }

  function vacate(place, isOwn) {
    play = { ...vacated(play, place), isOwn };
  }

  function choose(place) {
    if (play.needsVacancy && play.full[place]) return vacate(place, true);
    const fitting = options().filter((jump) => jump[target === null ? 2 : 1] === place);
    if (fitting.length > 1) {
      target = place;
      const choices = fitting.map(([, over]) => name(over));
      return `Choose the ${noun} to jump over: ${choices.join(" or ")}.`;
    }
    const from = chosen;
    cancel();
    if (fitting.length === 1) return makeJump(fitting[0], true);
    if (place === from) return "";
    if (!play.full[place]) {
      if (from === null) return `${name(place)} is empty. Choose a ${noun} first.`;
      return joining(from, place).length
        ? `There is no ${noun} to jump over between ${name(from)} and ${name(place)}.`
        : `No jump leads from ${name(from)} to ${name(place)}.`;
    }
    if (!jumpsFrom[place].some((jump) => isLegal(jump, play.full)))
      return `The ${noun} on ${name(place)} cannot jump.`;
    chosen = place;
    return `Choose where ${name(place)} is to land.`;
  }

  function restart(fresh) {
    const { isOwn } = play;
    if (isOwn) setAside.push(play);
    play = fresh;
    return isOwn ? "Your play is set aside." : "";
  }

  function resume() {
    if (setAside.length === 0) return "No play of yours is set aside.";
    return restart(setAside.pop());
  }

  function undo() {
    if (setAside.length > 0 && (play === outset || !play.before)) return resume();
    if (!play.before) return "There is nothing to undo.";
    reveal(play.jump);
    play = play.before;
    return "";
  }

  function next() {
    if (!play.onSolution) return "This play has left the solution. Undo, or start again.";
    if (!hasNext()) return "";
    if (play.needsVacancy) return vacate(game.vacancy, false);
    const jump = solution[play.jumps];
    return makeJump(play.full[jump[2]] ? undoing(jump) : jump, false);
  }

  function pause() {
    clearInterval(timer);
    timer = null;
  }

  function run() {
    timer = setInterval(() => {
      next();
      if (!hasNext()) pause();
      show();
    }, PAUSE_MS);
    return hasNext() ? "" : restart(outset);
  }

  // Whatever the reader does stops the animation, and all but a choice cancels the choice.
  function act(action) {
    const wasRunning = timer !== null;
    pause();
    cancel();
    show(action(wasRunning));
  }

  function pick(place) {
    pause();
    show(choose(place));
  }

  // The nearest place that lies that way, and as straight ahead as may be.
  function moveFocus(from, [dx, dy]) {
    const origin = from.getBoundingClientRect();
    let [nearest, least] = [from, Infinity];
    for (const { button } of spots) {
      const { x, y } = button.getBoundingClientRect();
      const ahead = (x - origin.x) * dx + (y - origin.y) * dy;
      const aside = Math.abs((x - origin.x) * dy - (y - origin.y) * dx);
      if (ahead > origin.width / 4 && ahead + 2 * aside < least)
        [nearest, least] = [button, ahead + 2 * aside];
    }
    nearest.focus();
  }

  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  let tabStop = spots[0].button;
  spots.forEach(({ button }, place) => {
    button.tabIndex = button === tabStop ? 0 : -1;
    button.addEventListener("click", () => pick(place));
    button.addEventListener("focus", () => {
      tabStop.tabIndex = -1;
      tabStop = button;
      tabStop.tabIndex = 0;
    });
    button.addEventListener("keydown", (event) => {
      if (event.key in ARROWS) moveFocus(button, ARROWS[event.key]);
      else if (event.key === "Enter" || event.key === " ") pick(place);
      else return;
      event.preventDefault();
    });
  });
  document.addEventListener("keydown", (event) => {
    const action = { u: undo, n: solution && next, escape: cancel }[event.key.toLowerCase()];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) act(action);
  });
  const actions = {
    undo, resume, next,
    restart: () => restart(outset),
    fill: () => restart(startOf("camp")),
    run: (wasRunning) => (wasRunning ? "" : run()),
  };
  for (const [id, action] of Object.entries(actions))
    byId(id).addEventListener("click", () => act(action));
  byId("next").hidden = byId("run").hidden = !solution;
  byId("fill").hidden = !(game.army && solution);
  if (!gauge || gauge.goal === null) byId("chart").remove();
  show();
  const firstJump = solution ? solution[0] : game.jumps.find((jump) => isLegal(jump, play.full));
  reveal([...places.keys()].filter((place) => places[place].goal === "x").concat(firstJump || []));
}

const stage = document.getElementById("game");
if (stage) setUpGame(JSON.parse(stage.dataset.game));
