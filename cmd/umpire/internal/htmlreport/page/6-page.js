// The page shows one view at a time, named by the address: #games, #game-3, #game-3-line-31 or #rule-ID.

document.documentElement.classList.add("scripted");

let replay; // of the game in view

async function openGame(game, line) {
  if (replay?.game !== game) {
    replay?.root.remove();
    replay = undefined;
    try {
      const timeline = await Timeline.unpack(game.dataset.replay);
      if (!game.classList.contains("shown")) return;
      replay = new Replay(game, timeline);
    } catch (error) {
      $(".stage", game).replaceChildren(html("p", { class: "panel empty" }, `This browser cannot show the replay: ${error.message}`));
      return;
    }
  }
  replay.showLine(line || replay.findings[0]?.line || replay.timeline.steps[0]?.line || replay.timeline.first);
  if (line) replay.root.scrollIntoView({ block: "nearest" });
}

async function route() {
  const [, id, line] = location.hash.match(/^#?(.*?)(?:-line-(\d+))?$/s);
  const target = document.getElementById(id) ?? $("#overview"), view = target.closest(".view") ?? $("#overview");
  const previous = $(".view.shown");
  if (view !== previous) {
    previous?.classList.remove("shown");
    view.classList.add("shown");
    if (previous) $("h1", view).focus({ preventScroll: true });
    const cameFrom = view.id === "overview" && previous && $(`#games a[href="#${previous.id}"]`);
    if (target !== view) target.scrollIntoView();
    else if (cameFrom) cameFrom.focus();
    else scrollTo(0, 0);
  }
  if (!view.matches(".game")) return;
  linkNeighbours(view);
  for (const seat of $$("[data-seat]:not(:has(svg))", view)) seat.prepend(emblem({ seat: +seat.dataset.seat }));
  await openGame(view, +line);
}

// linkNeighbours leads to the games before and after this one, among those that pass the filters.
function linkNeighbours(game) {
  const games = $$("#games tbody tr:not([hidden]) th a").map(link => link.hash), place = games.indexOf("#" + game.id);
  for (const [rel, hash] of [["prev", games[place - 1]], ["next", games[place + 1]]]) {
    Object.assign($(`a[rel=${rel}]`, game), { href: hash ?? "#", hidden: !hash });
  }
}

function filterGames() {
  const { search, verdict, rule } = $("#filters").elements;
  const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(search.value).split(/\s+/), rows = $$("#games tbody tr");
  for (const row of rows) {
    row.hidden = !(words.every(word => plain(row.dataset.words).includes(word))
      && (!verdict.value || row.dataset.verdict === verdict.value)
      && (!rule.value || row.dataset.rules.split(" ").includes(rule.value)));
  }
  const shown = rows.filter(row => !row.hidden).length;
  $("#shown").textContent = shown === rows.length ? "" : `${shown} of ${rows.length} shown`;
  $("#filters [type=reset]").hidden = !search.value && !verdict.value && !rule.value;
}

function listenToFilters() {
  const form = $("#filters");
  form.addEventListener("input", filterGames);
  form.addEventListener("submit", event => event.preventDefault());
  form.addEventListener("reset", () => setTimeout(filterGames));
  $("#overview").addEventListener("click", ({ target }) => {
    const shortcut = target.closest("[data-filter]")?.dataset;
    if (!shortcut) return;
    form.reset();
    form.elements[shortcut.filter].value = shortcut.value;
    filterGames();
    $("#games").scrollIntoView();
  });
  filterGames();
}

const keys = { ArrowLeft: "back", ArrowRight: "forward", Home: "start", End: "end", p: "previous-finding", n: "next-finding" };

addEventListener("keydown", event => {
  if (!replay?.game.classList.contains("shown") || event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  replay.move(keys[event.key]);
});

// A link to where the address already points fires no hashchange, yet the replay may have moved on since.
addEventListener("click", ({ target }) => target.closest("a")?.hash === location.hash && route());
addEventListener("hashchange", route);
addEventListener("resize", () => replay?.board.active && replay.board.draw(replay.board.active));
addEventListener("DOMContentLoaded", () => {
  document.title = `${$("#overview h1").textContent} · Umpire`;
  listenToFilters();
  route();
});
