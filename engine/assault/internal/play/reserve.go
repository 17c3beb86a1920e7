package play

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/grid"
)

// reserved is the group of a card that is still held in reserve, or 0.
func (m *Match) reserved(title string) GroupID {
	return GroupID(max(slices.IndexFunc(m.Groups, func(g Group) bool { return g.Place == Reserved && g.Card.Title() == title }), 0))
}

// arriving is the deployment of a reserved group, for free, as a mission's event demands.
type arriving struct {
	group GroupID
	rule  *engine.Rule
	// point names the points to use, or is empty for any that is active.
	point string
}

// summon calls for the deployment of a reserved group, if it is still in reserve.
func (m *Match) summon(rule *engine.Rule, title, point string) {
	if id := m.reserved(title); id != 0 {
		m.owe(rule, m.Empire, arriving{group: id, rule: rule, point: point})
	}
}

func (a arriving) wants(m *Match, s *sentence) bool {
	return s.verb == deploys && m.deploying(s, a.group)
}

func (a arriving) points(m *Match) []grid.Space {
	if a.point == "" {
		return m.ActivePoints()
	}
	return m.Map.Point(a.point)
}

func (a arriving) take(m *Match, s *sentence) bool {
	m.deployGroup(s, a.group, a.rule, a.points(m))
	return false
}

func (a arriving) lapse(m *Match) { m.Groups[a.group].overdue = true }

func (a arriving) describe(m *Match) string { return "deploy " + m.groupName(&m.Groups[a.group]) }

func (a arriving) propose(m *Match, try func(*verb, sentence)) {
	m.proposeGroup(a.group, a.points(m), try)
}

// overdueGroup finds the reserved group that a deployment brings on late, after a finding has said that it was missed.
func (m *Match) overdueGroup(s *sentence) GroupID {
	if s.verb != deploys {
		return 0
	}
	if id := m.groupIn(s, m.Empire, Reserved); m.Groups[id].overdue {
		return id
	}
	return 0
}

// arrivalRule is the rule that a figure in reserve is waiting for, if it is one.
func (m *Match) arrivalRule(id ID) *engine.Rule {
	if g := m.groupOf(id); g.Place == Reserved {
		return m.mission.arrivals[g.Card.Title()]
	}
	return nil
}
