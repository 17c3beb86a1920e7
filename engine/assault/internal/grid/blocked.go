package grid

import "slices"

// ExplainSight says what blocks line of sight, as a clause: "the line is blocked by Diala at K3".
func (m *Map) ExplainSight(from, to Area, sc Scene, names Names) string {
	obstacles := m.SightObstacles(from, to, sc)
	if len(obstacles) == 0 {
		return "nothing blocks the line"
	}
	return "the line is blocked by " + m.describeAll(obstacles, names)
}

// SightObstacles returns what blocks line of sight, or nil if nothing does. It blames figures if the target would be in
// sight without them, else closed doors likewise, else the walls and terrain that stop the most lines.
func (m *Map) SightObstacles(from, to Area, sc Scene) []Obstacle {
	for _, s := range [...]Space{from.Space, to.Space} {
		if !m.Has(s) {
			return []Obstacle{{Kind: TerrainObstacle, Space: s}}
		}
	}
	if m.Sees(from, to, sc) {
		return nil
	}
	if figures := m.blockingFigures(from, to, sc); figures != nil {
		return figures
	}
	if doors := m.doorsAgainst(sc.Closed, func(closed Doors) bool { return m.Sees(from, to, Scene{Closed: closed}) }); doors != nil {
		return doors
	}
	return m.blockingTerrain(from, to)
}

func (m *Map) blockingFigures(from, to Area, sc Scene) []Obstacle {
	var obstacles []Obstacle
	blockers := sc.blockers(nil, from, to)
	for eye := range from.Spaces() {
		for target := range to.Spaces() {
			for lines := m.openLines(eye, target, everyLine); lines != 0; lines = m.openLines(eye, target, lines.rest()) {
				if !m.passesDoors(eye, target, lines, sc.Closed) {
					continue
				}
				i := sc.FigureIn(blockers[slices.IndexFunc(blockers, lines.first(eye, target).cuts)])
				o := Obstacle{Kind: FigureObstacle, Space: sc.Figures[i].Area.Space, Figure: i}
				if !slices.Contains(obstacles, o) {
					obstacles = append(obstacles, o)
				}
			}
		}
	}
	return obstacles
}

// blockingTerrain names at most two obstacles: sixteen lines can meet many, and a player wants the main ones.
func (m *Map) blockingTerrain(from, to Area) []Obstacle {
	const named = 2
	var obstacles []Obstacle
	stopped := map[Obstacle]int{}
	for eye := range from.Spaces() {
		for target := range to.Spaces() {
			for lines := everyLine; lines != 0; lines = lines.rest() {
				t := tracer{m: m, from: eye, to: target}
				if t.clear(lines) || t.hit.Kind == NoObstacle {
					continue
				}
				if stopped[t.hit]++; stopped[t.hit] == 1 {
					obstacles = append(obstacles, t.hit)
				}
			}
		}
	}
	slices.SortStableFunc(obstacles, func(a, b Obstacle) int { return stopped[b] - stopped[a] })
	return obstacles[:min(named, len(obstacles))]
}
